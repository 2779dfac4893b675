# SPDX-License-Identifier: MIT
extends CharacterBody3D
## A figure to walk about with. It reads keys directly, so that it needs no input map.
##
## WASD or the arrows walk, Shift runs, Space jumps and F cuts the grass. A click gives the mouse
## the camera, and Escape takes it back. An orthographic camera keeps its angle.

const STRIDE := 1.3
const SWINGS := {"Leg_L": 0.55, "Leg_R": -0.55, "Arm_L": -0.4, "Arm_R": 0.4}

@export var walking_speed := 3.0
@export var running_speed := 8.0
@export var jump_speed := 4.5

var _phase := 0.0

@onready var _start := transform
@onready var _figure: Skeleton3D = $Figure
@onready var _arm: SpringArm3D = $Arm
@onready var _camera: Camera3D = $Arm/Camera


func _ready() -> void:
	_arm.add_excluded_object(get_rid())


func _unhandled_input(event: InputEvent) -> void:
	if not _camera.current or _camera.projection == Camera3D.PROJECTION_ORTHOGONAL:
		return
	if event is InputEventMouseButton and event.pressed:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event is InputEventMouseMotion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		_arm.rotation.y -= event.screen_relative.x * 0.003
		_arm.rotation.x = clampf(_arm.rotation.x - event.screen_relative.y * 0.003, -1.4, 0.6)
	elif event is InputEventKey and event.pressed and event.physical_keycode == KEY_ESCAPE:
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


func _physics_process(delta: float) -> void:
	var keys := Vector3(
			_held(KEY_D, KEY_RIGHT) - _held(KEY_A, KEY_LEFT), 0, _held(KEY_S, KEY_DOWN) - _held(KEY_W, KEY_UP))
	var right := _arm.global_basis.x
	var way := keys.rotated(Vector3.UP, atan2(-right.z, right.x)).normalized()
	var wanted := way * (running_speed if _held(KEY_SHIFT) else walking_speed)
	var level := (velocity * Vector3(1, 0, 1)).move_toward(wanted, delta * 30.0)
	velocity = level + Vector3.UP * velocity.y + get_gravity() * delta
	if is_on_floor() and _held(KEY_SPACE):
		velocity.y = jump_speed
	move_and_slide()
	if _held(KEY_F):
		get_parent().cut(global_position + _figure.global_basis.x * 0.7, 0.8)
	# Off the edge of the land.
	if velocity.y < -40.0:
		transform = _start
		velocity = Vector3.ZERO
	_swing(way, level.length(), delta)


func _held(key: Key, other := KEY_NONE) -> float:
	return float(_camera.current and (Input.is_physical_key_pressed(key) or Input.is_physical_key_pressed(other)))


## The figure faces its own X axis.
func _swing(way: Vector3, speed: float, delta: float) -> void:
	if way:
		_figure.global_rotation.y = lerp_angle(_figure.global_rotation.y, atan2(-way.z, way.x), minf(delta * 12.0, 1.0))
	_phase += sqrt(speed) * delta / STRIDE * TAU
	for limb: String in SWINGS:
		var angle: float = SWINGS[limb] * sin(_phase) * minf(speed / walking_speed, 1.3)
		_figure.set_bone_pose_rotation(_figure.find_bone(limb), Quaternion(Vector3.BACK, angle))
