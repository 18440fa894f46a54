// What a picture shows: a dungeon as it is defined, or a World as it stands.
#pragma once

#include <denizen/world.hpp>
#include <functional>

namespace denizen::picture {

/// It refers to what it was made from, and is valid until that changes.
struct Subject {
  struct Floor {
    std::string_view id;  ///< Empty for the gap that a removed floor leaves.
    Size size;
  };

  /// A patrol's points, or what a cone takes in.
  struct Trace {
    int floor = 0;
    std::vector<Point> squares;
    Size size{};
  };

  const Dungeon& dungeon;
  std::function<const Terrain&(Place)> terrain;
  std::function<std::optional<Edge>(Place, Side)> edge;
  std::function<std::vector<Point>(int)> spawn_points;
  std::span<const Way> ways;
  std::span<const Kind> kinds;
  std::vector<Floor> floors{};
  std::vector<int> top_down{};  ///< The floors in order, without the gaps.
  std::vector<Body> bodies{};
  std::vector<Pack> packs{};
  std::vector<Trace> patrols{};
  std::vector<Trace> cones{};
  std::function<bool(Place)> lit{};
  const map::Map* map = nullptr;  ///< For its layers.
  bool live = false;

  const Terrain& terrain_of(const Edge& thin) const;
  /// Calls `visit(edge)` for each of a floor, once.
  void each_edge(int floor, const std::function<void(const Edge&)>& visit) const;
};

/// What those of the bodies see that are calm and have a field of view.
std::vector<Subject::Trace> cones_in(const World& world, std::span<const Body> bodies);

/// Needs no World, so that a dungeon with a monster in a wall can be looked at.
Subject subject_of(const Dungeon& dungeon);
Subject subject_of(const World& world);

}  // namespace denizen::picture
