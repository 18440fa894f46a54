// The notes on all maps of a dungeon, kept short: a line that holds for many maps is told once, and
// all that was not used is one line.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "io/maps/map_reader.hpp"

namespace denizen::io {

class Notebook {
 public:
  void add(const std::filesystem::path& file, const std::string& line);
  void add(const FloorSource& source, const std::string& line);
  /// A negative count takes back what has found a use after all.
  void add(const FloorSource& source, const Unused& unused);
  void add_findings(const FloorSource& source);

  void tell(const Note& note) const;

 private:
  struct Line {
    std::string subject;  ///< The first that it holds for.
    std::string text;
    int others = 0;
  };
  struct Tally {
    FloorSource first;
    Unused unused;
  };

  void add_line(std::string subject, const std::string& text);
  std::string unused_line() const;

  std::vector<Line> lines_;
  std::map<std::string, std::size_t> line_index_;
  std::vector<Tally> tallies_;
  std::map<std::tuple<std::string, std::string, std::string>, std::size_t> tally_index_;
  const LoadedMap* first_map_ = nullptr;
  int floors_ = 0;
};

}  // namespace denizen::io
