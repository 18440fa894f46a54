#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "core/try.hpp"

namespace denizen::cli {
namespace {

class Import : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.positional("FILE", "A map file, or a dungeon file to take its maps in", file_);
    parameters.option("-o,--output", "OUT", "Write here, not to standard output", output_);
    parameters.flag("--json", "Changes nothing: a dungeon file is JSON", json_);
  }

  Result<Exit> run(const Console& console) override {
    const auto dungeon = load_dungeon(file_, console);
    DENIZEN_TRY(dungeon);
    return emit_dungeon(*dungeon, output_, console);
  }

 private:
  std::string file_;
  std::optional<std::string> output_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> import_command() { return std::make_unique<Import>(); }

}  // namespace denizen::cli
