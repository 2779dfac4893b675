# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## The time of all levels in one world. It lasts as long as one of them is loaded.

const LEVELS := &"greensward_levels"

var playing := true
var seconds := 0.0
var day_length := 0.0
var year_length := 0.0
## In the order in which they came.
var levels: Array[Node3D] = []

var _counted := 0.0
var _stepped_in := -1


## The clock that a level has from now on. One that already runs in its world comes first.
func joined(level: Node3D) -> RefCounted:
	var clock: RefCounted = self
	for other: Node3D in [] if Engine.is_editor_hint() else level.get_tree().get_nodes_in_group(LEVELS):
		if other != level and other.get_world_3d() == level.get_world_3d():
			clock = other._clock
	clock.day_length = clock.day_length if clock.day_length else day_length
	clock.year_length = clock.year_length if clock.year_length else year_length
	clock.levels.append(level)
	level.add_to_group(LEVELS)
	return clock


## A clock of its own for a level that leaves.
func left(level: Node3D) -> RefCounted:
	levels.erase(level)
	level.remove_from_group(LEVELS)
	var own: RefCounted = get_script().new()
	for property in ["playing", "seconds", "day_length", "year_length", "_counted"]:
		own.set(property, get(property))
	return own


## Every level calls this on every frame, and the first call counts.
func step(delta: float) -> void:
	if playing and delta > 0.0 and _stepped_in != Engine.get_process_frames():
		_stepped_in = Engine.get_process_frames()
		seconds += delta


## Moves the hour of the leading level on, and the season of all.
func pass_time(leader: Node3D) -> void:
	var passed := seconds - _counted
	_counted = seconds
	if day_length > 0.0 and leader._weather.has_day():
		leader._weather.advance("gs_time_of_day", passed / day_length, 24.0)
	if year_length > 0.0:
		levels[0]._weather.advance("gs_season", passed / year_length, 4.0)
		for level in levels:
			level._weather.change("gs_season", levels[0]._weather.state.gs_season)
