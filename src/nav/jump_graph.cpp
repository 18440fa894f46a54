#include "nav/jump_graph.hpp"

namespace denizen::nav {
namespace {

constexpr int first_hash_bits = 8;
// Leaves room, within 16 bytes a square, for the nodes of a floor that is all corners.
constexpr std::size_t kept_bytes_a_square = 3;
constexpr std::size_t kept_bytes_on_any_floor = 16'384;

/// Grows by a quarter, where `push_back` would double.
template <class T>
void append(std::vector<T>& items, const T& item) {
  if (items.size() == items.capacity()) items.reserve(items.size() + (items.size() / 4) + 64);
  items.push_back(item);
}

}  // namespace

JumpGraph::JumpGraph(const BitGrid& rows)
    : columns_(rows.transposed()),
      budget_(kept_bytes_on_any_floor + (kept_bytes_a_square * rows.size().w * rows.size().h)) {
  forget();
}

void JumpGraph::forget() {
  nodes_.clear();
  slots_.assign(std::size_t{1} << first_hash_bits, none);
  hash_shift_ = 32 - first_hash_bits;
  fans_.clear();
  kept_edges_ = 0;
  dead_edges_ = 0;
}

void JumpGraph::flip(std::span<const Point> places) {
  if (places.empty()) return;
  for (const Point place : places) columns_.flip({place.y, place.x});
  // A scan also reads the places beside those that it passes.
  const Box near_any = Box::round(places).grown(1);
  for (std::size_t i = fans_.size(); i-- > 0;) {
    const Fan fan = fans_[i];
    const Box seen = fan.seen();
    if (seen.within(near_any).empty()) continue;
    const auto read = [&](Point place) { return seen.grown(1).contains(place); };
    if (std::none_of(places.begin(), places.end(), read)) continue;
    dead_edges_ += fan.bounds.back();
    fans_[i] = fans_.back();
    nodes_[fans_[i].owner].fan = static_cast<Id>(i);
    nodes_[fan.owner].fan = none;
    fans_.pop_back();
  }
  if (2 * dead_edges_ > kept_edges_) forget();
}

std::uint16_t JumpGraph::begin_search() {
  if (++searches_ != 0) return searches_;
  for (Node& node : nodes_) node.search = 0;
  return ++searches_;
}

std::size_t JumpGraph::slot_of(SmallPoint at) const {
  const auto key = static_cast<std::uint32_t>((at.y * 65'536) + at.x);
  std::size_t slot = (key * 0x9E3779B1U) >> hash_shift_;
  while (slots_[slot] != none && nodes_[slots_[slot]].at != at)
    slot = (slot + 1) & (slots_.size() - 1);
  return slot;
}

JumpGraph::Id JumpGraph::node_at(Point at) {
  Id& slot = slots_[slot_of(SmallPoint::of(at))];
  if (slot != none) return slot;
  const auto added = static_cast<Id>(nodes_.size());
  slot = added;
  append(nodes_, {.at = SmallPoint::of(at)});
  if (3 * nodes_.size() > 2 * slots_.size()) {
    --hash_shift_;
    slots_.assign(2 * slots_.size(), none);
    for (Id node = 0; node <= added; ++node) slots_[slot_of(nodes_[node].at)] = node;
  }
  return added;
}

const JumpGraph::Fan& JumpGraph::scan(const BitGrid& rows, Id node, unsigned turns) {
  const Point from = nodes_[node].at.point();
  const bool keep = (fans_.size() * sizeof(Fan)) + (kept_edges_ * sizeof(Edge)) < budget_;
  // Neighbouring quadrants share a side of `seen`, which must not depend on `keep`.
  const unsigned every_turn = scanner(rows).turns_at(from);
  if (keep || every_turn == all_quadrants) turns = every_turn;
  edges_.resize(kept_edges_);
  Fan fan{.low = {}, .high = {}, .first = static_cast<std::uint32_t>(kept_edges_), .owner = node};
  Box seen{from, from};
  for (int quadrant = 0; quadrant < 4; ++quadrant) {
    if (((turns >> quadrant) & 1U) != 0) {
      scanner(rows).scan(from, quadrant, seen, [&](Point to, unsigned next_turns) {
        append(edges_, {node_at(to), next_turns});
      });
    }
    fan.bounds[quadrant + 1] = static_cast<std::uint16_t>(edges_.size() - fan.first);
  }
  fan.low = SmallPoint::of(seen.low);
  fan.high = SmallPoint::of(seen.high);
  if (!keep) return passing_ = fan;
  kept_edges_ = edges_.size();
  nodes_[node].fan = static_cast<Id>(fans_.size());
  append(fans_, fan);
  return fans_.back();
}

std::size_t JumpGraph::bytes() const {
  return columns_.bytes() + (nodes_.capacity() * sizeof(Node)) + (slots_.capacity() * sizeof(Id)) +
         (fans_.capacity() * sizeof(Fan)) + (edges_.capacity() * sizeof(Edge));
}

}  // namespace denizen::nav
