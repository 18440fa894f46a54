// Brings what map files hold into a dungeon. What the dungeon says itself comes first, and wins.
#pragma once

#include <denizen/io.hpp>
#include <functional>
#include <set>
#include <vector>

#include "io/maps/map_reader.hpp"
#include "io/maps/way_joiner.hpp"

namespace denizen::io {

class MapGatherer {
 public:
  MapGatherer(DungeonDef& def, const Note& note) : def_(&def), note_(&note) {}

  /// Fills the dungeon's last floor from a level of the map, which must outlive this.
  Result<> take(const LoadedMap& map, int level);

  /// Pairs the ends of ways. `finish` does it if it has not been done.
  void join_ways();

  /// `blame` places an error that is not about a map's rows.
  Result<Dungeon> finish(const std::function<Error(const Error&)>& blame);

 private:
  struct Taken {
    int floor;
    const LoadedMap* map;
    const FloorDef* level;
  };

  Result<> count(const FloorDef& level, std::size_t way_ends);
  void take_tables(const MapContents& contents);
  void take_bodies();

  DungeonDef* def_;
  const Note* note_;
  std::vector<Taken> taken_;
  std::set<const LoadedMap*> maps_;
  std::vector<WayEnd> way_ends_;
  FloorAliases aliases_;
  std::int64_t squares_ = 0;
  std::size_t things_ = 0;
};

}  // namespace denizen::io
