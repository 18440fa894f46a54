// The entrance, and the ways between two floors.
#pragma once

#include "author/generate/plan.hpp"
#include "core/random.hpp"

namespace denizen::author {

constexpr Size mouth_size(WayKind kind) { return kind == WayKind::stair ? Size{2, 2} : Size{}; }

Point add_entrance(Plan& top, Random random);

/// The mouth of a wide stair down, which large bodies can reach, far from the ways in.
Point site_stair(const Plan& upper, Random random);

/// That stair, and other ways as space allows. Their kinds take turns, so that three floors show
/// them all. Where it can, a way comes out straight below where it goes in.
std::vector<Way> add_ways(Plan& upper, Plan& lower, Place stair, std::uint64_t seed);

/// Between two rooms that are far apart, if the floor has two with no way in them yet.
std::optional<Way> add_portal(Plan& plan, int floor, Random random);
/// With plain floor all round it, so that it bars nobody's way.
std::optional<Way> add_pit(Plan& upper, Plan& lower, int floor, Random random);

}  // namespace denizen::author
