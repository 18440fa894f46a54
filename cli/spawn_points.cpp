#include <denizen/author.hpp>

#include "author/plane.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "io/dungeon/spawn_point_writer.hpp"
#include "io/file/file.hpp"
#include "io/file/inputs.hpp"
#include "io/json/json_text.hpp"
#include "io/narration/sketch.hpp"
#include "map/map.hpp"

namespace denizen::cli {
namespace {

std::string json_of(const Dungeon& dungeon, std::span<const SpawnPoints> floors) {
  std::size_t index = 0;
  const std::string list = io::json_list(floors, [&](const SpawnPoints& spawn) {
    return io::JsonObject()
        .string("id", dungeon.def().floors[index++].id)
        .raw("points", io::json_list(spawn.points, io::json_point))
        .number("min_walk", spawn.min_walk)
        .raw("marked", spawn.marked ? "true" : "false")
        .text();
  });
  return io::JsonObject().raw("floors", list).text();
}

std::string summary(const SpawnPoints& spawn) {
  if (spawn.points.empty())
    return spawn.marked ? "no spawn points, as the file asks"
                        : "no square qualifies as a spawn point";
  std::string text = spawn.marked ? "kept" : "laid";
  for (const Point point : spawn.points) text += ' ' + to_text(point);
  return text + " (at least " + std::to_string(spawn.min_walk) + " squares from any way in)";
}

void draw(const Dungeon& dungeon, int floor, const SpawnPoints& spawn, std::ostream& out) {
  const map::Map& map = map_of(dungeon);
  const FloorDef& def = dungeon.def().floors[floor];
  author::Plane<char> marks(map.floor_size(floor));
  for (const FurnitureDef& piece : def.furniture)
    marks.fill(author::rect(piece.at, piece.size), '&');
  for (const MonsterDef& monster : def.monsters)
    marks.fill(author::rect(monster.at, map.kinds()[*map.kind_names().get(monster.kind)].size),
               'm');
  for (const map::Mouth mouth : map.floor(floor).mouths)
    marks.fill(map.area_of(mouth), io::sign_of(map.ways()[mouth.way], mouth.end));
  if (const auto entrance = dungeon.def().entrance; entrance && entrance->floor == floor)
    marks[entrance->point()] = '@';
  for (const Point point : spawn.points) marks[point] = '*';
  for (int y = 0; y < marks.size().h; ++y) {
    std::string row;
    for (int x = 0; x < marks.size().w; ++x) {
      const char mark = marks[{x, y}];
      row += to_utf8(mark != 0 ? static_cast<Glyph>(mark) : map.terrain({floor, x, y}).glyph);
    }
    out << row << '\n';
  }
}

class SpawnPointsCommand : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.positional("FILE", "A dungeon or a map", file_);
    parameters.option("-o,--output", "OUT", "Write the dungeon with its points here; may be FILE",
                      output_);
    parameters.json(json_);
  }

  Result<Exit> run(const Console& console) override {
    const auto path = io::path_from_utf8(file_);
    const auto text = bytes_unless_folder(path);
    DENIZEN_TRY(text);
    const auto dungeon = text->empty() ? load_dungeon(file_, console)
                                       : parse_dungeon(*text, path, read_options(console));
    DENIZEN_TRY(dungeon);
    for (int floor = 0; floor < map_of(*dungeon).floor_count(); ++floor)
      floors_.push_back(*find_spawn_points(*dungeon, floor));
    if (output_) {
      DENIZEN_TRY(write(*dungeon, *text, io::path_from_utf8(*output_)));
    }
    if (json_) {
      console.out << json_of(*dungeon, floors_) << '\n';
    } else {
      show(*dungeon, console.out);
    }
    return Exit::done;
  }

 private:
  Result<> write(const Dungeon& dungeon, const std::string& text,
                 const std::filesystem::path& to) const {
    const auto from = io::path_from_utf8(file_);
    if (const auto edited = io::with_spawn_points(text, from, floors_, to)) {
      io::InputGuard::inputs()->note_output(from);
      return io::replace_file(to, *edited);
    }
    if (std::error_code absent; std::filesystem::equivalent(from, to, absent)) {
      return io::in_file(to, {ErrorCode::invalid,
                              "a map file has no place for a list of spawn points; name another "
                              "file with -o to get a dungeon file"});
    }
    DungeonDef def = dungeon.def();
    for (std::size_t i = 0; i < floors_.size(); ++i) def.floors[i].spawn_points = floors_[i].points;
    const auto listed = Dungeon::create(std::move(def));
    DENIZEN_TRY(listed);
    return write_dungeon(to, *listed);
  }

  void show(const Dungeon& dungeon, std::ostream& out) const {
    for (int floor = 0; floor < static_cast<int>(floors_.size()); ++floor) {
      out << printable(dungeon.def().floors[floor].id) << ": " << summary(floors_[floor]) << '\n';
      draw(dungeon, floor, floors_[floor], out);
      out << '\n';
    }
    out << "* spawn point   @ entrance   < > way up, down   m monster   & furniture\n";
    if (output_) out << "Wrote " << printable(*output_) << '\n';
  }

  std::string file_;
  std::optional<std::string> output_;
  bool json_ = false;
  std::vector<SpawnPoints> floors_;
};

}  // namespace

std::unique_ptr<Command> spawn_points_command() { return std::make_unique<SpawnPointsCommand>(); }

}  // namespace denizen::cli
