// Adds spawn points to the text of a dungeon file, and leaves every other byte as the user wrote
// it.
#pragma once

#include <denizen/author.hpp>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace denizen::io {

/// `text` has been read from `origin` as a dungeon with these floors. A floor that has a list keeps
/// it, and the names of map files are changed to suit `destination`. Unset for a bare map.
std::optional<std::string> with_spawn_points(const std::string& text,
                                             const std::filesystem::path& origin,
                                             std::span<const SpawnPoints> floors,
                                             const std::filesystem::path& destination);

}  // namespace denizen::io
