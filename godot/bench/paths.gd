extends RefCounted
## Cheapest paths on the game maps, each as a list of squares in GDScript.

const Clock := preload("clock.gd")
const MAPS: Array[String] = ["den312d", "arena2", "den520d", "brc202d", "orz900d", "Aftershock"]
const QUERIES := 300


## Says whether every path had the published length.
static func compare(folder: String) -> bool:
	if not FileAccess.file_exists(folder.path_join(MAPS[0] + ".map")):
		print("paths: skipped, since the Moving AI maps are not in ", folder)
		return true
	print("microseconds a path  Denizen  AStarGrid2D  with jumping  times as fast  than jumping")
	var logs := Vector2.ZERO
	for title in MAPS:
		var file := folder.path_join(title + ".map")
		var dungeon := Denizen.read_dungeon(file)
		var queries := _queries_of(file + ".scen")
		var grid := _grid_of(dungeon)
		var ours := _time_denizen(dungeon, queries)
		var plain := _time_grid(grid, queries)
		grid.jumping_enabled = true
		var jumping := _time_grid(grid, queries)
		if is_nan(ours + plain):
			return false
		var row := [title, ours, plain, jumping, plain / ours, jumping / ours]
		print("%-19s %8.1f %12.1f %13.1f %14.1f %13.1f" % row)
		logs += Vector2(log(plain / ours), log(jumping / ours)) / MAPS.size()
	print("%-55s %14.1f %13.1f\n" % ["geometric mean", exp(logs.x), exp(logs.y)])
	return true


## Spread evenly over the file, which runs from short to long: the start, the goal and the length.
static func _queries_of(file: String) -> Array[Array]:
	var lines := FileAccess.get_file_as_string(file).strip_edges().split("\n").slice(1)
	var queries: Array[Array] = []
	for index in QUERIES:
		var line := lines[floori(float(index) * lines.size() / QUERIES)]
		var numbers := line.replace("\t", " ").split_floats(" ", false).slice(4)
		var from := Vector2i(int(numbers[0]), int(numbers[1]))
		queries.append([from, Vector2i(int(numbers[2]), int(numbers[3])), numbers[4]])
	return queries


static func _grid_of(dungeon: DenizenDungeon) -> AStarGrid2D:
	var grid := AStarGrid2D.new()
	grid.region = Rect2i(Vector2i.ZERO, dungeon.floor_size(0))
	grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	grid.default_estimate_heuristic = AStarGrid2D.HEURISTIC_OCTILE
	grid.default_compute_heuristic = AStarGrid2D.HEURISTIC_OCTILE
	grid.update()
	var rows: Array = dungeon.def().floors[0].rows
	for y in grid.region.size.y:
		for x in grid.region.size.x:
			grid.set_point_solid(Vector2i(x, y), rows[y].substr(x, 1) != ".")
	return grid


## The Pathfinder is new, so what it has to learn of the map counts.
static func _time_denizen(dungeon: DenizenDungeon, queries: Array[Array]) -> float:
	var costs := PackedFloat64Array()
	var started := Clock.milliseconds()
	var finder := DenizenPathfinder.create(dungeon)
	for query in queries:
		var from: Vector2i = query[0]
		var to: Vector2i = query[1]
		costs.append(finder.path(null, Vector3i(from.x, from.y, 0), Vector3i(to.x, to.y, 0)).cost)
	return _each(Clock.milliseconds() - started, costs, queries)


static func _time_grid(grid: AStarGrid2D, queries: Array[Array]) -> float:
	var paths: Array[Array] = []
	var started := Clock.milliseconds()
	for query in queries:
		paths.append(grid.get_id_path(query[0], query[1]))
	var spent := Clock.milliseconds() - started
	var costs := PackedFloat64Array()
	for path in paths:
		costs.append(0)
		for index in path.size() - 1:
			costs[-1] += path[index].distance_to(path[index + 1])
	# Its jumps are not always the cheapest, and are timed all the same.
	return spent * 1000 / QUERIES if grid.jumping_enabled else _each(spent, costs, queries)


static func _each(spent_ms: float, costs: PackedFloat64Array, queries: Array[Array]) -> float:
	for index in queries.size():
		if absf(costs[index] - queries[index][2]) > 0.02:
			push_error("The path %s costs %s." % [queries[index], costs[index]])
			return NAN
	return spent_ms * 1000 / QUERIES
