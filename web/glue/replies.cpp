#include "glue/replies.hpp"

#include "core/text.hpp"

namespace denizen::web {
namespace {

std::optional<std::string_view> unless_empty(std::string_view id) {
  return id.empty() ? std::nullopt : std::optional(id);
}

Raw rule_value(const Rules& rules, const RuleInfo& info) {
  const double value = *get_rule(rules, info.name);
  if (info.type == RuleType::choice)
    return {Replies::of(info.choices[static_cast<std::size_t>(value)])};
  return {info.type == RuleType::toggle ? Replies::of(value != 0) : Replies::of(value)};
}

}  // namespace

std::string Replies::of(Glyph glyph) { return of(to_utf8(glyph)); }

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

std::string Replies::of(FloorIndex floor) const { return of(context_.map().floor(floor.index).id); }

std::string Replies::of(WayIndex way) const {
  return way.index < 0 ? "null" : of(context_.map().ways()[way.index].id);
}

std::string Replies::of(Place place) const {
  return io::json_place(context_.map().floor(place.floor).id, place.point());
}

std::string Replies::of(const Goal& goal) const {
  if (goal.type == GoalType::at) return of(goal.target.at);
  return object("type", goal_words[static_cast<std::size_t>(goal.type)], "target",
                Raw{object("at", goal.target.at, "size", goal.target.size)}, "distance",
                goal.distance);
}

std::string Replies::of(const Path& path) const {
  const Raw ways{io::json_list(path.ways, [this](int way) { return of(WayIndex{way}); })};
  return object("status", name_of(path.status), "cost", path.cost, "places", path.places, "ways",
                ways);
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

std::string Replies::of(const Terrain& terrain) const {
  return object("glyph", terrain.glyph, "name", terrain.name, "walkable", terrain.walkable,
                "flyable", terrain.flyable, "blocksSight", terrain.blocks_sight, "cost",
                terrain.cost, "maxWidthM", terrain.max_width_m, "maxHeightM", terrain.max_height_m,
                "opensTo", terrain.opens_to);
}

std::string Replies::of(const Kind& kind) const {
  const map::Physique physique = context_.map().physique_of(kind);
  return object("id", kind.id, "size", kind.size, "widthM", from_thousandths(physique.width),
                "heightM", kind.height_m, "speedMps", from_thousandths(physique.speed), "sightM",
                from_thousandths(context_.map().sight_of(kind)), "flies", kind.flies, "boss",
                kind.boss, "opensDoors", kind.opens_doors);
}

std::string Replies::of(const Room& room) const {
  return object("id", room.id, "rect", std::vector{room.at.x, room.at.y, room.size.w, room.size.h});
}

std::string Replies::of(const SpawnPoints& points) const {
  return object("points", points.points, "minWalk", points.min_walk, "marked", points.marked);
}

std::string Replies::of(const FloorSummary& floor) const {
  return object("id", floor.id, "width", floor.size.w, "height", floor.size.h, "openSquares",
                floor.open_squares);
}

std::string Replies::of(const Problem& problem) const {
  return object("type", name_of(problem.type), "message", problem.message, "at", problem.at, "body",
                unless_empty(problem.body), "kind", unless_empty(problem.kind), "way",
                unless_empty(problem.way));
}

std::string Replies::of(const ReachNote& note) const {
  return object("kind", unless_empty(note.kind), "floor", FloorIndex{note.floor}, "room",
                unless_empty(note.room), "way", unless_empty(note.way), "at", note.at, "cause",
                note.cause);
}

std::string Replies::of(const CheckReport& report) const {
  return object("floors", report.floors, "problems", report.problems, "reach", report.reach,
                "problemsLeftOut", report.problems_left_out, "kindsLeftOut", report.kinds_left_out);
}

std::string Replies::of(BodyId who) const { return of(unless_empty(context_.cast().name(who))); }

std::string Replies::of(PackId pack) const {
  if (pack == PackId::none) return "null";
  const auto found = context_.world().pack(pack);
  return found ? of(found->name) : "null";
}

std::string Replies::of(const Climb& climb) const {
  return object("way", WayIndex{climb.way}, "to", climb.to, "progress", climb.progress, "waiting",
                climb.waiting);
}

std::string Replies::of(const Body& body) const {
  const std::string_view kind = body.kind < 0 ? "" : context_.cast().kind(body);
  return object("id", body.name, "role", name_of(body.role), "kind", unless_empty(kind), "driver",
                name_of(body.driver), "state", name_of(body.state), "at", body.at, "size",
                body.size, "position", body.position, "facing", body.facing, "pose",
                name_of(body.pose), "climb", body.climb, "home", body.home, "pack", body.pack,
                "quarry", body.quarry, "provoked", body.provoked, "stunned", body.stunned, "held",
                body.held, "looted", body.looted);
}

std::string Replies::of(const Explanation& explanation) const {
  return object("activity", name_of(explanation.activity), "refusal", name_of(explanation.refusal),
                "way", WayIndex{explanation.way}, "excess", explanation.excess, "deadline",
                explanation.deadline, "blocker", explanation.blocker, "text", explanation.text);
}

std::string Replies::of(const Steering& steering) const {
  return object("goal", steering.goal, "next", steering.next, "position", steering.position,
                "speedMps", steering.speed_mps);
}

std::string Replies::of(const Move& move) const {
  return object("path", move.path, "blocker", move.blocker);
}

std::string Replies::of(const Pack& pack) const {
  return object("id", pack.name, "floor", FloorIndex{pack.floor}, "wanderer", pack.wanderer,
                "members", pack.members, "route", pack.route);
}

std::string Replies::of(const Crossing& crossing) const {
  return object("way", WayIndex{crossing.way}, "from", crossing.from, "to", crossing.to, "arrived",
                crossing.arrived);
}

}  // namespace denizen::web
