#include <array>
#include <cmath>
#include <denizen/geometry.hpp>
#include <denizen/rules.hpp>
#include <type_traits>
#include <vector>

#include "core/text.hpp"
#include "core/try.hpp"

namespace denizen {
namespace {

constexpr std::array<std::string_view, 2> pursuits{"trail", "route"};
constexpr std::array<std::string_view, 3> corner_cuts{"none", "one", "both"};

struct Row {
  RuleInfo info;
  double (*get)(const Rules&);
  void (*set)(Rules&, double);
};

template <auto Member>
constexpr Row row(std::string_view name, double min, double max, std::string_view unit,
                  std::string_view summary) {
  using Value = std::remove_cvref_t<decltype(Rules{}.*Member)>;
  RuleInfo info{name, RuleType::number, min, max, unit, summary};
  if (std::is_same_v<Value, int>) info.type = RuleType::count;
  if (std::is_same_v<Value, bool>) info.type = RuleType::toggle;
  if (std::is_enum_v<Value>) info.type = RuleType::choice;
  if (std::is_same_v<Value, Pursuit>) info.choices = pursuits;
  if (std::is_same_v<Value, CutCorners>) info.choices = corner_cuts;
  return {info, [](const Rules& rules) { return static_cast<double>(rules.*Member); },
          [](Rules& rules, double value) { rules.*Member = static_cast<Value>(value); }};
}

constexpr double far = limits::metres;
constexpr double ages = limits::duration_s;

// clang-format off
constexpr std::array rows{
  row<&Rules::speed_mps>("speed_mps", 0.01, 1000, "m/s", "Pace of the party, and of a kind that sets none"),
  row<&Rules::sight_m>("sight_m", 0, far, "m", "Sight of a kind that sets none"),
  row<&Rules::give_up_s>("give_up_s", 0, ages, "s", "Wait before a hunter that has lost its quarry gives up"),
  row<&Rules::provoked_s>("provoked_s", 0, ages, "s", "How long an alert or a climb keeps a hunter from giving up"),
  row<&Rules::provoked_tracks>("provoked_tracks", 0, 1, "", "A provoked hunter is told where its quarry is all the while"),
  row<&Rules::pack_alerts>("pack_alerts", 0, 1, "", "A monster that notices its quarry alerts its pack mates on that floor"),
  row<&Rules::door_muffle_m>("door_muffle_m", 0, far, "m", "What a closed door takes off the reach of a noise"),
  row<&Rules::patience_s>("patience_s", 0.1, 3600, "s", "Wait before a blocked monster looks for a way round, or goes the long way"),
  row<&Rules::trail_length>("trail_length", 0, 1000, "crossings", "Changes of floor that a trail remembers"),
  row<&Rules::follow_window_s>("follow_window_s", 0, ages, "s", "Time to reach the mouth, from the quarry's arrival on the other floor"),
  row<&Rules::mouth_reach_m>("mouth_reach_m", 0, 100, "m", "A body whose centre is this near a mouth's has reached it"),
  row<&Rules::pursuit>("pursuit", 0, 1, "", "Whether a hunter that does not fit the way goes round by others"),
  row<&Rules::route_limit_s>("route_limit_s", 0, ages, "s", "Longest trip that a hunter makes to go round"),
  row<&Rules::ladder_mps>("ladder_mps", 0.01, 1000, "m/s", "Speed on a ladder"),
  row<&Rules::duct_mps>("duct_mps", 0.01, 1000, "m/s", "Speed in a climbing duct or a vent"),
  row<&Rules::duct_width_m>("duct_width_m", 0, far, "m", "Widest body that a climbing duct or a vent takes"),
  row<&Rules::duct_height_m>("duct_height_m", 0, far, "m", "Tallest body that a climbing duct or a vent takes"),
  row<&Rules::spiral_pace>("spiral_pace", 0.01, 100, "x pace", "Speed on a spiral"),
  row<&Rules::spiral_width_m>("spiral_width_m", 0, far, "m", "Widest body that a spiral takes"),
  row<&Rules::stair_pace>("stair_pace", 0.01, 100, "x pace", "Speed on a stair"),
  row<&Rules::lift_mps>("lift_mps", 0.01, 1000, "m/s", "Speed of a lift"),
  row<&Rules::hour_s>("hour_s", 1, 86400, "s", "Length of a game hour"),
  row<&Rules::max_packs>("max_packs", 0, 10000, "packs", "Living wanderer packs at which a floor gets no more"),
  row<&Rules::unseen_m>("unseen_m", 0, far, "m", "Least distance from the party at which a pack comes in"),
  row<&Rules::pack_wait_s>("pack_wait_s", 0, ages, "s", "A pack's wait at the end of each walk"),
  row<&Rules::clear_after_hours>("clear_after_hours", 0, 1000000, "hours", "Time from a wanderer pack's last death to its clearing"),
  row<&Rules::spawn_min_walk>("spawn_min_walk", 1, 10000, "squares", "Least walk from a way in to a spawn point; halved twice if need be"),
  row<&Rules::spawn_spacing>("spawn_spacing", 1, 10000, "squares", "Least walk between two spawn points"),
  row<&Rules::squares_per_spawn_point>("squares_per_spawn_point", 1, 100000000, "squares", "Open squares that earn a floor one spawn point"),
  row<&Rules::min_spawn_points>("min_spawn_points", 0, 64, "points", "Fewest spawn points laid on a floor with room for them"),
  row<&Rules::max_spawn_points>("max_spawn_points", 0, 64, "points", "Most spawn points laid on a floor"),
  row<&Rules::cut_corners>("cut_corners", 0, 2, "", "How many of the two straight steps beside a diagonal may be blocked"),
  row<&Rules::diagonal_reach>("diagonal_reach", 0, 1, "", "Bodies that touch only at a corner are next to each other"),
  row<&Rules::portal_s>("portal_s", 0.001, 3600, "s", "Time in a portal"),
  row<&Rules::fall_mps>("fall_mps", 0.01, 1000, "m/s", "Speed of a fall down a pit"),
  row<&Rules::flank_m>("flank_m", 0, 1000, "m", "How much farther a hunter walks to get to a free place round its quarry"),
  row<&Rules::heel>("heel", 1, 1000, "squares", "How near its leader a companion keeps, if it sets none"),
  row<&Rules::companion_leash_m>("companion_leash_m", 0, far, "m", "How far from its leader a companion fights, if it sets no leash"),
  row<&Rules::patrol_wait_s>("patrol_wait_s", 0, ages, "s", "Wait at each point of a patrol, for a monster that sets none"),
  row<&Rules::stamina_m>("stamina_m", 0, far, "m", "How far a monster runs in one flight before it stands at bay"),
  row<&Rules::crowd_size>("crowd_size", 1, 1000000, "bodies", "Bodies planning from which some wait for a route, and hunters from which they spare searches"),
  row<&Rules::plan_wait_s>("plan_wait_s", 0, 60, "s", "Longest wait of one of a crowd for its route; a horde may wait as long again for its field"),
  row<&Rules::squares_per_hunter>("squares_per_hunter", 1, 100000000, "squares", "A crowd with a hunter for so many squares of its floor is a horde, and shares a field"),
  row<&Rules::quiet_floors>("quiet_floors", 0, 1, "", "A pack on a floor with no party member and no hunter makes each walk as one timed leg"),
};
// clang-format on

constexpr auto infos = [] {
  std::array<RuleInfo, rows.size()> all{};
  for (std::size_t i = 0; i < rows.size(); ++i) all[i] = rows[i].info;
  return all;
}();

Result<const Row*> find_row(std::string_view name) {
  for (const Row& candidate : rows) {
    if (candidate.info.name == name) return &candidate;
  }
  std::vector<std::string_view> names;
  names.reserve(infos.size());
  for (const RuleInfo& info : infos) names.push_back(info.name);
  return Error{ErrorCode::not_found, unknown("rule", name, names)};
}

}  // namespace

std::span<const RuleInfo> rule_table() { return infos; }

Result<double> get_rule(const Rules& rules, std::string_view name) {
  const auto found = find_row(name);
  DENIZEN_TRY(found);
  return (*found)->get(rules);
}

Result<> set_rule(Rules& rules, std::string_view name, double value) {
  const auto found = find_row(name);
  DENIZEN_TRY(found);
  const RuleInfo& info = (*found)->info;
  DENIZEN_TRY(check_range(name, value, info.min, info.max));
  if (info.type != RuleType::number && value != std::floor(value)) {
    return Error{ErrorCode::invalid, std::string(name) + " must be a whole number"};
  }
  (*found)->set(rules, value);
  return {};
}

}  // namespace denizen
