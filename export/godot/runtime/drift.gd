# SPDX-License-Identifier: MIT
@tool
extends "drawing.gd"
## Things in the air. The shader places each, so their transforms are all the same.

@export var flake: Mesh
@export var count := 0:
	set(value):
		count = maxi(value, 0)
		if is_node_ready():
			_fill()


func _ready() -> void:
	_fill()


func _fill() -> void:
	if _instances:
		remove_instance(_instances[0])
	var flakes := new_multimesh(flake, count, AABB(Vector3.ONE * -1e6, Vector3.ONE * 2e6), false)
	for number in count:
		flakes.set_instance_transform(number, Transform3D.IDENTITY)
	add_instance(flakes, materials[0])
