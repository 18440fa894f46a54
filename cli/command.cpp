#include "cli/command.hpp"

#include "core/text.hpp"
#include "io/file/source.hpp"
#include "io/json/json_text.hpp"

namespace denizen::cli {
namespace {

template <class T>
Result<> assign(const std::optional<T>& value, std::string_view text, std::string_view wanted,
                T& out) {
  if (!value) {
    return Error{ErrorCode::invalid,
                 "expected " + std::string(wanted) + ", but found " + in_quotes(text)};
  }
  out = *value;
  return {};
}

/// Two whole numbers with one of `separators` between them.
template <class Pair>
std::optional<Pair> to_pair(std::string_view text, std::string_view separators) {
  const std::size_t split = text.find_first_of(separators);
  if (split == std::string_view::npos) return std::nullopt;
  const auto number = [](std::string_view part) {
    const std::string_view word = io::take_word(part);
    return io::is_blank(part) ? io::to_integer<int>(word) : std::nullopt;
  };
  const auto first = number(text.substr(0, split));
  const auto second = number(text.substr(split + 1));
  return first && second ? std::optional(Pair{*first, *second}) : std::nullopt;
}

}  // namespace

Result<> parse(std::string_view text, std::string& out) {
  out = text;
  return {};
}

Result<> parse(std::string_view text, int& out) {
  return assign(io::to_integer<int>(text), text, "a whole number", out);
}

Result<> parse(std::string_view text, std::uint64_t& out) {
  return assign(io::to_integer<std::uint64_t>(text), text, "a whole number from 0 to 2^64 - 1",
                out);
}

Result<> parse(std::string_view text, double& out) {
  const std::string number = (text.starts_with('.') ? "0" : "") + std::string(text);
  return assign(io::from_json_number(number), text, "a number", out);
}

Result<> parse(std::string_view text, Size& out) {
  return assign(to_pair<Size>(text, "xX"), text, "WxH, such as 2x2", out);
}

Result<> parse(std::string_view text, PlaceArgument& out) {
  const std::size_t colon = text.rfind(':');
  if (colon != std::string_view::npos) out.floor = text.substr(0, colon);
  return assign(to_pair<Point>(text.substr(colon + 1), ","), text, "X,Y or FLOOR:X,Y", out.at);
}

Parameter& Parameters::flag(std::string names, std::string help, bool& out) {
  all.push_back({std::move(names), "", std::move(help), [&out](std::string_view) -> Result<> {
                   out = true;
                   return {};
                 }});
  return all.back();
}

}  // namespace denizen::cli
