#include "nav/rule/way_rule.hpp"

#include <cstdlib>

#include "map/way.hpp"
#include "nav/rule/step_rule.hpp"

namespace denizen::nav {
namespace {

Verdict judge_monster(const Way& way, const Rules& rules, const map::Physique& body) {
  const map::WayTerms terms = map::terms_of(way, rules);
  if (!terms.monsters) return {Refusal::party_only};
  if (body.flies && !terms.flyers) return {Refusal::flyer};
  if (body.size.w > way.size.w || body.size.h > way.size.h) return {Refusal::too_large};
  if (body.width > terms.max_width) return {Refusal::too_wide, body.width - terms.max_width};
  if (body.height > terms.max_height) return {Refusal::too_tall, body.height - terms.max_height};
  return {};
}

}  // namespace

Verdict judge_way(const map::Map& map, const map::Physique& body, map::Mouth from,
                  const Weights* weights) {
  const Way& way = map.ways()[from.way];
  if (way.closed && !body.has_keys) return {Refusal::closed};
  if (from.end != 0 && map::terms_of(way, map.rules()).one_way) return {Refusal::one_way};
  if (!body.party) {
    if (const Verdict verdict = judge_monster(way, map.rules(), body); !verdict.takes())
      return verdict;
  }
  const auto out = landing(map, body, from.opposite());
  if (!out || !landing(map, body, from)) return {Refusal::no_landing};
  if (weights != nullptr && weights->toll(map, {*out, body.size}) == forbidden)
    return {Refusal::avoided};
  return {};
}

Cost way_cost(const map::Map& map, const map::Physique& body, int way) {
  const Way& def = map.ways()[way];
  const map::ClimbSpeed speed = map::climb_speed(def, map.rules(), body.speed);
  const Millimetres length = thousandths(def.length_m);
  return std::min(speed.length == length
                      ? walk_cost(speed.time, map.square(), body.speed)
                      : climb_cost(length, speed.length, map.square(), body.speed),
                  dearest_route);
}

std::optional<Place> landing(const map::Map& map, const map::Physique& body, map::Mouth at) {
  const Area mouth = map.area_of(at);
  const StepRule rule(map, mouth.at.floor, body);
  // A pit's own mouth bears nobody, and a fall may end in another pit.
  const bool drops = map::terms_of(map.ways()[at.way], map.rules()).drops;
  std::optional<Place> falling;
  // Inside the mouth; a party that is larger than it stands over it.
  const Point spare{mouth.size.w - body.size.w, mouth.size.h - body.size.h};
  const Point toward{spare.x < 0 ? -1 : 1, spare.y < 0 ? -1 : 1};
  for (const Point shift : Squares({}, {std::abs(spare.x) + 1, std::abs(spare.y) + 1})) {
    const Point place = mouth.at.point() + Point{shift.x * toward.x, shift.y * toward.y};
    if (rule.fits(place)) return on_floor(mouth.at.floor, place);
    if (drops && !falling && rule.has_room(place)) falling = on_floor(mouth.at.floor, place);
  }
  return falling;
}

}  // namespace denizen::nav
