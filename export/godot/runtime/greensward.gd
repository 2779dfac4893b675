# SPDX-License-Identifier: MIT
@tool
extends Node3D
## Tells the shaders below this node about the time, the sun, lamps, characters and the camera.
##
## Any Node3D in the group "greensward_characters" parts the grass. Its metadata may give a
## radius, strength, falloff and drop. Any omni or spot light in "greensward_lamps" lights it.
## One in "greensward_gusts" blows on it, with the settings of a gust as its metadata.

const CHARACTERS := &"greensward_characters"
const LAMPS := &"greensward_lamps"
const GUSTS := &"greensward_gusts"
const MAX_GUSTS := 16
const MAX_CHARACTERS := 64
const MAX_LAMPS := 16
## The width that a 50 mm lens sees at one meter.
const NORMAL_SPREAD := 36.0 / 50.0
const MIDDLE_SHARE := 1.0 / 3.0
const FAR_SHARE := 1.0 / 9.0
const Z_UP := Transform3D(Vector3(1, 0, 0), Vector3(0, 0, 1), Vector3(0, -1, 0), Vector3.ZERO)

## The light that the toon shading follows. With none, everything lies in shadow.
@export var sun: DirectionalLight3D
@export var playing := true
## The frame of Blender's timeline at which wind and clouds start.
@export var start_frame := 1.0
@export var fps := 24.0

## Time since the start frame.
var seconds := 0.0

var _materials := {}
var _chunks: Array[MultiMeshInstance3D] = []
var _to_land := Z_UP
var _thinned_for := []


func _ready() -> void:
	# After whatever moves the characters and the camera.
	process_priority = 100
	find_materials()


func _process(delta: float) -> void:
	if playing:
		seconds += delta
	_to_land = Z_UP * global_transform.affine_inverse()
	_share(&"frame", start_frame + seconds * fps)
	_share(&"to_land", _to_land)
	_share(&"to_world", _to_land.affine_inverse())
	_share_sun()
	_share_lamps()
	_share_characters()
	_share_gusts()
	var camera := get_viewport().get_camera_3d()
	if camera and not Engine.is_editor_hint():
		_follow(camera)


## Changes a setting in every material, as in set_setting("wind_strength", 1.5).
func set_setting(setting: StringName, value: Variant) -> void:
	for material: ShaderMaterial in _materials:
		material.set_shader_parameter(setting, value)


## Call this after adding a child that uses one of these shaders.
func find_materials() -> void:
	_materials.clear()
	_chunks.clear()
	for node in find_children("*", "", true, false):
		if node is GeometryInstance3D:
			_note(node.material_override)
		if node is MeshInstance3D:
			for surface in node.get_surface_override_material_count():
				_note(node.get_active_material(surface))
		elif node is MultiMeshInstance3D and node.has_meta(&"detail_distance"):
			_chunks.append(node)
		elif node is WorldEnvironment and node.environment and node.environment.sky:
			_note(node.environment.sky.sky_material)


func _note(material: Material) -> void:
	if material is ShaderMaterial:
		_materials[material] = true


func _share(uniform: StringName, value: Variant) -> void:
	# Through the server, so that the editor saves none of it.
	for material: ShaderMaterial in _materials:
		RenderingServer.material_set_param(material.get_rid(), uniform, value)


func _backward(node: Node3D) -> Vector3:
	return (_to_land.basis * node.global_basis.z).normalized()


func _light_of(light: Light3D) -> Vector3:
	var color := light.light_color.srgb_to_linear()
	return Vector3(color.r, color.g, color.b) * light.light_energy


## The visible members of a group. If there are too many, those nearest the camera.
func _members(group: StringName, limit: int) -> Array[Node]:
	var found := get_tree().get_nodes_in_group(group).filter(
			func(node: Node) -> bool: return node is Node3D and node.is_visible_in_tree())
	var camera := get_viewport().get_camera_3d()
	if found.size() > limit and camera:
		var eye := camera.global_position
		found.sort_custom(func(a: Node3D, b: Node3D) -> bool:
			return a.global_position.distance_to(eye) < b.global_position.distance_to(eye))
	return found.slice(0, limit)


func _share_sun() -> void:
	var shines := is_instance_valid(sun) and sun.is_visible_in_tree()
	_share(&"sun_light", _light_of(sun) if shines else Vector3.ZERO)
	if shines:
		_share(&"sun_direction", _backward(sun))
		_share(&"sun_shadows", sun.shadow_enabled)


func _share_lamps() -> void:
	var places := PackedVector3Array()
	var aims := PackedVector3Array()
	var colors := PackedVector3Array()
	var cones := PackedVector3Array()
	for lamp in _members(LAMPS, MAX_LAMPS):
		if lamp is SpotLight3D:
			var edge := cos(deg_to_rad(lamp.spot_angle))
			var blend: float = lamp.get_meta(&"blend", 0.15)
			cones.append(Vector3(edge, (1.0 - edge) * blend, float(lamp.get_meta(&"area", false))))
		elif lamp is OmniLight3D:
			cones.append(Vector3(-2, 0, 0))
		else:
			continue
		places.append(_to_land * lamp.global_position)
		aims.append(_backward(lamp))
		colors.append(_light_of(lamp))
	_share(&"lamp_count", places.size())
	_share(&"lamp_places", places)
	_share(&"lamp_aims", aims)
	_share(&"lamp_colors", colors)
	_share(&"lamp_cones", cones)


func _share_characters() -> void:
	var places := PackedVector3Array()
	var forces := PackedVector4Array()
	for character in _members(CHARACTERS, MAX_CHARACTERS):
		places.append(_to_land * character.global_position)
		forces.append(Vector4(
				character.get_meta(&"radius", 0.6), character.get_meta(&"strength", 1.0),
				character.get_meta(&"falloff", 0.9), character.get_meta(&"drop", 0.0)))
	_share(&"character_count", places.size())
	_share(&"character_places", places)
	_share(&"character_forces", forces)


func _share_gusts() -> void:
	var places := PackedVector4Array()
	var axes := PackedVector4Array()
	var forces := PackedVector4Array()
	for gust in _members(GUSTS, MAX_GUSTS):
		var kind := ["blast", "swirl", "jet"].find(gust.get_meta(&"kind", "blast"))
		var place: Vector3 = _to_land * gust.global_position
		# A jet blows along the node's X axis, and a swirl turns about its Y axis.
		var axis: Vector3 = (_to_land.basis * gust.global_basis[0 if kind == 2 else 1]).normalized()
		places.append(Vector4(place.x, place.y, place.z, gust.get_meta(&"radius", 5.0)))
		axes.append(Vector4(axis.x, axis.y, axis.z, deg_to_rad(gust.get_meta(&"spread", 30.0))))
		forces.append(Vector4(
				kind if kind or gust.get_meta(&"repeat", true) else -1, gust.get_meta(&"strength", 1.0),
				gust.get_meta(&"duration", 1.5), gust.get_meta(&"start_frame", 1.0)))
	_share(&"gust_count", places.size())
	_share(&"gust_places", places)
	_share(&"gust_axes", axes)
	_share(&"gust_forces", forces)


func _follow(camera: Camera3D) -> void:
	var projection := camera.get_camera_projection()
	var width := 2.0 / NORMAL_SPREAD / minf(projection.x.x, projection.y.y)
	var is_parallel := projection.is_orthogonal()
	var spread := Vector2(width, 0) if is_parallel else Vector2(0, width)
	var eye := _to_land * camera.global_position
	_share(&"parallel_ray", -_backward(camera) if is_parallel else Vector3.ZERO)
	_share(&"camera_eye", eye)
	_share(&"camera_spread", spread)
	if _thinned_for != [eye, spread]:
		_thinned_for = [eye, spread]
		_thin(camera.global_position, spread)


## Tufts are sorted by rank, so those that the shader would shrink away need not be drawn.
func _thin(eye: Vector3, spread: Vector2) -> void:
	for chunk in _chunks:
		var tufts := chunk.multimesh
		var local := chunk.to_local(eye)
		var way := local.distance_to(local.clamp(tufts.custom_aabb.position, tufts.custom_aabb.end))
		var remoteness: float = (spread.x + spread.y * way) / chunk.get_meta(&"detail_distance")
		var share := clampf(1.0 / maxf(remoteness * remoteness, 1e-6), FAR_SHARE, 1.0)
		# For each sixteenth of the ranks, how many tufts lie in or below it.
		var counts: PackedInt32Array = chunk.get_meta(&"counts")
		tufts.visible_instance_count = counts[ceili(share * counts.size()) - 1]
		var tiers: Array = chunk.get_meta(&"tiers")
		if tiers:
			tufts.mesh = tiers[0 if share > MIDDLE_SHARE else 1 if share > FAR_SHARE else 2]
