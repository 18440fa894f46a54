#include "nav/survey/sight_rim.hpp"

#include "nav/survey/goal_places.hpp"

namespace denizen::nav {
namespace {

constexpr std::size_t most_rims = 8;

/// Of the 64 columns from `left`, those from `first` to `last`.
std::uint64_t columns_between(int left, int first, int last) {
  const auto below = [left](int x) {
    return x - left >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << std::max(0, x - left)) - 1;
  };
  return below(last + 1) & ~below(first);
}

void list_rim(const Places& places, const Goal& goal, std::vector<Point>& rim) {
  const StepRule& rule = places.rule();
  const int farthest = goal.distance + limits::body_side;
  map::View view;
  view.compute(rule.map(), goal.target, squared_length({farthest, farthest}));
  // The rest works on a window round the goal's places, so a short sight costs little.
  const Box box = box_of(goal, rule);
  const Box window = box.grown(limits::body_side).within(Box::of(places.rows().size()));
  const Point corner{window.low.x & ~63, window.low.y};
  const Size size = Box{corner, window.high}.size();
  const auto each_word = [&](const auto& visit) {
    for (int y = 0; y < size.h; ++y) {
      for (int left = 0; left < size.w; left += 64) visit(left, y);
    }
  };
  const auto fitting = [&](int left, int y) {
    return places.rows().row(corner.y + y)[(corner.x + left) / 64] &
           columns_between(left, 0, size.w - 1);
  };
  BitGrid blind(size);
  each_word([&](int left, int y) {
    blind.row(y)[left / 64] =
        ~view.squares_from(corner + Point{left, y}) & columns_between(left, 0, size.w - 1);
  });
  blind.erode(rule.body().size);
  each_word([&](int left, int y) {
    const bool row_is_near = corner.y + y >= box.low.y && corner.y + y <= box.high.y;
    std::uint64_t& word = blind.row(y)[left / 64];
    word |=
        row_is_near ? ~columns_between(corner.x + left, box.low.x, box.high.x) : ~std::uint64_t{0};
    word &= fitting(left, y);
  });
  each_word([&](int left, int y) {
    const std::uint64_t lit = fitting(left, y) & ~blind.row(y)[left / 64];
    if (lit == 0) return;
    std::uint64_t beside = 0;
    for (const int row : {y - 1, y, y + 1}) {
      const int first = blind.index({left, row});
      const std::uint64_t word = blind.from(first);
      beside |= word | (word << 1U) | (word >> 1U) | (blind[first - 1] ? 1U : 0U) |
                (blind[first + 64] ? std::uint64_t{1} << 63U : 0U);
    }
    for (std::uint64_t bits = lit & beside; bits != 0; bits &= bits - 1)
      rim.push_back(corner + Point{left + std::countr_zero(bits), y});
  });
}

}  // namespace

std::span<const Point> SightRims::of(const Places& places, const Goal& goal) {
  const std::uint64_t revision = places.rule().grid().revision();
  const CutCorners cut = places.rule().map().cut_corners();
  std::erase_if(rims_, [&](const Rim& rim) { return rim.revision != revision || rim.cut != cut; });
  for (const Rim& rim : rims_) {
    if (rim.goal == goal) return rim.places;
  }
  if (rims_.size() == most_rims) rims_.erase(rims_.begin());
  rims_.push_back({goal, revision, cut});
  list_rim(places, goal, rims_.back().places);
  return rims_.back().places;
}

}  // namespace denizen::nav
