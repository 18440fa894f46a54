// Takes arguments from the caller and gives results to it, whichever version of denizen.h it was
// compiled with.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <span>
#include <vector>

#include "c/generated.hpp"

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

template <class T, class C>
C defaults() {
  static const T usual{};
  Loans none;
  C c{};
  put(c, usual, none);
  // A field that an earlier release lacks is zero by default, so that release accepts the struct.
  if constexpr (std::is_same_v<C, denizen_party_member_def>) c.kind = nullptr;
  return c;
}

template <class T, class C>
denizen_error_code init(C* out, std::size_t struct_size) {
  return guard([&] {
    write_sized(&need(out, "out"), checked_size(struct_size, "struct_size"), defaults<T, C>());
  });
}

template <class Enum>
const char* word(std::int32_t value) {
  const bool known = value >= 0 && value < word_count(Enum{}, "");
  return known ? name_of(static_cast<Enum>(value)).data() : "";
}

// ---- Arguments

template <class T, class C>
T from_c(const C& c, What what) {
  T value{};
  get(value, c, what);
  return value;
}

template <class T, class C>
T take(const C* argument, What what) {
  if constexpr (Sized<C>) {
    C c = defaults<T, C>();
    read_sized(argument, size_at(argument, what), std::as_writable_bytes(std::span(&c, 1)), what);
    return from_c<T>(c, what);
  } else {
    return from_c<T>(need(argument, what), what);
  }
}

template <class T, Sized C>
T take_optional(const C* argument, What what) {
  return argument != nullptr ? take<T>(argument, what) : from_c<T>(defaults<T, C>(), what);
}

template <class C>
std::span<const C> array(const C* first, std::size_t count, What what) {
  check_array(first, count, what);
  return {first, count};
}

inline std::span<const std::uint8_t> bytes(const void* first, std::size_t size, What what) {
  return array(static_cast<const std::uint8_t*>(first), size, what);
}

template <class T, class C>
std::vector<T> take_all(const C* first, std::size_t count, What what) {
  check_array(static_cast<const void*>(first), count, what);
  std::vector<T> all;
  for (std::size_t i = 0; i < count; ++i) {
    if constexpr (Sized<C>) {
      const std::size_t stride = size_at(first, what);
      const void* element = reinterpret_cast<const std::byte*>(first) + i * stride;
      if (size_at(element, what) != stride) fail(what, "has elements of different struct_size");
      all.push_back(take<T>(static_cast<const C*>(element), what));
    } else {
      if constexpr (std::is_pointer_v<C>) {
        if (first[i] == nullptr) fail(what, "has a null element");
      }
      all.push_back(from_c<T>(first[i], what));
    }
  }
  return all;
}

template <class T, class C>
void get(std::vector<T>& it, const C* first, std::size_t count, What what) {
  it = take_all<T>(first, count, what);
}

/// A null list is unset, which differs from an empty one.
template <class T, class C>
void get(std::optional<std::vector<T>>& it, const C* first, std::size_t count, What what) {
  it = take_all<T>(first, count, what);
  if (first == nullptr) it.reset();
}

template <class T, Sized C>
void get(std::optional<T>& it, const C* argument, What what) {
  if (argument != nullptr) it = take<T>(argument, what);
}

template <class T, Sized C>
void get(T& it, const C* argument, What what) {
  it = take_optional<T>(argument, what);
}

inline void get(Bytes& it, const void* first, std::size_t size, What what) {
  const auto all = bytes(first, size, what);
  it.assign(all.begin(), all.end());
}

// ---- Results

template <class C, class T>
C to_c(const T& value, Loans& loans) {
  C c{};
  if constexpr (Sized<C>) c.struct_size = sizeof c;
  put(c, value, loans);
  return c;
}

/// An array in a struct. One that C can read as it is goes uncopied.
template <class C, class Values>
void put(const C*& first, std::size_t& count, const Values& values, Loans& loans) {
  using T = typename Values::value_type;
  count = values.size();
  if constexpr (!Sized<C> && std::is_trivially_copyable_v<T> && sizeof(C) == sizeof(T)) {
    first = reinterpret_cast<const C*>(values.data());
  } else if (count > 0) {
    std::vector<C> converted;
    converted.reserve(count);
    for (const T& value : values) converted.push_back(to_c<C>(value, loans));
    first = loans.share(converted);
  }
}

template <class C, class T>
void put(const C*& first, std::size_t& count, const std::optional<T>& values, Loans& loans) {
  static constexpr C nothing{};
  if (values) put(first, count, *values, loans);
  if (values && first == nullptr) first = &nothing;
}

/// By a pointer, so that both structs can grow. It is null where nothing is set.
template <Sized C, class T>
void put(const C*& c, const T& value, Loans& loans) {
  if (value != T{}) c = loans.share(std::vector{to_c<C>(value, loans)});
}

template <Sized C, class T>
void put(const C*& c, const std::optional<T>& value, Loans& loans) {
  if (value) c = loans.share(std::vector{to_c<C>(*value, loans)});
}

inline void put(const void*& first, std::size_t& size, const Bytes& all, Loans& /*loans*/) {
  first = all.data();
  size = all.size();
}

template <class C>
void check_out(C* out) {
  if (out == nullptr) fail("out", "is null");
  if constexpr (Sized<C>) size_at(out, "out");
}

enum class Need : std::uint8_t { required, optional };

/// Where a list of results goes. It is made before the call, so that a bad one changes nothing.
template <class C>
class List {
 public:
  List(C* out, std::size_t capacity, std::size_t* count, Need wanted = Need::required)
      : out_(out), capacity_(capacity), count_(count) {
    if (capacity > 0) check_out(out);
    if (wanted == Need::required) need(count, "count");
  }

  template <class Values>
  void give(const Values& values, Loans& loans) const {
    if (count_ != nullptr) *count_ = values.size();
    for (std::size_t i = 0; i < std::min(capacity_, values.size()); ++i) {
      if constexpr (Sized<C>) {
        const std::size_t stride = size_at(out_, "out");
        write_sized(reinterpret_cast<std::byte*>(out_) + i * stride, stride,
                    to_c<C>(values[i], loans));
      } else {
        out_[i] = to_c<C>(values[i], loans);
      }
    }
  }

 private:
  C* out_;
  std::size_t capacity_;
  std::size_t* count_;
};

/// The same for one result.
template <class C>
class One {
 public:
  explicit One(C* out, Need wanted = Need::required)
      : list_(out, out != nullptr || wanted == Need::required ? 1 : 0, nullptr, Need::optional) {}

  template <class T>
  void give(const T& value, Loans& loans) const {
    list_.give(std::span(&value, 1), loans);
  }

 private:
  List<C> list_;
};

}  // namespace denizen::c
