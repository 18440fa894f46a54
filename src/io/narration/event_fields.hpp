// What a program is told of an event, whether in a line of JSON or in an object of JavaScript.
#pragma once

#include "io/narration/cast.hpp"

namespace denizen::io {

class EventFields {
 public:
  virtual ~EventFields() = default;
  /// An empty name is null.
  virtual void name(std::string_view key, std::string_view value) = 0;
  virtual void number(std::string_view key, double value) = 0;
  virtual void place(std::string_view key, Place at) = 0;
  /// The id, kind and place of each.
  virtual void members(std::string_view key, std::span<const Body> bodies) = 0;
};

/// False for those that matter only to a host, and for what the party itself does.
bool is_simulated(const Cast& cast, const Event& event);

void describe(const Cast& cast, const Event& event, EventFields& out);

}  // namespace denizen::io
