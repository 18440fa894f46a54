#include "import/legend.hpp"

#include "core/text.hpp"
#include "core/try.hpp"
#include "io/dungeon/settings_reader.hpp"
#include "map/validate.hpp"

namespace denizen::importing {

Error legend_fault(std::string_view text, std::string_view cause) {
  return {ErrorCode::invalid, "legend entry " + in_quotes(text) + ": " + std::string(cause)};
}

Result<std::pair<std::string_view, std::string_view>> split_legend_entry(std::string_view text) {
  // `=` is a glyph too, so it may stand on either side.
  const std::size_t split = text.size() < 3 ? 0 : text.rfind('=', text.size() - 2);
  if (split == 0 || split > limits::name_bytes)
    return legend_fault(text, "expected MARK=MEANING, or nethack or crawl for a text map");
  return std::pair(text.substr(0, split), text.substr(split + 1));
}

Result<LegendEntry> parse_legend_entry(std::string_view text) {
  constexpr std::string_view monster = "monster:";
  const auto parts = split_legend_entry(text);
  DENIZEN_TRY(parts);
  LegendEntry entry{std::string(parts->first)};
  const std::string_view meaning = parts->second;
  if (meaning == "entrance") {
    entry.is_entrance = true;
  } else if (meaning.starts_with(monster) && meaning != monster) {
    entry.monster = meaning.substr(monster.size());
    if (const auto sound = map::check_name(entry.monster); !sound)
      return legend_fault(text, sound.error().message);
  } else {
    const auto terrain = io::builtin_terrain(meaning);
    if (!terrain) return legend_fault(text, terrain.error().message);
    entry.ink = static_cast<Ink>(terrain->glyph);
  }
  return entry;
}

Result<std::vector<LegendEntry>> parse_terrain_legend(std::span<const std::string> texts) {
  std::vector<LegendEntry> entries;
  for (const std::string& text : texts) {
    auto entry = parse_legend_entry(text);
    DENIZEN_TRY(entry);
    if (entry->is_entrance || !entry->monster.empty())
      return legend_fault(text, "the marks of this format can mean only terrain");
    entries.push_back(std::move(*entry));
  }
  return entries;
}

}  // namespace denizen::importing
