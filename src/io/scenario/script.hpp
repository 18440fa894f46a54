// A scenario as it has been read.
#pragma once

#include <denizen/scenario.hpp>
#include <optional>
#include <string>
#include <vector>

#include "io/file/inputs.hpp"
#include "io/json/json.hpp"

namespace denizen::io {

enum class Verb : std::uint8_t {
  // clang-format off
  walk, take, teleport, wait, rest, clock, alert, kill, loot, move, pick, set, save, load, look,
  noise, stun, hold, close, open, remove, why, order, flee, sleep, lead, light, dark, layer, goal,
  remove_floor, remove_way,
  // clang-format on
};
std::string_view name_of(Verb verb);

inline constexpr std::string_view everybody = "*";

struct Step {
  Json json;  ///< For the position of an error.
  Verb verb = Verb::look;
  std::string who{};
  std::string file{};
  std::string leader{};
  std::optional<Place> at{};  ///< `at`, or `to` when that is a place.
  Point to{};
  int floor = 0;
  int way = no_way;
  double amount = unlimited;  ///< `s`, `hours`, `range`, `radius_m` or `value`.
  bool on = false;  ///< `running`, `exact`, `wake`, `held`, `one_way`, `asleep` or `dark`.
  Glyph glyph = U'#';
  std::optional<Side> side{};
  bool adapt = false;
  bool pass_allies = false;
  bool stop_when_seen = false;
  std::vector<std::string> ignore{};
  std::string layer{};  ///< `name` or `on`.
  Size size{};
  ByName<LayerWeight> avoids{};
  ByName<LayerWeight> seeks{};

  /// The error as a fault of one of its keys.
  Error blame(std::string_view key, Error error) const {
    error.pointer = '/' + std::string(key);
    return json.blame(std::move(error));
  }
};

/// What an adapting load changed; unset for a load that does not adapt.
using Changes = std::optional<std::vector<Change>>;
Result<Changes> load_save(World& world, std::span<const std::uint8_t> save, bool exact, bool adapt);

/// The World before its party is put in it.
struct Opening {
  World world;
  Changes changes{};
};

struct Script {
  explicit Script(Document parsed) : document(std::move(parsed)) {}

  Document document;
  FileReader read_file;
  std::shared_ptr<Inputs> inputs = InputGuard::inputs();  ///< No `save` step writes over them.
  std::optional<Dungeon> dungeon;
  std::uint64_t seed = 0;
  std::optional<std::string> save;  ///< The bytes to start from.
  bool exact = false;
  bool adapt = false;
  std::optional<Place> start;  ///< Unset: where the save has the party.
  PartyMemberDef party{.id = "party", .driver = Driver::library};
  std::vector<Step> steps;

  static Scenario share(std::shared_ptr<const Script> script) {
    return Scenario(std::move(script));
  }
  Result<Opening> open(const Dungeon& in, const WorldOptions& options) const;
  Error blame(std::string pointer, Error error) const {
    error.pointer = std::move(pointer);
    return document.root().blame(std::move(error));
  }
};

}  // namespace denizen::io
