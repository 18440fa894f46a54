@tool
extends RefCounted
## Lists a world's floors, the parts that came with them, and its players. A save carries that list,
## by which a load finds each node again after an update has renamed it or moved it.

const Pairing := preload("pairing.gd")
const Doorways := preload("doorways_3d.gd")
const MOST_BYTES := 1 << 28

## From the name that a body began with to the one that a save has given it. A clone shares this,
## so it is replaced and never changed.
var aliases := {}

var _world: DenizenWorld3D
## By sort and id.
var _rows: Dictionary[String, PackedStringArray] = {}
var _players: Dictionary[int, bool] = {}


func _init(world: DenizenWorld3D) -> void:
	_world = world


func note_kind(def: Dictionary) -> void:
	var id := str(def.id)
	var is_made_up := id == "kind" or id.trim_prefix("kind_").is_valid_int()
	var digest := str(def.merged({id = ""}, true).hash())
	_put_row(["kind", id, "@" if is_made_up else _path_or(id, ""), "", "", "", digest])


## Of nodes that have just joined. Those with no floor among them are the game's own spawns.
func note_level(parts: Array) -> void:
	var plans := _world._roster.ground.plans
	var floors := parts.filter(func(it: Variant) -> bool: return is_instance_of(it, DenizenFloor3D))
	for part: Variant in parts if floors else []:
		if is_instance_valid(part) and part._is_enrolled and part is not DenizenTarget3D:
			var is_bare: bool = part is DenizenFloor3D and part._painted.is_empty()
			if not is_bare and not (part is DenizenBody3D and plans.is_imported(part._name)):
				note(part)


## For a floor that was added in play, and so leaves nothing behind.
func forget_floor(id: String) -> void:
	for key: String in _rows.keys():
		var row := _rows[key]
		if key == "floor " + id or row[Pairing.FLOOR] == id and row[Pairing.SORT] != "target":
			_rows.erase(key)


func note(part: Node) -> void:
	var named := part if part is DenizenWay3D else part.get_parent()
	var path := str(_world.get_path_to(named))
	var row: Array
	if part is DenizenFloor3D:
		var height := str(part._frame.elevation_m)
		row = ["floor", part._id, _path_or(part.id, path), "", height, "", part._digest]
	elif part is DenizenWay3D:
		var ends: Array = part._ends.map(_cell_of)
		var on := _world._floors[part._ends[0].z]._id
		row = ["way", part._id, _path_or(part.id, path), "", part.kind, on, ends]
	elif part is DenizenDoor3D:
		var cell := _cell_of(part._floor._place(part._squares[0]))
		var place := "%d %d %d %d %d" % [cell.x, cell.y, part.size.x, part.size.y, part._side]
		row = ["door", path, path, "", "", part._floor._id, place]
	else:
		var sort := "agent" if part is DenizenAgent3D else "furniture"
		var body := _world._simulation.body(part._id)
		row = ["target" if part is DenizenTarget3D else sort, part._name]
		row += [_path_or(part.body_name, path), body.kind, named.scene_file_path.get_file()]
		row += [part._floor._id, _cell_of(body.at)]
	if part is DenizenTarget3D:
		_players[part.get_instance_id()] = true
	_put_row(row.map(str))


func save() -> PackedByteArray:
	var parts := var_to_bytes([_listed(), _world._roster.ground.origins])
	return Denizen._with_parts(
		_world._simulation.save(), parts.compress(FileAccess.COMPRESSION_DEFLATE)
	)


## Null if it loads, and otherwise the library's error.
func load_save(bytes: PackedByteArray) -> Variant:
	var saved: Array[PackedStringArray] = []
	var origins := {}
	_read(Denizen._parts_in(bytes), saved, origins)
	var pairing := _pairing_with(saved)
	var names := _names_by(pairing)
	var loader := _loader(pairing, names)
	var changes: Array[Dictionary] = []
	if loader != null:
		changes = loader.load_adapting(bytes, Denizen.LOAD_MODE_EXACT)
	var error: Variant = Denizen.last_error()
	if error != null:
		return error
	if loader != _world._simulation:
		_world._simulation.restore(loader)
	_world.load_changes = _without_the_freed(changes, saved)
	_world._roster.ground.origins.merge(origins, true)
	_rename(names)
	Doorways.new(_world).move_doors(pairing)
	return null


## Gives the bodies the names that they had when those were the [member aliases].
func go_back_to(earlier: Dictionary) -> void:
	if is_same(earlier, aliases):
		return
	var names := {}
	for first: String in aliases.merged(earlier):
		names[aliases.get(first, first)] = earlier.get(first, first)
	_rename(names)
	aliases = earlier


static func _path_or(own_id: String, path: String) -> String:
	return Pairing.OWN_ID + own_id if own_id else path


func _cell_of(place: Vector3i) -> Vector2i:
	return Vector2i(place.x, place.y) + _world._floors[place.z]._frame.origin


## A monster that has been freed is still in the dungeon, but a player is not.
func _listed() -> Array[PackedStringArray]:
	var players := {}
	for key: int in _players.keys():
		if is_instance_id_valid(key):
			players[str(instance_from_id(key)._name)] = true
		else:
			_players.erase(key)
	var rows: Array[PackedStringArray] = []
	for row: PackedStringArray in _rows.values():
		if row[Pairing.SORT] != "target" or players.has(row[Pairing.ID]):
			rows.append(row)
	return rows


func _put_row(row: PackedStringArray) -> void:
	_rows["%s %s" % [row[Pairing.SORT], row[Pairing.ID]]] = row


## A save of the simulation itself has no list, and its parts are found by their ids alone.
static func _read(packed: PackedByteArray, rows: Array, origins: Dictionary) -> void:
	if packed.is_empty():
		return
	var bytes := packed.decompress_dynamic(MOST_BYTES, FileAccess.COMPRESSION_DEFLATE)
	var parts: Variant = bytes_to_var(bytes)
	if parts is not Array or parts.map(typeof) != [TYPE_ARRAY, TYPE_DICTIONARY]:
		return
	for row: Variant in parts[0]:
		if row is PackedStringArray and row.size() == Pairing.COLUMNS:
			rows.append(row)
	for id: Variant in parts[1]:
		if id is StringName and parts[1][id] is Vector2i:
			origins[id] = parts[1][id]


## A floor that came in play goes by its id alone, since a game may add many that are alike.
func _pairing_with(saved: Array[PackedStringArray]) -> Pairing:
	var now := _listed()
	var dungeon := _world._simulation.dungeon()
	var added := {}
	for row in now:
		if row[Pairing.SORT] == "floor" and dungeon.find_floor(row[Pairing.ID]) < 0:
			added[row[Pairing.ID]] = true
	var may_be_renamed := func(row: PackedStringArray) -> bool:
		return row[Pairing.SORT] != "floor" or not added.has(row[Pairing.ID])
	return Pairing.new(saved.filter(may_be_renamed), now.filter(may_be_renamed))


## A body takes the name that the save has for it, under which the game keeps its own state too.
func _names_by(pairing: Pairing) -> Dictionary:
	var names := pairing.renames(Pairing.BODIES)
	if names.is_empty():
		return names
	var taken := {}
	for saved: String in names.values():
		taken[saved] = true
	var others := _world._roster.all().map(func(it: Node) -> String: return it._name)
	for row in _listed():
		if row[Pairing.SORT] in Pairing.BODIES:
			others.append(row[Pairing.ID])
	for other: String in others:
		if taken.has(other) and not names.has(other):
			names[other] = "%s_%d" % [other, names.hash()]
	return names


## The world to load into. After a rename it is a new one, whose dungeon knows the save's names.
func _loader(pairing: Pairing, names: Dictionary) -> DenizenWorld:
	var simulation := _world._simulation
	var earlier := {}
	for sort: String in ["floor", "way", "kind"]:
		earlier[sort + "s"] = pairing.renames([sort])
	if (earlier.values() + [names]).all(func(it: Dictionary) -> bool: return it.is_empty()):
		return simulation
	var def := simulation.dungeon().def()
	for key: String in earlier:
		for each: Dictionary in def[key]:
			if earlier[key].has(str(each.id)):
				each.was = [earlier[key][str(each.id)]]
	for on: Dictionary in def.floors:
		for body: Dictionary in on.monsters + on.furniture:
			for key: StringName in [&"id", &"leader"]:
				if body.has(key):
					body[key] = names.get(str(body[key]), body[key])
	var dungeon := DenizenDungeon.create(def)
	var options := {step_events = simulation._has_step_events()}
	return DenizenWorld.create(dungeon, options) if dungeon != null else null


func _rename(names: Dictionary) -> void:
	if names.is_empty():
		return
	var rows := _listed()
	_rows.clear()
	for row in rows:
		if row[Pairing.SORT] in Pairing.BODIES:
			row[Pairing.ID] = names.get(row[Pairing.ID], row[Pairing.ID])
		_put_row(row)
	_world._roster.rename(names)
	var firsts := {}
	for first: String in aliases:
		firsts[aliases[first]] = first
	aliases = aliases.duplicate()
	for old: String in names:
		aliases[firsts.get(old, old)] = names[old]


## The library has no record of a body that came with a floor in play and was then freed. If that
## floor is now in the scene from the start, it takes the body for one that an update has placed.
func _without_the_freed(changes: Array[Dictionary], saved: Array) -> Array[Dictionary]:
	var had := {}
	for row: PackedStringArray in saved:
		if row[Pairing.SORT] in Pairing.BODIES:
			had[row[Pairing.ID]] = true
	var kept: Array[Dictionary] = []
	for change in changes:
		if change.type == Denizen.CHANGE_BODY_REMOVED:
			had.erase(str(change.name))
		if change.type == Denizen.CHANGE_BODY_ADDED and had.has(str(change.name)):
			_world._simulation.remove(change.who)
		else:
			kept.append(change)
	return kept
