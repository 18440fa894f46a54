// The step rule worked out for a whole floor: where one class of body fits, and at what cost.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/bit_grid.hpp"
#include "nav/rule/box.hpp"
#include "nav/rule/step_rule.hpp"

namespace denizen::nav {

/// For each 3x3 of fitting places, the legal moves from its middle.
inline constexpr auto legal_moves = [] {
  std::array<std::uint16_t, 512> table{};
  for (unsigned fitting = 0; fitting < table.size(); ++fitting) {
    for (const Point move : directions) {
      const unsigned needed = bit_of(move) | bit_of({move.x, 0}) | bit_of({0, move.y});
      if ((fitting & needed) == needed) table[fitting] |= bit_of(move);
    }
  }
  return table;
}();

/// Every answer is a function of the grid alone, however many edits led to it.
class Places {
 public:
  /// The rule has no obstacles.
  explicit Places(const StepRule& rule);
  /// The same places with costs that are mere lengths. It must not catch up with edits.
  Places levelled() const;

  const StepRule& rule() const { return rule_; }
  const CrossGrid& fitting() const { return fitting_; }
  const BitGrid& rows() const { return fitting_.rows; }
  std::size_t count() const;
  bool fits(Point at) const { return rule_.grid().contains(at) && rows()[at]; }

  /// As bits, from a point of the floor. A move is legal if and only if its reverse is.
  unsigned moves(Point from) const { return legal_moves[rows().around(from)] & all_moves_; }

  /// Divides the cost of every terrain that admits the body.
  Cost unit() const { return unit_; }
  /// What a step onto a fitting place costs for each of its length, in units.
  Cost toll(Point at) const { return tolls_[rank(at)]; }
  Cost lowest_toll() const { return tolls_[lowest_rank_]; }
  bool one_toll() const { return one_toll_; }
  /// Whether a place and all that fit round it are known to have `level_toll`.
  bool is_level(Point at) const { return one_toll_ || unusual_.rows.around(at) == 0; }
  const CrossGrid& unusual() const { return unusual_; }
  Cost level_toll() const { return tolls_[one_toll_ ? lowest_rank_ : plain_rank_]; }

  /// As `StepRule::step`, from a fitting place.
  std::optional<Cost> step(Point from, Point move) const {
    if ((moves(from) & bit_of(move)) == 0) return std::nullopt;
    return rule_.length(move) * toll(from + move) * unit_;
  }

  bool is_current() const { return revision_ == rule_.grid().revision(); }
  /// Takes in the grid's edits, and replaces `flipped` by the places where fit has changed. False
  /// if they are too many to list.
  bool catch_up(std::vector<Point>& flipped);
  /// Goes up with each change of fit or toll.
  std::uint64_t version() const { return version_; }
  std::size_t bytes() const { return fitting_.bytes() + unusual_.bytes() + ranks_.capacity(); }

 private:
  using Rank = std::uint8_t;  // Of a toll among `tolls_`.

  Rank rank(Point at) const {
    return ranks_.empty() ? lowest_rank_ : ranks_[rule_.grid().index(at)];
  }
  Rank rank_of(Cost terrain_cost) const;
  void list_tolls();
  void read_grid();
  void read_ranks(const std::array<Rank, limits::terrains>& by_terrain);
  void update(Point at, std::vector<Point>& flipped);
  bool reread();
  void summarise();

  StepRule rule_;
  unsigned all_moves_ = 0;
  Cost unit_ = 0;
  std::vector<Cost> tolls_;  // Ascending.
  Rank plain_rank_ = 0;
  CrossGrid fitting_;
  CrossGrid unusual_;                // The fitting places that cost more or less than plain floor.
  std::vector<Rank> ranks_;          // Empty until two tolls are in use.
  std::vector<std::size_t> counts_;  // Of the fitting places of each rank.
  Rank lowest_rank_ = 0;
  bool one_toll_ = true;
  std::uint64_t revision_;
  std::uint64_t version_ = 0;
};

}  // namespace denizen::nav
