@tool
extends Node2D
## Shows a sketch in the scene.

const Sketch := preload("sketch.gd")
const Space := preload("space_2d.gd")

var _sketch: Sketch


func _init() -> void:
	top_level = true
	z_index = RenderingServer.CANVAS_ITEM_Z_MAX


func _draw() -> void:
	if _sketch == null or _sketch.points.is_empty():
		return
	var points := PackedVector2Array()
	for point in _sketch.points:
		points.append(Space.drop(point))
	draw_multiline_colors(points, _sketch.colours)
	for label in _sketch.labels:
		var at := Space.drop(label[0]) + Vector2(-200, -12)
		var font := ThemeDB.fallback_font
		draw_string_outline(
			font, at, label[1], HORIZONTAL_ALIGNMENT_CENTER, 400, 12, 4, Color.BLACK
		)
		draw_string(font, at, label[1], HORIZONTAL_ALIGNMENT_CENTER, 400, 12)


func paint(sketch: Sketch) -> void:
	_sketch = sketch
	queue_redraw()
