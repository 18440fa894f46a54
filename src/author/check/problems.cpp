#include "author/check/problems.hpp"

#include "author/check/stops.hpp"
#include "author/spawn_points.hpp"
#include "author/walk.hpp"
#include "core/text.hpp"

namespace denizen::author {
namespace {

std::optional<Place> refused_square(const map::Map& map, const map::Physique& body,
                                    const Area& area) {
  const nav::StepRule rule(map, area.at.floor, body);
  return first_square(area, [&](Point square) { return !rule.admits(square); });
}

std::string blocked_by(const map::Map& map, Place square) {
  return "blocked by " + obstacle_name(map, square) + " at " + to_text(square.point());
}

/// The same for an edge that runs through the footprint.
std::optional<std::string> edge_through(const map::Map& map, const map::Physique& body, Place at) {
  const auto edge = map::edge_in_the_way(map.terrains(), map.grid(at.floor), body, at.point());
  if (!edge) return std::nullopt;
  return "blocked by " + edge_name(map, on_floor(at.floor, edge->first), edge->second) + " of " +
         to_text(edge->first);
}

/// Whether some kind's own costs name the square's terrain, so that it may be meant for that kind.
bool is_habitat(const map::Map& map, Place square) {
  const map::Cell cell = map.grid(square.floor)[square.point()];
  const auto& tables = map.terrains().cost_tables();
  return !cell.blocked &&
         std::any_of(tables.begin(), tables.end(), [&](const map::CostTable& table) {
           return table[cell.terrain].entry == map::Fare::Entry::always;
         });
}

/// Puts the bodies of one floor down in the order that a World does.
class BodyCheck {
 public:
  BodyCheck(const map::Map& map, int floor, Problems& problems)
      : map_(&map), floor_(floor), problems_(&problems), holders_(map.floor_size(floor)) {}

  void add(const FurnitureDef& piece) {
    const Body body{&piece.id, nullptr, {on_floor(floor_, piece.at), piece.size}};
    const auto refused = first_square(body.area, [&](Point square) {
      return !map_->ground(on_floor(floor_, square)).admits(party_body);
    });
    if (refused) {
      report(ProblemType::no_fit, body,
             "does not fit: blocked by " + terrain_name(*map_, *refused) + " at " +
                 to_text(refused->point()));
    } else if (const auto edge =
                   edge_through(*map_, {.size = piece.size, .party = true}, body.area.at)) {
      report(ProblemType::no_fit, body, "does not fit: " + *edge);
    }
    if (piece.blocks_movement) occupy(body);
  }

  void add(const MonsterDef& monster) {
    const Kind& kind = map_->kinds()[*map_->kind_names().get(monster.kind)];
    const Body body{&monster.id, &monster.kind, {on_floor(floor_, monster.at), kind.size}};
    if (!occupy(body)) return;
    const map::Physique physique = map_->physique_of(kind);
    if (const auto refused = refused_square(*map_, physique, body.area)) {
      report(ProblemType::no_fit, body, "does not fit: " + blocked_by(*map_, *refused));
    } else if (const auto edge = edge_through(*map_, physique, body.area.at)) {
      report(ProblemType::no_fit, body, "does not fit: " + *edge);
    } else if (const map::Mouth pit = map_->pit_under(physique, body.area.at)) {
      report(ProblemType::no_fit, body, "would fall into " + in_quotes(map_->ways()[pit.way].id));
    }
  }

 private:
  struct Body {
    const std::string* id;
    const std::string* kind;  // Null for furniture.
    Area area;

    std::string name() const {
      return (kind != nullptr ? "monster " : "furniture ") + in_quotes(*id);
    }
  };

  /// Whether it had its squares to itself.
  bool occupy(const Body& body) {
    const auto shared = first_square(body.area, [&](Point at) { return holders_.get(at) != 0; });
    if (shared) {
      report(ProblemType::overlap, body,
             "overlaps " + bodies_[holders_[shared->point()] - 1].name() + " at " +
                 to_text(shared->point()));
    }
    bodies_.push_back(body);
    holders_.fill(body.area, static_cast<int>(bodies_.size()));
    return !shared;
  }

  void report(ProblemType type, const Body& body, const std::string& fault) {
    problems_->add({type, body.name() + " at " + place_text(*map_, body.area.at) + ' ' + fault,
                    body.area.at, *body.id, body.kind != nullptr ? *body.kind : std::string()});
  }

  const map::Map* map_;
  int floor_;
  Problems* problems_;
  std::vector<Body> bodies_;
  Plane<int> holders_;  // 1 more than an index into `bodies_`.
};

}  // namespace

std::string place_text(const map::Map& map, Place place) {
  return printable(map.floor(place.floor).id) + ':' + to_text(place.point());
}

void check_bodies(const Dungeon& dungeon, int floor, Problems& problems) {
  const FloorDef& def = dungeon.def().floors[floor];
  if (def.furniture.empty() && def.monsters.empty()) return;
  BodyCheck bodies(map_of(dungeon), floor, problems);
  for (const FurnitureDef& piece : def.furniture) bodies.add(piece);
  for (const MonsterDef& monster : def.monsters) bodies.add(monster);
}

void check_spawn_points(const Dungeon& dungeon, int floor, Problems& problems) {
  const auto points = marked_points(view_of(dungeon, floor));
  if (!points || points->empty()) return;
  const map::Map& map = map_of(dungeon);
  const nav::StepRule rule(map, floor, party_body);
  const std::vector<Point> ways_in = ways_into(map, floor, dungeon.def().entrance);
  Flags reached(map.floor_size(floor));
  for (const Point square : ways_in) flag_part(rule, square, reached);
  for (const Point point : *points) {
    const Place at = on_floor(floor, point);
    const auto report = [&](ProblemType type, const std::string& fault) {
      problems.add({type, "the spawn point at " + place_text(map, at) + fault, at});
    };
    if (!rule.fits(point)) {
      if (is_habitat(map, at)) continue;
      report(ProblemType::blocked_spawn_point, " is blocked by " + obstacle_name(map, at));
    } else if (!ways_in.empty() && reached[point] == 0) {
      report(ProblemType::unreachable_spawn_point, " cannot be walked to from any way in");
    }
  }
}

void check_ways_in(const Dungeon& dungeon, Problems& problems) {
  const map::Map& map = map_of(dungeon);
  if (const auto at = dungeon.def().entrance; at && refused_square(map, party_body, {*at})) {
    problems.add(
        {ProblemType::blocked_entrance,
         "the entrance at " + place_text(map, *at) + " is blocked by " + obstacle_name(map, *at),
         *at});
  }
  for (const Way& way : map.ways()) {
    for (const Place end : way.ends) {
      const map::Physique body{.size = way.size, .flies = way.flyers, .party = true};
      const nav::StepRule rule(map, end.floor, body);
      const auto refused = first_square({end, way.size}, [&](Point square) {
        return !rule.admits(square) && !is_habitat(map, on_floor(end.floor, square));
      });
      const auto fault = refused ? blocked_by(map, *refused) : edge_through(map, body, end);
      if (!fault) continue;
      problems.add({.type = ProblemType::blocked_way,
                    .message = "the mouth of way " + in_quotes(way.id) + " at " +
                               place_text(map, end) + " is " + *fault,
                    .at = end,
                    .way = way.id});
    }
  }
}

}  // namespace denizen::author
