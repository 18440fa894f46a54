// Files that a game hands over, as from its archive.
#include "c/support.hpp"

namespace denizen::c {
namespace {

using testing::HasSubstr;

class CNamedFiles : public InScratchFolder {
 protected:
  void give(const char* name, std::string_view bytes) {
    files.push_back({name, bytes.data(), bytes.size()});
    options.files = files.data();
    options.file_count = files.size();
  }
  int width() const {
    denizen_size size{};
    EXPECT_OK(denizen_dungeon_floor_size(dungeon, 0, &size));
    return size.w;
  }

  static constexpr std::string_view keep = R"({"floors": [{"id": "a", "map": "../maps/a.txt"}]})";
  std::vector<denizen_named_file> files;
  denizen_read_options options = made_by(denizen_read_options_init);
  OwnedDungeon dungeon;
};

TEST_F(CNamedFiles, AMapIsFoundFromTheOriginHoweverItsNameIsSpelt) {
  for (const char* name : {"maps/a.txt", "./maps/a.txt", "maps\\a.txt", "levels/../maps//a.txt"}) {
    files.clear();
    give(name, ".....");
    OwnedDungeon read;
    EXPECT_OK(denizen_parse_dungeon(keep.data(), keep.size(), "levels/keep.json", &options,
                                    &read.handle));
  }
}

TEST_F(CNamedFiles, TheDungeonItselfMayBeAmongThemAndTheDiskIsNotRead) {
  put("res:/maps/a.txt", "..");
  give("res://levels/keep.json", keep);
  give("res://maps/a.txt", ".....");
  EXPECT_OK(denizen_read_dungeon("res://levels/keep.json", &options, &dungeon.handle));
  EXPECT_EQ(width(), 5);
}

TEST_F(CNamedFiles, BytesEndAtTheirCount) {
  give("a.txt", std::string_view(".....").substr(0, 3));
  EXPECT_OK(denizen_read_dungeon("a.txt", &options, &dungeon.handle));
  EXPECT_EQ(width(), 3);
}

TEST_F(CNamedFiles, OneThatWasNotGivenIsNamedThoughItIsOnDisk) {
  put("maps/a.txt", "..");
  give("maps/b.txt", ".....");
  EXPECT_EQ(denizen_parse_dungeon(keep.data(), keep.size(), "levels/keep.json", &options,
                                  &dungeon.handle),
            DENIZEN_ERROR_IO);
  EXPECT_THAT(denizen_error_message(), AllOf(HasSubstr("maps/a.txt"), HasSubstr("maps/b.txt")));
}

TEST_F(CNamedFiles, NullBytesOfSomeSizeAreRefused) {
  give("a.txt", "..");
  files[0].bytes = nullptr;
  EXPECT_EQ(denizen_read_dungeon("a.txt", &options, &dungeon.handle), DENIZEN_ERROR_INVALID);
}

}  // namespace
}  // namespace denizen::c
