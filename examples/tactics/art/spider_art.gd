@tool
extends Node2D
## Draws a spider that faces along its x axis, and moves its legs by the distance that it has gone.

const OUTLINE := Color("14121a")

@export var radius := 40.0
@export var shell := Color.SADDLE_BROWN
@export var marking := Color.ORANGE

var _stride := 0.0

@onready var _last := global_position


func _process(delta: float) -> void:
	var step := global_position - _last
	_last = global_position
	if step != Vector2.ZERO and step.length() < radius and not Engine.is_editor_hint():
		_stride += step.length() / radius * 4
		rotation = lerp_angle(rotation, step.angle(), minf(delta * 16, 1))
		queue_redraw()


func _draw() -> void:
	draw_circle(Vector2.ZERO, radius * 0.8, Color(0, 0, 0, 0.2))
	for side: int in [-1, 1]:
		for leg in 4:
			var angle := 0.62 + leg * 0.6 + sin(_stride + leg * PI + side) * 0.14
			var knee := Vector2.from_angle(side * (angle * 0.75 + 0.36)) * radius * 0.72
			var foot := Vector2.from_angle(side * angle) * radius * 1.12
			var line := PackedVector2Array([Vector2(radius * 0.15, 0), knee, foot])
			draw_polyline(line, OUTLINE, radius * 0.08 + 4, true)
			draw_polyline(line, shell.lightened(0.2), radius * 0.08, true)
			draw_circle(knee, radius * 0.05, marking)
		var fang := PackedVector2Array([Vector2(0.5, 0.2), Vector2(0.84, 0.08), Vector2(0.5, 0.04)])
		draw_colored_polygon(
			Transform2D(0, Vector2(1, side) * radius, 0, Vector2.ZERO) * fang, Color.IVORY
		)
	_blob(Vector2(-0.38, 0), 0.46)
	_blob(Vector2(0.3, 0), 0.3)
	for spot in 3:
		draw_circle(
			Vector2(-0.18 - spot * 0.22, 0) * radius, radius * (0.13 - spot * 0.03), marking
		)
	for eye: Vector2 in [Vector2(0.47, 0.08), Vector2(0.36, 0.18)]:
		draw_circle(eye * radius, radius * 0.055, marking.lightened(0.4))
		draw_circle(eye * Vector2(1, -1) * radius, radius * 0.055, marking.lightened(0.4))


func _blob(middle: Vector2, share: float) -> void:
	draw_circle(middle * radius, share * radius + 3, OUTLINE, true, -1, true)
	draw_circle(middle * radius, share * radius, shell)
	draw_circle(middle * radius, share * radius * 0.75, shell.lightened(0.1))
