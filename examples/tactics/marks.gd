class_name Marks
extends Node2D
## Draws on the floor: fire, ranges, previews of moves, and what is picked.

const SIDE := 96.0
const MOVE := Color("58b0ff")
const DANGER := Color("ff5860")

## The cells of the range that is shown, and the points of the move that is previewed.
var shown_range: Array = []
var shown_path: Array = []

var _age := 0.0

@onready var _game: Game = owner.owner


func _process(delta: float) -> void:
	_age += delta
	shown_range = []
	shown_path = []
	var pointer := _game.pointer
	if pointer.is_ready() and not pointer.is_aiming:
		var agent := pointer.get_hovered() as DenizenAgent2D
		if agent != null:
			var squares := agent.kind.speed_mps * Game.ROUND_S / _game.world.square_m
			shown_range = agent.reachable(squares, {covered = true}).keys()
			shown_path = agent.preview_turn(Game.ROUND_S).points
		else:
			shown_range = _game.selected.get_range().keys()
			if pointer.cell in shown_range:
				shown_path = _game.selected.preview(pointer.cell).points
	queue_redraw()


func _draw() -> void:
	var pointer := _game.pointer
	var hovered := pointer.get_hovered()
	var colour := DANGER if hovered is DenizenAgent2D else MOVE
	_draw_region(shown_range, colour)
	var fire := _game.ground.get_layer("fire")
	for cell in fire:
		_draw_fire(cell, fire[cell])
	for hero in _game.get_heroes():
		if hero.is_watching:
			for dash in 8:
				var from := _age + dash * TAU / 8
				draw_arc(hero.position, 52, from, from + 0.45, 5, Color.GOLD, 6, true)
	if not pointer.is_ready():
		return
	_draw_path(colour.lightened(0.6))
	_draw_frame(_game.selected.body.get_rect(), Color.WHITE)
	for spider in _game.get_spiders():
		if _game.selected.can_act and _game.selected.covers(spider.body.get_body()):
			_draw_frame(spider.body.get_rect(), DANGER)
	if pointer.is_aiming and _game.can_throw_at(pointer.cell):
		_draw_region(_game.blast_of(pointer.cell), Color.ORANGE)
	elif hovered != null:
		_draw_frame(hovered.get_rect(), Color.GOLD)


func _draw_region(cells: Array, colour: Color) -> void:
	for cell: Vector2i in cells:
		var middle := _game.ground.position_of(cell)
		draw_rect(Rect2(middle, Vector2.ZERO).grow(SIDE / 2), Color(colour, 0.2))
		for side: Vector2i in [Vector2i.UP, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT]:
			if cell + side not in cells:
				var out := Vector2(side) * (SIDE / 2 - 2)
				draw_line(
					middle + out + out.orthogonal(), middle + out - out.orthogonal(), colour, 4
				)


func _draw_path(colour: Color) -> void:
	if shown_path.size() > 1:
		draw_polyline(PackedVector2Array(shown_path), colour, 6, true)
		for point: Vector2 in shown_path.slice(1):
			draw_circle(point, 16 if point == shown_path[-1] else 9, colour, true, -1, true)


## Brackets at the corners of a footprint.
func _draw_frame(cells: Rect2i, colour: Color) -> void:
	var middle := _game.ground.position_of(cells.position, cells.size)
	for corner: Vector2 in [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]:
		var tip := middle + corner * (Vector2(cells.size) * SIDE / 2 - Vector2(3, 3))
		var arms := [tip - Vector2(corner.x * 24, 0), tip, tip - Vector2(0, corner.y * 24)]
		draw_polyline(PackedVector2Array(arms), colour, 6)


## The flames sink as the rounds that are left run out.
func _draw_fire(cell: Vector2i, rounds: float) -> void:
	var middle := _game.ground.position_of(cell)
	draw_rect(Rect2(middle, Vector2.ZERO).grow(SIDE / 2), Color(0.5, 0.12, 0.02, 0.55))
	draw_circle(middle, SIDE * 0.8, Color(1, 0.5, 0.1, 0.09))
	for foot: Vector2 in [Vector2(2, -4), Vector2(-24, 22), Vector2(22, 26)]:
		var phase := _age * 7 + foot.x + cell.x * 2.1 + cell.y * 3.7
		var width := 9 + rounds * 3 + sin(phase) * 1.5
		for colour: Color in [Color("f0481c"), Color("ffa028"), Color("fff0a0")]:
			var base := middle + foot
			var tip := base + Vector2(sin(phase * 1.3) * 0.5, -2.8) * width
			draw_circle(base, width, colour)
			var reach := Vector2(width * 0.96, 0)
			var lift := Vector2(0, width * 0.3)
			draw_colored_polygon([base - reach - lift, tip, base + reach - lift], colour)
			width *= 0.62
