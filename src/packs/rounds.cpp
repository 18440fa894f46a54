#include "packs/rounds.hpp"

#include <algorithm>

#include "motion/editing.hpp"

namespace denizen::packs {
namespace {

/// Each takes about 70 kB on a generated floor, once all its walks have been made.
constexpr std::size_t most_tables = 2000;
static_assert(Rounds::most_squares < UINT16_MAX);

Waypoints::Marks door_bit(std::size_t index) {
  return Waypoints::Marks{1} << (index % Rounds::door_bits);
}

/// On the square, or on one of its sides.
bool has_closed_door(const nav::StepRule& rule, Point square) {
  const map::Terrains& terrains = rule.map().terrains();
  const auto is_door = [&](Point move) {
    const map::Border border = rule.grid().border(square, move);
    return border.filled && terrains[border.terrain].opens_to;
  };
  return terrains[rule.grid()[square].terrain].opens_to ||
         (rule.grid().has_edges() &&
          std::any_of(nav::directions.begin(), nav::directions.begin() + 4, is_door));
}

bool minds_doors(const nav::StepRule& rule) {
  const map::Terrains& terrains = rule.map().terrains();
  const auto fare = [&](map::TerrainId id) {
    return std::pair(terrains.admits(id, rule.body()) ? terrains.cost(id, rule.body()) : 0,
                     terrains[id].walkable);
  };
  for (int id = 0; id < terrains.size(); ++id) {
    const auto closed = static_cast<map::TerrainId>(id);
    if (fare(closed) != fare(terrains[closed].opens_to.value_or(closed))) return true;
  }
  // A large body may stand across an open door that is an edge.
  return rule.grid().has_edges() && rule.body().size != Size{};
}

}  // namespace

Rounds::Table::Table(const motion::State& state, const nav::StepRule& rule,
                     std::span<const Point> goals)
    : floor_(rule.floor()),
      edits_(state.floors[floor_].edits),
      doors_opened_(state.floors[floor_].doors_opened),
      body_(rule.body().size),
      minds_doors_(minds_doors(rule)),
      goals_(goals.begin(), goals.end()),
      trees_((goals.size() + batch - 1) / batch),
      rule_(rule) {
  const nav::Places places(rule);
  for (const Point goal : goals) {
    for (const Point shift : Squares({}, rule.body().size)) {
      if (places.fits(goal - shift)) starts_.push_back(goal - shift);
    }
  }
  std::sort(starts_.begin(), starts_.end());
  starts_.erase(std::unique(starts_.begin(), starts_.end()), starts_.end());
  for (const Point at : Squares({}, rule.grid().size())) {
    if (has_closed_door(rule, at)) doors_.push_back(at);
  }
  std::vector<Waypoints::Marks> marks(rule.grid().square_count());
  for (std::size_t door = 0; door < doors_.size(); ++door) {
    for (const Point shift : Squares({}, body_)) {
      if (const Point at = doors_[door] - shift; places.fits(at))
        marks[rule.grid().index(at)] |= door_bit(door);
    }
  }
  waypoints_ = Waypoints(places, starts_, marks);
  if (waypoints_.size() == 0) starts_.clear();
}

std::optional<std::uint16_t> Rounds::Table::start_at(Point at) const {
  const auto start = std::lower_bound(starts_.begin(), starts_.end(), at);
  if (start == starts_.end() || *start != at) return std::nullopt;
  return static_cast<std::uint16_t>(start - starts_.begin());
}

std::size_t Rounds::Table::number_of(Point goal) const {
  return std::find(goals_.begin(), goals_.end(), goal) - goals_.begin();
}

bool Rounds::Table::may_open_doors(const motion::State& state, const Walk& walk) {
  if (const std::uint32_t opened = state.floors[floor_].doors_opened;
      std::exchange(doors_opened_, opened) != opened) {
    closed_ = 0;
    for (std::size_t door = 0; door < doors_.size(); ++door)
      closed_ |= has_closed_door(rule_, doors_[door]) ? door_bit(door) : 0;
  }
  return (walk.doors & closed_) != 0;
}

void Rounds::Table::grow(std::size_t first_goal) {
  const std::size_t count = std::min(batch, goals_.size() - first_goal);
  Trees& trees = trees_[first_goal / batch];
  trees.walks.reserve(count * starts_.size());
  trees.onward.resize(count * waypoints_.size());
  Spread search = waypoints_.spread();
  std::vector<Walk> walks;
  std::vector<const Waypoints::Link*> by;
  for (std::size_t goal = 0; goal < count; ++goal) {
    walks.assign(waypoints_.size(), {});
    by.assign(waypoints_.size(), nullptr);
    search.restart();
    for (const Point shift : Squares({}, body_)) {
      if (const auto end = start_at(goals_[first_goal + goal] - shift)) search.offer(*end, 0);
    }
    search.run([&](std::uint32_t at, Cost cost) {
      const auto next = by[at] != nullptr ? by[at]->to : static_cast<std::uint16_t>(at);
      trees.onward[(goal * waypoints_.size()) + at] = next;
      walks[at] = next != at ? Walk{cost, by[at]->marks | walks[next].doors, walks[next].end}
                             : Walk{.cost = 0, .end = next};
      for (const Waypoints::Link& link : waypoints_.links_to(at)) {
        if (search.offer(link.from, cost + link.cost)) by[link.from] = &link;
      }
    });
    trees.walks.insert(trees.walks.end(), walks.begin(), walks.begin() + std::ssize(starts_));
  }
}

const Rounds::Walk& Rounds::Table::walk(std::size_t start, std::size_t goal) {
  const std::vector<Walk>& walks = trees_[goal / batch].walks;
  if (walks.empty()) grow(goal - (goal % batch));
  return walks[(goal % batch * starts_.size()) + start];
}

const Rounds::Walk* Rounds::Table::find(Round round) {
  const std::size_t goal = number_of(round.goal);
  const auto start = start_at(round.start);
  if (round.start == round.goal || goal == goals_.size() || !start) return nullptr;
  const Walk& found = walk(*start, goal);
  return found.exists() ? &found : nullptr;
}

template <class Visit>
void Rounds::Table::each_link(Round round, const Visit& visit) {
  const auto start = start_at(round.start);
  if (!start || find(round) == nullptr) return;
  const std::size_t goal = number_of(round.goal);
  const std::uint16_t* onward = &trees_[goal / batch].onward[goal % batch * waypoints_.size()];
  for (std::uint16_t at = *start; onward[at] != at; at = onward[at]) {
    const auto links = waypoints_.links_to(onward[at]);
    visit(*std::find_if(links.begin(), links.end(), [&](auto& link) { return link.from == at; }));
  }
}

void Rounds::Table::trace(Round round, std::vector<Point>& places) {
  each_link(round, [&](const Waypoints::Link& link) { waypoints_.trace(link, places); });
}

void Rounds::Table::open_doors(motion::State& state, const motion::Mover& opener, Round round) {
  std::vector<Point>& places = state.tools.points;
  each_link(round, [&](const Waypoints::Link& link) {
    if ((link.marks & closed_) == 0) return;
    places.assign(1, link.start.point());
    waypoints_.trace(link, places);
    motion::open_doors_along(state, opener, floor_, places);
  });
}

Rounds::Hold Rounds::hold(motion::State& state, int floor, map::Physique body,
                          std::span<const Point> goals) {
  const std::int32_t speed = std::exchange(body.speed, 1);
  if (table_count_ > most_tables) forget();
  if (floor >= std::ssize(floors_)) floors_.resize(floor + 1);
  auto& tables = floors_[floor];
  const std::size_t dropped =
      std::erase_if(tables, [&](const auto& table) { return !table->is_current(state); });
  table_count_ -= dropped;
  era_ += dropped;
  for (const auto& table : tables) {
    if (std::find(table->bodies_.begin(), table->bodies_.end(), body) != table->bodies_.end())
      return {.era = era_, .table = table.get(), .speed = speed};
  }
  nav::Navigator& navigator = state.tools.navigator;
  auto table = std::find_if(tables.begin(), tables.end(), [&](const auto& each) {
    return navigator.class_of(each->bodies_.front()) == navigator.class_of(body);
  });
  if (table == tables.end()) {
    table = tables.insert(
        table, std::make_unique<Table>(state, nav::StepRule(state.map, floor, body), goals));
    ++table_count_;
  }
  (*table)->bodies_.push_back(body);
  return {.era = era_, .table = table->get(), .speed = speed};
}

void Rounds::forget(int floor) {
  if (floor >= std::ssize(floors_) || floors_[floor].empty()) return;
  table_count_ -= floors_[floor].size();
  floors_[floor].clear();
  ++era_;
}

void Rounds::forget() {
  floors_.clear();
  table_count_ = 0;
  ++era_;
}

}  // namespace denizen::packs
