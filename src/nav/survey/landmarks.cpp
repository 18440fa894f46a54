#include "nav/survey/landmarks.hpp"

#include "nav/wave/wave.hpp"

namespace denizen::nav {

template <class Length>
LandmarksOf<Length>::LandmarksOf(const Places& places, Point first, std::size_t bytes)
    : tiles_across_((places.rows().size().w + tile_side - 1) / tile_side), next_(first) {
  list_tiles(places.rows());
  const std::size_t lane = tiles_.size() * tile_side * tile_side;
  const std::size_t spare = bytes - std::min(bytes, this->bytes());
  room_ = static_cast<int>(std::min<std::size_t>(most, spare / (lane * sizeof(Length))));
  lengths_.resize((lane * room_) + most);
}

template <class Length>
void LandmarksOf<Length>::list_tiles(const BitGrid& places) {
  const Size size = places.size();
  firsts_.resize(tile_of({size.w - 1, size.h - 1}) + 1);
  for (int top = 0; top < size.h; top += tile_side) {
    for (int left = 0; left < size.w; left += tile_side) {
      for (int y = top; y < std::min(top + tile_side, size.h); ++y) {
        const std::uint64_t fitting = places.from(places.index({left, y})) % (1U << tile_side);
        if (fitting == 0) continue;
        firsts_[tile_of({left, top})] =
            static_cast<std::uint32_t>(tiles_.size() * tile_side * tile_side);
        tiles_.push_back(SmallPoint::of({left + std::countr_zero(fitting), y}));
        break;
      }
    }
  }
  tiles_.shrink_to_fit();
}

template <class Length>
void LandmarksOf<Length>::add(const Places& places) {
  const Places& original = fitted_ ? *fitted_ : places;
  const Places walked = has_tolls ? original.in_units() : original.evened();
  Shelf shelf;
  Wave wave(shelf);
  wave.cover(walked, {&next_, 1});
  if (count_ == 0) {
    // The first is on the rim, so few lengths will be much longer. Cutting those short is safe.
    Cost longest = 0;
    for (const SmallPoint tile : tiles_) {
      const Cost length = wave.cost(tile.point());
      if (length != no_cost_limit) longest = std::max(longest, length);
    }
    while ((longest + (longest / 4)) >> shift_ >= farthest) ++shift_;
  }
  const Box floor = Box::of(walked.rows().size());
  wave.read([&, shift = shift_, room = room_](const auto& length_at) {
    Length* first = &lengths_[count_];
    for (const SmallPoint tile : tiles_) {
      const Point corner{tile.x / tile_side * tile_side, tile.y / tile_side * tile_side};
      const Size size =
          Box{corner, corner + Point{tile_side - 1, tile_side - 1}}.within(floor).size();
      for (std::ptrdiff_t y = 0; y < size.h; ++y) {
        for (int x = 0; x < size.w; ++x) {
          const Cost length = length_at(corner + Point{x, static_cast<int>(y)});
          first[((y * tile_side) + x) * room] =
              static_cast<Length>(std::min<Cost>(length >> shift, farthest));
        }
      }
      first += std::ptrdiff_t{tile_side} * tile_side * room;
    }
  });
  ++count_;
  choose_next();
}

template <class Length>
void LandmarksOf<Length>::choose_next() {
  Length best = -1;
  for (const SmallPoint tile : tiles_) {
    const Length* lanes = &lengths_[index(tile.point())];
    const Length nearest = *std::min_element(lanes, lanes + count_);
    if (nearest <= best || nearest == farthest) continue;
    best = nearest;
    next_ = tile.point();
  }
}

template <class Length>
void LandmarksOf<Length>::flip(const Places& places, std::span<const Point> changed) {
  for (const Point at : changed) {
    const bool is_easier =
        places.rows()[at] &&
        (!fitted_->rows()[at] || (has_tolls && places.toll(at) < fitted_->toll(at)));
    const bool fit_says_all = places.is_plain() && fitted_->is_plain();
    // A plain floor does not list the neighbours of a place that opens, so moves into it count too.
    const unsigned new_moves =
        (places.moves(at) & ~fitted_->moves(at)) |
        (places.is_plain() ? places.moves_back(at) & ~fitted_->moves_back(at) : 0);
    if (is_easier || (!fit_says_all && new_moves != 0)) {
      opened_.insert(at);
    } else {
      opened_.erase(at);
    }
  }
}

template <class Length>
std::size_t LandmarksOf<Length>::bytes() const {
  return (firsts_.capacity() * sizeof(std::uint32_t)) + (tiles_.capacity() * sizeof(SmallPoint)) +
         (lengths_.capacity() * sizeof(Length));
}

template class LandmarksOf<std::int16_t>;
template class LandmarksOf<std::int32_t>;

}  // namespace denizen::nav
