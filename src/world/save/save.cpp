// The calls of World that save, load and hash.
#include <array>

#include "core/random.hpp"
#include "core/try.hpp"
#include "packs/legs.hpp"
#include "world/loop.hpp"
#include "world/populate.hpp"
#include "world/retune.hpp"
#include "world/save/envelope.hpp"
#include "world/save/newcomers.hpp"
#include "world/save/placed_bodies.hpp"
#include "world/save/rehouse.hpp"
#include "world/save/renewal.hpp"
#include "world/save/sections.hpp"
#include "world/save/update.hpp"

namespace denizen {
namespace {

using world::Archive;
using world::State;

struct Part {
  std::string_view tag;
  std::uint32_t version;
  void (*transfer)(Archive&, State&);
  bool hashed = true;
  /// Set for a section that older saves lack, and called in its place.
  void (*if_missing)(Archive&, State&) = nullptr;
};

// In the order of loading: packs come before the monsters that belong to them.
// A new one begins at version 2, the first whose records end in extras.
constexpr std::array parts{
    Part{"side", 2, world::transfer_factions, true, [](Archive&, State&) {}},
    Part{"gaps", 2, world::transfer_gaps, true, [](Archive&, State&) {}},
    Part{"dung", 4, world::transfer_dungeon},
    Part{"time", 2, world::transfer_clock},
    Part{"pack", 2, world::transfer_packs},
    Part{"body", 2, world::transfer_bodies},
    Part{"shft", 2, world::transfer_shafts},
    Part{"trai", 2, world::transfer_trails},
    Part{"evnt", 2, world::transfer_events, false},  // What is reported depends on `step_events`.
    Part{"gone", 2, world::transfer_departed, false, world::infer_departed},
    Part{"play", 2, world::transfer_set_in_play, false, world::infer_set_in_play},
    Part{"legs", 2, world::transfer_legs, false, [](Archive&, State&) {}},
};

constexpr std::string_view summary_tag = "info";
constexpr std::uint32_t summary_version = 1;

void transfer_summary(Archive& archive, SaveInfo& info) {
  archive.name(info.dungeon);
  archive.bits(info.seed);
  archive.time(info.time);
  archive.number(info.hour, 0, INT64_MAX);
  archive.list(info.floors, [&](std::string& id) { archive.name(id); });
  for (int* count : {&info.monsters, &info.dead, &info.climbers, &info.furniture,
                     &info.party_members, &info.packs, &info.terrain_edits}) {
    archive.number(*count, 0, INT32_MAX);
  }
}

SaveInfo summarise(const State& state) {
  SaveInfo info{
      .dungeon = state.dungeon.def().name,
      .seed = state.seed,
      .time = state.now,
      .hour = state.clock.hour,
      .party_members = static_cast<int>(state.party.size()),
      .packs = static_cast<int>(state.groups.size()),
      .terrain_edits = static_cast<int>(state.terrain_edits.size() + state.edge_edits.size())};
  for (int floor = 0; floor < state.map.floor_count(); ++floor) {
    if (state.map.has_floor(floor)) info.floors.push_back(state.map.floor(floor).id);
  }
  state.roster.each([&](const mind::Actor& actor) {
    info.furniture += static_cast<int>(actor.role == Role::furniture);
    if (actor.role != Role::monster) return;
    ++info.monsters;
    info.dead += static_cast<int>(!actor.alive());
    info.climbers += static_cast<int>(actor.in_shaft());
  });
  return info;
}

bool is_left_out(std::span<const world::Section> sections, const Part& part) {
  return part.if_missing != nullptr && !world::has_section(sections, part.tag);
}

Result<> read_sections(std::span<const world::Section> sections, Archive& archive, State& state) {
  archive.numbering.map = &state.map;
  for (const Part& part : parts) {
    if (is_left_out(sections, part)) {
      part.if_missing(archive, state);
      continue;
    }
    const auto section = world::find_section(sections, part.tag, part.version);
    DENIZEN_TRY(section);
    archive.read_from(*section);
    part.transfer(archive, state);
    archive.expect(archive.at_end(), "a section has stray bytes");
    DENIZEN_TRY(archive.outcome());
  }
  world::link_up(archive, state);
  return archive.outcome();
}

Result<> adapt(State& state, const std::vector<bool>& known, world::Update& update) {
  for (int floor = 0; floor < state.own_floors(); ++floor) {
    if (!known[floor]) update.note(ChangeType::floor_added, state.map.floor(floor).id, "is new");
  }
  world::evict(state, update);
  const auto newcomers = world::find_newcomers(state, known, true);
  DENIZEN_TRY(newcomers);
  return world::rehouse(state, *newcomers, update);
}

/// Brings a state that has been read into line with today's floors, ways and kinds.
Result<> fit_to_dungeon(State& state, const std::vector<bool>& known, world::Update* update) {
  const auto newcomers = world::find_newcomers(state, known, update != nullptr);
  DENIZEN_TRY(newcomers);
  const bool as_saved =
      !state.retuned && newcomers->size() == 0 && (update == nullptr || update->changes.empty());
  world::take_up_legs(state, as_saved, update);
  const auto last_saved = static_cast<BodyId>(state.last_id);
  if (!as_saved) {
    if (update == nullptr) world::apply_new_kinds(state);
    DENIZEN_TRY(update != nullptr ? adapt(state, known, *update)
                                  : world::fill_new_floors(state, known));
    world::find_placed_bodies(state, last_saved);
    world::find_leaders(state);
    world::reconsider_all(state);
  }
  world::list_unplaced(state);
  return {};
}

/// Reads a save into a new World, which is fit to play only if all goes well. With an `update` it
/// adapts. `current` lends it what is known of the dungeon.
Result<> load_into(World& fresh, const State& current, std::span<const std::uint8_t> save,
                   LoadMode mode, world::Update* update) {
  const auto sections = world::open_save(save);
  DENIZEN_TRY(sections);
  State& state = state_of(fresh);
  state.loading = true;
  state.step_events = current.step_events;
  state.fingerprints = current.fingerprints;
  Archive archive(Archive::Use::read);
  archive.update = update;
  DENIZEN_TRY(read_sections(*sections, archive, state));
  world::copy_surveys(current, state);
  std::vector<world::Renewal> renewals = world::find_renewals(state);
  DENIZEN_TRY(fit_to_dungeon(state, world::known_floors(archive, state), update));
  if (mode == LoadMode::ordinary) {
    world::drop_climbs_and_trails(state);
    // An order is reported once, and nothing else tells the host that it has ended.
    std::erase_if(state.events,
                  [](const Event& event) { return event.type != EventType::arrived; });
  }
  if (update != nullptr) world::end_lost_orders(state, *update);
  world::renew(fresh, std::move(renewals), update);
  state.loading = false;
  world::catch_up(state);
  return {};
}

/// Version 0.1.0 read other walls and ways from some level editors' maps. So its save may not suit
/// the very files that it was made with, and is then adapted, provided that nothing is lost.
std::optional<World> migrate(const World& current, std::span<const std::uint8_t> save,
                             LoadMode mode) {
  const auto sections = world::open_save(save);
  if (!is_imported(current.dungeon()) || !sections || world::has_section(*sections, "play"))
    return std::nullopt;
  World adapted = current.clone();
  const auto changes = adapted.load_adapting(save, mode);
  const auto is_loss = [](const Change& change) {
    return change.type == ChangeType::floor_removed || change.type == ChangeType::body_removed ||
           change.type == ChangeType::edit_dropped;
  };
  if (!changes || std::any_of(changes->begin(), changes->end(), is_loss)) return std::nullopt;
  return adapted;
}

}  // namespace

std::vector<std::uint8_t> World::save() const {
  packs::show_all_legs(*state_);
  std::vector<std::uint8_t> bytes = world::begin_save();
  Archive archive(Archive::Use::write);
  SaveInfo info = summarise(*state_);
  transfer_summary(archive, info);
  world::append_section(bytes, {summary_tag, summary_version, archive.output()});
  for (const Part& part : parts) {
    archive.output().clear();
    part.transfer(archive, *state_);
    world::append_section(bytes, {part.tag, part.version, archive.output()});
  }
  packs::hide_legs(*state_);
  world::seal(bytes);
  return bytes;
}

std::uint64_t World::hash() const {
  packs::hide_legs(*state_);
  Archive archive(Archive::Use::hash);
  for (const Part& part : parts) {
    if (part.hashed) part.transfer(archive, *state_);
  }
  return hash_bytes(archive.output());
}

Result<> World::load(std::span<const std::uint8_t> save, LoadMode mode) {
  World fresh(std::make_unique<State>(dungeon()));
  if (Result<> loaded = load_into(fresh, *state_, save, mode, nullptr); !loaded) {
    std::optional<World> migrated = migrate(*this, save, mode);
    if (!migrated) return loaded;
    fresh = std::move(*migrated);
  }
  *this = std::move(fresh);
  return {};
}

Result<std::vector<Change>> World::load_adapting(std::span<const std::uint8_t> save,
                                                 LoadMode mode) {
  world::Update update;
  World fresh(std::make_unique<State>(dungeon()));
  DENIZEN_TRY(load_into(fresh, *state_, save, mode, &update));
  *this = std::move(fresh);
  return std::move(update.changes);
}

Result<SaveInfo> inspect_save(std::span<const std::uint8_t> save) {
  const auto sections = world::open_save(save);
  DENIZEN_TRY(sections);
  for (const Part& part : parts) {
    if (is_left_out(*sections, part)) continue;
    DENIZEN_TRY(world::find_section(*sections, part.tag, part.version));
  }
  const auto summary = world::find_section(*sections, summary_tag, summary_version);
  DENIZEN_TRY(summary);
  Archive archive(Archive::Use::read);
  archive.read_from(*summary);
  SaveInfo info{.format = world::save_format};
  transfer_summary(archive, info);
  DENIZEN_TRY(archive.outcome());
  return info;
}

}  // namespace denizen
