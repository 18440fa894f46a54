#include "glue/replies.hpp"

#include <cmath>

#include "core/text.hpp"
#include "map/way.hpp"
#include "world/state.hpp"

namespace denizen::web {

void Replies::put(double value) const {
  // As in JSON, there is no infinity and no -0.
  std::isfinite(value) ? wire_.put(Tag::number, value + 0.0) : put(std::nullopt);
}

void Replies::put(std::uint64_t value) const {
  // From here on a number would round it.
  constexpr std::uint64_t first_bigint = std::uint64_t{1} << 53U;
  value < first_bigint ? put(static_cast<double>(value))
                       : wire_.put(Tag::bigint, std::to_string(value));
}

void Replies::put(Glyph glyph) const { put(to_utf8(glyph)); }

void Replies::put_rule(const Rules& rules, const RuleInfo& info) const {
  const double value = *get_rule(rules, info.name);
  if (info.type == RuleType::choice) return put(info.choices[static_cast<std::size_t>(value)]);
  info.type == RuleType::toggle ? put(value != 0) : put(value);
}

void Replies::put(const Rules& rules) const {
  wire_.put(Tag::table);
  for (const RuleInfo& info : rule_table()) {
    put(info.name);
    put_rule(rules, info);
  }
  put(std::nullopt);
}

void Replies::put(NamedFloor floor) const { put(context_.map().floor_id(floor.index)); }

void Replies::put(NamedWay way) const {
  way.index < 0 ? put(std::nullopt) : put(context_.map().way_id(way.index));
}

void Replies::put(NamedKind kind) const {
  kind.index < 0 ? put(std::nullopt) : put(context_.map().kinds()[kind.index].id);
}

void Replies::put(const Goal& goal) const {
  if (goal.type == GoalType::at) return put(goal.target.at);
  const auto target = [&] { object("at", goal.target.at, "size", goal.target.size); };
  object("type", goal_words[static_cast<std::size_t>(goal.type)], "target", target, "distance",
         goal.distance);
}

void Replies::put(const Range& range) const {
  begin_list(range.places.size());
  for (const Reachable& place : range.places) {
    wire_.put(Tag::record, reachable_record);
    put(Place{range.floor, place.at.x, place.at.y});
    put(place.cost);
  }
}

void Replies::put(const RuleInfo& info) const {
  constexpr std::array<std::string_view, 4> types{"number", "count", "toggle", "choice"};
  object("name", info.name, "type", types[static_cast<std::size_t>(info.type)], "min", info.min,
         "max", info.max, "unit", info.unit, "summary", info.summary, "choices", info.choices,
         "default", [&] { put_rule(Rules{}, info); });
}

Kind Replies::shown(const Kind& given) const {
  Kind kind = given;
  const map::Physique physique = context_.map().physique_of(kind);
  kind.sight_m = from_thousandths(context_.map().sight_of(kind));
  kind.width_m = from_thousandths(physique.width);
  kind.speed_mps = from_thousandths(physique.speed);
  return kind;
}

Way Replies::shown(const Way& way) const {
  // Enough for a helix to look round.
  constexpr int pieces = 64;
  const int index = *context_.map().way_names().get(way.id);
  Way whole = way;
  whole.line.clear();
  for (int i = 0; i <= pieces; ++i)
    whole.line.push_back(map::position_along(context_.map(), {index, 0}, 1.0 * i / pieces));
  return whole;
}

void Replies::put(const Room& room) const {
  object("id", room.id, "rect", std::array{room.at.x, room.at.y, room.size.w, room.size.h});
}

void Replies::put(const FloorSummary& floor) const {
  object("id", floor.id, "width", floor.size.w, "height", floor.size.h, "openSquares",
         floor.open_squares);
}

void Replies::put(BodyId who) const {
  if (who == BodyId::none) return put(std::nullopt);
  const mind::Actor* actor = state_of(context_.world()).roster.find(who);
  put_name(actor != nullptr ? actor->name : context_.cast().name(who));
}

void Replies::put(PackId pack) const {
  if (pack == PackId::none) return put(std::nullopt);
  const auto found = context_.world().pack(pack);
  found ? put(found->name) : put(std::nullopt);
}

}  // namespace denizen::web
