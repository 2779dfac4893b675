# SPDX-License-Identifier: MIT
extends RefCounted
## For the cameras that draw a game's view once more, into a viewport of their own.

## A camera with one of these layers draws the marks for outlines, or the picture in a mirror.
## passes.gdshaderinc has the same numbers. The inspector shows only lower layers.
const MARKING := 1 << 21
const MIRRORING := 1 << 22


## A viewport that is drawn on every frame, with its camera.
static func add_camera(parent: Node) -> Camera3D:
	var viewport := SubViewport.new()
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var camera := Camera3D.new()
	camera.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	viewport.add_child(camera)
	parent.add_child(viewport)
	return camera


## Gives a camera another's lens, but with a picture that reaches some times as far across and down.
static func copy(from: Camera3D, to: Camera3D, widening: Vector2) -> void:
	var factor := widening[from.keep_aspect]
	to.projection = from.projection
	to.keep_aspect = from.keep_aspect
	to.near = from.near
	to.far = from.far
	to.frustum_offset = from.frustum_offset
	to.size = from.size * factor
	to.fov = clampf(rad_to_deg(atan(tan(deg_to_rad(from.fov) * 0.5) * factor)) * 2.0, 1.0, 179.0)


## The width and the height of what a viewport draws, which a stretched window does not tell.
static func pixels_of(viewport: Viewport) -> Vector2:
	return (viewport.get_visible_rect().size * viewport.get_stretch_transform().get_scale()).round().maxf(1.0)
