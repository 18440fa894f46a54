#include <denizen/io.hpp>

#include "core/try.hpp"
#include "io/file/file.hpp"

namespace denizen {

Result<> write_save(const std::filesystem::path& path, const World& world) {
  const std::vector<std::uint8_t> bytes = world.save();
  return io::replace_file(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

Result<> read_save(const std::filesystem::path& path, World& world, LoadMode mode) {
  const auto bytes = io::read_file(path);
  DENIZEN_TRY(bytes);
  const auto loaded = world.load(io::bytes_of(*bytes), mode);
  return loaded ? loaded : io::in_file(path, loaded.error());
}

Result<std::vector<Change>> read_save_adapting(const std::filesystem::path& path, World& world,
                                               LoadMode mode) {
  const auto bytes = io::read_file(path);
  DENIZEN_TRY(bytes);
  auto changes = world.load_adapting(io::bytes_of(*bytes), mode);
  if (!changes) return io::in_file(path, changes.error());
  return changes;
}

}  // namespace denizen
