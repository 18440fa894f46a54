// A part of a floor drawn in text, for terminals.
#pragma once

#include <denizen/dungeon.hpp>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace denizen::io {

inline constexpr Glyph furniture_mark = U'&';

/// What stands for the mouth at that end.
char sign_of(const Way& way, int end);

class Sketch {
 public:
  /// All of a small floor, or else the part round `focus`, which is not empty. A part too large for
  /// a terminal is drawn with several squares a character.
  Sketch(Size floor, std::span<const Point> focus, const std::function<Glyph(Point)>& glyph_at);

  void put(Point at, Size size, Glyph glyph);
  /// If any square shown has an edge, a row and a column go between the squares to hold them. Not
  /// where a character is several squares.
  void put_edges(const std::function<std::optional<Edge>(Point, Side)>& edge_at);
  /// Each line begins with `indent`. A last line says what is shown, if that is not all.
  std::string text(std::string_view indent = "") const;

 private:
  Point low_;
  Point high_;
  bool whole_ = false;
  int scale_ = 1;
  std::vector<std::u32string> rows_;
  std::vector<std::u32string> lattice_;  // The edges, with gaps for the squares.
};

}  // namespace denizen::io
