#include "c/errors.hpp"

#include <algorithm>
#include <array>
#include <new>

#include "core/text.hpp"

namespace denizen::c {
namespace {

/// Of a fixed size, so that keeping an error cannot fail and a thread leaves nothing to destroy.
using Kept = std::array<char, 4096>;
thread_local Kept last_message{};
thread_local Kept last_pointer{};

void keep(std::string_view text, Kept& out) {
  std::size_t size = std::min(text.size(), out.size() - 1);
  while (size > 0 && size < text.size() && (text[size] & 0xC0) == 0x80) --size;
  out[text.copy(out.data(), size)] = '\0';
}

denizen_error_code keep(denizen_error_code code, std::string_view message,
                        std::string_view pointer = "") {
  keep(message, last_message);
  keep(pointer, last_pointer);
  return code;
}

}  // namespace

void fail(Error error) { throw std::move(error); }

void fail(std::string_view what, std::string_view cause) {
  fail({ErrorCode::invalid, std::string(what) + ' ' + std::string(cause)});
}

void fail_unknown(std::string_view what, std::string_view name) {
  fail({ErrorCode::not_found, unknown(what, name, {})});
}

denizen_error_code caught() noexcept {
  try {
    throw;
  } catch (const Error& error) {
    return keep(static_cast<denizen_error_code>(error.code), error.message, error.pointer);
  } catch (const std::bad_alloc&) {
    return keep(DENIZEN_ERROR_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return keep(DENIZEN_ERROR_INTERNAL, error.what());
  } catch (...) {
    return keep(DENIZEN_ERROR_INTERNAL, "an unknown exception");
  }
}

int found(std::optional<int> index, std::string_view what, const char* name) {
  if (!index) fail_unknown(what, name);
  return *index;
}

}  // namespace denizen::c

const char* denizen_error_message() { return denizen::c::last_message.data(); }
const char* denizen_error_pointer() { return denizen::c::last_pointer.data(); }
