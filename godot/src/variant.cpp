#include "variant.hpp"

#include <new>

namespace denizen::godot {
namespace {

/// A String or a StringName, which is one pointer, while the engine makes it.
struct Text {
  explicit Text(Type of) : type(of) {}
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;
  ~Text() { functions_of(type).destroy(self()); }

  void* self() { return static_cast<void*>(&data); }
  Variant variant() { return Variant::wrap(type, self()); }
  std::string utf8() {
    std::string text(static_cast<std::size_t>(engine.string_to_utf8_chars(self(), nullptr, 0)), 0);
    engine.string_to_utf8_chars(self(), text.data(), std::ssize(text));
    return text;
  }

  Type type;
  void* data = nullptr;
};

}  // namespace

Variant Variant::wrap(Type type, const void* value) {
  Variant made;
  functions_of(type).wrap(&made, const_cast<void*>(value));
  return made;
}

Variant Variant::string(std::string_view text) {
  Text made(Type::string);
  if (!text.empty())
    engine.string_new_with_utf8_chars_and_len2(made.self(), text.data(), text.size());
  return made.variant();
}

Variant Variant::name(std::string_view text) {
  Text made(Type::name);
  if (!text.empty())
    engine.string_name_new_with_utf8_chars_and_len(made.self(), text.data(), text.size());
  return made.variant();
}

const Variant& lasting_name(const char* literal) {
  Text made(Type::name);
  engine.string_name_new_with_latin1_chars(made.self(), literal, 1);
  return *new Variant(made.variant());
}

Variant Variant::empty(Type type) {
  Variant made;
  GDExtensionCallError error{};
  engine.variant_construct(raw(type), &made, nullptr, 0, &error);
  return made;
}

Variant Variant::converted(Type type, const Variant& value) {
  Variant made;
  GDExtensionCallError error{};
  const GDExtensionConstVariantPtr argument = &value;
  engine.variant_construct(raw(type), &made, &argument, 1, &error);
  return made;
}

Variant Variant::list(Type type, Type element, std::size_t size) {
  static const Variant& resize = lasting_name("resize");
  Variant made = empty(type);
  if (type == Type::array && element != Type::nil) {
    const Variant no_script;
    engine.array_set_typed(made.inside(), raw(element), Text(Type::name).self(), &no_script);
  }
  if (size > 0 && made.call(resize, {integer(std::int64_t(size))}).as<std::int64_t>() != 0)
    throw std::bad_alloc();
  return made;
}

Variant Variant::singleton(const char* name) {
  return of(Type::object, engine.global_get_singleton(Variant::name(name).inside()));
}

std::string Variant::type_name() const {
  Text made(Type::string);
  engine.variant_get_type_name(raw(type()), made.self());
  return type() == Type::nil ? "null" : made.utf8();
}

std::string Variant::text() const {
  Text made(Type::string);
  engine.variant_stringify(this, made.self());
  return made.utf8();
}

GDExtensionObjectPtr Variant::object() const {
  if (type() != Type::object) return nullptr;
  return engine.object_get_instance_from_id(engine.variant_get_object_instance_id(this));
}

Variant Variant::call(const Variant& method, std::initializer_list<Variant> arguments) const {
  std::array<GDExtensionConstVariantPtr, 4> pointers{};
  std::size_t count = 0;
  for (const Variant& argument : arguments) pointers.at(count++) = &argument;
  Variant result;
  GDExtensionCallError error{};
  engine.variant_call(const_cast<Variant*>(this), method.inside(), pointers.data(),
                      std::int64_t(count), &result, &error);
  return result;
}

std::size_t Variant::size() const {
  static const Variant& method = lasting_name("size");
  return static_cast<std::size_t>(call(method).as<std::int64_t>());
}

Variant Variant::at(std::size_t index) const {
  Variant element;
  GDExtensionBool valid = 0;
  GDExtensionBool outside = 0;
  engine.variant_get_indexed(this, std::int64_t(index), &element, &valid, &outside);
  return element;
}

void* Variant::elements() const {
  switch (type()) {
    case Type::bytes:
      return engine.packed_byte_array_operator_index(inside(), 0);
    case Type::integers:
      return engine.packed_int32_array_operator_index(inside(), 0);
    case Type::reals:
      return engine.packed_float64_array_operator_index(inside(), 0);
    case Type::vectors:
      return engine.packed_vector3_array_operator_index(inside(), 0);
    default:
      return engine.array_operator_index(inside(), 0);
  }
}

Variant Variant::get(const Variant& key) const {
  Variant value;
  GDExtensionBool valid = 0;
  engine.variant_get_keyed(this, &key, &value, &valid);
  return value;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes what the pointer leads to.
void Variant::set(const Variant& key, Variant value) {
  *static_cast<Variant*>(engine.dictionary_operator_index(inside(), &key)) = std::move(value);
}

}  // namespace denizen::godot
