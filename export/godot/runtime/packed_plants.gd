# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## The plants of a scatter, which lie in an image, and the ways to find some among a million.
##
## They come in layers that each double their number, and each cover all of the scatter evenly.
## Within a layer, each half of a block lies together, down to runs.

const Sight := preload("sight.gd")
const RUN := 16
const FIRST_LAYER := 4096
const PIXELS := 5
const ROUGH_STEP := 64.0
## A block at the edge of sight is not halved once it is smaller than this share of its distance.
const FINE_ENOUGH := 0.05

var count: int
var image: Image
## Around the roots of all plants.
var bounds: AABB

var _across: int
## The spheres around the roots of all blocks, as a binary heap.
var _centers: PackedVector3Array
var _radii: PackedFloat32Array


func _init(data: Resource) -> void:
	count = data.get_meta(&"count")
	image = data.get_meta(&"image")
	_across = image.get_width() / PIXELS
	_centers = data.get_meta(&"centers")
	_radii = data.get_meta(&"radii")
	bounds = AABB(_centers[0], Vector3.ZERO).grow(_radii[0])


func root_of(number: int) -> Vector3:
	var root := _pixel(number, 3) * ROUGH_STEP + _pixel(number, 4)
	return Vector3(root.r, root.g, root.b)


func pose_of(number: int) -> Transform3D:
	var x := _pixel(number, 0)
	var y := _pixel(number, 1)
	var z := _pixel(number, 2)
	return Transform3D(Vector3(x.r, x.g, x.b), Vector3(y.r, y.g, y.b), Vector3(z.r, z.g, z.b), root_of(number))


## Its random number in two parts, and its shape.
func custom_of(number: int) -> Vector3:
	return Vector3(_pixel(number, 0).a, _pixel(number, 1).a, _pixel(number, 2).a)


## The first plant and the end of blocks that hold all roots within a distance of a place.
func blocks_near(place: Vector3, distance: float) -> Array[Vector2i]:
	var sight := Sight.new()
	sight.eye = place
	return blocks_in(sight, distance, 0.0)


## The same for the plants in sight, up to a remoteness. Past that of `thinning`, the share of the
## layers that is needed falls with its square.
func blocks_in(sight: Sight, remoteness: float, margin: float, thinning := INF) -> Array[Vector2i]:
	var found: Array[Vector2i] = []
	var whole := ((_radii.size() + 1) >> 1) * RUN
	var size := mini(FIRST_LAYER, whole)
	_gather(Vector3i(0, size, whole / size - 1), sight, sight.reach(remoteness), margin, found)
	while size < count:
		var reach := sight.reach(minf(remoteness, thinning * sqrt(float(count) / size)))
		_gather(Vector3i(size, size, whole / size), sight, reach, margin, found)
		size *= 2
	return found


func _pixel(number: int, part: int) -> Color:
	return image.get_pixel(number % _across * PIXELS + part, number / _across)


## A block is its first plant, its size, and its place in the heap.
func _gather(block: Vector3i, sight: Sight, reach: float, margin: float, found: Array[Vector2i]) -> void:
	var radius := _radii[block.z]
	var distance := _centers[block.z].distance_to(sight.eye)
	if block.x >= count or distance - radius > reach:
		return
	var gap := sight.gap_to(_centers[block.z]) - margin
	if gap > radius:
		return
	var is_inside := gap < -radius and distance + radius < reach
	if not (is_inside or block.y == RUN or (radius < distance * FINE_ENOUGH and reach < INF)):
		var half := block.y >> 1
		_gather(Vector3i(block.x, half, block.z * 2 + 1), sight, reach, margin, found)
		_gather(Vector3i(block.x + half, half, block.z * 2 + 2), sight, reach, margin, found)
	elif found and found[-1].y == block.x:
		found[-1].y = mini(block.x + block.y, count)
	else:
		found.append(Vector2i(block.x, mini(block.x + block.y, count)))
