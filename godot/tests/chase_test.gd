extends "case.gd"
## Real time in 3-D, with solid bodies.

const ROOM := ["########", "#......#", "#......#", "#......#", "########"]

var world: DenizenWorld3D
var ladder: DenizenWay3D


func two_floors(way_kind := "ladder", first := Vector2i()) -> void:
	world = world_3d()
	floor_3d(world, "Cellar", 0, ROOM, first)
	floor_3d(world, "Hall", 4, ROOM, first)
	var foot := at(first.x + 1, first.y + 1)
	ladder = add(DenizenWay3D.new(), world, {name = "Up", position = foot, kind = way_kind})


func test_a_monster_follows_up_a_ladder_with_no_script() -> void:
	two_floors("ladder", Vector2i(-5, -3))
	# At the middles of its cells, as map_to_local gives them.
	ladder.position.y += 1
	var hero := player(world, at(-3, -2))
	var agent := monster(world, at(1, 0))
	var told := log_of(agent, ["noticed", "climb_started", "climb_ended", "floor_changed"])
	agent.climb_started.connect(func(way): same([way, agent.parent.collision_layer], [ladder, 0]))
	await play(0.2)
	await walk(hero.parent, at(-4, -2), 8)
	await walk(hero.parent, at(-4, -2, 2))
	same(hero.get_way(), ladder)
	await walk(hero.parent, at(-4, -2, 4))
	await walk(hero.parent, at(1, 0, 4), 8)
	same([hero.get_way(), hero.get_floor().get_id()], [null, &"Hall"])
	var last := agent.parent.global_position
	for frame in 600:
		await get_tree().physics_frame
		near(agent.parent.global_position, last, 0.12)
		last = agent.parent.global_position
	same(told, ["noticed", "climb_started", "floor_changed", "climb_ended"])
	check(agent.is_in_reach())
	near(agent.parent.global_position, hero.parent.global_position, 3)
	check(absf(agent.parent.global_position.y - 4) < 0.05)
	same(agent.parent.collision_layer, 1)


func test_a_plain_node_is_moved_directly_and_a_large_one_stays_below() -> void:
	two_floors("duct")
	var hero: DenizenTarget3D = add(DenizenTarget3D.new(), add(Node3D.new(), world))
	hero.parent.position = at(1, 1, 1.5)
	var body := add(Node3D.new(), world, {position = at(4, 3, 0.25)})
	var rat: DenizenAgent3D = add(DenizenAgent3D.new(), body, {kind = kind_of({height_m = 0.5})})
	var ogre := monster(world, at(5.5, 1.5), {kind = kind_of({size = Vector2i(2, 2)})}, 1.2)
	var told := log_of(ogre, ["stayed_behind", "climb_started"])
	var reached := []
	rat.reach_entered.connect(reached.append)
	await play(0.1)
	hero.parent.position = at(5, 3, 5.5)
	await until(func(): return not reached.is_empty(), 20)
	same(reached, [hero.parent])
	check(is_equal_approx(body.position.y, 4.25))
	same(told, ["stayed_behind"])
	check("too" in ogre.explain(), ogre.explain())


func test_a_follower_bites_inside_a_way() -> void:
	two_floors("duct")
	var hero := player(world, at(1, 1))
	var rat := monster(world, at(4, 1), {kind = kind_of({height_m = 0.5})})
	await play(0.1)
	await walk(hero.parent, at(1, 1, 3))
	check(not rat.is_in_reach())
	await until(rat.is_in_reach, 10)
	same(rat.get_way(), ladder)
	check(rat.parent.position.y < 3)


func test_a_door_opens_for_a_monster_unless_it_is_locked() -> void:
	for is_thin: bool in [false, true]:
		world = world_3d()
		floor_3d(world, "Hall", 0, ["#########", "#...#...#", "#.......#", "#########"])
		var size := Vector3(0.1 if is_thin else 2.0, 4, 2)
		var middle := at(4.5 if is_thin else 4.0, 2)
		var door := door_3d(world, middle, size, {state = DenizenDoor3D.State.LOCKED})
		var told := log_of(door, ["opened"])
		player(world, at(7, 1))
		var agent := monster(world, at(1, 1))
		agent.alert()
		await play(4)
		same([told, door.open(), agent.is_in_reach()], [[], false, false])
		door.state = DenizenDoor3D.State.CLOSED
		agent.alert()
		await until(agent.is_in_reach, 8)
		same([told, door.opened_by, door.parent.visible], [["opened"], agent, false])
		world.free()


func test_a_door_is_the_games_to_open_and_does_not_close_on_a_body() -> void:
	for middle: Vector3 in [at(3, 1), at(3.5, 1)]:
		world = world_3d()
		floor_3d(world, "Hall", 0, ["#######", "#.....#", "#######"])
		var door := door_3d(world, middle, Vector3(0.1, 4, 2))
		var hero := player(world, at(2, 1))
		await walk(hero.parent, middle + Vector3.LEFT * 0.5)
		await play(0.1)
		same([door.is_open(), door.open()], [false, true])
		await walk(hero.parent, middle + Vector3.RIGHT * 0.2)
		await play(0.1)
		same(door.close(), false)
		await walk(hero.parent, at(5, 1))
		same(door.close(), true)
		world.free()


func test_the_tutorials_starter_kit_makes_a_chase_up_a_ladder() -> void:
	var starter := func(file: String): return load("res://addons/denizen/starter/" + file)
	world = world_3d()
	var cellar := floor_3d(world, "Cellar", 0, ["....", "....", ".#..", "...."])
	var ledge := floor_3d(world, "Ledge", 4, ["....", "...."], Vector2i(0, -2))
	for map in [cellar.parent, ledge.parent]:
		map.mesh_library = starter.call("tiles.tres")
	var ends := {start_position = at(2, 0), end_position = at(2, -1, 4)}
	add(starter.call("ladder.tscn").instantiate(), world, ends)
	var hero := add(starter.call("player.tscn").instantiate(), world, {position = at(2, 2)})
	add(DenizenTarget3D.new(), hero)
	var hunter := add(starter.call("monster.tscn").instantiate(), world, {position = at(3, 3)})
	var agent: DenizenAgent3D = add(DenizenAgent3D.new(), hunter)
	Input.action_press(&"ui_up")
	await until(func(): return hunter.position.y > 3.9 and agent.is_in_reach(), 15)
	Input.action_release(&"ui_up")
	same([agent.get_floor(), ledge.cell_at(hero.position)], [ledge, Vector2i(2, -2)])


func test_warnings_name_the_maps_own_cells() -> void:
	two_floors("ladder", Vector2i(-5, -3))
	var walled := monster(world, at(-5, -2))
	var loop := add(DenizenWay3D.new(), world, {position = at(0, 0), end_position = Vector3.ZERO})
	check("cell (-5, -2)" in walled.get_warnings()[0], walled.get_warnings()[0])
	check("Drag a handle" in loop.get_warnings()[0])
	said("does not fit")
	said("one square")


func test_a_crowd_is_steered_less_often_and_still_arrives() -> void:
	world = world_3d()
	var rows := []
	rows.resize(11)
	rows.fill(".".repeat(14))
	floor_3d(world, "Hall", 0, rows)
	var agents := []
	for index in 110:
		agents.append(monster(world, at(index % 10, floori(index / 10.0))))
	var goals := agents.map(func(it): return it.get_cell() + Vector2i(4, 0))
	for index in agents.size():
		agents[index].order(goals[index])
	await until(func(): return agents.map(func(it): return it.get_cell()) == goals, 10)
	near(-agents[9].parent.basis.z, Vector3.RIGHT, 0.3)


func test_a_climber_does_not_glide_through_those_who_wait() -> void:
	for layout: int in [1, 2, 4, 5]:
		world = world_3d()
		floor_3d(world, "Cellar", 0, [".....", ".....", ".....", "....."])
		floor_3d(world, "Ledge", 4, [".....", ".....", "....."], Vector2i(0, -3))
		var keys := {start_position = at(2, 0), end_position = at(2, -1, 4), speed_mps = 1.4}
		var way: DenizenWay3D = add(DenizenWay3D.new(), world, keys)
		var hero := player(world, at(2, 0))
		var hunters := []
		for index in 4 + layout:
			var cell := (index * 7 + layout * 3) % 15
			hunters.append(monster(world, at(cell % 5, 1 + floori(cell / 5.0))).parent)
		await play(layout * 0.5)
		hero.teleport(Vector2i(2 - layout % 2, -2 - int(layout > 3)), world.get_floor("Ledge"), way)
		var all := hunters + [hero.parent]
		for frame in 60 * 18:
			var before := all.map(func(it): return it.position)
			await get_tree().physics_frame
			for one in hunters.size():
				near(all[one].position, before[one], 0.2)
				for other in all.size() if all[one].collision_layer == 0 else 0:
					var gap: float = all[one].position.distance_to(all[other].position)
					# Two may be squeezing past each other as one of them begins to climb.
					var closes: bool = gap < before[one].distance_to(before[other])
					check(
						gap > 0.7 or not closes or all[other].collision_layer == 0, "%.2f m" % gap
					)
		check(hunters.filter(func(it): return it.position.y > 3.9).size() >= 4, "few came up")
		world.free()


func test_solid_monsters_cross_in_a_corridor() -> void:
	for frames: int in [1, 3]:
		await cross(frames)
		world.free()


func cross(steering_frames: int) -> void:
	world = world_3d({steering_frames = steering_frames})
	floor_3d(world, "Hall", 0, ["############", "#...####...#", "#..........#", "############"])
	var wide := {kind = kind_of({width_m = 1.4})}
	var agents := [monster(world, at(1, 2), wide, 0.7), monster(world, at(10, 2), wide, 0.7)]
	agents[0].order(Vector2i(10, 1))
	agents[1].order(Vector2i(1, 1))
	await play(20)
	same(agents.map(func(it): return it.get_cell()), [Vector2i(10, 1), Vector2i(1, 1)])
	same(agents[0].parent.get_collision_exceptions(), [])


func test_a_save_puts_every_node_back_even_in_mid_climb() -> void:
	two_floors()
	var hero := player(world, at(1, 1))
	var agent := monster(world, at(3, 3))
	var other := monster(world, at(6, 3), {asleep = true})
	var door := door_3d(world, at(4, 2, 4))
	await play(0.1)
	hero.parent.position = at(6, 3, 4)
	await until(func(): return agent.parent.position.y > 1, 10)
	var saved := world.save_state()
	var was := [agent.parent.position, world.simulation.hash()]
	var late := monster(world, at(3, 1))
	other.kill()
	door.open()
	await play(6)
	hero.parent.position = at(2, 2, 4)
	var told := log_of(world, ["loaded"])
	same(world.load_state(saved), OK)
	same([told, world.simulation.hash()], [["loaded"], was[1]])
	near(agent.parent.position, was[0])
	near(hero.parent.position, at(6, 3, 4))
	same([agent.parent.collision_layer, other.parent.collision_layer], [0, 1])
	same([late.is_inside_tree(), other.is_dead(), door.is_open()], [false, false, false])
	await until(agent.is_in_reach, 15)


func test_a_climber_goes_around_a_player_on_a_floor_that_lies_apart() -> void:
	world = world_3d()
	floor_3d(world, "Hall", 0, ROOM, Vector2i(-3, 0))
	floor_3d(world, "Attic", 4, ROOM, Vector2i(-3, 0)).parent.position.z = -10
	var ends := {position = at(1, 1), end_position = at(1, -2, 4) - at(1, 1)}
	var way := add(DenizenWay3D.new(), world, ends)
	var hero := player(world, at(1, -2, 4))
	var agent := monster(world, at(1, 2))
	agent.order_climb(way)
	var least := INF
	for frame in 12 * Engine.physics_ticks_per_second:
		await get_tree().physics_frame
		least = minf(least, agent.parent.position.distance_to(hero.parent.position))
	same(agent.get_floor(), hero.get_floor())
	check(least > 0.75, "they came within %s m" % least)


func test_a_climber_is_solid_again_when_a_script_removes_its_way() -> void:
	two_floors()
	var agent := monster(world, at(2, 2))
	await play(0.1)
	agent.order_climb(world.get_way(world.simulation.ways()[0].id))
	await until(func(): return agent.get_way() != null, 10)
	var told := log_of(agent, ["climb_ended"])
	world.simulation.remove_way(0)
	await play(0.1)
	same([told, agent.parent.collision_layer], [["climb_ended"], 1])


func test_packs_come_in_as_scenes_during_a_rest() -> void:
	var prefab := monster(self, Vector3.ZERO, {kind = kind_of({speed_mps = 2.0})}).parent
	said("somewhere below")
	for child in prefab.get_children():
		child.owner = prefab
	var scene := PackedScene.new()
	scene.pack(prefab)
	prefab.free()
	world = world_3d({kind_scenes = {"ghoul": scene}, wandering = 1.0})
	var rows := ["#".repeat(30), "#" + ".".repeat(28) + "#", "#".repeat(30)]
	floor_3d(world, "Cellar", 0, rows).pool = ["ghoul"]
	floor_3d(world, "Hall", 4, ROOM)
	add(DenizenWay3D.new(), world, {position = at(1, 1)})
	player(world, at(3, 3, 4))
	var before := world.save_state()
	var packs := []
	world.pack_spawned.connect(packs.append)
	var points := world.simulation.spawn_points("Cellar")
	world.pack_spawned.connect(func(pack): check(world.body_in(pack[0]).get_cell() in points))
	check(is_equal_approx(world.rest(2.5), 900))
	same(packs.size(), 2)
	var after := world.save_state()
	var places := world.get_agents().map(func(it): return it.parent.position)
	for agent in world.get_agents():
		near(agent.parent.position, world.get_floor("Cellar").position_of(agent.get_cell()), 1)
		same([agent.get_body().kind, agent.get_body().driver], [&"ghoul", Denizen.DRIVER_HOST])
	world.load_state(before)
	same(world.get_agents(), [])
	world.load_state(after)
	same(world.get_agents().map(func(it): return it.parent.position), places)
	await play(1)


func test_a_pause_or_a_disabled_monster_stands_still() -> void:
	two_floors()
	player(world, at(1, 1))
	var agent := monster(world, at(6, 3))
	await play(0.2)
	for stopped: Array in [[get_tree(), "paused", true], [agent.parent, "process_mode", 4]]:
		var before: Variant = stopped[0].get(stopped[1])
		stopped[0].set(stopped[1], stopped[2])
		var was := agent.parent.position
		await play(0.5)
		same(agent.parent.position, was)
		stopped[0].set(stopped[1], before)
		await play(0.3)
		check(agent.parent.position != was)


func test_a_moved_and_turned_level_plays_alike() -> void:
	two_floors()
	var hero := player(world, at(1, 1))
	var agent := monster(world, at(6, 3))
	world.transform = Transform3D(Basis(Vector3.UP, 0.7), Vector3(100, -30, -7))
	world.debug_draw = true
	await play(0.2)
	hero.parent.position = at(5, 2, 4)
	await until(agent.is_in_reach, 15)
	near(agent.parent.position, hero.parent.position, 4)
