#include "cli/check_report.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "core/try.hpp"
#include "io/dungeon_reader.hpp"
#include "io/file.hpp"

namespace denizen::cli {
namespace {

/// The file's own dungeon, or the one that it names if it is a scenario.
Result<Dungeon> dungeon_in(std::string text, const std::filesystem::path& path,
                           const ReadOptions& options) {
  if (text.find("\"dungeon\"") == std::string::npos)
    return io::read_dungeon_text(std::move(text), path, options);
  auto source = io::Source::from(path, text);
  DENIZEN_TRY(source);
  const auto document = io::Document::parse(std::move(*source));
  const auto named = document ? document->root().find("dungeon") : std::nullopt;
  if (!named || document->root().find("floors"))
    return io::read_dungeon_text(std::move(text), path, options);
  if (named->is(io::JsonType::string))
    return read_dungeon(document->source().beside(named->string()), options);
  return io::read_dungeon_object(*named, document->source(), options);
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
  std::string file_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<Check>(); }

}  // namespace denizen::cli
