// What the link puts in the place of parts of the C library that are large and of no use here, or
// slow.
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

extern "C" {

int vsniprintf(char* out, std::size_t room, const char* format, std::va_list arguments);

// Nothing prints a fraction by a format.
__attribute__((used)) int print_without_fractions(
    char* out, std::size_t room, const char* format,
    std::va_list arguments) __asm__("__wrap_vsnprintf");
int print_without_fractions(char* out, std::size_t room, const char* format,
                            std::va_list arguments) {
  return vsniprintf(out, room, format, arguments);
}

// The one that is built for size sets a byte at a time. Stores that were not volatile would be
// compiled to a call of this.
__attribute__((used)) void* fill_by_words(void* first, int value,
                                          std::size_t size) __asm__("__wrap_memset");
void* fill_by_words(void* first, int value, std::size_t size) {
  const std::uint64_t word = 0x0101010101010101U * static_cast<std::uint8_t>(value);
  auto* at = static_cast<std::uint8_t*>(first);
  for (; size >= sizeof word; size -= sizeof word, at += sizeof word)
    *reinterpret_cast<volatile std::uint64_t*>(at) = word;
  for (; size > 0; --size)
    *static_cast<volatile std::uint8_t*>(at++) = static_cast<std::uint8_t>(value);
  return first;
}

// JavaScript reads the files, and words its own errors.
__attribute__((used)) const char* system_error_text(int code) __asm__("__wrap_strerror");
const char* system_error_text(int /*code*/) { return "there is no file system"; }

// For the sine of more than 260,000 turns. A spiral stair of the greatest length has fewer.
__attribute__((used)) int reduce_huge_angle(double* parts, double* out, int exponent, int count,
                                            int precision) __asm__("__wrap___rem_pio2_large");
int reduce_huge_angle(double* /*parts*/, double* /*out*/, int /*exponent*/, int /*count*/,
                      int /*precision*/) {
  std::abort();
}
}
