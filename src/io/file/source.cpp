#include "io/file/source.hpp"

#include <algorithm>
#include <denizen/io.hpp>

#include "io/file/file.hpp"

namespace denizen::io {
namespace {

bool is_space(char letter) { return letter == ' ' || letter == '\t'; }
bool is_line_end(char letter) { return letter == '\n' || letter == '\r'; }

template <class Stop>
std::string_view take_until(std::string_view& text, const Stop& stop) {
  const auto length =
      static_cast<std::size_t>(std::find_if(text.begin(), text.end(), stop) - text.begin());
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(length);
  return taken;
}

}  // namespace

Result<Source> Source::from(std::filesystem::path path, std::string text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.size() > limits::file_bytes) return too_large(path);
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  if (is_blank(text)) return at_position(path, 1, 1, {ErrorCode::invalid, "the file is empty"});
  return Source{std::move(path), std::move(text)};
}

Result<> Source::check_is_text() const { return io::check_is_text(path, text); }

std::filesystem::path Source::beside(std::string_view name) const {
  return path.parent_path() / path_from_utf8(name);
}

Error Source::at(std::size_t offset, Error error) const {
  return at_offset(path, text, offset, std::move(error));
}

Result<> check_is_text(const std::filesystem::path& path, std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    return at_position(path, 1, 1, {ErrorCode::invalid, "the file is UTF-16; save it as UTF-8"});
  const std::size_t nul = text.find('\0');
  if (nul == std::string_view::npos) return {};
  return at_offset(path, text, nul,
                   {ErrorCode::invalid, "a NUL byte: this is not a UTF-8 text file"});
}

Error at_offset(const std::filesystem::path& path, std::string_view text, std::size_t offset,
                Error error) {
  std::size_t line = 1;
  std::size_t column = 1;
  for (std::size_t i = 0; i < std::min(offset, text.size()); ++i) {
    const bool continues_character = (static_cast<unsigned char>(text[i]) & 0xC0U) == 0x80;
    if (text[i] == '\n' || (text[i] == '\r' && !text.substr(i + 1).starts_with('\n'))) {
      ++line;
      column = 1;
    } else if (!continues_character) {
      ++column;
    }
  }
  return at_position(path, line, column, std::move(error));
}

Error at_position(const std::filesystem::path& path, std::size_t line, std::size_t column,
                  Error error) {
  error.message.insert(
      0, shown(path) + ':' + std::to_string(line) + ':' + std::to_string(column) + ": ");
  return error;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = take_until(text, [](char letter) { return is_line_end(letter); });
  if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  return line;
}

std::string_view take_word(std::string_view& text) {
  take_until(text, [](char letter) { return !is_space(letter); });
  return take_until(text, [](char letter) { return is_space(letter); });
}

std::string_view without_trailing_space(std::string_view line) {
  return line.substr(0, line.find_last_not_of(" \t") + 1);
}

bool is_blank(std::string_view text) {
  return std::all_of(text.begin(), text.end(),
                     [](char letter) { return is_space(letter) || is_line_end(letter); });
}

}  // namespace denizen::io
