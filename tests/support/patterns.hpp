// Regular expressions that mean the same everywhere. GoogleTest's own have no sets on Windows.
#pragma once

#include <gmock/gmock.h>

#include <regex>
#include <string>

namespace denizen {

MATCHER_P(HasPattern, pattern, "") {
  return std::regex_search(std::string(arg), std::regex(pattern));
}

}  // namespace denizen
