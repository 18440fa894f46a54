// The walks between the few points that packs go to, kept for the packs that nobody sees.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "motion/state.hpp"
#include "packs/waypoints.hpp"

namespace denizen::packs {

/// From a place that covers one of a floor's goals, to cover another.
struct Round {
  Point start;
  Point goal;
};

/// One search of the waypoints gives all the walks to a goal, which are kept as a tree. No answer
/// depends on what is kept.
class Rounds {
 public:
  static constexpr int door_bits = 48;

  /// Small, as a long rest reads thousands of each floor's.
  struct Walk {
    Cost cost = no_cost_limit;
    Waypoints::Marks doors : door_bits = 0;     ///< Those that were closed when the table was made.
    Waypoints::Marks end : 64 - door_bits = 0;  ///< Its number as a start.

    bool exists() const { return cost != no_cost_limit; }
  };

  /// On a larger floor, finding the waypoints is too much work for a frame.
  static constexpr std::size_t most_squares = std::size_t{128} * 128;

  /// For one class of body on one floor. Goals and starts go by their numbers in it.
  class Table {
   public:
    Table(const motion::State& state, const nav::StepRule& rule, std::span<const Point> goals);

    std::span<const Point> goals() const { return goals_; }
    Size body() const { return body_; }
    Point start(std::size_t number) const { return starts_[number]; }
    std::optional<std::uint16_t> start_at(Point at) const;
    const Walk& walk(std::size_t start, std::size_t goal);
    /// Null unless its ends are two of its own, with a walk between them.
    const Walk* find(Round round);
    /// Adds the places of the walk, if there is one, which begins at the last of them.
    void trace(Round round, std::vector<Point>& places);
    /// False only if it passes no closed door.
    bool may_open_doors(const motion::State& state, const Walk& walk);
    /// After that.
    void open_doors(motion::State& state, const motion::Mover& opener, Round round);

   private:
    friend class Rounds;
    /// For `batch` goals in a row.
    struct Trees {
      std::vector<Walk> walks;            // By goal and start.
      std::vector<std::uint16_t> onward;  // The next waypoint, by goal and waypoint.
    };
    /// So many are searched at a time, while the waypoints are in the processor's cache.
    static constexpr std::size_t batch = 8;

    bool is_current(const motion::State& state) const {
      const motion::FloorState& counts = state.floors[floor_];
      return edits_ == counts.edits && (!minds_doors_ || doors_opened_ == counts.doors_opened);
    }
    std::size_t number_of(Point goal) const;
    void grow(std::size_t first_goal);
    template <class Visit>
    void each_link(Round round, const Visit& visit);

    // What every walk reads comes first.
    int floor_;
    std::uint32_t edits_;
    std::uint32_t doors_opened_;
    Waypoints::Marks closed_ = UINT64_MAX;  // As of `doors_opened_`.
    Size body_;
    bool minds_doors_ = false;  // An open one may change a walk.
    std::vector<Point> goals_;
    std::vector<Trees> trees_;
    std::vector<Point> starts_;  // Sorted. They are the first waypoints.
    // The squares that have a door on or beside them. Each has the bit of its index, and
    // many may share one.
    std::vector<Point> doors_;
    std::vector<map::Physique> bodies_;  // Those known to be of its class.
    nav::StepRule rule_;
    Waypoints waypoints_;
  };

  /// What a pack on a tour keeps at hand. With many floors, all else that it reads is a miss in
  /// the processor's cache.
  struct Hold {
    std::uint64_t era = 0;
    Table* table = nullptr;
    const Walk* walk = nullptr;  ///< Its present one or, while it waits, its next; if known.
    std::uint32_t goal = 0;      ///< Of that.
    std::int32_t speed = 0;      ///< Of its slowest member.
  };

  /// A floor's goals stay the same until it is forgotten.
  Hold hold(motion::State& state, int floor, map::Physique body, std::span<const Point> goals);
  bool is_good(const motion::State& state, const Hold& hold) const {
    return hold.era == era_ && hold.table->is_current(state);
  }
  void forget(int floor);
  void forget();

 private:
  std::vector<std::vector<std::unique_ptr<Table>>> floors_;
  std::size_t table_count_ = 0;
  std::uint64_t era_ = 1;  // Goes up whenever a table is dropped.
};

}  // namespace denizen::packs
