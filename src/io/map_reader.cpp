#include "io/map_reader.hpp"

#include <algorithm>

#include "core/try.hpp"
#include "io/file.hpp"
#include "io/moving_ai.hpp"

namespace denizen::io {
namespace {

bool looks_like_json(const Source& source) {
  std::string_view text = source.text;
  text.remove_prefix(text.find_first_not_of(" \t\r\n"));
  return source.path.extension() == ".json" || text.starts_with('{') || text.starts_with("//") ||
         text.starts_with("/*") || (text.starts_with('[') && !source.path.has_extension());
}

Result<std::vector<std::string>> read_text_map(const Source& source) {
  std::string_view text = source.text;
  const std::size_t last_glyph = text.find_last_not_of(" \t\r\n");
  text = text.substr(0, text.find_first_of("\r\n", last_glyph));
  std::vector<std::string> rows;
  while (!text.empty()) {
    if (rows.size() == limits::floor_side) {
      return source.at(text, {ErrorCode::limit, "more than the limit of " +
                                                    std::to_string(limits::floor_side) + " rows"});
    }
    rows.emplace_back(take_line(text));
  }
  return rows;
}

}  // namespace

void LoadedMap::trim_rows(std::span<const Terrain> legend) {
  const auto is_space = [](const Terrain& terrain) { return terrain.glyph == U' '; };
  if (!drawn || std::any_of(legend.begin(), legend.end(), is_space)) return;
  for (std::string& row : def.floors.front().rows) row.erase(row.find_last_not_of(" \t") + 1);
}

Error LoadedMap::blame_rows(Error error, std::string_view pointer) const {
  const std::size_t slash = pointer.find('/', 1);
  if (!drawn || slash == std::string_view::npos) return in_file(path, std::move(error));
  const std::size_t y = to_integer<std::size_t>(pointer.substr(1, slash - 1)).value_or(0);
  const std::size_t x = to_integer<std::size_t>(pointer.substr(slash + 1)).value_or(0);
  return at_position(path, y + 1, x + 1, std::move(error));
}

Result<std::optional<LoadedMap>> read_map(const Source& source,
                                          std::span<const std::string> blocked,
                                          const ReadOptions& options) {
  const MapFile file{source.path, source.text, blocked, reader_of(options)};
  for (const MapFormat& format : options.formats) {
    if (!format.recognises || !format.read || !format.recognises(file)) continue;
    auto def = format.read(file);
    DENIZEN_TRY(def);
    return std::optional(LoadedMap{std::move(*def), source.path});
  }
  DENIZEN_TRY(source.check_is_text());
  if (!blocked.empty()) {
    return in_file(source.path,
                   {ErrorCode::invalid, "`blocked` rules do not apply to this sort of file"});
  }
  if (looks_like_json(source)) return std::optional<LoadedMap>();
  const bool drawn = !is_moving_ai_map(source.text);
  auto rows = drawn ? read_text_map(source) : read_moving_ai_map(source);
  DENIZEN_TRY(rows);
  LoadedMap map{{}, source.path, drawn};
  map.def.floors.push_back({.id = "main", .rows = std::move(*rows)});
  return std::optional(std::move(map));
}

}  // namespace denizen::io
