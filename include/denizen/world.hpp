// A running game: monster AI, movement, pursuit between floors, wandering packs and saves. In each
// frame, say where the party is, call `advance`, and read the events and the bodies. Use a World
// from one thread at a time.
#pragma once

#include <cstdint>
#include <denizen/body.hpp>
#include <denizen/event.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace denizen {

/// The settings for a new World.
struct WorldOptions {
  std::optional<Seed> seed{};       ///< The random seed. By default it is the dungeon's.
  Driver driver = Driver::library;  ///< Who moves the monsters, wanderers included.
  bool step_events = false;         ///< Whether every step of a monster reports a `step` event.
};

/// A new member of the party, which is the player's side.
struct PartyMemberDef {
  std::string id{};  ///< Its name. If this is empty, one is generated.
  Needed<Place> at{};
  Size size{};                                 ///< Its footprint, from 1 to 8 squares a side.
  std::optional<MetresPerSecond> speed_mps{};  ///< By default it is the rule `speed_mps`.
  Driver driver = Driver::host;
  Metres light_m = 0;  ///< The radius of the light that it carries.
  /// Multiplies the distance from which monsters see it. The default is 1.
  std::optional<double> visibility{};
  /// The id of a kind, which decides its terrain costs, whether it flies and whether it opens
  /// doors. It also has that kind's size and speed, unless they are set here. It fits every duct
  /// and way whatever its kind. Leave this empty for an ordinary walker.
  OrEmpty<std::string> kind{};
};

/// What a load does with a chase between floors.
enum class LoadMode : std::uint8_t {
  ordinary,  ///< Forgets trails, and puts each climber at the nearer end of its way.
  exact,     ///< Continues bit for bit as if the game had never been saved.
};

/// What an adapting load found or did. Later versions may add values.
enum class ChangeType : std::uint8_t {
  floor_added,
  floor_renamed,
  floor_changed,  ///< The floor's walls or size have changed.
  floor_removed,
  way_renamed,
  way_moved,
  way_removed,
  kind_renamed,
  kind_removed,
  edit_dropped,  ///< A terrain edit at `from` is now off the map, or its glyph is gone.
  body_added,    ///< A newly placed monster or piece of furniture is at `at`.
  body_moved,    ///< The body no longer fits at `from`, or its way is gone. It is now at `at`.
  body_resized,  ///< The body has its kind's new size.
  body_removed,  ///< The body's floor or kind is gone, or the floor has no room for it.
  home_moved,    ///< The home moved to `at` from `from`, which is unset if that floor is gone.
  order_ended,   ///< The order's goal or way is gone, so `arrived` is reported as `partial`.
};
/// Returns the value's name in files and other languages, such as `body_moved`, or an empty string
/// for an unknown value.
DENIZEN_API std::string_view name_of(ChangeType type);

/// One difference that an adapting load found, or one change that it had to make.
struct Change {
  ChangeType type = ChangeType::floor_added;
  std::string name{};  ///< The id of the floor, way, kind or body. An edit has its floor's id.
  OrEmpty<std::string> was{};  ///< The id in the save, if the thing was renamed.
  OrNone<BodyId> who = BodyId::none;
  std::optional<Place> from{};  ///< The old place, which may now be off the map.
  std::optional<Place> at{};
  std::string text{};  ///< The change in English, such as `way "ladder" has moved`.
};

/// A summary of a save, which can be read without its dungeon.
struct SaveInfo {
  int format = 0;         ///< The version of the save's format.
  std::string dungeon{};  ///< The dungeon's name.
  Seed seed = 0;
  GameTime time{};
  std::int64_t hour = 0;              ///< The number of whole game hours that have passed.
  std::vector<std::string> floors{};  ///< The ids of the floors.
  int monsters = 0;                   ///< This counts the dead and the climbers too.
  int dead = 0;
  int climbers = 0;
  int furniture = 0;
  int party_members = 0;
  int packs = 0;
  int terrain_edits = 0;
};
/// Reads the summary of a save. Fails with `invalid` if the bytes are damaged or are not a save,
/// and with `mismatch` if the format is newer than this library.
DENIZEN_API Result<SaveInfo> inspect_save(std::span<const std::uint8_t> save);
/// Returns whether the bytes begin like a save, even if the rest is damaged.
DENIZEN_API bool is_save(std::span<const std::uint8_t> bytes);

namespace world {
struct State;
}

/// One game in progress: its bodies, its clock and its changes to the dungeon. A call that fails
/// changes nothing. Any call may fail with `not_found` for a removed body or an unknown floor, way,
/// kind, glyph or layer. It fails with `invalid` for a place off the map, for furniture or a corpse
/// where a living body is needed, and for a number that is too low or NaN. It fails with `limit`
/// for a number that is too high. The comments below list only the other failures.
class DENIZEN_API World {
 public:
  /// Creates a World at game time 0, with the dungeon's furniture and monsters. There is no party
  /// until you call `set_party` or `add_party_member`. Fails with `no_fit` if a monster does not
  /// fit where the dungeon places it.
  static Result<World> create(const Dungeon& dungeon, const WorldOptions& options = {});
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  /// Builds the pathfinding caches for each floor and kind now, so that no frame has to. It never
  /// changes a result. Call it on a loading screen, and again after a load.
  void prepare() const;

  // ---- Time

  /// Runs the game for `duration`, which is at most 10,000,000 s. It stops early at an event whose
  /// type is in `stop_at`. Advancing by a and then by b is the same as advancing by a + b, so the
  /// frame rate does not matter. Advancing by 0 only delivers the pending events.
  // Returns the time that passed.
  Result<GameTime> advance(GameTime duration, std::span<const EventType> stop_at = {});
  /// Advances by game hours, each of which lasts `hour_s` seconds. With `wake`, the rest ends when
  /// a monster notices the party or goes for a companion that is with it. A monster that is already
  /// hunting does not end it, so ask `rest_breakers` first.
  // Returns the time that passed.
  Result<GameTime> rest(double hours, bool wake = false);
  /// Returns the monsters that keep the party from resting: those that hunt a member or one of its
  /// companions, even from another floor. A monster that was left behind on another floor does not
  /// count, nor does one that hunts a stranded companion out of sight of the party.
  std::vector<BodyId> rest_breakers() const;
  /// Returns the events of the last `advance`, in order. Events that your own calls caused before
  /// that advance come first.
  // Valid until the next advance.
  std::span<const Event> events() const;
  /// Sets whether every step of a monster reports a `step` event.
  void set_step_events(bool on);

  /// The game time since the World was created. Stopping the clock does not stop it.
  GameTime now() const;
  /// The game hours that have passed, with their fraction. They do not count up while the clock is
  /// stopped.
  double hours() const;
  /// Whether game hours are passing.
  bool clock_running() const;
  /// Stops or starts the game hours, and with them the spawning and clearing of packs. Bodies keep
  /// moving either way.
  void set_clock_running(bool running);

  // ---- The party

  /// Puts the first party member at a place, and adds that member if there is none. Monsters never
  /// block it. If the floor changes, hunters follow by `way`, which by default is the nearest way
  /// between the two floors. A way within one floor, such as a portal, counts only if you name it.
  /// Fails with `no_fit` if the member cannot stand on that terrain, and with `invalid` if the way
  /// does not join the floors.
  Result<> set_party(Place at, WayTaken way = nearest_way);
  /// Adds a party member and returns its id. It may share a square with a monster. Fails with
  /// `no_fit` if it cannot stand on that terrain, and with `invalid` if its name is taken.
  Result<BodyId> add_party_member(const PartyMemberDef& def);
  /// Returns the ids of the party's members, in the order that they were added.
  std::vector<BodyId> party() const;
  /// Replaces a member's field of view with your own, until `clear_seen`. Monsters then see the
  /// member from those squares, and no pack spawns on them. Squares off the map are ignored. On a
  /// new floor the member sees nothing until the next `set_seen`. If time passes without one, the
  /// library's field of view comes back.
  Result<> set_seen(BodyId member, std::span<const Point> squares);
  /// Goes back to the library's field of view for a member, if `set_seen` replaced it.
  Result<> clear_seen(BodyId member);
  /// Sets the radius in metres of the light that a member carries, or 0 for no light. It matters
  /// only on a dark floor.
  Result<> set_light(BodyId member, Metres radius_m);
  /// Multiplies the distance from which monsters see a member by `factor`, from 0 to 100. The
  /// default is 1, and 0 makes the member invisible.
  Result<> set_visibility(BodyId member, double factor);
  /// Returns the last `trail_length` floor changes of a party member or another hunted body, oldest
  /// first. The list is empty for any other body, and after an ordinary load.
  std::vector<Crossing> trail(BodyId who) const;

  // ---- Reading bodies

  /// Returns a snapshot of a body, alive or dead. Fails with `not_found` once it has been removed.
  Result<Body> body(BodyId who) const;
  /// Returns the id of the body with that name, alive or dead, if there is one.
  // Otherwise it is BodyId::none.
  OrNone<BodyId> find_body(std::string_view name) const;
  /// Returns every monster, party member and piece of furniture, the dead included, in order of id.
  std::vector<Body> bodies() const;
  /// Returns the bodies on a floor, in order of id. A climber is listed on the floor that it left.
  // It is empty for a floor that does not exist.
  std::vector<Body> bodies_on(FloorIndex floor) const;
  // This form reuses the memory of `out`.
  void bodies_on(FloorIndex floor, std::vector<Body>& out) const;
  /// Returns each body that has a square in the area, once: monsters first, then furniture, the
  /// party and the dead. A climbing monster is on no square. The area may extend off the map.
  std::vector<BodyId> bodies_in(const Area& area) const;
  /// Returns the body on a square, or none. Of several, it is the first that `bodies_in` lists.
  OrNone<BodyId> pick(Place place) const;
  /// Says what a body is doing, why it last failed to follow its target to another floor, and why
  /// it has not noticed anybody. Use it to debug the AI. It changes nothing.
  Result<Explanation> explain(BodyId who) const;
  /// Returns where a body wants to go, for a game that moves the body itself. It changes nothing,
  /// so you can call it in every frame. A body that is climbing, stunned or held has no goal.
  Result<Steering> steering(BodyId who) const;
  /// Returns the steering of many bodies as arrays, which is the fast way to move a crowd. The aim
  /// points cost more than all the rest, so they are computed only with `aims`.
  Result<Steerings> steerings(std::span<const BodyId> who, bool aims = false) const;

  /// Returns whether the body could stand at that place now. Terrain and other blocking bodies
  /// count, except that no body blocks a party member. It is false off the map.
  // It is false for a removed body too.
  bool fits(BodyId who, Place place) const;
  /// Computes a field of view: the squares that any square of `viewer` sees, whatever the light,
  /// sorted by y and then x. It includes the walls that end the view. `radius` is an inclusive
  /// straight-line distance in squares. Fails if the viewer is off the map or larger than 8x8.
  Result<std::vector<Point>> visible(const Area& viewer, SquareLimit radius = unlimited) const;
  /// Returns a living monster's vision cone: the squares where it would see a body now, given its
  /// range, its facing and the light. They are sorted by y and then x. There are none while it is
  /// asleep, stunned, climbing or under orders.
  Result<std::vector<Point>> view(BodyId who) const;
  /// Returns whether a square is lit by a light, a party member or `set_lit`. Every square of a
  /// floor that is not dark is lit. It is false off the map.
  bool lit(Place place) const;
  /// Tests for a line of sight from any square of one area to any square of the other, at any
  /// distance and in any light. It is symmetric, and false for an area off the map.
  bool sees(const Area& a, const Area& b) const;
  /// Tests whether a missile can fly between two areas. Foliage, bars and chasms do not stop it. It
  /// is symmetric, and false for an area off the map.
  bool line_of_fire(const Area& a, const Area& b) const;

  // ---- Moving bodies

  /// Makes a turn move, which takes no game time. The body follows the cheapest path to the nearest
  /// of its goals, as far as the cost `range` allows. It goes around other bodies, opens doors, and
  /// sees and is seen at each place. Its home does not change. The status is `partial` if it can
  /// only get near a goal, or if an option stops it early. Fails with `invalid` for a climber or a
  /// goal on another floor, and with `not_found` if a body in `ignore` has been removed.
  Result<Move> move(BodyId who, const Goal& goal, SquareLimit range = unlimited,
                    const MoveOptions& options = {});
  Result<Move> move(BodyId who, std::span<const Goal> goals, SquareLimit range = unlimited,
                    const MoveOptions& options = {});
  /// Returns what `move` would return, or fails as it would, but changes nothing.
  Result<Move> preview(BodyId who, const Goal& goal, SquareLimit range = unlimited,
                       const MoveOptions& options = {}) const;
  Result<Move> preview(BodyId who, std::span<const Goal> goals, SquareLimit range = unlimited,
                       const MoveOptions& options = {}) const;
  /// Lets a turn-driven body spend that much time moving toward its own goal, and returns the move.
  /// No game time passes, so also call `advance` once in each round. The body goes around others,
  /// and moves one only if it has no other way forward. A hunter that can get in reach of its
  /// target does. Time that is too short for a step carries over to the next turn. The status is
  /// `out_of_range` if the time or the `steps` ran out, and `partial` if the body has to wait or
  /// can get no nearer. A stunned, held or climbing body does not move. Fails with `invalid` for a
  /// body with another driver, or for negative `steps`.
  Result<Move> take_turn(BodyId who, GameTime duration, const TurnOptions& options = {});
  /// Returns what `take_turn` would return, or fails as it would, but changes nothing. It plays the
  /// turn on a copy of the World, so it costs about as much as `restore`.
  Result<Move> preview_turn(BodyId who, GameTime duration, const TurnOptions& options = {}) const;
  /// Returns a body's movement range: the places that a turn move could reach for a cost of at most
  /// `range`, cheapest first, starting with its own. The work depends on the range and not on the
  /// size of the floor. Fails with `invalid` for a climber.
  Result<std::vector<Reachable>> reachable(BodyId who, SquareLimit range,
                                           const ReachOptions& options = {}) const;

  /// Reports where your game has moved the centre of a host-driven body, in metres; z is ignored.
  /// Its place becomes the nearest one where the terrain lets it stand, so it may graze a wall or
  /// overlap another body. `way` is as for `set_party`. Fails with `no_fit` if it fits nowhere
  /// within about a square, and with `invalid` for a climber or a body with another driver.
  Result<> report_position(BodyId who, FloorIndex floor, Position position,
                           WayTaken way = nearest_way);
  /// Reports the positions of many bodies, each on its present floor. Climbing monsters and corpses
  /// are skipped, so one list of ids serves for every frame. Nothing changes if any position is
  /// rejected or the lists differ in length.
  Result<> report_positions(std::span<const BodyId> who, std::span<const Position> positions);
  /// Reports that a party member is inside a way, such as on a ladder. `progress` runs from 0, at
  /// the end on the member's floor, to 1 at the other. Call it in each frame in place of
  /// `report_position`, which brings the member out again at either end. Hunters climb after the
  /// member, no monster passes it, and they back out if it turns back. Fails with `invalid` unless
  /// the member is in that way or next to its mouth, and with `no_fit` if the way is closed or is
  /// one-way against it.
  Result<> report_climb(BodyId member, WayIndex way, double progress);
  /// Turns a body to the nearest of the eight directions. A host-driven body keeps that facing, as
  /// when it strafes, until you pass 0,0. Any other body keeps it until its next step. For a
  /// monster that is at home, this also sets how it stands there.
  Result<> set_facing(BodyId who, Point direction);
  /// Puts any body at a place at once, even out of a climb. Its home does not change, so a calm
  /// monster walks back. Its hunters follow it to another floor only if you name a `way`. Fails
  /// with `no_fit` if terrain or another body is there. That holds for a party member too, unlike
  /// `set_party`.
  Result<> teleport(BodyId who, Place to, WayTaken way = no_way);
  /// Knocks a body or a piece of furniture back by `offset` squares in a straight line. If a wall,
  /// a closed door or a body stops it, the status is `partial`, and such a body is the `blocker`. A
  /// climber falls to the lower end of its way, or lands at the upper end if there is no room
  /// below. Fails with `no_fit` if neither end has room.
  Result<Move> push(BodyId who, Point offset);
  /// Changes a body's footprint to between 1 and 8 squares a side, keeping its top left square.
  /// Fails with `no_fit` if there is no room, and with `invalid` for a climber.
  Result<> resize(BodyId who, Size size);
  /// Rotates an oblong body by swapping its width and height, as `resize` would. Its facing does
  /// not change.
  Result<> turn(BodyId who);
  /// Changes a living monster or party member into another kind, with that kind's size. It keeps
  /// its name and its own traits. An empty kind makes a party member an ordinary 1x1 walker. Fails
  /// with `no_fit` if there is no room, and with `invalid` for a climber.
  Result<> set_kind(BodyId who, std::string_view kind);
  /// Sets who moves a living body: `advance`, your turns or your physics. A step in progress is
  /// cancelled. Fails with `no_fit` if your game has left the body on top of another.
  Result<> set_driver(BodyId who, Driver driver);
  /// Attaches 64 bits of your own to a body, such as an entity id. Its snapshots and events carry
  /// them, and saves keep them.
  Result<> set_handle(BodyId who, std::uint64_t handle);

  // ---- Monster AI

  /// Provokes a monster (aggro): it wakes, and is told once where its target is. The default target
  /// is the one from `set_quarry`, or else the nearest party member. For a monster on the party's
  /// side it is the nearest enemy on the floor, if any. A monster whose faction flees that body
  /// flees instead. Fails with `not_found` if it would hunt the party and there is none.
  Result<> alert(BodyId who, OrNone<BodyId> quarry = BodyId::none);
  /// Makes a noise that draws the monsters within `radius_m` metres, measured along open floor and
  /// through ways. Each closed door takes `door_muffle_m` off that distance. Returns the monsters
  /// that react, even those that have no route to it. A monster ignores it while it is stunned or
  /// under orders, or is busy with a target or a threat. Companions, and monsters that are not
  /// aggressive or hunt nobody, only wake up.
  Result<std::vector<BodyId>> make_noise(Place at, Metres radius_m);
  /// Sets the target that a monster hunts in place of the party. With none, it hunts the party
  /// again. Any hunt of another body ends. With `tracks`, it always knows where the target is on
  /// its own floor. Fails with `invalid` if the target is the monster itself, a corpse or
  /// furniture.
  Result<> set_quarry(BodyId who, OrNone<BodyId> quarry, bool tracks = false);
  /// Makes a monster flee from a body, and ends its order or goal. It calms down `give_up_s` after
  /// it last saw that body. The default threat is its target, or else the body that `alert` would
  /// choose. Fails with `not_found` if there is nobody to flee from.
  Result<> flee(BodyId who, OrNone<BodyId> threat = BodyId::none);
  /// Returns a living monster's own traits, without those that it inherits from its kind.
  Result<Traits> traits(BodyId who) const;
  /// Replaces all of a living monster's own traits. To change one, start from what `traits`
  /// returns. Fails for an unknown faction or a number out of range.
  Result<> set_traits(BodyId who, const Traits& traits);
  /// Makes a monster the companion of a party member or another monster, or frees it with none.
  /// When a leader dies, its companions stay in its faction, and those of a party member follow the
  /// first member that is left. Fails with `invalid` if the leaders would form a cycle.
  Result<> set_leader(BodyId who, OrNone<BodyId> leader);
  /// Returns the waypoints of a living monster's patrol, which are on the floor of its home. The
  /// list is empty if it has no patrol.
  Result<std::vector<Point>> patrol(BodyId who) const;
  /// Gives a monster a loop of waypoints on the floor of its home, and sends it to the first. It
  /// gets as near as it can to a waypoint that it cannot reach. An empty list ends the patrol where
  /// the monster stands.
  Result<> set_patrol(BodyId who, std::span<const Point> points);
  /// Puts a monster to sleep, or wakes it. An order resumes when it wakes. A monster with no order
  /// forgets its hunt, and its home becomes the place where it sleeps. Fails with `invalid` if you
  /// put a climber to sleep.
  Result<> set_asleep(BodyId who, bool asleep);
  /// Returns every faction, with `party` and `monsters` first.
  std::span<const Faction> factions() const;
  /// Adds a faction, or replaces the one with that id. Monsters that are no longer enemies stop
  /// hunting or fleeing each other at once. Fails if it names an unknown faction, or if there would
  /// be more than 256.
  Result<> set_faction(const Faction& faction);
  /// Sets the place where a monster stays and to which it returns after a hunt. It may be on
  /// another floor. Fails with `no_fit` if the monster cannot stand on that terrain.
  Result<> set_home(BodyId who, Place home);
  /// Sends a living body to a goal on any floor, and suspends its AI until `clear_order`. It wakes
  /// and forgets its hunt. It reports `arrived` once, as `reached` or, if it can get no nearer, as
  /// `partial`. It then holds that position.
  Result<> order(BodyId who, const Goal& goal);
  /// Orders a body to walk to a way on its floor and climb it. Fails with `no_fit` if it cannot
  /// take that way, and with `invalid` if it is climbing or the way has no end on its floor.
  Result<> order_climb(BodyId who, WayIndex way);
  /// Ends a body's order, if it has one, so that its AI takes over again.
  Result<> clear_order(BodyId who);
  /// Sets where a living monster goes, on any floor, while its AI keeps running: it still notices,
  /// keeps its target, is `in_reach` and gives up. The goal expires with the hunt or flight in
  /// which it was set, or when the target leaves the floor. A leash does not hold the monster back
  /// from it. It ends an order, and `order` and `flee` end it. Setting the same goal again costs
  /// nothing.
  Result<> set_goal(BodyId who, const Goal& goal);
  /// Ends the goal from `set_goal`, if there is one, so that the monster chooses its own again.
  Result<> clear_goal(BodyId who);

  // ---- Life and death

  /// Spawns a monster and returns its id. Its place becomes its home. Fails with `no_fit` if
  /// terrain or another body is in the way, and with `invalid` if its name is taken.
  Result<BodyId> add_monster(FloorIndex floor, const MonsterDef& def);
  /// Adds a piece of furniture and returns its id. Fails with `no_fit` if terrain or another body
  /// is in the way, and with `invalid` if its name is taken.
  Result<BodyId> add_furniture(FloorIndex floor, const FurnitureDef& def);
  /// Stops a living body from moving and sensing for that long, even in mid-climb. It replaces any
  /// earlier stun, so a duration of 0 ends one. The time that the body has to follow its target to
  /// another floor keeps running out.
  Result<> stun(BodyId who, GameTime duration);
  /// Roots a living body to the spot, even in mid-climb, or lets it go. A held body still senses.
  /// Holding does not stop a fall or a passage through a portal.
  Result<> set_held(BodyId who, bool held);
  /// Multiplies a living body's speed by `pace`, from 0.01 to 100, for haste or slow effects. It
  /// replaces the earlier factor, and applies from the next step, or at once in mid-climb.
  Result<> set_pace(BodyId who, double pace);
  /// Turns a body into a corpse, which keeps its id and blocks nothing. A climber's corpse falls to
  /// the lower end of its way. Fails with `invalid` for a corpse or furniture.
  Result<> kill(BodyId who);
  /// Marks a corpse as looted. Once all the members of a wandering pack are dead and looted, the
  /// pack and its corpses are removed. Looting twice does nothing. Fails with `invalid` if the body
  /// is not dead.
  Result<> loot(BodyId who);
  /// Removes any body from the world, and reports `removed`. Its id is never reused. A pack is
  /// removed with its last member.
  Result<> remove(BodyId who);

  // ---- Packs

  /// Returns the placed and the wandering packs, in order of id.
  std::vector<Pack> packs() const;
  /// Returns a snapshot of a pack. Fails with `not_found` once it has been cleared.
  Result<Pack> pack(PackId id) const;
  /// Spawns a wandering pack now and returns its id. It has one member for each entry of `kinds`,
  /// from 1 to 1,000. It appears at a spawn point that the party cannot see, whatever `max_packs`
  /// is. Fails with `no_fit` if no such point has room, and the message says why.
  Result<PackId> spawn_pack(FloorIndex floor, std::span<const std::string> kinds);
  /// Sets the areas in which no pack may spawn, replacing the earlier list. Packs may still walk
  /// through them.
  Result<> set_forbidden_zones(std::span<const Area> zones);
  /// Sets the chance, from 0 to 1, that a pack spawns on the floor in each game hour.
  Result<> set_wandering(FloorIndex floor, HourlyChance chance);
  /// Sets how likely packs of one, two and so on are, each as a weight from 0 to 1,000. An empty
  /// list goes back to the dungeon's weights. Fails with `invalid` if all are 0.
  Result<> set_pack_weights(std::span<const double> weights);
  /// Returns a floor's spawn points: those that it marks, or else those placed automatically.
  // It is empty for a floor that does not exist.
  std::vector<Point> spawn_points(FloorIndex floor) const;

  // ---- The dungeon as it is now

  /// The dungeon that the World was created from, without any later changes.
  const Dungeon& dungeon() const;
  /// The current value of every rule.
  const Rules& rules() const;
  /// Changes the rules from now on. A running timer ends when it would have under the new rule, or
  /// at once if that time has passed. If any rule is out of range, none changes.
  Result<> set_rules(const Rules& rules);
  /// Returns every kind of monster. Those from `add_kind` come last.
  std::span<const Kind> kinds() const;
  /// Returns every way in its current state, with those that the dungeon lists first. In a language
  /// that identifies ways by index, a removed way leaves a gap: a closed way with an empty id and
  /// its ends on floor -1.
  std::span<const Way> ways() const;
  /// The number of floor indices in use. It counts added floors, and the gap that a removed floor
  /// leaves, whose `floor_id` is empty.
  int floor_count() const;
  /// Returns the id of the floor with that index. The top floor has the index 0.
  // It is empty for a floor that does not exist.
  std::string_view floor_id(FloorIndex floor) const;
  /// Returns a floor's width and height in squares.
  // It is 0x0 for a floor that does not exist.
  Size floor_size(FloorIndex floor) const;
  /// Returns the index of the floor with that id, if there is one.
  std::optional<FloorIndex> find_floor(std::string_view id) const;
  /// Returns the index in `ways` of the way with that id, if there is one.
  std::optional<WayIndex> find_way(std::string_view id) const;
  /// Returns the current terrain of a square. Everything off the map is wall.
  const Terrain& terrain(Place place) const;
  /// Returns the thin wall or door on that side of a square, if there is one, without its `user`
  /// data. A one-way edge is described from the square that it leads out of.
  std::optional<Edge> edge(Place place, Side side) const;

  /// Finds the cheapest path for a body of that kind, as a Pathfinder would, but on the dungeon as
  /// it is now. The path may cross floors. Furniture blocks it and monsters do not. `range` is the
  /// most that it may cost. An unreachable goal or a start that does not fit is not a failure:
  /// check the status.
  Result<Path> path(const Kind& kind, Place from, const Goal& goal, SquareLimit range = unlimited,
                    const PathOptions& options = {}) const;
  Result<Path> path(const Kind& kind, Place from, std::span<const Goal> goals,
                    SquareLimit range = unlimited, const PathOptions& options = {}) const;
  /// Computes a distance field (a Dijkstra map) for a body of that kind, as a Pathfinder would, but
  /// on the dungeon as it is now. Fails with `invalid` unless the goals are on one floor.
  Result<Field> field(const Kind& kind, std::span<const Goal> goals) const;

  /// Changes a square to the terrain of a built-in glyph or one from the legend, as when a door is
  /// locked or a wall is dug. Paths and sight change at once, and saves keep the edit. Fails with
  /// `no_fit` if a living body on the square could not stand on the new terrain.
  Result<> set_terrain(Place place, Glyph glyph);
  /// Replaces the thin wall or door on one side of a square. The glyph `.` removes it. A step in
  /// progress that it blocks is undone, and saves keep the edit. Fails with `no_fit` if a living
  /// body could not stand across it.
  Result<> set_edge(FloorIndex floor, const Edge& edge);
  /// Makes a floor dark, or lit again. A monster sees a body on an unlit square only within its
  /// `dark_sight_m`.
  Result<> set_dark(FloorIndex floor, bool dark);
  /// Replaces the fixed lights of a floor, which matter only while it is dark. Fails with `invalid`
  /// if one is off the map.
  Result<> set_lights(FloorIndex floor, std::span<const Light> lights);
  /// Sets the squares of a dark floor that your own lighting reaches, in addition to its fixed
  /// lights. It replaces the earlier list, and ignores squares off the map.
  Result<> set_lit(FloorIndex floor, std::span<const Point> squares);
  /// Closes or opens a way. Climbers that are already in it still come out. A closed pit is a
  /// trapdoor: a monster that stands on it falls when it opens.
  Result<> set_way_closed(WayIndex way, bool closed);
  /// Adds a kind of monster and returns it. Fails with `invalid` if its id is empty or taken.
  Result<KindIndex> add_kind(const Kind& kind);
  /// Adds a floor with its monsters and furniture, and returns it. Unless it has an `elevation_m`,
  /// it lies 4 m below the lowest floor. Nothing leads there until you call `add_way`. A floor from
  /// `generate` is treated as by `add_floor_of`. Fails with `invalid` if an id is taken, and with
  /// `no_fit` if a monster does not fit.
  Result<FloorIndex> add_floor(const FloorDef& floor);
  /// Copies a floor from another dungeon, by default its top floor, and returns the new floor.
  /// Kinds that this World lacks are copied too, as are the ways that stay on the floor. A way's
  /// id, or a generated one such as `rat#3` or `floor_1`, is generated again if it is taken. Fails
  /// as `add_floor` does, and with `invalid` if this World's legend lacks one of the floor's glyphs
  /// or disagrees on whether it is walkable.
  Result<FloorIndex> add_floor_of(const Dungeon& source, std::string_view id = {});
  /// Adds a way and returns it. Fails with `invalid` if its id is empty or taken, an end is off the
  /// map, or its two mouths share a square.
  Result<WayIndex> add_way(const Way& way);
  /// Removes a floor with its packs, its ways and its bodies, each of which reports `removed`. The
  /// party's companions there are put beside their leader, if that floor has room. A monster whose
  /// home was there makes its home where it stands, and an order that led there ends as `partial`.
  /// Bodies that it does not affect carry on. Other floors keep their indices, and the index of an
  /// added floor may be reused. Fails with `invalid` if a party member is on the floor.
  Result<> remove_floor(FloorIndex floor);
  /// Removes a way. Its climbers are put back at the end that they left, and report `climb_end`
  /// with no way. Trails through it and pending events about it are dropped, and the bodies that it
  /// affects plan again. Other ways keep their indices, and an added way's index may be reused.
  Result<> remove_way(WayIndex way);

  // ---- Layers

  /// Sets a layer (an influence map) for a whole floor, and creates the layer if it is new.
  /// `values` has a number from 0 to 1,000 for each square, or is empty for all 0. Only the
  /// monsters that the change affects plan again. Fails with `invalid` for any other number of
  /// values, and for the built-in layers `threatened` and `exposed`.
  Result<> set_layer(std::string_view name, FloorIndex floor, FloorValues values);
  /// Sets a few squares or rectangles of a layer, and leaves the rest of the floor as it is. It is
  /// otherwise like `set_layer`.
  Result<> patch_layer(std::string_view name, FloorIndex floor, std::span<const Patch> patches);
  /// Returns a layer's value for each square of a floor.
  Result<Field> layer(std::string_view name, FloorIndex floor) const;
  /// Returns the index of a layer, which a goal `on` that layer needs. A layer exists once a call
  /// has set it, or a floor or a trait has named it.
  Result<int> find_layer(std::string_view name) const;
  /// Returns a layer's value for a living body at each place of its floor, which is the greatest
  /// value under its footprint. For `threatened` and `exposed` it counts the enemies that the body
  /// knows of.
  Result<Field> layer_for(BodyId who, std::string_view name) const;

  // ---- Saves

  /// Returns the whole game state as bytes, without the dungeon. The bytes are the same on every
  /// platform, and every later version can load them.
  std::vector<std::uint8_t> save() const;
  /// Replaces this game with a saved one. Values that the saved game never changed, such as rules
  /// and kinds, come from this World's dungeon, so you can retune them between releases. Fails with
  /// `mismatch` if a floor or way has changed or is gone, and with `invalid` if the save is
  /// damaged.
  Result<> load(std::span<const std::uint8_t> save, LoadMode mode = LoadMode::ordinary);
  /// Loads a save from an earlier version of the dungeon, and returns what it had to change. Bodies
  /// and homes that no longer fit move to the nearest place that does. Newly placed bodies that
  /// have an id are added, and bodies whose floor or kind is gone are removed. If nothing has
  /// changed, it is the same as `load`. Fails with `mismatch` if a party member's floor is gone or
  /// has no room for it.
  Result<std::vector<Change>> load_adapting(std::span<const std::uint8_t> save,
                                            LoadMode mode = LoadMode::ordinary);
  /// Returns a copy that continues bit for bit as this World would, for undo, look-ahead and
  /// rollback. The two share each floor until one of them changes it, and may be used on different
  /// threads.
  World clone() const;
  /// Makes this World the same as another, usually an earlier clone, including its last events. It
  /// reuses its memory and its pathfinding caches, so it is far cheaper than a load.
  void restore(const World& other);
  /// Returns a checksum of everything that affects how the game continues, to detect a desync. The
  /// same seed and calls give the same hash on every platform, within one version of the library.
  /// Handles and `user` data are left out.
  std::uint64_t hash() const;

 private:
  explicit World(std::unique_ptr<world::State> state);
  friend world::State& state_of(World& world);
  friend const map::Map& map_of(const World& world);

  std::unique_ptr<world::State> state_;
};

}  // namespace denizen
