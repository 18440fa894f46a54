#include "world/save/definitions.hpp"

namespace denizen::world {
namespace {

void maybe_real(Archive& archive, std::optional<double>& value) {
  archive.maybe(value, [&](double& number) { archive.real(number); });
}

/// Earlier names do not bear on play, so they are in no fingerprint.
void transfer_was(Archive& archive, std::vector<std::string>& was) {
  if (archive.extra("was", !was.empty() && !archive.hashing()))
    archive.list(was, [&](std::string& id) { archive.name(id); });
}

void transfer_names(Archive& archive, std::vector<std::string>& names) {
  archive.list(names, [&](std::string& name) { archive.name(name); });
}

void transfer_weights(Archive& archive, std::string_view key,
                      std::optional<ByName<LayerWeight>>& weights) {
  if (!archive.extra(key, weights.has_value())) return;
  archive.list(weights ? *weights : weights.emplace(), [&](LayerWeight& entry) {
    archive.name(entry.layer);
    maybe_real(archive, entry.weight);
  });
}

template <class Thing>
void transfer_placed(Archive& archive, Thing& thing) {
  archive.name(thing.id);
  archive.point(thing.at);
  archive.user(thing.user);
}

}  // namespace

void transfer(Archive& archive, Traits& traits) {
  for (auto* number : {&traits.fov_deg, &traits.dark_sight_m, &traits.notice_s, &traits.hearing,
                       &traits.leash_m, &traits.patrol_wait_s})
    maybe_real(archive, *number);
  archive.name(traits.faction);
  archive.maybe(traits.heel, [&](int& steps) { archive.number(steps, 0, limits::floor_side); });
  archive.maybe(traits.keep_range, [&](StepRange& range) {
    for (int* steps : {&range.least, &range.most}) archive.number(*steps, 0, limits::floor_side);
  });
  archive.extras([&] {
    transfer_weights(archive, "avoids", traits.avoids);
    transfer_weights(archive, "seeks", traits.seeks);
    if (archive.extra("stance", traits.stance.has_value()))
      archive.maybe(traits.stance, [&](Stance& stance) { archive.word(stance); });
  });
}

void transfer(Archive& archive, Faction& faction) {
  archive.name(faction.id);
  archive.maybe(faction.hunts, [&](auto& names) { transfer_names(archive, names); });
  transfer_names(archive, faction.flees);
  archive.user(faction.user);
  archive.extras();
}

void transfer(Archive& archive, std::vector<Light>& lights) {
  archive.list(lights, [&](Light& light) {
    archive.point(light.at);
    archive.real(light.radius_m);
    archive.user(light.user);
    archive.extras();
  });
}

void transfer(Archive& archive, std::vector<LayerDef>& layers) {
  archive.list(layers, [&](LayerDef& layer) {
    archive.name(layer.name);
    archive.list(layer.values, [&](double& value) { archive.real(value); });
    archive.list(layer.patches, [&](Patch& patch) {
      archive.point(patch.at);
      archive.size(patch.size, limits::floor_side);
      archive.real(patch.value);
    });
    archive.extras();
  });
}

void transfer(Archive& archive, Kind& kind) {
  archive.name(kind.id);
  archive.size(kind.size, limits::body_side);
  archive.real(kind.height_m);
  for (auto* number : {&kind.width_m, &kind.speed_mps, &kind.sight_m}) maybe_real(archive, *number);
  for (bool* flag : {&kind.flies, &kind.boss, &kind.opens_doors}) archive.flag(*flag);
  archive.user(kind.user);
  archive.extras([&] {
    transfer_was(archive, kind.was);
    if (archive.extra("reach_m", kind.reach_m.has_value())) maybe_real(archive, kind.reach_m);
    if (archive.extra("traits", kind.traits != Traits{})) transfer(archive, kind.traits);
    if (archive.extra("costs", !kind.costs.empty())) {
      archive.list(kind.costs, [&](TerrainCost& own) {
        archive.name(own.terrain);
        maybe_real(archive, own.cost);
      });
    }
  });
}

void transfer(Archive& archive, Terrain& terrain) {
  archive.id(terrain.glyph);
  for (bool* flag : {&terrain.walkable, &terrain.flyable, &terrain.blocks_sight})
    archive.flag(*flag);
  archive.real(terrain.cost);
  for (auto* number : {&terrain.max_width_m, &terrain.max_height_m}) maybe_real(archive, *number);
  archive.maybe(terrain.opens_to, [&](Glyph& glyph) { archive.id(glyph); });
  archive.extras();
}

void transfer_build(Archive& archive, Edge& edge) {
  archive.word(edge.side);
  archive.id(edge.glyph);
  archive.flag(edge.one_way);
  archive.extras();
}

void transfer(Archive& archive, FloorDef& floor) {
  archive.name(floor.id);
  archive.list(floor.rows, [&](std::string& row) { archive.text(row); });
  for (auto* number : {&floor.elevation_m, &floor.wandering}) maybe_real(archive, *number);
  archive.maybe(floor.pool, [&](auto& pool) { transfer_names(archive, pool); });
  archive.maybe(floor.spawn_points, [&](auto& points) {
    archive.list(points, [&](Point& point) { archive.point(point); });
  });
  archive.list(floor.rooms, [&](Room& room) {
    transfer_placed(archive, room);
    archive.size(room.size, limits::floor_side);
    archive.extras();
  });
  archive.list(floor.furniture, [&](FurnitureDef& piece) {
    transfer_placed(archive, piece);
    archive.size(piece.size, limits::body_side);
    for (bool* flag : {&piece.blocks_movement, &piece.blocks_sight}) archive.flag(*flag);
    archive.extras();
  });
  archive.list(floor.monsters, [&](MonsterDef& monster) {
    transfer_placed(archive, monster);
    for (std::string* name : {&monster.kind, &monster.pack}) archive.name(*name);
    archive.extras([&] {
      if (archive.extra("traits", monster.traits != Traits{})) transfer(archive, monster.traits);
      if (archive.extra("facing", monster.facing.has_value())) {
        archive.maybe(monster.facing, [&](Point& facing) { archive.offset(facing); });
      }
      if (archive.extra("asleep", monster.asleep)) monster.asleep = true;
      if (archive.extra("leader", !monster.leader.empty())) archive.name(monster.leader);
      if (archive.extra("patrol", !monster.patrol.empty()))
        archive.list(monster.patrol, [&](Point& point) { archive.point(point); });
    });
  });
  archive.user(floor.user);
  archive.extras([&] {
    transfer_was(archive, floor.was);
    if (archive.extra("origin", floor.origin != Point{} && !archive.hashing()))
      archive.offset(floor.origin);
    if (archive.extra("dark", floor.dark)) floor.dark = true;
    if (archive.extra("lights", !floor.lights.empty())) transfer(archive, floor.lights);
    if (archive.extra("layers", !floor.layers.empty())) transfer(archive, floor.layers);
    if (archive.extra("edges", !floor.edges.empty())) {
      archive.list(floor.edges, [&](Edge& edge) {
        archive.point(edge.at);
        transfer_build(archive, edge);
        archive.user(edge.user);
      });
    }
  });
}

void transfer(Archive& archive, Way& way) {
  archive.name(way.id);
  archive.number(way.kind, 0, UINT8_MAX);
  for (Place& end : way.ends) archive.place(end);
  archive.real(way.length_m);
  archive.size(way.size, limits::body_side);
  archive.list(way.line, [&](Position& point) {
    for (double* part : {&point.x, &point.y, &point.z}) archive.real(*part);
  });
  for (auto* number : {&way.max_width_m, &way.max_height_m, &way.speed_mps})
    maybe_real(archive, *number);
  archive.maybe(way.monsters, [&](bool& flag) { archive.flag(flag); });
  for (bool* flag : {&way.flyers, &way.one_way, &way.closed}) archive.flag(*flag);
  archive.user(way.user);
  archive.extras([&] { transfer_was(archive, way.was); });
}

}  // namespace denizen::world
