# SPDX-License-Identifier: MIT
@tool
extends "drawing.gd"
## The foam around the bodies that are in the water, and the rings that they leave as they move.

const MOST_RINGS := 192
## A body must move this far between two rings.
const STIR := 0.05
## A round collar would not fit around a body with a longer radius.
const WIDEST_COLLAR := 1.0

## In seconds.
@export var interval := 0.4
@export var life := 2.8
## In meters.
@export var first_radius := 0.2
@export var spread := 1.35
@export var width := 0.075
@export var collar_reach := 0.7
@export var lift := 0.018


class Ring:
	## On the water, in the space of the level's root.
	var pose: Transform3D
	var radius: float
	var start: float


var _rings: Array[Ring] = []
## By the instance ID of each body in the water: its last ring, and where it was then.
var _last := {}
var _squares: MultiMesh
var _shown := 0


func _ready() -> void:
	var room: int = MOST_RINGS + get_parent().MAX_CHARACTERS
	_squares = new_multimesh(PlaneMesh.new(), room, AABB(Vector3.ONE * -1e6, Vector3.ONE * 2e6), false)
	_squares.visible_instance_count = 0
	add_instance(_squares, materials[0])
	share(&"collar_reach", collar_reach)


func follow(view: View) -> void:
	var level: Node3D = get_parent()
	var before := _last
	_last = {}
	_shown = 0
	for body: Node3D in [] if Engine.is_editor_hint() else level._actors.waders(View.z_up(level._focus_of(view))):
		_wade(level, body, before.get(body.get_instance_id(), []))
	_rings.assign(_rings.slice(-MOST_RINGS).filter(func(ring: Ring) -> bool:
		return ring.start <= level.seconds and level.seconds < ring.start + life))
	for ring in _rings:
		var left: float = 1.0 - (level.seconds - ring.start) / life
		var radius := ring.radius + (1.0 - pow(left, 1.6)) * spread
		_show(ring.pose, radius + width, Color(radius, (left * 0.8 + 0.2) * width, left * 1.3))
	_squares.visible_instance_count = _shown


func _wade(level: Node3D, body: Node3D, last: Array) -> void:
	var box: AABB = level._actors.box_of(body)
	var place := body.global_position + box.get_center()
	var water: Dictionary = level.water_at(place)
	if not water or absf(water.height - place.y) > box.size.y * 0.5:
		return
	var pose := _pose_on(level, Vector3(place.x, water.height, place.z))
	var radius := minf(box.size.x, box.size.z) * 0.5
	if radius < WIDEST_COLLAR:
		_show(pose, radius + collar_reach, Color(radius, 0.0, minf(water.flow.length(), 1.0)))
	if not last or (absf(level.seconds - last[0].start) >= interval and place.distance_to(last[1]) > STIR):
		var ring := Ring.new()
		ring.pose = pose
		ring.radius = maxf(radius, first_radius)
		ring.start = level.seconds
		_rings.append(ring)
		last = [ring, place]
	_last[body.get_instance_id()] = last


## It leans as a stream does there.
func _pose_on(level: Node3D, place: Vector3) -> Transform3D:
	var normal := Vector3.UP
	for way: Vector3 in [Vector3.LEFT, Vector3.RIGHT, Vector3.FORWARD, Vector3.BACK]:
		normal -= way * (level.water_at(place + way * 0.5).get("height", place.y) - place.y)
	var turn := Basis(Quaternion(Vector3.UP, normal.normalized()))
	return level.global_transform.affine_inverse() * Transform3D(turn, place + Vector3.UP * lift)


func _show(pose: Transform3D, reach: float, shape: Color) -> void:
	_squares.set_instance_transform(_shown, pose.scaled_local(Vector3.ONE * reach))
	_squares.set_instance_custom_data(_shown, shape)
	_shown += 1
