// Random games meet random updates.
#include <set>

#include "support/files.hpp"
#include "support/mayhem.hpp"

namespace denizen {
namespace {

class Updater {
 public:
  Updater(DungeonDef def, std::uint64_t seed) : def_(std::move(def)), random_(seed, "update") {}

  /// One that a new game can start in.
  Dungeon next_edition() {
    for (const DungeonDef before = def_;; def_ = before) {
      for (int count = random_.between(1, 4); count > 0; --count) change();
      const auto dungeon = Dungeon::create(def_);
      if (dungeon && World::create(*dungeon)) return *dungeon;
    }
  }

 private:
  template <class T>
  T& any(std::vector<T>& items) {
    return items[random_.below(items.size())];
  }
  Point anywhere(const FloorDef& floor) {
    const int x = static_cast<int>(random_.below(floor.rows[0].size()));
    return {x, static_cast<int>(random_.below(floor.rows.size()))};
  }
  template <class Def>
  void rename(Def& def) {
    def.was.push_back(def.id);
    def.id += '+';
  }

  void change() {
    const int index = static_cast<int>(random_.below(def_.floors.size()));
    FloorDef& floor = def_.floors[index];
    const std::string id = "new" + std::to_string(random_.below(1000));
    if (random_.chance(0.4)) return change_key(floor);
    const int action = random_.between(0, 11);
    if (action < 2) build_walls(floor);
    if (action == 2) shrink(index);
    if (action == 3) rename(floor);
    if (action == 4 && def_.floors.size() > 1) remove_floor(index);
    if (action == 5 && !def_.ways.empty()) change_way();
    if (action == 6) change_kind();
    if (action == 7) floor.furniture.push_back({.id = id, .at = anywhere(floor), .size = {2, 1}});
    if (action == 8) any(def_.kinds).size = {random_.between(1, 3), random_.between(1, 3)};
    if (action == 9) def_.floors.push_back({.id = id, .rows = open_rows(5, 5)});
    if (action >= 9) {
      FloorDef& home = action == 9 ? def_.floors.back() : floor;
      home.monsters.push_back({.id = id, .kind = any(def_.kinds).id, .at = anywhere(home)});
    }
  }

  void change_key(FloorDef& floor) {
    const int action = random_.between(0, 9);
    if (action == 0) def_.rules.speed_mps = random_.between(1, 9);
    if (action == 1) floor.dark = !floor.dark;
    if (action < 4 && !floor.furniture.empty()) any(floor.furniture).at = anywhere(floor);
    if (floor.monsters.empty()) return;
    MonsterDef& monster = any(floor.monsters);
    if (action == 4) monster.at = anywhere(floor);
    if (action == 5) monster.kind = any(def_.kinds).id;
    if (action == 6) monster.leader = random_.chance(0.5) ? "party" : any(floor.monsters).id;
    if (action == 7) monster.patrol = {anywhere(floor), monster.at};
    if (action == 8) monster.asleep = !monster.asleep;
    if (action == 9) monster.pack = "gang" + std::to_string(random_.below(3));
  }

  void build_walls(FloorDef& floor) {
    const char glyph = "##_=."[random_.below(5)];
    const Point corner = anywhere(floor);
    for (const Point at : Squares(corner, {random_.between(1, 25), random_.between(1, 15)})) {
      if (at.y < std::ssize(floor.rows) && at.x < std::ssize(floor.rows[0]))
        floor.rows[at.y][at.x] = glyph;
    }
  }

  void shrink(int index) {
    FloorDef& floor = def_.floors[index];
    const Point last = anywhere(floor);
    floor.rows.resize(last.y + 1);
    for (std::string& row : floor.rows) row.resize(last.x + 1);
    const auto off = [&](Place end) {
      return end.floor == index && (end.x > last.x || end.y > last.y);
    };
    std::erase_if(def_.ways, [&](const Way& way) { return std::ranges::any_of(way.ends, off); });
  }

  void remove_floor(int index) {
    def_.floors.erase(def_.floors.begin() + index);
    std::erase_if(def_.ways, [&](const Way& way) {
      return way.ends[0].floor == index || way.ends[1].floor == index;
    });
    for (Way& way : def_.ways) {
      for (Place& end : way.ends) end.floor -= static_cast<int>(end.floor > index);
    }
  }

  void change_way() {
    Way& way = any(def_.ways);
    Place& end = way.ends[random_.below(2)];
    const int action = random_.between(0, 2);
    if (action == 0) rename(way);
    if (action == 1) end = on_floor(end.floor, anywhere(def_.floors[end.floor]));
    if (action == 2) std::erase(def_.ways, Way(way));
  }

  void change_kind() {
    const std::string id = any(def_.kinds).id;
    const auto kind = std::ranges::find(def_.kinds, id, &Kind::id);
    if (def_.kinds.size() > 1 && random_.chance(0.5)) {
      def_.kinds.erase(kind);
    } else {
      rename(*kind);
    }
    for (FloorDef& floor : def_.floors) {
      if (floor.pool) std::erase(*floor.pool, id);
      std::erase_if(floor.monsters, [&](const MonsterDef& monster) { return monster.kind == id; });
    }
  }

  DungeonDef def_;
  Random random_;
};

/// As `misplacement`, but furniture that an update places is taken as it is drawn.
std::string misplaced_walker(World& world) {
  for (const Body& body : world.bodies()) {
    if (body.role == Role::furniture || body.state == BodyState::dead || body.climb) continue;
    for (const Point square : Squares(body.area())) {
      const Terrain& terrain = world.terrain(on_floor(body.at.floor, square));
      if (!terrain.walkable && !terrain.flyable) return std::string(body.name) + " is in a wall";
    }
    for (const BodyId id : world.bodies_in(body.area())) {
      const Body other = must(world.body(id));
      const bool blocks = other.state != BodyState::dead && other.role != Role::party;
      if (id != body.id && blocks && (body.role != Role::party || other.role == Role::furniture))
        return std::string(body.name) + " overlaps " + std::string(other.name);
    }
  }
  return {};
}

/// Every body that came, went, moved or changed size is listed, and no other.
void expect_all_listed(const World& old, const World& now, const std::vector<Change>& changes) {
  std::multiset<std::pair<ChangeType, BodyId>> listed;
  for (const Change& change : changes) listed.emplace(change.type, change.who);
  // A second change may undo the first, as when a kind grows and its monster takes another kind.
  const auto agrees = [&](ChangeType type, BodyId who, bool differs) {
    return listed.count({type, who}) != (differs ? 0U : 1U);
  };
  for (const Body& was : old.bodies()) {
    SCOPED_TRACE(was.name);
    const auto is = now.body(was.id);
    ASSERT_EQ(listed.contains({ChangeType::body_removed, was.id}), !is);
    if (!is) continue;
    EXPECT_EQ(is->name, was.name);
    const bool ends_climb = was.role == Role::monster && was.climb && !is->climb;
    EXPECT_TRUE(
        agrees(ChangeType::body_moved, was.id, is->at.point() != was.at.point() || ends_climb));
    EXPECT_TRUE(agrees(ChangeType::body_resized, was.id, is->size != was.size));
  }
  for (const Body& is : now.bodies())
    EXPECT_EQ(listed.contains({ChangeType::body_added, is.id}), !old.body(is.id)) << is.name;
}

bool lacks_room_for_the_party(const Error& error) {
  return error.code == ErrorCode::mismatch && error.message.find("party") != std::string::npos;
}

TEST(Adapt, AfterAnyUpdateNobodyIsInAWallOverlapsOrIsLostUnlisted) {
  DungeonDef first = mayhem_dungeon();
  first.rules.hour_s = 4;
  for (FloorDef& floor : first.floors) {
    floor.furniture = {{.id = floor.id + " chest", .at = {24, 10}, .size = {2, 1}}};
    floor.monsters = {{.id = floor.id + " guard", .kind = "man", .at = {12, 3}, .pack = "watch"},
                      {.kind = "rat", .at = {3, 12}}};
  }
  first.floors.push_back(
      {.id = "far", .rows = open_rows(40, 30), .wandering = 1, .pool = {{"rat"}}});
  first.rules.pack_wait_s = 1;
  int loads = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    first.rules.quiet_floors = seed % 2 == 1;
    World old = must(World::create(must(Dungeon::create(first)), {.seed = seed}));
    Mayhem mayhem(old, seed, 25);
    for (std::uint64_t round = 0; round < 12; ++round) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", round " << round);
      for (int call = 0; call < 8; ++call) {
        mayhem.act(old);
        must(old.advance(seconds(0.23)));
      }
      Updater updater(first, (seed * 100) + round);
      std::optional<World> latest;
      for (int edition = 0; edition < 3; ++edition) {
        const World& before = latest ? *latest : old;
        const std::vector<std::uint8_t> save = before.save();
        World world = must(World::create(updater.next_edition()));
        const std::uint64_t fresh = world.hash();
        const auto changes = world.load_adapting(save, LoadMode::exact);
        if (!changes) {
          ASSERT_TRUE(lacks_room_for_the_party(changes.error())) << changes.error().message;
          ASSERT_EQ(world.hash(), fresh);
          break;
        }
        ++loads;
        ASSERT_EQ(misplaced_walker(world), "");
        expect_all_listed(before, world, *changes);
        ASSERT_EQ(message_of(world.load(world.save(), LoadMode::exact)), "no error");
        if (round % 2 == 0) must(world.load_adapting(save));
        must(world.advance(seconds(4)));
        ASSERT_EQ(misplaced_walker(world), "");
        latest = std::move(world);
      }
    }
  }
  EXPECT_GT(loads, 300);
}

}  // namespace
}  // namespace denizen
