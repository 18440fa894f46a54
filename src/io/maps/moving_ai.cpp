#include "io/maps/moving_ai.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "core/try.hpp"

namespace denizen::io {
namespace {

Error fault(const Source& source, std::string_view part, std::string cause) {
  return source.at(part, {ErrorCode::invalid, std::move(cause)});
}

std::string_view take_last_word(std::string_view& line) {
  line = without_trailing_space(line);
  const std::string_view word = line.substr(line.find_last_of(" \t") + 1);
  line.remove_suffix(word.size());
  return word;
}

Result<int> read_side(const Source& source, std::string_view key, std::string_view word) {
  const auto side = to_integer<std::int64_t>(word);
  if (side && *side >= 1 && *side <= limits::floor_side) return static_cast<int>(*side);
  return source.at(
      word, {side && *side > 0 ? ErrorCode::limit : ErrorCode::invalid,
             std::string(key) + " is " + in_quotes(word) + ", but must be from 1 to the limit of " +
                 std::to_string(limits::floor_side)});
}

/// Takes the lines up to and including `map`.
Result<Size> take_header(const Source& source, std::string_view& text) {
  constexpr std::array<std::string_view, 4> keys{"type", "height", "width", "map"};
  Size size{0, 0};
  while (!text.empty()) {
    std::string_view line = take_line(text);
    const std::string_view key = take_word(line);
    if (key == "map") {
      if (size.w > 0 && size.h > 0) return size;
      return fault(source, key, "the header needs a height and a width before \"map\"");
    }
    if (key == "height" || key == "width") {
      const auto side = read_side(source, key, take_word(line));
      DENIZEN_TRY(side);
      (key == "width" ? size.w : size.h) = *side;
    } else if (!key.empty() && key != "type") {
      return fault(source, key, unknown("header line", key, keys));
    }
  }
  return fault(source, text, "the header has no \"map\" line");
}

/// Bucket, map name, the map's width and height, start, goal and length. It is read from the right,
/// as the name may hold spaces.
Result<PathQuery> read_query(const Source& source, std::string_view line, Size map) {
  PathQuery query{.from = {}, .to = {}, .length = take_last_word(line)};
  std::array<std::string_view, 6> words;
  for (std::size_t i = words.size(); i-- > 0;) words[i] = take_last_word(line);
  take_last_word(line);
  if (is_blank(line)) {
    return fault(source, line,
                 "a query needs 9 fields: bucket, map, width, height, "
                 "start x, start y, goal x, goal y and length");
  }
  std::array<int, words.size()> numbers{};
  for (std::size_t i = 0; i < words.size(); ++i) {
    const auto number = to_integer<int>(words[i]);
    if (!number)
      return fault(source, words[i], "expected a whole number, but found " + in_quotes(words[i]));
    numbers[i] = *number;
  }
  if (query.length.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
    return fault(source, query.length, "expected a length, but found " + in_quotes(query.length));
  query.from = {numbers[2], numbers[3]};
  query.to = {numbers[4], numbers[5]};
  for (const Point end : {query.from, query.to}) {
    if (end.x >= 0 && end.y >= 0 && end.x < map.w && end.y < map.h) continue;
    return fault(source, words[end == query.from ? 2 : 4],
                 to_text(end) + " is outside the map, which is " + to_text(map));
  }
  return query;
}

}  // namespace

bool is_moving_ai_map(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return text.starts_with("type ") || text.starts_with("type\t");
}

Result<std::vector<std::string>> read_moving_ai_map(const Source& source) {
  std::string_view text = source.text;
  const auto size = take_header(source, text);
  DENIZEN_TRY(size);
  const std::string promise = ", but the header says " + to_text(*size);
  std::vector<std::string> rows;
  for (int y = 0; y < size->h; ++y) {
    if (is_blank(text))
      return fault(source, text, "the map ends after " + std::to_string(y) + " rows" + promise);
    std::string_view line = take_line(text);
    const auto width = static_cast<std::size_t>(size->w);
    if (line.size() < width || !is_blank(line.substr(width)))
      return fault(source, line,
                   "this row has " + std::to_string(line.size()) + " squares" + promise);
    std::string& row = rows.emplace_back(line.substr(0, width));
    for (char& square : row) square = square == '.' || square == 'G' || square == 'S' ? '.' : '#';
  }
  if (!is_blank(text)) return fault(source, text, "the map has more rows" + promise);
  return rows;
}

Result<std::vector<PathQuery>> read_path_queries(const Source& source, Size map) {
  DENIZEN_TRY(source.check_is_text());
  std::vector<PathQuery> queries;
  for (std::string_view text = source.text; !text.empty();) {
    const std::string_view line = take_line(text);
    if (is_blank(line)) continue;
    if (std::string_view rest = line; queries.empty() && take_word(rest) == "version") {
      const std::string_view version = take_word(rest);
      if (version == "1" || version == "1.0") continue;
      return fault(source, version, "version " + in_quotes(version) + " is not version 1");
    }
    const auto query = read_query(source, line, map);
    DENIZEN_TRY(query);
    queries.push_back(*query);
  }
  return queries;
}

}  // namespace denizen::io
