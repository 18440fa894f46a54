@tool
extends MeshInstance3D
## Shows a sketch in the scene.

const Sketch := preload("sketch.gd")


func _init() -> void:
	top_level = true
	# Clear of the ground, with which it would flicker.
	position.y = 0.04
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	mesh = ArrayMesh.new()
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	material.vertex_color_use_as_albedo = true
	material.disable_fog = true
	material_override = material


func paint(sketch: Sketch) -> void:
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = sketch.points
	arrays[Mesh.ARRAY_COLOR] = PackedColorArray()
	for colour in sketch.colours:
		arrays[Mesh.ARRAY_COLOR].append_array([colour, colour])
	mesh.clear_surfaces()
	if not sketch.points.is_empty():
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_LINES, arrays)
	while get_child_count() < sketch.labels.size():
		var made := Label3D.new()
		made.billboard = BaseMaterial3D.BILLBOARD_ENABLED
		made.pixel_size = 0.01
		add_child(made)
	for index in get_child_count():
		var label: Label3D = get_child(index)
		label.visible = index < sketch.labels.size()
		if label.visible:
			label.position = sketch.labels[index][0] + Vector3.UP * 2.2
			label.text = sketch.labels[index][1]
