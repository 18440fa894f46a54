// The tiles of a Tiled layer, in each of its encodings.
#pragma once

#include <cstdint>
#include <vector>

#include "import/element.hpp"

namespace denizen::importing {

/// Exactly `count` tiles with their flips. `holder` is `data` itself, or one of its chunks.
Result<std::vector<std::uint32_t>> decode_tiles(const Element& data, const Element& holder,
                                                std::size_t count);

}  // namespace denizen::importing
