@tool
extends RefCounted
## What [member DenizenWorld3D.debug_draw] shows.

const Space := preload("space_3d.gd")
const Frame := preload("frame.gd")
const Painter := preload("painter_3d.gd")
const Sketch := preload("sketch.gd")
const INTERVAL_MS := 100

var _world: DenizenWorld3D
var _ground: Painter
var _bodies: Painter
var _is_stale := true
var _next := 0


func _init(world: DenizenWorld3D) -> void:
	_world = world


## The ground is drawn again only after this.
func invalidate() -> void:
	_is_stale = true
	if _ground != null:
		_ground.visible = _world.debug_draw
		_bodies.visible = _world.debug_draw


func update() -> void:
	if not _world.debug_draw or not _is_stale and Time.get_ticks_msec() < _next:
		return
	_next = Time.get_ticks_msec() + INTERVAL_MS
	if _ground == null:
		_ground = Painter.new()
		_bodies = Painter.new()
		_world.add_child(_ground, false, Node.INTERNAL_MODE_BACK)
		_world.add_child(_bodies, false, Node.INTERNAL_MODE_BACK)
	var frames: Array[Frame] = []
	for on in _world._floors:
		# A hidden floor has no frame here, and so is not drawn.
		frames.append(on._frame if on.parent == null or on.parent.is_visible_in_tree() else null)
	if _is_stale:
		_is_stale = false
		_ground.paint(Sketch.new(_world._simulation, frames).add_ground())
	_bodies.paint(Sketch.new(_world._simulation, frames).add_bodies())
