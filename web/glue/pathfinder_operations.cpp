// The calls of a Pathfinder that are more than their C++ namesakes.
#include "glue/operations.hpp"

namespace denizen::web {

void add_pathfinder_operations(Operations& operations) {
  Table(operations, Self::nothing, "Pathfinder.")
      .add("create", {"dungeon"}, [](Context& c, const Object* source) {
        c.self.emplace(Object{source->dungeon, Pathfinder(source->dungeon)});
        return Result<>{};
      });
  Table table(operations, Self::pathfinder, "Pathfinder.");
  add_plain_pathfinder_operations(table);
  table.add("fitGrid", {"kind", "floor"}, [](Context& c, const Kind& kind, NamedFloor floor) {
    return floor_grid(c, floor, [&](Place at) { return c.pathfinder().fits(kind, at); });
  });
  table.add("reachable", {"kind", "from", "range", "covered", "options"},
            [](Context& c, const Kind& kind, Place from, std::optional<double> range,
               std::optional<bool> covered, const std::optional<PathOptions>& options) {
              return range_on(from.floor,
                              c.pathfinder().reachable(kind, from, range.value_or(unlimited),
                                                       covered.value_or(false),
                                                       options.value_or(PathOptions{})));
            });
  table.add("visible", {"viewer", "radius"},
            [](Context& c, Area viewer, std::optional<double> radius) {
              return packed(c.pathfinder().visible(viewer, radius.value_or(unlimited)));
            });
}

}  // namespace denizen::web
