#include "cli/commands.hpp"

namespace denizen::cli {

std::vector<CommandEntry> all_commands() {
  std::vector<CommandEntry> all;
  all.push_back({"import", "Turn a map file into a dungeon file", import_command()});
  return all;
}

}  // namespace denizen::cli
