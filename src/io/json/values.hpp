// Typed values out of a Document. Each error says where the value stands and what was expected.
#pragma once

#include <array>
#include <cstdint>
#include <denizen/dungeon.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/try.hpp"
#include "io/json/json.hpp"
#include "map/map.hpp"

namespace denizen::io {

using Words = std::span<const std::string_view>;

Result<> read(Json json, bool& out);
Result<> read(Json json, int& out);
Result<> read(Json json, std::uint64_t& out);
Result<> read(Json json, double& out);
Result<> read(Json json, std::string& out);
Result<> read(Json json, Glyph& out);
Result<> read(Json json, Point& out);
Result<> read(Json json, Size& out);
Result<> read(Json json, Position& out);
Result<> read(Json json, StepRange& out);
Result<> read(Json json, std::vector<Point>& out);
Result<> read(Json json, std::vector<double>& out);
/// A list of names, or just one.
Result<> read(Json json, std::vector<std::string>& out);
Result<> read(Json json, Movement& out);
Result<> read(Json json, WayKind& out);
Result<> read(Json json, Side& out);
Result<> read(Json json, Stance& out);
/// An object from the names of terrains to numbers or "never".
Result<> read(Json json, std::vector<TerrainCost>& out);
/// The same from the names of layers.
Result<> read(Json json, std::vector<LayerWeight>& out);

Result<> read_place(Json json, const map::Names& floors, Place& out);
/// A list of exactly as many whole numbers as `out` holds. `shape` is for the message.
Result<> read_integers(Json json, std::string_view shape, std::span<int> out);
/// The index of one of the words.
Result<int> read_word(Json json, std::string_view what, Words words);
/// The length of a list, if it is within the limit.
Result<std::size_t> read_length(Json json, std::size_t limit);

inline constexpr std::array<std::string_view, 4> wandering_words{"none", "low", "mid", "high"};
inline constexpr std::array wandering_chances{wandering::none, wandering::low, wandering::mid,
                                              wandering::high};
Result<> read_wandering(Json json, double& out);

/// Refuses a newer file before its unknown keys can be mistaken for misspellings.
Result<> check_format(Json file);

/// Refuses anything but an object whose keys are known and come once each. `user` is always known.
Result<> check_keys(Json object, Words known);
/// The value of a key that must be there.
Result<Json> required(Json object, std::string_view key);

template <class T>
Result<> read(Json json, std::optional<T>& out) {
  return read(json, out.emplace());
}

/// Leaves `out` as it is when the object lacks the key.
template <class T>
Result<> read_key(Json object, std::string_view key, T& out) {
  const auto value = object.find(key);
  return value ? read(*value, out) : Result<>{};
}

template <class T>
Result<> read_required(Json object, std::string_view key, T& out) {
  const auto value = required(object, key);
  DENIZEN_TRY(value);
  return read(*value, out);
}

}  // namespace denizen::io
