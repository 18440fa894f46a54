@tool
extends RefCounted
## Converts between one floor's cells, the library's squares and metres, and the scene.
##
## A point of the scene is a Vector3 here. In 2-D its y is 0, and its z is the screen's y.

## The cell that is square 0,0.
var origin := Vector2i.ZERO
var square_m := 2.0
var elevation_m := 0.0
var to_scene := Transform3D.IDENTITY
var to_metres := Transform3D.IDENTITY


## [param cells] takes (x, height above the ground, y) in cells to the scene.
func lay_on(cells: Transform3D) -> void:
	var scale := Basis.from_scale(Vector3(1.0 / square_m, 1.0, 1.0 / square_m))
	var laid := cells * Transform3D(scale, Vector3(origin.x, -elevation_m, origin.y))
	if laid != to_scene and not is_zero_approx(laid.basis.determinant()):
		to_scene = laid
		to_metres = laid.affine_inverse()


func ground() -> float:
	return to_scene.origin.y + elevation_m


## Where the lowest corner of a footprint is, in squares, if its centre is at a point.
func corner_at(point: Vector3, size := Vector2i.ONE) -> Vector2:
	var metres := to_metres * point
	return Vector2(metres.x, metres.z) / square_m - Vector2(size) / 2.0


func square_at(point: Vector3, size := Vector2i.ONE) -> Vector2i:
	return Vector2i((corner_at(point, size) + Vector2(0.5, 0.5)).floor())


func centre_of(square: Vector2i, size := Vector2i.ONE) -> Vector3:
	return point_of(Vector2(square) + Vector2(size) / 2.0)


func point_of(squares: Vector2) -> Vector3:
	return to_scene * Vector3(squares.x * square_m, elevation_m, squares.y * square_m)


## Directions or velocities in metres, as they are in the scene.
func turned(vectors: PackedVector3Array, factor := 1.0) -> PackedVector3Array:
	return Transform3D(to_scene.basis * factor) * vectors


## Of a square, in the scene.
func side() -> float:
	return to_scene.basis.x.length() * square_m


## The nearest of the grid's eight directions.
func direction_of(heading: Vector3) -> Vector2i:
	var turned := to_metres.basis * heading
	return Vector2i((Vector2(turned.x, turned.z).normalized() * 1.3).round())


static func square_of(place: Vector3i) -> Vector2i:
	return Vector2i(place.x, place.y)
