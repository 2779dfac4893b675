# SPDX-License-Identifier: MIT
@tool
extends Node3D
## A field of grass. Each child draws its tufts of one shape.

const Drawing := preload("drawing.gd")
const PagedMap := preload("paged_map.gd")
const Land := preload("land.gd")
const Formulas := preload("weather_formulas.gd")
const View := preload("view.gd")

@export var land: Land
## The share of the tufts that grow, their height, and the push of paths.
@export var growth_map := {}
## Whether its shader follows the year.
@export_storage var seasonal := true

var growth: PagedMap:
	get:
		growth = growth if growth else PagedMap.new(growth_map)
		return growth

var _formulas := Formulas.new()


## In meters, at a place in the space of the level's root. Thin grass counts for less.
## The weather is given by the names of its uniforms.
func grass_at(place: Vector3, painted: Dictionary) -> float:
	var batches := get_children().filter(func(child: Node) -> bool: return child is Drawing)
	if not batches or not is_visible_in_tree():
		return 0.0
	var material: ShaderMaterial = batches[0].materials[0]
	var here := growth.at(place, Color.BLACK)
	var density: float = material.get_shader_parameter(&"grass_density")
	var grown_with: Vector3 = material.get_shader_parameter(&"grown_with")
	var thickness := minf(here.r * density / grown_with.y * 2.0, 1.0)
	var height: float = material.get_shader_parameter(&"grass_height") * here.g * thickness
	if not (height and seasonal and painted.get(&"weather_has_seasons")):
		return height
	if not _formulas.noise_image:
		_formulas.noise_image = material.get_shader_parameter(&"noise_image").get_image()
	return height * _formulas.standing(painted, View.z_up(place), land.normal_at(place))
