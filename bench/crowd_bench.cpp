// Ten thousand hunters after a walking party, frame by frame.
#include <algorithm>
#include <denizen/world.hpp>
#include <numeric>
#include <optional>

#include "allocations.hpp"
#include "chase.hpp"
#include "core/area.hpp"
#include "detour.hpp"
#include "heap.hpp"
#include "topics.hpp"

namespace denizen::bench {
namespace {

constexpr std::size_t hunters = 10'000;
constexpr std::size_t detour_agents = 1'000;
constexpr int frames_a_second = 60;
constexpr double frame_s = 1.0 / frames_a_second;
constexpr int warm_frames = 10 * frames_a_second;
constexpr int timed_frames = 20 * frames_a_second;

struct Figures {
  std::vector<double> frames;  ///< Seconds a hunter.
  double moving = 1;           ///< The lowest share in any second.
  double bytes = 0;            ///< A hunter.
  double allocating_frames = 0;
};

/// They are alerted over `alert_frames`. Every frame is timed, with its alerts; who moves and what
/// is allocated are counted once they have set off.
Figures play(const Chase& chase, std::size_t alert_frames) {
  World world = chase.new_world();
  Figures figures;
  std::vector<BodyId> ids;
  ids.reserve(chase.starts.size());
  const double heap_before = heap_bytes();
  for (const Point at : chase.starts)
    ids.push_back(must(world.add_monster(0, {.kind = "hunter", .at = at})));
  const auto count = static_cast<double>(ids.size());
  figures.bytes = (heap_bytes() - heap_before) / count;

  world.prepare();
  for (std::size_t frame = 0; frame < warm_frames; ++frame) {
    const double began = cpu_seconds();
    for (std::size_t i = frame; frame < alert_frames && i < ids.size(); i += alert_frames)
      must(world.alert(ids[i]));
    must(world.advance(seconds(frame_s)));
    figures.frames.push_back((cpu_seconds() - began) / count);
  }
  for (int frame = 0; frame < timed_frames; ++frame) {
    const std::size_t allocated = allocations();
    const double began = cpu_seconds();
    world.advance(seconds(frame_s));
    const double took = cpu_seconds() - began;
    if (allocations() != allocated) figures.allocating_frames += 1.0 / timed_frames;
    figures.frames.push_back(took / count);
    if (frame % frames_a_second != 0) continue;
    const auto walking = std::count_if(
        ids.begin(), ids.end(), [&](BodyId id) { return world.body(id)->pose == Pose::walk; });
    figures.moving = std::min(figures.moving, static_cast<double>(walking) / count);
  }
  return figures;
}

/// Every playing does the same work, so a frame's least time is its cost without the machine's
/// noise.
Figures best_of_three(const Chase& chase, std::size_t alert_frames) {
  Figures best = play(chase, alert_frames);
  for (int again = 0; again < 2; ++again) {
    const std::vector<double> frames = play(chase, alert_frames).frames;
    for (std::size_t i = 0; i < frames.size(); ++i)
      best.frames[i] = std::min(best.frames[i], frames[i]);
  }
  return best;
}

/// Seconds an agent a frame. It is told where the party is every three seconds.
double detour_cost(const Chase& chase) {
  constexpr int frames = 6 * frames_a_second;
  const Path path =
      must(Pathfinder(chase.level.dungeon())
               .path({}, on_floor(0, chase.walk.from), Goal::at(on_floor(0, chase.walk.to))));
  DetourCrowd crowd(chase.level, std::span(chase.starts).first(detour_agents));
  const double began = cpu_seconds();
  for (int frame = 0; frame < frames; ++frame) {
    if (frame % (3 * frames_a_second) == 0)
      crowd.set_target(path.places.at(frame * 5 / (3 * frames_a_second)).point());
    crowd.update(frame_s);
  }
  return (cpu_seconds() - began) / frames / detour_agents;
}

void add_hunters(Suite& suite, const std::string& group, const std::string& map,
                 const std::function<Figures()>& play_once) {
  const auto kept = std::make_shared<std::optional<Figures>>();
  const auto add = [&](const std::string& what, double (*pick)(const Figures&)) {
    suite.measure("crowd/" + group + '/' + what + '/' + map,
                  [=] { return pick(*kept ? **kept : kept->emplace(play_once())); });
  };
  add("mean", [](const Figures& f) {
    return std::accumulate(f.frames.begin(), f.frames.end(), 0.0) / (warm_frames + timed_frames);
  });
  add("worst",
      [](const Figures& f) { return *std::max_element(f.frames.begin(), f.frames.end()); });
  add("moving", [](const Figures& f) { return f.moving; });
  add("bytes", [](const Figures& f) { return f.bytes; });
  add("allocating", [](const Figures& f) { return f.allocating_frames; });
}

}  // namespace

void add_crowds(Suite& suite, const Options& options) {
  const std::vector<std::string> maps{"Aftershock", "8room_000"};
  for (const std::string& map : maps) {
    const auto chase = [=] { return Chase(Level::read(options.maps, map), hunters); };
    suite.measure("crowd/detour/" + map, [=] { return detour_cost(chase()); });
    add_hunters(suite, "spread", map, [=] { return best_of_three(chase(), frames_a_second); });
    add_hunters(suite, "together", map, [=] { return best_of_three(chase(), 1); });
  }
  suite.row("10,000 hunters: seconds a hunter in the mean frame", "", "crowd/spread/mean", "",
            maps);
  suite.row("in the worst", "", "crowd/spread/worst", "", maps);
  suite.row("in the worst if all are alerted in one instant", "", "crowd/together/worst", "", maps);
  suite.row("DetourCrowd, which also steers, / the mean frame, an agent", "200", "crowd/detour",
            "crowd/spread/mean", maps);
  suite.row("the same for the worst frame", "40", "crowd/detour", "crowd/spread/worst", maps);
  suite.row("the worst frame if all are alerted in one instant", "40", "crowd/detour",
            "crowd/together/worst", maps);
  suite.row("the least share of them that is moving", "0.8", "crowd/spread/moving", "", maps);
  suite.row("bytes a monster", "512 or less", "crowd/spread/bytes", "", maps);
  suite.row("the share of frames that allocate", "0", "crowd/spread/allocating", "", maps);
}

}  // namespace denizen::bench
