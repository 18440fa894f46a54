@tool
extends RefCounted
## Finds the parts that a save lists among those of today's scene, whatever they are now called.

## The columns of a part's row. PATH has an "@" if the engine or the add-on made it up. PLACE is
## where the part was drawn, or a digest of how.
enum { SORT, ID, PATH, KIND, LOOK, FLOOR, PLACE, COLUMNS }
## What two rows may have in common, from the surest on.
enum Clue { ID_AND_PLACE, PATH, PLACE, ID, NODE_NAME, LOOK }

const BODIES: Array[String] = ["agent", "target", "furniture"]
## For a part with an id of its own, PATH is this and the id. No node's name has it.
const OWN_ID := ":"

## Each is a row of the save, with today's ids for its floor and kind, and then a row of the scene.
var pairs: Array[Array] = []
## The rows of the save that have no match.
var gone: Array[PackedStringArray] = []

var _fresh: Array[PackedStringArray] = []


func _init(saved: Array[PackedStringArray], now: Array[PackedStringArray]) -> void:
	var floors := _pair(saved, now, ["floor"])
	floors.merge(_pair_by_contents(saved, now))
	var kinds := _pair(saved, now, ["kind"])
	for row in saved:
		row[KIND] = kinds.get(row[KIND], row[KIND])
		row[FLOOR] = floors.get(row[FLOOR], row[FLOOR])
	_pair(saved, now, BODIES + ["way", "door"])


## From today's id to the save's, where the two differ.
func renames(sorts: Array) -> Dictionary:
	var found := {}
	for pair in pairs:
		if pair[0][SORT] in sorts and pair[0][ID] != pair[1][ID]:
			found[pair[1][ID]] = pair[0][ID]
	return found


## Gives today's id for each of the save's. Rows that share a clue pair off in order, but only if
## the save has as many of them as the scene.
func _pair(saved: Array, now: Array, sorts: Array) -> Dictionary:
	var is_wanted := func(row: PackedStringArray) -> bool: return row[SORT] in sorts
	var left := [saved.filter(is_wanted), now.filter(is_wanted)]
	var ids := {}
	for clue: Clue in Clue.values():
		var groups := {}
		for side in 2:
			for row: PackedStringArray in left[side]:
				groups.get_or_add(_key(row, clue, side == 0), [[], []])[side].append(row)
		left = [[], []]
		for key: Array in groups:
			var group: Array = groups[key]
			if key.is_empty() or group[0].size() != group[1].size():
				for side in 2:
					left[side].append_array(group[side])
				continue
			for index: int in group[0].size():
				pairs.append([group[0][index], group[1][index]])
				ids[group[0][index][ID]] = group[1][index][ID]
	gone.append_array(left[0])
	_fresh.assign(left[1])
	return ids


## A floor that has been both renamed and repainted still has most of its parts on their cells,
## which the floor of another level has not.
func _pair_by_contents(saved: Array, now: Array) -> Dictionary:
	var ids := {}
	for old: PackedStringArray in gone.duplicate():
		var before := _contents_of(old, saved)
		for new in _fresh:
			var after := _contents_of(new, now)
			var shared := before.keys().filter(func(it: Array) -> bool: return after.has(it))
			if shared.size() * 2 > before.size():
				pairs.append([old, new])
				ids[old[ID]] = new[ID]
				gone.erase(old)
				_fresh.erase(new)
				break
	return ids


static func _contents_of(on: PackedStringArray, rows: Array) -> Dictionary:
	var contents := {}
	for row: PackedStringArray in rows:
		if row[FLOOR] == on[ID] and row[SORT] != "target":
			contents[[row[SORT], row[PLACE]]] = true
	return contents


## Empty if that clue says nothing of the row.
static func _key(row: PackedStringArray, clue: Clue, is_saved: bool) -> Array:
	var has_own_id := row[PATH].begins_with(OWN_ID)
	var is_steady := has_own_id or "@" not in row[PATH]
	var node_name := "" if has_own_id else row[PATH].get_file()
	# A body whose body_name has changed is another body.
	var may_differ := not (is_saved and has_own_id and row[SORT] in BODIES)
	var key := []
	match clue:
		Clue.ID_AND_PLACE:
			key = [row[ID], row[FLOOR], row[PLACE]]
		Clue.PATH when is_steady:
			key = [row[PATH]]
		Clue.PLACE when may_differ:
			key = [row[KIND], row[FLOOR], row[PLACE]]
		Clue.ID when is_steady:
			key = [row[ID]]
		Clue.NODE_NAME when node_name != "" and "@" not in node_name:
			key = [node_name, row[KIND], row[LOOK], row[FLOOR]]
		Clue.LOOK when may_differ and row[SORT] not in ["kind", "floor", "door"]:
			key = [row[KIND], row[LOOK], "" if row[SORT] == "target" else row[FLOOR]]
	return key + [row[SORT]] if key else key
