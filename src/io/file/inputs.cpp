#include "io/file/inputs.hpp"

#include <algorithm>
#include <utility>

#include "io/file/file.hpp"

namespace denizen::io {
namespace {

// Readers nest deeply and hand each other only a function, so the guard cannot be an argument.
thread_local const InputGuard* innermost = nullptr;  // NOLINT(*-non-const-global-variables)

/// It stays right if the working directory changes.
std::filesystem::path in_full(const std::filesystem::path& path) {
  std::error_code unknown;
  return std::filesystem::absolute(path, unknown);
}

const std::filesystem::path* same_file_among(const std::set<std::filesystem::path>& paths,
                                             const std::filesystem::path& path) {
  const auto found =
      std::find_if(paths.begin(), paths.end(), [&](const std::filesystem::path& other) {
        std::error_code absent;
        return std::filesystem::equivalent(path, other, absent);
      });
  return found == paths.end() ? nullptr : &*found;
}

}  // namespace

void Inputs::note_read(const std::filesystem::path& path) {
  const std::scoped_lock lock(mutex_);
  read_.insert(in_full(path));
}

Result<> Inputs::check_output(const std::filesystem::path& path) const {
  const std::scoped_lock lock(mutex_);
  // This is the file that would be replaced, even by way of a folder that is not there.
  std::error_code unknown;
  const std::filesystem::path target = std::filesystem::weakly_canonical(path, unknown);
  const std::filesystem::path* input = same_file_among(read_, target);
  if (input == nullptr || same_file_among(outputs_, target) != nullptr) return {};
  const std::string alias = input->filename() == path.filename() ? "" : ' ' + shown(*input);
  return in_file(
      path, {ErrorCode::invalid, "will not write over the input" + alias + "; name another file"});
}

void Inputs::note_output(const std::filesystem::path& path) {
  const std::scoped_lock lock(mutex_);
  outputs_.insert(in_full(path));
}

InputGuard::InputGuard(std::shared_ptr<Inputs> inputs)
    : inputs_(std::move(inputs)), outer_(std::exchange(innermost, this)) {}

InputGuard::~InputGuard() { innermost = outer_; }

std::shared_ptr<Inputs> InputGuard::inputs() {
  return innermost == nullptr ? nullptr : innermost->inputs_;
}

}  // namespace denizen::io
