@tool
extends RefCounted
## Makes a dungeon of the nodes below a world. What is set up wrongly is left out, with a warning.

const Space := preload("space_3d.gd")
const Cells := preload("cells_3d.gd")
const Plans := preload("plans_3d.gd")
const Checks := preload("checks_3d.gd")

## Every node that takes part.
var parts: Array[Node] = []
var plans: Plans

var _world: DenizenWorld3D
var _def := {}


func _init(world: DenizenWorld3D) -> void:
	_world = world
	plans = Plans.new(world)
	world._roster.ground.plans = plans


static func parts_below(node: Node) -> Array[Node]:
	var found: Array[Node] = []
	for child in node.get_children():
		if child is DenizenPart3D or child is DenizenWay3D:
			found.append(child)
		if child is not DenizenWorld3D:
			found.append_array(parts_below(child))
	return found


## It differs after an edit that bears on the dungeon.
static func digest_of(world: DenizenWorld3D) -> int:
	var values := _values_of(world)
	for part in parts_below(world):
		var placed := part if part is Node3D else part.get_parent()
		values += _values_of(part) + [part.get_path(), placed.get(&"global_transform")]
		if part is DenizenWay3D:
			values.append(part._get_points())
		elif part is DenizenFloor3D:
			for map: Variant in [placed] + part.more_maps:
				values.append(Cells.digest_of(map) if map is GridMap else 0)
		elif placed is Node3D:
			values.append(Space.box_of(placed))
	return hash(values)


## Null if there can be none.
func make_simulation() -> DenizenWorld:
	_world._roster.ground.forget()
	for part in parts_below(_world):
		if part._fault() != "":
			_world._warn(part, part._fault())
		elif part.is_inside_tree() and not part.is_queued_for_deletion():
			parts.append(part)
	var printed := Denizen.print_errors(false)
	var simulation := _make_simulation()
	Denizen.print_errors(printed)
	return simulation


func _make_simulation() -> DenizenWorld:
	if not _begin() or not _add_floors():
		return null
	for kind in _world.kinds:
		plans.kind_id(kind)
	for id: Variant in _world.kind_scenes:
		plans.add_kind_of_scene(id)
	for part in parts:
		if part is DenizenDoor3D:
			_add_door(part)
		elif part is DenizenBody3D:
			plans.prepare_body(part)
	for part: Node in parts.duplicate():
		if part is DenizenWay3D:
			_add_way(part)
		elif part is DenizenBody3D:
			_add_body(part)
	_def.kinds = plans.kinds.values()

	var checks := Checks.new(_world, _def, parts)
	var dungeon := checks.make_dungeon()
	if dungeon == null:
		return null
	var driver := Denizen.DRIVER_TURN if _world.turn_based else Denizen.DRIVER_LIBRARY
	var simulation := DenizenWorld.create(dungeon, {driver = driver})
	if simulation == null:
		_world._warn(_world, Denizen.last_error().message)
	return simulation


func _begin() -> bool:
	_def = {movement = _world.movement, wandering = _world.wandering, square_m = _world.square_m}
	_def.merge({rules = {}, legend = [], factions = [], kinds = [], floors = [], ways = []})
	if _world.dungeon != null:
		var imported := _world.dungeon.to_dungeon()
		if imported == null:
			_world._warn(_world, Denizen.last_error().message)
			return false
		_def = imported.def()
	if _world.world_seed != 0:
		_def.seed = _world.world_seed
	_def.rules.merge(_world.rules, true)
	for key: String in ["legend", "factions"]:
		for resource: Resource in _world.get(key):
			if resource != null:
				_def[key].append(resource.to_dictionary())
	plans.begin(_def)
	return true


func _add_floors() -> bool:
	var painted: Array[DenizenFloor3D] = []
	var named: Dictionary[StringName, DenizenFloor3D] = {}
	for part: Node in parts.duplicate():
		if part is not DenizenFloor3D:
			continue
		if not plans.name_part(part, named.keys()):
			parts.erase(part)
		else:
			named[part.get_id()] = part
			part._read()

	var elevation := 4.0
	for def: Dictionary in _def.floors:
		elevation = def.elevation_m if def.elevation_m != null else elevation - 4.0
		var size := Vector2i(0, def.rows.size())
		for row: String in def.rows:
			size.x = maxi(size.x, row.length())
		_world._roster.ground.add_bare_floor(def.id, size, elevation, named.get(def.id))
		named.erase(def.id)
	for each: DenizenFloor3D in named.values():
		if each._painted.is_empty():
			_world._warn(each, "Its map has no cells.")
			parts.erase(each)
		else:
			painted.append(each)
	if Space.HAS_HEIGHT and _def.floors.is_empty() and not painted.is_empty():
		_def.square_m = snappedf(Cells.transform_of(painted[0].parent, 0).basis.x.length(), 0.001)
		plans.square_m = _def.square_m
	for each in plans.lay_floors(painted):
		var def := plans.floor_def(each)
		if def.is_empty():
			parts.erase(each)
		else:
			_def.floors.append(def)
			_world._roster.ground.list_floor(each)
	if _def.floors.is_empty():
		_world._warn(_world, "It has no floor. Add a DenizenFloor3D to a painted GridMap below it.")
	return not _def.floors.is_empty()


func _add_door(door: DenizenDoor3D) -> void:
	door._locate(_world._floor_at(door.parent.global_position, door))
	var def: Dictionary = _def.floors[door._floor._index]
	var glyph := DenizenDoor3D.GLYPHS[door.state]
	for square in door._squares:
		if not Rect2i(Vector2i.ZERO, door._floor._size).has_point(square):
			_world._warn(door, "It is on no floor.")
			door._floor = null
			return
	for square in door._squares:
		if door._side < 0:
			_put(def, square, glyph)
		else:
			Plans.put_edge(def.edges, {at = square, side = door._side, glyph = glyph})


func _add_way(way: DenizenWay3D) -> void:
	if not plans.name_part(way, _def.ways.map(func(it: Dictionary) -> StringName: return it.id)):
		parts.erase(way)
		return
	var def := plans.way_def(way)
	_def.ways.append(def)
	for end: Vector3i in def.ends:
		# The hole that a ladder comes up through is an empty cell, where a climber has to stand.
		var square := Vector2i(end.x, end.y)
		var on := _world._floors[end.z]
		var rows: Array = _def.floors[end.z].rows
		if Rect2i(Vector2i.ZERO, on._size).has_point(square) and not on._painted.is_empty():
			var is_hole: bool = rows[square.y].substr(square.x, 1) in ["", " ", "_"]
			var centre := Space.drop(on._frame.centre_of(square))
			if is_hole and on._remoteness(centre) < 1:
				_put(_def.floors[end.z], square, ".")


func _add_body(body: DenizenBody3D) -> void:
	var def := plans.body_def(body)
	var on: Dictionary = _def.floors[body._floor._index]
	if body is DenizenTarget3D:
		if (
			_def.get(&"entrance") == null
			and Rect2i(Vector2i.ZERO, body._floor._size).has_point(def.at)
		):
			_def.entrance = body._floor._place(def.at)
	elif not plans.is_imported(body._name):
		on[&"monsters" if body is DenizenAgent3D else &"furniture"].append(def)


static func _put(def: Dictionary, square: Vector2i, glyph: String) -> void:
	var row: String = def.rows[square.y].rpad(square.x + 1)
	row[square.x] = glyph
	def.rows[square.y] = row


static func _values_of(object: Object) -> Array:
	var values := []
	for property in object.get_property_list():
		if (
			property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE
			and property.usage & PROPERTY_USAGE_STORAGE
		):
			var value: Variant = object.get(property.name)
			for each: Variant in value if value is Array else [value]:
				values.append(_values_of(each) if each is Resource else each)
	return values
