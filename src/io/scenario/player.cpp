#include "io/scenario/player.hpp"

#include <algorithm>
#include <utility>

#include "core/area.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "io/file/file.hpp"
#include "world/time.hpp"

namespace denizen::io {
namespace {

using namespace std::chrono_literals;

/// The key that a step's failure is most likely about.
std::string_view subject_of(const Step& step) {
  for (const std::string_view key : {"to", "on", "leader", "who", "way", "floor", "file", "at"}) {
    if (step.json.find(key)) return key;
  }
  return "do";
}

bool applies(Verb verb, const Body& monster) {
  const bool dead = monster.state == BodyState::dead;
  if (verb == Verb::loot) return dead && !monster.looted;
  if ((verb == Verb::move || verb == Verb::sleep) && monster.climb) return false;
  // The party's own side has nobody to flee but by name.
  if (verb == Verb::flee && monster.faction == "party" && monster.quarry == BodyId::none)
    return false;
  return !dead || verb == Verb::remove || verb == Verb::why;
}

/// Where a step sends a body.
Result<Goal> goal_of(const World& world, const Step& step, BodyId who) {
  if (!step.json.find("on"))
    return Goal::at(step.at.value_or(on_floor(world.body(who)->at.floor, step.to)));
  const auto layer = world.find_layer(step.layer);
  DENIZEN_TRY(layer);
  return Goal::on(*layer);
}

std::unique_ptr<Reporter> reporter_for(Report report, const Cast& cast, std::string& out) {
  if (report == Report::json) return event_lines(cast, out);
  return report == Report::story ? story(cast, out) : std::make_unique<Reporter>();
}

}  // namespace

Player::Player(std::shared_ptr<const Script> script, Opening opening,
               const SimulationOptions& options)
    : script_(std::move(script)),
      options_(options),
      world_(std::move(opening.world)),
      changes_(std::move(opening.changes)),
      reporter_(reporter_for(options.report, cast_, report_)) {}

Result<> Player::start() {
  cast_.reset();
  world_.set_step_events(options_.step_events);
  // A script that begins with `load` needs no start of its own.
  if (!script_->start && world_.party().empty()) return {};
  const auto adopted = adopt_party(script_->start);
  return adopted ? adopted : script_->blame("/party/at", adopted.error());
}

Result<> Player::adopt_party(std::optional<Place> at) {
  if (const std::vector<BodyId> members = world_.party(); !members.empty()) {
    party_ = members.front();
    if (world_.body(party_)->driver != Driver::library) {
      DENIZEN_TRY(world_.set_driver(party_, Driver::library));
    }
    return at ? world_.set_party(*at, no_way) : Result<>{};
  }
  if (!at) return Error{ErrorCode::not_found, "the save has no party, and the scenario gives none"};
  PartyMemberDef def = script_->party;
  def.at = *at;
  if (world_.find_body(def.id) != BodyId::none) def.id.clear();
  const auto member = world_.add_party_member(def);
  DENIZEN_TRY(member);
  party_ = *member;
  return {};
}

Result<> Player::advance(GameTime most) {
  if (most < 0us) return Error{ErrorCode::invalid, "time cannot go backwards"};
  report_.clear();
  events_.clear();
  if (done()) return {};
  const auto played = play(most);
  if (played) return {};
  failed_ = true;
  const Step& failed = script_->steps[step()];
  return failed.blame(subject_of(failed), played.error());
}

Result<> Player::play(GameTime most) {
  if (next_ == 0) {
    reporter_->start();
    report_changes();
  }
  if (!busy_) {
    DENIZEN_TRY(begin(script_->steps[next_++]));
  }
  if (busy_) return go_on(script_->steps[step()], most);
  // What a call causes is shown only after the next advance.
  DENIZEN_TRY(pass(0us, false));
  return {};
}

Result<> Player::begin(const Step& step) {
  std::vector<BodyId> bodies;
  if (step.json.find("who")) {
    auto named = chosen(step);
    DENIZEN_TRY(named);
    bodies = std::move(*named);
    for (const BodyId who : bodies) {
      // Removing one member may clear its pack, and so the others.
      if (!world_.body(who)) continue;
      DENIZEN_TRY(act_on(step, who));
    }
  } else {
    DENIZEN_TRY(act(step, bodies));
  }
  reporter_->step(step, bodies);
  report_changes();
  return {};
}

void Player::report_changes() {
  if (const Changes changes = std::exchange(changes_, std::nullopt)) reporter_->adapted(*changes);
}

Result<std::vector<BodyId>> Player::chosen(const Step& step) const {
  std::vector<BodyId> bodies;
  if (step.who == everybody) {
    for (const Body& monster : cast_.monsters()) {
      if (applies(step.verb, monster)) bodies.push_back(monster.id);
    }
    return bodies;
  }
  const auto who = named(step.who);
  DENIZEN_TRY(who);
  return std::vector{*who};
}

Result<BodyId> Player::named(const std::string& id) const {
  const BodyId who = world_.find_body(id);
  if (who != BodyId::none && !cast_.is_party(who)) return who;
  std::vector<std::string_view> names;
  for (const Body& monster : cast_.monsters()) names.push_back(monster.name);
  return Error{ErrorCode::not_found, unknown("monster", id, names)};
}

Result<> Player::act_on(const Step& step, BodyId who) {
  switch (step.verb) {
    case Verb::alert:
      return world_.alert(who);
    case Verb::kill:
      return world_.kill(who);
    case Verb::loot:
      return world_.loot(who);
    case Verb::stun:
      return world_.stun(who, seconds(step.amount));
    case Verb::hold:
      return world_.set_held(who, step.on);
    case Verb::remove:
      cast_.keep(who);
      return world_.remove(who);
    case Verb::order:
    case Verb::goal: {
      if (!step.at && !step.json.find("on")) return world_.clear_goal(who);
      const auto goal = goal_of(world_, step, who);
      DENIZEN_TRY(goal);
      return step.verb == Verb::order ? world_.order(who, *goal) : world_.set_goal(who, *goal);
    }
    case Verb::flee:
      return world_.flee(who);
    case Verb::sleep:
      return world_.set_asleep(who, step.on);
    case Verb::lead: {
      const auto leader = step.leader.empty()      ? BodyId::none
                          : step.leader == "party" ? party_
                                                   : named(step.leader);
      DENIZEN_TRY(leader);
      return world_.set_leader(who, *leader);
    }
    case Verb::move:
      return move(step, who);
    default: {
      const auto explanation = world_.explain(who);
      DENIZEN_TRY(explanation);
      reporter_->why(who, *explanation);
      return {};
    }
  }
}

Result<> Player::act(const Step& step, std::vector<BodyId>& bodies) {
  const auto take_time = [&](double s) {
    busy_ = true;
    left_ = seconds(std::min(s, limits::duration_s));
  };
  // A step has the index of a way, but its author knows the id.
  const auto way = step.json.find("way");
  if (way && !world_.find_way(way->string()))
    return Error{ErrorCode::not_found, "way " + in_quotes(way->string()) + " has been removed"};
  switch (step.verb) {
    case Verb::walk:
      take_time(limits::duration_s);
      return world_.order(party_, Goal::at(on_floor(party_place().floor, step.to)));
    case Verb::take:
      take_time(limits::duration_s);
      return world_.order_climb(party_, step.way);
    case Verb::teleport:
      return world_.set_party(*step.at);
    case Verb::wait:
    case Verb::rest:
      take_time(step.amount * (step.verb == Verb::rest ? world_.rules().hour_s : 1));
      return {};
    case Verb::clock:
      world_.set_clock_running(step.on);
      return {};
    case Verb::pick:
      reporter_->picked(*step.at, world_.pick(*step.at));
      return {};
    case Verb::set:
      if (!step.side) return world_.set_terrain(*step.at, step.glyph);
      return world_.set_edge(step.at->floor, {step.at->point(), *step.side, step.glyph, step.on});
    case Verb::save:
      return save(step.file);
    case Verb::load:
      return load(step);
    case Verb::noise: {
      auto hearers = world_.make_noise(step.at.value_or(party_place()), step.amount);
      DENIZEN_TRY(hearers);
      bodies = std::move(*hearers);
      return {};
    }
    case Verb::light:
      return world_.set_light(party_, step.amount);
    case Verb::dark:
      return world_.set_dark(party_place().floor, step.on);
    case Verb::layer: {
      const Patch patch{step.at->point(), step.amount, step.size};
      return world_.patch_layer(step.layer, step.at->floor, {&patch, 1});
    }
    case Verb::remove_floor:
      cast_.keep_floor(step.floor);
      return world_.remove_floor(step.floor);
    case Verb::remove_way:
      return world_.remove_way(step.way);
    case Verb::close:
    case Verb::open:
      return world_.set_way_closed(step.way, step.verb == Verb::close);
    default:
      reporter_->look();
      return {};
  }
}

Result<> Player::go_on(const Step& step, GameTime most) {
  // In pieces, so that the events of a long rest are never all held at once.
  const GameTime piece = options_.step_events ? 2s : 60s;
  const bool wake = step.verb == Verb::rest && step.on;
  const auto passed = pass(std::min({most, piece, left_}), wake);
  DENIZEN_TRY(passed);
  left_ -= *passed;
  const bool ordered = step.verb == Verb::walk || step.verb == Verb::take;
  const auto end = std::find_if(events_.begin(), events_.end(), [&](const Event& event) {
    if (ordered) return event.type == EventType::arrived && event.who == party_;
    return wake && world::ends_rest(state_of(world_), event);
  });
  busy_ = end == events_.end() && left_ > 0us;
  if (busy_ || !ordered) return {};
  if (end == events_.end()) {
    return Error{ErrorCode::limit, "the party is not there within the limit of " +
                                       to_text(limits::duration_s) + " s"};
  }
  if (step.verb == Verb::take && end->status != PathStatus::reached) {
    return Error{ErrorCode::invalid, "the party cannot get to " + in_quotes(cast_.way(step.way))};
  }
  return world_.clear_order(party_);
}

Result<GameTime> Player::pass(GameTime duration, bool wake) {
  // A pack is reported where it came in, so time stops for that too.
  constexpr std::array stops{EventType::arrived, EventType::pack_spawned, EventType::noticed};
  auto passed = world_.advance(duration, std::span(stops).first(wake ? 3 : 2));
  DENIZEN_TRY(passed);
  events_.assign(world_.events().begin(), world_.events().end());
  cast_.meet(events_);
  reporter_->events(events_);
  cast_.forget(events_);
  return passed;
}

Result<> Player::move(const Step& step, BodyId who) {
  MoveOptions options{.pass_allies = step.pass_allies,
                      .stop_when_seen = step.stop_when_seen,
                      .avoids = step.avoids,
                      .seeks = step.seeks};
  for (const std::string& id : step.ignore) {
    const auto ignored = named(id);
    DENIZEN_TRY(ignored);
    options.ignore.push_back(*ignored);
  }
  const auto goal = goal_of(world_, step, who);
  DENIZEN_TRY(goal);
  const auto moved = world_.move(who, *goal, step.amount, options);
  DENIZEN_TRY(moved);
  reporter_->moved(who, *moved);
  return {};
}

Result<> Player::save(const std::string& file) {
  const InputGuard guard(script_->inputs);
  if (!options_.saves_in_memory) return write_save(path_from_utf8(file), world_);
  saves_[file] = world_.save();
  return {};
}

Result<> Player::load(const Step& step) {
  const std::optional<Place> was_at =
      party_ == BodyId::none ? std::nullopt : std::optional(party_place());
  if (const auto kept = saves_.find(step.file); kept != saves_.end()) {
    auto loaded = load_save(world_, kept->second, step.on, step.adapt);
    DENIZEN_TRY(loaded);
    changes_ = std::move(*loaded);
  } else {
    const std::filesystem::path path = path_from_utf8(step.file);
    const InputGuard guard(script_->inputs);
    const auto bytes = script_->read_file(path);
    DENIZEN_TRY(bytes);
    auto loaded = load_save(world_, bytes_of(*bytes), step.on, step.adapt);
    if (!loaded) return in_file(path, loaded.error());
    changes_ = std::move(*loaded);
  }
  cast_.reset();
  world_.set_step_events(options_.step_events);
  return adopt_party(world_.party().empty() ? was_at : std::nullopt);
}

}  // namespace denizen::io
