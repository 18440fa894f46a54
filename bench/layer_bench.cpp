// What layers cost those who mind them.
#include <memory>

#include "chase.hpp"
#include "topics.hpp"
#include "world/state.hpp"

namespace denizen::bench {
namespace {

constexpr std::size_t wary_hunters = 200;
constexpr Size fire_size{10, 10};

enum class Burns : std::uint8_t { unminded, off_the_routes, anywhere };

/// A twentieth of the open squares burn. A World gives the same one of equal paths each time.
Suite::Job wary_paths(const Level& level, Burns burns) {
  const auto world = std::make_shared<World>(must(World::create(level.dungeon())));
  world->prepare();
  const std::vector<Query> queries = level.sample(burns == Burns::anywhere ? 8 : 300);
  const auto ask = [world](Query query, const PathOptions& options) {
    return must(world->path({}, on_floor(0, query.from), Goal::at(on_floor(0, query.to)), unlimited,
                            options));
  };
  const auto index = [&](Point at) {
    return (static_cast<std::size_t>(at.y) * level.size().w) + at.x;
  };
  std::vector<double> fire(index({0, level.size().h}));
  Random random(1, "fire");
  for (const Point at : level.open_squares()) fire[index(at)] = random.chance(0.05) ? 1 : 0;
  for (const Query query : queries) {
    for (const Place at : ask(query, {}).places) {
      if (burns != Burns::anywhere) fire[index(at.point())] = 0;
    }
  }
  must(world->set_layer("fire", 0, fire));
  PathOptions options;
  if (burns != Burns::unminded) options.avoids = {{"fire", 5}};
  return {queries.size(), [=] {
            for (const Query query : queries) benchmark::DoNotOptimize(ask(query, options));
          }};
}

struct FireFigures {
  double replanned = 0;  ///< For each fire.
  double touched = 0;    ///< The same, by looking at every square of every route.
  double ms = 0;         ///< For the change, with the new plans.
};

bool route_touches(const mind::Actor& actor, const Area& fire) {
  Point at = actor.doing() == motion::Doing::stepping ? actor.step_end() : actor.at.point();
  bool touches = overlap(actor.area_at(at), fire);
  for (std::size_t i = 0; i < actor.route().steps.size(); ++i) {
    at = at + actor.route().step(i);
    touches = touches || overlap(actor.area_at(at), fire);
  }
  return touches;
}

/// Each fire breaks out in a copy of one chase, on a hunter or somewhere else.
FireFigures light_fires(const Level& level) {
  constexpr int fires = 40;
  const Chase chase(level, wary_hunters + fires);
  World start = chase.new_world(Driver::turn);
  const BodyId party = start.party().front();
  must(start.clear_order(party));
  must(start.patch_layer("fire", 0, std::array{Patch{Point{0, 0}}}));
  std::vector<BodyId> hunters;
  for (std::size_t i = 0; i < wary_hunters; ++i) {
    hunters.push_back(must(start.add_monster(
        0, {.kind = "hunter", .at = chase.starts[i], .traits = {.avoids = {{{"fire", 5}}}}})));
    must(start.alert(hunters.back()));
  }
  FireFigures sum;
  World world = start.clone();
  for (int i = 0; i < fires; ++i) {
    const Point corner{std::min(chase.starts[wary_hunters + i].x, level.size().w - fire_size.w),
                       std::min(chase.starts[wary_hunters + i].y, level.size().h - fire_size.h)};
    const std::array fire{Patch{corner, 1, fire_size}};
    world.restore(start);
    must(world.advance(GameTime{1}));
    std::vector<GameTime> due;
    for (const BodyId id : hunters) {
      const mind::Actor& hunter = *state_of(world).roster.find(id);
      sum.touched += route_touches(hunter, {on_floor(0, corner), fire_size}) ? 1 : 0;
      due.push_back(hunter.due);
    }
    const double began = cpu_seconds();
    must(world.patch_layer("fire", 0, fire));
    sum.ms += 1000 * (cpu_seconds() - began);
    for (std::size_t each = 0; each < hunters.size(); ++each)
      sum.replanned += state_of(world).roster.find(hunters[each])->due != due[each] ? 1 : 0;
  }
  return {sum.replanned / fires, sum.touched / fires, sum.ms / fires};
}

}  // namespace

void add_layers(Suite& suite, const Options& options) {
  for (const std::string& name : game_maps) {
    for (const auto& [label, burns] : {std::pair("plain", Burns::unminded),
                                       {"clear", Burns::off_the_routes},
                                       {"burning", Burns::anywhere}}) {
      suite.time("layers/" + std::string(label) + "/" + name,
                 [=, burns = burns] { return wary_paths(Level::read(options.maps, name), burns); });
    }
  }
  suite.row("a route that touches no avoided square / a plain one", "1.5 or less", "layers/clear",
            "layers/plain", game_maps);
  suite.row("one through scattered fire / a plain one", "", "layers/burning", "layers/plain",
            game_maps);

  const std::vector<std::string> names{"den520d", "Aftershock"};
  for (const std::string& name : names) {
    const auto kept = std::make_shared<std::optional<FireFigures>>();
    for (const auto& [label, figure] : {std::pair("replanned", &FireFigures::replanned),
                                        {"touched", &FireFigures::touched},
                                        {"change", &FireFigures::ms}}) {
      suite.measure("layers/" + std::string(label) + "/" + name, [=, figure = figure] {
        if (!*kept) *kept = light_fires(Level::read(options.maps, name));
        return (**kept).*figure;
      });
    }
  }
  suite.row("100 squares catch fire: of 200 hunters, those that plan again", "", "layers/replanned",
            "", names);
  suite.row("the same / those whose route the fire touches", "1", "layers/replanned",
            "layers/touched", names);
  suite.row("that change with its new plans, in ms", "", "layers/change", "", names);
}

}  // namespace denizen::bench
