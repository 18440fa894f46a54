// What the game shows: the party's floor, the shafts in use, a neighbouring floor and the log.
#pragma once

#include "cli/play/game.hpp"

namespace denizen::cli::play {

/// Rows of styled text, which is cut off at the right and at the bottom.
class Screen {
 public:
  explicit Screen(Size size) : size_(size), rows_(size.h) {}

  Size size() const { return size_; }
  /// Adds to the end of a row. The text is printable, and `style` is a literal of ANSI codes: an
  /// emphasis, then perhaps a colour, as in `1;31`.
  void add(int row, std::string_view text, std::string_view style = "");

  /// All of it, for a terminal. Without `colour` only bold, dim and reverse are kept.
  std::string ansi(bool colour) const;
  std::string plain() const;

 private:
  struct Row {
    std::vector<std::pair<std::string, std::string_view>> runs;
    int width = 0;
  };

  Size size_;
  std::vector<Row> rows_;
};

Screen draw_game(const Game& game, Size size);
Screen draw_help(Size size);

}  // namespace denizen::cli::play
