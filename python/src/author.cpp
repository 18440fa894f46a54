// Rooms, spawn points, checks and the generator.
#include "arguments.hpp"
#include "arrays.hpp"
#include "records.hpp"

namespace denizen::python {
namespace {

Dungeon generated(const As<"int">& seed, int floors, const SizeArg& size,
                  const std::optional<Dungeon>& prefabs, bool portals, bool pits, bool pools) {
  GenerateOptions options{.seed = seed_of(seed), .floors = floors, .size = size_of(size)};
  options.portals = portals;
  options.pits = pits;
  options.pools = pools;
  if (prefabs) {
    options.prefabs = prefabs->def().floors;
    options.legend = prefabs->def().legend;
  }
  return must(without_gil([&] { return generate(options); }));
}

/// Both calls about a floor's ways in take the same arguments.
template <class Call>
auto with_ways_in(const Dungeon& dungeon, nb::handle floor, nb::handle ways_in, const Call& call) {
  const int index = Arguments(map_of(dungeon)).floor(floor);
  const std::vector<Point> points = points_of(ways_in);
  return must(without_gil([&] { return call(dungeon, index, points); }));
}

}  // namespace

void bind_author(nb::module_& module) {
  const GenerateOptions usual;
  module.def("generate", generated, "seed"_a, nb::kw_only(), "floors"_a = usual.floors,
             "size"_a = nb::make_tuple(usual.size.w, usual.size.h), "prefabs"_a = nb::none(),
             "portals"_a = false, "pits"_a = false, "pools"_a = false,
             "A dungeon with monsters and ways, the same for a seed on every platform.\n\n"
             "Each floor of `prefabs` is a room to use beside the built-in ones. The last three\n"
             "each put one on every floor that has room for it.");
  module.def(
      "check", [](const Dungeon& dungeon) -> As<"denizen.CheckReport"> {
        return Records(map_of(dungeon))(without_gil([&] { return check(dungeon); }));
      },
      "dungeon"_a, "Faults of design, and what each kind cannot reach.");
  module.def(
      "find_rooms", [](const Dungeon& dungeon, const FloorArg& floor) -> As<"list[denizen.Room]"> {
        const int index = Arguments(map_of(dungeon)).floor(floor);
        return Records(map_of(dungeon))(
            must(without_gil([&] { return find_rooms(dungeon, index); })));
      },
      "dungeon"_a, "floor"_a = nb::none(),
      "The rooms that the floor names, or else those found from its map.");
  module.def(
      "find_spawn_points",
      [](const Dungeon& dungeon, const FloorArg& floor,
         const PointsArg& ways_in) -> As<"denizen.SpawnPoints"> {
        return Records()(with_ways_in(dungeon, floor, ways_in, find_spawn_points));
      },
      "dungeon"_a, "floor"_a = nb::none(), nb::kw_only(), "ways_in"_a = nb::tuple(),
      "The points that a World uses. `ways_in` adds to the floor's own ways and entrance.");
  module.def(
      "walk_from_ways_in",
      [](const Dungeon& dungeon, const FloorArg& floor, const PointsArg& ways_in,
         const AxesArg& axes) {
        return cost_array(with_ways_in(dungeon, floor, ways_in, walk_from_ways_in), axes);
      },
      "dungeon"_a, "floor"_a = nb::none(), nb::kw_only(), "ways_in"_a = nb::tuple(),
      "axes"_a = "yx",
      "The steps from the nearest way in to each square, as the rule for spawn points counts "
      "them.");
  module.def("_distance", [](const PlaceArg& a, const SizeArg& a_size, const PlaceArg& b,
                             const SizeArg& b_size) {
    const auto area = [](Point at, Size size) { return Area{{0, at.x, at.y}, size}; };
    return distance(area(point_of(a), size_of(a_size)), area(point_of(b), size_of(b_size)));
  });
}

}  // namespace denizen::python
