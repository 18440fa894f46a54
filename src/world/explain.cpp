#include "world/explain.hpp"

#include "core/text.hpp"
#include "core/try.hpp"
#include "mind/follow.hpp"
#include "mind/timer.hpp"
#include "motion/climbing.hpp"
#include "motion/traffic.hpp"
#include "world/state.hpp"

namespace denizen {
namespace {

using mind::Actor;
using mind::Mode;
using motion::Progress;
using world::State;

std::string way_name(const map::Map& map, int way) {
  return way >= 0 ? in_quotes(map.ways()[way].id) : "the way";
}

std::string body_name(const State& state, BodyId id) {
  const Actor* actor = state.roster.find(id);
  if (actor == nullptr) return "a noise";
  return actor->role == Role::party && state.party.size() == 1 ? "the party"
                                                               : in_quotes(actor->name);
}

Activity activity_of(const State& state, const Actor& actor) {
  const mind::Mind& mind = actor.mind;
  if (!actor.alive()) return Activity::dead;
  if (actor.stunned(state.now)) return Activity::stunned;
  if (actor.held) return Activity::held;
  if (actor.doing == motion::Doing::climbing) return Activity::climbing;
  if (actor.aside()) return Activity::giving_way;
  if (actor.queueing_since != never && actor.doing == motion::Doing::standing)
    return Activity::queueing;
  if (mind.under_orders()) return Activity::ordered;
  if (mind.mode == Mode::following) return Activity::following;
  if (mind.mode == Mode::routing) return Activity::routing;
  if (mind.hunting()) {
    if (mind.mode == Mode::left_behind || (!mind.sees && actor.intent.quarry == BodyId::none))
      return Activity::searching;
    return actor.intent.quarry != BodyId::none && actor.progress == Progress::arrived
               ? Activity::engaged
               : Activity::chasing;
  }
  if (mind.strayed) return Activity::going_home;
  const auto group = state.groups.find(actor.pack);
  if (group != state.groups.end() && !group->second.route.empty()) return Activity::roaming;
  return actor.has_mind() && actor.at != mind.home ? Activity::going_home : Activity::resting;
}

std::string activity_text(const State& state, const Actor& actor, const Explanation& why) {
  const std::string way = way_name(state.map, why.way);
  const std::string quarry = body_name(state, actor.mind.quarry);
  switch (why.activity) {
    case Activity::roaming:
      return "roaming with its pack";
    case Activity::chasing:
      return "chasing " + quarry +
             (actor.progress == Progress::no_nearer ? ", and can get no nearer" : "");
    case Activity::engaged:
      return "next to " + quarry;
    case Activity::searching:
      return "searching for " + quarry;
    case Activity::following:
      return "following " + quarry + " to " + way;
    case Activity::routing:
      return "going round by " + way;
    case Activity::queueing:
      return why.blocker != BodyId::none ? "waiting behind " + body_name(state, why.blocker)
                                         : "waiting its turn";
    case Activity::giving_way:
      return "giving way";
    case Activity::climbing:
      return motion::climb_of(state, actor).waiting ? "waiting in " + way + " for room to come out"
                                                    : "climbing " + way;
    case Activity::going_home:
      return mind::next_mouth(actor) ? "going home by " + way : "going home";
    case Activity::ordered:
      return "under orders";
    default:
      return std::string(name_of(why.activity));
  }
}

}  // namespace

std::string world::refusal_text(const map::Map& map, Refusal refusal, int way,
                                std::int64_t excess) {
  const std::string name = way_name(map, way);
  const std::string by = " by " + to_text(from_thousandths(excess));
  switch (refusal) {
    case Refusal::too_wide:
      return "too wide for " + name + by + " m";
    case Refusal::too_tall:
      return "too tall for " + name + by + " m";
    case Refusal::too_large:
      return "too large for the mouth of " + name;
    case Refusal::no_landing:
      return "no room to stand at an end of " + name;
    case Refusal::flyer:
      return "a flyer does not take " + name;
    case Refusal::party_only:
      return name + " takes only the party";
    case Refusal::one_way:
      return name + " goes only the other way";
    case Refusal::closed:
      return name + " is closed";
    case Refusal::too_late:
      return "too late for " + name + by + " s";
    case Refusal::unreachable:
      return "it cannot get to " + name;
    case Refusal::no_trail:
      return "there is no trail to follow";
    case Refusal::none:
      break;
  }
  return {};
}

Result<Explanation> World::explain(BodyId who) const {
  const auto found = world::find_actor(*state_, who);
  DENIZEN_TRY(found);
  const Actor& actor = **found;
  const mind::Mind& mind = actor.mind;
  Explanation why{.activity = activity_of(*state_, actor),
                  .refusal = mind.refusal,
                  .way = mind::next_mouth(actor).way};
  if (actor.doing == motion::Doing::climbing) why.way = actor.mouth.way;
  if (mind.mode == Mode::following && !actor.in_shaft())
    why.deadline = mind::window_shuts(*state_, actor);
  if (const motion::Mover* blocker = motion::next_blocker(*state_, actor))
    why.blocker = blocker->id();
  why.text = activity_text(*state_, actor, why);
  if (mind.refusal != Refusal::none) {
    if (why.way < 0) why.way = mind.refused_way;
    why.excess = from_thousandths(mind.excess);
    why.text +=
        "; " + world::refusal_text(state_->map, mind.refusal, mind.refused_way, mind.excess);
  }
  return why;
}

}  // namespace denizen
