// World: packs, and the dungeon as it is now.
#include "author/generate/packs.hpp"
#include "author/generate/pools.hpp"
#include "core/text.hpp"
#include "files.hpp"
#include "shared_methods.hpp"
#include "world.hpp"

namespace denizen::python {
namespace {

/// The World makes up its own ids, which are new to all its floors.
template <class Def>
void drop_made_up_ids(std::vector<Def>& bodies, const nb::kwargs& keys, const char* list) {
  if (!keys.contains(list)) return;
  std::size_t index = 0;
  for (const nb::handle given : nb::object(keys[list])) {
    if (!nb::cast<bool>(given.attr("__contains__")("id"))) bodies.at(index).id.clear();
    ++index;
  }
}

/// Reads the keys as the one floor of a dungeon with this World's kinds and glyphs.
FloorDef floor_of_dict(LockedWorld self, const nb::kwargs& keys) {
  nb::dict kinds;
  for (const Kind& kind : self->kinds()) kinds[nb::cast(kind.id)] = nb::dict();
  // The World says whether the floor may bring one of these.
  for (const Kind& kind : author::generated_kinds()) kinds[nb::cast(kind.id)] = nb::dict();
  kinds[nb::cast(author::eel().id)] = nb::dict();
  nb::dict legend;
  for (const Terrain& terrain : self->dungeon().def().legend)
    legend[nb::cast(to_utf8(terrain.glyph))] = nb::dict();
  nb::dict file;
  file["kinds"] = kinds;
  file["legend"] = legend;
  file["floors"] = nb::make_tuple(keys);
  FloorDef floor = dungeon_of_dict(file).def().floors.front();
  drop_made_up_ids(floor.monsters, keys, "monsters");
  drop_made_up_ids(floor.furniture, keys, "furniture");
  return floor;
}

void def_packs(WorldClass& type) {
  type.def(
      "set_wandering",
      [](LockedWorld self, const FloorArg& floor, const As<"float | str">& chance) {
        must(self->set_wandering(self.in().floor(floor), setting_of("wandering", chance)));
      },
      "floor"_a, "chance"_a, "The hourly chance of a pack: 0 to 1, or none, low, mid or high.");
  type.def(
      "spawn_points", [](LockedWorld self, const FloorArg& floor) -> As<"list[denizen.Point]"> {
        return self.out()(self->spawn_points(self.in().floor(floor)));
      },
      "floor"_a = nb::none(), "Where packs come in.");
}

void def_edits(WorldClass& type) {
  type.def(
      "set_rules",
      [](LockedWorld self, const nb::kwargs& changes) {
        Rules rules = self->rules();
        for (const auto& [key, value] : changes) {
          const auto name = nb::cast<std::string>(key);
          must(get_rule(rules, name));
          must(set_rule(rules, name, setting_of(name, value)));
        }
        must(self->set_rules(rules));
      },
      "rules"_a, "Changes the rules that are named, as in `set_rules(follow_window_s=20)`.");
  type.def(
      "add_floor",
      [](LockedWorld self, const nb::kwargs& keys) {
        const FloorDef floor = floor_of_dict(self, keys);
        return std::string(
            self->floor_id(must(without_gil([&] { return self->add_floor(floor); }))));
      },
      "keys"_a,
      "Takes the keys of a floor in a dungeon file, such as `id`, `rows` and `monsters`, and gives "
      "its id. An id that was made up is made up anew if it is taken.");
  type.def(
      "add_floor_of",
      [](LockedWorld self, const Dungeon& source, const std::optional<std::string>& id) {
        const auto add = [&] { return self->add_floor_of(source, id.value_or("")); };
        return std::string(self->floor_id(must(without_gil(add))));
      },
      "source"_a, "id"_a = nb::none(),
      "Adds the floor of that id in another dungeon, or its top floor, with the kinds that it "
      "needs but not its ways, and gives the id that it has here.");
}

}  // namespace

void def_surroundings(WorldClass& type) {
  type.def_prop_ro(
      "dungeon", [](LockedWorld self) { return Dungeon(self->dungeon()); },
      "The one that it was created from, without the changes since.");
  type.def_prop_ro(
      "rules",
      [](LockedWorld self) -> As<"dict[str, typing.Any]"> { return Records()(self->rules()); },
      "A copy of every rule's value, by name.");
  def_layout<LockedWorld>(type, [](LockedWorld self) { return self; });
  def_layers<LockedWorld>(type);
  def_searches<LockedWorld>(type);
  def_sight<LockedWorld>(type);
  def_packs(type);
  def_edits(type);
}

}  // namespace denizen::python
