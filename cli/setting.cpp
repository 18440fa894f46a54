#include "cli/setting.hpp"

#include "cli/demo.hpp"
#include "cli/inputs.hpp"
#include "core/try.hpp"
#include "io/file/file.hpp"
#include "io/json/json.hpp"

namespace denizen::cli {
namespace {

bool is_scenario(const std::filesystem::path& path) {
  auto text = io::read_file(path);
  auto source = text ? io::Source::from(path, std::move(*text)) : text.error();
  const auto document = source ? io::Document::parse(std::move(*source)) : source.error();
  return document && document->root().is(io::JsonType::object) &&
         (document->root().find("script") || document->root().find("dungeon"));
}

Result<Setting> setting_of(const Result<Scenario>& scenario) {
  DENIZEN_TRY(scenario);
  return Setting{scenario->dungeon(), *scenario};
}

}  // namespace

Result<Setting> load_setting(const std::optional<std::string>& file, const Console& console) {
  if (!file) return setting_of(parse_scenario(demo_scenario(), "demo.scenario.json"));
  const auto dungeon = load_dungeon(*file, console);
  if (dungeon) return Setting{*dungeon};
  const std::filesystem::path path = io::path_from_utf8(*file);
  if (!is_scenario(path)) return dungeon.error();
  return setting_of(read_scenario(path, read_options(console)));
}

}  // namespace denizen::cli
