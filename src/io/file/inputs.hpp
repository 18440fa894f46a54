// Keeps a command or a scenario from writing over a file that it has read, under any name.
#pragma once

#include <denizen/result.hpp>
#include <filesystem>
#include <memory>
#include <mutex>
#include <set>

namespace denizen::io {

/// The files that one job has read. Its threads may share it.
class Inputs {
 public:
  void note_read(const std::filesystem::path& path);
  /// Refuses an input, by a link or any other spelling too.
  Result<> check_output(const std::filesystem::path& path) const;
  /// A file that the job has written, or is meant to rewrite in place, is no input. So a script may
  /// save, load that, and save there again.
  void note_output(const std::filesystem::path& path);

 private:
  using Paths = std::set<std::filesystem::path>;

  mutable std::mutex mutex_;
  Paths read_;
  Paths outputs_;
};

/// While one lasts, `read_file` and `replace_file` on its thread go by those inputs, or by none.
class InputGuard {
 public:
  explicit InputGuard(std::shared_ptr<Inputs> inputs);
  InputGuard(const InputGuard&) = delete;
  InputGuard& operator=(const InputGuard&) = delete;
  ~InputGuard();

  /// Those of this thread's innermost guard, if any.
  static std::shared_ptr<Inputs> inputs();
  /// For a job that may be part of a larger one.
  static InputGuard joining() {
    return InputGuard(inputs() ? inputs() : std::make_shared<Inputs>());
  }

 private:
  std::shared_ptr<Inputs> inputs_;
  const InputGuard* outer_;
};

}  // namespace denizen::io
