// The outside of a save: a mark, a format number, tagged and versioned sections, and a checksum.
#pragma once

#include <cstdint>
#include <denizen/result.hpp>
#include <span>
#include <string_view>
#include <vector>

namespace denizen::world {

inline constexpr std::uint32_t save_format = 1;

struct Section {
  std::string_view tag;  ///< Four letters.
  std::uint32_t version = 0;
  std::span<const std::uint8_t> bytes;
};

std::vector<std::uint8_t> begin_save();
void append_section(std::vector<std::uint8_t>& save, const Section& section);
void seal(std::vector<std::uint8_t>& save);

/// The sections of a save that is whole and not from a newer format. They point into it.
Result<std::vector<Section>> open_save(std::span<const std::uint8_t> save);

bool has_section(std::span<const Section> sections, std::string_view tag);
/// The one with that tag, unless it is missing or newer than `newest`.
Result<Section> find_section(std::span<const Section> sections, std::string_view tag,
                             std::uint32_t newest);

Error damaged(std::string_view how);
Error unsuited(const std::string& why);

}  // namespace denizen::world
