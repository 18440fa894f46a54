#include "motion/meeting.hpp"

#include "motion/booking.hpp"
#include "motion/giving_way.hpp"
#include "motion/obstacles.hpp"
#include "motion/owner.hpp"
#include "motion/placing.hpp"
#include "motion/planning.hpp"
#include "motion/right_of_way.hpp"
#include "motion/traffic.hpp"
#include "motion/velocity.hpp"

namespace denizen::motion {
namespace {

using std::chrono::milliseconds;

/// Steps along which a body looks for one that comes the other way.
constexpr std::size_t watched_steps = 24;
/// Steps from a narrow place at which a body decides whether to go in.
constexpr int threshold_steps = 2;
/// Steps from its quarry within which a hunter goes through no other.
constexpr std::size_t ring_steps = 10;
/// Squares that a body backs out at most.
constexpr int farthest_refuge = 10;
/// The one with the right of way still backs out if that is shorter by more than this.
constexpr Cost head_start = 3 * one_square / 2;

/// A pass or a wait lapses this long after the last review that found a reason for it.
constexpr GameTime lapse = milliseconds(400);
/// How long a body is stuck before somebody has to back out, and before it goes through.
constexpr GameTime short_stall = milliseconds(400);
constexpr GameTime long_stall = milliseconds(3000);
/// One that has got no nearer to its goal for this long backs out no more, so every walk ends.
constexpr GameTime longest_setback = std::chrono::seconds(25);

/// What walls leave to two bodies where the first is on a place.
struct Passage {
  bool side_by_side = true;
  bool way_round = true;  ///< Their footprints could pass too.
};

Passage passage_at(const State& state, const Mover& mover, Point at, const Mover& other) {
  const Millimetres square = state.map.square();
  map::Physique body = mover.physique;
  body.opens_doors = false;
  const nav::StepRule rule(state.map, mover.at.floor, body);
  // From a wall to the centre of each, and between the centres.
  const double spare = (2 * skin) + touching - 10;
  const auto taken = [&](const Mover& each, int side) {
    return (static_cast<double>(side * square) / 2) -
           static_cast<double>(slack_of(each.physique, square)) + radius_of(each);
  };
  Passage passage;
  for (const Point axis : {Point{1, 0}, Point{0, 1}}) {
    const auto side_of = [&](const Mover& each) {
      return axis.x != 0 ? each.physique.size.w : each.physique.size.h;
    };
    const int both = side_of(mover) + side_of(other);
    int across = side_of(mover);
    for (const Point move : {axis, Point{} - axis}) {
      for (Point from = at; across < both && rule.step(from, move); from = from + move) ++across;
    }
    if (across >= both) continue;
    passage.way_round = false;
    passage.side_by_side = passage.side_by_side &&
                           static_cast<double>(across * square) >=
                               taken(mover, side_of(mover)) + taken(other, side_of(other)) + spare;
  }
  return passage;
}

bool is_on_its_way(const State& state, const Mover& mover) {
  return mover.doing() == Doing::standing && !mover.settled() && !mover.frozen(state.now) &&
         !mover.route().steps.empty();
}

bool gives_way(const Mover& yielder, const Mover& passer) {
  const auto& course = errand_of(yielder).course;
  return yielder.aside() && course && course->gives_way_to == passer.id();
}

bool has_lost_patience(const State& state, const Mover& mover) {
  const auto& course = errand_of(mover).course;
  return course && state.now - course->gained > longest_setback;
}

void let_pass(const State& state, Course& course, const Mover& other) {
  std::erase_if(course.passes, [&](const Pass& pass) { return pass.other == other.id(); });
  course.passes.push_back({other.id(), state.now + lapse});
}

/// Its place, and then what each next step sweeps.
std::vector<Area> lane_of(State& state, Mover& mover) {
  const auto swept = corridor_of(state, mover).swept;
  std::vector<Area> lane{mover.area()};
  lane.insert(lane.end(), swept.begin(), swept.end());
  return lane;
}

struct Refuge {
  std::vector<Point> walk;
  Point gate;
  Cost cost = no_cost_limit;
};

/// What a body that backs out cannot walk through. Those who are under way will back out too.
class Barriers final : public nav::Obstacles {
 public:
  Barriers(const State& state, const Mover& yielder, std::span<const Area> barred)
      : state_(&state),
        yielder_(&yielder),
        barred_(barred),
        tether_(yielder, yielder.intent().tether) {}

  bool blocks(Point square) const override {
    const Place place = on_floor(yielder_->at.floor, square);
    if (overlap(yielder_->area(), {place})) return false;
    return overlaps_any(barred_, {place}) || tether_.blocks(square) ||
           state_->occupancy.any(place, [&](const Mover& other) {
             return other.blocks() && (other.at_end() || !cooperates(*state_, other, *yielder_));
           });
  }

 private:
  const State* state_;
  const Mover* yielder_;
  std::span<const Area> barred_;
  Tethered tether_;
};

/// The nearest place where the yielder is out of the passer's way. That may be its own.
Refuge find_refuge(State& state, Mover& yielder, Mover& passer, const FindBody& find) {
  const std::vector<Area> own = lane_of(state, yielder);
  std::vector<Area> lane = lane_of(state, passer);
  // The passer will have come half way before the yielder could.
  const auto meets = std::find_if(lane.begin(), lane.end(),
                                  [&](const Area& each) { return overlap(each, yielder.area()); });
  std::vector<Area> barred(
      lane.begin(), lane.begin() + (meets == lane.end() ? 1 : 1 + ((meets - lane.begin()) / 2)));
  // Behind one that stops in the passage, it would be shut out again.
  const Area end = passer.area_at(passer.route().end(passer.at.point()));
  if (!passer.aside() && !passer.intent().passing && !on_field(passer)) {
    if (overlaps_any(own, end) && !passage_at(state, passer, end.at.point(), yielder).side_by_side)
      return {};
    barred.push_back(end);
  }
  const std::size_t passers_own = lane.size();
  if (const auto& course = errand_of(passer).course; passer.aside() && course) {
    Mover* first = find(course->gives_way_to);
    if (first != nullptr && first != &yielder && is_on_its_way(state, *first)) {
      const std::vector<Area> theirs = lane_of(state, *first);
      lane.insert(lane.end(), theirs.begin(), theirs.end());
    }
  }
  std::vector<Area> taken;
  const int range = farthest_refuge;
  state.occupancy.each(
      {on_floor(yielder.at.floor, yielder.at.point() - Point{range, range}),
       {(2 * range) + yielder.length(), (2 * range) + yielder.length()}},
      [&](const Mover& other) {
        if (&other != &yielder && other.blocks() && (other.aside() || other.settled()))
          taken.push_back(other.area_at(other.aside() ? other.route().end(other.at.point())
                                                      : other.at.point()));
      });

  const Barriers barriers(state, yielder, barred);
  const nav::StepRule rule = state.rule_for(yielder, &barriers);
  nav::Flood& flood = state.tools.flood;
  flood.start(rule, yielder.at.point(),
              farthest_refuge * straight_length * rule.dearest(yielder.at.point()));
  while (const auto visit = flood.next()) {
    const Area there = yielder.area_at(visit->at);
    if (overlaps_any(lane, there) || (visit->cost > 0 && overlaps_any(taken, there))) continue;
    Refuge refuge{.walk = {}, .gate = yielder.at.point(), .cost = visit->cost};
    flood.trace(visit->at, refuge.walk);
    // Where it would come back into the passer's way.
    const std::span<const Area> passers = std::span(lane).first(passers_own);
    const auto is_in_lane = [&](Point at) { return overlaps_any(passers, yielder.area_at(at)); };
    const std::vector<Point>& ahead = look_ahead(state, yielder, watched_steps);
    if (const auto last = std::find_if(refuge.walk.rbegin(), refuge.walk.rend(), is_in_lane);
        last != refuge.walk.rend()) {
      refuge.gate = *last;
    } else if (const auto first = std::find_if(ahead.begin(), ahead.end(), is_in_lane);
               first != ahead.end()) {
      refuge.gate = *first;
    }
    return refuge;
  }
  return {};
}

void back_out(State& state, Mover& yielder, const Mover& passer, const Refuge& refuge) {
  Errand& errand = errand_of(yielder);
  splice(yielder, refuge.walk, errand.route.steps.size());
  mark_planned(state, yielder);
  errand.route.swerving = 0;
  errand.lent = rank_of(passer);
  errand.aside_until = state.now + lapse;
  errand.blocked_since = never;
  errand.progress = errand.route.steps.empty() ? Progress::arrived : Progress::underway;
  errand.queued += state.time_for(yielder, refuge.cost);  // The walk back.
  Course& course = errand.course ? *errand.course : errand.course.emplace();
  course.gives_way_to = passer.id();
  course.gate = refuge.gate;
  course.stalled_since = never;
  think_soon(state, yielder);
}

/// For two that are under way and cannot pass where they are.
void decide_between(const Walker& walker, Mover& other, const FindBody& find) {
  State& state = walker.state;
  Mover& mover = walker.mover;
  if (may_pass(state, mover, other) || has_lost_patience(state, mover) ||
      has_lost_patience(state, other))
    return let_pass(state, walker.course, other);
  const bool goes_first = mover.aside() != other.aside() ? mover.aside() : outranks(mover, other);
  Mover& first = goes_first ? mover : other;
  Mover& second = goes_first ? other : mover;
  const Refuge usual = find_refuge(state, second, first, find);
  // One that is backing out already would only turn round into the body that it backs out for.
  const Refuge courteous = usual.cost <= head_start || first.aside()
                               ? Refuge{}
                               : find_refuge(state, first, second, find);
  if (!courteous.walk.empty() && courteous.cost + head_start < usual.cost)
    return back_out(state, first, second, courteous);
  if (usual.walk.empty()) return let_pass(state, walker.course, other);
  back_out(state, second, first, usual);
}

/// The first body ahead that comes the other way, and how many steps off it is.
std::pair<Mover*, std::size_t> first_oncoming(const Walker& walker, std::span<const Point> ahead) {
  const Mover& mover = walker.mover;
  for (std::size_t i = 0; i < ahead.size(); ++i) {
    const Vec way = Vec::of(i == 0 ? ahead[1] - ahead[0] : ahead[i] - ahead[i - 1]);
    Mover* first = nullptr;
    walker.state.occupancy.each(mover.area_at(ahead[i]), [&](Mover& other) {
      if (&other == &mover || !is_on_its_way(walker.state, other) ||
          dot(Vec::of(other.route().next()), way) >= 0 || !cooperates(walker.state, other, mover) ||
          gives_way(mover, other) || gives_way(other, mover) || hunt_together(mover, other))
        return;
      const bool gone_by = overlap(other.area(), mover.area()) &&
                           dot(centre_of(walker.state, other) - walker.centre, way) < 0;
      if (!gone_by && (first == nullptr || other.key < first->key)) first = &other;
    });
    if (first != nullptr) return {first, i};
  }
  return {};
}

/// Acts when it and another are both in, or about to go into, one passage that is too narrow.
void watch_passage(const Walker& walker, const FindBody& find) {
  State& state = walker.state;
  Mover& mover = walker.mover;
  const auto [other, steps] = first_oncoming(
      walker, look_ahead(state, mover, on_field(mover) ? watched_steps / 4 : watched_steps));
  if (other == nullptr) return;
  const std::vector<Point> between = look_ahead(state, mover, steps);
  const std::vector<Area> lane = lane_of(state, *other);
  const int widest = threshold_steps + std::max(mover.length(), other->length()) - 1;
  bool narrow = false;
  int wide_steps = -1;
  for (const Point at : between) {
    const bool tight =
        overlaps_any(lane, mover.area_at(at)) && !passage_at(state, mover, at, *other).side_by_side;
    narrow = narrow || tight;
    wide_steps = tight ? 0 : wide_steps + 1;
    if (wide_steps > widest) return;
  }
  if (narrow) decide_between(walker, *other, find);
}

/// For one that `traffic` has sent aside for a guessed time: has it wait just until the body that
/// lent it its rank has gone by.
void note_sent_aside(const Walker& walker, const FindBody& find) {
  State& state = walker.state;
  const Mover& mover = walker.mover;
  Mover* passer = find(BodyId{errand_of(mover).lent.body});
  if (passer == nullptr || passer == &mover || !is_on_its_way(state, *passer) ||
      !cooperates(state, *passer, mover))
    return;
  const Corridor corridor = corridor_of(state, *passer);
  Point at = mover.at.point();
  for (std::size_t i = 0; i < mover.route().steps.size(); at = at + mover.route().step(i++)) {
    if (!corridor.crosses(mover.area_at(at))) continue;
    walker.course.gives_way_to = passer->id();
    walker.course.gate = at;
  }
}

void review_backing_out(const Walker& walker, const FindBody& find) {
  State& state = walker.state;
  Mover& mover = walker.mover;
  Errand& errand = errand_of(mover);
  Mover* passer = mover.aside() ? find(walker.course.gives_way_to) : nullptr;
  const Area gate = mover.area_at(walker.course.gate);
  if (passer != nullptr && passer->alive() && is_on_its_way(state, *passer) &&
      !has_lost_patience(state, mover) && corridor_of(state, *passer).crosses(gate)) {
    errand.aside_until = state.now + lapse;
    return;
  }
  if (mover.aside()) {
    errand.route.planned = false;
    think_soon(state, mover);
  }
  walker.course.gives_way_to = BodyId::none;
}

/// The body that it is pressed against most squarely.
const Neighbour* in_its_way(const Walker& walker) {
  const Vec forward = Vec::of(walker.course.wish).unit();
  const Neighbour* found = nullptr;
  double most = -0.5;  // One beside it can wedge it against a wall.
  // It can dither for ever some way short of a body that fills a gap.
  const bool dithers = stalled_for(walker.state, walker.course) >= long_stall;
  for (const Neighbour& other : walker.near) {
    if (other.gap > 3 * elbow_room && (found != nullptr || !dithers)) break;
    const double squarely = dot(other.normal(walker.mover), forward);
    if (squarely > most && !may_pass(walker.state, walker.mover, *other.mover)) {
      most = squarely;
      found = &other;
    }
  }
  return found;
}

/// For one that nobody will let by. It stands for as long as it could not go on.
void wait_behind(const Walker& walker) {
  const Vec wish = Vec::of(walker.course.wish);
  if (limits_of(walker.state, walker.mover, walker.centre, wish, walker.near)
          .nearest(wish)
          .length() > 0.7 * wish.length())
    return;
  Errand& errand = errand_of(walker.mover);
  // An errand out of the way that cannot be run must not keep it from its own business.
  if (walker.mover.aside()) errand.route.planned = false;
  errand.progress = Progress::crowded_out;
}

/// Whether it waits for a fellow that is nearer to what both want, and is itself kept waiting.
bool queues_behind(const Mover& mover, const Mover& other) {
  const auto& theirs = errand_of(other).course;
  const bool is_first = other.at_end() || other.bar() != Bar::none ||
                        (!other.aside() && other.route().steps.size() < mover.route().steps.size());
  return (same_errand(mover, other) || hunt_together(mover, other)) && is_first &&
         (other.progress() != Progress::underway || (theirs && theirs->queues));
}

/// For two hunters that have wedged each other near their quarry, where they would come to rest
/// before they were through each other. The one with farther to go steps back.
void unwedge(const Walker& walker, Mover& other) {
  Mover& mover = walker.mover;
  const auto lag = [](const Mover& each) { return std::pair(each.route().steps.size(), each.key); };
  Mover& first = lag(mover) < lag(other) ? mover : other;
  Mover& second = &first == &mover ? other : mover;
  if (!first.aside() && !second.aside() &&
      give_way(walker.state, second, first, corridor_of(walker.state, first).swept)) {
    walker.course.stalled_since = never;
  } else if (stalled_for(walker.state, walker.course) >= long_stall) {
    wait_behind(walker);
  }
}

/// The gentlest means first, and in the end one that is sure to get it on.
void get_unstuck(const Walker& walker, const Neighbour& neighbour, const FindBody& find) {
  State& state = walker.state;
  Mover& mover = walker.mover;
  Mover& other = *neighbour.mover;
  Course& course = walker.course;
  const GameTime stalled = stalled_for(state, course);
  const bool is_solid = cooperates(state, other, mover);
  if (is_solid && shift_along(state, mover, other)) {
    course.stalled_since = never;
    return think_soon(state, mover);
  }
  course.queues = queues_behind(mover, other);
  if (!makes_way(state, other, mover) || (course.queues && other.settled())) {
    if (stalled >= 2 * short_stall) wait_behind(walker);
    return;
  }
  const bool goes_first = is_behind(walker, neighbour);
  const bool draws_away =
      dot(expected_velocity(state, other), neighbour.normal(mover)) > other.physique.speed / 10.0;
  if (course.queues || (goes_first && draws_away) || stalled < short_stall) return;
  if (hunt_together(mover, other) && mover.route().steps.size() <= ring_steps) {
    if (stalled >= 2 * short_stall) unwedge(walker, other);
    return;
  }
  if (stalled >= long_stall || has_lost_patience(state, mover))
    return let_pass(state, course, other);
  // It is for the other's own driver, or the backing out under way, to make room.
  if (!is_solid || gives_way(other, mover) || gives_way(mover, other)) return;
  if (is_on_its_way(state, other) && other.progress() == Progress::underway) {
    if (!goes_first && !same_errand(mover, other)) decide_between(walker, other, find);
  } else if (stalled >= 2 * short_stall &&
             (other.engaged() || !give_way(state, other, mover, corridor_of(state, mover).swept))) {
    let_pass(state, course, other);
  }
}

/// Where `traffic` found no room for a body at rest, it tries to get by that body all the same.
void review_squeezing(const Walker& walker) {
  State& state = walker.state;
  const Mover& mover = walker.mover;
  if (mover.progress() != Progress::waiting || mover.blocked_since() == never ||
      state.now - mover.blocked_since() < short_stall)
    return;
  const Mover* blocker = next_blocker(state, mover);
  if (blocker == nullptr || !cooperates(state, *blocker, mover)) return;
  walker.course.squeezing = blocker->id();
  think_soon(state, walker.mover);
}

/// A body circles one that covers the end of its route, and so is never stuck on it.
void stop_circling(const Walker& walker) {
  const Mover& mover = walker.mover;
  if (!has_lost_patience(walker.state, mover)) return;
  const Area end = mover.area_at(mover.route().end(mover.at.point()));
  for (const Neighbour& near : walker.near) {
    const Mover& other = *near.mover;
    if (other.settled() && !hunt_together(mover, other) && overlap(other.area(), end) &&
        slips_past(walker.state, mover, other))
      let_pass(walker.state, walker.course, other);
  }
}

}  // namespace

bool cooperates(const State& state, const Mover& other, const Mover& mover) {
  return other.driver == Driver::host && mover.role == Role::monster && other.blocks() &&
         other.doing() == Doing::standing && makes_way(state, other, mover);
}

bool slips_past(const State& state, const Mover& mover, const Mover& other) {
  if (!cooperates(state, other, mover)) return false;
  if (!other.settled() || other.aside() || may_pass(state, mover, other)) return true;
  const auto& course = errand_of(mover).course;
  if (course &&
      (course->squeezing == other.id() ||
       (has_lost_patience(state, mover) && !mover.settled() && !same_errand(mover, other)) ||
       (course->chases && same_errand(mover, other))))
    return true;
  if (other.engaged() || (other.progress() == Progress::crowded_out && same_errand(mover, other)))
    return false;
  const Passage passage = passage_at(state, other, other.at.point(), mover);
  return passage.side_by_side && !passage.way_round &&
         !overlap(other.area(), mover.area_at(mover.route().end(mover.at.point())));
}

void meet_others(const Walker& walker, const FindBody& find) {
  const State& state = walker.state;
  const Mover& mover = walker.mover;
  Course& course = walker.course;
  // A pass holds for as long as the two overlap, or the engine would fling them apart.
  for (const Neighbour& other : walker.near) {
    if (other.gap < touching && !course.passes.empty() && may_pass(state, mover, *other.mover))
      let_pass(state, course, *other.mover);
  }
  std::erase_if(course.passes, [&](const Pass& pass) { return pass.until <= state.now; });
  if (course.gives_way_to == BodyId::none && mover.aside() && mover.route().planned)
    note_sent_aside(walker, find);
  if (course.gives_way_to != BodyId::none) review_backing_out(walker, find);
  review_squeezing(walker);
  course.queues = false;
  if (!is_on_its_way(state, mover) || !mover.route().planned) return;
  watch_passage(walker, find);
  stop_circling(walker);
  if (stalled_for(state, course) < short_stall / 2) return;
  if (const Neighbour* other = in_its_way(walker)) get_unstuck(walker, *other, find);
}

bool is_cut_off(const Walker& walker) {
  State& state = walker.state;
  Mover& mover = walker.mover;
  if (mover.role != Role::monster || mover.progress() != Progress::underway ||
      mover.route().steps.empty())
    return false;
  const Point step = mover.route().next();
  for (const Neighbour& near : walker.near) {
    const Mover& other = *near.mover;
    if (other.id() == mover.intent().quarry || makes_way(state, other, mover)) continue;
    if (!overlap(other.area(), mover.area())) {
      if (!overlap(other.area(), mover.area_at(mover.at.point() + step))) continue;
      think_by(state, mover, state.now + (walker.course.speed > 0 ? GameTime{1} : lapse));
      return true;
    }
    if (other.role == Role::monster && are_enemies(state, other, mover) &&
        dot(near.offset, Vec::of(step)) > 0) {
      errand_of(mover).progress = Progress::crowded_out;
      errand_of(mover).blocked_since = state.now;
      return true;
    }
  }
  return false;
}

std::optional<Vec> make_way_for_leader(const Walker& walker, const Neighbour& leader) {
  State& state = walker.state;
  Mover& mover = walker.mover;
  const Vec velocity = recent_velocity(state, *leader.mover);
  // A leader that leans on it has no velocity to show for that.
  if (leader.gap < touching) let_pass(state, walker.course, *leader.mover);
  if (dot(leader.offset, velocity) >= 0 || leader.gap > velocity.length() * horizon_s)
    return std::nullopt;
  const auto beside = beside_path(walker, leader, velocity);
  if (beside || mover.aside()) return beside;

  const Point step = nav::directions[nearest_direction(velocity.rounded().x, velocity.rounded().y)];
  const nav::StepRule rule = state.rule_for(*leader.mover);
  std::vector<Area> lane{leader.mover->area()};
  while (lane.size() < watched_steps && rule.step(lane.back().at.point(), step))
    lane.push_back(leader.mover->area_at(lane.back().at.point() + step));
  if (!overlaps_any(lane, mover.area()) || !give_way(state, mover, *leader.mover, lane))
    let_pass(state, walker.course, *leader.mover);
  return std::nullopt;
}

}  // namespace denizen::motion
