// The terminal on standard input and output, borrowed for a full-screen game.
#pragma once

#include <denizen/geometry.hpp>
#include <denizen/result.hpp>
#include <memory>
#include <optional>
#include <string>

namespace denizen::cli::play {

/// It is given back as it was found on destruction, while the process is suspended, and before a
/// signal ends the process. Signal handlers are global, so there is one at a time.
class Terminal {
 public:
  static Result<std::unique_ptr<Terminal>> borrow();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  /// In characters.
  Size size() const;
  void write(std::string_view text);

  /// Waits at most this long, or for ever if it is negative, until a key can be taken. It also
  /// returns when the screen needs drawing again.
  bool await_key(int milliseconds);
  char take_key();
  /// The input has ended, or a signal asked for the end and the process lives on.
  bool closed() const;

 private:
  Terminal() = default;

  std::string bytes_;
  std::optional<char> key_;
  bool closed_ = false;
};

}  // namespace denizen::cli::play
