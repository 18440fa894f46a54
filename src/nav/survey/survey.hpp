// What is kept for one class of body on one floor.
#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "nav/jump/jump_graph.hpp"
#include "nav/survey/landmarks.hpp"
#include "nav/survey/places.hpp"
#include "nav/survey/recent_walks.hpp"
#include "nav/survey/regions.hpp"
#include "nav/survey/sight_rim.hpp"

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

  /// Null unless there are some to rely on. A floor has one sort or the other.
  const Landmarks* landmarks() const { return if_sound(lengths_); }
  const CostLandmarks* cost_landmarks() const { return if_sound(costs_); }
  bool has_landmarks() const { return landmarks() != nullptr || cost_landmarks() != nullptr; }
  /// Whether it is large, and has so much dear ground that a long shortest walk is seldom the
  /// cheapest.
  bool suits_waves() const;
  RecentWalks& recent_walks() { return recent_walks_; }
  std::span<const Point> sight_rim(const Goal& goal) { return rims_.of(places_, goal); }
  /// What the walks from landings to mouths cost, as far as they are known.
  std::map<std::pair<Point, map::Mouth>, Cost>& walks_between_ways() { return between_ways_; }
  /// The walks that packs have made, by their start and the square that they were to cover,
  /// packed into one number. It is only looked up, so its order does not matter.
  std::unordered_map<std::uint64_t, std::vector<SmallPoint>>& rounds() { return rounds_; }

  /// Builds the regions and the whole graph.
  void complete();
  /// Lays all the landmarks at once, or as many as fit in that. They stay until an edit spoils
  /// them.
  void lay_landmarks(std::size_t bytes_a_square);

  /// Notes that a search from a place expanded so many nodes. A landmark is added only when
  /// searches have cost several times what it does, so a floor that is seldom searched never pays
  /// for any.
  void note_effort(Point from, std::size_t nodes, bool needs_graph);
  /// Notes whether the shortest walk of a search was the cheapest too.
  void note_shortest(bool sufficed) { ++(sufficed ? sufficed_ : fell_short_); }

  std::size_t bytes() const;

 private:
  template <class Marks>
  static const Marks* if_sound(const std::optional<Marks>& marks) {
    return marks && marks->count() > 0 && marks->are_bounds() ? &*marks : nullptr;
  }
  bool is_laid() const { return laid_ && has_landmarks(); }
  void forget_landmarks();
  /// The place of the first landmark for the region of `from`.
  Point rim_of(Point from);
  std::size_t most_bytes() const;

  Places places_;
  std::optional<Regions> regions_;
  std::optional<JumpGraph> graph_;
  std::optional<Landmarks> lengths_;
  std::optional<CostLandmarks> costs_;
  SightRims rims_;
  RecentWalks recent_walks_;
  std::map<std::pair<Point, map::Mouth>, Cost> between_ways_;
  std::unordered_map<std::uint64_t, std::vector<SmallPoint>> rounds_;
  bool diagonal_reach_ = false;  // That of the recent walks.
  bool completed_ = false;
  bool laid_ = false;
  std::size_t effort_ = 0;  // Since the last landmark.
  std::size_t sufficed_ = 0;
  std::size_t fell_short_ = 0;
  std::vector<Point> flipped_;
};

}  // namespace denizen::nav
