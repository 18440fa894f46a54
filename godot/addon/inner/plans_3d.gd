@tool
extends RefCounted
## Turns single nodes into the library's definitions, at the start and later alike.

const Space := preload("space_3d.gd")
const Cells := preload("cells_3d.gd")
const Columns := preload("columns.gd")
const WALKER := "walker"
## Square 0,0 is a cell whose numbers are multiples of this.
const BLOCK := 64
const MOST_SQUARES := 4096 * 4096

var square_m := 2.0
## The definition of each kind, by id.
var kinds: Dictionary[String, Dictionary] = {}

var _world: DenizenWorld3D
var _glyphs: Dictionary[String, String] = {"door": "+", "spawn_point": "*"}
var _kind_ids: Dictionary[DenizenKind, String] = {}
var _imported: Dictionary[StringName, bool] = {}
var _names: Dictionary[StringName, bool] = {}


func _init(world: DenizenWorld3D) -> void:
	_world = world


## Takes what an imported dungeon and the world's own properties have.
func begin(def: Dictionary) -> void:
	square_m = def.square_m
	for terrain in Denizen.builtin_terrains():
		_glyphs.get_or_add(terrain.name, terrain.glyph)
	for terrain: Dictionary in def.legend:
		_glyphs[terrain.name.to_snake_case()] = terrain.glyph
	for kind: Dictionary in def.kinds:
		kinds[kind.id] = kind
	for each: Dictionary in def.floors:
		for body: Dictionary in each.monsters + each.furniture:
			_imported[body.id] = true


func is_imported(body_name: StringName) -> bool:
	return _imported.has(body_name)


## The id of a kind, which is added if it is new. Two that differ get different ids.
func kind_id(kind: DenizenKind, usual := "") -> String:
	if kind == null:
		var plain := usual if usual else WALKER
		kinds.get_or_add(plain, {id = plain})
		return plain
	if _kind_ids.has(kind):
		return _kind_ids[kind]
	var def := kind.to_dictionary()
	var file := "" if kind.is_built_in() else kind.resource_path.get_file().get_basename()
	var wanted: String = kind.id if kind.id else usual if usual else file if file else "kind"
	def.id = wanted
	var is_named := kind.id != "" and kinds.has(wanted) and wanted not in _kind_ids.values()
	var count := 1
	while not is_named and kinds.get_or_add(def.id, def) != def:
		count += 1
		def.id = "%s_%d" % [wanted, count]
	_kind_ids[kind] = def.id
	return def.id


func add_kind_of_scene(id: String) -> void:
	var scene := _world.kind_scenes[id] as PackedScene
	var made := scene.instantiate() if scene != null and scene.can_instantiate() else null
	if made is not Node3D:
		_world._warn(_world, 'The kind scene "%s" has to be a scene of a Node3D.' % id)
	elif not kinds.has(id):
		var agent := _world.body_in(made) as DenizenAgent3D
		var kind := agent.kind if agent != null else null
		if kind != null and kind.id not in ["", id]:
			kinds[id] = kind.to_dictionary().merged({id = id}, true)
		else:
			kind_id(kind, id)
	if made != null:
		made.free()


## Gives a floor or a way its id, and says whether that is free.
func name_part(part: Node, taken: Array) -> bool:
	var named := part if part is DenizenWay3D else part.get_parent()
	part._id = part.id if part.id else named.name
	if part._id in taken and not part.id:
		part._id = str(_world.get_path_to(named)).right(60)
	if part._id in taken:
		_world._warn(part, 'Another one is called "%s". Give each an id of its own.' % part._id)
	return part._id not in taken


## Gives each floor its frame, with one origin for all, and lists them from the top.
func lay_floors(floors: Array[DenizenFloor3D]) -> Array[DenizenFloor3D]:
	var corners := PackedVector3Array()
	for each in floors:
		var cells := Cells.transform_of(each.parent, each._columns.ground)
		var number := _world._floors.size() + floors.find(each)
		each._frame.origin = Vector2i.ZERO
		each._frame.square_m = square_m
		each._frame.elevation_m = (
			snappedf(cells.origin.y, 0.001) if Space.HAS_HEIGHT else -4.0 * number
		)
		each._lay()
		var bounds := _bounds_of(each)
		for x: int in [bounds.position.x, bounds.end.x - 1]:
			for y: int in [bounds.position.y, bounds.end.y - 1]:
				corners.append(each._frame.centre_of(Vector2i(x, y)))
	for each in floors:
		var least := _bounds_of(each).position
		for corner in corners:
			least = least.min(each._frame.square_at(corner))
		# A map that is painted from about 0,0 has squares that are its cells.
		var blocks := Vector2i((Vector2(least) / BLOCK).floor())
		each._frame.origin = blocks * BLOCK
		each._size = _bounds_of(each).end - each._frame.origin
		each._lay()
	var sorted := floors.duplicate()
	sorted.sort_custom(
		func(a: DenizenFloor3D, b: DenizenFloor3D) -> bool:
			return [-a._frame.elevation_m, floors.find(a)] < [-b._frame.elevation_m, floors.find(b)]
	)
	return sorted


## Empty if it cannot be one.
func floor_def(on: DenizenFloor3D) -> Dictionary:
	var side := Cells.transform_of(on.parent, 0).basis.x.length()
	if Space.HAS_HEIGHT and absf(side - square_m) > 0.002:
		_world._warn(
			on, "Its cells are %s m across, and the dungeon's are %s m." % [side, square_m]
		)
		return {}
	if on._size.x * on._size.y > MOST_SQUARES:
		_world._warn(on, "Its cells span %s, and a floor has at most 4096 by 4096." % on._size)
		return {}
	on._columns.glyphs = _glyphs
	for item: String in on.terrains:
		var terrain := str(on.terrains[item])
		var glyph: String = _glyphs.get(terrain.to_snake_case(), terrain)
		if glyph.length() == 1:
			on._columns.chosen[item] = glyph
		else:
			_world._warn(on, 'There is no terrain called "%s".' % terrain)
	var def := {id = on.get_id(), elevation_m = on._frame.elevation_m, dark = on.dark}
	def.merge({origin = on._frame.origin, rows = [], edges = [], monsters = [], furniture = []})
	if on.wandering >= 0:
		def.wandering = on.wandering
	if not on.pool.is_empty():
		def.pool = on.pool
	_add_cells(on, def)
	on._digest = " ".join(def.rows).replace(Columns.ROCK, "").hash()
	return def


func way_def(way: DenizenWay3D) -> Dictionary:
	way._heights.fill(0.0)
	var points := way._get_points()
	var floors: Array[DenizenFloor3D] = []
	way._ends.clear()
	for end: int in [0, -1]:
		var at := way.to_global(points[end])
		var on := way.start_floor if end == 0 else way.end_floor
		floors.append(on if on != null and on in _world._floors else _world._floor_at(at, way))
		way._ends.append(floors[-1]._place(floors[-1]._frame.square_at(Space.lift(at), way.size)))
		if not Engine.is_editor_hint():
			way._heights[end] = Space.lift(at).y - floors[-1]._frame.ground()
	way._line = null
	points = way._get_points()
	var def := {id = way._id, ends = way._ends}
	for key: String in ["kind", "size", "flyers", "one_way", "closed"]:
		def[key] = way.get(key)
	for key: String in ["length_m", "max_width_m", "max_height_m", "speed_mps"]:
		if way.get(key) > 0:
			def[key] = way.get(key)
	if points.size() > 2 or way._get_path_node() != null:
		def.line = _line_of(way, points, floors)
	if Space.HAS_HEIGHT and way._get_line().point_count > 1:
		def.get_or_add("length_m", maxf(way._get_line().get_baked_length(), 0.1))
	return def


## Gives a body its name, floor, height and kind.
func prepare_body(body: DenizenBody3D) -> void:
	var wanted := (
		str(body.body_name) if body.body_name else str(_world.get_path_to(body.parent)).right(60)
	)
	body._name = wanted
	var count := 1
	while _names.has(body._name) or _is_taken(body._name):
		count += 1
		body._name = "%s_%d" % [wanted, count]
	if count > 1 and body.body_name:
		_world._warn(body, 'Another body is called "%s".' % wanted)
	if _world._simulation == null or Engine.is_editor_hint():
		_names[body._name] = true
	var box := Space.box_of(body.parent)
	var point := Space.lift(body.parent.global_position)
	body._floor = _world._floor_at(Space.drop(point, box.position.y), body)
	body._height = -box.position.y if box.has_surface() else point.y - body._floor._frame.ground()
	if body is DenizenAgent3D or body.get(&"kind") != null:
		body._kind = kind_id(body.kind)


func body_def(body: DenizenBody3D) -> Dictionary:
	var point := Space.lift(body.parent.global_position)
	var at := body._floor._frame.square_at(point, body._get_size())
	return body._describe().merged({id = body._name, at = at})


## Once the simulation runs, it knows which names are taken.
func forget_names() -> void:
	_names.clear()


## Two squares share each edge, so a later one replaces an earlier one from either side.
static func put_edge(edges: Array, edge: Dictionary) -> void:
	var twin := [edge.at + Columns.SIDES[edge.side], (edge.side + 2) % 4]
	for index in range(edges.size() - 1, -1, -1):
		if [edges[index].at, edges[index].side] in [[edge.at, edge.side], twin]:
			edges.remove_at(index)
	edges.append(edge)


func _is_taken(body_name: StringName) -> bool:
	if _world._simulation == null or Engine.is_editor_hint():
		return false
	return _world._roster.find(_world._simulation.find_body(body_name)) != null


func _bounds_of(on: DenizenFloor3D) -> Rect2i:
	var cells := on._painted.keys()
	var bounds := Rect2i(cells[0], Vector2i.ZERO)
	for cell: Vector2i in cells:
		bounds = bounds.expand(cell)
	return Rect2i(bounds.position, bounds.size + Vector2i.ONE).grow(on.margin)


func _add_cells(on: DenizenFloor3D, def: Dictionary) -> void:
	var rows: Array[PackedStringArray] = []
	for y in on._size.y:
		rows.append(PackedStringArray())
		rows[y].resize(on._size.x)
		rows[y].fill(Columns.ROCK)
	on._sides.clear()
	for cell in on._painted:
		var square := cell - on._frame.origin
		var verdict := on._columns.judge(on._painted[cell])
		rows[square.y][square.x] = verdict.glyph
		if verdict.sides.is_empty():
			continue
		on._sides[cell] = verdict.sides
		for side in Columns.SIDES.size():
			var has_twin: bool = (side + 2) % 4 in on._sides.get(cell + Columns.SIDES[side], [])
			if side in verdict.sides and not has_twin:
				def.edges.append({at = square, side = side})
	for row in rows:
		def.rows.append("".join(row))


## Floors may lie apart, so each point is a blend of what it is for the two.
func _line_of(way: DenizenWay3D, points: Array[Vector3], floors: Array[DenizenFloor3D]) -> Array:
	var line := []
	for point in points:
		var at := way.to_global(point)
		var from := floors[0]._frame.to_metres * Space.lift(at)
		line.append(from.lerp(floors[1]._frame.to_metres * Space.lift(at), way.progress_at(at)))
	return line
