// Reading level editors' files in tests.
#pragma once

#include <denizen/import.hpp>

#include "core/area.hpp"
#include "support/files.hpp"

namespace denizen {

using Texts = std::vector<std::string>;

class Importing : public InScratchFolder {
 protected:
  ReadOptions options(Texts blocked = {}, Texts legend = {}) {
    return {.formats = import_formats(),
            .blocked = std::move(blocked),
            .legend = std::move(legend),
            .note = [this](std::string_view line) { notes.append(line) += '\n'; }};
  }
  Result<Dungeon> parse(const std::string& text, Texts blocked = {}, Texts legend = {}) {
    return parse_dungeon(text, "level", options(std::move(blocked), std::move(legend)));
  }
  Texts rows(const std::string& text, Texts blocked = {}, Texts legend = {}) {
    const auto dungeon = parse(text, std::move(blocked), std::move(legend));
    return dungeon ? dungeon->def().floors[0].rows : Texts{dungeon.error().message};
  }

  std::string notes;
};

/// A Tiled map of 10-pixel tiles.
inline std::string tmx(Size size, const std::string& body, const std::string& more = "") {
  return "<map " + more + R"( tilewidth="10" tileheight="10" width=")" + std::to_string(size.w) +
         R"(" height=")" + std::to_string(size.h) + "\">\n" + body + "\n</map>\n";
}

inline std::string csv_layer(const std::string& name, const std::string& tiles) {
  return "<layer name=\"" + name + R"("><data encoding="csv">)" + tiles + "</data></layer>";
}

}  // namespace denizen
