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

/// For each 3x3 of fitting places with no edge among them, the legal moves from its middle.
constexpr std::array<std::uint16_t, 512> moves_among_squares(CutCorners cut) {
  std::array<std::uint16_t, 512> table{};
  for (unsigned fitting = 0; fitting < table.size(); ++fitting) {
    const auto fits_after = [fitting](Point move) { return (fitting & bit_of(move)) != 0; };
    for (const Point move : directions) {
      if (fits_after({}) && fits_after(move) &&
          gets_by(cut, move, fits_after, [](Point, Point) { return true; }))
        table[fitting] |= bit_of(move);
    }
  }
  return table;
}
inline constexpr auto plain_moves = moves_among_squares(CutCorners::none);

/// Every answer is a function of the grid alone, however many edits led to it.
class Places {
 public:
  /// The rule has no obstacles.
  explicit Places(const StepRule& rule);
  /// Copies for landmarks, which must not catch up with edits. In this one a unit is 1.
  Places in_units() const;
  /// In this one each move is legal both ways, and costs its length.
  Places evened() const;

  const StepRule& rule() const { return rule_; }
  const CrossGrid& fitting() const { return fitting_; }
  const BitGrid& rows() const { return fitting_.rows; }
  std::size_t count() const;
  /// Those that cost more than the cheapest.
  std::size_t dear_count() const { return count() - counts_[lowest_rank_]; }
  bool fits(Point at) const { return rule_.grid().contains(at) && rows()[at]; }

  /// Whether fit alone says which moves are legal, by `plain_moves`.
  bool is_plain() const { return exits_.empty(); }
  /// As bits, the legal moves from a point of the floor.
  [[gnu::always_inline]] unsigned moves(Point from) const {
    return (is_plain() ? plain_moves[rows().around(from)] : exits(from)) & all_moves_;
  }
  /// The moves from a point of the floor whose reverse is legal.
  unsigned moves_back(Point from) const {
    return one_way_ ? list_entries(from) & all_moves_ : moves(from);
  }
  /// `moves` on a floor that is not plain. Under cardinal movement it has each diagonal too whose
  /// two ways round are both open.
  unsigned exits(Point from) const { return unpack(exits_[rule_.grid().index(from)]); }

  /// Divides the cost of every terrain that admits the body.
  Cost unit() const { return unit_; }
  /// What a step onto a fitting place costs for each of its length, in units.
  Cost toll(Point at) const { return tolls_[rank(at)]; }
  Cost lowest_toll() const { return tolls_[lowest_rank_]; }
  bool one_toll() const { return one_toll_; }
  /// Whether a place and all that fit round it are known to have `level_toll` and plain moves.
  bool is_level(Point at) const { return all_level_ || unusual_.rows.around(at) == 0; }
  bool all_level() const { return all_level_; }
  const CrossGrid& unusual() const { return unusual_; }
  Cost level_toll() const { return tolls_[all_level_ ? lowest_rank_ : plain_rank_]; }

  /// As `StepRule::step`, from a fitting place.
  std::optional<Cost> step(Point from, Point move) const {
    if ((moves(from) & bit_of(move)) == 0) return std::nullopt;
    return rule_.length(move) * toll(from + move) * unit_;
  }

  bool is_current() const {
    return revision_ == rule_.grid().revision() && cut_ == rule_.map().cut_corners();
  }
  /// Takes in the grid's edits, and replaces `flipped` by the places where fit, toll or
  /// `exits` have changed. False if they are too many to list.
  bool catch_up(std::vector<Point>& flipped);
  /// Goes up with each change of fit, move or toll.
  std::uint64_t version() const { return version_; }
  std::size_t bytes() const {
    return fitting_.bytes() + unusual_.bytes() + ranks_.capacity() + exits_.capacity();
  }

 private:
  using Rank = std::uint8_t;  // Of a toll among `tolls_`.

  // No move has the middle bit of the nine.
  static std::uint8_t pack(unsigned moves) {
    return static_cast<std::uint8_t>((moves & 0x0FU) | ((moves >> 1U) & 0xF0U));
  }
  static unsigned unpack(unsigned bits) { return (bits & 0x0FU) | ((bits & 0xF0U) << 1U); }
  [[gnu::noinline]] unsigned list_entries(Point at) const;
  bool is_unusual(Point at) const;

  Rank rank(Point at) const {
    return ranks_.empty() ? lowest_rank_ : ranks_[rule_.grid().index(at)];
  }
  Rank rank_of(Cost terrain_cost) const;
  void list_tolls();
  void read_grid();
  void read_ranks(const std::array<Rank, limits::terrains>& by_terrain);
  BitGrid places_by_edges();
  void read_exits(const BitGrid& by_edges);
  void list_plain_exits();
  void update(Point at, std::vector<Point>& flipped);
  void update_exits(Point at, std::vector<Point>& flipped);
  bool reread();
  void summarise();

  StepRule rule_;
  unsigned all_moves_ = 0;
  Cost unit_ = 0;
  std::vector<Cost> tolls_;  // Ascending.
  Rank plain_rank_ = 0;      // What bare floor costs this body.
  CrossGrid fitting_;
  CrossGrid unusual_;  // The fitting places with another toll or other moves than plain.
  std::vector<std::uint8_t> exits_;  // Empty unless the floor has edges or corners may be cut.
  std::vector<Rank> ranks_;          // Empty until two tolls are in use.
  std::vector<std::size_t> counts_;  // Of the fitting places of each rank.
  Rank lowest_rank_ = 0;
  bool one_toll_ = true;
  bool all_level_ = true;
  bool one_way_ = false;  // If not, a move is legal just when its reverse is.
  CutCorners cut_;
  std::uint64_t revision_;
  std::uint64_t version_ = 0;
};

}  // namespace denizen::nav
