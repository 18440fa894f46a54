class_name Spider
extends Unit
## A spider. Its kind says how large and fast it is, and that it never steps into fire.

@onready var agent: DenizenAgent2D = $Body


## The number of steps after which a planned turn first comes under a hero's watch, or 0.
func steps_until_covered(plan: Dictionary, watcher: Hero) -> int:
	for step: int in range(1, plan.path.places.size()):
		if watcher.covers({at = plan.path.places[step], size = agent.kind.size}):
			return step
	return 0
