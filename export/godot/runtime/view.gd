# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## A camera as levels of detail see it, in the space of a level's root.

## The width that a 50 mm lens sees at one meter.
const NORMAL_SPREAD := 36.0 / 50.0
## An orthographic camera's sight allows for ground that falls away by this much.
const SLOPE := deg_to_rad(20.0)

var eye: Vector3
var ahead: Vector3
## x + y * distance is where a 50 mm lens would see the same size.
var spread: Vector2
## Below 1, things get simpler nearer to the camera. The spread allows for it.
var detail: float
var projection: Projection
## Whether what lies outside the picture may be left out.
var is_culled: bool
var is_parallel: bool
## How far from the middle of its picture an orthographic camera sees the ground.
var sight := INF
## How far the shadows of suns and moons reach, and how much the lowest one's rays rise in a meter.
var shadow_reach := 0.0
var sun_rise := INF
## The world height of a level mirror whose picture is drawn too, or NAN.
var mirror_height := NAN

var _world_pose: Transform3D


func _init(camera: Camera3D, level: Node3D) -> void:
	projection = camera.get_camera_projection()
	detail = level.detail()
	is_culled = level.follows_one_camera and not Engine.is_editor_hint()
	_world_pose = camera.get_camera_transform()
	var pose := pose_in(level)
	var width := 2.0 / NORMAL_SPREAD / minf(projection.x.x, projection.y.y) / detail
	var corner := Vector2(
			(1.0 + absf(projection.z.x)) / projection.x.x, (1.0 + absf(projection.z.y)) / projection.y.y)
	is_parallel = projection.is_orthogonal()
	spread = Vector2(width, 0) if is_parallel else Vector2(0, width)
	eye = pose.origin
	ahead = -pose.basis.z.normalized()
	var pitch := asin(-ahead.y) - SLOPE
	if is_parallel and pitch > 0.0:
		sight = Vector2(corner.x, corner.y / sin(pitch)).length()


func note_sun(light: DirectionalLight3D) -> void:
	if light.shadow_enabled and light.is_visible_in_tree():
		shadow_reach = maxf(shadow_reach, light.directional_shadow_max_distance)
		sun_rise = minf(sun_rise, tan(asin(clampf(light.global_basis.z.normalized().y, 0.0, 0.99))))


func pose_in(node: Node3D) -> Transform3D:
	return node.global_transform.affine_inverse() * _world_pose


func remoteness(distance: float) -> float:
	return spread.x + spread.y * distance


func distance_to(box: AABB) -> float:
	return eye.distance_to(eye.clamp(box.position, box.end))


## From Godot's axes to Blender's, in which the shaders work.
static func z_up(point: Vector3) -> Vector3:
	return Vector3(point.x, -point.z, point.y)
