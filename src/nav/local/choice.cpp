#include "nav/local/choice.hpp"

namespace denizen::nav {

Prospect prospect_of(const StepRule& rule, const Scope& scope) {
  // Up to this many, looking at each place costs less than the flood that it may spare.
  constexpr std::int64_t few_places = 4096;
  if (rule.weights() == nullptr) return {};
  if (!scope.box || scope.box->count() > few_places) return {rule.most_gain(), 0};
  Prospect prospect{0, no_cost_limit};
  for (const Point at : scope.box->points()) {
    if (!rule.fits(at) || rule.shuns(at)) continue;
    prospect = {std::max(prospect.most_gain, rule.gain(at)),
                std::min(prospect.least_harm, harm_at(rule, at))};
  }
  return prospect;
}

}  // namespace denizen::nav
