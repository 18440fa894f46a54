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

struct WorldOptions {
  std::optional<std::uint64_t> seed{};  ///< Unset: the dungeon's.
  Driver driver = Driver::library;      ///< For every monster, wanderers included.
  bool step_events = false;
};

struct PartyMemberDef {
  std::string id{};  ///< Empty: one is made up.
  Place at{};
  Size size{};
  std::optional<double> speed_mps{};  ///< Unset: the rule of the same name.
  Driver driver = Driver::host;
  double light_m = 0;  ///< The radius of a light that it carries.
  std::optional<double>
      visibility{};  ///< A factor on the distance from which it is seen. Unset: 1.
};

enum class LoadMode : std::uint8_t {
  ordinary,  ///< Forgets trails, and puts each climber at the nearer end of its way.
  exact,     ///< Continues bit for bit as if never saved.
};

/// Later versions may add to these.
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
DENIZEN_API std::string_view name_of(ChangeType type);

/// One thing that an adapting load found different, or had to change.
struct Change {
  ChangeType type = ChangeType::floor_added;
  std::string name{};  ///< The id of the floor, way, kind or body. For an edit, its floor's.
  std::string was{};   ///< What the save calls one that is renamed.
  BodyId who = BodyId::none;
  std::optional<Place> from{};  ///< It may be off the map now.
  std::optional<Place> at{};
  std::string text{};  ///< All this as English, such as `way "ladder" has moved`.
};

/// What a save holds, read without its dungeon.
struct SaveInfo {
  int format = 0;
  std::string dungeon{};  ///< Its name.
  std::uint64_t seed = 0;
  GameTime time{};
  std::int64_t hour = 0;
  std::vector<std::string> floors{};
  int monsters = 0;  ///< The dead and the climbers included.
  int dead = 0;
  int climbers = 0;
  int furniture = 0;
  int party_members = 0;
  int packs = 0;
  int terrain_edits = 0;
};
DENIZEN_API Result<SaveInfo> inspect_save(std::span<const std::uint8_t> save);
/// Whether the bytes begin as a save does, however damaged the rest may be.
DENIZEN_API bool is_save(std::span<const std::uint8_t> bytes);

namespace world {
struct State;
}

class DENIZEN_API World {
 public:
  /// Places the dungeon's furniture and monsters, and fails if one does not fit. There is no party
  /// until `set_party` or `add_party_member`.
  static Result<World> create(const Dungeon& dungeon, const WorldOptions& options = {});
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  /// Does now what the first search of each floor and kind would do, and more that makes later
  /// ones quick, so that no frame has to. It changes no outcome. Call it again after a load.
  void prepare() const;

  // ---- Time

  /// Lets game time pass, and gives how much did: less than `duration` only when an event of a
  /// type in `stop_at` happened. Advancing by a and then b equals advancing by a + b.
  Result<GameTime> advance(GameTime duration, std::span<const EventType> stop_at);
  Result<> advance(GameTime duration);
  /// Lets game hours pass. With `wake`, the rest ends when a monster notices the party, or
  /// goes for a companion with the party in view.
  Result<GameTime> rest(double hours, bool wake = false);
  /// All that happened from the end of the advance before last to the end of the last, in order,
  /// so what a call between the two caused is here too.
  // Valid until the next advance.
  std::span<const Event> events() const;
  /// Whether each step of each monster is an event.
  void set_step_events(bool on);

  /// The game time gone by.
  GameTime now() const;
  /// Game hours gone by. They stand still while the clock is stopped, though bodies move on.
  double hours() const;
  /// Whether the hours go by.
  bool clock_running() const;
  /// Stops or starts the hours, and with them the rolls for packs. Bodies move on either way.
  void set_clock_running(bool running);

  // ---- The party

  /// Reports where the first member is, and adds it if there is none. Monsters never block it.
  Result<> set_party(Place at, int way = nearest_way);
  /// Gives its id. Fails with `no_fit` if the terrain does not admit it.
  Result<BodyId> add_party_member(const PartyMemberDef& def);
  /// The ids of the members, in the order that they were added.
  std::vector<BodyId> party() const;
  /// Replaces the library's sight for this member by the host's own, until `clear_seen`. On a new
  /// floor the member sees nothing until the next `set_seen`, or the library's sight comes back
  /// when time passes without one.
  Result<> set_seen(BodyId member, std::span<const Point> squares);
  /// Gives a member the library's sight again.
  Result<> clear_seen(BodyId member);
  /// The radius of the light that a member carries. 0 is none.
  Result<> set_light(BodyId member, double radius_m);
  /// A factor, from 0 to 100, on the distance from which monsters see a member.
  Result<> set_visibility(BodyId member, double factor);
  /// The last crossings of a party member or other quarry, oldest first.
  std::vector<Crossing> trail(BodyId who) const;

  // ---- Reading bodies

  /// The body as it is now. Fails with `not_found` once it has been removed, as every call does.
  Result<Body> body(BodyId who) const;
  /// The body of that name, if there is one.
  BodyId find_body(std::string_view name) const;
  /// Every monster, party member and piece of furniture, by id.
  std::vector<Body> bodies() const;
  /// Those on a floor, by id. A climber is listed on the floor that it left.
  std::vector<Body> bodies_on(int floor) const;
  // The same into memory that is used again.
  void bodies_on(int floor, std::vector<Body>& out) const;
  /// Each body with a square in the area, once: monsters, furniture, the party, then the dead.
  std::vector<BodyId> bodies_in(const Area& area) const;
  /// The first of the bodies on a square, or none.
  BodyId pick(Place place) const;
  /// What it is doing, and why it stayed behind the last time that its quarry left.
  Result<Explanation> explain(BodyId who) const;
  /// Where it wants to go, for a body that the host moves.
  Result<Steering> steering(BodyId who) const;

  /// Whether the body could stand there now, other bodies considered.
  bool fits(BodyId who, Place place) const;
  /// The squares that any square of `viewer` sees within `radius` squares, by y and then x.
  Result<std::vector<Point>> visible(const Area& viewer, double radius = unlimited) const;
  /// The squares where a living monster would see a body now, by y and then x: its range, its cone
  /// and the light considered. None while it is asleep, stunned, climbing or under orders.
  Result<std::vector<Point>> view(BodyId who) const;
  /// Whether a square is lit, as all are on a floor that is not dark.
  bool lit(Place place) const;
  /// Symmetric: whether any square of one sees any square of the other.
  bool sees(const Area& a, const Area& b) const;
  /// Symmetric: whether a missile can fly between them. Foliage, bars and chasms let it by.
  bool line_of_fire(const Area& a, const Area& b) const;

  // ---- Moving bodies

  /// A turn move on its own floor: instant, with every blocking body as an obstacle.
  Result<Move> move(BodyId who, const Goal& goal, double range = unlimited);
  Result<Move> move(BodyId who, std::span<const Goal> goals, double range = unlimited);
  /// A move that the options stop early is `partial`. Fails if an id to ignore is stale.
  Result<Move> move(BodyId who, const Goal& goal, double range, const MoveOptions& options);
  Result<Move> move(BodyId who, std::span<const Goal> goals, double range,
                    const MoveOptions& options);
  /// What `move` would give. It changes nothing.
  Result<Move> preview(BodyId who, const Goal& goal, double range = unlimited) const;
  Result<Move> preview(BodyId who, std::span<const Goal> goals, double range = unlimited) const;
  Result<Move> preview(BodyId who, const Goal& goal, double range,
                       const MoveOptions& options) const;
  Result<Move> preview(BodyId who, std::span<const Goal> goals, double range,
                       const MoveOptions& options) const;
  /// Spends that much of a turn-driven body's time on its own goal, by the steps that the library
  /// would take, and gives them. What does not pay for a step is kept for its next turn. The status
  /// is `out_of_range` if its time ran out, and `partial` if it has to wait or can get no nearer.
  /// It may trade places with a monster in its way. One that is stunned, held or climbing stays.
  /// Fails for another driver, or a time that is negative or no number.
  Result<Move> take_turn(BodyId who, GameTime duration);
  /// The places that a turn move could reach, cheapest first.
  Result<std::vector<Reachable>> reachable(BodyId who, double range) const;
  Result<std::vector<Reachable>> reachable(BodyId who, double range,
                                           const ReachOptions& options) const;

  /// Where a host-driven body's centre really is; z is ignored.
  Result<> report_position(BodyId who, int floor, Position position, int way = nearest_way);
  /// Turns it to the nearest of the eight directions. A host-driven body then keeps that facing
  /// whatever positions are reported, until it is given 0,0; another keeps it until its next step.
  /// A monster that is at home will stand so whenever it is there.
  Result<> set_facing(BodyId who, Point direction);
  /// Puts a body there at once, out of a shaft too. Its home stays.
  Result<> teleport(BodyId who, Place to, int way = no_way);
  /// Knocks a body back along a straight line by `offset` squares, or until something stops it.
  /// A climber falls to the lower end of its way.
  Result<Move> push(BodyId who, Point offset);
  /// Grows or shrinks it where it stands. Fails with `no_fit` if there is no room.
  Result<> resize(BodyId who, Size size);
  /// Swaps the sides of an oblong body.
  Result<> turn(BodyId who);
  /// Turns a monster into another kind.
  Result<> set_kind(BodyId who, std::string_view kind);
  /// Who moves it: `advance`, the host's turns, or the host's own physics.
  Result<> set_driver(BodyId who, Driver driver);
  /// Attaches 64 bits of the host's own, which the body and its events then carry.
  Result<> set_handle(BodyId who, std::uint64_t handle);

  // ---- Minds

  /// Provokes a monster, and tells it once where its quarry is. With none named, that is the one
  /// from `set_quarry` or else the nearest party member; for the party's own side it is the nearest
  /// enemy on the floor, if any. It wakes a sleeper, and one whose faction flees that body flees.
  Result<> alert(BodyId who, BodyId quarry = BodyId::none);
  /// Draws the monsters within `radius_m` of it, measured along open floor and through ways, and
  /// gives those that heed it, even one with no way to get there. The stunned do not, nor do those
  /// with an order, a quarry or a threat to see to. Companions, and those that hunt nobody, only
  /// wake.
  Result<std::vector<BodyId>> make_noise(Place at, double radius_m);
  /// Makes a monster hunt this body in place of the party, or the party again for none. One that
  /// `tracks` always knows where its quarry is on its own floor, as a pet does.
  Result<> set_quarry(BodyId who, BodyId quarry, bool tracks = false);
  /// Has a monster flee that body until it calms down. With none named, that is its quarry, or else
  /// the one that `alert` would choose. It ends an order.
  Result<> flee(BodyId who, BodyId threat = BodyId::none);
  /// A monster's own traits, without those that it has from its kind.
  Result<Traits> traits(BodyId who) const;
  /// Replaces all of a monster's own traits. Fails for an unknown faction or a number out of range.
  Result<> set_traits(BodyId who, const Traits& traits);
  /// Makes a monster the companion of a party member or another monster, or of none. Fails if that
  /// would make a ring. When a leader dies, its companions stay in its faction; those of a party
  /// member go on with the first member that is left.
  Result<> set_leader(BodyId who, BodyId leader);
  /// The points that a monster's home goes round, on the floor of that home.
  Result<std::vector<Point>> patrol(BodyId who) const;
  /// It makes for the first point. No points end the patrol where the monster is.
  Result<> set_patrol(BodyId who, std::span<const Point> points);
  /// A monster that is put to sleep forgets its hunt or its order, and its home is where it lies.
  /// A climber cannot be.
  Result<> set_asleep(BodyId who, bool asleep);
  /// `party` and `monsters` first.
  std::span<const Faction> factions() const;
  /// Adds a faction, or replaces the one of that id. A hunt or a flight that no longer has a reason
  /// ends at once. Fails if it names an unknown faction.
  Result<> set_faction(const Faction& faction);
  /// Where it stays, and walks back to after a hunt.
  Result<> set_home(BodyId who, Place home);
  /// Gives a body a goal on any floor in place of its own mind, until `clear_order`.
  Result<> order(BodyId who, const Goal& goal);
  /// Orders a body to walk to a way on its floor and climb it.
  Result<> order_climb(BodyId who, int way);
  /// Leaves it to its own mind again.
  Result<> clear_order(BodyId who);

  // ---- Life and death

  /// Gives its id. Fails with `no_fit` if terrain or another body is in the way.
  Result<BodyId> add_monster(int floor, const MonsterDef& def);
  /// Gives its id. Fails with `no_fit` if terrain or another body is in the way.
  Result<BodyId> add_furniture(int floor, const FurnitureDef& def);
  /// It neither moves nor senses for a while, and hangs where it is in a shaft. Zero ends a stun.
  Result<> stun(BodyId who, GameTime duration);
  /// It senses but does not move, in a shaft too, until it is let go.
  Result<> set_held(BodyId who, bool held);
  /// Scales its speed, from its next step on and at once in a shaft. 0.01 to 100.
  Result<> set_pace(BodyId who, double pace);
  /// Leaves a corpse. A climber's falls to the lower end of its way.
  Result<> kill(BodyId who);
  /// Marks a corpse as looted. A dead pack is cleared once all its members are.
  Result<> loot(BodyId who);
  /// Takes it out of the world. Its id is never used again.
  Result<> remove(BodyId who);

  // ---- Packs

  /// Placed and wandering packs, by id.
  std::vector<Pack> packs() const;
  /// The pack as it is now. Fails with `not_found` once it has been cleared.
  Result<Pack> pack(PackId id) const;
  /// Brings in wanderers of these kinds now, at an unseen spawn point, whatever the cap.
  Result<PackId> spawn_pack(int floor, std::span<const std::string> kinds);
  /// No pack comes in with a square in any of these. Replaces the earlier list.
  Result<> set_forbidden_zones(std::span<const Area> zones);
  /// The chance, from 0 to 1, that a pack comes in on the floor in each game hour.
  Result<> set_wandering(int floor, double chance);
  /// The weights of packs of one, two and so on. With none, the three rules apply again.
  Result<> set_pack_weights(std::span<const double> weights);
  /// Where packs come in.
  std::vector<Point> spawn_points(int floor) const;

  // ---- The dungeon as it is now

  /// The one that it was created from, without the changes since.
  const Dungeon& dungeon() const;
  /// Every rule's value, defaults included.
  const Rules& rules() const;
  /// Changes rules from now on. If one is out of range, none changes.
  Result<> set_rules(const Rules& rules);
  /// Those added in play come last.
  std::span<const Kind> kinds() const;
  /// Those added in play come last.
  std::span<const Way> ways() const;
  /// Those added in play included.
  int floor_count() const;
  std::string_view floor_id(int floor) const;
  /// Squares across and down.
  Size floor_size(int floor) const;
  /// The index of the floor with that id, if there is one. The top one has 0.
  std::optional<int> find_floor(std::string_view id) const;
  /// The index in `ways` of the way with that id, if there is one.
  std::optional<int> find_way(std::string_view id) const;
  /// As it is now. Outside the map it is wall.
  const Terrain& terrain(Place place) const;
  /// What is on that side of the square, if anything, without its `user`. A one-way edge is given
  /// from the square that it leads out of.
  std::optional<Edge> edge(Place place, Side side) const;

  /// The cheapest path for a body of that kind, over other floors too, as a Pathfinder would give
  /// it on the dungeon as it is now. Furniture blocks, and monsters do not.
  Result<Path> path(const Kind& kind, Place from, const Goal& goal, double range = unlimited) const;
  Result<Path> path(const Kind& kind, Place from, std::span<const Goal> goals,
                    double range = unlimited) const;
  /// Likewise what it costs to get from each place to the nearest of the goals, which share a
  /// floor.
  Result<Field> field(const Kind& kind, std::span<const Goal> goals) const;

  /// Refused with `no_fit` if a living body on the square could not stand on the new terrain.
  Result<> set_terrain(Place place, Glyph glyph);
  /// Replaces whatever is on that side of the square; the glyph `.` leaves nothing there. Refused
  /// with `no_fit` if a living body could not stand across it. A step under way that it bars is
  /// undone.
  Result<> set_edge(int floor, const Edge& edge);
  /// On a dark floor only the squares that a light or the host lights are lit.
  Result<> set_dark(int floor, bool dark);
  /// Replaces the lights of a floor.
  Result<> set_lights(int floor, std::span<const Light> lights);
  /// The squares that the host's own lighting adds to those. Replaces the earlier list.
  Result<> set_lit(int floor, std::span<const Point> squares);
  /// Those in a way when it closes still come out.
  Result<> set_way_closed(int way, bool closed);
  /// Adds a kind of monster, and gives it.
  Result<int> add_kind(const Kind& kind);
  /// Adds a floor below the others, with its monsters and furniture, and gives it.
  Result<int> add_floor(const FloorDef& floor);
  /// Adds a way, and gives it.
  Result<int> add_way(const Way& way);

  // ---- Saves

  /// The whole world, without its dungeon. The bytes are the same on every platform.
  std::vector<std::uint8_t> save() const;
  /// Rules and kinds come from this World's dungeon, so a save outlives their retuning, and a floor
  /// that the save does not know has its placed bodies. Fails with `mismatch` if a floor or way has
  /// changed or is gone, and with `invalid` if the save is damaged. A failure changes nothing.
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
  /// Equal on every platform for equal seeds and calls. Handles are left out.
  std::uint64_t hash() const;

 private:
  explicit World(std::unique_ptr<world::State> state);
  friend world::State& state_of(World& world);

  std::unique_ptr<world::State> state_;
};

}  // namespace denizen
