// A dungeon: plain definitions with the same keys as a dungeon file, and the validated, immutable
// Dungeon that is made from them.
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

/// How bodies step: in four directions, in eight with a diagonal that costs the square root of 2,
/// or in eight that all cost the same.
enum class Movement : std::uint8_t { cardinal, octile, chebyshev };

/// A type of tile, such as floor, wall or water, and the glyph that stands for it.
struct Terrain {
  Glyph glyph = U'.';
  std::string name{};
  bool walkable = true;
  bool flyable = false;  ///< Flyers can cross it even if it is not walkable.
  bool blocks_sight = false;
  double cost = 1;  ///< The movement cost, from 0.01 to 1000, kept to a thousandth.
  std::optional<Metres> max_width_m{};  ///< The widest monster that can enter. By default any can.
  /// The tallest monster that can enter. If this is set, bodies crawl here.
  std::optional<Metres> max_height_m{};
  /// Makes it a closed door. Only bodies that open doors can enter, and it then becomes the terrain
  /// of this glyph.
  std::optional<Glyph> opens_to{};
  UserData user{};
  bool operator==(const Terrain&) const = default;
};

/// Returns the terrains that need no legend, such as `#`, `.`, `+` and `~`.
DENIZEN_API std::span<const Terrain> builtin_terrains();

/// What one terrain costs a kind, overriding the terrain's own cost.
struct TerrainCost {
  /// A terrain's name, or `*` for every other terrain that the kind could enter anyway.
  std::string terrain{};
  /// From 0.01 to 1000, or unset for never. A cost for a named terrain lets the kind enter it even
  /// if it is not walkable.
  std::optional<double> cost{};
  bool operator==(const TerrainCost&) const = default;
};

/// A range of distances in steps from edge to edge, including both ends.
struct StepRange {
  int least = 1;
  int most = 1;
  bool operator==(const StepRange&) const = default;
};

/// How strongly a body avoids or seeks one layer.
struct LayerWeight {
  std::string layer{};  ///< The layer's name.
  /// The cost, in squares of plain floor, of each 1 of the layer's value. It is from 0 to 1000,
  /// kept to a thousandth. Unset means never, which only `avoids` allows.
  std::optional<double> weight{};
  bool operator==(const LayerWeight&) const = default;
};

/// Which enemies a monster attacks without being told to: any that it sees, only those in reach of
/// it or its leader, or none.
enum class Stance : std::uint8_t { aggressive, defensive, passive };

/// How a monster senses and behaves. A trait that a monster leaves unset comes from its kind.
// In a file these are keys of the kind or the monster itself.
struct Traits {
  /// The width of its vision cone while it is calm, from 0 to the default of 360.
  std::optional<Degrees> fov_deg{};
  /// How far it sees a body that is wholly unlit. By default it sees as far as in the light.
  std::optional<Metres> dark_sight_m{};
  /// How long a body must be in view before it hunts or flees. The default is 0.
  std::optional<Seconds> notice_s{};
  /// Multiplies the distance from which it hears noises, from 0 (deaf) to 100.
  std::optional<double> hearing{};
  /// The default is `monsters`. A companion has its leader's faction.
  OrEmpty<std::string> faction{};
  /// It stays within this many steps of its leader. By default it is the rule `heel`.
  std::optional<int> heel{};
  /// How far it goes from its home, in a straight line. A leashed monster takes no way. For a
  /// companion this is how far from its leader it fights, which by default is the rule
  /// `companion_leash_m`.
  std::optional<Metres> leash_m{};
  /// Makes it a ranged attacker: it looks for a line of fire from this distance, and backs away to
  /// keep it.
  std::optional<StepRange> keep_range{};
  /// How long it waits at each waypoint. By default it is the rule `patrol_wait_s`.
  std::optional<Seconds> patrol_wait_s{};
  /// The layers that it avoids. When it chooses a route, each step counts as weight x value more,
  /// and it leaves such a place if its goal allows. It steps into a layer that is `never` only on
  /// its shortest way out.
  std::optional<ByName<LayerWeight>> avoids{};
  /// The layers that it prefers. Of the places that meet its goal, it takes the one with the least
  /// cost minus weight x value.
  std::optional<ByName<LayerWeight>> seeks{};
  std::optional<Stance> stance{};  ///< The default is aggressive.
  bool operator==(const Traits&) const = default;
};

/// A team, and which others it hunts and flees. `party` and `monsters` always exist.
struct Faction {
  std::string id{};
  /// The factions that it hunts, which by default is `party`. The faction `party` also hunts every
  /// faction that hunts it.
  std::optional<std::vector<std::string>> hunts{};
  std::vector<std::string> flees{};  ///< It flees a faction that is in both lists.
  UserData user{};
  bool operator==(const Faction&) const = default;
};

/// A type of monster, such as a goblin.
struct Kind {
  std::string id{};
  Size size{};  ///< Its footprint, from 1 to 8 squares a side.
  /// Its physical width. The default is 0.8 m for a 1x1 body, and 0.8 x the shorter side of its
  /// footprint for a larger one.
  std::optional<Metres> width_m{};
  Metres height_m = 1.8;
  std::optional<MetresPerSecond> speed_mps{};  ///< By default it is the rule `speed_mps`.
  std::optional<Metres> sight_m{};  ///< Its aggro range. By default it is the rule `sight_m`.
  bool flies = false;  ///< It crosses chasms, and takes only the ways that allow flyers.
  bool boss = false;   ///< It never spawns in an hourly roll.
  bool opens_doors = true;
  UserData user{};
  std::vector<std::string> was{};  ///< Its earlier ids, by which an adapting load finds it.
  /// Its melee range: a host-driven hunter is steered until its centre is this near its target's.
  /// By default it stops on a place next to the target.
  std::optional<Metres> reach_m{};
  ByName<TerrainCost> costs{};
  Traits traits{};
  bool operator==(const Kind&) const = default;
};

/// A rectangle of a floor. Everything outside the rooms is corridor.
struct Room {
  std::string id{};
  Point at{};
  Size size{};
  UserData user{};
  bool operator==(const Room&) const = default;
};

/// An obstacle with no AI, which moves only when your game moves it.
struct FurnitureDef {
  std::string id{};  ///< Its name. If this is empty, one is generated.
  Point at{};
  Size size{};
  bool blocks_movement = true;
  bool blocks_sight = false;
  UserData user{};
  bool operator==(const FurnitureDef&) const = default;
};

/// A monster to place on a floor. That place becomes its home.
struct MonsterDef {
  std::string id{};  ///< Its name. If this is empty, one is generated.
  std::string kind{};
  Point at{};
  std::string pack{};  ///< Monsters that name the same pack alert each other.
  UserData user{};
  Traits traits{};
  /// The direction that it faces at home. The default is 0,1 if it has a `fov_deg`, and otherwise
  /// the direction in which it last walked.
  std::optional<Point> facing{};
  bool asleep = false;          ///< It sees nothing until a noise or an alert wakes it.
  std::string leader{};         ///< `party` or a monster's id makes it a companion.
  std::vector<Point> patrol{};  ///< Waypoints that it walks in a loop.
  bool operator==(const MonsterDef&) const = default;
};

/// A side of a square. North is toward lower y.
enum class Side : std::uint8_t { north, east, south, west };

/// A thin wall or door on one side of a square.
struct Edge {
  Needed<Point> at{};
  Needed<Side> side = Side::north;
  Glyph glyph = U'#';    ///< It blocks what it would block on a square. `.` is no edge.
  bool one_way = false;  ///< Bodies can leave `at` through it, even as a wall, but cannot enter.
  UserData user{};
  bool operator==(const Edge&) const = default;
};

/// A light on a dark floor. It lights the squares within its radius that it has a line of sight to.
struct Light {
  Needed<Point> at{};
  Metres radius_m = 0;
  UserData user{};
  bool operator==(const Light&) const = default;
};

/// One value of a layer, for a square or a rectangle.
struct Patch {
  Needed<Point> at{};
  double value = 1;  ///< From 0 to 1000, kept to a thousandth.
  Size size{};
  bool operator==(const Patch&) const = default;
};

/// An influence map: a number of your own for each square of a floor, which bodies can avoid, seek
/// or go to. It never changes where a body fits, what it sees or how long a step takes.
struct LayerDef {
  std::string name{};
  std::vector<double> values{};  ///< Row by row, each from 0 to 1000. Leave it empty for all 0.
  std::vector<Patch> patches{};  ///< These are applied over the values, in order.
  bool operator==(const LayerDef&) const = default;
};

/// One level of the dungeon: a grid of squares, and what is placed on it.
struct FloorDef {
  std::string id{};
  /// The map in UTF-8, with one glyph for each square. A short row is padded with wall.
  std::vector<std::string> rows{};
  /// The default is 4 m below the floor before, and 0 for the first floor.
  std::optional<Metres> elevation_m{};
  /// The hourly chance of a pack. By default it is the dungeon's.
  std::optional<HourlyChance> wandering{};
  /// The kinds that spawn in wandering packs. By default they are the kinds of the floor's
  /// monsters.
  std::optional<std::vector<std::string>> pool{};
  std::vector<Room> rooms{};  ///< If this is empty, rooms are found from the map.
  /// If this is unset and the map has no `*`, spawn points are placed automatically.
  std::optional<std::vector<Point>> spawn_points{};
  std::vector<FurnitureDef> furniture{};
  std::vector<MonsterDef> monsters{};
  UserData user{};
  std::vector<std::string> was{};  ///< Its earlier ids, by which an adapting load finds it.
  std::vector<Edge> edges{};
  bool dark = false;
  std::vector<Light> lights{};
  std::vector<LayerDef> layers{};
  /// Where square 0,0 lies in your editor. If an update adds 10 columns on the west side, lower x
  /// by 10, and an adapting load moves the saved game along with the walls.
  Point origin{};
  bool operator==(const FloorDef&) const = default;
};

/// The type of a way, which decides its speed, its pose and the bodies that can take it.
enum class WayKind : std::uint8_t { ladder, duct, vent, spiral, stair, lift, portal, pit };

/// A link that is not an ordinary step, such as a ladder, a stair or a portal. Navigation meshes
/// call this an off-mesh link.
struct Way {
  Needed<std::string> id{};
  Needed<WayKind> kind = WayKind::ladder;
  /// The two ends, which may be on the same floor. A pit leads only from the first.
  Needed<std::array<Place, 2>> ends{};
  Metres length_m = 4;  ///< A climb lasts this length divided by its speed.
  Size size{};          ///< The size of the mouth, which is the opening at each end.
  /// The points that climbers move along, from the first end to the second. By default the line is
  /// straight, or a helix for a spiral.
  std::vector<Position> line{};
  // The next four default to the values for its kind.
  std::optional<Metres> max_width_m{};
  std::optional<Metres> max_height_m{};
  std::optional<MetresPerSecond> speed_mps{};
  std::optional<bool> monsters{};  ///< Whether monsters can take it at all.
  bool flyers = false;
  bool one_way = false;  ///< It leads only from the first end to the second.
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

/// Everything that a dungeon file contains.
struct DungeonDef {
  std::string name{};
  Seed seed = 0;
  Metres square_m = 2;  ///< The side of a square.
  Movement movement = Movement::octile;
  /// The chance that a pack spawns on each floor in each game hour.
  HourlyChance wandering = wandering::none;
  Rules rules{};
  std::vector<Kind> kinds{};
  std::vector<Terrain> legend{};  ///< Adds glyphs, or gives built-in ones another meaning.
  std::vector<FloorDef> floors{};
  std::vector<Way> ways{};
  std::optional<Place> entrance{};
  UserData user{};
  UserData rules_user{};  ///< The `user` of the file's `rules`.
  std::vector<Faction> factions{};
  /// How likely packs of one, two and so on are. The default is 0.5, 0.35 and 0.15.
  std::vector<double> pack_weights{};
  bool operator==(const DungeonDef&) const = default;
};

namespace map {
class Map;
}

/// A validated dungeon. It is immutable, copying it is cheap, and any thread may read it.
class DENIZEN_API Dungeon {
 public:
  /// Validates a definition, and generates ids for bodies that have none. It fails for such errors
  /// as an unknown glyph or kind, a duplicate id or a number out of range, and the error's
  /// `pointer` names the value. Design mistakes, such as a monster in a wall, are left for `check`.
  static Result<Dungeon> create(DungeonDef def);

  /// The definition, with the generated ids filled in.
  const DungeonDef& def() const;

  /// Returns the index of the floor with that id, if there is one. The top floor has the index 0.
  std::optional<FloorIndex> find_floor(std::string_view id) const;
  /// Returns the index of the way with that id, if there is one.
  std::optional<WayIndex> find_way(std::string_view id) const;
  /// Returns the index of the kind with that id, if there is one.
  std::optional<KindIndex> find_kind(std::string_view id) const;

  /// Returns a floor's width and height in squares.
  // It is 0x0 for a floor that does not exist.
  Size floor_size(FloorIndex floor) const;
  /// Returns a floor's elevation in metres, which is the z of a body on it.
  // It is 0 for a floor that does not exist.
  Metres elevation_m(FloorIndex floor) const;
  /// Returns the terrain of a square. Everything off the map is wall.
  const Terrain& terrain(Place place) const;
  /// Returns the thin wall or door on that side of a square, if there is one, without its `user`
  /// data. A one-way edge is described from the square that it leads out of.
  std::optional<Edge> edge(Place place, Side side) const;

 private:
  struct Data;
  explicit Dungeon(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
  friend const map::Map& map_of(const Dungeon& dungeon);
  friend Result<Dungeon> create_dungeon(DungeonDef def, bool imported);
  friend bool is_imported(const Dungeon& dungeon);

  std::shared_ptr<const Data> data_;
};

/// Returns the value's name in files and other languages, such as `octile`, or an empty string for
/// an unknown value.
DENIZEN_API std::string_view name_of(Movement movement);
DENIZEN_API std::string_view name_of(WayKind kind);
DENIZEN_API std::string_view name_of(Side side);
DENIZEN_API std::string_view name_of(Stance stance);

}  // namespace denizen
