#include "cli/simulate.hpp"

#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "core/try.hpp"
#include "io/file/file.hpp"

namespace denizen::cli {
namespace {

class Simulate : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.positional("SCENARIO", "A scenario file", file_);
    playback_.declare(parameters);
  }

  Result<Exit> run(const Console& console) override {
    const auto scenario = read_scenario(io::path_from_utf8(file_), read_options(console));
    DENIZEN_TRY(scenario);
    return playback_.play(*scenario, console);
  }

 private:
  std::string file_;
  Playback playback_;
};

}  // namespace

void Playback::declare(Parameters& parameters) {
  parameters.option("--seed", "N", "In place of the scenario's seed", options_.seed);
  parameters.flag("--steps", "Report every step of every monster", options_.step_events);
  parameters.json(json_);
}

Result<Exit> Playback::play(const Scenario& scenario, const Console& console) {
  options_.report = json_ ? Report::json : Report::story;
  auto simulation = Simulation::create(scenario, options_);
  DENIZEN_TRY(simulation);
  while (!simulation->done() && console.out) {
    const auto advanced = simulation->advance();
    console.out << simulation->report();
    DENIZEN_TRY(advanced);
  }
  return Exit::done;
}

std::unique_ptr<Command> simulate_command() { return std::make_unique<Simulate>(); }

}  // namespace denizen::cli
