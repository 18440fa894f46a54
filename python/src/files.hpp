// How the package reads files, and dicts that stand for files.
#pragma once

#include <denizen/import.hpp>
#include <denizen/io.hpp>

#include "binding.hpp"

namespace denizen::python {

inline ReadOptions read_options(std::vector<std::string> blocked = {}) {
  return {.formats = import_formats(), .blocked = std::move(blocked)};
}

/// Stands for the file of a dict, so the files that it names are relative to the working directory.
/// The exceptions leave out positions in it, since nobody sees its text.
inline const std::filesystem::path dict_origin = "<dict>";

inline std::string json_of(nb::handle value) {
  return nb::cast<std::string>(plumbing("to_json")(value));
}

inline Dungeon dungeon_of_dict(nb::handle keys) {
  const std::string text = json_of(keys);
  return must(without_gil([&] { return parse_dungeon(text, dict_origin, read_options()); }));
}

}  // namespace denizen::python
