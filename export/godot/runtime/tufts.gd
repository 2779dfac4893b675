# SPDX-License-Identifier: MIT
@tool
extends "drawing.gd"
## A field's tufts of one shape, in chunks. Of a distant chunk, only the lowest ranks are drawn.

const TIER_SHARES: Array[float] = [1.0, 1.0 / 3.0, 1.0 / 9.0]

## From the nearest tier to the farthest.
@export var meshes := []
## Each has as metadata its bounds, its buffer, and how many tufts lie below each step of rank.
@export var chunks := []
## 0 draws every tuft at any distance.
@export var detail_distance := 0.0
## How far a tuft may reach from its root.
@export var margin := 0.0

var _thinned_for := []


func _ready() -> void:
	for chunk: Resource in chunks:
		add_instance(new_tufts(meshes[0], chunk, chunk.get_meta(&"bounds")), materials[0])


func follow(view: View) -> void:
	var seen := [view.eye, view.spread, detail_distance, thinning(), growth()]
	if seen == _thinned_for:
		return
	var has_grown: bool = not _thinned_for or _thinned_for[-1] != seen[-1]
	_thinned_for = seen
	var spread := view.spread / detail_distance if detail_distance else Vector2.ZERO
	share(&"field_eye", View.z_up(view.eye))
	share(&"field_view", Vector3(spread.x, spread.y, 0.0))
	for number in chunks.size():
		var tufts: MultiMesh = _instances[number].base
		var bounds: AABB = chunks[number].get_meta(&"bounds")
		var kept := kept_share(spread.x + spread.y * view.distance_to(bounds))
		tufts.visible_instance_count = count_below(chunks[number], kept * seen[-2])
		if tufts.mesh != mesh_for(kept):
			tufts.mesh = mesh_for(kept)
		if has_grown:
			tufts.custom_aabb = bounds.grow(margin * seen[-1])


func new_tufts(mesh: Mesh, chunk: Resource, bounds: AABB) -> MultiMesh:
	var tufts := new_multimesh(mesh, count_below(chunk, 1.0), bounds.grow(margin * growth()), true)
	tufts.buffer = chunk.get_meta(&"buffer")
	return tufts


func mesh_for(kept: float) -> Mesh:
	return meshes[mini(0 if kept > TIER_SHARES[1] else 1 if kept > TIER_SHARES[2] else 2, meshes.size() - 1)]


## The density against that of the export.
func thinning() -> float:
	return minf(_setting(&"grass_density") / _setting(&"grown_with").y, 1.0)


## The size against that of the export.
func growth() -> float:
	var grown_with: Vector3 = _setting(&"grown_with")
	return maxf(_setting(&"grass_width") / grown_with.x, _setting(&"grass_height") / grown_with.z)


static func kept_share(remoteness: float) -> float:
	return clampf(1.0 / maxf(remoteness * remoteness, 1e-6), TIER_SHARES[-1], 1.0)


static func count_below(chunk: Resource, rank: float) -> int:
	var counts: Array = chunk.get_meta(&"counts")
	return counts[ceili(rank * (counts.size() - 1) - 1e-4)]


func _setting(uniform: StringName) -> Variant:
	return materials[0].get_shader_parameter(uniform)
