// Going back a second in a hunt, as rollback netcode does.
#include <memory>

#include "chase.hpp"
#include "topics.hpp"

namespace denizen::bench {
namespace {

constexpr std::size_t hunters = 1'000;
constexpr int timed_seconds = 24;
constexpr int frames_a_second = 60;

/// Each is the CPU seconds for one, on average.
struct Costs {
  double usual_second = 0;
  double clone = 0;
  double save_and_load = 0;
  double restore = 0;
  double second_after_restore = 0;
};

template <class Work>
void add_time(double& total, const Work& work) {
  const double began = cpu_seconds();
  work();
  total += (cpu_seconds() - began) / timed_seconds;
}

void play_a_second(World& world) {
  for (int frame = 0; frame < frames_a_second; ++frame)
    world.advance(seconds(1.0 / frames_a_second));
}

Costs roll_back(const Chase& chase) {
  Costs costs;
  World steady = chase.begin();
  World world = chase.begin();
  for (World* each : {&steady, &world}) must(each->advance(seconds(10)));
  World snapshot = world.clone();
  World loaded = world.clone();
  for (int second = 0; second < timed_seconds; ++second) {
    add_time(costs.usual_second, [&] { play_a_second(steady); });
    add_time(costs.save_and_load, [&] { must(loaded.load(steady.save(), LoadMode::exact)); });
    add_time(costs.clone, [&] { benchmark::DoNotOptimize(steady.clone().now()); });
    snapshot.restore(world);
    // A second that turns out wrong, so that the next is not just the same work again.
    must(world.order(world.party()[0], Goal::at(on_floor(0, chase.walk.from))));
    play_a_second(world);
    add_time(costs.restore, [&] { world.restore(snapshot); });
    add_time(costs.second_after_restore, [&] { play_a_second(world); });
  }
  return costs;
}

}  // namespace

void add_copies(Suite& suite, const Options& options) {
  const std::vector<std::string> maps{"den520d", "Aftershock", "8room_000"};
  for (const std::string& map : maps) {
    const auto kept = std::make_shared<std::optional<Costs>>();
    const auto add = [&](const std::string& what, double Costs::*cost) {
      suite.measure("copy/" + what + '/' + map, [=] {
        if (!*kept) *kept = roll_back(Chase(Level::read(options.maps, map), hunters));
        return (**kept).*cost;
      });
    };
    add("usual", &Costs::usual_second);
    add("clone", &Costs::clone);
    add("load", &Costs::save_and_load);
    add("restore", &Costs::restore);
    add("next", &Costs::second_after_restore);
  }
  suite.row("1,000 hunters: a restore / a save and a load", "0.1 or less", "copy/restore",
            "copy/load", maps);
  suite.row("the same for a clone", "", "copy/clone", "copy/load", maps);
  suite.row("the second after a restore / a usual one", "1.2 or less", "copy/next", "copy/usual",
            maps);
}

}  // namespace denizen::bench
