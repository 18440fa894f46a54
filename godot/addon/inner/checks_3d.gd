@tool
extends RefCounted
## Has the library check a definition, and tells each node what was found about it.

const Space := preload("space_3d.gd")

var _world: DenizenWorld3D
var _def: Dictionary
var _parts: Array[Node]
var _bodies: Dictionary[StringName, DenizenBody3D] = {}
var _ways: Dictionary[StringName, DenizenWay3D] = {}


## A node that cannot be kept is taken out of both [param def] and [param parts].
func _init(world: DenizenWorld3D, def: Dictionary, parts: Array[Node]) -> void:
	_world = world
	_def = def
	_parts = parts
	for part in parts:
		if part is DenizenBody3D:
			_bodies[part._name] = part
		elif part is DenizenWay3D:
			_ways[part._id] = part


## Null if nothing that could be left out would mend it.
func make_dungeon() -> DenizenDungeon:
	var dungeon := _create()
	if dungeon == null:
		return null
	var report := dungeon.check()
	var has_dropped := false
	for problem: Dictionary in report.problems:
		_world._warn(_node_of(problem), _sentence(problem.message, problem.at))
		if problem.type in [Denizen.PROBLEM_NO_FIT, Denizen.PROBLEM_OVERLAP]:
			_drop_body(problem.body)
			has_dropped = true
	for part in _parts:
		if part is DenizenBody3D and part._floor != null:
			_check_storey(part)
		if part is DenizenDoor3D and part._floor != null and not part.keeps_large_out:
			_check_door(part, report.reach)
		elif part is DenizenAgent3D:
			check_collider(part, _def.kinds, _def.square_m)
	return _create() if has_dropped else dungeon


## The library keeps bodies apart by their kinds' widths, so a wider collider jams.
static func check_collider(agent: DenizenAgent3D, kinds: Array, square_m: float) -> void:
	if agent.parent is not CharacterBody3D:
		return
	var box := Space.box_of(agent.parent)
	var size := agent._floor._frame.to_metres.basis.get_scale() * box.size
	for kind: Dictionary in kinds:
		if kind.id != agent._kind:
			continue
		var squares: Vector2i = kind.get(&"size", Vector2i.ONE)
		var usual := 0.8 if squares == Vector2i.ONE else 0.8 * mini(squares.x, squares.y) * square_m
		var width: float = kind.width_m if kind.get(&"width_m") != null else usual
		if maxf(size.x, size.z) > width + 0.01:
			var text := "Its collider is %.2f m wide, and its kind only %.2f m. Raise the kind's width_m."
			agent.world._warn(agent, text % [maxf(size.x, size.z), width])


## A floor has only the lowest storey of its map.
func _check_storey(body: DenizenBody3D) -> void:
	var on := body._floor
	var point := Space.lift(body.parent.global_position)
	var pieces: Array = on._painted.get(on._frame.square_at(point) + on._frame.origin, [])
	if on._columns.is_upstairs(pieces, point.y - on._frame.ground()):
		_world._warn(body, "It is on an upper storey of a map. Give each storey a map of its own.")


func _create() -> DenizenDungeon:
	var dungeon := DenizenDungeon.create(_def)
	while dungeon == null and _mend(Denizen.last_error()):
		dungeon = DenizenDungeon.create(_def)
	return dungeon


## Leaves out what an error names, and says whether there was anything to leave out.
func _mend(error: Dictionary) -> bool:
	var keys := PackedStringArray()
	var place: String = (
		error.pointer if error.pointer else error.message.get_slice(":", 0).trim_prefix("def")
	)
	for found in RegEx.create_from_string("[^/.\\[\\]]+").search_all(place):
		keys.append(found.get_string())
	keys.resize(4)
	var text := _sentence(error.message)
	if keys[0] == "ways" and keys[1].is_valid_int():
		var def: Dictionary = _def.ways.pop_at(int(keys[1]))
		var way: DenizenWay3D = _ways.get(def.id)
		if def.ends[0] == def.ends[1]:
			text = "Both of its ends are on one square. Drag a handle to where it leads."
		_world._warn(way if way != null else _world, text)
		_parts.erase(way)
		return true
	if keys[0] == "floors" and keys[2] in ["monsters", "furniture"] and keys[3].is_valid_int():
		var id: StringName = _def.floors[int(keys[1])][keys[2]][int(keys[3])].id
		_world._warn(_bodies.get(id, _world), text)
		_drop_body(id)
		return true
	if keys[0] == "floors" and keys[2] == "pool":
		_world._warn(_world._floors[int(keys[1])], text)
		return _def.floors[int(keys[1])].erase(&"pool")
	if keys[0] == "kinds":
		return _mend_kind(keys[1], text)
	_world._warn(_world, text)
	if keys[0] in ["rules", "legend", "factions"] and not _def[keys[0]].is_empty():
		_def[keys[0]].clear()
		return true
	return false


## A kind that makes no sense becomes a default walker.
func _mend_kind(key: String, text: String) -> bool:
	for index: int in _def.kinds.size():
		var kind: Dictionary = _def.kinds[index]
		if key in [kind.id, str(index)] and kind.size() > 1:
			var users := _parts.filter(func(it: Node) -> bool: return it.get(&"_kind") == kind.id)
			for node: Node in users if users else [_world]:
				_world._warn(node, text)
			_def.kinds[index] = {id = kind.id}
			return true
	_world._warn(_world, text)
	return false


func _drop_body(id: StringName) -> void:
	_parts.erase(_bodies.get(id))
	for each: Dictionary in _def.floors:
		for key: String in ["monsters", "furniture"]:
			each[key] = each[key].filter(func(body: Dictionary) -> bool: return body.id != id)


func _node_of(problem: Dictionary) -> Node:
	if _bodies.has(problem.body):
		return _bodies[problem.body]
	if _ways.has(problem.way):
		return _ways[problem.way]
	if problem.type == Denizen.PROBLEM_BLOCKED_ENTRANCE:
		for part in _parts:
			if part is DenizenTarget3D:
				return part
	var on := _world._floors[problem.at.z]
	return on if on in _parts else _world


func _check_door(door: DenizenDoor3D, notes: Array) -> void:
	var area := Rect2i(door._squares[0], door.size).grow(1 if door._side >= 0 else 0)
	for note: Dictionary in notes:
		if note.at == null or note.at.z != door._floor._index or note.kind == "":
			continue
		if area.has_point(Vector2i(note.at.x, note.at.y)) and "too narrow" in note.cause:
			_world._warn(door, 'It is too narrow for the kind "%s".' % note.kind)


func _sentence(message: String, at: Variant = null) -> String:
	var begins_with_key := "_" in message.get_slice(" ", 0)
	var text := (
		(message if begins_with_key else message.left(1).to_upper() + message.substr(1)) + "."
	)
	if at == null or _world._floors[at.z]._frame.origin == Vector2i.ZERO:
		return text
	var origin := _world._floors[at.z]._frame.origin
	var square := RegEx.create_from_string("(square )?\\b%d,%d\\b" % [at.x, at.y])
	text = square.sub(text, "cell %s" % (Vector2i(at.x, at.y) + origin), true)
	var names_others := RegEx.create_from_string("\\d,\\d").search(text) != null
	return text + (" Square 0,0 is the cell %s." % origin if names_others else "")
