// World: packs, and the dungeon as it is now.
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
      "packs",
      [](LockedWorld self) -> As<"list[denizen.Pack]"> { return self.out()(self->packs()); },
      "Placed and wandering packs, by id.");
  type.def(
      "pack", [](LockedWorld self, std::uint32_t id) -> As<"denizen.Pack"> {
        return self.out()(must(self->pack(PackId{id})));
      },
      "id"_a, "The pack as it is now.");
  type.def(
      "spawn_pack",
      [](LockedWorld self, const FloorArg& floor, const StringsArg& kinds) -> As<"int"> {
        return record_of(must(self->spawn_pack(self.in().floor(floor), strings_of(kinds))));
      },
      "floor"_a, "kinds"_a,
      "Brings in wanderers of these kinds at an unseen spawn point, and gives the pack's id.");
  type.def(
      "set_forbidden_zones",
      [](LockedWorld self, const As<"collections.abc.Iterable[denizen.AreaLike]">& zones) {
        must(self->set_forbidden_zones(
            list_of(zones, "areas", [&](nb::handle zone) { return self.in().area(zone); })));
      },
      "zones"_a, "No pack comes in with a square in any of these. Replaces the earlier list.");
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
      "set_terrain",
      [](LockedWorld self, const PlaceArg& at, const As<"str">& glyph) {
        must(self->set_terrain(self.in().place(at), glyph_of(glyph)));
      },
      "at"_a, "glyph"_a, "Refused if a living body on the square could not stand on it.");
  type.def(
      "set_way_closed",
      [](LockedWorld self, const std::string& way, bool closed) {
        must(self->set_way_closed(self.in().way(way), closed));
      },
      "way"_a, "closed"_a, "Those in a way when it closes still come out.");
  type.def(
      "add_kind",
      [](LockedWorld self, const As<"denizen.Kind">& kind) { must(self->add_kind(kind_of(kind))); },
      "kind"_a, "Adds a kind of monster.");
  type.def(
      "add_floor",
      [](LockedWorld self, const nb::kwargs& keys) {
        const FloorDef floor = floor_of_dict(self, keys);
        must(without_gil([&] { return self->add_floor(floor); }));
      },
      "keys"_a,
      "Takes the keys of a floor in a dungeon file, such as `id`, `rows` and `monsters`.");
  type.def(
      "add_way",
      [](LockedWorld self, const As<"denizen.Way">& way) {
        must(self->add_way(self.in().way_def(way)));
      },
      "way"_a, "Joins two floors.");
}

}  // namespace

void def_surroundings(WorldClass& type) {
  type.def_prop_ro(
      "dungeon", [](LockedWorld self) { return Dungeon(self->dungeon()); },
      "The one that it was created from, without the changes since.");
  type.def_prop_ro(
      "rules",
      [](LockedWorld self) -> As<"dict[str, typing.Any]"> { return record_of(self->rules()); },
      "A copy of every rule's value, by name.");
  def_layout<LockedWorld>(type, [](LockedWorld self) { return self; });
  def_sight<LockedWorld>(type);
  def_packs(type);
  def_edits(type);
}

}  // namespace denizen::python
