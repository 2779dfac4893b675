# SPDX-License-Identifier: MIT
@tool
extends "drawing.gd"
## Shafts of sun that fall through the tall plants near the camera. The shader lays them along the light.

const MOST_PLANTS := 150
## Shafts fade out by this many meters from a plant that has no levels of detail.
const PLAIN_DETAIL_DISTANCE := 60.0

## A lower plant has no room for a shaft under its crown.
@export_storage var lowest := 3.0
@export_storage var per_crown := 4
## Where shafts start to fade and where they are gone, in detail distances.
@export_storage var fade := Vector2(0.5, 1.4)

var _tubes: MultiMesh
var _chosen_at := Vector3.INF
var _chosen_for := []


func _ready() -> void:
	var tube := CylinderMesh.new()
	tube.top_radius = 1.0
	tube.bottom_radius = 1.0
	tube.height = 1.0
	tube.radial_segments = 10
	tube.rings = 0
	tube.cap_top = false
	tube.cap_bottom = false
	_tubes = new_multimesh(tube, MOST_PLANTS * per_crown, AABB(Vector3.ONE * -1e6, Vector3.ONE * 2e6), false)
	_tubes.visible_instance_count = 0
	add_instance(_tubes, materials[0])
	share(&"shaft_fade", fade)


func follow(view: View) -> void:
	var level: Node3D = get_parent()
	var middle: Vector3 = level._focus_of(view)
	share(&"shaft_eye", View.z_up(view.eye))
	share(&"shaft_spread", view.spread)
	var wanted := [level._weather.painted.weather_sun_shafts > 0.0, level._plants.version, view.spread.snappedf(0.05)]
	if wanted == _chosen_for and middle.distance_to(_chosen_at) < 3.0:
		return
	_chosen_for = wanted
	_chosen_at = middle
	var count := 0
	for crown: Array in _crowns(level, view, level.to_global(middle)) if wanted[0] else []:
		for shaft in per_crown:
			_tubes.set_instance_transform(count, Transform3D(Basis.from_scale(crown[2]), crown[1]))
			_tubes.set_instance_custom_data(count, Color(crown[3], shaft, crown[4]))
			count += 1
	_tubes.visible_instance_count = count


## For the nearest: the distance, the root, the size, the random number and the detail distance.
func _crowns(level: Node3D, view: View, middle: Vector3) -> Array:
	var found := []
	for scatter: Variant in level._plants.scatters:
		if not (is_instance_valid(scatter) and scatter.is_visible_in_tree()) or scatter.rank == "stone" or scatter.margin < lowest:
			continue
		var detail: float = scatter.detail_distance if scatter.detail_distance else PLAIN_DETAIL_DISTANCE
		var reach := minf(view.spread.x * 1.5 if view.is_parallel else fade.y * detail / view.spread.y, 150.0)
		for number: int in scatter.near(middle, reach + 3.0):
			var plant: Dictionary = level._plants.described(scatter.first_id + number)
			if plant.height > lowest and not plant.felled:
				var size := Vector3(scatter.width_of(number), plant.height, scatter.width_of(number))
				found.append([plant.position.distance_to(middle), level.to_local(plant.position), size, scatter.random_of(number), detail])
	found.sort_custom(func(a: Array, b: Array) -> bool: return a[0] < b[0])
	return found.slice(0, MOST_PLANTS)
