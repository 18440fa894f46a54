#include "io/maps/map_gatherer.hpp"

#include <unordered_set>

#include "core/area.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "io/dungeon/ids.hpp"
#include "io/file/file.hpp"
#include "io/maps/stages.hpp"
#include "map/edges.hpp"

namespace denizen::io {
namespace {

void append_terrains(std::vector<Terrain>& to, const std::vector<Terrain>& from) {
  std::set<Glyph> known;
  for (const Terrain& terrain : to) known.insert(terrain.glyph);
  for (const Terrain& terrain : from) {
    if (known.insert(terrain.glyph).second) to.push_back(terrain);
  }
}

void append_edges(std::vector<Edge>& to, const std::vector<Edge>& from) {
  std::set<Place> own;
  // One that is off the floor is refused later.
  for (const Edge& edge : to) {
    if (std::min(edge.at.x, edge.at.y) >= 0 && std::max(edge.at.x, edge.at.y) < limits::floor_side)
      own.insert(map::middle_of(0, edge));
  }
  for (const Edge& edge : from) {
    if (own.empty() || !own.contains(map::middle_of(0, edge))) to.push_back(edge);
  }
}

/// Editors let many objects have one name, so only the first keeps it.
template <class Body>
void append_bodies(std::vector<Body>& to, const std::vector<Body>& from,
                   std::unordered_set<std::string>& ids) {
  for (const Body& body : from) {
    to.push_back(body);
    if (!ids.insert(body.id).second) to.back().id.clear();
  }
}

/// `pointer` is relative to the rows.
Error blame_rows(const LoadedMap& map, Error error, std::string_view pointer) {
  const std::size_t slash = pointer.find('/', 1);
  if (!map.drawn || slash == std::string_view::npos) return in_file(map.path, std::move(error));
  const std::size_t y = to_integer<std::size_t>(pointer.substr(1, slash - 1)).value_or(0);
  const std::size_t x = to_integer<std::size_t>(pointer.substr(slash + 1)).value_or(0);
  return at_position(map.path, y + 1, x + 1, std::move(error));
}

}  // namespace

Result<> MapGatherer::take(const LoadedMap& map, int level) {
  const MapContents& contents = map.contents;
  const FloorDef& drawn = contents.floors[level];
  const auto first_end_on = [&](int wanted) {
    return std::partition_point(contents.way_ends.begin(), contents.way_ends.end(),
                                [&](const WayEnd& end) { return end.way.ends[0].floor < wanted; });
  };
  const auto first = first_end_on(level);
  const auto ends =
      std::span(contents.way_ends)
          .subspan(first - contents.way_ends.begin(), first_end_on(level + 1) - first);
  DENIZEN_TRY(count(drawn, ends.size()));

  const int index = static_cast<int>(def_->floors.size()) - 1;
  FloorDef& floor = def_->floors.back();
  floor.rows = drawn.rows;
  if (!floor.elevation_m) floor.elevation_m = drawn.elevation_m;
  if (floor.origin == Point{}) floor.origin = drawn.origin;
  if (floor.rooms.empty()) floor.rooms = drawn.rooms;
  if (!floor.spawn_points) floor.spawn_points = drawn.spawn_points;
  if (floor.user.empty()) floor.user = drawn.user;
  append_edges(floor.edges, drawn.edges);
  for (const WayEnd& end : ends) way_ends_.emplace_back(end).way.ends[0].floor = index;
  if (contents.entrance && contents.entrance->floor == level && !def_->entrance)
    def_->entrance = Place{index, contents.entrance->x, contents.entrance->y};
  if (maps_.insert(&map).second) {
    append_terrains(def_->legend, contents.legend);
    for (const std::string& line : map.notes) notebook_.add(map.path, line);
  }
  sources_.resize(def_->floors.size());
  sources_.back() = {&map, level};
  notebook_.add_findings(sources_.back());
  return {};
}

/// A small file may stand for a vast floor, and be named many times, so limits cannot wait.
Result<> MapGatherer::count(const FloorDef& level, std::size_t way_ends) {
  const auto begins_glyph = [](char byte) { return (byte & 0xC0) != 0x80; };
  for (const std::string& row : level.rows)
    squares_ += std::count_if(row.begin(), row.end(), begins_glyph);
  things_ += level.monsters.size() + level.furniture.size() + level.rooms.size() +
             level.edges.size() + (level.spawn_points ? level.spawn_points->size() : 0);
  const auto past = [](std::int64_t limit, const std::string& what) {
    return Error{ErrorCode::limit,
                 "the maps together are past the limit of " + std::to_string(limit) + ' ' + what};
  };
  if (squares_ > limits::dungeon_squares) return past(limits::dungeon_squares, "squares");
  if (things_ > limits::bodies)
    return past(limits::bodies, "bodies, rooms, thin walls and spawn points");
  if ((way_ends_.size() + way_ends) / 2 > limits::ways) return past(limits::ways, "ways");
  return {};
}

/// A rule is at fault only if it matches in none of the maps that it was given for.
Result<> MapGatherer::check_rules() {
  std::map<std::string_view, int> given;
  std::map<std::string_view, int> idle;
  for (const LoadedMap* map : maps_) {
    for (const std::string& rule : map->rules) ++given[rule];
    if (!map->contents.findings) continue;
    for (const IdleRule& rule : map->contents.findings->idle) ++idle[rule.text];
  }
  for (const FloorSource& source : sources_) {
    if (source.map == nullptr || !source.map->contents.findings) continue;
    for (const IdleRule& rule : source.map->contents.findings->idle) {
      if (idle[rule.text] < given[rule.text]) continue;
      Error error = rule.error;
      if (given[rule.text] > 1) error.message += "; nor does it match in any other map";
      // A dungeon file whose rule names a layer, but marks nothing in it, has always opened.
      if (rule.names_nothing || !notebook_.is_dungeon_file())
        return in_file(source.map->path, error);
      notebook_.add(source.map->path, std::string(warning_mark) + error.message);
    }
  }
  return {};
}

/// One map in doubt does not keep the others out.
Result<> MapGatherer::check_doubts() {
  const bool any_sure =
      std::any_of(sources_.begin(), sources_.end(),
                  [](const FloorSource& source) { return source.findings().doubt.empty(); });
  for (const FloorSource& source : sources_) {
    const LevelFindings& findings = source.findings();
    if (findings.doubt.empty()) continue;
    // A dungeon file has a rule for each floor.
    if (notebook_.is_dungeon_file() ? findings.is_doubt_new : any_sure) {
      notebook_.add(source, std::string(warning_mark) + findings.doubt);
      continue;
    }
    std::string message = findings.doubt + "; choose with " +
                          (notebook_.is_dungeon_file() ? R"("blocked")" : "--blocked") + " from ";
    for (const std::string& rule : findings.choices) message += '"' + rule + "\", ";
    return in_file(source.path(), {ErrorCode::invalid, message + "or none"});
  }
  return {};
}

/// Where the dungeon file itself puts something, the map's void is a place after all.
void MapGatherer::reclaim_outside(int index) {
  const LevelFindings& findings = sources_[index].findings();
  if (findings.outside.empty()) return;
  FloorDef& floor = def_->floors[index];
  std::vector<Point> own = floor.spawn_points.value_or(std::vector<Point>());
  for (const MonsterDef& monster : floor.monsters) own.push_back(monster.at);
  for (const FurnitureDef& piece : floor.furniture) own.push_back(piece.at);
  if (def_->entrance && def_->entrance->floor == index) own.push_back(def_->entrance->point());
  for (const Way& way : def_->ways) {
    for (const Place end : way.ends) {
      if (end.floor == index) own.push_back(end.point());
    }
  }
  const auto is_outside = [&](Point at) {
    const Size size = findings.size;
    return at.x >= 0 && at.y >= 0 && at.x < size.w && at.y < size.h &&
           findings.outside[(at.y * size.w) + at.x];
  };
  if (std::none_of(own.begin(), own.end(), is_outside)) return;
  for (int y = 0; y < findings.size.h; ++y) {
    const std::string drawn = std::exchange(floor.rows[y], {});
    std::string_view rest = drawn;
    for (int x = 0; !rest.empty(); ++x) {
      const Glyph glyph = take_code_point(rest).value_or(U'#');
      floor.rows[y] += to_utf8(is_outside({x, y}) ? U'.' : glyph);
    }
  }
  notebook_.add(sources_[index], "its outside is floor, since the dungeon file puts things there");
}

void MapGatherer::note_floors_apart() {
  std::vector<std::vector<int>> next_to(def_->floors.size());
  for (const Way& way : def_->ways) {
    for (const int end : {0, 1}) next_to[way.ends[end].floor].push_back(way.ends[1 - end].floor);
  }
  std::set<int> joined{0};
  for (std::vector<int> open{0}; !open.empty();) {
    const int floor = open.back();
    open.pop_back();
    for (const int next : next_to[floor]) {
      if (joined.insert(next).second) open.push_back(next);
    }
  }
  const std::string line = "no ways join it to " + in_quotes(def_->floors.front().id);
  for (int floor = 0; floor < std::ssize(sources_); ++floor) {
    if (!joined.contains(floor)) notebook_.add(sources_[floor], line);
  }
}

/// A faction that only maps name has the defaults, and so hunts the party.
void MapGatherer::declare_faction(MonsterDef& monster, const FloorSource& source) {
  std::string& name = monster.traits.faction;
  const auto is_it = [&](const Faction& faction) { return faction.id == name; };
  std::vector<Faction>& factions = def_->factions;
  if (name.empty() || std::any_of(factions.begin(), factions.end(), is_it) ||
      map::Factions().get(name))
    return;
  constexpr std::size_t built_in = 2;
  if (factions.size() + built_in < limits::factions) {
    factions.push_back({.id = name});
    return;
  }
  name.clear();
  notebook_.add(source,
                "factions past the limit of " + std::to_string(limits::factions) + " are not used");
}

void MapGatherer::take_bodies(std::optional<Json> stated) {
  const std::set<std::string> named = names_in(*def_);
  const KindNames kinds = merge_kinds(sources_, named, stated, notebook_.is_dungeon_file(), *def_);
  std::unordered_set<std::string> ids;
  for (const FloorDef& floor : def_->floors) {
    for (const FurnitureDef& piece : floor.furniture) ids.insert(piece.id);
    for (const MonsterDef& monster : floor.monsters) ids.insert(monster.id);
  }
  std::set<std::pair<const LoadedMap*, std::string>> earlier_kinds;
  for (const LoadedMap* map : notebook_.is_dungeon_file() ? maps_ : std::set<const LoadedMap*>()) {
    for (const Kind& kind : map->contents.kinds) {
      for (const std::string& name : kind.was) earlier_kinds.emplace(map, name);
    }
  }
  BodySettler settler(*def_, notebook_);
  for (int index = 0; index < std::ssize(sources_); ++index) {
    const FloorSource& source = sources_[index];
    if (source.map == nullptr) continue;
    FloorDef& floor = def_->floors[index];
    const std::size_t own = floor.monsters.size();
    const std::size_t own_furniture = floor.furniture.size();
    append_bodies(floor.furniture, source.drawn().furniture, ids);
    append_bodies(floor.monsters, source.drawn().monsters, ids);
    for (const Bystander& other : source.findings().bystanders) {
      if (!is_named(other, named)) continue;
      append_bodies(floor.monsters, {other.monster}, ids);
      notebook_.recast(other.row, "monster");
    }
    for (MonsterDef& monster : std::span(floor.monsters).subspan(own)) {
      // A name that was once taken for its kind is no id in a save, which would get a second one.
      if (earlier_kinds.contains({source.map, monster.id})) monster.id.clear();
      declare_faction(monster, source);
      const auto renamed = kinds.find({source.map, monster.kind});
      if (renamed != kinds.end()) monster.kind = renamed->second;
    }
    settler.settle(index, source, own, own_furniture);
  }
}

void MapGatherer::join_ways() {
  sources_.resize(def_->floors.size());
  if (std::exchange(are_ways_joined_, true)) return;
  for (int floor = 0; floor < std::ssize(sources_); ++floor) reclaim_outside(floor);
  join_way_ends(way_ends_, {sources_, *def_, notebook_});
}

Result<> MapGatherer::gather(std::optional<Json> stated) {
  DENIZEN_TRY(check_rules());
  DENIZEN_TRY(check_doubts());
  join_ways();
  if (!notebook_.is_dungeon_file()) note_floors_apart();
  take_bodies(stated);
  return {};
}

Result<Dungeon> MapGatherer::finish(const std::function<Error(const Error&)>& blame,
                                    std::optional<Json> kinds) {
  DENIZEN_TRY(maps_.empty() ? Result<>() : gather(kinds));
  fill_in_ids(def_->ways, [](const Way& way) { return name_of(way.kind); });
  for (FloorDef& floor : def_->floors) fill_in_ids(floor.rooms, [](const Room&) { return "room"; });
  const auto is_from_editor = [](const LoadedMap* map) {
    return map->contents.findings != nullptr;
  };
  auto dungeon =
      create_dungeon(std::move(*def_), std::any_of(maps_.begin(), maps_.end(), is_from_editor));
  if (dungeon) return dungeon;
  const Error& error = dungeon.error();
  for (std::size_t floor = 0; floor < sources_.size(); ++floor) {
    const LoadedMap* map = sources_[floor].map;
    const std::string rows = "/floors/" + std::to_string(floor) + "/rows";
    if (map != nullptr && error.pointer.starts_with(rows))
      return blame_rows(*map, error, std::string_view(error.pointer).substr(rows.size()));
  }
  return blame(error);
}

}  // namespace denizen::io
