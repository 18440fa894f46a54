#include "nav/chase_field.hpp"

#include <list>
#include <queue>

#include "nav/goal.hpp"

namespace denizen::nav {

class ChaseFields::Field {
 public:
  Field(const StepRule& for_rule, const Goal& for_goal)
      : rule(for_rule),
        goal(for_goal),
        revision(rule.grid().revision()),
        costs(rule.grid().square_count(), no_cost_limit) {
    const int margin = goal.distance + limits::body_side;
    const Point low{std::max(0, goal.target.at.x - margin), std::max(0, goal.target.at.y - margin)};
    const Size size{std::min(rule.grid().size().w, goal.target.size.w + (2 * margin)),
                    std::min(rule.grid().size().h, goal.target.size.h + (2 * margin))};
    for (const Point at : Squares(low, size)) {
      if (rule.fits(at) && meets(rule.map(), rule.area_at(at), goal)) lower(at, 0);
    }
  }

  void lower(Point at, Cost cost) {
    if (cost >= costs[rule.grid().index(at)]) return;
    costs[rule.grid().index(at)] = cost;
    open.emplace(-cost, at);
  }

  void settle_one() {
    const auto [negated, at] = open.top();
    open.pop();
    if (costs[rule.grid().index(at)] != -negated) return;
    ++grown;
    for (const Point move : rule.moves()) {
      if (!rule.fits(at - move)) continue;
      if (const auto step = rule.step(at - move, move)) lower(at - move, *step - negated);
    }
  }

  StepRule rule;
  Goal goal;
  std::uint64_t revision;
  std::vector<Cost> costs;
  std::priority_queue<std::pair<Cost, Point>> open;
  std::size_t grown = 0;
};

struct ChaseFields::State {
  std::list<Field> fields;
};

ChaseFields::ChaseFields(const map::Map& /*map*/) : state_(std::make_unique<State>()) {}
ChaseFields::~ChaseFields() = default;

ChaseFields::Field& ChaseFields::to(const StepRule& rule, const Goal& goal) {
  auto& fields = state_->fields;
  for (Field& field : fields) {
    if (field.goal == goal && field.rule.body() == rule.body() &&
        field.revision == rule.grid().revision())
      return field;
  }
  if (fields.size() >= 16) fields.pop_back();
  return fields.emplace_front(rule, goal);
}

Cost ChaseFields::cost(Field& field, Point at) {
  if (!field.rule.fits(at)) return no_cost_limit;
  const Cost& cost = field.costs[field.rule.grid().index(at)];
  while (!field.open.empty() && -field.open.top().first < cost) field.settle_one();
  return cost;
}

void ChaseFields::grow(Field& field, std::size_t places) {
  for (; places > 0 && !field.open.empty(); --places) field.settle_one();
}

std::size_t ChaseFields::grown(const Field& field) { return field.grown; }
void ChaseFields::drop() { state_->fields.clear(); }

}  // namespace denizen::nav
