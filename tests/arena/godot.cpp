// Godot as a child process, which godot/engine.gd drives by a line of JSON for each frame.
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <sstream>
#include <stdexcept>
#include <vector>

#include "engine.hpp"

namespace denizen::arena {
namespace {

class Godot final : public Engine {
 public:
  Godot(const std::string& program, int frames_a_second) {
    std::array<int, 2> in{};
    std::array<int, 2> out{};
    if (pipe(in.data()) != 0 || pipe(out.data()) != 0) throw std::runtime_error("no pipe");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, in[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, out[1], STDOUT_FILENO);
    for (const int end : {in[1], out[0]}) posix_spawn_file_actions_addclose(&actions, end);
    const std::string rate = std::to_string(frames_a_second);
    const std::string project = DENIZEN_SOURCE_DIR "/tests/arena/godot";
    std::vector<std::string> words{program,     "--headless",  "--path", project, "--script",
                                   "engine.gd", "--fixed-fps", rate,     "--",    rate};
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    const int failed =
        posix_spawnp(&child_, program.c_str(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(in[0]);
    close(out[1]);
    if (failed != 0) throw std::runtime_error("cannot run " + program);
    to_ = fdopen(in[1], "w");
    from_ = fdopen(out[0], "r");
    commands_.precision(9);
  }
  Godot(const Godot&) = delete;
  Godot& operator=(const Godot&) = delete;
  ~Godot() override {
    std::fclose(to_);
    waitpid(child_, nullptr, 0);
    std::fclose(from_);
  }

  int add_box(const Box& box) override {
    command("add_box", boxes_, box.low.x, box.low.y, box.high.x, box.high.y);
    return boxes_++;
  }
  void remove_box(int box) override { command("remove_box", box); }
  void add_disc(BodyId id, Position centre, double radius) override {
    command("add_disc", number(id), centre.x, centre.y, radius);
  }
  void remove_disc(BodyId id) override { command("remove_disc", number(id)); }

  void step(std::span<const BodyId> discs, std::span<Position> velocities,
            std::span<const Passing> passing) override {
    for (const Passing pair : passing) command("let_pass", number(pair.who), number(pair.other));
    for (std::size_t i = 0; i < discs.size(); ++i)
      command("move", number(discs[i]), velocities[i].x, velocities[i].y);
    std::fprintf(to_, "[%s[\"answer\"]]\n", commands_.str().c_str());
    std::fflush(to_);
    commands_.str({});
    // It also prints its name and version.
    std::array<char, 4096> line{};
    while (line[0] != '=') {
      if (std::fgets(line.data(), line.size(), from_) == nullptr)
        throw std::runtime_error("Godot has ended");
    }
    std::istringstream answer(line.data() + 1);
    for (Position& at : velocities) answer >> at.x >> at.y;
    if (!answer) throw std::runtime_error("Godot's answer is cut short");
  }

 private:
  static unsigned number(BodyId id) { return static_cast<unsigned>(id); }
  template <class... Numbers>
  void command(const char* name, Numbers... numbers) {
    commands_ << "[\"" << name << '"';
    ((commands_ << ',' << numbers), ...);
    commands_ << "],";
  }

  pid_t child_ = 0;
  std::FILE* to_ = nullptr;
  std::FILE* from_ = nullptr;
  std::ostringstream commands_;
  int boxes_ = 0;
};

}  // namespace

std::unique_ptr<Engine> godot(const std::string& program, int frames_a_second) {
  return std::make_unique<Godot>(program, frames_a_second);
}

}  // namespace denizen::arena
