# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Blender's nodes where GDScript has none, for the generated weather_formulas.gd.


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
