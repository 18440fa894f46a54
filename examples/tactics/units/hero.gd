class_name Hero
extends Unit
## A member of the squad. In each round it has six squares of movement and one action.

const SQUARES := 6.0
const MOVE_OPTIONS := {pass_allies = true, avoids = {fire = "never"}}

@export var flasks := 0
## Whether it can push furniture.
@export var shoves := false

var squares_left := SQUARES
var can_act := true
var is_watching := false


func begin_round() -> void:
	squares_left = SQUARES
	can_act = true
	is_watching = false


func get_range() -> Dictionary[Vector2i, float]:
	return body.reachable(squares_left, MOVE_OPTIONS)


func preview(cell: Vector2i) -> Dictionary:
	return body.preview(cell, squares_left, MOVE_OPTIONS)


func walk(cell: Vector2i) -> void:
	squares_left -= body.move_to(cell, squares_left, MOVE_OPTIONS).path.cost
	await body.move_finished


func get_state() -> Dictionary:
	var own := {squares_left = squares_left, can_act = can_act, is_watching = is_watching}
	return super().merged(own).merged({flasks = flasks})
