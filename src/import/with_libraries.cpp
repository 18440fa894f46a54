#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <iterator>
#include <pugixml.hpp>

#include "core/try.hpp"
#include "import/libraries.hpp"
#include "io/file/file.hpp"

namespace denizen::importing {
namespace {

Result<> copy_node(pugi::xml_node node, Element& element, int depth, const Tree& tree) {
  element.tag = node.name();
  element.text = node.child_value();
  element.offset = static_cast<std::size_t>(std::max<std::ptrdiff_t>(node.offset_debug() - 1, 0));
  if (depth > limits::nesting) {
    return tree.blame(element, {ErrorCode::limit, "nested deeper than the limit of " +
                                                      std::to_string(limits::nesting)});
  }
  element.attributes.reserve(std::distance(node.attributes_begin(), node.attributes_end()));
  for (const pugi::xml_attribute attribute : node.attributes())
    element.attributes.push_back({attribute.name(), attribute.value()});
  const auto is_element = [](pugi::xml_node child) { return child.type() == pugi::node_element; };
  element.children.reserve(std::count_if(node.begin(), node.end(), is_element));
  for (const pugi::xml_node child : node) {
    if (!is_element(child)) continue;
    DENIZEN_TRY(copy_node(child, element.children.emplace_back(), depth + 1, tree));
  }
  return {};
}

Error unpacking_fault(std::string_view method, std::string_view cause) {
  return {ErrorCode::invalid, "the " + std::string(method) + " data " + std::string(cause)};
}

constexpr std::string_view overfull = "holds more tiles than the layer's size";

Result<std::size_t> unpack_zstd(std::string_view packed, std::span<std::byte> out) {
  const std::size_t size = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
  if (ZSTD_isError(size) == 0) return size;
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
    return unpacking_fault("zstd", overfull);
  return unpacking_fault("zstd", std::string("is damaged: ") + ZSTD_getErrorName(size));
}

Result<std::size_t> unpack_zlib(std::string_view method, std::string_view packed,
                                std::span<std::byte> out) {
  constexpr int either_header = 32;
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = static_cast<uInt>(out.size());
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK)
    return Error{ErrorCode::limit, "out of memory"};
  const int status = inflate(&stream, Z_FINISH);
  const std::string cause = stream.msg == nullptr ? "it is cut short" : stream.msg;
  inflateEnd(&stream);
  if (status == Z_STREAM_END) return out.size() - stream.avail_out;
  const bool overflows = status == Z_BUF_ERROR && stream.avail_in > 0;
  return unpacking_fault(method, overflows ? std::string(overfull) : "is damaged: " + cause);
}

}  // namespace

Result<> grow_from_xml(Tree& tree, Budget& budget) {
  const auto begins_part = [](char letter) { return letter == '<' || letter == '='; };
  const auto room =
      budget.parts.spend(std::count_if(tree.text.begin(), tree.text.end(), begins_part));
  if (!room) return io::in_file(tree.path, room.error());
  // Parsed in place, so the names and values outlive the document.
  std::string& buffer = tree.kept.emplace_back(tree.text);
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer_inplace(
      buffer.data(), buffer.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    return io::at_offset(
        tree.path, tree.text, static_cast<std::size_t>(parsed.offset),
        {ErrorCode::invalid, std::string("not valid XML: ") + parsed.description()});
  }
  return copy_node(document.document_element(), tree.root, 1, tree);
}

Result<> decompress(std::string_view method, std::string_view packed, std::span<std::byte> out) {
  const auto size = method == "zstd" ? unpack_zstd(packed, out) : unpack_zlib(method, packed, out);
  DENIZEN_TRY(size);
  if (*size == out.size()) return {};
  return unpacking_fault(method, "holds fewer tiles than the layer's size");
}

}  // namespace denizen::importing
