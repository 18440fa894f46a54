// Single values to and from JSON text. What is written is the same on every platform, and holds
// nothing that a terminal would act on.
#pragma once

#include <denizen/geometry.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace denizen::io {

/// With its quotes.
std::string json_string(std::string_view text);
/// The fewest digits that read back as the same number, and no `.0`.
std::string json_number(double number);

inline std::string json_pair(int a, int b) {
  return '[' + std::to_string(a) + ", " + std::to_string(b) + ']';
}
inline std::string json_point(Point point) { return json_pair(point.x, point.y); }
inline std::string json_size(Size size) { return json_pair(size.w, size.h); }
inline std::string json_place(std::string_view floor, Point point) {
  return '[' + json_string(floor) + ", " + json_point(point).substr(1);
}

/// `[a, b]`, where `write` gives the JSON text of an item.
template <class Items, class Write>
std::string json_list(const Items& items, const Write& write) {
  std::string text = "[";
  for (const auto& item : items) text.append(text.size() > 1 ? ", " : "").append(write(item));
  return text += ']';
}

/// Builds `{"key": value, ...}` on one line.
class JsonObject {
 public:
  /// The key needs no escapes, and the value is JSON text.
  JsonObject& raw(std::string_view key, std::string_view value) {
    text_.append(text_.size() > 1 ? ", \"" : "\"").append(key).append("\": ").append(value);
    return *this;
  }
  JsonObject& string(std::string_view key, std::string_view value) {
    return raw(key, json_string(value));
  }
  JsonObject& number(std::string_view key, double value) { return raw(key, json_number(value)); }
  std::string text() const { return text_ + '}'; }

 private:
  std::string text_ = "{";
};

/// `literal` is a sound JSON string, with its quotes.
std::string from_json_string(std::string_view literal);
/// Unset unless the text is a JSON number. The locale plays no part.
std::optional<double> from_json_number(std::string_view text);

}  // namespace denizen::io
