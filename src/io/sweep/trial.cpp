#include <algorithm>
#include <denizen/sweep.hpp>
#include <map>

#include "core/try.hpp"
#include "io/scenario/script.hpp"
#include "io/sweep/retune.hpp"

namespace denizen {
namespace {

/// Counts chases as they begin and end.
class Chases {
 public:
  Chases(const World& world, Trial& trial) : world_(world), trial_(trial) {}

  /// Gives whether a monster noticed the party.
  bool follow(std::span<const Event> events) {
    bool noticed = false;
    for (const Event& event : events) {
      if (event.type == EventType::noticed && is_party(event.other)) {
        noticed = true;
        join(event.who);
      } else if (const auto hunter = hunters_.find(event.who); hunter != hunters_.end()) {
        if (event.type == EventType::climb_start) cross(hunter->second);
        if (event.type == EventType::gave_up && leave(event.who)) ++trial_.chases_escaped;
      }
    }
    return noticed;
  }

  /// No event tells of a death.
  void drop_lost_hunters() {
    std::vector<BodyId> lost;
    for (const auto& hunter : hunters_) {
      const auto body = world_.body(hunter.first);
      if (!body || !hunts_party(*body)) lost.push_back(hunter.first);
    }
    for (const BodyId who : lost) leave(who);
  }

  /// A save may hold chases that are under way.
  void adopt_hunters() {
    for (const Body& body : world_.bodies()) {
      if (hunts_party(body)) join(body.id);
    }
  }

  bool hunted_on_own_floor() const {
    return std::any_of(hunters_.begin(), hunters_.end(), [&](const auto& hunter) {
      const Body body = *world_.body(hunter.first);
      return body.at.floor == world_.body(body.quarry)->at.floor;
    });
  }

 private:
  /// A pack, or else a lone monster.
  using Group = std::pair<PackId, BodyId>;
  struct Chase {
    int hunters = 0;
    bool crossed = false;
  };

  bool is_party(BodyId who) const {
    const auto body = world_.body(who);
    return body && body->role == Role::party;
  }

  bool hunts_party(const Body& body) const {
    return body.state != BodyState::dead && body.quarry != BodyId::none && is_party(body.quarry);
  }

  void join(BodyId who) {
    const auto body = world_.body(who);
    const PackId pack = body ? body->pack : PackId::none;
    const Group group{pack, pack == PackId::none ? who : BodyId::none};
    if (hunters_.emplace(who, group).second && chases_[group].hunters++ == 0) ++trial_.chases;
  }

  void cross(const Group& group) {
    if (!std::exchange(chases_[group].crossed, true)) ++trial_.chases_crossed;
  }

  /// Gives whether that ended its chase.
  bool leave(BodyId who) {
    const Group group = hunters_.extract(who).mapped();
    return --chases_[group].hunters == 0 && chases_.erase(group) > 0;
  }

  const World& world_;
  Trial& trial_;
  std::map<BodyId, Group> hunters_;
  std::map<Group, Chase> chases_;
};

}  // namespace

Result<Trial> run_trial(const Scenario& scenario, std::uint64_t seed,
                        std::span<const RuleValue> rules) {
  auto dungeon = io::retune(scenario.dungeon(), rules);
  DENIZEN_TRY(dungeon);
  auto simulation = Simulation::create(scenario, {.seed = seed,
                                                  .dungeon = std::move(*dungeon),
                                                  .report = Report::none,
                                                  .saves_in_memory = true});
  DENIZEN_TRY(simulation);
  const World& world = simulation->world();
  Trial trial;
  Chases chases(world, trial);
  chases.adopt_hunters();
  GameTime played{};
  bool resting = false;  // In the last advance.
  std::size_t step = 0;
  bool woken = false;
  bool besieged = false;
  const auto end_rest = [&] {
    if (resting && (woken || besieged)) ++trial.rests_broken;
    resting = false;
    woken = false;
  };
  while (!simulation->done()) {
    const GameTime before = world.now();
    DENIZEN_TRY(simulation->advance());
    const bool noticed = chases.follow(simulation->events());
    chases.drop_lost_hunters();
    if (simulation->verb() == name_of(io::Verb::load)) {
      chases.adopt_hunters();
    } else {
      played += world.now() - before;
    }
    if (std::exchange(step, simulation->step()) != simulation->step()) end_rest();
    if (simulation->verb() != name_of(io::Verb::rest)) continue;
    if (!std::exchange(resting, true)) ++trial.rests;
    woken = woken || noticed;
    besieged = chases.hunted_on_own_floor();
  }
  end_rest();
  trial.hours = to_seconds(played) / world.rules().hour_s;
  return trial;
}

}  // namespace denizen
