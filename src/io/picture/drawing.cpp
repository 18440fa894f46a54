#include "io/picture/drawing.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace denizen::picture {

void Strokes::add_dashed(Spot from, Spot to, double period) {
  const Spot run = to - from;
  const int dashes = std::max(1, static_cast<int>(std::hypot(run.x, run.y) / period));
  for (int i = 0; i < dashes; ++i)
    add(from + (run * ((i + 0.3) / dashes)), from + (run * ((i + 0.7) / dashes)));
}

double text_width(std::string_view text, double size) {
  constexpr std::u32string_view narrow = U" .,:;'!|()ijlftr";
  constexpr std::u32string_view wide = U"mwMW@%";
  constexpr char32_t first_ideograph = 0x2E80;
  double ems = 0;
  while (!text.empty()) {
    const char32_t letter = take_code_point(text).value_or(U'?');
    if (narrow.find(letter) != narrow.npos) {
      ems += 0.35;
    } else {
      ems += wide.find(letter) != wide.npos || letter >= first_ideograph ? 0.97 : 0.63;
    }
  }
  return ems * size;
}

std::string label(std::string_view text, int most) {
  const std::string whole = printable(text);
  std::string_view rest = whole;
  std::string kept;
  for (int count = 1; !rest.empty(); ++count) {
    const char32_t letter = take_code_point(rest).value_or(U'?');
    if (count == most && !rest.empty()) return kept + "\u2026";
    // XML has no way to write these two.
    kept += to_utf8(letter == 0xFFFE || letter == 0xFFFF ? U'\uFFFD' : letter);
  }
  return kept;
}

}  // namespace denizen::picture
