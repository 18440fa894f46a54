// The regular expressions by which a Tiled world names its maps. std::regex throws at a bad pattern
// and may never return from a good one, so this reads the part that such names need.
#pragma once

#include <bitset>
#include <optional>
#include <string_view>
#include <vector>

#include "import/budget.hpp"

namespace denizen::importing {

class FilePattern {
 public:
  /// Characters, `.`, `\d`, `\w` and `[...]`, each with `*`, `+`, `?` or `{N}`; groups; `^`, `$`.
  static Result<FilePattern> parse(std::string_view text);

  /// What each group took at the first match, or nothing.
  Result<std::optional<std::vector<std::string_view>>> search(std::string_view name,
                                                              Budget& budget) const;

 private:
  struct Piece {
    std::bitset<256> bytes{};
    std::size_t least = 1;
    std::size_t most = 1;
  };

  Result<> take_piece(std::string_view& text);
  Result<bool> match(std::string_view name, std::vector<std::size_t>& starts, Budget& budget) const;

  std::vector<Piece> pieces_;
  std::vector<std::pair<std::size_t, std::size_t>> groups_;  ///< Their first pieces, and past them.
  bool from_start_ = false;
  bool to_end_ = false;
};

}  // namespace denizen::importing
