// For those who make dungeons: rooms, spawn points, checks and the generator.
#pragma once

#include <cstdint>
#include <denizen/dungeon.hpp>
#include <denizen/pathfinder.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace denizen {

/// The rooms that the floor names, or else those found from its map. The rest is corridor. Fails
/// with `not_found` for an unknown floor.
DENIZEN_API Result<std::vector<Room>> find_rooms(const Dungeon& dungeon, FloorIndex floor);

/// Where packs come in on one floor.
struct SpawnPoints {
  std::vector<Point> points{};
  /// The rule `spawn_min_walk`, its half or its quarter: the first that every point keeps. Less
  /// only if a marked point is nearer than that to a way in.
  int min_walk = 0;
  bool marked = false;  ///< The floor lists or marks them, so the rule laid none.
  bool operator==(const SpawnPoints&) const = default;
};

/// The spawn points that a World uses: those that the floor marks, or else those laid by rule,
/// which may be none. `ways_in` adds to the floor's own ways and entrance. Fails with `not_found`
/// for an unknown floor, and with `no_fit` if nobody can stand on one of `ways_in`.
DENIZEN_API Result<SpawnPoints> find_spawn_points(const Dungeon& dungeon, FloorIndex floor,
                                                  std::span<const Point> ways_in = {});

/// The steps from the nearest way in to each square, as the rule for spawn points counts them: one
/// each, whatever the terrain. It is infinite where no walk leads. It fails as `find_spawn_points`
/// does.
DENIZEN_API Result<Field> walk_from_ways_in(const Dungeon& dungeon, FloorIndex floor,
                                            std::span<const Point> ways_in = {});

/// The sort of a fault of design. Later versions may add to these.
enum class ProblemType : std::uint8_t {
  no_fit,             ///< The terrain does not admit a monster or a piece of furniture.
  overlap,            ///< Two bodies share a square.
  blocked_way,        ///< Nobody can stand on a square of a mouth.
  blocked_entrance,   ///< Nobody can stand on the entrance.
  unreachable_floor,  ///< The party cannot get there.
  blocked_spawn_point,
  unreachable_spawn_point,
  unreachable_patrol_point,
  unreachable_leader,  ///< The party is taken to be at the entrance.
};
/// The word that files, event lines and other languages use for it, such as `blocked_way`. It is
/// empty for an unknown value.
DENIZEN_API std::string_view name_of(ProblemType type);

/// A fault of design, with the ids of what it is about.
// Those that do not apply are empty.
struct Problem {
  ProblemType type = ProblemType::no_fit;
  std::string message{};
  Place at{};
  OrNone<std::string> body{};
  OrNone<std::string> kind{};
  OrNone<std::string> way{};
  bool operator==(const Problem&) const = default;
};

/// A room that a kind cannot reach, a way that it cannot reach or take, or, with neither named, a
/// floor that it cannot get to. That is often meant, so it is no Problem.
struct ReachNote {
  OrNone<std::string> kind{};  ///< There is none for the party.
  FloorIndex floor = 0;
  OrNone<std::string> room{};
  OrNone<std::string> way{};
  std::optional<Place> at{};  ///< The square that stops it; unset if nothing leads there at all.
  std::string cause{};        ///< For a person: "the gap is too narrow".
  bool operator==(const ReachNote&) const = default;
};

/// The measurements of one floor.
struct FloorSummary {
  std::string id{};
  Size size{};
  int open_squares = 0;  ///< Those that a default walker can stand on, bodies aside.
  bool operator==(const FloorSummary&) const = default;
};

/// What `check` found. For a vast dungeon it counts what it left out.
struct CheckReport {
  std::vector<FloorSummary> floors{};
  std::vector<Problem> problems{};  ///< The first 10,000.
  std::vector<ReachNote> reach{};
  int problems_left_out = 0;
  int kinds_left_out = 0;  ///< The last kinds, whose reach is unknown if the dungeon is vast.
  bool operator==(const CheckReport&) const = default;
};

/// Finds the faults of design, such as a monster in a wall or a floor that the party cannot get to,
/// and notes what each kind cannot reach. It never fails.
DENIZEN_API CheckReport check(const Dungeon& dungeon);

/// What dungeon to generate.
struct GenerateOptions {
  Seed seed = 0;
  int floors = 3;
  Size size{72, 40};  ///< At least 10x10.
  /// Rooms to use beside the built-in ones: `id`, `rows` up to 32x32, `furniture` and `user`.
  std::vector<FloorDef> prefabs{};
  std::vector<Terrain> legend{};  ///< New glyphs that the prefabs use.
  // Each puts one on every floor that has room for it.
  bool portals = false;  ///< A portal between two rooms.
  bool pits = false;     ///< A pit to the floor below.
  bool pools = false;    ///< A pool with eels in it.
};

/// Makes a dungeon of rooms, corridors, ways and monsters, in which `check` finds no problem. The
/// same options give the same dungeon on every platform. Fails with `invalid` for no floors, a side
/// of less than 10 squares or a faulty prefab, and with `limit` if it would be too large.
DENIZEN_API Result<Dungeon> generate(const GenerateOptions& options);

}  // namespace denizen
