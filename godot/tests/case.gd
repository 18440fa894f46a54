@tool
extends Node
## What tests share: checks, and scenes that are drawn as text. Any error or warning that a test
## has not expected fails it.

const ITEMS := {".": 0, "#": 1, "~": 2, "=": 3, "^": 4}
const TILE := 16

var heard: Heard
var failures: Array[String] = []


class Heard:
	extends Logger
	var lines: Array[String] = []

	func _log_error(
		_function: String,
		file: String,
		line: int,
		code: String,
		rationale: String,
		_notify: bool,
		_type: int,
		_traces: Array[ScriptBacktrace]
	) -> void:
		# Jolt says so when its threads are starved of processors, and then waits for them.
		if "exceeded the maximum number of jobs" not in code + rationale:
			lines.append("%s %s (%s:%d)" % [code, rationale, file, line])


func check(holds: bool, what := "it does not hold") -> void:
	if not holds:
		var at: Array = get_stack().filter(func(it): return it.source.ends_with("_test.gd"))
		failures.append("line %s: %s" % [at[0].line if at else "?", what])


func same(got: Variant, wanted: Variant) -> void:
	var is_same: bool = str(got) == str(wanted) or typeof(got) == typeof(wanted) and got == wanted
	check(is_same, "got %s, wanted %s" % [got, wanted])


func near(got: Variant, wanted: Variant, within := 0.01) -> void:
	check(got.distance_to(wanted) <= within, "got %s, wanted %s" % [got, wanted])


## An error or a warning with these words has been printed.
func said(words: String) -> void:
	var others := heard.lines.filter(func(line: String): return words not in line)
	check(others.size() < heard.lines.size(), 'nothing said "%s", but %s' % [words, others])
	heard.lines.assign(others)


func play(seconds: float) -> void:
	for frame in ceili(seconds * Engine.physics_ticks_per_second) + 1:
		await get_tree().physics_frame


func until(done: Callable, seconds: float) -> void:
	for frame in ceili(seconds * Engine.physics_ticks_per_second):
		if done.call():
			return
		await get_tree().physics_frame
	check(false, "it did not happen in %s s" % seconds)


## Notes the name of each of these signals in a list as it comes.
func log_of(node: Object, signals: Array) -> Array:
	var list := []
	for each: String in signals:
		node.connect(each, func(..._arguments): list.append(each))
	return list


func add(node: Node, to: Node, keys := {}) -> Node:
	for key: String in keys:
		node.set(key, keys[key])
	to.add_child(node)
	return node


func kind_of(keys: Dictionary) -> DenizenKind:
	var kind := DenizenKind.new()
	for key: String in keys:
		kind.set(key, keys[key])
	return kind


static func box(size: Vector3) -> BoxShape3D:
	var shape := BoxShape3D.new()
	shape.size = size
	return shape


static func painted(mesh: PrimitiveMesh, colour: Color) -> PrimitiveMesh:
	mesh.material = StandardMaterial3D.new()
	mesh.material.albedo_color = colour
	return mesh


## A slab, a block, water, a duct, and a slab with a thin wall on its north side.
static func library() -> MeshLibrary:
	var made := MeshLibrary.new()
	var slab := [box(Vector3(2, 0.2, 2)), Transform3D(Basis(), Vector3(0, -1.1, 0))]
	var panel := [box(Vector3(2, 2, 0.1)), Transform3D(Basis(), Vector3(0, 0, -0.95))]
	var block := [box(Vector3(2, 2, 2)), Transform3D()]
	var shapes := {Slab = slab, Block = block, Water = slab, Duct = slab, Panel = slab + panel}
	for title: String in shapes:
		var item := made.get_last_unused_item_id()
		made.create_item(item)
		made.set_item_name(item, title)
		made.set_item_shapes(item, shapes[title])
		var colour := Color("3c424d") if title == "Block" else Color("4a4034")
		made.set_item_mesh(item, painted(BoxMesh.new(), colour))
		made.get_item_mesh(item).size = shapes[title][0].size
		made.set_item_mesh_transform(item, shapes[title][1])
	return made


func world_3d(keys := {}) -> DenizenWorld3D:
	return add(DenizenWorld3D.new(), self, keys)


func floor_3d(
	to: Node, title: String, y: float, rows: Array, first := Vector2i()
) -> DenizenFloor3D:
	var keys := {name = title, mesh_library = library(), position = Vector3(0, y, 0)}
	var map: GridMap = add(GridMap.new(), to, keys)
	for z in rows.size():
		for x in rows[z].length():
			map.set_cell_item(Vector3i(first.x + x, 0, first.y + z), ITEMS.get(rows[z][x], -1))
	return add(DenizenFloor3D.new(), map)


## The middle of a cell of a GridMap at the origin.
static func at(x: float, z: float, y := 0.0) -> Vector3:
	return Vector3(x * 2 + 1, y, z * 2 + 1)


func solid(to: Node, feet: Vector3, radius := 0.4) -> CharacterBody3D:
	var body: CharacterBody3D = add(CharacterBody3D.new(), to, {position = feet})
	var shape := CapsuleShape3D.new()
	shape.radius = radius
	shape.height = maxf(1.8, radius * 2)
	add(CollisionShape3D.new(), body, {shape = shape, position = Vector3.UP * shape.height / 2})
	return body


func monster(to: Node, feet: Vector3, keys := {}, radius := 0.4) -> DenizenAgent3D:
	return add(DenizenAgent3D.new(), solid(to, feet, radius), keys)


func player(to: Node, feet: Vector3) -> DenizenTarget3D:
	return add(DenizenTarget3D.new(), solid(to, feet))


func door_3d(to: Node, middle: Vector3, size := Vector3(2, 4, 2), keys := {}) -> DenizenDoor3D:
	var body := add(StaticBody3D.new(), to, {position = middle})
	add(CollisionShape3D.new(), body, {shape = box(size)})
	return add(DenizenDoor3D.new(), body, keys)


## Moves a node as a player would, at a steady speed.
func walk(node: Node3D, to: Vector3, speed := 4.0) -> void:
	while not node.global_position.is_equal_approx(to):
		var step := speed / Engine.physics_ticks_per_second
		node.global_position = node.global_position.move_toward(to, step)
		await get_tree().physics_frame


func floor_2d(to: Node, title: String, rows: Array, first := Vector2i()) -> DenizenFloor2D:
	var tiles := TileSet.new()
	tiles.add_physics_layer()
	tiles.add_custom_data_layer()
	tiles.set_custom_data_layer_name(0, "terrain")
	tiles.set_custom_data_layer_type(0, TYPE_STRING)
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(80, 16, false, Image.FORMAT_L8))
	tiles.add_source(atlas)
	for item in 5:
		atlas.create_tile(Vector2i(item, 0))
	for wall: Array in [[1, 8], [4, -6]]:
		var tile := atlas.get_tile_data(Vector2i(wall[0], 0), 0)
		var low: int = wall[1]
		var corners := [Vector2(-8, -8), Vector2(8, -8), Vector2(8, low), Vector2(-8, low)]
		tile.add_collision_polygon(0)
		tile.set_collision_polygon_points(0, 0, corners)
	atlas.get_tile_data(Vector2i(2, 0), 0).set_custom_data("terrain", "water")
	var map: TileMapLayer = add(TileMapLayer.new(), to, {name = title, tile_set = tiles})
	for y in rows.size():
		for x in rows[y].length():
			if ITEMS.has(rows[y][x]):
				map.set_cell(first + Vector2i(x, y), 0, Vector2i(ITEMS[rows[y][x]], 0))
	return add(DenizenFloor2D.new(), map)


## A Node2D with a part, in the middle of a footprint.
func piece(part: Node, to: Node, cell: Vector2i, keys := {}, size := Vector2i.ONE) -> Node:
	var middle := (Vector2(cell) + Vector2(size) / 2) * TILE
	return add(part, add(Node2D.new(), to, {position = middle}), keys)
