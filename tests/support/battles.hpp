// A bot that plays four heroes against a seeded band of monsters, and judges each monster's turn by
// a plain search.
#pragma once

#include "core/random.hpp"
#include "core/text.hpp"
#include "support/plain_turns.hpp"

namespace denizen {

/// Rooms, passages and pillars. A square is a metre and a turn a second.
inline DungeonDef battlefield(Random& random) {
  const Size size{random.between(10, 24), random.between(3, 14)};
  std::vector<std::string> rows = open_rows(size.w, size.h);
  const double clutter = random.chance(0.3) ? 0 : random.fraction() * 0.2;
  for (const Point at : Squares({}, size)) {
    if (random.chance(clutter)) rows[at.y][at.x] = "####~~|_\""[random.below(9)];
  }
  for (int walls = random.between(0, 2); walls > 0; --walls) {
    const int x = random.between(2, size.w - 5);
    const int thickness = random.between(1, 3);
    for (const Point at : Squares({x, 0}, {thickness, size.h})) rows[at.y][at.x] = '#';
    for (int gaps = random.between(1, 2); gaps > 0; --gaps) {
      const int width = random.between(1, 3);
      const int y = random.between(0, size.h - width);
      for (const Point at : Squares({x, y}, {thickness, width})) rows[at.y][at.x] = '.';
      if (width == 1 && random.chance(0.3)) rows[y][x] = '+';
    }
  }
  DungeonDef def{.square_m = 1,
                 .movement = static_cast<Movement>(random.below(3)),
                 .kinds = {{.id = "goblin"},
                           {.id = "kobold"},
                           {.id = "archer", .traits = {.keep_range = StepRange{3, 5}}},
                           {.id = "bat", .flies = true},
                           {.id = "spider", .size = {2, 2}},
                           {.id = "worm", .size = {2, 1}},
                           {.id = "titan", .size = {3, 3}},
                           {.id = "cow", .traits = {.faction = "cattle"}}},
                 .floors = {{.id = "field", .rows = rows, .spawn_points = std::vector<Point>{}}}};
  def.factions = {{.id = "cattle", .hunts = std::vector<std::string>{}}};
  def.rules.sight_m = 100;
  def.rules.speed_mps = random.between(1, 12);
  for (Kind& kind : def.kinds) {
    if (random.chance(0.3)) kind.speed_mps = random.between(1, 12);
  }
  def.rules.cut_corners = random.chance(0.7) ? CutCorners::none : CutCorners(random.between(1, 2));
  def.rules.diagonal_reach = random.chance(0.8);
  def.rules.flank_m = std::array{24, 24, 6, 2}[random.below(4)];
  def.rules.provoked_tracks = random.chance(0.3);
  return def;
}

class Battle : public Game {
 public:
  explicit Battle(std::uint64_t seed) : Battle(Random(seed, "battle")) {}

  /// Gives what went wrong first, or nothing.
  std::string play() {
    constexpr int rounds_of_fighting = 10;
    constexpr int most_rounds = 200;
    for (int round = 0, still = 0; still < 15 && fault_.empty(); ++round) {
      if (round == most_rounds) return "it does not come to rest";
      if (round < rounds_of_fighting) move_heroes();
      wait(1);
      std::vector<BodyId> order = monsters_;
      if (shuffles_) random_.shuffle(order);
      bool moved = false;
      for (const BodyId id : order) moved = play_turn(id, still < 2) || moved;
      still = moved || round < rounds_of_fighting ? 0 : still + 1;
    }
    return fault_;
  }

  std::function<void(const Body& before, const Move& move)> watcher;
  int turns = 0;
  int strikes = 0;  ///< Turns in which the plain search showed that it had to get in reach.
  int shoves = 0;
  int shifts = 0;  ///< Turns in which one that was next to its quarry moved.

 private:
  explicit Battle(Random random)
      : Game(battlefield(random), {.driver = Driver::turn, .step_events = true}),
        random_(random),
        shuffles_(random_.chance(0.5)) {
    const Point camp = anywhere().point();
    for (int tries = 0; tries < 200 && world.party().size() < 4; ++tries) {
      const Place at = anywhere();
      if ((tries > 100 || distance({at}, {on_floor(0, camp)}) <= 3) &&
          world.pick(at) == BodyId::none)
        world.add_party_member({.at = at, .driver = Driver::turn});
    }
    for (int left = random_.between(6, 24); left > 0; --left) {
      const auto id = world.add_monster(
          0,
          {.kind =
               world.kinds()[std::array{0, 0, 0, 1, 1, 2, 2, 3, 4, 4, 5, 6, 7}[random_.below(13)]]
                   .id,
           .at = anywhere().point()});
      if (!id) continue;
      monsters_.push_back(*id);
      if ((*this)[*id].faction != "cattle" && random_.chance(0.7)) must(world.alert(*id));
      if (random_.chance(0.03)) must(world.set_held(*id, true));
    }
  }

  Place anywhere() {
    const int x = random_.between(0, world.floor_size(0).w - 1);
    return {0, x, random_.between(0, world.floor_size(0).h - 1)};
  }

  void expect(bool holds, const Body& body, const char* what) {
    if (!holds && fault_.empty())
      fault_ = std::string(body.name) + " at " + to_text(body.at.point()) + " in round " +
               to_text(now()) + ' ' + what;
  }

  void move_heroes() {
    for (const BodyId hero : world.party()) {
      if (random_.chance(0.4))
        must(world.move(hero, Goal::at(anywhere()), 6, {.pass_allies = true}));
      const auto slain = std::find_if(monsters_.begin(), monsters_.end(), [&](BodyId id) {
        return distance((*this)[id].area(), (*this)[hero].area()) == 1;
      });
      if (slain == monsters_.end() || !random_.chance(0.1)) continue;
      must(world.kill(*slain));
      monsters_.erase(slain);
    }
  }

  /// Gives whether it moved.
  bool play_turn(BodyId id, bool judged) {
    if (!judged) {
      const Move move = must(world.take_turn(id, seconds(1)));
      keep_time((*this)[id], move);
      return move.path.places.size() > 1;
    }
    must(world.advance({}));
    const std::uint64_t hash = world.hash();
    const Move preview = must(world.preview_turn(id, seconds(1)));
    World before = world.clone();
    const Body body = must(before.body(id));
    expect(world.hash() == hash, body, "is changed by a preview");
    const Move move = must(world.take_turn(id, seconds(1)));
    must(world.advance({}));
    if (watcher) watcher(body, move);
    ++turns;
    expect(preview.path.places == move.path.places && preview.swapped == move.swapped &&
               preview.path.status == move.path.status && preview.time_left == move.time_left,
           body, "does not go as previewed");
    judge_walk(before, body, move);
    judge_others(before, body, move);
    if (!body.held && body.quarry != BodyId::none) judge_hunt(before, body, move);
    judge_in_parts(before, body, move);
    return move.path.places.size() > 1;
  }

  static bool is_rooted(const Body& body) {
    return body.in_reach || body.held || body.role != Role::monster;
  }

  double speed_of(const Body& body) const {
    return world.kinds()[body.kind].speed_mps.value_or(world.rules().speed_mps);
  }

  /// Gives the squares that the turn had left.
  double keep_time(const Body& body, const Move& move) {
    const double left = kept_[body.id] + speed_of(body) - move.path.cost;
    kept_[body.id] = move.path.status == PathStatus::out_of_range && !body.held ? left : 0;
    return left;
  }

  void judge_walk(const World& before, const Body& body, const Move& move) {
    const std::vector<Place>& places = move.path.places;
    expect(places.front() == body.at && places.back() == (*this)[body.id].at &&
               misplacement(world).empty(),
           body, "is not where it says");
    expect(std::set(places.begin(), places.end()).size() == places.size(), body, "doubles back");
    // It may squeeze past a body that is not fighting.
    const PlainGround ground(before, body, is_rooted);
    double cost = 0;
    for (std::size_t i = 1; i < places.size(); ++i) {
      cost += ground.step(places[i - 1].point(), places[i].point());
      expect(std::abs(move.path.costs[i] - cost) < 1e-6, body, "takes a step that it cannot");
    }
    const double speed = speed_of(body);
    const double left = keep_time(body, move);
    expect(left > -1e-4, body, "goes farther than its time pays for");
    expect(std::abs((to_seconds(move.time_left) * speed) - std::min(left, speed)) < 1e-3, body,
           "gives the wrong time left");
  }

  void judge_others(const World& before, const Body& body, const Move& move) {
    shoves += static_cast<int>(!move.swapped.empty());
    for (const Body& other : before.bodies()) {
      const bool listed = std::count(move.swapped.begin(), move.swapped.end(), other.id) == 1;
      const bool reported =
          std::any_of(world.events().begin(), world.events().end(), [&](const Event& event) {
            return event.type == EventType::step && event.who == other.id &&
                   event.at == (*this)[other.id].at;
          });
      expect(
          listed == reported && (listed || other.id == body.id || (*this)[other.id].at == other.at),
          body, "moves another unreported");
      expect(!listed || (!other.in_reach && !other.held && other.role == Role::monster), body,
             "moves one that it must leave");
    }
  }

  void judge_hunt(World& before, const Body& body, const Move& move) {
    const Body after = (*this)[body.id];
    const Body quarry = must(before.body(body.quarry));
    const bool waits = move.path.status != PathStatus::out_of_range && !after.in_reach;
    for (const BodyId hero : world.party()) {
      expect(!waits || distance(after.area(), (*this)[hero].area()) > 1 ||
                 !plainly_in_reach(world, after, after.at.point(), (*this)[hero]) ||
                 !world.sees(after.area(), (*this)[hero].area()),
             body, "is idle beside a hero");
    }
    const bool sees = before.sees(body.area(), quarry.area());
    const bool shoots = world.kinds()[body.kind].traits.keep_range.has_value();
    if (!sees &&
        (shoots || state_of(before).roster.find(body.id)->mind.last_known != quarry.area()))
      return;
    const auto in_reach = [&](Point at) { return plainly_in_reach(before, body, at, quarry); };
    const PlainGround among(before, body, [](const Body&) { return true; });
    const double round = among.cheapest(body.at.point(), in_reach);
    if (round <= speed_of(body) + 1e-9) {
      strikes += static_cast<int>(!body.in_reach);
      expect(after.in_reach, body, "loses its attack");
      expect(move.swapped.empty(), body, "moves another although it can strike");
    }
    if (!sees || shoots || after.quarry != body.quarry) return;
    shifts += static_cast<int>(body.in_reach && after.at != body.at);
    if (body.in_reach) return;
    const PlainGround alone(before, body, [](const Body&) { return false; });
    const double direct = alone.cheapest(body.at.point(), in_reach);
    if (round < direct + world.rules().flank_m - 1e-6) {
      expect(move.swapped.empty(), body, "moves another although it has a way round");
      expect(!waits, body, "waits although it has a way round");
    }
    // Where others may yet leave or be moved, it rightly waits behind those.
    if (!waits || direct == unlimited ||
        PlainGround(before, body, is_rooted).cheapest(body.at.point(), in_reach) != unlimited)
      return;
    const PlainGround now(world, after, [](const Body&) { return true; });
    const double left = alone.cheapest(after.at.point(), in_reach);
    for (const Point to : Squares(after.at.point() - Point{1, 1}, {3, 3})) {
      const double step = now.step(after.at.point(), to);
      expect(step == unlimited || step + alone.cheapest(to, in_reach, left) > left + 1e-6 ||
                 std::count(move.path.places.begin(), move.path.places.end(), on_floor(0, to)) > 0,
             body, "could get nearer");
    }
  }

  /// As for overwatch.
  void judge_in_parts(World& before, const Body& body, const Move& move) {
    const int part = random_.between(1, 3);
    std::vector<Place> places{body.at};
    for (GameTime left = seconds(1); places.size() < move.path.places.size();) {
      const Move some = must(before.take_turn(body.id, left, {.steps = part}));
      places.insert(places.end(), some.path.places.begin() + 1, some.path.places.end());
      left = some.time_left;
      if (std::ssize(some.path.places) <= part) break;
    }
    places.resize(std::min(places.size(), move.path.places.size()));
    if (places != move.path.places && watcher) watcher(body, {{.places = places}});
    expect(places == move.path.places, (*this)[body.id], "goes another way in parts");
  }

  Random random_;
  bool shuffles_;
  std::vector<BodyId> monsters_;
  std::map<BodyId, double> kept_;  // In squares.
  std::string fault_;
};

}  // namespace denizen
