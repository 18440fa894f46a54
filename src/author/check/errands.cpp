#include "author/check/errands.hpp"

#include <map>

#include "core/area.hpp"
#include "core/text.hpp"
#include "map/leaders.hpp"
#include "nav/route/route.hpp"

namespace denizen::author {
namespace {

class Errands {
 public:
  Errands(const Dungeon& dungeon, Problems& problems)
      : def_(dungeon.def()), map_(map_of(dungeon)), problems_(problems) {}

  void check(const MonsterDef& monster, int floor) {
    const map::Physique body = map_.physique_of(kind_of(monster));
    const Place home = on_floor(floor, monster.at);
    // That is a problem of its own.
    if (!nav::StepRule(map_, floor, body).fits(monster.at)) return;
    check_patrol(monster, body, home);
    check_leader(monster, body, home);
  }

 private:
  const Kind& kind_of(const MonsterDef& monster) const {
    return map_.kinds()[*map_.kind_names().find(monster.kind)];
  }

  /// Leg by leg and back to the first, since an edge may be one-way.
  void check_patrol(const MonsterDef& monster, const map::Physique& body, Place from) {
    const nav::StepRule rule(map_, from.floor, body);
    bool began = false;
    for (std::size_t i = 0; i < monster.patrol.size() + (began ? 1 : 0); ++i) {
      const Place point = on_floor(from.floor, monster.patrol[i % monster.patrol.size()]);
      if (nav::quickest_route(navigator_, map_, body, from, Goal::cover({point}), no_cost_limit,
                              nav::Ways::within_floor)) {
        began = began || i == 0;
        if (rule.fits(point.point())) from = point;
        continue;
      }
      problems_.add({ProblemType::unreachable_patrol_point,
                     "monster " + in_quotes(monster.id) + " cannot get from " +
                         place_text(map_, from) + " to its patrol point " + to_text(point.point()),
                     point, monster.id, monster.kind});
    }
  }

  void check_leader(const MonsterDef& monster, const map::Physique& body, Place home) {
    const bool with_party = monster.leader == map::party_leader;
    if (monster.leader.empty() || (with_party && !def_.entrance)) return;
    const Area leader = with_party ? Area{*def_.entrance} : area_of(monster.leader);
    const int heel =
        monster.traits.heel.value_or(kind_of(monster).traits.heel.value_or(def_.rules.heel));
    if (nav::quickest_route(navigator_, map_, body, home, Goal::in_sight(leader, heel),
                            no_cost_limit))
      return;
    problems_.add({ProblemType::unreachable_leader,
                   "monster " + in_quotes(monster.id) + " at " + place_text(map_, home) +
                       " cannot get to its leader, " +
                       (with_party ? "the party" : in_quotes(monster.leader)) + ", at " +
                       place_text(map_, leader.at),
                   home, monster.id, monster.kind});
  }

  Area area_of(const std::string& id) {
    const int floors = areas_.empty() ? map_.floor_count() : 0;
    for (int floor = 0; floor < floors; ++floor) {
      for (const MonsterDef& monster : def_.floors[floor].monsters)
        areas_[monster.id] = {on_floor(floor, monster.at), kind_of(monster).size};
    }
    return areas_[id];
  }

  const DungeonDef& def_;
  const map::Map& map_;
  Problems& problems_;
  nav::Navigator navigator_{map_, nav::Ties::any};
  std::map<std::string, Area> areas_;
};

}  // namespace

void check_errands(const Dungeon& dungeon, Problems& problems) {
  Errands errands(dungeon, problems);
  for (int floor = 0; floor < map_of(dungeon).floor_count(); ++floor) {
    for (const MonsterDef& monster : dungeon.def().floors[floor].monsters) {
      if (!monster.patrol.empty() || !monster.leader.empty()) errands.check(monster, floor);
    }
  }
}

}  // namespace denizen::author
