#include "cli/commands.hpp"

namespace denizen::cli {

std::vector<CommandEntry> all_commands() {
  std::vector<CommandEntry> all;
  all.push_back({"demo", "Play the built-in dungeon", demo_command()});
  all.push_back({"simulate", "Play a scenario and tell what happens", simulate_command()});
  all.push_back({"play", "Walk a dungeon with the keyboard", play_command()});
  all.push_back({"render", "Draw the floors, or film a scenario", render_command()});
  all.push_back({"sweep", "Measure a scenario over many seeds and rule values", sweep_command()});
  all.push_back(
      {"check", "List the problems of a dungeon, or say what a save holds", check_command()});
  all.push_back({"spawn-points", "Show where packs come in, or write that into the file",
                 spawn_points_command()});
  all.push_back({"generate", "Make a dungeon from a seed", generate_command()});
  all.push_back({"path", "Find the cheapest path for a body of any size", path_command()});
  all.push_back({"sight", "Show what a body sees", sight_command()});
  all.push_back(
      {"import", "Turn Tiled, LDtk, Watabou or text maps into a dungeon file", import_command()});
  return all;
}

}  // namespace denizen::cli
