// Tells what happens in a simulation. This one says nothing.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "io/narration/cast.hpp"
#include "io/scenario/script.hpp"

namespace denizen::io {

class Reporter {
 public:
  virtual ~Reporter() = default;

  virtual void start() {}
  /// A step has been set going, or done to `bodies`. Its events come afterwards.
  virtual void step(const Step& /*step*/, std::span<const BodyId> /*bodies*/) {}
  virtual void events(std::span<const Event> /*events*/) {}
  virtual void moved(BodyId /*who*/, const Move& /*move*/) {}
  virtual void adapted(std::span<const Change> /*changes*/) {}
  virtual void picked(Place /*at*/, BodyId /*who*/) {}
  virtual void why(BodyId /*who*/, const Explanation& /*explanation*/) {}
  virtual void look() {}
};

/// Each appends lines to `out`.
std::unique_ptr<Reporter> event_lines(const Cast& cast, std::string& out);
std::unique_ptr<Reporter> story(const Cast& cast, std::string& out);

/// Minutes, seconds and tenths.
std::string clock_text(GameTime time);
/// A sentence with its time, as the story sets it out.
std::string story_line(GameTime time, const std::string& sentence);

/// 16 hex digits.
std::string hash_text(std::uint64_t hash);

}  // namespace denizen::io
