extends "case.gd"
## Turns in 2-D.

const ROOM := [
	"############",
	"#.....#....#",
	"#.....#....#",
	"#..........#",
	"#..........#",
	"#.~...#....#",
	"############",
]
const TWO := Vector2i(2, 2)

var world: DenizenWorld2D
var ground: DenizenFloor2D
var hero: DenizenTarget2D
var spider: DenizenAgent2D


func board(first := Vector2i()) -> void:
	world = add(DenizenWorld2D.new(), self, {turn_based = true})
	world.movement = Denizen.MOVEMENT_CHEBYSHEV
	ground = floor_2d(world, "Ground", ROOM, first)
	hero = piece(DenizenTarget2D.new(), world, first + Vector2i(1, 3))
	var kind := kind_of({size = TWO, speed_mps = 2.0, sight_m = 40.0})
	spider = piece(DenizenAgent2D.new(), world, first + Vector2i(9, 3), {kind = kind}, TWO)


func test_a_range_a_preview_and_a_move_agree() -> void:
	var first := Vector2i(-20, -3)
	board(first)
	var cells := hero.reachable(2)
	same([cells[first + Vector2i(3, 1)], cells.has(first + Vector2i(2, 5))], [2.0, false])
	var plan := hero.preview(first + Vector2i(5, 3), 3)
	same([plan.path.status, hero.get_cell()], [Denizen.PATH_STATUS_OUT_OF_RANGE, plan.cells[0]])
	var steps := []
	hero.stepped.connect(steps.append)
	same(hero.move_to(first + Vector2i(5, 3), 3), plan)
	same([hero.get_cell(), hero.is_moving()], [plan.cells[-1], true])
	await hero.move_finished
	same(steps, plan.cells.slice(1))
	near(hero.parent.position, (Vector2(plan.cells[-1]) + Vector2(0.5, 0.5)) * TILE)


func test_a_large_body_is_picked_by_any_cell() -> void:
	board()
	var table := piece(DenizenFurniture2D.new(), world, Vector2i(3, 1), {size = TWO}, TWO)
	for cell: Vector2i in [Vector2i(9, 3), Vector2i(10, 3), Vector2i(9, 4), Vector2i(10, 4)]:
		same(ground.pick(ground.cell_at(ground.position_of(cell))), spider)
	same([ground.pick(Vector2i(4, 2)), ground.pick(Vector2i(8, 3))], [table, null])
	table.push(Vector2i(0, 2))
	await table.move_finished
	near(table.parent.position, Vector2(4, 4) * TILE)


func test_a_spider_comes_through_a_wide_door_and_undo_takes_it_back() -> void:
	board()
	var tall := Vector2i(1, 2)
	var door: DenizenDoor2D = piece(DenizenDoor2D.new(), world, Vector2i(6, 3), {size = tall}, tall)
	var told := log_of(spider, ["noticed", "reach_entered", "reach_exited"])
	spider.alert(hero.parent)
	world.advance(1)
	var start := world.clone()
	for turn in 3:
		spider.take_turn(3)
		await spider.move_finished
		world.advance(3)
	same([door.is_open(), spider.is_in_reach(), spider.distance_to(hero)], [true, true, 1])
	near(spider.parent.position, ground.position_of(spider.get_cell(), TWO))
	spider.kill()
	world.restore(start)
	same([door.is_open(), spider.is_dead(), spider.get_cell()], [false, false, Vector2i(9, 3)])
	near(spider.parent.position, Vector2(10, 4) * TILE)
	same(told, ["noticed", "reach_entered", "reach_exited"])


func test_a_turn_keeps_out_of_fire_and_can_be_cut_short() -> void:
	board()
	var kind := kind_of({speed_mps = 2.0, avoids = {"fire": "never"}})
	var rat: DenizenAgent2D = piece(DenizenAgent2D.new(), world, Vector2i(5, 3), {kind = kind})
	var fire := [Vector2i(3, 2), Vector2i(3, 3), Vector2i(3, 4)]
	same(ground.patch_layer("fire", fire, 2), OK)
	same(ground.get_layer("fire"), {fire[0]: 2.0, fire[1]: 2.0, fire[2]: 2.0})
	world.advance(1)
	var plan := rat.preview_turn(6)
	check(plan.cells.size() > 3 and not fire.any(plan.cells.has), str(plan.cells))
	var begun := rat.take_turn(6, {steps = 2})
	same(begun.cells, plan.cells.slice(0, 3))
	rat.take_turn(begun.time_left)
	await rat.move_finished
	near(rat.parent.position, plan.points[-1])
	check(hero.preview({on = "fire"}).cells[-1] in fire)
	same([ground.clear_layer("fire"), ground.get_layer("fire")], [OK, {}])


func test_a_member_has_the_size_of_its_kind() -> void:
	board()
	var keys := {kind = kind_of({size = TWO})}
	var giant: DenizenTarget2D = piece(DenizenTarget2D.new(), world, Vector2i(3, 1), keys, TWO)
	same(giant.get_rect(), Rect2i(3, 1, 2, 2))


func test_floors_that_lie_on_each_other_are_told_apart_by_the_tree() -> void:
	world = add(DenizenWorld2D.new(), self)
	var upper := floor_2d(world, "Upper", ROOM)
	var lower := floor_2d(world, "Lower", ROOM)
	var mouth := Vector2(24, 24)
	var keys := {start_floor = lower, end_floor = upper, start_position = mouth}
	var way: DenizenWay2D = add(DenizenWay2D.new(), world, keys.merged({end_position = mouth}))
	hero = piece(DenizenTarget2D.new(), lower.parent, Vector2i(1, 1))
	var body := add(CharacterBody2D.new(), lower.parent, {position = Vector2(72, 56)})
	var circle := CircleShape2D.new()
	circle.radius = 3
	add(CollisionShape2D.new(), body, {shape = circle})
	var agent: DenizenAgent2D = add(DenizenAgent2D.new(), body)
	await play(0.2)
	same([hero.get_floor(), agent.get_floor()], [lower, lower])
	hero.teleport(Vector2i(9, 1), upper, way)
	await until(agent.is_in_reach, 20)
	same([hero.get_floor(), agent.get_floor()], [upper, upper])
	near(body.position, hero.parent.position, 32)
