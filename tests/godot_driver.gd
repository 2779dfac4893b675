extends SceneTree
## Runs an exported scene for test_godot.py. It reads orders.json in the folder that it is given,
## and writes a picture for each shot, and facts.json.


func _initialize() -> void:
	var folder := OS.get_cmdline_user_args()[0]
	var orders: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(folder + "/orders.json"))
	var path: String = orders.get("scene", ProjectSettings.get_setting("application/run/main_scene"))
	var scene: Node3D = load(path).instantiate()
	scene.playing = false
	root.add_child(scene)
	var shots: Array = orders.get("shots", [{}])
	for number in shots.size():
		var shot: Dictionary = shots[number]
		scene.seconds = shot.get("seconds", 0.0)
		if shot.has("walker"):
			var walker := Node3D.new()
			walker.position = _vector(shot.walker)
			walker.set_meta("radius", shot.radius)
			walker.add_to_group("greensward_characters")
			root.add_child(walker)
		if shot.has("move"):
			scene.position = _vector(shot.move)
			scene.rotation.y = 1.0
		for frame in 2:
			await RenderingServer.frame_post_draw
		root.get_texture().get_image().save_png("%s/%d.png" % [folder, number])

	await physics_frame
	await physics_frame
	var heights := []
	for place: Array in orders.get("rays", []):
		var start := _vector(place)
		var ray := PhysicsRayQueryParameters3D.create(start, start + Vector3.DOWN * 200)
		var hit := root.world_3d.direct_space_state.intersect_ray(ray)
		heights.append(hit.position.y if hit else null)
	var facts := {
		"heights": heights,
		"title": ProjectSettings.get_setting("application/config/name"),
		"names": scene.find_children("*").map(func(node: Node) -> String: return node.name),
	}
	FileAccess.open(folder + "/facts.json", FileAccess.WRITE).store_string(JSON.stringify(facts))
	quit()


func _vector(numbers: Array) -> Vector3:
	return Vector3(numbers[0], numbers[1], numbers[2])
