extends Node2D
## Swings the two leaves of the wide door.

@onready var _latch: DenizenDoor2D = $DenizenDoor2D
@onready var _upper: Node2D = $Upper
@onready var _lower: Node2D = $Lower


func _process(delta: float) -> void:
	_upper.rotation = move_toward(_upper.rotation, -PI / 2 if _latch.is_open() else 0.0, delta * 9)
	_lower.rotation = -_upper.rotation
