// Lower bounds on the length of a walk, from known lengths to a few far corners of the floor
// (Goldberg and Harrelson). They tell a search about the walls that a straight line ignores.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <limits>
#include <set>
#include <vector>

#include "nav/survey/places.hpp"

namespace denizen::nav {

/// The lengths are over the places and moves of when it was made. They stay bounds while there are
/// no others.
class Landmarks {
 public:
  static constexpr int most = 8;
  /// A place's length to each landmark, rounded down to `quantum()`. The lanes past `count()` hold
  /// no meaning.
  using Lanes = std::array<std::int16_t, most>;
  static constexpr std::int16_t farthest = std::numeric_limits<std::int16_t>::max();

  /// It has room for as many as fit in `bytes`, perhaps none. The first will be at `first`. With
  /// `tolls` its lengths are costs in the places' units, which guide only a wave, and far better.
  Landmarks(const Places& places, Point first, std::size_t bytes, bool tolls);

  bool has_tolls() const { return tolls_; }
  /// By how much a bound on a walk from that place may be too high.
  Cost rebate(Point from) const { return fitted_.rebate(from); }

  int count() const { return count_; }
  bool has_room() const { return count_ < room_; }
  /// Adds the place that is farthest from all so far.
  void add();

  /// After fit, toll or moves have changed at these places.
  void flip(const Places& places, std::span<const Point> changed);
  bool are_bounds() const { return opened_.empty(); }

  Cost quantum() const { return Cost{1} << shift_; }
  /// Of a place that fitted.
  Lanes at(Point place) const {
    Lanes lanes;
    std::memcpy(lanes.data(), &lengths_[index(place)], sizeof lanes);
    return lanes;
  }
  std::size_t bytes() const;

 private:
  // Only the tiles with a fitting place take up room.
  static constexpr int tile_side = 4;
  struct Tile {
    SmallPoint corner;
    SmallPoint sample;  ///< One of its fitting places.
  };

  std::size_t tile_of(Point place) const {
    return (static_cast<std::size_t>(place.y) / tile_side * tiles_across_) +
           (static_cast<std::size_t>(place.x) / tile_side);
  }
  std::size_t index(Point place) const {
    const int in_tile = ((place.y & (tile_side - 1)) * tile_side) + (place.x & (tile_side - 1));
    return (std::size_t{firsts_[tile_of(place)]} + in_tile) * room_;
  }
  void list_tiles();
  void choose_next();

  Places fitted_;
  std::size_t tiles_across_;
  std::vector<std::uint32_t> firsts_;  // For each tile, the number of its first place.
  std::vector<Tile> tiles_;
  std::vector<std::int16_t> lengths_;
  Point next_;
  bool tolls_;
  int room_ = 0;
  int count_ = 0;
  int shift_ = 0;
  std::set<Point> opened_;  // Where the body can do what it could not.
};

}  // namespace denizen::nav
