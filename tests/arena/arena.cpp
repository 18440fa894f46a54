#include "arena.hpp"

#include <algorithm>
#include <cmath>

namespace denizen::arena {
namespace {

double speed_of(Position velocity) { return std::hypot(velocity.x, velocity.y); }
double cosine_of(Position a, Position b) {
  return ((a.x * b.x) + (a.y * b.y)) / (speed_of(a) * speed_of(b));
}

}  // namespace

double apart(Position a, Position b) { return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z); }

void Reversals::note(Position direction, double now) {
  if (speed_of(direction) < 0.05) return;
  if (heading_ != Position{} && cosine_of(heading_, direction) < 0) {
    doubled += now - turned_ <= 1 ? 1 : 0;
    turned_ = now;
    heading_ = direction;
  }
  // The heading is that of the last fifth of a second or so, so a turn need not be sudden to count.
  if (heading_ == Position{} || now - kept_ >= 0.2) {
    heading_ = direction;
    kept_ = now;
  }
}

Arena::Arena(World played, const MakeEngine& make, int frames_a_second)
    : world(std::move(played)), engine_(make(frames_a_second)), frame_s_(1.0 / frames_a_second) {
  for (int floor = 0; floor < world.floor_count(); ++floor)
    pitch_ = std::max(pitch_, (world.floor_size(floor).w + 4) * world.dungeon().def().square_m);
  for (int floor = 0; floor < world.floor_count(); ++floor)
    doors_.merge(build_walls(world, floor, floor * pitch_, *engine_));
  for (const Body& body : world.bodies()) put_back(body.id);
}

Doors build_walls(const World& world, int floor, double shift_m, Engine& engine) {
  Doors doors;
  const double square = world.dungeon().def().square_m;
  const auto add = [&](double left, double top, double right, double bottom) {
    return engine.add_box(
        {{(left * square) + shift_m, top * square}, {(right * square) + shift_m, bottom * square}});
  };
  const auto is_wall = [&](int x, int y) {
    const BodyId there = world.pick({floor, x, y});
    return !world.terrain({floor, x, y}).walkable ||
           (there != BodyId::none && world.body(there)->role == Role::furniture);
  };
  const Size size = world.floor_size(floor);
  for (int y = -1; y <= size.h; ++y) {
    for (int x = -1, run = 0; x <= size.w + 1; ++x) {
      const Place place{floor, x, y};
      const bool wall = x <= size.w && is_wall(x, y);
      if (!wall && run > 0) add(x - run, y, x, y + 1);
      run = wall ? run + 1 : 0;
      if (world.terrain(place).glyph == U'+') doors[{place, place}] = add(x, y, x + 1, y + 1);
      constexpr double thin = 0.005;
      for (const Side side : {Side::east, Side::south}) {
        const auto edge = world.edge(place, side);
        if (!edge || edge->glyph == U'\'' || edge->glyph == U'"') continue;
        const bool east = side == Side::east;
        const int box = east ? add(x + 1 - thin, y, x + 1 + thin, y + 1)
                             : add(x, y + 1 - thin, x + 1, y + 1 + thin);
        doors[{place, {floor, east ? x + 1 : x, east ? y : y + 1}}] = box;
      }
    }
  }
  return doors;
}

void Arena::put_back(BodyId id) {
  if (discs.erase(id) > 0) engine_->remove_disc(id);
  const auto body = world.body(id);
  if (!body || body->role == Role::furniture || body->state == BodyState::dead || body->climb)
    return;
  Disc& disc = discs[id];
  disc.floor = body->at.floor;
  disc.radius = body->role == Role::party ? 0.4 : *world.kinds()[body->kind].width_m / 2;
  disc.at = {body->position.x, body->position.y};
  engine_->add_disc(id, in_plane(disc.floor, disc.at), disc.radius);
}

void Arena::open(Place from, Place to) {
  // It may have been opened before the walls were built.
  if (const auto door = doors_.extract(std::minmax(from, to))) engine_->remove_box(door.mapped());
}

void Arena::judge(Disc& disc, Position velocity, Position aim, Position end) {
  const double speed = speed_of(velocity);
  if (speed > 0) last_moved = now();
  const Position meant{disc.at.x + (velocity.x * frame_s_), disc.at.y + (velocity.y * frame_s_)};
  frames_stopped += apart(meant, end) > 0.002 + (speed * frame_s_ / 4) ? 1 : 0;
  if (speed > 1.5 && speed_of(disc.velocity) > 1.5)
    sharp_turns +=
        cosine_of(velocity, disc.velocity) < std::cos(0.52 * std::max(1.0, 60 * frame_s_));
  disc.reversals.note(velocity, now());
  disc.reversals_of_aim.note({aim.x - disc.at.x, aim.y - disc.at.y}, now());
  frames += speed > 0 || apart({aim.x, aim.y}, disc.at) > 1 ? 1 : 0;
  frames_passing += disc.passing ? 1 : 0;
}

void Arena::frame() {
  std::vector<BodyId> ids;
  ids.reserve(discs.size());
  for (const auto& entry : discs) ids.push_back(entry.first);
  const std::vector<BodyId> party = world.party();
  const auto is_player = [&](BodyId id) { return std::ranges::count(party, id) > 0; };

  Steerings steerings = sure(world.steerings(ids, true));
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (player && is_player(ids[i])) steerings.velocity[i] = player(ids[i], discs[ids[i]]);
  }
  std::vector<Position> ends = steerings.velocity;
  engine_->step(ids, ends, steerings.passing);
  for (std::size_t i = 0; i < ids.size(); ++i) {
    Disc& disc = discs[ids[i]];
    ends[i].x -= disc.floor * pitch_;
    disc.passing = std::ranges::count(steerings.passing, ids[i], &Passing::who) > 0;
    if (!is_player(ids[i])) judge(disc, steerings.velocity[i], steerings.aim[i], ends[i]);
    disc.at = ends[i];
    disc.velocity = steerings.velocity[i];
    disc.aim = steerings.aim[i];
  }
  sure(world.report_positions(ids, ends));

  sure(world.advance(seconds(frame_s_)));
  for (const Event& event : world.events()) {
    log.push_back(event);
    if (event.type == EventType::climb_start || event.type == EventType::climb_end)
      put_back(event.who);
    if (event.type == EventType::door_opened) open(event.at, event.at);
    if (event.type == EventType::edge_opened) open(event.from, event.at);
  }
  if (watch) watch();
}

void Arena::play(double s) {
  play_until(s, [] { return false; });
}

bool Arena::play_until(double s, const std::function<bool()>& done) {
  for (const double end = now() + s; now() < end;) {
    if (done()) return true;
    frame();
  }
  return done();
}

bool Arena::comes_to_rest(double within_s) {
  last_moved = now();
  const auto waits_aside = [&](const auto& entry) {
    return world.explain(entry.first)->activity == Activity::giving_way;
  };
  return play_until(within_s, [&] {
    return now() - last_moved >= 2 && std::ranges::none_of(discs, waits_aside);
  });
}

}  // namespace denizen::arena
