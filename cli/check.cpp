#include <denizen/scenario.hpp>

#include "cli/check_report.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/save_report.hpp"
#include "core/try.hpp"
#include "io/dungeon/dungeon_reader.hpp"
#include "io/file/file.hpp"
#include "io/maps/map_folder.hpp"

namespace denizen::cli {
namespace {

bool is_scenario(const std::string& text, const std::filesystem::path& path) {
  // Spares most dungeon files, which may be vast, a second parse.
  if (text.find("\"script\"") == std::string::npos && text.find("\"dungeon\"") == std::string::npos)
    return false;
  auto source = io::Source::from(path, text);
  if (!source) return false;
  const auto document = io::Document::parse(std::move(*source));
  if (!document) return false;
  const io::Json root = document->root();
  return (root.find("dungeon") || root.find("script")) && !root.find("floors");
}

Result<Dungeon> dungeon_in(std::string text, const std::filesystem::path& path,
                           const ReadOptions& options) {
  if (io::is_folder(path, options)) return read_dungeon(path, options);
  if (!is_scenario(text, path)) return io::read_dungeon_text(std::move(text), path, options);
  const auto scenario = parse_scenario(text, path, options);
  DENIZEN_TRY(scenario);
  return scenario->dungeon();
}

class Check : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.positional("FILE", "A dungeon, a map, a scenario or a save", file_);
    parameters.option("--dungeon", "FILE", "With a save: say what loading it here would change",
                      dungeon_);
    parameters.json(json_);
  }

  Result<Exit> run(const Console& console) override {
    const auto path = io::path_from_utf8(file_);
    auto bytes = bytes_unless_folder(path);
    DENIZEN_TRY(bytes);
    if (is_save(io::bytes_of(*bytes))) return describe_save(path, *bytes, console);
    if (dungeon_)
      return io::in_file(path,
                         {ErrorCode::invalid, "--dungeon goes with a save, and this is none"});
    const auto dungeon = dungeon_in(std::move(*bytes), path, read_options(console));
    DENIZEN_TRY(dungeon);
    const CheckReport report = check(*dungeon);
    if (json_) {
      print_json(report, console.out);
    } else {
      print_text(*dungeon, report, console.out);
    }
    return report.problems.empty() ? Exit::done : Exit::problems;
  }

 private:
  Result<std::optional<World>> new_game(const Console& console) const {
    if (!dungeon_) return std::optional<World>();
    const auto path = io::path_from_utf8(*dungeon_);
    auto text = bytes_unless_folder(path);
    DENIZEN_TRY(text);
    const auto dungeon = dungeon_in(std::move(*text), path, read_options(console));
    DENIZEN_TRY(dungeon);
    auto world = World::create(*dungeon);
    if (!world) return io::in_file(path, world.error());
    return std::optional(std::move(*world));
  }

  Result<Exit> describe_save(const std::filesystem::path& path, std::string_view bytes,
                             const Console& console) const {
    auto world = new_game(console);
    DENIZEN_TRY(world);
    const auto report = check_save(io::bytes_of(bytes), std::move(*world));
    if (!report) return io::in_file(path, report.error());
    if (json_) {
      print_json(*report, console.out);
    } else {
      print_text(*report, console.out);
    }
    return report->has_problems() ? Exit::problems : Exit::done;
  }

  std::string file_;
  std::optional<std::string> dungeon_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<Check>(); }

}  // namespace denizen::cli
