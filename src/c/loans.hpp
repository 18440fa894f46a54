// What a handle keeps alive because the caller may still point into it.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <span>
#include <vector>

namespace denizen::c {

class Loans {
 public:
  /// Until the next of its type is kept. Only for a handle that one thread uses at a time.
  template <class T>
  const T& keep(T result) {
    static char type = 0;
    std::shared_ptr<void>& kept = results_[&type];
    kept = std::make_shared<T>(std::move(result));
    return *static_cast<const T*>(kept.get());
  }

  /// A copy that lasts as long as the handle. Equal arrays share one, so asking again costs no
  /// memory. Any thread may call this.
  template <class C>
  const C* share(const std::vector<C>& array) {
    const auto bytes = std::as_bytes(std::span(array));
    const std::lock_guard lock(mutex_);
    return reinterpret_cast<const C*>(arrays_.emplace(bytes.begin(), bytes.end()).first->data());
  }

 private:
  std::map<const void*, std::shared_ptr<void>> results_;
  std::mutex mutex_;
  std::set<std::vector<std::byte>> arrays_;
};

}  // namespace denizen::c
