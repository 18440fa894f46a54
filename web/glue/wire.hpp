// The bytes of a reply, which src/reply.ts reads.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace denizen::web {

/// A value is a tag of 4 bytes and a double, and then what the tag says.
enum class Tag : std::uint32_t {
  number,
  text,    ///< That many bytes of UTF-8, padded to a multiple of 4.
  list,    ///< That many values.
  record,  ///< A value for each field of the struct that has that number.
  null,
  flag,
  table,   ///< A key, a value, a key, a value and so on, and then null.
  bigint,  ///< Its digits, as a text is.
  bytes,   ///< As a text is.
};

class Wire {
 public:
  void put(Tag tag, double number = 0);
  void put(Tag tag, std::string_view bytes);
  /// Gives the room for the bytes, which is valid until more is put.
  char* put_room(Tag tag, std::size_t size);
  /// Values that were put before.
  void append(std::string_view values) { values.copy(grow(values.size()), values.size()); }

  std::string_view bytes() const { return {buffer_.data(), size_}; }
  /// Keeps the memory for the next reply, unless it is a great deal.
  void clear();

 private:
  char* grow(std::size_t more);

  std::string buffer_;
  std::size_t size_ = 0;
};

}  // namespace denizen::web
