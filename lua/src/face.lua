-- The module that users see: the described calls, and the few that read better another way.
local native = require("denizen.native")
local calls = require("denizen.calls")
local ffi = require("ffi")

local denizen = calls.functions
local Dungeon, World = calls.classes.dungeon, calls.classes.world
local Scenario = calls.classes.scenario

denizen.version = ffi.string(native.C.denizen_version())

for name, class in pairs({ dungeon = Dungeon, world = World }) do
  -- Floors, ways and kinds go by their ids, so there is no index to find.
  class.find_floor, class.find_way, class.find_kind, class.floor_id = nil, nil, nil, nil
  class.floor_count = nil

  --- The ids of the floors, top first.
  ---@return string[]
  function class:floors()
    local ids = {}
    for _, floor in ipairs(calls.names_of(self, name):list("floor").items) do
      if floor.id ~= "" then ids[#ids + 1] = floor.id end
    end
    return ids
  end
end

--- Every way, open or closed as it is now.
---@return table[]
function World:ways()
  local ways = {}
  for _, way in ipairs(calls.ways_and_gaps(self)) do
    if way.id ~= "" then ways[#ways + 1] = way end
  end
  return ways
end

local advance_until, rest = World.advance_until, World.rest
World.advance_until = nil

--- Gives the events, and the seconds that passed: fewer only if one of `stop_at` happened.
---@param seconds number
---@param stop_at string[]?
---@return table[], number
function World:advance(seconds, stop_at)
  local passed = advance_until(self, seconds, stop_at or {})
  return self:events(), passed
end

--- The same for game hours. With `wake`, it ends when a monster notices the party.
---@param hours number
---@param wake boolean?
---@return table[], number
function World:rest(hours, wake)
  local passed = rest(self, hours, wake)
  return self:events(), passed
end

--- A toggle is a boolean and a choice is a word, as in files.
local function rule_value(name, number)
  for _, rule in ipairs(denizen.rule_table()) do
    if rule.name == name and rule.type == "toggle" then return number ~= 0 end
    if rule.name == name and rule.type == "choice" then return rule.choices[number + 1] end
  end
  return number
end

local get_rule, rule_default = World.get_rule, denizen.rule_default

---@param name string
---@return number|boolean|string
function World:get_rule(name) return rule_value(name, get_rule(self, name)) end

---@param name string
---@return number|boolean|string
function denizen.rule_default(name) return rule_value(name, rule_default(name)) end

--- The lines of `denizen simulate --json`, each with its newline.
---@return string
function Scenario:simulate_json() return self:simulate() end

return denizen
