// World: its making, time, the party and saves.
#include "world.hpp"

#include <denizen/io.hpp>

#include "arrays.hpp"

namespace denizen::python {
namespace {

using Events = As<"list[denizen.Event]">;

std::span<const std::uint8_t> span_of(const nb::bytes& bytes) {
  return {static_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}

nb::bytes save_of(LockedWorld self) {
  const std::vector<std::uint8_t> save = without_gil([&] { return self->save(); });
  return nb::bytes(save.data(), save.size());
}

LoadMode load_mode(bool exact) { return exact ? LoadMode::exact : LoadMode::ordinary; }

World resume(const Dungeon& dungeon, std::span<const std::uint8_t> save, bool step_events) {
  World world = must(World::create(dungeon, {.step_events = step_events}));
  must(world.load(save, LoadMode::exact));
  return world;
}

Events events_of(LockedWorld self) { return list_from(self->events(), self.out()); }

void def_time(WorldClass& type) {
  type.def(
      "advance",
      [](LockedWorld self, double duration, const StringsArg& stop_at) {
        std::vector<EventType> types;
        for (const std::string& word : strings_of(stop_at))
          types.push_back(word_of<EventType>(nb::cast(word), "type of event"));
        must(without_gil([&] { return self->advance(seconds(duration), types); }));
        return events_of(self);
      },
      "seconds"_a, nb::kw_only(), "stop_at"_a = nb::tuple(),
      "Lets game time pass, and gives all that has happened since the last advance.\n\n"
      "It ends early at an event of a type in `stop_at`.");
  type.def(
      "rest",
      [](LockedWorld self, double hours, bool wake) {
        must(without_gil([&] { return self->rest(hours, wake); }));
        return events_of(self);
      },
      "hours"_a, nb::kw_only(), "wake"_a = false,
      "Advances by game hours. With `wake`, the rest ends when a monster notices the party.");
  type.def("events", events_of, "What the last `advance` or `rest` gave.");
  type.def(
      "set_step_events", [](LockedWorld self, bool on) { self->set_step_events(on); }, "on"_a,
      "Whether each step of each monster is an event.");
  type.def_prop_ro(
      "now", [](LockedWorld self) { return to_seconds(self->now()); }, "Game seconds gone by.");
  type.def_prop_ro(
      "hours", [](LockedWorld self) { return self->hours(); },
      "Game hours gone by. They stand still while the clock is stopped.");
  type.def_prop_ro(
      "clock_running", [](LockedWorld self) { return self->clock_running(); },
      "Whether the hours go by.");
  type.def(
      "set_clock_running", [](LockedWorld self, bool running) { self->set_clock_running(running); },
      "running"_a, "Stops or starts the hours. Bodies move on either way.");
}

void def_party(WorldClass& type) {
  type.def(
      "set_party",
      [](LockedWorld self, const PlaceArg& at, const CrossingArg& way) {
        const std::vector<BodyId> party = self->party();
        const auto usual = party.empty() ? std::nullopt : std::optional(floor_of(self, party[0]));
        must(self->set_party(self.in().place(at, usual), self.in().crossing(way)));
      },
      "at"_a, nb::kw_only(), "way"_a.none() = true,
      "Reports where the first member is, and adds it if there is none.\n\n"
      "On a change of floor, `way` is the id of the way taken, True for the nearest, or None for\n"
      "none, as with a spell.");
  type.def(
      "add_party_member",
      [](LockedWorld self, const PlaceArg& at, const std::string& id, const SizeArg& size,
         std::optional<double> speed_mps, const DriverArg& driver) -> As<"int"> {
        return record_of(
            must(self->add_party_member({id, self.in().place(at), size_of(size), speed_mps,
                                         word_of<Driver>(driver, "driver")})));
      },
      "at"_a, nb::kw_only(), "id"_a = "", "size"_a = nb::make_tuple(1, 1),
      "speed_mps"_a = nb::none(), "driver"_a = "host", "Gives the new body's id.");
  type.def(
      "party", [](LockedWorld self) -> As<"list[int]"> { return self.out()(self->party()); },
      "The ids of the party's members.");
  type.def(
      "set_seen",
      [](LockedWorld self, const BodyArg& member, const ArrayArg& seen, const AxesArg& axes) {
        const BodyId who = body_of(*self, member);
        const Size size = self->floor_size(floor_of(self, who));
        must(self->set_seen(who, points_of(plumbing("marked")(seen, axes, record_of(size)))));
      },
      "member"_a, "seen"_a, nb::kw_only(), "axes"_a = "yx",
      "Replaces a member's sight by your own array, until `clear_seen` or a change of floor.");
  type.def(
      "clear_seen",
      [](LockedWorld self, const BodyArg& member) {
        must(self->clear_seen(body_of(*self, member)));
      },
      "member"_a, "Gives a member the library's sight again.");
  type.def(
      "trail", [](LockedWorld self, const BodyArg& who) -> As<"list[denizen.Crossing]"> {
        return self.out()(self->trail(must(self->body(body_of(*self, who))).id));
      },
      "who"_a, "The last crossings of a party member or other quarry, oldest first.");
}

void def_saves(nb::module_& module, WorldClass& type) {
  type.def("save", save_of, "The whole world, without its dungeon.");
  type.def(
      "load",
      [](LockedWorld self, const nb::bytes& save, bool exact) {
        const auto bytes = span_of(save);
        must(without_gil([&] { return self->load(bytes, load_mode(exact)); }));
      },
      "save"_a, nb::kw_only(), "exact"_a = false,
      "An ordinary load forgets trails and ends climbs. An exact one goes on as if never saved.");
  type.def(
      "hash", [](LockedWorld self) { return without_gil([&] { return self->hash(); }); },
      "Equal on every platform and in every language for equal seeds and calls.");
  type.def("__getstate__", [](LockedWorld self) -> State {
    return nb::make_tuple(Dungeon(self->dungeon()), save_of(self), state_of(*self).step_events);
  });
  type.def("__setstate__", [](WorldHolder* self, const State& state) {
    new (self)
        WorldHolder(resume(nb::cast<const Dungeon&>(state[0]),
                           span_of(nb::cast<nb::bytes>(state[1])), nb::cast<bool>(state[2])));
  });
  module.def(
      "write_save",
      [](const std::filesystem::path& path, LockedWorld world) {
        must(without_gil([&] { return write_save(path, *world); }));
      },
      "path"_a, "world"_a, "Replaces the file at once, so a crash leaves the old save whole.");
  module.def(
      "read_save",
      [](const std::filesystem::path& path, LockedWorld world, bool exact) {
        must(without_gil([&] { return read_save(path, *world, load_mode(exact)); }));
      },
      "path"_a, "world"_a, nb::kw_only(), "exact"_a = false, "`World.load` from a file.");
  module.def(
      "inspect_save", [](const nb::bytes& save) -> As<"denizen.SaveInfo"> {
        return record_of(must(inspect_save(span_of(save))));
      },
      "save"_a, "What a save holds, read without its dungeon.");
}

}  // namespace

World copy_of(const World& world) { return resume(world.dungeon(), world.save(), false); }

void bind_world(nb::module_& module) {
  WorldClass type(
      module, "World",
      "Bodies on game time: hunting, following, wandering packs and saves.\n\n"
      "Where a method takes a body, give a Body, its id or its name. A call that raises\n"
      "has changed nothing.");
  type.def(
      "__init__",
      [](WorldHolder* self, const Dungeon& dungeon, const As<"int">& seed, const DriverArg& driver,
         bool step_events) {
        WorldOptions options{.driver = word_of<Driver>(driver, "driver"),
                             .step_events = step_events};
        if (!seed.is_none()) options.seed = seed_of(seed);
        new (self) WorldHolder(must(without_gil([&] { return World::create(dungeon, options); })));
      },
      "dungeon"_a, nb::kw_only(), "seed"_a = nb::none(), "driver"_a = "library",
      "step_events"_a = false,
      "Places the dungeon's furniture and monsters. There is no party until `set_party`.");
  def_time(type);
  def_party(type);
  def_bodies(type);
  def_moves(type);
  def_surroundings(type);
  def_saves(module, type);
  type.def("__repr__", [](LockedWorld self) {
    return nb::str("<World {!r} at {:g} s>")
        .format(self->dungeon().def().name, to_seconds(self->now()));
  });
}

}  // namespace denizen::python
