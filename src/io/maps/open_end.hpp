// A way's end, with what it says of its destination looked up among the floors.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "io/maps/footing.hpp"
#include "io/maps/notebook.hpp"

namespace denizen::io {

struct OpenEnd {
  static constexpr int unsaid = -1;
  static constexpr int outside = -2;

  const WayEnd* mark;
  Place at;
  int to = unsaid;               ///< A floor, `unsaid` or `outside`.
  std::optional<Point> lands{};  ///< An open square of that floor.
  bool is_astray = false;        ///< It names a square or an object there that cannot be landed on.
  /// Of a silent end, a property of no known meaning that names a floor, and that floor.
  std::string hint{};
  int hinted = unsaid;
  bool is_settled = false;

  bool is_silent() const { return to == unsaid; }
  /// The mouth and all that is drawn with it.
  Area area() const;
};

/// The notebook takes back each unused object that an end lands on.
std::vector<OpenEnd> look_up_ends(const std::vector<WayEnd>& marks,
                                  std::span<const FloorSource> sources, const DungeonDef& def,
                                  Footing& footing, Notebook& notebook);

/// Whether its name is such as `To town`.
bool is_named_for_destination(const Way& way);

}  // namespace denizen::io
