// A value of the engine's, owned.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "engine.hpp"

namespace denizen::godot {

enum class Type : std::uint8_t {
  nil = GDEXTENSION_VARIANT_TYPE_NIL,
  boolean = GDEXTENSION_VARIANT_TYPE_BOOL,
  integer = GDEXTENSION_VARIANT_TYPE_INT,
  real = GDEXTENSION_VARIANT_TYPE_FLOAT,
  string = GDEXTENSION_VARIANT_TYPE_STRING,
  vector2 = GDEXTENSION_VARIANT_TYPE_VECTOR2,
  vector2i = GDEXTENSION_VARIANT_TYPE_VECTOR2I,
  vector3 = GDEXTENSION_VARIANT_TYPE_VECTOR3,
  vector3i = GDEXTENSION_VARIANT_TYPE_VECTOR3I,
  name = GDEXTENSION_VARIANT_TYPE_STRING_NAME,
  object = GDEXTENSION_VARIANT_TYPE_OBJECT,
  callable = GDEXTENSION_VARIANT_TYPE_CALLABLE,
  dictionary = GDEXTENSION_VARIANT_TYPE_DICTIONARY,
  array = GDEXTENSION_VARIANT_TYPE_ARRAY,
  bytes = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY,
  integers = GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY,
  reals = GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY,
  strings = GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY,
  vectors = GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY,
};

inline GDExtensionVariantType raw(Type type) { return static_cast<GDExtensionVariantType>(type); }
inline const TypeFunctions& functions_of(Type type) { return engine.types[raw(type)]; }

using Vector2i = std::array<std::int32_t, 2>;
using Vector3i = std::array<std::int32_t, 3>;
using Vector3 = std::array<float, 3>;

/// It has the layout of a Variant in a build of single precision, where all zeros are null.
class Variant {
 public:
  Variant() = default;
  Variant(const Variant& other) { engine.variant_new_copy(this, &other); }
  Variant(Variant&& other) noexcept : words_(std::exchange(other.words_, {})) {}
  Variant& operator=(Variant other) noexcept {
    std::swap(words_, other.words_);
    return *this;
  }
  ~Variant() {
    if (words_[0] != 0) engine.variant_destroy(this);
  }

  /// A copy of a value that is laid out as the engine lays out that type.
  static Variant wrap(Type type, const void* value);
  template <class T>
  static Variant of(Type type, const T& value) {
    return wrap(type, static_cast<const void*>(&value));
  }
  static Variant integer(std::int64_t value) { return of(Type::integer, value); }
  static Variant string(std::string_view text);
  static Variant name(std::string_view text);
  static Variant empty(Type type);
  /// Another type's form of a value, as its constructor gives it.
  static Variant converted(Type type, const Variant& value);
  /// An Array with elements of one type, or a packed array.
  static Variant list(Type type, Type element, std::size_t size);
  static Variant singleton(const char* name);

  Type type() const { return static_cast<Type>(engine.variant_get_type(this)); }
  bool is_text() const { return type() == Type::string || type() == Type::name; }
  bool is_list() const { return type() >= Type::array; }
  std::string type_name() const;
  /// As `str` gives it.
  std::string text() const;

  /// The value inside, which has to be of the type that it says.
  void* inside() const { return functions_of(type()).inside(const_cast<Variant*>(this)); }
  template <class T>
  const T& as() const {
    return *static_cast<const T*>(inside());
  }
  /// Null unless it is an object that has not been freed.
  GDExtensionObjectPtr object() const;

  /// Null if there is no such method.
  Variant call(const Variant& method, std::initializer_list<Variant> arguments = {}) const;
  Variant call(const char* method, std::initializer_list<Variant> arguments = {}) const {
    return call(name(method), arguments);
  }

  // Of a list.
  std::size_t size() const;
  Variant at(std::size_t index) const;
  /// The first of the elements of an Array or a packed array that is not empty.
  void* elements() const;

  // Of a Dictionary.
  /// Null for a key that it lacks.
  Variant get(const Variant& key) const;
  void set(const Variant& key, Variant value);

 private:
  std::array<std::uint64_t, 3> words_{};
};

/// A StringName of a literal. It is never freed, since statics are destroyed after the engine.
const Variant& lasting_name(const char* literal);

}  // namespace denizen::godot
