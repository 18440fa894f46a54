// The calls of World about layers.
#include "core/try.hpp"
#include "mind/attention/weights.hpp"
#include "nav/queries.hpp"
#include "packs/legs.hpp"
#include "world/loop.hpp"

namespace denizen {
namespace {

Result<> change_layer(world::State& state, int floor, const map::LayerEdit& edit) {
  packs::show_legs(state, floor);
  const auto change = map::edit_layer(state.map, floor, edit);
  DENIZEN_TRY(change);
  mind::layer_changed(state, *change);
  world::catch_up(state);
  return {};
}

}  // namespace

const map::Map& map_of(const World& world) { return world.state_->map; }

Result<> World::set_layer(std::string_view name, FloorIndex floor, FloorValues values) {
  return change_layer(*state_, floor, {.name = name, .whole = true, .values = values});
}

Result<> World::patch_layer(std::string_view name, FloorIndex floor,
                            std::span<const Patch> patches) {
  return change_layer(*state_, floor, {.name = name, .patches = patches});
}

Result<Field> World::layer(std::string_view name, FloorIndex floor) const {
  return nav::answer_layer(state_->map, name, floor);
}

Result<int> World::find_layer(std::string_view name) const {
  return state_->map.layer_names().get(name);
}

Result<Field> World::layer_for(BodyId who, std::string_view name) const {
  const auto found = world::find_actor(*state_, who, world::Need::living);
  DENIZEN_TRY(found);
  const mind::Actor& actor = **found;
  return nav::answer_layer_for(state_->map, name, actor.at.floor, actor.physique.size,
                               {.enemies = mind::known_enemies(*state_, actor)});
}

}  // namespace denizen
