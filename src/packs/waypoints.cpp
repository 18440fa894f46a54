#include "packs/waypoints.hpp"

#include <bit>

#include "nav/wave/onward_moves.hpp"

namespace denizen::packs {
namespace {

/// In places searched.
constexpr std::size_t most_work = 150'000;
constexpr std::uint16_t none = UINT16_MAX;

/// A floor's places, by the grid's index.
struct Ground {
  struct Spot {
    std::int32_t toll = 0;
    nav::SmallPoint at;
    std::uint16_t moves_back = 0;
    std::uint16_t room = none;
    std::uint16_t waypoint = none;
    std::uint16_t level_around = 0;  // Its 3x3 of fitting places, if it is level.
  };

  explicit Ground(const nav::Places& places) : spots(places.rule().grid().square_count()) {
    const map::Grid& grid = places.rule().grid();
    for (std::size_t move = 0; move < offsets.size(); ++move)
      offsets[move] = (nav::moves_by_number[move].y * grid.size().w) + nav::moves_by_number[move].x;
    for (const Point move : places.rule().moves()) all_moves |= nav::bit_of(move);
    for (const Point at : Squares({}, grid.size())) {
      if (!places.rows()[at]) continue;
      const std::uint32_t place = fitting.emplace_back(grid.index(at));
      spots[place].at = nav::SmallPoint::of(at);
      spots[place].toll = static_cast<std::int32_t>(places.toll(at) * places.unit());
      spots[place].moves_back = static_cast<std::uint16_t>(places.moves_back(at));
      if (places.is_level(at))
        spots[place].level_around = static_cast<std::uint16_t>(places.rows().around(at));
    }
  }

  /// Calls `visit(other, move)` for the places that those moves lead to.
  template <class Visit>
  void each_of(unsigned moves, std::uint32_t place, const Visit& visit) const {
    for (; moves != 0; moves &= moves - 1) {
      const int move = std::countr_zero(moves);
      visit(place + offsets[move], move);
    }
  }
  /// Calls `visit(other)` for each place with a step to this one.
  template <class Visit>
  void each_before(std::uint32_t place, const Visit& visit) const {
    each_of(spots[place].moves_back, place, [&](std::uint32_t other, int) { visit(other); });
  }

  std::vector<Spot> spots;
  std::vector<std::uint32_t> fitting;
  std::array<int, nav::moves_by_number.size()> offsets{};
  unsigned all_moves = 0;
};

/// A room is a patch of places with every move open, and all the others that are nearest to it.
/// Gives their sizes. The last is that of the places that lead to no room.
std::vector<std::size_t> find_rooms(Ground& ground) {
  auto& spots = ground.spots;
  const auto is_roomy = [&](std::uint32_t at) { return spots[at].moves_back == ground.all_moves; };
  std::vector<std::uint32_t> found;
  found.reserve(ground.fitting.size());
  const auto flood = [&](std::size_t next, const auto& enters) {
    for (; next < found.size(); ++next) {
      ground.each_before(found[next], [&](std::uint32_t other) {
        if (spots[other].room == none && enters(other))
          spots[found.emplace_back(other)].room = spots[found[next]].room;
      });
    }
  };
  std::uint16_t rooms = 0;
  for (const std::uint32_t place : ground.fitting) {
    if (spots[place].room != none || !is_roomy(place)) continue;
    spots[found.emplace_back(place)].room = rooms++;
    flood(found.size() - 1, is_roomy);
  }
  flood(0, [](std::uint32_t /*place*/) { return true; });
  std::vector<std::size_t> sizes(rooms + 1);
  for (const std::uint32_t place : ground.fitting)
    ++sizes[spots[place].room = std::min(spots[place].room, rooms)];
  return sizes;
}

/// Adds a waypoint on each step from one room to another, unless that is more work than it saves.
/// Any choice would give the same costs. Gives the work of the searches from all of them.
std::size_t add_narrows(Ground& ground, std::vector<std::uint32_t>& waypoints) {
  auto& spots = ground.spots;
  const std::vector<std::size_t> sizes = find_rooms(ground);
  const std::size_t given = waypoints.size();
  std::size_t work = 0;
  for (const std::uint32_t place : ground.fitting) {
    Ground::Spot& spot = spots[place];
    std::size_t beyond = 0;
    ground.each_before(place, [&](std::uint32_t other) {
      if (spots[other].room != spot.room && spots[other].waypoint == none)
        beyond = std::max(beyond, sizes[spots[other].room]);
    });
    if (beyond > 0 && spot.waypoint == none) {
      spot.waypoint = static_cast<std::uint16_t>(waypoints.size());
      waypoints.push_back(place);
    }
    if (spot.waypoint != none) work += sizes[spot.room] + beyond;
  }
  const std::size_t plain_work = given * ground.fitting.size();
  for (; plain_work < work && waypoints.size() > given; waypoints.pop_back())
    spots[waypoints.back()].waypoint = none;
  return std::min(work, plain_work);
}

}  // namespace

Spread::Spread(std::size_t nodes, Cost cheapest)
    : bucket_bits_(63 - std::countl_zero(static_cast<std::uint64_t>(cheapest))),
      costs_(nodes, no_cost_limit) {}

void Spread::restart() {
  for (const std::uint32_t node : visited_) costs_[node] = no_cost_limit;
  visited_.clear();
  open_.restart(0);
}

Waypoints::Waypoints(const nav::Places& places, std::span<const Point> given,
                     std::span<const Marks> marks) {
  if (given.empty()) return;
  cheapest_ = straight_length * places.lowest_toll() * places.unit();
  Ground ground(places);
  auto& spots = ground.spots;
  std::vector<std::uint32_t> waypoints;
  for (const Point at : given) {
    const auto number = static_cast<std::uint16_t>(waypoints.size());
    spots[waypoints.emplace_back(places.rule().grid().index(at))].waypoint = number;
  }
  if (add_narrows(ground, waypoints) > most_work) return;

  const Cost diagonal = places.rule().length({1, 1});
  const nav::OnwardMoves& onward = nav::onward_moves(places.rule().map().movement());
  std::vector<std::uint16_t> came_by(spots.size());
  Spread search(spots.size(), cheapest_);
  for (const std::uint32_t end : waypoints) {
    search.restart();
    search.offer(end, 0);
    came_by[end] = nav::no_move;
    search.run([&](std::uint32_t place, Cost cost) {
      if (const Ground::Spot& spot = spots[place]; place == end || spot.waypoint == none) {
        const std::array costs{cost + (spot.toll * diagonal), cost + (spot.toll * straight_length)};
        const unsigned moves =
            spot.level_around != 0 ? onward[came_by[place]][spot.level_around] : spot.moves_back;
        ground.each_of(moves, place, [&](std::uint32_t other, int move) {
          if (search.offer(other, costs[move % 2]))
            came_by[other] = static_cast<std::uint16_t>(move);
        });
        return;
      }
      Link link{cost,
                marks[end],
                static_cast<std::uint32_t>(steps_.size()),
                spots[place].at,
                spots[place].waypoint,
                spots[end].waypoint};
      for (; place != end; place -= ground.offsets[steps_.emplace_back(came_by[place])])
        link.marks |= marks[place];
      steps_.push_back(nav::no_move);
      links_.push_back(link);
    });
    first_links_.push_back(static_cast<std::uint32_t>(links_.size()));
  }
}

void Waypoints::trace(const Link& link, std::vector<Point>& places) const {
  for (std::size_t step = link.first_step; steps_[step] != nav::no_move; ++step)
    places.push_back(places.back() - nav::moves_by_number[steps_[step]]);
}

}  // namespace denizen::packs
