# SPDX-License-Identifier: MIT
extends Node3D
## A prop that is drawn together with others of its kind. Its plant moves, hides and goes with it.

## The plant's root lies at most this far from the prop's origin.
const REACH := 2.0

var _level: Node3D
## In the space of the level's root.
var _rest: Transform3D
var _followed := [Transform3D.IDENTITY, true]
var _id := -1


func _ready() -> void:
	_level = get_parent()
	_rest = transform
	set_notify_transform(true)


func _notification(what: int) -> void:
	if what not in [NOTIFICATION_TRANSFORM_CHANGED, NOTIFICATION_VISIBILITY_CHANGED, NOTIFICATION_UNPARENTED]:
		return
	if not (is_instance_valid(_level) and _level.is_inside_tree() and _level.is_visible_in_tree()):
		return
	var now := [_followed[0], is_inside_tree() and is_visible_in_tree()]
	if is_inside_tree():
		now[0] = _level.global_transform.affine_inverse() * global_transform * _rest.affine_inverse()
	# Far from the origin, a move of the whole level leaves a rounding error.
	var has_moved: bool = (now[0] * _rest.origin).distance_to(_followed[0] * _rest.origin) > 0.002
	if has_moved or now[1] != _followed[1] or not now[0].basis.is_equal_approx(_followed[0].basis):
		_followed = now
		_id = _id if _id >= 0 else _find_plant()
		_level._plants.follow_prop(_id, now[0], now[1])


func _find_plant() -> int:
	var place := _level.to_global(_rest.origin)
	var found := -1
	var least := INF
	for scatter: Variant in _level._plants.scatters:
		for number: int in scatter.near(place, REACH) if is_instance_valid(scatter) else []:
			var offset: Vector3 = (scatter.pose_of(number).origin - place) * Vector3(1, 0.01, 1)
			if offset.length() < minf(least, 0.05):
				least = offset.length()
				found = scatter.first_id + number
	return found
