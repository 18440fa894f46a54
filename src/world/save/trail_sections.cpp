// Quarries with their trails, and the events that are still to be published.
#include <algorithm>

#include "mind/actors.hpp"
#include "world/save/sections.hpp"

namespace denizen::world {
namespace {

void transfer_footprint(Archive& archive, Area& area) {
  archive.place(area.at);
  archive.size(area.size, limits::body_side);
}

void transfer_trail(Archive& archive, const State& state, std::vector<mind::TrailEntry>& trail) {
  std::ptrdiff_t count = 0;
  std::ptrdiff_t broken = 0;
  archive.take_losses();
  archive.list(trail, [&](mind::TrailEntry& entry) {
    archive.mouth(entry.mouth);
    archive.place(entry.from);
    archive.place(entry.to);
    archive.time(entry.arrived);
    archive.extras();
    archive.expect(!entry.mouth || state.map.area_of(entry.mouth).at.floor == entry.from.floor,
                   "a trail goes by a way that is elsewhere");
    ++count;
    if (archive.take_losses().any()) broken = count;
  });
  // Crossings are numbered from the last, so only the oldest can be forgotten.
  trail.erase(trail.begin(), trail.begin() + broken);
}

void transfer_quarry(Archive& archive, State& state, mind::Quarry& quarry) {
  archive.id(quarry.crossings);
  transfer_trail(archive, state, quarry.trail);
  archive.maybe(quarry.seen, [&](std::vector<Point>& seen) {
    archive.list(seen, [&](Point& square) { archive.point(square); });
    archive.expect(std::is_sorted(seen.begin(), seen.end()), "seen squares are out of order");
  });
  mind::Beacon& beacon = quarry.beacon;
  for (Area* area : {&quarry.last_told, &beacon.now, &beacon.next})
    transfer_footprint(archive, *area);
  archive.time(beacon.moves_at);
  archive.extras([&] {
    if (archive.extra("light", quarry.light > 0))
      archive.number(quarry.light, 0, thousandths(limits::metres));
    if (archive.extra("visibility", quarry.visibility != 1000))
      archive.number(quarry.visibility, 0, 100'000);
    if (archive.extra("awaits_seen", quarry.awaits_seen))
      quarry.awaits_seen = state.sight_awaited = true;
  });
  const int floor = quarry.body->at.floor;
  archive.expect(beacon.now.at.floor == floor && beacon.next.at.floor == floor,
                 "a quarry is sought on another floor");
}

}  // namespace

void transfer_trails(Archive& archive, State& state) {
  std::vector<BodyId> ids;
  ids.reserve(state.quarries.size());
  for (const auto& entry : state.quarries) ids.push_back(entry.first);
  archive.list(ids, [&](BodyId& id) {
    archive.id(id);
    Actor* body = state.roster.find(id);
    if (!archive.expect(body != nullptr && body->alive() && body->role != Role::furniture,
                        "a trail is nobody's"))
      return;
    transfer_quarry(archive, state, mind::make_quarry(state, *body));
  });
}

void transfer_events(Archive& archive, State& state) {
  // Marks one that tells of a place or way that is gone.
  constexpr GameTime moot = never;
  archive.take_losses();
  archive.list(state.events, [&](Event& event) {
    archive.word(event.type);
    archive.time(event.time);
    archive.id(event.who);
    archive.bits(event.handle);
    archive.id(event.other);
    archive.id(event.pack);
    archive.way_or_none(event.way);
    archive.place(event.from);
    archive.place(event.at);
    archive.word(event.refusal);
    archive.real(event.excess);
    archive.word(event.status);
    archive.word(event.loss);
    archive.extras();
    // A game frees what it keeps for a body or pack on these, wherever they happened.
    const bool ends = event.type == EventType::removed || event.type == EventType::pack_cleared;
    if (const Losses losses = archive.take_losses();
        !ends && (losses.floor_of(event.at) != nullptr || losses.of(event.way) != nullptr)) {
      event.time = moot;
      return;
    }
    const bool climbs = event.type == EventType::climb_start;
    archive.expect(std::isfinite(event.excess) && (!climbs || event.way >= 0),
                   "an event makes no sense");
  });
  std::erase_if(state.events, [&](const Event& event) { return event.time == moot; });
}

}  // namespace denizen::world
