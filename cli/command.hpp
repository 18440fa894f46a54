// What a command is. Each has a file of its own and a line in commands.cpp. Only run.cpp sees the
// argument parser, which is slow to compile.
#pragma once

#include <cstdint>
#include <denizen/geometry.hpp>
#include <denizen/result.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace denizen::cli {

/// An error is status 2, and `run` prints its message.
enum class Exit : std::uint8_t { done = 0, problems = 1 };

/// How map files are read. Each command whose argument is a FILE or a SCENARIO has these options.
struct MapReading {
  std::vector<std::string> blocked;
  std::vector<std::string> legend;
  /// Told when the command is done, so that a failure is one message.
  std::string notes;
};

struct Console {
  std::ostream& out;
  std::ostream& err;
  MapReading& maps;
};

/// `[FLOOR:]X,Y` as typed; `resolve` in inputs.hpp makes a Place of it.
struct PlaceArgument {
  std::optional<std::string> floor;
  Point at;
};

Result<> parse(std::string_view text, std::string& out);
Result<> parse(std::string_view text, int& out);
Result<> parse(std::string_view text, std::uint64_t& out);
Result<> parse(std::string_view text, double& out);
Result<> parse(std::string_view text, Size& out);
Result<> parse(std::string_view text, PlaceArgument& out);

template <class T>
Result<> parse(std::string_view text, std::optional<T>& out) {
  return parse(text, out.emplace());
}

template <class T>
Result<> parse(std::string_view text, std::vector<T>& out) {
  return parse(text, out.emplace_back());
}

struct Parameter {
  std::string names;  ///< `FILE` for a positional one, or such as `-o,--output`.
  std::string value;  ///< What the help calls its value. Empty for a flag or a positional one.
  std::string help;
  std::function<Result<>(std::string_view)> take;
  bool repeats = false;
  bool required = false;
  std::vector<std::string> excludes{};  ///< Options declared before it.
};

template <class T>
inline constexpr bool is_vector = false;
template <class T>
inline constexpr bool is_vector<std::vector<T>> = true;

/// Binds a command's members to its arguments. A vector takes an argument that may be repeated.
/// The reference that each call gives is valid until the next call.
struct Parameters {
  std::vector<Parameter> all;

  template <class T>
  Parameter& option(std::string names, std::string value, std::string help, T& out) {
    all.push_back({std::move(names), std::move(value), std::move(help),
                   [&out](std::string_view text) { return parse(text, out); }, is_vector<T>});
    return all.back();
  }

  template <class T>
  Parameter& positional(std::string name, std::string help, T& out) {
    Parameter& added = option(std::move(name), "", std::move(help), out);
    added.required = true;
    return added;
  }

  Parameter& flag(std::string names, std::string help, bool& out);
  Parameter& json(bool& out) { return flag("--json", "Print JSON for programs", out); }
};

class Command {
 public:
  virtual ~Command() = default;
  virtual void declare(Parameters& parameters) = 0;
  virtual Result<Exit> run(const Console& console) = 0;
};

struct CommandEntry {
  std::string_view name;
  std::string_view summary;
  std::unique_ptr<Command> command;
};

/// In the order of the help.
std::vector<CommandEntry> all_commands();

}  // namespace denizen::cli
