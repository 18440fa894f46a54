@tool
extends RefCounted
## Reads a TileMapLayer as columns of pieces. Every tile is ground, and its shapes are walls.

const Columns := preload("columns.gd")
const GROUND := AABB(Vector3(-0.5, -1, -0.5), Vector3.ONE)
const CUSTOM_DATA := "terrain"

var _map: TileMapLayer
var _pieces: Dictionary[Array, Columns.Piece] = {}


func _init(map: TileMapLayer, _base: TileMapLayer) -> void:
	_map = map


## Why it cannot be a floor, or empty.
static func fault_of(map: TileMapLayer) -> String:
	var tiles := map.tile_set
	if tiles == null:
		return "The TileMapLayer has no TileSet."
	var is_diamond := (
		tiles.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC
		and tiles.tile_layout >= TileSet.TILE_LAYOUT_DIAMOND_RIGHT
	)
	if tiles.tile_shape != TileSet.TILE_SHAPE_SQUARE and not is_diamond:
		return "The TileSet must have square tiles, or isometric ones in a diamond layout."
	return ""


static func transform_of(map: TileMapLayer, _ground: float) -> Transform3D:
	var cells := (map.global_transform * _axes_of(map)).translated_local(Vector2(-0.5, -0.5))
	var across := Vector3(cells.x.x, 0, cells.x.y)
	var down := Vector3(cells.y.x, 0, cells.y.y)
	return Transform3D(across, Vector3.UP, down, Vector3(cells.origin.x, 0, cells.origin.y))


## It differs after most edits.
static func digest_of(map: TileMapLayer) -> int:
	return hash([map.tile_map_data, map.tile_set])


func add_all(columns: Dictionary[Vector2i, Array]) -> void:
	for cell in _map.get_used_cells():
		columns.get_or_add(cell, []).append_array(pieces_in(cell))


func column_of(cell: Variant) -> Vector2i:
	return cell


func pieces_in(cell: Vector2i) -> Array:
	if _map.get_cell_source_id(cell) < 0:
		return []
	var tile := _map.get_cell_tile_data(cell)
	var key := [tile, _map.get_cell_alternative_tile(cell)]
	if not _pieces.has(key):
		_pieces[key] = Columns.Piece.new()
		_pieces[key].boxes.append(GROUND)
		if tile != null:
			_describe(_pieces[key], tile, cell)
	return [_pieces[key]]


func _describe(piece: Columns.Piece, tile: TileData, cell: Vector2i) -> void:
	if tile.has_custom_data(CUSTOM_DATA):
		piece.name = str(tile.get_custom_data(CUSTOM_DATA))
		piece.is_terrain = true
	var to_cells := _axes_of(_map).affine_inverse()
	for layer in _map.tile_set.get_physics_layers_count():
		for index in tile.get_collision_polygons_count(layer):
			var outline := tile.get_collision_polygon_points(layer, index)
			for part in Geometry2D.decompose_polygon_in_convex(outline):
				var corners: Array[Vector3] = []
				for point in part:
					var corner := to_cells.basis_xform(_flipped(point, cell))
					corners.append(Vector3(corner.x, 0, corner.y))
				var box := AABB(corners[0], Vector3.UP * Columns.HEADROOM)
				for corner in corners:
					box = box.expand(corner)
				piece.boxes.append(box)


func _flipped(point: Vector2, cell: Vector2i) -> Vector2:
	var turned := Vector2(point.y, point.x) if _map.is_cell_transposed(cell) else point
	var flips := Vector2(float(_map.is_cell_flipped_h(cell)), float(_map.is_cell_flipped_v(cell)))
	return turned * (Vector2.ONE - flips * 2)


static func _axes_of(map: TileMapLayer) -> Transform2D:
	var centre := map.map_to_local(Vector2i.ZERO)
	var across := map.map_to_local(Vector2i.RIGHT) - centre
	return Transform2D(across, map.map_to_local(Vector2i.DOWN) - centre, centre)
