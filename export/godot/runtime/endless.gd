# SPDX-License-Identifier: MIT
@tool
extends "tufts.gd"
## An endless field's tufts of one shape. Its one chunk is a pattern that repeats in every plot.
##
## The plots in sight are sorted into rings. Each ring is one draw call, with a copy of the tuft's
## mesh for each of its plots.

const Sight := preload("sight.gd")
## Where each ring starts, in detail distances, and the number of its mesh. Blades have many more
## triangles than other tufts, and so more rings.
const RINGS: Array[Vector2] = [Vector2(0, 0), Vector2(1.733, 0), Vector2(3.001, 0)]
const BLADE_RINGS: Array[Vector2] = [
		Vector2(0, 0), Vector2(0.25, 1), Vector2(1.35, 1), Vector2(1.733, 1), Vector2(2.3, 2), Vector2(3.001, 2)]
const TURN := 0.05
## How far the camera may move before the plots are chosen anew, in plots.
const STEP := 0.1
## A block at the edge of sight is not split once it is smaller than this share of its distance.
const FINE_ENOUGH := 0.12
const MOST_KEPT := 8000
## Lenses within this ratio share their budget.
const LENS_STEP := 1.2
## Past its budget a field first thins nearer by, and past this much it also draws in its reach.
const FULL_REACH := 2.0
## The reach, against a camera's sight, that leaves the fading rim to the picture's corners.
const PAST_SIGHT := 1.5
## A density that changes on every frame fits the budget again only at this many steps.
const DENSITY_STEPS := 12.0
## Rings draw about this many times as much of a region as lies in reach.
const OVERDRAW := 3.0

@export var reach := 80.0

## 1 while all endless fields of the level fit their budget of triangles. The root sets it.
var stretch := 1.0
## Past its budget, a field gives up what lies out of sight before anything else. The root sets it.
var sight := INF

var _side: float
## The land in plots, and how many lie between its edges.
var _land: Rect2
var _across: Vector2i
## Where it grows, in X and Z, and how much of a whole land's triangles that is worth.
var _area: Rect2
var _share: float
var _rings: Array[Vector2]
var _sight: Sight
var _chosen_for := []
var _eye: Vector3
## For each ring: where it ends, its plots for each vertex, the box around them, and its instance.
var _ends: Array[float] = []
var _places: Array[PackedVector2Array] = []
var _boxes: Array[AABB] = []
var _drawn: Array[MultiMesh] = []
## A block is a column, a row and a size, in plots. These hold what was worked out for it.
var _kept_bounds := {}
var _kept_places := {}
## For each mesh, the arrays of as many copies as were needed so far, and its number of vertices.
var _copies := []
var _vertex_counts: Array[int] = []


func _ready() -> void:
	_side = _setting(&"plot_side")
	var grid: Vector4 = get_parent().land.grid
	var size := Vector2(get_parent().land.cells()) * Vector2(grid.z, grid.w)
	_land = Rect2(Vector2(grid.x, grid.y) / _side, size / _side).abs()
	_across = Vector2i(_land.size.ceil())
	_area = get_parent().growth.area()
	_share = minf(OVERDRAW * _area.get_area() / absf(size.x * size.y), 1.0)
	_rings = BLADE_RINGS if meshes.size() > 1 else RINGS
	for mesh: Mesh in meshes:
		_copies.append(mesh.surface_get_arrays(0))
		_vertex_counts.append(mesh.surface_get_array_len(0))
	for ring in _rings:
		_drawn.append(new_tufts(null, chunks[0], AABB()))
	var uniforms: Dictionary = get_parent().growth.uniforms()
	for uniform: StringName in uniforms:
		share(uniform, uniforms[uniform])


func follow(view: View) -> void:
	var eye := view.eye
	# An orthographic camera may stand anywhere: what counts is where it looks.
	for turn in 4 if view.is_parallel and view.ahead.y < -0.01 else 0:
		eye += view.ahead * (get_parent().land.height_at(eye) - eye.y) / view.ahead.y
	share(&"field_eye", View.z_up(eye))
	share(&"field_view", _stretched(view.spread, stretch))
	var wanted := [_stretched(view.spread, stretch), thinning(), growth(), cast_shadows]
	if wanted == _chosen_for and _sight.holds_for(view, self) and eye.distance_to(_eye) <= _side * STEP:
		return
	_chosen_for = wanted
	_sight = Sight.new(view, self, Vector2(_side * STEP, TURN))
	_eye = eye
	_choose_plots(wanted[0])


func thinning() -> float:
	return ceilf(super() * DENSITY_STEPS - 1e-3) / DENSITY_STEPS


## Grass that shrinks keeps its bounds, so that a keyed size chooses no plots again.
func growth() -> float:
	return maxf(super(), 1.0)


static func rounded_lens(spread: Vector2) -> Vector2:
	return spread.normalized() * pow(LENS_STEP, floorf(log(spread.length()) / log(LENS_STEP)))


static func rounded_sight(view: View) -> float:
	return pow(LENS_STEP, ceilf(log(view.sight) / log(LENS_STEP)))


## All around the camera, of which it sees about a third.
func triangles(spread: Vector2, stretched_by: float) -> float:
	var view := _stretched(rounded_lens(spread), stretched_by)
	var total := 0.0
	var inner := 0.0
	for ring in _rings.size():
		var plots := _plots_within(_radius(view, ring, stretched_by) / _side)
		var corners: int = meshes[int(_rings[ring].y)].surface_get_array_index_len(0)
		total += (plots - inner) * _count(ring) * corners / 3.0
		inner = plots
	return total * _share


## How many come nearer than this to the camera's, in plots.
func _plots_within(gap: float) -> float:
	var count := 0.0
	for row in mini(ceili(gap), _across.y):
		count += (mini(ceili(sqrt(gap * gap - row * row)), _across.x) * 2.0 + 1.0) * (2.0 if row else 3.0)
	return count


func _stretched(spread: Vector2, by: float) -> Vector3:
	var detail := spread * by / detail_distance
	var drawn := reach / sqrt(maxf(by / FULL_REACH, 1.0))
	return Vector3(detail.x, detail.y, 1.0 / (minf(drawn, sight * PAST_SIGHT) if by > 1.0 else drawn))


## Where a ring ends, in meters. Past its budget a field first gives up the finest blades, which
## shows far less than thinning does.
func _radius(view: Vector3, ring: int, stretched_by: float) -> float:
	if stretched_by > 1.0 and _rings == BLADE_RINGS and ring == 0:
		return 0.0
	var remoteness := _rings[ring + 1].x if ring + 1 < _rings.size() else INF
	return clampf((remoteness - view.x) / maxf(view.y, 1e-9), 0.0, 1.0 / view.z)


## The tufts that a ring draws in each plot.
func _count(ring: int) -> int:
	return count_below(chunks[0], kept_share(_rings[ring].x) * thinning())


func _choose_plots(view: Vector3) -> void:
	if _kept_bounds.size() > MOST_KEPT:
		_kept_bounds.clear()
		_kept_places.clear()
	_ends.assign(range(_rings.size()).map(func(ring: int) -> float: return _radius(view, ring, stretch)))
	_places.assign(_rings.map(func(_ring: Vector2) -> PackedVector2Array: return PackedVector2Array()))
	_boxes.resize(_rings.size())
	var size := nearest_po2(ceili(minf(_ends[-1] / _side, _land.size.length())) + 1)
	var middle := Vector2i(((Vector2(_eye.x, -_eye.z) / _side).clamp(_land.position, _land.end) / size).floor())
	for number in 9:
		_choose(Vector3i((middle.x + number % 3 - 1) * size, (middle.y + number / 3 - 1) * size, size))
	while _instances:
		remove_instance(_instances[-1])
	for ring in _rings.size():
		if _places[ring] and _count(ring):
			_drawn[ring].mesh = _mesh_at(_places[ring], int(_rings[ring].y))
			_drawn[ring].visible_instance_count = _count(ring)
			_drawn[ring].custom_aabb = _boxes[ring].grow(margin * growth())
			add_instance(_drawn[ring], materials[0])


func _choose(block: Vector3i) -> void:
	var square := Rect2(block.x * _side, -(block.y + block.z) * _side, block.z * _side, block.z * _side)
	var eye := Vector2(_eye.x, _eye.z)
	if not square.intersects(_area) or eye.distance_to(eye.clamp(square.position, square.end)) > _ends[-1] + _sight.step:
		return
	var box := _bounds(block, square)
	var nearest := maxf(_eye.distance_to(_eye.clamp(box.position, box.end)) - _sight.step, 0.0)
	var ring := _ends.bsearch(nearest, false)
	if ring == _rings.size() or not _sight.sees(box.grow(margin * growth() * (3.0 if cast_shadows else 0.7))):
		return
	if block.z > 1 and square.size.x > nearest * FINE_ENOUGH:
		var half := block.z >> 1
		for quarter in 4:
			_choose(Vector3i(block.x + half * (quarter & 1), block.y + half * (quarter >> 1), half))
		return
	_boxes[ring] = _boxes[ring].merge(box) if _places[ring] else box
	_places[ring].append_array(_places_in(block, _vertex_counts[int(_rings[ring].y)]))


## Between the places at which it is measured, the land may be higher or lower.
func _bounds(block: Vector3i, square: Rect2) -> AABB:
	if block not in _kept_bounds:
		var heights: Array[float] = []
		for number in 9:
			var place := square.position + square.size * Vector2(number % 3, floorf(number / 3.0)) * 0.5
			heights.append(get_parent().land.height_at(Vector3(place.x, 0, place.y)))
		var doubt: float = (heights.max() - heights.min()) * 0.25 + square.size.x * (0.1 if block.z == 1 else 0.5)
		_kept_bounds[block] = AABB(
				Vector3(square.position.x, heights.min() - doubt, square.position.y),
				Vector3(square.size.x, heights.max() - heights.min() + doubt * 2.0, square.size.y))
	return _kept_bounds[block]


## The column and the row of each plot of a block, once for each vertex of a tuft.
func _places_in(block: Vector3i, vertices: int) -> PackedVector2Array:
	var key := Vector4i(block.x, block.y, block.z, vertices)
	if key not in _kept_places:
		var places := PackedVector2Array()
		for number in block.z * block.z * vertices:
			var plot := number / vertices
			places.append(Vector2(block.x + plot % block.z, block.y + plot / block.z))
		_kept_places[key] = places
	return _kept_places[key]


## A copy of one of the tuft's meshes in each of some plots.
func _mesh_at(places: PackedVector2Array, number: int) -> ArrayMesh:
	var all: Array = _copies[number]
	while all[Mesh.ARRAY_VERTEX].size() < places.size():
		var count: int = all[Mesh.ARRAY_VERTEX].size()
		for index: int in all[Mesh.ARRAY_INDEX].duplicate():
			all[Mesh.ARRAY_INDEX].append(index + count)
		for channel in Mesh.ARRAY_INDEX:
			if all[channel] != null:
				all[channel] += all[channel]
	var most: int = all[Mesh.ARRAY_VERTEX].size()
	var arrays := all.map(func(channel: Variant) -> Variant:
		return null if channel == null else channel.slice(0, channel.size() * places.size() / most))
	arrays[Mesh.ARRAY_TEX_UV2] = places
	var custom_formats: int = meshes[number].surface_get_format(0) & (0xFFF << Mesh.ARRAY_FORMAT_CUSTOM_BASE)
	var copies := ArrayMesh.new()
	copies.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], {}, custom_formats)
	return copies
