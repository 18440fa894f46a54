// What a World says about one body.
#pragma once

#include <cstdint>
#include <denizen/pathfinder.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace denizen {

/// Ids are values and are never used twice in one game. They survive a save.
enum class BodyId : std::uint32_t { none = 0 };
enum class PackId : std::uint32_t { none = 0 };

/// What sort of body it is.
enum class Role : std::uint8_t { monster, party, furniture };

/// Who moves a body.
enum class Driver : std::uint8_t {
  library,  ///< `advance` steps it.
  turn,     ///< The host reads its goal and makes a turn move.
  host,     ///< The host reads its steering and reports its position.
};

/// What a body is doing, in the large. `explain` says more.
enum class BodyState : std::uint8_t { idle, walking, hunting, climbing, dead };

/// Which animation suits the body now.
enum class Pose : std::uint8_t { stand, walk, crawl, ladder, stair, ride, dead, fall };

/// A passage through a way, in progress.
struct Climb {
  WayIndex way = 0;
  Place to{};
  double progress = 0;   ///< 0 to 1.
  bool waiting = false;  ///< It has got there, and there is no room to come out.
};

/// A snapshot. Its names stay valid until the next call that changes the World.
struct Body {
  BodyId id = BodyId::none;
  std::string_view name{};  ///< Its `id` in files and event lines.
  Role role = Role::monster;
  OrNone<KindIndex> kind = -1;  ///< An index into World::kinds(); -1 for a body that has none.
  Driver driver = Driver::library;
  BodyState state = BodyState::idle;
  Place at{};  ///< For a climber, the place that it left.
  Size size{};
  Position position{};  ///< Its centre at this instant, in mid-step and mid-climb too.
  Point facing{};  ///< The way that it last moved, or was set to face; each part is -1, 0 or 1.
  Pose pose = Pose::stand;
  std::optional<Climb> climb{};
  Place home{};
  OrNone<PackId> pack = PackId::none;
  OrNone<BodyId> quarry = BodyId::none;  ///< Whom it is hunting.
  bool provoked = false;  ///< It was alerted or has followed lately, and so does not give up.
  bool stunned = false;
  bool held = false;
  bool looted = false;
  std::uint64_t handle = 0;  ///< The host's own.
  /// It is next to its quarry or, with a `keep_range`, has a line of fire from no farther than
  /// that. A host-driven one with a `reach_m` must also be that near, or touch it. A quarry that is
  /// inside a way is in reach only of a follower that has caught up with it there.
  bool in_reach = false;
  double suspicion = 0;  ///< From 0, when it is calm, to 1, when it hunts or flees.
  bool asleep = false;
  OrNone<BodyId> threat = BodyId::none;  ///< Whom it is fleeing.
  OrNone<BodyId> leader = BodyId::none;  ///< Whose companion it is.
  OrEmpty<std::string_view> faction{};   ///< Empty for furniture.

  /// The squares that it covers.
  Area area() const { return {at, size}; }
};

/// Where a body wants to go.
struct Steering {
  std::optional<Goal> goal{};     ///< On its own floor. Unset when it wants to stay.
  Place next{};                   ///< The next place on its route, or its own if there is none.
  Position position{};            ///< Its centre at `next`.
  MetresPerSecond speed_mps = 0;  ///< The pace at which the library would take that step.
  /// Where a host-driven body should walk its centre straight to: the farthest point of its route
  /// that it can get to at its width, over no dearer ground than the route. With a `reach_m` it
  /// goes on toward its quarry, and `goal` stays set until it is that near. For one that is stunned
  /// or held it is where it stands, and for other drivers it is `position`.
  Position aim{};
  /// What to give a solid host-driven body in this frame, in metres a second; z is 0. It leads
  /// along the route, keeps clear of walls, shut doors and other bodies, and is 0 when it should
  /// wait.
  Position velocity{};
  /// The bodies whose collision with this one the host should ignore for now, since there is no
  /// other way past them. Each of two lists the other.
  std::vector<BodyId> passing{};
};

/// Two bodies whose collision the host should ignore for now.
struct Passing {
  BodyId who = BodyId::none;
  BodyId other = BodyId::none;
};

/// The steering of many bodies, as arrays.
struct Steerings {
  std::vector<Position> velocity{};  ///< That of each body, in the order asked for.
  std::vector<Position> aim{};       ///< Likewise, if aims were asked for.
  std::vector<Passing> passing{};    ///< An entry for each body in the `passing` of each.
};

/// A turn move, made or previewed.
struct Move {
  Path path{};
  OrNone<BodyId> blocker = BodyId::none;  ///< For a partial path, who was in the way, if anybody.
  std::vector<BodyId> swapped{};          ///< Every other body that it moved.
  OrNone<BodyId> seen_by = BodyId::none;  ///< With `stop_when_seen`, who saw it.
  /// The places that it meant to go on by, if a body that it passed or ignored, or being seen,
  /// stopped it. The path and these together are what a player expects.
  std::vector<Place> unwalked{};
  /// For a turn, the time that it did not use. Hand it back to go on with one that `steps` cut.
  GameTime time_left{};
};

/// How much of a turn is taken.
struct TurnOptions {
  /// It stops after this many steps, as for overwatch or a trap. Unset: it takes its whole turn.
  std::optional<int> steps{};
};

/// What a turn move does about other bodies.
struct MoveOptions {
  /// It goes through its allies, and ends on a free place if one will do. Otherwise each ally on
  /// its last place moves one step, and it stops short of one that cannot. Bodies of one faction
  /// are allies, and a pet is the party's. A leader passes its own companions even without this.
  bool pass_allies = false;
  /// Bodies that the player has not seen. It plans as if they were not there, and stops in front
  /// of the first that it meets, which is its `blocker`. Furniture always counts.
  std::vector<BodyId> ignore{};
  /// It stops at the first place where a body that is no ally sees it, and did not at the start.
  bool stop_when_seen = false;
  /// As the trait, in whose place an entry stands for its layer. The range counts time alone.
  ByName<LayerWeight> avoids{};
  ByName<LayerWeight> seeks{};  ///< Likewise.
};

/// What a range takes into account.
struct ReachOptions {
  /// Gives every square that the body could cover, at its least cost, in place of its places.
  bool covered = false;
  bool pass_allies = false;      ///< As for a turn move.
  std::vector<BodyId> ignore{};  ///< Bodies that count as not there.
  ByName<LayerWeight> avoids{};  ///< As for a turn move, so each place costs what the move would.
  ByName<LayerWeight> seeks{};   ///< Lists the best place first, by its cost less weight x value.
};

/// What a body is doing, in detail. Later versions may add to these.
enum class Activity : std::uint8_t {
  resting,     ///< At home, or a body with no mind.
  roaming,     ///< Walking with its pack.
  chasing,     ///< It knows where its quarry is.
  engaged,     ///< Next to its quarry.
  searching,   ///< Going to, or waiting at, the last place that it knows of.
  following,   ///< Heading for the mouth of the way that its quarry took.
  routing,     ///< Going round by other ways.
  queueing,    ///< Waiting behind others.
  giving_way,  ///< Standing aside for another.
  climbing,
  going_home,
  ordered,  ///< Heading for a goal of the host's.
  stunned,
  held,
  dead,
  sleeping,
  suspicious,  ///< Looking at a body that it has not yet made out.
  patrolling,
  accompanying,  ///< At its leader's heel, or on its way there.
  stranded,      ///< It waits for a route to its leader, or for its way home to open.
  aiming,        ///< At the range that it keeps, with a line of fire.
  fleeing,
  cornered,
  hiding,  ///< It has calmed down, but what it fled is still where it was.
};

/// Why a body cannot, or did not, take a way.
enum class Refusal : std::uint8_t {
  none,
  too_wide,
  too_tall,
  too_large,   ///< Its footprint is larger than the mouth.
  no_landing,  ///< It does not fit on the floor at one of the ends.
  flyer,
  party_only,
  one_way,
  closed,
  too_late,
  unreachable,  ///< It cannot get to the mouth.
  no_trail,     ///< Its quarry left by no way, or the trail has been forgotten.
  leashed,
  avoided,  ///< It would come out on what it never steps into.
};

/// Why a monster is not hunting or fleeing a body.
enum class Unnoticed : std::uint8_t {
  none,
  asleep,
  stunned,
  ordered,
  indifferent,  ///< It neither hunts nor flees that body's faction.
  elsewhere,    ///< On another floor, or in a shaft.
  too_far,
  hidden,   ///< There is no line of sight.
  dark,     ///< It would see that far in the light.
  behind,   ///< Outside its `fov_deg`.
  not_yet,  ///< In view, but for less than its `notice_s`.
  leashed,  ///< It has to get back to its leader, or to its own floor.
  stance,   ///< It is passive, or it is defensive and that body is in nobody's reach.
};

/// What a body is doing, and why it stayed behind the last time that its quarry left.
struct Explanation {
  Activity activity = Activity::resting;
  Refusal refusal = Refusal::none;
  OrNone<WayIndex> way = -1;           ///< The way that it is heading for, is in or was refused.
  double excess = 0;                   ///< Metres too wide or tall, or seconds too late.
  std::optional<GameTime> deadline{};  ///< For a follower, when its window shuts.
  OrNone<BodyId> blocker = BodyId::none;
  std::string text{};  ///< All this as English, such as "searching; too wide for spiral by 0.2 m".
  /// For a monster that neither hunts nor flees: why it has not noticed `about`, which is the
  /// nearest body on its floor that it would, or else the nearest party member.
  Unnoticed unnoticed = Unnoticed::none;
  OrNone<BodyId> about = BodyId::none;
};

/// Monsters that share an alarm. A pack of wanderers also walks together.
struct Pack {
  PackId id = PackId::none;
  std::string_view name{};
  FloorIndex floor = 0;  ///< Where it came in.
  bool wanderer = false;
  std::vector<BodyId> members{};  ///< The dead too.
  std::vector<Place> route{};     ///< What is left of its present walk.
};

/// For a change of floor, in place of a way's index.
inline constexpr int no_way = -1;       ///< There was none, as with a spell.
inline constexpr int nearest_way = -2;  ///< The nearest one between the two floors, if any.

/// One change of floor in a quarry's trail.
struct Crossing {
  OrNone<WayIndex> way = -1;  ///< -1 when there was none.
  Place from{};
  Place to{};
  GameTime arrived{};
};

/// The word that files, event lines and other languages use for it, such as `monster`. It is empty
/// for an unknown value.
DENIZEN_API std::string_view name_of(Role role);
DENIZEN_API std::string_view name_of(Driver driver);
DENIZEN_API std::string_view name_of(BodyState state);
DENIZEN_API std::string_view name_of(Pose pose);
DENIZEN_API std::string_view name_of(Activity activity);
DENIZEN_API std::string_view name_of(Refusal refusal);
DENIZEN_API std::string_view name_of(Unnoticed cause);

}  // namespace denizen
