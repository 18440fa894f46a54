#include "nav/wave/wave.hpp"

#include <bit>

#include "nav/wave/guide.hpp"
#include "nav/wave/onward_moves.hpp"

namespace denizen::nav {
namespace {

constexpr int first_margin = 15;
constexpr std::size_t places_at_a_time = 64;
// An aimed wave may come to a place again within one bucket, so its buckets are far narrower.
constexpr int aimed_bucket_bits = 16;
constexpr int longest_run = BitGrid::reach - 3;
// A flood stops adding up tolls past this.
constexpr Cost dearest_walk = dearest_route / 2;
constexpr std::size_t every_place = std::numeric_limits<std::size_t>::max();

constexpr std::uint32_t tag_of(std::uint64_t cost, unsigned move) {
  return static_cast<std::uint32_t>(cost << 4U) | move;
}

/// The neighbours whose costs are higher than these, with no branch to mispredict.
template <class Word>
unsigned dearer_than(CostWindow::Cursor<Word> costs, int width, Word straight, Word diagonal) {
  const auto dearer = [&](Point move) {
    const Word cost = is_diagonal(move) ? diagonal : straight;
    return static_cast<unsigned>(cost < costs[(move.y * width) + move.x]) * bit_of(move);
  };
  return dearer({-1, -1}) | dearer({0, -1}) | dearer({1, -1}) | dearer({-1, 0}) | dearer({1, 0}) |
         dearer({-1, 1}) | dearer({0, 1}) | dearer({1, 1});
}

/// Of the bits along a row, those that are set where the one before is not.
template <int Way>
std::uint64_t wall_ends(const BitGrid& bits, int index) {
  const std::uint64_t row = bits.along<Way>(index);
  return row & ~(Way > 0 ? row << 1U : row >> 1U);
}

struct Run {
  int steps = 0;
  bool goes_on = false;  ///< If not, it ends at a wall with no turn to take.
};

/// Along a row to the first place where a walk may turn or the tolls may change, or to a wall.
template <int Way>
[[gnu::always_inline]] inline Run run_along(const BitGrid& fitting, const BitGrid* unusual,
                                            Point from, int most_steps) {
  const int index = fitting.index(from);
  const int stride = fitting.stride();
  const auto step_bit = [](int steps) {
    return std::uint64_t{1} << (Way > 0 ? steps : 63 - steps);
  };
  std::uint64_t turns = wall_ends<Way>(fitting, index - stride) |
                        wall_ends<Way>(fitting, index + stride) | step_bit(most_steps);
  if (unusual != nullptr) {
    const std::uint64_t near = unusual->along<Way>(index - stride) | unusual->along<Way>(index) |
                               unusual->along<Way>(index + stride);
    turns |= near | (near << 1U) | (near >> 1U);
  }
  const std::uint64_t open = fitting.along<Way>(index);
  const std::uint64_t stops = (turns | ~open) & ~step_bit(0);
  const int steps = Way > 0 ? std::countr_zero(stops) : std::countl_zero(stops);
  const bool goes_on = (open & step_bit(steps)) != 0;
  return {goes_on ? steps : steps - 1, goes_on};
}

}  // namespace

void Wave::start(const Places& places, std::span<const Point> goals) {
  start_within(places, goals, goals.empty() ? Box{} : Box::round(goals));
}

void Wave::cover(const Places& places, std::span<const Point> goals) {
  start_within(places, goals, Box::of(places.rows().size()));
  grow(every_place);
}

void Wave::start_within(const Places& places, std::span<const Point> goals, const Box& window) {
  guide_ = nullptr;
  weighed_ = nullptr;
  // No wider than a step, so that nothing in a bucket can make another there cheaper.
  const auto cheapest_step = static_cast<std::uint64_t>(straight_length * places.lowest_toll());
  bucket_bits_ = 63 - std::countl_zero(cheapest_step);
  seed(places, goals, window);
}

void Wave::seed(const Places& places, std::span<const Point> goals, Box window) {
  places_ = &places;
  unit_ = places.unit();
  settled_ = 0;
  grown_ = 0;
  over_ = false;
  costs_.reset(window.grown(first_margin), Box::of(places.rows().size()).grown(1),
               weighed_ != nullptr);
  const auto bound = [&](Point at) {
    return guide_ == nullptr ? 0 : guide_->to(at) >> bucket_bits_;
  };
  Cost lowest = goals.empty() ? 0 : no_cost_limit;
  for (const Point goal : goals) lowest = std::min(lowest, bound(goal));
  open_.restart(lowest);
  for (const Point goal : goals) {
    if (costs_[goal] == 0) continue;
    costs_.set(goal, 0);
    open_.push(bound(goal), {SmallPoint::of(goal), tag_of(0, no_move)});
  }
}

void Wave::grow(std::size_t places) {
  run<false>(grown_ + std::min(places, every_place - grown_));
  settled_ = over_ ? no_cost_limit : (open_.bucket() + 1) << bucket_bits_;
}

Cost Wave::grow_to(Point at) {
  if (!places_->fits(at)) return no_cost_limit;
  while (!over_ && costs_[at] >= settled_) grow(places_at_a_time);
  return costs_[at] < settled_ ? costs_[at] * unit_ : no_cost_limit;
}

/// Calls `visit(index, extra)` for each legal step that gets nearer, until it gives true. `extra`
/// is what the walk costs more by that step. A cost lower than a final one is final too, so the
/// neighbours need no growing.
template <class Visit>
inline void Wave::each_slope(Point at, const Visit& visit) {
  if (cost(at) == no_cost_limit) return;
  if (!costs_.box().grown(-1).contains(at)) costs_.widen();
  const unsigned legal = places_->moves(at);
  const auto look = [&, width = costs_.box().size().w](auto costs) {
    for (std::size_t index = 0; index < directions.size(); ++index) {
      const Point move = directions[index];
      const auto there = costs[(move.y * width) + move.x];
      if (there >= costs[0] || (legal & bit_of(move)) == 0) continue;
      const Cost step = places_->rule().length(move) * places_->toll(at + move);
      if (visit(index, step - static_cast<Cost>(costs[0] - there))) return;
    }
  };
  costs_.is_wide() ? look(costs_.cursor<std::uint64_t>(at))
                   : look(costs_.cursor<std::uint32_t>(at));
}

std::optional<std::uint8_t> Wave::steepest(Point at) {
  if (!costs_.is_wide() && costs_[at] < settled_ && costs_.box().grown(-1).contains(at) &&
      places_->is_level(at)) {
    // The same, with no branch to mispredict.
    const auto costs = costs_.cursor<std::uint32_t>(at);
    const int width = costs_.box().size().w;
    const unsigned legal = places_->moves(at);
    const Cost straight = costs[0] - (places_->level_toll() * straight_length);
    const Cost diagonal = costs[0] - (places_->level_toll() * places_->rule().length({1, 1}));
    unsigned steps = 0;
    for (std::size_t index = 0; index < directions.size(); ++index) {
      const Point move = directions[index];
      const bool leads =
          costs[(move.y * width) + move.x] == (is_diagonal(move) ? diagonal : straight);
      steps |= (static_cast<unsigned>(leads) & (legal / bit_of(move))) << index;
    }
    if (steps != 0) return static_cast<std::uint8_t>(std::countr_zero(steps));
  }
  std::optional<std::uint8_t> found;
  each_slope(at, [&](std::size_t index, Cost extra) {
    if (extra == 0) found = static_cast<std::uint8_t>(index);
    return extra == 0;
  });
  return found;
}

std::array<Cost, directions.size()> Wave::slopes(Point at) {
  std::array<Cost, directions.size()> slopes{};
  slopes.fill(no_cost_limit);
  each_slope(at, [&](std::size_t index, Cost extra) {
    slopes[index] = extra * unit_;
    return false;
  });
  return slopes;
}

template <bool Aimed>
void Wave::run(std::size_t until) {
  while (!over_ && grown_ < until) {
    if (costs_.is_wide()) {
      spread<std::uint64_t, Aimed>(until);
    } else {
      spread<std::uint32_t, Aimed>(until);
    }
  }
}

template <bool Aimed>
inline void Wave::offer(Point at, std::uint64_t cost, int move) {
  auto bound = static_cast<Cost>(cost);
  if constexpr (Aimed) {
    const Cost before = guide_->to(at);
    bound += before;
    if (guide_->is_on_trunk(at, before) && bound < best_.cost) best_ = {at, bound};
  }
  open_.push(bound >> bucket_bits_, {SmallPoint::of(at), tag_of(cost, move)});
}

/// Where there is no turn to take, places need no queue. One that is reached more cheaply later is
/// just written again.
template <class Word, bool Aimed, int Move>
inline void Wave::go_straight(Point from, CostWindow::Cursor<Word> costs, int most_steps) {
  constexpr Point move = moves_by_number[Move];
  constexpr auto side = move.y == 0 ? &CrossGrid::rows : &CrossGrid::columns;
  const Point to_edge = move.x + move.y > 0 ? costs_.box().high - from : from - costs_.box().low;
  const Run run = run_along<move.x + move.y>(
      places_->fitting().*side, places_->all_level() ? nullptr : &(places_->unusual().*side),
      move.y == 0 ? from : Point{from.y, from.x},
      std::min(most_steps, move.y == 0 ? to_edge.x : to_edge.y));
  const std::ptrdiff_t apart = (move.y * costs_.box().size().w) + move.x;
  const auto step = static_cast<Word>(places_->level_toll() * straight_length);
  Word cost = costs[0];
  int taken = 0;
  for (; taken < run.steps && cost + step < costs[(taken + 1) * apart]; ++taken) {
    cost += step;
    costs.set((taken + 1) * apart, cost);
  }
  grown_ += taken;
  if (run.goes_on && taken == run.steps)
    offer<Aimed>(from + Point{taken * move.x, taken * move.y}, cost, Move);
}

/// A run may pass the start without stopping, so this looks whether one has.
inline bool Wave::is_promising(Point at, Cost cost) {
  if (const Cost whole = costs_[start_]; whole < best_.cost) best_ = {start_, whole};
  const Cost limit = best_.cost - (open_.bucket() << bucket_bits_);
  if (limit >> bucket_bits_ > 0) return true;
  over_ = limit + slack_ <= 0;
  return !over_ && cost + guide_->to(at) < best_.cost + slack_;
}

/// Returns early if it has had to change the window. Left to itself, a compiler that sees all of
/// the module runs out of its allowance for inlining before it gets here.
template <class Word, bool Aimed>
[[gnu::flatten]] void Wave::spread(std::size_t until) {
  constexpr Word unreached = CostWindow::Cursor<Word>::unreached;
  const Places& places = *places_;
  const bool weighs = Aimed && sizeof(Word) == sizeof(Cost) && weighed_ != nullptr;
  const Cost scale = weighs ? guide_->scale() : 1;
  const Box inner = costs_.box().grown(-1);
  const int width = costs_.box().size().w;
  const Cost diagonal_step = places.rule().length({1, 1});
  const Cost level_toll = places.level_toll();
  const Movement movement = places.rule().map().movement();
  const OnwardMoves& onward = onward_moves(movement);
  // Under cardinal movement every step up or down is a chance to turn.
  const unsigned runs = movement == Movement::cardinal ? 0050 : 0252;
  // The most that one go may add to a cost, beyond a diagonal step.
  const Cost headroom = straight_length * longest_run * level_toll;
  for (Open open; grown_ < until;) {
    over_ = !open_.pop(open);
    if (over_) return;
    const Point at = open.at.point();
    const auto here = costs_.cursor<Word>(at);
    const auto cost = static_cast<Cost>(here[0]);
    const unsigned came_by = open.tag ^ tag_of(here[0], 0);
    if (came_by >= moves_by_number.size()) continue;
    if (Aimed && !is_promising(at, cost)) {
      if (over_) return;
      continue;
    }
    const bool is_weighed = weighs && weighed_->may_toll_round(at);
    const bool level = !is_weighed && places.is_level(at);
    const Cost toll = (level ? level_toll : places.toll(at)) * scale;
    const Cost dislike = is_weighed ? weighed_->toll(at) : 0;
    // Both what is forbidden and what no sum could hold.
    if (weighs && dislike > dearest_walk - cost) continue;
    const auto straight = static_cast<std::uint64_t>(cost + dislike + (toll * straight_length));
    const auto diagonal = static_cast<std::uint64_t>(cost + dislike + (toll * diagonal_step));
    const bool too_dear = diagonal + headroom >= unreached;
    if (too_dear || !inner.contains(at)) [[unlikely]] {
      open_.push(open_.bucket(), open);
      return too_dear ? costs_.make_wide() : costs_.widen();
    }
    ++grown_;
    unsigned moves =
        level ? onward[came_by][places.rows().around(at)]
              : places.moves_back(at) & dearer_than(here, width, static_cast<Word>(straight),
                                                    static_cast<Word>(diagonal));
    // A run would not see the tolls ahead.
    if (level && !weighs) {
      // Not far ahead of the front, which a small field would never catch up with.
      const auto most = static_cast<int>(
          std::min<Cost>(Aimed ? longest_run : 2 + (cost >> (bucket_bits_ + 2)), longest_run));
      if ((moves & runs & (1U << 1U)) != 0) go_straight<Word, Aimed, 1>(at, here, most);
      if ((moves & runs & (1U << 3U)) != 0) go_straight<Word, Aimed, 3>(at, here, most);
      if ((moves & runs & (1U << 5U)) != 0) go_straight<Word, Aimed, 5>(at, here, most);
      if ((moves & runs & (1U << 7U)) != 0) go_straight<Word, Aimed, 7>(at, here, most);
      moves &= ~runs;
    }
    for (; moves != 0; moves &= moves - 1) {
      const int number = std::countr_zero(moves);
      const Point move = moves_by_number[number];
      std::uint64_t lowered = number % 2 == 0 ? diagonal : straight;
      if (is_weighed && weighed_->weights()->drifts)
        lowered += weighed_->corner_toll(at + move, Point{} - move);
      if (lowered >= here[(move.y * width) + move.x]) continue;
      here.set((move.y * width) + move.x, static_cast<Word>(lowered));
      offer<Aimed>(at + move, lowered, number);
    }
  }
}

Wave::Meeting Wave::aim(const Places& places, const Guide& guide, std::span<const Point> goals,
                        bool all_ties, const StepRule* weighed, std::int64_t patience) {
  weighed_ = weighed;
  guide_ = &guide;
  start_ = guide.trunk().front();
  best_ = {};
  slack_ = all_ties ? 1 : 0;
  const auto lowest_toll = static_cast<std::uint64_t>(places.lowest_toll());
  bucket_bits_ = aimed_bucket_bits + ((63 - std::countl_zero(lowest_toll)) / 2) + 63 -
                 std::countl_zero(static_cast<std::uint64_t>(guide.scale()));
  Box window = Box::round(goals);
  window.include(guide.trunk().back());
  seed(places, goals, window);
  run<true>(static_cast<std::size_t>(std::min<std::uint64_t>(patience, every_place)));
  if (!over_) return {};
  return costs_[start_] < best_.cost ? Meeting{start_, costs_[start_]} : best_;
}

}  // namespace denizen::nav
