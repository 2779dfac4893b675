# SPDX-License-Identifier: MIT
@tool
extends "drawing.gd"
## A scatter's plants. Those in sight are drawn in tiers, of which each part is one draw call.
##
## A plant's number is its place in the scatter. Positions and poses are in world space.

const PackedPlants := preload("packed_plants.gd")
const PlantBodies := preload("plant_bodies.gd")
const Sight := preload("sight.gd")

## The shader fades a plant in and out at the ends of its tier's band, unless it is WHOLE.
enum Tier { NEAR, MIDDLE, FAR, IMPOSTOR, STAND_IN, FAR_SHADOW, WHOLE }

const MESH_TIERS: Array[Tier] = [Tier.NEAR, Tier.MIDDLE, Tier.FAR]
## An instance's row has a matrix, a color and custom data. The Compatibility renderer would take a
## missing color as black.
const ROW := 20
const CUSTOM := 16
const RUN := PackedPlants.RUN
const ANY_SHAPE := -1
## The share of its distance over which a plant passes from one tier to the next.
const FADE := 0.1
## The shader puts a plant nearer or farther by up to this share, by its random number.
const STRAY := 0.1
## How far the camera may turn before meshes, and before impostors, are chosen anew.
const TURNS := Vector2(0.07, 0.12)
## A shadow is drawn if its plant is within this many times its reach of the picture.
const SHADOW_LENGTH := 3.0
const MOST_KEPT := 30_000

## The name of the species, or "objects".
@export var kind := ""
## "tree", "stone", "shrub" or "herb".
@export var rank := ""
## A plant's id in the level is this plus its number.
@export_storage var first_id := 0
## 0 draws every plant in full at any distance.
@export var detail_distance := 0.0:
	set(value):
		detail_distance = value
		_choose_again()
@export_flags_3d_physics var collision_layer := 1
## As metadata: what PackedPlants reads.
@export_storage var plants: Resource
## For each tier, its parts: a mesh, the number of its material, and the shape that it draws.
@export_storage var tiers := []
## For each tier, where it starts and ends, in detail distances.
@export_storage var bands := []
## Past this many detail distances, ever fewer and wider impostors stand for all plants.
@export_storage var thinning := 0.0
## How far a plant may reach from its root.
@export_storage var margin := 0.0
## For each shape at one unit of height: its top, how far it may reach from half of that, and its width.
@export_storage var extents := []
## For each shape, the trunk or the stone of a plant one unit high, or null.
@export_storage var colliders := []

var count: int:
	get:
		return _packed.count

var _packed: PackedPlants:
	get:
		_packed = _packed if _packed else PackedPlants.new(plants)
		return _packed
var _bodies: PlantBodies
var _mesh_sight: Sight
var _impostor_sight: Sight
## The plants that were unpacked lately, the posed ones, and the hidden ones, by number.
var _kept := {}
var _posed := {}
var _hidden := {}
var _not_solid := {}
## An instance for each run of impostors. Two bytes of its custom data have a bit for each plant.
var _runs := PackedFloat32Array()
var _table: ImageTexture
## By tier: the batch of the chosen plants that are at rest, the rows that are drawn, and their instances.
var _chosen := {}
var _rows := {}
var _drawn := {}
var _has_moved := false
## It differs from one scatter to the next, so that they do not all choose anew on the same frame.
@onready var _slack := 0.75 + fmod(get_parent().get_index() * 0.382, 0.5)


class Plant:
	## Without its last number, which is the tier.
	var row: PackedFloat32Array
	var root: Vector3
	var center: Vector3
	var radius: float
	var shape: int
	var stray: float


class Batch:
	var rows: Dictionary
	var bounds: AABB

	func _init(own_rows := {}, own_bounds := AABB()) -> void:
		rows = own_rows
		bounds = own_bounds


func _ready() -> void:
	if colliders.any(func(collider: Shape3D) -> bool: return collider != null) and not Engine.is_editor_hint():
		_add_bodies()
	if tiers[Tier.IMPOSTOR]:
		_add_runs()
	# Until there is a camera to follow.
	if detail_distance and tiers[Tier.IMPOSTOR]:
		_draw_tier(Tier.IMPOSTOR, {ANY_SHAPE: _runs}, _packed.bounds.grow(margin))
	else:
		_choose_all(_coarsest() if detail_distance else Tier.NEAR)
		_draw_meshes()


func follow(view: View) -> void:
	var spread := view.spread / detail_distance if detail_distance else Vector2.ZERO
	share(&"plant_eye", View.z_up(view.eye))
	# Under an orthographic camera a plant would stay halfway through its fade.
	share(&"plant_view", Vector3(spread.x, spread.y, 0.0 if view.is_parallel else FADE))
	if not _mesh_sight:
		share(&"plant_bands", PackedVector2Array(bands + [Vector2.ZERO]))
	if not (_mesh_sight and (not detail_distance or _mesh_sight.holds_for(view, self))):
		_mesh_sight = Sight.new(view, self, Vector2(_step(view, bands[Tier.NEAR].y), TURNS.x) * _slack)
		_choose_meshes()
	if _has_moved:
		_draw_meshes()
	if tiers[Tier.IMPOSTOR] and not (_impostor_sight and _impostor_sight.holds_for(view, self)):
		_impostor_sight = Sight.new(view, self, Vector2(_step(view, bands[Tier.IMPOSTOR].x * 2.0), TURNS.y) * _slack)
		_draw_impostors(Tier.IMPOSTOR, margin)
		_draw_impostors(Tier.FAR_SHADOW, margin * SHADOW_LENGTH)


## The numbers of the plants whose roots at rest lie within a radius, but for the hidden ones.
func near(world_position: Vector3, radius: float) -> PackedInt32Array:
	var place := to_local(world_position)
	var found := PackedInt32Array()
	for block in _packed.blocks_near(place, radius):
		for number in range(block.x, block.y):
			if _packed.root_of(number).distance_to(place) <= radius and number not in _hidden:
				found.append(number)
	return found


## At rest. Its origin is the root, and its Y axis is up.
func pose_of(number: int) -> Transform3D:
	return global_transform * _packed.pose_of(number)


## At rest, in the space of this node.
func root_of(number: int) -> Vector3:
	return _packed.root_of(number)


func height_of(number: int) -> float:
	return pose_of(number).basis.y.length() * extents[int(_packed.custom_of(number).z)].x


func width_of(number: int) -> float:
	return pose_of(number).basis.x.length() * extents[int(_packed.custom_of(number).z)].z


## From 0 to 1. It picks the plant's tint, and when it sways and turns.
func random_of(number: int) -> float:
	return (_packed.custom_of(number).x + _packed.custom_of(number).y) / 1024.0


## Its convex collider for a height of one unit, or null.
func shape_of(number: int) -> Shape3D:
	return colliders[int(_packed.custom_of(number).z)]


## Moves a plant and its shadow, and if asked its collider.
func set_pose(number: int, pose: Transform3D, moves_collider := false) -> void:
	var was_at_rest := number not in _posed
	_posed[number] = _new_plant(number, global_transform.affine_inverse() * pose)
	if moves_collider and _bodies:
		_bodies.set_pose(number, global_transform.affine_inverse() * pose)
	_has_moved = true
	if was_at_rest:
		_note_change(number)


func reset_pose(number: int) -> void:
	if _posed.erase(number):
		_note_change(number)
		if _bodies:
			_bodies.set_pose(number, _packed.pose_of(number))


## With its shadow and its collider.
func set_hidden(number: int, is_hidden: bool) -> void:
	_put(_hidden, number, is_hidden)
	_note_change(number)
	set_solid(number, number not in _not_solid)


func set_solid(number: int, is_solid: bool) -> void:
	_put(_not_solid, number, not is_solid)
	if _bodies:
		_bodies.set_solid(number, is_solid and number not in _hidden)


## The id of the plant that a ray has hit, from its result's collider and shape, or -1.
static func id_hit(collider: Object, shape: int) -> int:
	return PlantBodies.id_hit(collider, shape)


static func _put(numbers: Dictionary, number: int, is_in: bool) -> void:
	if is_in:
		numbers[number] = true
	else:
		numbers.erase(number)


static func _row(pose: Transform3D) -> PackedFloat32Array:
	var axes := pose.basis
	return PackedFloat32Array([
			axes.x.x, axes.y.x, axes.z.x, pose.origin.x, axes.x.y, axes.y.y, axes.z.y, pose.origin.y,
			axes.x.z, axes.y.z, axes.z.z, pose.origin.z, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0])


func _add_bodies() -> void:
	_bodies = PlantBodies.new()
	_bodies.plants = _packed
	_bodies.colliders = colliders
	_bodies.first_id = first_id
	_bodies.collision_layer = collision_layer
	for number: int in _hidden.keys() + _not_solid.keys():
		_bodies.set_solid(number, false)
	add_child(_bodies)


func _add_runs() -> void:
	var row := _row(Transform3D.IDENTITY) + PackedFloat32Array([0.0])
	for run in ceili(count / float(RUN)):
		row[CUSTOM] = run >> 10
		row[CUSTOM + 1] = run & 1023
		_runs.append_array(row)
	for number: int in _hidden.keys() + _posed.keys():
		_note_change(number)
	_table = ImageTexture.create_from_image(_packed.image)
	share(&"plant_table", _table.get_rid())
	share(&"plant_count", count)
	share(&"plant_thinning", thinning)


func _note_change(number: int) -> void:
	if _runs:
		var byte := number / RUN * ROW + CUSTOM + 2 + number % RUN / 8
		var bit := 1 << number % 8
		_runs[byte] = int(_runs[byte]) & ~bit | (bit if number in _hidden or number in _posed else 0)
	_choose_again()


func _choose_again() -> void:
	_mesh_sight = null
	_impostor_sight = null


## How far the camera may move before a choice is made anew, for a band that ends here.
func _step(view: View, end: float) -> float:
	return view.spread.x * 0.03 if view.is_parallel else minf(end * detail_distance / view.spread.y * 0.03, margin)


func _coarsest() -> Tier:
	return MESH_TIERS.filter(func(tier: Tier) -> bool: return bands[tier].y > 0.0 or tier == Tier.NEAR)[-1]


func _new_plant(number: int, pose: Transform3D) -> Plant:
	var plant := Plant.new()
	var custom := _packed.custom_of(number)
	var scales := pose.basis.get_scale().abs()
	plant.row = _row(pose)
	for part in 3:
		plant.row[CUSTOM + part] = custom[part]
	plant.shape = int(custom.z)
	plant.root = pose.origin
	plant.center = pose * (Vector3.UP * extents[plant.shape].x * 0.5)
	plant.radius = scales[scales.max_axis_index()] * extents[plant.shape].y
	plant.stray = 1.0 + STRAY * (random_of(number) * 2.0 - 1.0)
	return plant


func _choose_all(tier: Tier) -> void:
	var all := []
	for number in count:
		if number not in _hidden and number not in _posed:
			_kept[number] = _kept[number] if number in _kept else _new_plant(number, _packed.pose_of(number))
			all.append(_kept[number])
	_chosen = {tier: Batch.new()}
	_add_rows(_chosen[tier], all, tier, Tier.WHOLE)


func _choose_meshes() -> void:
	_has_moved = true
	if not detail_distance:
		_choose_all(Tier.NEAR)
		return
	_chosen = {}
	if _kept.size() > MOST_KEPT:
		_kept.clear()
	_choose(MESH_TIERS, 1.0)
	_choose([Tier.STAND_IN], SHADOW_LENGTH)


## `extent` is how many times its own reach a plant may lie outside the picture.
func _choose(among: Array[Tier], extent: float) -> void:
	var sight := _mesh_sight
	var used := among.filter(func(tier: Tier) -> bool: return bands[tier].y > 0.0)
	if not used:
		return
	var found := tiers.map(func(_parts: Array) -> Array: return [])
	for block in _packed.blocks_in(sight, bands[used[-1]].y * detail_distance / (1.0 - STRAY), margin * extent):
		for number in range(block.x, block.y):
			var plant: Plant = _kept.get(number)
			if not plant:
				plant = _new_plant(number, _packed.pose_of(number))
				_kept[number] = plant
			if sight.gap_to(plant.center) > plant.radius * extent or number in _hidden or number in _posed:
				continue
			var span := sight.remoteness(plant.root.distance_to(sight.eye)) * (plant.stray / detail_distance)
			for tier: Tier in used:
				if span.x < bands[tier].y and span.y > bands[tier].x * (1.0 - FADE):
					found[tier].append(plant)
	for tier: Tier in used:
		_chosen[tier] = Batch.new()
		_add_rows(_chosen[tier], found[tier], tier, tier)


## A posed plant is a mesh at any distance, since impostors stand where the table has them.
func _tiers_of_posed(plant: Plant) -> Array:
	if not (detail_distance and _mesh_sight):
		return [Tier.NEAR]
	var remoteness := _mesh_sight.remoteness(plant.root.distance_to(_mesh_sight.eye)).x * plant.stray / detail_distance
	var gap := _mesh_sight.gap_to(plant.center)
	var found := MESH_TIERS.filter(func(tier: Tier) -> bool: return remoteness < bands[tier].y) + [_coarsest()]
	var has_shadow: bool = remoteness < maxf(bands[Tier.STAND_IN].y, bands[Tier.FAR_SHADOW].y)
	return found.slice(0, int(gap < plant.radius)) + [Tier.STAND_IN].slice(0, int(has_shadow and gap < plant.radius * SHADOW_LENGTH))


## Adds plants to the rows of a tier, which are by the shape of the parts that draw them.
func _add_rows(batch: Batch, added: Array, tier: Tier, band: Tier) -> void:
	var is_merged: bool = tiers[tier] and tiers[tier][0].shape == ANY_SHAPE
	for plant: Plant in added:
		var box := AABB(plant.center, Vector3.ZERO).grow(plant.radius)
		batch.bounds = batch.bounds.merge(box) if batch.rows else box
		var own: PackedFloat32Array = batch.rows.get_or_add(ANY_SHAPE if is_merged else plant.shape, PackedFloat32Array())
		own.append_array(plant.row)
		own.append(band)


func _draw_meshes() -> void:
	_has_moved = false
	var posed := {}
	for number: int in _posed:
		for tier: Tier in [] if number in _hidden else _tiers_of_posed(_posed[number]):
			posed.get_or_add(tier, []).append(_posed[number])
	for tier: Tier in MESH_TIERS + [Tier.STAND_IN]:
		var batch: Batch = _chosen.get(tier, Batch.new())
		if tier in posed:
			batch = Batch.new(batch.rows.duplicate(true), batch.bounds)
			_add_rows(batch, posed[tier], tier, Tier.WHOLE)
		_draw_tier(tier, batch.rows, batch.bounds)


func _draw_impostors(tier: Tier, outside: float) -> void:
	var rows := PackedFloat32Array()
	var end: float = bands[tier].y * detail_distance / (1.0 - STRAY)
	for block in _packed.blocks_in(_impostor_sight, end, outside, thinning * detail_distance) if end else []:
		rows.append_array(_runs.slice(block.x / RUN * ROW, (block.y + RUN - 1) / RUN * ROW))
	var around := AABB(_impostor_sight.eye, Vector3.ZERO).grow(clampf(_impostor_sight.reach(end), 0.0, 1e9) + margin)
	_draw_tier(tier, {ANY_SHAPE: rows}, _packed.bounds.grow(margin).intersection(around))


func _draw_tier(tier: Tier, rows: Dictionary, bounds: AABB) -> void:
	if _rows.get(tier) == [rows, bounds, detail_distance > 0.0]:
		return
	_rows[tier] = [rows, bounds, detail_distance > 0.0]
	for instance: Instance in _drawn.get(tier, []):
		remove_instance(instance)
	_drawn[tier] = []
	var shadow := Shadow.ONLY if tier >= Tier.STAND_IN else Shadow.NONE if detail_distance else Shadow.OWN
	for part: Dictionary in tiers[tier]:
		if rows.get(part.shape):
			var copies := new_multimesh(part.mesh, rows[part.shape].size() / ROW, bounds, true)
			copies.buffer = rows[part.shape]
			_drawn[tier].append(add_instance(copies, materials[part.material], Transform3D.IDENTITY, shadow))
