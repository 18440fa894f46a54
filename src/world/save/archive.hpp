// Reads or writes the values of a save. One function for each thing names its fields in order, and
// serves for both, so the two cannot drift apart. Numbers are variable-length and little-endian.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "map/map.hpp"
#include "world/save/envelope.hpp"

namespace denizen::world {

struct Update;

/// What an adapting reader was given in place of things that the dungeon no longer has.
class Losses {
 public:
  struct Loss {
    const void* value = nullptr;  ///< Where it was read to.
    int number = -1;              ///< Of a floor, way or kind, as the save counts them.
    Point square{};               ///< Of a place that is now off its floor.
  };

  void note(const Loss& loss) { all_.push_back(loss); }
  bool any() const { return !all_.empty(); }
  /// Each is null unless that very variable was read as a stand-in.
  const Loss* floor_of(const Place& place) const { return of(place.floor); }
  const Loss* square_of(const Place& place) const { return of(place.x); }
  const Loss* of(const int& value) const {
    const auto found = std::find_if(all_.begin(), all_.end(),
                                    [&](const Loss& loss) { return loss.value == &value; });
    return found == all_.end() ? nullptr : &*found;
  }

 private:
  std::vector<Loss> all_;
};

/// A reader checks each value as it goes. After the first fault it leaves every value alone.
class Archive {
 public:
  /// To `revise` is to go over a running world as a writer does, and change each floor and way in
  /// it as an adapting reader would.
  enum class Use : std::uint8_t { read, write, hash, revise };

  explicit Archive(Use use) : use_(use) {}

  bool reading() const { return use_ == Use::read; }
  bool revising() const { return use_ == Use::revise; }
  /// The host's own data is left out of a hash.
  bool hashing() const { return use_ == Use::hash; }

  void read_from(const Section& section) {
    input_ = section.bytes;
    version_ = section.version;
  }
  /// False only while it reads a section that was written before that version of it.
  bool since(std::uint32_t version) const { return !reading() || version_ >= version; }
  bool at_end() const { return input_.empty(); }
  std::vector<std::uint8_t>& output() { return output_; }

  bool ok() const { return static_cast<bool>(outcome_); }
  const Result<>& outcome() const { return outcome_; }
  void fail(Error error);
  void fail_as_newer(std::string_view field);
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
  /// An enumerator, saved as its position in `saved` and not in its declaration. Add to the end of
  /// that list, and leave what a retired one is read as in its position.
  template <class Enum>
  void choice(Enum& value, std::initializer_list<Enum> saved) {
    auto index = std::find(saved.begin(), saved.end(), value) - saved.begin();
    number(index, 0, std::ssize(saved) - 1);
    if (reading() && ok()) value = saved.begin()[index];
  }
  /// A public enumerator with a `name_of`. Compiled programs rely on its number, so it keeps it.
  template <class Enum>
  void word(Enum& value) {
    Enum read = value;
    number(read, 0, UINT8_MAX);
    if (reading() && expect(!name_of(read).empty(), "a number is out of range")) value = read;
  }
  template <class T>
  void id(T& value) {
    number(value, 0, std::numeric_limits<std::uint32_t>::max());
  }

  void time(GameTime& value);
  void time_or_never(GameTime& value);
  void point(Point& value);
  void offset(Point& value);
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

  /// Ends a record with the fields that it has gained since the first release. `fields()` has an
  /// `if (archive.extra(name, differs_from_default))` for each, which then transfers it. One at its
  /// default leaves no trace in a save or a hash, and an older save leaves it as it is.
  template <class Fields>
  void extras(const Fields& fields) {
    if (!reading()) {
      fields();
      if (!hashing()) output_.push_back(0);
      return;
    }
    while (next_extra()) fields();
  }
  /// For a record that has gained none so far.
  void extras() {
    extras([] {});
  }
  bool extra(std::string_view name, bool differs_from_default);

  // A save numbers floors, ways and kinds as its own world did. A reader is told what each of those
  // numbers is now, or -1 for one that is gone, and checks places against its map.
  struct Numbering {
    const map::Map* map = nullptr;
    std::vector<int> floors{};
    std::vector<int> ways{};
    std::vector<int> moved_ways{};     ///< The same, but one that has moved is not gone.
    std::vector<Result<int>> kinds{};  ///< That one is gone matters only if something is of it.
    // Play had removed these, so nothing is on them. Each list is sorted.
    std::vector<int> floor_gaps{};
    std::vector<int> way_gaps{};
    std::map<int, double> elevations{};  ///< Of the added floors that are not where they would be.
    std::map<int, Point> shifts{};  ///< By today's floor, what an update has added to its squares.

    bool is_floor_gap(int saved) const {
      return std::binary_search(floor_gaps.begin(), floor_gaps.end(), saved);
    }
    bool is_way_gap(int saved) const {
      return std::binary_search(way_gaps.begin(), way_gaps.end(), saved);
    }
  };
  Numbering numbering;

  /// Set for an adapting load. A floor that is gone is then read as floor 0, a way or kind as -1,
  /// and a place off its floor as the nearest on it, so that every value read is safe to use.
  Update* update = nullptr;
  /// Those since the last call.
  bool has_losses() const { return losses_.any(); }
  Losses take_losses() { return std::exchange(losses_, {}); }

  /// What to add to a square of that floor once it has been read. `place` adds it by itself.
  Point shift(int floor) const;

  void floor(int& value);
  void way_or_none(int& value);
  void kind(int& value);
  void mouth(map::Mouth& value);
  void place(Place& value);
  void area(Area& value);

 private:
  void integer(std::int64_t& value, std::int64_t low, std::int64_t high);
  void renumber(int& value, const std::vector<int>& numbers, const std::vector<int>& gaps,
                int lowest);
  bool next_extra();

  Use use_;
  std::uint32_t version_ = 0;
  std::string extra_;  // The name that has been read, until a field takes it.
  Losses losses_;
  std::span<const std::uint8_t> input_;
  std::vector<std::uint8_t> output_;
  Result<> outcome_;
};

}  // namespace denizen::world
