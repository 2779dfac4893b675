# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## What each quality draws. Its detail is the share of their distances at which things get simpler.

const DETAILS := {"desktop": 1.0, "mobile": 0.6}
## How far shadows reach on a phone at most, in meters, and the share of that in the first split.
const MOBILE_REACH := 100.0
const MOBILE_SPLIT := 0.2
const SHADOW_PROPERTIES := [&"directional_shadow_mode", &"directional_shadow_max_distance", &"directional_shadow_split_1"]


## A phone gets two shadow maps in place of four. The light remembers what it had.
static func fit_shadows(light: DirectionalLight3D, quality: String) -> void:
	var before: Dictionary = light.get_meta(&"desktop_shadows", {})
	for property: StringName in before:
		light.set(property, before[property])
	light.set_meta(&"desktop_shadows", null)
	if quality == "mobile" and light.directional_shadow_mode == DirectionalLight3D.SHADOW_PARALLEL_4_SPLITS:
		for property: StringName in SHADOW_PROPERTIES:
			before[property] = light.get(property)
		light.set_meta(&"desktop_shadows", before)
		light.directional_shadow_mode = DirectionalLight3D.SHADOW_PARALLEL_2_SPLITS
		light.directional_shadow_max_distance = minf(light.directional_shadow_max_distance, MOBILE_REACH)
		light.directional_shadow_split_1 = MOBILE_SPLIT
