#include "core/bit_grid.hpp"

#include <algorithm>
#include <array>

namespace denizen {
namespace {

using Block = std::array<std::uint64_t, 64>;

/// Swaps the off-diagonal quarters of the block, then those of each quarter, and so on.
void transpose(Block& block) {
  std::uint64_t low_halves = 0xFFFF'FFFFU;
  for (unsigned side = 32; side != 0; side /= 2, low_halves ^= low_halves << side) {
    for (unsigned top = 0; top < 64; top += 2 * side) {
      for (unsigned row = top; row < top + side; ++row) {
        const std::uint64_t differ = ((block[row] >> side) ^ block[row + side]) & low_halves;
        block[row] ^= differ << side;
        block[row + side] ^= differ;
      }
    }
  }
}

}  // namespace

BitGrid::BitGrid(Size size)
    : size_(size),
      stride_(((size.w / 64) + 1) * 64),
      words_((((size.h + 2) * stride_) + (2 * guard_bits)) / 64) {}

void BitGrid::erode(Size footprint) {
  for (int pass = 1; pass < footprint.w; ++pass) {
    for (std::size_t i = 0; i + 1 < words_.size(); ++i)
      words_[i] &= (words_[i] >> 1U) | (words_[i + 1] << 63U);
  }
  const std::size_t below = row_words();
  for (int pass = 1; pass < footprint.h; ++pass) {
    for (std::size_t i = 0; i + below < words_.size(); ++i) words_[i] &= words_[i + below];
  }
}

BitGrid BitGrid::transposed() const {
  BitGrid turned({size_.h, size_.w});
  for (int top = 0; top < size_.h; top += 64) {
    for (int left = 0; left < size_.w; left += 64) {
      Block block{};
      for (int y = top; y < std::min(top + 64, size_.h); ++y) block[y - top] = row(y)[left / 64];
      if (block == Block{}) continue;
      transpose(block);
      for (int x = left; x < std::min(left + 64, size_.w); ++x)
        turned.row(x)[top / 64] = block[x - left];
    }
  }
  return turned;
}

std::size_t BitGrid::count() const {
  std::size_t total = 0;
  for (const std::uint64_t word : words_) total += std::popcount(word);
  return total;
}

}  // namespace denizen
