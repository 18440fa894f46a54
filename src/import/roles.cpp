#include "import/roles.hpp"

#include <array>

#include "import/wording.hpp"
#include "io/file/source.hpp"

namespace denizen::importing {
namespace {

struct RoleWords {
  std::string_view words;
  Role role;
  std::optional<WayKind> way_kind{};
};

constexpr std::array<RoleWords, 14> role_words{{
    {"monster monsters enemy enemies mob mobs creature creatures character characters",
     Role::monster},
    {"furniture", Role::furniture},
    {"room rooms", Role::room},
    {"door doors", Role::door},
    {"spawn spawns spawnpoint spawnpoints", Role::spawn_point},
    {"entrance start player playerstart playerspawn party hero", Role::entrance},
    {"ladder ladders", Role::way, WayKind::ladder},
    {"duct ducts", Role::way, WayKind::duct},
    {"vent vents", Role::way, WayKind::vent},
    {"spiral spirals", Role::way, WayKind::spiral},
    {"stair stairs staircase stairsup stairsdown", Role::way, WayKind::stair},
    {"lift lifts elevator", Role::way, WayKind::lift},
    {"way ways", Role::way, WayKind::stair},
    {"exit exits portal portals teleport teleports warp warps", Role::way},
}};

Casting cast_name(std::string_view name) {
  if (name.empty()) return {};
  const std::string word = plain(name);
  for (const RoleWords& row : role_words) {
    if (is_among(word, row.words)) return {row.role, row.way_kind};
  }
  return {};
}

std::optional<Point> arrival_of(const Object& object) {
  for (const std::string prefix : {"to_", "start_", "target_"}) {
    const auto x = io::to_integer<std::int16_t>(text_of(object, prefix + 'x'));
    const auto y = io::to_integer<std::int16_t>(text_of(object, prefix + 'y'));
    if (x && y) return Point{*x, *y};
  }
  return std::nullopt;
}

/// Some names are too common to mean a map on an object that does not say that it is a way.
std::optional<Link> link_of(const Object& object, bool is_way) {
  if (object.link && is_way) return object.link;
  for (const auto& [name, property] : object.properties) {
    const std::string word = plain(name);
    const bool names_map = is_among(word, "mapname targetmap targetlevel") ||
                           (is_way && is_among(word, "to map level destination"));
    if (names_map && !property.value.empty()) return Link{property.value, arrival_of(object)};
  }
  return std::nullopt;
}

}  // namespace

std::string_view text_of(const Object& object, std::string_view property) {
  const auto found = object.properties.find(property);
  return found == object.properties.end() ? std::string_view() : found->second.value;
}

Casting cast_object(const Object& object, const Layer& layer) {
  std::vector<std::string_view> names{object.type, text_of(object, "type")};
  names.insert(names.end(), object.tags.begin(), object.tags.end());
  names.insert(names.end(), {object.name, layer.name});
  Casting casting;
  for (const std::string_view name : names) {
    if (casting.role == Role::none) casting = cast_name(name);
  }
  const bool is_way = casting.role == Role::way || casting.role == Role::door;
  if (is_way || casting.role == Role::none) casting.link = link_of(object, is_way);
  if (casting.link) casting.role = Role::way;
  if (const auto kind = cast_name(text_of(object, "kind")).way_kind) casting.way_kind = kind;
  return casting;
}

std::string kind_of(const Object& monster) {
  if (const std::string_view kind = text_of(monster, "kind"); !kind.empty())
    return std::string(kind);
  for (const std::string_view name :
       {text_of(monster, "type"), std::string_view(monster.type), std::string_view(monster.name)}) {
    if (!name.empty() && cast_name(name).role != Role::monster) return std::string(name);
  }
  return "monster";
}

}  // namespace denizen::importing
