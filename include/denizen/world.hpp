// Bodies on game time: hunting, following between floors, wandering packs and saves.
// The host calls `advance` and then reads events. Use a World from one thread at a time.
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

/// How a World starts.
struct WorldOptions {
  std::optional<Seed> seed{};       ///< Unset: the dungeon's.
  Driver driver = Driver::library;  ///< For every monster, wanderers included.
  bool step_events = false;         ///< Whether each step of each monster is an event.
};

/// A member of the party, which is the player's side.
struct PartyMemberDef {
  std::string id{};  ///< Empty: one is made up.
  Needed<Place> at{};
  Size size{};                                 ///< In squares, from 1 to 8 a side.
  std::optional<MetresPerSecond> speed_mps{};  ///< Unset: the rule of the same name.
  Driver driver = Driver::host;
  Metres light_m = 0;  ///< The radius of a light that it carries.
  /// A factor on the distance from which it is seen. Unset: 1.
  std::optional<double> visibility{};
  /// The id of a kind, which gives it its costs, flight and doors, and its size and speed unless
  /// those are set here. It still fits every duct and way. Empty: it is a plain walker.
  OrEmpty<std::string> kind{};
};

/// How much of a save is resumed.
enum class LoadMode : std::uint8_t {
  ordinary,  ///< Forgets trails, and puts each climber at the nearer end of its way.
  exact,     ///< Continues bit for bit as if never saved.
};

/// What an adapting load found or did. Later versions may add to
/// these.
enum class ChangeType : std::uint8_t {
  floor_added,
  floor_renamed,
  floor_changed,  ///< Its walls or its size.
  floor_removed,
  way_renamed,
  way_moved,
  way_removed,
  kind_renamed,
  kind_removed,
  edit_dropped,  ///< The terrain that play set at `from` is off the map, or has no glyph now.
  body_added,    ///< A placed monster or piece of furniture has come in `at` a place.
  body_moved,    ///< It no longer fitted at `from`, or its way is gone, and it is now `at` a place.
  body_resized,  ///< It has its kind's new size.
  body_removed,  ///< Its floor or kind is gone, or its floor has no room for it.
  home_moved,    ///< Its home was at `from`, which is unset if that floor is gone, and is now `at`.
  order_ended,   ///< Its goal or its way is gone. It reports `arrived` as `partial`.
};
/// The word that files, event lines and other languages use for it, such as `body_moved`. It is
/// empty for an unknown value.
DENIZEN_API std::string_view name_of(ChangeType type);

/// One thing that an adapting load found different, or had to change.
struct Change {
  ChangeType type = ChangeType::floor_added;
  std::string name{};  ///< The id of the floor, way, kind or body. For an edit, its floor's.
  OrEmpty<std::string> was{};  ///< What the save calls one that is renamed.
  OrNone<BodyId> who = BodyId::none;
  std::optional<Place> from{};  ///< It may be off the map now.
  std::optional<Place> at{};
  std::string text{};  ///< All this as English, such as `way "ladder" has moved`.
};

/// What a save holds, read without its dungeon.
struct SaveInfo {
  int format = 0;         ///< The version of the save's format.
  std::string dungeon{};  ///< Its name.
  Seed seed = 0;
  GameTime time{};
  std::int64_t hour = 0;              ///< Whole game hours gone by.
  std::vector<std::string> floors{};  ///< Their ids.
  int monsters = 0;                   ///< The dead and the climbers included.
  int dead = 0;
  int climbers = 0;
  int furniture = 0;
  int party_members = 0;
  int packs = 0;
  int terrain_edits = 0;
};
/// Reads a save's summary, without its dungeon. Fails with `invalid` if the bytes are damaged or
/// are no save, and with `mismatch` if its format is newer than this library's.
DENIZEN_API Result<SaveInfo> inspect_save(std::span<const std::uint8_t> save);
/// Whether the bytes begin as a save does, however damaged the rest may be.
DENIZEN_API bool is_save(std::span<const std::uint8_t> bytes);

namespace world {
struct State;
}

/// One game in progress: its bodies, its clock and its changes to the dungeon. A call that fails
/// changes nothing. These failures are common to all calls, and are not repeated: `not_found` for a
/// body that has been removed, or an unknown floor, way, kind, glyph or layer; `invalid` for a
/// place off the map, a body of the wrong sort (furniture or a corpse where a living body is
/// needed), or a number that is too low or is no number; and `limit` for a number that is too high.
class DENIZEN_API World {
 public:
  /// Places the dungeon's furniture and monsters, at game time 0. Fails with `no_fit` if a monster
  /// does not fit where it is placed. There is no party until `set_party` or `add_party_member`.
  static Result<World> create(const Dungeon& dungeon, const WorldOptions& options = {});
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  /// Does now what the first search of each floor and kind would do, and more that makes later ones
  /// quick, so that no frame has to. It changes no outcome. Call it on a loading screen, and again
  /// after a load.
  void prepare() const;

  // ---- Time

  /// Lets game time pass, up to 10,000,000 s in one call. Advancing by a and then b equals
  /// advancing by a + b, and advancing by 0 only makes the waiting events readable. It ends early
  /// at an event of a type in `stop_at`.
  // Gives the time that passed.
  Result<GameTime> advance(GameTime duration, std::span<const EventType> stop_at = {});
  /// Advances by game hours, each of `hour_s` seconds. With `wake`, the rest ends when a monster
  /// notices the party, or goes for a companion with the party in view. One that is already hunting
  /// does not end it.
  // Gives the time that passed.
  Result<GameTime> rest(double hours, bool wake = false);
  /// All that happened from the end of the advance before last to the end of the last, in order,
  /// so what a call between the two caused is here too.
  // Valid until the next advance.
  std::span<const Event> events() const;
  /// Sets whether each step of each monster is reported as a `step` event.
  void set_step_events(bool on);

  /// The game time since the World was created. It goes on while the clock is stopped.
  GameTime now() const;
  /// The game hours gone by, with their fraction. They stand still while the clock is stopped.
  double hours() const;
  /// Whether the hours go by.
  bool clock_running() const;
  /// Stops or starts the hours, and with them the rolls for packs. Bodies move on either way.
  void set_clock_running(bool running);

  // ---- The party

  /// Puts the first member at a place, and adds it if there is none. Monsters never block it. On a
  /// change of floor, hunters follow by `way`, which by default is the nearest one between the two
  /// floors. A way within one floor, such as a portal, counts only if it is named. Fails with
  /// `no_fit` if the terrain does not admit the member, and with `invalid` if the way does not join
  /// the floors.
  Result<> set_party(Place at, WayTaken way = nearest_way);
  /// Adds a member, and gives its id. It may share a square with a monster. Fails with `no_fit` if
  /// the terrain does not admit it, and with `invalid` if its name is taken.
  Result<BodyId> add_party_member(const PartyMemberDef& def);
  /// The ids of the members, in the order that they were added.
  std::vector<BodyId> party() const;
  /// Replaces the library's sight for this member by the host's own, until `clear_seen`. Squares
  /// off the map are ignored. On a new floor the member sees nothing until the next `set_seen`, or
  /// the library's sight comes back when time passes without one.
  Result<> set_seen(BodyId member, std::span<const Point> squares);
  /// Gives a member the library's sight again. It does nothing to one that has it.
  Result<> clear_seen(BodyId member);
  /// Sets the radius, in metres, of the light that a member carries. 0 is none. It matters only on
  /// a dark floor.
  Result<> set_light(BodyId member, Metres radius_m);
  /// Sets a factor, from 0 to 100, on the distance from which monsters see a member. 1 is usual,
  /// and with 0 it is never seen.
  Result<> set_visibility(BodyId member, double factor);
  /// The last `trail_length` crossings of a party member or other quarry, oldest first. It is empty
  /// for any other body, and after an ordinary load.
  std::vector<Crossing> trail(BodyId who) const;

  // ---- Reading bodies

  /// A snapshot of the body as it is now, alive or dead. Fails with `not_found` once it has been
  /// removed.
  Result<Body> body(BodyId who) const;
  /// The body of that name, alive or dead, if there is one.
  // Otherwise it is BodyId::none.
  OrNone<BodyId> find_body(std::string_view name) const;
  /// Every monster, party member and piece of furniture, the dead included, by id.
  std::vector<Body> bodies() const;
  /// The bodies on a floor, by id. A climber is listed on the floor that it left.
  // It is empty for a floor that does not exist.
  std::vector<Body> bodies_on(FloorIndex floor) const;
  // The same into memory that is used again.
  void bodies_on(FloorIndex floor, std::vector<Body>& out) const;
  /// Each body with a square in the area, once: monsters, furniture, the party, then the dead. A
  /// monster that is climbing is on no square. What lies off the map holds nobody.
  std::vector<BodyId> bodies_in(const Area& area) const;
  /// The first body that `bodies_in` gives for a square, or none.
  OrNone<BodyId> pick(Place place) const;
  /// What a body is doing, why it stayed behind the last time that its quarry left, and why it has
  /// not noticed anybody. It changes nothing.
  Result<Explanation> explain(BodyId who) const;
  /// Where a body wants to go, for the host to move it. It changes nothing, so it may be read in
  /// every frame. One that is climbing, stunned or held has no goal.
  Result<Steering> steering(BodyId who) const;
  /// The steering of many bodies at once, as arrays. It is the quick way to move a crowd. Their
  /// aims cost more than all the rest, so it gives those only with `aims`.
  Result<Steerings> steerings(std::span<const BodyId> who, bool aims = false) const;

  /// Whether the body could stand there now. Terrain and other blocking bodies count, but its own
  /// squares do not, and nobody blocks a party member. It is false off the map.
  // It is false for a stale id too.
  bool fits(BodyId who, Place place) const;
  /// The squares that any square of `viewer` sees, in any light, by y and then x. The walls that
  /// end its sight are among them. `radius` is in squares, in a straight line and inclusive. Fails
  /// if the viewer is off the map or has a side of more than 8 squares.
  Result<std::vector<Point>> visible(const Area& viewer, SquareLimit radius = unlimited) const;
  /// The squares where a living monster would see a body now, by y and then x: its range, its cone
  /// and the light considered. There are none while it is asleep, stunned, climbing or under
  /// orders.
  Result<std::vector<Point>> view(BodyId who) const;
  /// Whether a square is lit, by a light, a party member or the host. Every square of a floor that
  /// is not dark is lit, and none off the map.
  bool lit(Place place) const;
  /// Whether any square of one area sees any square of the other, at any distance and in any light.
  /// It is symmetric, and false for an area that is off the map.
  bool sees(const Area& a, const Area& b) const;
  /// Whether a missile can fly between the two areas. Foliage, bars and chasms let it by. It is
  /// symmetric, and false for an area that is off the map.
  bool line_of_fire(const Area& a, const Area& b) const;

  // ---- Moving bodies

  /// Makes a turn move: the body goes at once toward the cheapest of its goals, as far as `range`
  /// allows, which is a cost in squares of plain floor. Every blocking body is an obstacle, doors
  /// on the way are opened, it sees and is seen at each place, and its home stays. If no goal can
  /// be reached it goes as near as it can, and the status is `partial`, as it is when the options
  /// stop it early. Fails with `invalid` for a climber or a goal on another floor, and with
  /// `not_found` if a body to ignore has been removed.
  Result<Move> move(BodyId who, const Goal& goal, SquareLimit range = unlimited,
                    const MoveOptions& options = {});
  Result<Move> move(BodyId who, std::span<const Goal> goals, SquareLimit range = unlimited,
                    const MoveOptions& options = {});
  /// Gives what `move` would give, and fails as it would, but changes nothing.
  Result<Move> preview(BodyId who, const Goal& goal, SquareLimit range = unlimited,
                       const MoveOptions& options = {}) const;
  Result<Move> preview(BodyId who, std::span<const Goal> goals, SquareLimit range = unlimited,
                       const MoveOptions& options = {}) const;
  /// Spends that much of a turn-driven body's time on its own goal, and gives the move. It goes
  /// round other bodies, and a hunter that can get in reach of its quarry does. No game time
  /// passes, so call `advance` once in each round too. What does not pay for a step is kept for its
  /// next turn. The status is `out_of_range` if its time or its `steps` ran out, and `partial` if
  /// it has to wait or can get no nearer. It moves a monster only where nothing else lets it on.
  /// One that is stunned, held or climbing stays. Fails with `invalid` for a body with another
  /// driver, or a negative number of steps.
  Result<Move> take_turn(BodyId who, GameTime duration, const TurnOptions& options = {});
  /// Gives what `take_turn` would give, and fails as it would, but changes nothing.
  Result<Move> preview_turn(BodyId who, GameTime duration, const TurnOptions& options = {}) const;
  /// The places that a turn move could reach for a cost of at most `range`, cheapest first, its own
  /// included. The work depends on the range and not on the floor's size. Fails with `invalid` for
  /// a climber.
  Result<std::vector<Reachable>> reachable(BodyId who, SquareLimit range,
                                           const ReachOptions& options = {}) const;

  /// Says where a host-driven body's centre is, in metres; z is ignored. Its place becomes the
  /// nearest that the terrain admits, so it may graze a wall or overlap another body. `way` is as
  /// for `set_party`. Fails with `no_fit` if it fits nowhere within about a square, and with
  /// `invalid` for a climber or a body with another driver.
  Result<> report_position(BodyId who, FloorIndex floor, Position position,
                           WayTaken way = nearest_way);
  /// The same for many bodies, in order, each on the floor where it is. A monster that is climbing
  /// is skipped. If one position is refused, or the lists differ in length, nothing changes.
  Result<> report_positions(std::span<const BodyId> who, std::span<const Position> positions);
  /// Says that a party member is inside a way, `progress` of it from the end on its floor, from 0
  /// to
  /// 1. Call it in place of `report_position`, which brings the member out again at either end.
  /// Its hunters climb after it and no monster passes it; if it turns back, they back out. Fails
  /// with `invalid` unless the member is in that way or next to its mouth, and with `no_fit` if the
  /// way is closed or leads only the other way.
  Result<> report_climb(BodyId member, WayIndex way, double progress);
  /// Turns a body to the nearest of the eight directions. A host-driven body then keeps that facing
  /// whatever positions are reported, until it is given 0,0; another keeps it until its next step.
  /// A monster that is at home will stand so whenever it is there.
  Result<> set_facing(BodyId who, Point direction);
  /// Puts any body at a place at once, out of a shaft too. Its home stays, so a calm monster walks
  /// back. Its hunters follow it to another floor only by the `way` that is given. Fails with
  /// `no_fit` if terrain or another body is there, for a party member too: see `set_party`.
  Result<> teleport(BodyId who, Place to, WayTaken way = no_way);
  /// Knocks a body or a piece of furniture along a straight line by `offset` squares. If a wall, a
  /// closed door or another body stops it, the status is `partial` and any such body is the
  /// `blocker`. A climber falls to the lower end of its way, and that fails with `no_fit` if
  /// neither end has room.
  Result<Move> push(BodyId who, Point offset);
  /// Grows or shrinks a body to from 1 to 8 squares a side, and keeps its lowest x and y. Fails
  /// with `no_fit` if there is no room, and with `invalid` for a climber.
  Result<> resize(BodyId who, Size size);
  /// Swaps the sides of an oblong body, as `resize` would. Its facing stays.
  Result<> turn(BodyId who);
  /// Turns a living monster or party member into another kind, of that kind's size. It keeps its
  /// name and its own traits. For a member, an empty kind makes it a plain walker again. Fails with
  /// `no_fit` if there is no room, and with `invalid` for a climber.
  Result<> set_kind(BodyId who, std::string_view kind);
  /// Sets who moves a living body: `advance`, the host's turns, or the host's own physics. A step
  /// under way is dropped. Fails with `no_fit` if the host has left it on top of another body.
  Result<> set_driver(BodyId who, Driver driver);
  /// Attaches 64 bits of the host's own to any body. Its snapshots and events then carry them, and
  /// saves keep them.
  Result<> set_handle(BodyId who, std::uint64_t handle);

  // ---- Minds

  /// Provokes a monster, and tells it once where its quarry is. With none named, that is the one
  /// from `set_quarry` or else the nearest party member; for the party's own side it is the nearest
  /// enemy on the floor, if any. It wakes a sleeper, and one whose faction flees that body flees.
  /// Fails with `not_found` if it would hunt the party and there is none.
  Result<> alert(BodyId who, OrNone<BodyId> quarry = BodyId::none);
  /// Draws the monsters within `radius_m` metres of a place, measured along open floor and through
  /// ways, and gives those that heed it, even one with no way to get there. A closed door takes
  /// `door_muffle_m` off its reach. The stunned do not heed it, nor do those with an order, a
  /// quarry or a threat to see to. Companions, and those that hunt nobody, only wake.
  Result<std::vector<BodyId>> make_noise(Place at, Metres radius_m);
  /// Makes a monster hunt this body in place of the party, or the party again for none. A hunt of
  /// another body ends. One that `tracks` always knows where its quarry is on its own floor. Fails
  /// with `invalid` if the quarry is itself, dead or furniture.
  Result<> set_quarry(BodyId who, OrNone<BodyId> quarry, bool tracks = false);
  /// Has a monster flee that body until it calms down, `give_up_s` after it last saw it. With none
  /// named, that is its quarry, or else the one that `alert` would choose. It ends an order. Fails
  /// with `not_found` if there is nobody to flee.
  Result<> flee(BodyId who, OrNone<BodyId> threat = BodyId::none);
  /// A living monster's own traits, without those that it has from its kind.
  Result<Traits> traits(BodyId who) const;
  /// Replaces all of a living monster's own traits, so to change one, start from what `traits`
  /// gives. Fails for an unknown faction or a number out of range.
  Result<> set_traits(BodyId who, const Traits& traits);
  /// Makes a monster the companion of a party member or another monster, or of none. Fails with
  /// `invalid` if the leaders would make a ring. When a leader dies, its companions stay in its
  /// faction; those of a party member go on with the first member that is left.
  Result<> set_leader(BodyId who, OrNone<BodyId> leader);
  /// The points that a living monster's home goes round, on the floor of that home. It is empty if
  /// it has no patrol.
  Result<std::vector<Point>> patrol(BodyId who) const;
  /// Gives a monster a round of points on the floor of its home, and it makes for the first. It
  /// gets as near as it can to one that it cannot reach. An empty list ends the patrol where the
  /// monster is.
  Result<> set_patrol(BodyId who, std::span<const Point> points);
  /// Puts a monster to sleep, or wakes it. An order goes on when it wakes. One with no order
  /// forgets its hunt, and its home is where it lies. Sleep fails with `invalid` for a climber.
  Result<> set_asleep(BodyId who, bool asleep);
  /// Every faction, with `party` and `monsters` first.
  std::span<const Faction> factions() const;
  /// Adds a faction, or replaces the one of that id. A hunt or a flight that no longer has a reason
  /// ends at once. Fails if it names an unknown faction, or if there would be more than 256.
  Result<> set_faction(const Faction& faction);
  /// Sets where a monster stays, and walks back to after a hunt. It may be on another floor. Fails
  /// with `no_fit` if the terrain there does not admit it.
  Result<> set_home(BodyId who, Place home);
  /// Gives a living body a goal on any floor in place of its own mind, until `clear_order`. It
  /// wakes, and forgets its hunt. It reports `arrived` once, as `reached` or, if it can get no
  /// nearer, as `partial`, and then keeps that post.
  Result<> order(BodyId who, const Goal& goal);
  /// Orders a body to walk to a way on its floor and climb it. Fails with `no_fit` if it cannot
  /// take that way, and with `invalid` if it is climbing or the way has no end on its floor.
  Result<> order_climb(BodyId who, WayIndex way);
  /// Leaves a body to its own mind again. It does nothing to one that has no order.
  Result<> clear_order(BodyId who);
  /// Says where a living monster goes, on any floor, while its mind runs on: it notices, keeps its
  /// quarry, is `in_reach` and gives up. The goal lapses when the hunt or flight in which it was
  /// given ends, or when its quarry leaves the floor. It ends an order, and `order` and `flee` end
  /// it.
  Result<> set_goal(BodyId who, const Goal& goal);
  /// Lets a monster choose where it goes again. It does nothing to one that has been set no goal.
  Result<> clear_goal(BodyId who);

  // ---- Life and death

  /// Places a monster, and gives its id. That place is its home. Fails with `no_fit` if terrain or
  /// another body is in the way, and with `invalid` if its name is taken.
  Result<BodyId> add_monster(FloorIndex floor, const MonsterDef& def);
  /// Places a piece of furniture, and gives its id. Fails with `no_fit` if terrain or another body
  /// is in the way, and with `invalid` if its name is taken.
  Result<BodyId> add_furniture(FloorIndex floor, const FurnitureDef& def);
  /// A living body neither moves nor senses for that long from now, and hangs where it is in a
  /// shaft. This replaces an earlier stun, so zero ends one. Its time to follow runs on meanwhile.
  Result<> stun(BodyId who, GameTime duration);
  /// Holds a living body, or lets it go. One that is held senses but does not move, in a shaft too.
  /// Nothing holds one that is falling or in a portal.
  Result<> set_held(BodyId who, bool held);
  /// Sets a factor, from 0.01 to 100, on a living body's speed. It replaces the earlier factor,
  /// from the body's next step on and at once in a shaft.
  Result<> set_pace(BodyId who, double pace);
  /// Leaves a corpse, which keeps its id and blocks nothing. A climber's falls to the lower end of
  /// its way. Fails with `invalid` if the body is dead already, or is furniture.
  Result<> kill(BodyId who);
  /// Marks a corpse as looted; looting it again does nothing. A wandering pack is cleared, corpses
  /// and all, once all its members are dead and looted. Fails with `invalid` if the body is not
  /// dead.
  Result<> loot(BodyId who);
  /// Takes any body out of the world, and reports `removed`. Its id is never used again. A pack
  /// goes with its last member.
  Result<> remove(BodyId who);

  // ---- Packs

  /// Placed and wandering packs, by id.
  std::vector<Pack> packs() const;
  /// The pack as it is now. Fails with `not_found` once it has been cleared.
  Result<Pack> pack(PackId id) const;
  /// Brings in a wandering pack now, with one member for each of from 1 to 1,000 kinds, and gives
  /// its id. It comes at an unseen spawn point, whatever `max_packs` is. Fails with `no_fit` if no
  /// such point has room, and the message says why.
  Result<PackId> spawn_pack(FloorIndex floor, std::span<const std::string> kinds);
  /// No pack comes in with a square in any of these areas, though one may walk through them. It
  /// replaces the earlier list.
  Result<> set_forbidden_zones(std::span<const Area> zones);
  /// Sets the chance, from 0 to 1, that a pack comes in on the floor in each game hour.
  Result<> set_wandering(FloorIndex floor, HourlyChance chance);
  /// Sets the weights, each from 0 to 1,000, of packs of one, two and so on. With none, the
  /// dungeon's apply again. Fails with `invalid` if all are 0.
  Result<> set_pack_weights(std::span<const double> weights);
  /// Where packs come in on a floor: the points that it marks, or else those laid by rule.
  // It is empty for a floor that does not exist.
  std::vector<Point> spawn_points(FloorIndex floor) const;

  // ---- The dungeon as it is now

  /// The dungeon that the World was created from, without the changes since.
  const Dungeon& dungeon() const;
  /// Every rule's value, defaults included.
  const Rules& rules() const;
  /// Changes rules from now on. A timer that is running ends when it would have under the new rule,
  /// or at once if that is past. If one rule is out of range, none changes.
  Result<> set_rules(const Rules& rules);
  /// Every kind of monster. Those added in play come last.
  std::span<const Kind> kinds() const;
  /// Every way, open or closed as it is now. Those added in play come last. Where ways go by index,
  /// one that has been removed leaves a gap: a closed way with an empty id and its ends on floor
  /// -1.
  std::span<const Way> ways() const;
  /// The number of floors, those added in play included. One that has been removed leaves a gap,
  /// which counts too, and whose `floor_id` is empty.
  int floor_count() const;
  /// The id of the floor with that index. The top one has 0.
  // It is empty for a floor that does not exist.
  std::string_view floor_id(FloorIndex floor) const;
  /// The floor's squares across and down.
  // It is 0x0 for a floor that does not exist.
  Size floor_size(FloorIndex floor) const;
  /// The index of the floor with that id, if there is one. The top one has 0.
  std::optional<FloorIndex> find_floor(std::string_view id) const;
  /// The index in `ways` of the way with that id, if there is one.
  std::optional<WayIndex> find_way(std::string_view id) const;
  /// The terrain of a square as it is now. Off the map it is wall.
  const Terrain& terrain(Place place) const;
  /// The thin wall or door on that side of the square, if there is one, without its `user`. A
  /// one-way edge is given from the square that it leads out of. There is none off the map.
  std::optional<Edge> edge(Place place, Side side) const;

  /// The cheapest path for a body of that kind, over other floors too, as a Pathfinder would give
  /// it on the dungeon as it is now. Furniture blocks, and monsters do not. `range` is a cost in
  /// squares of plain floor. A goal that cannot be reached, or a start that does not fit, is no
  /// failure: the status says so.
  Result<Path> path(const Kind& kind, Place from, const Goal& goal, SquareLimit range = unlimited,
                    const PathOptions& options = {}) const;
  Result<Path> path(const Kind& kind, Place from, std::span<const Goal> goals,
                    SquareLimit range = unlimited, const PathOptions& options = {}) const;
  /// What it costs a body of that kind, in squares of plain floor, to get from each place to the
  /// nearest of the goals, as a Pathfinder would give it on the dungeon as it is now. Fails with
  /// `invalid` unless the goals share a floor.
  Result<Field> field(const Kind& kind, std::span<const Goal> goals) const;

  /// Gives a square the terrain of a built-in glyph or one of the legend. Routes and sight change
  /// at once, and saves keep the edit. Fails with `no_fit` if a living body on the square could not
  /// stand on the new terrain.
  Result<> set_terrain(Place place, Glyph glyph);
  /// Replaces whatever is on that side of the square; the glyph `.` leaves nothing there. A step
  /// under way that it bars is undone, and saves keep the edit. Fails with `no_fit` if a living
  /// body could not stand across it.
  Result<> set_edge(FloorIndex floor, const Edge& edge);
  /// Makes a floor dark, or light again. On a dark floor only the squares that a light or the host
  /// lights are lit, and elsewhere a monster sees a body only within its `dark_sight_m`.
  Result<> set_dark(FloorIndex floor, bool dark);
  /// Replaces the fixed lights of a floor. They matter only while it is dark. Fails with `invalid`
  /// if one is off the map.
  Result<> set_lights(FloorIndex floor, std::span<const Light> lights);
  /// Sets the squares of a dark floor that the host's own lighting lights, beside those that its
  /// lights do. It replaces the earlier list, and squares off the map are ignored.
  Result<> set_lit(FloorIndex floor, std::span<const Point> squares);
  /// Closes or opens a way. Those who are in it when it closes still come out. A closed pit is a
  /// shut trapdoor, and a monster that stands on one falls when it opens.
  Result<> set_way_closed(WayIndex way, bool closed);
  /// Adds a kind of monster, and gives it. Fails with `invalid` if its id is empty or taken.
  Result<KindIndex> add_kind(const Kind& kind);
  /// Adds a floor below the others, with its monsters and furniture, and gives it. No way leads
  /// there until `add_way`. One that `generate` gave is taken as by `add_floor_of`. Fails with
  /// `invalid` if an id is taken, and with `no_fit` if a monster does not fit.
  Result<FloorIndex> add_floor(const FloorDef& floor);
  /// Adds the floor of that id in another dungeon, or its top floor, and gives it. The kinds that
  /// it needs and this World lacks come with it, and its ways do not. An id that was made up, such
  /// as `rat#3` or the generator's `floor_1`, is made up anew if it is taken. Fails as `add_floor`
  /// does, and with `invalid` if this World's legend lacks one of its glyphs, or differs on whether
  /// it can be walked on.
  Result<FloorIndex> add_floor_of(const Dungeon& source, std::string_view id = {});
  /// Adds a way, and gives it. Fails with `invalid` if its id is empty or taken, an end is off the
  /// map, or its two mouths share a square.
  Result<WayIndex> add_way(const Way& way);
  /// Takes a floor out of the world with its bodies, packs and ways, as an adapting load does when
  /// an update has removed it. Each body that goes reports `removed`.
  /// The party's companions there are put beside their leader. Other floors keep their indices, and
  /// that of one which play added may be used again. Fails with `invalid` if a party member is
  /// there.
  Result<> remove_floor(FloorIndex floor);
  /// Takes a way out of the world, as an adapting load does when an update has removed it.
  /// Its climbers are put at the end that they left. Other ways keep their
  /// indices, and that of one which play added may be used again.
  Result<> remove_way(WayIndex way);

  // ---- Layers

  /// Gives a layer a value from 0 to 1,000 for each square of a floor, and makes the layer if it is
  /// new. With no values it is all 0 there. Only the monsters whom the change concerns plan again.
  /// Fails with `invalid` for any other count of values, or for the built-in `threatened` and
  /// `exposed`.
  Result<> set_layer(std::string_view name, FloorIndex floor, FloorValues values);
  /// Does as `set_layer` for a few squares or rectangles, and leaves the others as they are.
  Result<> patch_layer(std::string_view name, FloorIndex floor, std::span<const Patch> patches);
  /// A layer's value for each square of a floor.
  Result<Field> layer(std::string_view name, FloorIndex floor) const;
  /// The index of a layer, for a goal `on` it. A layer is there once a call has set it, or a floor
  /// or a trait has named it.
  Result<int> find_layer(std::string_view name) const;
  /// A layer's value for a living body at each place of its floor: the greatest under its footprint
  /// or, for `threatened` and `exposed`, a count of the enemies that it knows of.
  Result<Field> layer_for(BodyId who, std::string_view name) const;

  // ---- Saves

  /// The whole world as bytes, without its dungeon. They are the same on every platform, and every
  /// later version loads them.
  std::vector<std::uint8_t> save() const;
  /// Replaces this game by a saved one. Rules and kinds come from this World's dungeon, so a save
  /// outlives their retuning, and a floor that the save does not know has its placed bodies. Fails
  /// with `mismatch` if a floor or way has changed or is gone, and with `invalid` if the save is
  /// damaged.
  Result<> load(std::span<const std::uint8_t> save, LoadMode mode = LoadMode::ordinary);
  /// Loads a save of an earlier edition of the dungeon, and lists what it had to change. Bodies and
  /// homes that no longer fit move to the nearest place that does, newly placed bodies with an id
  /// come in, and those whose floor or kind is gone are removed. With nothing to change it is
  /// `load`. Fails with `mismatch` if a party member's floor is gone or has no room for it.
  Result<std::vector<Change>> load_adapting(std::span<const std::uint8_t> save,
                                            LoadMode mode = LoadMode::ordinary);
  /// Another World that goes on bit for bit as this one would, for undo, look-ahead and rollback.
  /// The two share each floor until one of them changes it, and may be used on different threads.
  World clone() const;
  /// Makes this World the same as another, usually an earlier clone, its last events included. It
  /// keeps its own memory and what it has learnt of the floors, so it is far cheaper than a load.
  void restore(const World& other);
  /// A digest of all that bears on how the game goes on. With one version of the library, it is
  /// equal on every platform for equal seeds and calls. Handles and `user` data are left out.
  std::uint64_t hash() const;

 private:
  explicit World(std::unique_ptr<world::State> state);
  friend world::State& state_of(World& world);
  friend const map::Map& map_of(const World& world);

  std::unique_ptr<world::State> state_;
};

}  // namespace denizen
