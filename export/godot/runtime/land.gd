# SPDX-License-Identifier: MIT
@tool
extends Resource
## A ground as maps, in the space of the level's root. Their first row is north.

const PagedMap := preload("paged_map.gd")

## In columns' widths.
@export var heights: HeightMapShape3D
## The north-west corner in Blender's X and Y, and the way to the next column and row.
@export var grid: Vector4
## Whether the edge across a cell runs from its north-west corner.
@export var falls := false
@export var layer_names := []
@export var layer_map := {}

var _samples: PackedFloat32Array
var _layers: PagedMap


## The name of what covers a place, or "" where there is no ground.
func layer_at(place: Vector3) -> String:
	_layers = _layers if _layers else PagedMap.new(layer_map)
	return layer_names[_layers.at(place, Color.BLACK).r8]


## Past the edges, that of the nearest edge.
func height_at(place: Vector3) -> float:
	_samples = _samples if _samples else heights.map_data
	var last := Vector2(cells())
	var exact := cell_at(place).clamp(Vector2.ZERO, last)
	var cell := exact.floor().min(last - Vector2.ONE) + Vector2(0 if falls else 1, 0)
	var t := (exact - cell).abs()
	var start := int(cell.y) * heights.map_width + int(cell.x)
	var along := 1 if falls else -1
	var middle := _samples[start + (along if t.x > t.y else heights.map_width)]
	var end := _samples[start + along + heights.map_width]
	return (lerpf(_samples[start], middle, maxf(t.x, t.y)) + (end - middle) * minf(t.x, t.y)) * grid.z


## In Blender's axes.
func normal_at(place: Vector3) -> Vector3:
	var east := Vector3(grid.z, 0, 0)
	var north := Vector3(0, 0, grid.w)
	return Vector3(
			(height_at(place - east) - height_at(place + east)) / grid.z,
			(height_at(place + north) - height_at(place - north)) / grid.w, 2.0).normalized()


func cells() -> Vector2i:
	return Vector2i(heights.map_width - 1, heights.map_depth - 1)


func cell_at(place: Vector3) -> Vector2:
	return Vector2((place.x - grid.x) / grid.z, (-place.z - grid.y) / grid.w)
