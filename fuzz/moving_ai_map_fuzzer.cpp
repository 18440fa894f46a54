#include "harness.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace denizen;
  fuzz::read_and_rewrite("type " + std::string(fuzz::text_of(data, size)), "fuzz.map");
  return 0;
}
