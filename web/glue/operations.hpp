// The table of what JavaScript can call.
#pragma once

#include <tuple>
#include <type_traits>

#include "glue/arguments.hpp"
#include "glue/replies.hpp"

namespace denizen::web {

/// What the handle of a call must stand for.
enum class Self : std::uint8_t { nothing, dungeon, pathfinder, world };

/// Plain pointers and no std::function, whose code for each signature a page would download.
struct Operation {
  std::string name;
  Self self = Self::nothing;
  std::vector<std::string_view> keys;
  void (*function)() = nullptr;
  /// Knows the true type of `function`.
  Result<> (*run)(const Operation&, Context&, io::Json arguments) = nullptr;
};

using Operations = std::vector<Operation>;

void add_dungeon_operations(Operations& operations);
void add_import_operations(Operations& operations);
void add_pathfinder_operations(Operations& operations);
void add_world_operations(Operations& operations);

/// A request has no lines and columns to speak of.
Error without_position(Error error);

/// The arguments of one call, taken in the order of their keys.
struct Request {
  const Context& context;
  io::Json json;
  const std::string_view* key;
  Result<> outcome{};

  template <class T>
  bool take_next(T& argument) {
    outcome = take_key(context, json, *key++, argument);
    return static_cast<bool>(outcome);
  }
  Result<> failure() const { return without_position(outcome.error()); }
};

/// Adds operations whose names begin alike.
class Table {
 public:
  Table(Operations& operations, Self self, std::string prefix)
      : operations_(operations), self_(self), prefix_(std::move(prefix)) {}

  /// `function` takes the Context, and then an argument for each key. It gives the reply, or puts
  /// it.
  template <class Function>
  void add(const char* name, std::initializer_list<std::string_view> keys, Function function) {
    insert(name, keys, reinterpret_cast<void (*)()>(+function), runner(+function));
  }

 private:
  using Runner = decltype(Operation::run);

  void insert(const char* name, std::initializer_list<std::string_view> keys, void (*function)(),
              Runner run);

  template <class Value, class... Arguments>
  static Runner runner(Value (* /*function*/)(Context&, Arguments...)) {
    return [](const Operation& operation, Context& context, io::Json json) -> Result<> {
      std::tuple<std::decay_t<Arguments>...> arguments;
      Request request{context, json, operation.keys.data()};
      if (!std::apply([&](auto&... each) { return (request.take_next(each) && ...); }, arguments))
        return request.failure();
      const auto function = reinterpret_cast<Value (*)(Context&, Arguments...)>(operation.function);
      return reply(context, std::apply([&](auto&... each) { return function(context, each...); },
                                       arguments));
    };
  }

  static Result<> reply(const Context& /*context*/, const Result<>& result) { return result; }
  template <class T>
  static Result<> reply(const Context& context, const Result<T>& result) {
    DENIZEN_TRY(result);
    return reply(context, *result);
  }
  template <class T>
  static Result<> reply(const Context& context, const T& value) {
    Replies(context).put(value);
    return {};
  }

  Operations& operations_;
  Self self_;
  std::string prefix_;
};

template <class Value>
Grid<std::uint8_t> floor_grid(const Context& c, NamedFloor floor, const Value& value_at) {
  const Size size = c.map().floor_size(floor.index);
  std::vector<std::uint8_t> values;
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) values.push_back(value_at(Place{floor.index, x, y}));
  }
  return {size, std::move(values)};
}

inline std::span<const double> numbers_in(std::string_view bytes) {
  return {reinterpret_cast<const double*>(bytes.data()), bytes.size() / sizeof(double)};
}

inline Result<Packed<Point>> packed(Result<std::vector<Point>> points) {
  DENIZEN_TRY(points);
  return Packed<Point>{std::move(*points)};
}

inline Result<Range> range_on(int floor, Result<std::vector<Reachable>> places) {
  DENIZEN_TRY(places);
  return Range{floor, std::move(*places)};
}

// How options are taken, and each call that is no more than its C++ namesake.
#include "operations.inc"

}  // namespace denizen::web
