// What is kept for one class of body on one floor.
#pragma once

#include <optional>
#include <vector>

#include "nav/jump/jump_graph.hpp"
#include "nav/survey/landmarks.hpp"
#include "nav/survey/places.hpp"
#include "nav/survey/regions.hpp"

namespace denizen::nav {

/// Each part is built when it is first asked for, and mended after edits.
class Survey {
 public:
  explicit Survey(const StepRule& rule) : places_(rule) {}

  void catch_up();
  const Places& places() const { return places_; }
  JumpGraph& graph() { return graph_ ? *graph_ : graph_.emplace(places_); }
  Regions& regions() { return regions_ ? *regions_ : regions_.emplace(places_); }
  Regions& exact_regions() { return regions().exact() ? regions() : regions_.emplace(places_); }

  /// Null unless there are some to rely on.
  const Landmarks* landmarks() const {
    return landmarks_ && landmarks_->count() > 0 && landmarks_->are_bounds() ? &*landmarks_
                                                                             : nullptr;
  }
  /// Notes that a search from a place expanded so many nodes. A landmark is added only when
  /// searches have cost several times what it does, so a floor that is seldom searched never pays
  /// for any.
  void note_effort(Point from, std::size_t nodes);
  /// Notes whether the shortest walk of a search was the cheapest too.
  void note_shortest(bool sufficed) { ++(sufficed ? sufficed_ : fell_short_); }
  /// Whether its landmarks know of tolls, and so are of no use to a search for the shortest walk.
  bool prefers_waves() const { return landmarks() != nullptr && landmarks_->has_tolls(); }

  std::size_t bytes() const;

 private:
  void start_landmarks(Point from, bool tolls);
  std::size_t most_bytes() const;

  Places places_;
  std::optional<Regions> regions_;
  std::optional<JumpGraph> graph_;
  std::optional<Landmarks> landmarks_;
  std::size_t effort_ = 0;  // Since the last landmark.
  std::size_t sufficed_ = 0;
  std::size_t fell_short_ = 0;
  std::vector<Point> flipped_;
};

}  // namespace denizen::nav
