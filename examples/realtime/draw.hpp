// Draws the floors one above the other, so that the player sees who follows.
#pragma once

#include <SDL.h>

#include "game.hpp"

namespace heist {

SDL_Point screen_size(const denizen::World& world);
void draw(SDL_Renderer* renderer, const Game& game);

}  // namespace heist
