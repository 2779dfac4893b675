# SPDX-License-Identifier: MIT
extends Node
## Moves its parent as that moves in Blender. Remove it to move the parent yourself.

const Keys := preload("keys.gd")

## As metadata: for each frame, the three axes and the origin in the space of the level's root.
@export var keys: Resource


## The root calls this on every frame of a running game.
func play(frames: float, level: Node3D) -> void:
	var poses: PackedVector3Array = keys.get_meta(&"poses")
	var columns := range(4).map(func(part: int) -> Vector3: return Keys.value_at(poses, frames, part, 4))
	get_parent().global_transform = level.global_transform * Transform3D(columns[0], columns[1], columns[2], columns[3])
