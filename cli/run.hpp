// The whole `denizen` program as one function.
#pragma once

#include <ostream>
#include <span>
#include <string>

namespace denizen::cli {

/// `arguments` leaves out the program's name. Gives the exit status, and throws nothing.
int run(std::span<const std::string> arguments, std::ostream& out, std::ostream& err);

}  // namespace denizen::cli
