// Which bodies have a claim on each square.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/prefetch.hpp"
#include "motion/mover.hpp"

namespace denizen::motion {

enum class Claim : std::uint8_t {
  body,     ///< It covers the square, or its step sweeps it.
  request,  ///< It is waiting to step there.
  booking,  ///< It means to end its walk there.
  corpse,   ///< It lies there. These come last, so that a heap of them costs the living nothing.
};

/// The order of a square's claims is not saved, so nothing may depend on it.
class Occupancy {
 public:
  explicit Occupancy(const map::Map& map) : map_(&map) {}
  Occupancy(const Occupancy&) = delete;
  /// Takes the other's claims, in time that depends on their number and not on the floors' size.
  Occupancy& operator=(const Occupancy& other);
  ~Occupancy() = default;
  /// After that: replaces each claimant by `twin(Mover*)`.
  template <class Twin>
  void repoint(const Twin& twin) {
    for (Claims& claims : floors_) {
      for (Link& link : claims.links) {
        if (link.mover != nullptr) link.mover = twin(link.mover);
      }
    }
  }

  /// For a floor that is removed, and has no claims left.
  void forget(int floor) {
    if (static_cast<std::size_t>(floor) < floors_.size()) floors_[floor] = {};
    while (!floors_.empty() && floors_.back().first == nullptr) floors_.pop_back();
  }

  /// Every square of the area that is on its floor.
  void claim(Mover& mover, const Area& area, Claim kind = Claim::body);
  void release(const Mover& mover, const Area& area, Claim kind = Claim::body);
  /// The squares of `each_swept`.
  void claim_swept(Mover& mover, Point from, Point to);
  void release_swept(const Mover& mover, Point from, Point to);

  /// Calls `test(Mover&)` for the claims on a square until it gives true.
  template <class Test>
  bool any(Place square, const Test& test, Claim kind = Claim::body) const {
    if (static_cast<std::size_t>(square.floor) >= floors_.size()) return false;
    const Claims& claims = floors_[square.floor];
    if (!claims.contains(square.point())) return false;
    for (std::uint32_t link =
             claims.first[(static_cast<std::size_t>(square.y) * claims.size.w) + square.x];
         link != 0; link = claims.links[link].next) {
      if (claims.links[link].kind == kind) {
        if (test(*claims.links[link].mover)) return true;
      } else if (claims.links[link].kind == Claim::corpse) {
        break;
      }
    }
    return false;
  }

  /// Calls `visit(Mover&)` for every claim in the area, so more than once for a large body.
  template <class Visit>
  void each(const Area& area, const Visit& visit, Claim kind = Claim::body) const {
    if (static_cast<std::size_t>(area.at.floor) >= floors_.size()) return;
    // Most squares have none, so the area is clipped once.
    const Claims& claims = floors_[area.at.floor];
    const int west = std::max(area.at.x, 0);
    const int east = std::min(area.at.x + area.size.w, claims.size.w);
    const int south = std::min(area.at.y + area.size.h, claims.size.h);
    for (int y = std::max(area.at.y, 0); y < south; ++y) {
      const std::size_t row = static_cast<std::size_t>(y) * claims.size.w;
      for (int x = west; x < east; ++x) {
        for (std::uint32_t link = claims.first[row + x]; link != 0;
             link = claims.links[link].next) {
          if (claims.links[link].kind == kind) {
            visit(*claims.links[link].mover);
          } else if (claims.links[link].kind == Claim::corpse) {
            break;
          }
        }
      }
    }
  }

  // Hints that a square and the two beside it, by the grid's index, will soon be read. The second
  // reads what the first fetches. The floor may have had no claim yet: a loaded climber makes none.
  void prefetch_heads(int floor, std::size_t index) const {
    if (has_heads(floor)) prefetch(&floors_[floor].first[index]);
  }
  void prefetch_links(int floor, std::size_t index) const {
    if (!has_heads(floor)) return;
    const Claims& claims = floors_[floor];
    for (const std::size_t square : {index - 1, index, index + 1})
      prefetch(&claims.links[claims.first[square]]);
  }

 private:
  struct Link {
    Mover* mover = nullptr;
    std::uint32_t next = 0;
    std::uint32_t square : 24 = 0;  // By the grid's index.
    Claim kind : 8 = Claim::body;
  };
  static_assert(limits::floor_squares <= 1 << 24);

  /// Those of one floor. Its heads are made when a body first comes there.
  struct Claims {
    Size size{0, 0};
    /// Each square's first link. Copies share them until a claim on the floor changes.
    std::shared_ptr<std::vector<std::uint32_t>> heads;
    std::uint32_t* first = nullptr;  // Their data, one load nearer.
    std::vector<Link> links{1};      // Link 0 ends a list.
    std::uint32_t spare = 0;

    bool contains(Point at) const {
      return at.x >= 0 && at.y >= 0 && at.x < size.w && at.y < size.h;
    }
    void add(Mover& mover, Point at, Claim kind);
    void remove(const Mover& mover, Point at, Claim kind);
    bool owns_heads() const;
    void become(const Claims& other);
  };

  bool has_heads(int floor) const {
    return static_cast<std::size_t>(floor) < floors_.size() && floors_[floor].first != nullptr;
  }
  Claims& claims_to_change(int floor);
  [[gnu::noinline]] void own_heads(int floor);

  const map::Map* map_;
  std::vector<Claims> floors_;
};

}  // namespace denizen::motion
