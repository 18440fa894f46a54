#include "mind/attention/stamina.hpp"

#include "mind/attention/sides.hpp"
#include "mind/temper.hpp"
#include "motion/placing.hpp"

namespace denizen::mind {
namespace {

/// How many hunts or flights it has in it, however short.
constexpr int most_spells = 4;
/// How many ways it has in it, since it may wait long in each.
constexpr int most_ways = 8;
/// What a jump counts as, in squares.
constexpr int longest_move = 4;

Millimetres stamina_of(const State& state) { return thousandths(state.rules().stamina_m); }

bool awaits_stir(const Character& character) { return character.spent > 0 || character.stranded; }

/// A plain hunt ends by itself, once the hunter is next to a quarry that stands still.
bool is_tiring(const State& state, const Actor& monster) {
  const Mind& mind = monster.mind;
  if (!mind.hunting()) return mind.mode == Mode::fleeing || mind.mode == Mode::suspicious;
  if (monster.intent().tether || state.temper_of(monster).keep_range) return true;
  if (mind.quarry == BodyId::none || mind.assigned != BodyId::none ||
      !heeds_monsters(state, monster))
    return false;
  const Actor& quarry = *state.roster.find(mind.quarry);
  return quarry.role == Role::monster && stance_of(state, monster, quarry) == Stance::hunts;
}

void spend(State& state, Actor& monster, Millimetres length) {
  if (length <= 0) return;
  Character& character = character_of(state, monster);
  if (!awaits_stir(character)) state.awaiting.push_back(monster.id());
  character.spent = std::min(character.spent + length, 2 * thousandths(limits::metres));
}

}  // namespace

void spend_on_move(State& state, Actor& monster, const Area& from, bool by_way) {
  // A crowd round the far end of a portal may put it out where it would go in again.
  const bool by_portal = by_way && from.at.floor == monster.at.floor;
  if (!monster.mind.roused() || !(by_portal || is_tiring(state, monster))) return;
  const int steps = std::min(distance({from.at}, {monster.at}), longest_move);
  spend(state, monster, by_way ? stamina_of(state) / most_ways : steps * state.map.square());
}

void spend_on_ending(State& state, Actor& monster) {
  if (!is_tiring(state, monster)) return;
  spend(state, monster, stamina_of(state) * (monster.mind.hunting() ? 2 : 1) / most_spells);
}

bool too_tired_to_flee(const State& state, const Actor& monster) {
  return monster.character && monster.character->spent > 0 &&
         monster.character->spent >= stamina_of(state);
}

bool too_tired_to_hunt(const State& state, const Actor& monster) {
  return too_tired_to_flee(state, monster) && monster.character->spent >= 2 * stamina_of(state);
}

void strand(State& state, Actor& companion) {
  if (!awaits_stir(*companion.character)) state.awaiting.push_back(companion.id());
  companion.character->stranded = true;
}

void stir(State& state) {
  for (const BodyId id : state.awaiting) {
    Actor* monster = state.roster.find(id);
    if (monster == nullptr || !monster->character) continue;
    Character& character = *monster->character;
    if (character.stranded || too_tired_to_flee(state, *monster)) motion::wake(state, *monster);
    character.stranded = false;
    character.spent = 0;
  }
  state.awaiting.clear();
}

void derive_awaiting(State& state) {
  state.awaiting.clear();
  state.roster.each([&](const Actor& actor) {
    if (actor.character && awaits_stir(*actor.character)) state.awaiting.push_back(actor.id());
  });
}

}  // namespace denizen::mind
