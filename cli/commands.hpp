// Each is defined in the file of its name.
#pragma once

#include "cli/command.hpp"

namespace denizen::cli {

std::unique_ptr<Command> check_command();
std::unique_ptr<Command> demo_command();
std::unique_ptr<Command> generate_command();
std::unique_ptr<Command> import_command();
std::unique_ptr<Command> spawn_points_command();
std::unique_ptr<Command> path_command();
std::unique_ptr<Command> play_command();
std::unique_ptr<Command> render_command();
std::unique_ptr<Command> sweep_command();
std::unique_ptr<Command> sight_command();
std::unique_ptr<Command> simulate_command();

}  // namespace denizen::cli
