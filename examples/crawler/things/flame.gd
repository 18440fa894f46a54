extends OmniLight3D
## A light that flickers.

var _age := randf() * 10

@onready var _energy := light_energy


func _process(delta: float) -> void:
	_age += delta
	light_energy = _energy * (1 + 0.07 * sin(_age * 11) + 0.05 * sin(_age * 23))
