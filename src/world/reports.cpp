// The calls of World by which the host says where its bodies are, and which way they face.
#include "core/text.hpp"
#include "core/try.hpp"
#include "mind/attention/looking.hpp"
#include "mind/perception/trail.hpp"
#include "mind/think.hpp"
#include "motion/climbing.hpp"
#include "motion/editing.hpp"
#include "motion/placing.hpp"
#include "motion/stepping.hpp"
#include "motion/turn_move.hpp"
#include "packs/legs.hpp"
#include "world/aiming.hpp"
#include "world/loop.hpp"
#include "world/moves.hpp"

namespace denizen {
namespace {

using mind::Actor;

/// To the nearest of the eight directions, unless there is none.
void face(Actor& actor, std::int64_t x, std::int64_t y) {
  if (x != 0 || y != 0) actor.facing = motion::nearest_direction(x, y);
}

void follow_report(const world::State& state, Actor& actor, Point centre_mm) {
  const motion::StraightWalk walk(state.rule_for(actor));
  const motion::Spot from = motion::spot_of(walk, actor);
  const motion::Spot to = walk.spot_under(centre_mm);
  if (!actor.facing_set) face(actor, to.x - from.x, to.y - from.y);
}

/// For one that has turned.
void look_again(world::State& state, Actor& actor) {
  if (!actor.has_mind() || !state.temper_of(actor).cone || !mind::sense(state, actor)) return;
  motion::wake(state, actor);
  world::settle(state);
}

void open_doors_between(world::State& state, const Actor& actor, Place to) {
  const Point step = to.point() - actor.at.point();
  if (to.floor == actor.at.floor && distance({actor.at}, {to}) == 1 &&
      state.rule_for(actor).clears(actor.at.point(), step))
    motion::open_doors_crossed(state, actor, actor.at.point(), step);
}

}  // namespace

Result<> World::set_party(Place at, int way) {
  if (state_->party.empty()) {
    DENIZEN_TRY(add_party_member({.at = at}));
    return {};
  }
  Actor& first = *state_->party.front();
  const Place from = first.at;
  if (from == at) return {};
  DENIZEN_TRY(teleport(first.id(), at, way));
  if (first.driver == Driver::host && from.floor == at.floor && !first.facing_set)
    face(first, at.x - from.x, at.y - from.y);
  return {};
}

Result<> World::report_position(BodyId who, int floor, Position position, int way) {
  world::State& state = *state_;
  const auto found = world::find_actor(state, who, world::Need::walker);
  DENIZEN_TRY(found);
  DENIZEN_TRY(state.map.check_floor(floor));
  Actor& actor = **found;
  if (actor.driver != Driver::host)
    return Error{ErrorCode::invalid, in_quotes(actor.name) + " is not host-driven"};
  packs::show_legs(state, floor);
  const double square_m = from_thousandths(state.map.square());
  DENIZEN_TRY(check_range("x", position.x, -square_m, (floor_size(floor).w + 1) * square_m));
  DENIZEN_TRY(check_range("y", position.y, -square_m, (floor_size(floor).h + 1) * square_m));
  const Point centre_mm{static_cast<int>(thousandths(position.x)),
                        static_cast<int>(thousandths(position.y))};
  const bool leans_in = floor == actor.at.floor && world::closes_in(state, actor) &&
                        motion::is_leaning_in(state, actor, centre_mm);
  const auto place = leans_in ? actor.at : motion::place_under(state, actor, floor, centre_mm);
  if (!place) {
    return Error{ErrorCode::no_fit, in_quotes(actor.name) + " fits nowhere near " +
                                        to_text(position.x) + " m, " + to_text(position.y) + " m"};
  }
  const auto mouth =
      mind::mouth_between(state.map, actor.area(), {*place, actor.physique.size}, way);
  DENIZEN_TRY(mouth);
  if (floor == actor.at.floor) follow_report(state, actor, centre_mm);
  const auto report = [&] {
    actor.reported = true;
    actor.centre_mm = centre_mm;
  };
  if (*place != actor.at) {
    world::displace(state, actor, *mouth, [&] {
      open_doors_between(state, actor, *place);
      motion::put_down(state, actor, *place);
      report();
    });
    return {};
  }
  report();
  look_again(state, actor);
  if (mind::ready_to_climb(state, actor)) {
    motion::wake(state, actor);
    world::settle(state);
  }
  return {};
}

Result<> World::set_facing(BodyId who, Point direction) {
  const auto found = world::find_actor(*state_, who);
  DENIZEN_TRY(found);
  (*found)->facing_set = direction != Point{};
  Actor& actor = **found;
  face(actor, direction.x, direction.y);
  if (!actor.has_mind() || direction == Point{}) return {};
  if (actor.at == actor.mind.home) {
    actor.home_facing = actor.facing;
    state_->set_in_play.mark("facing", who);
  }
  look_again(*state_, actor);
  return {};
}

}  // namespace denizen
