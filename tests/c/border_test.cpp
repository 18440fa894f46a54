// What holds for every call: struct sizes, bad arguments and exceptions.
#include <array>
#include <cstddef>
#include <cstring>
#include <span>
#include <stdexcept>
#include <thread>

#include "c/arguments.hpp"
#include "c/errors.hpp"
#include "c/support.hpp"

namespace denizen::c {
namespace {

using testing::HasSubstr;
using CBorder = InCellar;

/// denizen_body as an earlier and a later header might have it.
struct OldBody {
  uint32_t struct_size = sizeof(OldBody);
  denizen_body_id id = 0;
  uint64_t handle = 0;
};

template <class C>
struct Newer {
  C known{};
  uint64_t added = 0;
};

TEST_F(CBorder, AnOlderArrayIsFilledAtItsOwnStrideAndNoFurther) {
  EXPECT_OK(denizen_world_set_handle(world, spider, 77));
  std::array<OldBody, 3> bodies{};
  bodies[2].id = 999;
  size_t count = 0;
  EXPECT_OK(denizen_world_bodies(world, reinterpret_cast<denizen_body*>(bodies.data()), 3, &count));
  EXPECT_EQ(count, 2U);
  EXPECT_EQ(bodies[0].id, goblin);
  EXPECT_EQ(bodies[1].id, spider);
  EXPECT_EQ(bodies[1].handle, 77U);
  EXPECT_EQ(bodies[1].struct_size, sizeof(OldBody));
  EXPECT_EQ(bodies[2].id, 999U);
}

TEST_F(CBorder, ANewerArrayHasItsUnknownFieldsZeroed) {
  std::array<Newer<denizen_body>, 2> bodies{};
  std::memset(static_cast<void*>(&bodies), 0xFF, sizeof bodies);
  bodies[0].known.struct_size = sizeof bodies[0];
  size_t count = 0;
  EXPECT_OK(denizen_world_bodies(world, &bodies[0].known, 2, &count));
  EXPECT_STREQ(bodies[1].known.name, "spider");
  EXPECT_EQ(bodies[1].known.struct_size, sizeof bodies[1]);
  EXPECT_EQ(bodies[0].added + bodies[1].added, 0U);
}

TEST_F(CBorder, AShortArrayGetsWhatFitsAndTheWholeCount) {
  std::array bodies{sized<denizen_body>(), sized<denizen_body>()};
  size_t count = 0;
  EXPECT_OK(denizen_world_bodies(world, bodies.data(), 1, &count));
  EXPECT_EQ(count, 2U);
  EXPECT_EQ(bodies[0].id, goblin);
  EXPECT_EQ(bodies[1].id, 0U);
}

/// The kinds of a dungeon that is given these.
std::vector<denizen_kind> kinds_from(const void* kinds, OwnedDungeon& dungeon,
                                     denizen_error_code expected = DENIZEN_OK) {
  const char* const row = "...";
  auto floor = made_by(denizen_floor_def_init);
  floor.id = "a";
  floor.rows = &row;
  floor.row_count = 1;
  auto def = made_by(denizen_dungeon_def_init);
  def.floors = &floor;
  def.floor_count = 1;
  def.kinds = static_cast<const denizen_kind*>(kinds);
  def.kind_count = 2;
  EXPECT_EQ(denizen_dungeon_create(&def, &dungeon.handle), expected) << denizen_error_message();
  if (dungeon == nullptr) return {};
  return all_of<denizen_kind>(denizen_dungeon_kinds, dungeon);
}

TEST(CSizes, FieldsThatAnOlderDefinitionLacksTakeTheirDefaults) {
  struct OldKind {
    uint32_t struct_size;
    denizen_bool flies, boss, opens_doors;
    const char* id;
  };
  std::array<OldKind, 2> old{};
  for (OldKind& kind : old)
    EXPECT_OK(denizen_kind_init(reinterpret_cast<denizen_kind*>(&kind), sizeof kind));
  old[0].id = "rat";
  old[1].id = "bat";
  old[1].flies = 1;
  OwnedDungeon dungeon;
  const auto kinds = kinds_from(old.data(), dungeon);
  ASSERT_EQ(kinds.size(), 2U);
  EXPECT_STREQ(kinds[1].id, "bat");
  EXPECT_TRUE(kinds[1].flies && kinds[1].opens_doors);
  EXPECT_EQ(kinds[1].height_m, 1.8);
  EXPECT_EQ(kinds[1].size.w, 1);
}

template <class C>
void expect_zero_past(std::size_t released, denizen_error_code (*init)(C*, size_t)) {
  const C usual = made_by(init);
  for (const std::byte byte : std::as_bytes(std::span(&usual, 1)).subspan(released))
    EXPECT_EQ(byte, std::byte{0}) << "in a struct of " << sizeof usual << " bytes";
}

// A program that fills a struct without its `_init`, and is compiled again, leaves them zero.
TEST(CSizes, AFieldAddedSinceTheFirstReleaseHasItsDefaultWhileItIsZero) {
  constexpr std::size_t pointer = sizeof(void*);
  expect_zero_past(offsetof(denizen_terrain, user) + pointer, denizen_terrain_init);
  expect_zero_past(offsetof(denizen_kind, user) + pointer, denizen_kind_init);
  expect_zero_past(offsetof(denizen_furniture_def, user) + pointer, denizen_furniture_def_init);
  auto monster = made_by(denizen_monster_def_init);
  const std::size_t released = offsetof(denizen_monster_def, user) + pointer;
  std::memset(reinterpret_cast<std::byte*>(&monster) + released, 0, sizeof monster - released);
  EXPECT_EQ(take<MonsterDef>(&monster, "def"), MonsterDef{});
  expect_zero_past(offsetof(denizen_floor_def, user) + pointer, denizen_floor_def_init);
  expect_zero_past(offsetof(denizen_way, user) + pointer, denizen_way_init);
  expect_zero_past(offsetof(denizen_dungeon_def, user) + pointer, denizen_dungeon_def_init);
  expect_zero_past(offsetof(denizen_world_options, step_events) + sizeof(denizen_bool),
                   denizen_world_options_init);
  expect_zero_past(offsetof(denizen_party_member_def, id) + pointer, denizen_party_member_def_init);
  expect_zero_past(offsetof(denizen_generate_options, legend_count) + sizeof(size_t),
                   denizen_generate_options_init);
}

TEST(CSizes, ANewerDefinitionIsTakenUnlessItUsesANewField) {
  std::array<Newer<denizen_kind>, 2> newer{{{.added = 5}, {.added = 5}}};
  for (auto& kind : newer) EXPECT_OK(denizen_kind_init(&kind.known, sizeof kind));
  newer[0].known.id = "rat";
  newer[1].known.id = "bat";
  OwnedDungeon dungeon;
  EXPECT_STREQ(kinds_from(newer.data(), dungeon).at(1).id, "bat");

  OwnedDungeon refused;
  newer[1].added = 1;
  kinds_from(newer.data(), refused, DENIZEN_ERROR_MISMATCH);
  newer[1].known.struct_size = sizeof(denizen_kind);
  kinds_from(newer.data(), refused, DENIZEN_ERROR_INVALID);
  EXPECT_THAT(denizen_error_message(), HasSubstr("different struct_size"));
}

TEST_F(CBorder, AForgottenSizeIsRefusedBeforeAnythingChanges) {
  const uint64_t before = hash();
  const denizen_goal goal{DENIZEN_GOAL_AT, {{cellar, 12, 3}, {}}, 0};
  for (const uint32_t size : {0U, 4U, 50U, 0xCDCDCDCCU}) {
    denizen_path path{};
    path.struct_size = size;
    EXPECT_EQ(denizen_world_move(world, goblin, &goal, 1, 9, nullptr, &path),
              DENIZEN_ERROR_INVALID);
    EXPECT_THAT(denizen_error_message(), HasSubstr("struct_size"));
    EXPECT_EQ(denizen_world_push(world, goblin, {0, 1}, &path), DENIZEN_ERROR_INVALID);
  }
  EXPECT_EQ(denizen_world_make_noise(world, {cellar, 12, 2}, 20, nullptr, 5, nullptr),
            DENIZEN_ERROR_INVALID);
  EXPECT_EQ(hash(), before);
}

TEST_F(CBorder, BadArgumentsAreRefusedByNameAndChangeNothing) {
  const uint64_t before = hash();
  const auto refused = [](denizen_error_code code, denizen_error_code expected, const char* words) {
    EXPECT_EQ(code, expected) << words;
    EXPECT_THAT(denizen_error_message(), HasSubstr(words));
  };
  const std::array<const char*, 2> kinds{"goblin", nullptr};
  const std::array<denizen_rule_value, 2> rules{{{"give_up_s", 1}, {"give_up", 1}}};
  const denizen_goal goal{9, {}, 0};
  denizen_size size{};
  size_t count = 0;
  refused(denizen_world_hash(world, nullptr), DENIZEN_ERROR_INVALID, "out is null");
  refused(denizen_world_party(world, nullptr, 0, nullptr), DENIZEN_ERROR_INVALID, "count is null");
  refused(denizen_world_set_kind(world, goblin, nullptr), DENIZEN_ERROR_INVALID, "kind is null");
  refused(denizen_world_add_monster(world, 0, nullptr, nullptr), DENIZEN_ERROR_INVALID,
          "def is null");
  refused(denizen_world_spawn_pack(world, 0, kinds.data(), 2, nullptr), DENIZEN_ERROR_INVALID,
          "null element");
  refused(denizen_world_spawn_pack(world, 0, kinds.data(), SIZE_MAX, nullptr), DENIZEN_ERROR_LIMIT,
          "kinds has");
  refused(denizen_world_set_forbidden_zones(world, nullptr, 1), DENIZEN_ERROR_INVALID,
          "zones is null");
  for (const int driver : {-1, 3, 256})
    refused(denizen_world_set_driver(world, goblin, driver), DENIZEN_ERROR_INVALID,
            "unknown value");
  refused(denizen_world_order(world, goblin, &goal), DENIZEN_ERROR_INVALID, "unknown value 9");
  refused(denizen_world_set_rules(world, rules.data(), 2), DENIZEN_ERROR_NOT_FOUND, "give_up_s");
  refused(denizen_world_floor_size(world, 2, &size), DENIZEN_ERROR_NOT_FOUND, "floor 2");
  refused(denizen_world_trail(world, 99, nullptr, 0, &count), DENIZEN_ERROR_NOT_FOUND, "99");
  refused(denizen_world_teleport(world, spider, {cellar, 0, 0}, DENIZEN_NO_WAY),
          DENIZEN_ERROR_NO_FIT, "spider");
  refused(denizen_world_load(world, "junk", 4, DENIZEN_LOAD_EXACT), DENIZEN_ERROR_INVALID, "save");
  refused(denizen_read_save("missing.save", world, DENIZEN_LOAD_EXACT), DENIZEN_ERROR_IO,
          "missing.save");
  EXPECT_NE(denizen_world_advance(world, -1), DENIZEN_OK);
  EXPECT_NE(denizen_world_advance(world, denizen_seconds(DENIZEN_UNSET)), DENIZEN_OK);
  EXPECT_EQ(hash(), before);
}

TEST(CErrors, AnErrorFromAFileSaysWhere) {
  const std::string text =
      R"({"floors": [{"id": "a", "rows": ["."], "monsters": [{"kind": "x", "at": [0, 0]}]}]})";
  OwnedDungeon dungeon;
  EXPECT_NE(denizen_parse_dungeon(text.data(), text.size(), "a.json", nullptr, &dungeon.handle),
            DENIZEN_OK);
  EXPECT_THAT(denizen_error_message(), testing::StartsWith("a.json:1:"));
  EXPECT_STREQ(denizen_error_pointer(), "/floors/0/monsters/0/kind");
  EXPECT_EQ(dungeon.handle, nullptr);
}

TEST(CErrors, NoExceptionGetsOut) {
  EXPECT_EQ(guard([] { throw std::bad_alloc(); }), DENIZEN_ERROR_MEMORY);
  EXPECT_EQ(guard([] { throw 7; }), DENIZEN_ERROR_INTERNAL);
  EXPECT_EQ(guard([] { throw std::length_error("too long"); }), DENIZEN_ERROR_INTERNAL);
  EXPECT_STREQ(denizen_error_message(), "too long");
}

TEST(CErrors, ALongMessageIsCutBetweenCharacters) {
  const std::string message = replaced(std::string(3000, 'e'), "e", "\xC3\xA9");
  guard([&] { fail({ErrorCode::invalid, message}); });
  EXPECT_EQ(denizen_error_message(), message.substr(0, 4094));
}

TEST(CErrors, EachThreadKeepsItsOwn) {
  denizen_world_advance(nullptr, 0);
  std::thread([] {
    EXPECT_STREQ(denizen_error_message(), "");
    denizen_check(nullptr, nullptr);
  }).join();
  EXPECT_STREQ(denizen_error_message(), "world is null");
}

}  // namespace
}  // namespace denizen::c
