#include "c/arguments.hpp"

namespace denizen::c {

std::size_t checked_size(std::size_t struct_size, std::string_view what) {
  constexpr std::size_t field = sizeof(std::uint32_t);
  constexpr std::size_t largest = 4096;
  if (struct_size < 2 * field || struct_size > largest || struct_size % field != 0)
    fail(what, "gives its size as " + std::to_string(struct_size) +
                   "; set struct_size to the struct's sizeof");
  return struct_size;
}

std::size_t size_at(const void* bytes, std::string_view what) {
  if (bytes == nullptr) fail(what, "is null");
  std::uint32_t size = 0;
  std::memcpy(&size, bytes, sizeof size);
  return checked_size(size, what);
}

void read_sized(const void* bytes, std::size_t size, std::span<std::byte> known,
                std::string_view what) {
  const std::span given(static_cast<const std::byte*>(bytes), size);
  const std::size_t shared = std::min(size, known.size());
  for (const std::byte byte : given.subspan(shared)) {
    if (byte != std::byte{0})
      fail({ErrorCode::mismatch,
            std::string(what) + " sets a field that is newer than this library"});
  }
  std::memcpy(known.data(), given.data(), shared);
}

void write_sized(void* out, std::size_t size, std::span<const std::byte> known) {
  const auto struct_size = static_cast<std::uint32_t>(size);
  std::memset(out, 0, size);
  std::memcpy(out, known.data(), std::min(size, known.size()));
  std::memcpy(out, &struct_size, sizeof struct_size);
}

void check_array(const void* first, std::size_t count, std::string_view what) {
  if (first == nullptr && count > 0) fail(what, "is null");
  // Such as -1 from a language without unsigned numbers.
  if (count > INT32_MAX)
    fail({ErrorCode::limit, std::string(what) + " has " + std::to_string(count) + " elements"});
}

}  // namespace denizen::c
