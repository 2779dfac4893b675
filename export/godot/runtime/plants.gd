# SPDX-License-Identifier: MIT
@tool
extends "drawing.gd"
## A scatter's plants of one shape. Each level of detail is one draw call for each material.

const ROW := 16
## The plants are sorted so that every half of a run lies together, down to runs of this many.
const LEAF := 4
const PLANTS_IN_A_BODY := 256
## The share of a 50 mm lens's picture below which a plant is left out.
const SMALLEST := 0.001
## Far plants are picked anew once the camera has turned by this much.
const TURN := 0.2

## For each tier, a mesh for each material.
@export var tiers := []
## As metadata: their buffer, and a sphere around the roots of each run, as a heap.
@export var plants: Resource
## 0 draws every plant in full at any distance.
@export var detail_distance := 0.0:
	set(value):
		detail_distance = value
		_chosen_for = null
## How far a plant may reach from its root.
@export var margin := 0.0
## The trunk or the stone of a plant one unit high.
@export var shape: Shape3D
@export_flags_3d_physics var collision_layer := 1

var _buffer: PackedFloat32Array
var _spheres: PackedFloat32Array
var _runs := [[], [], []]
var _drawn := [[], [], []]
var _chosen_for: View


func _ready() -> void:
	_buffer = plants.get_meta(&"buffer")
	_spheres = plants.get_meta(&"spheres")
	var count := _buffer.size() / ROW
	for first in range(0, count if shape else 0, PLANTS_IN_A_BODY):
		_add_body(first, mini(first + PLANTS_IN_A_BODY, count))
	_draw_tier(tiers.size() - 1 if detail_distance else 0, [Vector3i(0, count, 0)])


func follow(view: View) -> void:
	if not detail_distance or _is_chosen_for(view):
		return
	_chosen_for = view
	var runs := [[], [], []]
	_choose(view, Vector3i(0, _buffer.size() / ROW, 0), runs)
	for tier in tiers.size():
		if runs[tier] != _runs[tier]:
			_draw_tier(tier, runs[tier])


func _is_chosen_for(view: View) -> bool:
	return (_chosen_for and view.spread.distance_to(_chosen_for.spread) < view.spread.length() * 0.05
			and view.ahead.angle_to(_chosen_for.ahead) < TURN
			and view.spread.y * view.eye.distance_to(_chosen_for.eye) < detail_distance * 0.1)


func _sphere(place: int) -> Vector4:
	return Vector4(_spheres[place * 4], _spheres[place * 4 + 1], _spheres[place * 4 + 2], _spheres[place * 4 + 3])


func _tier_at(remoteness: float) -> int:
	return mini(int(remoteness > detail_distance) + int(remoteness > detail_distance * 3.0), tiers.size() - 1)


## A run is its first plant, its end, and its place in the heap.
func _choose(view: View, run: Vector3i, runs: Array) -> void:
	var sphere := _sphere(run.z)
	var offset := Vector3(sphere.x, sphere.y, sphere.z) - view.eye
	var nearest := view.remoteness(maxf(offset.length() - sphere.w, 0.0))
	var farthest := view.remoteness(offset.length() + sphere.w)
	var is_whole := _tier_at(nearest) == _tier_at(farthest)
	# Nearer plants stay all around, for their shadows.
	if nearest > detail_distance * 3.0:
		var aside := offset.angle_to(view.ahead) - view.half_angle - TURN * 1.5
		var width := asin(minf((sphere.w + margin) / offset.length(), 1.0))
		if aside > width or margin < nearest * SMALLEST:
			return
		is_whole = width < TURN or aside < -width
	if is_whole or run.y - run.x <= LEAF:
		runs[_tier_at(view.remoteness(offset.length()))].append(run)
		return
	var middle := (run.x + run.y) >> 1
	_choose(view, Vector3i(run.x, middle, run.z * 2 + 1), runs)
	_choose(view, Vector3i(middle, run.y, run.z * 2 + 2), runs)


func _draw_tier(tier: int, runs: Array) -> void:
	_runs[tier] = runs
	while _drawn[tier]:
		remove_instance(_drawn[tier].pop_back())
	var rows := PackedFloat32Array()
	var bounds := AABB()
	for run: Vector3i in runs:
		var sphere := _sphere(run.z)
		var box := AABB(Vector3(sphere.x, sphere.y, sphere.z), Vector3.ZERO).grow(sphere.w + margin)
		bounds = bounds.merge(box) if rows else box
		rows.append_array(_buffer.slice(run.x * ROW, run.y * ROW))
	for number in materials.size() if rows else 0:
		if tiers[tier][number]:
			var copies := new_multimesh(tiers[tier][number], rows.size() / ROW, bounds, false)
			copies.buffer = rows
			_drawn[tier].append(add_instance(copies, materials[number]))


func _add_body(first: int, end: int) -> void:
	var body := StaticBody3D.new()
	body.collision_layer = collision_layer
	for start in range(first * ROW, end * ROW, ROW):
		var row := _buffer.slice(start, start + 12)
		var turn := Basis(
				Vector3(row[0], row[4], row[8]), Vector3(row[1], row[5], row[9]), Vector3(row[2], row[6], row[10]))
		# Physics takes only an even scale.
		var size := pow(absf(turn.determinant()), 1.0 / 3.0)
		if size > 0.0:
			var holder := body.create_shape_owner(body)
			body.shape_owner_set_transform(
					holder, Transform3D(turn.orthonormalized() * size, Vector3(row[3], row[7], row[11])))
			body.shape_owner_add_shape(holder, shape)
	add_child(body)
