// The generator's kinds, and the packs that it places.
#pragma once

#include "author/generate/plan.hpp"
#include "core/random.hpp"

namespace denizen::author {

std::vector<Kind> generated_kinds();
/// Wherever it can walk, every large kind of the generator can.
Kind largest_walker();

struct PlacedPack {
  std::string kind;
  std::vector<Point> members;
};

struct Depth {
  bool top = false;
  bool bottom = false;
};

/// At most `most_monsters`, none in the entrance's room, and large ones only where they can leave.
std::vector<PlacedPack> place_packs(Plan& plan, Depth depth, int most_monsters, Random random);

}  // namespace denizen::author
