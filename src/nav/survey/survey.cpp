#include "nav/survey/survey.hpp"

namespace denizen::nav {
namespace {

// A landmark takes as long as expanding one node for so many fitting places, and one more for so
// many squares of the floor.
constexpr std::size_t places_a_node = 10;
constexpr std::size_t squares_a_node = 200;
constexpr std::size_t nodes_on_any_floor = 200;
constexpr std::size_t bytes_on_any_floor = 16'384;
constexpr std::size_t most_bytes_a_square = 15;
constexpr std::size_t landmark_bytes_a_square = 9;
constexpr std::size_t times_its_price = 2;  ///< What searches must cost before a landmark pays.

}  // namespace

void Survey::catch_up() {
  // This rule changes where a walk to a target may end, and no place.
  const bool reach = places_.rule().map().rules().diagonal_reach;
  if (std::exchange(diagonal_reach_, reach) != reach) recent_walks_.clear();
  if (places_.is_current()) return;
  completed_ = false;
  recent_walks_.clear();
  if (lengths_) lengths_->keep(places_);
  if (costs_) costs_->keep(places_);
  const std::uint64_t version = places_.version();
  const bool was_plain = places_.is_plain();
  const bool listed = places_.catch_up(flipped_);
  // A pit can change what a walk into it costs, and no place's fit.
  if (!listed || places_.version() != version ||
      !places_.rule().map().floor(places_.rule().floor()).pits.empty()) {
    between_ways_.clear();
    rounds_.clear();
  }
  if (!listed) {
    regions_.reset();
    graph_.reset();
    forget_landmarks();
  }
  // Only on a plain floor are jump points read from fit alone.
  if (graph_ && (graph_->is_worn() || places_.is_plain() != was_plain)) graph_.reset();
  if (graph_) graph_->flip(places_, flipped_);
  if (regions_) regions_->mend(places_, flipped_);
  if (lengths_) lengths_->flip(places_, flipped_);
  if (costs_) costs_->flip(places_, flipped_);
}

bool Survey::suits_waves() const {
  constexpr std::size_t large = 16'384;
  return places_.count() > large && 32 * places_.dear_count() > places_.count();
}

void Survey::complete() {
  if (std::exchange(completed_, true) && graph_) return;
  exact_regions();
  if (!suits_waves()) graph().complete(places_);
}

void Survey::lay_landmarks(std::size_t bytes_a_square) {
  if (is_laid()) return;
  // They serve one region, so it is the one in which most of a sample of places lie.
  constexpr std::size_t samples = 64;
  std::map<Regions::Id, std::pair<int, Point>> votes;
  std::size_t seen = 0;
  places_.rows().for_each([&, stride = (places_.count() / samples) + 1](Point at) {
    if (seen++ % stride != 0) return;
    auto& [count, place] = votes[regions().reach_from(at)];
    ++count;
    place = at;
  });
  if (votes.empty()) return;
  const auto most = std::max_element(votes.begin(), votes.end(), [](const auto& a, const auto& b) {
    return a.second.first < b.second.first;
  });
  forget_landmarks();
  const Point first = rim_of(most->second.second);
  const auto fill = [&](auto& marks) {
    while (marks.has_room()) marks.add(places_);
  };
  if (places_.one_toll()) {
    fill(lengths_.emplace(places_, first, SIZE_MAX));
  } else {
    fill(costs_.emplace(
        places_, first,
        bytes_on_any_floor + (bytes_a_square * places_.rule().grid().square_count())));
  }
  laid_ = true;
}

void Survey::note_effort(Point from, std::size_t nodes, bool needs_graph) {
  if (is_laid()) return;
  effort_ += nodes;
  const std::size_t squares = places_.rule().grid().square_count();
  const std::size_t price =
      nodes_on_any_floor + (places_.count() / places_a_node) + (squares / squares_a_node);
  // Once one shortest walk in five crosses dear ground, it is the waves that need the help.
  const bool tolls =
      !places_.one_toll() && (4 * fell_short_ > sufficed_ || (needs_graph && suits_waves()));
  const auto extend = [&](auto& marks, std::size_t bytes_a_square) {
    const bool sound = marks && marks->are_bounds();
    // Each helps jumps less than the one before, but a wave needs one behind every goal.
    if (effort_ < price * times_its_price * (sound && !tolls ? marks->count() + 1 : 1)) return;
    effort_ = 0;
    laid_ = false;
    if (tolls && !needs_graph) graph_.reset();
    // With no graph, nothing else is left to grow.
    const std::size_t most = most_bytes() + (graph_ ? 0 : squares);
    if (!sound || bytes() - marks->kept_bytes() > most + (squares / 2)) {
      forget_landmarks();
      const Point first = rim_of(from);
      const std::size_t spare = most - std::min(most, bytes());
      marks.emplace(places_, first,
                    std::min(bytes_on_any_floor + (bytes_a_square * squares), spare));
    }
    if (marks->has_room()) marks->add(places_);
  };
  tolls ? extend(costs_, most_bytes_a_square) : extend(lengths_, landmark_bytes_a_square);
}

void Survey::forget_landmarks() {
  lengths_.reset();
  costs_.reset();
}

Point Survey::rim_of(Point from) {
  Point first = from;
  Regions& known = regions();
  known.any_stretch(known.reach_from(from), Box::of(places_.rows().size()),
                    [&](const Box& stretch) {
                      first = stretch.low;
                      return true;
                    });
  return first;
}

std::size_t Survey::most_bytes() const {
  return bytes_on_any_floor + (most_bytes_a_square * places_.rule().grid().square_count());
}

std::size_t Survey::bytes() const {
  constexpr std::size_t bytes_a_walk = 64;
  constexpr std::size_t bytes_a_round = 320;
  const auto bytes_of = [](const auto& marks) {
    return marks ? marks->bytes() + marks->kept_bytes() : 0;
  };
  return (between_ways_.size() * bytes_a_walk) + (rounds_.size() * bytes_a_round) +
         recent_walks_.bytes() + places_.bytes() + (regions_ ? regions_->bytes() : 0) +
         (graph_ ? graph_->bytes() : 0) + bytes_of(lengths_) + bytes_of(costs_);
}

}  // namespace denizen::nav
