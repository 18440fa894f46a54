#include "io/dungeon/spawn_point_writer.hpp"

#include "io/file/file.hpp"
#include "io/json/json.hpp"
#include "io/json/json_text.hpp"

namespace denizen::io {
namespace {

namespace fs = std::filesystem;

/// With links followed, because `..` climbs from where a folder really is.
fs::path real_folder(const fs::path& file) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(file, ignored).parent_path(), ignored);
}

class Splicer {
 public:
  Splicer(const Source& source, const fs::path& destination)
      : source_(&source), folder_(real_folder(destination)) {}

  void edit_floor(Json floor, const SpawnPoints& spawn) {
    for (const Json key : floor) {
      const std::string name = key.string();
      if (name != "rows" && name != "map") continue;
      if (!floor.find("spawn_points")) {
        const std::string_view here = key.raw().substr(0, 0);
        replace(here, "\"spawn_points\": " + json_list(spawn.points, json_point) + ',' +
                          std::string(space_before(here)));
      }
      if (name == "map") move_map(key.value());
    }
  }

  std::string finish() && { return std::move(out_) + source_->text.substr(copied_); }

 private:
  std::size_t offset_of(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - source_->text.data());
  }

  void replace(std::string_view part, std::string_view text) {
    out_.append(source_->text, copied_, offset_of(part) - copied_).append(text);
    copied_ = offset_of(part) + part.size();
  }

  /// The line break and indent of a key that begins its line, and otherwise a space.
  std::string_view space_before(std::string_view key) const {
    const std::string_view before = std::string_view(source_->text).substr(0, offset_of(key));
    const std::size_t last = before.find_last_not_of(" \t");
    if (before[last] != '\n') return " ";
    return before.substr(before[last - 1] == '\r' ? last - 1 : last);
  }

  void move_map(Json name) {
    if (path_from_utf8(name.string()).is_absolute() || folder_ == real_folder(source_->path))
      return;
    const fs::path map = source_->beside(name.string());
    const auto moved =
        (real_folder(map) / map.filename()).lexically_proximate(folder_).generic_u8string();
    replace(name.raw(), json_string(std::string(moved.begin(), moved.end())));
  }

  const Source* source_;
  fs::path folder_;
  std::string out_;
  std::size_t copied_ = 0;
};

}  // namespace

std::optional<std::string> with_spawn_points(const std::string& text, const fs::path& origin,
                                             std::span<const SpawnPoints> floors,
                                             const fs::path& destination) {
  auto source = Source::from(origin, text);
  if (!source) return std::nullopt;
  const auto document = Document::parse(std::move(*source));
  const auto list = document ? document->root().find("floors") : std::nullopt;
  if (!list || !list->is(JsonType::list) || list->size() != floors.size()) return std::nullopt;
  Splicer splicer(document->source(), destination);
  std::size_t index = 0;
  for (const Json floor : *list) {
    if (!floor.is(JsonType::object)) return std::nullopt;
    splicer.edit_floor(floor, floors[index++]);
  }
  const std::string byte_order_mark = text.substr(0, text.size() - document->source().text.size());
  return byte_order_mark + std::move(splicer).finish();
}

}  // namespace denizen::io
