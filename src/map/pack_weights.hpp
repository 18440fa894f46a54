// How likely packs of one, two and so on are.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace denizen::map {

inline constexpr std::array<double, 3> usual_pack_weights{0.5, 0.35, 0.15};

/// Stored files may give those three as rules, under these names.
inline constexpr std::array<std::string_view, 3> numbered_weights{"pack_weight_1", "pack_weight_2",
                                                                  "pack_weight_3"};

/// Lays one of them over the weights, unless a list of another length has replaced the three.
inline void set_numbered_weight(std::vector<double>& weights, std::size_t index, double weight) {
  if (weights.empty()) weights.assign(usual_pack_weights.begin(), usual_pack_weights.end());
  if (weights.size() == usual_pack_weights.size()) weights[index] = weight;
}

}  // namespace denizen::map
