# SPDX-License-Identifier: MIT
@tool
extends Node3D
## One leaf of a gate. It stands at its hinge, and the shut leaf lies along its X axis.

## 0 shuts it, and 1 swings it clear of the path.
@export_range(0, 1) var opening := 1.0:
	set(value):
		opening = value
		if is_node_ready():
			_swing()
## From shut to open, in radians.
@export_storage var swing := 0.0
## How steeply it rises from the hinge at even steps from shut to open, to follow the land.
@export_storage var slopes := [0.0, 0.0]


func _ready() -> void:
	_swing()


func _swing() -> void:
	var place := clampf(opening, 0.0, 1.0) * (slopes.size() - 1)
	var step := mini(int(place), slopes.size() - 2)
	var slope := lerpf(slopes[step], slopes[step + 1], place - step)
	var turn := Basis(Vector3.UP, swing * opening)
	$Leaf.basis = turn * Basis(Vector3(1, slope, 0), Vector3.UP, Vector3.BACK)
	# Physics takes no shear.
	$Collision.basis = turn * Basis(Vector3.BACK, atan(slope))
