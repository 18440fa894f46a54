// Standing to look at a body that it has not yet made out.
#include "mind/attention/suspicion.hpp"
#include "mind/conduct/behaviour.hpp"
#include "mind/conduct/going.hpp"
#include "mind/conduct/sent.hpp"
#include "motion/planning.hpp"

namespace denizen::mind {
namespace {

void look(State& state, Actor& monster) {
  Mind& mind = monster.mind;
  if (!mind.sees && suspicion_of(state, monster) == GameTime{}) {
    mind.mode = Mode::calm;
    monster.character->watched = BodyId::none;
    monster.character->suspicion = monster.character->suspicion_at = {};
    return;
  }
  if (go_where_sent(state, monster) && !monster.at_end()) return;
  if (!monster.is_sent()) motion::head_for(state, monster, {});
  const auto centre = [](const Area& area) {
    return Point{(2 * area.at.x) + area.size.w, (2 * area.at.y) + area.size.h};
  };
  const Point line = centre(mind.last_known) - centre(monster.area());
  if (line != Point{}) turn_to(monster, motion::nearest_direction(line.x, line.y));
}

GameTime makes_up_its_mind(State& state, Actor& monster) {
  const GameTime suspicion = suspicion_of(state, monster);
  return state.now + (monster.mind.sees ? state.temper_of(monster).notice - suspicion : suspicion);
}

}  // namespace

const Behaviour watch{
    .applies = [](const State&, const Actor& actor) { return actor.mind.mode == Mode::suspicious; },
    .steer = look,
    .activity = [](const State&, const Actor&) { return Activity::suspicious; },
    .review = makes_up_its_mind};

}  // namespace denizen::mind
