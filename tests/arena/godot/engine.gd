# Godot's side of arena/godot.cpp. Each line of input is a frame's list of calls to this script.
extends SceneTree

const HEIGHT := 8.0

var _boxes: Dictionary[int, StaticBody3D] = {}
var _discs: Dictionary[int, CharacterBody3D] = {}
var _moved := PackedStringArray()


func _initialize() -> void:
	Engine.physics_ticks_per_second = int(OS.get_cmdline_user_args()[0])


func _physics_process(_delta: float) -> bool:
	# The first step was timed before the rate was set.
	if Engine.get_physics_frames() <= 1:
		return false
	var line := OS.read_string_from_stdin(1 << 20)
	if line.is_empty():
		return true
	for command: Array in JSON.parse_string(line):
		callv(command[0], command.slice(1))
	return false


func add_box(id: int, left: float, top: float, right: float, bottom: float) -> void:
	var shape := BoxShape3D.new()
	shape.size = Vector3(right - left, HEIGHT, bottom - top)
	_boxes[id] = StaticBody3D.new()
	_place(_boxes[id], shape, (left + right) / 2, (top + bottom) / 2)


func remove_box(id: int) -> void:
	_boxes[id].free()
	_boxes.erase(id)


func add_disc(id: int, x: float, y: float, radius: float) -> void:
	var shape := CapsuleShape3D.new()
	shape.height = HEIGHT
	shape.radius = radius
	_discs[id] = CharacterBody3D.new()
	_discs[id].motion_mode = CharacterBody3D.MOTION_MODE_FLOATING
	_discs[id].axis_lock_linear_y = true
	_place(_discs[id], shape, x, y)


func remove_disc(id: int) -> void:
	_discs[id].free()
	_discs.erase(id)


func let_pass(id: int, other: int) -> void:
	_discs[id].add_collision_exception_with(_discs[other])


func move(id: int, x: float, y: float) -> void:
	var disc := _discs[id]
	disc.velocity = Vector3(x, 0, y)
	disc.move_and_slide()
	for other in disc.get_collision_exceptions():
		disc.remove_collision_exception_with(other)
	_moved.append("%.5f %.5f" % [disc.position.x, disc.position.z])


func answer() -> void:
	print("= ", " ".join(_moved))
	_moved.clear()


func _place(body: PhysicsBody3D, shape: Shape3D, x: float, y: float) -> void:
	var collision := CollisionShape3D.new()
	collision.shape = shape
	body.add_child(collision)
	body.position = Vector3(x, 0, y)
	root.add_child(body)
