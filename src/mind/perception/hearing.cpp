#include "mind/perception/hearing.hpp"

#include <array>
#include <deque>
#include <map>

#include "mind/actors.hpp"
#include "nav/wave/bucket_queue.hpp"

namespace denizen::mind {
namespace {

/// Noise has no body, so it crosses bars, chasms and furniture, and water does not slow it. Its
/// work and memory depend on how far it carries, and not on the size of the floors.
class Spread {
 public:
  Spread(const State& state, Millimetres loudness)
      : state_(state),
        map_(state.map),
        loudness_(loudness),
        reach_(loudness * state.keenest_hearing / 1000),
        diagonal_(map_.square() * diagonal_length / straight_length),
        bucket_bits_(static_cast<int>(std::bit_width(static_cast<std::uint64_t>(map_.square()))) -
                     1) {
    const Millimetres door = thousandths(map_.rules().door_muffle_m);
    for (int id = 0; id < map_.terrains().size(); ++id) {
      const map::Ground& ground = map_.terrains()[static_cast<map::TerrainId>(id)];
      muffling_[id] = ground.solid() ? reach_ + 1 : (ground.opens_to ? door : 0);
    }
  }

  std::vector<Actor*> hearers(Place source) {
    open_.restart(0);
    offer(storey(source.floor), source.point(), 0);
    for (Open open; open_.pop(open);) {
      if (square_at(*open.storey, open.at).travelled != open.travelled) continue;
      listen(open);
      open.storey->grid->has_edges() ? over_floor<true>(open) : over_floor<false>(open);
      if (square_at(*open.storey, open.at).has_mouth) through_ways(open);
    }
    sort_by_id(found_);
    return std::move(found_);
  }

 private:
  static constexpr int tile_side = 16;

  struct Square {
    Millimetres travelled : 63 = INT64_MAX / 2;
    bool has_mouth : 1 = false;
  };
  using Tile = std::array<Square, std::size_t{tile_side} * tile_side>;
  struct Storey {
    int floor = 0;
    const map::Grid* grid = nullptr;
    std::size_t across = 0;
    std::vector<Tile*> tiles{};
  };
  struct Open {
    Storey* storey = nullptr;
    Point at;
    Millimetres travelled = 0;
  };

  Storey& storey(int floor) {
    const auto [entry, is_new] = storeys_.try_emplace(floor);
    Storey& storey = entry->second;
    if (!is_new) return storey;
    const map::Grid& grid = map_.grid(floor);
    storey = {floor, &grid, static_cast<std::size_t>(grid.size().w / tile_side) + 1};
    storey.tiles.resize(storey.across * ((grid.size().h / tile_side) + 1));
    for (const map::Mouth mouth : map_.floor(floor).mouths) {
      for (const Point at : Squares(map_.area_of(mouth))) square_at(storey, at).has_mouth = true;
    }
    return storey;
  }

  Square& square_at(Storey& storey, Point at) {
    const auto x = static_cast<std::size_t>(at.x);
    const auto y = static_cast<std::size_t>(at.y);
    Tile*& tile = storey.tiles[(y / tile_side * storey.across) + (x / tile_side)];
    if (tile == nullptr) [[unlikely]]
      tile = &tiles_.emplace_back();
    return (*tile)[(y % tile_side * tile_side) + (x % tile_side)];
  }

  void offer(Storey& storey, Point at, Millimetres travelled) {
    if (travelled > reach_) return;
    Square& square = square_at(storey, at);
    if (travelled >= square.travelled) return;
    square.travelled = travelled;
    open_.push(travelled >> bucket_bits_, {&storey, at, travelled});
  }

  void listen(const Open& open) {
    const Area square{on_floor(open.storey->floor, open.at)};
    state_.occupancy.each(square, [&](motion::Mover& mover) {
      Actor& actor = actor_of(mover);
      if (!actor.has_mind() || !overlap(actor.area(), square)) return;
      const std::int64_t hearing = state_.temper_of(actor).hearing;
      if (hearing > 0 && open.travelled <= loudness_ * hearing / 1000) found_.push_back(&actor);
    });
  }

  template <bool Edged>
  [[gnu::flatten]] void over_floor(const Open open) {
    const map::Grid& grid = *open.storey->grid;
    const auto edge_muffling = [&](Point at, Point move) {
      const map::Border border = Edged ? grid.border(at, move) : map::Border{};
      return border.filled ? muffling_[border.terrain] : 0;
    };
    const Point from = open.at;
    const bool cuts = map_.cut_corners() == CutCorners::both;
    unsigned solid = 0;
#pragma GCC unroll 8
    for (const Point move : nav::directions) {
      const Point to = from + move;
      const Millimetres inside = grid.contains(to) ? muffling_[grid[to].terrain] : reach_ + 1;
      if (inside > reach_) {
        if (map_.ground(on_floor(open.storey->floor, to)).solid()) solid |= nav::bit_of(move);
        continue;
      }
      // The straight moves come first.
      const auto way_round = [&](Point first) {
        if ((solid & nav::bit_of(first)) != 0 && !cuts) return reach_ + 1;
        return edge_muffling(from, first) + edge_muffling(from + first, move - first);
      };
      const Millimetres length =
          nav::is_diagonal(move)
              ? diagonal_ + std::min(way_round({move.x, 0}), way_round({0, move.y}))
              : map_.square() + edge_muffling(from, move);
      offer(*open.storey, to, open.travelled + length + inside);
    }
  }

  void through_ways(const Open& open) {
    const Area square{on_floor(open.storey->floor, open.at)};
    for (const map::Mouth mouth : map_.floor(square.at.floor).mouths) {
      const Way& way = map_.ways()[mouth.way];
      if (way.closed || !overlap(map_.area_of(mouth), square)) continue;
      const Place end = way.ends[1 - mouth.end];
      offer(storey(end.floor), end.point(), open.travelled + thousandths(way.length_m));
    }
  }

  const State& state_;
  const map::Map& map_;
  Millimetres loudness_;
  Millimetres reach_;  // For the keenest ear.
  Millimetres diagonal_;
  int bucket_bits_;
  /// What each terrain takes off the reach; more than all of it if it is solid.
  std::array<Millimetres, limits::terrains> muffling_{};
  nav::BucketQueue<Open> open_;
  std::map<int, Storey> storeys_;
  std::deque<Tile> tiles_;
  std::vector<Actor*> found_;
};

}  // namespace

std::vector<Actor*> hearers_of(const State& state, Place source, Millimetres reach) {
  return Spread(state, reach).hearers(source);
}

}  // namespace denizen::mind
