# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Finds a setting by its name in the sidebar, and checks and converts what a script gives for it.

const Formulas := preload("weather_formulas.gd")
## The uniform of a setting starts with its owner. A name that several have goes to the first.
const OWNERS := ["ground", "water", "grass", "plant", "drift"]


## What Blender would store for a value, or null after an error.
static func stored(setting: String, declared: Dictionary, value: Variant) -> Variant:
	var wanted: String
	if declared.kind == "color":
		if value is Color:
			return value
		if (value is String or value is StringName) and Color.html_is_valid(value):
			return Color.html(value)
		wanted = 'a Color, or a hex color such as "#6aa83c"'
	elif declared.kind == "choice":
		if value in declared.choices:
			return float(declared.choices.find(value))
		wanted = "one of " + ", ".join(declared.choices)
	else:
		if typeof(value) in [TYPE_FLOAT, TYPE_INT, TYPE_BOOL]:
			if float(value) >= declared.low and float(value) <= declared.high:
				return float(value) * declared.unit
		wanted = "a number from %s to %s" % [declared.low, declared.high]
	push_error("%s cannot be %s: give %s" % [setting, var_to_str(value), wanted])
	return null


static func shown(declared: Dictionary, value: Variant) -> Variant:
	match declared.kind:
		"color":
			return Color(value.x, value.y, value.z).linear_to_srgb() if value is Vector3 else value
		"choice":
			return declared.choices[int(value)]
		"boolean":
			return value > 0.0
	return value / declared.unit


## The uniform that holds a setting, its declaration, and those of the materials that have it.
static func find(setting: String, materials: Array) -> Dictionary:
	for uniform: String in OWNERS.map(func(of: String) -> String: return of + "_" + setting) + [setting]:
		var holders := materials.filter(func(material: ShaderMaterial) -> bool:
			return material.get_shader_parameter(uniform) != null)
		if holders:
			return {"uniform": uniform, "declared": Formulas.UNIFORMS.get(uniform, {}), "holders": holders}
	var nearest := ""
	for known: String in Formulas.NAMES:
		nearest = known if setting.similarity(known) >= setting.similarity(nearest) else nearest
	if setting in Formulas.NAMES:
		push_error("%s is fixed here, or nothing here has it: change it in Blender and export again" % setting)
	else:
		push_error("Unknown setting '%s': did you mean '%s'?" % [setting, nearest])
	return {}
