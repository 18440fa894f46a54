#include "world/save/placed_bodies.hpp"

#include <map>
#include <tuple>

#include "core/names.hpp"

namespace denizen::world {
namespace {

bool is_made_up(std::string_view id, std::string_view stem) {
  const auto found = made_up_stem(id);
  return found == stem || found == "body";
}

/// Unset for a body with an id of its own.
std::optional<Place> known_place(const PlacedBody& placed) {
  const auto of = [&](const auto& def) {
    return world::is_made_up(def) ? std::optional(on_floor(placed.floor, def.at)) : std::nullopt;
  };
  return placed.monster != nullptr ? of(*placed.monster) : of(*placed.furniture);
}

/// Gives each definition to one body at most.
class Definitions {
 public:
  explicit Definitions(State& state) : placed_(state.set_in_play.placed) {
    for (int floor = 0; floor < state.own_floors(); ++floor) {
      if (!state.map.has_floor(floor)) continue;
      const FloorDef& def = state.floor_def(floor);
      for (const FurnitureDef& piece : def.furniture)
        add(piece.id, {.floor = floor, .furniture = &piece});
      for (const MonsterDef& monster : def.monsters)
        add(monster.id, {.floor = floor, .monster = &monster});
    }
  }

  bool give_by_name(const Actor& body) { return give({body.role, body.name, {}}, body); }
  bool give_by_place(const Actor& body, Place place) { return give({body.role, {}, place}, body); }

 private:
  /// It has a name or a place.
  using Key = std::tuple<Role, std::string_view, Place>;

  void add(std::string_view id, const PlacedBody& def) {
    const Role role = def.monster != nullptr ? Role::monster : Role::furniture;
    const auto place = known_place(def);
    free_.emplace(place ? Key{role, {}, *place} : Key{role, id, {}}, def);
  }

  bool give(const Key& key, const Actor& body) {
    const auto found = free_.lower_bound(key);
    if (found == free_.end() || found->first != key) return false;
    placed_.emplace_back(found->second).id = body.id();
    free_.erase(found);
    return true;
  }

  std::vector<PlacedBody>& placed_;
  std::multimap<Key, PlacedBody> free_;
};

}  // namespace

bool is_made_up(const FurnitureDef& piece) { return is_made_up(piece.id, "furniture"); }
bool is_made_up(const MonsterDef& monster) { return is_made_up(monster.id, monster.kind); }

void find_placed_bodies(State& state, BodyId last) {
  if (static_cast<BodyId>(state.last_id) == last) return;
  Definitions definitions(state);
  state.roster.each([&](const Actor& body) {
    if (body.id() <= last || definitions.give_by_name(body)) return;
    const packs::Group* group = state.find_group(body.pack);
    if (body.name.find('#') != std::string::npos && (group == nullptr || !group->wanderer))
      definitions.give_by_place(body, body.mind.home);
  });
}

void transfer_placed_bodies(Archive& archive, State& state) {
  std::vector<std::pair<BodyId, std::optional<Place>>> saved;
  for (const PlacedBody& placed : state.set_in_play.placed) {
    if (state.roster.find(placed.id) != nullptr) saved.emplace_back(placed.id, known_place(placed));
  }
  std::optional<Definitions> definitions;
  if (archive.reading()) definitions.emplace(state);
  BodyId previous = BodyId::none;
  archive.list(saved, [&](auto& entry) {
    auto& [id, place] = entry;
    archive.id(id);
    archive.take_losses();
    archive.maybe(place, [&](Place& drawn) { archive.place(drawn); });
    if (!archive.reading()) return;
    const Actor* body = state.roster.find(id);
    if (!archive.expect(body != nullptr && std::exchange(previous, id) < id,
                        "a placed body is not there") ||
        archive.take_losses().any())
      return;
    place ? definitions->give_by_place(*body, *place) : definitions->give_by_name(*body);
  });
}

}  // namespace denizen::world
