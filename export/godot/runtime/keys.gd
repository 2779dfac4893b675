# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Plays a track, which is a packed array with a value for each frame. It repeats at its end.


## The value some frames after the first. Several values may take turns in one track.
static func value_at(track: Variant, frames: float, part := 0, parts := 1) -> Variant:
	var count: int = track.size() / parts
	var place := fposmod(frames, count)
	var before: Variant = track[mini(int(place), count - 1) * parts + part]
	if before is int:
		return float(before)
	if before is String:
		return before
	return lerp(before, track[mini(int(place) + 1, count - 1) * parts + part], fmod(place, 1.0))
