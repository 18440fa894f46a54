// Faults of design that lie on one square.
#pragma once

#include <denizen/author.hpp>

#include "map/map.hpp"

namespace denizen::author {

/// Keeps the first problems and counts the rest.
struct Problems {
  static constexpr std::size_t most_kept = 10'000;

  std::vector<Problem> kept;
  int left_out = 0;

  void add(Problem problem) {
    if (kept.size() < most_kept) {
      kept.push_back(std::move(problem));
    } else {
      ++left_out;
    }
  }
};

/// `cellar:3,4`, as the command line takes it.
std::string place_text(const map::Map& map, Place place);

void check_bodies(const Dungeon& dungeon, int floor, Problems& problems);
void check_spawn_points(const Dungeon& dungeon, int floor, Problems& problems);
void check_ways_in(const Dungeon& dungeon, Problems& problems);

}  // namespace denizen::author
