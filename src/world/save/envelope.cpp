#include "world/save/envelope.hpp"

#include <algorithm>
#include <array>
#include <denizen/world.hpp>

#include "core/random.hpp"
#include "core/text.hpp"

namespace denizen {
namespace {

// The first byte is not text, so no reader of text takes a save for its own.
constexpr std::array<std::uint8_t, 8> mark{0x89, 'D', 'E', 'N', 'I', 'Z', 'E', 'N'};
constexpr std::size_t tag_size = 4;
constexpr std::size_t version_size = 4;
constexpr std::size_t length_size = 8;
constexpr std::size_t checksum_size = 8;

void put(std::vector<std::uint8_t>& bytes, std::uint64_t value, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i)
    bytes.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
}

std::uint64_t take(std::span<const std::uint8_t>& bytes, std::size_t size) {
  std::uint64_t value = 0;
  for (std::size_t i = 0; i < size; ++i) value |= std::uint64_t{bytes[i]} << (8 * i);
  bytes = bytes.subspan(size);
  return value;
}

Error too_new(const std::string& what, std::uint64_t version, std::uint64_t newest) {
  return {ErrorCode::mismatch, what + ' ' + std::to_string(version) +
                                   ", which is newer than this version of Denizen reads (" +
                                   std::to_string(newest) + ')'};
}

}  // namespace

bool is_save(std::span<const std::uint8_t> bytes) {
  // Any part of the mark will do for a file that is cut short, and all but one byte for a damaged
  // one.
  const std::size_t size = std::min(bytes.size(), mark.size());
  std::size_t wrong = 0;
  for (std::size_t i = 0; i < size; ++i) wrong += static_cast<std::size_t>(bytes[i] != mark[i]);
  return size > 0 && wrong <= static_cast<std::size_t>(size == mark.size());
}

namespace world {

Error damaged(std::string_view how) {
  return {ErrorCode::invalid, "the save is damaged: " + std::string(how)};
}

Error unsuited(const std::string& why) {
  return {ErrorCode::mismatch, "the save does not suit this dungeon: " + why};
}

std::vector<std::uint8_t> begin_save() {
  std::vector<std::uint8_t> save(mark.begin(), mark.end());
  put(save, save_format, version_size);
  return save;
}

void append_section(std::vector<std::uint8_t>& save, const Section& section) {
  for (const char letter : section.tag) save.push_back(static_cast<std::uint8_t>(letter));
  put(save, section.version, version_size);
  put(save, section.bytes.size(), length_size);
  save.insert(save.end(), section.bytes.begin(), section.bytes.end());
}

void seal(std::vector<std::uint8_t>& save) { put(save, hash_bytes(save), checksum_size); }

Result<std::vector<Section>> open_save(std::span<const std::uint8_t> save) {
  if (!is_save(save))
    return Error{ErrorCode::invalid,
                 save.empty() ? "the save is empty" : "this is not a Denizen save"};
  if (save.size() < mark.size() + version_size + checksum_size) return damaged("it is cut short");
  std::span<const std::uint8_t> checksum = save.last(checksum_size);
  save = save.first(save.size() - checksum_size);
  const bool whole = take(checksum, checksum_size) == hash_bytes(save);
  save = save.subspan(mark.size());
  const std::uint64_t format = take(save, version_size);
  if (format > save_format)
    return too_new(whole ? "the save has format" : "the save is damaged, or has format", format,
                   save_format);
  if (!whole) return damaged("its checksum is wrong, so it has been cut short or changed");
  if (format == 0) return damaged("it has format 0");

  constexpr std::size_t most_sections = 256;
  std::vector<Section> sections;
  while (!save.empty()) {
    if (save.size() < tag_size + version_size + length_size || sections.size() == most_sections)
      return damaged("it has stray bytes");
    const std::string_view tag(reinterpret_cast<const char*>(save.data()), tag_size);
    save = save.subspan(tag_size);
    const auto version = static_cast<std::uint32_t>(take(save, version_size));
    const std::uint64_t length = take(save, length_size);
    if (length > save.size()) return damaged("section " + in_quotes(tag) + " runs past its end");
    sections.push_back({tag, version, save.first(static_cast<std::size_t>(length))});
    save = save.subspan(static_cast<std::size_t>(length));
  }
  return sections;
}

bool has_section(std::span<const Section> sections, std::string_view tag) {
  return std::any_of(sections.begin(), sections.end(),
                     [&](const Section& section) { return section.tag == tag; });
}

Result<Section> find_section(std::span<const Section> sections, std::string_view tag,
                             std::uint32_t newest) {
  const auto found = std::find_if(sections.begin(), sections.end(),
                                  [&](const Section& section) { return section.tag == tag; });
  if (found == sections.end()) return damaged("it has no section " + in_quotes(tag));
  if (found->version > newest)
    return too_new("section " + in_quotes(tag) + " of the save has version", found->version,
                   newest);
  return *found;
}

}  // namespace world
}  // namespace denizen
