// Handles that free themselves, and the sample dungeon.
#pragma once

#include <denizen/denizen.h>

#include <memory>
#include <string>
#include <vector>

#include "support/files.hpp"

#define EXPECT_OK(...) EXPECT_EQ((__VA_ARGS__), DENIZEN_OK) << denizen_error_message()

namespace denizen::c {

template <class Handle, void (*Destroy)(Handle*)>
struct Owned {
  Handle* handle = nullptr;

  Owned() = default;
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;
  ~Owned() { Destroy(handle); }
  operator Handle*() const { return handle; }
};

using OwnedBuffer = Owned<denizen_buffer, denizen_buffer_destroy>;
using OwnedDungeon = Owned<denizen_dungeon, denizen_dungeon_destroy>;
using OwnedPathfinder = Owned<denizen_pathfinder, denizen_pathfinder_destroy>;
using OwnedWorld = Owned<denizen_world, denizen_world_destroy>;

inline std::string text_of(const denizen_buffer* buffer) {
  return {denizen_buffer_data(buffer), denizen_buffer_size(buffer)};
}

/// A struct that is ready to be filled.
template <class C>
C sized() {
  C value{};
  value.struct_size = sizeof(C);
  return value;
}

template <class C>
C made_by(denizen_error_code (*init)(C*, size_t)) {
  C value{};
  EXPECT_OK(init(&value, sizeof value));
  return value;
}

/// Asks for the count, and then for that many.
template <class C, class Call, class... Arguments>
std::vector<C> all_of(Call call, const Arguments&... arguments) {
  size_t count = 0;
  EXPECT_OK(call(arguments..., nullptr, 0, &count));
  std::vector<C> all(count);
  if constexpr (requires { all[0].struct_size; }) {
    if (count > 0) all[0].struct_size = sizeof(C);
  }
  EXPECT_OK(call(arguments..., all.data(), all.size(), &count));
  return all;
}

inline std::string sample(const std::string& name) {
  return source_file("examples/data/" + name).string();
}

class InCellar : public InScratchFolder {
 protected:
  static constexpr int hall = 0;
  static constexpr int cellar = 1;

  InCellar() {
    EXPECT_OK(denizen_read_dungeon(sample("cellar.json").c_str(), nullptr, &dungeon.handle));
    EXPECT_OK(denizen_world_create(dungeon, nullptr, &world.handle));
    EXPECT_OK(denizen_world_find_body(world, "goblin", &goblin));
    EXPECT_OK(denizen_world_find_body(world, "spider", &spider));
  }

  uint64_t hash() const {
    uint64_t value = 0;
    EXPECT_OK(denizen_world_hash(world, &value));
    return value;
  }

  denizen_body body(denizen_body_id who) const {
    auto value = sized<denizen_body>();
    EXPECT_OK(denizen_world_body(world, who, &value));
    return value;
  }

  OwnedDungeon dungeon;
  OwnedWorld world;
  denizen_body_id goblin = 0;
  denizen_body_id spider = 0;
};

}  // namespace denizen::c
