# SPDX-License-Identifier: MIT
@tool
extends "tufts.gd"
## An endless field's tufts of one shape. Its one chunk is a pattern that repeats in every plot.
##
## The plots around the camera's are sorted into tiers and sectors. Each of these is one draw call,
## with a copy of the tuft's mesh for each plot. They only change with the lens.

## Lenses within this ratio share their sectors.
const LENS_STEP := 1.2
## Past its budget a field first thins nearer by, and past this much it also draws in its reach.
const FULL_REACH := 2.0
## The reach, against a camera's sight, that leaves the fading rim to the picture's corners.
const PAST_SIGHT := 1.5
## A density that changes on every frame builds the sectors again only at this many steps.
const DENSITY_STEPS := 12.0
## Sectors draw about this many times as much of a region as lies in reach.
const OVERDRAW := 3.0
## Bounds that no camera sees.
const NOWHERE := AABB(Vector3(0.0, -1e9, 0.0), Vector3.ONE)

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
var _sectors: Array[AABB] = []
var _built_for := []
var _camera_plot := Vector2.INF


func _ready() -> void:
	_side = _setting(&"plot_side")
	var grid: Vector4 = get_parent().land.grid
	var size := Vector2(get_parent().land.cells()) * Vector2(grid.z, grid.w)
	_land = Rect2(Vector2(grid.x, grid.y) / _side, size / _side).abs()
	_across = Vector2i(_land.size.ceil())
	_area = get_parent().growth.area()
	_share = minf(OVERDRAW * _area.get_area() / absf(size.x * size.y), 1.0)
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
	var lens := [_stretched(rounded_lens(view.spread), stretch), thinning(), growth()]
	if lens != _built_for:
		_built_for = lens
		_camera_plot = Vector2.INF
		_build(lens[0])
	# Kept on the land, so that plots farther off than the land is wide are never needed.
	var plot := (Vector2(eye.x, -eye.z) / _side).clamp(_land.position, _land.end).floor()
	if plot != _camera_plot:
		_camera_plot = plot
		share(&"camera_plot", plot)
		for number in _sectors.size():
			var box := _sectors[number]
			box.position += Vector3(plot.x, 0, -plot.y) * _side
			var grown := _area.intersection(Rect2(box.position.x, box.position.z, box.size.x, box.size.z))
			box = AABB(Vector3(grown.position.x, 0, grown.position.y), Vector3(grown.size.x, 0, grown.size.y))
			box = get_parent().land.bounds_under(box).grow(margin * growth()) if grown.has_area() else NOWHERE
			RenderingServer.instance_set_custom_aabb(_instances[number].rid, box)


func thinning() -> float:
	return ceilf(super() * DENSITY_STEPS - 1e-3) / DENSITY_STEPS


## Grass that shrinks keeps its bounds, so that a keyed size builds no sector again.
func growth() -> float:
	return maxf(super(), 1.0)


static func rounded_lens(spread: Vector2) -> Vector2:
	return spread.normalized() * pow(LENS_STEP, floorf(log(spread.length()) / log(LENS_STEP)))


static func rounded_sight(view: View) -> float:
	return pow(LENS_STEP, ceilf(log(view.sight) / log(LENS_STEP)))


## All around the camera, of which it sees about half.
func triangles(spread: Vector2, stretched_by: float) -> float:
	var view := _stretched(rounded_lens(spread), stretched_by)
	var total := 0.0
	var inner := 0.0
	for tier in TIER_SHARES.size():
		var plots := _plots_within(_radius(view, tier) / _side)
		var corners: int = mesh_for(TIER_SHARES[tier]).surface_get_array_index_len(0)
		total += (plots - inner) * count_below(chunks[0], TIER_SHARES[tier] * thinning()) * corners / 3.0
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


## Out to here, tufts of a tier's own ranks are drawn.
func _radius(view: Vector3, tier: int) -> float:
	var remoteness := INF if tier == 2 else 1.0 / sqrt(TIER_SHARES[tier + 1])
	return clampf((remoteness - view.x) / maxf(view.y, 1e-9), 0.0, 1.0 / view.z)


func _build(view: Vector3) -> void:
	var radii := [_radius(view, 0), _radius(view, 1), _radius(view, 2)]
	var most := _across.mini(ceili(radii[2] / _side))
	var sectors := {}
	for row in range(-most.y, most.y + 1):
		for column in range(-most.x, most.x + 1):
			var gap := (Vector2(column, row).abs() - Vector2.ONE).maxf(0.0).length() * _side
			var tier: int = radii.bsearch(gap, false)
			if tier < 3:
				var turn := fposmod(Vector2(column, row).angle() / TAU, 1.0)
				var sector := Vector2i(tier, int(turn * (8 if tier == 2 else 4)))
				sectors.get_or_add(sector, []).append(Vector2(column, row))
	while _instances:
		remove_instance(_instances[-1])
	_sectors.clear()
	for sector: Vector2i in sectors:
		var kept := TIER_SHARES[sector.x]
		var span := Rect2(sectors[sector][0], Vector2.ONE)
		for plot: Vector2 in sectors[sector]:
			span = span.merge(Rect2(plot, Vector2.ONE))
		_sectors.append(AABB(
				Vector3(span.position.x, 0, -span.end.y) * _side, Vector3(span.size.x, 0, span.size.y) * _side))
		var tufts := new_tufts(_copies(mesh_for(kept), sectors[sector]), chunks[0], _sectors[-1])
		tufts.visible_instance_count = count_below(chunks[0], kept * thinning())
		add_instance(tufts, materials[0])


static func _copies(mesh: Mesh, plots: Array) -> ArrayMesh:
	var one := mesh.surface_get_arrays(0)
	var count: int = one[Mesh.ARRAY_VERTEX].size()
	var all := one.duplicate(true)
	var places := PackedVector2Array()
	var indices := PackedInt32Array()
	for plot: Vector2 in plots:
		for index: int in one[Mesh.ARRAY_INDEX]:
			indices.append(places.size() + index)
		for vertex in count:
			places.append(plot)
	for channel in Mesh.ARRAY_INDEX:
		if one[channel] != null:
			for copy in plots.size() - 1:
				all[channel].append_array(one[channel])
	all[Mesh.ARRAY_TEX_UV2] = places
	all[Mesh.ARRAY_INDEX] = indices
	var custom_formats: int = mesh.surface_get_format(0) & (0xFFF << Mesh.ARRAY_FORMAT_CUSTOM_BASE)
	var copies := ArrayMesh.new()
	copies.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, all, [], {}, custom_formats)
	return copies
