// Every number and switch of the simulation. docs/rules.md has the table.
#pragma once

#include <cstdint>
#include <denizen/result.hpp>
#include <span>
#include <string_view>

namespace denizen {

/// What a hunter does when it does not fit the way that its quarry took.
enum class Pursuit : std::uint8_t {
  trail,  ///< A hunter takes the way that its quarry took, or none.
  route,  ///< One that does not fit that way goes round by the ways that it fits.
};

/// How many of the two straight steps beside a diagonal may be blocked.
enum class CutCorners : std::uint8_t { none, one, both };

/// Every number and switch of the simulation. A name ends in its unit: `_m` is metres, `_s` seconds
/// of game time and `_mps` metres a second. `rule_table` gives the meaning and the range of each.
struct Rules {
  // For kinds that do not set their own.
  double speed_mps = 3.3;
  double sight_m = 16;

  // Hunting.
  double give_up_s = 10;
  double provoked_s = 30;
  bool provoked_tracks = false;
  bool pack_alerts = true;
  double door_muffle_m = 10;
  double patience_s = 2;

  // Following.
  int trail_length = 6;
  double follow_window_s = 15;
  double mouth_reach_m = 1.1;
  Pursuit pursuit = Pursuit::trail;
  double route_limit_s = 120;

  // Ways.
  double ladder_mps = 1.2;
  double duct_mps = 0.8;
  double duct_width_m = 1.5;
  double duct_height_m = 1.2;
  double spiral_pace = 0.6;
  double spiral_width_m = 0.9;
  double stair_pace = 1;
  double lift_mps = 1;

  // Packs.
  double hour_s = 360;
  int max_packs = 2;
  double pack_weight_1 = 0.5;
  double pack_weight_2 = 0.35;
  double pack_weight_3 = 0.15;
  double unseen_m = 10;
  double pack_wait_s = 60;
  int clear_after_hours = 168;

  // Spawn points.
  int spawn_min_walk = 8;
  int spawn_spacing = 6;
  int squares_per_spawn_point = 120;
  int min_spawn_points = 2;
  int max_spawn_points = 4;

  // Ground.
  CutCorners cut_corners = CutCorners::none;
  bool diagonal_reach = true;
  double portal_s = 0.5;
  double fall_mps = 8;

  // Crowds, companions and tactics.
  double flank_m = 24;
  int heel = 3;
  double companion_leash_m = 20;
  double patrol_wait_s = 0;
  double stamina_m = 200;

  // Work in a frame.
  int crowd_size = 32;
  double plan_wait_s = 0.9;
  int squares_per_hunter = 1024;
  bool quiet_floors = false;

  bool operator==(const Rules&) const = default;
};

/// Which values a rule takes: any number, a whole one, 0 or 1, or the index of a choice.
enum class RuleType : std::uint8_t { number, count, toggle, choice };

/// One rule described, for editors, tuning panels and bindings.
struct RuleInfo {
  std::string_view name{};
  RuleType type = RuleType::number;
  double min = 0;
  double max = 0;
  std::string_view unit{};
  std::string_view summary{};
  std::span<const std::string_view> choices{};  ///< The names of a choice's values 0, 1, ...
};

/// Every rule with its range, its unit and its meaning.
// The text lasts for ever.
DENIZEN_API std::span<const RuleInfo> rule_table();

/// A rule's value by its name. A toggle is 0 or 1, and a choice is its index. Fails with
/// `not_found` for an unknown name.
DENIZEN_API Result<double> get_rule(const Rules& rules, std::string_view name);
/// Sets a rule by its name. Fails with `not_found` for an unknown name, with `limit` above its
/// range, and with `invalid` below it or for a fraction where a whole number is needed.
DENIZEN_API Result<> set_rule(Rules& rules, std::string_view name, double value);

}  // namespace denizen
