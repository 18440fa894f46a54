#include "nav/wave.hpp"

#include <bit>

namespace denizen::nav {
namespace {

constexpr int first_margin = 15;
constexpr std::size_t places_at_a_time = 64;
// An aimed wave may come to a place again within one bucket, so its buckets are far narrower.
constexpr int aimed_bucket_bits = 15;
constexpr std::size_t every_place = std::numeric_limits<std::size_t>::max();

/// By their bits in a 3x3.
constexpr std::array<Point, 9> neighbours{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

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

}  // namespace

void Wave::start(const Places& places, std::span<const Point> goals) {
  haste_ = 0;
  // No wider than a step, so that nothing in a bucket can make another there cheaper.
  const auto cheapest_step = static_cast<std::uint64_t>(straight_length * places.lowest_toll());
  bucket_bits_ = 63 - std::countl_zero(cheapest_step);
  seed(places, goals, goals.empty() ? Box{} : Box::round(goals));
}

void Wave::seed(const Places& places, std::span<const Point> goals, Box window) {
  places_ = &places;
  unit_ = places.unit();
  metric_ = Metric(places.rule().map().movement());
  settled_ = 0;
  grown_ = 0;
  over_ = false;
  costs_.reset(window.grown(first_margin), Box::of(places.rows().size()).grown(1));
  open_.restart((haste_ * metric_.length(aim_, goals.empty() ? window : Box::round(goals))) >>
                bucket_bits_);
  for (const Point goal : goals) {
    if (costs_[goal] == 0) continue;
    costs_.set(goal, 0);
    open_.push(estimate(goal) >> bucket_bits_, {SmallPoint::of(goal), 0});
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

/// Returns early if it has had to change the window.
template <class Word, bool Aimed>
void Wave::spread(std::size_t until) {
  constexpr Word unreached = CostWindow::Cursor<Word>::unreached;
  const Places& places = *places_;
  const Box inner = costs_.box().grown(-1);
  const int width = costs_.box().size().w;
  const Cost diagonal_step = places.rule().length({1, 1});
  for (Open open; grown_ < until;) {
    over_ = !open_.pop(open);
    if (over_) return;
    const Point at = open.at.point();
    const auto here = costs_.cursor<Word>(at);
    const auto cost = static_cast<Cost>(here[0]);
    if (static_cast<std::uint32_t>(cost) != open.cost) continue;
    if constexpr (Aimed) {
      if (const Word best = costs_.cursor<Word>(aim_)[0]; best != unreached) {
        over_ = (open_.bucket() << bucket_bits_) >= static_cast<Cost>(best);
        if (over_) return;
        if (cost + estimate(at) >= static_cast<Cost>(best)) continue;
      }
    }
    const Cost toll = places.toll(at);
    const auto straight = static_cast<std::uint64_t>(cost + (toll * straight_length));
    const auto diagonal = static_cast<std::uint64_t>(cost + (toll * diagonal_step));
    if (diagonal >= unreached || !inner.contains(at)) [[unlikely]] {
      open_.push(open_.bucket(), open);
      return diagonal >= unreached ? costs_.make_wide() : costs_.widen();
    }
    ++grown_;
    unsigned moves = places.moves(at) & dearer_than(here, width, static_cast<Word>(straight),
                                                    static_cast<Word>(diagonal));
    for (; moves != 0; moves &= moves - 1) {
      const int bit = std::countr_zero(moves);
      const Point move = neighbours[bit];
      const std::uint64_t lowered = bit % 2 == 0 ? diagonal : straight;
      here.set((move.y * width) + move.x, static_cast<Word>(lowered));
      const Cost bound = static_cast<Cost>(lowered) + (Aimed ? estimate(at + move) : 0);
      open_.push(bound >> bucket_bits_,
                 {SmallPoint::of(at + move), static_cast<std::uint32_t>(lowered)});
    }
  }
}

std::optional<Cost> Wave::find(const Places& places, Point from, std::span<const Point> goals,
                               std::vector<Point>& points) {
  aim_ = from;
  haste_ = places.lowest_toll();
  bucket_bits_ =
      aimed_bucket_bits + ((63 - std::countl_zero(static_cast<std::uint64_t>(haste_))) / 2);
  Box window = Box::round(goals);
  window.include(from);
  seed(places, goals, window);
  run<true>(every_place);
  if (costs_[from] == no_cost_limit) return std::nullopt;
  descend(from, points);
  return costs_[from] * unit_;
}

void Wave::descend(Point from, std::vector<Point>& points) {
  points.assign(1, from);
  Point move = directions[0];
  for (Point at = from; costs_[at] != 0; at = at + move, points.push_back(at)) {
    const unsigned legal = places_->moves(at);
    const auto is_downhill = [&](Point step) {
      return (legal & bit_of(step)) != 0 &&
             costs_[at + step] <=
                 costs_[at] - (places_->rule().length(step) * places_->toll(at + step));
    };
    // Straight on where it can, so that the path does not zigzag.
    if (!is_downhill(move)) move = *std::find_if(directions.begin(), directions.end(), is_downhill);
  }
}

}  // namespace denizen::nav
