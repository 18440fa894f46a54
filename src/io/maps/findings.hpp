// What the reader of an editor's file finds that makes sense only once all maps are known.
#pragma once

#include <cstdint>
#include <denizen/geometry.hpp>
#include <denizen/result.hpp>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace denizen::io {

/// Things of one sort that were not used, told as `3 NOUNs REST, as at 1,2 (ADVICE)`.
struct Unused {
  std::string noun{};
  std::string rest{};
  std::string advice{};
  std::optional<Point> at{};  ///< Of the first.
  std::int64_t count = 1;
  /// Nothing says what they are, so `rest` is only their name, and all such are told together.
  bool is_unknown = false;
};

/// A named object, where a way may land.
struct Landmark {
  Point at{};
  int unused = -1;  ///< The index of the entry that counts it until a way does.
};

/// Begins a note that is told however many others there are.
inline constexpr std::string_view warning_mark = "warning: ";

struct LevelFindings {
  std::filesystem::path path{};  ///< Its own file, if that is not the map's.
  Point origin{};                ///< The editor's numbers for square 0,0.
  Point corner{};                ///< Where it lies in its world, in squares.
  Size size{};
  std::multimap<std::string, Landmark> landmarks{};  ///< By `folded` name.
  std::optional<Point> start{};                      ///< Where the player begins on it.
  std::vector<Unused> unused{};
  std::vector<std::string> notes{};
  std::vector<std::string> usual_rules{};     ///< For its walls, if the user gave none.
  std::vector<std::string> possible_rules{};  ///< For a user to choose from, the likeliest first.
};

/// A `blocked` rule or a legend entry that matches nothing in a file.
struct IdleRule {
  std::string text{};
  Error error{};
  bool names_nothing = true;  ///< False: its layer or property is there, but not its value.
};

struct Findings {
  std::vector<LevelFindings> levels{};
  std::vector<IdleRule> idle{};
};

/// In lower case, with `_` for a space or a hyphen, and `/` for a backslash.
inline std::string folded(std::string name) {
  for (char& letter : name) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    if (letter == ' ' || letter == '-') letter = '_';
    if (letter == '\\') letter = '/';
  }
  return name;
}

}  // namespace denizen::io
