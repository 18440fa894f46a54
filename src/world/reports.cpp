// The calls of World by which the host reads where its bodies should go, and says where they are.
#include "core/text.hpp"
#include "core/try.hpp"
#include "map/way.hpp"
#include "mind/attention/looking.hpp"
#include "mind/perception/trail.hpp"
#include "mind/steering.hpp"
#include "mind/think.hpp"
#include "motion/climbing.hpp"
#include "motion/editing.hpp"
#include "motion/placing.hpp"
#include "motion/stepping.hpp"
#include "motion/turn_move.hpp"
#include "motion/velocity.hpp"
#include "packs/legs.hpp"
#include "world/loop.hpp"
#include "world/moves.hpp"

namespace denizen {
namespace {

using mind::Actor;

/// To the nearest of the eight directions, unless there is none.
void face(Actor& actor, std::int64_t x, std::int64_t y) {
  if (x != 0 || y != 0) actor.facing = motion::nearest_direction(x, y);
}

void follow_report(const world::State& state, Actor& actor, Place place, Point centre_mm) {
  // A sentry that is jostled at its post still watches the same way.
  const bool on_watch = actor.has_mind() && place == actor.at && actor.at == actor.mind.home &&
                        actor.at_end() && !actor.mind.roused() &&
                        (actor.mind.home_facing || state.temper_of(actor).cone);
  if (actor.facing_set || on_watch) return;
  actor.facing = motion::facing_after(state, actor, place, centre_mm).value_or(actor.facing);
}

/// For one that has turned.
void look_again(world::State& state, Actor& actor) {
  if (!actor.has_mind() || !state.temper_of(actor).cone || !mind::sense(state, actor)) return;
  motion::wake(state, actor);
  world::settle(state, actor.at.floor);
}

void open_doors_between(world::State& state, const Actor& actor, Place to) {
  const Point step = to.point() - actor.at.point();
  if (to.floor == actor.at.floor && distance({actor.at}, {to}) == 1 &&
      state.rule_for(actor).clears(actor.at.point(), step))
    motion::open_doors_crossed(state, actor, actor.at.point(), step);
}

/// A position that has been checked.
struct Report {
  Actor* actor = nullptr;
  Point centre_mm;
  Place place;  ///< The nearest that the ground admits.
  map::Mouth mouth;
};

bool leans_in(const world::State& state, const Actor& actor, int floor, Point centre_mm) {
  return floor == actor.at.floor && actor.intent().quarry != BodyId::none &&
         motion::closes_in(actor, mind::company_of(state, actor)) &&
         motion::is_leaning_in(state, actor, centre_mm);
}

Result<Report> check_report(world::State& state, Actor& actor, int floor, Position position,
                            int way) {
  if (actor.driver != Driver::host)
    return Error{ErrorCode::invalid, in_quotes(actor.name) + " is not host-driven"};
  const double square_m = from_thousandths(state.map.square());
  const Size size = state.map.floor_size(floor);
  DENIZEN_TRY(check_range("x", position.x, -square_m, (size.w + 1) * square_m));
  DENIZEN_TRY(check_range("y", position.y, -square_m, (size.h + 1) * square_m));
  const Point centre_mm = motion::Vec::of(position).rounded();
  const motion::Vec off = motion::Vec::of(centre_mm) - motion::centre_of(state, actor.area());
  if (floor == actor.at.floor && std::max(std::abs(off.x), std::abs(off.y)) < 500 * square_m &&
      (way == nearest_way || way == no_way))
    return Report{&actor, centre_mm, actor.at, {}};
  auto place = motion::place_under(state, actor, floor, centre_mm);
  if (!place && leans_in(state, actor, floor, centre_mm)) place = actor.at;
  if (!place) {
    return Error{ErrorCode::no_fit, in_quotes(actor.name) + " fits nowhere near " +
                                        to_text(position.x) + " m, " + to_text(position.y) + " m"};
  }
  const auto mouth =
      mind::mouth_between(state.map, actor.area(), {*place, actor.physique.size}, way);
  DENIZEN_TRY(mouth);
  return Report{&actor, centre_mm, *place, *mouth};
}

void apply(world::State& state, const Report& report) {
  Actor& actor = *report.actor;
  const Point centre_mm = report.centre_mm;
  const bool stays = report.place == actor.at ||
                     leans_in(state, actor, report.place.floor, centre_mm) ||
                     motion::clips_corner(state, actor, report.place, centre_mm);
  const Place place = stays ? actor.at : report.place;
  if (place.floor == actor.at.floor) follow_report(state, actor, place, centre_mm);
  const auto note_centre = [&] {
    actor.reported = true;
    actor.centre_mm = centre_mm;
  };
  if (!stays || motion::inside_of(actor)) {
    const Place from = actor.at;
    if (from.floor == place.floor && distance({from}, {place}) == 1)
      motion::note_jostled(state, actor);
    const bool had_route = actor.route().planned && place.floor == from.floor;
    world::shift(state, actor, stays ? map::Mouth{} : report.mouth, [&] {
      open_doors_between(state, actor, place);
      motion::put_down(state, actor, place);
      note_centre();
    });
    if (had_route) motion::rejoin_route(state, actor, from.point());
    return world::settle(state, actor.at.floor);
  }
  note_centre();
  look_again(state, actor);
  if (actor.progress() != motion::Progress::waiting && mind::ready_to_climb(state, actor)) {
    motion::wake(state, actor);
  } else if (motion::is_review_due(state, actor)) {
    mind::review_course(state, actor);
  } else {
    return;
  }
  world::settle(state, actor.at.floor);
}

Error in_list(std::string_view list, std::size_t index, Error error) {
  error.message = std::string(list) + '[' + std::to_string(index) + "]: " + error.message;
  return error;
}

/// The mouth at which a member is, or went in.
Result<map::Mouth> mouth_to_climb(const world::State& state, const Actor& member, int way) {
  DENIZEN_TRY(state.map.check_way(way));
  const Way& def = state.map.ways()[way];
  const auto inside = motion::inside_of(member);
  if (inside && inside->mouth.way == way) return inside->mouth;
  const map::Mouth mouth{way, map::nearer_end(def, member.area())};
  const Area area = state.map.area_of(mouth);
  if (inside || area.at.floor != member.at.floor || distance(area, member.area()) > 1) {
    return Error{ErrorCode::invalid,
                 in_quotes(member.name) + " is not at way " + in_quotes(def.id)};
  }
  if (def.closed) return Error{ErrorCode::no_fit, "way " + in_quotes(def.id) + " is closed"};
  if (mouth.end != 0 && map::terms_of(def, state.rules()).one_way)
    return Error{ErrorCode::no_fit, "way " + in_quotes(def.id) + " leads only the other way"};
  return mouth;
}

Steering steering_of(const world::State& state, const Actor& actor) {
  state.aims.keep_to(state.roster.size());
  return motion::steering_of(state, state.aims, actor, mind::company_of(state, actor));
}

}  // namespace

Result<Steering> World::steering(BodyId who) const {
  const auto found = world::find_actor(*state_, who);
  DENIZEN_TRY(found);
  return steering_of(*state_, **found);
}

Result<Steerings> World::steerings(std::span<const BodyId> who, bool aims) const {
  Steerings all;
  all.velocity.reserve(who.size());
  std::vector<BodyId> passing;
  for (const BodyId id : who) {
    const auto found = world::find_actor(*state_, id);
    if (!found) return in_list("who", all.velocity.size(), found.error());
    passing.clear();
    all.velocity.push_back(motion::velocity_of(*state_, **found, passing));
    for (const BodyId other : passing) all.passing.push_back({id, other});
    if (aims) all.aim.push_back(steering_of(*state_, **found).aim);
  }
  return all;
}

Result<> World::set_party(Place at, int way) {
  if (state_->party.empty()) {
    DENIZEN_TRY(add_party_member({.at = at}));
    return {};
  }
  Actor& first = *state_->party.front();
  const Place from = first.at;
  if (from == at && !motion::inside_of(first)) return {};
  DENIZEN_TRY(world::put_at(*state_, first, at, way));
  if (first.driver == Driver::host && from.floor == at.floor && !first.facing_set)
    face(first, at.x - from.x, at.y - from.y);
  return {};
}

Result<> World::report_position(BodyId who, int floor, Position position, int way) {
  world::State& state = *state_;
  const auto found = world::find_actor(state, who, world::Need::walker);
  DENIZEN_TRY(found);
  DENIZEN_TRY(state.map.check_floor(floor));
  packs::show_legs(state, floor);
  const auto report = check_report(state, **found, floor, position, way);
  DENIZEN_TRY(report);
  apply(state, *report);
  return {};
}

Result<> World::report_positions(std::span<const BodyId> who, std::span<const Position> positions) {
  world::State& state = *state_;
  if (who.size() != positions.size()) {
    return Error{ErrorCode::invalid, "who has " + std::to_string(who.size()) +
                                         " bodies, but positions has " +
                                         std::to_string(positions.size())};
  }
  std::vector<Report> reports;
  reports.reserve(who.size());
  for (std::size_t i = 0; i < who.size(); ++i) {
    // As with a climber, one list of ids must serve on after a death.
    const Actor* listed = state.roster.find(who[i]);
    if (listed != nullptr && listed->role != Role::furniture && !listed->alive()) continue;
    const auto found = world::find_actor(state, who[i], world::Need::living);
    if (!found) return in_list("who", i, found.error());
    Actor& actor = **found;
    if (actor.in_shaft()) continue;
    const auto report = check_report(state, actor, actor.at.floor, positions[i], nearest_way);
    if (!report) return in_list("positions", i, report.error());
    reports.push_back(*report);
  }
  for (const Report& report : reports) {
    // One that is listed twice may have fallen into a pit by now.
    if (!report.actor->in_shaft()) apply(state, report);
  }
  return {};
}

Result<> World::report_climb(BodyId member, int way, double progress) {
  const auto found = world::find_actor(*state_, member, world::Need::member);
  DENIZEN_TRY(found);
  const auto mouth = mouth_to_climb(*state_, **found, way);
  DENIZEN_TRY(mouth);
  DENIZEN_TRY(check_range("progress", progress, 0, 1));
  mind::climb_within(*state_, **found, {*mouth, progress});
  world::settle(*state_, (*found)->at.floor);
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
    actor.mind.home_facing = actor.facing;
    state_->set_in_play.mark("facing", who);
  }
  look_again(*state_, actor);
  return {};
}

}  // namespace denizen
