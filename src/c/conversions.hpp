// The smallest C values from their C++ twins, and back; generated.hpp has the structs. What `put`
// gives points into its argument or into the loans, and a `struct_size` is left for the writer.
#pragma once

#include <denizen/denizen.h>

#include <algorithm>
#include <cmath>
#include <denizen/author.hpp>
#include <denizen/picture.hpp>
#include <denizen/scenario.hpp>
#include <denizen/sweep.hpp>

#include "c/errors.hpp"
#include "c/loans.hpp"

namespace denizen::c {

/// The name of an argument or a field, for messages. Being of this namespace, it also lets a
/// template find the overloads of `get` that are declared after it, as Loans does for `put`.
struct What : std::string_view {
  What(const char* name) : std::string_view(name) {}
};

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <Scalar C, Scalar T>
void put(C& c, T value, Loans& /*loans*/) {
  c = static_cast<C>(value);
}

template <Scalar T, Scalar C>
void get(T& it, C c, What what) {
  if constexpr (requires { word_count(it, what); }) {
    if (c < 0 || c >= word_count(it, what))
      fail(what, "has the unknown value " + std::to_string(c));
  }
  it = static_cast<T>(c);
}

inline void put(denizen_time& c, GameTime time, Loans& /*loans*/) { c = time.count(); }
inline void get(GameTime& it, denizen_time c, What /*what*/) { it = GameTime(c); }

/// The library's views are each of a whole string, so a NUL follows.
inline void put(const char*& c, std::string_view text, Loans& /*loans*/) {
  c = text.empty() ? "" : text.data();
}
inline void get(std::string& it, const char* c, What /*what*/) { it = c != nullptr ? c : ""; }
void get(std::filesystem::path& it, const char* c, What what);

template <std::size_t N>
void put(char (&c)[N], const std::string& name, Loans& /*loans*/) {
  static_assert(N > limits::name_bytes);
  name.copy(c, limits::name_bytes);
}
void get(Room& it, const denizen_room& c, What what);

// An unset number is NaN, an unset glyph 0 and an unset bool -1. All else has a `has_` beside it.

inline void put(double& c, std::optional<double> number, Loans& /*loans*/) {
  c = number.value_or(DENIZEN_UNSET);
}
inline void get(std::optional<double>& it, double c, What /*what*/) {
  it = std::isnan(c) ? std::nullopt : std::optional(c);
}
inline void put(denizen_glyph& c, std::optional<Glyph> glyph, Loans& /*loans*/) {
  c = glyph.value_or(0);
}
inline void get(std::optional<Glyph>& it, denizen_glyph c, What /*what*/) {
  it = c == 0 ? std::nullopt : std::optional<Glyph>(c);
}
inline void put(int32_t& c, std::optional<bool> flag, Loans& /*loans*/) {
  c = flag ? static_cast<int>(*flag) : -1;
}
inline void get(std::optional<bool>& it, int32_t c, What /*what*/) {
  it = c < 0 ? std::nullopt : std::optional(c != 0);
}

template <class C, class T>
void put(denizen_bool& has, C& c, const std::optional<T>& value, Loans& loans) {
  has = value.has_value();
  put(c, value.value_or(T{}), loans);
}
template <class T, class C>
void get(std::optional<T>& it, denizen_bool has, const C& c, What what) {
  it.reset();
  if (has != 0) get(it.emplace(), c, what);
}

inline Climb or_none(const std::optional<Climb>& climb) {
  return climb.value_or(Climb{.way = no_way});
}

inline Edge or_none(const std::optional<Edge>& edge) { return edge.value_or(Edge{.glyph = U'.'}); }

template <class C, class T, std::size_t N>
void put(C (&c)[N], const std::array<T, N>& values, Loans& loans) {
  for (std::size_t i = 0; i < N; ++i) put(c[i], values[i], loans);
}
template <class T, class C, std::size_t N>
void get(std::array<T, N>& it, const C (&c)[N], What what) {
  for (std::size_t i = 0; i < N; ++i) get(it[i], c[i], what);
}

void get(Goal& it, const denizen_goal& c, What what);
void get(ReadOptions& it, const denizen_read_options& c, What what);
/// Lays those that are named over the rest.
void get(Rules& it, const denizen_rule_value* values, std::size_t count, What what);
/// For the defaults, in which no rule needs naming.
inline void put(const denizen_rule_value*& /*values*/, std::size_t& /*count*/,
                const Rules& /*rules*/, Loans& /*loans*/) {}

}  // namespace denizen::c
