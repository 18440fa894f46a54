#include "io/file/file.hpp"

#include <fcntl.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "core/text.hpp"
#include "core/try.hpp"
#include "io/file/inputs.hpp"
#include "io/file/named_files.hpp"

#ifdef _WIN32
#include <io.h>
#include <process.h>
#include <sys/stat.h>
#else
#include <unistd.h>
#endif

namespace denizen::io {
namespace {

namespace fs = std::filesystem;

struct Closer {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Closer>;

#ifdef _WIN32
File open_file(const fs::path& path, const char* mode) {
  return File(_wfopen(path.c_str(), fs::path(mode).c_str()));
}
/// Not by the mode "wbx", which the msvcrt.dll that MinGW links refuses.
File open_new(const fs::path& path) {
  const int handle = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT,
                            _S_IREAD | _S_IWRITE);
  if (handle < 0) return nullptr;
  File file(_fdopen(handle, "wb"));
  if (!file) _close(handle);
  return file;
}
bool reach_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }
void sync_folder(const fs::path& /*folder*/) {}
#else
File open_file(const fs::path& path, const char* mode) {
  return File(std::fopen(path.c_str(), mode));
}
File open_new(const fs::path& path) { return open_file(path, "wbx"); }
bool reach_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }
/// Makes a rename last. Some file systems cannot, and the file is whole either way.
void sync_folder(const fs::path& folder) {
  const int handle = open(folder.empty() ? "." : folder.c_str(), O_RDONLY);
  if (handle < 0) return;
  fsync(handle);
  close(handle);
}
#endif

std::error_code last_error() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

Error failure(const fs::path& path, std::string_view verb, const std::string& cause) {
  return in_file(path, {ErrorCode::io, "cannot " + std::string(verb) + ": " + cause});
}

/// The system would stop reading the name there, and so open another file.
bool holds_nul(const fs::path& path) {
  return path.native().find(fs::path::value_type{}) != fs::path::string_type::npos;
}

std::error_code fill(File file, std::string_view bytes, bool durable) {
  if (!file) return last_error();
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                       std::fflush(file.get()) == 0 && (!durable || reach_disk(file.get()));
  if (!written) return last_error();
  return std::fclose(file.release()) == 0 ? std::error_code{} : last_error();
}

/// Creates a file that nobody else is writing, and sets `name` to it.
File open_beside(const fs::path& target, fs::path& name) {
  constexpr int most_tries = 1000;
  for (int attempt = 0; attempt < most_tries; ++attempt) {
    name = target.parent_path() /
           (".denizen-" + std::to_string(getpid()) + '-' + std::to_string(attempt) + ".tmp");
    File file = open_new(name);
    if (file || errno != EEXIST) return file;
  }
  return nullptr;
}

std::error_code swap_in(const fs::path& target, fs::file_status old, std::string_view bytes) {
  // A rename would get round the file's being read-only.
  if (fs::exists(old) && !open_file(target, "r+b")) return last_error();
  fs::path temporary;
  File file = open_beside(target, temporary);
  if (!file) return last_error();
  std::error_code ignored;
  if (fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
  std::error_code error = fill(std::move(file), bytes, true);
  if (!error) fs::rename(temporary, target, error);
  if (error) {
    fs::remove(temporary, ignored);
  } else {
    sync_folder(target.parent_path());
  }
  return error;
}

}  // namespace

fs::path path_from_utf8(std::string_view text) {
#ifdef _WIN32
  return std::u8string(text.begin(), text.end());
#else
  return std::string(text);
#endif
}

std::string stem_of(const fs::path& path) {
  const auto stem = path.stem().u8string();
  return {stem.begin(), stem.end()};
}

std::string shown(const fs::path& path) {
  constexpr std::size_t longest = 1000;
  if (!path.has_filename()) return path.empty() ? "<text>" : shown(path / "<text>");
  const auto text = path.u8string().substr(0, longest);
  return printable(std::string(text.begin(), text.end()));
}

Error in_file(const fs::path& path, Error error) {
  error.message.insert(0, shown(path) + ": ");
  return error;
}

Error too_large(const fs::path& path) {
  return in_file(path, {ErrorCode::limit, "the file is larger than the limit of " +
                                              std::to_string(limits::file_bytes >> 20U) + " MiB"});
}

Result<std::string> read_file(const fs::path& given) {
  if (given.empty()) return Error{ErrorCode::io, "cannot read a file with an empty name"};
  const fs::path path = given.has_filename() ? given : given / ".";
  if (holds_nul(path)) return failure(path, "read", "its name holds a NUL");
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) return failure(path, "read", error.message());
  if (fs::is_directory(status)) return failure(path, "read", "it is a directory");
  if (!fs::is_regular_file(status))
    return failure(path, "read", "it is a pipe or a device, not an ordinary file");
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) return failure(path, "read", error.message());
  if (size > limits::file_bytes) return too_large(path);
  const File file = open_file(path, "rb");
  if (!file) return failure(path, "read", last_error().message());
  if (const auto inputs = InputGuard::inputs()) inputs->note_read(path);
  std::string bytes(static_cast<std::size_t>(size), '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  if (std::ferror(file.get()) != 0) return failure(path, "read", last_error().message());
  return bytes;
}

FileReader reader_of(const ReadOptions& options) {
  if (!options.files.empty()) return reader_of(options.files, options.read_file);
  return options.read_file ? options.read_file : FileReader(read_file);
}

Result<> replace_file(const fs::path& path, std::string_view bytes) {
  if (path.empty()) return Error{ErrorCode::io, "cannot write a file with an empty name"};
  if (!path.has_filename()) return failure(path / ".", "write", "it is a directory");
  if (holds_nul(path)) return failure(path, "write", "its name holds a NUL");
  const auto inputs = InputGuard::inputs();
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    error = fill(open_file(path, "wb"), bytes, false);
  } else {
    // A link stays a link: what it leads to is replaced.
    const fs::path target = fs::weakly_canonical(path, error);
    if (!error && inputs) {
      DENIZEN_TRY(inputs->check_output(path));
    }
    if (!error) error = swap_in(target, old, bytes);
    if (!error && inputs) inputs->note_output(target);
  }
  if (error) return failure(path, "write", error.message());
  return {};
}

}  // namespace denizen::io
