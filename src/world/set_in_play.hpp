// Which of the dungeon's keys play has set, and which bodies the dungeon placed. Neither bears on
// how a game goes on: they decide what an update of the dungeon may change in a save.
#pragma once

#include <algorithm>
#include <denizen/body.hpp>
#include <string_view>
#include <vector>

namespace denizen::world {

/// A body, with its definition in the World's dungeon. One of the two is null.
struct PlacedBody {
  BodyId id = BodyId::none;
  int floor = 0;
  const MonsterDef* monster = nullptr;
  const FurnitureDef* furniture = nullptr;
};

/// Sorted lists, since a rollback copies them.
struct SetInPlay {
  struct Mark {
    std::string_view key;  ///< That of a row in save/settings.cpp.
    std::int64_t subject;  ///< The index of its rule, faction, floor or way, or its body's id.
    bool operator==(const Mark&) const = default;
    // Emscripten's strings have no <=> to default to.
    bool operator<(const Mark& other) const {
      return key != other.key ? key < other.key : subject < other.subject;
    }
  };
  std::vector<Mark> marks;
  std::vector<PlacedBody> placed;

  void mark(std::string_view key, std::int64_t subject = 0) {
    const Mark mark{key, subject};
    const auto at = std::lower_bound(marks.begin(), marks.end(), mark);
    if (at == marks.end() || *at != mark) marks.insert(at, mark);
  }
  /// All that a body has is play's, unless the dungeon placed it.
  void mark(std::string_view key, BodyId body) {
    if (find_placed(body) != nullptr) mark(key, static_cast<std::int64_t>(body));
  }
  /// For a call that hands the key back to the dungeon.
  void unmark(std::string_view key, std::int64_t subject = 0) {
    std::erase(marks, Mark{key, subject});
  }
  bool has(std::string_view key, std::int64_t subject) const {
    return std::binary_search(marks.begin(), marks.end(), Mark{key, subject});
  }

  const PlacedBody* find_placed(BodyId body) const {
    const auto at = std::partition_point(placed.begin(), placed.end(),
                                         [&](const PlacedBody& each) { return each.id < body; });
    return at != placed.end() && at->id == body ? &*at : nullptr;
  }
};

}  // namespace denizen::world
