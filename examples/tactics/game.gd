class_name Game
extends Node2D
## The rules: the squad's orders, the spiders' turn, fire, overwatch and undo.

## A watcher has stopped a spider in mid-move. It goes on if it lives.
signal interrupted(spider: Spider, watcher: Hero)

const SPIDERLING := preload("units/spiderling.tscn")
## A square is 2 m, so a kind with a speed of 12 m/s goes six squares in a round.
const ROUND_S := 1.0
const MOTHER_WAKES := 3
const HATCH_ROUNDS := 2
const FLASK_RANGE := 6
const FIRE_DAMAGE := 2
const FIRE_ROUNDS := 3
const SHOVE_SQUARES := 2

var round_number := 1
var selected: Hero
## Whether something is being played out, during which no order is taken.
var is_busy := false

var _history: Array[Dictionary] = []
var _hatched := 0

@onready var world: DenizenWorld2D = $Board
@onready var ground: DenizenFloor2D = $Board/Hall/DenizenFloor2D
@onready var door: DenizenDoor2D = $Board/Door/DenizenDoor2D
@onready var mother: Spider = $Board/Mother
@onready var squad: Array[Hero] = [$Board/Knight, $Board/Archer, $Board/Alchemist]
@onready var pointer: Pointer = $Pointer
@onready var _effects: Effects = $Effects


func _ready() -> void:
	_begin_round()
	if "--bot" in OS.get_cmdline_user_args():
		add_child(load("res://bot.gd").new())


func get_heroes() -> Array[Hero]:
	return squad.filter(func(it: Hero) -> bool: return it.health > 0)


func get_spiders() -> Array[Spider]:
	var spiders: Array[Spider] = []
	for agent in world.get_agents():
		if not agent.is_dead():
			spiders.append(agent.parent)
	return spiders


func is_over() -> bool:
	return mother.health <= 0 or get_heroes().is_empty()


func can_undo() -> bool:
	return not is_busy and not _history.is_empty()


## Carries out one of the orders below, so that it can be undone.
func play(order: Callable) -> void:
	var units := {}
	for unit: Unit in get_tree().get_nodes_in_group(&"units"):
		units[unit] = unit.get_state()
	_history.append({world = world.clone(), units = units, round = round_number, hero = selected})
	is_busy = true
	await order.call()
	is_busy = false
	if selected.health <= 0:
		select_next()


## The clone has every place, the door and the fire. Only the units' numbers are the game's.
func undo() -> void:
	var earlier: Dictionary = _history.pop_back()
	world.restore(earlier.world)
	round_number = earlier.round
	selected = earlier.hero
	for unit: Unit in earlier.units:
		for key: StringName in earlier.units[unit]:
			unit.set(key, earlier.units[unit][key])


func select_next() -> void:
	var heroes := get_heroes()
	if not heroes.is_empty():
		selected = heroes[(heroes.find(selected) + 1) % heroes.size()]


func attack(spider: Spider) -> void:
	selected.can_act = false
	await _strike(selected, spider)


func watch() -> void:
	selected.can_act = false
	selected.squares_left = 0
	selected.is_watching = true


func shove(furniture: DenizenFurniture2D) -> void:
	selected.can_act = false
	var own := selected.body.get_cell()
	var box := furniture.get_rect()
	furniture.push((own.clamp(box.position, box.end - Vector2i.ONE) - own) * SHOVE_SQUARES)
	await furniture.move_finished


func can_throw_at(cell: Vector2i) -> bool:
	var own := selected.body.get_body()
	var area := {at = ground.place_of(cell)}
	var is_near := Denizen.distance(own, area) <= FLASK_RANGE
	return is_near and cell in blast_of(cell) and world.simulation.line_of_fire(own, area)


## The cells that a flask would set on fire.
func blast_of(middle: Vector2i) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for square: Vector2i in world.simulation.visible({at = ground.place_of(middle)}, 2):
		var cell := ground.cell_of(Vector3i(square.x, square.y, 0))
		if (
			cell.distance_to(middle) < 1.5
			and ground.terrain_at(cell).name in ["floor", "open door"]
		):
			cells.append(cell)
	return cells


## The layer's value is the rounds that a square has yet to burn.
func throw_flask(cell: Vector2i) -> void:
	selected.can_act = false
	selected.flasks -= 1
	await _effects.fly(selected.position, ground.position_of(cell), Color.ORANGE_RED)
	ground.patch_layer("fire", blast_of(cell), FIRE_ROUNDS)
	_burn(blast_of(cell))


func end_turn() -> void:
	for spider in get_spiders():
		if not is_over():
			await _take_turn(spider)
	if is_over():
		return
	var fire := ground.get_layer("fire")
	_burn(fire.keys())
	for cell in fire:
		ground.patch_layer("fire", [cell], fire[cell] - 1)
	world.advance(ROUND_S)
	round_number += 1
	if round_number % HATCH_ROUNDS == 0:
		_hatch()
	_begin_round()


func _begin_round() -> void:
	for hero in get_heroes():
		hero.begin_round()
	selected = squad[0]
	if is_over():
		return
	for spider in get_spiders():
		if spider != mother or round_number >= MOTHER_WAKES:
			spider.agent.alert()


## The library plans and makes the move. The game only cuts it where a watcher first has a shot.
func _take_turn(spider: Spider) -> void:
	var seconds := ROUND_S
	while spider.health > 0:
		var plan := spider.agent.preview_turn(seconds)
		var watcher: Hero
		var options := {}
		for hero in get_heroes():
			var steps := spider.steps_until_covered(plan, hero) if hero.is_watching else 0
			if steps > 0 and (watcher == null or steps < options.steps):
				watcher = hero
				options = {steps = steps}
		seconds = spider.agent.take_turn(seconds, options).time_left
		await spider.agent.move_finished
		if watcher == null:
			break
		for hero in get_heroes():
			if hero.is_watching and spider.health > 0 and hero.covers(spider.body.get_body()):
				hero.is_watching = false
				interrupted.emit(spider, hero)
				_effects.shout("Overwatch!", hero.position, Color.GOLD)
				await _strike(hero, spider)
		watcher.is_watching = false
	if spider.health > 0 and spider.agent.is_in_reach():
		await _strike(spider, spider.agent.get_target())


func _strike(attacker: Unit, victim: Unit) -> void:
	if attacker is Spider:
		attacker.art.rotation = attacker.position.angle_to_point(victim.position)
	if attacker.attack_range > 1:
		var colour := Color.WHEAT if attacker is Hero else Color.GREEN_YELLOW
		await _effects.fly(attacker.position, victim.position, colour)
	else:
		await _effects.lunge(attacker.art, victim.position - attacker.position)
	_wound(victim, attacker.damage)


func _wound(unit: Unit, amount: int) -> void:
	_effects.shout("-%d" % amount, unit.position, Color.WHITE if unit is Spider else Color.TOMATO)
	unit.hurt(amount)
	if unit is Spider and unit.health > 0 and not is_over():
		unit.agent.alert()


## A large body burns once, however many of its squares are alight.
func _burn(cells: Array) -> void:
	var burnt: Dictionary[Unit, bool] = {}
	for cell: Vector2i in cells:
		var body := ground.pick(cell)
		if body != null and body.parent is Unit and not body.is_dead():
			burnt[body.parent as Unit] = true
	for unit in burnt:
		_wound(unit, FIRE_DAMAGE)


## The nests take turns, and one that is on fire or stood on hatches nothing.
func _hatch() -> void:
	var nests := get_tree().get_nodes_in_group(&"nests")
	var cell := ground.cell_at(
		nests[floori(float(round_number) / HATCH_ROUNDS) % nests.size()].position
	)
	var occupier := ground.pick(cell)
	if (occupier == null or occupier.is_dead()) and cell not in ground.get_layer("fire"):
		var spiderling: Spider = SPIDERLING.instantiate()
		_hatched += 1
		spiderling.name = "Hatchling%d" % _hatched
		spiderling.position = ground.position_of(cell)
		world.add_child(spiderling)
