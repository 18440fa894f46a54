class_name Unit
extends Node2D
## What heroes and spiders share: health and an attack. Where one is, is the library's business.

@export var title := ""
@export var max_health := 2
@export var damage := 1
## In squares, from edge to edge.
@export var attack_range := 1

var health := 0

@onready var body: DenizenBody2D = $Body
@onready var art: Node2D = $Art


func _ready() -> void:
	health = max_health


func _process(delta: float) -> void:
	modulate.a = move_toward(modulate.a, 1.0 if health > 0 else 0.0, delta * 3)
	queue_redraw()


func _draw() -> void:
	var half := body.get_rect().size.x * 48.0
	var bar := Rect2(14 - half, half - 12, half * 2 - 28, 8)
	draw_rect(bar.grow(3), Color("14121a"))
	bar.size.x *= maxf(health, 0) / max_health
	draw_rect(bar, Color("68d878") if body is DenizenTarget2D else Color("f05858"))


## Whether it could attack an area: a body's, or one that a body is going to cover.
func covers(area: Dictionary) -> bool:
	var own := body.get_body()
	return (
		Denizen.distance(own, area) <= attack_range
		and body.world.simulation.line_of_fire(own, area)
	)


func hurt(amount: int) -> void:
	health -= amount
	if health <= 0:
		body.kill()


## The properties that undo has to put back.
func get_state() -> Dictionary:
	return {health = health}
