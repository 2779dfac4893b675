# SPDX-License-Identifier: MIT
@tool
extends "drawing.gd"
## A terrain in chunks that get coarser with distance. All are one grid, raised by the shader.
##
## The chunks in sight are one draw call. Coarser ones, a little lower, cast the shadows.

const Land := preload("land.gd")
const Sight := preload("sight.gd")
## The side of the finest chunks, in cells.
const CHUNK := 16
## A chunk is split while it draws the land further off than x times its distance, but only within
## y of its own widths, which bounds their number.
const SEEN := Vector2(0.0004, 2.5)
const CASTING := Vector2(0.003, 1.25)
## An orthographic camera sees all chunks at one size, and so few of them that they may be finer.
const PARALLEL_REACH := 8.0
const TURN := 0.1
## A sun that moves has the casting chunks chosen anew only at steps of this ratio.
const RISE_STEP := 1.2

@export var land: Land
## Level, with its skirt one unit below.
@export var chunk: Mesh
## As metadata, for chunks of each size, row by row. "chunks" has the lowest and highest point and
## how far off they draw, and "slopes" the steepest rise in a meter.
@export var tables: Resource
## Whether lamps cast shadows too, so that even a gentle slope may.
@export_storage var shades_lamps := false

var _chunks: Array
var _slopes: Array
var _skirts := PackedFloat32Array()
var _sight: Sight
var _view: View
var _rise := 0.0
var _chosen: Array[Transform3D] = []
var _box: AABB


func _ready() -> void:
	_chunks = tables.get_meta(&"chunks")
	_slopes = tables.get_meta(&"slopes")
	for level: PackedVector3Array in _chunks:
		var deepest := _skirts[-1] if _skirts else 0.01 * land.grid.z
		for entry in level:
			deepest = maxf(deepest, entry.z * 2.0)
		_skirts.append(deepest)
	# Until there is a camera to follow.
	var level := maxi(_chunks.size() - 3, 0)
	for row in _across(level).y:
		for column in _across(level).x:
			_add_chunk(Vector3i(column, row, level), 0.0, 0.0)
	_show(Shadow.OWN)


func follow(view: View) -> void:
	var rise := 0.0 if shades_lamps else pow(RISE_STEP, floorf(log(maxf(view.sun_rise, 0.01)) / log(RISE_STEP)))
	if _sight and _sight.holds_for(view, self) and rise == _rise and view.shadow_reach == _view.shadow_reach:
		return
	_sight = Sight.new(view, self, Vector2(land.grid.z * 2.0, TURN))
	_view = view
	_rise = rise
	while _instances:
		remove_instance(_instances[-1])
	_choose(Vector3i(0, 0, _chunks.size() - 1), false)
	_show(Shadow.NONE)
	if view.shadow_reach > 0.0 or shades_lamps:
		_choose(Vector3i(0, 0, _chunks.size() - 1), true)
		_show(Shadow.ONLY)


func _across(level: int) -> Vector2i:
	return (land.cells() - Vector2i.ONE) / (CHUNK << level) + Vector2i.ONE


## An address is a column, a row and a level. This is its place in its level's tables.
func _place(address: Vector3i) -> int:
	return address.y * _across(address.z).x + address.x


func _bounds(address: Vector3i, entry: Vector3) -> AABB:
	var size := Vector3(land.grid.z, 0, -land.grid.w) * (CHUNK << address.z)
	var corner := Vector3(land.grid.x + size.x * address.x, entry.x, size.z * address.y - land.grid.y)
	return AABB(corner, size + Vector3.UP * (entry.y - entry.x))


## Only land that is steeper than the sun's rays hides any, and only if it rises over those that
## reach the shadow maps.
func _casts(address: Vector3i, box: AABB) -> bool:
	var beyond := _view.distance_to(box) - _view.shadow_reach * 1.5
	var height: float = box.end.y - _chunks[-1][0].x
	return _slopes[address.z][_place(address)] > _rise and (shades_lamps or beyond * _rise < height)


func _choose(address: Vector3i, is_shadow: bool) -> void:
	var across := _across(address.z)
	if address.x >= across.x or address.y >= across.y:
		return
	var entry: Vector3 = _chunks[address.z][address.y * across.x + address.x]
	var box := _bounds(address, entry)
	if not (_casts(address, box) if is_shadow else _sight.sees(box)):
		return
	var rule := CASTING if is_shadow else SEEN
	var way := _view.spread.x if _view.is_parallel else _view.distance_to(box) / _view.detail
	if _view.is_parallel and not _sight.sees(box.grow(way)):
		way *= PARALLEL_REACH * 4.0
	var is_near := way < box.size.x * rule.y * (PARALLEL_REACH if _view.is_parallel else 1.0)
	if address.z == 0 or not is_near or entry.z <= way * rule.x:
		# The chunk that is seen may lie below the land by as much as this one lies above it.
		_add_chunk(address, (way + box.size.x) * rule.x * 2.0, entry.z * 2.0 if is_shadow else 0.0)
		return
	for quarter in 4:
		_choose(Vector3i(address.x * 2 + (quarter & 1), address.y * 2 + (quarter >> 1), address.z - 1), is_shadow)


func _add_chunk(address: Vector3i, least_skirt: float, sinking: float) -> void:
	var box := _bounds(address, _chunks[address.z][_place(address)])
	var skirt := maxf(_skirts[mini(address.z + 2, _skirts.size() - 1)], least_skirt)
	_box = _box.merge(box) if _chosen else box
	_chosen.append(Transform3D(
			Basis.from_scale(Vector3(box.size.x, skirt, box.size.z)), Vector3(box.position.x, -sinking, box.position.z)))


func _show(shadow: Shadow) -> void:
	if not _chosen:
		return
	var copies := new_multimesh(chunk, _chosen.size(), _box.grow(0.01), false)
	for number in _chosen.size():
		copies.set_instance_transform(number, _chosen[number])
	add_instance(copies, materials[0], Transform3D.IDENTITY, shadow)
	_chosen.clear()
