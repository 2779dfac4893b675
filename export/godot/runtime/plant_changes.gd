# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Finds single plants for a game, and shakes, fells and removes them. It goes by the level's clock.

const Plants := preload("plants.gd")

## A shake lasts this many seconds.
const SHAKE := 1.8
## A plant falls for this many seconds times the root of its height, and then bounces for the second.
const FALL := 0.55
const BOUNCE := 0.5
## A saved plant is the one whose root lies this near to its place.
const SAME_PLACE := 0.02

var scatters: Array[Plants] = []
## It counts the changes, so that what depends on the plants can tell when to look again.
var version := 0

var _level: Node3D
## By id, each in the space of the level's root: the level way in which a plant was felled,
## and how the node of a prop has moved its plant.
var _felled := {}
var _moves := {}
## By id, the second at which a fall or a shake began, until it is over.
var _falls := {}
var _shakes := {}
## The ids of the plants that were removed, and of the props whose nodes do not show.
var _removed := {}
var _unseen := {}


func _init(level: Node3D) -> void:
	_level = level


func near(place: Vector3, radius: float) -> Array[Dictionary]:
	var ids := _moves.keys().filter(func(id: int) -> bool: return _is_there(id))
	for scatter in scatters:
		for number in scatter.near(place, radius) if is_instance_valid(scatter) and scatter.is_visible_in_tree() else []:
			if scatter.first_id + number not in _moves:
				ids.append(scatter.first_id + number)
	var found: Array[Dictionary] = []
	found.assign(ids.map(described).filter(func(plant: Dictionary) -> bool:
		return plant.position.distance_to(place) <= radius))
	found.sort_custom(func(a: Dictionary, b: Dictionary) -> bool:
		return a.position.distance_squared_to(place) < b.position.distance_squared_to(place))
	return found


## Empty for a plant that is not there.
func described(id: int) -> Dictionary:
	if not _is_there(id):
		return {}
	var scatter := scatter_of(id)
	var pose := _standing_pose(id)
	var growth := pose.basis.y.length() / scatter.pose_of(id - scatter.first_id).basis.y.length() if id in _moves else 1.0
	return {
		"id": id,
		"kind": scatter.kind,
		"position": pose.origin,
		"height": scatter.height_of(id - scatter.first_id) * growth,
		"felled": id in _felled,
	}


func scatter_of(id: int) -> Plants:
	for scatter: Variant in scatters:
		if is_instance_valid(scatter) and id >= scatter.first_id and id < scatter.first_id + scatter.count:
			return scatter
	return null


func shake(id: int) -> bool:
	if not _may_change(id) or id in _felled:
		return false
	_shakes[id] = _level.seconds
	return true


func fell(id: int, direction: Vector3) -> bool:
	var way := (_level.global_basis.inverse() * direction * Vector3(1, 0, 1)).normalized()
	if not (way.is_finite() and way):
		push_error("direction cannot be %s: give a way along the ground" % direction)
		return false
	if not _may_change(id) or id in _felled:
		return false
	_felled[id] = way
	_falls[id] = _level.seconds
	_shakes.erase(id)
	version += 1
	return true


func remove(id: int) -> bool:
	if not _may_change(id):
		return false
	_removed[id] = true
	_show(id)
	return true


## For the node of a prop that is drawn with others of its kind.
func follow_prop(id: int, move: Transform3D, is_seen: bool) -> void:
	_moves[id] = move
	if is_seen:
		_unseen.erase(id)
	else:
		_unseen[id] = true
	_show(id)


## The root calls this on every frame.
func update() -> void:
	for id: int in _falls.keys() + _shakes.keys():
		_pose(id)


## It holds only numbers, text and arrays, so that JSON keeps it.
func saved() -> Dictionary:
	return {
		"removed": _removed.keys().filter(scatter_of).map(_address_of),
		"felled": _felled.keys().filter(scatter_of).map(func(id: int) -> Array:
			return _address_of(id) + [_felled[id].x, _felled[id].z]),
	}


static func is_saved(changes: Dictionary) -> bool:
	return _are_rows(changes.get("removed", []), 4) and _are_rows(changes.get("felled", []), 6)


## Puts all plants back, and then takes the saved ones down at once. Returns how many are no longer there.
func restore(changes: Dictionary) -> int:
	var changed := _removed.merged(_felled).merged(_shakes).keys()
	for own: Dictionary in [_removed, _felled, _falls, _shakes]:
		own.clear()
	changed.map(_show)
	var rows: Array = changes.get("removed", []) + changes.get("felled", [])
	var ids := rows.map(_id_at)
	for number in rows.size():
		if ids[number] >= 0:
			if rows[number].size() == 4:
				_removed[ids[number]] = true
			else:
				_felled[ids[number]] = Vector3(rows[number][4], 0, rows[number][5]).normalized()
			_show(ids[number])
	return ids.count(-1)


static func _are_rows(rows: Variant, size: int) -> bool:
	return rows is Array and rows.all(func(row: Variant) -> bool:
		return row is Array and row.size() == size and row[0] is String and row.slice(1).all(func(x: Variant) -> bool:
			return (x is float or x is int) and is_finite(x)))


## A scatter's path and a root's place in it. Unlike an id, they outlast a new export with more plants.
func _address_of(id: int) -> Array:
	var scatter := scatter_of(id)
	var root := scatter.root_of(id - scatter.first_id)
	return [String(_level.get_path_to(scatter)), root.x, root.y, root.z]


func _id_at(address: Array) -> int:
	var scatter := _level.get_node_or_null(address[0]) as Plants
	if scatter not in scatters:
		return -1
	var root := Vector3(address[1], address[2], address[3])
	# The hidden plant of a prop is not among those that are near.
	var numbers := Array(scatter.near(scatter.to_global(root), SAME_PLACE))
	numbers += _unseen.keys().filter(func(id: int) -> bool: return scatter_of(id) == scatter).map(
			func(id: int) -> int: return id - scatter.first_id)
	var best := -1
	var least := SAME_PLACE
	for number: int in numbers:
		if scatter.root_of(number).distance_to(root) < least:
			least = scatter.root_of(number).distance_to(root)
			best = scatter.first_id + number
	return best


func _is_there(id: int) -> bool:
	return scatter_of(id) and id not in _removed and id not in _unseen


func _may_change(id: int) -> bool:
	if not scatter_of(id):
		push_error("No plant has the id %s: take one from plants_near() or plant_hit()" % id)
	return _is_there(id)


func _show(id: int) -> void:
	var scatter := scatter_of(id)
	if scatter:
		scatter.set_hidden(id - scatter.first_id, not _is_there(id))
		_pose(id)
		version += 1


func _standing_pose(id: int) -> Transform3D:
	var scatter := scatter_of(id)
	var rest := scatter.pose_of(id - scatter.first_id)
	return _level.global_transform * _moves[id] * _level.global_transform.affine_inverse() * rest if id in _moves else rest


func _pose(id: int) -> void:
	var scatter := scatter_of(id)
	if not _is_there(id):
		_falls.erase(id)
		_shakes.erase(id)
		return
	var number := id - scatter.first_id
	var pose := _standing_pose(id)
	var height := maxf(scatter.height_of(number), 0.05)
	if id in _felled:
		var way: Vector3 = (_level.global_basis * _felled[id]).normalized()
		var angle := _lying_angle(pose.origin, way, height, scatter.width_of(number)) * _fallen_share(id, height)
		pose.basis = pose.basis.rotated(Vector3.UP.cross(way).normalized(), angle) if way else pose.basis
	elif id in _shakes:
		pose.basis = _shaken(id, height, scatter.random_of(number)) * pose.basis
	if id in _felled or id in _shakes or id in _moves:
		scatter.set_pose(number, pose, id not in _shakes)
	else:
		scatter.reset_pose(number)


## It comes to rest on its crown, which the fall has pressed flat.
func _lying_angle(root: Vector3, way: Vector3, height: float, width: float) -> float:
	var angle := PI
	for share: float in [0.35, 0.7, 0.95]:
		var rise: float = _level.height_at(root + way * height * share) - root.y
		angle = minf(angle, atan2(height * share, (0.0 if is_nan(rise) else rise) + width * 0.2 * share))
	return angle


## It tips slowly, comes down fast, and bounces once.
func _fallen_share(id: int, height: float) -> float:
	var length := FALL * sqrt(height)
	var age: float = _level.seconds - _falls.get(id, -INF)
	if age < 0.0 or age >= length + BOUNCE:
		_falls.erase(id)
		return 1.0
	var late := (age - length) / BOUNCE
	return pow(age / length, 2.5) if late < 0.0 else 1.0 - 0.07 * sin(late * PI) * (1.0 - late)


## A low plant whips far and fast, and a tall one shudders.
func _shaken(id: int, height: float, random: float) -> Basis:
	var age: float = _level.seconds - _shakes[id]
	if age < 0.0 or age >= SHAKE:
		_shakes.erase(id)
		return Basis.IDENTITY
	var angle := minf(0.22 / sqrt(height), 0.3) * pow(1.0 - age / SHAKE, 2.0) * sin(age * TAU * minf(4.5 / pow(height, 0.3), 6.0))
	return Basis(Vector3.RIGHT.rotated(Vector3.UP, random * TAU + age), angle)
