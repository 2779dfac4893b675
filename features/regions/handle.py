"""A region, which stands for a ground wherever something is grown."""

from collections.abc import Sequence
from typing import Any

from bpy.types import Object

from ...blender.actions import action, request_upkeep
from ...blender.lists import real_objects
from ...blender.objects import remove_object, scene_of
from ...blender.slots import Slot, checked
from ...blender.transactions import check_editable, set_property
from ...core.setting import Setting
from ...settings.ground import GROUND
from ...settings.region import COVER, REGION
from ...shaders.soil import new_region_look
from ..curve_checks import check_outline, check_over_land
from ..curves import CurveHandle
from ..field.regions import REGIONS, checked_place, order_of, region_of
from ..ground.handle import Ground, checked_ground, ground_slot, make_ground
from ..ground.twins import tiles_around
from ..ground_groups import LOOK, MIX_KEY
from ..handle import ObjectHandle
from ..layers.handle import turf_of


class Region(CurveHandle):
    """A part of a ground with its own colors, grass and scatters. Its object is the curve."""

    _SETTINGS, _KIND = REGION, REGIONS

    def _slot(self, setting: Setting) -> Slot:
        if setting.name in GROUND:
            return ground_slot(self.object, setting)
        return super()._slot(setting)

    def _changed(self, values: dict[str, Any]) -> None:
        request_upkeep(scene_of(self.object))

    @property
    def ground(self) -> Ground:
        return Ground(checked_place(self).ground)

    @action()
    def remove(self) -> None:
        """Remove it with its grass and scatters. The user's own curve stays."""
        curve = self.object
        self._found("order")  # This raises an error if it was already removed.
        for obj in real_objects(scene_of(curve)):
            if region_of(obj) == curve:
                remove_object(obj)
        for key in (LOOK, MIX_KEY):
            set_property(curve, key, None)
        super().remove()


def regions_of(ground: Object) -> list[Region]:
    """A ground's regions, from the bottom up."""
    return list(map(Region, sorted(REGIONS.curves_of(ground), key=order_of)))


def next_order(grounds: list[Object]) -> int:
    """The order that puts a region on top of all others on these grounds."""
    orders = [order_of(curve)[0] for ground in grounds for curve in REGIONS.curves_of(ground)]
    return min(max(orders, default=0) + 1, int(REGION["order"].high))


def _cover_of(ground: Object) -> dict[str, Any]:
    """The settings with which a region looks like the grassy part of its ground."""
    values = {setting.name: getattr(Ground(ground), setting.name) for setting in COVER}
    return values | ({"color": turf.color} if (turf := turf_of(ground)) else {})


@action()
def add_region(
    ground: Object | ObjectHandle, curve: Object | ObjectHandle, **settings: Any
) -> Region:
    """Set apart the land straight below a closed curve, on a ground and the tiles around it.

    It starts bare, in the ground's colors, and on top of the earlier regions. Give it to
    `apply_mix`, `add_grass` or `add_scatter` in place of a ground.
    """
    ground, curve = checked_ground(ground), REGIONS.checked(curve)
    values, tiles = checked(REGION, settings, "region"), tiles_around(ground)
    check_editable(curve)
    check_outline(curve, "region")
    check_over_land(curve, tiles)
    make_ground(ground)
    if not (REGIONS.marks(curve) and curve.get(LOOK)):
        values = _cover_of(ground) | {"order": next_order(tiles)} | values
        set_property(curve, LOOK, new_region_look())
    for tile in tiles:
        REGIONS.enlist(tile, curve)
    added = Region(curve)
    added.update(**values)
    return added


@action()
def add_region_through(
    ground: Object | ObjectHandle, points: Sequence[Sequence[float]], **settings: Any
) -> Region:
    """A region inside a new smooth, closed curve through world positions."""
    ground = checked_ground(ground)
    return add_region(ground, REGIONS.new_curve(ground, points, is_closed=True), **settings)
