#include "mind/reach.hpp"

#include "mind/attention/resolve.hpp"
#include "nav/survey/goal_places.hpp"

namespace denizen::mind {

Reach::Reach(const State& state, const Actor& hunter, const Actor& enemy)
    : state_(&state),
      hunter_(&hunter),
      enemy_(&enemy),
      range_(state.temper_of(hunter).keep_range),
      box_(nav::box_of(Goal::within(enemy.area(), range_ ? range_->most : 1),
                       state.rule_for(hunter))) {}

bool Reach::includes(Point place) const {
  return box_.contains(place) && is_in_reach(*state_, *hunter_, place, *enemy_);
}

int Reach::shortfall(Point place) const {
  return range_ ? std::max(0, range_->least - distance(hunter_->area_at(place), enemy_->area()))
                : 0;
}

}  // namespace denizen::mind
