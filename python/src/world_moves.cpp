// World: moving bodies at once.
#include "arrays.hpp"
#include "world.hpp"

namespace denizen::python {
namespace {

using MoveRecord = As<"denizen.Move">;

/// `move` and `preview` take the same arguments.
template <class Call>
void def_turn_move(WorldClass& type, const char* name, Call call, const char* doc) {
  type.def(
      name,
      [call](LockedWorld self, const BodyArg& who, const GoalArg& goal,
             double range) -> MoveRecord {
        const BodyId id = body_of(*self, who);
        const std::vector<Goal> goals = self.in().goals(goal, floor_of(self, id));
        return self.out()(must(without_gil([&] { return call(*self, id, goals, range); })));
      },
      "who"_a, "goal"_a, nb::kw_only(), "range"_a = unlimited, doc);
}

}  // namespace

void def_moves(WorldClass& type) {
  type.def(
      "fits",
      [](LockedWorld self, const BodyArg& who, const PlaceArg& at) {
        const BodyId id = body_of(*self, who);
        return self->fits(id, self.in().place(at, floor_of(self, id)));
      },
      "who"_a, "at"_a, "Whether the body could stand there now, other bodies considered.");
  def_turn_move(
      type, "move", [](World& world, const auto&... what) { return world.move(what...); },
      "A turn move on its own floor: instant, with every blocking body as an obstacle.");
  def_turn_move(
      type, "preview", [](World& world, const auto&... what) { return world.preview(what...); },
      "What `move` would give. It changes nothing.");
  type.def(
      "reachable",
      [](LockedWorld self, const BodyArg& who, double range, const AxesArg& axes) {
        const BodyId id = body_of(*self, who);
        const auto places = must(without_gil([&] { return self->reachable(id, range); }));
        return cost_array(self->floor_size(floor_of(self, id)), places, axes);
      },
      "who"_a, "range"_a, nb::kw_only(), "axes"_a = "yx",
      "The cost of each place that a turn move could reach, and inf for the rest.");
  type.def(
      "report_position",
      [](LockedWorld self, const BodyArg& who, const FloorArg& floor,
         const As<"collections.abc.Sequence[float]">& position, const CrossingArg& way) {
        must(self->report_position(body_of(*self, who), self.in().floor(floor),
                                   position_of(position), self.in().crossing(way)));
      },
      "who"_a, "floor"_a, "position"_a, nb::kw_only(), "way"_a.none() = true,
      "Where a host-driven body's centre really is, in metres. `way` is as for `set_party`.");
  type.def(
      "teleport",
      [](LockedWorld self, const BodyArg& who, const PlaceArg& to, const CrossingArg& way) {
        const BodyId id = body_of(*self, who);
        must(self->teleport(id, self.in().place(to, floor_of(self, id)), self.in().crossing(way)));
      },
      "who"_a, "to"_a, nb::kw_only(), "way"_a = nb::none(),
      "Puts it there at once, out of a shaft too. `way` is as for `set_party`.");
  type.def(
      "push",
      [](LockedWorld self, const BodyArg& who, const SizeArg& offset) -> MoveRecord {
        return self.out()(must(self->push(body_of(*self, who), point_of(offset))));
      },
      "who"_a, "offset"_a, "Knocks it back by (x, y) squares, or until something stops it.");
}

}  // namespace denizen::python
