// The library's objects, each inside a RefCounted of the engine's.
#pragma once

#include <atomic>
#include <denizen/pathfinder.hpp>
#include <variant>

#include "forms.hpp"

namespace denizen::godot {

/// A Pathfinder does not show its dungeon, which has the ids.
struct NamedPathfinder : Pathfinder {
  explicit NamedPathfinder(const Dungeon& of) : Pathfinder(of), dungeon(of) {}
  Dungeon dungeon;
};

using Held = std::variant<Dungeon, NamedPathfinder, World, Scenario, Simulation>;
/// In the order of Held.
inline constexpr std::array class_names{"DenizenDungeon", "DenizenPathfinder", "DenizenWorld",
                                        "DenizenScenario", "DenizenSimulation"};

struct Instance {
  Held held;
  std::atomic<bool> in_use = false;

  /// Whether only one thread may use it at a time.
  bool changes() const {
    return !std::holds_alternative<Dungeon>(held) && !std::holds_alternative<Scenario>(held);
  }
  Names names() const;
};

Variant make_object(Held held);
/// Null if it is not one of ours.
Instance* instance_in(const Variant& given);

template <class T>
struct Object : Form<T, Type::object> {
  static const T& find(Names& names, const Variant& given) {
    const Instance* instance = instance_in(given);
    const T* found = instance ? std::get_if<T>(&instance->held) : nullptr;
    if (!found) expected(std::string("a ") + name(), given);
    if (!names.def) names = instance->names();
    return *found;
  }
  static Variant give(const Names& /*names*/, T&& value) { return make_object(std::move(value)); }
  /// One that belongs to another object is copied, so that it may outlive that.
  static Variant give(const Names& /*names*/, const T& value) {
    if constexpr (std::is_same_v<T, World>) {
      return make_object(value.clone());
    } else {
      return make_object(value);
    }
  }

 private:
  template <std::size_t Index = 0>
  static constexpr const char* name() {
    if constexpr (std::is_same_v<T, std::variant_alternative_t<Index, Held>>) {
      return class_names[Index];
    } else {
      return name<Index + 1>();
    }
  }
};

}  // namespace denizen::godot
