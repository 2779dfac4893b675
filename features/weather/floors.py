"""Keeps a map of a scene's valley floors while the scene has mist.

Shaders read one image for the whole file, in which each scene has a tile.
"""

from contextlib import nullcontext

import bpy
import numpy as np
from bpy.types import Image, Object, Scene

from ...blender.actions import request_purge
from ...blender.evaluation import EDIT_MODES, attribute_array, evaluated, world_positions
from ...blender.motion import moves, moving_curves
from ...blender.transactions import scratch
from ...core.stamps import find_shared, is_editable, role_of, with_role
from ...formats.packing import packed_image
from ...landform.valleys import lowest_in_cells, valley_floors
from ...settings.weather import FLOOR_HEIGHTS, FLOOR_PLACE
from ...shaders.air import FLOOR_NODE, FLOOR_PIXELS, FLOOR_ROLE, FLOOR_TILES, valley_floor
from ..feature import UpkeepPass
from ..ground_groups import is_ground
from ..layers.textures import wire_textures
from .handle import may_show
from .lights import set_still

# Custom property of the scene: the frame on which its floors were measured.
_FRAME = "gs_floor_frame"
_SIDE = FLOOR_PIXELS * FLOOR_TILES
# The land leaves this many cells free on each side of its tile, which the shader does not read.
_MARGIN = 2


def _water_points(ground: Object) -> np.ndarray:
    """The vertices of a ground's lake, ponds and streams, in world space."""
    result = evaluated(ground)
    geometry, matrix = result.evaluated_geometry(), np.array(result.matrix_world)
    parts = [x for x in geometry.instance_references() if getattr(x, "mesh", None)]
    sheets = [x.mesh for x in parts if "water" in map(role_of, x.mesh.materials)]
    points = np.concatenate([np.empty((0, 3)), *(attribute_array(x, "position") for x in sheets)])
    return points @ matrix[:3, :3].T + matrix[:3, 3]


def _tile_of(scene: Scene) -> int | None:
    """The scene's own tile, or a free one. A copy of a scene starts with the original's tile."""
    others = [x for x in bpy.data.scenes if x != scene and FLOOR_HEIGHTS in x]
    taken = {int(x[FLOOR_HEIGHTS][2]) for x in others if x[FLOOR_HEIGHTS][1]}
    own = int(scene.get(FLOOR_HEIGHTS, (0, 0, 0))[2])
    return next((x for x in (own, *range(FLOOR_TILES**2)) if x not in taken), None)


def _show(image: Image | None) -> None:
    """Give the shaders the image, which takes a sampler from the layers' textures."""
    groups = filter(is_editable, with_role(bpy.data.node_groups, valley_floor.role))
    if stale := [x.nodes[FLOOR_NODE] for x in groups if x.nodes[FLOOR_NODE].image != image]:
        for node in stale:
            node.image = image
        for look in filter(is_editable, with_role(bpy.data.node_groups, "look")):
            wire_textures(look)
        request_purge()


def _paint(tile: int, shares: np.ndarray) -> None:
    image = find_shared(bpy.data.images, FLOOR_ROLE) or packed_image(
        "GS Valley Floors", FLOOR_ROLE, np.zeros((_SIDE, _SIDE, 3)), np.float32
    )
    pixels = np.empty((_SIDE, _SIDE, 4), np.float32)
    image.pixels.foreach_get(pixels.ravel())
    row, column = (place * FLOOR_PIXELS for place in divmod(tile, FLOOR_TILES))
    own = pixels[row : row + FLOOR_PIXELS, column : column + FLOOR_PIXELS, :3]
    if not np.allclose(own[..., 0], shares, atol=1e-5):
        own[:] = shares[..., None]
        image.pixels.foreach_set(pixels.ravel())
        image.pack()
        image.update()
        image.update_tag()
    _show(image)


def measure_floors(scene: Scene, land: np.ndarray, water: np.ndarray) -> None:
    """Map the floors under these points of land and water."""
    low, high = land[:, :2].min(axis=0), land[:, :2].max(axis=0)
    cell = max(np.max(high - low), 1e-3) / (FLOOR_PIXELS - 2 * _MARGIN)
    middle, width = (low + high) / 2, cell * FLOOR_PIXELS
    # The lake of the far hills lies outside the map.
    water = water[np.all((water[:, :2] >= low) & (water[:, :2] <= high), axis=1)]
    floors = valley_floors(
        *(lowest_in_cells(x, middle - width / 2, cell, FLOOR_PIXELS) for x in (land, water))
    )
    tile, lowest, span = _tile_of(scene), float(floors.min()), float(np.ptp(floors))
    # A level floor needs no image. It is also what a scene gets when all tiles are taken.
    if tile is None or span < 1e-4:
        tile, span = 0, 0.0
    else:
        _paint(tile, (floors - lowest) / span)
    set_still(scene, FLOOR_PLACE, (*middle.tolist(), float(width)), is_forced=True)
    set_still(scene, FLOOR_HEIGHTS, (lowest, span, float(tile)), is_forced=True)


def _forget(scene: Scene) -> None:
    for key in (FLOOR_PLACE, FLOOR_HEIGHTS, _FRAME):
        scene.pop(key, None)
    if not any(FLOOR_HEIGHTS in other for other in bpy.data.scenes):
        _show(None)


def sample_floors(upkeep: UpkeepPass) -> None:
    scene = upkeep.scene
    if not may_show(scene, "mist"):
        if FLOOR_HEIGHTS in scene:
            _forget(scene)
        return
    grounds = [x for x in upkeep.objects if is_ground(x) and not x.hide_render]
    # An animated land keeps the floors of one frame, so that no frame depends on the one before.
    is_animated = any(moves(x, set()) or moving_curves(x) for x in grounds)
    is_held = is_animated and scene.get(_FRAME, scene.frame_current) != scene.frame_current
    is_hidden = not all(x.visible_get(view_layer=scene.view_layers[0]) for x in grounds)
    # Showing a hidden land to measure it is an edit, after which a window would measure it again.
    is_held |= is_hidden and FLOOR_HEIGHTS in scene and not bpy.app.background
    if is_held or not grounds or any(x.mode in EDIT_MODES for x in grounds):
        return
    with scratch() if is_hidden else nullcontext():
        land = np.concatenate(list(map(world_positions, grounds)))
        water = np.concatenate(list(map(_water_points, grounds)))
    if len(land := land[np.isfinite(land).all(axis=1)]):
        measure_floors(scene, land, water)
        if is_animated and _FRAME not in scene:
            scene[_FRAME] = scene.frame_current
