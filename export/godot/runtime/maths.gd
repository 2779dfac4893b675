# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Blender's nodes where GDScript has none, for the generated weather_formulas.gd.

## Half floats about zero.
var noise_image: Image


static func above(value: float, edge: float) -> float:
	return float(value > edge)


static func near(a: float, b: float, gap: float) -> float:
	return float(absf(a - b) <= gap)


static func saturate(value: float) -> float:
	return clampf(value, 0.0, 1.0)


static func eased(start: float, end: float, value: float) -> float:
	return smoothstep(0.0, 1.0, divide(value - start, end - start))


static func divide(a: float, b: float) -> float:
	return a / b if b else 0.0


static func divide3(a: Vector3, b: Vector3) -> Vector3:
	return Vector3(divide(a.x, b.x), divide(a.y, b.y), divide(a.z, b.z))


static func power3(a: Vector3, b: Vector3) -> Vector3:
	return Vector3(pow(a.x, b.x), pow(a.y, b.y), pow(a.z, b.z))


## A cubic B-spline through the pixels, as the shaders read it.
func noise(uv: Vector3) -> Vector3:
	var size := noise_image.get_size()
	var place := Vector2(uv.x, 1.0 - uv.y) * Vector2(size) - Vector2(0.5, 0.5)
	var total := Color(0.5, 0.5, 0.5)
	for y in range(floori(place.y) - 1, floori(place.y) + 3):
		for x in range(floori(place.x) - 1, floori(place.x) + 3):
			var weight := _spline_weight(x - place.x) * _spline_weight(y - place.y)
			total += noise_image.get_pixel(posmod(x, size.x), posmod(y, size.y)) * weight
	return Vector3(total.r, total.g, total.b)


static func _spline_weight(offset: float) -> float:
	var gap := absf(offset)
	return (pow(maxf(2.0 - gap, 0.0), 3.0) - 4.0 * pow(maxf(1.0 - gap, 0.0), 3.0)) / 6.0
