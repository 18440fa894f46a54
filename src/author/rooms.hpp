// The rooms of a floor.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "author/plane.hpp"
#include "map/map.hpp"

namespace denizen::author {

/// Those that `def` names, or else those found from the floor's terrain.
std::vector<Room> rooms_of(const map::Map& map, int floor, const FloorDef& def);

/// What to call the room at this index if nobody has named it.
inline std::string unnamed_room(std::size_t index) { return "room_" + std::to_string(index + 1); }

inline Area area_of(const Room& room) { return rect(room.at, room.size); }

/// For each room the square nearest its middle that a default walker can stand on, if it has one.
std::vector<std::optional<Point>> middles_of(const map::Map& map, int floor,
                                             std::span<const Room> rooms);

}  // namespace denizen::author
