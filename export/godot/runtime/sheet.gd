# SPDX-License-Identifier: MIT
@tool
extends "drawing.gd"
## Water, dirt, banks and far hills, which lie over or beyond the ground that is walked on.

@export var meshes := []


func _ready() -> void:
	for mesh: Mesh in meshes:
		add_instance(mesh, materials[0])
