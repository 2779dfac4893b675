# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Marks on the land, in a bounded number of pages. The shaders see a window around the camera.
##
## Places are Blender's X and Y.

const PAGE := 64
const PIXELS_IN_A_METER := 8.0

var texture: ImageTexture
## The south-west corner, and pixels in a meter or 0 while there are no marks.
var window := Vector3.ZERO

## The one that was written longest ago comes first.
var _pages := {}
var _most_pages: int
var _pages_across: int
var _format: Image.Format
var _shown: Image
var _corner := Vector2i.MAX
var _changed := {}


func _init(format: Image.Format, pages_across: int, most_pages: int) -> void:
	_format = format
	_pages_across = pages_across
	_most_pages = most_pages


## Those whose middles lie within a circle.
static func pixels_within(center: Vector2, radius: float) -> Array[Vector2i]:
	var found: Array[Vector2i] = []
	var middle := center * PIXELS_IN_A_METER - Vector2(0.5, 0.5)
	var reach := maxf(radius * PIXELS_IN_A_METER, 0.71)
	for y in range(ceili(middle.y - reach), floori(middle.y + reach) + 1):
		var half := sqrt(maxf(reach * reach - (y - middle.y) * (y - middle.y), 0.0))
		for x in range(ceili(middle.x - half), floori(middle.x + half) + 1):
			found.append(Vector2i(x, y))
	return found


static func pixel_at(place: Vector2) -> Vector2i:
	return Vector2i((place * PIXELS_IN_A_METER).floor())


static func place_of(pixel: Vector2i) -> Vector2:
	return (Vector2(pixel) + Vector2(0.5, 0.5)) / PIXELS_IN_A_METER


func read(pixel: Vector2i) -> Color:
	var page: Image = _pages.get(_page_of(pixel))
	return page.get_pixel(pixel.x & (PAGE - 1), pixel.y & (PAGE - 1)) if page else Color(0, 0, 0, 0)


func write(pixel: Vector2i, value: Color) -> void:
	var address := _page_of(pixel)
	if address not in _changed or address not in _pages:
		var page: Image = _pages[address] if address in _pages else Image.create_empty(PAGE, PAGE, false, _format)
		_pages.erase(address)
		_pages[address] = page
		_changed[address] = true
		if _pages.size() > _most_pages:
			_pages.erase(_pages.keys()[0])
	_pages[address].set_pixel(pixel.x & (PAGE - 1), pixel.y & (PAGE - 1), value)


## Moves the window, and shows what was written.
func follow(place: Vector2) -> void:
	var corner := Vector2i((place * PIXELS_IN_A_METER / PAGE - Vector2.ONE * _pages_across * 0.5).round())
	if (_pages.is_empty() and not texture) or (corner == _corner and _changed.is_empty()):
		return
	if corner != _corner:
		_corner = corner
		_shown = Image.create_empty(PAGE * _pages_across, PAGE * _pages_across, false, _format)
		_changed = _pages.duplicate()
	for address: Vector2i in _changed:
		if address in _pages:
			_shown.blit_rect(_pages[address], Rect2i(0, 0, PAGE, PAGE), (address - corner) * PAGE)
	_changed.clear()
	if texture:
		texture.update(_shown)
	else:
		texture = ImageTexture.create_from_image(_shown)
	window = Vector3(corner.x * PAGE / PIXELS_IN_A_METER, corner.y * PAGE / PIXELS_IN_A_METER, PIXELS_IN_A_METER)


## For each page: its column, its row, and its pixels as compressed text.
func saved() -> Array:
	return _pages.keys().map(func(address: Vector2i) -> Array:
		return [address.x, address.y, Marshalls.raw_to_base64(_pages[address].get_data().compress(FileAccess.COMPRESSION_DEFLATE))])


## Replaces all marks. Returns false, and changes nothing, unless the rows came from saved().
func restore(rows: Variant) -> bool:
	var pages := {}
	var size := Image.create_empty(PAGE, PAGE, false, _format).get_data_size()
	for row: Variant in rows if rows is Array else [null]:
		if not (row is Array and row.size() == 3 and row[2] is String and row[2]
				and row.slice(0, 2).all(func(x: Variant) -> bool: return x is int or x is float)):
			return false
		var data := Marshalls.base64_to_raw(row[2]).decompress(size, FileAccess.COMPRESSION_DEFLATE)
		if data.size() != size or pages.size() == _most_pages:
			return false
		pages[Vector2i(row[0], row[1])] = Image.create_from_data(PAGE, PAGE, false, _format, data)
	_pages = pages
	_corner = Vector2i.MAX
	return true


static func _page_of(pixel: Vector2i) -> Vector2i:
	return Vector2i((Vector2(pixel) / PAGE).floor())
