// Courses of blocks, laid out in world space so that any mesh at any scale joins its neighbours.
shader_type spatial;

uniform vec3 tint : source_color;
uniform vec2 block = vec2(1.0, 0.5);
uniform float stagger = 0.5;

varying vec3 point;
varying vec3 facing;

float hash(vec2 cell) {
	return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453);
}

float noise(vec2 at) {
	vec2 cell = floor(at);
	vec2 blend = smoothstep(0.0, 1.0, fract(at));
	float low = mix(hash(cell), hash(cell + vec2(1, 0)), blend.x);
	return mix(low, mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), blend.x), blend.y);
}

void vertex() {
	point = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	facing = abs(normalize(mat3(MODEL_MATRIX) * NORMAL));
}

void fragment() {
	bool is_level = facing.y > 0.7;
	vec3 across = !is_level && facing.x > facing.z ? vec3(0, 0, 1) : vec3(1, 0, 0);
	vec3 up = is_level ? vec3(0, 0, 1) : vec3(0, 1, 0);
	vec2 plane = vec2(dot(point, across), dot(point, up));
	vec2 course = plane / block;
	course.x += floor(course.y) * stagger;
	float grain = noise(plane * 5.0) * 0.6 + noise(plane * 19.0) * 0.4;
	vec2 inside = fract(course) - 0.5;
	vec2 to_joint = (0.5 - abs(inside)) * block - grain * 0.025;
	float stone = smoothstep(-0.005, 0.02, min(to_joint.x, to_joint.y));
	vec3 colour = tint * (0.68 + 0.34 * hash(floor(course))) * (0.8 + 0.35 * grain);
	float damp = is_level ? 0.25 : 1.0 - smoothstep(0.0, 1.5, mod(point.y + 0.2, 4.0));
	colour = mix(colour, colour * vec3(0.5, 0.68, 0.45), damp * noise(plane * 1.3));
	ALBEDO = colour * mix(0.4, 1.0, stone);
	ROUGHNESS = 0.8;
	vec2 bevel = sign(inside) * (1.0 - smoothstep(0.0, 0.06, to_joint)) * 0.6 + (grain - 0.5) * 0.25;
	NORMAL = normalize(NORMAL + mat3(VIEW_MATRIX) * (across * bevel.x + up * bevel.y));
}
