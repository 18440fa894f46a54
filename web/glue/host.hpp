// What JavaScript does for the WebAssembly. Each leaves an answer, or else the cause of failing.
#pragma once

#include <cstddef>
#include <string>

#define DENIZEN_HOST(name) __attribute__((import_module("denizen"), import_name(name)))

extern "C" {
DENIZEN_HOST("read_file") bool host_read_file(const char* path, std::size_t size);
/// src/readers.ts gives the form of the answer.
DENIZEN_HOST("flatten_xml") bool host_flatten_xml(const char* text, std::size_t size);
/// It fails unless the data fills `out` exactly.
DENIZEN_HOST("unpack")
bool host_unpack(bool is_zstd, const char* packed, std::size_t size, std::byte* out,
                 std::size_t room);
/// Fetches the second file of WebAssembly. If it cannot, the call from JavaScript ends here.
DENIZEN_HOST("need_tools") void host_need_tools();
DENIZEN_HOST("to_number") double host_to_number(const char* text, std::size_t size);
}

namespace denizen::web {

std::string host_answer();

}  // namespace denizen::web
