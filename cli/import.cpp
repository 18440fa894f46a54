#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "core/try.hpp"
#include "io/file/file.hpp"

namespace denizen::cli {
namespace {

class Import : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.positional(
        "FILE",
        "Map files, top floor first, a folder of them, or a dungeon file to take its maps in",
        files_);
    parameters.option("-o,--output", "OUT", "Write here, not to standard output", output_);
    parameters.flag("--json", "Changes nothing: a dungeon file is JSON", json_);
  }

  Result<Exit> run(const Console& console) override {
    std::vector<std::filesystem::path> paths;
    paths.reserve(files_.size());
    for (const std::string& file : files_) paths.push_back(io::path_from_utf8(file));
    const auto dungeon = read_floors(paths, read_options(console));
    DENIZEN_TRY(dungeon);
    return emit_dungeon(*dungeon, output_, console);
  }

 private:
  std::vector<std::string> files_;
  std::optional<std::string> output_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> import_command() { return std::make_unique<Import>(); }

}  // namespace denizen::cli
