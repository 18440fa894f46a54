// What a turn-based game pays for its monsters' turns.
#include <denizen/author.hpp>

#include "chase.hpp"
#include "tcod.hpp"
#include "topics.hpp"

namespace denizen::bench {
namespace {

constexpr double turn_s = 1.2;
constexpr double turn_range = 2;

/// The CPU seconds of all the turns, and of the same paths on a Pathfinder.
struct Turns {
  double move = 0;
  double path = 0;
};

/// `act(world, id, goal)` is one hunter's turn. The first round builds caches, and is not timed.
template <class Act>
Turns take_turns(const Chase& chase, int rounds, const Act& act) {
  World world = chase.begin(Driver::turn);
  Pathfinder finder(world.dungeon());
  Turns turns;
  for (int round = 0; round <= rounds; ++round) {
    if (round == 1) turns = {};
    must(world.advance(seconds(turn_s)));
    for (const Body& body : world.bodies()) {
      const auto goal = must(world.steering(body.id)).goal;
      if (body.role != Role::monster || !goal) continue;
      const double began = cpu_seconds();
      must(finder.path({}, body.at, *goal, turn_range));
      const double between = cpu_seconds();
      act(world, body.id, *goal);
      turns.move += cpu_seconds() - between;
      turns.path += between - began;
    }
  }
  return turns;
}

double move_over_path(const Chase& chase, int rounds) {
  const Turns turns = take_turns(chase, rounds, [](World& world, BodyId id, const Goal& goal) {
    must(world.move(id, goal, turn_range));
  });
  return turns.move / turns.path;
}

double turn_over_path(const Chase& chase, int rounds) {
  const Turns turns = take_turns(chase, rounds, [](World& world, BodyId id, const Goal& /*goal*/) {
    must(world.take_turn(id, seconds(turn_s)));
  });
  return turns.move / turns.path;
}

/// 128 squares a side: a generated floor, or the middle of a map.
Level battlefield(const Options& options, const std::string& name) {
  constexpr int side = 128;
  Level level;
  if (name == "generated") {
    level.rows =
        must(generate({.seed = 1, .floors = 1, .size = {side, side}})).def().floors[0].rows;
  } else {
    const Level whole = Level::read(options.maps, name);
    for (int y = 0; y < side; ++y) {
      level.rows.push_back(
          whole.rows[y + ((whole.size().h - side) / 2)].substr((whole.size().w - side) / 2, side));
    }
  }
  for (std::string& row : level.rows) {
    row.resize(side, '#');
    for (char& glyph : row) glyph = glyph == '#' || glyph == ' ' ? '#' : '.';
  }
  return level;
}

/// The places that can be walked to from a square of the level's largest part, the nearest first.
std::vector<Reachable> mainland(const Level& level) {
  Pathfinder finder(level.dungeon());
  std::vector<Point> squares = level.open_squares();
  Random(1, "camp").shuffle(squares);
  std::vector<Reachable> largest;
  for (std::size_t i = 0; i < 20; ++i) {
    std::vector<Reachable> part = must(finder.reachable({}, on_floor(0, squares[i]), unlimited));
    if (part.size() > largest.size()) largest = std::move(part);
  }
  return largest;
}

/// CPU seconds a round.
struct Rounds {
  double turns = 0;
  double all = 0;  ///< With the heroes' moves, which have the monsters plan, and `advance`.
};

/// Four heroes that keep moving, and 40 hunters that start anywhere. Every fifth is 2x2 and every
/// fifth an archer. The rounds take in their approach, and as long again of fighting.
Rounds fight(const Level& level) {
  constexpr int rounds = 30;
  DungeonDef def = level.dungeon().def();
  def.kinds = {{.id = "goblin"},
               {.id = "spider", .size = {2, 2}},
               {.id = "archer", .traits = {.keep_range = StepRange{3, 5}}}};
  def.rules.speed_mps = 6 * def.square_m;
  def.rules.provoked_tracks = true;
  def.rules.provoked_s = 3600;
  World world = must(World::create(must(Dungeon::create(def)), {.driver = Driver::turn}));
  const std::vector<Reachable> places = mainland(level);
  Random random(1, "fight");
  for (int i = 0; i < 4; ++i)
    must(world.add_party_member({.at = on_floor(0, places[i].at), .driver = Driver::turn}));
  std::vector<BodyId> monsters;
  while (monsters.size() < 40) {
    const Kind& kind = def.kinds[std::array{0, 0, 0, 1, 2}[monsters.size() % 5]];
    const auto id =
        world.add_monster(0, {.kind = kind.id, .at = places[random.below(places.size())].at});
    if (id) must(world.alert(monsters.emplace_back(*id)));
  }
  world.prepare();
  Rounds times;
  for (int round = 0; round < rounds; ++round) {
    const double began = cpu_seconds();
    for (const BodyId hero : world.party())
      must(world.move(hero, Goal::at(on_floor(0, places[random.below(100)].at)), 6));
    must(world.advance(seconds(1)));
    const double between = cpu_seconds();
    for (const BodyId id : monsters) must(world.take_turn(id, seconds(1)));
    const double ended = cpu_seconds();
    times.turns += (ended - between) / rounds;
    times.all += (ended - began) / rounds;
  }
  return times;
}

void add_battles(Suite& suite, const Options& options) {
  const std::vector<std::string> maps{"generated", "den520d", "8room_000"};
  for (const std::string& map : maps) {
    suite.measure("turn/forty/" + map, [=] { return fight(battlefield(options, map)).turns; });
    suite.measure("turn/round/" + map, [=] { return fight(battlefield(options, map)).all; });
    suite.time("turn/libtcod/" + map, [=] {
      const Level level = battlefield(options, map);
      return tcod_fields(level, {mainland(level).front().at});
    });
  }
  suite.row("40 turns of six squares / libtcod's Dijkstra map of 128x128", "1 or less",
            "turn/forty", "turn/libtcod", maps);
  suite.row("the same with the heroes' moves and the advance", "", "turn/round", "turn/libtcod",
            maps);
}

}  // namespace

void add_turns(Suite& suite, const Options& options) {
  const std::vector<std::string> maps{"den520d", "Aftershock", "8room_000"};
  for (const std::string& map : maps) {
    const auto chase = [=](std::size_t hunters) {
      return Chase(Level::read(options.maps, map), hunters);
    };
    suite.measure("turn/move/" + map, [=] { return move_over_path(chase(1), 60); });
    suite.measure("turn/crowd/" + map, [=] { return move_over_path(chase(25), 60); });
    suite.measure("turn/own/" + map, [=] { return turn_over_path(chase(1), 60); });
    suite.measure("turn/own_crowd/" + map, [=] { return turn_over_path(chase(25), 60); });
  }
  suite.row("a turn move of range 2 / the same path", "2 or less", "turn/move", "", maps);
  suite.row("the same among 25 hunters", "", "turn/crowd", "", maps);
  suite.row("take_turn of 1.2 s / the same path", "2 or less", "turn/own", "", maps);
  suite.row("the same among 25 hunters", "", "turn/own_crowd", "", maps);
  add_battles(suite, options);
}

}  // namespace denizen::bench
