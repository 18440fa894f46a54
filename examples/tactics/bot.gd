extends Node
## Plays with the mouse and the keys: first each feature, undoing it after, and then a whole game.
## It exits with 1 if something that a player should see did not happen.

signal saw(what: String)

const MOST_ROUNDS := 20

var _failures := 0
var _walked: Array[Vector2i] = []
var _interruptions: Array[Dictionary] = []

@onready var _game: Game = get_parent()
@onready var _marks: Marks = _game.world.get_node("Marks")
@onready var _knight := _game.squad[0]
@onready var _archer := _game.squad[1]
@onready var _alchemist := _game.squad[2]
@onready var _mother := _game.mother


func _ready() -> void:
	_game.interrupted.connect(_on_interrupted)
	_mother.body.stepped.connect(_walked.append)
	await get_tree().process_frame
	for trial: Callable in [_moves, _picking, _furniture, _overwatch, _wide_door, _fire, _defeat]:
		var before := _snapshot()
		await trial.call()
		while _game.can_undo():
			await _press(&"undo")
		_check(_snapshot() == before, "undo takes back all of " + trial.get_method().substr(1))
	await _win()
	get_tree().quit(mini(_failures, 1))


func _moves() -> void:
	var start := _knight.body.get_cell()
	var goal := Vector2i(10, 5)
	await _hover(goal)
	var steps := _marks.shown_range.map(func(cell: Vector2i) -> int: return _steps(start, cell))
	_check(steps.max() == 6 and Vector2i(6, 2) not in _marks.shown_range, "a range is six squares")
	var previewed := _marks.shown_path.slice(1).map(_game.ground.cell_at)
	var walked := []
	_knight.body.stepped.connect(walked.append)
	await _click(goal)
	_check(walked == previewed and walked[-1] == goal, "a move follows its preview")
	_check(_knight.squares_left == 6 - walked.size(), "it uses up its squares")
	await _click(start)
	_check(_knight.body.get_cell() == goal, "a click out of range does nothing")
	var first := _game.get_spiders()[0]
	await _hover(first.body.get_cell())
	var plan := _marks.shown_path
	await _press(&"end_turn")
	_check(plan.size() == 7 and first.position == plan[-1], "a spider does what its preview shows")


func _picking() -> void:
	var picked := []
	for cell in _cells_of(_mother.body.get_rect().grow(1)):
		await _hover(cell)
		if _game.pointer.get_hovered() == _mother.body:
			picked.append(cell)
	_check(picked.size() == 4, "the mother is picked by each of her four squares, and no other")


func _furniture() -> void:
	var table := _game.ground.pick(Vector2i(11, 7))
	await _hover(Vector2i(8, 6))
	_check(not _cells_of(table.get_rect()).any(_marks.shown_range.has), "a table is not in a range")
	await _click(Vector2i(8, 6))
	await _click(Vector2i(10, 7))
	_check(table.get_rect() == Rect2i(11, 6, 3, 2), "the knight shoves the table two squares")


func _overwatch() -> void:
	_interruptions.clear()
	await _select(_alchemist)
	await _click(Vector2i(8, 10))
	await _press(&"overwatch")
	await _press(&"end_turn")
	var shot := _interruptions[0]
	_check(_interruptions.size() == 1, "overwatch shoots once")
	_check(shot.gap == _alchemist.attack_range, "it stops a spider at the first square in range")
	_check(shot.spider.health == shot.spider.max_health - 1, "the spider is wounded")
	_check(shot.spider.body.get_cell() != shot.cell, "and it goes on with the rest of its move")


func _wide_door() -> void:
	while _game.round_number < Game.MOTHER_WAKES:
		await _skirmish()
	_check(not _game.door.is_open(), "the wide door is shut until the mother comes")
	_walked.clear()
	await _skirmish()
	_check(_game.door.opened_by == _mother.body, "the mother opens the wide door")
	_check(Vector2i(15, 6) in _walked, "she comes through both of its squares")
	for turn in 3:
		await _skirmish(true)
	var is_outside := _walked.all(func(cell: Vector2i) -> bool: return cell.x > 6)
	_check(is_outside and _mother.body.get_cell().x < 10, "she cannot pass a narrow doorway")


func _fire() -> void:
	await _select(_alchemist)
	await _click(Vector2i(8, 9))
	await _skirmish()
	await _select(_alchemist)
	await _click(Vector2i(11, 8))
	await _skirmish()
	await _throw(Vector2i(14, 7))
	var fire := _game.ground.get_layer("fire")
	_check(Vector2i(14, 6) in fire and _alchemist.flasks == 2, "a flask lights a fire by the door")
	var trodden := []
	for spider in _game.get_spiders():
		spider.body.stepped.connect(func(cell: Vector2i) -> void: trodden.append(cell))
	_walked.clear()
	await _skirmish()
	await _skirmish()
	_check(not trodden.is_empty() and not trodden.any(fire.keys().has), "no spider steps into it")
	_check(_mother.body.get_cell().x >= 15, "it holds the mother back")
	await _skirmish()
	_check(_game.ground.get_layer("fire").is_empty(), "it burns out")
	await _skirmish()
	_check(_mother.body.get_cell().x < 15, "and then she comes on")


func _defeat() -> void:
	while not _game.is_over() and _game.round_number < MOST_ROUNDS:
		await _press(&"end_turn")
	_check(_game.get_heroes().is_empty(), "a squad that does nothing is eaten")


func _win() -> void:
	while not _game.is_over() and _game.round_number < MOST_ROUNDS:
		for hero in _game.get_heroes():
			await _select(hero)
			await _click(_best_cell(hero))
			await _act(hero)
		await _press(&"end_turn")
	_check(_mother.health <= 0, "a squad that fights kills the mother")
	var healths := _game.squad.map(func(it: Hero) -> int: return maxi(it.health, 0))
	print("The bot's game ended in round %d, with healths of %s." % [_game.round_number, healths])


## A round in which the squad stands its ground and fights the small spiders.
func _skirmish(is_final := false) -> void:
	for hero in _game.get_heroes():
		await _select(hero)
		for spider in _game.get_spiders():
			if (is_final or spider != _mother) and hero.covers(spider.body.get_body()):
				await _click(spider.body.get_cell())
	await _press(&"end_turn")


func _act(hero: Hero) -> void:
	var is_safe := func(cell: Vector2i) -> bool:
		var blast := _game.blast_of(cell)
		return not _game.get_heroes().any(
			func(it: Hero) -> bool: return it.body.get_cell() in blast
		)
	for spider in _game.get_spiders():
		var aims := _cells_of(spider.body.get_rect()).filter(_game.can_throw_at).filter(is_safe)
		if _game.pointer.allows(&"flask") and spider.health > 1 and not aims.is_empty():
			await _throw(aims[0])
	var foes := _game.get_spiders().filter(
		func(it: Spider) -> bool: return hero.covers(it.body.get_body())
	)
	foes.sort_custom(func(a: Spider, b: Spider) -> bool: return a.health < b.health)
	if foes.is_empty():
		await _press(&"overwatch")
	else:
		await _click(foes[0].body.get_rect().end - Vector2i.ONE)


## A cell from which it can attack the weakest spider, at its own range and near its friends.
func _best_cell(hero: Hero) -> Vector2i:
	var best := hero.body.get_cell()
	var most := -INF
	for cell in hero.get_range():
		var area := {at = _game.ground.place_of(cell)}
		var score := 0.0
		for spider in _game.get_spiders():
			var foe := spider.body.get_body()
			var gap := Denizen.distance(area, foe)
			if gap <= hero.attack_range and _game.world.simulation.line_of_fire(area, foe):
				score = maxf(score, 20 + 20.0 / spider.health + gap)
		for friend in _game.get_heroes():
			score -= _steps(cell, friend.body.get_cell()) * 0.2
		score -= absf(Denizen.distance(area, _mother.body.get_body()) - 7) * 0.5
		if score > most and (cell == hero.body.get_cell() or _game.ground.pick(cell) == null):
			best = cell
			most = score
	return best


func _snapshot() -> Array:
	var seen := [_game.world.simulation.hash(), _game.round_number, _game.door.state]
	for node in _game.world.get_children():
		seen.append([node.name, node.get(&"position"), node.get_state() if node is Unit else {}])
	return seen


func _cells_of(box: Rect2i) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y in box.size.y:
		for x in box.size.x:
			cells.append(box.position + Vector2i(x, y))
	return cells


func _steps(from: Vector2i, to: Vector2i) -> int:
	return maxi(absi(to.x - from.x), absi(to.y - from.y))


func _select(hero: Hero) -> void:
	await _click(hero.body.get_cell())


func _throw(cell: Vector2i) -> void:
	await _select(_alchemist)
	await _press(&"flask")
	await _click(cell)


func _hover(cell: Vector2i, event: InputEventMouse = InputEventMouseMotion.new()) -> void:
	event.position = _game.get_canvas_transform() * _game.ground.position_of(cell)
	await _send(event)


func _click(cell: Vector2i) -> void:
	for is_down: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.pressed = is_down
		await _hover(cell, event)


func _press(action: StringName) -> void:
	var event := InputEventAction.new()
	event.action = action
	event.pressed = true
	await _send(event)


func _send(event: InputEvent) -> void:
	get_viewport().push_input(event, true)
	while _game.is_busy:
		await get_tree().process_frame
	for frame in 2:
		await get_tree().process_frame


func _check(holds: bool, what: String) -> void:
	if holds:
		print("ok: ", what)
		saw.emit(what)
	else:
		_failures += 1
		push_error("The bot did not see: " + what)


func _on_interrupted(spider: Spider, watcher: Hero) -> void:
	var gap := watcher.body.distance_to(spider.body)
	_interruptions.append({spider = spider, gap = gap, cell = spider.body.get_cell()})
