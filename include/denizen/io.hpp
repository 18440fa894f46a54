// Dungeon files, map files and saves on disk. Link denizen::io.
// An error's message reads `file:line:column: key.path: cause`.
#pragma once

#include <cstddef>
#include <denizen/dungeon.hpp>
#include <denizen/world.hpp>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace denizen {

/// The version of dungeon and scenario files that is written, and the newest that is read.
inline constexpr int file_format = 1;

namespace limits {
/// A file, or a dungeon file and its map files together.
inline constexpr std::size_t file_bytes = std::size_t{256} << 20U;
inline constexpr int nesting = 128;
inline constexpr std::size_t json_values = 32'000'000;  ///< Keys count too.
/// One string or number, with the space and comments before it.
inline constexpr std::size_t json_token_bytes = std::size_t{8} << 20U;
}  // namespace limits

/// Gives the bytes of a file.
using FileReader = std::function<Result<std::string>(const std::filesystem::path&)>;

/// Is told one line for a person, about what a reader chose by itself or left out.
using Note = std::function<void(std::string_view)>;

/// What a MapFormat is shown.
struct MapFile {
  std::filesystem::path path{};
  std::string_view text{};                 ///< Without a byte-order mark.
  std::span<const std::string> blocked{};  ///< The user's rules for what a wall is.
  std::span<const std::string> legend{};   ///< The user's meanings for the map's own marks.
  std::span<const Terrain> terrains{};     ///< The legend of the dungeon file that names it.
  FileReader read_file{};                  ///< For the files that this one names.
  Note note{};                             ///< Puts the file's name before the line.
  /// Whether `read_file` reads the disk, so that the file's folder may be listed too.
  bool is_on_disk = false;
};

/// One end of a way, as a map marks it. Ends are paired once all floors are known: by where they
/// lead, or else by their ids, or else down with up.
struct WayEnd {
  Way way{};                       ///< Its first end is this one.
  std::string to{};                ///< The id or the file name of another floor, or empty.
  std::optional<Point> arrives{};  ///< Where on that floor.
  bool returns = true;             ///< False: the way is one-way unless another end meets it.
  std::string to_name{};           ///< In place of `arrives`, the name of what it leads to.
  int descends = 0;                ///< 1 if it leads down, and -1 if up.
  /// It only sends bodies on, as a warp does, and so is no way back unless it says where it leads.
  bool is_warp = false;
  std::optional<Area> drawn{};  ///< All that the map marks, if that is more than the mouth.
};

namespace io {
struct Findings;
}

/// What a map file holds. Places count its own floors.
struct MapContents {
  std::string name{};
  std::vector<Kind> kinds{};
  std::vector<Terrain> legend{};
  std::vector<FloorDef> floors{};
  std::vector<WayEnd> way_ends{};
  std::optional<Place> entrance{};
  std::shared_ptr<const io::Findings> findings{};  ///< Only the library's own formats have them.
};

/// Reads one more sort of map file, and gives nothing for any other. Its errors name the file.
using MapFormat = std::function<Result<std::optional<MapContents>>(const MapFile&)>;

/// A file that the game has read itself, as from its archive.
struct NamedFile {
  std::string name{};  ///< Its path in UTF-8, from the same folder as the one that is read.
  Bytes bytes{};
};

/// How files are found and understood.
struct ReadOptions {
  /// Tried in order, before dungeon files, Moving AI maps and text maps.
  std::vector<MapFormat> formats{};
  /// These two are for bare map files. A floor of a dungeon file has keys of the same names.
  std::vector<std::string> blocked{};
  std::vector<std::string> legend{};
  /// Unset: files come from disk, unless there are `files`.
  FileReader read_file{};
  Note note{};
  /// With any of these, the disk is not read: each file has to be among them.
  // Or else to come from `read_file`.
  ByName<NamedFile> files{};
};

/// Reads a dungeon file, a bare map file as one floor with the id `main`, or a folder of maps.
/// Fails with `io` if a file cannot be read, and otherwise with the file, the position in it and
/// the cause. Faults of design are left for `check`.
DENIZEN_API Result<Dungeon> read_dungeon(const std::filesystem::path& path,
                                         const ReadOptions& options = {});
/// Reads a dungeon file or a map from its text, and fails as `read_dungeon` does. Messages name
/// `origin`, and the files that the text names are looked for beside it, or in it if it ends in a
/// slash.
DENIZEN_API Result<Dungeon> parse_dungeon(std::string_view text,
                                          const std::filesystem::path& origin = {},
                                          const ReadOptions& options = {});

/// Reads map files as the floors of one dungeon, top first, each named after its file. A folder
/// stands for its maps, in order of name. One file alone is read as by `read_dungeon`, and the
/// failures are the same.
DENIZEN_API Result<Dungeon> read_floors(std::span<const std::filesystem::path> paths,
                                        const ReadOptions& options = {});

/// The text of a dungeon file that reads back as the same definition. It fails only for a `user`
/// that is not JSON.
DENIZEN_API Result<std::string> format_dungeon(const Dungeon& dungeon);

/// Writes what `format_dungeon` gives. It replaces the file at once, so a crash or a full disk
/// leaves the old one whole. Fails with `io` if it cannot.
DENIZEN_API Result<> write_dungeon(const std::filesystem::path& path, const Dungeon& dungeon);
/// Writes a World's save. It replaces the file at once, so a crash or a full disk leaves the old
/// one whole. Fails with `io` if it cannot.
DENIZEN_API Result<> write_save(const std::filesystem::path& path, const World& world);

/// Loads a save from a file. Fails with `io` if the file cannot be read, and otherwise as `load`
/// does, with the file's name in the message.
DENIZEN_API Result<> read_save(const std::filesystem::path& path, World& world,
                               LoadMode mode = LoadMode::ordinary);
/// Loads a save of an earlier edition of the dungeon from a file, and lists what it had to change.
/// Fails with `io` if the file cannot be read, and otherwise as `load_adapting` does.
DENIZEN_API Result<std::vector<Change>> read_save_adapting(const std::filesystem::path& path,
                                                           World& world,
                                                           LoadMode mode = LoadMode::ordinary);

}  // namespace denizen
