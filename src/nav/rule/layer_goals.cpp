#include "nav/rule/layer_goals.hpp"

#include <algorithm>

#include "core/area.hpp"

namespace denizen::nav {
namespace {

/// A run of squares joins the rectangle above it if that is just as wide.
void add_rectangles(const BitGrid& squares, int floor, std::vector<Goal>& out) {
  std::vector<std::size_t> begun_at(squares.size().w, SIZE_MAX);
  Point after{0, -1};
  squares.for_each([&](Point at) {
    if (at.y == after.y && at.x < after.x) return;
    const int width = squares.run_length(squares.index(at), squares.size().w);
    after = {at.x + width, at.y};
    std::size_t& last = begun_at[at.x];
    Area* above = last != SIZE_MAX ? &out[last].target : nullptr;
    if (above != nullptr && above->size.w == width && above->at.y + above->size.h == at.y) {
      ++above->size.h;
    } else {
      last = out.size();
      out.push_back(Goal::cover({on_floor(floor, at), {width, 1}}));
    }
  });
}

void spell_out(const map::Map& map, const Weights& weights, int layer, int floor,
               std::vector<Goal>& out) {
  if (const map::Layer* values = map.floor(floor).layers.find_used(layer))
    return add_rectangles(values->above_zero(), floor, out);
  const auto is_here = [&](const Area& enemy) { return enemy.at.floor == floor; };
  if (layer >= map::LayerNames::built_in ||
      std::none_of(weights.enemies.begin(), weights.enemies.end(), is_here))
    return;
  BitGrid squares(map.floor_size(floor));
  for (const Point square : Squares({}, squares.size())) {
    if (weights.value(map, layer, {on_floor(floor, square)}) > 0) squares.flip(square);
  }
  add_rectangles(squares, floor, out);
}

}  // namespace

SpeltGoals::SpeltGoals(const map::Map& map, const Weights& weights, std::span<const Goal> goals,
                       std::optional<int> floor)
    : given_(goals), has_layers_(std::any_of(goals.begin(), goals.end(), [](const Goal& goal) {
        return goal.type == GoalType::on;
      })) {
  for (std::size_t i = 0; has_layers_ && i < goals.size(); ++i) {
    if (goals[i].type != GoalType::on) {
      spelt_.push_back(goals[i]);
    } else {
      for (int each = floor.value_or(0); each <= floor.value_or(map.floor_count() - 1); ++each) {
        if (map.has_floor(each)) spell_out(map, weights, goals[i].distance, each, spelt_);
      }
    }
    origins_.resize(spelt_.size(), static_cast<int>(i));
  }
}

std::span<const Goal> SpeltGoals::all_or(Place here) {
  stay_ = Goal::away({here}, 0);
  return all().empty() ? std::span(&stay_, 1) : all();
}

void SpeltGoals::answer(Path& path) const {
  if (!origins_.empty()) path.goal = origins_[path.goal];
  if (all().empty() && path.status == PathStatus::reached) path.status = PathStatus::partial;
}

}  // namespace denizen::nav
