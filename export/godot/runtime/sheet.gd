# SPDX-License-Identifier: MIT
@tool
extends "drawing.gd"
## Water, dirt, banks and far hills, which lie over or beyond the ground that is walked on.

## For each chunk, its mesh and any coarser copies, of which the last ones may be null.
@export var chunks := []
## The remoteness from which each copy is drawn.
@export var starts := []
## Where there are any, they cast the shadows.
@export var stand_ins := []


func _ready() -> void:
	for meshes: Array in chunks:
		add_instance(meshes[0], materials[0], Transform3D.IDENTITY, Shadow.NONE if stand_ins else Shadow.OWN)
	for mesh: Mesh in stand_ins:
		add_instance(mesh, materials[0], Transform3D.IDENTITY, Shadow.ONLY)


func follow(view: View) -> void:
	var eye := view.pose_in(self).origin
	for number in chunks.size() if starts.size() > 1 else 0:
		var box: AABB = chunks[number][0].get_aabb()
		var remoteness := view.remoteness(eye.distance_to(eye.clamp(box.position, box.end)))
		var mesh: Mesh = chunks[number][starts.bsearch(remoteness, false) - 1]
		if mesh != _instances[number].base:
			_instances[number].base = mesh
			RenderingServer.instance_set_base(_instances[number].rid, mesh.get_rid() if mesh else RID())
