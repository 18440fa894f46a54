// The one rule for who takes a way, and where they come out.
#pragma once

#include <denizen/body.hpp>
#include <optional>

#include "map/map.hpp"
#include "nav/rule/weights.hpp"

namespace denizen::nav {

struct Verdict {
  Refusal refusal = Refusal::none;
  Millimetres excess = 0;  ///< For `too_wide` and `too_tall`.
  bool takes() const { return refusal == Refusal::none; }
};

/// Whether the body may go in at this mouth, other bodies aside. It goes in from any place at which
/// it covers a square of the mouth.
Verdict judge_way(const map::Map& map, const map::Physique& body, map::Mouth from,
                  const Weights* weights = nullptr);

/// The squares that the body would walk in the time of the climb, up to `dearest_route`.
Cost way_cost(const map::Map& map, const map::Physique& body, int way);

/// Where the body stands when it comes out at this mouth, other bodies aside.
std::optional<Place> landing(const map::Map& map, const map::Physique& body, map::Mouth at);

}  // namespace denizen::nav
