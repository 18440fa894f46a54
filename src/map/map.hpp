// The dungeon in the form that the simulation reads and edits: grids, ways, kinds and rules.
// A Dungeon holds a constant one; each Pathfinder and World edits a copy.
#pragma once

#include <denizen/dungeon.hpp>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/stable_vector.hpp"
#include "core/units.hpp"
#include "map/factions.hpp"
#include "map/grid.hpp"
#include "map/layers.hpp"
#include "map/lighting.hpp"
#include "map/terrain.hpp"

namespace denizen::map {

/// One end of one way.
struct Mouth {
  int way = -1;
  int end = 0;
  auto operator<=>(const Mouth&) const = default;
  explicit operator bool() const { return way >= 0; }
  Mouth opposite() const { return {way, 1 - end}; }
};

struct Floor {
  std::string id;
  double elevation_m = 0;
  Grid grid;
  std::vector<Mouth> mouths;
  std::multimap<Point, int> pits{};   ///< Ways, open or closed, by each square of the upper mouth.
  std::vector<Mouth> inner_mouths{};  ///< Of the ways that have both ends on it.
  std::shared_ptr<const Lighting> lighting{};  ///< Never null. Copies of a map share it.
  Layers layers{};
  bool is_gap = false;

  /// What a removed floor leaves at its index. It is one square of wall, since a `Place{}` that
  /// means nothing may be on it.
  static Floor gap(std::string id = {});
};

/// What a removed way leaves at its index.
Way gap_among_ways();

/// Where a floor goes.
struct Storey {
  int index = 0;  ///< That of a gap, or any past the last floor, which leaves gaps before it.
  std::optional<double> elevation_m{};  ///< Unless its definition has one. Unset: the usual.
};

/// The ids of floors, ways or kinds, each with its index.
class Names {
 public:
  explicit Names(std::string_view what) : what_(what) {}
  std::optional<int> find(std::string_view name) const;
  /// With the nearest known name in the error.
  Result<int> get(std::string_view name) const;
  /// An error unless the name is sound and new, and there is room for one more.
  Result<> check_new(std::string_view name, int limit) const;
  void add(const std::string& name) { add(name, static_cast<int>(indices_.size())); }
  void add(const std::string& name, int index) { indices_.emplace(name, index); }
  void erase(const std::string& name) { indices_.erase(name); }

 private:
  std::string_view what_;
  std::map<std::string, int, std::less<>> indices_;
};

/// Pointers in the errors of `add_*` are relative to the thing added.
class Map {
 public:
  /// With no floors, ways or kinds yet. The settings and the legend have been checked.
  explicit Map(const DungeonDef& def);

  Result<int> add_kind(const Kind& kind);
  /// Checks all of the definition, and takes its terrain and furniture.
  Result<int> add_floor(const FloorDef& def) { return add_floor(def, {floor_count()}); }
  Result<int> add_floor(const FloorDef& def, Storey storey);
  Result<int> add_way(const Way& way) { return add_way(way, way_count()); }
  /// The index is as for a floor.
  Result<int> add_way(const Way& way, int index);
  /// With its ways. What a cache keeps of the floor is then void.
  void remove_floor(int index);
  void remove_way(int index);
  /// Forgets the gaps that come last, but keeps at least that many indices.
  void close_last_gaps(int least_floors, int least_ways);
  void set_rules(const Rules& rules) { rules_ = rules; }
  Result<> define_factions(std::span<const Faction> factions) { return factions_.define(factions); }
  Result<> set_pack_weights(std::span<const double> weights);
  Result<> set_lighting(int floor, Lighting lighting);
  Result<> set_way_closed(int way, bool closed);
  Result<> set_terrain(Place place, Glyph glyph);
  Result<> set_edge(int floor, const Edge& edge);
  /// Checks a kind that is not among `kinds`, and takes in its costs.
  Result<Physique> physique_of_stranger(const Kind& kind);
  /// Of a body that goes only where both can, and no faster.
  int join_costs(int a, int b) { return terrains_.join_costs(a, b); }
  /// Forgets the costs of all but `kinds`. Every Physique and cache is then void.
  void forget_strangers();
  Grid& edit_grid(int floor) { return floors_[floor].grid; }
  Layers& edit_layers(int floor) { return floors_[floor].layers; }
  LayerNames& layer_names() { return layer_names_; }

  const Rules& rules() const { return rules_; }
  Movement movement() const { return movement_; }
  /// `none` under cardinal movement, which has no diagonal to cut them with.
  CutCorners cut_corners() const {
    return movement_ == Movement::cardinal ? CutCorners::none : rules_.cut_corners;
  }
  Millimetres square() const { return square_; }
  const Terrains& terrains() const { return terrains_; }
  std::span<const Kind> kinds() const { return kinds_; }
  const Factions& factions() const { return factions_; }
  std::span<const double> pack_weights() const { return pack_weights_; }
  std::span<const Way> ways() const { return ways_; }
  /// These two count the gaps.
  int way_count() const { return static_cast<int>(ways_.size()); }
  int floor_count() const { return static_cast<int>(floors_.size()); }
  const Floor& floor(int index) const { return floors_[index]; }
  const Grid& grid(int index) const { return floors_[index].grid; }
  const Names& floor_names() const { return floor_names_; }
  const Names& way_names() const { return way_names_; }
  const Names& kind_names() const { return kind_names_; }
  const LayerNames& layer_names() const { return layer_names_; }

  bool has_floor(int index) const {
    return index >= 0 && index < floor_count() && !floors_[index].is_gap;
  }
  bool has_way(int index) const {
    return index >= 0 && index < way_count() && !ways_[index].id.empty();
  }
  /// Each is empty for one that does not exist.
  std::string_view floor_id(int index) const {
    return has_floor(index) ? floors_[index].id : std::string_view{};
  }
  std::string_view way_id(int index) const {
    return has_way(index) ? ways_[index].id : std::string_view{};
  }
  /// The lowest index from `first` on that is not in use.
  int free_floor(int first) const;
  int free_way(int first) const;
  /// A storey below the floor with the index before.
  double usual_elevation_m(int index) const;
  /// A storey below all floors.
  double elevation_below_m() const;
  bool contains(Place place) const {
    return has_floor(place.floor) && grid(place.floor).contains(place.point());
  }
  /// 0x0 for a floor that does not exist.
  Size floor_size(int index) const { return has_floor(index) ? grid(index).size() : Size{0, 0}; }
  /// These two take any place: outside the map it is wall.
  const Ground& ground(Place place) const { return terrains_[terrain_id(place)]; }
  const Terrain& terrain(Place place) const { return terrains_.def(terrain_id(place)); }
  /// Takes any place. The edge is given from that side, but a one-way edge from the side it leaves.
  std::optional<Edge> edge(Place place, Side side) const;
  /// The open pit, if any, that a body would fall into from there.
  Mouth pit_under(const Physique& body, Place at) const;
  /// The pits that take only bodies of a certain width or height.
  std::span<const int> tight_pits() const { return tight_pits_; }
  Area area_of(Mouth mouth) const {
    return {ways_[mouth.way].ends[mouth.end], ways_[mouth.way].size};
  }
  Position centre_of(const Area& area) const;

  /// The kind is one of `kinds`, perhaps with another size.
  Physique physique_of(const Kind& kind) const;
  Millimetres sight_of(const Kind& kind) const {
    return thousandths(kind.sight_m.value_or(rules_.sight_m));
  }

  // Errors that say what is wrong with an argument.
  Result<> check_room_for(std::string_view floor_id, Size size) const;
  Result<> check_floor(int index) const;
  Result<> check_way(int index) const;
  Result<> check_place(Place place) const;
  /// Its place is on the map, and its sides are from 1 to the limit for a floor.
  Result<> check_area(const Area& area) const;
  Result<TerrainId> terrain_of(Glyph glyph) const;
  /// As met by a step out of its `at`.
  Result<Border> border_of(int floor, const Edge& edge) const;

 private:
  void mark_pit(const Way& way);
  TerrainId terrain_id(Place place) const {
    return has_floor(place.floor) ? grid(place.floor)[place.point()].terrain : wall_id;
  }

  Rules rules_;
  Movement movement_;
  Millimetres square_;
  Terrains terrains_;
  std::vector<Kind> kinds_;
  Factions factions_;
  std::vector<double> pack_weights_;
  StableVector<Floor> floors_;  // Caches keep pointers to grids while floors are added.
  std::vector<Way> ways_;
  std::vector<int> tight_pits_;
  std::int64_t squares_ = 0;
  Names floor_names_{"floor"};
  Names way_names_{"way"};
  Names kind_names_{"kind"};
  LayerNames layer_names_;
};

}  // namespace denizen::map

namespace denizen {
class Pathfinder;
class World;
/// `Dungeon::create`. An imported one has floors that were just read from a level editor's maps.
Result<Dungeon> create_dungeon(DungeonDef def, bool imported);
bool is_imported(const Dungeon& dungeon);
const map::Map& map_of(const Dungeon& dungeon);
// These two are with their edits.
const map::Map& map_of(const Pathfinder& pathfinder);
const map::Map& map_of(const World& world);
}  // namespace denizen
