-- Arrows walk and space climbs. The goblin follows up the ladder; the spider needs the stair.
-- Copy denizen.lua, its library and ../data/cellar.json into this folder, and run `love .` here.
local denizen = require("denizen")

local SQUARE, PANEL, STEP_S = 40, 340, 0.3
local KEYS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }
local GROUND = { wall = { 0.2, 0.19, 0.24 }, water = { 0.25, 0.4, 0.6 }, door = { 0.55, 0.38, 0.2 } }
local FLOOR, WAY = { 0.47, 0.45, 0.42 }, { 0.35, 0.65, 0.55 }
local HERO, HUNTER, CALM = { 1, 0.8, 0.2 }, { 0.8, 0.2, 0.2 }, { 0.7, 0.6, 0.8 }

local world, hero, square_m
local news, until_step = {}, 0
local autopilot -- With --autopilot PICTURE: the places still to walk, and where the picture goes.

local function say(line)
  print(line)
  table.insert(news, line)
  if #news > 3 then table.remove(news, 1) end
end

function love.load(arguments)
  -- Through LÖVE's own reader, which also sees inside a .love file.
  local dungeon = denizen.parse_dungeon(love.filesystem.read("cellar.json"), "cellar.json")
  world, square_m = denizen.new_world(dungeon), dungeon:square_m()
  hero = world:add_party_member({ at = { "cellar", 13, 3 } })
  if arguments[1] == "--autopilot" then
    autopilot = { picture = arguments[2],
      places = world:path({}, world:body(hero).at, { "cellar", 3, 4 }).places }
    local onward = world:path({}, { "hall", 3, 4 }, { "hall", 6, 1 }).places
    for _, place in ipairs(onward) do table.insert(autopilot.places, place) end
  end
end

local function walk()
  if autopilot then
    local place = table.remove(autopilot.places, 1)
    if place then world:set_party(place) end
    return true
  end
  local at = world:body(hero).at
  for key, step in pairs(KEYS) do
    if love.keyboard.isDown(key) then
      local to = { at.floor, at.x + step[1], at.y + step[2] }
      return #world:preview(hero, to).places == 2 and world:move(hero, to)
    end
  end
end

function love.keypressed(key)
  if key == "escape" then love.event.quit() end
  if key ~= "space" then return end
  local at = world:body(hero).at
  for _, way in ipairs(world:ways()) do
    for side, mouth in ipairs(way.ends) do
      if mouth.floor == at.floor and denizen.distance({ at = mouth, size = way.size }, at) == 0 then
        return world:set_party(way.ends[3 - side], way.id)
      end
    end
  end
end

local function save_picture(image)
  local file = assert(io.open(autopilot.picture, "wb"))
  file:write(image:encode("png"):getString())
  file:close()
  love.event.quit()
end

function love.update(seconds)
  if autopilot then seconds = 0.1 end
  until_step = until_step - seconds
  if until_step <= 0 and walk() then until_step = STEP_S end
  for _, event in ipairs((world:advance(seconds))) do
    local name = event.who and event.type ~= "removed" and world:body(event.who).name
    if event.type == "noticed" then
      say(name .. " is after you.")
    elseif event.type == "climb_end" then
      say(name .. " comes out of the " .. event.way .. ".")
    elseif event.type == "stayed_behind" then
      say(name .. " stays behind: " .. world:explain(event.who).text .. ".")
    end
  end
  if autopilot and world:now() > 11 then love.graphics.captureScreenshot(save_picture) end
end

local function fill(colour, x, y, w, h)
  love.graphics.setColor(colour)
  love.graphics.rectangle("fill", x * SQUARE + 1, y * SQUARE + 1, w * SQUARE - 2, h * SQUARE - 2)
end

local function draw_ground(floor)
  local size = world:floor_size(floor)
  for y = 0, size.h - 1 do
    for x = 0, size.w - 1 do
      local terrain = world:terrain({ floor, x, y })
      fill(terrain.opens_to and GROUND.door or GROUND[terrain.name] or FLOOR, x, y, 1, 1)
    end
  end
  for _, way in ipairs(world:ways()) do
    for _, mouth in ipairs(way.ends) do
      if mouth.floor == floor then fill(WAY, mouth.x, mouth.y, way.size.w, way.size.h) end
    end
  end
  love.graphics.setColor(1, 1, 1)
  love.graphics.print(floor, 8, 12)
end

local function draw_body(body)
  local x, y = body.position.x / square_m * SQUARE, body.position.y / square_m * SQUARE
  local radius = 0.4 * SQUARE * body.size.w * (body.climb and 1 - body.climb.progress / 2 or 1)
  love.graphics.setColor(body.id == hero and HERO or body.state == "idle" and CALM or HUNTER)
  love.graphics.circle("fill", x, y, radius)
  love.graphics.setColor(1, 1, 1)
  if body.id ~= hero then love.graphics.printf(body.name, x - 50, y + radius, 100, "center") end
end

function love.draw()
  for _, floor in ipairs(world:floors()) do
    draw_ground(floor)
    for _, body in ipairs(world:bodies_on(floor)) do draw_body(body) end
    love.graphics.translate(0, PANEL)
  end
  love.graphics.print(table.concat(news, "\n"), 8, 0)
end
