// Takes arguments from the caller and gives results to it, whichever version of denizen.h it was
// compiled with.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <span>
#include <vector>

#include "c/conversions.hpp"
#include "c/errors.hpp"

namespace denizen::c {

template <class C>
concept Sized = requires(C value) {
  value.struct_size;
};

/// Refuses what no version's struct could measure, which is most often a field left unset.
std::size_t checked_size(std::size_t struct_size, std::string_view what);
/// The same for the `struct_size` at that address.
std::size_t size_at(const void* bytes, std::string_view what);
/// Copies what both sizes hold over `known`, and refuses a value in a field that it lacks.
void read_sized(const void* bytes, std::size_t size, std::span<std::byte> known,
                std::string_view what);
/// Copies what both sizes hold, and zeroes the fields that this version does not know.
void write_sized(void* out, std::size_t size, std::span<const std::byte> known);
/// Refuses a null array of some elements, and a count that no memory could hold.
void check_array(const void* first, std::size_t count, std::string_view what);

template <Sized C>
void write_sized(void* out, std::size_t size, const C& value) {
  write_sized(out, size, std::as_bytes(std::span(&value, 1)));
}

template <Sized C>
Twin<C> take_sized(const void* bytes, std::size_t size, std::string_view what) {
  C value = defaults<C>();
  read_sized(bytes, size, std::as_writable_bytes(std::span(&value, 1)), what);
  return from_c(value);
}

template <class C>
Twin<C> take(const C* argument, std::string_view what) {
  if constexpr (Sized<C>) {
    return take_sized<C>(argument, size_at(argument, what), what);
  } else {
    return from_c(need(argument, what));
  }
}

template <Sized C>
Twin<C> take_optional(const C* argument, std::string_view what) {
  return argument != nullptr ? take(argument, what) : from_c(defaults<C>());
}

template <class C>
std::span<const C> array(const C* first, std::size_t count, std::string_view what) {
  check_array(first, count, what);
  return {first, count};
}

template <class C>
std::vector<Twin<C>> take_all(const C* first, std::size_t count, std::string_view what) {
  check_array(first, count, what);
  std::vector<Twin<C>> all;
  for (std::size_t i = 0; i < count; ++i) {
    if constexpr (Sized<C>) {
      const std::size_t stride = size_at(first, what);
      const std::byte* element = reinterpret_cast<const std::byte*>(first) + i * stride;
      if (size_at(element, what) != stride) fail(what, "has elements of different struct_size");
      all.push_back(take_sized<C>(element, stride, what));
    } else {
      if constexpr (std::is_pointer_v<C>) {
        if (first[i] == nullptr) fail(what, "has a null element");
      }
      all.push_back(from_c(first[i]));
    }
  }
  return all;
}

template <class Enum>
Enum to_enum(std::int32_t value, Enum last, std::string_view what) {
  if (value < 0 || value > to_c(last)) fail(what, "has the unknown value " + std::to_string(value));
  return static_cast<Enum>(value);
}

/// For one that has words, which say where it ends.
template <class Enum>
Enum to_enum(std::int32_t value, std::string_view what) {
  const Enum chosen = to_enum(value, Enum{UINT8_MAX}, what);
  return name_of(chosen).empty() ? to_enum(value, Enum{0}, what) : chosen;
}

/// A call that changes something checks where its result goes first.
template <class C>
void check_out(C* out) {
  if (out == nullptr) fail("out", "is null");
  if constexpr (Sized<C>) size_at(out, "out");
}

template <class C>
void check_optional(C* out) {
  if (out != nullptr) check_out(out);
}

template <class C>
void check_all(C* out, std::size_t capacity) {
  if (capacity > 0) check_out(out);
}

template <class C, class T>
void give(C* out, const T& value) {
  if constexpr (Sized<C>) {
    write_sized<C>(out, size_at(out, "out"), to_c(value));
  } else {
    need(out, "out") = to_c(value);
  }
}

template <class C, class T>
void give_optional(C* out, const T& value) {
  if (out != nullptr) give(out, value);
}

template <class C, class Values>
void give_all(C* out, std::size_t capacity, std::size_t* count, const Values& values) {
  check_all(out, capacity);
  need(count, "count") = values.size();
  for (std::size_t i = 0; i < std::min(capacity, values.size()); ++i) {
    if constexpr (Sized<C>) {
      const std::size_t stride = size_at(out, "out");
      write_sized<C>(reinterpret_cast<std::byte*>(out) + i * stride, stride, to_c(values[i]));
    } else {
      out[i] = to_c(values[i]);
    }
  }
}

}  // namespace denizen::c
