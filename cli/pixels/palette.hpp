// The few colours of a GIF, chosen so that flat areas keep theirs exactly.
#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

namespace denizen::cli::pixels {

class Palette {
 public:
  /// `counts` has the pixels of each colour, and is not empty.
  Palette(const std::map<std::uint32_t, std::int64_t>& counts, std::size_t most);

  const std::vector<std::uint32_t>& colours() const { return colours_; }
  std::uint8_t nearest(std::uint32_t rgb);

 private:
  std::vector<std::uint32_t> colours_;
  std::unordered_map<std::uint32_t, std::uint8_t> known_;
};

}  // namespace denizen::cli::pixels
