#include "cli/inputs.hpp"

#include <denizen/import.hpp>

#include "core/area.hpp"
#include "core/try.hpp"
#include "io/file/file.hpp"
#include "io/maps/map_folder.hpp"
#include "map/map.hpp"

namespace denizen::cli {

ReadOptions read_options(const Console& console) {
  MapReading& maps = console.maps;
  ReadOptions options{.blocked = maps.blocked, .legend = maps.legend};
  options.note = [&maps](std::string_view line) { maps.notes.append(line).append("\n"); };
#ifdef DENIZEN_IMPORT
  options.formats = import_formats();
#endif
  return options;
}

Result<Dungeon> load_dungeon(const std::string& file, const Console& console) {
  return read_dungeon(io::path_from_utf8(file), read_options(console));
}

Result<std::string> bytes_unless_folder(const std::filesystem::path& path) {
  return io::is_folder(path, {}) ? std::string() : io::read_file(path);
}

Result<Place> resolve(const PlaceArgument& argument, const Dungeon& dungeon,
                      std::string_view option, int usual_floor) {
  const map::Map& map = map_of(dungeon);
  const auto floor = argument.floor ? map.floor_names().get(*argument.floor) : usual_floor;
  DENIZEN_TRY(about(option, floor));
  const Place place = on_floor(*floor, argument.at);
  DENIZEN_TRY(about(option, map.check_place(place)));
  return place;
}

Result<Kind> resolve_kind(const std::optional<std::string>& id, Size size, const Dungeon& dungeon) {
  if (!id) return Kind{.size = size};
  const auto index = about("--kind", map_of(dungeon).kind_names().get(*id));
  DENIZEN_TRY(index);
  return dungeon.def().kinds[*index];
}

Result<Exit> emit_dungeon(const Dungeon& dungeon, const std::optional<std::string>& output,
                          const Console& console) {
  if (output) {
    DENIZEN_TRY(write_dungeon(io::path_from_utf8(*output), dungeon));
    return Exit::done;
  }
  const auto text = format_dungeon(dungeon);
  DENIZEN_TRY(text);
  console.out << *text;
  return Exit::done;
}

}  // namespace denizen::cli
