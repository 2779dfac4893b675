# SPDX-License-Identifier: MIT
@tool
extends Node3D
## The root of a level: its time and weather, and what a game may ask of its land.
##
## A CharacterBody3D parts the grass, and so does any Node3D in the group "greensward_characters".
## One in "greensward_gusts" blows on it. Both take their settings from their metadata. Under
## stylized shading, an omni or spot light in "greensward_lamps" lights it.

const Actors := preload("actors.gd")
const Clock := preload("clock.gd")
const Drawing := preload("drawing.gd")
const Drift := preload("drift.gd")
const Endless := preload("endless.gd")
const Field := preload("field.gd")
const Formulas := preload("weather_formulas.gd")
const Keys := preload("keys.gd")
const Lights := preload("lights.gd")
const Motion := preload("motion.gd")
const PlantChanges := preload("plant_changes.gd")
const Plants := preload("plants.gd")
const Quality := preload("quality.gd")
const Settings := preload("settings.gd")
const View := preload("view.gd")
const Weather := preload("weather.gd")

const CHARACTERS := Actors.CHARACTERS
const LAMPS := Actors.LAMPS
const GUSTS := Actors.GUSTS
const MAX_CHARACTERS := Actors.MAX_CHARACTERS
const MAX_LAMPS := Actors.MAX_LAMPS
const HOUR_SETTINGS := [&"time_of_day", &"day_cycle"]
const Z_UP := Transform3D(Vector3(1, 0, 0), Vector3(0, 0, 1), Vector3(0, -1, 0), Vector3.ZERO)

## The light that the shading follows. One from outside the level comes before all others.
@export var sun: DirectionalLight3D
## A day cycle lights the night with it.
@export var moon: DirectionalLight3D
## If the game has a DirectionalLight3D, that is the sun and the moon, and the level's own are put out.
@export var prefers_games_sun := true
## All levels in a world share this, `seconds`, and the lengths of the day and the year.
@export var playing := true:
	get:
		return _clock.playing
	set(value):
		_clock.playing = value
## The frame of Blender's timeline at which wind and clouds start.
@export var start_frame := 1.0
@export var fps := 24.0
## Seconds in which a day goes by. At 0 the hour stands still, or follows its keyframes.
@export_range(0, 3600, 1, "or_greater", "suffix:s") var day_length := 0.0:
	get:
		return _clock.day_length
	set(value):
		_clock.day_length = value
## Seconds in which a year goes by. At 0 the season stands still, or follows its keyframes.
@export_range(0, 3600, 1, "or_greater", "suffix:s") var year_length := 0.0:
	get:
		return _clock.year_length
	set(value):
		_clock.year_length = value
## Every CharacterBody3D parts the grass, whether it is in the group or not.
@export var bodies_part_grass := true
## Leaves between the camera and this node fade away. With none, it is the CharacterBody3D that
## holds the camera.
@export var player: Node3D
## How far from the line between them they do. At 0 no leaves fade.
@export_range(0, 5, 0.1, "or_greater", "suffix:m") var clear_radius := 1.3
## Endless fields thin out to stay within this many triangles all around the camera.
@export var endless_triangles := 700_000
## On "mobile", plants, grass and land get simpler nearer by, and the level's sun has cheaper shadows.
@export_enum("desktop", "mobile") var quality := "desktop":
	set(value):
		if value not in Quality.DETAILS:
			push_error('quality cannot be "%s": give "desktop" or "mobile"' % value)
			return
		quality = value
		if is_node_ready():
			_fit_shadows()
## Plants and endless grass outside the current camera's picture are left out. Turn this off where
## other cameras look at the level too.
@export var follows_one_camera := true

## The frame at which keyframes start, and start again.
@export_storage var first_frame := 1.0
@export_storage var lands := []
@export_storage var waters := []
@export_storage var weather := {}
## Godot packs only what a scene refers to, and it follows no preload and no #include.
@export_storage var sources := []
## The notice of the scripts and the shaders, for a game's credits. Godot packs no text file.
@export_storage var license := ""

## Time since the start frame.
var seconds: float:
	get:
		return _clock.seconds
	set(value):
		_clock.seconds = value
var frame: float:
	get:
		return start_frame + seconds * fps
## From the world to Blender's space, in which the shaders work.
var to_land := Z_UP

var _weather: Weather:
	get:
		_weather = _weather if _weather else Weather.new(self, weather)
		return _weather
var _actors := Actors.new(self)
## It may be that of a level from another folder, whose scripts are copies of these.
var _clock: RefCounted = Clock.new()
var _lights := Lights.new(self)
var _plants := PlantChanges.new(self)
var _materials := {}
var _shared := {}
var _drawings: Array[Drawing] = []
var _fields: Array[Field] = []
var _motions: Array[Motion] = []
## By material, the tracks of the uniforms that have keyframes.
var _keys := {}
var _skies: Array[Environment] = []
## The world height of the water whose mirror is drawn, which mirror.gd sets.
var _mirror_height := NAN
var _budgeted_for := []
var _source: Resource


func _notification(what: int) -> void:
	# It holds the sky that ours is a copy of. Compatibility leaks a sky that goes before its first frame.
	if what == NOTIFICATION_SCENE_INSTANTIATED:
		_source = ResourceLoader.get_cached_ref(scene_file_path)


func _enter_tree() -> void:
	_clock = _clock.joined(self)
	get_tree().node_added.connect(_note_node)
	get_tree().node_removed.connect(_forget_node)
	for kind in ["CharacterBody3D", "RigidBody3D", "DirectionalLight3D"]:
		for node in get_tree().root.find_children("*", kind, true, false):
			if node.is_inside_tree():
				_note_node(node)


func _exit_tree() -> void:
	get_tree().node_added.disconnect(_note_node)
	get_tree().node_removed.disconnect(_forget_node)
	_lights.forget_all()
	_actors.forget_all()
	_weather.give_back_light()
	var others: Array = _clock.levels
	_clock = _clock.left(self)
	# The next level takes the light over before another frame is drawn.
	for level: Node3D in others:
		if level.is_node_ready():
			level._follow_lights()


func _ready() -> void:
	# After whatever moves the characters and the camera.
	process_priority = 100
	find_materials()
	_fit_shadows()
	_process(0.0)


func _process(delta: float) -> void:
	_clock.step(delta)
	to_land = Z_UP * global_transform.affine_inverse()
	share(&"frame", frame)
	share(&"to_land", to_land)
	share(&"to_world", to_land.affine_inverse())
	if not Engine.is_editor_hint():
		_play_keys()
		_clock.pass_time(_lights.leader())
		_follow_rain()
		_plants.update()
	_follow_lights()
	var camera := get_viewport().get_camera_3d()
	if Engine.is_editor_hint():
		camera = Engine.get_singleton(&"EditorInterface").get_editor_viewport_3d().get_camera_3d()
	if camera and camera.is_inside_tree():
		_follow(View.new(camera, self))
		_actors.clear_view(camera)


## The world height of the ground under or over a position, or NAN where there is none.
func height_at(world_position: Vector3) -> float:
	var place := to_local(world_position)
	var land := _land_at(place)
	return to_global(Vector3(place.x, land.height_at(place), place.z)).y if land else NAN


## The name of the strongest layer there, or "Path", "Water" or "Bank". A ground with no layers
## gives "Ground", and no ground gives "".
func layer_at(world_position: Vector3) -> String:
	var land := _land_at(to_local(world_position))
	return land.layer_at(to_local(world_position)) if land else ""


## How high the grass stands there, in meters, at this time of year. Thin grass counts for less.
func grass_at(world_position: Vector3) -> float:
	var place := to_local(world_position)
	var land := _land_at(place)
	var tallest := 0.0
	for field in _fields:
		if is_instance_valid(field) and field.land == land:
			tallest = maxf(tallest, field.grass_at(place, _weather.painted))
	return minf(tallest, _actors.stubble_at(View.z_up(place)))


## The water under or over a position: its world `height`, its `depth`, and its level `flow` in
## meters a second. The dictionary is empty on dry land.
func water_at(world_position: Vector3) -> Dictionary:
	var place := to_local(world_position)
	var land := _land_at(place) if waters else null
	for water: Resource in waters:
		if water.land == land:
			var surface: Vector3 = water.surface_at(place)
			var height := to_global(Vector3(place.x, surface.x, place.z)).y
			var depth := height - to_global(Vector3(place.x, land.height_at(place), place.z)).y
			if depth > 0.0:
				return {"height": height, "depth": depth, "flow": global_basis * Vector3(surface.y, 0, -surface.z)}
	return {}


## Cuts the grass within a radius down to stubble. Returns whether any of it stood higher.
func cut(world_position: Vector3, radius: float, height := Actors.STUBBLE) -> bool:
	if not (radius > 0.0 and radius <= 32.0):
		push_error("radius cannot be %s: give a number above 0, and at most 32" % radius)
		return false
	var has_stood := false
	for probe in 19:
		var offset := Vector3.RIGHT.rotated(Vector3.UP, probe * 2.4) * radius * sqrt(probe / 24.0)
		has_stood = has_stood or grass_at(world_position + offset) > height + 0.011
	_actors.cut(View.z_up(to_local(world_position)), radius, height)
	return has_stood


## The plants whose roots lie within a radius, nearest first. Each is a dictionary of its `id`,
## `kind`, `position` and `height`, and whether it is `felled`.
func plants_near(world_position: Vector3, radius: float) -> Array[Dictionary]:
	if not (radius >= 0.0 and world_position.is_finite()):
		push_error("No plants are within %s of %s: give a place, and a radius of at least 0" % [radius, world_position])
		return []
	return _plants.near(world_position, radius)


## The plant that a ray has hit, from the hit's collider and shape. It is empty for anything else.
func plant_hit(collider: Object, shape: int) -> Dictionary:
	return _plants.described(Plants.id_hit(collider, shape)) if collider is Node and is_ancestor_of(collider) else {}


## This and the next two return whether the plant was there to be changed.
func shake_plant(id: int) -> bool:
	return _plants.shake(id)


## It falls toward a direction, and lies there with its collider until it is removed.
func fell_plant(id: int, direction: Vector3) -> bool:
	return _plants.fell(id, direction)


func remove_plant(id: int) -> bool:
	return _plants.remove(id)


## The felled and removed plants and the cuts, as a dictionary that JSON can hold.
func save_changes() -> Dictionary:
	return _plants.saved().merged({"cuts": _actors.cuts.saved()})


## Replaces all changes with saved ones, so {} undoes them. After an error, nothing has changed.
func load_changes(changes: Dictionary) -> bool:
	var is_known := changes.keys().all(func(key: Variant) -> bool: return key in ["removed", "felled", "cuts"])
	if not (is_known and PlantChanges.is_saved(changes) and _actors.cuts.restore(changes.get("cuts", []))):
		push_error("These changes are damaged: give a dictionary from save_changes()")
		return false
	var missing := _plants.restore(changes)
	if missing:
		push_warning("%s of the changed plants are no longer in the level" % missing)
	return true


## Changes a setting, as in set_setting("wind_strength", 1.5). Names and units are the sidebar's.
## With a node, only what lies below that changes. Returns false after an error.
func set_setting(setting: StringName, value: Variant, under: Node = null) -> bool:
	var declared: Dictionary = Formulas.WEATHER.get(String(setting), {})
	if declared:
		return _set_weather(setting, declared, Settings.stored(setting, declared, value))
	var found := Settings.find(setting, _materials_under(under if under else self))
	if not found:
		return false
	value = Settings.stored(setting, found.declared, value) if found.declared else value
	if value == null:
		return false
	for material: ShaderMaterial in found.holders:
		if found.uniform == "grass_density" and value > material.get_shader_parameter(&"grown_with").y * 1.0001:
			push_warning("density cannot rise past that of the export: raise it in Blender")
		material.set_shader_parameter(found.uniform, value)
		_keys.get(material, {}).erase(found.uniform)
	return true


## What set_setting() would change, or null after an error.
func get_setting(setting: StringName, under: Node = null) -> Variant:
	var declared: Dictionary = Formulas.WEATHER.get(String(setting), {})
	if declared:
		return Settings.shown(declared, _holder_of(setting)._weather.state[declared.key])
	var found := Settings.find(setting, _materials_under(under if under else self))
	if not found:
		return null
	var value: Variant = found.holders[0].get_shader_parameter(found.uniform)
	return Settings.shown(found.declared, value) if found.declared else value


## Call this after adding a child that uses one of these shaders.
func find_materials() -> void:
	_materials.clear()
	_shared.clear()
	_weather.repaint()
	for material in _materials_under(self):
		_materials[material] = true
		if material.has_meta(&"keys") and material not in _keys:
			_keys[material] = material.get_meta(&"keys").duplicate()
	var nodes := find_children("*", "", true, false)
	_drawings.assign(nodes.filter(func(node: Node) -> bool: return node is Drawing))
	_fields.assign(nodes.filter(func(node: Node) -> bool: return node is Field))
	_plants.scatters.assign(nodes.filter(func(node: Node) -> bool: return node is Plants))
	_motions.assign(nodes.filter(func(node: Node) -> bool: return node is Motion))
	_skies.clear()
	for node in nodes:
		if node is WorldEnvironment and node.environment and node.environment.has_meta(&"follows_weather"):
			_skies.append(node.environment)


## Gives every material a value. It goes through the server, so that the editor saves none of it.
func share(uniform: StringName, value: Variant) -> void:
	if uniform not in _shared or _shared[uniform] != value:
		_shared[uniform] = value
		for material: ShaderMaterial in _materials:
			RenderingServer.material_set_param(material.get_rid(), uniform, value)


## The share of their distances at which things get simpler.
func detail() -> float:
	return Quality.DETAILS[quality]


func _fit_shadows() -> void:
	for light: Variant in [sun, moon]:
		if is_instance_valid(light) and is_ancestor_of(light) and not Engine.is_editor_hint():
			Quality.fit_shadows(light, quality)


func _materials_under(top: Node) -> Array:
	var found := []
	for node: Node in [top] + top.find_children("*", "", true, false):
		if node is Drawing:
			found += node.materials
		elif node is WorldEnvironment and node.environment and node.environment.sky:
			found.append(node.environment.sky.sky_material)
		elif node is GeometryInstance3D:
			found.append(node.material_override)
		for surface in node.get_surface_override_material_count() if node is MeshInstance3D else 0:
			found.append(node.get_active_material(surface))
	return found.filter(func(material: Material) -> bool: return material is ShaderMaterial)


func _set_weather(setting: String, declared: Dictionary, value: Variant) -> bool:
	if value == null:
		return false
	var holder := _holder_of(setting)
	var has_sun := _lights.shining() if is_inside_tree() else sun
	if StringName(setting) in HOUR_SETTINGS and not (holder._weather.has_day() and has_sun):
		var remedy := "add a DirectionalLight3D" if holder._weather.has_day() else "turn on Day Cycle in Blender and export again"
		push_error("%s needs a sun with a day cycle: %s" % [setting, remedy])
		return false
	if value is Color:
		var linear: Color = value.srgb_to_linear()
		value = Vector3(linear.r, linear.g, linear.b)
	holder._weather.change(declared.key, value)
	# So that grass_at() answers for a new season at once.
	if is_node_ready() and is_inside_tree():
		holder._follow_lights()
		_follow_lights()
	return true


## The hour belongs to the leading level, and a season that runs by itself to the first.
func _holder_of(setting: StringName) -> Node3D:
	if setting == &"season" and year_length > 0.0 and is_inside_tree():
		return _clock.levels[0]
	return _lights.leader() if setting in HOUR_SETTINGS else self


## Of those that lie over one another, the highest that is not over the place.
func _land_at(place: Vector3) -> Resource:
	var best: Resource
	var least := INF
	for land: Resource in lands:
		if land.layer_at(place):
			var depth: float = place.y + 0.5 - land.height_at(place) if lands.size() > 1 else 0.0
			depth = depth if depth >= 0.0 else 1e6 - depth
			if depth < least:
				least = depth
				best = land
	return best


func _note_node(node: Node) -> void:
	_actors.note(node)
	_lights.note(node)


func _forget_node(node: Node) -> void:
	_actors.forget(node)
	_lights.forget(node)


func _play_keys() -> void:
	for motion: Variant in _motions:
		if is_instance_valid(motion) and motion.is_inside_tree():
			motion.play(frame - first_frame, self)
	for material: ShaderMaterial in _keys:
		for uniform: String in _keys[material]:
			material.set_shader_parameter(uniform, Keys.value_at(_keys[material][uniform], frame - first_frame))


## The ground is as wet as the drifts of rain make it now.
func _follow_rain() -> void:
	var rain := 0.0
	for drawing: Variant in _drawings:
		if is_instance_valid(drawing) and drawing is Drift:
			rain += drawing.rainfall()
	_weather.change("gs_rain", rain)


func _follow_lights() -> void:
	_lights.update(_weather)
	for sky in _skies:
		_weather.light_up(sky)


## The eye, or where an orthographic camera looks at the land.
func _focus_of(view: View) -> Vector3:
	if view.is_parallel and lands and view.ahead.y < -0.01:
		return view.eye + view.ahead * (lands[0].height_at(view.eye) - view.eye.y) / view.ahead.y
	return view.eye


func _follow(view: View) -> void:
	share(&"parallel_ray", View.z_up(view.ahead) if view.is_parallel else Vector3.ZERO)
	for light in _lights.known:
		view.note_sun(light)
	view.mirror_height = _mirror_height
	_actors.update(View.z_up(_focus_of(view)))
	var shown := _drawings.filter(func(node: Variant) -> bool:
		return is_instance_valid(node) and node.is_inside_tree() and node.is_visible_in_tree())
	_fit_budget(shown.filter(func(node: Node) -> bool: return node is Endless), view)
	for drawing: Drawing in shown:
		drawing.follow(view)


func _fit_budget(fields: Array, view: View) -> void:
	var sight := Endless.rounded_sight(view)
	var wanted := [Endless.rounded_lens(view.spread), sight, endless_triangles * view.detail]
	wanted += fields.map(func(field: Endless) -> Array: return [field.reach, field.detail_distance, field.thinning()])
	if wanted == _budgeted_for:
		return
	_budgeted_for = wanted
	for field: Endless in fields:
		field.sight = sight
	var stretch := 1.0
	var count := func(total: float, field: Endless, by: float) -> float:
		return total + field.triangles(view.spread, by)
	while stretch < 1000.0 and fields.reduce(count.bind(stretch), 0.0) > wanted[2]:
		stretch *= 1.1
	for field: Endless in fields:
		field.stretch = stretch
