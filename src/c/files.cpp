// Dungeons, saves and scenarios as files and as text.
#include "c/arguments.hpp"
#include "c/handles.hpp"
#include "io/file/file.hpp"

using namespace denizen;
using namespace denizen::c;

namespace {

std::filesystem::path file(const char* path) { return io::path_from_utf8(text(path, "path")); }

std::string_view contents(const char* text, size_t size) {
  return {array(text, size, "text").data(), size};
}

}  // namespace

denizen_error_code denizen_read_dungeon(const char* path, const denizen_read_options* options,
                                        denizen_dungeon** out) {
  return guard(
      [&] { hand_over(out, must(read_dungeon(file(path), take_optional(options, "options")))); });
}

denizen_error_code denizen_parse_dungeon(const char* text, size_t size, const char* origin,
                                         const denizen_read_options* options,
                                         denizen_dungeon** out) {
  return guard([&] {
    need(out, "out");
    hand_over(out, must(parse_dungeon(contents(text, size), file(origin != nullptr ? origin : ""),
                                      take_optional(options, "options"))));
  });
}

denizen_error_code denizen_read_scenario(const char* path, const denizen_read_options* options,
                                         denizen_scenario** out) {
  return guard(
      [&] { hand_over(out, must(read_scenario(file(path), take_optional(options, "options")))); });
}

denizen_error_code denizen_parse_scenario(const char* text, size_t size, const char* origin,
                                          const denizen_read_options* options,
                                          denizen_scenario** out) {
  return guard([&] {
    need(out, "out");
    hand_over(out, must(parse_scenario(contents(text, size), file(origin != nullptr ? origin : ""),
                                       take_optional(options, "options"))));
  });
}

denizen_error_code denizen_format_dungeon(const denizen_dungeon* dungeon, denizen_buffer** out) {
  return guard([&] { hand_over(out, must(format_dungeon(self(dungeon)))); });
}

denizen_error_code denizen_write_dungeon(const char* path, const denizen_dungeon* dungeon) {
  return guard([&] { must(write_dungeon(file(path), self(dungeon))); });
}

denizen_error_code denizen_write_save(const char* path, const denizen_world* world) {
  return guard([&] { must(write_save(file(path), self(world))); });
}

denizen_error_code denizen_read_save(const char* path, denizen_world* world,
                                     denizen_load_mode mode) {
  return guard(
      [&] { must(read_save(file(path), self(world), to_enum(mode, LoadMode::exact, "mode"))); });
}

void denizen_scenario_destroy(denizen_scenario* scenario) { delete scenario; }

denizen_error_code denizen_simulate(const denizen_scenario* scenario,
                                    const denizen_simulation_options* options,
                                    denizen_buffer** out) {
  return guard([&] {
    check_out(out);
    hand_over(out, must(simulate(self(scenario), take_optional(options, "options"))));
  });
}
