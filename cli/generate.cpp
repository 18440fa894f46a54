#include <algorithm>
#include <denizen/author.hpp>

#include "author/generate/catalogue.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "io/file/file.hpp"

namespace denizen::cli {
namespace {

/// The library can make more than a dungeon file may hold, and that takes a minute to find out.
Result<> check_file_size(const GenerateOptions& options) {
  constexpr double bytes_a_square = 3.2;
  constexpr double bytes_a_row = 28;
  const double rows = static_cast<double>(options.size.h) * options.floors;
  if (rows * ((options.size.w * bytes_a_square) + bytes_a_row) <=
      static_cast<double>(limits::file_bytes))
    return {};
  return Error{ErrorCode::limit, "--floors " + std::to_string(options.floors) + " with --size " +
                                     to_text(options.size) + " would be past the limit of " +
                                     std::to_string(limits::file_bytes >> 20U) +
                                     " MiB for a dungeon file"};
}

class Generate : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.option("--seed", "N", "The same seed gives the same file", options_.seed).required =
        true;
    parameters.option("--floors", "N", "How many floors (" + std::to_string(options_.floors) + ')',
                      options_.floors);
    parameters.option("--size", "WxH", "Squares across and down (" + to_text(options_.size) + ')',
                      options_.size);
    parameters.option("--prefabs", "FILE",
                      "A map, or a dungeon file whose floors are rooms to use; may be repeated",
                      prefab_files_);
    parameters.flag("--portals", "Put a portal on each floor that has room", options_.portals);
    parameters.flag("--pits", "Put a pit on each floor that has room", options_.pits);
    parameters.flag("--pools", "Put a pool with eels on each floor that has room", options_.pools);
    parameters.option("-o,--output", "OUT", "Write here, not to standard output", output_);
    parameters.flag("--json", "Changes nothing: a dungeon file is JSON", json_);
  }

  Result<Exit> run(const Console& console) override {
    DENIZEN_TRY(check_file_size(options_));
    for (const std::string& file : prefab_files_) {
      DENIZEN_TRY(add_prefabs(file, console));
    }
    const auto dungeon = generate(options_);
    DENIZEN_TRY(dungeon);
    return emit_dungeon(*dungeon, output_, console);
  }

 private:
  Result<> add_prefabs(const std::string& file, const Console& console) {
    const auto dungeon = load_dungeon(file, console);
    DENIZEN_TRY(dungeon);
    std::vector<FloorDef> prefabs = dungeon->def().floors;
    // A bare map has no id of its own.
    if (prefabs.size() == 1 && prefabs[0].id == "main")
      prefabs[0].id = io::shown(io::path_from_utf8(file).stem());
    options_.prefabs.insert(options_.prefabs.end(), prefabs.begin(), prefabs.end());
    std::vector<Terrain>& legend = options_.legend;
    for (const Terrain& terrain : dungeon->def().legend) {
      if (std::find(legend.begin(), legend.end(), terrain) == legend.end())
        legend.push_back(terrain);
    }
    // Tried as each file is added, so that the message can name the one at fault.
    DENIZEN_TRY(about(printable(file), author::Catalogue::create(options_)));
    return {};
  }

  GenerateOptions options_;
  std::vector<std::string> prefab_files_;
  std::optional<std::string> output_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> generate_command() { return std::make_unique<Generate>(); }

}  // namespace denizen::cli
