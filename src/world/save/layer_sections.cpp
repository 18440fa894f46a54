#include "world/save/layer_sections.hpp"

#include <set>

#include "core/area.hpp"
#include "map/validate.hpp"

namespace denizen::world {
namespace {

/// Squares of one row that play has set to one value.
struct Run {
  Point first;
  int length = 1;
  map::LayerValue value = 0;
};

struct SavedLayer {
  int floor = 0;
  int layer = 0;
  std::vector<Run> runs{};
};

std::vector<Run> runs_of(const map::Layer& layer) {
  std::vector<Run> runs;
  for (const Point square : Squares({}, layer.size())) {
    if (!layer.set_in_play(square)) continue;
    if (!runs.empty() && runs.back().first + Point{runs.back().length, 0} == square &&
        runs.back().value == layer[square]) {
      ++runs.back().length;
    } else {
      runs.push_back({square, 1, layer[square]});
    }
  }
  return runs;
}

/// Each is counted from the end of the one before, which keeps it short and the runs in order.
void transfer_runs(Archive& archive, std::vector<Run>& runs) {
  Point end{};
  archive.list(runs, [&](Run& run) {
    int down = run.first.y - end.y;
    archive.number(down, 0, limits::floor_side - 1 - end.y);
    const int left = down == 0 ? end.x : 0;
    int across = run.first.x - left;
    archive.number(across, 0, limits::floor_side - 1 - left);
    if (!archive.ok()) return;
    run.first = {left + across, end.y + down};
    archive.number(run.length, 1, limits::floor_side - run.first.x);
    archive.number(run.value, 0, map::most_layer_value);
    end = run.first + Point{run.length, 0};
  });
}

/// An update may have made the floor smaller.
void paint(Archive& archive, map::Map& map, const SavedLayer& saved) {
  const Size size = map.floor_size(saved.floor);
  if (map.floor(saved.floor).layers.find(saved.layer) == nullptr &&
      !archive.accept(map::check_room_for_layers(map, std::int64_t{size.w} * size.h)))
    return;
  map::Layer& layer = map.edit_layers(saved.floor).edit(saved.layer, size);
  for (const Run& run : saved.runs) {
    const auto [left, y] = run.first + archive.shift(saved.floor);
    const int end = y >= 0 && y < size.h ? std::min(left + run.length, size.w) : 0;
    for (int x = std::max(left, 0); x < end; ++x) layer.set({x, y}, run.value, true);
  }
  layer.sum_up();
}

}  // namespace

void transfer_layer(Archive& archive, int& layer, map::LayerNames& names) {
  std::string name(archive.reading() ? "" : names[layer]);
  archive.name(name);
  if (archive.reading() && archive.expect(!name.empty(), "a layer has no name"))
    layer = names.add(name);
}

void transfer_layer_names(Archive& archive, State& state) {
  map::LayerNames& names = state.map.layer_names();
  std::vector<int> added;
  for (int layer = map_of(state.dungeon).layer_names().size(); layer < names.size(); ++layer)
    added.push_back(layer);
  if (archive.extra("layer_names", !added.empty()))
    archive.list(added, [&](int& layer) { transfer_layer(archive, layer, names); });
}

void transfer_layer_values(Archive& archive, State& state) {
  std::vector<SavedLayer> all;
  for (int floor = 0; !archive.reading() && floor < state.map.floor_count(); ++floor) {
    if (!state.map.has_floor(floor)) continue;
    for (const auto& [layer, values] : state.map.floor(floor).layers.all()) {
      if (std::vector<Run> runs = runs_of(*values); !runs.empty())
        all.push_back({floor, layer, std::move(runs)});
    }
  }
  if (!archive.extra("layers", !all.empty())) return;
  std::set<std::pair<int, int>> painted;
  archive.list(all, [&](SavedLayer& saved) {
    archive.take_losses();
    archive.floor(saved.floor);
    transfer_layer(archive, saved.layer, state.map.layer_names());
    transfer_runs(archive, saved.runs);
    if (!archive.reading() || !archive.ok() || archive.take_losses().any()) return;
    if (archive.expect(saved.layer >= map::LayerNames::built_in &&
                           painted.emplace(saved.floor, saved.layer).second,
                       "a layer cannot have those values"))
      paint(archive, state.map, saved);
  });
}

void transfer_counted_enemies(Archive& archive, State& state) {
  std::vector<std::pair<BodyId, std::vector<Area>>> all;
  for (const auto& [id, weights] : state.weights) {
    if (!weights.enemies.empty()) all.emplace_back(id, weights.enemies);
  }
  if (!archive.extra("counted_enemies", !all.empty())) return;
  archive.list(all, [&](auto& entry) {
    archive.id(entry.first);
    archive.list(entry.second, [&](Area& enemy) { archive.area(enemy); });
    // An update may have made the floor smaller.
    std::erase_if(entry.second, [&](const Area& enemy) {
      return !state.map.check_area(enemy) || !map::check_size(enemy.size);
    });
    const Actor* monster = state.roster.find(entry.first);
    if (archive.reading() &&
        archive.expect(monster != nullptr && monster->has_mind(), "enemies are counted for nobody"))
      state.weights[entry.first].enemies = entry.second;
  });
}

}  // namespace denizen::world
