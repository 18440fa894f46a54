#include "author/check/reach.hpp"

#include "author/check/stops.hpp"
#include "author/rooms.hpp"
#include "author/spawn_points.hpp"
#include "author/walk.hpp"
#include "core/text.hpp"

namespace denizen::author {
namespace {

// Kinds times squares has no useful bound, so no further kind is begun past either of these.
constexpr std::int64_t most_work = 400'000'000;
constexpr std::size_t most_notes = 200'000;

int first_floor(const DungeonDef& def) { return def.entrance ? def.entrance->floor : 0; }

/// The entrance; failing that, the ways into the first floor; failing that, its largest part.
std::vector<Place> party_starts(const map::Map& map, const DungeonDef& def) {
  const int floor = first_floor(def);
  const nav::StepRule rule(map, floor, party_body);
  if (def.entrance && rule.fits(def.entrance->point())) return {*def.entrance};
  std::vector<Place> starts;
  for (const Point square : ways_into(map, floor, {})) starts.push_back(on_floor(floor, square));
  if (!starts.empty()) return starts;
  if (const auto part = largest_part(rule, map.floor_size(floor)))
    starts.push_back(on_floor(floor, *part));
  return starts;
}

/// The place that fits the body and is the shortest walk for the party from `from`.
std::optional<Place> nearest_fit(const map::Map& map, const map::Physique& body, Place from) {
  const nav::StepRule party(map, from.floor, party_body);
  const nav::StepRule rule(map, from.floor, body);
  Flags seen(map.floor_size(from.floor));
  std::optional<Place> found;
  const auto enter = [&](Point before, Point move) {
    const Point to = before + move;
    if (found || !can_enter(party, before, move) || seen[to] != 0) return false;
    seen[to] = 1;
    if (rule.fits(to)) found = on_floor(from.floor, to);
    return true;
  };
  if (enter(from.point(), {})) spread({from.point()}, party.joining_moves(), enter);
  return found;
}

/// The mouths on the floors that it enters at which the body does not go in.
std::vector<WayStop> way_stops(const Roam& roam, int floor, std::optional<SquareStops>& stops) {
  std::vector<WayStop> ways;
  for (const map::Mouth mouth : roam.map().floor(floor).mouths) {
    if (!roam.touches(mouth)) {
      if (!stops) stops.emplace(roam, floor);
      ways.push_back({mouth, stops->toward(roam.map().area_of(mouth).at.point())});
    } else if (const auto refusal = refusal_at(roam, mouth)) {
      ways.push_back({mouth, *refusal});
    }
  }
  return ways;
}

/// As a game may leave it in the end.
map::Map unlocked(map::Map map) {
  for (int way = 0; way < static_cast<int>(map.ways().size()); ++way)
    map.set_way_closed(way, false);
  const auto terrains = builtin_terrains();
  const auto door = std::find_if(terrains.begin(), terrains.end(),
                                 [](const Terrain& terrain) { return terrain.opens_to; });
  const auto closed = static_cast<map::TerrainId>(door - terrains.begin());
  for (int floor = 0; floor < map.floor_count(); ++floor) {
    const TerrainTest locked(map, floor,
                             [](const Terrain& t) { return is_door(t) && !t.walkable; });
    map::Grid& grid = map.edit_grid(floor);
    for (const Point square : Squares({}, grid.size())) {
      if (map::Cell cell = grid[square]; locked(square)) {
        cell.terrain = closed;
        grid.set(square, cell);
      }
      for (const Point move : straight_moves) {
        if (!locked.edge(square, move)) continue;
        map::Border border = grid.border(square, move);
        border.terrain = closed;
        grid.set_border(square, move, border);
      }
    }
  }
  return map;
}

class ReachNotes {
 public:
  ReachNotes(const Dungeon& dungeon, std::vector<ReachNote>& notes)
      : dungeon_(&dungeon),
        map_(&map_of(dungeon)),
        notes_(&notes),
        floors_(map_->floor_count()),
        placed_(map_->kinds().size()),
        pooled_(map_->kinds().size()),
        party_starts_(party_starts(*map_, dungeon.def())) {
    for (int floor = 0; floor < map_->floor_count(); ++floor) {
      const FloorDef& def = dungeon.def().floors[floor];
      for (const MonsterDef& monster : def.monsters)
        placed_[*map_->kind_names().get(monster.kind)].push_back(on_floor(floor, monster.at));
      for (const std::string& kind : def.pool.value_or(std::vector<std::string>{}))
        pooled_[*map_->kind_names().get(kind)].push_back(floor);
    }
  }

  bool spent() const { return work_ > most_work || notes_->size() > most_notes; }

  void add_party() { add({*map_, party_body, party_starts_}, {}); }

  void add_kind(std::size_t index) {
    const Kind& kind = map_->kinds()[index];
    const map::Physique body = map_->physique_of(kind);
    add({*map_, body, starts_of(index, body)}, kind.id);
  }

 private:
  struct Floor {
    bool known = false;
    std::vector<Room> rooms;
    std::size_t own_rooms = 0;  ///< The rest are those that its list leaves out.
    std::vector<std::optional<Point>> middles;
    std::optional<std::vector<Point>> spawn_points;
  };

  Floor& floor_at(int index) {
    Floor& floor = floors_[index];
    if (!floor.known) {
      floor.known = true;
      floor.rooms = rooms_of(*map_, index, dungeon_->def().floors[index]);
      floor.own_rooms = floor.rooms.size();
      if (!dungeon_->def().floors[index].rooms.empty()) add_unlisted_rooms(index, floor.rooms);
      floor.middles = middles_of(*map_, index, floor.rooms);
    }
    return floor;
  }

  /// A room that was dug after the list was written can be too tight to enter all the same.
  void add_unlisted_rooms(int floor, std::vector<Room>& rooms) const {
    constexpr std::size_t most_compared = 50'000'000;
    const std::vector<Room> found = rooms_of(*map_, floor, {});
    const std::size_t listed = rooms.size();
    if (found.size() * std::uint64_t{listed} > most_compared) return;
    for (const Room& room : found) {
      const auto meets = [&](const Room& other) { return overlap(area_of(room), area_of(other)); };
      if (std::none_of(rooms.data(), rooms.data() + listed, meets))
        rooms.push_back(
            {"unlisted_" + std::to_string(rooms.size() - listed + 1), room.at, room.size});
    }
  }

  /// Wherever one is placed or may come in; failing that, as near to the party's start as it fits.
  std::vector<Place> starts_of(std::size_t kind, const map::Physique& body) {
    std::vector<Place> starts = placed_[kind];
    for (const int index : pooled_[kind]) {
      Floor& floor = floor_at(index);
      if (!floor.spawn_points)
        floor.spawn_points = spawn_points_of(view_of(*dungeon_, index),
                                             std::span(floor.rooms).first(floor.own_rooms));
      for (const Point point : *floor.spawn_points) starts.push_back(on_floor(index, point));
      charge(floor.spawn_points->size(), body);
    }
    std::erase_if(starts,
                  [&](Place at) { return !nav::StepRule(*map_, at.floor, body).fits(at.point()); });
    if (!starts.empty() || party_starts_.empty()) return starts;
    charge(map_->grid(party_starts_[0].floor).square_count(), body);
    if (const auto near = nearest_fit(*map_, body, party_starts_[0])) starts.push_back(*near);
    return starts;
  }

  void charge(std::size_t places, const map::Physique& body) {
    constexpr int passes = 4;
    work_ += static_cast<std::int64_t>(places) * (passes + (body.size.w * body.size.h));
  }

  void add(const Roam& roam, const std::string& kind) {
    charge(floors_.size() + map_->ways().size(), roam.body());
    std::vector<WayStop> ways;
    bool fits_somewhere = false;
    for (int floor = 0; floor < map_->floor_count(); ++floor) {
      if (!roam.enters(floor)) continue;
      fits_somewhere = true;
      charge(map_->grid(floor).square_count() + floor_at(floor).rooms.size(), roam.body());
      std::optional<SquareStops> stops;
      add_rooms(roam, kind, floor, stops);
      for (WayStop& way : way_stops(roam, floor, stops)) ways.push_back(std::move(way));
    }
    add_ways(roam, kind, ways);
    const std::vector<const Stop*> stops = floor_stops(roam, ways);
    for (int floor = 0; floor < map_->floor_count(); ++floor) {
      if (roam.enters(floor)) continue;
      ReachNote note{kind, floor};
      note.cause = fits_somewhere ? "no way leads there" : "it has nowhere to start";
      if (stops[floor] != nullptr)
        note = {kind, floor, {}, {}, stops[floor]->at, stops[floor]->cause};
      notes_->push_back(std::move(note));
    }
  }

  void add_rooms(const Roam& roam, const std::string& kind, int index,
                 std::optional<SquareStops>& stops) {
    const Floor& floor = floor_at(index);
    const Tally covered(map_->floor_size(index),
                        [&](Point square) { return roam.covers(on_floor(index, square)); });
    for (std::size_t i = 0; i < floor.rooms.size(); ++i) {
      const std::optional<Point> middle = floor.middles[i];
      if (!middle || covered.any(area_of(floor.rooms[i]))) continue;
      if (!stops) stops.emplace(roam, index);
      const Stop stop = stops->toward(*middle);
      const std::string& id = floor.rooms[i].id;
      notes_->push_back({kind, index, id.empty() ? unnamed_room(i) : id, {}, stop.at, stop.cause});
    }
  }

  /// Each way once, and none that the body takes from its other end.
  void add_ways(const Roam& roam, const std::string& kind, const std::vector<WayStop>& ways) {
    std::vector<bool> noted(map_->ways().size());
    for (const auto& [mouth, stop] : ways) {
      const bool taken = roam.touches(mouth.opposite()) && !refusal_at(roam, mouth.opposite());
      if (taken || noted[mouth.way]) continue;
      noted[mouth.way] = true;
      notes_->push_back({kind, stop.at.floor, {}, map_->ways()[mouth.way].id, stop.at, stop.cause});
    }
  }

  const Dungeon* dungeon_;
  const map::Map* map_;
  std::vector<ReachNote>* notes_;
  std::vector<Floor> floors_;
  std::vector<std::vector<Place>> placed_;  // By kind.
  std::vector<std::vector<int>> pooled_;    // By kind, the floors whose pool lists it.
  std::vector<Place> party_starts_;
  std::int64_t work_ = 0;
};

void report_floors(const Roam& roam, const DungeonDef& def, Problems& problems) {
  const map::Map& map = roam.map();
  std::vector<WayStop> ways;
  for (int floor = 0; floor < map.floor_count(); ++floor) {
    if (!roam.enters(floor)) continue;
    std::optional<SquareStops> stops;
    for (WayStop& way : way_stops(roam, floor, stops)) ways.push_back(std::move(way));
  }
  const std::vector<const Stop*> stops = floor_stops(roam, ways);
  for (int floor = 0; floor < map.floor_count(); ++floor) {
    if (roam.enters(floor) || floor == first_floor(def)) continue;
    const Stop* stop = stops[floor];
    problems.add({ProblemType::unreachable_floor,
                  "floor " + in_quotes(def.floors[floor].id) + " cannot be reached from " +
                      (def.entrance ? "the entrance: " : "the top floor: ") +
                      (stop != nullptr ? stop->cause + " at " + place_text(map, stop->at)
                                       : "no way leads there"),
                  on_floor(floor, {})});
  }
}

}  // namespace

void check_floors(const Dungeon& dungeon, Problems& problems) {
  const DungeonDef& def = dungeon.def();
  if (def.floors.size() == 1) return;
  const map::Map map = unlocked(map_of(dungeon));
  // With no entrance the party may begin at either end of a one-way drop.
  report_floors({map, party_body, party_starts(map, def),
                 def.entrance ? Roam::OneWays::obeyed : Roam::OneWays::ignored},
                def, problems);
}

void note_reach(const Dungeon& dungeon, CheckReport& report) {
  const DungeonDef& def = dungeon.def();
  if (!def.entrance && def.kinds.empty()) return;
  ReachNotes notes(dungeon, report.reach);
  if (def.entrance) notes.add_party();
  std::size_t kind = 0;
  while (kind < def.kinds.size() && !notes.spent()) notes.add_kind(kind++);
  report.kinds_left_out = static_cast<int>(def.kinds.size() - kind);
}

}  // namespace denizen::author
