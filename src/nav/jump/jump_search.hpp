// A* over the jump points of a floor, with every place at the same cost.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "nav/jump/target_lines.hpp"
#include "nav/navigator.hpp"
#include "nav/survey/survey.hpp"
#include "nav/wave/bucket_queue.hpp"
#include "nav/wave/estimate.hpp"

namespace denizen::nav {

/// Where a walk ends when several targets are equally cheap.
enum class Ending : std::uint8_t { any, first_in_reading_order };

class JumpSearch {
 public:
  /// Under `Ties::fixed` it goes on until it has seen all the shortest walks, and chooses among
  /// them by reading order. So landmarks, which change only the order of the search, have no say.
  JumpSearch(Movement movement, Ties ties) : movement_(movement), metric_(movement), ties_(ties) {}

  /// The length of the shortest walk to any target, which replaces `points`.
  std::optional<Cost> find(Survey& survey, Point from, std::span<const Point> targets,
                           Ending ending, std::vector<Point>& points);
  /// How many nodes the last search expanded.
  std::size_t effort() const { return effort_; }

 private:
  using Id = JumpGraph::Id;
  /// With no node, it is the rest of a quadrant of the start, and `length` is in diagonal steps.
  struct Open {
    JumpGraph::Edge edge;
    std::uint32_t length = 0;  ///< Its low bits, enough to tell that a shorter way has been found.
  };
  struct Origin {
    Id node = JumpGraph::none;
    Point at;
    Cost length = 0;
  };

  void leave_start(int quadrant, int steps);
  void expand(Open open);
  void relax(const Origin& from, JumpGraph::Edge edge);
  bool is_preferred(const Origin& from, Id other) const;
  void try_targets(const Origin& from, const Box& seen, int quadrant, int steps);
  void try_target(const Origin& from, Point bend, Point target);
  void trace(Point from, std::vector<Point>& points);

  Movement movement_;
  Metric metric_;
  Ties ties_;
  TargetLines lines_;
  BucketQueue<Open> open_;
  std::vector<Point> turns_;

  // Of the search under way.
  std::optional<JumpScanner> scanner_;
  JumpGraph* graph_ = nullptr;
  Point start_{};
  std::uint16_t search_ = 0;
  std::span<const Point> targets_;
  Estimate estimate_;
  std::size_t effort_ = 0;
  Ending ending_ = Ending::any;
  Origin best_;      // The target, and the node before it.
  Cost cutoff_ = 0;  // A walk this long is of no interest.
};

}  // namespace denizen::nav
