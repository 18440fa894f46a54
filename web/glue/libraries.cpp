// XML and compression for the importers, by JavaScript's libraries.
#include "import/libraries.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "glue/host.hpp"
#include "io/file/file.hpp"

namespace denizen::importing {
namespace {

std::string_view take_word(std::string_view& words) {
  const std::string_view word = words.substr(0, words.find('\0'));
  words.remove_prefix(std::min(word.size() + 1, words.size()));
  return word;
}

std::size_t take_offset(std::string_view& words) {
  return io::to_integer<std::uint32_t>(take_word(words)).value_or(0);
}

}  // namespace

Result<> grow_from_xml(Tree& tree, Budget& budget) {
  const auto begins_part = [](char letter) { return letter == '<' || letter == '='; };
  const auto room =
      budget.parts.spend(std::count_if(tree.text.begin(), tree.text.end(), begins_part));
  if (!room) return io::in_file(tree.path, room.error());
  if (!host_flatten_xml(tree.text.data(), tree.text.size()))
    return io::in_file(tree.path, {ErrorCode::io, web::host_answer()});

  std::vector<Element*> open;
  for (std::string_view words = tree.kept.emplace_back(web::host_answer()); !words.empty();) {
    const std::string_view record = take_word(words);
    const std::string_view text = record.substr(1);
    if (record[0] == '!') {
      return io::at_offset(tree.path, tree.text, take_offset(words),
                           {ErrorCode::invalid, "not valid XML: " + printable(text)});
    }
    if (record[0] == '<') {
      Element& element = open.empty() ? tree.root : open.back()->children.emplace_back();
      element.tag = text;
      element.offset = take_offset(words);
      open.push_back(&element);
      if (open.size() > limits::nesting) {
        return tree.blame(element, {ErrorCode::limit, "nested deeper than the limit of " +
                                                          std::to_string(limits::nesting)});
      }
    } else if (record[0] == '=') {
      open.back()->attributes.push_back({text, take_word(words)});
    } else if (record[0] == '>') {
      open.pop_back();
    } else if (open.back()->text.empty()) {
      open.back()->text = text;
    }
  }
  return {};
}

Result<> decompress(std::string_view method, std::string_view packed, std::span<std::byte> out) {
  if (host_unpack(method == "zstd", packed.data(), packed.size(), out.data(), out.size()))
    return {};
  return Error{ErrorCode::invalid, "the " + std::string(method) + " data: " + web::host_answer()};
}

}  // namespace denizen::importing
