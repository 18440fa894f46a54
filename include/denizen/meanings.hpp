// Other names for plain types, which say what a value means. To C++ each is the type itself. The
// other languages take their forms from them, such as an id for an index and null for none.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace denizen {

using FloorIndex = int;  ///< The top floor has 0.
using WayIndex = int;    ///< Into the ways of a dungeon or a World.
using KindIndex = int;   ///< Into the kinds of a dungeon or a World.
/// The way by which a body changed floors, or `no_way`, or `nearest_way`.
using WayTaken = WayIndex;

using Metres = double;
using MetresPerSecond = double;
using Seconds = double;  ///< Of game time.
using Degrees = double;
/// A range or a radius in squares, which may be `unlimited`.
using SquareLimit = double;
/// From 0 to 1. Files and some languages also take the words of `wandering` for one.
using HourlyChance = double;
using Seed = std::uint64_t;
/// The game's own data as JSON text, or empty. It is never read.
using UserData = std::string;
using Bytes = std::string;  ///< Of any value, NUL included.
/// A number for each square of the floor that the call names, row by row.
using FloorValues = std::span<const double>;

/// It may stand for nothing: an id of `none`, an index of -1, or empty text.
template <class T>
using OrNone = T;
/// Text that is left empty unless there is something to say.
template <class T>
using OrEmpty = T;
/// A field whose default is of no use, so that it has to be given.
template <class T>
using Needed = T;
/// A table by name. An entry is a struct of a name and a value, and an unset value is "never".
template <class Entry>
using ByName = std::vector<Entry>;

}  // namespace denizen
