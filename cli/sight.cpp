#include <denizen/pathfinder.hpp>

#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "core/area.hpp"
#include "core/try.hpp"
#include "io/json/json_text.hpp"
#include "io/narration/sketch.hpp"
#include "map/validate.hpp"

namespace denizen::cli {
namespace {

void draw(const Dungeon& dungeon, const Area& viewer, const std::vector<Point>& visible,
          std::ostream& out) {
  const int floor = viewer.at.floor;
  std::vector<Point> focus = visible;
  focus.push_back(viewer.at.point());
  io::Sketch sketch(dungeon.floor_size(floor), focus, [](Point) { return U' '; });
  for (const Point at : visible) sketch.put(at, {}, dungeon.terrain(on_floor(floor, at)).glyph);
  for (const FurnitureDef& piece : dungeon.def().floors[floor].furniture) {
    for (const Point at : Squares(piece.at, piece.size)) {
      if (std::binary_search(visible.begin(), visible.end(), at, reads_before))
        sketch.put(at, {}, io::furniture_mark);
    }
  }
  sketch.put_edges([&](Point at, Side side) {
    const bool seen = std::binary_search(visible.begin(), visible.end(), at, reads_before);
    return seen ? dungeon.edge(on_floor(floor, at), side) : std::nullopt;
  });
  sketch.put(viewer.at.point(), viewer.size, U'@');
  out << "@ sees " << visible.size() << (visible.size() == 1 ? " square\n\n" : " squares\n\n")
      << sketch.text();
}

class Sight : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.positional("FILE", "A dungeon file or a map", file_);
    parameters.option("--from", "[FLOOR:]X,Y", "The viewer's place", from_).required = true;
    parameters.option("--size", "WxH", "The viewer's size (default 1x1)", size_);
    parameters.option("--radius", "N", "How far it sees, in squares (default: no limit)", radius_);
    parameters.json(json_);
  }

  Result<Exit> run(const Console& console) override {
    DENIZEN_TRY(about("--size", map::check_size(size_)));
    if (radius_ < 0) return Error{ErrorCode::invalid, "--radius: must not be negative"};
    const auto dungeon = load_dungeon(file_, console);
    DENIZEN_TRY(dungeon);
    const auto from = resolve(from_, *dungeon, "--from");
    DENIZEN_TRY(from);
    const Area viewer{*from, size_};
    const auto visible = Pathfinder(*dungeon).visible(viewer, radius_);
    DENIZEN_TRY(visible);
    if (json_) {
      console.out << io::JsonObject().raw("visible", io::json_list(*visible, io::json_point)).text()
                  << '\n';
    } else {
      draw(*dungeon, viewer, *visible, console.out);
    }
    return Exit::done;
  }

 private:
  std::string file_;
  PlaceArgument from_;
  Size size_;
  double radius_ = unlimited;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> sight_command() { return std::make_unique<Sight>(); }

}  // namespace denizen::cli
