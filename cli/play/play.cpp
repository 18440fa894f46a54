#include <cstdlib>

#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/play/screen.hpp"
#include "cli/play/terminal.hpp"
#include "cli/setting.hpp"
#include "core/area.hpp"
#include "core/try.hpp"
#include "io/file/file.hpp"
#include "io/file/inputs.hpp"

namespace denizen::cli {
namespace {

class Play : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.positional("FILE", "A dungeon file, a map or a scenario (default: the demo)", file_)
        .required = false;
    parameters.option("--from", "[FLOOR:]X,Y", "Where the party starts (default: the entrance)",
                      from_);
    parameters.option("--seed", "N", "In place of the dungeon's seed", seed_);
    parameters.option("--save", "FILE", "For the keys S and L (default: denizen.save)", save_);
  }

  Result<Exit> run(const Console& console) override {
    const auto setting = load_setting(file_, console);
    DENIZEN_TRY(setting);
    auto world = setting->scenario ? start_of(*setting->scenario) : start_of(setting->dungeon);
    DENIZEN_TRY(world);
    if (from_) {
      const auto from = resolve(*from_, setting->dungeon, "--from");
      DENIZEN_TRY(from);
      DENIZEN_TRY(about("--from", world->set_party(*from, no_way)));
    }
    if (world->party().empty()) {
      DENIZEN_TRY(about(io::shown(io::path_from_utf8(*file_)), enter(*world)));
    }
    DENIZEN_TRY(world->set_driver(world->party().front(), Driver::library));
    // The keys S and L are meant to take turns with it, unless the game began from it.
    const std::filesystem::path save = io::path_from_utf8(save_);
    if (const auto inputs = io::InputGuard::inputs(); inputs->check_output(save))
      inputs->note_output(save);
    play::Game game(std::move(*world), save);
    const auto terminal = play::Terminal::borrow();
    DENIZEN_TRY(terminal);
    loop(game, **terminal);
    return Exit::done;
  }

 private:
  Result<World> start_of(const Dungeon& dungeon) const {
    auto world = World::create(dungeon, {.seed = seed_});
    if (!world) return io::in_file(io::path_from_utf8(*file_), world.error());
    return world;
  }

  /// As things stand before the first step of the script.
  Result<World> start_of(const Scenario& scenario) const {
    const auto simulation = Simulation::create(scenario, {.seed = seed_, .report = Report::none});
    DENIZEN_TRY(simulation);
    auto world = World::create(scenario.dungeon());
    DENIZEN_TRY(world);
    DENIZEN_TRY(world->load(simulation->world().save(), LoadMode::exact));
    return world;
  }

  /// At the entrance, or else on the first free square.
  static Result<> enter(World& world) {
    if (const auto entrance = world.dungeon().def().entrance) return world.set_party(*entrance);
    const Pathfinder finder(world.dungeon());
    for (int floor = 0; floor < world.floor_count(); ++floor) {
      for (const Point at : Squares({}, world.floor_size(floor))) {
        const Place place = on_floor(floor, at);
        if (finder.fits({}, place) && world.pick(place) == BodyId::none)
          return world.set_party(place);
      }
    }
    return Error{ErrorCode::no_fit, "there is no free square for the party to start on"};
  }

  static void loop(play::Game& game, play::Terminal& terminal) {
    constexpr int tick_ms = 40;
    constexpr char end_of_input = 4;
    const char* no_colour = std::getenv("NO_COLOR");
    const bool colour = no_colour == nullptr || *no_colour == '\0';
    bool helping = false;
    while (!terminal.closed()) {
      const Size size = terminal.size();
      terminal.write((helping ? play::draw_help(size) : play::draw_game(game, size)).ansi(colour));
      if (game.travelling()) {
        // A key typed ahead hurries the trip, and does not change it.
        const bool hurried = terminal.await_key(tick_ms);
        do game.tick();
        while (hurried && game.travelling());
      } else if (terminal.await_key(-1)) {
        const char key = terminal.take_key();
        if (std::exchange(helping, false)) continue;
        if (key == 'q' || key == end_of_input) return;
        helping = key == '?';
        game.press(key);
      }
    }
  }

  std::optional<std::string> file_;
  std::optional<PlaceArgument> from_;
  std::optional<std::uint64_t> seed_;
  std::string save_ = "denizen.save";
};

}  // namespace

std::unique_ptr<Command> play_command() { return std::make_unique<Play>(); }

}  // namespace denizen::cli
