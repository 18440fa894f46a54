// The words for the enumerators of bodies and events, in the order of their declarations.
#include <denizen/event.hpp>

#include "core/names.hpp"

namespace denizen {

std::string_view name_of(Role role) { return word_for(role, {"monster", "party", "furniture"}); }

std::string_view name_of(Driver driver) { return word_for(driver, {"library", "turn", "host"}); }

std::string_view name_of(BodyState state) {
  return word_for(state, {"idle", "walking", "hunting", "climbing", "dead"});
}

std::string_view name_of(Pose pose) {
  return word_for(pose, {"stand", "walk", "crawl", "ladder", "stair", "ride", "dead", "fall"});
}

std::string_view name_of(Activity activity) {
  return word_for(activity,
                  {"resting",      "roaming",  "chasing",    "engaged",  "searching",  "following",
                   "routing",      "queueing", "giving_way", "climbing", "going_home", "ordered",
                   "stunned",      "held",     "dead",       "sleeping", "suspicious", "patrolling",
                   "accompanying", "stranded", "aiming",     "fleeing",  "cornered",   "hiding"});
}

std::string_view name_of(Refusal refusal) {
  return word_for(
      refusal, {"none", "too_wide", "too_tall", "too_large", "no_landing", "flyer", "party_only",
                "one_way", "closed", "too_late", "unreachable", "no_trail", "leashed", "avoided"});
}

std::string_view name_of(Unnoticed cause) {
  return word_for(cause, {"none", "asleep", "stunned", "ordered", "indifferent", "elsewhere",
                          "too_far", "hidden", "dark", "behind", "not_yet", "leashed", "stance"});
}

std::string_view name_of(EventType type) {
  return word_for(type,
                  {"party_crossed", "noticed",       "gave_up",      "home",        "climb_start",
                   "climb_end",     "stayed_behind", "step",         "door_opened", "arrived",
                   "pack_spawned",  "pack_arrived",  "pack_cleared", "roll_lost",   "removed",
                   "edge_opened",   "suspicious",    "fleeing",      "cornered",    "calmed"});
}

std::string_view name_of(RollLoss loss) {
  return word_for(loss, {"none", "chance", "at_cap", "no_spawn_points", "empty_pool", "in_view",
                         "forbidden", "no_room"});
}

}  // namespace denizen
