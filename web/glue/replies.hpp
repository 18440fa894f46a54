// Results, in the forms that src/*.ts declares.
#pragma once

#include <array>
#include <denizen/author.hpp>
#include <span>
#include <vector>

#include "glue/context.hpp"

namespace denizen::web {

/// In the order of GoalType, and then one that stands for `within` 1.
inline constexpr std::array<std::string_view, 7> goal_words{"at",   "cover", "within", "in_sight",
                                                            "away", "on",    "next_to"};

/// A value for each square of a floor, row by row.
template <class T>
struct Grid {
  Size size;
  std::vector<T> values;
};

/// It arrives as an ArrayBuffer.
template <class T>
struct Packed {
  std::vector<T> values;
};

struct Range {
  int floor = 0;
  std::vector<Reachable> places;
};

class Replies {
 public:
  explicit Replies(const Context& context) : context_(context), wire_(context.wire) {}

  void put(bool value) const { wire_.put(Tag::flag, value ? 1 : 0); }
  void put(int value) const { wire_.put(Tag::number, value); }
  void put(std::int64_t value) const { put(static_cast<double>(value)); }
  void put(std::string_view text) const { wire_.put(Tag::text, text); }
  void put(std::nullopt_t /*none*/) const { wire_.put(Tag::null); }
  void put(GameTime time) const { put(to_seconds(time)); }
  void put(Point point) const { list(point.x, point.y); }
  void put(Size size) const { list(size.w, size.h); }
  void put(StepRange range) const { list(range.least, range.most); }
  void put(const Position& position) const { list(position.x, position.y, position.z); }
  void put(Place place) const { list(NamedFloor{place.floor}, place.x, place.y); }
  void put(const Field& field) const { put_grid(field.size, field.costs); }
  void put(double value) const;
  void put(std::uint64_t value) const;
  void put(Glyph glyph) const;
  void put(const Rules& rules) const;
  void put(NamedFloor floor) const;
  void put(NamedWay way) const;
  void put(NamedKind kind) const;
  void put(BodyId who) const;
  void put(PackId pack) const;
  void put(const Goal& goal) const;
  void put(const RuleInfo& info) const;
  void put(const Room& room) const;
  void put(const FloorSummary& floor) const;
  void put(const Range& range) const;

  template <class Enum>
  requires std::is_enum_v<Enum>
  void put(Enum value) const { put(name_of(value)); }
  template <class T>
  void put(const std::optional<T>& value) const {
    value ? put(*value) : put(std::nullopt);
  }
  template <class T>
  void put(std::span<const T> items) const {
    begin_list(items.size());
    for (const T& item : items) put(item);
  }
  template <class T, std::size_t N>
  void put(const std::array<T, N>& items) const {
    put(std::span<const T>(items));
  }
  template <class T>
  void put(const std::vector<T>& items) const {
    put(std::span<const T>(items));
  }
  template <class T>
  void put(const Packed<T>& packed) const {
    put_bytes(packed.values);
  }
  template <class T>
  void put(const Grid<T>& grid) const {
    put_grid(grid.size, grid.values);
  }
  /// A value that puts itself.
  template <class Put>
  requires std::is_invocable_v<Put>
  void put(const Put& put_itself) const { put_itself(); }

  // Each struct, field by field.
#include "replies.inc"

  void put_name(std::string_view id) const { id.empty() ? put(std::nullopt) : put(id); }
  void begin_list(std::size_t count) const { wire_.put(Tag::list, static_cast<double>(count)); }
  /// Takes a key, a value, a key, a value and so on.
  template <class... Fields>
  void object(const Fields&... fields) const {
    wire_.put(Tag::table);
    (put(fields), ...);
    put(std::nullopt);
  }

 private:
  /// Without this a key would be taken for a bool.
  void put(const char* key) const { put(std::string_view(key)); }
  void put_rule(const Rules& rules, const RuleInfo& info) const;

  template <class... Items>
  void list(Items... items) const {
    begin_list(sizeof...(items));
    (put(items), ...);
  }
  template <class T>
  void put_bytes(const std::vector<T>& values) const {
    wire_.put(Tag::bytes,
              {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)});
  }
  template <class T>
  void put_grid(Size size, const std::vector<T>& values) const {
    list(size.w, size.h, [&] { put_bytes(values); });
  }
  template <class Entry>
  void put_table(const ByName<Entry>& entries) const {
    wire_.put(Tag::table);
    for (const auto& [name, value] : entries) {
      const std::optional<double> number = value;
      put(name);
      number ? put(*number) : put("never");
    }
    put(std::nullopt);
  }
  template <class T>
  void put_if_set(const char* key, const T& value) const {
    if (value == T{}) return;
    put(key);
    put(value);
  }

  /// A record as JavaScript is given it: a kind with its defaults, and a way with its whole line.
  template <class Record>
  static const Record& shown(const Record& record) {
    return record;  // NOLINT(bugprone-return-const-ref-from-parameter): never a temporary.
  }
  Kind shown(const Kind& given) const;
  Way shown(const Way& way) const;

  const Context& context_;
  Wire& wire_;
};

}  // namespace denizen::web
