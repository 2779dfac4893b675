# SPDX-License-Identifier: MIT
extends Node
## Shows the game's camera in big, crisp pixels, with outlines and a palette.
##
## A copy of the camera moves in whole art pixels, so that a pan does not shimmer, and the enlarged
## picture is shifted by the rest. The game's own camera and its 2D nodes stay as they are.

const Drawing := preload("drawing.gd")
const Lens := preload("lens.gd")
## Metadata of a viewport: the node that shows its 3D picture.
const SHOWN_BY := &"greensward_pixel_art"

@export var enabled := true
## An art pixel is the whole number of screen pixels that gives the nearest height to this.
@export_range(4, 2160, 1, "suffix:px") var rows := 360
## An orthographic camera moves in whole art pixels.
@export var snap_camera := true
## The picture glides between those steps, by the pixels of the screen.
@export var smooth_pan := true
## How much an outline darkens its prop. It needs an export with outlines.
@export_range(0, 1) var outline_strength := 0.0
## The image in which each pixel looks up its color.
@export var palette: Texture2D

@export_storage var picture_shader: Shader
@export_storage var outline_shader: Shader

## The camera that draws the picture, or null while the game's own does.
var camera: Camera3D

var _marker: Camera3D
var _picture: ShaderMaterial
var _parts: Node
## The pose from which the camera's steps are counted, in the space of the level's root.
var _anchor: Transform3D
var _anchored_for := []


func _ready() -> void:
	# After the level's root, which moves a keyed camera.
	process_priority = 101
	# A pause menu may move the camera, or resize the window.
	process_mode = PROCESS_MODE_ALWAYS


func _exit_tree() -> void:
	_give_back()


func _process(_delta: float) -> void:
	var viewport := get_viewport()
	var seen := viewport.get_camera_3d()
	if not (enabled and seen and get_parent().is_visible_in_tree()):
		_give_back()
		return
	if viewport.get_meta(SHOWN_BY, self) != self:
		return
	var screen := Lens.pixels_of(viewport)
	var upscale := maxf(roundf(screen.y / rows), 1.0)
	var pose := seen.get_camera_transform()
	var pixel := seen.size * upscale / screen[seen.keep_aspect]
	var rest := _rest_of(seen, pixel)
	var has_outlines := outline_shader and outline_strength > 0.0
	if not camera:
		if not (upscale > 1.0 or rest.length() > 0.01 or has_outlines or palette or viewport.msaa_3d):
			return
		_take_over()
	pose.origin -= pose.basis * Vector3(rest.x, rest.y, 0.0) * pixel
	# The margin has what the shift brings into view.
	var art := (screen / upscale).ceil() + Vector2(2, 2)
	if has_outlines and not _marker:
		_add_marker()
	for own: Camera3D in [camera, _marker] if _marker else [camera]:
		own.get_viewport().size = art
		own.transform = pose
		own.cull_mask = seen.cull_mask | (Lens.MARKING if own == _marker else 0)
		Lens.copy(seen, own, art * upscale / screen)
	camera.environment = seen.environment
	camera.attributes = seen.attributes
	camera.compositor = seen.compositor
	camera.get_viewport().transparent_bg = viewport.transparent_bg
	if _marker:
		_marker.get_viewport().disable_3d = not has_outlines
	var shift := (rest * upscale).round() * Vector2(1, -1) * float(smooth_pan)
	var values := {
		&"span": screen / upscale,
		&"start": (art - screen / upscale) * 0.5 + (shift + Vector2(0.25, 0.25)) / upscale,
		&"outline_light": pow(1.0 - outline_strength, 2.2) if has_outlines else 1.0,
		&"palette": palette,
		&"has_palette": palette != null,
		&"is_linear": viewport.use_hdr_2d,
	}
	for uniform: StringName in values:
		_picture.set_shader_parameter(uniform, values[uniform])


## How many art pixels across and up a camera lies off its nearest step.
## The steps start afresh at each turn and zoom, which no snapping could steady.
func _rest_of(seen: Camera3D, pixel: float) -> Vector2:
	if not (snap_camera and seen.projection == Camera3D.PROJECTION_ORTHOGONAL):
		return Vector2.ZERO
	var pose: Transform3D = get_parent().global_transform.affine_inverse() * seen.get_camera_transform()
	if _anchored_for != [seen, pixel] or not pose.basis.is_equal_approx(_anchor.basis):
		_anchored_for = [seen, pixel]
		_anchor = pose
	var moved := _anchor.basis.inverse() * (pose.origin - _anchor.origin) / pixel
	return Vector2(moved.x - roundf(moved.x), moved.y - roundf(moved.y))


func _take_over() -> void:
	get_viewport().set_meta(SHOWN_BY, self)
	get_viewport().disable_3d = true
	_parts = Node.new()
	add_child(_parts)
	camera = Lens.add_camera(_parts)
	_picture = ShaderMaterial.new()
	_picture.shader = picture_shader
	_picture.set_shader_parameter(&"art", camera.get_viewport().get_texture())
	var canvas := CanvasLayer.new()
	canvas.layer = -128
	var sheet := ColorRect.new()
	sheet.material = _picture
	sheet.mouse_filter = Control.MOUSE_FILTER_IGNORE
	sheet.set_anchors_preset(Control.PRESET_FULL_RECT)
	canvas.add_child(sheet)
	_parts.add_child(canvas)


func _give_back() -> void:
	if camera:
		get_viewport().remove_meta(SHOWN_BY)
		get_viewport().disable_3d = false
		_parts.queue_free()
		camera = null
		_marker = null


## For this camera, the shaders mark the land and each crown. A sheet before it then finds the lines.
func _add_marker() -> void:
	_marker = Lens.add_camera(_parts)
	_marker.environment = Environment.new()
	_marker.environment.background_mode = Environment.BG_COLOR
	_marker.attributes = CameraAttributesPractical.new()
	var finder := ShaderMaterial.new()
	finder.shader = outline_shader
	finder.render_priority = Material.RENDER_PRIORITY_MAX
	var sheet := Drawing.new()
	sheet.materials = [finder]
	sheet.layers = Lens.MARKING
	var quad := QuadMesh.new()
	quad.custom_aabb = AABB(Vector3.ONE * -1e5, Vector3.ONE * 2e5)
	sheet.add_instance(quad, finder)
	_marker.add_child(sheet)
	_picture.set_shader_parameter(&"lines", _marker.get_viewport().get_texture())
