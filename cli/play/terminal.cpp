#include "cli/play/terminal.hpp"

#include "cli/play/keys.hpp"

#ifdef _WIN32

namespace denizen::cli::play {

Result<std::unique_ptr<Terminal>> Terminal::borrow() {
  return Error{ErrorCode::invalid, "play needs a POSIX terminal; on Windows, use WSL"};
}
Terminal::~Terminal() = default;
Size Terminal::size() const { return {}; }
void Terminal::write(std::string_view) {}
bool Terminal::await_key(int) { return false; }
char Terminal::take_key() { return 0; }
bool Terminal::closed() const { return true; }

}  // namespace denizen::cli::play

#else

#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace denizen::cli::play {
namespace {

constexpr std::string_view enter_screen = "\x1b[?1049h\x1b[?25l";
constexpr std::string_view leave_screen = "\x1b[0m\x1b[?25h\x1b[?1049l";

constexpr std::array handled{SIGWINCH, SIGCONT, SIGTSTP, SIGINT,  SIGTERM, SIGHUP,
                             SIGQUIT,  SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU,
                             SIGABRT,  SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGTRAP};

// What the signal handler needs.
termios as_found;
std::array<struct sigaction, handled.size()> earlier_actions;
volatile std::sig_atomic_t borrowed = 0;
volatile std::sig_atomic_t stale = 0;
volatile std::sig_atomic_t ended = 0;

bool send(std::string_view text) {
  while (!text.empty()) {
    const ssize_t sent = ::write(STDOUT_FILENO, text.data(), text.size());
    if (sent < 0 && errno != EINTR && errno != EAGAIN) return false;
    if (sent > 0) text.remove_prefix(sent);
  }
  return true;
}

/// Does nothing in the background, where the terminal is the shell's.
void take_over() {
  const pid_t owner = tcgetpgrp(STDIN_FILENO);
  if (owner > 0 && owner != getpgrp()) {
    borrowed = 0;
    return;
  }
  if (borrowed == 0) {
    tcgetattr(STDIN_FILENO, &as_found);
    send(enter_screen);
  }
  termios for_game = as_found;
  for_game.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | IEXTEN);
  for_game.c_iflag &= ~static_cast<tcflag_t>(IXON);
  for_game.c_cc[VMIN] = 1;
  for_game.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &for_game);
  borrowed = 1;
}

void give_back() {
  if (borrowed == 0) return;
  borrowed = 0;
  // Keys typed ahead are dropped, or the shell would run them.
  tcflush(STDIN_FILENO, TCIFLUSH);
  tcsetattr(STDIN_FILENO, TCSANOW, &as_found);
  send(leave_screen);
}

/// Holds back the handled signals while it lives.
struct Undisturbed {
  Undisturbed() {
    const sigset_t all = handled_set();
    pthread_sigmask(SIG_BLOCK, &all, &before);
  }
  ~Undisturbed() { pthread_sigmask(SIG_SETMASK, &before, nullptr); }

  static sigset_t handled_set() {
    sigset_t all;
    sigemptyset(&all);
    for (const int signal : handled) sigaddset(&all, signal);
    return all;
  }

  sigset_t before{};
};

/// Lets the signal do at once what it would have done without us.
void pass_on(int signal) {
  std::size_t index = 0;
  while (handled[index] != signal) ++index;
  struct sigaction ours {};
  sigaction(signal, &earlier_actions[index], &ours);
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, signal);
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  raise(signal);
  if (signal == SIGTSTP) sigaction(signal, &ours, nullptr);
}

void on_signal(int signal) {
  const int saved_errno = errno;
  if (signal != SIGWINCH && signal != SIGCONT) {
    give_back();
    if (signal != SIGTSTP) ended = 1;
    pass_on(signal);
  }
  if (signal != SIGWINCH && ended == 0) take_over();
  stale = 1;
  errno = saved_errno;
}

}  // namespace

Result<std::unique_ptr<Terminal>> Terminal::borrow() {
  const char* type = std::getenv("TERM");
  if (isatty(STDOUT_FILENO) == 0 || isatty(STDIN_FILENO) == 0) {
    return Error{ErrorCode::invalid,
                 "play needs a terminal for its input and output; `denizen simulate` needs none"};
  }
  if (type != nullptr && std::string_view(type) == "dumb")
    return Error{ErrorCode::invalid, "play needs a terminal that moves its cursor; TERM is dumb"};
  std::unique_ptr<Terminal> terminal(new Terminal);
  const Undisturbed undisturbed;
  ended = 0;
  struct sigaction action {};
  action.sa_handler = on_signal;
  action.sa_mask = Undisturbed::handled_set();
  for (std::size_t i = 0; i < handled.size(); ++i) {
    sigaction(handled[i], nullptr, &earlier_actions[i]);
    if (earlier_actions[i].sa_handler != SIG_IGN) sigaction(handled[i], &action, nullptr);
  }
  take_over();
  return terminal;
}

Terminal::~Terminal() {
  const Undisturbed undisturbed;
  give_back();
  for (std::size_t i = 0; i < handled.size(); ++i)
    sigaction(handled[i], &earlier_actions[i], nullptr);
}

Size Terminal::size() const {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0)
    return {80, 24};
  return {window.ws_col, window.ws_row};
}

void Terminal::write(std::string_view text) {
  if (borrowed != 0 && !send(text)) closed_ = true;
}

bool Terminal::await_key(int milliseconds) {
  // Signals come in only during the wait, so that none slips in between the test and the sleep.
  const Undisturbed undisturbed;
  while (!key_ && !(key_ = play::take_key(bytes_))) {
    if (closed() || stale != 0) {
      stale = 0;
      return false;
    }
    if (borrowed == 0) {
      // A shell sends no signal when it brings a running job to the front.
      const timespec pause{0, 100'000'000};
      pselect(0, nullptr, nullptr, nullptr, &pause, &undisturbed.before);
      if (!closed()) take_over();
      return false;
    }
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    const timespec limit{milliseconds / 1000, (milliseconds % 1000) * 1'000'000L};
    const int ready = pselect(STDIN_FILENO + 1, &input, nullptr, nullptr,
                              milliseconds < 0 ? nullptr : &limit, &undisturbed.before);
    if (ready == 0) return false;
    std::array<char, 256> buffer{};
    const ssize_t count = ready < 0 ? -1 : read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count > 0) bytes_.append(buffer.data(), count);
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) closed_ = true;
  }
  return true;
}

char Terminal::take_key() { return std::exchange(key_, std::nullopt).value_or('\0'); }

bool Terminal::closed() const { return closed_ || ended != 0; }

}  // namespace denizen::cli::play

#endif
