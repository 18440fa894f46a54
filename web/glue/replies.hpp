// Results as JSON, in the forms that src/*.ts declares.
#pragma once

#include <array>
#include <denizen/author.hpp>
#include <span>
#include <vector>

#include "glue/context.hpp"
#include "io/json/json_text.hpp"

namespace denizen::web {

/// In the order of GoalType, and then one that stands for `within` 1.
inline constexpr std::array<std::string_view, 6> goal_words{"at",       "cover", "within",
                                                            "in_sight", "away",  "next_to"};

/// A reply that is sent as it is: text, bytes or ready JSON.
struct Raw {
  std::string bytes;
};

template <class T>
Raw raw_array(std::span<const T> values) {
  return {std::string(reinterpret_cast<const char*>(values.data()), values.size_bytes())};
}

template <class T>
Raw raw_grid(Size size, std::span<const T> values) {
  return {raw_array<int>(std::array{size.w, size.h}).bytes + raw_array(values).bytes};
}

class Replies {
 public:
  explicit Replies(const Context& context) : context_(context) {}

  static std::string of(Raw raw) { return std::move(raw.bytes); }
  static std::string of(bool value) { return value ? "true" : "false"; }
  static std::string of(int value) { return std::to_string(value); }
  static std::string of(double value) { return io::json_number(value); }
  static std::string of(std::string_view text) { return io::json_string(text); }
  static std::string of(GameTime time) { return of(to_seconds(time)); }
  static std::string of(Point point) { return io::json_point(point); }
  static std::string of(Size size) { return io::json_size(size); }
  static std::string of(Glyph glyph);
  static std::string of(const Position& position);
  static std::string of(const Field& field);
  static std::string of(const Rules& rules);
  std::string of(FloorIndex floor) const;
  std::string of(WayIndex way) const;
  std::string of(Place place) const;
  std::string of(const Goal& goal) const;
  std::string of(const Path& path) const;

  std::string of(const RuleInfo& info) const;
  std::string of(const Terrain& terrain) const;
  std::string of(const Kind& kind) const;
  std::string of(const Room& room) const;
  std::string of(const SpawnPoints& points) const;
  std::string of(const FloorSummary& floor) const;
  std::string of(const Problem& problem) const;
  std::string of(const ReachNote& note) const;
  std::string of(const CheckReport& report) const;

  std::string of(BodyId who) const;
  std::string of(PackId pack) const;
  std::string of(const Climb& climb) const;
  std::string of(const Body& body) const;
  std::string of(const Explanation& explanation) const;
  std::string of(const Steering& steering) const;
  std::string of(const Move& move) const;
  std::string of(const Pack& pack) const;
  std::string of(const Crossing& crossing) const;
  Raw reachable(int floor, std::span<const Reachable> places) const;

  template <class T>
  std::string of(const std::optional<T>& value) const {
    return value ? of(*value) : "null";
  }
  template <class T>
  std::string of(std::span<const T> items) const {
    return io::json_list(items, [this](const T& item) { return this->of(item); });
  }
  template <class T>
  std::string of(const std::vector<T>& items) const {
    return of(std::span<const T>(items));
  }

  /// Takes a key, a value, a key, a value and so on.
  template <class... Fields>
  std::string object(const Fields&... fields) const {
    io::JsonObject json;
    add(json, fields...);
    return json.text();
  }

 private:
  template <class Value, class... Rest>
  void add(io::JsonObject& json, const char* key, const Value& value, const Rest&... rest) const {
    json.raw(key, of(value));
    if constexpr (sizeof...(rest) > 0) add(json, rest...);
  }

  const Context& context_;
};

}  // namespace denizen::web
