# SPDX-License-Identifier: MIT
@tool
extends "drawing.gd"
## Things in the air. The shader places each, so their transforms are all the same.

@export var flake: Mesh
## Of rain: the droplets of splashes for each drop, and the count that wets the ground fully.
@export_storage var splashing := 0.0
@export_storage var steady_rain := 0
@export var count := 0:
	set(value):
		count = maxi(value, 0)
		if is_node_ready():
			_show()


func _ready() -> void:
	_show()


## 1 in a steady rain.
func rainfall() -> float:
	return float(count) / steady_rain if steady_rain and is_visible_in_tree() else 0.0


func _show() -> void:
	var room: int = _instances[0].base.instance_count if _instances else 0
	var total := count + int(count * splashing)
	# The room doubles, so that a count that rises on every frame seldom needs more.
	if total > room or not _instances:
		_fill(maxi(total, room * 2))
	_instances[0].base.visible_instance_count = total
	share(&"drift_count", count)


func _fill(room: int) -> void:
	if _instances:
		remove_instance(_instances[0])
	var flakes := new_multimesh(flake, room, AABB(Vector3.ONE * -1e6, Vector3.ONE * 2e6), false)
	for number in room:
		flakes.set_instance_transform(number, Transform3D.IDENTITY)
	add_instance(flakes, materials[0])
