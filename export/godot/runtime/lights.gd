# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Finds the one light that shines on all levels of a world, and puts a level's own lights out.

## All directional lights in the tree.
var known: Array[DirectionalLight3D] = []

var _level: Node3D
## Whether the level's own sun and moon may shine.
var _are_lit := [true, true]


func _init(level: Node3D) -> void:
	_level = level


func note(node: Node) -> void:
	if node is DirectionalLight3D and node not in known:
		known.append(node)


func forget(node: Node) -> void:
	if node is DirectionalLight3D:
		known.erase(node)


func forget_all() -> void:
	known.clear()


## The level whose hour counts: the first with a day cycle, or else the first with a sun.
func leader() -> Node3D:
	var levels := _shown_levels()
	for level: Node3D in levels:
		if level._weather.has_day():
			return level
	for level: Node3D in levels:
		if _brings(level, level.sun):
			return level
	return _level


## One that was picked by hand, or else the game's, or else a level's. It may be null.
func shining() -> DirectionalLight3D:
	var levels := [leader()] + _shown_levels()
	for level: Node3D in levels:
		if is_instance_valid(level.sun) and level.sun.is_inside_tree() and not _brings(level, level.sun):
			return level.sun
	var games := _games_sun()
	if games and levels[0].prefers_games_sun and not Engine.is_editor_hint():
		return games
	for level: Node3D in levels:
		if _brings(level, level.sun):
			return level.sun
	return games


## Lights the level's weather, and lets the weather move the light if this level leads.
func update(weather: RefCounted) -> void:
	var leading := leader()
	var light := shining()
	var is_own := light and _brings(_level, light)
	var lit := [is_own, is_own and leading == _level]
	if lit != _are_lit and not Engine.is_editor_hint():
		for number in 2:
			var own: Variant = [_level.sun, _level.moon][number]
			if lit[number] != _are_lit[number] and _brings(_level, own):
				own.visible = lit[number]
		_are_lit = lit
		weather.repaint()
	var moon: DirectionalLight3D = _level.moon if lit[1] and is_instance_valid(_level.moon) else null
	weather.update(leading._weather, light, moon, is_own)


func _shown_levels() -> Array:
	return _level._clock.levels.filter(func(level: Node3D) -> bool: return level.is_visible_in_tree())


static func _brings(level: Node3D, light: Variant) -> bool:
	return is_instance_valid(light) and level.is_ancestor_of(light)


func _games_sun() -> DirectionalLight3D:
	for light in known:
		var is_a_levels: bool = _level._clock.levels.any(func(level: Node3D) -> bool:
			return (light == level.sun or light == level.moon) and level.is_ancestor_of(light))
		if (not is_a_levels and light.is_visible_in_tree() and light.get_world_3d() == _level.get_world_3d()
				and light.sky_mode != DirectionalLight3D.SKY_MODE_SKY_ONLY):
			return light
	return null
