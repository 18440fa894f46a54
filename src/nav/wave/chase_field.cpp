#include "nav/wave/chase_field.hpp"

#include <vector>

#include "nav/survey/body_class.hpp"
#include "nav/survey/goal_places.hpp"
#include "nav/wave/wave.hpp"

namespace denizen::nav {
namespace {

constexpr std::size_t most_fields = 256;
constexpr std::size_t most_bytes = std::size_t{256} << 20U;
// A field is thought abandoned once this many others have been started since it was asked for, and
// each of the others has been asked for about this many times.
constexpr std::uint64_t idle_starts = 6;
constexpr std::uint64_t idle_rounds = 4;

/// Shared, so that a field outlives the cache's hold on its places.
struct SharedPlaces {
  explicit SharedPlaces(const StepRule& rule) : places(std::make_shared<Places>(rule)) {}
  std::size_t bytes() const { return places->bytes(); }
  std::shared_ptr<Places> places;
};

}  // namespace

class ChaseFields::Field {
 public:
  explicit Field(Shelf& shelf) : wave(shelf) {}

  Goal goal;
  int body_class = 0;
  std::uint64_t revision = 0;  // When it was last known to be good.
  std::uint64_t version = 0;   // Of the places.
  std::uint64_t last_call = 0;
  std::uint64_t last_start = 0;
  std::shared_ptr<Places> places;
  std::vector<Point> next_to;  // Its goal places, if walls and rules have a say in them.
  Wave wave;
};

struct ChaseFields::State {
  explicit State(const map::Map& for_map) : map(for_map) {}

  static bool is_next_to(const Goal& goal) {
    return goal.type == GoalType::within && goal.distance == 1;
  }

  /// Changes with each edit of the floor, and of a rule that a field stands on.
  static std::uint64_t revision_of(const StepRule& rule) {
    const Rules& rules = rule.map().rules();
    return (rule.grid().revision() << 3U) | (static_cast<unsigned>(rules.cut_corners) << 1U) |
           (rules.diagonal_reach ? 1U : 0U);
  }

  void list_goal_places(const Field& field) {
    points.clear();
    add_goal_places(*field.places, field.goal, points);
  }

  void start(Field& field) {
    field.version = field.places->version();
    list_goal_places(field);
    if (is_next_to(field.goal)) field.next_to = points;
    field.wave.start(*field.places, points);
  }

  void catch_up(Field& field) {
    field.places->catch_up(points);
    field.revision = revision_of(field.places->rule());
    bool changed = field.version != field.places->version();
    // A wall or a door can change who is next to whom, and no place's fit.
    if (!changed && is_next_to(field.goal)) {
      list_goal_places(field);
      changed = points != field.next_to;
    }
    if (changed) start(field);
  }

  /// At the back. Fields are added only while all are in use, so many quarries do not thrash.
  Field& vacant_field() {
    std::size_t bytes = 0;
    for (const auto& field : fields) bytes += field->wave.bytes();
    for (; bytes > most_bytes && fields.size() > 2; fields.pop_back()) {
      move_oldest_to_back();
      bytes -= fields.back()->wave.bytes();
    }
    if (!fields.empty()) {
      Field& oldest = move_oldest_to_back();
      const bool abandoned = starts - oldest.last_start >= idle_starts &&
                             calls - oldest.last_call > idle_rounds * fields.size();
      if (abandoned || fields.size() >= most_fields) return oldest;
    }
    return *fields.emplace_back(std::make_unique<Field>(shelf));
  }

  Field& move_oldest_to_back() {
    const auto older = [](const auto& a, const auto& b) { return a->last_call < b->last_call; };
    std::min_element(fields.begin(), fields.end(), older)->swap(fields.back());
    return *fields.back();
  }

  Field& find_or_start(const StepRule& rule, const Goal& goal, int body_class) {
    for (std::size_t i = 0; i < fields.size(); ++i) {
      Field& field = *fields[i];
      if (field.goal != goal || field.body_class != body_class) continue;
      fields[i].swap(fields[i / 2]);  // The busiest drift to the front.
      return field;
    }
    Field& field = vacant_field();
    ++starts;
    field.goal = goal;
    field.body_class = body_class;
    field.places = places.get(rule, body_class).places;
    field.places->catch_up(points);
    field.revision = revision_of(rule);
    start(field);
    return field;
  }

  const map::Map& map;
  BodyClasses classes{map};
  ClassCache<SharedPlaces> places;
  Shelf shelf;
  std::vector<std::unique_ptr<Field>> fields;
  std::vector<Point> points;
  std::uint64_t calls = 0;
  std::uint64_t starts = 0;
};

ChaseFields::ChaseFields(const map::Map& map) : state_(std::make_unique<State>(map)) {}
ChaseFields::~ChaseFields() = default;

ChaseFields::Field& ChaseFields::to(const StepRule& rule, const Goal& goal) {
  Field& field = state_->find_or_start(rule, goal, state_->classes.number_of(rule.body()));
  if (field.revision != State::revision_of(rule)) state_->catch_up(field);
  field.last_call = ++state_->calls;
  field.last_start = state_->starts;
  return field;
}

Cost ChaseFields::cost(Field& field, Point at) { return field.wave.cost(at); }
std::array<Cost, directions.size()> ChaseFields::slopes(Field& field, Point at) {
  return field.wave.slopes(at);
}
std::optional<std::uint8_t> ChaseFields::steepest(Field& field, Point at) {
  return field.wave.steepest(at);
}
void ChaseFields::grow(Field& field, std::size_t places) { field.wave.grow(places); }
std::size_t ChaseFields::grown(const Field& field) { return field.wave.grown(); }
void ChaseFields::prefetch_around(Point at) const {
  if (!state_->fields.empty()) state_->fields.front()->wave.prefetch_around(at);
}
void ChaseFields::drop() { state_ = std::make_unique<State>(state_->map); }

}  // namespace denizen::nav
