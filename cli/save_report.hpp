// What `check` finds out about a save, and prints.
#pragma once

#include <denizen/world.hpp>
#include <optional>
#include <ostream>

namespace denizen::cli {

/// How a save loads in a given dungeon.
struct TrialLoad {
  World world;
  Result<> plain;
  Result<std::vector<Change>> adapting;
};

struct SaveReport {
  SaveInfo save;
  std::optional<TrialLoad> trial;

  bool has_problems() const { return trial && !trial->adapting; }
};

/// Fails for a save that is damaged, but not for one that does not suit the World.
Result<SaveReport> check_save(std::span<const std::uint8_t> save, std::optional<World> world);

void print_text(const SaveReport& report, std::ostream& out);
void print_json(const SaveReport& report, std::ostream& out);

}  // namespace denizen::cli
