// What several commands read and write.
#pragma once

#include <denizen/io.hpp>
#include <optional>
#include <string>

#include "cli/command.hpp"

namespace denizen::cli {

/// With every map format that the program has.
ReadOptions read_options(const Console& console);

/// A dungeon file or any map file, named on the command line.
Result<Dungeon> load_dungeon(const std::string& file, const Console& console);

/// Empty for a folder of maps.
Result<std::string> bytes_unless_folder(const std::filesystem::path& path);

/// Checked against the dungeon. With no floor named it is on `usual_floor`. `option` is for
/// messages.
Result<Place> resolve(const PlaceArgument& argument, const Dungeon& dungeon,
                      std::string_view option, int usual_floor = 0);

/// The kind that `--kind` names, or else a plain walker of this size.
Result<Kind> resolve_kind(const std::optional<std::string>& id, Size size, const Dungeon& dungeon);

/// Writes a dungeon file to `output`, or else to standard output.
Result<Exit> emit_dungeon(const Dungeon& dungeon, const std::optional<std::string>& output,
                          const Console& console);

/// The same outcome, with the name of the option or file at fault before an error's message.
template <class T>
Result<T> about(std::string_view subject, Result<T> result) {
  if (result) return result;
  Error error = result.error();
  error.message.insert(0, std::string(subject) + ": ");
  return error;
}

}  // namespace denizen::cli
