class_name Pointer
extends Node2D
## Turns the mouse and the keys into orders, and says beforehand what a click would do.

const ACTIONS: Array[StringName] = [
	&"next", &"overwatch", &"flask", &"undo", &"end_turn", &"restart"
]

## The cell under the mouse.
var cell := Vector2i.ZERO
## Whether the next click throws a flask.
var is_aiming := false

@onready var _game: Game = owner


## What a click would do: a sentence for the player, and the order if there is one.
class Offer:
	var text: String
	var order: Callable

	func _init(sentence: String, deed := Callable()) -> void:
		text = sentence
		order = deed


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouse:
		var bounds: Rect2i = (_game.ground.parent as TileMapLayer).get_used_rect()
		cell = _game.ground.cell_at(make_input_local(event).position)
		cell = cell.clamp(bounds.position, bounds.end - Vector2i.ONE)
	if event is InputEventMouseButton and event.pressed:
		if event.button_index == MOUSE_BUTTON_LEFT and is_ready():
			_click()
		is_aiming = false
	for action in ACTIONS:
		if event.is_action_pressed(action):
			perform(action)


func is_ready() -> bool:
	return not _game.is_busy and not _game.is_over()


## The living body or the furniture under the mouse, on whichever of its squares, or null.
func get_hovered() -> DenizenBody2D:
	var body := _game.ground.pick(cell)
	return body if body != null and not body.is_dead() else null


func allows(action: StringName) -> bool:
	match action:
		&"undo":
			return _game.can_undo()
		&"restart":
			return not _game.is_busy and _game.is_over()
		&"overwatch":
			return is_ready() and _game.selected.can_act
		&"flask":
			return is_ready() and _game.selected.can_act and _game.selected.flasks > 0
	return is_ready()


func perform(action: StringName) -> void:
	if not allows(action):
		return
	is_aiming = action == &"flask" and not is_aiming
	match action:
		&"next":
			_game.select_next()
		&"overwatch":
			_game.play(_game.watch)
		&"undo":
			_game.undo()
		&"end_turn":
			_game.play(_game.end_turn)
		&"restart":
			get_tree().reload_current_scene()


func get_offer() -> Offer:
	if is_aiming:
		if not _game.can_throw_at(cell):
			return Offer.new("The flask cannot be thrown there.")
		return Offer.new(
			"Throw the flask. Spiders never step into fire.", _game.throw_flask.bind(cell)
		)
	var body := get_hovered()
	if body == null:
		return _offer_of_ground(_game.selected)
	if body is DenizenFurniture2D:
		return _offer_of_furniture(_game.selected, body)
	if body.parent is Spider:
		return _offer_of_spider(_game.selected, body.parent)
	return Offer.new("Select the %s." % body.parent.title.to_lower())


func _click() -> void:
	var body := get_hovered()
	var order := get_offer().order
	if order.is_valid():
		_game.play(order)
	elif body != null and body.parent is Hero:
		_game.selected = body.parent


func _offer_of_ground(hero: Hero) -> Offer:
	var reach := hero.get_range()
	if cell not in reach:
		return Offer.new(
			"Kill the brood mother. Click a blue square to move, or a spider to attack."
		)
	var text := "Move here, for %d of %d squares." % [reach[cell], hero.squares_left]
	return Offer.new(text, hero.walk.bind(cell))


func _offer_of_furniture(hero: Hero, furniture: DenizenFurniture2D) -> Offer:
	var title := furniture.parent.name.to_lower()
	if hero.shoves and hero.can_act and hero.body.distance_to(furniture) == 1:
		return Offer.new("Shove the %s." % title, _game.shove.bind(furniture))
	return Offer.new("The knight can shove the %s from beside it." % title)


func _offer_of_spider(hero: Hero, spider: Spider) -> Offer:
	var facts := [spider.title, spider.health, spider.max_health, spider.damage]
	var text := "%s: health %d of %d, bite %d. " % facts
	if hero.can_act and hero.covers(spider.body.get_body()):
		return Offer.new(text + "Attack it for %d." % hero.damage, _game.attack.bind(spider))
	return Offer.new(text + "Red shows where it can go, and the line what it means to do.")
