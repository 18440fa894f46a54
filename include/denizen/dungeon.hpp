// A dungeon: plain definitions that mirror the file key for key, and the checked, constant Dungeon
// made from them.
#pragma once

#include <array>
#include <cstdint>
#include <denizen/geometry.hpp>
#include <denizen/result.hpp>
#include <denizen/rules.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace denizen {

/// One Unicode code point. A square's glyph names its terrain.
using Glyph = char32_t;

/// Which steps there are: four, or eight with a diagonal that costs the root of 2, or eight that
/// cost alike.
enum class Movement : std::uint8_t { cardinal, octile, chebyshev };

/// What a glyph stands for.
struct Terrain {
  Glyph glyph = U'.';
  std::string name{};
  bool walkable = true;
  bool flyable = false;  ///< Flyers cross it even though it is not walkable.
  bool blocks_sight = false;
  double cost = 1;                       ///< 0.01 to 1000, in thousandths.
  std::optional<Metres> max_width_m{};   ///< Of the widest monster that it admits. Unset: any.
  std::optional<Metres> max_height_m{};  ///< Of the tallest. If it is set, bodies crawl here.
  /// Makes it a closed door: only those who open doors enter, and it then becomes this terrain.
  std::optional<Glyph> opens_to{};
  UserData user{};
  bool operator==(const Terrain&) const = default;
};

/// The terrains that need no legend, such as `#`, `.`, `+` and `~`.
DENIZEN_API std::span<const Terrain> builtin_terrains();

/// What one terrain costs a kind, in place of the terrain's own cost.
struct TerrainCost {
  std::string terrain{};  ///< A name, or `*` for every other terrain that it could enter anyway.
  /// 0.01 to 1000. For a name, it lets the kind in even where others cannot go. Unset: never.
  std::optional<double> cost{};
  bool operator==(const TerrainCost&) const = default;
};

/// Steps from edge to edge, both ends included.
struct StepRange {
  int least = 1;
  int most = 1;
  bool operator==(const StepRange&) const = default;
};

/// How much a body minds one layer.
struct LayerWeight {
  std::string layer{};  ///< Its name.
  /// 0 to 1000, in thousandths: squares of plain floor for each 1 of the layer's value. Unset:
  /// never, which only `avoids` may have.
  std::optional<double> weight{};
  bool operator==(const LayerWeight&) const = default;
};

/// What a monster hunts of its own accord, among its enemies: any that it sees, only those in reach
/// of it or its leader, or none.
enum class Stance : std::uint8_t { aggressive, defensive, passive };

/// How a monster senses and behaves. What a monster leaves unset is as for its kind.
// In a file these are keys of the kind or the monster itself.
struct Traits {
  /// While it is calm, it sees only within half of this from its facing. 0 to 360, the default.
  std::optional<Degrees> fov_deg{};
  /// How far it sees a body none of whose squares is lit. Unset: as far as in the light.
  std::optional<Metres> dark_sight_m{};
  std::optional<Seconds> notice_s{};  ///< The time in view before it hunts or flees. Unset: none.
  std::optional<double> hearing{};    ///< A factor on the reach of noises, up to 100. 0 is deaf.
  OrEmpty<std::string> faction{};     ///< Empty: `monsters`. A companion is of its leader's.
  std::optional<int> heel{};          ///< Steps from its leader. Unset: the rule of the same name.
  /// How far it goes from its home, in a straight line; it then takes no way either. A companion
  /// fights no farther from its leader, and by default as far as the rule `companion_leash_m`.
  std::optional<Metres> leash_m{};
  /// It hunts to a place that far off with a line of fire, and backs away to keep it.
  std::optional<StepRange> keep_range{};
  std::optional<Seconds> patrol_wait_s{};  ///< At each point. Unset: the rule of the same name.
  /// In choosing a route, each step costs it weight x value more, and it leaves such a place if its
  /// goal lets it. It steps into what is `never` only on its shortest way out.
  std::optional<ByName<LayerWeight>> avoids{};
  /// Of the places that meet its goal, it takes the one with the least cost less weight x value.
  std::optional<ByName<LayerWeight>> seeks{};
  std::optional<Stance> stance{};  ///< Unset: aggressive.
  bool operator==(const Traits&) const = default;
};

/// A side, and what it does about others. `party` and `monsters` are there without being listed.
struct Faction {
  std::string id{};
  /// Unset: `party`. That faction itself hunts whatever hunts it, as well as those listed.
  std::optional<std::vector<std::string>> hunts{};
  std::vector<std::string> flees{};  ///< Of one that is in both lists, it flees.
  UserData user{};
  bool operator==(const Faction&) const = default;
};

/// A sort of monster.
struct Kind {
  std::string id{};
  Size size{};  ///< In squares, from 1 to 8 a side.
  /// Unset: 0.8 for a 1x1 body, and 0.8 x its shorter side in metres for a larger one.
  std::optional<Metres> width_m{};
  Metres height_m = 1.8;
  std::optional<MetresPerSecond> speed_mps{};  ///< Unset: the rule of the same name.
  std::optional<Metres> sight_m{};             ///< Unset: the rule of the same name.
  bool flies = false;  ///< It crosses chasms, and takes only the ways that admit flyers.
  bool boss = false;   ///< No hourly roll brings one.
  bool opens_doors = true;
  UserData user{};
  std::vector<std::string> was{};  ///< Its earlier ids, by which an adapting load finds it.
  /// A host-driven hunter is steered on until its centre is this near its quarry's. Unset: until
  /// it is on a place next to it.
  std::optional<Metres> reach_m{};
  ByName<TerrainCost> costs{};
  Traits traits{};
  bool operator==(const Kind&) const = default;
};

/// A rectangle of a floor. All that is in no room is corridor.
struct Room {
  std::string id{};
  Point at{};
  Size size{};
  UserData user{};
  bool operator==(const Room&) const = default;
};

/// A body that has no mind, and moves only when the host moves it.
struct FurnitureDef {
  std::string id{};  ///< Empty: one is made up.
  Point at{};
  Size size{};
  bool blocks_movement = true;
  bool blocks_sight = false;
  UserData user{};
  bool operator==(const FurnitureDef&) const = default;
};

/// A placed monster. Where it is placed is its home.
struct MonsterDef {
  std::string id{};  ///< Empty: one is made up.
  std::string kind{};
  Point at{};
  std::string pack{};  ///< Monsters that name the same pack are pack mates.
  UserData user{};
  Traits traits{};
  /// How it stands at home. Unset: toward 0,1 if it has a `fov_deg`, and else as it last walked.
  std::optional<Point> facing{};
  bool asleep = false;          ///< It sees nothing until a noise or an alert wakes it.
  std::string leader{};         ///< `party` or a monster's id makes it a companion.
  std::vector<Point> patrol{};  ///< Its home goes round these for ever.
  bool operator==(const MonsterDef&) const = default;
};

/// A side of a square. North is toward lower y.
enum class Side : std::uint8_t { north, east, south, west };

/// A thin wall on one side of a square.
struct Edge {
  Needed<Point> at{};
  Needed<Side> side = Side::north;
  Glyph glyph = U'#';    ///< It stops what it would stop on a square. `.` is nothing.
  bool one_way = false;  ///< It lets bodies out of `at`, even as a wall, and nobody in.
  UserData user{};
  bool operator==(const Edge&) const = default;
};

/// On a dark floor it lights the squares within its radius to which it has a line of sight.
struct Light {
  Needed<Point> at{};
  Metres radius_m = 0;
  UserData user{};
  bool operator==(const Light&) const = default;
};

/// One value of a layer, for a square or a rectangle.
struct Patch {
  Needed<Point> at{};
  double value = 1;  ///< 0 to 1000, in thousandths.
  Size size{};
  bool operator==(const Patch&) const = default;
};

/// A number of the game's own for each square of a floor, which bodies may avoid, seek or go to. It
/// never changes fit, sight or how long a step takes.
struct LayerDef {
  std::string name{};
  std::vector<double> values{};  ///< Row by row, each from 0 to 1000. Empty: all 0.
  std::vector<Patch> patches{};  ///< Laid over those, in order.
  bool operator==(const LayerDef&) const = default;
};

/// One grid of squares, and what is placed on it.
struct FloorDef {
  std::string id{};
  std::vector<std::string> rows{};          ///< UTF-8, a glyph a square. A short row ends in wall.
  std::optional<Metres> elevation_m{};      ///< Unset: 4 m below the floor before, the first at 0.
  std::optional<HourlyChance> wandering{};  ///< Unset: the dungeon's.
  std::optional<std::vector<std::string>> pool{};    ///< Unset: the kinds of its monsters.
  std::vector<Room> rooms{};                         ///< Empty: found from the map.
  std::optional<std::vector<Point>> spawn_points{};  ///< Unset and no `*` marks: laid by rule.
  std::vector<FurnitureDef> furniture{};
  std::vector<MonsterDef> monsters{};
  UserData user{};
  std::vector<std::string> was{};  ///< Its earlier ids, by which an adapting load finds it.
  std::vector<Edge> edges{};
  bool dark = false;
  std::vector<Light> lights{};
  std::vector<LayerDef> layers{};
  bool operator==(const FloorDef&) const = default;
};

/// Gives a way its speed, its pose and the bodies that it takes.
enum class WayKind : std::uint8_t { ladder, duct, vent, spiral, stair, lift, portal, pit };

/// A link between two places that no walk joins.
struct Way {
  Needed<std::string> id{};
  Needed<WayKind> kind = WayKind::ladder;
  /// They may share a floor. A pit leads from the first only.
  Needed<std::array<Place, 2>> ends{};
  Metres length_m = 4;  ///< A climb takes this divided by its speed.
  Size size{};          ///< Of the mouth at each end.
  /// What climbers move along, from the first end to the second. Empty: straight, or a helix.
  std::vector<Position> line{};
  // Unset: as for its kind.
  std::optional<Metres> max_width_m{};
  std::optional<Metres> max_height_m{};
  std::optional<MetresPerSecond> speed_mps{};
  std::optional<bool> monsters{};  ///< Whether it takes monsters at all.
  bool flyers = false;
  bool one_way = false;  ///< From the first end to the second only.
  bool closed = false;
  UserData user{};
  std::vector<std::string> was{};  ///< Its earlier ids, by which an adapting load finds it.
  bool operator==(const Way&) const = default;
};

/// The hourly chances that the file's words for `wandering` stand for.
namespace wandering {
inline constexpr double none = 0;
inline constexpr double low = 0.34;
inline constexpr double mid = 0.67;
inline constexpr double high = 1;
}  // namespace wandering

/// All that a dungeon file says.
struct DungeonDef {
  std::string name{};
  Seed seed = 0;
  Metres square_m = 2;  ///< The side of a square.
  Movement movement = Movement::octile;
  HourlyChance wandering =
      wandering::none;  ///< The chance of a pack on each floor in each game hour.
  Rules rules{};
  std::vector<Kind> kinds{};
  std::vector<Terrain> legend{};  ///< Adds glyphs, or gives built-in ones another meaning.
  std::vector<FloorDef> floors{};
  std::vector<Way> ways{};
  std::optional<Place> entrance{};
  UserData user{};
  UserData rules_user{};  ///< The `user` of the file's `rules`.
  std::vector<Faction> factions{};
  /// Of packs of one, two and so on. Empty: 0.5, 0.35 and 0.15.
  std::vector<double> pack_weights{};
  bool operator==(const DungeonDef&) const = default;
};

namespace map {
class Map;
}

/// A dungeon that makes sense. It never changes, copies share it, and any thread may read it.
class DENIZEN_API Dungeon {
 public:
  /// Checks a definition, and makes up the ids of bodies that have none. It fails for what cannot
  /// be understood, such as an unknown glyph or kind, an id used twice or a number out of range,
  /// and the error's `pointer` names the value. Faults of design, such as a monster in a wall, are
  /// left for `check`.
  static Result<Dungeon> create(DungeonDef def);

  /// The definition, with the ids that were made up filled in.
  const DungeonDef& def() const;

  /// The index of the floor with that id, if there is one. The top one has 0.
  std::optional<FloorIndex> find_floor(std::string_view id) const;
  /// The index of the way with that id, if there is one.
  std::optional<WayIndex> find_way(std::string_view id) const;
  /// The index of the kind with that id, if there is one.
  std::optional<KindIndex> find_kind(std::string_view id) const;

  /// The floor's squares across and down.
  // It is 0x0 for a floor that does not exist.
  Size floor_size(FloorIndex floor) const;
  /// The floor's height in metres, which is the z of a body on it.
  // It is 0 for a floor that does not exist.
  Metres elevation_m(FloorIndex floor) const;
  /// The terrain of a square. Off the map it is wall.
  const Terrain& terrain(Place place) const;
  /// The thin wall or door on that side of the square, if there is one, without its `user`. A
  /// one-way edge is given from the square that it leads out of. There is none off the map.
  std::optional<Edge> edge(Place place, Side side) const;

 private:
  struct Data;
  explicit Dungeon(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
  friend const map::Map& map_of(const Dungeon& dungeon);

  std::shared_ptr<const Data> data_;
};

/// The word that files, event lines and other languages use for it, such as `octile`. It is empty
/// for an unknown value.
DENIZEN_API std::string_view name_of(Movement movement);
DENIZEN_API std::string_view name_of(WayKind kind);
DENIZEN_API std::string_view name_of(Side side);
DENIZEN_API std::string_view name_of(Stance stance);

}  // namespace denizen
