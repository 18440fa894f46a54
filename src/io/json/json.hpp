// A JSON document that knows where each value stands. It costs 8 bytes a value on top of the text,
// where a tree of a million monsters would cost hundreds of megabytes.
#pragma once

#include <cstdint>
#include <denizen/result.hpp>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/file/source.hpp"

namespace denizen::io {

enum class JsonType : std::uint8_t { null, boolean, number, string, list, object };

/// One key or value, in the order of the text.
struct JsonNode {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;  ///< In the text; for a list or an object, the node after its last.
};

class Json;

class Document {
 public:
  /// Comments are allowed.
  static Result<Document> parse(Source source);
  /// From a writer that knows where it has put each token, and the value of each that is a number.
  /// Nothing is checked, and the text needs nothing between its tokens.
  Document(Source source, std::deque<JsonNode> nodes, std::vector<double> numbers)
      : source_(std::move(source)), nodes_(std::move(nodes)), numbers_(std::move(numbers)) {}

  /// Valid while the document stays where it is.
  Json root() const;
  const Source& source() const { return source_; }

 private:
  friend class Json;
  explicit Document(Source source) : source_(std::move(source)) {}

  Source source_;
  std::deque<JsonNode> nodes_;
  std::vector<double> numbers_;  ///< One for each node, or none.
};

/// A view of one value or key.
class Json {
 public:
  /// Goes over the items of a list, or the keys of an object.
  struct Iterator;

  JsonType type() const;
  bool is(JsonType wanted) const { return type() == wanted; }
  /// A string, number, boolean or null as it is written.
  std::string_view raw() const;
  /// Where it begins in the text.
  std::size_t offset() const { return node().begin; }
  std::string string() const;
  double number() const;

  Iterator begin() const;
  Iterator end() const;
  /// Takes time in step with the count.
  std::size_t size() const;
  /// The value of this key.
  Json value() const { return {document_, index_ + 1}; }
  std::optional<Json> find(std::string_view key) const;
  /// On one line and without comments, with strings and numbers as they are written.
  std::string compact() const;

  /// The error as a fault of this value, or of the one that its pointer leads to from here.
  Error blame(Error error) const;
  Error blame(std::string cause) const { return blame({ErrorCode::invalid, std::move(cause)}); }
  /// `expected WHAT, but found ...`
  Error mismatch(std::string_view what) const;

 private:
  friend class Document;
  Json(const Document* document, std::uint32_t index) : document_(document), index_(index) {}

  const JsonNode& node() const { return document_->nodes_[index_]; }
  bool nests() const { return type() >= JsonType::list; }
  std::uint32_t after() const { return nests() ? node().end : index_ + 1; }
  std::optional<Json> child(std::string_view token) const;
  /// Gives the key path for a message, and sets the JSON Pointer.
  std::string trace(std::string& pointer) const;
  void append_compact(std::string& out) const;

  const Document* document_;
  std::uint32_t index_;
};

struct Json::Iterator {
  Json at;
  bool keys = false;
  Json operator*() const { return at; }
  void operator++() { at.index_ = keys ? at.value().after() : at.after(); }
  bool operator!=(const Iterator& other) const { return at.index_ != other.at.index_; }
};

inline Json Document::root() const { return {this, 0}; }
inline Json::Iterator Json::begin() const { return {value(), is(JsonType::object)}; }
inline Json::Iterator Json::end() const { return {{document_, after()}}; }

}  // namespace denizen::io
