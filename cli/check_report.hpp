// What `check` prints.
#pragma once

#include <denizen/author.hpp>
#include <denizen/world.hpp>
#include <ostream>

namespace denizen::cli {

void print_text(const Dungeon& dungeon, const CheckReport& report, std::ostream& out);
void print_json(const CheckReport& report, std::ostream& out);
void print_text(const SaveInfo& save, std::ostream& out);
void print_json(const SaveInfo& save, std::ostream& out);

}  // namespace denizen::cli
