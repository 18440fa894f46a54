#include "author/check/roam.hpp"

#include "author/walk.hpp"
#include "nav/rule/way_rule.hpp"

namespace denizen::author {
namespace {

constexpr std::uint8_t stood_at = 1;
constexpr std::uint8_t covered = 2;
constexpr std::uint8_t mouth_square = 4;

}  // namespace

Roam::Roam(const map::Map& map, const map::Physique& body, std::vector<Place> starts,
           OneWays one_ways)
    : map_(&map),
      body_(body),
      one_ways_(one_ways),
      starts_(std::move(starts)),
      floors_(map.floor_count()),
      touched_(map.ways().size()) {
  while (!starts_.empty()) {
    const Place start = starts_.back();
    starts_.pop_back();
    if (!nav::StepRule(map, start.floor, body).has_room(start.point())) continue;
    if (!enters(start.floor)) prepare(start.floor);
    walk_from(start);
  }
}

bool Roam::covers(Place square) const {
  return (floors_[square.floor].flags.get(square.point()) & covered) != 0;
}

void Roam::prepare(int floor) {
  Floor& state = floors_[floor];
  state.entered = true;
  state.flags = Flags(map_->floor_size(floor));
  for (const map::Mouth mouth : map_->floor(floor).mouths) {
    state.flags.fill(map_->area_of(mouth), mouth_square);
    state.mouths.emplace(map_->area_of(mouth).at.point(), mouth);
  }
}

void Roam::walk_from(Place start) {
  const nav::StepRule rule(*map_, start.floor, body_);
  Flags& flags = floors_[start.floor].flags;
  const auto enter = [&](Point from, Point move) {
    const Point to = from + move;
    if ((flags.get(to) & stood_at) != 0 || !rule.has_room(to) ||
        (to != from && !rule.clears(from, move)))
      return false;
    flags[to] |= stood_at;
    for (const Point square : Squares(to, body_.size)) {
      if ((flags[square] & (mouth_square | covered)) == mouth_square)
        try_mouths(on_floor(start.floor, square));
      flags[square] |= covered;
    }
    return !rule.pit_under(to);
  };
  if (enter(start.point(), {})) spread({start.point()}, rule.joining_moves(), enter);
}

void Roam::try_mouths(Place square) {
  auto& mouths = floors_[square.floor].mouths;
  for (int x = square.x - limits::body_side + 1; x <= square.x; ++x) {
    const auto end = mouths.upper_bound({x, square.y});
    for (auto entry = mouths.lower_bound({x, square.y - limits::body_side + 1}); entry != end;) {
      const map::Mouth mouth = entry->second;
      if (!overlap(map_->area_of(mouth), {square})) {
        ++entry;
        continue;
      }
      entry = mouths.erase(entry);
      touched_[mouth.way][mouth.end] = true;
      const auto takes = [&](map::Mouth from) {
        return nav::judge_way(*map_, body_, from).takes();
      };
      if (!takes(mouth) && (one_ways_ == OneWays::obeyed || !takes(mouth.opposite()))) continue;
      if (const auto out = nav::landing(*map_, body_, mouth.opposite())) starts_.push_back(*out);
    }
  }
}

}  // namespace denizen::author
