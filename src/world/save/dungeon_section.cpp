// A save refers to its dungeon's floors, ways, kinds and rules by name, so it outlives an update
// that retunes, reorders or adds to them.
#include <algorithm>

#include "core/text.hpp"
#include "map/edges.hpp"
#include "map/pack_weights.hpp"
#include "map/validate.hpp"
#include "mind/actors.hpp"
#include "mind/temper.hpp"
#include "world/save/definitions.hpp"
#include "world/save/fingerprints.hpp"
#include "world/save/layer_sections.hpp"
#include "world/save/renames.hpp"
#include "world/save/sections.hpp"
#include "world/save/update.hpp"

namespace denizen::world {
namespace {

/// From this version on, the section has the value of every setting. Before it, it had only those
/// that differed from the dungeon's, and so were set in play.
constexpr std::uint32_t with_all_settings = 3;
constexpr std::uint32_t with_origins = 4;

/// Gives the weights of packs that an older save numbers among its rules, over the usual ones.
std::vector<double> transfer_rules(Archive& archive, State& state) {
  std::vector<std::pair<std::string, double>> listed;
  for (int index = 0; index < std::ssize(rule_table()); ++index) {
    const std::string_view name = rule_table()[index].name;
    const double value = *get_rule(state.rules(), name);
    // A later version may have another default.
    if (value != *get_rule({}, name) ||
        (!archive.hashing() && state.set_in_play.has("rules", index)))
      listed.emplace_back(name, value);
  }
  Rules rules = archive.since(with_all_settings) ? Rules{} : state.rules();
  std::vector<double> weights = state.dungeon.def().pack_weights;
  std::vector<double> of_rules;
  archive.list(listed, [&](auto& rule) {
    auto& [name, value] = rule;
    archive.name(name);
    archive.real(value);
    if (!archive.reading()) return;
    const auto& numbered = map::numbered_weights;
    if (const auto weight = std::find(numbered.begin(), numbered.end(), name);
        weight != numbered.end()) {
      for (auto* list : {&weights, &of_rules})
        map::set_numbered_weight(*list, weight - numbered.begin(), value);
    } else if (archive.accept(set_rule(rules, name, value))) {
      const auto row = std::find_if(rule_table().begin(), rule_table().end(),
                                    [&](const RuleInfo& info) { return info.name == rule.first; });
      state.set_in_play.mark("rules", row - rule_table().begin());
    }
  });
  if (archive.reading() && archive.ok()) archive.accept(state.map.set_pack_weights(weights));
  if (archive.reading() && archive.accept(map::check_rules(rules))) state.map.set_rules(rules);
  return of_rules;
}

/// Calls `each(index, gaps_before)` for those that were added in play, which follow the dungeon's
/// `own` among `all`. The index is the save's.
template <class Each>
void each_added(Archive& archive, std::size_t own, std::size_t all, const std::vector<int>& gaps,
                const Each& each) {
  const auto is_gap = [&](int index) {
    return std::binary_search(gaps.begin(), gaps.end(), index);
  };
  int index = static_cast<int>(own);
  const auto left_out = gaps.end() - std::lower_bound(gaps.begin(), gaps.end(), index);
  const std::size_t count = archive.count(archive.reading() ? 0 : all - own - left_out);
  for (std::size_t i = 0; i < count && archive.ok(); ++i, ++index) {
    int skipped = 0;
    for (; is_gap(index); ++index) ++skipped;
    each(index, skipped);
  }
}

/// The ids of the dungeon's own, each followed by what `more(index)` transfers.
template <class Def, class More>
std::vector<std::string> transfer_ids(Archive& archive, const std::vector<Def>& defs,
                                      const More& more) {
  std::vector<std::string> ids;
  const std::size_t count = archive.count(defs.size());
  for (std::size_t i = 0; i < count && archive.ok(); ++i) {
    archive.name(ids.emplace_back(archive.reading() ? "" : defs[i].id));
    more(i);
  }
  return ids;
}

/// Gives the ids of the save's kinds.
std::vector<std::string> transfer_kinds(Archive& archive, State& state) {
  const std::vector<Kind>& own = state.dungeon.def().kinds;
  std::vector<std::string> factions;
  std::vector<std::string> ids = transfer_ids(archive, own, [&](std::size_t index) {
    factions.push_back(archive.reading() ? "" : own[index].traits.faction);
    if (archive.since(with_all_settings)) archive.name(factions.back());
  });
  auto& numbers = archive.numbering.kinds;
  if (archive.reading()) {
    for (const int now : find_again(ids, own, state.map.kind_names(), archive.update)) {
      const std::string& id = ids[numbers.size()];
      if (now >= 0 && archive.since(with_all_settings) &&
          own[now].traits.faction != factions[numbers.size()])
        state.regrouped.set(*state.map.factions().get(own[now].traits.faction));
      numbers.push_back(now >= 0 ? Result<int>(now)
                                 : unsuited("the dungeon has no kind " + in_quotes(id)));
    }
  }
  each_added(archive, own.size(), state.map.kinds().size(), {},
             [&](int index, int /*gaps_before*/) {
               Kind kind = archive.reading() ? Kind{} : state.map.kinds()[index];
               transfer(archive, kind);
               if (!archive.reading() || !archive.ok()) return;
               const auto now = state.map.kind_names().find(kind.id);
               numbers.push_back(now ? Result<int>(*now) : state.map.add_kind(kind));
               ids.push_back(kind.id);
               archive.accept(numbers.back());
             });
  return ids;
}

/// Has a floor that was added in play call kinds what they are called now, and forget those gone.
void rename_kinds(const Archive& archive, const State& state, FloorDef& floor) {
  const std::vector<std::string>& ids = archive.update->kind_ids;
  const auto rename = [&](std::string& id) {
    const auto saved = std::find(ids.begin(), ids.end(), id);
    if (saved == ids.end()) return;
    const Result<int>& now = archive.numbering.kinds[saved - ids.begin()];
    id = now ? state.map.kinds()[*now].id : "";
  };
  for (MonsterDef& monster : floor.monsters) rename(monster.kind);
  std::erase_if(floor.monsters, [](const MonsterDef& monster) { return monster.kind.empty(); });
  if (!floor.pool) return;
  for (std::string& kind : *floor.pool) rename(kind);
  std::erase(*floor.pool, "");
}

/// For one that play added: an update's of that id, or one that says it had that id.
template <class Def>
std::optional<int> new_edition(const Archive& archive, const std::vector<Def>& defs,
                               const map::Names& names, const std::vector<int>& known,
                               const std::string& id) {
  if (archive.update == nullptr) return std::nullopt;
  if (const auto same = names.find(id)) return same;
  for (int index = 0; index < std::ssize(defs); ++index) {
    const std::vector<std::string>& was = defs[index].was;
    if (std::find(was.begin(), was.end(), id) != was.end() &&
        std::find(known.begin(), known.end(), index) == known.end())
      return index;
  }
  return std::nullopt;
}

struct SavedFloor {
  std::uint64_t shape = 0;
  std::optional<Point> origin{};
};

/// A floor that has grown or shrunk on its west or north side has new numbers for its old squares.
void note_shift(Archive& archive, const State& state, int floor, Point saved) {
  const auto gap = [](std::int64_t from, int to) {
    return static_cast<int>(
        std::clamp<std::int64_t>(from - to, -limits::floor_side, limits::floor_side));
  };
  const Point now = state.floor_def(floor).origin;
  archive.numbering.shifts[floor] = {gap(saved.x, now.x), gap(saved.y, now.y)};
}

void number_own_floor(Archive& archive, State& state, const std::string& id, int now,
                      const SavedFloor& saved) {
  if (archive.numbering.is_floor_gap(static_cast<int>(archive.numbering.floors.size()))) {
    if (state.map.has_floor(now)) erase_floor(state, now);
    return archive.numbering.floors.push_back(-1);
  }
  if (now >= 0 && !archive.expect(state.map.has_floor(now), "two floors are one")) return;
  const bool differs = now >= 0 && saved.shape != fingerprints_of(state)[now].shape;
  archive.numbering.floors.push_back(now);
  if (archive.update != nullptr) {
    if (differs) archive.update->note_reshaped(state, now);
    // With the same walls, the whole map has moved in its editor.
    if (differs && saved.origin) note_shift(archive, state, now, *saved.origin);
  } else if (now < 0) {
    archive.fail(unsuited("the dungeon has no floor " + in_quotes(id)));
  } else if (differs) {
    archive.fail(unsuited("the walls of floor " + in_quotes(id) + " differ"));
  }
}

void read_added_floor(Archive& archive, State& state, int saved, int gaps_before) {
  std::vector<int>& numbers = archive.numbering.floors;
  numbers.resize(saved, -1);
  FloorDef def;
  transfer(archive, def);
  if (!archive.ok()) return;
  if (archive.update != nullptr) {
    const auto own = new_edition(archive, state.dungeon.def().floors,
                                 map_of(state.dungeon).floor_names(), numbers, def.id);
    if (own && state.map.has_floor(*own) &&
        std::find(numbers.begin(), numbers.end(), *own) == numbers.end()) {
      archive.update->note_reshaped(state, *own);
      if (archive.since(with_origins) && def.rows != state.floor_def(*own).rows)
        note_shift(archive, state, *own, def.origin);
      return numbers.push_back(*own);
    }
    rename_kinds(archive, state, def);
  }
  map::Storey storey{state.map.floor_count() + gaps_before};
  if (!archive.expect(storey.index < 2 * limits::floors, "it has too many gaps")) return;
  if (const auto moved = archive.numbering.elevations.find(saved);
      moved != archive.numbering.elevations.end())
    storey.elevation_m = moved->second;
  const auto added = put_floor(state, def, storey);
  if (added) return numbers.push_back(*added);
  archive.fail(unsuited("floor " + in_quotes(def.id) +
                        ", which was added in play: " + added.error().message));
}

void transfer_floors(Archive& archive, State& state) {
  const std::vector<FloorDef>& own = state.dungeon.def().floors;
  std::vector<SavedFloor> saved;
  const std::vector<std::string> ids = transfer_ids(archive, own, [&](std::size_t index) {
    SavedFloor& floor = saved.emplace_back();
    if (!archive.reading()) floor = {fingerprints_of(state)[index].shape, own[index].origin};
    archive.bits(floor.shape);
    if (archive.since(with_origins) && !archive.hashing())
      archive.maybe(floor.origin, [&](Point& origin) { archive.offset(origin); });
  });
  if (archive.reading() && archive.ok()) {
    const std::vector<int> now =
        find_again(ids, own, state.map.floor_names(), archive.update, archive.numbering.floor_gaps);
    for (std::size_t i = 0; i < ids.size() && archive.ok(); ++i)
      number_own_floor(archive, state, ids[i], now[i], saved[i]);
    if (archive.update != nullptr) archive.update->floor_ids = ids;
  }
  each_added(archive, ids.size(), state.map.floor_count(), archive.numbering.floor_gaps,
             [&](int index, int gaps_before) {
               if (archive.reading()) return read_added_floor(archive, state, index, gaps_before);
               FloorDef def = state.floor_def(index);
               transfer(archive, def);
             });
}

struct SavedWay {
  std::array<Place, 2> ends{};
  bool closed = false;
  bool toggled = false;  ///< In place of that, in older saves: play has opened or closed it.
  bool lost = false;     ///< One of those ends is no longer there.
};

/// To a save, a way that has moved is another way.
void number_own_way(Archive& archive, State& state, const std::string& id, int now,
                    const SavedWay& saved) {
  if (now >= 0 && !state.map.has_way(now)) {
    // The update has moved it to a floor that play has removed.
    if (archive.update != nullptr)
      archive.update->note(ChangeType::way_removed, id, "has lost one of its ends");
    now = -1;
  }
  const bool moved = now >= 0 && (saved.lost || saved.ends != state.map.ways()[now].ends);
  if (now >= 0) state.map.set_way_closed(now, saved.closed);
  archive.numbering.moved_ways.push_back(now);
  archive.numbering.ways.push_back(moved ? -1 : now);
  if (archive.update != nullptr) {
    if (moved) archive.update->note(ChangeType::way_moved, state.map.ways()[now].id, "has moved");
  } else if (now < 0) {
    archive.fail(unsuited("the dungeon has no way " + in_quotes(id)));
  } else if (moved) {
    archive.fail(unsuited("the ends of way " + in_quotes(id) + " differ"));
  }
}

void number_way_gaps(Archive& archive, std::size_t up_to) {
  archive.numbering.ways.resize(up_to, -1);
  archive.numbering.moved_ways.resize(up_to, -1);
}

/// Each point of its line follows the end that it is nearer to.
void shift_line(const Archive& archive, const State& state, Way& way) {
  for (std::size_t i = 0; i < way.line.size(); ++i) {
    const Point shift = archive.shift(way.ends[2 * i < way.line.size() ? 0 : 1].floor);
    way.line[i].x += shift.x * state.dungeon.def().square_m;
    way.line[i].y += shift.y * state.dungeon.def().square_m;
  }
}

void read_added_way(Archive& archive, State& state, int saved, int gaps_before) {
  number_way_gaps(archive, saved);
  Way way;
  transfer(archive, way);
  if (!archive.ok()) return;
  shift_line(archive, state, way);
  const bool lost = archive.take_losses().any();
  const auto own = new_edition(archive, state.dungeon.def().ways, map_of(state.dungeon).way_names(),
                               archive.numbering.moved_ways, way.id);
  if (own && state.map.has_way(*own)) {
    return number_own_way(archive, state, way.id, *own,
                          {.ends = way.ends, .closed = way.closed, .lost = lost});
  }
  if (lost) {
    archive.update->note(ChangeType::way_removed, way.id, "has lost one of its ends");
  }
  const Result<int> added =
      lost ? Result<int>(-1) : state.map.add_way(way, state.map.way_count() + gaps_before);
  if (!archive.accept(added)) return;
  archive.numbering.ways.push_back(*added);
  archive.numbering.moved_ways.push_back(*added);
}

/// An older save says only that play toggled a way, so it matters what its dungeon had.
void undo_toggles(State& state, std::uint64_t tuning, const std::vector<int>& now,
                  std::vector<SavedWay>& saved) {
  std::vector<int> toggled;
  for (std::size_t i = 0; i < saved.size(); ++i) {
    if (saved[i].toggled && now[i] >= 0) toggled.push_back(now[i]);
  }
  const std::set<int> flipped = flipped_ways(state, tuning, toggled);
  for (std::size_t i = 0; i < saved.size(); ++i) {
    if (now[i] < 0) continue;
    if (saved[i].toggled) state.set_in_play.mark("closed", now[i]);
    saved[i].closed =
        state.dungeon.def().ways[now[i]].closed != (saved[i].toggled && !flipped.contains(now[i]));
  }
}

void transfer_ways(Archive& archive, State& state, std::uint64_t saved_tuning) {
  const std::vector<Way>& own = state.dungeon.def().ways;
  std::vector<SavedWay> saved;
  const std::vector<std::string> ids = transfer_ids(archive, own, [&](std::size_t index) {
    SavedWay& way = saved.emplace_back();
    if (archive.numbering.is_way_gap(static_cast<int>(index))) return;
    if (!archive.reading()) way = {own[index].ends, state.map.ways()[index].closed};
    for (Place& end : way.ends) archive.place(end);
    archive.flag(archive.since(with_all_settings) ? way.closed : way.toggled);
    way.lost = archive.take_losses().any();
  });
  if (archive.reading() && archive.ok()) {
    const std::vector<int> now = find_again(ids, own, map_of(state.dungeon).way_names(),
                                            archive.update, archive.numbering.way_gaps);
    if (!archive.since(with_all_settings)) undo_toggles(state, saved_tuning, now, saved);
    for (std::size_t i = 0; i < ids.size(); ++i) {
      if (!archive.numbering.is_way_gap(static_cast<int>(i))) {
        number_own_way(archive, state, ids[i], now[i], saved[i]);
        continue;
      }
      if (state.map.has_way(now[i])) erase_way(state, now[i]);
      number_way_gaps(archive, i + 1);
    }
  }
  each_added(archive, ids.size(), state.map.way_count(), archive.numbering.way_gaps,
             [&](int index, int gaps_before) {
               if (archive.reading()) return read_added_way(archive, state, index, gaps_before);
               Way way = state.map.ways()[index];
               transfer(archive, way);
             });
}

bool keeps_edit(Archive& archive, State& state, Place place, const Result<>& made) {
  if (made) return true;
  if (archive.update != nullptr) {
    archive.update->note_dropped_edit(state, place, made.error().message);
  } else {
    archive.fail(unsuited(made.error().message));
  }
  return false;
}

void transfer_edits(Archive& archive, State& state) {
  std::vector<std::pair<Place, Glyph>> edits(state.terrain_edits.begin(),
                                             state.terrain_edits.end());
  archive.list(edits, [&](auto& edit) {
    archive.place(edit.first);
    archive.number(edit.second, 0, 0x10FFFF);
    if (!archive.reading() || !archive.ok() || edit_is_off_the_map(archive, state, edit.first))
      return;
    if (keeps_edit(archive, state, edit.first, state.map.set_terrain(edit.first, edit.second)))
      state.terrain_edits.insert(edit);
  });
}

void transfer_edge_edits(Archive& archive, State& state) {
  std::vector<std::pair<Place, Edge>> edits;
  edits.reserve(state.edge_edits.size());
  for (const auto& [middle, edge] : state.edge_edits)
    edits.emplace_back(on_floor(middle.floor, edge.at), edge);
  archive.list(edits, [&](auto& edit) {
    auto& [place, edge] = edit;
    archive.place(place);
    transfer_build(archive, edge);
    if (!archive.reading() || !archive.ok() || edit_is_off_the_map(archive, state, place)) return;
    edge.at = place.point();
    if (keeps_edit(archive, state, place, state.map.set_edge(place.floor, edge)))
      state.edge_edits[map::middle_of(place.floor, edge)] = edge;
  });
}

void transfer_pack_weights(Archive& archive, State& state, const std::vector<double>& of_rules) {
  const std::span<const double> now = state.map.pack_weights();
  std::vector<double> weights(now.begin(), now.end());
  if (!archive.extra("pack_weights", true)) return;
  archive.list(weights, [&](double& weight) { archive.real(weight); });
  if (!archive.reading() || !archive.ok()) return;
  // In an older save an empty list leaves the weights to the rules.
  if (weights.empty() && !archive.since(with_all_settings)) weights = of_rules;
  if (archive.accept(state.map.set_pack_weights(weights))) state.set_in_play.mark("pack_weights");
}

}  // namespace

void transfer_dungeon(Archive& archive, State& state) {
  const std::uint64_t tuning =
      archive.since(with_all_settings) ? tuning_of(state) : tuning_and_settings_of(state);
  std::uint64_t saved_tuning = tuning;
  archive.bits(saved_tuning);
  state.retuned = saved_tuning != tuning;
  const std::vector<double> numbered_weights = transfer_rules(archive, state);
  std::vector<std::string> kind_ids = transfer_kinds(archive, state);
  if (archive.update != nullptr) archive.update->kind_ids = std::move(kind_ids);
  transfer_floors(archive, state);
  transfer_ways(archive, state, saved_tuning);
  transfer_edits(archive, state);
  archive.extras([&] {
    if (archive.extra("edges", !state.edge_edits.empty())) transfer_edge_edits(archive, state);
    transfer_pack_weights(archive, state, numbered_weights);
    transfer_layer_values(archive, state);
  });
  if (archive.reading()) mind::derive_tempers(state);
}

}  // namespace denizen::world
