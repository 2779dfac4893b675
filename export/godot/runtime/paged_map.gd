# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Reads a map of a ground, which has finer pages near paths, streams and obstacles.

var _coarse: Image
var _table: Image
var _pages: Image
var _grid: Vector4
var _page_sides: Vector2


func _init(data: Dictionary) -> void:
	_coarse = data.map
	_table = data.table
	_pages = data.pages
	_grid = data.grid
	_page_sides = data.page_sides


## The nearest pixel to a place in the space of the level's root, or `outside`.
func at(place: Vector3, outside: Color) -> Color:
	var cell := Vector2((place.x - _grid.x) / _grid.z, (-place.z - _grid.y) / _grid.w)
	if not Rect2(Vector2.ZERO, _coarse.get_size() - Vector2i.ONE).grow(1e-3).has_point(cell):
		return outside
	var square := Vector2i(cell / _page_sides.x).min(_table.get_size() - Vector2i.ONE)
	var entry := _table.get_pixelv(square)
	if entry.r8 == 0:
		return _coarse.get_pixelv(cell.round())
	var corner := Vector2(entry.r8 - 1, entry.g8 - 1) * (_page_sides.y + 1.0)
	return _pages.get_pixelv((corner + (cell / _page_sides.x - Vector2(square)) * _page_sides.y).round())


## Gives a material the map under a name, as endless.gdshaderinc reads it.
func share(material: Material, prefix: String) -> Array[ImageTexture]:
	var textures: Array[ImageTexture] = []
	var images := {"_map": _coarse, "_table": _table, "_pages": _pages}
	for suffix: String in images:
		textures.append(ImageTexture.create_from_image(images[suffix]))
		RenderingServer.material_set_param(material.get_rid(), prefix + suffix, textures[-1].get_rid())
	RenderingServer.material_set_param(material.get_rid(), prefix + "_grid", _grid)
	RenderingServer.material_set_param(material.get_rid(), &"page_sides", _page_sides)
	return textures
