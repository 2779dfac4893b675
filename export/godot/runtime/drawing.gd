# SPDX-License-Identifier: MIT
@tool
extends Node3D
## Draws through the RenderingServer, where a navigation bake does not look.
##
## What it changes as the camera moves is its own, so that copies of a level share none of it.

const View := preload("view.gd")

## While the node casts shadows, an instance casts its own, casts none, or is only a shadow.
enum Shadow { OWN, NONE, ONLY }

## One for each mesh of a level of detail.
@export var materials := []
@export var cast_shadows := false:
	set(value):
		cast_shadows = value
		_update_all()
@export_flags_3d_render var layers := 1:
	set(value):
		layers = value
		_update_all()


class Instance:
	var rid: RID
	var base: Resource
	var place := Transform3D.IDENTITY
	var shadow := Shadow.OWN


var _instances: Array[Instance] = []


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_WORLD:
			set_notify_transform(true)
			_update_all()
		NOTIFICATION_TRANSFORM_CHANGED, NOTIFICATION_VISIBILITY_CHANGED:
			_update_all()
		NOTIFICATION_EXIT_WORLD:
			for instance in _instances:
				RenderingServer.instance_set_scenario(instance.rid, RID())
		NOTIFICATION_PREDELETE:
			for instance in _instances:
				RenderingServer.free_rid(instance.rid)


## The root calls this on every frame.
func follow(_view: View) -> void:
	pass


func add_instance(base: Resource, material: Material, place := Transform3D.IDENTITY, shadow := Shadow.OWN) -> Instance:
	var instance := Instance.new()
	instance.rid = RenderingServer.instance_create()
	instance.base = base
	instance.place = place
	instance.shadow = shadow
	RenderingServer.instance_set_base(instance.rid, base.get_rid())
	RenderingServer.instance_geometry_set_material_override(instance.rid, material.get_rid())
	_instances.append(instance)
	_update(instance)
	return instance


func remove_instance(instance: Instance) -> void:
	_instances.erase(instance)
	RenderingServer.free_rid(instance.rid)


## With room for rows of a transform, a color if it is wanted, and custom data.
static func new_multimesh(mesh: Mesh, count: int, bounds: AABB, has_colors: bool) -> MultiMesh:
	var copies := MultiMesh.new()
	copies.transform_format = MultiMesh.TRANSFORM_3D
	copies.use_colors = has_colors
	copies.use_custom_data = true
	copies.custom_aabb = bounds
	copies.instance_count = count
	copies.mesh = mesh
	return copies


## For the shaders alone: the editor saves none of it.
func share(uniform: StringName, value: Variant) -> void:
	for material: Material in materials:
		RenderingServer.material_set_param(material.get_rid(), uniform, value)


func _update_all() -> void:
	for instance in _instances:
		_update(instance)


func _update(instance: Instance) -> void:
	if not is_inside_tree():
		return
	RenderingServer.instance_set_scenario(instance.rid, get_world_3d().scenario)
	RenderingServer.instance_set_transform(instance.rid, global_transform * instance.place)
	RenderingServer.instance_set_visible(instance.rid, is_visible_in_tree() and (cast_shadows or instance.shadow != Shadow.ONLY))
	RenderingServer.instance_set_layer_mask(instance.rid, layers)
	RenderingServer.instance_geometry_set_cast_shadows_setting(
			instance.rid,
			RenderingServer.SHADOW_CASTING_SETTING_OFF if not cast_shadows or instance.shadow == Shadow.NONE
			else RenderingServer.SHADOW_CASTING_SETTING_SHADOWS_ONLY if instance.shadow == Shadow.ONLY
			else RenderingServer.SHADOW_CASTING_SETTING_DOUBLE_SIDED)
