#include "glue/replies.hpp"

#include "core/text.hpp"
#include "map/way.hpp"

namespace denizen::web {
namespace {

Raw rule_value(const Rules& rules, const RuleInfo& info) {
  const double value = *get_rule(rules, info.name);
  if (info.type == RuleType::choice)
    return {Replies::of(info.choices[static_cast<std::size_t>(value)])};
  return {info.type == RuleType::toggle ? Replies::of(value != 0) : Replies::of(value)};
}

}  // namespace

std::string Replies::of(Glyph glyph) { return of(to_utf8(glyph)); }

std::string Replies::of(std::uint64_t value) {
  // Past this a number would round it, so it is marked as src/json.ts marks a bigint.
  constexpr std::uint64_t exact = std::uint64_t{1} << 53U;
  return value < exact ? std::to_string(value) : "\"\\udead" + std::to_string(value) + '"';
}

std::string Replies::of(const Position& position) {
  return io::json_list(std::array{position.x, position.y, position.z}, io::json_number);
}

std::string Replies::of(const Field& field) {
  return raw_grid<double>(field.size, field.costs).bytes;
}

std::string Replies::of(const Rules& rules) {
  io::JsonObject json;
  for (const RuleInfo& info : rule_table()) json.raw(info.name, rule_value(rules, info).bytes);
  return json.text();
}

std::string Replies::of(NamedFloor floor) const { return of(context_.map().floor_id(floor.index)); }

std::string Replies::of(NamedWay way) const {
  return way.index < 0 ? "null" : of(context_.map().way_id(way.index));
}

std::string Replies::of(NamedKind kind) const {
  return kind.index < 0 ? "null" : of(context_.map().kinds()[kind.index].id);
}

std::string Replies::of(Place place) const {
  return io::json_place(context_.map().floor_id(place.floor), place.point());
}

std::string Replies::of(const Goal& goal) const {
  if (goal.type == GoalType::at) return of(goal.target.at);
  return object("type", goal_words[static_cast<std::size_t>(goal.type)], "target",
                Raw{object("at", goal.target.at, "size", goal.target.size)}, "distance",
                goal.distance);
}

Raw Replies::reachable(int floor, std::span<const Reachable> places) const {
  return {io::json_list(places, [&](const Reachable& place) {
    return object("at", Place{floor, place.at.x, place.at.y}, "cost", place.cost);
  })};
}

std::string Replies::of(const RuleInfo& info) const {
  constexpr std::array<std::string_view, 4> types{"number", "count", "toggle", "choice"};
  return object("name", info.name, "type", types[static_cast<std::size_t>(info.type)], "min",
                info.min, "max", info.max, "unit", info.unit, "summary", info.summary, "choices",
                info.choices, "default", rule_value(Rules{}, info));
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

std::string Replies::of(const Room& room) const {
  return object("id", room.id, "rect", std::vector{room.at.x, room.at.y, room.size.w, room.size.h});
}

std::string Replies::of(const FloorSummary& floor) const {
  return object("id", floor.id, "width", floor.size.w, "height", floor.size.h, "openSquares",
                floor.open_squares);
}

std::string Replies::of(BodyId who) const { return of(unless_empty(context_.cast().name(who))); }

std::string Replies::of(PackId pack) const {
  if (pack == PackId::none) return "null";
  const auto found = context_.world().pack(pack);
  return found ? of(found->name) : "null";
}

}  // namespace denizen::web
