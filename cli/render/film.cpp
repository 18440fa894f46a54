#include "cli/render/film.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "core/text.hpp"
#include "core/try.hpp"
#include "io/file/source.hpp"
#include "io/picture/plan.hpp"
#include "io/picture/theme.hpp"
#include "io/scenario/script.hpp"

namespace denizen::cli::render {
namespace {

constexpr int frame_hundredths = 5;
constexpr int first_hundredths = 120;
constexpr int last_hundredths = 250;
constexpr double most_frames_a_step = 200;
constexpr double most_frames = 2000;
constexpr std::size_t caption_lines = 3;
constexpr int caption_pitch = 18;
constexpr int caption_height = (caption_lines * caption_pitch) + 22;

/// Plays on, and gives the game time that took. A load moves the World's clock but takes none.
Result<GameTime> play_on(Simulation& simulation, GameTime most) {
  const GameTime before = simulation.world().now();
  DENIZEN_TRY(simulation.advance(most));
  const bool loaded = simulation.verb() == name_of(io::Verb::load);
  return loaded ? GameTime{} : simulation.world().now() - before;
}

/// The frames between the first and the last.
struct Shot {
  GameTime played;
  double speed;
};

Result<std::vector<Shot>> plan_shots(const Scenario& scenario, const SimulationOptions& playing,
                                     double speed) {
  auto simulation = Simulation::create(scenario, playing);
  DENIZEN_TRY(simulation);
  std::vector<GameTime> steps(scenario.step_count());
  while (!simulation->done()) {
    const auto took = play_on(*simulation, GameTime::max());
    DENIZEN_TRY(took);
    steps[simulation->step()] += *took;
  }
  constexpr double frame_s = frame_hundredths / 100.0;
  const auto frames_of = [&](GameTime step) {
    return std::min(to_seconds(step) / (speed * frame_s), most_frames_a_step);
  };
  double wanted = 0;
  for (const GameTime step : steps) wanted += frames_of(step);
  const double hurry = std::max(1.0, wanted / most_frames);

  std::vector<Shot> shots;
  GameTime began{};
  double next = 1;  // In frames, from the beginning of the step.
  for (const GameTime step : steps) {
    const double frames = frames_of(step) / hurry;
    while (next < frames) {
      const double pace = to_seconds(step) / frames;
      shots.push_back({began + seconds(next * pace), pace / frame_s});
      next += 1;
    }
    next -= frames;
    began += step;
  }
  return shots;
}

/// The last sentences of the story, under the picture.
class Captions {
 public:
  void read(std::string_view story) {
    while (!story.empty()) {
      std::string_view line = io::take_line(story);
      const std::string_view time = io::take_word(line);
      const bool timed = time.find(':') != time.npos && time.find('.') != time.npos &&
                         time.find_first_not_of("0123456789:.") == time.npos;
      if (!timed || !line.starts_with("  ")) continue;
      lines_.emplace_back(time, line.substr(2));
      if (lines_.size() > caption_lines) lines_.pop_front();
    }
  }

  void draw(picture::Drawing& drawing, double speed) const {
    constexpr double size = 13;
    constexpr double indent = 76;
    double y = drawing.height + 19;
    for (const auto& line : lines_) {
      const auto colour =
          &line == &lines_.back() ? picture::colours::writing : picture::colours::faint;
      const int room = static_cast<int>((drawing.width - indent) / (size * 0.53));
      drawing.add(picture::colours::faint,
                  picture::Text{{indent - 12, y}, size, line.first, picture::Anchor::end});
      drawing.add(colour, picture::Text{{indent, y}, size, picture::label(line.second, room)});
      y += caption_pitch;
    }
    if (speed == 0) return;
    const picture::Spot corner{1.0 * drawing.width - picture::Layout::margin, 21};
    const double shown = speed < 10 ? std::round(speed * 10) / 10 : std::round(speed);
    drawing.add(picture::colours::faint,
                picture::Text{corner, 12, "speed \u00d7" + to_text(shown), picture::Anchor::end});
  }

 private:
  std::deque<std::pair<std::string, std::string>> lines_;
};

picture::Drawing with_room_for_captions(picture::Drawing ground) {
  const picture::Block strip{0, ground.height, ground.width, caption_height};
  ground.add(picture::colours::page, picture::Blocks{strip});
  ground.add(picture::colours::white.faded(0.05), picture::Blocks{strip});
  ground.height += caption_height;
  return ground;
}

bool changes_ground(const Simulation& simulation) {
  const auto is_door = [](const Event& event) { return event.type == EventType::door_opened; };
  const auto is_step = [&](io::Verb verb) { return name_of(verb) == simulation.verb(); };
  constexpr std::array edits{io::Verb::set, io::Verb::load, io::Verb::open, io::Verb::close};
  return std::any_of(edits.begin(), edits.end(), is_step) ||
         std::any_of(simulation.events().begin(), simulation.events().end(), is_door);
}

Result<> shoot(Simulation& simulation, const PictureOptions& options, std::span<const Shot> shots,
               const std::function<Result<>(const pixels::Frame&)>& show) {
  const auto plan = picture::Plan::create(picture::subject_of(simulation.world()), options);
  DENIZEN_TRY(plan);
  Captions captions;
  GameTime played{};
  bool ground_changed = true;
  const auto take = [&](Shot shot, int hundredths) -> Result<> {
    while (played < shot.played && !simulation.done()) {
      const auto took = play_on(simulation, shot.played - played);
      DENIZEN_TRY(took);
      played += *took;
      captions.read(simulation.report());
      ground_changed = ground_changed || changes_ground(simulation);
    }
    const picture::Subject subject = picture::subject_of(simulation.world());
    pixels::Frame frame{std::nullopt, plan->figures(subject), hundredths};
    if (std::exchange(ground_changed, false))
      frame.ground = with_room_for_captions(plan->ground(subject));
    captions.draw(frame.figures, shot.speed);
    return show(frame);
  };
  DENIZEN_TRY(take({{}, 0}, first_hundredths));
  for (const Shot shot : shots) {
    DENIZEN_TRY(take(shot, frame_hundredths));
  }
  return take({GameTime::max(), 0}, last_hundredths);
}

}  // namespace

Result<pixels::Film> film_of(const Scenario& scenario, SimulationOptions playing,
                             const PictureOptions& options, double speed) {
  auto shots = plan_shots(scenario, playing, speed);
  DENIZEN_TRY(shots);
  playing.report = Report::story;
  return pixels::Film([=, all = std::move(*shots)](const auto& show) -> Result<> {
    auto simulation = Simulation::create(scenario, playing);
    DENIZEN_TRY(simulation);
    return shoot(*simulation, options, all, show);
  });
}

}  // namespace denizen::cli::render
