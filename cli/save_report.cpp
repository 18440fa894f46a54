#include "cli/save_report.hpp"

#include "cli/check_report.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "io/narration/change_json.hpp"

namespace denizen::cli {
namespace {

void print_trial(const TrialLoad& trial, std::ostream& out) {
  if (!trial.adapting) return;
  out << "\nA plain load "
      << (trial.plain ? "works." : "is refused: " + trial.plain.error().message) << '\n';
  const std::vector<Change>& changes = *trial.adapting;
  out << "An adapting load "
      << (changes.empty() ? "changes nothing." : "lists " + counted(changes.size(), "change") + ':')
      << '\n';
  for (const Change& change : changes) out << "  " << change.text << '\n';
}

void add_trial(const TrialLoad& trial, io::JsonObject& json) {
  const auto write = [&](const Change& change) {
    return io::with_change({}, trial.world, change).text();
  };
  json.raw("plain_load", trial.plain ? "true" : "false");
  json.raw("changes", trial.adapting ? io::json_list(*trial.adapting, write) : "[]");
}

}  // namespace

Result<SaveReport> check_save(std::span<const std::uint8_t> save, std::optional<World> world) {
  const auto info = inspect_save(save);
  DENIZEN_TRY(info);
  if (!world) return SaveReport{*info, std::nullopt};
  Result<> plain = world->load(save);
  auto adapting = world->load_adapting(save);
  if (!adapting && adapting.error().code == ErrorCode::invalid) return adapting.error();
  return SaveReport{*info, TrialLoad{std::move(*world), std::move(plain), std::move(adapting)}};
}

void print_text(const SaveReport& report, std::ostream& out) {
  const SaveInfo& save = report.save;
  out << "A save in format " << save.format << " of "
      << (save.dungeon.empty() ? "a dungeon with no name" : in_quotes(save.dungeon)) << ", seed "
      << save.seed << '\n';
  out << "  " << to_text(to_seconds(save.time)) << " s of game time, hour " << save.hour << '\n';
  out << "  " << counted(save.floors.size(), "floor") << ':';
  for (const std::string& floor : save.floors) out << ' ' << printable(floor);
  out << "\n  " << counted(save.monsters, "monster") << " (" << save.dead << " dead, "
      << save.climbers << " climbing), " << counted(save.packs, "pack") << '\n';
  out << "  " << counted(save.party_members, "party member") << ", "
      << counted(save.furniture, "piece") << " of furniture, "
      << counted(save.terrain_edits, "terrain edit") << '\n';
  if (report.trial) print_trial(*report.trial, out);
  if (report.has_problems()) {
    out << "\n1 problem:\n  " << report.trial->adapting.error().message << '\n';
  } else {
    out << "\nNo problems.\n";
  }
}

void print_json(const SaveReport& report, std::ostream& out) {
  const SaveInfo& save = report.save;
  io::JsonObject object;
  object.number("format", save.format)
      .string("dungeon", save.dungeon)
      .raw("seed", std::to_string(save.seed))
      .number("t", to_seconds(save.time))
      .raw("hour", std::to_string(save.hour));
  for (const auto& [key, count] : {std::pair{"monsters", save.monsters},
                                   {"dead", save.dead},
                                   {"climbers", save.climbers},
                                   {"furniture", save.furniture},
                                   {"party_members", save.party_members},
                                   {"packs", save.packs},
                                   {"terrain_edits", save.terrain_edits}})
    object.raw(key, std::to_string(count));
  const auto floor = [](const std::string& id) { return io::JsonObject().string("id", id).text(); };
  io::JsonObject whole;
  whole.raw("save", object.text()).raw("floors", io::json_list(save.floors, floor));
  if (report.trial) add_trial(*report.trial, whole);
  std::vector<std::string> problems;
  if (report.has_problems()) problems.push_back(report.trial->adapting.error().message);
  const auto problem = [](const std::string& message) {
    return io::JsonObject().string("type", "save_refused").string("message", message).text();
  };
  out << whole.raw("problems", io::json_list(problems, problem)).text() << '\n';
}

}  // namespace denizen::cli
