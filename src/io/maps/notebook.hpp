// The notes on all maps of a dungeon, kept short: a line that holds for many maps is told once, and
// one table says what became of each mark.
#pragma once

#include <tuple>

#include "io/maps/map_reader.hpp"

namespace denizen::io {

using Entries = std::vector<std::string>;

class Notebook {
 public:
  /// A dungeon file takes its rules and entries as keys, and not as flags.
  explicit Notebook(bool is_dungeon_file = false) : is_dungeon_file_(is_dungeon_file) {}
  bool is_dungeon_file() const { return is_dungeon_file_; }

  void add(const std::filesystem::path& file, const std::string& line);
  void add(const FloorSource& source, const std::string& line);
  void add_findings(const FloorSource& source);
  Guess& add(const Guess& guess);
  /// Takes one thing out of its row, and into that of another meaning.
  Guess& recast(Guess row, std::string meaning, std::string remark = "");
  /// The same, for one that is left out.
  void drop(const Guess& row, std::string cause, const FloorSource& source, Point at);

  std::vector<Guess>& rows() { return rows_; }
  /// Adds the rows that it prints to `table`, if there is one.
  void tell(const Note& note, Guesses* table) const;

  int ends_joined = 0;  ///< As they say, and to some purpose.
  int ends_astray = 0;  ///< They give a square that cannot be landed on.
  bool has_start = false;
  std::int64_t squares = 0;

 private:
  struct Line {
    std::string subject;  ///< The first that it holds for.
    std::string text;
    int others = 0;
  };

  void add_line(std::string subject, const std::string& text);
  std::string comment_on(const Guess& row) const;
  void tell_table(const Note& note, Guesses* table) const;

  bool is_dungeon_file_;
  std::vector<Line> lines_;
  std::map<std::string, std::size_t> line_index_;
  std::vector<Guess> rows_;
  std::map<std::tuple<std::string, std::string, std::string, std::string>, std::size_t> row_index_;
  std::set<std::filesystem::path> files_;
};

/// With the place that it is about.
std::string remark_on(const Guess& row);

/// Reads the maps with more legend entries, and says whether it could.
using Trial = std::function<bool(const Entries&, Notebook&)>;

/// Fills in the advice of the notebook's rows. With no `trial`, there is none about ways.
void give_advice(Notebook& notebook, const Trial& trial = {});

}  // namespace denizen::io
