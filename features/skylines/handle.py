"""The handle of a skyline, and the stage that it gives its ground."""

from collections.abc import Sequence
from typing import Any

import bpy
import numpy as np
from mathutils import Vector

from ...blender.actions import action
from ...blender.evaluation import ground_height, world_corners
from ...blender.modifiers import input_of, modifier_of, set_inputs
from ...blender.objects import parented_matrix, scene_of
from ...blender.slots import checked
from ...blender.transactions import assign
from ...core.errors import GreenswardError
from ...core.stamps import role_of
from ...nodes.land.far_hills import HAS_SKYLINE
from ...nodes.land.skylines import DRAWN_AT, EYE, skyline, skylines
from ...nodes.land.water import water
from ...settings.landforms import SKYLINE
from ..curve_points import sharpen
from ..curves import CurveHandle, CurveKind
from ..ground.handle import checked_ground, make_ground
from ..ground.stages import land_stage
from ..ground.twins import tiles_around
from ..handle import ObjectHandle
from ..terrain.erosion import request_renewal
from .rays import checked_stroke, crest_of

SKYLINES = CurveKind("skyline", skyline, places=(EYE,))


class Skyline(CurveHandle):
    """A range whose outline was drawn over the camera's view. Its object is the crest's curve."""

    _SETTINGS, _KIND = SKYLINE, SKYLINES

    def _changed(self, values: dict[str, Any]) -> None:
        for ground in SKYLINES.grounds_of(self.object):
            request_renewal(ground)


def eye_of(curve: bpy.types.Object) -> Vector:
    """The world position from which a skyline is the land's outline."""
    return parented_matrix(curve) @ Vector(input_of(modifier_of(curve, skyline.role), EYE).value)


def at_set_distance(curve: bpy.types.Object, points: np.ndarray) -> np.ndarray:
    """Move the world points of a skyline's curve along their rays, as its modifier does."""
    eye, drawn_at = np.array(eye_of(curve)), input_of(modifier_of(curve, skyline.role), DRAWN_AT)
    stretch = 1 + (Skyline(curve).distance - drawn_at.value) / np.linalg.norm((points[0] - eye)[:2])
    return eye + (points - eye) * stretch


def _has_far_hills(tiles: list[bpy.types.Object]) -> bool:
    """Whether land can carry a range beyond its border. A ring would cut through other tiles."""
    return len(tiles) == 1 and role_of(tiles[0]) == "terrain"


def wire_skylines(ground: bpy.types.Object) -> None:
    curves = ground.get(SKYLINES.key) if SKYLINES.curves_of(ground) else None
    if stage := land_stage(ground, skylines, bool(curves)):
        set_inputs(stage, {"Skylines": curves})
    if far_hills := modifier_of(ground, water.role):
        needs_ring = bool(curves) and _has_far_hills(tiles_around(ground))
        set_inputs(far_hills, {"Skylines": curves, HAS_SKYLINE: needs_ring})


def _check_on_land(crest: np.ndarray, tiles: list[bpy.types.Object]) -> None:
    """Refuse a crest that is mostly off the land. Its ends may run on past the frame."""
    corners = [world_corners(tile)[:, :2] for tile in tiles]
    places = crest[:, :2]
    inside = [((places >= x.min(axis=0)) & (places <= x.max(axis=0))).all(axis=1) for x in corners]
    if not np.any(inside, axis=0)[slice(1, -1) if len(crest) > 2 else slice(None)].all():
        raise GreenswardError(
            f"The skyline lies beyond the edge of {tiles[0].name!r}, and only a single terrain has "
            "far hills to carry it: give a shorter distance"
        )


@action()
def add_skyline_through(
    ground: bpy.types.Object,
    crest: Sequence[Sequence[float]],
    eye: Sequence[float],
    **settings: Any,
) -> Skyline:
    """A range along a crest of world positions, which is the land's outline as seen from `eye`."""
    values, tiles = checked(SKYLINE, settings, "skyline"), tiles_around(ground)
    if not _has_far_hills(tiles):
        _check_on_land(np.array(crest), tiles)
    curve = SKYLINES.new_curve(ground, crest)
    sharpen(curve)
    make_ground(ground)
    for tile in tiles:
        SKYLINES.enlist(tile, curve)
        wire_skylines(tile)
    distance = values.get("distance", SKYLINE["distance"].default)
    set_inputs(modifier_of(curve, skyline.role), {EYE: tuple(eye), DRAWN_AT: distance})
    drawn = Skyline(curve)
    # Each range gets spurs of its own.
    drawn.update(**{"seed": len(SKYLINES.curves_of(ground))} | values)
    return drawn


@action()
def add_skyline(
    ground: bpy.types.Object | ObjectHandle,
    stroke: Sequence[Sequence[float]],
    **settings: Any,
) -> Skyline:
    """Raise or lower the land at a `distance` from the camera, until its outline is a stroke.

    The stroke's points are shares of the camera's frame, from its lower left corner. The camera's
    Clip End is raised if it would cut off the range.
    """
    ground, settings = checked_ground(ground), checked(SKYLINE, settings, "skyline")
    scene, distance = scene_of(ground), settings.get("distance", SKYLINE["distance"].default)
    eye, crest = crest_of(scene, checked_stroke(stroke), distance)
    x, y, top = crest[crest[:, 2].argmax()].tolist()
    width = np.clip((top - ground_height(ground, x, y)) * 6, distance * 0.7, distance * 1.3)
    values = {"width": min(float(f"{width:.3g}"), SKYLINE["width"].high)} | settings
    drawn = add_skyline_through(ground, crest.tolist(), eye.tolist(), **values)
    lens = scene.camera.data
    farthest = float(np.linalg.norm(crest - scene.camera.matrix_world.translation, axis=1).max())
    if lens.clip_end < farthest * 1.5 and lens.is_editable:
        assign(lens, clip_end=farthest * 3)
    return drawn
