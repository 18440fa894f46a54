#include "core/text.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <vector>

namespace denizen {
namespace {

constexpr std::size_t longest_quote = 60;
constexpr std::size_t longest_list = 12;

bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

std::string hex(std::uint32_t value, int digits) {
  std::string text;
  for (int shift = (digits - 1) * 4; shift >= 0; shift -= 4)
    text += "0123456789abcdef"[(value >> shift) & 15U];
  return text;
}

char folded(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + ('a' - 'A')) : letter;
}

/// Edits between two words, with case ignored and two swapped letters counted as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> old(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = folded(a[i - 1]) == folded(b[j - 1]) ? 0 : 1;
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

std::optional<std::string_view> nearest(std::string_view name,
                                        std::span<const std::string_view> known) {
  name = name.substr(0, longest_quote);
  std::optional<std::string_view> best;
  std::size_t fewest = std::max<std::size_t>(2, name.size() / 2) + 1;
  for (const std::string_view word : known) {
    std::size_t edits = edit_distance(name, word.substr(0, longest_quote));
    // A key typed without its unit, such as `speed` for `speed_mps`.
    if (name.size() > 2 && word.starts_with(name)) edits = std::min<std::size_t>(edits, 2);
    if (edits < fewest) {
      fewest = edits;
      best = word;
    }
  }
  return best;
}

}  // namespace

std::optional<char32_t> take_code_point(std::string_view& text) {
  const auto lead = static_cast<std::uint8_t>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return std::nullopt;
  const std::size_t more =
      1 + static_cast<std::size_t>(lead >= 0xE0) + static_cast<std::size_t>(lead >= 0xF0);
  if (text.size() < more) return std::nullopt;
  char32_t code = lead & (0x3FU >> more);
  for (const char next : text.substr(0, more)) {
    const auto byte = static_cast<std::uint8_t>(next);
    if ((byte & 0xC0U) != 0x80) return std::nullopt;
    code = (code << 6U) | (byte & 0x3FU);
  }
  const bool overlong = (more == 2 && code < 0x800) || (more == 3 && code < 0x10000);
  if (overlong || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return std::nullopt;
  text.remove_prefix(more);
  return code;
}

std::string to_utf8(char32_t code_point) {
  if (code_point < 0x80) return {static_cast<char>(code_point)};
  const unsigned more =
      1 + static_cast<unsigned>(code_point >= 0x800) + static_cast<unsigned>(code_point >= 0x10000);
  std::string text{static_cast<char>((0xFF80U >> more) | (code_point >> (6 * more)))};
  for (unsigned left = more; left-- > 0;)
    text += static_cast<char>(0x80U | ((code_point >> (6 * left)) & 0x3FU));
  return text;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    const auto code = take_code_point(text);
    if (!code) {
      safe += "\\x" + hex(lead, 2);
    } else {
      safe += is_control(*code) ? "\\u" + hex(*code, 4) : to_utf8(*code);
    }
  }
  return safe;
}

std::string in_quotes(std::string_view text) {
  std::string_view rest = text;
  for (std::size_t count = 0; count < longest_quote && !rest.empty(); ++count)
    take_code_point(rest);
  return '"' + printable(text.substr(0, text.size() - rest.size())) +
         (rest.empty() ? "\"" : "...\"");
}

std::string to_text(double number) {
  if (std::isnan(number)) return "NaN";
  if (std::abs(number) > 1e15) return number < 0 ? "below -1e15" : "above 1e15";
  const std::int64_t milli = std::llround(std::abs(number) * 1000);
  std::string text = (number < 0 && milli != 0 ? "-" : "") + std::to_string(milli / 1000);
  if (milli % 1000 == 0) return text;
  text += '.' + std::to_string(1000 + (milli % 1000)).substr(1);
  return text.substr(0, text.find_last_not_of('0') + 1);
}

std::string to_text(Point point) { return std::to_string(point.x) + ',' + std::to_string(point.y); }

std::string to_text(Size size) { return std::to_string(size.w) + 'x' + std::to_string(size.h); }

std::string unknown(std::string_view what, std::string_view name,
                    std::span<const std::string_view> known) {
  std::string message = "unknown " + std::string(what) + ' ' + in_quotes(name);
  if (const auto word = nearest(name, known))
    return message + "; did you mean " + in_quotes(*word) + '?';
  for (std::size_t i = 0; i < std::min(known.size(), longest_list); ++i) {
    message += (i == 0 ? "; known: " : ", ") + in_quotes(known[i]);
  }
  return known.size() > longest_list ? message + ", ..." : message;
}

Result<> check_range(std::string_view what, double value, double low, double high) {
  if (value >= low && value <= high) return {};
  return Error{value > high ? ErrorCode::limit : ErrorCode::invalid,
               std::string(what) + " is " + to_text(value) + ", but must be from " + to_text(low) +
                   " to " + to_text(high)};
}

}  // namespace denizen
