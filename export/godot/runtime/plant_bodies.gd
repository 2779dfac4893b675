# SPDX-License-Identifier: MIT
@tool
extends Node3D
## The colliders of a scatter's trunks or stones, in a static body for each run of plants.
##
## A large forest has them only around the camera and the bodies that move.

const PackedPlants := preload("packed_plants.gd")
const RUN := PackedPlants.RUN
## Up to this many plants, all have colliders all the time.
const MOST := 20_000
const REACH := 60.0
## Colliders are placed anew when something enters another cube of this side.
const STEP := 16.0

var plants: PackedPlants
## For each shape, that of a plant one unit high, or null.
var colliders := []
var first_id := 0
var collision_layer := 1

## By the number of their first plant.
var _bodies := {}
var _not_solid := {}
var _poses := {}
var _movers: Array[Node3D] = []
var _cubes := {}


func _enter_tree() -> void:
	if plants.count > MOST:
		get_tree().node_added.connect(_note)
		_movers.assign(get_tree().root.find_children("*", "PhysicsBody3D", true, false).filter(_moves))


func _exit_tree() -> void:
	if plants.count > MOST:
		get_tree().node_added.disconnect(_note)


func _ready() -> void:
	set_physics_process(plants.count > MOST)
	# Before the bodies move.
	process_physics_priority = -100
	for first in range(0, plants.count if plants.count <= MOST else 0, RUN):
		_add_body(first)


func _physics_process(_delta: float) -> void:
	_movers.assign(_movers.filter(func(mover: Variant) -> bool: return is_instance_valid(mover)))
	var cubes := {}
	for mover: Node3D in _movers + [get_viewport().get_camera_3d()]:
		if mover and mover.is_inside_tree():
			cubes[(to_local(mover.global_position) / STEP).round()] = true
	if cubes == _cubes:
		return
	var wanted := {}
	for cube: Vector3 in cubes:
		for block in plants.blocks_near(cube * STEP, REACH + STEP):
			for first in range(block.x, block.y, RUN):
				wanted[first] = true
	_cubes = cubes
	for first: int in _bodies.keys():
		if first not in wanted:
			_bodies[first].free()
			_bodies.erase(first)
	for first: int in wanted:
		if first not in _bodies:
			_add_body(first)


func set_solid(number: int, is_solid: bool) -> void:
	if is_solid:
		_not_solid.erase(number)
	else:
		_not_solid[number] = true
	if number - number % RUN in _bodies:
		_bodies[number - number % RUN].shape_owner_set_disabled(number % RUN, not is_solid)


func set_pose(number: int, pose: Transform3D) -> void:
	_poses[number] = pose
	if number - number % RUN in _bodies:
		_place(_bodies[number - number % RUN], number)


static func id_hit(collider: Object, shape: int) -> int:
	if not (collider is StaticBody3D and collider.has_meta(&"first_plant")):
		return -1
	return collider.get_meta(&"first_plant") + collider.shape_find_owner(shape)


func _moves(node: Node) -> bool:
	return node is CharacterBody3D or node is RigidBody3D


func _note(node: Node) -> void:
	if _moves(node) and node not in _movers:
		_movers.append(node)


## Each plant has an owner of shapes, so that the owner's number tells the plant.
func _add_body(first: int) -> void:
	var body := StaticBody3D.new()
	body.collision_layer = collision_layer
	body.set_meta(&"first_plant", first_id + first)
	for number in range(first, mini(first + RUN, plants.count)):
		var collider: Shape3D = colliders[int(plants.custom_of(number).z)]
		var holder := body.create_shape_owner(body)
		if collider and _place(body, number):
			body.shape_owner_add_shape(holder, collider)
			body.shape_owner_set_disabled(holder, number in _not_solid)
	_bodies[first] = body
	add_child(body)


## Returns false for a plant of no size. Physics takes only an even scale.
func _place(body: StaticBody3D, number: int) -> bool:
	var pose: Transform3D = _poses.get(number, plants.pose_of(number))
	var size := pow(absf(pose.basis.determinant()), 1.0 / 3.0)
	if size > 0.0:
		body.shape_owner_set_transform(number % RUN, Transform3D(pose.basis.orthonormalized() * size, pose.origin))
	return size > 0.0
