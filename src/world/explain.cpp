#include "world/explain.hpp"

#include "core/text.hpp"
#include "core/try.hpp"
#include "mind/actors.hpp"
#include "mind/attention/leaders.hpp"
#include "mind/attention/leash.hpp"
#include "mind/attention/looking.hpp"
#include "mind/attention/sides.hpp"
#include "mind/attention/suspicion.hpp"
#include "mind/conduct/behaviour.hpp"
#include "mind/conduct/follow.hpp"
#include "mind/conduct/refuge.hpp"
#include "mind/think.hpp"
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
  if (actor == nullptr) return "a body that is gone";
  return actor->role == Role::party && state.party.size() == 1 ? "the party"
                                                               : in_quotes(actor->name);
}

Activity activity_of(const State& state, const Actor& actor) {
  const mind::Mind& mind = actor.mind;
  if (!actor.alive()) return Activity::dead;
  if (actor.stunned(state.now)) return Activity::stunned;
  if (actor.held) return Activity::held;
  if (actor.doing() == motion::Doing::climbing) return Activity::climbing;
  if (actor.aside()) return Activity::giving_way;
  if (actor.is_queueing() && actor.doing() == motion::Doing::standing) return Activity::queueing;
  if (actor.role == Role::furniture) return Activity::resting;
  const mind::Behaviour& behaviour = mind::behaviour_of(state, actor);
  const auto group = state.groups.find(actor.pack);
  const bool roams = &behaviour == &mind::home && !mind.strayed && group != state.groups.end() &&
                     !group->second.route.empty();
  return roams ? Activity::roaming : behaviour.activity(state, actor);
}

std::string corner_text(const State& state, const Actor& monster) {
  if (mind::is_worn_out(state, monster)) return "it is worn out";
  if (mind::leash_of(state, monster)) return "it can get no farther off on its leash";
  return "it can get to no place that is farther off before " + body_name(state, monster.watched());
}

std::string unnoticed_text(const State& state, const Actor& monster, const Explanation& why) {
  const std::string body = body_name(state, why.about);
  switch (why.unnoticed) {
    case Unnoticed::indifferent:
      return "it neither hunts nor flees " + body;
    case Unnoticed::too_far:
      return body + " is too far off to see";
    case Unnoticed::hidden:
      return "it has no line of sight to " + body;
    case Unnoticed::dark:
      return "it is too dark to see " + body;
    case Unnoticed::behind:
      return body + " is outside its field of view";
    case Unnoticed::not_yet:
      return "it needs " +
             to_text(
                 to_seconds(state.temper_of(monster).notice - mind::suspicion_of(state, monster))) +
             " s more to make that out";
    case Unnoticed::leashed:
      return "its leash keeps it from " + body;
    case Unnoticed::stance:
      return state.temper_of(monster).stance == Stance::passive
                 ? "it is passive"
                 : "it is defensive, and " + body + " is out of reach";
    default:
      return {};  // Its activity or its floor says it all.
  }
}

/// Of a monster that only hunts the party on sight, the cause would be noise in every line.
bool has_subtle_senses(const State& state, const Actor& monster) {
  const mind::Temper& temper = state.temper_of(monster);
  return !monster.is_companion() &&
         (temper.cone || temper.notice > GameTime{} || temper.dark_sight != temper.sight ||
          monster.faction != map::Factions::monsters ||
          std::any_of(state.party.begin(), state.party.end(), [&](const Actor* member) {
            return state.quarry_of(*member).visibility != 1000;
          }));
}

void explain_unnoticed(const State& state, const Actor& monster, Explanation& why) {
  std::vector<Actor*> heeded;
  const auto is_heeded = [&](const Actor& other) {
    return other.at.floor == monster.at.floor &&
           mind::attitude_of(state, monster, other) != mind::Attitude::ignores;
  };
  if (mind::heeds_monsters(state, monster) || monster.mind.assigned != BodyId::none)
    heeded = mind::monsters_on(state, monster.at.floor, is_heeded);
  std::copy_if(state.party.begin(), state.party.end(), std::back_inserter(heeded),
               [&](const Actor* member) { return is_heeded(*member); });
  const Actor* about = mind::nearest_of(heeded.empty() ? state.party : heeded, monster);
  if (about == nullptr) return;
  why.about = about->id();
  why.unnoticed = mind::why_unnoticed(state, monster, *about);
  const std::string cause = unnoticed_text(state, monster, why);
  if (!cause.empty() && (why.unnoticed == Unnoticed::stance || has_subtle_senses(state, monster)))
    why.text += "; " + cause;
}

std::string activity_text(const State& state, const Actor& actor, const Explanation& why) {
  const std::string way = way_name(state.map, why.way);
  const bool heard = actor.mind.quarry == BodyId::none && !actor.mind.quarry_gone;
  const std::string quarry = heard ? "a noise" : body_name(state, actor.mind.quarry);
  const auto leader = [&] { return body_name(state, mind::leader_of(state, actor)->id()); };
  switch (why.activity) {
    case Activity::roaming:
      return "roaming with its pack";
    case Activity::chasing:
      return "chasing " + quarry +
             (actor.progress() == Progress::no_nearer ? ", and can get no nearer" : "");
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
      if (actor.weighs && actor.progress() == Progress::no_nearer)
        return "waiting as near to its home as it will go";
      return mind::next_mouth(actor) ? "going home by " + way : "going home";
    case Activity::ordered:
      if (!actor.is_sent()) return "under orders";
      if (actor.mind.stranded) return "waiting for a route to its goal";
      return actor.at_end() && !actor.mind.mouth ? "at its goal" : "going to its goal";
    case Activity::suspicious:
      return "suspicious of " + body_name(state, actor.watched());
    case Activity::accompanying:
      return "keeping by " + leader() + (mind::next_mouth(actor) ? ", by way of " + way : "");
    case Activity::stranded:
      return mind::leader_of(state, actor) != nullptr ? "waiting for a route to " + leader()
                                                      : "waiting for its way home to open";
    case Activity::aiming:
      return "aiming at " + quarry;
    case Activity::fleeing:
      return "fleeing " + body_name(state, actor.watched()) +
             (actor.mind.mouth ? " by " + way : "");
    case Activity::cornered:
      return "cornered: " + corner_text(state, actor);
    case Activity::hiding:
      return "hiding from " + body_name(state, actor.watched());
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
    case Refusal::leashed:
      return "its leash keeps it from " + name;
    case Refusal::avoided:
      return name + " comes out on what it never steps into";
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
  if (actor.doing() == motion::Doing::climbing) why.way = actor.way_in().way;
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
  if (actor.has_mind() && !mind.roused()) explain_unnoticed(*state_, actor, why);
  return why;
}

}  // namespace denizen
