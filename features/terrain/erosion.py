"""Erodes a terrain, and keeps its erosion in step with its shape and its landforms.

The land is eroded once without its landforms and once with them. The second result counts only
around the landforms, so drawing a hill changes nothing far from it.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import bpy
import numpy as np

from ...blender.actions import action, letting_plants_wait, request_purge, request_upkeep
from ...blender.evaluation import attribute_array, evaluated, new_probe
from ...blender.images import pixels_of
from ...blender.lists import loose_list, real_objects
from ...blender.modifiers import set_inputs
from ...blender.objects import scene_of
from ...blender.slots import checked
from ...blender.transactions import scratch, set_property
from ...core.jobs import Job, part_of
from ...formats.packing import packed_image
from ...landform.erosion import erode
from ...landform.grids import blur, resample
from ...settings.terrain import ERODE
from .heightmaps import ARGUMENTS
from .land import as_map, live_modifier, terrain_input, terrain_modifier
from .seams import Tile, eroded_tile, meet
from .signatures import landform_signature, shape_signature, shapings

# A finer terrain is eroded at this resolution, and the result is interpolated.
EROSION_RESOLUTION = 1025
EROSION_MAP = "Erosion Map"
# Custom properties of an erosion map. A map of the bare land holds the signature of its shape. A
# map with landforms holds theirs, and the map of the bare land.
_SHAPE, _LANDFORMS, _BARE = "gs_shape", "gs_landforms", "gs_bare"
# The two erosions are blended on a grid of this many cells a side, over this many of its cells.
# A narrower blend would show as a moat around each landform.
_BLEND_GRID, _BLEND_CELLS = 64, 9


class _Survey(NamedTuple):
    """A terrain's heights before erosion."""

    sides: tuple[float, float]
    bare: np.ndarray
    # The heights with the landforms that stay still, or None if there are none.
    shaped: np.ndarray | None


def _survey(obj: bpy.types.Object) -> _Survey:
    with letting_plants_wait(), scratch():
        probe = new_probe(scene_of(obj), obj.copy())
        land, stages = terrain_modifier(probe), shapings(probe)
        resolution = min(terrain_input(obj, "Resolution"), EROSION_RESOLUTION)
        set_inputs(land, {EROSION_MAP: None, "Resolution": resolution})
        for modifier in probe.modifiers:
            modifier.show_viewport = modifier == land
        points = attribute_array(evaluated(probe).data, "position")
        width, length = np.ptp(points[:, :2], axis=0).tolist()
        bare, shaped = as_map(probe, points[:, 2]), None
        if landform_signature(obj):
            for modifier, name, still in stages:
                set_inputs(modifier, {name: loose_list("still", still)})
                modifier.show_viewport = True
            shaped = as_map(probe, attribute_array(evaluated(probe).data, "position")[:, 2])
    return _Survey((width, length), bare, shaped)


def _channels(
    heights: np.ndarray, survey: _Survey, arguments: Mapping[str, Any]
) -> Job[np.ndarray]:
    """The change of height in meters, the flow and the sediment."""
    rows, columns = heights.shape
    cell = (survey.sides[0] / (columns - 1), survey.sides[1] / (rows - 1))
    after = yield from erode(heights, cell, **arguments)
    return np.dstack([after.heights - heights, after.flow, after.sediment])


def _neighbors(obj: bpy.types.Object) -> list[Tile]:
    tiles = []
    for other in real_objects(scene_of(obj)):
        if other != obj and terrain_modifier(other):
            names = ("Shape", "Map Aspect", "Size", EROSION_MAP, "Height", "Erosion")
            shape, aspect, size, *erosion = (terrain_input(other, name) for name in names)
            sides = np.multiply(aspect[:2] if shape == "Heightmap" else (1, 1), size)
            tiles.append(eroded_tile(other, sides, *erosion))
    return tiles


def _gain(obj: bpy.types.Object) -> tuple[float, float, float]:
    """A map holds the change as a share of the height, so that the valleys scale with it."""
    return (terrain_input(obj, "Height") or 1.0, 1.0, 1.0)


def _new_map(
    obj: bpy.types.Object, survey: _Survey, channels: np.ndarray, arguments: Mapping[str, Any]
) -> bpy.types.Image:
    met = meet(Tile(obj, survey.sides, channels), _neighbors(obj)) / _gain(obj)
    image = packed_image("GS Erosion", "erosion", met, np.float32)
    image[ARGUMENTS] = arguments
    return image


def _near_landforms(rise: np.ndarray) -> np.ndarray:
    """A map that is 1 on the landforms, and eases to 0 around them."""
    coarse = resample((np.abs(rise) > 1e-3).astype(np.float32), (_BLEND_GRID, _BLEND_GRID))
    near = (blur(blur(coarse, 1).clip(0, 0.1) * 10, _BLEND_CELLS) * 1.3).clip(0, 1)
    return resample(near * near * (3 - 2 * near), rise.shape).clip(0, 1)


def _bare_map(obj: bpy.types.Object) -> bpy.types.Image | None:
    image = terrain_input(obj, EROSION_MAP)
    return image and image.get(_BARE, image)


def _eroding(
    obj: bpy.types.Object, arguments: Mapping[str, Any], bare_map: bpy.types.Image | None
) -> Job[bpy.types.Image]:
    """A terrain's new erosion map. `bare_map` is the bare land's, if that is still right."""
    if bare_map and not landform_signature(obj):
        return bare_map
    survey, bare, shaped = _survey(obj), None, None
    middle = 1.0 if survey.shaped is None else 0.0 if bare_map else 0.5
    if not bare_map:
        bare = yield from part_of(_channels(survey.bare, survey, arguments), 0, middle)
    if survey.shaped is not None:
        shaped = yield from part_of(_channels(survey.shaped, survey, arguments), middle, 1)
    if bare is not None:
        bare_map = _new_map(obj, survey, bare, arguments)
        bare_map[_SHAPE] = shape_signature(obj)
    assert bare_map
    if shaped is None:
        return bare_map
    kept = pixels_of(bare_map)[..., :3] * _gain(obj)
    kept = np.dstack([resample(kept[..., n], survey.bare.shape) for n in range(3)])
    share = _near_landforms(survey.shaped - survey.bare)[..., None]
    image = _new_map(obj, survey, kept + (shaped - kept) * share, arguments)
    image[_LANDFORMS], image[_BARE] = landform_signature(obj), bare_map
    return image


def eroding(obj: bpy.types.Object, arguments: Mapping[str, Any]) -> Job[None]:
    """The job that erodes a terrain. Nothing changes before its end, so it can be abandoned."""
    with action():
        arguments = checked(ERODE, arguments, "erosion")
        live_modifier(obj, "erode it")
    image = yield from _eroding(obj, arguments, None)
    with action():
        set_inputs(live_modifier(obj, "erode it"), {EROSION_MAP: image})
        request_purge()


def _is_shape_stale(obj: bpy.types.Object, bare_map: bpy.types.Image) -> bool:
    # A map of an earlier format has no signature. It stays as it was saved until the shape changes.
    return _SHAPE in bare_map and bare_map[_SHAPE] != shape_signature(obj)


def is_erosion_stale(obj: bpy.types.Object) -> bool:
    if not (bare_map := _bare_map(obj)):
        return False
    made_for, now = (
        list(terrain_input(obj, EROSION_MAP).get(_LANDFORMS, ())),
        landform_signature(obj),
    )
    is_same = len(made_for) == len(now) and np.allclose(made_for, now, rtol=0, atol=1e-3)
    return not is_same or _is_shape_stale(obj, bare_map)


def request_renewal(obj: bpy.types.Object) -> None:
    """Have an action end with a terrain's erosion in step, since a script has no pause."""
    if is_erosion_stale(obj):
        request_upkeep(scene_of(obj))


def note_shape(obj: bpy.types.Object) -> None:
    """Sign an erosion map of an earlier format with the shape that its terrain has now."""
    if (bare_map := _bare_map(obj)) and _SHAPE not in bare_map and bare_map.is_editable:
        set_property(bare_map, _SHAPE, shape_signature(obj))


def outdate_erosion(obj: bpy.types.Object) -> None:
    """Have a terrain eroded again, after a change that its signature does not show."""
    if bare_map := _bare_map(obj):
        # The map may be shared with a copy of the terrain.
        outdated = bare_map.copy()
        outdated[_SHAPE] = ""
        set_inputs(terrain_modifier(obj), {EROSION_MAP: outdated})


def renewing(obj: bpy.types.Object) -> Job[None]:
    """The job that erodes a terrain again, if its shape or its landforms have changed."""
    bare_map = _bare_map(obj)
    if bare_map and obj.is_editable and not obj.override_library and is_erosion_stale(obj):
        kept = None if _is_shape_stale(obj, bare_map) else bare_map
        image = yield from _eroding(obj, bare_map[ARGUMENTS].to_dict(), kept)
        set_inputs(terrain_modifier(obj), {EROSION_MAP: image})
        request_purge()
