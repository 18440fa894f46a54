#include <denizen/import.hpp>

namespace denizen {

std::vector<MapFormat> import_formats() { return {}; }

}  // namespace denizen
