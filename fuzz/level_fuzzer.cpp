#include <denizen/import.hpp>

#include "harness.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace denizen;
  ReadOptions options = fuzz::no_disk();
  options.formats = import_formats();
  fuzz::read_and_rewrite(fuzz::text_of(data, size), "fuzz", options);
  for (const char* rule : {"objects:*", "property:solid"}) {
    options.blocked = {rule};
    fuzz::read_and_rewrite(fuzz::text_of(data, size), "fuzz", options);
  }
  return 0;
}
