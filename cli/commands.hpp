// Each is defined in the file of its name.
#pragma once

#include "cli/command.hpp"

namespace denizen::cli {

std::unique_ptr<Command> import_command();

}  // namespace denizen::cli
