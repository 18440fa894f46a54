// The text of a file, and positions in it.
#pragma once

#include <charconv>
#include <denizen/result.hpp>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace denizen::io {

struct Source {
  std::filesystem::path path;
  std::string text;

  /// Drops a byte-order mark, and refuses what is too large or blank.
  static Result<Source> from(std::filesystem::path path, std::string text);

  Result<> check_is_text() const;
  /// A file that this one names.
  std::filesystem::path beside(std::string_view name) const;
  /// The error with `file:line:column: ` before it.
  Error at(std::size_t offset, Error error) const;
  /// The same for where `part`, a view into the text, begins.
  Error at(std::string_view part, Error error) const {
    return at(static_cast<std::size_t>(part.data() - text.data()), std::move(error));
  }
};

/// Refuses UTF-16 and binary files.
Result<> check_is_text(const std::filesystem::path& path, std::string_view text);
Error at_offset(const std::filesystem::path& path, std::string_view text, std::size_t offset,
                Error error);
/// Both from 1; the column counts characters.
Error at_position(const std::filesystem::path& path, std::size_t line, std::size_t column,
                  Error error);

/// Takes the first line off `text`, with its LF, CRLF or CR, and gives it without.
std::string_view take_line(std::string_view& text);
/// Takes the first word off `text`, with the spaces and tabs before it. Empty at the end.
std::string_view take_word(std::string_view& text);
std::string_view without_trailing_space(std::string_view line);
bool is_blank(std::string_view text);

/// Unset unless all of the text is a decimal number that the type holds.
template <class Integer>
std::optional<Integer> to_integer(std::string_view text) {
  Integer value{};
  const char* end = text.data() + text.size();
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), value);
  return parsed.ec == std::errc{} && parsed.ptr == end ? std::optional(value) : std::nullopt;
}

}  // namespace denizen::io
