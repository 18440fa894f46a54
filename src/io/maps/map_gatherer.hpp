// Brings what map files hold into a dungeon. What the dungeon says itself comes first, and wins.
#pragma once

#include <denizen/io.hpp>
#include <functional>
#include <set>
#include <vector>

#include "io/maps/map_reader.hpp"
#include "io/maps/notebook.hpp"

namespace denizen::io {

class MapGatherer {
 public:
  MapGatherer(DungeonDef& def, const Note& note, bool is_dungeon_file = false)
      : def_(&def), note_(&note), is_dungeon_file_(is_dungeon_file) {}

  /// Fills the dungeon's last floor from a level of the map, which must outlive this.
  Result<> take(const LoadedMap& map, int level);

  /// Pairs the ends of ways. `finish` does it if it has not been done.
  void join_ways();

  /// `blame` places an error that is not about a map's rows.
  Result<Dungeon> finish(const std::function<Error(const Error&)>& blame);

 private:
  Result<> count(const FloorDef& level, std::size_t way_ends);
  Result<> check_rules();
  void note_floors_apart();
  void declare_faction(MonsterDef& monster, const FloorSource& source);
  void take_bodies();

  DungeonDef* def_;
  const Note* note_;
  bool is_dungeon_file_;
  std::vector<FloorSource> sources_;  ///< By floor.
  std::set<const LoadedMap*> maps_;
  std::vector<WayEnd> way_ends_;
  Notebook notebook_;
  std::int64_t squares_ = 0;
  std::size_t things_ = 0;
};

}  // namespace denizen::io
