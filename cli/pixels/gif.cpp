#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>

#include "cli/pixels/canvas.hpp"
#include "cli/pixels/palette.hpp"
#include "cli/pixels/pixels.hpp"
#include "core/try.hpp"

namespace denizen::cli::pixels {
namespace {

constexpr int unchanged = 255;  ///< The transparent colour, which follows the palette's own.
constexpr int frames_per_sample = 25;

/// Calls `show(canvas, frame)` for one frame in each `every`.
template <class Show>
Result<> project(const Film& film, int every, const Show& show) {
  Canvas ground;
  int count = 0;
  return film([&](const Frame& frame) -> Result<> {
    if (frame.ground) {
      auto fresh = Canvas::create(*frame.ground, most_frame_pixels);
      DENIZEN_TRY(fresh);
      ground = std::move(*fresh);
    }
    if (count++ % every != 0) return {};
    Canvas canvas = ground;
    canvas.paint(frame.figures);
    return show(std::move(canvas), frame);
  });
}

/// The smallest rectangle that holds every change, and at least one pixel.
picture::Block changed_part(const Canvas& before, const Canvas& now) {
  if (before.rgb.empty()) return {0, 0, now.width, now.height};
  int left = now.width;
  int right = 0;
  int top = now.height;
  int bottom = 0;
  for (int y = 0; y < now.height; ++y) {
    for (int x = 0, at = y * now.width; x < now.width; ++x, ++at) {
      if (before.rgb[at] == now.rgb[at]) continue;
      left = std::min(left, x);
      right = std::max(right, x + 1);
      top = std::min(top, y);
      bottom = y + 1;
    }
  }
  if (bottom == 0) return {0, 0, 1, 1};
  return {left, top, right - left, bottom - top};
}

class GifWriter {
 public:
  explicit GifWriter(Palette palette) : palette_(std::move(palette)) {}

  bool add(Canvas canvas, int hundredths) {
    if (!file_ && !begin(canvas)) return false;
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchanged};
    std::array<GifByteType, 4> packed{};
    EGifGCBToExtension(&control, packed.data());
    const picture::Block part = changed_part(shown_, canvas);
    std::vector<GifPixelType> indices;
    for (int y = part.y; y < part.y + part.h; ++y) {
      for (int x = 0, at = (y * canvas.width) + part.x; x < part.w; ++x, ++at) {
        const bool same = !shown_.rgb.empty() && shown_.rgb[at] == canvas.rgb[at];
        indices.push_back(same ? unchanged : palette_.nearest(canvas.rgb[at]));
      }
    }
    shown_ = std::move(canvas);
    GifFileType* file = file_.get();
    return EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, 4, packed.data()) == GIF_OK &&
           EGifPutImageDesc(file, part.x, part.y, part.w, part.h, false, nullptr) == GIF_OK &&
           EGifPutLine(file, indices.data(), part.w * part.h) == GIF_OK;
  }

  std::string finish() {
    file_.reset();
    return std::move(bytes_);
  }

 private:
  struct Close {
    void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
  };

  bool begin(const Canvas& canvas) {
    const auto append = [](GifFileType* file, const GifByteType* data, int size) {
      static_cast<std::string*>(file->UserData)->append(data, data + size);
      return size;
    };
    file_.reset(EGifOpen(&bytes_, append, nullptr));
    GifFileType* file = file_.get();
    if (file == nullptr) return false;
    std::array<GifColorType, unchanged + 1> colours{};
    std::transform(palette_.colours().begin(), palette_.colours().end(), colours.begin(),
                   [](std::uint32_t rgb) {
                     return GifColorType{static_cast<GifByteType>(channel(rgb, 0)),
                                         static_cast<GifByteType>(channel(rgb, 1)),
                                         static_cast<GifByteType>(channel(rgb, 2))};
                   });
    const ColorMapObject map{unchanged + 1, 8, false, colours.data()};
    constexpr std::array<GifByteType, 3> loop_for_ever{1, 0, 0};
    EGifSetGifVersion(file, true);
    return EGifPutScreenDesc(file, canvas.width, canvas.height, 8, 0, &map) == GIF_OK &&
           EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(file, 11, "NETSCAPE2.0") == GIF_OK &&
           EGifPutExtensionBlock(file, 3, loop_for_ever.data()) == GIF_OK &&
           EGifPutExtensionTrailer(file) == GIF_OK;
  }

  Palette palette_;
  Canvas shown_;
  std::string bytes_;
  std::unique_ptr<GifFileType, Close> file_;
};

}  // namespace

Result<std::string> to_gif(const Film& film) {
  std::map<std::uint32_t, std::int64_t> counts;
  DENIZEN_TRY(project(film, frames_per_sample, [&](const Canvas& canvas, const Frame&) {
    for (auto run = canvas.rgb.begin(); run != canvas.rgb.end();) {
      const auto end = std::find_if(run, canvas.rgb.end(), [&](auto rgb) { return rgb != *run; });
      counts[*run] += end - run;
      run = end;
    }
    return Result<>{};
  }));
  GifWriter writer(Palette(counts, unchanged));
  DENIZEN_TRY(project(film, 1, [&](Canvas canvas, const Frame& frame) -> Result<> {
    if (writer.add(std::move(canvas), frame.hundredths)) return {};
    return Error{ErrorCode::limit, "out of memory"};
  }));
  return writer.finish();
}

}  // namespace denizen::cli::pixels
