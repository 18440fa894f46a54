// Numbers that a game gives to squares, and their names.
#pragma once

#include <cstdint>
#include <denizen/dungeon.hpp>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/bit_grid.hpp"

namespace denizen::map {

class Map;

/// In thousandths.
using LayerValue = std::int32_t;
inline constexpr LayerValue most_layer_value = 1'000'000;

/// Every layer that has been set or named, on whichever floor. A name keeps its index.
class LayerNames {
 public:
  // These two hold no values: they count a body's enemies.
  static constexpr int threatened = 0;
  static constexpr int exposed = 1;
  static constexpr int built_in = 2;

  std::optional<int> find(std::string_view name) const;
  /// With the nearest known name in the error.
  Result<int> get(std::string_view name) const;
  /// Unless it is there already.
  int add(std::string_view name);
  void add_named_by(const Traits& traits);
  /// Whether that would be within the limit.
  Result<> check_room_for(const Traits& traits) const;

  int size() const { return built_in + static_cast<int>(names_.size()); }
  std::string_view operator[](int index) const;

 private:
  std::vector<std::string> names_;
  std::map<std::string, int, std::less<>> indices_;
};

/// The values of one layer on one floor.
class Layer {
 public:
  explicit Layer(Size size);

  Size size() const { return above_zero_.size(); }
  /// These take a square of the floor.
  LayerValue operator[](Point square) const { return static_cast<LayerValue>(word(square) / 2); }
  /// A save holds these squares, and takes the others from the dungeon.
  bool set_in_play(Point square) const { return word(square) % 2 != 0; }
  /// Gives the value that was there. The last of a batch is followed by `sum_up`.
  LayerValue set(Point square, LayerValue value, bool in_play);
  void sum_up();

  /// The greatest under a footprint, of which any part may be off the floor.
  LayerValue under(Point at, Size size) const;
  const BitGrid& above_zero() const { return above_zero_; }
  LayerValue greatest() const { return greatest_; }

 private:
  std::size_t index(Point square) const {
    return (static_cast<std::size_t>(square.y) * size().w) + square.x;
  }
  std::uint32_t word(Point square) const { return words_[index(square)]; }
  void count(LayerValue value);

  std::vector<std::uint32_t> words_;
  BitGrid above_zero_;
  LayerValue greatest_ = 0;
  std::size_t greatest_count_ = 0;  // The squares that have it, unless it is 0.
};

/// Those of one floor. Copies share each until one of them edits it.
class Layers {
 public:
  /// Null unless it has been given values here.
  const Layer* find(int layer) const {
    for (const auto& [index, values] : all_) {
      if (index == layer) return values.get();
    }
    return nullptr;
  }
  /// The same, but null too while they are all 0.
  const Layer* find_used(int layer) const {
    const Layer* found = find(layer);
    return found != nullptr && found->greatest() > 0 ? found : nullptr;
  }
  Layer& edit(int layer, Size size);

  /// By index.
  std::span<const std::pair<int, std::shared_ptr<Layer>>> all() const { return all_; }

 private:
  std::vector<std::pair<int, std::shared_ptr<Layer>>> all_;
};

/// New values for one layer: those of the whole floor if it is `whole`, and then the patches.
struct LayerEdit {
  std::string_view name;
  bool whole = false;
  std::span<const double> values{};  ///< Empty: all 0.
  std::span<const Patch> patches{};
};

/// The squares whose values an edit has changed.
struct LayerChange {
  int layer = 0;
  int floor = 0;
  std::vector<Point> raised{};
  std::vector<Point> lowered{};
};

/// Checks all of it first. The squares count as set in play.
Result<LayerChange> edit_layer(Map& map, int floor, const LayerEdit& edit);
/// Whether the map may have so many more squares of layers.
Result<> check_room_for_layers(const Map& map, std::int64_t squares);

/// For a floor that is about to be added.
Result<> check_layers(const Map& map, const FloorDef& def, Size size);
/// For one that has just been: takes in its layers, and the names that its monsters use.
void put_layers(Map& map, int floor, const FloorDef& def);

/// A trait that is unset has none.
inline std::span<const LayerWeight> weights_in(const std::optional<ByName<LayerWeight>>& trait) {
  return trait ? std::span(*trait) : std::span<const LayerWeight>{};
}
/// The pointer of an error begins with `/avoids` or `/seeks`. The layers need not be there.
Result<> check_weights(std::span<const LayerWeight> avoids, std::span<const LayerWeight> seeks);

}  // namespace denizen::map
