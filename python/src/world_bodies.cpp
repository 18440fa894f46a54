// World: reading bodies, their minds, and their life and death.
#include "world.hpp"

namespace denizen::python {
namespace {

using Bodies = As<"list[denizen.Body]">;
using MaybeBody = As<"denizen.Body | None">;

MaybeBody maybe_body(LockedWorld self, BodyId who) {
  return who == BodyId::none ? nb::none() : self.out()(must(self->body(who)));
}

Bodies bodies_of(LockedWorld self, const std::vector<BodyId>& ids) {
  return list_from(ids, [&](BodyId who) { return self.out()(must(self->body(who))); });
}

/// A call that takes a body and nothing else.
void def_deed(WorldClass& type, const char* name, Result<> (World::*deed)(BodyId),
              const char* doc) {
  type.def(
      name,
      [deed](LockedWorld self, const BodyArg& who) { must((*self.*deed)(body_of(*self, who))); },
      "who"_a, doc);
}

/// One that takes a plain value too.
template <class Value>
void def_setter(WorldClass& type, const char* name, Result<> (World::*set)(BodyId, Value),
                const char* parameter, const char* doc) {
  type.def(
      name,
      [set](LockedWorld self, const BodyArg& who, Value value) {
        must((*self.*set)(body_of(*self, who), value));
      },
      "who"_a, nb::arg(parameter), doc);
}

void def_reading(WorldClass& type) {
  type.def(
      "body", [](LockedWorld self, const BodyArg& who) -> As<"denizen.Body"> {
        return self.out()(must(self->body(body_of(*self, who))));
      },
      "who"_a, "The body as it is now.");
  type.def(
      "find_body",
      [](LockedWorld self, const std::string& name) {
        return maybe_body(self, self->find_body(name));
      },
      "name"_a, "The body of that name, if there is one.");
  type.def(
      "bodies", [](LockedWorld self) -> Bodies { return self.out()(self->bodies()); },
      "Every monster, party member and piece of furniture, by id.");
  type.def(
      "bodies_on",
      [](LockedWorld self, const FloorArg& floor) -> Bodies {
        return self.out()(self->bodies_on(self.in().floor(floor)));
      },
      "floor"_a, "Those on a floor. A climber is on the floor that it left.");
  type.def(
      "bodies_in",
      [](LockedWorld self, const AreaArg& area) {
        return bodies_of(self, self->bodies_in(self.in().area(area)));
      },
      "area"_a, "Those with a square in the area: monsters, furniture, the party, then the dead.");
  type.def(
      "pick",
      [](LockedWorld self, const PlaceArg& at) {
        return maybe_body(self, self->pick(self.in().place(at)));
      },
      "at"_a, "The first of the bodies on a square, if there is one.");
  type.def(
      "explain", [](LockedWorld self, const BodyArg& who) -> As<"denizen.Explanation"> {
        return self.out()(must(self->explain(body_of(*self, who))));
      },
      "who"_a, "What it is doing, and why it stayed behind the last time that its quarry left.");
  type.def(
      "steering", [](LockedWorld self, const BodyArg& who) -> As<"denizen.Steering"> {
        return self.out()(must(self->steering(body_of(*self, who))));
      },
      "who"_a, "Where it wants to go, for a body that you move yourself.");
}

void def_minds(WorldClass& type) {
  type.def(
      "alert",
      [](LockedWorld self, const BodyArg& who, const BodyArg& quarry) {
        must(self->alert(body_of(*self, who), maybe_body_of(*self, quarry)));
      },
      "who"_a, "quarry"_a = nb::none(),
      "Provokes a monster, and tells it once where its quarry is: by default the party.");
  type.def(
      "make_noise", [](LockedWorld self, const PlaceArg& at, double radius_m) -> As<"list[int]"> {
        return self.out()(must(self->make_noise(self.in().place(at), radius_m)));
      },
      "at"_a, "radius_m"_a,
      "Draws the monsters in earshot, along open floor and through ways, and gives their ids.");
  type.def(
      "set_quarry",
      [](LockedWorld self, const BodyArg& who, const BodyArg& quarry, bool tracks) {
        must(self->set_quarry(body_of(*self, who), maybe_body_of(*self, quarry), tracks));
      },
      "who"_a, "quarry"_a.none(), nb::kw_only(), "tracks"_a = false,
      "Makes a monster hunt this body, or the party again for None.\n\n"
      "One that `tracks` always knows where its quarry is on its own floor, as a pet does.");
  type.def(
      "set_home",
      [](LockedWorld self, const BodyArg& who, const PlaceArg& home) {
        const BodyId id = body_of(*self, who);
        must(self->set_home(id, self.in().place(home, floor_of(self, id))));
      },
      "who"_a, "home"_a, "Where it stays, and walks back to.");
  type.def(
      "order",
      [](LockedWorld self, const BodyArg& who, const As<"denizen.Goal | denizen.PlaceLike">& goal) {
        const BodyId id = body_of(*self, who);
        must(self->order(id, self.in().goal(goal, floor_of(self, id))));
      },
      "who"_a, "goal"_a, "Gives it a goal on any floor in place of its mind, until `clear_order`.");
  type.def(
      "order_climb",
      [](LockedWorld self, const BodyArg& who, const std::string& way) {
        must(self->order_climb(body_of(*self, who), self.in().way(way)));
      },
      "who"_a, "way"_a, "Orders it to walk to a way on its floor and climb it.");
  def_deed(type, "clear_order", &World::clear_order, "Leaves it to its own mind again.");
}

void def_life(WorldClass& type) {
  type.def(
      "add_monster",
      [](LockedWorld self, const std::string& kind, const PlaceArg& at, const std::string& id,
         const std::string& pack) -> As<"int"> {
        const Place place = self.in().place(at);
        return record_of(must(self->add_monster(place.floor, {id, kind, place.point(), pack})));
      },
      "kind"_a, "at"_a, nb::kw_only(), "id"_a = "", "pack"_a = "",
      "Gives the new body's id. `id` is its name, as in a dungeon file.");
  type.def(
      "add_furniture",
      [](LockedWorld self, const PlaceArg& at, const std::string& id, const SizeArg& size,
         bool blocks_movement, bool blocks_sight) -> As<"int"> {
        const Place place = self.in().place(at);
        return record_of(must(self->add_furniture(
            place.floor, {id, place.point(), size_of(size), blocks_movement, blocks_sight})));
      },
      "at"_a, nb::kw_only(), "id"_a = "", "size"_a = nb::make_tuple(1, 1),
      "blocks_movement"_a = FurnitureDef{}.blocks_movement,
      "blocks_sight"_a = FurnitureDef{}.blocks_sight,
      "Gives the new body's id. `id` is its name, as in a dungeon file.");
  type.def(
      "stun",
      [](LockedWorld self, const BodyArg& who, double duration) {
        must(self->stun(body_of(*self, who), seconds(duration)));
      },
      "who"_a, "seconds"_a, "It neither moves nor senses for that long. Zero ends a stun.");
  def_setter(type, "set_held", &World::set_held, "held", "A held body senses but does not move.");
  def_setter(type, "set_pace", &World::set_pace, "pace", "Scales its speed, by 0.01 to 100.");
  def_deed(type, "kill", &World::kill, "Leaves a corpse, which blocks nothing.");
  def_deed(type, "loot", &World::loot, "Marks a corpse as looted.");
  def_deed(type, "remove", &World::remove, "Takes it out of the world.");
}

void def_shape(WorldClass& type) {
  type.def(
      "resize",
      [](LockedWorld self, const BodyArg& who, const SizeArg& size) {
        must(self->resize(body_of(*self, who), size_of(size)));
      },
      "who"_a, "size"_a, "Grows or shrinks it where it stands.");
  def_deed(type, "turn", &World::turn, "Swaps the sides of an oblong body.");
  def_setter(type, "set_kind", &World::set_kind, "kind", "Turns a monster into another kind.");
  def_setter(type, "set_handle", &World::set_handle, "handle",
             "Attaches 64 bits of your own, which bodies and events then carry.");
  type.def(
      "set_driver",
      [](LockedWorld self, const BodyArg& who, const DriverArg& driver) {
        must(self->set_driver(body_of(*self, who), word_of<Driver>(driver, "driver")));
      },
      "who"_a, "driver"_a, "Who moves it: `advance`, your turn moves, or your own physics.");
}

}  // namespace

void def_bodies(WorldClass& type) {
  def_reading(type);
  def_minds(type);
  def_life(type);
  def_shape(type);
}

}  // namespace denizen::python
