# SPDX-License-Identifier: MIT
@tool
extends Resource
## A ground's lake, ponds and streams, at the samples of its land.

const Land := preload("land.gd")

@export var land: Land
## The level at every sample that the chart does not list.
@export var lake := 0.0
## As metadata: the listed samples in rising order, and for each its level and its flow east and north.
@export var chart: Resource

var _samples: PackedInt32Array
var _values: PackedVector3Array


## The level and the flow east and north, at a place in the space of the level's root.
## On dry land the level lies under the ground.
func surface_at(place: Vector3) -> Vector3:
	if _samples.is_empty():
		_samples = chart.get_meta(&"samples").to_int32_array()
		_values = chart.get_meta(&"values")
	var last := Vector2(land.cells())
	var exact := land.cell_at(place).clamp(Vector2.ZERO, last)
	var cell := exact.floor().min(last - Vector2.ONE)
	var north := int(cell.y) * land.heights.map_width + int(cell.x)
	var south := north + land.heights.map_width
	var t := exact - cell
	return (_sample(north) * (1.0 - t.x) + _sample(north + 1) * t.x) * (1.0 - t.y) + (
			_sample(south) * (1.0 - t.x) + _sample(south + 1) * t.x) * t.y


func _sample(number: int) -> Vector3:
	var found := _samples.bsearch(number)
	return _values[found] if found < _samples.size() and _samples[found] == number else Vector3(lake, 0, 0)
