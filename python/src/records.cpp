#include "records.hpp"

#include "arguments.hpp"
#include "core/text.hpp"

namespace denizen::python {
namespace {

nb::object user_data(const std::string& json) {
  return json.empty() ? nb::none() : nb::module_::import_("json").attr("loads")(json);
}

nb::object id_or_none(const std::string& id) { return id.empty() ? nb::none() : nb::cast(id); }

/// For an enumeration that starts with `none`.
template <class Enum>
nb::object word_or_none(Enum value) {
  return value == Enum::none ? nb::none() : nb::cast(name_of(value));
}

nb::object rule_value(const RuleInfo& rule, const Rules& rules) {
  const double value = *get_rule(rules, rule.name);
  if (rule.type == RuleType::choice) return nb::cast(rule.choices[static_cast<std::size_t>(value)]);
  if (rule.type == RuleType::toggle) return nb::cast(value != 0);
  return rule.type == RuleType::count ? nb::cast(static_cast<int>(value)) : nb::cast(value);
}

}  // namespace

bool NamedPath::operator==(const NamedPath& other) const {
  return path.status == other.path.status && path.cost == other.path.cost &&
         path.places == other.path.places && path.goal == other.path.goal &&
         floors == other.floors && ways == other.ways;
}

nb::object record_of(Point point) { return record("Point", point.x, point.y); }
nb::object record_of(Size size) { return record("Size", size.w, size.h); }

nb::object record_of(Position position) {
  return record("Position", position.x, position.y, position.z);
}

nb::object record_of(BodyId id) {
  return id == BodyId::none ? nb::none() : nb::cast(static_cast<std::uint32_t>(id));
}

nb::object record_of(PackId id) {
  return id == PackId::none ? nb::none() : nb::cast(static_cast<std::uint32_t>(id));
}

nb::object record_of(const Terrain& terrain) {
  return record("Terrain", to_utf8(terrain.glyph), terrain.name, terrain.walkable, terrain.flyable,
                terrain.blocks_sight, terrain.cost, terrain.max_width_m, terrain.max_height_m,
                id_or_none(terrain.opens_to ? to_utf8(*terrain.opens_to) : ""),
                user_data(terrain.user));
}

nb::object record_of(const Kind& kind) {
  return record("Kind", kind.id, record_of(kind.size), kind.width_m, kind.height_m, kind.speed_mps,
                kind.sight_m, kind.flies, kind.boss, kind.opens_doors, user_data(kind.user));
}

nb::object record_of(const Room& room) {
  return record("Room", room.id, record_of(room.at), record_of(room.size), user_data(room.user));
}

nb::object record_of(const Rules& rules) {
  nb::dict out;
  for (const RuleInfo& rule : rule_table()) out[nb::cast(rule.name)] = rule_value(rule, rules);
  return out;
}

nb::object record_of(const RuleInfo& rule) {
  return record("RuleInfo", rule.name, rule_value(rule, {}), rule.min, rule.max, rule.unit,
                rule.summary, std::vector(rule.choices.begin(), rule.choices.end()));
}

nb::object record_of(const SaveInfo& info) {
  return record("SaveInfo", info.format, info.dungeon, info.seed, to_seconds(info.time), info.hour,
                info.floors, info.monsters, info.dead, info.climbers, info.furniture,
                info.party_members, info.packs, info.terrain_edits);
}

nb::object record_of(const SpawnPoints& spawn) {
  return record("SpawnPoints", list_from(spawn.points, [](Point at) { return record_of(at); }),
                spawn.min_walk, spawn.marked);
}

nb::object Records::way_id(int index) const {
  return index < 0 ? nb::none() : nb::cast(map_.ways()[index].id);
}

nb::object Records::operator()(Place place) const {
  return record("Place", map_.floor(place.floor).id, place.x, place.y);
}

nb::object Records::operator()(const Goal& goal) const {
  return record("Goal", goal_words.at(static_cast<std::size_t>(goal.type)),
                record("Area", (*this)(goal.target.at), record_of(goal.target.size)),
                goal.distance);
}

nb::object Records::operator()(const Way& way) const {
  const Records& out = *this;
  return record("Way", way.id, name_of(way.kind),
                nb::make_tuple(out(way.ends[0]), out(way.ends[1])), way.length_m, out(way.size),
                nb::tuple(out(way.line)), way.max_width_m, way.max_height_m, way.speed_mps,
                way.monsters, way.flyers, way.one_way, way.closed, user_data(way.user));
}

nb::object Records::operator()(const Move& move) const {
  return record("Move", nb::cast(named(move.path)), record_of(move.blocker));
}

nb::object Records::operator()(const Climb& climb) const {
  return record("Climb", way_id(climb.way), (*this)(climb.to), climb.progress, climb.waiting);
}

nb::object Records::operator()(const Body& body) const {
  const Records& out = *this;
  return record("Body", out(body.id), body.name, name_of(body.role),
                id_or_none(body.kind < 0 ? "" : map_.kinds()[body.kind].id), name_of(body.driver),
                name_of(body.state), out(body.at), out(body.size), out(body.position),
                out(body.facing), name_of(body.pose), out(body.climb), out(body.home),
                out(body.pack), out(body.quarry), body.provoked, body.stunned, body.held,
                body.looted, body.handle);
}

nb::object Records::operator()(const Event& event) const {
  const Records& out = *this;
  const EventType type = event.type;
  const bool moved = type == EventType::party_crossed || type == EventType::climb_start ||
                     type == EventType::climb_end || type == EventType::step;
  const nb::object status =
      type == EventType::arrived ? nb::cast(name_of(event.status)) : nb::none();
  return record("Event", name_of(type), to_seconds(event.time), out(event.who), event.handle,
                out(event.other), out(event.pack), way_id(event.way),
                moved ? out(event.from) : nb::none(), out(event.at), word_or_none(event.refusal),
                event.excess, status, word_or_none(event.loss));
}

nb::object Records::operator()(const Steering& steering) const {
  const Records& out = *this;
  return record("Steering", out(steering.goal), out(steering.next), out(steering.position),
                steering.speed_mps);
}

nb::object Records::operator()(const Explanation& explanation) const {
  const auto& deadline = explanation.deadline;
  return record("Explanation", name_of(explanation.activity), word_or_none(explanation.refusal),
                way_id(explanation.way), explanation.excess,
                deadline ? nb::cast(to_seconds(*deadline)) : nb::none(),
                record_of(explanation.blocker), explanation.text);
}

nb::object Records::operator()(const Pack& pack) const {
  const Records& out = *this;
  return record("Pack", out(pack.id), pack.name, map_.floor(pack.floor).id, pack.wanderer,
                out(pack.members), out(pack.route));
}

nb::object Records::operator()(const Crossing& crossing) const {
  return record("Crossing", way_id(crossing.way), (*this)(crossing.from), (*this)(crossing.to),
                to_seconds(crossing.arrived));
}

nb::object Records::operator()(const CheckReport& report) const {
  const Records& out = *this;
  const auto floor = [&](const FloorSummary& summary) {
    return record("FloorSummary", summary.id, out(summary.size), summary.open_squares);
  };
  const auto problem = [&](const Problem& found) {
    return record("Problem", name_of(found.type), found.message, out(found.at),
                  id_or_none(found.body), id_or_none(found.kind), id_or_none(found.way));
  };
  const auto note = [&](const ReachNote& found) {
    return record("ReachNote", id_or_none(found.kind), map_.floor(found.floor).id,
                  id_or_none(found.room), id_or_none(found.way), out(found.at), found.cause);
  };
  return record("CheckReport", list_from(report.floors, floor), list_from(report.problems, problem),
                list_from(report.reach, note), report.problems_left_out, report.kinds_left_out);
}

NamedPath Records::named(Path path) const {
  NamedPath out;
  int last = -1;
  for (const Place& place : path.places) {
    if (place.floor != last) out.floors.try_emplace(place.floor, map_.floor(place.floor).id);
    last = place.floor;
  }
  for (const int way : path.ways) out.ways.push_back(map_.ways()[way].id);
  out.path = std::move(path);
  return out;
}

nb::object Records::floor_ids() const {
  nb::list out;
  for (int floor = 0; floor < map_.floor_count(); ++floor) out.append(map_.floor(floor).id);
  return out;
}

nb::object Records::kinds() const {
  nb::dict out;
  for (const Kind& kind : map_.kinds()) out[nb::cast(kind.id)] = record_of(kind);
  return out;
}

nb::object Records::ways() const {
  nb::dict out;
  for (const Way& way : map_.ways()) out[nb::cast(way.id)] = (*this)(way);
  return out;
}

}  // namespace denizen::python
