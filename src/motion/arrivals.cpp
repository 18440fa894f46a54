#include "motion/arrivals.hpp"

#include "nav/survey/goal_places.hpp"

namespace denizen::motion {

void Arrivals::spread(const nav::StepRule& rule, std::span<const Area> sources, Cost delay,
                      int places) {
  Question question{rule.floor(), rule.grid().revision(),           rule.map().rules(),
                    rule.body(),  {sources.begin(), sources.end()}, delay};
  if (asked_ == question) return;
  asked_ = std::move(question);
  flood_.clear(rule);
  for (const Area& source : sources) flood_.add_start({source.at.point(), delay});
  for (; places > 0; --places) {
    const auto visit = flood_.next();
    horizon_ = visit ? visit->cost : no_cost_limit;
    if (!visit) break;
  }
}

Cost Arrivals::at(const Area& area) const {
  Cost soonest = horizon_;
  for (const Point place : nav::anchor_of(Goal::cover(area), asked_->body.size).points())
    soonest = std::min(soonest, flood_.found(place));
  return soonest;
}

}  // namespace denizen::motion
