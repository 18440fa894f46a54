#include "import/roles.hpp"

#include <algorithm>
#include <array>

#include "import/wording.hpp"

namespace denizen::importing {
namespace {

struct RoleWords {
  std::string_view words;
  Role role;
  std::string_view meaning{};  ///< For a longer name that holds one of the words.
  WayKind way_kind = WayKind::stair;
  bool is_warp = true;
};

constexpr std::array<RoleWords, 16> role_words{{
    {"door doors closeddoor doorclosed", Role::door, "door"},
    {"monster monsters enemy enemies mob mobs creature creatures character characters",
     Role::monster, "monster"},
    {"furniture", Role::furniture},
    {"room rooms", Role::room},
    {"spawn spawns spawnpoint spawnpoints", Role::spawn_point},
    {"entrance start player playerstart playerspawn playerspawnpoint startpoint party hero",
     Role::entrance},
    {"ladder ladders", Role::way, "ladder", WayKind::ladder, false},
    {"duct ducts", Role::way, "", WayKind::duct, false},
    {"vent vents", Role::way, "", WayKind::vent, false},
    {"spiral spirals", Role::way, "", WayKind::spiral, false},
    {"stair stairs staircase stairway upstairs downstairs", Role::way, "stair", WayKind::stair,
     false},
    {"lift lifts elevator", Role::way, "lift", WayKind::lift, false},
    {"way ways", Role::way, "", WayKind::stair, false},
    {"pit pits pitfall trapdoor", Role::way, "pit", WayKind::pit},
    {"portal portals teleport teleports teleporter teleporters", Role::way, "portal",
     WayKind::portal},
    {"exit exits warp warps transition transitions mapchange", Role::way, "warp"},
}};

/// Each is one idea, and a map's layers of one idea are its walls together.
constexpr std::array<std::string_view, 6> wall_words{
    "collision collisions collide collides collider colliders collidable collidables",
    "wall walls",
    "blocking blocked block blocks blocker blockers",
    "obstacle obstacles",
    "solid solids",
    "impassable unwalkable"};

bool denies(const std::vector<std::string>& words) {
  return std::any_of(words.begin(), words.end(),
                     [](const std::string& word) { return is_among(word, "no non not"); });
}

const RoleWords* row_with(std::string_view word) {
  for (const RoleWords& row : role_words) {
    if (is_among(word, row.words)) return &row;
  }
  return nullptr;
}

}  // namespace

int descent_in(std::string_view name) {
  int descent = 0;
  for (const std::string& word : words_of(name)) {
    if (is_among(word, "down downstairs stairsdown ladderdown")) ++descent;
    if (is_among(word, "up upstairs stairsup ladderup")) --descent;
  }
  return std::clamp(descent, -1, 1);
}

Casting cast_name(std::string_view name) {
  const std::string whole = plain(name);
  const RoleWords* row = row_with(whole);
  for (const std::string_view heading : {"up", "down"}) {
    std::string_view rest = whole;
    if (rest.starts_with(heading)) rest.remove_prefix(heading.size());
    if (rest.ends_with(heading)) rest.remove_suffix(heading.size());
    if (const RoleWords* way = row_with(rest); row == nullptr && way != nullptr && !way->is_warp)
      row = way;
  }
  if (row == nullptr) return {};
  return {row->role, row->way_kind, row->is_warp, row->is_warp ? 0 : descent_in(name)};
}

std::string_view wall_word(std::string_view name) {
  std::vector<std::string> words = words_of(name);
  while (!words.empty() &&
         is_among(words.back(), "layer map mask tiles objects boxes shapes grid line lines"))
    words.pop_back();
  if (words.empty() || denies(words)) return {};
  // The last word says what a thing is: `wall_shadows` are shadows, and `collide_up` is one side.
  for (const std::string_view idea : wall_words) {
    if (is_among(words.back(), idea)) return idea;
  }
  return is_among(words.front(), "collision collisions") ? wall_words.front() : std::string_view();
}

std::string_view resemblance_of(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  if (denies(words) || is_mechanism(name)) return {};
  if (!wall_word(name).empty()) return "wall";
  // The last word says most.
  for (const std::string& word : std::vector(words.rbegin(), words.rend())) {
    if (is_among(word, "gate gates doorway")) return "door";
    if (is_among(word, "boss npc npcs guard guards")) return "monster";
    if (is_among(word, "fence fences")) return "wall";
    if (const RoleWords* row = row_with(word); row != nullptr && !row->meaning.empty())
      return row->meaning;
  }
  return {};
}

bool is_mechanism(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  return std::any_of(words.begin(), words.end(), [](const std::string& word) {
    return is_among(
        word,
        "key keys lever levers switch switches button buttons plate lock unlock unlocks "
        "unlocked opened opens opener activator activated activates requires by");
  });
}

}  // namespace denizen::importing
