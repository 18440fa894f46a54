// How soon some threats can be on the squares round them.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "nav/local/flood.hpp"

namespace denizen::motion {

/// It keeps its last answer, since all who flee one threat ask the same.
class Arrivals {
 public:
  /// Looks at so many places. The rule has neither obstacles nor weights.
  void spread(const nav::StepRule& rule, std::span<const Area> sources, Cost delay, int places);
  /// No later than the horizon, beyond which nothing is known.
  Cost at(const Area& area) const;
  /// For when a floor's index or a table of costs may come to mean another.
  void forget() { asked_.reset(); }

 private:
  struct Question {
    int floor = 0;
    std::uint64_t revision = 0;
    Rules rules;
    map::Physique body;
    std::vector<Area> sources;
    Cost delay = 0;
    bool operator==(const Question&) const = default;
  };

  std::optional<Question> asked_;
  nav::Flood flood_;
  Cost horizon_ = 0;
};

}  // namespace denizen::motion
