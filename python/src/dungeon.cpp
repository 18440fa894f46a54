// Dungeon, and the files that hold one.
#include "files.hpp"
#include "shared_methods.hpp"

namespace denizen::python {
namespace {

/// A Dungeon never changes, so it needs no lock.
struct DungeonView {
  const Dungeon* dungeon;

  const Dungeon* operator->() const { return dungeon; }
  const Dungeon& operator*() const { return *dungeon; }
  Arguments in() const { return Arguments(map_of(*dungeon)); }
  Records out() const { return Records(map_of(*dungeon)); }
};

std::string text_of(const Dungeon& dungeon) {
  return must(without_gil([&] { return format_dungeon(dungeon); }));
}

void def_settings(nb::class_<Dungeon>& type) {
  type.def_prop_ro(
      "name", [](const Dungeon& self) { return self.def().name; }, "For people.");
  type.def_prop_ro(
      "seed", [](const Dungeon& self) { return self.def().seed; }, "Of every random draw.");
  type.def_prop_ro(
      "square_m", [](const Dungeon& self) { return self.def().square_m; }, "The side of a square.");
  type.def_prop_ro(
      "movement", [](const Dungeon& self) { return name_of(self.def().movement); },
      "cardinal, octile or chebyshev.");
  type.def_prop_ro(
      "rules", [](const Dungeon& self) -> As<"dict[str, typing.Any]"> {
        return Records()(self.def().rules);
      },
      "A copy of every rule's value, by name.");
  type.def_prop_ro(
      "entrance", [](const Dungeon& self) -> As<"denizen.Place | None"> {
        return Records(map_of(self))(self.def().entrance);
      },
      "Where the party comes in.");
  type.def(
      "elevation_m",
      [](const Dungeon& self, const FloorArg& floor) {
        return self.elevation_m(Arguments(map_of(self)).floor(floor));
      },
      "floor"_a = nb::none(), "The height of a floor.");
}

ReadOptions map_options(nb::handle blocked, nb::handle legend) {
  return {.blocked = strings_of(blocked), .legend = strings_of(legend)};
}

void def_readers(nb::module_& module) {
  module.def(
      "read_dungeon",
      [](const PathArg& path, const StringsArg& blocked, const StringsArg& legend) {
        return with_importers(map_options(blocked, legend), [&](const ReadOptions& options) {
          return read_dungeon(path, options);
        });
      },
      "path"_a, nb::kw_only(), "blocked"_a = nb::tuple(), "legend"_a = nb::tuple(),
      "Reads a dungeon file, or a text, Moving AI, Tiled, LDtk or Watabou map.\n\n"
      "`blocked` and `legend` are as the options of `denizen import`. What the reader guessed or\n"
      "left out comes as a MapNote warning.");
  module.def(
      "read_floors",
      [](const std::vector<PathArg>& given, const StringsArg& blocked, const StringsArg& legend) {
        const std::vector<std::filesystem::path> paths(given.begin(), given.end());
        return with_importers(map_options(blocked, legend), [&](const ReadOptions& options) {
          return read_floors(paths, options);
        });
      },
      "paths"_a, nb::kw_only(), "blocked"_a = nb::tuple(), "legend"_a = nb::tuple(),
      "Reads map files as the floors of one dungeon, top first, each named after its file.");
  module.def(
      "parse_dungeon",
      [](const std::string& text, const PathArg& origin, const StringsArg& blocked,
         const StringsArg& legend) {
        return with_importers(map_options(blocked, legend), [&](const ReadOptions& options) {
          return parse_dungeon(text, origin, options);
        });
      },
      "text"_a, "origin"_a = "<text>", nb::kw_only(), "blocked"_a = nb::tuple(),
      "legend"_a = nb::tuple(),
      "Reads the text of a file. Messages name `origin`, and files are looked for beside it.");
}

void def_files(nb::module_& module) {
  def_readers(module);
  module.def("format_dungeon", text_of, "dungeon"_a, "The text of a dungeon file.");
  module.def(
      "write_dungeon",
      [](const PathArg& path, const Dungeon& dungeon) {
        must(without_gil([&] { return write_dungeon(path, dungeon); }));
      },
      "path"_a, "dungeon"_a, "Replaces the file at once, so a crash leaves the old one whole.");
  module.def(
      "rule_table", []() -> As<"list[denizen.RuleInfo]"> { return Records()(rule_table()); },
      "Every rule, with its default, range and meaning.");
  module.def(
      "builtin_terrains",
      []() -> As<"list[denizen.Terrain]"> { return Records()(builtin_terrains()); },
      "The terrains that need no legend.");
}

}  // namespace

void bind_dungeon(nb::module_& module) {
  nb::class_<Dungeon> type(
      module, "Dungeon",
      "Floors, ways, kinds and rules. It never changes; any thread may read it.");
  type.def(
      "__init__",
      [](Dungeon* self, const nb::kwargs& keys) { new (self) Dungeon(dungeon_of_dict(keys)); },
      "keys"_a, "Takes the keys of a dungeon file, such as `floors`, `kinds` and `ways`.");
  type.def_static(
      "from_array",
      [](const ArrayArg& tiles, const AxesArg& axes, const As<"denizen.GlyphTable">& glyphs,
         const ArrayArg& transparent, const ArrayArg& cost, const ArrayArg& edges,
         const nb::kwargs& keys) {
        return dungeon_of_dict(
            plumbing("one_floor", tiles, axes, glyphs, transparent, cost, edges, keys));
      },
      "tiles"_a, nb::kw_only(), "axes"_a = "yx", "glyphs"_a = nb::none(),
      "transparent"_a = nb::none(), "cost"_a = nb::none(), "edges"_a = nb::none(), "keys"_a,
      "One floor, with the id `main`, from an array as `to_rows` reads it.\n\n"
      "With an array of bools, `transparent` and `cost` may give each square's sight and cost.\n"
      "`edges` gives the thin walls, as `to_edges` reads it.\n"
      "Further keywords are keys of a dungeon file, such as `movement` and `legend`.");
  type.def(
      "to_dict", [](const Dungeon& self) -> As<"dict[str, typing.Any]"> {
        return plumbing("from_json", text_of(self));
      },
      "The keys of its file, which `Dungeon(**keys)` takes back.");
  def_settings(type);
  def_layout<const Dungeon&>(type, [](const Dungeon& self) { return DungeonView{&self}; });
  type.def(
      "__eq__", [](const Dungeon& a, const Dungeon& b) { return a.def() == b.def(); },
      nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"));
  type.def("__hash__", [](const Dungeon& self) {
    return std::hash<std::string>{}(self.def().name) ^ self.def().seed;
  });
  type.def("__repr__", [](const Dungeon& self) {
    return nb::str("<Dungeon {!r} with floors {}>")
        .format(self.def().name, Records(map_of(self)).floor_ids());
  });
  def_pickle(
      type, [](nb::handle self) { return nb::cast(text_of(nb::cast<const Dungeon&>(self))); },
      [](nb::handle state) {
        const auto text = nb::cast<std::string>(state);
        return must(without_gil([&] { return parse_dungeon(text, "<pickle>"); }));
      });
  def_files(module);
}

}  // namespace denizen::python
