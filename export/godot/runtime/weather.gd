# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## A level's weather as time goes by: keyframes, the day, the year, and how far the wind has come.

const Formulas := preload("weather_formulas.gd")
const Keys := preload("keys.gd")

## By the names of Blender's scene properties, in its units.
var state: Dictionary
## What the shaders read, by the names of their uniforms.
var painted := {}

var _level: Node3D
var _data: Dictionary
var _keys: Dictionary
var _painted_from := {}
## For each thing that travels: where it would have been at time 0, and its pace, in its own sizes.
var _starts := {}
var _paces := {}
## In a loop, how far apart the two copies of each noise lie, and in which round that was set.
var _laps := {}
var _rounds := {}
var _course: Array[Expression] = []
var _noon_color: Vector3
var _is_morning := false
## Whether another level's day lights this one.
var _is_led := false
var _lit_for := []


func _init(level: Node3D, data: Dictionary) -> void:
	_level = level
	_data = data
	state = data.state.duplicate()
	_keys = data.keyed.duplicate()
	_noon_color = data.noon_color
	for text: String in data.course:
		_course.append(Expression.new())
		_course[-1].parse(text, ["hour", "pi"])


func has_day() -> bool:
	return not _course.is_empty()


## It takes the place of any keyframes.
func change(key: String, value: Variant) -> void:
	state[key] = value
	_keys.erase(key)


## Moves the hour or the season on by some days or years.
func advance(key: String, rounds: float, span: float) -> void:
	change(key, fposmod(state[key] + rounds * span, span))


func set_noon_color(color: Color) -> void:
	var linear := color.srgb_to_linear()
	_noon_color = Vector3(linear.r, linear.g, linear.b)


## Takes part in the day of the level whose sun lights this one, even with no day cycle of its own.
func join_day(leading: RefCounted) -> void:
	_is_led = leading != self and leading.state.gs_has_daylight > 0.0
	state.gs_has_daylight = 1.0 if _is_led else _data.state.gs_has_daylight
	if _is_led:
		_is_morning = leading._is_morning
		# It goes on from this hour if that level is unloaded.
		state.gs_time_of_day = leading.state.gs_time_of_day


func repaint() -> void:
	_painted_from = {}
	_lit_for = []


## Gives an environment the weather's ambient light, and under scene shading its fog.
func light_up(sky: Environment) -> void:
	sky.ambient_light_color = _as_color(painted.weather_ambient)
	if sky.sky and sky.sky.sky_material is PanoramaSkyMaterial:
		sky.sky_rotation = _level.global_rotation
	if state.gs_shading > 0.0:
		var in_world: bool = painted.weather_fog_in_world > 0.0
		sky.fog_enabled = state.gs_fog > 0.0
		sky.fog_density = state.gs_fog
		sky.fog_depth_begin = state.gs_fog_start
		sky.fog_depth_end = state.gs_fog_start + state.gs_fog_distance * 1.25
		sky.fog_light_color = _as_color(painted.weather_ambient if in_world else painted.weather_fog_color)


static func _as_color(linear: Vector3) -> Color:
	return Color(linear.x, linear.y, linear.z).linear_to_srgb()


## The level moves and tints its own lights. Those of another it only follows.
func update(sun: DirectionalLight3D, moon: DirectionalLight3D, owns_lights: bool) -> void:
	_play_keys()
	if not _is_led:
		_is_morning = state.gs_day_cycle > 0.0 and state.gs_time_of_day < 12.0
	state.gs_has_seasons = float(state.gs_season != 1.0)
	state.gs_has_sun = float(sun != null)
	var is_day: bool = sun and state.gs_has_daylight > 0.0
	if is_day and owns_lights and has_day() and state.gs_day_cycle > 0.0:
		_aim(sun, _course[0].execute([state.gs_time_of_day, PI]), _course[1].execute([state.gs_time_of_day, PI]))
	if sun:
		state.gs_sun_direction = _direction_to(sun)
		state.gs_sun_shadows = float(sun.shadow_enabled)
	if is_day:
		_paint_day(sun, moon, owns_lights)
	state.gs_sun_light = _light_of(sun)
	state.gs_moon_light = _light_of(moon)
	if state != _painted_from:
		_painted_from = state.duplicate()
		painted = Formulas.weather(state)
		for uniform: StringName in painted:
			_level.share(uniform, painted[uniform])
	for what: String in Formulas.TRAVELS:
		_travel(what)


func _play_keys() -> void:
	for key: String in _keys:
		state[key] = Keys.value_at(_keys[key], _level.frame - _level.first_frame)


func _direction_to(light: Node3D) -> Vector3:
	return (_level.to_land.basis * light.global_basis.z).normalized()


func _light_of(light: Light3D) -> Vector3:
	if not light or not light.is_visible_in_tree():
		return Vector3.ZERO
	var color := light.light_color.srgb_to_linear()
	return Vector3(color.r, color.g, color.b) * light.light_energy


## By its tilt from the zenith and its turn, as Blender has them.
func _aim(light: Node3D, tilt: float, turn: float) -> void:
	var turned := Basis(Vector3.BACK, turn) * Basis(Vector3.RIGHT, tilt)
	light.global_basis = (_level.to_land.basis.inverse() * turned).orthonormalized()


func _paint_day(sun: DirectionalLight3D, moon: DirectionalLight3D, owns_lights: bool) -> void:
	var way: Vector3 = state.gs_sun_direction
	var phase := 90.0 + rad_to_deg(way.angle_to(Vector3.BACK)) * (1.0 if _is_morning else -1.0)
	var next := clampi(Formulas.PHASES.bsearch(phase), 1, Formulas.PHASES.size() - 1)
	var share := clampf(inverse_lerp(Formulas.PHASES[next - 1], Formulas.PHASES[next], phase), 0.0, 1.0)
	for key: String in Formulas.DAYLIGHT:
		state[key] = Formulas.DAYLIGHT[key][next - 1].lerp(Formulas.DAYLIGHT[key][next], share)
	if owns_lights and _lit_for != [sun, way]:
		_lit_for = [sun, way]
		_tint(sun, state.gs_daylight_sun * _noon_color)
		if moon:
			# Across from the sun, and low enough for a level camera to see.
			_aim(moon, 1.4 + way.z * 0.45, atan2(-way.x, way.y))
			_tint(moon, state.gs_daylight_moon)
	if moon:
		state.gs_moon_direction = _direction_to(moon)


## A light that is out costs no shadows.
func _tint(light: Light3D, color: Vector3) -> void:
	light.light_color = _as_color(color)
	light.visible = color != Vector3.ZERO


## The way is the sum of all paces so far, so that a change of wind moves no gust.
func _travel(what: String) -> void:
	var keys: Dictionary = Formulas.TRAVELS[what]
	var size: float = state.get(keys.size_key, 1.0)
	var pace := Vector2.from_angle(state[keys.direction]) / size
	for factor: String in keys.factors:
		pace *= state[factor]
	var loop: float = state.gs_loop_frames
	var seconds: float = (fposmod(_level.frame + 0.05, loop) - 0.05 if loop else _level.frame) / _level.fps
	if what in _starts:
		_starts[what] += (_paces[what] - pace) * seconds
	else:
		_starts[what] = _data.ways[what] / size - pace * seconds if what in _data.ways else Vector2.ZERO
	# A lap may change only between two rounds, where one of the copies is faded out.
	var this_round := Vector2(loop, floorf((_level.frame + 0.05) / loop) if loop else 0.0)
	if _rounds.get(what) != this_round:
		if what in _rounds and _rounds[what].x == loop:
			_starts[what] += _paces[what] * loop / _level.fps - _laps[what]
		_rounds[what] = this_round
		_laps[what] = pace * loop / _level.fps
	_paces[what] = pace
	var way: Vector2 = (_starts[what] + pace * seconds) * size
	var lap: Vector2 = _laps[what] * size
	_level.share("weather_%s_way" % what, Vector3(way.x, way.y, 1.0))
	_level.share("weather_%s_lap" % what, Vector3(lap.x, lap.y, 0.0))
