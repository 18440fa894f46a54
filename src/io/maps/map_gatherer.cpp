#include "io/maps/map_gatherer.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "core/try.hpp"
#include "io/dungeon/ids.hpp"
#include "io/file/file.hpp"

namespace denizen::io {
namespace {

template <class T, class Id>
void append_new(std::vector<T>& to, const std::vector<T>& from, Id T::*id) {
  if (from.empty()) return;
  std::set<Id> known;
  for (const T& item : to) known.insert(item.*id);
  for (const T& item : from) {
    if (known.insert(item.*id).second) to.push_back(item);
  }
}

/// Editors let many objects have one name, so only the first keeps it.
template <class Body>
void append_bodies(std::vector<Body>& to, const std::vector<Body>& from,
                   std::unordered_set<std::string>& ids) {
  for (const Body& body : from) {
    to.push_back(body);
    if (!ids.insert(body.id).second) to.back().id.clear();
  }
}

/// `pointer` is relative to the rows.
Error blame_rows(const LoadedMap& map, Error error, std::string_view pointer) {
  const std::size_t slash = pointer.find('/', 1);
  if (!map.drawn || slash == std::string_view::npos) return in_file(map.path, std::move(error));
  const std::size_t y = to_integer<std::size_t>(pointer.substr(1, slash - 1)).value_or(0);
  const std::size_t x = to_integer<std::size_t>(pointer.substr(slash + 1)).value_or(0);
  return at_position(map.path, y + 1, x + 1, std::move(error));
}

}  // namespace

Result<> MapGatherer::take(const LoadedMap& map, int level) {
  const MapContents& contents = map.contents;
  const FloorDef& drawn = contents.floors[level];
  const auto first_end_on = [&](int wanted) {
    return std::partition_point(contents.way_ends.begin(), contents.way_ends.end(),
                                [&](const WayEnd& end) { return end.way.ends[0].floor < wanted; });
  };
  const auto first = first_end_on(level);
  const auto ends =
      std::span(contents.way_ends)
          .subspan(first - contents.way_ends.begin(), first_end_on(level + 1) - first);
  DENIZEN_TRY(count(drawn, ends.size()));

  const int index = static_cast<int>(def_->floors.size()) - 1;
  FloorDef& floor = def_->floors.back();
  floor.rows = drawn.rows;
  if (!floor.elevation_m) floor.elevation_m = drawn.elevation_m;
  if (floor.rooms.empty()) floor.rooms = drawn.rooms;
  if (!floor.spawn_points) floor.spawn_points = drawn.spawn_points;
  for (const WayEnd& end : ends) way_ends_.emplace_back(end).way.ends[0].floor = index;
  if (contents.entrance && contents.entrance->floor == level && !def_->entrance)
    def_->entrance = Place{index, contents.entrance->x, contents.entrance->y};
  if (maps_.insert(&map).second) take_tables(contents);
  aliases_.emplace(contents.floors.size() == 1 ? stem_of(map.path) : drawn.id, index);
  taken_.push_back({index, &map, &drawn});
  return {};
}

/// A small file may stand for a vast floor, and be named many times, so limits cannot wait.
Result<> MapGatherer::count(const FloorDef& level, std::size_t way_ends) {
  const auto begins_glyph = [](char byte) { return (byte & 0xC0) != 0x80; };
  for (const std::string& row : level.rows)
    squares_ += std::count_if(row.begin(), row.end(), begins_glyph);
  things_ += level.monsters.size() + level.furniture.size() + level.rooms.size() +
             (level.spawn_points ? level.spawn_points->size() : 0);
  const auto past = [](std::int64_t limit, const std::string& what) {
    return Error{ErrorCode::limit,
                 "the maps together are past the limit of " + std::to_string(limit) + ' ' + what};
  };
  if (squares_ > limits::dungeon_squares) return past(limits::dungeon_squares, "squares");
  if (things_ > limits::bodies) return past(limits::bodies, "bodies, rooms and spawn points");
  if ((way_ends_.size() + way_ends) / 2 > limits::ways) return past(limits::ways, "ways");
  return {};
}

void MapGatherer::take_tables(const MapContents& contents) {
  append_new(def_->kinds, contents.kinds, &Kind::id);
  append_new(def_->legend, contents.legend, &Terrain::glyph);
}

void MapGatherer::take_bodies() {
  const auto has_bodies = [](const Taken& taken) {
    return !taken.level->monsters.empty() || !taken.level->furniture.empty();
  };
  if (std::none_of(taken_.begin(), taken_.end(), has_bodies)) return;
  std::unordered_set<std::string> ids;
  for (const FloorDef& floor : def_->floors) {
    for (const FurnitureDef& piece : floor.furniture) ids.insert(piece.id);
    for (const MonsterDef& monster : floor.monsters) ids.insert(monster.id);
  }
  for (const Taken& taken : taken_) {
    append_bodies(def_->floors[taken.floor].furniture, taken.level->furniture, ids);
    append_bodies(def_->floors[taken.floor].monsters, taken.level->monsters, ids);
  }
}

void MapGatherer::join_ways() {
  if (way_ends_.empty()) return;
  std::vector<const std::filesystem::path*> files(def_->floors.size());
  for (const Taken& taken : taken_) files[taken.floor] = &taken.map->path;
  // A floor's own id comes before the name of a file.
  for (std::size_t floor = 0; floor < def_->floors.size(); ++floor)
    aliases_[def_->floors[floor].id] = static_cast<int>(floor);
  join_way_ends(std::exchange(way_ends_, {}), aliases_, *def_,
                [&](int floor, const std::string& line) {
                  if (*note_) (*note_)(shown(*files[floor]) + ": " + line);
                });
}

Result<Dungeon> MapGatherer::finish(const std::function<Error(const Error&)>& blame) {
  take_bodies();
  join_ways();
  fill_in_ids(def_->ways, [](const Way& way) { return name_of(way.kind); });
  for (FloorDef& floor : def_->floors) fill_in_ids(floor.rooms, [](const Room&) { return "room"; });
  auto dungeon = Dungeon::create(std::move(*def_));
  if (dungeon) return dungeon;
  const Error& error = dungeon.error();
  for (const Taken& taken : taken_) {
    const std::string rows = "/floors/" + std::to_string(taken.floor) + "/rows";
    if (error.pointer.starts_with(rows))
      return blame_rows(*taken.map, error, std::string_view(error.pointer).substr(rows.size()));
  }
  return blame(error);
}

}  // namespace denizen::io
