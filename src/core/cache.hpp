#pragma once

namespace denizen {

/// A member that stays as it is when its owner is assigned to, since it serves that one object.
template <class T>
struct Cache : T {
  using T::T;
  Cache() = default;
  Cache(const Cache&) = delete;
  Cache& operator=(const Cache& /*other*/) { return *this; }  // NOLINT(cert-oop54-cpp)
  ~Cache() = default;
};

}  // namespace denizen
