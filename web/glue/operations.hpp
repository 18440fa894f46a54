// The table of what JavaScript can call.
#pragma once

#include <functional>
#include <map>
#include <tuple>
#include <type_traits>

#include "glue/arguments.hpp"
#include "glue/replies.hpp"

namespace denizen::web {

/// What the handle of a call must stand for.
enum class Self : std::uint8_t { nothing, dungeon, pathfinder, world };

struct Operation {
  Self self = Self::nothing;
  std::function<Result<std::string>(Context&, io::Json arguments)> run;
};

using Operations = std::map<std::string, Operation, std::less<>>;

void add_dungeon_operations(Operations& operations);
void add_pathfinder_operations(Operations& operations);
void add_world_operations(Operations& operations);

/// A request has no lines and columns to speak of.
Error without_position(Error error);

/// Adds operations whose names begin alike.
class Table {
 public:
  Table(Operations& operations, Self self, std::string prefix)
      : operations_(operations), self_(self), prefix_(std::move(prefix)) {}

  /// `function` takes the Context, and then an argument for each key.
  template <class Function>
  void add(const char* name, std::initializer_list<std::string_view> keys, Function function) {
    operations_[prefix_ + name] = {self_, wrap(keys, +function)};
  }

 private:
  template <class Value, class... Arguments>
  static decltype(Operation::run) wrap(const std::vector<std::string_view>& keys,
                                       Value (*function)(Context&, Arguments...)) {
    return [keys, function](Context& context, io::Json json) -> Result<std::string> {
      std::tuple<std::decay_t<Arguments>...> arguments;
      Result<> outcome = io::check_keys(json, keys);
      [[maybe_unused]] auto key = keys.begin();
      std::apply(
          [&](auto&... argument) {
            ((outcome = outcome ? take_key(context, json, *key++, argument) : outcome), ...);
          },
          arguments);
      if (!outcome) return without_position(outcome.error());
      return reply(context, std::apply([&](auto&... given) { return function(context, given...); },
                                       arguments));
    };
  }

  static Result<std::string> reply(const Context& /*context*/, const Result<>& result) {
    DENIZEN_TRY(result);
    return std::string();
  }
  template <class T>
  static Result<std::string> reply(const Context& context, Result<T> result) {
    DENIZEN_TRY(result);
    return reply(context, std::move(*result));
  }
  template <class T>
  static Result<std::string> reply(const Context& context, T value) {
    return Replies(context).of(std::move(value));
  }

  Operations& operations_;
  Self self_;
  std::string prefix_;
};

template <class Value>
Raw floor_grid(const Context& c, FloorIndex floor, const Value& value_at) {
  const Size size = c.map().floor_size(floor.index);
  std::vector<std::uint8_t> values;
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) values.push_back(value_at(Place{floor.index, x, y}));
  }
  return raw_grid<std::uint8_t>(size, values);
}

inline Result<Raw> raw_points(const Result<std::vector<Point>>& points) {
  DENIZEN_TRY(points);
  return raw_array<Point>(*points);
}

// How options are taken, and each call that is no more than its C++ namesake.
#include "operations.inc"

}  // namespace denizen::web
