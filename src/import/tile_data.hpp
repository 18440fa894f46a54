// The tiles of a Tiled layer, in each of its encodings.
#pragma once

#include <cstdint>
#include <vector>

#include "import/element.hpp"

namespace denizen::importing {

/// The top four bits of a tile's number say how it is flipped and turned.
inline constexpr std::uint32_t tile_id_bits = 0x0FFF'FFFF;

/// Exactly `count` tiles without their flags. `holder` is `data` itself, or one of its chunks.
Result<std::vector<std::uint32_t>> decode_tiles(const Element& data, const Element& holder,
                                                std::size_t count);

}  // namespace denizen::importing
