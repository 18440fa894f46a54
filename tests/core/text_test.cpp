#include "core/text.hpp"

#include <array>
#include <cmath>

#include "core/names.hpp"
#include "support/maps.hpp"

namespace denizen {
namespace {

TEST(Text, CodePointsSurviveUtf8) {
  for (char32_t code = 0; code <= 0x10FFFF; code += code < 0x10100 ? 1 : 255) {
    const std::string text = to_utf8(code);
    std::string_view rest = text;
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    ASSERT_EQ(take_code_point(rest), surrogate ? std::nullopt : std::optional(code));
    ASSERT_EQ(rest.empty(), !surrogate);
  }
  EXPECT_EQ(to_utf8(U'é'), "\xC3\xA9");
}

TEST(Text, WhatIsNotUtf8LosesOneByte) {
  for (const std::string_view bad : {"\x80", "\xC0\x80", "\xE0\x80\x80", "\xF0\x80\x80\x80",
                                     "\xF4\x90\x80\x80", "\xE2\x82", "\xC3(", "\xFF"}) {
    std::string_view rest = bad;
    EXPECT_FALSE(take_code_point(rest));
    EXPECT_EQ(rest.size(), bad.size() - 1);
  }
}

TEST(Text, ControlCodesBecomeEscapes) {
  EXPECT_EQ(printable("a\x1b[2J\n\xC2\x9B\xFF é"), R"(a\u001b[2J\u000a\u009b\xff é)");
  EXPECT_EQ(printable(to_utf8(0x202E)), R"(\u202e)");
}

TEST(Text, LongQuotesAreCutBetweenCharacters) {
  std::string sixty;
  for (int i = 0; i < 60; ++i) sixty += "é";
  EXPECT_EQ(in_quotes(sixty), '"' + sixty + '"');
  EXPECT_EQ(in_quotes(sixty + "é"), '"' + sixty + "...\"");
}

TEST(Text, NumbersHaveAtMostThreeDecimals) {
  EXPECT_EQ(to_text(100.0), "100");
  EXPECT_EQ(to_text(-0.05), "-0.05");
  EXPECT_EQ(to_text(1.23456), "1.235");
  EXPECT_EQ(to_text(-0.0001), "0");
  EXPECT_EQ(to_text(std::nan("")), "NaN");
  EXPECT_EQ(to_text(1e300), "above 1e15");
}

TEST(Text, AnUnknownNameGetsTheNearestOrAList) {
  constexpr std::array<std::string_view, 3> known{"rat", "ghoul", "speed_mps"};
  EXPECT_EQ(unknown("kind", "rta", known), R"(unknown kind "rta"; did you mean "rat"?)");
  EXPECT_EQ(unknown("kind", "GHOUL", known), R"(unknown kind "GHOUL"; did you mean "ghoul"?)");
  EXPECT_EQ(unknown("key", "speed", known), R"(unknown key "speed"; did you mean "speed_mps"?)");
  EXPECT_EQ(unknown("kind", "wyvern", known),
            R"(unknown kind "wyvern"; known: "rat", "ghoul", "speed_mps")");
}

TEST(Text, RangesHoldTheirEndsAndNoNan) {
  EXPECT_TRUE(check_range("x", 1, 1, 2) && check_range("x", 2, 1, 2));
  EXPECT_EQ(check_range("x", 3, 1, 2).error().code, ErrorCode::limit);
  EXPECT_EQ(check_range("x", 0, 1, 2).error().message, "x is 0, but must be from 1 to 2");
  EXPECT_FALSE(check_range("x", std::nan(""), 1, 2));
}

TEST(Names, AMadeUpNameIsFreeAndWithinTheLimit) {
  const auto taken = [](std::string_view name) { return name == "rat#1" || name == "rat#2"; };
  EXPECT_EQ(unused_name("rat", 1, taken), "rat#3");
  EXPECT_EQ(unused_name(std::string(limits::name_bytes, 'x'), 1, taken), "body#1");
}

}  // namespace
}  // namespace denizen
