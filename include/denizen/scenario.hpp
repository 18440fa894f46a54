// Scenario files: a dungeon, a party and a script, played on a World. Link denizen::io.
#pragma once

#include <cstddef>
#include <cstdint>
#include <denizen/io.hpp>
#include <denizen/world.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

// <windows.h> makes it a macro.
#pragma push_macro("max")
#undef max

namespace denizen {

namespace limits {
inline constexpr std::size_t script_steps = 1'000'000;
}

namespace io {
struct Script;
class Player;
}  // namespace io

/// A scenario that has been read and checked. It never changes, copies share it, and any thread may
/// play it.
class DENIZEN_API Scenario {
 public:
  /// The dungeon, with the scenario's own `rules` applied.
  const Dungeon& dungeon() const;
  /// The scenario's own seed, or else the dungeon's.
  Seed seed() const;
  /// The number of steps in the script.
  std::size_t step_count() const;

 private:
  explicit Scenario(std::shared_ptr<const io::Script> script) : script_(std::move(script)) {}
  friend class Simulation;
  friend struct io::Script;

  std::shared_ptr<const io::Script> script_;
};

/// Reads a scenario file and the dungeon that it names, and fails as `read_dungeon` does. What can
/// be known only in play, such as a way that the party cannot get to, fails when it is played.
DENIZEN_API Result<Scenario> read_scenario(const std::filesystem::path& path,
                                           const ReadOptions& options = {});
/// Reads a scenario from its text, with `origin` as for `parse_dungeon`, and fails as
/// `read_scenario` does.
DENIZEN_API Result<Scenario> parse_scenario(std::string_view text,
                                            const std::filesystem::path& origin = {},
                                            const ReadOptions& options = {});

/// The form of what a Simulation reports.
enum class Report : std::uint8_t {
  json,   ///< An event a line.
  story,  ///< English, for people.
  none,
};

/// How a scenario is played.
struct SimulationOptions {
  std::optional<Seed> seed{};  ///< Unset: the scenario's.
  /// In place of the scenario's dungeon: a copy with other rules, kinds or chances.
  std::optional<Dungeon> dungeon{};
  Report report = Report::json;
  bool step_events = false;
  /// `save` writes no file, and `load` looks first among what this Simulation has saved.
  bool saves_in_memory = false;
};

/// One playing of a scenario. Its course does not depend on how it is cut into calls.
class DENIZEN_API Simulation {
 public:
  /// Makes the World and places the party, or loads the save that the scenario starts from. Fails
  /// if a body does not fit or that save is refused.
  static Result<Simulation> create(const Scenario& scenario, const SimulationOptions& options = {});
  Simulation(Simulation&& other) noexcept;
  Simulation& operator=(Simulation&& other) noexcept;
  ~Simulation();

  /// Whether the script has ended, or a step of it has failed.
  bool done() const;
  /// Plays on for at most this much game time, and never past the end of a step of the script. It
  /// does nothing once it is done. Fails for a negative time, or with the file and position of a
  /// step that cannot be carried out, which ends the playing.
  Result<> advance(GameTime most = GameTime::max());

  /// The lines that the last advance reported, each with its newline.
  // Valid until the next advance.
  std::string_view report() const;
  /// All that happened in the last advance.
  // Valid until the next advance.
  std::span<const Event> events() const;
  /// The index in the script of the step that the last advance worked on.
  std::size_t step() const;
  /// The `do` of that step, such as `walk`.
  std::string_view verb() const;
  /// The World that is played on, as it is now.
  const World& world() const;

 private:
  explicit Simulation(std::unique_ptr<io::Player> player);
  std::unique_ptr<io::Player> player_;
};

/// Plays the whole script, and gives its whole report. If a step cannot be carried out, it fails
/// with that step's file and position, and gives no report.
DENIZEN_API Result<std::string> simulate(const Scenario& scenario,
                                         const SimulationOptions& options = {});

}  // namespace denizen

#pragma pop_macro("max")
