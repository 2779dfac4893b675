# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Tells a level's shaders about the player, characters, their trails and cuts, gusts and lamps.

const Marks := preload("marks.gd")
const CHARACTERS := &"greensward_characters"
const LAMPS := &"greensward_lamps"
const GUSTS := &"greensward_gusts"
const MAX_CHARACTERS := 64
const MAX_LAMPS := 16
const MAX_GUSTS := 16
## A trail is pressed at points this far apart. A longer leap than the other leaves none.
const STRIDE := 0.15
const LEAP := 8.0
## Trails show in a square of 48 m, and are pressed out to this far from its middle.
const TRAIL_REACH := 32.0
## A rigid body that is farther from the eye leaves no rings.
const WADING_REACH := 80.0
const STUBBLE := 0.06

var trails := Marks.new(Image.FORMAT_RGBAF, 6, 96)
var cuts := Marks.new(Image.FORMAT_R8, 20, 4096)

var _level: Node3D
## By a character's instance ID: where it last pressed the grass, and the box around its parts.
var _footsteps := {}
var _boxes := {}
## By a gust's instance ID: the frame at which it was first seen.
var _arrivals := {}
var _bodies := {}
var _rigid_bodies := {}


func _init(level: Node3D) -> void:
	_level = level


func note(node: Node) -> void:
	if node is CharacterBody3D:
		_bodies[node] = true
	elif node is RigidBody3D:
		_rigid_bodies[node] = true


func forget(node: Node) -> void:
	_bodies.erase(node)
	_rigid_bodies.erase(node)
	_footsteps.erase(node.get_instance_id())
	_boxes.erase(node.get_instance_id())
	_arrivals.erase(node.get_instance_id())


func forget_all() -> void:
	_bodies.clear()
	_rigid_bodies.clear()
	_footsteps.clear()
	_boxes.clear()
	_arrivals.clear()


## The eye is in land space.
func update(eye: Vector3) -> void:
	_share_lamps(eye)
	_share_characters(eye)
	_share_gusts(eye)
	for kind: String in ["trail", "cut"]:
		var marks := trails if kind == "trail" else cuts
		marks.follow(Vector2(eye.x, eye.y))
		if marks.texture:
			_level.share(kind + "_map", marks.texture.get_rid())
			_level.share(kind + "_window", marks.window)


## Places are in land space.
func stubble_at(place: Vector3) -> float:
	var centimeters := cuts.read(Marks.pixel_at(Vector2(place.x, place.y))).r8
	return centimeters / 100.0 if centimeters else INF


func cut(place: Vector3, radius: float, height: float) -> void:
	var centimeters := clampi(roundi(height * 100.0), 1, 255)
	for pixel in Marks.pixels_within(Vector2(place.x, place.y), radius):
		var before := cuts.read(pixel).r8
		if before == 0 or before > centimeters:
			cuts.write(pixel, Color((centimeters + 0.25) / 255.0, 0, 0))


## Tells the plants along which line their leaves would hide the player from a camera.
func clear_view(camera: Camera3D) -> void:
	var player: Node3D = _level.player if is_instance_valid(_level.player) else null
	var seen: Node = player if player and player.is_inside_tree() else camera
	while seen and seen != player and seen is not CharacterBody3D:
		seen = seen.get_parent()
	var middle := Vector3.ZERO
	if seen:
		middle = _level.to_land * (seen.global_position + box_of(seen).get_center())
		var is_parallel := camera.projection == Camera3D.PROJECTION_ORTHOGONAL
		var back: Vector3 = _level.to_land.basis * camera.global_basis.z
		_level.share(&"clear_from", middle + back if is_parallel else _place_of(camera))
	_level.share(&"clear_to", Vector4(middle.x, middle.y, middle.z, _level.clear_radius if seen else 0.0))


## The characters and the rigid bodies that may stir the water.
func waders(eye: Vector3) -> Array:
	var loose := _rigid_bodies.keys().filter(func(body: RigidBody3D) -> bool:
		return not (body.sleeping or body.is_in_group(CHARACTERS)) and _place_of(body).distance_to(eye) < WADING_REACH)
	loose = loose.filter(func(body: RigidBody3D) -> bool: return not _level.water_at(body.global_position).is_empty())
	return _nearest(_characters(true) + loose, MAX_CHARACTERS, eye)


## The room that a body takes, from its origin. A character that has no parts goes by its settings.
func box_of(body: Node3D) -> AABB:
	if _parts_of(body).has_surface():
		return _parts_of(body)
	var radius: float = body.get_meta(&"radius", 0.6)
	var drop: float = body.get_meta(&"drop", 0.0)
	return AABB(Vector3(-radius / 3.0, -drop, -radius / 3.0), Vector3(radius / 1.5, drop + radius * 2.0, radius / 1.5))


func _place_of(node: Node3D) -> Vector3:
	return _level.to_land * node.global_position


## The visible ones in the level's world. If there are too many, those nearest the eye.
func _nearest(nodes: Array, limit: int, eye: Vector3) -> Array:
	var world := _level.get_world_3d()
	var found := nodes.filter(func(node: Node) -> bool:
		return node is Node3D and node.is_visible_in_tree() and node.get_world_3d() == world)
	if found.size() > limit:
		found.sort_custom(func(a: Node3D, b: Node3D) -> bool:
			return _place_of(a).distance_to(eye) < _place_of(b).distance_to(eye))
	return found.slice(0, limit)


func _members(group: StringName) -> Array:
	return _level.get_tree().get_nodes_in_group(group)


func _share_lamps(eye: Vector3) -> void:
	var places := PackedVector4Array()
	var aims := PackedVector3Array()
	var colors := PackedVector3Array()
	var cones := PackedVector3Array()
	for lamp: Node3D in _nearest(_members(LAMPS), MAX_LAMPS, eye):
		if lamp is SpotLight3D:
			var edge := cos(deg_to_rad(lamp.spot_angle))
			var blend: float = lamp.get_meta(&"blend", 0.15)
			cones.append(Vector3(edge, (1.0 - edge) * blend, float(lamp.get_meta(&"area", false))))
		elif lamp is OmniLight3D:
			cones.append(Vector3(-2, 0, 0))
		else:
			continue
		var place := _place_of(lamp)
		var color: Color = lamp.light_color.srgb_to_linear()
		places.append(Vector4(place.x, place.y, place.z, lamp.get_param(Light3D.PARAM_RANGE)))
		aims.append(_level.to_land.basis * lamp.global_basis.z)
		# In watts, as Blender has it.
		colors.append(Vector3(color.r, color.g, color.b) * lamp.light_energy * 4.0 * PI * PI)
	_level.share(&"lamp_count", places.size())
	_level.share(&"lamp_places", places)
	_level.share(&"lamp_aims", aims)
	_level.share(&"lamp_colors", colors)
	_level.share(&"lamp_cones", cones)


func _characters(with_bodies: bool) -> Array:
	var members := _members(CHARACTERS)
	var found := members.duplicate()
	for body: Node in _bodies if with_bodies else {}:
		# One that holds a member has been given its place by hand.
		if not members.any(func(node: Node) -> bool: return node == body or body.is_ancestor_of(node)):
			found.append(body)
	return found


func _share_characters(eye: Vector3) -> void:
	var places := PackedVector3Array()
	var forces := PackedVector4Array()
	for character: Node3D in _nearest(_characters(_level.bodies_part_grass), MAX_CHARACTERS, eye):
		var drop: float = character.get_meta(&"drop", maxf(-_parts_of(character).position.y, 0.0))
		places.append(_place_of(character))
		forces.append(Vector4(
				character.get_meta(&"radius", 0.6), character.get_meta(&"strength", 1.0),
				character.get_meta(&"falloff", 0.9), drop))
		if not Engine.is_editor_hint():
			_walk(character, places[-1], forces[-1], eye)
	_level.share(&"character_count", places.size())
	_level.share(&"character_places", places)
	_level.share(&"character_forces", forces)


## The box around its own or its children's shapes and meshes, from its origin. It may be empty.
func _parts_of(body: Node3D) -> AABB:
	var id := body.get_instance_id()
	if id not in _boxes:
		var whole := AABB()
		for part: Node in [body] + body.get_children():
			var mesh: Mesh = part.mesh if part is MeshInstance3D else null
			if part is CollisionShape3D and part.shape:
				mesh = part.shape.get_debug_mesh()
			if mesh:
				var box: AABB = part.global_transform.translated(-body.global_position) * mesh.get_aabb()
				whole = whole.merge(box) if whole.has_surface() else box
		_boxes[id] = whole
	return _boxes[id]


func _walk(character: Node3D, place: Vector3, force: Vector4, eye: Vector3) -> void:
	var id := character.get_instance_id()
	var last: Vector3 = _footsteps.get(id, Vector3.INF)
	var is_cutting: bool = character.get_meta(&"cut", false)
	if not last.distance_to(place) < LEAP:
		last = place
		if is_cutting:
			_tread(character, place, Vector2.ZERO, force, 0.0)
	var seconds: float = 1e9 if character.get_meta(&"permanent", false) else character.get_meta(&"trail", 3.0)
	while last.distance_to(place) > STRIDE:
		var ahead := Vector2(place.x - last.x, place.y - last.y).normalized()
		var is_seen := Vector2(place.x - eye.x, place.y - eye.y).length() < TRAIL_REACH
		if is_cutting or (is_seen and seconds > 0.0):
			_tread(character, last, ahead, force, seconds if is_seen else 0.0)
		last = last.move_toward(place, STRIDE)
	_footsteps[id] = last


func _tread(character: Node3D, place: Vector3, ahead: Vector2, force: Vector4, seconds: float) -> void:
	var world: Vector3 = _level.to_land.affine_inverse() * place
	var gap := maxf(world.y - force.w - _level.height_at(world), 0.0)
	if not gap < force.x:
		return
	if character.get_meta(&"cut", false):
		cut(place, sqrt(force.x * force.x - gap * gap), character.get_meta(&"cut_height", STUBBLE))
	var frames: float = seconds * _level.fps
	var now: float = _level.frame
	var center := Vector2(place.x, place.y)
	for pixel: Vector2i in Marks.pixels_within(center, minf(force.x, 4.0)) if frames > 0.0 else []:
		var away := Marks.place_of(pixel) - center
		var strength := pow(maxf(1.0 - Vector3(away.x, away.y, gap).length() / force.x, 0.0), force.z) * force.y
		var old := trails.read(pixel)
		if strength > Vector2(old.r, old.g).length() * clampf((old.b - now) / maxf(old.a, 1e-6), 0.0, 1.0):
			# Grass is combed along the way, as well as out of it.
			var push := (away.normalized() + ahead * 0.8).normalized() * strength
			trails.write(pixel, Color(push.x, push.y, now + frames, frames))


func _share_gusts(eye: Vector3) -> void:
	var places := PackedVector4Array()
	var axes := PackedVector4Array()
	var forces := PackedVector3Array()
	var kinds := PackedVector2Array()
	for gust: Node3D in _nearest(_members(GUSTS), MAX_GUSTS, eye):
		var kind := ["blast", "swirl", "jet"].find(gust.get_meta(&"kind", "blast"))
		var place := _place_of(gust)
		# A jet blows along the node's X axis, and a swirl turns about its Y axis.
		var axis: Vector3 = (_level.to_land.basis * gust.global_basis[0 if kind == 2 else 1]).normalized()
		places.append(Vector4(place.x, place.y, place.z, gust.get_meta(&"radius", 5.0)))
		axes.append(Vector4(axis.x, axis.y, axis.z, deg_to_rad(gust.get_meta(&"spread", 30.0))))
		var start: float = gust.get_meta(&"start_frame", _arrivals.get_or_add(gust.get_instance_id(), _level.frame))
		forces.append(Vector3(gust.get_meta(&"strength", 1.0), gust.get_meta(&"duration", 1.5), start))
		kinds.append(Vector2(kind, float(gust.get_meta(&"repeat", true))))
	_level.share(&"gust_count", places.size())
	_level.share(&"gust_places", places)
	_level.share(&"gust_axes", axes)
	_level.share(&"gust_forces", forces)
	_level.share(&"gust_kinds", kinds)
