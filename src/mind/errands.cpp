#include "mind/errands.hpp"

#include "motion/planning.hpp"
#include "nav/route.hpp"
#include "nav/way_rule.hpp"

namespace denizen::mind {
namespace {

using motion::Progress;
using motion::Urgency;

/// Whether it can get where it is now heading.
bool head_to(Scene& scene, Actor& actor, const Goal& goal, Urgency urgency) {
  motion::head_for(scene, actor, {.goal = goal, .urgency = urgency});
  return actor.route.reaches || actor.aside();
}

bool head_to_mouth(Scene& scene, Actor& actor, Urgency urgency) {
  const map::Mouth mouth = actor.mind.mouth;
  if (mouth && nav::judge_way(scene.map, actor.physique, mouth).takes() &&
      head_to(scene, actor, Goal::cover(scene.map.area_of(mouth)), urgency)) {
    return true;
  }
  actor.mind.mouth = {};
  return false;
}

/// False if there is no way home.
bool find_way_home(Scene& scene, Actor& monster) {
  Mind& mind = monster.mind;
  if (head_to_mouth(scene, monster, Urgency::calm)) return true;
  if (mind.home.floor == monster.at.floor) {
    if (head_to(scene, monster, Goal::at(mind.home), Urgency::calm)) return true;
    // Something has been built on its home, so the nearest place will do.
    if (!scene.rule_for(monster).fits(mind.home.point()))
      return monster.progress != Progress::no_nearer;
  }
  mind.mouth =
      nav::way_home(scene.tools.navigator, scene.map, monster.physique, monster.at, mind.home)
          .value_or(map::Mouth{});
  return head_to_mouth(scene, monster, Urgency::calm);
}

/// Behind a body that cannot get out of the way, such as one wedged on a mouth. One that only waits
/// for its own place to come free loses nothing by waiting on.
bool jammed_for_good(const Scene& scene, const Actor& monster) {
  constexpr int patiences = 150;
  const Place home = monster.mind.home;
  return monster.blocked_since != never &&
         scene.now - monster.blocked_since >= seconds(scene.rules().patience_s) * patiences &&
         (home.floor != monster.at.floor || monster.mind.mouth ||
          distance(monster.area(), {home, monster.physique.size}) > limits::body_side);
}

}  // namespace

void head_home(Scene& scene, Actor& monster) {
  Mind& mind = monster.mind;
  if (!find_way_home(scene, monster) || jammed_for_good(scene, monster)) {
    mind.mouth = {};
    mind.home = monster.at;
    head_to(scene, monster, Goal::at(mind.home), Urgency::calm);
  }
  if (mind.strayed && monster.at == mind.home) {
    mind.strayed = false;
    scene.emit(EventType::home, &monster).at = monster.at;
  }
}

void carry_out_order(Scene& scene, Actor& actor) {
  Mind& mind = actor.mind;
  constexpr Urgency urgency = Urgency::hunting;
  if (mind.mode == Mode::order_done) return motion::head_for(scene, actor, {});
  if (head_to_mouth(scene, actor, urgency)) return;
  if (mind.mode == Mode::ordered_to_climb) return finish_order(scene, actor, PathStatus::partial);
  if (mind.lead.target.at.floor == actor.at.floor) {
    head_to(scene, actor, mind.lead, urgency);
    if (actor.aside()) return;
    if (actor.progress == Progress::arrived) finish_order(scene, actor, PathStatus::reached);
    if (actor.progress == Progress::no_nearer) finish_order(scene, actor, PathStatus::partial);
    return;
  }
  const auto leg = nav::quickest_route(scene.tools.navigator, scene.map, actor.physique, actor.at,
                                       mind.lead, no_cost_limit);
  mind.mouth = leg ? leg->mouth : map::Mouth{};
  if (!head_to_mouth(scene, actor, urgency)) finish_order(scene, actor, PathStatus::partial);
}

void finish_order(Scene& scene, Actor& actor, PathStatus status) {
  actor.mind.mode = Mode::order_done;
  actor.mind.mouth = {};
  motion::head_for(scene, actor, {});
  Event& event = scene.emit(EventType::arrived, &actor);
  event.at = actor.at;
  event.status = status;
}

}  // namespace denizen::mind
