extends SceneTree
## Loads a level, and counts what the player's camera draws from its highest hill.

const FRAMES := 200


func _initialize() -> void:
	RenderingServer.render_loop_enabled = false
	await process_frame
	var start := Time.get_ticks_usec()
	var level: Node3D = load("res://greensward/scene.tscn").instantiate()
	root.add_child(level)
	var figures := {"load": (Time.get_ticks_usec() - start) / 1e6, "calls": 0, "triangles": 0}
	# The driver compiles the shaders' pipelines now, unless it has them in its cache.
	await physics_frame
	await physics_frame
	figures.compile = (Time.get_ticks_usec() - start) / 1e6 - figures.load
	var camera: Camera3D = level.get_node("Player/Arm/Camera").duplicate()
	root.add_child(camera)
	camera.make_current()
	var top := _top_of(level)
	# Among the trunks, and over the crowns.
	for height: float in [2.7, 22.0]:
		camera.look_at_from_position(top + Vector3.UP * height, Vector3.ZERO)
		for turn in 2:
			await process_frame
		RenderingServer.force_draw()
		figures.calls = maxi(figures.calls, RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME))
		figures.triangles = maxi(figures.triangles, RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_PRIMITIVES_IN_FRAME))
	start = Time.get_ticks_usec()
	# At 60 frames a second, this is 8 m/s and 70 degrees a second.
	for frame in FRAMES:
		camera.rotate_y(0.02)
		camera.position.x += 8.0 / 60.0
		level._process(0.0)
	figures.script = (Time.get_ticks_usec() - start) / 1e6 / FRAMES
	FileAccess.open("res://figures.json", FileAccess.WRITE).store_string(JSON.stringify(figures))
	quit()


## Of the middle three quarters of the land, so that there is forest all around.
func _top_of(level: Node3D) -> Vector3:
	var top := Vector3(0, -INF, 0)
	var half: float = absf(level.lands[0].grid.x) * 0.75
	for row in 41:
		for column in 41:
			var place := Vector3(column / 20.0 - 1.0, 0, row / 20.0 - 1.0) * half
			place.y = level.height_at(place)
			top = place if place.y > top.y else top
	return top
