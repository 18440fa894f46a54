#include <denizen/scenario.hpp>

#include "core/try.hpp"
#include "io/scenario/player.hpp"

namespace denizen {

Result<Simulation> Simulation::create(const Scenario& scenario, const SimulationOptions& options) {
  auto opening = scenario.script_->open(options.dungeon.value_or(scenario.dungeon()),
                                        {.seed = options.seed.value_or(scenario.seed())});
  DENIZEN_TRY(opening);
  auto player = std::make_unique<io::Player>(scenario.script_, std::move(*opening), options);
  DENIZEN_TRY(player->start());
  return Simulation(std::move(player));
}

Simulation::Simulation(std::unique_ptr<io::Player> player) : player_(std::move(player)) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

bool Simulation::done() const { return player_->done(); }
Result<> Simulation::advance(GameTime most) { return player_->advance(most); }
std::string_view Simulation::report() const { return player_->report(); }
std::span<const Event> Simulation::events() const { return player_->events(); }
std::size_t Simulation::step() const { return player_->step(); }
std::string_view Simulation::verb() const { return player_->verb(); }
const World& Simulation::world() const { return player_->world(); }

Result<std::string> simulate(const Scenario& scenario, const SimulationOptions& options) {
  auto simulation = Simulation::create(scenario, options);
  DENIZEN_TRY(simulation);
  std::string report;
  while (!simulation->done()) {
    DENIZEN_TRY(simulation->advance());
    report += simulation->report();
  }
  return report;
}

}  // namespace denizen
