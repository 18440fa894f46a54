// What `check` prints about a dungeon.
#pragma once

#include <denizen/author.hpp>
#include <ostream>

namespace denizen::cli {

/// `1 floor` or `3 floors`.
std::string counted(std::size_t count, const std::string& thing);

void print_text(const Dungeon& dungeon, const CheckReport& report, std::ostream& out);
void print_json(const CheckReport& report, std::ostream& out);

}  // namespace denizen::cli
