// The window, the keys and the frame loop.
#include <algorithm>
#include <denizen/io.hpp>
#include <iostream>
#include <string>

#include "autopilot.hpp"
#include "draw.hpp"

namespace {

constexpr const char* keys = "Arrows or WASD run, E takes a way, space shoves, R starts again.";
constexpr const char* usage =
    "usage: heist [--autopilot] [--headless] [--screenshot FILE.bmp] [DUNGEON]\n"
    "  --headless    lets the autopilot play with no window, and fails unless it wins\n"
    "  --screenshot  with --headless, keeps a frame in which a monster is climbing\n";

struct Options {
  std::string dungeon = HEIST_DUNGEON;
  std::string screenshot;
  bool autopilot = false;
  bool headless = false;
};

int fail(const std::string& message) {
  std::cerr << message << '\n';
  return 2;
}

void tell(const heist::Game& game, const std::string& line) {
  std::cout << static_cast<int>(denizen::to_seconds(game.world().now())) << " s: " << line << '\n';
}

int play_headless(heist::Game& game, const Options& options) {
  const SDL_Point size = heist::screen_size(game.world());
  SDL_Surface* surface =
      SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
  SDL_Renderer* renderer = SDL_CreateSoftwareRenderer(surface);
  if (renderer == nullptr) return fail(SDL_GetError());
  heist::Autopilot autopilot;
  heist::draw(renderer, game);
  for (int frame = 0; frame < 120 / heist::frame_s && game.outcome() == heist::Outcome::playing;
       ++frame) {
    for (const std::string& line : game.update(autopilot.next(game))) tell(game, line);
    bool climbing = false;
    for (const heist::Sprite& monster : game.monsters()) climbing |= monster.in_shaft;
    if (climbing && frame % 30 == 0) heist::draw(renderer, game);
  }
  SDL_RenderPresent(renderer);
  if (!options.screenshot.empty() && SDL_SaveBMP(surface, options.screenshot.c_str()) != 0)
    return fail(SDL_GetError());
  SDL_DestroyRenderer(renderer);
  SDL_FreeSurface(surface);
  return game.outcome() == heist::Outcome::won ? 0 : 1;
}

void read_held_keys(heist::Input& input) {
  const Uint8* held = SDL_GetKeyboardState(nullptr);
  input.x = (held[SDL_SCANCODE_RIGHT] | held[SDL_SCANCODE_D]) -
            (held[SDL_SCANCODE_LEFT] | held[SDL_SCANCODE_A]);
  input.y = (held[SDL_SCANCODE_DOWN] | held[SDL_SCANCODE_S]) -
            (held[SDL_SCANCODE_UP] | held[SDL_SCANCODE_W]);
}

/// Notes the keys that were pressed. False when the player quits.
bool read_events(heist::Game& game, heist::Autopilot& autopilot, heist::Input& input) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) return false;
    if (event.type != SDL_KEYDOWN || event.key.repeat != 0) continue;
    const SDL_Scancode key = event.key.keysym.scancode;
    if (key == SDL_SCANCODE_ESCAPE) return false;
    input.climb |= key == SDL_SCANCODE_E;
    input.shove |= key == SDL_SCANCODE_SPACE;
    if (key == SDL_SCANCODE_R) {
      game = *heist::Game::start(game.world().dungeon());
      autopilot = {};
    }
  }
  return true;
}

int play(heist::Game& game, const Options& options) {
  const SDL_Point size = heist::screen_size(game.world());
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(size.x, size.y, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0)
    return fail(SDL_GetError());
  SDL_RenderSetLogicalSize(renderer, size.x, size.y);
  SDL_SetWindowTitle(window, (std::string("Fetch the gold. ") + keys).c_str());
  heist::Autopilot autopilot;
  heist::Input input;
  double played_s = SDL_GetTicks() / 1000.0;
  while (read_events(game, autopilot, input)) {
    const double now_s = SDL_GetTicks() / 1000.0;
    // Fixed frames, and no catching up after a long stall.
    for (played_s = std::max(played_s, now_s - 0.25); played_s < now_s;
         played_s += heist::frame_s) {
      read_held_keys(input);
      for (const std::string& line :
           game.update(options.autopilot ? autopilot.next(game) : input)) {
        tell(game, line);
        SDL_SetWindowTitle(window, line.c_str());
      }
      input = {};
    }
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    heist::draw(renderer, game);
    SDL_RenderPresent(renderer);
    SDL_Delay(1);
  }
  SDL_Quit();
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  Options options;
  for (int i = 1; i < argc; ++i) {
    const std::string argument = argv[i];
    if (argument == "--autopilot") {
      options.autopilot = true;
    } else if (argument == "--headless") {
      options.headless = true;
    } else if (argument == "--screenshot" && i + 1 < argc) {
      options.screenshot = argv[++i];
    } else if (argument.starts_with('-')) {
      return fail(usage + std::string(keys));
    } else {
      options.dungeon = argument;
    }
  }
  const auto dungeon = denizen::read_dungeon(options.dungeon);
  if (!dungeon) return fail(dungeon.error().message);
  auto game = heist::Game::start(*dungeon);
  if (!game) return fail(game.error().message);
  return options.headless ? play_headless(*game, options) : play(*game, options);
}
