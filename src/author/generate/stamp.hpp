// A room before it has a place: its squares, its furniture, and where doors and bodies can go.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "author/plane.hpp"
#include "map/map.hpp"

namespace denizen::author {

inline constexpr int longest_room_side = 32;
inline constexpr Glyph wall_glyph = U'#';
inline constexpr Glyph floor_glyph = U'.';

struct Drawing {
  std::string name{};
  Plane<Glyph> glyphs{};
  std::vector<FurnitureDef> furniture{};
  std::string user{};
};

/// One of its 8 rotations and reflections.
Drawing oriented(const Drawing& drawing, int orientation);

/// An index into `straight_moves`.
using Flank = int;
constexpr Flank opposite(Flank side) { return (side + 2) % 4; }
/// The squares just outside `area` on that side, `depth` deep.
Area beyond(const Area& area, Flank side, int depth = 1);

/// What a square body of one width can do in a room, within the largest part that it can walk.
struct Access {
  Flags sites{};  ///< Its places that are plain floor throughout.
  /// For each side, the strips of its edge that a corridor of that width may meet, middle first.
  std::array<std::vector<Area>, 4> ports{};
};

struct Stamp {
  Drawing drawing;
  std::array<Access, 2> by_width;

  Size size() const { return drawing.glyphs.size(); }
  const Access& access(int width) const { return by_width[width - 1]; }
};

/// Tries bodies in a drawing by the step rule.
class Surveyor {
 public:
  /// The legend has been checked.
  explicit Surveyor(const std::vector<Terrain>& legend);
  Stamp survey(Drawing drawing);
  const map::Terrains& terrains() const { return map_.terrains(); }

 private:
  void draw(const Drawing& drawing);
  Access find_access(Size size, int width, const Flags& part) const;

  map::Map map_;
};

}  // namespace denizen::author
