#include "import/libraries.hpp"
#include "io/file/file.hpp"

namespace denizen::importing {

Result<> grow_from_xml(Tree& tree, Budget& /*budget*/) {
  return io::in_file(tree.path, {ErrorCode::invalid,
                                 "this build does not read Tiled's XML files; export it as JSON"});
}

Result<> decompress(std::string_view method, std::string_view /*packed*/,
                    std::span<std::byte> /*out*/) {
  return Error{ErrorCode::invalid, "this build does not read " + std::string(method) +
                                       " data; set the map's tile layer format to CSV"};
}

}  // namespace denizen::importing
