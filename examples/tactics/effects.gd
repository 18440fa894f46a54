class_name Effects
extends Node2D
## Missiles, lunges and floating numbers.

const MISSILE_PX_PER_S := 1800.0


func fly(from: Vector2, to: Vector2, colour: Color) -> void:
	var missile := Polygon2D.new()
	missile.polygon = [Vector2(16, 0), Vector2(0, 9), Vector2(-50, 0), Vector2(0, -9)]
	missile.color = colour
	missile.transform = Transform2D(from.angle_to_point(to), from)
	add_child(missile)
	var seconds := 0.1 + from.distance_to(to) / MISSILE_PX_PER_S
	await create_tween().tween_property(missile, ^"position", to, seconds).finished
	missile.queue_free()


func lunge(art: Node2D, toward: Vector2) -> void:
	var tween := create_tween()
	tween.tween_property(art, ^"position", toward.limit_length(44), 0.1)
	tween.tween_property(art, ^"position", Vector2.ZERO, 0.14)
	await tween.finished


func shout(text: String, at: Vector2, colour: Color) -> void:
	var label := Label.new()
	label.text = text
	label.label_settings = LabelSettings.new()
	label.label_settings.font_size = 48
	label.label_settings.font_color = colour
	label.label_settings.outline_size = 14
	label.label_settings.outline_color = Color.BLACK
	add_child(label)
	label.position = at - label.get_minimum_size() * Vector2(0.5, 1)
	var tween := create_tween()
	tween.tween_property(label, ^"position:y", label.position.y - 50, 0.7)
	tween.tween_property(label, ^"modulate:a", 0.0, 0.25)
	tween.tween_callback(label.queue_free)
