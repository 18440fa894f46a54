-- Loads the native library, and turns its failures into errors.
local description = require("denizen.description")

local has_ffi, ffi = pcall(require, "ffi")
if not has_ffi then error("denizen needs LuaJIT, for its FFI", 0) end

local native = {}

local Error = { __tostring = function(it) return "denizen: " .. it.message end }
Error.__concat = function(a, b) return tostring(a) .. tostring(b) end

---@param code string
---@param message string
---@param pointer string?
function native.fail(code, message, pointer)
  error(setmetatable({ code = code, message = message, pointer = pointer }, Error))
end

--- Where the library may be: beside this file, and then wherever the system looks.
---@return string[]
local function candidates()
  local file = ({ Windows = "libdenizen.dll", OSX = "libdenizen.dylib" })[ffi.os] or "libdenizen.so"
  local module = debug.getinfo(1, "S").source:sub(2)
  local folder = module:match("^.*[/\\]") or "./"
  local love = rawget(_G, "love")
  local game = love and love.filesystem and love.filesystem.getRealDirectory(module)
  if not game then return { folder .. file, file } end
  -- LÖVE names files from the game's root, and no library can be loaded from inside its archive.
  local beside_game = love.filesystem.getSourceBaseDirectory()
  return { game .. "/" .. folder .. file, beside_game .. "/" .. file, file }
end

local function load()
  local causes = {}
  for _, path in ipairs(candidates()) do
    local loaded, result = pcall(ffi.load, path)
    if loaded then return result end
    causes[#causes + 1] = "\n  " .. tostring(result)
  end
  error("denizen: the native library could not be loaded; put it beside denizen.lua"
    .. table.concat(causes), 0)
end

-- A game that reloads its modules must not declare the types again.
if not pcall(ffi.typeof, "denizen_world") then ffi.cdef(description.declarations) end
local C = load()
native.C = C

local codes = { [100] = "memory", [101] = "internal", unpack(description.error_codes) }

---@param code integer
function native.check(code)
  if code == 0 then return end
  local pointer = ffi.string(C.denizen_error_pointer())
  native.fail(codes[code] or "internal", ffi.string(C.denizen_error_message()),
    pointer ~= "" and pointer or nil)
end

return native
