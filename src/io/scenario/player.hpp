// Plays a script on a World, as a host game would.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "io/narration/cast.hpp"
#include "io/narration/reporter.hpp"
#include "io/scenario/script.hpp"

namespace denizen::io {

class Player {
 public:
  Player(std::shared_ptr<const Script> script, Opening opening, const SimulationOptions& options);
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  /// Puts the party at the script's start.
  Result<> start();
  Result<> advance(GameTime most);

  bool done() const { return failed_ || (!busy_ && next_ == script_->steps.size()); }
  std::size_t step() const { return next_ == 0 ? 0 : next_ - 1; }
  std::string_view verb() const { return next_ == 0 ? "" : name_of(script_->steps[step()].verb); }
  std::string_view report() const { return report_; }
  std::span<const Event> events() const { return events_; }
  const World& world() const { return world_; }

 private:
  Result<> play(GameTime most);
  Result<> begin(const Step& step);
  Result<> act(const Step& step, std::vector<BodyId>& bodies);
  Result<> act_on(const Step& step, BodyId who);
  Result<std::vector<BodyId>> chosen(const Step& step) const;
  Result<BodyId> named(const std::string& id) const;
  void report_changes();
  /// Lets some of a step's time pass, and ends the step when it is over.
  Result<> go_on(const Step& step, GameTime most);
  Result<GameTime> pass(GameTime duration, bool wake);
  Result<> move(const Step& step, BodyId who);
  Result<> save(const std::string& file);
  Result<> load(const Step& step);
  /// Takes command of the World's first party member, or adds one.
  Result<> adopt_party(std::optional<Place> at);
  Place party_place() const { return world_.body(party_)->at; }

  std::shared_ptr<const Script> script_;
  SimulationOptions options_;
  World world_;
  Changes changes_;  ///< Of the last load, until they have been reported.
  Cast cast_{world_};
  std::string report_;
  std::vector<Event> events_;
  std::unique_ptr<Reporter> reporter_;
  std::map<std::string, std::vector<std::uint8_t>> saves_;
  BodyId party_ = BodyId::none;
  std::size_t next_ = 0;
  bool busy_ = false;  ///< In a step that takes time, of which `left_` remains at most.
  GameTime left_{};
  bool failed_ = false;
};

}  // namespace denizen::io
