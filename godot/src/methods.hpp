// The table of methods and constants that tools/bindings/godot.py writes, and one call of a method.
#pragma once

#include "objects.hpp"

namespace denizen::godot {

/// A parameter or a result as the engine is told of it.
struct Slot {
  const char* name = "";
  Type type = Type::nil;
  const char* detail = "";  ///< The class of an object, or the enumeration of an int.
  Type element = Type::nil;
  std::optional<double> usual{};  ///< Its default as help shows it. 0 is the type's empty value.
};

class Call;

struct Method {
  const char* owner = "";
  const char* name = "";
  bool is_static = false;
  bool is_const = false;
  std::optional<Slot> result{};
  std::span<const Slot> parameters{};
  Variant (*run)(Call& call) = nullptr;
};

struct Constant {
  const char* enumeration = "";
  const char* name = "";
  std::int64_t value = 0;
};

std::span<const Method> methods();
std::span<const Constant> constants();
/// A page of XML for each class.
std::span<const char* const> help_pages();

class Call {
 public:
  Call(const Method& method, Instance* instance, std::span<const Variant* const> arguments)
      : method_(method),
        instance_(instance),
        arguments_(arguments),
        names_(instance ? instance->names() : Names()) {}

  template <class T>
  T& self() const {
    return std::get<T>(instance_->held);
  }

  /// `usual` stands if an argument that has a default is left out or null.
  template <class F>
  typename F::Value take(std::size_t index, typename F::Value usual = {}) {
    const Variant& given = argument(index);
    const Slot& slot = method_.parameters[index];
    if (given.type() != Type::nil || !slot.usual || F::type == Type::dictionary)
      inside(slot.name, [&] { F::take(names_, given, usual); });
    return usual;
  }
  template <class F>
  const typename F::Value& find(std::size_t index) {
    const typename F::Value* found = nullptr;
    inside(method_.parameters[index].name, [&] { found = &F::find(names_, argument(index)); });
    return *found;
  }

  template <class F, class T>
  Variant give(T&& value) const {
    return F::give(names_, std::forward<T>(value));
  }
  template <class F, class T>
  Variant give_or_fail(Result<T> result) const {
    if (!result) throw Failure{result.error()};
    if constexpr (std::is_void_v<T>) {
      return Variant::integer(0);
    } else {
      return F::give(names_, std::move(*result));
    }
  }
  /// The target stays as it was given, since only the call that takes the goal knows its floor's
  /// id.
  Variant with_target(Variant goal, std::size_t index) const {
    goal.set(Variant::name("target"), argument(index));
    return goal;
  }

 private:
  const Variant& argument(std::size_t index) const {
    static const Variant none;
    return index < arguments_.size() ? *arguments_[index] : none;
  }

  const Method& method_;
  Instance* instance_;
  std::span<const Variant* const> arguments_;
  Names names_;
};

/// Tells the engine of a method, whose class it already has.
void register_method(const Method& method);

}  // namespace denizen::godot
