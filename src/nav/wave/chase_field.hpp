// The cost from everywhere to one goal, shared by all the bodies of one class that head for it.
#pragma once

#include <cstddef>
#include <denizen/pathfinder.hpp>
#include <memory>

#include "nav/rule/step_rule.hpp"

namespace denizen::nav {

/// A few of the latest fields, each grown only as far as it has been asked about. They are exact,
/// so no answer depends on what is cached. Bodies of one size that the same terrains admit share a
/// field. It notices edits to the map by itself, and reuses the memory of the fields that it drops.
class ChaseFields {
 public:
  class Field;

  explicit ChaseFields(const map::Map& map);
  ~ChaseFields();

  /// Valid until the next `to` or edit. The rule has no obstacles, and the goal is on its floor and
  /// of type `at`, `cover` or `within`. Cheap when the field is already held.
  Field& to(const StepRule& rule, const Goal& goal);

  /// Of the cheapest walk from `at` to the goal; `no_cost_limit` where there is none. Any point may
  /// be asked about.
  static Cost cost(Field& field, Point at);
  /// For each of `directions`, what the walk from `at` costs more by that step; `no_cost_limit`
  /// where the step is not legal or gets no nearer.
  static std::array<Cost, directions.size()> slopes(Field& field, Point at);
  /// The index in `directions` of the first of those that costs nothing more.
  static std::optional<std::uint8_t> steepest(Field& field, Point at);
  /// Does the work for about `places` more places ahead of need, so that it spreads over frames.
  static void grow(Field& field, std::size_t places);
  /// How many places have been worked out so far.
  static std::size_t grown(const Field& field);

  /// A hint that the busiest field will soon be asked about that point.
  void prefetch_around(Point at) const;
  void drop();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace denizen::nav
