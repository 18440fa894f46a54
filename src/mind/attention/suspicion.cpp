#include "mind/attention/suspicion.hpp"

#include <algorithm>

#include "mind/temper.hpp"

namespace denizen::mind {

GameTime suspicion_of(const State& state, const Actor& monster) {
  if (monster.mind.mode != Mode::suspicious) return {};
  const Character& character = *monster.character;
  const GameTime since = state.now - character.suspicion_at;
  return std::clamp(character.suspicion + (monster.mind.sees ? since : -since), GameTime{},
                    character.temper.notice);
}

bool is_unsure(const State& state, const Actor& monster) {
  return !monster.mind.roused() && suspicion_of(state, monster) < state.temper_of(monster).notice;
}

bool suspect(State& state, Actor& monster, const Actor* seen) {
  Mind& mind = monster.mind;
  if (mind.sees == (seen != nullptr) &&
      (seen == nullptr || (monster.watched() == seen->id() && mind.last_known == seen->area())))
    return false;
  Character& character = character_of(state, monster);
  character.suspicion = suspicion_of(state, monster);
  character.suspicion_at = state.now;
  mind.sees = seen != nullptr;
  if (seen == nullptr) return true;
  if (mind.mode != Mode::suspicious) {
    Event& event = state.emit(EventType::suspicious, &monster);
    event.other = seen->id();
    event.at = monster.at;
  }
  mind.mode = Mode::suspicious;
  mind.last_known = seen->area();
  mind.mouth = {};
  character.watched = seen->id();
  return true;
}

}  // namespace denizen::mind
