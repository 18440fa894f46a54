#include "game.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "walls.hpp"

namespace heist {

using namespace denizen;

namespace {

constexpr double thief_mps = 5.5;
constexpr double laden_mps = 4.4;
constexpr double thief_radius_m = 0.55;
constexpr double bite_per_s = 14;
constexpr double shove_every_s = 2;

}  // namespace

Result<Game> Game::start(const Dungeon& dungeon) {
  auto world = World::create(dungeon, {.driver = Driver::host});
  if (!world) return world.error();
  Game game(*std::move(world));
  game.play_.gold = game.world_.find_body("gold");
  if (!dungeon.def().entrance || game.has_gold())
    return Error{ErrorCode::invalid,
                 "a heist needs an entrance and furniture with the id \"gold\""};
  const auto thief = game.world_.add_party_member({.id = "thief", .at = *dungeon.def().entrance});
  if (!thief) return thief.error();
  game.play_.thief = game.sprite_of(*thief);
  for (const Body& body : game.world_.bodies()) {
    if (body.role == Role::monster) game.play_.monsters.push_back(game.sprite_of(body.id));
  }
  return game;
}

Game Game::clone() const {
  Game twin(world_.clone());
  twin.play_ = play_;
  return twin;
}

std::vector<std::string> Game::update(const Input& input) {
  if (play_.outcome != Outcome::playing) return {};
  if (const double length = std::hypot(input.x, input.y); length > 0) {
    const double stride = (has_gold() ? laden_mps : thief_mps) * frame_s / length;
    // One axis at a time, to slide along walls.
    run(input.x * stride, 0);
    run(0, input.y * stride);
  }
  if (input.climb) climb();
  play_.shove_age_s += frame_s;
  if (input.shove && play_.shove_age_s >= shove_every_s) shove();
  for (Sprite& monster : play_.monsters) steer(monster);

  world_.advance(seconds(frame_s));
  for (const Event& event : world_.events()) react(event);
  score();
  return std::exchange(news_, {});
}

Place Game::objective() const {
  return has_gold() ? *world_.dungeon().def().entrance : world_.body(play_.gold)->at;
}

Sprite Game::sprite_of(BodyId id) const {
  const Body body = *world_.body(id);
  return {id, body.at.floor, body.position};
}

void Game::run(double dx, double dy) {
  const Position to{play_.thief.position.x + dx, play_.thief.position.y + dy};
  if (!is_clear(world_, play_.thief.floor, to, thief_radius_m)) return;
  if (world_.report_position(play_.thief.id, play_.thief.floor, to)) play_.thief.position = to;
}

void Game::climb() {
  const Place here = place_of(play_.thief);
  for (int index = 0; const Way& way : world_.ways()) {
    for (const int end : {0, 1}) {
      if (end == 1 && way.one_way) continue;
      if (way.ends[end].floor != here.floor || distance({way.ends[end], way.size}, {here}) > 0)
        continue;
      // Naming the way is all that it takes for those who fit it to follow.
      if (world_.set_party(way.ends[1 - end], index)) play_.thief = sprite_of(play_.thief.id);
      return;
    }
    ++index;
  }
}

void Game::shove() {
  play_.shove_age_s = 0;
  const Place from = place_of(play_.thief);
  for (Sprite& monster : play_.monsters) {
    if (!touches(monster)) continue;
    const Place at = place_of(monster);
    if (world_.push(monster.id,
                    {std::clamp(at.x - from.x, -1, 1), std::clamp(at.y - from.y, -1, 1)}))
      monster = sprite_of(monster.id);
    world_.stun(monster.id, seconds(1));
  }
}

void Game::steer(Sprite& monster) {
  if (monster.in_shaft) return;
  const Steering steering = *world_.steering(monster.id);
  const double dx = steering.aim.x - monster.position.x;
  const double dy = steering.aim.y - monster.position.y;
  const double left = std::hypot(dx, dy);
  if (left == 0) return;
  const double share = std::min(1.0, steering.speed_mps * frame_s / left);
  const Position to{monster.position.x + dx * share, monster.position.y + dy * share};
  // Refused when the body fits nowhere near, and then it stays where it was.
  if (world_.report_position(monster.id, monster.floor, to)) monster.position = to;
}

void Game::react(const Event& event) {
  const auto monster = std::find_if(play_.monsters.begin(), play_.monsters.end(),
                                    [&](const Sprite& sprite) { return sprite.id == event.who; });
  if (monster == play_.monsters.end()) return;
  const std::string name(world_.body(event.who)->name);
  switch (event.type) {
    case EventType::suspicious:
      news_.push_back(name + " peers your way.");
      break;
    case EventType::noticed:
      // One that has only heard a noise has no quarry yet.
      if (event.other != BodyId::none) news_.push_back(name + " is after you.");
      break;
    case EventType::climb_start:
      monster->in_shaft = true;
      break;
    case EventType::climb_end:
      *monster = sprite_of(event.who);
      news_.push_back(name + " comes out of the " + world_.ways()[event.way].id + '.');
      break;
    case EventType::stayed_behind:
      news_.push_back(name + " stays behind: " + world_.explain(event.who)->text + '.');
      break;
    case EventType::gave_up:
      news_.push_back(name + " gives up.");
      break;
    default:
      break;
  }
}

void Game::score() {
  for (const Sprite& monster : play_.monsters) {
    if (touches(monster) && !world_.body(monster.id)->stunned) play_.health -= bite_per_s * frame_s;
  }
  if (play_.health <= 0) {
    play_.outcome = Outcome::lost;
    news_.emplace_back("They got you.");
  } else if (place_of(play_.thief) == objective() && has_gold()) {
    play_.outcome = Outcome::won;
    news_.emplace_back("You got away with the gold.");
  } else if (place_of(play_.thief) == objective()) {
    world_.remove(std::exchange(play_.gold, BodyId::none));
    // A noise only draws them to a place. An alert tells them whom to hunt.
    for (const BodyId heard : *world_.make_noise(place_of(play_.thief), 40)) world_.alert(heard);
    news_.emplace_back("The gold is yours, and it clinks. Run for the gate!");
  }
}

}  // namespace heist
