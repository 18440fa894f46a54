#include "motion/rearranging.hpp"

#include <algorithm>
#include <map>

#include "motion/giving_up.hpp"
#include "motion/obstacles.hpp"
#include "motion/owner.hpp"
#include "motion/planning.hpp"
#include "motion/right_of_way.hpp"
#include "motion/stepping.hpp"

namespace denizen::motion {
namespace {

/// Bodies placed on trial in one search: enough for a push through a full room.
constexpr int most_trials = 400;
/// Without pushing there is little to try again.
constexpr int few_trials = 4;

// What makes one arrangement worse than another, in the units of a straight move.
constexpr int off_its_route = 4;
constexpr int through_the_passer = 2;
constexpr int in_the_corridor = 6;
constexpr int unplaced_square = 12;

bool is_on_route(const Mover& body, Point place, int steps) {
  if (!body.route().planned || body.settled()) return false;
  Point at = body.at.point();
  for (std::size_t i = 0; i < std::min<std::size_t>(body.route().steps.size(), steps); ++i) {
    at = at + body.route().step(i);
    if (at == place) return true;
  }
  return false;
}

/// A best-first search, in which each trial gives one more body a place. That is the recursion of
/// priority inheritance with backtracking, for bodies that may each displace several.
class Rearrangement {
 public:
  Rearrangement(State& state, const Mover& passer, const Area& area, std::span<const Area> corridor,
                const Terms& terms)
      : state_(state), passer_(passer), area_(area), corridor_(corridor), terms_(terms) {}

  std::optional<Shoves> run() {
    if (!displace(area_, -1, 0)) return std::nullopt;
    first_ = unplaced_.size();
    trials_.push_back({.unplaced_end = first_});
    open_.emplace_back(0, 0);
    for (int left = terms_.pushing ? most_trials : few_trials * static_cast<int>(first_ + 1);
         left > 0 && !open_.empty();) {
      std::pop_heap(open_.begin(), open_.end(), std::greater{});
      const int index = open_.back().second;
      open_.pop_back();
      const Trial trial = trials_[index];
      if (trial.unplaced_begin == trial.unplaced_end) return accept(index);
      // In a long push the same move is come to in many ways, and the first will do.
      if (terms_.pushing && index > 0 && std::exchange(options_[trial.option].tried, true))
        continue;
      --left;
      extend(index);
    }
    return std::nullopt;
  }

 private:
  struct Option {
    Shove move;
    int badness = 0;
    bool tried = false;
  };
  struct Trial {
    int parent = -1;
    std::size_t option = 0;
    int badness = 0;
    std::size_t unplaced_begin = 0;
    std::size_t unplaced_end = 0;
  };

  bool is_single() const { return terms_.longest == 1; }
  bool is_listed(const Mover& body, std::size_t begin, std::size_t end) const {
    const auto listed = std::span(unplaced_).subspan(begin, end - begin);
    return std::find(listed.begin(), listed.end(), &body) != listed.end();
  }
  template <class Test>
  bool any_placed(int index, const Test& test) const {
    for (; index > 0; index = trials_[index].parent) {
      if (test(options_[trials_[index].option].move)) return true;
    }
    return false;
  }

  /// Adds the bodies that are still there to the list from `begin` on. False if one has to stay.
  bool displace(const Area& there, int trial, std::size_t begin, const Mover* self = nullptr) {
    bool can = true;
    state_.occupancy.each(there, [&](Mover& body) {
      if (!can || !body.blocks() || &body == &passer_ || &body == self ||
          is_listed(body, begin, unplaced_.size()) ||
          any_placed(trial, [&](const Shove& move) { return move.mover == &body; }))
        return;
      // The party, or a host's body, may share the passer's squares.
      if (self == nullptr && !passer_.in_shaft() && overlap(body.area(), passer_.area())) return;
      can = (self == nullptr || terms_.pushing) && body.doing() == Doing::standing &&
            terms_.may_move(body);
      unplaced_.push_back(&body);
    });
    // The largest first, since they are the hardest to place.
    std::sort(unplaced_.begin() + static_cast<std::ptrdiff_t>(begin), unplaced_.end(),
              [](const Mover* a, const Mover* b) {
                return std::pair(-a->squares(), a->key) < std::pair(-b->squares(), b->key);
              });
    return can;
  }

  /// Where in `options_` its own begin and end.
  std::pair<std::size_t, std::size_t> options_of(Mover& body) {
    if (const auto known = ranges_.find(body.key); known != ranges_.end()) return known->second;
    // It has to get past the passer, or past the body that the passer gets past.
    const int crossed = std::max(passer_.length(), terms_.longest - passer_.length());
    const int reach = is_single() ? 1 : body.length() + crossed;
    const BodyObstacles obstacles(state_, body, [&](const Mover& other) {
      if (other.role == Role::furniture || &other == &passer_) return false;
      return are_enemies(state_, body, other) ||
             (!is_listed(other, 0, first_) && (is_single() || !makes_way(state_, other, passer_)));
    });
    const Fence fence(body.area(), {reach, reach}, &obstacles);
    nav::Flood& flood = state_.tools.flood;
    std::vector<Point>& walk = state_.tools.points;
    flood.start(state_.rule_for(body, &fence), body.at.point());
    flood.next();
    const std::size_t begin = options_.size();
    while (const auto visit = flood.next()) {
      const Area there = body.area_at(visit->at);
      const bool in_corridor = overlaps_any(corridor_, there);
      if (overlap(there, area_) || (in_corridor && !terms_.pushing) ||
          is_landing(state_, passer_, there, body.area()))
        continue;
      flood.trace(visit->at, walk);
      const int moves = static_cast<int>(walk.size()) - 1;
      if (moves > reach) continue;
      options_.push_back(
          {{&body, Stride::along(walk), visit->at, state_.time_for(body, visit->cost)},
           moves + (is_on_route(body, visit->at, reach) ? 0 : off_its_route) +
               (is_single() && overlap(there, passer_.area()) ? through_the_passer : 0) +
               (in_corridor ? in_the_corridor : 0)});
    }
    return ranges_[body.key] = {begin, options_.size()};
  }

  void extend(int index) {
    const Trial trial = trials_[index];
    Mover& body = *unplaced_[trial.unplaced_begin];
    const auto range = options_of(body);
    for (std::size_t option = range.first; option < range.second; ++option) {
      const Area there = body.area_at(options_[option].move.to);
      if (any_placed(index, [&](const Shove& move) {
            return overlap(move.mover->area_at(move.to), there);
          }))
        continue;
      const std::size_t begin = unplaced_.size();
      for (std::size_t i = trial.unplaced_begin + 1; i < trial.unplaced_end; ++i)
        unplaced_.push_back(unplaced_[i]);
      if (!displace(there, index, begin, &body) ||
          (options_[option].tried && begin < unplaced_.size())) {
        unplaced_.resize(begin);
        continue;
      }
      const int badness = trial.badness + options_[option].badness;
      int squares = 0;
      for (const Mover* next : std::span(unplaced_).subspan(begin)) squares += next->squares();
      open_.emplace_back(badness + (unplaced_square * squares), static_cast<int>(trials_.size()));
      std::push_heap(open_.begin(), open_.end(), std::greater{});
      trials_.push_back({index, option, badness, begin, unplaced_.size()});
    }
  }

  Shoves accept(int index) const {
    Shoves shoves;
    for (; index > 0; index = trials_[index].parent)
      shoves.push_back(options_[trials_[index].option].move);
    return shoves;
  }

  State& state_;
  const Mover& passer_;
  Area area_;
  std::span<const Area> corridor_;
  const Terms& terms_;
  std::size_t first_ = 0;         // How many stand in the area.
  std::vector<Mover*> unplaced_;  // Each trial's list, one after the other.
  std::vector<Option> options_;
  std::map<std::uint32_t, std::pair<std::size_t, std::size_t>> ranges_;
  std::vector<Trial> trials_;
  std::vector<std::pair<int, int>> open_;
};

}  // namespace

std::optional<Shoves> rearrange(State& state, const Mover& passer, const Area& area,
                                std::span<const Area> corridor, const Terms& terms) {
  return Rearrangement(state, passer, area, corridor, terms).run();
}

GameTime begin_rearranging(State& state, Mover& passer, const Shoves& shoves, GameTime least) {
  if (!shoves.empty()) spend_try(state, passer);
  GameTime duration = least;
  for (const Shove& other : shoves) duration = std::max(duration, other.time);
  for (const Shove& other : shoves) {
    Mover& body = *other.mover;
    note_moved(state, body, passer);
    if (body.route().planned) keep_route(body, body.at, on_floor(body.at.floor, other.to));
    start_queueing(state, body);
    errand_of(body).queued += other.time;  // It may have to make that step up.
    begin_step(state, body, other.stride, duration);
  }
  return duration;
}

}  // namespace denizen::motion
