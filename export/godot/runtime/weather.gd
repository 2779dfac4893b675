# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## A level's weather as time goes by: keyframes, the day, the year, and how far the wind has come.

const Formulas := preload("weather_formulas.gd")
const Keys := preload("keys.gd")
## Metadata of a borrowed light: the weather that moves it.
const BORROWER := &"_greensward_borrower"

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
var _is_morning := false
var _lit_for := []
## The light of the game or of another level that the hour moves, and its color and turn before that.
var _borrowed: DirectionalLight3D
var _lent_as := []


func _init(level: Node3D, data: Dictionary) -> void:
	_level = level
	_data = data
	state = data.state.duplicate()
	_keys = data.keyed.duplicate()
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


## Leaves a light that is not the level's own as it was found.
func give_back_light() -> void:
	if is_instance_valid(_borrowed):
		_borrowed.remove_meta(BORROWER)
		_borrowed.light_color = _lent_as[0]
		_borrowed.basis = _lent_as[1]
	_borrowed = null
	_lit_for = []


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


static func _as_linear(color: Color) -> Vector3:
	var linear := color.srgb_to_linear()
	return Vector3(linear.r, linear.g, linear.b)


## The leading level's hour moves and tints the sun, and all other levels take part in its day.
func update(leading: RefCounted, sun: DirectionalLight3D, moon: DirectionalLight3D, is_own_sun: bool) -> void:
	_play_keys()
	var is_led: bool = leading != self and leading.state.gs_has_daylight > 0.0
	var runs_day: bool = leading == self and sun and has_day() and state.gs_day_cycle > 0.0
	var borrows := runs_day and not is_own_sun and _level.is_visible_in_tree() and not Engine.is_editor_hint()
	if _borrowed != (sun if borrows else null):
		give_back_light()
	state.gs_has_daylight = 1.0 if is_led else _data.state.gs_has_daylight
	state.gs_has_seasons = float(state.gs_season != 1.0)
	state.gs_has_sun = float(sun != null)
	state.gs_sun_shadows = float(sun.shadow_enabled) if sun else state.gs_sun_shadows
	_is_morning = leading._is_morning if is_led else state.gs_day_cycle > 0.0 and state.gs_time_of_day < 12.0
	if is_led:
		_join_day(leading)
	elif borrows:
		_run_day_with(sun)
	else:
		_follow(sun, moon, runs_day and is_own_sun, leading == self and is_own_sun)
	if state != _painted_from:
		_painted_from = state.duplicate()
		painted = Formulas.weather(state)
		for uniform: StringName in painted:
			_level.share(uniform, painted[uniform])
	if borrows:
		_shine_as_sun_or_moon(sun)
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
	return _as_linear(light.light_color) * light.light_energy


## The sun's axes in land space. Its tilt from the zenith and its turn are as Blender has them.
func _sun_axes() -> Basis:
	var hour := [state.gs_time_of_day, PI]
	return Basis(Vector3.BACK, _course[1].execute(hour)) * Basis(Vector3.RIGHT, _course[0].execute(hour))


## Across from the sun, and low enough for a level camera to see.
func _moon_axes() -> Basis:
	var way: Vector3 = state.gs_sun_direction
	return Basis(Vector3.BACK, atan2(-way.x, way.y)) * Basis(Vector3.RIGHT, 1.4 + way.z * 0.45)


func _aim(light: Node3D, axes: Basis) -> void:
	light.global_basis = (_level.to_land.basis.inverse() * axes).orthonormalized()


func _paint_day() -> void:
	var way: Vector3 = state.gs_sun_direction
	var phase := 90.0 + rad_to_deg(way.angle_to(Vector3.BACK)) * (1.0 if _is_morning else -1.0)
	var next := clampi(Formulas.PHASES.bsearch(phase), 1, Formulas.PHASES.size() - 1)
	var share := clampf(inverse_lerp(Formulas.PHASES[next - 1], Formulas.PHASES[next], phase), 0.0, 1.0)
	for key: String in Formulas.DAYLIGHT:
		state[key] = Formulas.DAYLIGHT[key][next - 1].lerp(Formulas.DAYLIGHT[key][next], share)


## The shaders take the lights as they stand, after the hour has moved and tinted the level's own.
func _follow(sun: DirectionalLight3D, moon: DirectionalLight3D, aims: bool, tints: bool) -> void:
	if aims:
		_aim(sun, _sun_axes())
	if sun:
		state.gs_sun_direction = _direction_to(sun)
	if sun and state.gs_has_daylight > 0.0:
		_paint_day()
		if tints and _lit_for != [sun, state.gs_sun_direction]:
			_lit_for = [sun, state.gs_sun_direction]
			_tint(sun, state.gs_daylight_sun * _data.noon_color)
			if moon:
				_aim(moon, _moon_axes())
				_tint(moon, state.gs_daylight_moon)
		state.gs_moon_direction = _direction_to(moon) if moon else _moon_axes().z
	state.gs_sun_light = _light_of(sun)
	state.gs_moon_light = _light_of(moon)


func _join_day(leading: RefCounted) -> void:
	# It goes on from this hour if that level is unloaded.
	for key in ["gs_time_of_day", "gs_sun_light", "gs_moon_light"]:
		state[key] = leading.state[key]
	for key in ["gs_sun_direction", "gs_moon_direction"]:
		state[key] = (_level.to_land.basis * leading._level.to_land.basis.inverse() * leading.state[key]).normalized()
	_paint_day()


## The day of a level that has only a borrowed light, whose own color is that of noon.
func _run_day_with(light: DirectionalLight3D) -> void:
	if not _borrowed:
		if light.has_meta(BORROWER):
			light.get_meta(BORROWER).give_back_light()
		light.set_meta(BORROWER, self)
		_borrowed = light
		_lent_as = [light.light_color, light.basis]
	state.gs_sun_direction = _sun_axes().z
	state.gs_moon_direction = _moon_axes().z
	_paint_day()
	state.gs_sun_light = state.gs_daylight_sun * _as_linear(_lent_as[0]) * light.light_energy
	state.gs_moon_light = state.gs_daylight_moon * light.light_energy


func _shine_as_sun_or_moon(light: DirectionalLight3D) -> void:
	var is_night: bool = painted.weather_sun_direction.dot(state.gs_sun_direction) < 0.999
	_aim(light, _moon_axes() if is_night else _sun_axes())
	light.light_color = _as_color(state.gs_daylight_moon if is_night else state.gs_daylight_sun * _as_linear(_lent_as[0]))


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
