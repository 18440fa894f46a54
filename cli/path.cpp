#include <cmath>
#include <denizen/pathfinder.hpp>

#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "core/area.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "io/file/file.hpp"
#include "io/json/json_text.hpp"
#include "io/maps/moving_ai.hpp"
#include "io/narration/sketch.hpp"
#include "map/validate.hpp"

namespace denizen::cli {
namespace {

io::JsonObject outcome(const Path& path) {
  return io::JsonObject().string("status", name_of(path.status)).number("cost", path.cost);
}

/// Within one unit of the last digit that the file gives, and of the six that it is good for.
bool matches(double cost, std::string_view published) {
  const std::size_t point = published.find('.');
  const double decimals = point == std::string_view::npos ? 2 : published.size() - point - 1;
  const double length = io::from_json_number(published).value_or(-1);
  return std::abs(cost - length) <= std::max(std::pow(10, -decimals), length * 1e-5);
}

/// One drawing for each stretch of the path between two climbs.
void draw(const Dungeon& dungeon, const Path& path, Size size, Place goal, std::ostream& out) {
  std::size_t way = 0;
  const auto climbs = [&](Place from, Place to) {
    if (way == path.ways.size()) return false;
    const Way& next = dungeon.def().ways[path.ways[way]];
    const auto is_on = [&](Place at, int end) {
      return overlap({at, size}, {next.ends[end], next.size});
    };
    return (is_on(from, 0) && is_on(to, 1)) || (is_on(from, 1) && is_on(to, 0));
  };
  for (auto next = path.places.begin(); next != path.places.end();) {
    const int floor = next->floor;
    const bool first = next == path.places.begin();
    std::vector<Point> leg;
    const std::size_t came_by = first ? 0 : way++;
    const auto top = std::adjacent_find(next, path.places.end(), climbs);
    for (const auto end = top == path.places.end() ? top : top + 1; next != end; ++next)
      leg.push_back(next->point());
    const bool last = next == path.places.end();
    std::vector<Point> focus = leg;
    if (last && goal.floor == floor) focus.push_back(goal.point());
    io::Sketch sketch(dungeon.floor_size(floor), focus,
                      [&](Point at) { return dungeon.terrain(on_floor(floor, at)).glyph; });
    sketch.put_edges([&](Point at, Side side) { return dungeon.edge(on_floor(floor, at), side); });
    const FloorDef& def = dungeon.def().floors[floor];
    for (const FurnitureDef& piece : def.furniture)
      sketch.put(piece.at, piece.size, io::furniture_mark);
    for (const Point at : leg) sketch.put(at, size, U'o');
    if (last && goal.floor == floor) sketch.put(goal.point(), {}, U'X');
    sketch.put(leg.back(), size, U'B');
    sketch.put(leg.front(), size, U'A');
    out << '\n' << printable(def.id);
    if (!first) out << ", by " << printable(dungeon.def().ways[path.ways[came_by]].id);
    out << ": from A at " << to_text(leg.front()) << " to B at " << to_text(leg.back()) << '\n'
        << sketch.text();
  }
}

class FindPath : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.positional("FILE", "A dungeon file or a map", file_);
    parameters.option("--from", "[FLOOR:]X,Y", "The start; on the first floor unless one is named",
                      from_);
    parameters.option("--to", "[FLOOR:]X,Y", "The goal; on the start's floor unless one is named",
                      to_);
    parameters.option("--scen", "F.scen", "Answer each query of a Moving AI file", scen_)
        .excludes = {"--from", "--to"};
    parameters.option("--size", "WxH", "For a plain walker of this size (default 1x1)", size_);
    parameters.option("--kind", "K", "For a kind of the dungeon", kind_).excludes = {"--size"};
    parameters.option("--range", "N", "Stop where the cost would pass this", range_);
    parameters.json(json_);
  }

  Result<Exit> run(const Console& console) override {
    if (!scen_ && !(from_ && to_))
      return Error{ErrorCode::invalid, "path needs --from and --to, or --scen"};
    DENIZEN_TRY(about("--size", map::check_size(size_)));
    if (range_ < 0) return Error{ErrorCode::invalid, "--range: must not be negative"};
    const auto dungeon = load_dungeon(file_, console);
    DENIZEN_TRY(dungeon);
    const auto kind = resolve_kind(kind_, size_, *dungeon);
    DENIZEN_TRY(kind);
    return scen_ ? answer_all(*dungeon, *kind, console.out) : answer(*dungeon, *kind, console.out);
  }

 private:
  Result<Exit> answer(const Dungeon& dungeon, const Kind& kind, std::ostream& out) const {
    const auto from = resolve(*from_, dungeon, "--from");
    DENIZEN_TRY(from);
    const auto to = resolve(*to_, dungeon, "--to", from->floor);
    DENIZEN_TRY(to);
    const auto path = Pathfinder(dungeon).path(kind, *from, Goal::at(*to), range_);
    DENIZEN_TRY(path);
    const DungeonDef& def = dungeon.def();
    if (json_) {
      const auto place = [&](Place at) {
        return io::json_place(def.floors[at.floor].id, at.point());
      };
      const auto way = [&](int index) { return io::json_string(def.ways[index].id); };
      out << outcome(*path)
                 .raw("path", io::json_list(path->places, place))
                 .raw("ways", io::json_list(path->ways, way))
                 .text()
          << '\n';
    } else if (path->status == PathStatus::no_fit) {
      out << "no_fit: the " << to_text(kind.size) << " body does not fit at "
          << to_text(from->point()) << '\n';
    } else {
      const std::size_t steps = path->places.size() - 1;
      out << name_of(path->status) << ": cost " << to_text(path->cost) << " in " << steps
          << (steps == 1 ? " step" : " steps")
          << (path->status == PathStatus::reached ? "\n" : ", short of the goal X\n");
      draw(dungeon, *path, kind.size, *to, out);
    }
    return Exit::done;
  }

  Result<Exit> answer_all(const Dungeon& dungeon, const Kind& kind, std::ostream& out) const {
    const std::filesystem::path file = io::path_from_utf8(*scen_);
    auto text = io::read_file(file);
    DENIZEN_TRY(text);
    const auto source = io::Source::from(file, std::move(*text));
    DENIZEN_TRY(source);
    const auto queries = io::read_path_queries(*source, dungeon.floor_size(0));
    DENIZEN_TRY(queries);
    Pathfinder finder(dungeon);
    std::size_t matched = 0;
    for (const io::PathQuery& query : *queries) {
      if (!out) break;
      const auto path =
          finder.path(kind, on_floor(0, query.from), Goal::at(on_floor(0, query.to)), range_);
      DENIZEN_TRY(path);
      if (json_) {
        out << outcome(*path).text() << '\n';
        continue;
      }
      const bool match = path->status == PathStatus::reached && matches(path->cost, query.length);
      matched += match ? 1 : 0;
      out << to_text(query.from) << " to " << to_text(query.to) << ": " << name_of(path->status)
          << ", cost " << to_text(path->cost);
      if (!match) out << " (the file says " << query.length << ')';
      out << '\n';
    }
    if (!json_) out << matched << " of " << queries->size() << " costs are as the file says\n";
    return Exit::done;
  }

  std::string file_;
  std::optional<PlaceArgument> from_;
  std::optional<PlaceArgument> to_;
  std::optional<std::string> scen_;
  std::optional<std::string> kind_;
  Size size_;
  double range_ = unlimited;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> path_command() { return std::make_unique<FindPath>(); }

}  // namespace denizen::cli
