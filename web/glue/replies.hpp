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
inline constexpr std::array<std::string_view, 7> goal_words{"at",   "cover", "within", "in_sight",
                                                            "away", "on",    "next_to"};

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
  static std::string of(StepRange range) { return of(Point{range.least, range.most}); }
  static std::string of(Glyph glyph);
  static std::string of(const Position& position);
  static std::string of(const Field& field);
  static std::string of(const Rules& rules);
  static std::string of(std::int64_t value) { return std::to_string(value); }
  static std::string of(std::uint64_t value);
  std::string of(NamedFloor floor) const;
  std::string of(NamedWay way) const;
  std::string of(NamedKind kind) const;
  std::string of(BodyId who) const;
  std::string of(PackId pack) const;
  std::string of(Place place) const;
  std::string of(const Goal& goal) const;
  std::string of(const RuleInfo& info) const;
  std::string of(const Room& room) const;
  std::string of(const FloorSummary& floor) const;
  Raw reachable(int floor, std::span<const Reachable> places) const;

  template <class Enum>
  requires std::is_enum_v<Enum>
  static std::string of(Enum value) { return of(name_of(value)); }
  template <class T, std::size_t N>
  std::string of(const std::array<T, N>& items) const {
    return of(std::span<const T>(items));
  }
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

  // Each struct, field by field.
#include "replies.inc"

  /// Takes a key, a value, a key, a value and so on.
  template <class... Fields>
  std::string object(const Fields&... fields) const {
    io::JsonObject json;
    add(json, fields...);
    return json.text();
  }

 private:
  /// A record as JavaScript is given it: a kind with its defaults, and a way with its whole line.
  template <class Record>
  static const Record& shown(const Record& record) {
    return record;  // NOLINT(bugprone-return-const-ref-from-parameter): never a temporary.
  }
  Kind shown(const Kind& given) const;
  Way shown(const Way& way) const;

  template <class Entry>
  static std::string table(const ByName<Entry>& entries) {
    std::string text = io::json_list(entries, [](const Entry& entry) {
      const auto& [name, value] = entry;
      const std::optional<double> number = value;
      return of(name) + ": " + (number ? of(*number) : R"("never")");
    });
    text.front() = '{';
    text.back() = '}';
    return text;
  }
  static std::optional<std::string_view> unless_empty(std::string_view id) {
    return id.empty() ? std::nullopt : std::optional(id);
  }
  template <class T>
  static bool is_set(const T& value) {
    return value != T{};
  }

  template <class Value, class... Rest>
  void add(io::JsonObject& json, const char* key, const Value& value, const Rest&... rest) const {
    json.raw(key, of(value));
    if constexpr (sizeof...(rest) > 0) add(json, rest...);
  }

  const Context& context_;
};

}  // namespace denizen::web
