// The methods that two classes have alike. `Self` gives `in()`, `out()` and the C++ object.
#pragma once

#include <denizen/picture.hpp>

#include "arguments.hpp"
#include "arrays.hpp"
#include "core/area.hpp"
#include "records.hpp"

namespace denizen::python {

/// For a Dungeon and a World. `view(self)` gives what has those three.
template <class Self, class Class, class View>
void def_layout(Class& type, View view) {
  type.def_prop_ro(
      "floors", [=](Self self) -> As<"list[str]"> { return view(self).out().floor_ids(); },
      "The ids of the floors, top first.");
  type.def_prop_ro(
      "kinds", [=](Self self) -> As<"dict[str, denizen.Kind]"> { return view(self).out().kinds(); },
      "The kinds of monster, by id.");
  type.def_prop_ro(
      "ways", [=](Self self) -> As<"dict[str, denizen.Way]"> { return view(self).out().ways(); },
      "The ways between floors, by id.");
  type.def(
      "floor_size",
      [=](Self self, const FloorArg& floor) -> As<"denizen.Size"> {
        return Records()(view(self)->floor_size(view(self).in().floor(floor)));
      },
      "floor"_a = nb::none(), "Squares across and down.");
  type.def(
      "terrain",
      [=](Self self, const PlaceArg& at) -> As<"denizen.Terrain"> {
        return Records()(view(self)->terrain(view(self).in().place(at)));
      },
      "at"_a, "The terrain of a square. Outside the map it is wall.");
  type.def(
      "edge",
      [=](Self self, const PlaceArg& at,
          const As<"denizen.Side">& side) -> As<"denizen.Edge | None"> {
        return Records()(view(self)->edge(view(self).in().place(at), word_of<Side>(side, "side")));
      },
      "at"_a, "side"_a,
      "What is on that side of a square. A one-way edge is given from the square that it leaves.");
  type.def(
      "terrain_grid",
      [=](Self self, const FloorArg& floor, const AxesArg& axes) {
        const auto owner = view(self);
        return glyph_array(owner.in().map(), owner.in().floor(floor), axes);
      },
      "floor"_a = nb::none(), nb::kw_only(), "axes"_a = "yx",
      "A floor's terrain as an array of characters.");
  type.def(
      "render_svg",
      [=](Self self, const As<"collections.abc.Iterable[str | int]">& floors, const KindArg& kind,
          const SizeArg& size, const std::vector<NamedPath>& paths, std::optional<int> square_px) {
        const auto owner = view(self);
        PictureOptions options{.square_px = square_px};
        options.floors =
            list_of(floors, "floors", [&](nb::handle floor) { return owner.in().floor(floor); });
        if (!kind.is_none() || !size.is_none()) options.kind = owner.in().kind(kind, size);
        for (const NamedPath& named : paths) options.paths.push_back(named.path);
        return must(without_gil([&] { return render_svg(*owner, options); }));
      },
      nb::kw_only(), "floors"_a = nb::tuple(), "kind"_a = nb::none(), "size"_a = nb::none(),
      "paths"_a = nb::tuple(), "square_px"_a = nb::none(),
      "A picture of these floors, or of all, with the paths drawn in.\n\n"
      "A kind or a size shades the squares that such a body can stand on.");
  type.def("_repr_svg_", [=](Self self) -> std::optional<std::string> {
    // A notebook shows the repr of one that is too large to draw.
    const auto owner = view(self);
    auto picture = without_gil([&] { return render_svg(*owner); });
    return picture ? std::optional(*std::move(picture)) : std::nullopt;
  });
}

using AvoidsArg = As<"collections.abc.Mapping[str, float | typing.Literal['never']]">;
using SeeksArg = As<"collections.abc.Mapping[str, float]">;

inline PathOptions path_options_of(nb::handle avoids, nb::handle seeks) {
  return {table_of<LayerWeight>(avoids, "avoids"), table_of<LayerWeight>(seeks, "seeks")};
}

/// These three are for a Pathfinder and a World.
template <class Self, class Class>
void def_layers(Class& type) {
  type.def(
      "set_layer",
      [](Self self, const std::string& name, const FloorArg& floor, const ArrayArg& values,
         const AxesArg& axes) {
        const int index = self.in().floor(floor);
        const Size size = self.holder->map().floor_size(index);
        if (double all = 0; PySequence_Check(values.ptr()) == 0 && nb::try_cast(values, all)) {
          const Patch whole{{}, all, size};
          must(self->patch_layer(name, index, {&whole, 1}));
        } else {
          must(self->set_layer(name, index, values_of(values, axes, size)));
        }
      },
      "name"_a, "floor"_a.none(), "values"_a, nb::kw_only(), "axes"_a = "yx",
      "Gives every square of a floor its value in a layer, from an array or one number.\n\n"
      "Values are from 0 to 1,000. It makes the layer if it is new.");
  type.def(
      "patch_layer",
      [](Self self, const std::string& name, const FloorArg& floor,
         const As<"collections.abc.Mapping[typing.Any, float]">& values) {
        if (!nb::hasattr(values, "items"))
          throw nb::type_error("expected a dict from (x, y) to a value");
        const int index = self.in().floor(floor);
        const auto patch_at = [&](nb::handle square) {
          return Patch{self.in().square_on(index, square),
                       value_of<double>(values[square], "a number")};
        };
        must(self->patch_layer(name, index, list_of(values, "squares", patch_at)));
      },
      "name"_a, "floor"_a.none(), "values"_a,
      "As `set_layer`, for only the squares of a dict from (x, y) to a value.");
  type.def(
      "layer",
      [](Self self, const std::string& name, const FloorArg& floor, const AxesArg& axes) {
        return cost_array(must(self->layer(name, self.in().floor(floor))), axes);
      },
      "name"_a, "floor"_a = nb::none(), nb::kw_only(), "axes"_a = "yx",
      "A copy of a layer's value for each square of a floor.");
}

template <class Self, class Class>
void def_searches(Class& type) {
  type.def(
      "path",
      [](Self self, const PlaceArg& start, const GoalArg& goal, const KindArg& kind,
         const SizeArg& size, double range, const AvoidsArg& avoids, const SeeksArg& seeks) {
        const PathOptions options = path_options_of(avoids, seeks);
        const Kind body = self.in().kind(kind, size);
        const Place from = self.in().place(start);
        const std::vector<Goal> goals = self.in().goals(goal, from.floor);
        return self.out().named(
            must(without_gil([&] { return self->path(body, from, goals, range, options); })));
      },
      "start"_a, "goal"_a, nb::kw_only(), "kind"_a = nb::none(), "size"_a = nb::none(),
      "range"_a = unlimited, "avoids"_a = nb::none(), "seeks"_a = nb::none(),
      "The cheapest path to the goal, or to the nearest of several, over other floors too.\n\n"
      "`avoids` and `seeks` are as the traits, and its `cost` still counts time alone.");
  type.def(
      "field",
      [](Self self, const GoalArg& goal, const KindArg& kind, const SizeArg& size,
         const AxesArg& axes) {
        const Kind body = self.in().kind(kind, size);
        const std::vector<Goal> goals = self.in().goals(goal);
        return cost_array(must(without_gil([&] { return self->field(body, goals); })), axes);
      },
      "goal"_a, nb::kw_only(), "kind"_a = nb::none(), "size"_a = nb::none(), "axes"_a = "yx",
      "The cost from each place of a floor to the nearest goal, and inf where there is no path.");
}

template <class Self, class Class>
void def_sight(Class& type) {
  type.def(
      "visible",
      [](Self self, const AreaArg& viewer, double radius, const AxesArg& axes) {
        const Area area = self.in().area(viewer);
        const auto seen = must(without_gil([&] { return self->visible(area, radius); }));
        return mask_array(self.holder->map().floor_size(area.at.floor), seen, axes);
      },
      "viewer"_a, nb::kw_only(), "radius"_a = unlimited, "axes"_a = "yx",
      "True for each square that any square of the viewer sees within `radius` squares.");
  type.def(
      "sees",
      [](Self self, const AreaArg& a, const AreaArg& b) {
        const Area first = self.in().area(a);
        return self->sees(first, self.in().area(b, first.at.floor));
      },
      "a"_a, "b"_a, "Whether any square of one sees any square of the other. It is symmetric.");
  type.def(
      "line_of_fire",
      [](Self self, const AreaArg& a, const AreaArg& b) {
        const Area first = self.in().area(a);
        return self->line_of_fire(first, self.in().area(b, first.at.floor));
      },
      "a"_a, "b"_a, "Whether a missile can fly between them. Foliage, bars and chasms let it by.");
}

}  // namespace denizen::python
