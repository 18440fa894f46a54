#include "cli/play/screen.hpp"

#include "core/text.hpp"

namespace denizen::cli::play {

void Screen::add(int row, std::string_view text, std::string_view style) {
  if (row < 0 || row >= size_.h) return;
  Row& line = rows_[row];
  if (line.runs.empty() || line.runs.back().second != style) line.runs.emplace_back("", style);
  // Every script from here on is taken to be wide, so that a line is never longer than the screen.
  constexpr char32_t first_wide = 0x1100;
  while (!text.empty()) {
    const char32_t letter = take_code_point(text).value_or(U'?');
    const int width = letter < first_wide ? 1 : 2;
    if (line.width + width > size_.w) return;
    line.width += width;
    line.runs.back().first += to_utf8(letter);
  }
}

std::string Screen::ansi(bool colour) const {
  std::string out;
  for (int row = 0; row < size_.h; ++row) {
    out += "\x1b[" + std::to_string(row + 1) + ";1H";
    for (const auto& [text, style] : rows_[row].runs) {
      const std::string_view kept = colour ? style : style.substr(0, style.find(';'));
      out.append("\x1b[0;").append(kept.empty() ? "0" : kept).append("m").append(text);
    }
    // On a full row this would rub out the last character.
    out += rows_[row].width < size_.w ? "\x1b[0m\x1b[K" : "\x1b[0m";
  }
  return out;
}

std::string Screen::plain() const {
  std::string out;
  for (const Row& row : rows_) {
    for (const auto& run : row.runs) out += run.first;
    out += '\n';
  }
  return out;
}

}  // namespace denizen::cli::play
