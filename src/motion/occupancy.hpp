// Which bodies have a claim on each square.
#pragma once

#include <cstdint>
#include <vector>

#include "core/prefetch.hpp"
#include "motion/mover.hpp"

namespace denizen::motion {

enum class Claim : std::uint8_t {
  body,     ///< It covers the square, or its step sweeps it.
  wish,     ///< It is waiting to step there.
  booking,  ///< It means to end its walk there.
};

/// The order of a square's claims is not saved, so nothing may depend on it.
class Occupancy {
 public:
  static constexpr Area nowhere{{}, {0, 0}};

  explicit Occupancy(const map::Map& map) : map_(&map) {}

  /// Every square of `area` that is on the floor and not in `except`, which is on that floor.
  void claim(Mover& mover, const Area& area, const Area& except = nowhere,
             Claim kind = Claim::body);
  void release(const Mover& mover, const Area& area, const Area& except = nowhere,
               Claim kind = Claim::body);

  /// Calls `test(Mover&)` for the claims on a square until it gives true.
  template <class Test>
  bool any(Place square, const Test& test, Claim kind = Claim::body) const {
    if (static_cast<std::size_t>(square.floor) >= floors_.size()) return false;
    const Heads& heads = floors_[square.floor];
    if (square.x < 0 || square.y < 0 || square.x >= heads.size.w || square.y >= heads.size.h)
      return false;
    for (std::uint32_t link =
             heads.first[(static_cast<std::size_t>(square.y) * heads.size.w) + square.x];
         link != 0; link = links_[link].next) {
      if (links_[link].kind == kind && test(*links_[link].mover)) return true;
    }
    return false;
  }

  /// Calls `visit(Mover&)` for every claim in the area, so more than once for a large body.
  template <class Visit>
  void each(const Area& area, const Visit& visit, Claim kind = Claim::body) const {
    for (const Point square : Squares(area)) {
      any(
          on_floor(area.at.floor, square),
          [&](Mover& mover) {
            visit(mover);
            return false;
          },
          kind);
    }
  }

  /// By the grid's index. The floor may have had no claim yet: a loaded climber makes none.
  void prefetch_square(int floor, std::size_t index) const {
    if (static_cast<std::size_t>(floor) < floors_.size() && index < floors_[floor].first.size())
      prefetch(&floors_[floor].first[index]);
  }

 private:
  struct Link {
    Mover* mover = nullptr;
    std::uint32_t next = 0;
    Claim kind = Claim::body;
  };
  struct Heads {
    Size size{0, 0};
    std::vector<std::uint32_t> first;
  };

  template <class Visit>
  void each_head(const Area& area, const Area& except, const Visit& visit);
  void open_floor(int floor);

  const map::Map* map_;
  std::vector<Heads> floors_;   // A floor's is filled when a body first comes there.
  std::vector<Link> links_{1};  // Link 0 ends a list.
  std::uint32_t spare_ = 0;
};

}  // namespace denizen::motion
