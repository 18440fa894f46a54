#include "io/json/json.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "io/json/json_text.hpp"
#include "map/validate.hpp"

namespace denizen::io {
namespace {

/// Takes `/token` off a JSON Pointer.
std::string take_token(std::string_view& pointer) {
  const std::size_t end = std::min(pointer.find('/', 1), pointer.size());
  std::string token;
  for (std::size_t i = 1; i < end; ++i) {
    const bool escape = pointer[i] == '~' && i + 1 < end;
    token += escape ? (pointer[++i] == '0' ? '~' : '/') : pointer[i];
  }
  pointer.remove_prefix(end);
  return token;
}

/// Where character number `index` of a string literal begins in it.
std::size_t offset_of_character(std::string_view literal, std::size_t index) {
  constexpr std::size_t unicode_escape = 6;
  std::string_view rest = literal.substr(1);
  for (; index > 0 && rest.size() > 1; --index) {
    if (rest.starts_with("\\u")) {
      const bool pair = (rest[2] == 'd' || rest[2] == 'D') && rest[3] >= '8';
      rest.remove_prefix(pair ? 2 * unicode_escape : unicode_escape);
    } else if (rest.front() == '\\') {
      rest.remove_prefix(2);
    } else {
      take_code_point(rest);
    }
  }
  return literal.size() - rest.size();
}

std::string path_step(std::string_view key) {
  constexpr std::size_t longest_bare_key = 40;
  const bool bare = !key.empty() && key.size() <= longest_bare_key &&
                    std::all_of(key.begin(), key.end(), [](char letter) {
                      return letter == '_' || (letter >= 'a' && letter <= 'z') ||
                             (letter >= '0' && letter <= '9');
                    });
  return bare ? '.' + std::string(key) : '[' + in_quotes(key) + ']';
}

}  // namespace

JsonType Json::type() const {
  switch (document_->source_.text[node().begin]) {
    case '{':
      return JsonType::object;
    case '[':
      return JsonType::list;
    case '"':
      return JsonType::string;
    case 't':
    case 'f':
      return JsonType::boolean;
    case 'n':
      return JsonType::null;
    default:
      return JsonType::number;
  }
}

std::string_view Json::raw() const {
  return std::string_view(document_->source_.text).substr(node().begin, node().end - node().begin);
}

std::string Json::string() const { return from_json_string(raw()); }

double Json::number() const {
  const std::vector<double>& known = document_->numbers_;
  return known.empty() ? from_json_number(raw()).value_or(0) : known[index_];
}

std::size_t Json::size() const {
  std::size_t count = 0;
  for (Iterator item = begin(); item != end(); ++item) ++count;
  return count;
}

std::optional<Json> Json::find(std::string_view key) const {
  if (!is(JsonType::object)) return std::nullopt;
  for (const Json candidate : *this) {
    const std::string_view literal = candidate.raw();
    const std::string_view spelt = literal.substr(1, literal.size() - 2);
    // An escape is longer than what it stands for.
    if (spelt.size() < key.size()) continue;
    if (spelt.find('\\') == std::string_view::npos ? spelt == key : candidate.string() == key)
      return candidate.value();
  }
  return std::nullopt;
}

std::optional<Json> Json::child(std::string_view token) const {
  auto wanted = to_integer<std::size_t>(token);
  if (!is(JsonType::list) || !wanted) return find(token);
  for (const Json item : *this) {
    if ((*wanted)-- == 0) return item;
  }
  return std::nullopt;
}

std::string Json::compact() const {
  std::string text;
  append_compact(text);
  return text;
}

void Json::append_compact(std::string& out) const {
  if (!nests()) {
    out += raw();
    return;
  }
  const bool object = is(JsonType::object);
  out += object ? '{' : '[';
  for (const Json item : *this) {
    if (item.index_ != index_ + 1) out += ", ";
    if (object) out.append(item.raw()).append(": ");
    (object ? item.value() : item).append_compact(out);
  }
  out += object ? '}' : ']';
}

std::string Json::trace(std::string& pointer) const {
  std::string path;
  pointer.clear();
  for (Json at = document_->root(); at.index_ < index_;) {
    const bool object = at.is(JsonType::object);
    std::size_t position = 0;
    Iterator item = at.begin();
    for (; (object ? item.at.value() : item.at).after() <= index_; ++item) ++position;
    const std::string token = object ? item.at.string() : std::to_string(position);
    pointer += map::pointer_to(token);
    // A message about a key names the key itself, so its path stops at the object.
    if (object && item.at.index_ == index_) break;
    path += object ? path_step(token) : '[' + token + ']';
    at = object ? item.at.value() : item.at;
  }
  return path.starts_with('.') ? path.substr(1) : path;
}

Error Json::blame(Error error) const {
  Json at = *this;
  std::size_t within = 0;
  std::string_view rest = error.pointer;
  for (std::string_view left = rest; !left.empty(); rest = left) {
    const std::string token = take_token(left);
    const auto next = at.child(token);
    if (!next) {
      const auto character = to_integer<std::size_t>(token);
      if (character && at.is(JsonType::string)) within = offset_of_character(at.raw(), *character);
      break;
    }
    at = *next;
  }
  std::string pointer;
  const std::string path = at.trace(pointer);
  error.pointer = pointer.append(rest);
  if (!path.empty()) error.message.insert(0, path + ": ");
  return document_->source_.at(at.node().begin + within, std::move(error));
}

Error Json::mismatch(std::string_view what) const {
  constexpr std::size_t longest_number = 40;
  std::string found = "an object";
  if (is(JsonType::list)) found = "a list of " + std::to_string(size());
  if (!nests()) found = raw().substr(0, longest_number);
  if (is(JsonType::string)) found = "the string " + in_quotes(string());
  return blame("expected " + std::string(what) + ", but found " + found);
}

}  // namespace denizen::io
