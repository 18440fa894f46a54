// All of the core library. Files are in io.hpp and scenario.hpp, which need denizen::io.
#pragma once

#include <denizen/body.hpp>
#include <denizen/dungeon.hpp>
#include <denizen/event.hpp>
#include <denizen/geometry.hpp>
#include <denizen/meanings.hpp>
#include <denizen/pathfinder.hpp>
#include <denizen/result.hpp>
#include <denizen/rules.hpp>
#include <denizen/world.hpp>
