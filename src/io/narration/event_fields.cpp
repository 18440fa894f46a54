#include "io/narration/event_fields.hpp"

namespace denizen::io {

bool is_simulated(const Cast& cast, const Event& event) {
  switch (event.type) {
    case EventType::party_crossed:
    case EventType::pack_spawned:
    case EventType::pack_arrived:
    case EventType::pack_cleared:
      return true;
    case EventType::roll_lost:
    case EventType::removed:
      return false;
    default:
      return !cast.is_party(event.who);
  }
}

void describe(const Cast& cast, const Event& event, EventFields& out) {
  const auto floor = [&](std::string_view key, Place at) {
    out.name(key, cast.world().floor_id(at.floor));
  };
  const auto way = [&] { out.name("way", event.way < 0 ? "" : cast.way(event.way)); };
  const auto crossing = [&] {
    way();
    floor("from", event.from);
    floor("to", event.at);
  };
  const auto other_monster = [&](std::string_view key) {
    if (event.other != BodyId::none && !cast.is_party(event.other))
      out.name(key, cast.name(event.other));
  };

  out.number("t", to_seconds(event.time));
  out.name("event", name_of(event.type));
  switch (event.type) {
    case EventType::party_crossed:
      return crossing();
    case EventType::pack_spawned:
      out.name("pack", cast.name(event.pack));
      floor("floor", event.at);
      return out.members("members", cast.members(event.pack));
    case EventType::pack_arrived:
    case EventType::pack_cleared:
      return out.name("pack", cast.name(event.pack));
    case EventType::roll_lost:
      floor("floor", event.at);
      return out.name("loss", name_of(event.loss));
    default:
      out.name("who", cast.name(event.who));
  }
  switch (event.type) {
    case EventType::noticed:
    case EventType::suspicious:
      return other_monster("quarry");
    case EventType::fleeing:
    case EventType::cornered:
      other_monster("threat");
      return out.place("at", event.at);
    case EventType::climb_start:
    case EventType::climb_end:
      return crossing();
    case EventType::edge_opened:
      out.place("from", event.from);
      return out.place("at", event.at);
    case EventType::step:
    case EventType::door_opened:
      return out.place("at", event.at);
    case EventType::arrived:
      out.place("at", event.at);
      return out.name("status", name_of(event.status));
    case EventType::stayed_behind:
      way();
      out.name("refusal", name_of(event.refusal));
      return out.number("excess", event.excess);
    default:
      return;
  }
}

}  // namespace denizen::io
