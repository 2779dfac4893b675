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
## From the middle of the picture to a corner.
var half_angle: float
var is_parallel: bool
## How far from the middle of its picture an orthographic camera sees the ground.
var sight := INF


func _init(camera: Camera3D, level: Node3D) -> void:
	var projection := camera.get_camera_projection()
	var pose := level.global_transform.affine_inverse() * camera.get_camera_transform()
	var width := 2.0 / NORMAL_SPREAD / minf(projection.x.x, projection.y.y)
	var corner := Vector2(
			(1.0 + absf(projection.z.x)) / projection.x.x, (1.0 + absf(projection.z.y)) / projection.y.y)
	is_parallel = projection.is_orthogonal()
	spread = Vector2(width, 0) if is_parallel else Vector2(0, width)
	half_angle = PI if is_parallel else atan(corner.length())
	eye = pose.origin
	ahead = -pose.basis.z.normalized()
	var pitch := asin(-ahead.y) - SLOPE
	if is_parallel and pitch > 0.0:
		sight = Vector2(corner.x, corner.y / sin(pitch)).length()


func remoteness(distance: float) -> float:
	return spread.x + spread.y * distance


func distance_to(box: AABB) -> float:
	return eye.distance_to(eye.clamp(box.position, box.end))


## From Godot's axes to Blender's, in which the shaders work.
static func z_up(point: Vector3) -> Vector3:
	return Vector3(point.x, -point.z, point.y)
