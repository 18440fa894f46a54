#include <denizen/pathfinder.hpp>
#include <denizen/world.hpp>
#include <memory>

#include "core/area.hpp"
#include "core/random.hpp"
#include "tcod.hpp"
#include "topics.hpp"

namespace denizen::bench {
namespace {

void find_path(Pathfinder& finder, const Kind& kind, Query query) {
  auto path = finder.path(kind, on_floor(0, query.from), Goal::at(on_floor(0, query.to)));
  benchmark::DoNotOptimize(path);
}

/// Each go starts with a new Pathfinder, so all that it prepares is timed.
Suite::Job paths(const Level& level, const Kind& kind = {}) {
  return {level.queries.size(), [dungeon = level.dungeon(), queries = level.queries, kind] {
            Pathfinder finder(dungeon);
            for (const Query query : queries) find_path(finder, kind, query);
          }};
}

/// Each of the queries that libtcod answers, on a new Pathfinder.
Suite::Job first_paths(const Level& level) {
  const std::vector<Query> queries = level.sample(peer_queries);
  return {queries.size(), [dungeon = level.dungeon(), queries] {
            for (const Query query : queries) {
              Pathfinder finder(dungeon);
              find_path(finder, {}, query);
            }
          }};
}

/// Its preparation is not timed.
Suite::Job world_paths(const Level& level) {
  DungeonDef def = level.dungeon().def();
  def.kinds = {{.id = "walker"}};
  const auto world = std::make_shared<World>(must(World::create(must(Dungeon::create(def)))));
  world->prepare();
  return {level.queries.size(), [world, queries = level.queries] {
            for (const Query query : queries) {
              auto path = world->path({}, on_floor(0, query.from), Goal::at(on_floor(0, query.to)));
              benchmark::DoNotOptimize(path);
            }
          }};
}

/// Queries whose start does not fit would cost nothing, so they start from the next that does.
Suite::Job large_paths(Level level, Size size) {
  const Kind kind{.size = size};
  const Pathfinder finder(level.dungeon());
  const std::vector<Query> original = level.queries;
  for (std::size_t i = 0; i < original.size(); ++i) {
    for (std::size_t next = i; next < i + original.size(); ++next) {
      level.queries[i] = original[next % original.size()];
      if (finder.fits(kind, on_floor(0, level.queries[i].from))) break;
    }
  }
  return paths(level, kind);
}

/// Each goal is moved right or left into the first wall, and up to 8 squares on into it.
Suite::Job unreachable_paths(Level level) {
  for (Query& query : level.queries) {
    const int way = query.to.y % 2 == 0 ? 1 : -1;
    const auto can_move = [&] {
      return query.to.x + way >= 0 && query.to.x + way < level.size().w;
    };
    while (can_move() && level.at(query.to) != '#') query.to.x += way;
    for (int depth = 0; depth < 8 && can_move() && level.at(query.to + Point{way, 0}) == '#';
         ++depth)
      query.to.x += way;
  }
  return paths(level);
}

/// By turns, a wall is built on some open square and taken down again.
Suite::Job edited_paths(const Level& level) {
  return {level.queries.size(), [dungeon = level.dungeon(), queries = level.queries] {
            Pathfinder finder(dungeon);
            Random random(1, "edits");
            Point square;
            for (std::size_t i = 0; i < queries.size(); ++i) {
              if (i % 2 == 0) square = queries[random.below(queries.size())].to;
              must(finder.set_terrain(on_floor(0, square), i % 2 == 0 ? U'#' : U'.'));
              find_path(finder, {}, queries[i]);
            }
          }};
}

double peer_seconds(const Options& options, std::size_t peer, const std::string& name) {
  const std::string map = (options.maps / name).string() + ".map";
  const std::string command = options.peers[peer] + " '" + map + "' '" + map + ".scen'";
  double nanoseconds = 0;
  FILE* output = popen(command.c_str(), "r");
  if (output == nullptr || std::fscanf(output, "%lf", &nanoseconds) != 1 || pclose(output) != 0)
    must<void>(Error{ErrorCode::io, "the peer gave no figure: " + command});
  return nanoseconds * 1e-9;
}

void add_plain(Suite& suite, const Options& options, const std::string& name) {
  const auto level = [=] { return Level::read(options.maps, name); };
  suite.time("path/plain/" + name, [=] { return paths(level()); });
  for (std::size_t peer = 0; peer < options.peers.size(); ++peer) {
    suite.measure("peer/" + std::to_string(peer + 1) + '/' + name,
                  [=] { return peer_seconds(options, peer, name); });
  }
  suite.time("path/edited/" + name, [=] { return edited_paths(level()); });
}

void add_variants(Suite& suite, const Options& options, const std::string& name) {
  const auto level = [=] { return Level::read(options.maps, name); };
  suite.time("tcod/plain/" + name, [=] { return tcod_paths(level()); });
  suite.time("path/sample/" + name, [=] {
    Level few = level();
    few.queries = few.sample(peer_queries);
    return paths(few);
  });
  suite.time("path/first/" + name, [=] { return first_paths(level()); });
  suite.time("path/world/" + name, [=] { return world_paths(level()); });
  suite.time("path/world_water/" + name, [=] {
    Level wet = level();
    wet.add_water();
    return world_paths(wet);
  });
  suite.time("path/2x2/" + name, [=] { return large_paths(level(), {2, 2}); });
  suite.time("path/3x3/" + name, [=] { return large_paths(level(), {3, 3}); });
  suite.time("path/3x1/" + name, [=] { return large_paths(level(), {3, 1}); });
  suite.time("path/unreachable/" + name, [=] { return unreachable_paths(level()); });
  for (const Movement movement : {Movement::octile, Movement::cardinal, Movement::chebyshev}) {
    const bool wet = movement == Movement::octile;
    const auto varied = [=] {
      Level changed = level();
      changed.movement = movement;
      if (wet) changed.add_water();
      return changed;
    };
    const std::string suffix = std::string(wet ? "water" : name_of(movement)) + '/' + name;
    suite.time("path/" + suffix, [=] { return paths(varied()); });
    suite.time("tcod/" + suffix, [=] { return tcod_paths(varied()); });
  }
}

void add_ground(Suite& suite, const Options& options, const std::string& name) {
  const auto add = [&](const std::string& variant, const auto& change, float floor = 1,
                       float water = 2, const Kind& kind = {}) {
    const auto level = [=] {
      Level changed = Level::read(options.maps, name);
      change(changed);
      return changed;
    };
    suite.time("path/" + variant + '/' + name, [=] { return paths(level(), kind); });
    suite.time("tcod/" + variant + '/' + name, [=] { return tcod_paths(level(), floor, water); });
  };
  add("cut_one", [](Level& level) { level.cut_corners = CutCorners::one; });
  add("cut_both", [](Level& level) { level.cut_corners = CutCorners::both; });
  add("thin_walls", [](Level& level) { level.thin = true; });
  const auto flood = [](Level& level) { level.add_water(); };
  add("wader", flood, 1, 5, {.costs = {{"water", 5}}});
  add("amphibian", flood, 2, 1, {.costs = {{"water", 1}, {"*", 2}}});
}

}  // namespace

void add_paths(Suite& suite, const Options& options) {
  for (const std::string& name : game_maps) {
    add_plain(suite, options, name);
    add_variants(suite, options, name);
    add_ground(suite, options, name);
  }
  for (const std::string& name : synthetic_maps) add_plain(suite, options, name);
  const auto row = [&](const std::string& what, const std::string& target, const std::string& over,
                       const std::string& under) {
    suite.row(what, target, over, under, game_maps);
  };
  row("paths: libtcod / Denizen", "150 or more", "tcod/plain", "path/plain");
  for (std::size_t peer = 1; peer <= options.peers.size(); ++peer) {
    const std::string figure = "peer/" + std::to_string(peer);
    row("paths: " + figure + " / Denizen", "2 or more", figure, "path/plain");
    for (const std::string& name : synthetic_maps)
      suite.row("the same on " + name, "1 or more", figure, "path/plain", {name});
    row("an edit before each path, and none for the peer", "1 or more", figure, "path/edited");
    suite.row("the same on the three synthetic maps", "1 or more", figure, "path/edited",
              synthetic_maps);
  }
  for (const std::string variant : {"2x2", "3x3", "3x1", "unreachable"})
    row(variant + " / reachable 1x1", "1.5 or less", "path/" + variant, "path/plain");
  row("paths: libtcod / Denizen on the same queries alone", "", "tcod/plain", "path/sample");
  row("the first of them: libtcod / Denizen", "", "tcod/plain", "path/first");
  row("a prepared World's paths / a Pathfinder's", "", "path/world", "path/plain");
  row("the same with water", "", "path/world_water", "path/water");
  row("water: libtcod / Denizen", "50 or more", "tcod/water", "path/water");
  for (const std::string variant : {"cardinal", "chebyshev"})
    row(variant + ": libtcod / Denizen", "10 or more", "tcod/" + variant, "path/" + variant);
  for (const auto& [variant, times] : std::map<std::string, int>{{"cut_one", 100},
                                                                 {"cut_both", 100},
                                                                 {"thin_walls", 30},
                                                                 {"wader", 15},
                                                                 {"amphibian", 15}}) {
    row(variant + ": libtcod / Denizen", std::to_string(times) + " or more", "tcod/" + variant,
        "path/" + variant);
  }
}

}  // namespace denizen::bench
