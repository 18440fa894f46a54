#include "draw.hpp"

#include <algorithm>
#include <cmath>

namespace heist {

using namespace denizen;

namespace {

constexpr int square_px = 30;
constexpr int bar_px = 30;

constexpr SDL_Color night{16, 17, 24, 255};
constexpr SDL_Color stone{58, 61, 78, 255};
constexpr SDL_Color paving{176, 168, 148, 255};
constexpr SDL_Color water{84, 132, 176, 255};
constexpr SDL_Color wood{120, 76, 40, 255};
constexpr SDL_Color gold{255, 204, 48, 255};
constexpr SDL_Color calm{88, 140, 72, 255};
constexpr SDL_Color angry{204, 52, 44, 255};
constexpr SDL_Color cloak{40, 92, 220, 255};
constexpr SDL_Color white{244, 244, 244, 255};
constexpr SDL_Color violet{168, 88, 232, 255};
constexpr SDL_Color drowsy{120, 128, 150, 255};
constexpr SDL_Color shadow{8, 10, 28, 160};
constexpr SDL_Color gaze{255, 96, 48, 90};

/// The first row of pixels of a floor.
int top_of(const World& world, int floor) {
  int top = bar_px;
  for (int above = 0; above < floor; ++above)
    top += world.floor_size(above).h * square_px + bar_px / 3;
  return top;
}

struct Painter {
  SDL_Renderer* renderer;
  const World& world;

  void fill(SDL_Rect rect, SDL_Color colour) const {
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(renderer, &rect);
  }

  void disc(SDL_Point centre, int radius, SDL_Color colour) const {
    for (int y = -radius; y < radius; ++y) {
      const int half =
          static_cast<int>(std::lround(std::sqrt(radius * radius - (y + 0.5) * (y + 0.5))));
      fill({centre.x - half, centre.y + y, 2 * half, 1}, colour);
    }
  }

  SDL_Rect rect_of(Area area) const {
    return {area.at.x * square_px, top_of(world, area.at.floor) + area.at.y * square_px,
            area.size.w * square_px, area.size.h * square_px};
  }

  int pixels_of(double metres) const {
    return static_cast<int>(std::lround(metres * square_px / world.dungeon().def().square_m));
  }

  SDL_Point pixel_of(int floor, Position position) const {
    const double scale = square_px / world.dungeon().def().square_m;
    return {static_cast<int>(position.x * scale),
            top_of(world, floor) + static_cast<int>(position.y * scale)};
  }

  void floor(int index) const {
    const Size size = world.floor_size(index);
    fill(rect_of({{index, 0, 0}, size}), stone);
    for (int y = 0; y < size.h; ++y) {
      for (int x = 0; x < size.w; ++x) {
        const Terrain& terrain = world.terrain({index, x, y});
        if (!terrain.walkable) continue;
        const SDL_Rect rect = rect_of({{index, x, y}});
        fill({rect.x, rect.y, rect.w - 1, rect.h - 1},
             terrain.opens_to ? wood : (terrain.cost > 1 ? water : paving));
      }
    }
  }

  void edges(int index) const {
    const Size size = world.floor_size(index);
    for (int y = 0; y < size.h; ++y) {
      for (int x = 0; x < size.w; ++x) {
        for (const Side side : {Side::west, Side::north}) {
          if (const auto found = world.edge({index, x, y}, side))
            edge(rect_of({{index, x, y}}), side, found->glyph);
        }
      }
    }
  }

  /// Bars are dashes, and of an open door only the posts are left.
  void edge(SDL_Rect square, Side side, Glyph glyph) const {
    const int pitch = glyph == U'|' ? 8 : (glyph == U'\'' ? square_px - 4 : 2);
    const SDL_Color colour = glyph == U'+' || glyph == U'\'' ? wood : night;
    for (int along = 0; along <= square_px - 4; along += pitch) {
      fill(side == Side::west ? SDL_Rect{square.x - 3, square.y + along, 5, 4}
                              : SDL_Rect{square.x + along, square.y - 3, 4, 5},
           colour);
    }
  }

  void mouth(const Way& way, int end) const {
    const SDL_Rect rect = rect_of({way.ends[end], way.size});
    if (way.kind == WayKind::portal) {
      const SDL_Point centre{rect.x + rect.w / 2, rect.y + rect.h / 2};
      disc(centre, rect.w / 2 - 1, violet);
      disc(centre, rect.w / 2 - 5, end == 1 && way.one_way ? paving : night);
      return;
    }
    fill(rect, night);
    for (int y = 4; y + 4 < rect.h; y += 9) fill({rect.x + 3, rect.y + y, rect.w - 6, 4}, wood);
  }

  void darkness(int index) const {
    const Size size = world.floor_size(index);
    for (int y = 0; y < size.h; ++y) {
      for (int x = 0; x < size.w; ++x) {
        if (!world.lit({index, x, y})) fill(rect_of({{index, x, y}}), shadow);
      }
    }
  }

  /// Marks where a monster that is not yet hunting would see the thief.
  void view(const Sprite& sprite) const {
    if (world.body(sprite.id)->quarry != BodyId::none) return;
    for (const Point square : *world.view(sprite.id)) {
      const Place place{sprite.floor, square.x, square.y};
      if (world.terrain(place).walkable) fill(rect_of({place}), gaze);
    }
  }

  void monster(const Sprite& sprite) const {
    const Body body = *world.body(sprite.id);
    int radius = pixels_of(sprite.radius_m);
    SDL_Point centre = pixel_of(sprite.floor, sprite.position);
    if (body.climb) {
      // It grows in the mouth that it is coming to.
      centre = pixel_of(body.climb->to.floor, body.position);
      radius = 3 + static_cast<int>((radius - 3) * body.climb->progress);
    }
    disc(centre, radius + 1, night);
    const SDL_Color mood = body.quarry != BodyId::none ? angry : (body.asleep ? drowsy : calm);
    disc(centre, radius, body.stunned ? white : mood);
    const SDL_Point face{centre.x + body.facing.x * radius / 3,
                         centre.y + body.facing.y * radius / 3};
    for (const int side : {-1, 1}) {
      const SDL_Point eye{face.x + side * radius / 3, face.y};
      if (body.asleep) {
        fill({eye.x - 3, eye.y, 6, 2}, night);
      } else {
        disc(eye, 1 + radius / 7, night);
      }
    }
    if (body.suspicion > 0 && body.suspicion < 1) {
      fill({centre.x - radius, centre.y - radius - 9, static_cast<int>(2 * radius * body.suspicion),
            5},
           gold);
    }
  }
};

}  // namespace

SDL_Point screen_size(const World& world) {
  int squares = 0;
  for (int floor = 0; floor < world.floor_count(); ++floor)
    squares = std::max(squares, world.floor_size(floor).w);
  return {squares * square_px, top_of(world, world.floor_count())};
}

void draw(SDL_Renderer* renderer, const Game& game) {
  const World& world = game.world();
  const Painter paint{renderer, world};
  const SDL_Point screen = screen_size(world);
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  paint.fill({0, 0, screen.x, screen.y}, night);
  for (int floor = 0; floor < world.floor_count(); ++floor) {
    paint.floor(floor);
    paint.darkness(floor);
  }
  for (const Sprite& monster : game.monsters()) paint.view(monster);
  for (int floor = 0; floor < world.floor_count(); ++floor) paint.edges(floor);
  for (const Way& way : world.ways()) {
    for (const int end : {0, 1}) paint.mouth(way, end);
  }

  const SDL_Rect aim = paint.rect_of({game.objective()});
  paint.fill({aim.x + 5, aim.y + 5, aim.w - 10, aim.h - 10}, game.has_gold() ? white : gold);
  for (const Sprite& monster : game.monsters()) paint.monster(monster);

  const SDL_Point thief = paint.pixel_of(game.thief().floor, game.thief().position);
  if (game.shove_age_s() < 0.15) paint.disc(thief, square_px * 3 / 2, {255, 255, 255, 110});
  const int radius = paint.pixels_of(game.thief().radius_m);
  paint.disc(thief, radius + 2, game.thief().in_shaft ? night : white);
  paint.disc(thief, radius, cloak);
  if (game.has_gold()) paint.disc(thief, radius / 2, gold);

  paint.fill({10, 9, 300, 12}, stone);
  paint.fill({10, 9, static_cast<int>(300 * std::max(0.0, game.health()) / full_health), 12},
             angry);
}

}  // namespace heist
