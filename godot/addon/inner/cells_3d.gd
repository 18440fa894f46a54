@tool
extends RefCounted
## Reads a GridMap as columns of pieces.

const Columns := preload("columns.gd")

var _map: GridMap
var _rise: float
var _has_shapes := false
var _levels: Dictionary[int, bool] = {}
var _pieces: Dictionary[Vector3i, Columns.Piece] = {}


## Heights are measured from [param base], which has the same grid.
func _init(map: GridMap, base: GridMap) -> void:
	_map = map
	_rise = map.global_position.y - base.global_position.y
	for item in map.mesh_library.get_item_list():
		_has_shapes = _has_shapes or not map.mesh_library.get_item_shapes(item).is_empty()


## Why it cannot be a floor, or empty.
static func fault_of(map: GridMap) -> String:
	if map.mesh_library == null:
		return "The GridMap has no MeshLibrary."
	var cells := transform_of(map, 0.0).basis
	if not is_equal_approx(cells.x.length(), cells.z.length()):
		return "The GridMap's cells must be square, so give cell_size the same x and z."
	if map.global_basis.y.normalized().y < 0.999:
		return "The GridMap must be level."
	return ""


static func transform_of(map: GridMap, ground: float) -> Transform3D:
	var axes := map.global_basis
	var cells := Basis(axes.x * map.cell_size.x, Vector3.UP, axes.z * map.cell_size.z)
	return Transform3D(cells, map.global_position + Vector3.UP * ground)


## It differs after most edits.
static func digest_of(map: GridMap) -> int:
	return hash([map.get("data"), map.cell_size, map.mesh_library])


func add_all(columns: Dictionary[Vector2i, Array]) -> void:
	for cell in _map.get_used_cells():
		_levels[cell.y] = true
		columns.get_or_add(Vector2i(cell.x, cell.z), []).append(_piece_at(cell))


## The column of a cell, which is a Vector3i, or a Vector2i of x and z.
func column_of(cell: Variant) -> Vector2i:
	if cell is Vector2i:
		return cell
	_levels[cell.y] = true
	return Vector2i(cell.x, cell.z)


func pieces_in(column: Vector2i) -> Array:
	var pieces := []
	var levels := _levels.keys() if _levels else [0]
	for level in range(levels.min() - 1, levels.max() + 2):
		var cell := Vector3i(column.x, level, column.y)
		if _map.get_cell_item(cell) != GridMap.INVALID_CELL_ITEM:
			pieces.append(_piece_at(cell))
	return pieces


func _piece_at(cell: Vector3i) -> Columns.Piece:
	var key := Vector3i(_map.get_cell_item(cell), cell.y, _map.get_cell_item_orientation(cell))
	if not _pieces.has(key):
		_pieces[key] = Columns.Piece.new()
		if key.x in _map.mesh_library.get_item_list():
			_describe(_pieces[key], key.x, cell)
	return _pieces[key]


func _describe(piece: Columns.Piece, item: int, cell: Vector3i) -> void:
	var library := _map.mesh_library
	var size := _map.cell_size
	var units := Vector3(1.0 / size.x, _map.global_basis.y.length(), 1.0 / size.z)
	var turned := _map.get_cell_item_basis(cell).scaled(Vector3.ONE * _map.cell_scale)
	var placed := Transform3D(turned, _map.map_to_local(Vector3i(0, cell.y, 0)))
	placed = Transform3D(Basis.from_scale(units), Vector3(-0.5, _rise, -0.5)) * placed
	piece.name = library.get_item_name(item)
	var shapes := library.get_item_shapes(item)
	for index in range(0, shapes.size(), 2):
		piece.boxes.append_array(_boxes_of(shapes[index], placed * shapes[index + 1]))
	var mesh := library.get_item_mesh(item)
	if not _has_shapes and mesh != null:
		piece.boxes.append(placed * library.get_item_mesh_transform(item) * mesh.get_aabb())


static func _boxes_of(shape: Shape3D, placed: Transform3D) -> Array[AABB]:
	if shape is not ConcavePolygonShape3D:
		return [placed * shape.get_debug_mesh().get_aabb()]
	# One box round a whole arch or corridor would fill it.
	var boxes: Array[AABB] = []
	var faces: PackedVector3Array = placed * shape.get_faces()
	for index in range(0, faces.size(), 3):
		var box := AABB(faces[index], Vector3.ZERO)
		boxes.append(box.expand(faces[index + 1]).expand(faces[index + 2]))
	return boxes
