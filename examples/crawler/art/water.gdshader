shader_type spatial;

varying vec2 point;

void vertex() {
	point = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz;
}

void fragment() {
	vec2 wave = sin(point * 4.0 + sin(point.yx * 2.7 + TIME) * 1.6 + TIME * 0.8);
	ALBEDO = vec3(0.05, 0.2, 0.26);
	EMISSION = vec3(0.03, 0.13, 0.17) * (0.6 + pow(1.0 - abs(wave.x + wave.y) * 0.5, 6.0) * 0.6);
	ROUGHNESS = 0.15;
	NORMAL = normalize(NORMAL + mat3(VIEW_MATRIX) * vec3(wave.x, 0.0, wave.y) * 0.08);
}
