#include <denizen/scenario.hpp>

#include "cli/check_report.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "core/try.hpp"
#include "io/dungeon/dungeon_reader.hpp"
#include "io/file/file.hpp"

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
  if (!is_scenario(text, path)) return io::read_dungeon_text(std::move(text), path, options);
  const auto scenario = parse_scenario(text, path, options);
  DENIZEN_TRY(scenario);
  return scenario->dungeon();
}

class Check : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.positional("FILE", "A dungeon, a map, a scenario or a save", file_);
    parameters.json(json_);
  }

  Result<Exit> run(const Console& console) override {
    const auto path = io::path_from_utf8(file_);
    auto bytes = io::read_file(path);
    DENIZEN_TRY(bytes);
    if (is_save(io::bytes_of(*bytes))) return describe_save(path, *bytes, console.out);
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
  Result<Exit> describe_save(const std::filesystem::path& path, std::string_view bytes,
                             std::ostream& out) const {
    const auto save = inspect_save(io::bytes_of(bytes));
    if (!save) return io::in_file(path, save.error());
    if (json_) {
      print_json(*save, out);
    } else {
      print_text(*save, out);
    }
    return Exit::done;
  }

  std::string file_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<Check>(); }

}  // namespace denizen::cli
