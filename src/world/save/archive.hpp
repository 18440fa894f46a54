// Reads or writes the values of a save. One function for each thing names its fields in order, and
// serves for both, so the two cannot drift apart. Numbers are variable-length and little-endian.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "map/map.hpp"

namespace denizen::world {

/// A reader checks each value as it goes. After the first fault it leaves every value alone.
class Archive {
 public:
  enum class Use : std::uint8_t { read, write, hash };

  explicit Archive(Use use) : use_(use) {}

  bool reading() const { return use_ == Use::read; }
  /// The host's own data is left out of a hash.
  bool hashing() const { return use_ == Use::hash; }

  void read_from(std::span<const std::uint8_t> bytes) { input_ = bytes; }
  bool at_end() const { return input_.empty(); }
  std::vector<std::uint8_t>& output() { return output_; }

  bool ok() const { return static_cast<bool>(outcome_); }
  const Result<>& outcome() const { return outcome_; }
  void fail(Error error);
  /// Gives whether all is well so far.
  bool expect(bool sound, std::string_view fault);
  template <class T>
  bool accept(const Result<T>& result) {
    if (!result) fail(result.error());
    return ok();
  }

  void bits(std::uint64_t& value);
  void real(double& value);
  void text(std::string& value);
  void name(std::string& value);
  void user(std::string& value);
  void flag(bool& value) { number(value, 0, 1); }

  /// Any integer or enumerator.
  template <class T>
  void number(T& value, std::int64_t low, std::int64_t high) {
    auto wide = static_cast<std::int64_t>(value);
    integer(wide, low, high);
    if (reading()) value = static_cast<T>(wide);
  }
  template <class Enum>
  void choice(Enum& value, Enum last) {
    number(value, 0, static_cast<std::int64_t>(last));
  }
  template <class T>
  void id(T& value) {
    number(value, 0, std::numeric_limits<std::uint32_t>::max());
  }

  void time(GameTime& value);
  void time_or_never(GameTime& value);
  void point(Point& value);
  void size(Size& value, int longest_side);

  /// A count of things that each take at least a byte, so a false one cannot exhaust memory.
  std::size_t count(std::size_t value, std::size_t most = std::numeric_limits<int>::max());

  template <class T, class Each>
  void list(std::vector<T>& items, const Each& each) {
    const std::size_t length = count(items.size());
    if (reading()) items.clear();
    for (std::size_t i = 0; i < length && ok(); ++i)
      each(reading() ? items.emplace_back() : items[i]);
  }

  template <class T, class Each>
  void maybe(std::optional<T>& value, const Each& each) {
    bool present = value.has_value();
    flag(present);
    if (reading()) value = present ? std::optional<T>(T{}) : std::nullopt;
    if (value) each(*value);
  }

  // A save numbers floors, ways and kinds as its own world did. A reader is told what each of those
  // numbers is now, and checks places against its map.
  struct Numbering {
    const map::Map* map = nullptr;
    std::vector<int> floors;
    std::vector<int> ways;
    std::vector<Result<int>> kinds;  ///< That one is gone matters only if something is of it.
  };
  Numbering numbering;

  void floor(int& value);
  void way_or_none(int& value);
  void kind(int& value);
  void mouth(map::Mouth& value);
  void place(Place& value);
  void area(Area& value);

 private:
  void integer(std::int64_t& value, std::int64_t low, std::int64_t high);
  void renumber(int& value, const std::vector<int>& numbers, int lowest);

  Use use_;
  std::span<const std::uint8_t> input_;
  std::vector<std::uint8_t> output_;
  Result<> outcome_;
};

}  // namespace denizen::world
