# SPDX-License-Identifier: MIT
extends Node
## Draws the scene upside down for the lake or the pond that fills most of the view.
##
## All other water mirrors the sky. At the mobile quality, the picture has only the land.

const Drawing := preload("drawing.gd")
const Lens := preload("lens.gd")
const PixelArt := preload("pixel_art.gd")
## A mirror shows what is on this layer, which is the last that the inspector has.
const LAYER := 1 << 19
## Water must be this wide in the view, in radians, to be worth a picture.
const SMALLEST := 0.03
## The picture reaches past the view, for what the ripples shift into it.
const MARGIN := 1.06
const MOST_ROWS := {"desktop": 540.0, "mobile": 270.0}

@export var enabled := true
## A box around each lake and pond, in the space of the level's root. Its top is the level.
@export_storage var stills := []

var _camera: Camera3D
var _quality := ""


func _ready() -> void:
	# After the pixel art's camera has moved.
	process_priority = 102
	_camera = Lens.add_camera(self)
	_camera.cull_mask = LAYER | Lens.MIRRORING
	_camera.environment = Environment.new()
	_camera.attributes = CameraAttributesPractical.new()
	_camera.get_viewport().transparent_bg = true
	_camera.get_viewport().render_target_update_mode = SubViewport.UPDATE_DISABLED


func _exit_tree() -> void:
	get_parent()._mirror_height = NAN
	get_parent().share(&"mirror_level", -1e9)


func _process(_delta: float) -> void:
	var level: Node3D = get_parent()
	var viewport := get_viewport()
	var seen := viewport.get_camera_3d()
	if viewport.has_meta(PixelArt.SHOWN_BY):
		seen = viewport.get_meta(PixelArt.SHOWN_BY).camera
	var height := _largest_in_view(level, seen) if enabled and seen and level.is_visible_in_tree() else NAN
	var picture: SubViewport = _camera.get_viewport()
	picture.render_target_update_mode = SubViewport.UPDATE_DISABLED if is_nan(height) else SubViewport.UPDATE_ALWAYS
	level.share(&"mirror_level", -1e9 if is_nan(height) else height)
	level._mirror_height = level.to_global(Vector3.UP * height).y
	if is_nan(height):
		return
	if _quality != level.quality:
		_quality = level.quality
		_choose_what_shows(level, "")
	var screen := Lens.pixels_of(seen.get_viewport())
	picture.size = (screen * minf(MOST_ROWS[_quality] / screen.y, 1.0)).round().maxf(2.0)
	_aim(seen, level._mirror_height)
	_light(level, seen)
	var to_view: Transform3D = _camera.transform.affine_inverse() * level.to_land.affine_inverse()
	level.share(&"to_mirror", _projection(Vector2(picture.size).aspect()) * Projection(to_view))
	level.share(&"mirror_picture", picture.get_texture().get_rid())


## The level of the water that seems largest, or NAN if none is in view.
func _largest_in_view(level: Node3D, seen: Camera3D) -> float:
	var eye := seen.get_camera_transform().origin
	var sides := seen.get_frustum()
	var best := NAN
	var largest := SMALLEST
	for still: AABB in stills:
		var box := level.global_transform * still
		var is_seen := sides.all(func(side: Plane) -> bool:
			return not side.is_point_over(box.get_center() - box.size * side.normal.sign() * 0.5))
		var size := box.get_longest_axis_size() / eye.distance_to(eye.clamp(box.position, box.end))
		if is_seen and eye.y > box.end.y and size > largest:
			largest = size
			best = still.end.y
	return best


## The export marks the land as "far" and the other things that a mirror shows as "near".
func _choose_what_shows(node: Node, kind: String) -> void:
	kind = node.get_meta(&"in_mirror", kind)
	if kind and (node is Drawing or node is GeometryInstance3D):
		var shows := kind == "far" or (kind == "near" and _quality != "mobile")
		node.layers = node.layers | LAYER if shows else node.layers & ~LAYER
	for child in node.get_children():
		_choose_what_shows(child, kind)


## A mirrored camera would turn faces inside out, so this one also stands on its head.
func _aim(seen: Camera3D, height: float) -> void:
	var flip := Transform3D(Basis.FLIP_Y, Vector3.UP * height * 2.0)
	_camera.transform = flip * seen.get_camera_transform() * Transform3D.FLIP_Y
	Lens.copy(seen, _camera, Vector2.ONE * MARGIN)
	_camera.frustum_offset.y *= -1.0


## The picture has the game's ambient light and fog. Only scene shading needs the sun there too.
func _light(level: Node3D, seen: Camera3D) -> void:
	for light: Variant in [level._lights.shining(), level.moon] if level._weather.state.gs_shading > 0.0 else []:
		if is_instance_valid(light) and not light.layers & LAYER:
			light.layers |= LAYER
	var source := seen.environment if seen.environment else level.get_world_3d().environment
	for property: String in [
			"ambient_light_source", "ambient_light_color", "ambient_light_energy", "fog_enabled", "fog_mode",
			"fog_density", "fog_light_color", "fog_depth_begin", "fog_depth_end", "fog_depth_curve"] if source else []:
		_camera.environment.set(property, source.get(property))


## Camera3D's own answer takes a shifted picture's size for its height, even where it is the width.
func _projection(aspect: float) -> Projection:
	if _camera.projection != Camera3D.PROJECTION_FRUSTUM:
		return _camera.get_camera_projection()
	return Projection.create_frustum_aspect(
			_camera.size, aspect, _camera.frustum_offset, _camera.near, _camera.far,
			_camera.keep_aspect == Camera3D.KEEP_WIDTH)
