#include "cli/play/keys.hpp"

#include <algorithm>
#include <array>

namespace denizen::cli::play {

std::optional<char> take_key(std::string& bytes) {
  if (bytes.empty() || bytes == "\x1b") return std::nullopt;
  if (!bytes.starts_with("\x1b[") && !bytes.starts_with("\x1bO")) {
    const char key = bytes.front();
    bytes.erase(0, 1);
    return key;
  }
  const auto last = std::find_if(bytes.begin() + 2, bytes.end(),
                                 [](char byte) { return byte < ' ' || byte >= '@'; });
  if (last == bytes.end()) return std::nullopt;
  const std::string name(*last == '~' ? bytes.begin() + 2 : last, last + 1);
  bytes.erase(bytes.begin(), last + 1);
  constexpr std::array<std::pair<std::string_view, char>, 11> pad{{
      // clang-format off
      {"H", '7'}, {"1~", '7'}, {"A", '8'}, {"5~", '9'},
      {"D", '4'},              {"E", '5'}, {"C", '6'},
      {"F", '1'}, {"4~", '1'}, {"B", '2'}, {"6~", '3'},
      // clang-format on
  }};
  for (const auto& [known, digit] : pad) {
    if (known == name) return digit;
  }
  return '\0';
}

std::optional<Point> direction_of(char key) {
  for (const std::string_view keys : {"789456123", "ykuh.lbjn"}) {
    const auto index = static_cast<int>(keys.find(key));
    if (index >= 0 && index != 4) return Point{(index % 3) - 1, (index / 3) - 1};
  }
  return std::nullopt;
}

}  // namespace denizen::cli::play
