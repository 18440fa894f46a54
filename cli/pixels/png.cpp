#include <stb_image_write.h>

#include "cli/pixels/canvas.hpp"
#include "cli/pixels/pixels.hpp"
#include "core/try.hpp"

namespace denizen::cli::pixels {

Result<> check_built() { return {}; }

Result<std::string> to_png(const picture::Drawing& drawing) {
  const auto canvas = Canvas::create(drawing, most_still_pixels);
  DENIZEN_TRY(canvas);
  std::vector<unsigned char> bytes;
  bytes.reserve(canvas->rgb.size() * 3);
  for (const std::uint32_t pixel : canvas->rgb) {
    for (const int part : {0, 1, 2}) bytes.push_back(channel(pixel, part));
  }
  std::string png;
  const auto append = [](void* out, void* data, int size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
  };
  if (stbi_write_png_to_func(append, &png, canvas->width, canvas->height, 3, bytes.data(), 0) == 0)
    return Error{ErrorCode::limit, "out of memory"};
  return png;
}

}  // namespace denizen::cli::pixels
