# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Reads a map of a ground, which has finer pages near paths, streams and obstacles.

var _coarse: Image
var _table: Image
var _pages: Image
## The colors of an endless field's tufts, if they have their own.
var _tints: Image
## The numbers of an endless field's rows, if it has any.
var _row_numbers: Image
var _texture: ImageTexture
var _grid: Vector4
var _page_sides: Vector2


func _init(data: Dictionary) -> void:
	_coarse = data.map
	_table = data.table
	_pages = data.pages
	_tints = data.get("tints")
	_row_numbers = data.get("rows")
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


## What it covers, in X and Z of the level's root.
func area() -> Rect2:
	var size := Vector2(_coarse.get_size() - Vector2i.ONE) * Vector2(_grid.z, -_grid.w)
	return Rect2(Vector2(_grid.x, -_grid.y), size)


## The uniforms of endless.gdshaderinc. All maps share one texture, since samplers are scarce.
func uniforms() -> Dictionary:
	var images := [_coarse, _pages, _table] + [_tints, _row_numbers].filter(is_instance_valid)
	var rows: Array[int] = [0]
	for image: Image in images:
		rows.append(rows[-1] + image.get_height())
	if not _texture:
		var width := maxi(_coarse.get_width(), _pages.get_width())
		var stacked := Image.create_empty(width, rows[-1], false, Image.FORMAT_RGBA8)
		for number in images.size():
			var part: Image = images[number].duplicate()
			part.convert(Image.FORMAT_RGBA8)
			stacked.blit_rect(part, Rect2i(Vector2i.ZERO, part.get_size()), Vector2i(0, rows[number]))
		_texture = ImageTexture.create_from_image(stacked)
	return {
		&"growth_maps": _texture.get_rid(),
		&"growth_rows": Vector3(rows[1], rows[2], rows[3]),
		&"row_numbers_start": float(rows[-2]),
		&"growth_table_size": Vector2(_table.get_size()),
		&"growth_grid": _grid,
		&"page_sides": _page_sides,
	}
