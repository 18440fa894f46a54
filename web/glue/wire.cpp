#include "glue/wire.hpp"

#include <cstring>
#include <utility>

namespace denizen::web {

char* Wire::grow(std::size_t more) {
  if (more > buffer_.size() - size_) buffer_.resize((2 * size_) + more);
  return buffer_.data() + std::exchange(size_, size_ + more);
}

void Wire::put(Tag tag, double number) {
  char* at = grow(sizeof tag + sizeof number);
  std::memcpy(at, &tag, sizeof tag);
  std::memcpy(at + sizeof tag, &number, sizeof number);
}

char* Wire::put_room(Tag tag, std::size_t size) {
  put(tag, static_cast<double>(size));
  // Only bytes that are aligned are copied a word at a time.
  return grow((size + 3) & ~std::size_t{3});
}

void Wire::put(Tag tag, std::string_view bytes) {
  bytes.copy(put_room(tag, bytes.size()), bytes.size());
}

void Wire::clear() {
  constexpr std::size_t most_kept = std::size_t{16} << 20U;
  if (buffer_.size() > most_kept) std::string().swap(buffer_);
  size_ = 0;
}

}  // namespace denizen::web
