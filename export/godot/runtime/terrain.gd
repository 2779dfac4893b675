# SPDX-License-Identifier: MIT
@tool
extends "drawing.gd"
## A terrain in chunks that get coarser with distance. All are one grid, raised by the shader.

const Land := preload("land.gd")
## A chunk is split while it draws the land further off than this share of its distance,
const TOLERANCE := 0.0004
## but only within this many of its own widths, which bounds their number.
const SPLIT_REACH := 1.0

@export var land: Land
## Level, with its skirt one unit below.
@export var chunk: Mesh

var _shown := {}
var _chosen_at := Vector3.INF
var _chosen_for := Vector2.ZERO
var _skirts := PackedFloat32Array()


func _ready() -> void:
	for level: PackedVector3Array in land.chunks:
		var deepest := _skirts[-1] if _skirts else 0.01 * land.grid.z
		for entry in level:
			deepest = maxf(deepest, entry.z * 2.0)
		_skirts.append(deepest)
	_show({Vector3i(0, 0, land.chunks.size() - 1): true})


func follow(view: View) -> void:
	if view.eye.distance_to(_chosen_at) > land.grid.z * 2.0 or view.spread != _chosen_for:
		_chosen_at = view.eye
		_chosen_for = view.spread
		var wanted := {}
		_choose(view, Vector3i(0, 0, land.chunks.size() - 1), wanted)
		_show(wanted)


## An address is a column, a row and a level.
func _bounds(address: Vector3i) -> AABB:
	var entry := land.chunk_at(address.z, Vector2i(address.x, address.y))
	var size := Vector3(land.grid.z, 0, -land.grid.w) * (Land.CHUNK << address.z)
	var corner := Vector3(land.grid.x + size.x * address.x, entry.x, size.z * address.y - land.grid.y)
	return AABB(corner, size + Vector3.UP * (entry.y - entry.x))


func _choose(view: View, address: Vector3i, wanted: Dictionary) -> void:
	var across := land.chunks_across(address.z)
	if address.x >= across.x or address.y >= across.y:
		return
	var box := _bounds(address)
	var way := view.spread.x if view.is_parallel else view.distance_to(box)
	var error := land.chunk_at(address.z, Vector2i(address.x, address.y)).z
	# An orthographic camera sees all chunks at one size, and so only few of the fine ones.
	var is_near := way < box.size.x * (8.0 if view.is_parallel else SPLIT_REACH)
	if address.z == 0 or not is_near or error <= way * TOLERANCE:
		wanted[address] = true
		return
	for quarter in 4:
		_choose(view, Vector3i(address.x * 2 + (quarter & 1), address.y * 2 + (quarter >> 1), address.z - 1), wanted)


func _show(wanted: Dictionary) -> void:
	for address: Vector3i in _shown.keys():
		if address not in wanted:
			remove_instance(_shown[address])
			_shown.erase(address)
	for address: Vector3i in wanted:
		if address not in _shown:
			_shown[address] = _add_chunk(address)


func _add_chunk(address: Vector3i) -> Instance:
	var box := _bounds(address)
	var skirt := _skirts[mini(address.z + 2, _skirts.size() - 1)]
	var place := Transform3D(
			Basis.from_scale(Vector3(box.size.x, skirt, box.size.z)), box.position * Vector3(1, 0, 1))
	var instance := add_instance(chunk, materials[0], place)
	RenderingServer.instance_set_custom_aabb(instance.rid, place.affine_inverse() * box.grow(0.01))
	return instance
