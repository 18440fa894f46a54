// What a body does about what it has in mind. A behaviour only chooses a goal; motion gets it
// there.
#pragma once

#include "mind/state.hpp"

namespace denizen::mind {

struct Behaviour {
  bool (*applies)(const State& state, const Actor& actor);
  /// Gives a standing body its goal. It may instead end the behaviour, so that a later one applies.
  void (*steer)(State& state, Actor& actor);
  Activity (*activity)(const State& state, const Actor& actor);
  /// Once the body has tried its step: when to steer again if nothing wakes it. Null for never.
  GameTime (*review)(State& state, Actor& actor) = nullptr;
  /// Which changes should wake it, beside those that it sees or that let it step. Null for none.
  Awaits (*awaits)(const State& state, const Actor& actor) = nullptr;
};

// Each is defined in the file of its name, and has its rank in behaviour.cpp.
extern const Behaviour orders;
extern const Behaviour flight;
extern const Behaviour hunt;
extern const Behaviour watch;
extern const Behaviour sent;
extern const Behaviour heel;
extern const Behaviour hiding;
extern const Behaviour patrol;
extern const Behaviour home;

/// The first that applies to a living monster or party member.
const Behaviour& behaviour_of(const State& state, const Actor& actor);
/// Has the first that applies, and goes on applying, steer it. Gives that one.
const Behaviour& steer(State& state, Actor& actor);

}  // namespace denizen::mind
