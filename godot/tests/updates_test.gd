extends "case.gd"
## A save meets a later edition of its scene, in 3-D and in 2-D.

const ROOM := ["########", "#......#", "#......#", "#......#", "########"]

var is_flat := false
var world: Node
var hall: Node
var attic: Node
## By role, the parts of the edition in hand.
var parts := {}


## Frees the last edition, and makes one. Each key of [param changes] is a role, whose entry may
## have another path, cell or kind for its node, or keys for its part.
func edition(changes := {}) -> void:
	if is_instance_valid(world):
		world.free()
	world = add(DenizenWorld2D.new() if is_flat else DenizenWorld3D.new(), self)
	world.turn_based = true
	hall = level(changes.get("hall", "Hall"), 0)
	attic = level("Attic", 1)
	var usual := {
		hero = {path = "Hero", cell = Vector2i(1, 1), sort = "Target"},
		goblin = {path = "Goblin", cell = Vector2i(5, 1), sort = "Agent"},
		rat = {path = "Rat", cell = Vector2i(6, 1), sort = "Agent", kind = "rat"},
		orc = {path = "Orc", cell = Vector2i(6, 3), sort = "Agent"},
		crate = {path = "Crate", cell = Vector2i(2, 3), sort = "Furniture"},
		door = {path = "Door", cell = Vector2i(3, 2), sort = "Door"},
	}
	parts.clear()
	for role: String in usual.merged(changes):
		var keys: Variant = changes.get(role, {})
		if keys is Dictionary:
			parts[role] = put(keys.merged(usual.get(role, {})))
	var ends := {start_floor = hall, end_floor = attic, position = middle(Vector2i(1, 3))}
	ends.end_position = middle(Vector2i(1, 3), 1) - ends.position
	ends.name = changes.get("ladder", "Ladder")
	parts.ladder = add(DenizenWay2D.new() if is_flat else DenizenWay3D.new(), world, ends)


func level(title: String, storey: int, first := Vector2i()) -> Node:
	if not is_flat:
		return floor_3d(world, title, storey * 4, ROOM, first)
	var made := floor_2d(world, title, ROOM, first)
	made.parent.position.y = storey * 10 * TILE
	return made


func middle(cell: Vector2i, storey := 0) -> Variant:
	if is_flat:
		return (Vector2(cell) + Vector2(0.5, 0.5 + storey * 10)) * TILE
	return at(cell.x, cell.y, storey * 4)


func put(keys: Dictionary) -> Node:
	var holder := world
	for title: String in keys.path.split("/"):
		var next := holder.get_node_or_null(title) if title else null
		if next == null:
			next = add(Node2D.new() if is_flat else Node3D.new(), holder)
			next.name = title if title else str(next.name)
		holder = next
	holder.position = middle(keys.cell)
	var file := "%s_%s.gd" % [keys.sort.to_lower(), "2d" if is_flat else "3d"]
	var part: Node = load("res://addons/denizen/nodes/" + file).new()
	if keys.has("kind"):
		part.kind = kind_of({id = keys.kind, height_m = 0.3})
	return add(part, holder, keys.get("keys", {}))


func paint(on: Node, cell: Vector2i) -> void:
	if is_flat:
		on.parent.set_cell(cell, 0, Vector2i.ZERO)
	else:
		on.parent.set_cell_item(Vector3i(cell.x, 0, cell.y), 0)


## Changes something of every part, and gives the save.
func played() -> PackedByteArray:
	parts.hero.teleport(Vector2i(4, 2), attic)
	parts.goblin.teleport(Vector2i(2, 1))
	parts.rat.teleport(Vector2i(4, 3))
	parts.orc.kill()
	parts.crate.push(Vector2i(1, 0))
	parts.door.open()
	parts.ladder.closed = true
	return world.save_state()


func is_as_played(extra_bodies := 0) -> void:
	near(parts.hero.parent.global_position, middle(Vector2i(4, 2), 1))
	near(parts.goblin.parent.global_position, middle(Vector2i(2, 1)))
	near(parts.rat.parent.global_position, middle(Vector2i(4, 3)))
	near(parts.crate.parent.global_position, middle(Vector2i(3, 3)))
	same([parts.orc.is_dead(), parts.door.is_open(), parts.ladder.closed], [true, true, true])
	same(world.simulation.bodies().size(), 5 + extra_bodies)


## Loads a save of the first edition in another, and then a save of that in the same again.
func survives(changes: Dictionary, first := {}, extra_bodies := 0) -> void:
	for flat: bool in [false, true]:
		is_flat = flat
		edition(first)
		var saved := played()
		var names: Array = world.get_agents().map(func(it): return it.get_body().name)
		for again in 2:
			edition(changes)
			same(world.load_state(saved), OK)
			is_as_played(extra_bodies)
			same(
				[parts.goblin, parts.rat, parts.orc].map(func(it): return it.get_body().name), names
			)
			saved = world.save_state()


func test_every_node_may_be_renamed() -> void:
	var changes := {hall = "Great Hall", ladder = "Steps"}
	for role: String in ["hero", "goblin", "rat", "orc", "crate", "door"]:
		changes[role] = {path = "New " + role}
	changes.rat.kind = "vermin"
	survives(changes)
	same(world.get_floor("Great Hall"), hall)
	same(world.get_way("Steps"), parts.ladder)


func test_nodes_may_move_in_the_tree_and_on_the_map() -> void:
	var changes := {
		hero = {path = "Party/Knight", cell = Vector2i(1, 2)},
		goblin = {path = "Foes/Goblin", cell = Vector2i(5, 2)},
		orc = {path = "Foes/Orc", cell = Vector2i(5, 3)},
		rat = {path = "Foes/Mouse", cell = Vector2i(6, 2)},
		door = {cell = Vector2i(4, 1)},
	}
	survives(changes)
	same(hall.terrain_at(Vector2i(3, 2)).name, "floor")


func test_names_that_the_engine_made_up_do_not_count() -> void:
	var unnamed := {hero = {path = ""}, goblin = {path = ""}, orc = {path = ""}}
	survives(unnamed, unnamed)


func test_a_node_may_gain_a_body_name() -> void:
	survives({goblin = {keys = {body_name = "nib"}}})


func test_a_new_monster_takes_no_state_from_an_old_one() -> void:
	var troll := {path = "Troll", cell = Vector2i(4, 1), sort = "Agent"}
	survives({goblin = {path = "Imp"}, troll = troll}, {}, 1)
	same([parts.troll.get_cell(), parts.troll.is_dead()], [Vector2i(4, 1), false])


func test_a_locked_door_that_is_gone_leaves_nothing_behind() -> void:
	edition()
	check(world.simulation != null)
	parts.door.state = DenizenDoor3D.State.LOCKED
	var saved: PackedByteArray = world.save_state()
	edition({door = null})
	same([world.load_state(saved), hall.terrain_at(Vector2i(3, 2)).name], [OK, "floor"])


func test_a_load_that_renames_keeps_step_events_and_earlier_clones() -> void:
	edition()
	var saved := played()
	check(Denizen.inspect_save(saved).monsters == 3)
	edition({goblin = {path = "Imp"}})
	var simulation: DenizenWorld = world.simulation
	simulation.set_step_events(true)
	var before: DenizenWorld = world.clone()
	world.load_state(saved)
	same([world.simulation == simulation, simulation._has_step_events()], [true, true])
	var after: DenizenWorld = world.clone()
	world.restore(before)
	same([parts.goblin.get_cell(), parts.goblin.get_body().name], [Vector2i(5, 1), &"Imp"])
	world.restore(after)
	is_as_played()


func test_a_map_may_grow_west_and_north_and_shrink_again() -> void:
	for flat: bool in [false, true]:
		is_flat = flat
		edition()
		var saved := played()
		for corner: Vector2i in [Vector2i(-1, 1), Vector2i(-70, -130), Vector2i(1, 1)]:
			edition()
			paint(hall, corner)
			same(world.load_state(saved), OK)
			is_as_played()
			saved = world.save_state()


func test_a_floor_that_came_in_play_counts_its_cells_as_the_save_does() -> void:
	for flat: bool in [false, true]:
		is_flat = flat
		var saved := PackedByteArray()
		for has_grown: bool in [false, true]:
			edition()
			check(world.simulation != null)
			var loft := level("Loft", 2)
			if has_grown:
				paint(loft, Vector2i(-5, 1))
			else:
				parts.hero.teleport(Vector2i(4, 2), loft)
				saved = world.save_state()
			same(world.load_state(saved), OK)
			near(parts.hero.parent.global_position, middle(Vector2i(4, 2), 2))


func test_a_floor_may_be_renamed_and_repainted_but_another_level_is_refused() -> void:
	for flat: bool in [false, true]:
		is_flat = flat
		edition()
		var saved := played()
		edition({hall = "Great Hall"})
		paint(hall, Vector2i(-1, 1))
		same(world.load_state(saved), OK)
		is_as_played()
		parts.hero.teleport(Vector2i(1, 1), hall)
		saved = world.save_state()
		edition({hall = "Cave", goblin = null, rat = null, orc = null, door = null})
		same(world.load_state(saved), ERR_FILE_UNRECOGNIZED)
		said("which is gone")


func test_a_level_that_came_in_play_may_be_there_from_the_start_and_renamed() -> void:
	for flat: bool in [false, true]:
		is_flat = flat
		var saved := PackedByteArray()
		for suffix: String in ["", "", "2"]:
			edition()
			check(not saved.is_empty() or world.simulation != null)
			var loft := level("Loft" + suffix, 2)
			var bats := []
			for x: int in [2, 3]:
				bats.append(
					put({path = "Bat%d%s" % [x, suffix], cell = Vector2i(), sort = "Agent"})
				)
				bats[-1].parent.position = middle(Vector2i(x, 1), 2)
			if saved.is_empty():
				parts.hero.teleport(Vector2i(4, 2), loft)
				bats[0].teleport(Vector2i(6, 3))
				bats[1].parent.free()
				saved = world.save_state()
				continue
			same([world.load_state(saved), bats[1].is_inside_tree()], [OK, false])
			near(parts.hero.parent.global_position, middle(Vector2i(4, 2), 2))
			near(bats[0].parent.global_position, middle(Vector2i(6, 3), 2))
			same(world.simulation.floor_count(), 3)
			said("cannot be reached")


## A level with one bat.
func cave(title: String) -> Array:
	var made := level(title, 2)
	var bat := put({path = title + " bat", cell = Vector2i(), sort = "Agent"})
	bat.parent.position = middle(Vector2i(2, 1), 2)
	check(bat.get_body().name == title + " bat")
	return [made, bat]


func test_a_level_that_came_in_play_is_not_taken_for_an_earlier_one_like_it() -> void:
	for flat: bool in [false, true]:
		is_flat = flat
		edition()
		check(world.simulation != null)
		var first := cave("First")
		first[1].teleport(Vector2i(6, 3))
		var saved: PackedByteArray = world.save_state()
		for part: Node in first:
			part.parent.free()
		var second := cave("Second")
		same(world.load_state(saved), OK)
		for part: Node in second:
			part.parent.free()
		same(cave("First")[1].get_cell(), Vector2i(6, 3))
		said("have no node")
