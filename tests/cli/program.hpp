// Runs the program in this process, and reads its JSON.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "cli/run.hpp"
#include "io/json/json.hpp"
#include "support/files.hpp"

namespace denizen::cli {

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};

inline Ran denizen(const std::vector<std::string>& arguments) {
  std::ostringstream out;
  std::ostringstream err;
  const int status = run(arguments, out, err);
  return {status, out.str(), err.str()};
}

/// The output of a command that must succeed.
inline std::string output_of(const std::vector<std::string>& arguments) {
  const Ran ran = denizen(arguments);
  EXPECT_EQ(ran.status, 0) << ran.err;
  return ran.out;
}

/// The one line of a command that must end with status 2.
inline std::string refusal_of(const std::vector<std::string>& arguments) {
  const Ran ran = denizen(arguments);
  EXPECT_EQ(ran.status, 2) << ran.out;
  EXPECT_EQ(ran.err.find('\n') + 1, ran.err.size()) << ran.err;
  return ran.err;
}

inline std::vector<std::string> lines_in(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

/// One value of a JSON object as text, a string without its quotes; empty if it is not there.
inline std::string field(const std::string& object, std::string_view key) {
  const io::Document document = must(io::Document::parse({"line", object}));
  const auto value = document.root().find(key);
  if (!value) return "";
  return value->is(io::JsonType::string) ? value->string() : value->compact();
}

}  // namespace denizen::cli
