#include "world/save/motion_sections.hpp"

#include <algorithm>

#include "motion/booking.hpp"
#include "motion/owner.hpp"
#include "motion/party_climb.hpp"
#include "motion/placing.hpp"
#include "motion/right_of_way.hpp"
#include "motion/stepping.hpp"
#include "world/save/layer_sections.hpp"

namespace denizen::world {
namespace {

using motion::Bar;
using motion::Doing;
using motion::Planning;
using motion::Progress;
using motion::Prospect;
using motion::Urgency;

void transfer_square(Archive& archive, nav::SmallPoint& square) {
  for (std::int16_t* part : {&square.x, &square.y})
    archive.number(*part, 0, limits::floor_side - 1);
}

void transfer_mark(Archive& archive, motion::Mark& mark) {
  Place at = mark.area().at;
  Size size = archive.reading() ? Size{} : mark.area().size;
  archive.place(at);
  archive.size(size, limits::body_side + 1);
  mark = motion::Mark::of({at, size});
}

/// The first release kept only where a step ends.
void read_first_step(Archive& archive, Actor& actor) {
  motion::Errand& errand = motion::errand_of(actor);
  Point to;
  archive.point(to);
  const std::array walk{actor.at.point(), to};
  if (archive.ok() && distance({actor.at}, {on_floor(actor.at.floor, to)}) == 1)
    errand.stride = motion::Stride::along(walk);
}

void transfer_numbers(Archive& archive, std::initializer_list<std::int32_t*> numbers) {
  for (std::int32_t* number : numbers) archive.number(*number, INT32_MIN, INT32_MAX);
}

void transfer_course(Archive& archive, motion::Course& course) {
  for (GameTime* time : {&course.reviewed, &course.holds_until, &course.gained, &course.runs_until})
    archive.time(*time);
  archive.time_or_never(course.stalled_since);
  for (Point* place : {&course.place, &course.goal, &course.end, &course.gate, &course.quarry_at,
                       &course.last_step}) {
    for (int* part : {&place->x, &place->y})
      archive.number(*part, -limits::floor_side, 2 * limits::floor_side);
  }
  for (Point* vector : {&course.centre, &course.target, &course.heading, &course.velocity,
                        &course.wish, &course.stall})
    transfer_numbers(archive, {&vector->x, &vector->y});
  archive.number(course.speed, 0, INT32_MAX);
  archive.number(course.least_left, 0, no_cost_limit);
  archive.number(course.climbed, -1, 1'000'000);
  for (bool* flag : {&course.cruises, &course.queues, &course.chases, &course.pursues})
    archive.flag(*flag);
  for (BodyId* id : {&course.gives_way_to, &course.squeezing}) archive.id(*id);
  archive.list(course.passes, [&](motion::Pass& pass) {
    archive.id(pass.other);
    archive.time(pass.until);
  });
}

/// What a body has while it is off the grid.
void transfer_course(Archive& archive, motion::Errand& errand) {
  if (archive.extra("course", static_cast<bool>(errand.course)))
    transfer_course(archive, errand.course ? *errand.course : errand.course.emplace());
  if (archive.extra("glide", static_cast<bool>(errand.glide))) {
    motion::Glide& glide = errand.glide ? *errand.glide : errand.glide.emplace();
    for (motion::Glide::Offset* offset : {&glide.from, &glide.to})
      transfer_numbers(archive, {&offset->x, &offset->y, &offset->z});
    for (GameTime* time : {&glide.since, &glide.until}) archive.time(*time);
  }
  if (archive.extra("turned_back", errand.turned_back && errand.doing == Doing::climbing))
    errand.turned_back = true;
}

void shift_centre(const Archive& archive, Actor& actor) {
  const Point shift = archive.shift(actor.at.floor);
  if (shift == Point{}) return;
  const auto moved = [&](int centre, int squares) {
    return static_cast<int>(std::clamp<Millimetres>(
        centre + (archive.numbering.map->square() * squares), INT32_MIN, INT32_MAX));
  };
  actor.centre_mm = {moved(actor.centre_mm.x, shift.x), moved(actor.centre_mm.y, shift.y)};
}

void stop(const State& state, Actor& actor) {
  motion::Errand& errand = motion::errand_of(actor);
  if (errand.doing == motion::Doing::standing) return;
  errand.doing = motion::Doing::standing;
  actor.due = state.now;
  actor.phase = motion::first_phase(actor);
}

}  // namespace

void transfer_goal(Archive& archive, Goal& goal, map::LayerNames* layers) {
  archive.choice(goal.type, {GoalType::at, GoalType::cover, GoalType::within, GoalType::in_sight,
                             GoalType::away, GoalType::on});
  if (goal.type == GoalType::on) {
    if (archive.expect(layers != nullptr, "a body heads for a layer"))
      transfer_layer(archive, goal.distance, *layers);
    return;
  }
  archive.area(goal.target);
  archive.number(goal.distance, 0, limits::floor_side);
}

void transfer_traffic(Archive& archive, Actor& actor) {
  motion::Errand& errand = motion::errand_of(actor);
  if (archive.extra("seniority", errand.seniority != never)) archive.time(errand.seniority);
  if (archive.extra("lent", errand.lent != motion::Rank{})) {
    archive.time_or_never(errand.lent.seniority);
    archive.id(errand.lent.body);
    archive.number(errand.lent.lent, -limits::bodies, 0);
  }
  if (archive.extra("wish", static_cast<bool>(errand.request)))
    transfer_mark(archive, errand.request);
  if (archive.extra("booking", static_cast<bool>(errand.booking)))
    transfer_mark(archive, errand.booking);
  if (archive.extra("bar", errand.bar != Bar::none)) {
    archive.choice(errand.bar, {Bar::none, Bar::fixture, Bar::keeper});
    transfer_square(archive, errand.barred_at);
  }
  if (archive.extra("ripple", errand.tries_spent != 0))
    archive.number(errand.tries_spent, 0, UINT8_MAX);
  if (archive.extra("objective", errand.objective != 0)) archive.id(errand.objective);
  if (archive.extra("least_left", errand.least_left != INT32_MAX))
    archive.number(errand.least_left, 0, INT32_MAX);
  if (archive.extra("swerving", errand.route.swerving != 0))
    archive.number(errand.route.swerving, 0, UINT8_MAX);
  if (archive.extra("swayed", errand.route.swayed)) errand.route.swayed = true;
  if (archive.extra("passing", errand.intent.passing)) archive.flag(errand.intent.passing);
  if (archive.extra("prospect", errand.route.prospect != Prospect::none)) {
    archive.choice(errand.route.prospect,
                   {Prospect::none, Prospect::clear, Prospect::queue, Prospect::barred});
  }
  if (archive.extra("credit", errand.credit != never)) {
    const std::int64_t most = seconds(limits::game_time_s).count();
    std::int64_t credit = errand.credit.count();
    archive.number(credit, -most, most);
    errand.credit = GameTime{credit};
  }
  if (archive.extra("shortcut", errand.shortcut.goal != 0)) {
    archive.id(errand.shortcut.goal);
    archive.mouth(errand.shortcut.mouth);
  }
  if (archive.extra("beyond", errand.shortcut.beyond != 0))
    archive.number(errand.shortcut.beyond, 0, INT32_MAX);
  if (archive.extra("facing_set", actor.facing_set)) actor.facing_set = true;
  if (archive.extra("doors", errand.route.doors != 0)) archive.id(errand.route.doors);
  if (archive.extra("planning", errand.planning != Planning::none)) {
    archive.choice(errand.planning, {Planning::none, Planning::asked, Planning::queued,
                                     Planning::awaiting_field, Planning::put_off});
  }
  if (archive.extra("waiting_since", actor.is_planning() && errand.doing == Doing::standing))
    archive.time(errand.began);
  transfer_course(archive, errand);
  if (archive.extra("vantage", actor.mind.sighted)) {
    actor.mind.sighted = true;
    transfer_square(archive, actor.mind.vantage);
  }
  if (archive.extra("relapsed", actor.mind.relapsed)) actor.mind.relapsed = true;
}

void skip_time(Archive& archive) {
  GameTime time{};
  if (!archive.since(2)) archive.time(time);
}

void transfer_motion(Archive& archive, Actor& actor) {
  motion::Errand& errand = motion::errand_of(actor);
  archive.place(actor.at);
  archive.number(actor.facing, 0, nav::directions.size() - 1);
  archive.flag(actor.reported);
  if (actor.reported) {
    archive.offset(actor.centre_mm);
    shift_centre(archive, actor);
  }
  archive.choice(errand.doing, {Doing::standing, Doing::stepping, Doing::climbing});
  if (errand.doing == Doing::stepping)
    archive.since(2) ? archive.bits(errand.stride.moves) : read_first_step(archive, actor);
  if (errand.doing == Doing::climbing) archive.mouth(errand.mouth);
  if (errand.doing != Doing::standing) archive.time(errand.began);

  transfer_goal(archive, errand.intent.goal);
  archive.id(errand.intent.quarry);
  archive.choice(errand.intent.urgency, {Urgency::none, Urgency::calm, Urgency::searching,
                                         Urgency::hunting, Urgency::following});
  archive.choice(errand.progress, {Progress::arrived, Progress::underway, Progress::waiting,
                                   Progress::crowded_out, Progress::no_nearer});
  archive.text(errand.route.steps);
  archive.id(errand.route.edition);
  for (bool* flag :
       {&errand.intent.shared, &errand.route.planned, &errand.route.reaches, &errand.route.wary})
    archive.flag(*flag);

  if (int conflicts = 0; !archive.since(2)) archive.number(conflicts, 0, UINT8_MAX);
  for (GameTime* time : {&errand.blocked_since, &errand.aside_until, &errand.queueing_since})
    archive.time_or_never(*time);
  skip_time(archive);
  archive.time(errand.queued);
}

void transfer_yields(Archive& archive, Actor& actor) {
  motion::Errand& errand = motion::errand_of(actor);
  if (archive.extra("yields", errand.intent.yields)) errand.intent.yields = true;
}

void transfer_tether(Archive& archive, Actor& actor) {
  motion::Errand& errand = motion::errand_of(actor);
  if (motion::Tether& tether = errand.intent.tether;
      archive.extra("tether", static_cast<bool>(tether))) {
    for (std::int16_t* part : {&tether.anchor.x, &tether.anchor.y})
      archive.number(*part, 0, limits::floor_side - 1);
    archive.number(tether.squared_length, 0, INT32_MAX);
  }
}

void undo_long_step(const State& state, Actor& actor) {
  motion::Errand& errand = motion::errand_of(actor);
  if (errand.doing == Doing::stepping && errand.stride.moves == 0) drop_plans(state, actor, false);
}

void drop_plans(const State& state, Actor& actor, bool grounded) {
  motion::Errand& errand = motion::errand_of(actor);
  if (grounded || errand.doing == Doing::stepping) stop(state, actor);
  if (errand.doing != Doing::climbing) {
    errand.course = {};
    errand.glide = {};
    actor.solid = actor.solid || actor.role == Role::party;
  }
  errand.route.planned = false;
  errand.request = errand.booking = {};
  errand.shortcut = {};
}

bool on_its_floor(const State& state, const Actor& actor, map::Mouth mouth) {
  return mouth && state.map.area_of(mouth).at.floor == actor.at.floor;
}

bool motion_is_sound(const State& state, const Actor& actor) {
  const motion::Errand& errand = motion::errand_of(actor);
  const std::string& steps = errand.route.steps;
  const auto is_direction = [](char step) {
    return static_cast<unsigned char>(step) < nav::directions.size();
  };
  const bool active = actor.alive() && actor.role != Role::furniture;
  const motion::Intent& intent = errand.intent;
  bool on_the_floor = true;
  if (errand.doing == Doing::stepping) {
    errand.stride.each(actor.at.point(), [&](Point, Point to) {
      on_the_floor = on_the_floor && state.map.grid(actor.at.floor).contains(to);
    });
  }
  return std::all_of(steps.begin(), steps.end(), is_direction) &&
         steps.size() <= 2 * limits::floor_squares &&
         (active || (errand.doing == Doing::standing && actor.due == never && !errand.request &&
                     !errand.booking)) &&
         (!errand.booking || errand.booking.floor == actor.at.floor) && errand.began <= state.now &&
         (errand.queueing_since == never || errand.queueing_since <= state.now) &&
         (actor.role == Role::furniture
              ? actor.alive()
              : (actor.solid || motion::inside_of(actor)) && !actor.screens) &&
         (!errand.course || errand.course->reviewed <= state.now) &&
         (!errand.glide || errand.glide->since <= state.now) &&
         (!motion::inside_of(actor) || (actor.role == Role::party && actor.due == never)) &&
         (errand.doing != Doing::stepping ||
          (on_the_floor && errand.stride.moves != 0 && actor.due != never)) &&
         (errand.doing != Doing::climbing || on_its_floor(state, actor, errand.mouth)) &&
         (!errand.shortcut.mouth || on_its_floor(state, actor, errand.shortcut.mouth)) &&
         (intent.urgency == motion::Urgency::none ||
          intent.goal.target.at.floor == actor.at.floor) &&
         (!intent.shared || intent.goal.type <= GoalType::within);
}

void resume_motion(State& state, Actor& actor) {
  motion::Errand& errand = motion::errand_of(actor);
  state.agenda.set(actor, actor.due, actor.phase);
  if (errand.planning != Planning::none) ++state.planners;
  if (actor.in_shaft()) {
    motion::enlist(state, actor);
  } else {
    motion::put_on(state, actor);
  }
  if (motion::inside_of(actor)) state.climbing_party.push_back(&actor);
  if (errand.doing == Doing::stepping) motion::reserve_stride(state, actor);
  if (errand.request)
    motion::request_squares(state, actor, std::exchange(errand.request, {}).area());
  if (errand.booking) motion::book(state, actor, std::exchange(errand.booking, {}).area());
}

}  // namespace denizen::world
