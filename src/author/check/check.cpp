#include "author/check/errands.hpp"
#include "author/check/reach.hpp"
#include "author/walk.hpp"
#include "core/names.hpp"

namespace denizen {

std::string_view name_of(ProblemType type) {
  return word_for(type, {"no_fit", "overlap", "blocked_way", "blocked_entrance",
                         "unreachable_floor", "blocked_spawn_point", "unreachable_spawn_point",
                         "unreachable_patrol_point", "unreachable_leader"});
}

CheckReport check(const Dungeon& dungeon) {
  const map::Map& map = map_of(dungeon);
  CheckReport report;
  author::Problems problems;
  author::check_ways_in(dungeon, problems);
  author::check_floors(dungeon, problems);
  for (int floor = 0; floor < map.floor_count(); ++floor) {
    report.floors.push_back(
        {map.floor(floor).id, map.floor_size(floor), author::count_open_squares(map, floor)});
    author::check_bodies(dungeon, floor, problems);
    author::check_spawn_points(dungeon, floor, problems);
  }
  author::check_errands(dungeon, problems);
  report.problems = std::move(problems.kept);
  report.problems_left_out = problems.left_out;
  author::note_reach(dungeon, report);
  return report;
}

}  // namespace denizen
