-- Plain Lua values to C and back, as the description's slots say.
local description = require("denizen.description")
local native = require("denizen.native")
local ffi = require("ffi")

local C, enums, records = native.C, description.enums, description.records

---@class Slot
---@field name string
---@field type string
---@field shape "one"|"pointer"|"array"|"fixed"|"buffer"
---@field index "floor"|"way"|"kind"|nil

--- What one call knows. Its array part keeps alive all that C has been given a pointer to.
---@class Call
---@field names Names

local values = {}

local FARTHEST = 16384
local EXACT = 2 ^ 53 -- Up to here a number holds every integer.
local NUMBERS = { int32 = "int32_t", uint32 = "uint32_t", int64 = "int64_t", uint64 = "uint64_t",
  double = "double", text = "const char*" }
local RANGES = { int32 = { -2 ^ 31, 2 ^ 31 - 1 }, uint32 = { 0, 2 ^ 32 - 1 },
  int64 = { -EXACT, EXACT }, uint64 = { 0, EXACT } }
RANGES.body_id, RANGES.pack_id = RANGES.uint32, RANGES.uint32
local UNSET = { double = 0 / 0, bool = -1, glyph = 0 }

local function shown(value)
  return type(value) == "string" and ("%q"):format(value:sub(1, 60))
    or type(value) == "table" and "a table" or tostring(value)
end

local function refuse(what, wanted, value)
  native.fail("invalid", ("%s: expected %s, not %s"):format(what, wanted, shown(value)))
end

local function expect(value, lua_type, what)
  if type(value) ~= lua_type then refuse(what, "a " .. lua_type, value) end
  return value
end

local array_types = setmetatable({}, { __index = function(known, name)
  known[name] = ffi.typeof((NUMBERS[name] or "denizen_" .. name) .. "[?]")
  return known[name]
end })

--- Zeroed, but for the size that C wants in the first.
---@param type_name string
---@param count integer
function values.array(type_name, count)
  local array = array_types[type_name](math.max(count, 1))
  if records[type_name] and records[type_name].sized then
    array[0].struct_size = ffi.sizeof(array[0])
  end
  return array
end

local function kept(call, value)
  call[#call + 1] = value
  return value
end

-- ---- Glyphs

local function code_point(text, what)
  local first = expect(text, "string", what):byte() or 0xFF
  local size = first < 0x80 and 1 or first < 0xC2 and 0 or first < 0xE0 and 2
    or first < 0xF0 and 3 or first < 0xF5 and 4 or -1
  if #text ~= size or text:find("[^\128-\191]", 2) then refuse(what, "one character", text) end
  local point = size == 1 and first or first % 2 ^ (7 - size)
  for i = 2, size do point = point * 64 + text:byte(i) - 0x80 end
  return point
end

local function character(point)
  if point < 0x80 then return string.char(point) end
  local tail, room = "", 0x40
  while point >= room do
    tail = string.char(0x80 + point % 64) .. tail
    point, room = math.floor(point / 64), room / 2
  end
  return string.char(0x100 - 2 * room + point) .. tail
end

-- ---- From C

-- Each record has a function of its own, which makes its whole table at once. LuaJIT compiles that
-- well, and a loop over the description of the fields very badly.

local READ = { bool = "@ ~= 0", text = "@ ~= nil and text(@) or ''", time = "tonumber(@) / 1e6",
  glyph = "character(@)", body_id = "@ ~= 0 and @ or nil", pack_id = "@ ~= 0 and @ or nil",
  uint64 = ("@ > %.0f and @ or tonumber(@)"):format(EXACT) }

--- The code for one element, `@`. An index or id that stands for nothing gives nil.
---@param slot Slot
local function element_code(slot)
  local name = slot.type
  if records[name] then return ("readers.%s(call, @)"):format(name) end
  if slot.index then return ("call.names:id(%q, @)"):format(slot.index) end
  if enums[name] then return ("enums.%s[@ + 1] or @"):format(name) end
  return READ[name] or "tonumber(@)"
end

local function field_code(field, number)
  local code, is_set = element_code(field), nil
  if field.shape == "pointer" then
    code = code:gsub("@", "@[0]")
  elseif field.shape ~= "one" then
    local count = field.length or ("c[%q]"):format(field.count)
    code = ("values.read_all(call, fields[%d], @, %s)"):format(number, count)
  elseif field.type == "text" and field.or_none then
    code = ("unless_empty(%s)"):format(code)
  end
  if field.has then
    is_set = ("c[%q] ~= 0"):format(field.has)
  elseif field.optional and field.shape ~= "one" then
    is_set = "@ ~= nil"
  elseif field.optional then
    is_set = field.type == "double" and "@ == @" or "@ ~= " .. tostring(UNSET[field.type])
  end
  local value = ("c[%q]"):format(field.name)
  return code:gsub("@", value), is_set and (is_set:gsub("@", value))
end

-- Where a record's Lua form is not that of its struct.
local reshape = {}

function reshape.body(it)
  it.climb = it.climb_way and { way = it.climb_way, to = it.climb_to, waiting = it.climb_waiting,
    progress = it.climb_progress }
  it.climb_way, it.climb_to, it.climb_waiting, it.climb_progress = nil, nil, nil, nil
end

function reshape.path(it) it.goal = it.goal + 1 end

local readers = {}

local function compiled(code, fields)
  local scope = { readers = readers, values = values, enums = enums, reshape = reshape,
    fields = fields, text = ffi.string, tonumber = tonumber, character = character,
    new_table = require("table.new"),
    unless_empty = function(text) return text ~= "" and text or nil end }
  return setfenv(assert(loadstring("local call, c, count = ... " .. code, "=denizen reader")), scope)
end

setmetatable(readers, { __index = function(_, name)
  local always, after = {}, {}
  for number, field in ipairs(records[name].fields) do
    local code, is_set = field_code(field, number)
    if is_set then
      after[#after + 1] = ("if %s then it[%q] = %s end"):format(is_set, field.name, code)
    else
      always[#always + 1] = ("[%q] = %s"):format(field.name, code)
    end
  end
  after[#after + 1] = reshape[name] and ("reshape.%s(it)"):format(name)
  local code = ("local it = { %s } %s return it")
    :format(table.concat(always, ", "), table.concat(after, " "))
  readers[name] = compiled(code, records[name].fields)
  return readers[name]
end })

local function reader_of(slot)
  slot.reader = slot.reader or records[slot.type] and readers[slot.type]
    or compiled("return " .. element_code(slot):gsub("@", "c"))
  return slot.reader
end

---@param call Call
---@param slot Slot
function values.read(call, slot, c) return reader_of(slot)(call, c) end

--- Each list has a loop of its own too, which is then compiled for its elements alone.
local function list_reader_of(slot)
  slot.list_reader = slot.list_reader or compiled(("local all = new_table(count, 0) "
    .. "for i = 1, count do all[i] = %s end return all")
    :format((element_code(slot):gsub("@", "c[i - 1]"))))
  return slot.list_reader
end

function values.read_all(call, slot, first, count)
  local all = list_reader_of(slot)(call, first, tonumber(count))
  if not slot.by_name then return all end
  local key, value = unpack(records[slot.type].fields)
  local by_name = {}
  for _, entry in ipairs(all) do by_name[entry[key.name]] = entry[value.name] or "never" end
  return by_name
end

-- ---- To C

local write_record

---@param words string[]
function values.word_number(words, word, what)
  for number, each in ipairs(words) do
    if each == word then return number - 1 end
  end
  refuse(what, "one of " .. table.concat(words, ", "), word)
end

local function whole(name, value, what)
  if name == "uint64" and ffi.istype("uint64_t", value) then return value end
  local range = RANGES[name]
  if type(value) ~= "number" or value % 1 ~= 0 or value < range[1] or value > range[2] then
    refuse(what, ("a whole number from %.0f to %.0f"):format(range[1], range[2]), value)
  end
  return value
end

--- One element.
---@param call Call
---@param slot Slot
---@param what string Names it in a message.
function values.write(call, slot, value, what)
  local name = slot.type
  if records[name] then return write_record(call, records[name], value, what) end
  if slot.index then return call.names:index(slot.index, expect(value, "string", what)) end
  if enums[name] then return values.word_number(enums[name], value, what) end
  if name == "bool" then return expect(value, "boolean", what) and 1 or 0 end
  if name == "double" then return expect(value, "number", what) end
  if name == "time" then return C.denizen_seconds(expect(value, "number", what)) end
  if name == "glyph" then return code_point(value, what) end
  if name == "text" or name == "bytes" then
    expect(value, "string", what)
    local is_counted = slot.count and slot.shape == "one"
    if not is_counted and value:find("%z") then refuse(what, "text without a NUL", value) end
    return kept(call, value)
  end
  if name == "body_id" and type(value) == "string" then return call.names:body(value) end
  if name == "body_id" and type(value) == "table" then value = value.id end
  return whole(name, value, what)
end

local function entry(_, name, value, _, slot)
  local may_be_never = records[slot.type].fields[2].optional
  return may_be_never and value == "never" and { name } or { name, value }
end

local function rule_entry(call, name, value, what)
  local rule = call.names:rule(name)
  if rule and rule.type == "choice" then
    value = values.word_number(rule.choices, value, what .. "." .. name)
  elseif rule and rule.type == "toggle" then
    value = expect(value, "boolean", what .. "." .. name) and 1 or 0
  end
  return { name = name, value = value }
end

local function as_list(call, slot, given, what)
  expect(given, "table", what)
  local entry_of = slot.type == "rule_value" and rule_entry or slot.by_name and entry
  if entry_of then
    local list = {}
    for name in pairs(given) do list[#list + 1] = expect(name, "string", what) end
    table.sort(list)
    for i, name in ipairs(list) do list[i] = entry_of(call, name, given[name], what, slot) end
    return list
  end
  if slot.type == "goal" and next(given) and type(given[1]) ~= "table" then return { given } end
  if next(given) and given[1] == nil then refuse(what, "a list", given) end
  return given
end

---@return ffi.cdata* first, integer count
function values.write_all(call, slot, given, what)
  local list = as_list(call, slot, given, what)
  local array = kept(call, values.array(slot.type, #list))
  local is_numbers = slot.type == "double"
  for i = 1, #list do
    -- To name each of a whole floor's numbers would take most of the time.
    array[i - 1] = is_numbers and type(list[i]) == "number" and list[i]
      or values.write(call, slot, list[i], what .. "[" .. i .. "]")
  end
  return array, #list
end

function values.write_pointer(call, slot, value, what)
  local one = kept(call, values.array(slot.type, 1))
  one[0] = values.write(call, slot, value, what)
  return one
end

local function write_field(call, field, c, value, what)
  local name = field.name
  if field.shape == "array" then
    c[name], c[field.count] = values.write_all(call, field, value, what)
  elseif field.shape == "fixed" then
    local array, count = values.write_all(call, field, value, what)
    if count ~= field.length then refuse(what, field.length .. " elements", count) end
    ffi.copy(c[name], array, ffi.sizeof(array))
  elseif field.shape == "pointer" then
    c[name] = values.write_pointer(call, field, value, what)
  elseif field.length then
    local text = values.write(call, field, value, what)
    if #text >= field.length then native.fail("limit", what .. ": is too long") end
    ffi.copy(c[name], text)
  else
    c[name] = values.write(call, field, value, what)
    if field.count then c[field.count] = #value end
  end
  if field.has then c[field.has] = 1 end
end

-- The shorter forms that a record may be given in.
local expand = {}

function expand.area(it) return { at = it.at or it, size = it.at and it.size or { 1, 1 } } end

function expand.position(it) return { it.x or it[1], it.y or it[2], it.z or it[3] or 0 } end

function expand.goal(it)
  if it.type == nil then return { "at", it, 0 } end
  if it.type == "next_to" then return { "within", it.target, 1 } end
  local usual = { at = 0, cover = 0, in_sight = FARTHEST, away = FARTHEST }
  return { it.type, it.target, it.distance or usual[it.type] }
end

local function check_keys(record, it, what)
  if not record.keys then
    record.keys = {}
    for _, field in ipairs(record.fields) do record.keys[field.name] = true end
  end
  for key in pairs(it) do
    if not record.keys[key] then
      native.fail("invalid", ("%s: unknown key %s"):format(what, shown(key)))
    end
  end
end

function write_record(call, record, it, what)
  expect(it, "table", what)
  local one = kept(call, values.array(record.name, 1))
  local c = one[0]
  if record.has_init then native.check(C["denizen_" .. record.name .. "_init"](one, ffi.sizeof(c))) end
  if record.sized then check_keys(record, it, what) end
  if record.name == "goal" and it.type == "on" then
    c.type, c.distance = C.DENIZEN_GOAL_ON, call.names:layer(it.layer)
    return c
  end
  if expand[record.name] then it = expand[record.name](it) end
  for position, field in ipairs(record.fields) do
    local value = it[field.name]
    if value == nil and not record.sized then value = it[position] end
    if value ~= nil or not (record.sized or field.optional) then
      write_field(call, field, c, value, what .. "." .. field.name)
    elseif not (record.sized or field.has) then
      c[field.name] = UNSET[field.type]
    end
  end
  return c
end

return values
