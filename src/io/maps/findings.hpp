// What the reader of an editor's file finds that makes sense only once all maps are known.
#pragma once

#include <denizen/dungeon.hpp>
#include <filesystem>
#include <map>
#include <set>

namespace denizen::io {

/// A row of the table: what became of the things that one mark stands for.
struct Guess {
  std::string mark{};     ///< As a `blocked` rule or a legend entry takes it.
  std::string meaning{};  ///< As a legend entry gives it. Empty: they were not used.
  std::string unit = "object";
  std::int64_t count = 1;
  std::string offer{};  ///< A meaning that they may well have.
  std::string remark{};
  bool is_trial = false;              ///< Only a trial can show whether the offer works.
  std::string place{};                ///< Of the first, if it has a remark.
  std::vector<std::string> advice{};  ///< Legend entries, to be given together.
};

using Guesses = std::vector<Guess>;

/// An object of the map, and the row that counts it until the dungeon finds otherwise.
struct Origin {
  Point at{};
  Guess row{};
  Area drawn{};
};

/// One that might be a monster, and is if the dungeon file names it or its kind.
struct Bystander {
  MonsterDef monster{};
  Kind kind{};
  Guess row{};
};

/// Begins a note that is told however many others there are.
inline constexpr std::string_view warning_mark = "warning: ";

struct LevelFindings {
  std::filesystem::path path{};  ///< Its own file, if that is not the map's.
  Point origin{};                ///< The editor's numbers for square 0,0.
  Point corner{};                ///< Where it lies in its world, in squares.
  Size size{};
  std::multimap<std::string, Origin> landmarks{};  ///< Where a way may land, by `folded` name.
  std::multimap<Point, Origin> bodies{};
  std::map<Point, Guess> ends{};  ///< By their mouths.
  std::vector<Bystander> bystanders{};
  std::optional<Point> start{};  ///< Where the player begins on it.
  std::vector<Guess> rows{};
  /// The marks of properties that were not read, each with a text that may name a floor or a
  /// landmark, or with none if it surely is a place.
  std::set<std::pair<std::string, std::string>> leads{};
  std::vector<std::string> notes{};
  std::vector<bool> outside{};                ///< Row by row, the void that was guessed to be wall.
  std::vector<std::string> usual_rules{};     ///< For its walls, if the user gave none.
  std::vector<std::string> possible_rules{};  ///< For a user to choose from, the likeliest first.
  std::string doubt{};                        ///< Why its walls are not known.
  std::vector<std::string> choices{};         ///< The rules that would settle that.
  /// A release took such a map as it was, so a dungeon file that names it still has to open.
  bool is_doubt_new = false;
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
