# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## What a camera sees, in the space of a node, and what it could see after a small step and turn.
##
## A choice of what to draw holds until the camera has gone further than that.

const View := preload("view.gd")
const SIDES := [Projection.PLANE_LEFT, Projection.PLANE_RIGHT, Projection.PLANE_TOP, Projection.PLANE_BOTTOM]

var eye: Vector3
var step := 0.0
var turn := 0.0

## As View has it.
var _spread := Vector2(0, 1)
var _heading: Quaternion
var _projection: Projection
## The rows of each are the four sides of a picture: the camera's own, and that in a mirror.
var _pictures: Array[Projection] = []
var _is_culled := false
var _mirror_height := NAN


## Without a view, it sees all around an eye. `slack` is the step and the turn.
func _init(view: View = null, node: Node3D = null, slack := Vector2.ZERO) -> void:
	if not view:
		return
	var pose := view.pose_in(node)
	eye = pose.origin
	step = slack.x
	turn = slack.y
	_spread = view.spread
	_heading = pose.basis.get_rotation_quaternion()
	_projection = view.projection
	_is_culled = view.is_culled
	_mirror_height = view.mirror_height
	if _is_culled:
		_add_picture(pose)
	if _is_culled and not is_nan(_mirror_height):
		var mirror := Transform3D(Basis.FLIP_Y, Vector3.UP * _mirror_height * 2.0)
		_add_picture(node.global_transform.affine_inverse() * mirror * node.global_transform * pose)


func holds_for(view: View, node: Node3D) -> bool:
	var pose := view.pose_in(node)
	if view.spread != _spread or view.is_culled != _is_culled or pose.origin.distance_to(eye) > step:
		return false
	return not _is_culled or (
			view.projection == _projection and is_same(view.mirror_height, _mirror_height)
			and pose.basis.get_rotation_quaternion().angle_to(_heading) <= turn)


## A sphere is out of sight if this is more than its radius, and wholly in sight if that far below 0.
func gap_to(center: Vector3) -> float:
	var least := INF if _pictures else -INF
	for sides in _pictures:
		var gaps := sides * Vector4(center.x, center.y, center.z, 1.0)
		least = minf(least, gaps[gaps.max_axis_index()])
	return (least - step - turn * (eye.distance_to(center) + step)) / (1.0 + turn)


func sees(box: AABB) -> bool:
	var center := box.get_center()
	var half := box.size * 0.5
	var slack := step + turn * (eye.distance_to(center) + half.length() + step)
	for sides in _pictures:
		var gaps := sides * Vector4(center.x, center.y, center.z, 1.0)
		gaps -= sides.x.abs() * half.x + sides.y.abs() * half.y + sides.z.abs() * half.z
		if gaps[gaps.max_axis_index()] <= slack:
			return true
	return not _pictures


## The least and the most that a thing at some distance may have.
func remoteness(distance: float) -> Vector2:
	return Vector2(maxf(distance - step, 0.0), distance + step) * _spread.y + Vector2(_spread.x, _spread.x)


## Out to where things may be less remote than this. It is negative where nothing is.
func reach(most: float) -> float:
	if _spread.y:
		return (most - _spread.x) / _spread.y + step
	return INF if _spread.x < most else -INF


func _add_picture(pose: Transform3D) -> void:
	var sides := Projection()
	for number in SIDES.size():
		var side := pose * _projection.get_projection_plane(SIDES[number])
		for axis in 4:
			sides[axis][number] = side.normal[axis] if axis < 3 else -side.d
	_pictures.append(sides)
