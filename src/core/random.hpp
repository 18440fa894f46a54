// Hashing and keyed random numbers. A draw depends on its key alone, never on earlier draws made
// for something else, so adding a query or a floor does not shift anything.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace denizen {

/// The SplitMix64 finaliser: a bijection in which every input bit moves every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

inline constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15U;

constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  return scramble((hash + golden_ratio) ^ value);
}

/// Each step is a bijection, so changing any one byte always changes the hash.
template <class Bytes>
constexpr std::uint64_t hash_bytes(const Bytes& bytes) {
  std::uint64_t hash = bytes.size();
  for (const auto byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001B3U;
  return scramble(hash);
}

class Random {
 public:
  Random(std::uint64_t seed, std::string_view purpose, std::uint64_t first = 0,
         std::uint64_t second = 0)
      : state_(mix(mix(mix(seed, hash_bytes(purpose)), first), second)) {}

  std::uint64_t next() { return scramble(state_ += golden_ratio); }

  /// 0 to `count` - 1.
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }
  /// `low` to `high`, both included.
  int between(int low, int high) {
    return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1));
  }
  /// At least 0 and below 1.
  double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
  bool chance(double probability) { return fraction() < probability; }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t left = items.size(); left > 1; --left)
      std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace denizen
