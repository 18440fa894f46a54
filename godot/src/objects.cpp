#include "objects.hpp"

namespace denizen::godot {
namespace {

Names names_of(const Dungeon& dungeon) { return {nullptr, &dungeon.def()}; }
Names names_of(const NamedPathfinder& pathfinder) {
  return {nullptr, &pathfinder.dungeon.def(), &pathfinder};
}
Names names_of(const World& world) { return {&world, &world.dungeon().def()}; }
Names names_of(const Scenario& scenario) { return names_of(scenario.dungeon()); }
Names names_of(const Simulation& simulation) { return names_of(simulation.world()); }

}  // namespace

Names Instance::names() const {
  return std::visit([](const auto& it) { return names_of(it); }, held);
}

Variant make_object(Held held) {
  static constexpr GDExtensionInstanceBindingCallbacks no_callbacks{};
  const Variant name = Variant::name(class_names[held.index()]);
  auto* instance = new Instance{std::move(held)};
  GDExtensionObjectPtr object =
      engine.classdb_construct_object2(Variant::name("RefCounted").inside());
  engine.object_set_instance(object, name.inside(), instance);
  engine.object_set_instance_binding(object, engine.library, instance, &no_callbacks);
  return Variant::of(Type::object, object);
}

Instance* instance_in(const Variant& given) {
  GDExtensionObjectPtr object = given.object();
  if (!object) return nullptr;
  return static_cast<Instance*>(
      engine.object_get_instance_binding(object, engine.library, nullptr));
}

}  // namespace denizen::godot
