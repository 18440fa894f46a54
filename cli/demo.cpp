#include "cli/demo.hpp"

#include "cli/commands.hpp"
#include "cli/simulate.hpp"
#include "core/try.hpp"

namespace denizen::cli {
namespace {

class Demo : public Command {
 public:
  void declare(Parameters& parameters) override {
    playback_.declare(parameters);
    parameters.flag("--scenario", "Print its scenario file, to start your own from", print_);
  }

  Result<Exit> run(const Console& console) override {
    if (print_) {
      console.out << demo_scenario();
      return Exit::done;
    }
    const auto scenario = parse_scenario(demo_scenario(), "demo.scenario.json");
    DENIZEN_TRY(scenario);
    return playback_.play(*scenario, console);
  }

 private:
  Playback playback_;
  bool print_ = false;
};

}  // namespace

std::string_view demo_scenario() {
  return
#include "demo_scenario.inc"
      ;
}

std::unique_ptr<Command> demo_command() { return std::make_unique<Demo>(); }

}  // namespace denizen::cli
