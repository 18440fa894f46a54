// Memory that reads as one value throughout, and costs only the pages that are touched.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

namespace denizen::python {

struct Unmap {
  std::size_t size = 0;
  void operator()(void* first) const;
};

using Pages = std::unique_ptr<void, Unmap>;

/// Gives private, copy-on-write views of one file in memory, so a write to one changes no other.
/// The GIL guards it.
class BlankPages {
 public:
  /// The value lives as long as this does.
  explicit BlankPages(std::span<const std::byte> value) : value_(value) {}

  /// Null if the system cannot give them.
  Pages view(std::size_t size);

 private:
  bool extend(std::size_t size);

  std::span<const std::byte> value_;
  int file_ = -1;
  std::uint64_t inode_ = 0;
  std::size_t filled_ = 0;
};

}  // namespace denizen::python
