// What happened in a World. The host reads events after `advance`; nothing calls back.
#pragma once

#include <cstdint>
#include <denizen/body.hpp>
#include <string_view>

namespace denizen {

/// Later versions may add to these, so let a `switch` ignore what it does not know.
enum class EventType : std::uint8_t {
  party_crossed,  ///< `who` is the member; `way` (or -1), `from`, `at`.
  noticed,        ///< `who` began to hunt `other`, which is none if it only heard a noise.
  gave_up,        ///< `who`.
  home,           ///< `who` is home again after a hunt.
  climb_start,    ///< Monster `who` left `from` by `way` for `at`: take it out of your physics.
  climb_end,      ///< It came out at `at`: put it back. Not sent if the host cuts the climb short.
  stayed_behind,  ///< `who` does not follow by `way`: see `refusal` and `excess`.
  step,           ///< Monster `who` went `from` one place to `at`. Only with `step_events`.
  door_opened,    ///< `who` opened the door `at`.
  arrived,        ///< `who` has carried out an order as far as it can: see `status`.
  pack_spawned,   ///< `pack` came in `at` a spawn point.
  pack_arrived,   ///< `pack` reached the end of its walk, `at`.
  pack_cleared,   ///< `pack` is gone. A `removed` for each of its bodies comes first.
  roll_lost,      ///< The hourly roll on the floor of `at` brought nothing: see `loss`.
  removed,        ///< The body `who` is gone.
  edge_opened,    ///< `who` opened the door on the edge between the squares `from` and `at`.
  suspicious,     ///< `who` has `other` in view, and turns to look.
  fleeing,        ///< `who` began to flee `other`.
  cornered,       ///< `who` can get no farther from `other`.
  calmed,         ///< `who` has stopped fleeing.
};

/// Why an hourly roll brought no pack.
enum class RollLoss : std::uint8_t {
  none,
  chance,           ///< The roll missed.
  at_cap,           ///< The floor has `max_packs` already.
  no_spawn_points,  ///< The floor has none.
  empty_pool,       ///< It has no kind that wanders.
  in_view,          ///< The party is near, or sees, each point that has room.
  forbidden,        ///< Each point that has room is in a forbidden zone.
  no_room,          ///< No point has room for the pack.
};

/// Something that happened. Each type uses some of the fields, and later versions may add types.
struct Event {
  EventType type = EventType::noticed;
  GameTime time{};
  OrNone<BodyId> who = BodyId::none;
  std::uint64_t handle = 0;  ///< The host's handle of `who`.
  OrNone<BodyId> other = BodyId::none;
  OrNone<PackId> pack = PackId::none;
  OrNone<WayIndex> way = -1;
  Place from{};
  Place at{};
  Refusal refusal = Refusal::none;
  double excess = 0;  ///< Metres too wide or tall, or seconds too late.
  PathStatus status = PathStatus::reached;
  RollLoss loss = RollLoss::none;
  bool operator==(const Event&) const = default;
};

/// The word that files, event lines and other languages use for it, such as `climb_start`. It is
/// empty for an unknown value.
DENIZEN_API std::string_view name_of(EventType type);
DENIZEN_API std::string_view name_of(RollLoss loss);

}  // namespace denizen
