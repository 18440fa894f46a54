#include "io/file/named_files.hpp"

#include <map>
#include <memory>

#include "core/text.hpp"
#include "io/file/file.hpp"

namespace denizen::io {
namespace {

/// An archive has no links, so `maps/../tiles.tsx` is `tiles.tsx`.
std::string plain_name(const std::filesystem::path& path) {
  const std::u8string given = path.u8string();
  std::string name(given.begin(), given.end());
  for (char& letter : name) letter = letter == '\\' ? '/' : letter;
  const std::u8string plain = path_from_utf8(name).lexically_normal().generic_u8string();
  return {plain.begin(), plain.end()};
}

}  // namespace

FileReader reader_of(std::span<const NamedFile> files, FileReader otherwise) {
  // A scenario keeps its reader, and so has a share of the files.
  auto by_name = std::make_shared<std::map<std::string, std::string>>();
  for (const NamedFile& file : files)
    (*by_name)[plain_name(path_from_utf8(file.name))] = file.bytes;
  return [by_name, otherwise = std::move(otherwise)](
             const std::filesystem::path& path) -> Result<std::string> {
    const std::string name = plain_name(path);
    const auto found = by_name->find(name);
    if (found == by_name->end()) {
      if (otherwise) return otherwise(path);
      std::vector<std::string_view> names;
      for (const auto& file : *by_name) names.emplace_back(file.first);
      return Error{ErrorCode::io,
                   "among the `files` that were given: " + unknown("file", name, names)};
    }
    if (found->second.size() > limits::file_bytes)
      return Error{ErrorCode::limit, in_quotes(name) + " is larger than the limit of a file"};
    return found->second;
  };
}

}  // namespace denizen::io
