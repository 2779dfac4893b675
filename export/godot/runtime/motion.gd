# SPDX-License-Identifier: MIT
extends Node
## Animates its parent as in Blender. Remove it to move and change the parent yourself.

const Keys := preload("keys.gd")

## As metadata: for each frame, the three axes and the origin in the space of the level's root.
@export var keys: Resource
## The tracks of the parent's other properties, by their names.
@export var tracks := {}


## The root calls this on every frame of a running game.
func play(frames: float, level: Node3D) -> void:
	var parent := get_parent()
	if keys:
		var poses: PackedVector3Array = keys.get_meta(&"poses")
		var columns := range(4).map(func(part: int) -> Vector3: return Keys.value_at(poses, frames, part, 4))
		parent.global_transform = level.global_transform * Transform3D(columns[0], columns[1], columns[2], columns[3])
	for property: String in tracks:
		var before: Variant = parent.get(property)
		var value: Variant = type_convert(Keys.value_at(tracks[property], frames), typeof(before))
		if value != before:
			parent.set(property, value)
