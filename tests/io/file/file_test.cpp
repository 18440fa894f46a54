#include "io/file/file.hpp"

#include "support/files.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#endif

namespace denizen::io {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using Files = InScratchFolder;

std::ptrdiff_t files_here() { return std::distance(fs::directory_iterator("."), {}); }

TEST_F(Files, WhatCannotBeReadIsNamed) {
  fs::create_directory("folder");
  EXPECT_EQ(message_of(read_file("folder")), "folder: cannot read: it is a directory");
  EXPECT_THAT(message_of(read_file("no\x1b")), HasSubstr("no\\u001b: cannot read"));
  put("a", "text");
  EXPECT_THAT(message_of(read_file(std::string("a\0b", 3))), HasSubstr("NUL"));
  fs::resize_file("a", limits::file_bytes + 1);
  EXPECT_EQ(read_file("a").error().code, ErrorCode::limit);
}

TEST_F(Files, ReplacingLeavesOnlyTheNewFile) {
  put("a", "a long old text");
  must(replace_file("a", "new"));
  EXPECT_EQ(contents_of("a"), "new");
  EXPECT_THAT(message_of(replace_file("missing/a", "new")), HasSubstr("missing/a: cannot write"));
  EXPECT_FALSE(replace_file(".", "new"));
  EXPECT_EQ(files_here(), 1);
}

TEST_F(Files, ANameNeedNotBeAsciiAndBytesStayAsTheyAre) {
  const std::string bytes("\r\n\n\x1a\0.", 6);
  const fs::path name = path_from_utf8("Höhle/洞窟 🕷.save");
  put(u8"Höhle/洞窟 🕷.save", "old");
  must(replace_file(name, bytes));
  EXPECT_EQ(must(read_file(name)), bytes);
  EXPECT_EQ(std::distance(fs::directory_iterator(name.parent_path()), {}), 1);
  EXPECT_THAT(message_of(read_file(path_from_utf8("Höhle/無"))), HasSubstr("Höhle/無: cannot"));
}

#ifndef _WIN32
TEST_F(Files, APipeIsRefusedWithoutWaiting) {
  ASSERT_EQ(mkfifo("pipe", 0600), 0);
  EXPECT_THAT(message_of(read_file("pipe")), HasSubstr("a pipe or a device"));
}

TEST_F(Files, ReplacingKeepsLinksAndPermissions) {
  put("a", "old");
  const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions("a", private_file);
  fs::create_symlink("a", "link");
  must(replace_file("link", "new"));
  EXPECT_TRUE(fs::is_symlink("link"));
  EXPECT_EQ(contents_of("a"), "new");
  EXPECT_EQ(fs::status("a").permissions(), private_file);
}

TEST_F(Files, AWriteThatFailsHalfWayLeavesTheOldFileWhole) {
  put("a", "old");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{100, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const auto replaced = replace_file("a", std::string(200, 'x'));
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_EQ(replaced.error().code, ErrorCode::io);
  EXPECT_EQ(contents_of("a"), "old");
  EXPECT_EQ(files_here(), 1);
}
#endif

}  // namespace
}  // namespace denizen::io
