#include "game.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace heist {

using namespace denizen;

namespace {

constexpr double thief_mps = 5.5;
constexpr double laden_mps = 4.4;
constexpr double thief_radius_m = 0.4;
constexpr double climbing_mps = 2.5;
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
  if (play_.thief.in_shaft) {
    climb_on();
  } else {
    run(input);
    if (input.climb) climb();
  }
  play_.shove_age_s += frame_s;
  if (input.shove && play_.shove_age_s >= shove_every_s) shove();
  move_monsters();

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
  const bool is_thief = body.role == Role::party;
  return {id, body.at.floor, body.position,
          is_thief ? thief_radius_m : *world_.kinds()[body.kind].width_m / 2};
}

std::vector<Disc> Game::discs_round(const Sprite& sprite, std::span<const Passing> passing) const {
  std::vector<Disc> discs;
  const auto add = [&](const Sprite& other) {
    const bool passes = std::any_of(passing.begin(), passing.end(), [&](Passing pair) {
      return pair.who == sprite.id && pair.other == other.id;
    });
    if (other.id != sprite.id && other.floor == sprite.floor && !other.in_shaft && !passes)
      discs.push_back({other.position, other.radius_m});
  };
  add(play_.thief);
  for (const Sprite& monster : play_.monsters) add(monster);
  return discs;
}

void Game::run(const Input& input) {
  const double length = std::hypot(input.x, input.y);
  if (length == 0) return;
  Sprite& thief = play_.thief;
  const double stride = (has_gold() ? laden_mps : thief_mps) * frame_s / length;
  const Position to =
      slide(world_, thief.floor, {thief.position, thief.radius_m},
            {input.x * stride, input.y * stride}, Doors::barged, discs_round(thief));
  if (world_.report_position(thief.id, thief.floor, to)) thief.position = to;
}

void Game::climb() {
  const Place here = place_of(play_.thief);
  for (int index = 0; const Way& way : world_.ways()) {
    for (const int end : {0, 1}) {
      if (end == 1 && way.one_way) continue;
      if (way.ends[end].floor != here.floor || distance({way.ends[end], way.size}, {here}) > 0)
        continue;
      play_.thief.in_shaft = static_cast<bool>(world_.report_climb(play_.thief.id, index, 0));
      return;
    }
    ++index;
  }
}

void Game::climb_on() {
  const Climb climb = *world_.body(play_.thief.id)->climb;
  const Way& way = world_.ways()[climb.way];
  const double progress = climb.progress + (climbing_mps * frame_s / way.length_m);
  if (way.kind != WayKind::portal && progress < 1) {
    world_.report_climb(play_.thief.id, climb.way, progress);
  } else if (world_.set_party(climb.to, climb.way)) {
    // Naming the way is all that it takes for those who fit it to follow.
    play_.thief = sprite_of(play_.thief.id);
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

void Game::move_monsters() {
  std::vector<BodyId> ids;
  ids.reserve(play_.monsters.size());
  for (const Sprite& monster : play_.monsters) ids.push_back(monster.id);
  const Steerings steerings = *world_.steerings(ids);
  std::vector<Position> positions;
  for (Sprite& monster : play_.monsters) {
    const Position velocity = steerings.velocity[positions.size()];
    monster.position = slide(world_, monster.floor, {monster.position, monster.radius_m},
                             {velocity.x * frame_s, velocity.y * frame_s}, Doors::solid,
                             discs_round(monster, steerings.passing));
    positions.push_back(monster.position);
  }
  // A climber has no velocity, and its position is skipped.
  world_.report_positions(ids, positions);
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
