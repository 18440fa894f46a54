// What every part of the extension module shares: typed handles, errors and the GIL.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <denizen/result.hpp>
#include <type_traits>

namespace denizen::python {

namespace nb = nanobind;
using nb::literals::operator""_a;

template <std::size_t N>
struct TypeName {
  constexpr TypeName(const char (&name)[N]) { std::copy_n(name, N, text); }
  char text[N]{};
};

/// Any Python object, which signatures and stubs show under this type.
template <TypeName Name>
struct As : nb::object {
  static constexpr bool nb_typed = true;  // Tells nanobind that it has a caster of its own.
  As() = default;
  As(nb::object value) : nb::object(std::move(value)) {}
};

/// The state of a pickle.
using State = As<"typing.Any">;

/// Reaches Python as the exception for its code.
struct Failure {
  Error error;
};

inline void must(const Result<>& result) {
  if (!result) throw Failure{result.error()};
}

template <class T>
T must(Result<T> result) {
  if (!result) throw Failure{result.error()};
  return *std::move(result);
}

/// Lets other threads run during `call`, which must touch no Python object.
template <class Call>
auto without_gil(const Call& call) {
  const nb::gil_scoped_release released;
  return call();
}

/// A class of the package that is written in Python.
nb::object package_type(const char* name);
/// A function of denizen._plumbing.
nb::object plumbing(const char* name);

void bind_dungeon(nb::module_& module);
void bind_pathfinder(nb::module_& module);
void bind_world(nb::module_& module);
void bind_author(nb::module_& module);
void bind_scenario(nb::module_& module);

}  // namespace denizen::python

template <auto Shown>
struct nanobind::detail::type_caster<denizen::python::As<Shown>> {
  NB_TYPE_CASTER(denizen::python::As<Shown>, const_name(Shown.text))

  bool from_python(handle source, std::uint32_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    value = Value(borrow(source));
    return true;
  }
  static handle from_cpp(const Value& from, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept {
    return from.inc_ref();
  }
};
