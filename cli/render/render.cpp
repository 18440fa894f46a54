#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "cli/render/film.hpp"
#include "cli/setting.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "io/file/file.hpp"
#include "io/picture/plan.hpp"
#include "map/validate.hpp"

namespace denizen::cli {
namespace {

class Render : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.positional("FILE", "A dungeon file, a map or a scenario", file_);
    parameters.option("-o,--output", "OUT",
                      "A .png, an .svg or, of a scenario, a .gif (default: print SVG)", output_);
    parameters.option("--floor", "ID", "Only this floor; may be repeated", floors_);
    parameters.option("--size", "WxH", "Shade where a plain walker of this size fits", size_);
    parameters.option("--kind", "K", "Shade where a kind of the dungeon fits", kind_).excludes = {
        "--size"};
    parameters.option("--from", "[FLOOR:]X,Y", "Draw that body's cheapest path from here", from_);
    parameters.option("--to", "[FLOOR:]X,Y", "to here; may be repeated", to_);
    parameters.option("--square-px", "N", "Pixels across a square (default: to suit a screen)",
                      square_px_);
    parameters.option("--time", "S", "The game second of a scenario's still (default 0)", time_);
    parameters.option("--speed", "N", "Game seconds to a second of a GIF (default 2)", speed_);
    parameters.option("--seed", "N", "In place of the scenario's seed", playing_.seed);
  }

  Result<Exit> run(const Console& console) override {
    const auto format = output_ ? format_of(*output_) : PictureFormat::svg;
    DENIZEN_TRY(format);
    DENIZEN_TRY(check_arguments(*format));
    const auto setting = load_setting(file_, console);
    DENIZEN_TRY(setting);
    if (output_) {
      DENIZEN_TRY(check_output(*output_));
    }
    if (!setting->scenario && (*format == PictureFormat::gif || time_ || playing_.seed)) {
      return Error{ErrorCode::invalid,
                   printable(file_) + ": a GIF, --time and --seed need a scenario, not a dungeon"};
    }
    const auto options = picture_options(setting->dungeon, console);
    DENIZEN_TRY(options);
    if (*format == PictureFormat::gif) return animate(*setting->scenario, *options);
    const auto drawing = setting->scenario
                             ? still(*setting->scenario, *options)
                             : picture::draw(picture::subject_of(setting->dungeon), *options);
    DENIZEN_TRY(drawing);
    if (output_) {
      DENIZEN_TRY(write_picture(*output_, *format, *drawing));
    } else {
      console.out << picture::to_svg(*drawing);
    }
    return Exit::done;
  }

 private:
  Result<> check_arguments(PictureFormat format) const {
    const auto wrong = [](const char* message) { return Error{ErrorCode::invalid, message}; };
    if (from_.has_value() == to_.empty()) return wrong("a path needs both --from and --to");
    if (time_ && format == PictureFormat::gif) return wrong("--time is for a still, not a GIF");
    if (speed_ && format != PictureFormat::gif) return wrong("--speed is for a GIF");
    DENIZEN_TRY(about("--size", map::check_size(size_.value_or(Size{}))));
    DENIZEN_TRY(check_range("--square-px", square_px_.value_or(1), 1, limits::square_px));
    DENIZEN_TRY(check_range("--time", time_.value_or(0), 0, limits::duration_s));
    return check_range("--speed", speed_.value_or(1), 0.1, 1e6);
  }

  Result<PictureOptions> picture_options(const Dungeon& dungeon, const Console& console) const {
    PictureOptions options{.square_px = square_px_};
    for (const std::string& id : floors_) {
      const auto floor = about("--floor", map_of(dungeon).floor_names().get(id));
      DENIZEN_TRY(floor);
      options.floors.push_back(*floor);
    }
    const auto kind = resolve_kind(kind_, size_.value_or(Size{}), dungeon);
    DENIZEN_TRY(kind);
    if (kind_ || size_) options.kind = *kind;
    if (!from_) return options;
    const auto from = resolve(*from_, dungeon, "--from", floors_.empty() ? 0 : options.floors[0]);
    DENIZEN_TRY(from);
    Pathfinder finder(dungeon);
    for (const PlaceArgument& goal : to_) {
      const auto to = resolve(goal, dungeon, "--to", from->floor);
      DENIZEN_TRY(to);
      auto path = finder.path(*kind, *from, Goal::at(*to));
      DENIZEN_TRY(path);
      if (path->status == PathStatus::no_fit)
        return Error{ErrorCode::no_fit, "--from: the body does not fit at " + to_text(from_->at)};
      if (path->status != PathStatus::reached) {
        console.err << to_text(goal.at)
                    << " cannot be reached, so its path ends in red at the nearest place\n";
      }
      options.paths.push_back(std::move(*path));
    }
    return options;
  }

  Result<picture::Drawing> still(const Scenario& scenario, const PictureOptions& options) const {
    auto simulation = Simulation::create(scenario, playing_);
    DENIZEN_TRY(simulation);
    const World& world = simulation->world();
    const GameTime when = seconds(time_.value_or(0));
    while (world.now() < when) {
      if (simulation->done()) {
        return Error{ErrorCode::invalid,
                     "--time: the script ends at " + to_text(to_seconds(world.now())) + " s"};
      }
      DENIZEN_TRY(simulation->advance(when - world.now()));
    }
    return picture::draw(picture::subject_of(world), options);
  }

  Result<Exit> animate(const Scenario& scenario, const PictureOptions& options) const {
    const auto film = render::film_of(scenario, playing_, options, speed_.value_or(2));
    DENIZEN_TRY(film);
    const auto gif = pixels::to_gif(*film);
    DENIZEN_TRY(gif);
    DENIZEN_TRY(io::replace_file(io::path_from_utf8(*output_), *gif));
    return Exit::done;
  }

  std::string file_;
  std::optional<std::string> output_;
  std::vector<std::string> floors_;
  std::optional<Size> size_;
  std::optional<std::string> kind_;
  std::optional<PlaceArgument> from_;
  std::vector<PlaceArgument> to_;
  std::optional<int> square_px_;
  std::optional<double> time_;
  std::optional<double> speed_;
  SimulationOptions playing_{.report = Report::none, .saves_in_memory = true};
};

}  // namespace

std::unique_ptr<Command> render_command() { return std::make_unique<Render>(); }

}  // namespace denizen::cli
