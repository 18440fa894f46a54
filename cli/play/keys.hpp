// Key presses out of the bytes that a terminal sends.
#pragma once

#include <denizen/geometry.hpp>
#include <optional>
#include <string>

namespace denizen::cli::play {

/// Takes the first key off `bytes`. An arrow or a key of the pad is given as its digit on the pad,
/// and one with no meaning as 0. Unset while the bytes are only the beginning of a key.
std::optional<char> take_key(std::string& bytes);

/// The step that a key stands for, if any.
std::optional<Point> direction_of(char key);

}  // namespace denizen::cli::play
