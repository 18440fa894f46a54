extends "case.gd"
## What is made of a scene, and of one that is wrong or changes.

const ROOM := ["########", "#......#", "#......#", "#......#", "########"]

var world: DenizenWorld3D


func rows_of(id := "Hall") -> Array:
	return world.simulation.dungeon().def().floors[world.simulation.find_floor(id)].rows


func warns(node: Node, words: String) -> void:
	check(words in " ".join(node.get_warnings()), "%s lacks: %s" % [node.get_warnings(), words])
	said(words)


func test_shapes_and_names_give_the_terrain() -> void:
	world = world_3d()
	var hall := floor_3d(world, "Hall", 3, ["#####", "#.~=#", "# ^.#", "#####"])
	same(rows_of(), ["#####", "#.~=#", "# ..#", "#####"])
	same(world.simulation.edge(["Hall", 2, 2], Denizen.SIDE_NORTH).glyph, "#")
	near(hall.position_of(Vector2i(1, 1)), at(1, 1, 3))
	hall.parent.set_cell_item(Vector3i(1, 0, 2), ITEMS["~"])
	hall.parent.set_cell_item(Vector3i(2, 0, 2), ITEMS["."])
	same([hall.refresh_cell(Vector3i(1, 0, 2)), hall.refresh_cell(Vector2i(2, 2))], [OK, OK])
	same(hall.terrain_at(Vector2i(1, 2)).name, "water")
	same(world.simulation.edge(["Hall", 2, 2], Denizen.SIDE_NORTH), null)
	same(hall.refresh_cell(Vector2i(9, 9)), ERR_PARAMETER_RANGE_ERROR)
	said("margin")


func test_blocks_may_be_the_ground_and_a_ceiling_stops_nobody() -> void:
	world = world_3d()
	var hall := floor_3d(world, "Hall", 0, ["#..#", "#..#"])
	hall.terrains = {"Slab": "foliage"}
	for x in 4:
		for z in 2:
			hall.parent.set_cell_item(Vector3i(x, -1, z), ITEMS["#"])
			hall.parent.set_cell_item(Vector3i(x, 2, z), ITEMS["#"])
	hall.parent.set_cell_item(Vector3i(1, 0, 0), GridMap.INVALID_CELL_ITEM)
	same(rows_of(), ['#."#', '#""#'])
	near(hall.position_of(Vector2i(1, 0)), at(1, 0))


func test_triangle_meshes_and_bare_meshes_read_as_boxes_do() -> void:
	for has_shapes: bool in [true, false]:
		world = world_3d()
		var hall := floor_3d(world, "Hall", 0, ["####", "#..#", "####"])
		var items: MeshLibrary = hall.parent.mesh_library
		for item in items.get_item_list():
			var shape := items.get_item_mesh(item).create_trimesh_shape()
			items.set_item_shapes(
				item, [shape, items.get_item_mesh_transform(item)] if has_shapes else []
			)
		hall.parent.cell_center_y = has_shapes
		same(rows_of(), ["####", "#..#", "####"])
		near(hall.position_of(Vector2i(1, 1)), at(1, 1, 0 if has_shapes else -1))


func test_isometric_cells_lie_where_the_map_draws_them() -> void:
	var yard := floor_2d(add(DenizenWorld2D.new(), self), "Yard", ["...", "..."])
	var map: TileMapLayer = yard.parent
	map.tile_set.tile_shape = TileSet.TILE_SHAPE_ISOMETRIC
	map.tile_set.tile_layout = TileSet.TILE_LAYOUT_DIAMOND_DOWN
	map.tile_set.tile_size = Vector2i(32, 16)
	map.scale = Vector2(3, 3)
	for cell in map.get_used_cells():
		near(yard.position_of(cell), map.to_global(map.map_to_local(cell)))
		same(yard.cell_at(yard.position_of(cell) + Vector2(30, 0)), cell)


func test_tiles_give_the_terrain() -> void:
	var flat: DenizenWorld2D = add(DenizenWorld2D.new(), self)
	floor_2d(flat, "Yard", ["####", "#.~#", "# ^#"])
	same(flat.simulation.dungeon().def().floors[0].rows, ["####", "#.~#", "# .#"])
	same(flat.simulation.edge(["Yard", 2, 1], Denizen.SIDE_SOUTH).glyph, "#")


func test_each_fault_of_design_is_told_to_its_node_and_the_rest_plays() -> void:
	world = world_3d()
	var rows := ["##########", "#....#...#", "#........#", "#....#...#", "##########"]
	floor_3d(world, "Hall", 0, rows)
	var attic := floor_3d(world, "Attic", 4, ROOM)
	var hero := player(world, at(8, 2))
	var walled := monster(world, at(5, 1))
	var fat := monster(world, at(7, 1), {}, 0.7)
	var odd := monster(world, at(7, 3), {kind = kind_of({id = "odd", fov_deg = 999.0})})
	monster(world, at(1.5, 1.5), {kind = kind_of({id = "ogre", size = Vector2i(2, 2)})})
	var door := door_3d(world, at(5, 2))
	var stray := add(DenizenFloor3D.new(), world)
	var orphan := add(DenizenAgent3D.new(), add(Node.new(), world))
	var knot := add(DenizenWay3D.new(), world, {position = at(2, 3), end_position = Vector3.ZERO})
	warns(walled, "does not fit")
	warns(fat, "collider is 1.40 m wide")
	warns(odd, "fov_deg")
	warns(door, 'too narrow for the kind "ogre"')
	warns(attic, "reach")
	warns(stray, "child of a GridMap")
	warns(orphan, "child of a Node3D")
	warns(knot, "on one square")
	same([hero.get_warnings(), walled.id, walled.alert()], [[], 0, ERR_UNCONFIGURED])
	said("not in a running")
	await until(fat.is_in_reach, 3)


func test_a_body_on_an_upper_storey_of_one_map_is_told() -> void:
	world = world_3d()
	var map: GridMap = floor_3d(world, "House", 0, ROOM).get_parent()
	for x in [1, 2]:
		map.set_cell_item(Vector3i(x, 2, 1), ITEMS["."])
	var upstairs := monster(world, at(1, 1, 4))
	var below := monster(world, at(2, 1))
	var dropping := player(world, at(3, 1, 4))
	warns(upstairs, "upper storey")
	same([below.get_warnings(), dropping.get_warnings()], [[], []])


func test_instances_of_one_scene_need_no_names_of_their_own() -> void:
	world = world_3d()
	for level in 3:
		var holder := add(Node3D.new(), world, {name = "Level%d" % level})
		floor_3d(holder, "GridMap", level * 4, ROOM)
		if level < 2:
			add(
				DenizenWay3D.new(),
				holder,
				{name = "Ladder", position = at(1 + level, 1, level * 4)}
			)
	var stray := add(DenizenAgent3D.new(), world)
	warns(stray, "not of a map or the world")
	same(world.simulation.ways().map(func(it): return it.id), ["Ladder", "Level1/Ladder"])
	same(world.simulation.floor_id(0), "Level2/GridMap")


func test_a_kind_changes_in_play_if_there_is_room() -> void:
	world = world_3d()
	floor_3d(world, "Hall", 0, ROOM)
	var agent := monster(world, at(5, 2))
	same(agent.get_rect(), Rect2i(5, 2, 1, 1))
	agent.kind = kind_of({size = Vector2i(2, 2)})
	agent.kind = kind_of({size = Vector2i(3, 3)})
	said("does not fit")
	same([agent.get_rect(), agent.kind.size], [Rect2i(5, 2, 2, 2), Vector2i(2, 2)])


func test_a_world_with_no_floor_waits_for_one() -> void:
	world = world_3d()
	var agent := monster(world, at(1, 1))
	await play(0.1)
	warns(world, "no floor")
	same([world.save_state(), world.rest(1), agent.is_in_reach()], [[], 0.0, false])
	said("not running")
	floor_3d(world, "Hall", 0, ROOM)
	player(world, at(5, 3))
	await until(agent.is_in_reach, 5)


func test_nodes_come_and_go_in_play() -> void:
	world = world_3d()
	var hall := floor_3d(world, "Hall", 0, ROOM)
	var hero := player(world, at(1, 1))
	var first := monster(world, at(5, 1))
	first.noticed.connect(func(_target): first.parent.queue_free())
	await play(0.2)
	same(world.simulation.bodies().size(), 1)
	var attic := floor_3d(world, "Attic", 4, ROOM)
	var way := add(DenizenWay3D.new(), world, {position = at(1, 1)})
	var door := door_3d(world, at(3, 2))
	var agent := monster(world, at(6, 3), {kind = kind_of({speed_mps = 5.0})})
	var id := agent.id
	await play(0.2)
	agent.parent.reparent(hall.parent)
	door.parent.free()
	hero.parent.position = at(6, 1, 4)
	await until(func(): return agent.get_way() != null, 5)
	way.free()
	await play(0.2)
	same([agent.get_way(), agent.get_floor(), agent.parent.collision_layer], [null, hall, 1])
	way = add(DenizenWay3D.new(), world, {position = at(1, 1)})
	agent.order_climb(way)
	await until(func(): return agent.get_floor() == attic, 10)
	agent.clear_order()
	await until(agent.is_in_reach, 10)
	same([agent.id, agent.get_floor()], [id, attic])
	var told := log_of(agent, ["reach_exited"])
	hero.parent.free()
	await play(0.2)
	attic.parent.free()
	await play(0.5)
	same([told, world.get_floor("Attic"), agent.is_inside_tree()], [["reach_exited"], null, false])


func test_an_endless_dungeon_frees_the_floors_behind_it() -> void:
	world = world_3d()
	var above := floor_3d(world, "Level0", 0, ROOM)
	var hero := player(world, at(1, 1))
	for depth in range(1, 5):
		var below := floor_3d(world, "Level%d" % depth, depth * -4, ROOM)
		add(DenizenWay3D.new(), below.parent, {name = "Ladder", position = at(1, 1)})
		door_3d(below.parent, at(3, 3))
		var agent := monster(below.parent, at(6, 1))
		await play(0.1)
		hero.parent.position.y -= 4
		await until(agent.is_in_reach, 5)
		above.parent.free()
		above = below
		await play(0.1)
		same([hero.get_floor(), world.get_agents()], [below, [agent]])
	check(world.simulation.floor_count() <= 3)
	var saved := world.save_state()
	var spare := [floor_3d(world, "A", 4, ROOM), floor_3d(world, "B", 8, ROOM)]
	await play(0.1)
	for each: Node in spare + [above]:
		each.parent.free()
	await play(0.1)
	same([world.load_state(saved), world.get_floor("A")], [OK, null])
	said("have no node")
	above = floor_3d(world, "Level4", -16, ROOM)
	await play(0.1)
	same(hero.get_floor(), above)


func test_a_player_that_starts_in_a_wall_comes_in_when_it_is_out() -> void:
	world = world_3d()
	floor_3d(world, "Hall", 0, ROOM)
	var hero := player(world, at(0, 0))
	var agent := monster(world, at(5, 1))
	await play(0.1)
	said("entrance")
	said("cannot come in")
	hero.parent.position = at(1, 1)
	await until(agent.is_in_reach, 5)


func test_calls_of_the_simulation_reach_the_nodes() -> void:
	world = world_3d()
	floor_3d(world, "Hall", 0, ROOM)
	var agents := [monster(world, at(1, 1)), monster(world, at(3, 1)), monster(world, at(5, 1))]
	var told := log_of(agents[0], ["died"])
	await play(0.1)
	world.simulation.kill(agents[0].id)
	world.simulation.remove(agents[1].id)
	agents[2].parent.position = at(40, 40)
	await play(0.2)
	same([told, agents[0].parent.collision_layer, agents[1].is_inside_tree()], [["died"], 0, false])
	warns(agents[2], "put back")
	near(agents[2].parent.position, at(5, 1))


func test_a_damaged_save_changes_nothing() -> void:
	world = world_3d()
	floor_3d(world, "Hall", 0, ROOM)
	player(world, at(1, 1))
	monster(world, at(5, 1))
	await play(0.2)
	var saved := world.save_state()
	var before := world.simulation.hash()
	for index in range(0, saved.size(), 7):
		var flipped := saved.duplicate()
		flipped[index] ^= 0x55
		check(world.load_state(flipped) != OK and world.load_state(saved.slice(0, index)) != OK)
	said("load_adapting")
	same(world.simulation.hash(), before)


func test_an_imported_dungeon_plays_with_nodes_of_its_own() -> void:
	world = world_3d({dungeon = load("res://data/vault.dungeon"), rules = {sight_m = 30}})
	var hero := player(world, at(1, 1, -4))
	var nib := monster(world, Vector3.ZERO, {body_name = "nib"})
	await play(0.1)
	near(nib.parent.position, at(4, 2, -4), 0.5)
	same(world.simulation.rules().sight_m, 30.0)
	var ways := []
	nib.climb_started.connect(ways.append)
	hero.parent.position = at(4, 2)
	await until(nib.is_in_reach, 15)
	same(ways, [world.get_way("hatch")])


func test_a_script_of_the_games_own_replaces_nothing() -> void:
	var script := GDScript.new()
	script.source_code = "extends DenizenWorld3D\nfunc _physics_process(_d): pass\n"
	script.source_code += "func _enter_tree(): pass\nfunc _notification(_w): pass\n"
	script.reload()
	world = add(script.new(), self)
	floor_3d(world, "Hall", 0, ROOM)
	player(world, at(1, 1))
	await until(monster(world, at(5, 1)).is_in_reach, 5)
