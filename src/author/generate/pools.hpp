// Pools, and the eels that live in them.
#pragma once

#include "author/generate/packs.hpp"

namespace denizen::author {

Kind eel();

/// Floods part of a room that has no way in it. Others can wade through, so it bars nobody.
std::optional<PlacedPack> add_pool(Plan& plan, Random random);

}  // namespace denizen::author
