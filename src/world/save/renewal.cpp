#include "world/save/renewal.hpp"

#include "core/text.hpp"
#include "world/save/placed_bodies.hpp"
#include "world/save/sections.hpp"

namespace denizen::world {
namespace {

using Mark = SetInPlay::Mark;

/// Unset for a body that is dead or gone, or of the other sort.
std::optional<Subject> subject_of(const State& state, const Setting& setting,
                                  const PlacedBody& placed) {
  if (setting.scope != (placed.monster != nullptr ? Scope::monster : Scope::furniture)) return {};
  Actor* body = state.roster.find(placed.id);
  if (body == nullptr || !body->alive()) return {};
  return Subject{placed.floor, body, placed.monster, placed.furniture, setting.key};
}

std::optional<Subject> subject_of(const State& state, const Renewal& renewal) {
  if (renewal.setting->scope < Scope::furniture) return Subject{static_cast<int>(renewal.subject)};
  return subject_of(state, *renewal.setting,
                    *state.set_in_play.find_placed(static_cast<BodyId>(renewal.subject)));
}

std::int64_t count_of(const State& state, Scope scope) {
  if (scope == Scope::rule) return std::ssize(rule_table());
  if (scope == Scope::faction) return std::ssize(state.map.factions().all());
  if (scope == Scope::floor) return state.map.floor_count();
  if (scope == Scope::way) return std::ssize(state.map.ways());
  return scope == Scope::dungeon ? 1 : 0;
}

bool is_gap(const State& state, Scope scope, int index) {
  return scope == Scope::floor ? !state.map.has_floor(index)
                               : scope == Scope::way && !state.map.has_way(index);
}

/// A call marks what it sets, even to the value that was there. Whatever else differs from the
/// dungeon is play's doing too, such as a sleeper that a noise has woken.
std::vector<Mark> all_that_play_set(const State& state) {
  std::vector<Mark> marks = state.set_in_play.marks;
  for (const auto& [setting, subject] : find_renewals(state))
    marks.push_back({setting->key, subject});
  std::sort(marks.begin(), marks.end());
  return marks;
}

/// A reader gives -1 for what is gone.
void transfer_subject(Archive& archive, const State& state, Scope scope, std::int64_t& number) {
  if (scope == Scope::rule || scope == Scope::faction) {
    const auto name = [&](std::int64_t index) {
      return scope == Scope::rule ? rule_table()[index].name
                                  : std::string_view(state.map.factions().all()[index].id);
    };
    std::string saved(archive.reading() ? "" : name(number));
    archive.name(saved);
    for (number = count_of(state, scope) - 1; number >= 0 && name(number) != saved;) --number;
  } else if (scope == Scope::floor || scope == Scope::way) {
    const std::vector<int>& now =
        scope == Scope::floor ? archive.numbering.floors : archive.numbering.moved_ways;
    archive.number(number, 0, std::ssize(now) - 1);
    if (archive.reading() && archive.ok()) number = now[number];
  } else {
    archive.id(number);
  }
}

void transfer_marks(Archive& archive, State& state) {
  const std::vector<Mark> saved =
      archive.reading() ? std::vector<Mark>{} : all_that_play_set(state);
  std::vector<std::pair<std::string, std::vector<std::int64_t>>> by_key;
  for (const Mark& mark : saved) {
    if (by_key.empty() || by_key.back().first != mark.key)
      by_key.push_back({std::string(mark.key), {}});
    by_key.back().second.push_back(mark.subject);
  }
  std::vector<Mark> read;
  archive.list(by_key, [&](auto& entry) {
    archive.name(entry.first);
    const auto setting = std::find_if(settings().begin(), settings().end(),
                                      [&](const Setting& row) { return row.key == entry.first; });
    if (setting == settings().end()) return archive.fail_as_newer(entry.first);
    archive.list(entry.second, [&](std::int64_t& number) {
      transfer_subject(archive, state, setting->scope, number);
      if (number >= 0) read.push_back({setting->key, number});
    });
  });
  if (!archive.reading()) return;
  std::sort(read.begin(), read.end());
  state.set_in_play.marks = std::move(read);
}

struct Whereabouts {
  BodyId id;
  Area area;
  Place home;
};

std::vector<Whereabouts> whereabouts(const World& world) {
  std::vector<Whereabouts> all;
  for (const Body& body : world.bodies()) all.push_back({body.id, body.area(), body.home});
  return all;
}

/// Nobody has come or gone between the two.
void note_moves(const State& state, const std::vector<Whereabouts>& before,
                const std::vector<Whereabouts>& after, Update& update) {
  for (std::size_t i = 0; i < before.size(); ++i) {
    const Actor& actor = *state.roster.find(before[i].id);
    const auto& [id, area, home] = after[i];
    if (area.size != before[i].area.size) update.note_resized(actor);
    if (area.at != before[i].area.at) update.note_moved(state, actor, before[i].area.at);
    if (home != before[i].home && actor.has_mind()) update.note_home(state, actor, before[i].home);
  }
}

/// What no longer fitted has gone to the nearest place, and stays there.
void leave_rehoused(std::vector<Renewal>& renewals, const Update& update) {
  SetInPlay rehoused;
  for (const Change& change : update.changes) {
    const auto who = static_cast<std::int64_t>(change.who);
    if (change.type == ChangeType::home_moved) rehoused.mark("home", who);
    if (change.type == ChangeType::body_moved) rehoused.mark("at", who);
  }
  std::erase_if(renewals, [&](const Renewal& renewal) {
    return rehoused.has(renewal.setting->key, renewal.subject);
  });
}

}  // namespace

void transfer_set_in_play(Archive& archive, State& state) {
  transfer_placed_bodies(archive, state);
  transfer_marks(archive, state);
  archive.extras();
}

void infer_set_in_play(Archive& /*archive*/, State& state) {
  find_placed_bodies(state, BodyId::none);
  state.set_in_play.marks = all_that_play_set(state);
}

std::vector<Renewal> find_renewals(const State& state) {
  std::vector<Renewal> renewals;
  for (const Setting& setting : settings()) {
    const auto compare = [&](std::int64_t number, const Subject& subject) {
      if (setting.differs(state, subject) && !state.set_in_play.has(setting.key, number))
        renewals.push_back({&setting, number});
    };
    for (int index = 0; index < count_of(state, setting.scope); ++index) {
      if (!is_gap(state, setting.scope, index)) compare(index, {index});
    }
    for (const PlacedBody& placed : state.set_in_play.placed) {
      if (const auto subject = subject_of(state, setting, placed))
        compare(static_cast<std::int64_t>(placed.id), *subject);
    }
  }
  return renewals;
}

void renew(World& world, std::vector<Renewal> renewals, Update* update) {
  if (renewals.empty()) return;
  State& state = state_of(world);
  const std::vector<Mark> marks = state.set_in_play.marks;
  const std::vector<Whereabouts> before = whereabouts(world);
  if (update != nullptr) leave_rehoused(renewals, *update);
  // One may be refused until a later one is made, as when two monsters change roles as leader.
  for (std::size_t left = 0; std::exchange(left, renewals.size()) != renewals.size();) {
    std::vector<Renewal> refused;
    for (const Renewal& renewal : renewals) {
      const auto subject = subject_of(state, renewal);
      if (subject && !renewal.setting->renew(world, *subject)) refused.push_back(renewal);
    }
    renewals = std::move(refused);
  }
  state.set_in_play.marks = marks;
  if (update != nullptr) note_moves(state, before, whereabouts(world), *update);
}

}  // namespace denizen::world
