// Calls from the engine. A call that fails says why, and gives an Error or its type's empty value.
#include "methods.hpp"

#include <algorithm>
#include <cstring>
#include <deque>

#include "extras.hpp"

namespace denizen::godot {
namespace {

// From the engine's global enumerations, which its header lacks.
constexpr std::uint32_t usage_default = 6;
constexpr std::uint32_t usage_enumeration = 1U << 16U;
constexpr std::uint32_t usage_any_type = 1U << 17U;
constexpr std::uint32_t hint_array_type = 31;

constexpr std::size_t most_parameters = 8;

std::int64_t engine_error(ErrorCode code) {
  switch (code) {
    case ErrorCode::not_found:
      return 33;  // ERR_DOES_NOT_EXIST
    case ErrorCode::no_fit:
      return 2;  // ERR_UNAVAILABLE
    case ErrorCode::limit:
      return 5;  // ERR_PARAMETER_RANGE_ERROR
    case ErrorCode::io:
      return 12;  // ERR_FILE_CANT_OPEN
    case ErrorCode::mismatch:
      return 15;  // ERR_FILE_UNRECOGNIZED
    default:
      return 31;  // ERR_INVALID_PARAMETER
  }
}

Variant empty_of(const Slot& slot) {
  if (slot.type == Type::object) return {};
  return slot.type == Type::array ? Variant::list(slot.type, slot.element, 0)
                                  : Variant::empty(slot.type);
}

Variant fail(const Method& method, Failure failure) {
  Error& error = failure.error;
  if (!failure.where.empty()) error.message.insert(0, failure.where.substr(1) + ": ");
  if (failures().are_printed) {
    const std::string title = std::string(method.owner) + '.' + method.name;
    engine.print_error((title + ": " + error.message).c_str(), title.c_str(), "denizen", 0, 0);
  }
  failures().last = error;
  if (!method.result) return {};
  const bool gives_error = std::strcmp(method.result->detail, "Error") == 0;
  return gives_error ? Variant::integer(engine_error(error.code)) : empty_of(*method.result);
}

Variant run(const Method& method, void* self, std::span<const Variant* const> arguments) {
  auto* instance = method.is_static ? nullptr : static_cast<Instance*>(self);
  const bool guarded = instance && instance->changes();
  if (guarded && instance->in_use.exchange(true, std::memory_order_acquire))
    return fail(method, {{ErrorCode::invalid, "another call is using it, as from another thread"}});
  failures().before = std::exchange(failures().last, std::nullopt);
  Variant result;
  try {
    Call call(method, instance, arguments);
    result = method.run(call);
  } catch (Failure& failure) {
    result = fail(method, std::move(failure));
  } catch (const std::exception& exception) {
    result = fail(method, {{ErrorCode::limit, exception.what()}});
  }
  if (guarded) instance->in_use.store(false, std::memory_order_release);
  return result;
}

std::int64_t needed_by(const Method& method) {
  return std::ranges::count_if(method.parameters, [](const Slot& slot) { return !slot.usual; });
}

void call_with_variants(void* data, GDExtensionClassInstancePtr self,
                        const GDExtensionConstVariantPtr* arguments, GDExtensionInt count,
                        GDExtensionVariantPtr result, GDExtensionCallError* error) {
  const Method& method = *static_cast<const Method*>(data);
  const std::int64_t allowed =
      std::clamp<std::int64_t>(count, needed_by(method), std::ssize(method.parameters));
  if (count != allowed) {
    error->error = count < allowed ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                                   : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS;
    error->expected = static_cast<std::int32_t>(allowed);
    return;
  }
  const auto* given = reinterpret_cast<const Variant* const*>(arguments);
  *static_cast<Variant*>(result) = run(method, self, {given, static_cast<std::size_t>(count)});
}

/// Typed GDScript calls this one, with each value as its declared type.
void call_with_values(void* data, GDExtensionClassInstancePtr self,
                      const GDExtensionConstTypePtr* arguments, GDExtensionTypePtr out) {
  const Method& method = *static_cast<const Method*>(data);
  std::array<Variant, most_parameters> wrapped;
  std::array<const Variant*, most_parameters> given{};
  for (std::size_t i = 0; i < method.parameters.size(); ++i) {
    const Type type = method.parameters[i].type;
    if (type != Type::nil && arguments[i]) wrapped.at(i) = Variant::wrap(type, arguments[i]);
    given.at(i) = type == Type::nil ? static_cast<const Variant*>(arguments[i]) : &wrapped[i];
  }
  Variant result = run(method, self, {given.data(), method.parameters.size()});
  if (!method.result) return;
  const Type type = method.result->type;
  if (type == Type::nil) {
    *static_cast<Variant*>(out) = std::move(result);
  } else if (type == Type::object) {
    engine.ref_set_object(out, result.object());
  } else {
    if (functions_of(type).destroy) functions_of(type).destroy(out);
    functions_of(type).unwrap(out, &result);
  }
}

/// `kept` holds the text that the description points to.
GDExtensionPropertyInfo describe(const Slot& slot, std::deque<Variant>& kept) {
  const bool is_typed_list = slot.element != Type::nil;
  const bool is_enumeration = slot.type == Type::integer && *slot.detail != 0;
  const std::string element = is_typed_list ? Variant::empty(slot.element).type_name() : "";
  return {.type = raw(slot.type),
          .name = kept.emplace_back(Variant::name(slot.name)).inside(),
          .class_name = kept.emplace_back(Variant::name(slot.detail)).inside(),
          .hint = is_typed_list ? hint_array_type : 0,
          .hint_string = kept.emplace_back(Variant::string(element)).inside(),
          .usage = usage_default | (is_enumeration ? usage_enumeration : 0) |
                   (slot.type == Type::nil ? usage_any_type : 0)};
}

Variant default_of(const Slot& slot) {
  if (*slot.usual == 0) return empty_of(slot);
  return Variant::converted(slot.type == Type::nil ? Type::integer : slot.type,
                            Variant::of(Type::real, *slot.usual));
}

}  // namespace

Failures& failures() {
  // It is never freed, since a thread may end after the library has been unloaded.
  thread_local auto* own = new Failures;
  return *own;
}

void register_method(const Method& method) {
  std::deque<Variant> kept;
  std::vector<GDExtensionPropertyInfo> parameters;
  std::vector<GDExtensionVariantPtr> defaults;
  for (const Slot& slot : method.parameters) {
    parameters.push_back(describe(slot, kept));
    if (slot.usual) defaults.push_back(&kept.emplace_back(default_of(slot)));
  }
  std::array<GDExtensionClassMethodArgumentMetadata, most_parameters> no_metadata{};
  GDExtensionPropertyInfo result = describe(method.result.value_or(Slot()), kept);
  GDExtensionClassMethodInfo info{};
  info.name = kept.emplace_back(Variant::name(method.name)).inside();
  info.method_userdata = const_cast<Method*>(&method);
  info.call_func = call_with_variants;
  info.ptrcall_func = call_with_values;
  info.method_flags = GDEXTENSION_METHOD_FLAG_NORMAL;
  if (method.is_static) info.method_flags |= GDEXTENSION_METHOD_FLAG_STATIC;
  if (method.is_const) info.method_flags |= GDEXTENSION_METHOD_FLAG_CONST;
  info.has_return_value = method.result.has_value();
  info.return_value_info = &result;
  info.argument_count = static_cast<std::uint32_t>(parameters.size());
  info.arguments_info = parameters.data();
  info.arguments_metadata = no_metadata.data();
  info.default_argument_count = static_cast<std::uint32_t>(defaults.size());
  info.default_arguments = defaults.data();
  engine.classdb_register_extension_class_method(engine.library,
                                                 Variant::name(method.owner).inside(), &info);
}

}  // namespace denizen::godot
