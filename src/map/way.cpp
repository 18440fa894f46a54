#include "map/way.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/area.hpp"

namespace denizen::map {
namespace {

using Rule = double Rules::*;

struct Row {
  std::string_view name;
  Pose pose;
  Rule speed;
  bool scales_pace = false;  ///< `speed` is a share of the body's own pace.
  Rule max_width = nullptr;
  Rule max_height = nullptr;
  bool monsters = true;
  bool helix = false;
  bool timed = false;  ///< `speed` is the time that it takes, and nobody is seen between its ends.
  bool flyers = false;
  bool drops = false;
};

// In the order of WayKind.
constexpr std::array<Row, 8> rows{{
    {.name = "ladder", .pose = Pose::ladder, .speed = &Rules::ladder_mps},
    {.name = "duct",
     .pose = Pose::crawl,
     .speed = &Rules::duct_mps,
     .max_width = &Rules::duct_width_m,
     .max_height = &Rules::duct_height_m},
    {.name = "vent",
     .pose = Pose::crawl,
     .speed = &Rules::duct_mps,
     .max_width = &Rules::duct_width_m,
     .max_height = &Rules::duct_height_m},
    {.name = "spiral",
     .pose = Pose::stair,
     .speed = &Rules::spiral_pace,
     .scales_pace = true,
     .max_width = &Rules::spiral_width_m,
     .helix = true},
    {.name = "stair", .pose = Pose::stair, .speed = &Rules::stair_pace, .scales_pace = true},
    {.name = "lift", .pose = Pose::ride, .speed = &Rules::lift_mps, .monsters = false},
    {.name = "portal",
     .pose = Pose::ride,
     .speed = &Rules::portal_s,
     .timed = true,
     .flyers = true},
    {.name = "pit", .pose = Pose::fall, .speed = &Rules::fall_mps, .drops = true},
}};

const Row& row_of(const Way& way) { return rows[static_cast<std::size_t>(way.kind)]; }

Position between(const Position& a, const Position& b, double share) {
  return {std::lerp(a.x, b.x, share), std::lerp(a.y, b.y, share), std::lerp(a.z, b.z, share)};
}

double length(const Position& a, const Position& b) {
  return std::hypot(b.x - a.x, b.y - a.y, b.z - a.z);
}

Position along_line(const std::vector<Position>& line, double share) {
  double left = 0;
  for (std::size_t i = 1; i < line.size(); ++i) left += length(line[i - 1], line[i]);
  left *= share;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const double piece = length(line[i - 1], line[i]);
    if (left < piece) return between(line[i - 1], line[i], left / piece);
    left -= piece;
  }
  return line.back();
}

/// Whole turns round the axis, closing in on it at both ends so that no climber jumps.
Position wind(Position on_axis, const Way& way, double square_m, double share) {
  constexpr double metres_a_turn = 4;
  constexpr double taper = 8;
  const double turns = std::max(1.0, std::round(way.length_m / metres_a_turn));
  const double radius = 0.35 * square_m * std::min(way.size.w, way.size.h) *
                        std::min({1.0, share * taper, (1 - share) * taper});
  const double angle = 2 * std::numbers::pi * turns * share;
  return {on_axis.x + (radius * std::cos(angle)), on_axis.y + (radius * std::sin(angle)),
          on_axis.z};
}

}  // namespace

WayTerms terms_of(const Way& way, const Rules& rules) {
  const Row& row = row_of(way);
  const auto limit = [&](std::optional<double> own, Rule usual) {
    return thousandths(own.value_or(usual != nullptr ? rules.*usual : limits::metres));
  };
  // Whoever gives a lift a size limit means monsters within it to ride.
  const bool sized = way.max_width_m || way.max_height_m;
  return {limit(way.max_width_m, row.max_width),
          limit(way.max_height_m, row.max_height),
          way.monsters.value_or(row.monsters || sized),
          row.pose,
          way.flyers || row.flyers,
          way.one_way || row.drops,
          row.drops,
          row.drops || row.timed};
}

bool falls_into(const Way& way, const Rules& rules, const Physique& body) {
  const WayTerms terms = terms_of(way, rules);
  return terms.drops && terms.monsters && !body.flies && !body.party &&
         body.width <= terms.max_width && body.height <= terms.max_height;
}

GameTime ClimbSpeed::time_over(std::int64_t micrometres) const {
  return GameTime{((micrometres * time.count()) + (length / 2)) / length};
}

ClimbSpeed climb_speed(const Way& way, const Rules& rules, Millimetres pace) {
  if (way.speed_mps) return {thousandths(*way.speed_mps)};
  const Row& row = row_of(way);
  if (row.timed)
    return {thousandths(way.length_m), std::chrono::milliseconds(thousandths(rules.*row.speed))};
  const std::int64_t speed = thousandths(rules.*row.speed);
  return {row.scales_pace ? std::max<Millimetres>(1, pace * speed / 1000) : speed};
}

int nearer_end(const Way& way, const Area& area) {
  const auto remoteness = [&](Place end) {
    return std::pair(end.floor != area.at.floor, squared_length(gap({end, way.size}, area)));
  };
  return remoteness(way.ends[1]) < remoteness(way.ends[0]) ? 1 : 0;
}

Position position_along(const Map& map, Mouth from, double progress) {
  const Way& way = map.ways()[from.way];
  const double share = from.end == 0 ? progress : 1 - progress;
  if (!way.line.empty()) return along_line(way.line, share);
  const Position on_axis =
      between(map.centre_of(map.area_of({from.way, 0})), map.centre_of(map.area_of({from.way, 1})),
              row_of(way).timed ? std::round(share) : share);
  return row_of(way).helix ? wind(on_axis, way, from_thousandths(map.square()), share) : on_axis;
}

}  // namespace denizen::map

namespace denizen {

std::string_view name_of(WayKind kind) {
  const auto index = static_cast<std::size_t>(kind);
  return index < map::rows.size() ? map::rows[index].name : std::string_view{};
}

}  // namespace denizen
