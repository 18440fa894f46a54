// A bit for each point of a floor, read a word at a time.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <denizen/geometry.hpp>
#include <span>
#include <utility>
#include <vector>

namespace denizen {

/// The rows follow one another in one string of bits. Clear bits surround them, so the points just
/// off the floor may be read, and a scan along a row stops by itself.
class BitGrid {
 public:
  /// How many bits of one read can be relied on.
  static constexpr int reach = 57;

  BitGrid() = default;
  explicit BitGrid(Size size);
  bool operator==(const BitGrid&) const = default;

  Size size() const { return size_; }
  int stride() const { return stride_; }
  int index(Point at) const { return guard_bits + ((at.y + 1) * stride_) + at.x; }

  bool operator[](int index) const { return ((words_[index >> 6] >> (index & 63)) & 1U) != 0; }
  bool operator[](Point at) const { return (*this)[index(at)]; }
  void flip(Point at) { words_[index(at) >> 6] ^= std::uint64_t{1} << (index(at) & 63); }

  /// The bit at `index` lowest, and those after it above.
  std::uint64_t from(int index) const { return load(index >> 3) >> (index & 7); }
  /// The bit at `index` highest, and those before it below.
  std::uint64_t up_to(int index) const { return load((index >> 3) - 7) << (7 - (index & 7)); }
  /// One or the other, for going forwards (1) or backwards (-1).
  template <int Way>
  std::uint64_t along(int index) const {
    return Way > 0 ? from(index) : up_to(index);
  }
  /// The 3x3 round a point of the floor, row by row from the lowest bit.
  [[gnu::always_inline]] unsigned around(Point at) const {
    const int left = index(at) - 1;
    return static_cast<unsigned>((from(left - stride_) & 7U) | ((from(left) & 7U) << 3U) |
                                 ((from(left + stride_) & 7U) << 6U));
  }
  /// How many bits in a row are set from `index` on, counting no farther than it needs for `most`.
  int run_length(int index, int most) const;

  std::span<std::uint64_t> row(int y) { return {&words_[index({0, y}) >> 6], row_words()}; }
  std::span<const std::uint64_t> row(int y) const {
    return {&words_[index({0, y}) >> 6], row_words()};
  }

  /// Calls `visit(point)` for each set bit, by y and then x.
  template <class Visit>
  void for_each(const Visit& visit) const {
    for (int y = 0; y < size_.h; ++y) {
      for (int left = 0; left < size_.w; left += 64) {
        for (std::uint64_t word = row(y)[left / 64]; word != 0; word &= word - 1)
          visit(Point{left + std::countr_zero(word), y});
      }
    }
  }

  /// Leaves a bit set only where a whole footprint that starts there was set.
  void erode(Size footprint);
  BitGrid transposed() const;
  std::size_t count() const;
  std::size_t bytes() const { return words_.capacity() * sizeof(std::uint64_t); }

 private:
  static constexpr int guard_bits = 128;

  std::size_t row_words() const { return static_cast<std::size_t>(stride_) / 64; }
  std::uint64_t load(int byte) const {
    if constexpr (std::endian::native == std::endian::little) {
      std::uint64_t bits = 0;
      const void* first = words_.data();
      std::memcpy(&bits, static_cast<const char*>(first) + byte, sizeof bits);
      return bits;
    }
    const int shift = (byte & 7) * 8;
    return (words_[byte >> 3] >> shift) | ((words_[(byte >> 3) + 1] << 1U) << (63 - shift));
  }

  Size size_{0, 0};
  int stride_ = 0;
  std::vector<std::uint64_t> words_;
};

/// The same bits by rows and by columns, so that both can be read a word at a time.
struct CrossGrid {
  CrossGrid() = default;
  explicit CrossGrid(BitGrid by_rows) : rows(std::move(by_rows)), columns(rows.transposed()) {}

  void flip(Point at) {
    rows.flip(at);
    columns.flip({at.y, at.x});
  }
  std::size_t bytes() const { return rows.bytes() + columns.bytes(); }

  BitGrid rows;
  BitGrid columns;
};

inline int BitGrid::run_length(int index, int most) const {
  int length = 0;
  for (;;) {
    const int ones = std::countr_one(from(index + length));
    if (ones < reach) return length + ones;
    length += reach;
    if (length >= most) return length;
  }
}

}  // namespace denizen
