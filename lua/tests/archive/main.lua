-- Zipped into a .love file, with the native library beside it. It follows the manual's advice.
local denizen = require("denizen")

function love.errorhandler(failure)
  print(failure)
  os.exit(1)
end

function love.load()
  local files = {}
  for _, name in ipairs({ "levels/keep.json", "maps/hall.txt" }) do
    files[name] = love.filesystem.read(name)
  end
  local world = denizen.new_world(denizen.read_dungeon("levels/keep.json", { files = files }))
  assert(world:floor_size("hall").w == 5)
  assert(denizen.parse_dungeon(love.filesystem.read("maps/hall.txt")):floor_size("main").h == 2)

  world:advance(3)
  love.filesystem.write("game.save", world:save())
  world:advance(1)
  world:load(love.filesystem.read("game.save"))
  assert(world:now() == 3)
  local _, failure = pcall(world.load, world, love.filesystem.read("none.save"))
  assert(failure.code == "io" and failure.message:find("none.save", 1, true))
  love.event.quit()
end
