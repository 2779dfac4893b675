"""Where a field grows: on a whole ground but for its regions, or inside one region.

A region's field reads only the regions that lie on its own, so an edit of one spares the rest.
"""

import math
from functools import cache
from typing import NamedTuple

import bpy
import numpy as np
from bpy.types import Modifier, Object
from mathutils import Vector

from ...blender.evaluation import world_corners
from ...blender.modifiers import input_of, modifier_of, optional_stage, set_inputs, set_list
from ...blender.motion import deforms, travels
from ...blender.objects import checked_object, is_in_file
from ...blender.slots import Slot
from ...core.errors import GreenswardError
from ...core.found import Found
from ...nodes.regions.confining import confine
from ...nodes.regions.outline import region
from ..curves import CurveKind
from ..ground.handle import checked_ground
from ..ground_groups import GROUND_KEY, LOOK, own_grounds
from .reach import Box, box_of, gap_between, known_matrix
from .sweeps import value_range

REGIONS = CurveKind("region", region)
# Custom property of grass, a scatter or soil that belongs to a region: the region's curve.
REGION_KEY = "gs_region"
# The role of the sheet that shows a region's colors, and of its material.
SOIL = "soil"


class Place(NamedTuple):
    """A ground, or a region on it."""

    ground: Object
    region: Object | None = None

    @property
    def object(self) -> Object:
        """The object that has the place's look."""
        return self.region or self.ground

    def area(self) -> float:
        """The square meters of its bounds, seen from above."""
        corners = world_corners(self.ground)[:, :2]
        low, high = corners.min(axis=0), corners.max(axis=0)
        if box := self.region and region_box(self.region):
            low, high = np.maximum(low, box[0][:2]), np.minimum(high, box[1][:2])
        return float((high - low).clip(0).prod())

    def plant(self, obj: Object) -> None:
        """Note on a new object that it belongs here."""
        obj[GROUND_KEY] = self.ground
        if self.region:
            obj[REGION_KEY] = self.region

    def holds(self, obj: Object) -> bool:
        """Whether grass or a scatter grows here, and not in a region that lies here."""
        return region_of(obj) == self.region and bool(
            self.region or obj.get(GROUND_KEY) == self.ground
        )


def region_of(obj: Object) -> Found[Object]:
    """The curve of the region that an object belongs to, if any."""
    return obj.get(REGION_KEY)


def place_of(obj: Object) -> Place:
    return Place(obj.get(GROUND_KEY), region_of(obj))


def is_region(obj: Object | None) -> bool:
    return bool(obj and obj.get(LOOK) is not None and REGIONS.marks(obj) and is_in_file(obj))


def checked_place(value: object) -> Place:
    """The place that a ground, a region or the handle of either stands for."""
    obj = checked_object(value, "ground")
    if not is_region(obj):
        return Place(checked_ground(obj))
    if not (grounds := grounds_under(obj, REGIONS.grounds_of(obj))):
        raise GreenswardError(f"The ground of {obj.name!r} was deleted: add the region anew")
    return Place(grounds[0], obj)


def _setting(curve: Object, name: str) -> Slot:
    return Slot(input_of(modifier_of(curve, region.role), name), "value")


def order_of(curve: Object) -> tuple[int, str]:
    return _setting(curve, "Order").owner.value, curve.name


def _hull(curve: Object) -> list[Vector] | None:
    """Local points around a region's curve, or None if they are not known."""
    data = curve.data
    if isinstance(data, bpy.types.Curve) and len(curve.modifiers) == 1:
        knots = [knot for spline in data.splines for knot in spline.bezier_points]
        points = [x for knot in knots for x in (knot.handle_left, knot.co, knot.handle_right)]
        return points + [point.co.xyz for spline in data.splines for point in spline.points]
    corners = [Vector(corner) for corner in curve.bound_box]
    return corners if curve.visible_get() and corners[0] != corners[6] else None


def region_box(curve: Object) -> Box | None:
    """The world box that a region covers on any frame, or None if that is not known."""
    if travels(curve) or deforms(curve) or (matrix := known_matrix(curve)) is None:
        return None
    slots = (_setting(curve, name) for name in ("Raggedness", "Softness"))
    rags, soft = (value_range(slot.owner.value, slot.curves()) for slot in slots)
    if not (rags and soft and (points := _hull(curve))):
        return None
    (low, high), reach = box_of([matrix @ point for point in points]), rags[1] + soft[1] / 2
    return (low[0] - reach, low[1] - reach, low[2]), (high[0] + reach, high[1] + reach, high[2])


def _ground_box(ground: Object) -> Box | None:
    corners = [Vector(corner) for corner in ground.bound_box]
    if travels(ground) or corners[0] == corners[6] or (matrix := known_matrix(ground)) is None:
        return None
    return box_of([matrix @ corner for corner in corners])


def may_meet(first: Box | None, second: Box | None) -> bool:
    return not (first and second) or gap_between(first, second) == 0


def grounds_under(curve: Object, tiles: list[Object]) -> list[Object]:
    """Those of a region's tiles that it may lie on, or else one. Its fields belong to the first."""
    if len(tiles) < 2 or not (box := region_box(curve)):
        return tiles
    middle = tuple((low + high) / 2 for low, high in zip(*box, strict=True))
    boxes = {tile: _ground_box(tile) for tile in tiles}

    def gap(tile: Object) -> float:
        return gap_between(own, (middle, middle)) if (own := boxes[tile]) else math.inf

    tiles = sorted(tiles, key=gap)
    return [tile for tile in tiles if may_meet(box, boxes[tile])] or tiles[:1]


class Patchwork:
    """How a scene's regions lie on its grounds and on each other, for one pass of the upkeep."""

    def __init__(self, objects: list[Object]) -> None:
        # Each region's tiles, with the regions in their order from the bottom up.
        tiles: dict[Object, list[Object]] = {}
        for ground in own_grounds(obj for obj in objects if REGIONS.key in obj):
            for curve in filter(is_region, REGIONS.curves_of(ground)):
                tiles.setdefault(curve, []).append(ground)
        self.tiles = {curve: tiles[curve] for curve in sorted(tiles, key=order_of)}
        self.box, self.grounds = cache(region_box), cache(self._grounds)
        self.covers = cache(self._covers)

    def _grounds(self, curve: Object) -> list[Object]:
        return grounds_under(curve, self.tiles.get(curve, []))

    def overlap(self, curve: Object, other: Object) -> bool:
        is_near = may_meet(self.box(curve), self.box(other))
        return is_near and not set(self.tiles[curve]).isdisjoint(self.tiles[other])

    def _covers(self, place: Place) -> list[Object]:
        """The regions that may lie on a place."""
        curves = list(self.tiles)
        if place.region is None:
            return [curve for curve in curves if place.ground in self.grounds(curve)]
        later = curves[curves.index(place.region) + 1 :] if place.region in curves else []
        return [curve for curve in later if self.overlap(place.region, curve)]


def wire_region(
    first: Modifier, place: Place, patchwork: Patchwork, gives_way: bool = True
) -> Modifier:
    """Confine a field to its place. Returns the stage after which the ground's layers go.

    Unless it `gives_way`, the field also grows in the regions that lie on its place.
    """
    field, covers = first.id_data, patchwork.covers(place) if gives_way else []
    set_inputs(first, {"Region": place.region})
    tiles = patchwork.grounds(place.region) if place.region else []
    set_list(first, "Tiles", [tile for tile in tiles if tile != place.ground])
    second = field.modifiers[field.modifiers.find(first.name) + 1]
    if not (stage := optional_stage(field, confine, place.region or covers, second)):
        return first
    set_inputs(stage, {"Region": place.region, "Has Region": bool(place.region)})
    listed = place.ground.get(REGIONS.key)
    if listed and set(listed.objects) == set(covers):
        # The ground's own list takes in a new region without the purge that a new list needs.
        set_inputs(stage, {"Covers": listed})
    else:
        set_list(stage, "Covers", covers)
    return stage
