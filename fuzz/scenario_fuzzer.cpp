#include <denizen/scenario.hpp>

#include "harness.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace denizen;
  const auto scenario = parse_scenario(fuzz::text_of(data, size), "fuzz.json", fuzz::no_disk());
  if (!fuzz::accepted(scenario)) return 0;
  auto simulation =
      Simulation::create(*scenario, {.report = size % 2 == 0 ? Report::json : Report::story,
                                     .step_events = true,
                                     .saves_in_memory = true});
  if (!fuzz::accepted(simulation)) return 0;
  // A script may well ask for years.
  for (int call = 0; call < 100 && !simulation->done(); ++call)
    fuzz::accepted(simulation->advance());
  return 0;
}
