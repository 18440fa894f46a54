@tool
@icon("../icons/furniture_3d.svg")
class_name DenizenFurniture3D
extends DenizenBody3D
## Makes its parent a piece of furniture: a body with no mind, which moves only if it is pushed.

## The squares that it covers, round its parent's origin.
@export var size := Vector2i.ONE
@export var blocks_movement := true
@export var blocks_sight := false


func _validate_property(property: Dictionary) -> void:
	if property.name in ["driver", "turns_parent"]:
		property.usage = PROPERTY_USAGE_NONE


func _get_size() -> Vector2i:
	return size


func _take_driver() -> void:
	turns_parent = false


func _describe() -> Dictionary:
	return {size = size, blocks_movement = blocks_movement, blocks_sight = blocks_sight}


func _put_parent(body: Dictionary) -> void:
	# One that is on its squares stays as the designer placed it.
	var square := _floor._frame.square_at(Space.lift(parent.global_position), size)
	if _floor._place(square) != body.at:
		super(body)
	_walk.clear()
