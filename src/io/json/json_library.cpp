// All that calls nlohmann-json, which is slow to compile.
#include <algorithm>
#include <cmath>
#include <denizen/io.hpp>
#include <iterator>
#include <nlohmann/json.hpp>
#include <vector>

#include "core/text.hpp"
#include "core/try.hpp"
#include "io/json/json.hpp"
#include "io/json/json_text.hpp"

namespace denizen::io {
namespace {

using Library = nlohmann::json;

/// How far the parser has read. It keeps a copy of each token, so it is stopped in a huge one.
struct Cursor {
  const char* at = nullptr;
  const char* stop = nullptr;
};

/// Feeds the parser, which tells its listener no positions, through a cursor that the listener
/// sees.
struct Feed {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  Cursor* cursor = nullptr;
  reference operator*() const { return *cursor->at; }
  Feed& operator++() {
    ++cursor->at;
    return *this;
  }
  bool operator!=(const Feed& /*end*/) const { return cursor->at < cursor->stop; }
};

/// The parser's own words for a fault, less its codes and its copy of the input.
std::string syntax_cause(std::string_view what) {
  if (what.find("number overflow") != std::string_view::npos) return "the number is too large";
  what.remove_prefix(std::min(what.find(" - "), what.size() - 3) + 3);
  what = what.substr(0, what.find("; last read"));
  if (what.starts_with("invalid literal"))
    return "expected a value, such as a number or a string in double quotes";
  if (what.find("U+000A") != std::string_view::npos ||
      what.find("U+000D") != std::string_view::npos)
    return "the string has no closing quote on its line";
  if (what.find("ill-formed UTF-8") != std::string_view::npos)
    return "a byte that is not UTF-8; save the file as UTF-8";
  const bool inside = what.ends_with("expected '}'") || what.ends_with("expected ']'");
  return printable(what) + (inside ? " or a comma" : "");
}

/// Listens to the parser, and notes where each key and value stands.
class Indexer {
 public:
  Indexer(const Source& source, std::deque<JsonNode>& nodes)
      : source_(source), text_(source.text), nodes_(nodes), cursor_{source.text.data()} {
    passed(0);
  }

  Result<> run() {
    Library::sax_parse(Feed{&cursor_}, Feed{&cursor_}, this, Library::input_format_t::json, true,
                       true);
    if (outcome_ && cut_short()) refuse_long_token();
    return outcome_;
  }

  bool null() { return scalar(); }
  bool boolean(bool /*value*/) { return scalar(); }
  bool string(std::string& value) {
    if (open_.empty()) lone_string = value;
    return scalar();
  }
  bool key(std::string& /*value*/) { return scalar(); }
  bool binary(Library::binary_t& /*value*/) { return scalar(); }
  bool number_integer(std::int64_t value) { return number(static_cast<double>(value)); }
  bool number_unsigned(std::uint64_t value) { return number(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*text*/) { return number(value); }
  bool start_object(std::size_t /*size*/) { return open(); }
  bool start_array(std::size_t /*size*/) { return open(); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Library::exception& error) {
    if (cut_short()) return refuse_long_token();
    const std::string_view what = error.what();
    const std::size_t last = std::max<std::size_t>(read(), 1) - 1;
    const std::size_t token = next_token();
    const std::size_t comma = text_.find_first_not_of(" \t\r\n", passed_);
    if (token == last && (text_[last] == ']' || text_[last] == '}') && text_[comma] == ',')
      return refuse(comma, ErrorCode::invalid, "not valid JSON: a comma after the last item");
    const bool in_string = what.find("- invalid string") != std::string_view::npos;
    return refuse(in_string ? last : std::min(token, last), ErrorCode::invalid,
                  "not valid JSON: " + syntax_cause(what));
  }

  // The value of a text that is no more than that. To read it as a tree would take a second copy
  // of the parser, which a web page would have to download.
  std::string lone_string;
  double lone_number = 0;

 private:
  std::size_t read() const { return static_cast<std::size_t>(cursor_.at - text_.data()); }
  bool cut_short() const { return cursor_.at == cursor_.stop && read() < text_.size(); }

  void passed(std::size_t offset) {
    passed_ = offset;
    cursor_.stop = text_.data() + std::min(text_.size(), offset + limits::json_token_bytes);
  }

  /// Past the space, separators and comments that follow the last token.
  std::size_t next_token() const {
    std::size_t at = passed_;
    while (at < text_.size()) {
      const char letter = text_[at];
      if (letter == '/' && text_.substr(at, 2) == "//") {
        at = text_.find_first_of("\r\n", at);
      } else if (letter == '/' && text_.substr(at, 2) == "/*") {
        at = std::min(text_.find("*/", at + 2), text_.size()) + 2;
      } else if (letter == ',' || letter == ':' || static_cast<unsigned char>(letter) <= ' ') {
        ++at;
      } else {
        break;
      }
    }
    return std::min(at, text_.size());
  }

  bool add(std::size_t begin, std::size_t end) {
    if (nodes_.size() >= limits::json_values) {
      return refuse(begin, ErrorCode::limit,
                    "more than the limit of " + std::to_string(limits::json_values) + " values");
    }
    nodes_.push_back({static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)});
    passed(end);
    return true;
  }

  bool scalar() { return add(next_token(), read()); }

  /// The parser has read one character past a number, unless the text ends there.
  bool number(double value) {
    lone_number = value;
    if (cut_short()) return refuse_long_token();
    const char last = text_[read() - 1];
    return add(next_token(), last >= '0' && last <= '9' ? read() : read() - 1);
  }

  bool open() {
    if (open_.size() >= limits::nesting) {
      return refuse(read() - 1, ErrorCode::limit,
                    "nested deeper than the limit of " + std::to_string(limits::nesting));
    }
    open_.push_back(nodes_.size());
    return add(read() - 1, read());
  }

  bool close() {
    nodes_[open_.back()].end = static_cast<std::uint32_t>(nodes_.size());
    open_.pop_back();
    passed(read());
    return true;
  }

  bool refuse_long_token() {
    return refuse(passed_, ErrorCode::limit,
                  "a string, number, comment or gap is longer than the limit of " +
                      std::to_string(limits::json_token_bytes >> 20U) + " MiB");
  }

  bool refuse(std::size_t offset, ErrorCode code, std::string cause) {
    outcome_ = source_.at(offset, {code, std::move(cause)});
    return false;
  }

  const Source& source_;
  std::string_view text_;
  std::deque<JsonNode>& nodes_;
  Cursor cursor_;
  std::size_t passed_ = 0;
  std::vector<std::size_t> open_;
  Result<> outcome_;
};

bool needs_no_escape(char letter) {
  return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
}

}  // namespace

Result<Document> Document::parse(Source source) {
  DENIZEN_TRY(source.check_is_text());
  // The parser would skip a second mark unseen, and positions would be wrong.
  if (source.text.starts_with('\xEF'))
    return source.at(0,
                     {ErrorCode::invalid, "not valid JSON: " + syntax_cause(" - invalid literal")});
  Document document(std::move(source));
  DENIZEN_TRY(Indexer(document.source_, document.nodes_).run());
  return document;
}

std::string json_string(std::string_view text) {
  if (std::all_of(text.begin(), text.end(), needs_no_escape)) return '"' + std::string(text) + '"';
  return printable(Library(text).dump(-1, ' ', false, Library::error_handler_t::replace));
}

std::string json_number(double number) {
  if (std::abs(number) < 1e15 && number == std::floor(number))
    return std::to_string(static_cast<std::int64_t>(number));
  return Library(number).dump();
}

std::string from_json_string(std::string_view literal) {
  if (literal.find('\\') == std::string_view::npos)
    return std::string(literal.substr(1, literal.size() - 2));
  const Source source{{}, std::string(literal)};
  std::deque<JsonNode> nodes;
  Indexer indexer(source, nodes);
  return indexer.run() ? std::move(indexer.lone_string) : std::string();
}

std::optional<double> from_json_number(std::string_view text) {
  if (const auto whole = to_integer<std::int64_t>(text)) return static_cast<double>(*whole);
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
    return std::nullopt;
  const Source source{{}, std::string(text)};
  std::deque<JsonNode> nodes;
  Indexer indexer(source, nodes);
  return indexer.run() ? std::optional(indexer.lone_number) : std::nullopt;
}

}  // namespace denizen::io
