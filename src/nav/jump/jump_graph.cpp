#include "nav/jump/jump_graph.hpp"

namespace denizen::nav {
namespace {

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

JumpGraph::JumpGraph(const Places& places)
    : floor_(places.rows().size()),
      lanes_(places),
      tiles_(tile_of({floor_.w - 1, floor_.h - 1}) + 1),
      budget_(kept_bytes_on_any_floor + (kept_bytes_a_square * floor_.w * floor_.h)) {}

void JumpGraph::flip(const Places& all, std::span<const Point> places) {
  if (places.empty()) return;
  for (const Point place : places) lanes_.mend(all, place);
  // A scan also reads the places beside those that it passes.
  const Box near_any = Box::round(places).grown(1);
  for (std::size_t i = fans_.size(); i-- > 0;) {
    if (!fans_[i].seen().meets(near_any)) continue;
    const Fan fan = fans_[i];
    const auto was_read = [&](Point place) { return fan.seen().grown(1).contains(place); };
    if (std::none_of(places.begin(), places.end(), was_read)) continue;
    dead_edges_ += fan.count;
    fans_[i] = fans_.back();
    link_to(fans_[i]) = static_cast<Id>(i);
    link_to(fan) = none;
    fans_.pop_back();
  }
  if (4 * dead_edges_ > kept_edges_) compact();
}

void JumpGraph::compact() {
  std::vector<Edge> live;
  live.reserve(kept_edges_);
  for (Fan& fan : fans_) {
    const auto kept = edges(fan);
    fan.first = static_cast<std::uint32_t>(live.size());
    live.insert(live.end(), kept.begin(), kept.end());
  }
  edges_ = std::move(live);
  kept_edges_ = edges_.size();
  dead_edges_ = 0;
}

void JumpGraph::complete(const Places& places) {
  const JumpScanner all = scanner(places);
  // Only a scan says which quadrants are ever entered from a node, so each is scanned into.
  std::vector<Edge> entered;
  std::vector<std::uint8_t> known;
  const auto found = [&](Point to, unsigned turns) {
    const Id node = node_at(all, to);
    known.resize(nodes_.size());
    if ((turns & ~known[node]) != 0) entered.emplace_back(node, turns & ~known[node]);
    known[node] |= turns;
  };
  places.rows().for_each([&](Point at) {
    if (!all.is_corner(at)) return;
    for (const Point move : directions) {
      if (is_diagonal(move) && places.is_plain()) continue;
      if (!places.rows()[at - move]) continue;
      all.scan(at - move, (move.x > 0 ? 1 : 0) + (move.y > 0 ? 2 : 0), 1, found);
    }
  });
  for (const Edge edge : entered) {
    for (unsigned turns = edge.turns(); turns != 0; turns &= turns - 1)
      fan_of(all, edge.node(), std::countr_zero(turns));
  }
}

std::uint16_t JumpGraph::begin_search() {
  if (++searches_ != 0) return searches_;
  for (Node& node : nodes_) node.search = 0;
  return ++searches_;
}

JumpGraph::Id JumpGraph::add_node(const JumpScanner& scanner, Point at) {
  Tile& tile = tiles_[tile_of(at)];
  if (tile.corners != 0) {
    const auto [entry, is_new] = latecomers_.try_emplace(at, static_cast<Id>(nodes_.size()));
    if (is_new) append(nodes_, {.at = SmallPoint::of(at)});
    return entry->second;
  }
  tile.first = static_cast<Id>(nodes_.size());
  const Point low{at.x & ~3, at.y & ~3};
  Id added = none;
  for (const Point place : Box{low, low + Point{3, 3}}.within(Box::of(floor_)).points()) {
    if (!scanner.is_corner(place)) continue;
    if (place == at) added = static_cast<Id>(nodes_.size());
    tile.corners |= bit_in_tile(place);
    append(nodes_, {.at = SmallPoint::of(place)});
  }
  return added;
}

const JumpGraph::Fan& JumpGraph::scan(const JumpScanner& scanner, Id node, int quadrant) {
  edges_.resize(kept_edges_);
  const Box seen = scanner
                       .scan(nodes_[node].at.point(), quadrant, JumpScanner::whole_diagonal,
                             [&](Point to, unsigned turns) {
                               append(edges_, {node_at(scanner, to), turns});
                             })
                       .seen;
  passing_ = {SmallPoint::of(seen.low),
              SmallPoint::of(seen.high),
              static_cast<std::uint32_t>(kept_edges_),
              static_cast<std::uint16_t>(edges_.size() - kept_edges_),
              static_cast<std::uint16_t>(quadrant),
              node};
  const std::size_t kept_bytes = (fans_.size() * sizeof(Fan)) + (kept_edges_ * sizeof(Edge));
  if (link_to(passing_) == none && kept_bytes < budget_) {
    link_to(passing_) = static_cast<Id>(fans_.size());
    append(fans_, passing_);
    kept_edges_ = edges_.size();
  }
  return passing_;
}

std::size_t JumpGraph::bytes() const {
  return lanes_.bytes() + (nodes_.capacity() * sizeof(Node)) + (tiles_.capacity() * sizeof(Tile)) +
         (fans_.capacity() * sizeof(Fan)) + (edges_.capacity() * sizeof(Edge));
}

}  // namespace denizen::nav
