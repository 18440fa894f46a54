#include "import/file_pattern.hpp"

#include "core/text.hpp"
#include "core/try.hpp"
#include "io/file/source.hpp"

namespace denizen::importing {
namespace {

using Bytes = std::bitset<256>;

constexpr std::size_t any_number = 1000;

Error beyond_us(std::string_view rest) {
  return {ErrorCode::invalid, "the pattern is not understood from " + in_quotes(rest) +
                                  R"(; list the maps under "maps")"};
}

char take_byte(std::string_view& text) {
  const char byte = text.front();
  text.remove_prefix(1);
  return byte;
}

Bytes bytes_between(unsigned char low, unsigned char high) {
  Bytes bytes;
  for (unsigned byte = low; byte <= high; ++byte) bytes.set(byte);
  return bytes;
}

/// One character or escape, or within brackets a range.
std::optional<Bytes> take_bytes(std::string_view& text, bool in_brackets) {
  char low = take_byte(text);
  if (low == '\\') {
    if (text.empty()) return std::nullopt;
    low = take_byte(text);
    const Bytes digits = bytes_between('0', '9');
    const Bytes word = digits | bytes_between('a', 'z') | bytes_between('A', 'Z');
    if (low == 'd') return digits;
    if (low == 'w') return word | bytes_between('_', '_');
    if (word[static_cast<unsigned char>(low)]) return std::nullopt;
  }
  if (!in_brackets || text.size() < 2 || text[0] != '-' || text[1] == ']')
    return bytes_between(low, low);
  take_byte(text);
  return bytes_between(low, take_byte(text));
}

std::optional<Bytes> take_class(std::string_view& text) {
  if (std::string_view("*+?{|^$").find(text.front()) != std::string_view::npos) return std::nullopt;
  if (text.front() != '.' && text.front() != '[') return take_bytes(text, false);
  if (take_byte(text) == '.') return Bytes().set();
  const bool is_negated = text.starts_with('^');
  if (is_negated) take_byte(text);
  Bytes all;
  while (!text.starts_with(']')) {
    const auto some = text.empty() ? std::nullopt : take_bytes(text, true);
    if (!some) return std::nullopt;
    all |= *some;
  }
  take_byte(text);
  return is_negated ? ~all : all;
}

}  // namespace

Result<> FilePattern::take_piece(std::string_view& text) {
  const std::string_view start = text;
  const auto bytes = take_class(text);
  if (!bytes) return beyond_us(start);
  Piece& piece = pieces_.emplace_back(Piece{*bytes});
  if (text.starts_with('{')) {
    const std::size_t close = text.find('}');
    const auto count = io::to_integer<std::size_t>(text.substr(1, close - 1));
    if (!count || close == std::string_view::npos) return beyond_us(text);
    piece.least = piece.most = *count;
    text.remove_prefix(close + 1);
  } else if (text.find_first_of("*+?") == 0) {
    const char sign = take_byte(text);
    piece.least = sign == '+' ? 1 : 0;
    piece.most = sign == '?' ? 1 : any_number;
  }
  return {};
}

Result<FilePattern> FilePattern::parse(std::string_view text) {
  if (text.size() > limits::name_bytes) return beyond_us(text.substr(limits::name_bytes));
  FilePattern pattern;
  pattern.from_start_ = text.starts_with('^');
  if (pattern.from_start_) take_byte(text);
  std::vector<std::size_t> open;
  while (!text.empty()) {
    const std::size_t next = pattern.pieces_.size();
    if (text.front() == '(') {
      open.push_back(pattern.groups_.size());
      pattern.groups_.emplace_back(next, next);
    } else if (text.front() == ')') {
      if (open.empty()) return beyond_us(text);
      pattern.groups_[open.back()].second = next;
      open.pop_back();
    } else if (text == "$") {
      pattern.to_end_ = true;
    } else {
      DENIZEN_TRY(pattern.take_piece(text));
      continue;
    }
    take_byte(text);
  }
  if (!open.empty()) return beyond_us("(");
  return pattern;
}

/// `starts` has where each piece so far begins, and the next. On a match it has them all.
Result<bool> FilePattern::match(std::string_view name, std::vector<std::size_t>& starts,
                                Budget& budget) const {
  const std::size_t at = starts.back();
  if (starts.size() > pieces_.size()) return !to_end_ || at == name.size();
  const Piece& piece = pieces_[starts.size() - 1];
  std::size_t run = 0;
  while (run < piece.most && at + run < name.size() &&
         piece.bytes[static_cast<unsigned char>(name[at + run])])
    ++run;
  constexpr std::size_t steps_a_try = 32;
  DENIZEN_TRY(budget.steps.spend(steps_a_try * (run + 1)));
  for (std::size_t past = run + 1; past > piece.least; --past) {
    starts.push_back(at + past - 1);
    if (auto matched = match(name, starts, budget); !matched || *matched) return matched;
    starts.pop_back();
  }
  return false;
}

Result<std::optional<std::vector<std::string_view>>> FilePattern::search(std::string_view name,
                                                                         Budget& budget) const {
  std::optional<std::vector<std::string_view>> taken;
  for (std::size_t at = 0; !taken && at <= (from_start_ ? 0 : name.size()); ++at) {
    std::vector<std::size_t> starts{at};
    const auto matched = match(name, starts, budget);
    DENIZEN_TRY(matched);
    if (!*matched) continue;
    taken.emplace();
    for (const auto& [first, past] : groups_)
      taken->push_back(name.substr(starts[first], starts[past] - starts[first]));
  }
  return taken;
}

}  // namespace denizen::importing
