// Seeded scenes for solid bodies, which the soak and the benchmark both play.
#pragma once

#include <string>

#include "arena.hpp"

namespace denizen::arena {

/// 20, 60 or 144.
int frame_rate_of(std::uint64_t seed);

/// A dozen bodies of mixed sizes, widths and speeds, each sent across generated floors with doors.
struct Crossing {
  struct Walk {
    std::string kind;
    Place from;
    Place to;
  };
  Dungeon dungeon;
  std::vector<Walk> walks;

  /// One in five has two floors, and one in eleven has squares and bodies of half the size.
  static Crossing of(std::uint64_t seed);
  /// With each body given its order.
  World begin(Driver driver) const;
};

/// How crossings went, in sum.
struct Crossings {
  void play(std::uint64_t seed, const MakeEngine& make);

  /// Geometric means of the time over that under the library: of each walk, and of the longest in
  /// each crossing.
  double slowness() const;
  double slowness_of_last() const;
  double share_passing() const { return frames_passing / frames; }

  int played = 0;
  int walks = 0;
  std::string faults;  ///< A line for each.
  double log_ratios = 0;
  double log_ratios_of_last = 0;
  double frames = 0;
  double frames_passing = 0;
  double frames_stopped = 0;
  double sharp_turns = 0;
};

/// How chases went: a player runs about a generated floor ahead of six hunters, and then stands.
struct Chases {
  void play(std::uint64_t seed, const MakeEngine& make);

  std::string faults;
  double minutes = 0;  ///< Of all hunters together.
  double doubled = 0;  ///< Times that one reversed twice within a second.
  double doubled_aims = 0;
  double most_doubled = 0;  ///< By one hunter, in a minute.
};

/// What is wrong with the hunters round a party that stands, once they are at rest.
std::string fault_in_ring(const Arena& arena);

}  // namespace denizen::arena
