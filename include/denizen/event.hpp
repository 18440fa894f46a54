// What happened in a World. Read the events after `advance`; there are no callbacks.
#pragma once

#include <cstdint>
#include <denizen/body.hpp>
#include <string_view>

namespace denizen {

/// The types of event, with the fields that each uses. Later versions may add types, so ignore
/// those that you do not know.
enum class EventType : std::uint8_t {
  party_crossed,  ///< Party member `who` went from `from` to `at`, by `way` if it took one.
  noticed,        ///< `who` began to hunt `other` (aggro). `other` is none for a noise.
  gave_up,        ///< `who` stopped hunting.
  home,           ///< `who` is home again after a hunt.
  climb_start,    ///< Monster `who` left `from` by `way` for `at`. Take it out of your physics.
  climb_end,      ///< `who` came out at `at`, unless your game moved or killed it first.
  stayed_behind,  ///< `who` does not follow by `way`. `refusal` and `excess` say why.
  step,           ///< Monster `who` stepped from `from` to `at`. It needs `step_events`.
  door_opened,    ///< `who` opened the door at `at`.
  arrived,        ///< `who` has carried out its order as far as it can. See `status`.
  pack_spawned,   ///< `pack` spawned at `at`.
  pack_arrived,   ///< `pack` reached the end of its walk, at `at`.
  pack_cleared,   ///< `pack` is gone. A `removed` for each of its bodies comes first.
  roll_lost,      ///< The hourly roll on the floor of `at` spawned nothing. `loss` says why.
  removed,        ///< The body `who` is gone.
  edge_opened,    ///< `who` opened the thin door between the squares `from` and `at`.
  suspicious,     ///< `who` has `other` in view, and turns to look.
  fleeing,        ///< `who` began to flee from `other`.
  cornered,       ///< `who` can get no farther from `other`.
  calmed,         ///< `who` has stopped fleeing.
};

/// Why an hourly roll spawned no pack.
enum class RollLoss : std::uint8_t {
  none,
  chance,           ///< The roll missed.
  at_cap,           ///< `max_packs` of the floor's wandering packs have a living member.
  no_spawn_points,  ///< The floor has no spawn point.
  empty_pool,       ///< The floor has no kind that wanders.
  in_view,          ///< The party is near, or sees, every spawn point that has room.
  forbidden,        ///< Every spawn point that has room is in a forbidden zone.
  no_room,          ///< The pack fits at no spawn point, or would be walled in there.
};

/// Something that happened. Its type says which of the other fields are used.
struct Event {
  EventType type = EventType::noticed;
  GameTime time{};
  OrNone<BodyId> who = BodyId::none;
  std::uint64_t handle = 0;  ///< Your handle for `who`, from `set_handle`.
  OrNone<BodyId> other = BodyId::none;
  OrNone<PackId> pack = PackId::none;
  OrNone<WayIndex> way = -1;
  Place from{};
  Place at{};
  Refusal refusal = Refusal::none;
  double excess = 0;  ///< By how many metres it is too wide or tall, or how many seconds too late.
  PathStatus status = PathStatus::reached;
  RollLoss loss = RollLoss::none;
  bool operator==(const Event&) const = default;
};

/// Returns the value's name in files and other languages, such as `climb_start`, or an empty string
/// for an unknown value.
DENIZEN_API std::string_view name_of(EventType type);
DENIZEN_API std::string_view name_of(RollLoss loss);

}  // namespace denizen
