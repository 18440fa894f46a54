#include "cli/pixels/pixels.hpp"

namespace denizen::cli::pixels {

Result<> check_built() {
  return Error{ErrorCode::invalid,
               "this denizen writes only SVG, because it was built without " DENIZEN_PIXELS_LACK};
}

Result<std::string> to_png(const picture::Drawing& /*drawing*/) { return check_built().error(); }
Result<std::string> to_gif(const Film& /*film*/) { return check_built().error(); }

}  // namespace denizen::cli::pixels
