// Plays the game with no window, and checks that what it is meant to show does happen.
#include <cmath>
#include <denizen/io.hpp>
#include <functional>
#include <iostream>
#include <numbers>
#include <set>
#include <utility>

#include "autopilot.hpp"
#include "physics.hpp"

namespace {

using namespace denizen;
using namespace heist;

int failures = 0;

void expect(bool holds, const char* what) {
  std::cout << (holds ? "ok      " : "FAILED  ") << what << '\n';
  failures += holds ? 0 : 1;
}

/// Plays until `stop` holds or the game is over, and gives all that the player was told.
std::string play(Game& game, const std::function<Input()>& player,
                 const std::function<bool()>& stop) {
  std::string story;
  while (game.outcome() == Outcome::playing && game.world().now() < seconds(120) && !stop()) {
    for (const std::string& line : game.update(player())) story += line + '\n';
  }
  return story;
}

bool tells(const std::string& story, const char* words) {
  return story.find(words) != std::string::npos;
}

Game starting_at(DungeonDef def, Place entrance) {
  def.entrance = entrance;
  return *Game::start(*Dungeon::create(std::move(def)));
}

void thin_walls_stop_the_thief_and_doors_open(const DungeonDef& def) {
  const auto after_running_east = [&](Place from) {
    Game game = starting_at(def, from);
    for (int frame = 0; frame < 45; ++frame) game.update({.x = 1});
    return game;
  };
  const auto end_of_run = [&](Place from) {
    const Game game = after_running_east(from);
    return game.place_of(game.thief()).x;
  };
  expect(end_of_run({0, 10, 3}) == 10, "a thin wall stops the thief");
  expect(end_of_run({0, 15, 4}) == 15, "so do bars");
  expect(end_of_run({0, 10, 5}) == 12, "a thin door lets the thief by");
  expect(after_running_east({0, 10, 5}).world().edge({0, 10, 5}, Side::east)->glyph == U'\'',
         "and stays open");
}

void the_guard_sees_into_light_but_not_into_darkness(DungeonDef def) {
  const auto story_of_standing_ahead = [&] {
    Game game = starting_at(def, {1, 10, 1});
    const auto has_come_near = [&] { return game.world().now() > seconds(1); };
    return play(
        game, [] { return Input{}; }, has_come_near);
  };
  expect(story_of_standing_ahead().empty(), "in the dark the guard misses a thief ahead of it");
  def.floors[1].dark = false;
  expect(tells(story_of_standing_ahead(), "The guard peers your way.\nThe guard is after you."),
         "in the light it looks, and then gives chase");
}

void the_guard_walks_its_round(const Dungeon& dungeon) {
  Game game = *Game::start(dungeon);
  const BodyId guard = game.world().find_body("The guard");
  const std::vector<Point> round = *game.world().patrol(guard);
  std::set<Point> to_visit(round.begin(), round.end());
  const auto has_been_round = [&] {
    to_visit.erase(game.world().body(guard)->at.point());
    return to_visit.empty();
  };
  play(
      game, [] { return Input{}; }, has_been_round);
  expect(round.size() == 4 && to_visit.empty(), "the guard goes to each point of its patrol");
}

void only_a_patient_thief_sneaks_past(const Dungeon& dungeon) {
  Game hasty = *Game::start(dungeon);
  const auto is_hunted = [&] {
    return hasty.world().body(hasty.world().find_body("The guard"))->quarry == hasty.thief().id;
  };
  play(
      hasty, [&] { return dash(hasty); }, is_hunted);
  expect(is_hunted() && !hasty.has_gold(), "the guard notices a thief who does not wait");

  Game game = *Game::start(dungeon);
  Autopilot autopilot;
  const auto player = [&] { return autopilot.next(game); };
  const std::string way_in = play(game, player, [&] { return game.has_gold(); });
  expect(way_in.starts_with("The gold is yours"), "one who waits gets to the gold unseen");
  const std::string way_out = play(game, player, [] { return false; });
  expect(tells(way_out, "spider stays behind"), "the spider is too large for the ladder");
  expect(tells(way_out, "comes out of the ladder"), "a goblin follows up the ladder");
  expect(tells(way_out, "comes out of the portal"), "and through the portal");
  expect(game.outcome() == Outcome::won, "the thief gets away");
}

void monsters_steer_smoothly(const Dungeon& dungeon) {
  Game game = *Game::start(dungeon);
  const World& world = game.world();
  std::vector<Sprite> before = game.monsters();
  std::set<long> headings;
  bool jumps = false;
  bool clips = false;
  bool overlaps = false;
  const auto watch = [&] {
    for (std::size_t i = 0; i < before.size(); ++i) {
      const Sprite& now = game.monsters()[i];
      const Sprite was = std::exchange(before[i], now);
      const Body body = *world.body(now.id);
      if (was.in_shaft || body.stunned) continue;  // A shove is a jump.
      const double dx = now.position.x - was.position.x;
      const double dy = now.position.y - was.position.y;
      jumps |= std::hypot(dx, dy) > *world.kinds()[body.kind].speed_mps * frame_s * 1.01;
      if (now.in_shaft) continue;
      const Position out = way_out(world, now.floor, {now.position, now.radius_m}, Doors::solid);
      clips |= std::hypot(out.x, out.y) > 0.01;
      for (const Sprite& other : game.monsters()) {
        const double apart =
            std::hypot(other.position.x - now.position.x, other.position.y - now.position.y);
        overlaps |= other.id < now.id && other.floor == now.floor && !other.in_shaft &&
                    apart < now.radius_m + other.radius_m - 0.01 &&
                    !world.body(other.id)->stunned && world.steering(now.id)->passing.empty();
      }
      headings.insert(std::lround(std::atan2(dy, dx) * 18 / std::numbers::pi));
    }
    return false;
  };
  Autopilot autopilot;
  play(
      game, [&] { return autopilot.next(game); }, watch);
  expect(!jumps, "no monster goes faster than its kind");
  expect(!clips, "no monster is in a wall, thick or thin, or a shut door");
  expect(!overlaps, "no monster is in another, unless it has been let through");
  expect(headings.size() > 16, "monsters run at any angle, not only in the grid's eight");
}

}  // namespace

int main() {
  const auto dungeon = read_dungeon(HEIST_DUNGEON);
  if (!dungeon) {
    std::cerr << dungeon.error().message << '\n';
    return 2;
  }
  thin_walls_stop_the_thief_and_doors_open(dungeon->def());
  the_guard_sees_into_light_but_not_into_darkness(dungeon->def());
  the_guard_walks_its_round(*dungeon);
  only_a_patient_thief_sneaks_past(*dungeon);
  monsters_steer_smoothly(*dungeon);
  return failures == 0 ? 0 : 1;
}
