@tool
@icon("../icons/floor_3d.svg")
class_name DenizenFloor3D
extends DenizenPart3D
## Makes its parent, a GridMap, one floor of the dungeon.
##
## A cell whose collision shape would stop a walker is a wall, and a shape along one side is a thin
## wall. A cell with ground to stand on is floor, and an empty one is rock. An item that is named
## after a terrain, such as "water" or "duct", is that terrain. In a TileSet, the custom data layer
## "terrain" gives that name. A cell is the map's own, as a [Vector2i] without a height.

const Cells := preload("../inner/cells_3d.gd")
const Columns := preload("../inner/columns.gd")

## What saves and calls know it by. If it is empty, that is the parent's name, or its path if the
## name is taken. With the id of an imported floor, it only says where that floor lies.
@export var id := &""
## From the name of an item, or a tile's "terrain", to the name or glyph of a terrain.
@export_custom(PROPERTY_HINT_DICTIONARY_TYPE, "String;String") var terrains := {}
## Further maps on the same grid, such as one for the walls.
@export var more_maps: Array[GridMap] = []
## The cells of rock round the painted ones that [method refresh_cell] can dig into.
@export_range(0, 256) var margin := 0
## The hourly chance that a pack comes in. Below 0, it is the world's.
@export_range(-1, 1, 0.01) var wandering := -1.0
## The ids of the kinds that wander in. With none, they are those of its placed monsters.
@export var pool := PackedStringArray()
## Whether monsters see only what is lit, or within their dark sight.
@export var dark := false

var _id := &""
var _index := -1
var _size := Vector2i.ZERO
## Of its cells as they were painted, wherever square 0,0 is.
var _digest := 0
var _frame := Frame.new()
var _columns := Columns.new()
var _readers: Array[Cells] = []
## The cells that have something in them. There are none for an imported floor.
var _painted: Dictionary[Vector2i, Array] = {}
## The thin walls that came from the map, by cell.
var _sides: Dictionary[Vector2i, Array] = {}


## The id by which the simulation knows it.
func get_id() -> StringName:
	return _id if _id != &"" else id if id != &"" else get_parent().name


## The cell at a global position.
func cell_at(position: Vector3) -> Vector2i:
	return _frame.square_at(Space.lift(position)) + _frame.origin if _is_live() else Vector2i.ZERO


## The global position of the middle of a footprint, on the ground.
func position_of(cell: Vector2i, size := Vector2i.ONE) -> Vector3:
	return Space.drop(_frame.centre_of(cell - _frame.origin, size)) if _is_live() else Vector3.ZERO


## A cell as a place of [member DenizenWorld3D.simulation].
func place_of(cell: Vector2i) -> Vector3i:
	return _place(cell - _frame.origin) if _is_live() else Vector3i(0, 0, -1)


## The cell of a place of [member DenizenWorld3D.simulation].
func cell_of(place: Vector3i) -> Vector2i:
	return Frame.square_of(place) + _frame.origin if _is_live() else Vector2i.ZERO


## The terrain of a cell as it is now, with the keys of [method DenizenWorld.terrain].
func terrain_at(cell: Vector2i) -> Dictionary:
	return world.simulation.terrain(place_of(cell)) if _is_live() else {}


## The body on a cell, or null. A large one is found on any of its cells.
func pick(cell: Vector2i) -> DenizenBody3D:
	return world.body_of(world.simulation.pick(place_of(cell))) if _is_live() else null


## Reads a cell of the map again after an edit, and tells the world. It may be a Vector3i too.
func refresh_cell(cell: Variant) -> Error:
	if not _is_live() or _readers.is_empty():
		return ERR_UNCONFIGURED
	var column := _readers[0].column_of(cell)
	var square := column - _frame.origin
	if not Rect2i(Vector2i.ZERO, _size).has_point(square):
		push_error("Cell %s is outside floor %s. Raise the floor's margin." % [column, _id])
		return ERR_PARAMETER_RANGE_ERROR
	var pieces := []
	for reader in _readers:
		pieces.append_array(reader.pieces_in(reader.column_of(cell)))
	_painted[column] = pieces
	var verdict := _columns.judge(pieces)
	var result := world.simulation.set_terrain(_place(square), verdict.glyph)
	for side in Columns.SIDES.size():
		var is_wall := side in verdict.sides
		if result == OK and is_wall != (side in _sides.get(column, [])):
			var edge := {at = square, side = side, glyph = "#" if is_wall else "."}
			result = world.simulation.set_edge(_index, edge)
	if result == OK:
		_sides[column] = verdict.sides
	world._redraw()
	return result


## Gives some cells a value in a layer, such as "fire", which kinds may avoid or seek.
func patch_layer(layer: String, cells: Array, value := 1.0) -> Error:
	if not _is_live():
		return ERR_UNCONFIGURED
	var patches := []
	for cell: Vector2i in cells:
		patches.append({at = cell - _frame.origin, value = value})
	return world.simulation.patch_layer(layer, _index, patches)


## Makes a layer 0 on this floor.
func clear_layer(layer: String) -> Error:
	return world.simulation.set_layer(layer, _index, []) if _is_live() else ERR_UNCONFIGURED


## The cells where a layer is above 0, with their values.
func get_layer(layer: String) -> Dictionary[Vector2i, float]:
	var cells: Dictionary[Vector2i, float] = {}
	var field: Dictionary = world.simulation.layer(layer, _index) if _is_live() else {}
	var values: PackedFloat64Array = field.get(&"costs", PackedFloat64Array())
	for index in values.size():
		if values[index] > 0:
			@warning_ignore("integer_division")
			cells[Vector2i(index % _size.x, index / _size.x) + _frame.origin] = values[index]
	return cells


func _fault() -> String:
	if parent is GridMap:
		return Cells.fault_of(parent)
	if parent != null and world != null and world.dungeon != null:
		return ""
	return "It has to be the child of a GridMap."


func _place(square: Vector2i) -> Vector3i:
	return Vector3i(square.x, square.y, _index)


## Reads its maps, and finds the height of the ground.
func _read() -> void:
	_painted.clear()
	_readers.clear()
	_columns = Columns.new()
	if parent is not GridMap:
		return
	for map: GridMap in [parent] + more_maps:
		if map != null and map.is_inside_tree() and Cells.fault_of(map) == "":
			_readers.append(Cells.new(map, parent))
			_readers[-1].add_all(_painted)
	if Space.HAS_HEIGHT:
		_columns.ground = Columns.ground_of(_painted.values())


## Makes its frame follow its parent.
func _lay() -> void:
	if parent is GridMap:
		_frame.lay_on(Cells.transform_of(parent, _columns.ground))
	elif parent != null:
		var side := _frame.square_m if Space.HAS_HEIGHT else world.square_px
		_frame.lay_on(Space.cells_of(parent, side, _frame.elevation_m if parent == world else 0.0))


## How unlikely it is that a node at a global position is on this floor.
func _remoteness(position: Vector3) -> float:
	if _size == Vector2i.ZERO:
		return INF
	var point := Space.lift(position)
	var square := _frame.square_at(point)
	var height := point.y - _frame.ground()
	var remoteness := absf(height) if height > -Columns.STEP else 100.0 - height
	if _painted.has(square + _frame.origin):
		return remoteness
	if _painted.is_empty() and Rect2i(Vector2i.ZERO, _size).has_point(square):
		return remoteness
	# A hole for a ladder is an empty cell, and still belongs to the floor at its height.
	for side in Columns.SIDES:
		if _painted.has(square + _frame.origin + side):
			return remoteness + 0.5
	return remoteness + 1000.0
