#include "cli/pixels/palette.hpp"

#include <algorithm>

#include "cli/pixels/canvas.hpp"

namespace denizen::cli::pixels {
namespace {

constexpr int black_to_white = 3 * 255 * 255;

int difference(std::uint32_t a, std::uint32_t b) {
  int sum = 0;
  for (const int part : {0, 1, 2}) {
    const int apart = channel(a, part) - channel(b, part);
    sum += apart * apart;
  }
  return sum;
}

}  // namespace

Palette::Palette(const std::map<std::uint32_t, std::int64_t>& counts, std::size_t most) {
  struct Candidate {
    std::uint32_t rgb;
    std::int64_t count;
    int error;
  };
  std::vector<Candidate> candidates;
  candidates.reserve(counts.size());
  for (const auto& [rgb, count] : counts) candidates.push_back({rgb, count, black_to_white});
  // Each new colour is the one that is served worst so far.
  while (colours_.size() < std::min(most, candidates.size())) {
    const auto worst = std::max_element(candidates.begin(), candidates.end(),
                                        [](const Candidate& a, const Candidate& b) {
                                          return a.count * a.error < b.count * b.error;
                                        });
    colours_.push_back(worst->rgb);
    for (Candidate& other : candidates)
      other.error = std::min(other.error, difference(other.rgb, colours_.back()));
  }
}

std::uint8_t Palette::nearest(std::uint32_t rgb) {
  const auto [entry, fresh] = known_.try_emplace(rgb);
  if (fresh) {
    const auto best = std::min_element(colours_.begin(), colours_.end(), [&](auto a, auto b) {
      return difference(a, rgb) < difference(b, rgb);
    });
    entry->second = static_cast<std::uint8_t>(best - colours_.begin());
  }
  return entry->second;
}

}  // namespace denizen::cli::pixels
