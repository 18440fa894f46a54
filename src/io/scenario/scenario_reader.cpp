#include <denizen/scenario.hpp>

#include "core/text.hpp"
#include "io/dungeon/dungeon_reader.hpp"
#include "io/dungeon/settings_reader.hpp"
#include "io/file/file.hpp"
#include "io/maps/map_folder.hpp"
#include "io/scenario/step_reader.hpp"
#include "map/validate.hpp"

namespace denizen::io {
namespace {

constexpr std::array<std::string_view, 10> scenario_keys{
    "format", "dungeon", "seed", "rules", "party", "save", "exact", "adapt", "script", "$schema"};
constexpr std::array<std::string_view, 6> party_keys{"at",   "kind",    "speed_mps",
                                                     "size", "light_m", "visibility"};

Result<Dungeon> read_named_dungeon(Json value, const Source& source, const ReadOptions& options) {
  if (value.is(JsonType::object)) return read_dungeon_object(value, source, options);
  if (!value.is(JsonType::string)) return value.mismatch("a dungeon or the name of its file");
  const std::filesystem::path path = source.beside(value.string());
  if (is_folder(path, options)) return read_dungeon(path, options);
  auto text = reader_of(options)(path);
  if (!text) return value.blame(text.error());
  return read_dungeon_text(std::move(*text), path, options);
}

Result<> read_tuned_dungeon(Json file, const ReadOptions& options, Script& script) {
  const auto value = required(file, "dungeon");
  DENIZEN_TRY(value);
  auto dungeon = read_named_dungeon(*value, script.document.source(), options);
  DENIZEN_TRY(dungeon);
  if (const auto rules = file.find("rules")) {
    DungeonDef def = dungeon->def();
    DENIZEN_TRY(read_rules(*rules, def));
    dungeon = create_dungeon(std::move(def), is_imported(*dungeon));
    if (!dungeon) return rules->blame(dungeon.error());
  }
  script.dungeon = std::move(*dungeon);
  script.seed = script.dungeon->def().seed;
  return read_key(file, "seed", script.seed);
}

/// The World that the scenario starts from, if that is a save.
Result<std::optional<World>> read_start(Json file, Script& script) {
  const auto name = file.find("save");
  if (!name) {
    for (const std::string_view key : {"exact", "adapt"}) {
      if (const auto value = file.find(key))
        return value->blame(in_quotes(key) + R"( goes with "save")");
    }
    return std::optional<World>();
  }
  if (!name->is(JsonType::string)) return name->mismatch("the name of a file");
  DENIZEN_TRY(read_key(file, "exact", script.exact));
  DENIZEN_TRY(read_key(file, "adapt", script.adapt));
  auto bytes = script.read_file(script.document.source().beside(name->string()));
  if (!bytes) return name->blame(bytes.error());
  script.save = std::move(*bytes);
  auto opening = script.open(*script.dungeon, {});
  DENIZEN_TRY(opening);
  return std::optional(std::move(opening->world));
}

Result<> read_party(Json party, const StepReader& reader, Script& script) {
  DENIZEN_TRY(check_keys(party, party_keys));
  DENIZEN_TRY(read_key(party, "speed_mps", script.party.speed_mps));
  DENIZEN_TRY(read_key(party, "size", script.party.size));
  DENIZEN_TRY(read_key(party, "light_m", script.party.light_m));
  DENIZEN_TRY(read_key(party, "visibility", script.party.visibility));
  for (const Result<>& checked :
       {map::check_presence(script.party.light_m, script.party.visibility),
        map::check_speed(script.party.speed_mps),
        map::under("/size", map::check_size(script.party.size))}) {
    if (!checked) return party.blame(checked.error());
  }
  DENIZEN_TRY(read_key(party, "kind", script.party.kind));
  if (const auto kind = party.find("kind")) {
    map::Names names("kind");
    for (const Kind& each : script.dungeon->def().kinds) names.add(each.id);
    if (const auto known = names.get(script.party.kind); !known && !script.save.has_value())
      return kind->blame(known.error());
  }
  if (const auto at = party.find("at")) {
    const auto place = reader.place(*at);
    DENIZEN_TRY(place);
    script.start = *place;
  }
  return {};
}

Result<> read_steps(Json file, StepReader& reader, Script& script) {
  const auto steps = required(file, "script");
  DENIZEN_TRY(steps);
  const auto length = read_length(*steps, limits::script_steps);
  DENIZEN_TRY(length);
  script.steps.reserve(*length);
  for (const Json json : *steps) {
    auto step = reader.step(json);
    DENIZEN_TRY(step);
    script.steps.push_back(std::move(*step));
  }
  return {};
}

Result<> read_script(const ReadOptions& options, Script& script) {
  const Json file = script.document.root();
  DENIZEN_TRY(check_format(file));
  if (file.find("floors") && !file.find("script"))
    return file.blame("this is a dungeon, but a scenario is needed here");
  DENIZEN_TRY(check_keys(file, scenario_keys));
  script.read_file = reader_of(options);
  DENIZEN_TRY(read_tuned_dungeon(file, options, script));
  const auto saved = read_start(file, script);
  DENIZEN_TRY(saved);
  StepReader reader(*script.dungeon, *saved ? &**saved : nullptr);
  if (const auto party = file.find("party")) {
    DENIZEN_TRY(read_party(*party, reader, script));
  }
  const bool saved_party = *saved && !(*saved)->party().empty();
  if (!script.start && !saved_party) script.start = script.dungeon->def().entrance;
  if (script.start) reader.start_on(script.start->floor);
  DENIZEN_TRY(read_steps(file, reader, script));
  const bool loads_first = !script.steps.empty() && script.steps.front().verb == Verb::load;
  if (script.start || saved_party || loads_first) return {};
  return script.blame("/party", {ErrorCode::invalid,
                                 R"(the "party" needs an "at", as the dungeon has no entrance)"});
}

Result<Scenario> read_scenario_text(std::string text, const std::filesystem::path& origin,
                                    const ReadOptions& options) {
  auto source = Source::from(origin, std::move(text));
  DENIZEN_TRY(source);
  auto document = Document::parse(std::move(*source));
  DENIZEN_TRY(document);
  auto script = std::make_shared<Script>(std::move(*document));
  DENIZEN_TRY(read_script(options, *script));
  return Script::share(std::move(script));
}

}  // namespace
}  // namespace denizen::io

namespace denizen {

Result<Scenario> read_scenario(const std::filesystem::path& path, const ReadOptions& options) {
  const io::InputGuard guard = io::InputGuard::joining();
  auto text = io::reader_of(options)(path);
  DENIZEN_TRY(text);
  return io::read_scenario_text(std::move(*text), path, options);
}

Result<Scenario> parse_scenario(std::string_view text, const std::filesystem::path& origin,
                                const ReadOptions& options) {
  if (text.size() > limits::file_bytes) return io::too_large(origin);
  const io::InputGuard guard = io::InputGuard::joining();
  return io::read_scenario_text(std::string(text), origin, options);
}

}  // namespace denizen
