#include "cli/outputs.hpp"

#include <cctype>

#include "cli/pixels/pixels.hpp"
#include "core/try.hpp"
#include "io/file/file.hpp"
#include "io/file/inputs.hpp"

namespace denizen::cli {

Result<PictureFormat> format_of(const std::string& file) {
  const std::filesystem::path path = io::path_from_utf8(file);
  std::string ending = io::shown(path.extension());
  for (char& letter : ending)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (ending == ".svg") return PictureFormat::svg;
  if (ending != ".png" && ending != ".gif")
    return io::in_file(path, {ErrorCode::invalid, "the name must end in .png, .svg or .gif"});
  if (const auto built = pixels::check_built(); !built) return io::in_file(path, built.error());
  return ending == ".png" ? PictureFormat::png : PictureFormat::gif;
}

Result<> check_output(const std::string& file) {
  const std::filesystem::path path = io::path_from_utf8(file);
  std::error_code unknown;
  if (file.empty()) return Error{ErrorCode::invalid, "the name of an output file is empty"};
  if (path.has_parent_path() && !std::filesystem::is_directory(path.parent_path(), unknown))
    return io::in_file(path, {ErrorCode::io, "cannot write: there is no such folder"});
  if (std::filesystem::is_directory(path, unknown))
    return io::in_file(path, {ErrorCode::io, "cannot write: it is a folder"});
  return io::InputGuard::inputs()->check_output(path);
}

Result<> write_picture(const std::string& file, PictureFormat format,
                       const picture::Drawing& drawing) {
  const Result<std::string> bytes =
      format == PictureFormat::svg ? picture::to_svg(drawing) : pixels::to_png(drawing);
  DENIZEN_TRY(bytes);
  return io::replace_file(io::path_from_utf8(file), *bytes);
}

}  // namespace denizen::cli
