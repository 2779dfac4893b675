extends SceneTree
## Runs an exported level for the tests. A test's own script extends it, and overrides play().
## It writes each picture that it takes, and the facts, into the folder that it is given.

var level: Node3D
var facts := {}

var _folder := OS.get_cmdline_user_args()[0]
var _pictures := 0


func _initialize() -> void:
	# Drawing takes seconds in software, so only draw() does it.
	RenderingServer.render_loop_enabled = false
	await process_frame
	level = add_level()
	await play()
	FileAccess.open(_folder + "/facts.json", FileAccess.WRITE).store_string(JSON.stringify(facts))
	quit()


func play() -> void:
	await shoot()


func add_level(place := Vector3.ZERO, path := OS.get_cmdline_user_args()[1]) -> Node3D:
	var added: Node3D = load(path).instantiate()
	added.playing = false
	added.position = place
	root.add_child(added)
	return added


## With its groups and its metadata.
func add(node: Node3D, place := Vector3.ZERO, group := "", metadata := {}) -> Node3D:
	node.position = place
	for key: String in metadata:
		node.set_meta(key, metadata[key])
	if group:
		node.add_to_group(group)
	root.add_child(node)
	return node


func look(from: Vector3, at: Vector3) -> Camera3D:
	var camera: Camera3D = add(Camera3D.new())
	camera.far = 6000
	camera.look_at_from_position(from, at)
	camera.make_current()
	return camera


func draw() -> void:
	for turn in 2:
		await process_frame
	RenderingServer.force_draw()


func shoot() -> void:
	await draw()
	root.get_texture().get_image().save_png("%s/%03d.png" % [_folder, _pictures])
	_pictures += 1


## Draw calls and triangles, with those of the shadows.
func cost() -> Array:
	await draw()
	return last_cost()


## The same, for the frame that was drawn last.
func last_cost() -> Array:
	return [RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME, RenderingServer.RENDERING_INFO_TOTAL_PRIMITIVES_IN_FRAME].map(
			RenderingServer.get_rendering_info)


## Where a ray hits, or null.
func hit(from: Vector3, way := Vector3.DOWN * 2000) -> Variant:
	await physics_frame
	await physics_frame
	var found := root.world_3d.direct_space_state.intersect_ray(PhysicsRayQueryParameters3D.create(from, from + way))
	return [found.position.x, found.position.y, found.position.z] if found else null
