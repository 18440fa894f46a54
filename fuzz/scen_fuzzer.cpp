#include "harness.hpp"
#include "io/maps/moving_ai.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace denizen;
  const auto source = io::Source::from("fuzz.scen", std::string(fuzz::text_of(data, size)));
  if (!fuzz::accepted(source)) return 0;
  const auto queries = io::read_path_queries(*source, {7, 3});
  if (!fuzz::accepted(queries)) return 0;
  for (const io::PathQuery& query : *queries) {
    for (const Point end : {query.from, query.to})
      fuzz::require(end.x >= 0 && end.x < 7 && end.y >= 0 && end.y < 3, "a query outside the map");
  }
  return 0;
}
