class_name Pickup
extends Node3D
## An ember or a potion, which the player takes by walking up to it.

@export var is_ember := false

var is_taken := false:
	set(value):
		is_taken = value
		_prize.visible = not value

@onready var _prize: Node3D = $Prize


func _process(delta: float) -> void:
	_prize.rotate_y(delta * 2)
	_prize.position.y = sin(_prize.rotation.y) * 0.08
