"""Which scatters, characters, gusts and moving shadows can reach the fields of a place.

Blender evaluates a field again whenever anything that it reads has changed, so a field reads only
those. Whatever cannot be told without evaluating the scene counts as near.
"""

import math
from functools import cache

from bpy.types import Collection, Object
from mathutils import Vector

from ...blender.modifiers import input_of, modifier_of
from ...blender.motion import deforms, rig_of, travelling_bone
from ...blender.slots import Slot
from ...core.setting import title
from ...core.stamps import is_editable, role_of
from ...nodes.field.footprints import LOWEST_SUN
from ...nodes.plants.models import grow_plants
from ...nodes.plants.placement import sow_prop
from ...nodes.plants.pools import sow_pool
from ...settings.scatter import OWN
from ..ground_groups import GROUND_KEY
from ..markers import followed
from .reach import Box, box_may_shade, land_box, reach_of
from .regions import Patchwork, Place, may_meet, place_of, region_of
from .structures import EXTENT, STRUCTURE
from .sweeps import grown, sweep_of, value_range

# The largest plant of a scatter is this many times its Height, and this many times as wide as high.
_LARGEST, _WIDEST = 2.2, 4.0
# The user's own plants may be of any shape, and count as this many meters wide at least.
_OWN_WIDTH = 30.0
# A fence or a wall counts as this many meters high.
_TALLEST_STRUCTURE = 10.0
# A posed figure may reach this many times as far from its origin as it does now.
_POSED = 2.0


def most_of(slot: Slot) -> float | None:
    """The greatest size that a number has on any frame, or None if that is not known."""
    ends = value_range(getattr(slot.owner, slot.property), slot.curves())
    return ends and max(map(abs, ends))


def _most(obj: Object, role: str, name: str) -> float | None:
    return most_of(Slot(input_of(modifier_of(obj, role), name), "value"))


def _touched(marker: Object) -> Box | None:
    """The box in which a character or a gust acts."""
    obj, stage = followed(marker), next(iter(marker.modifiers), None)
    if not (obj and stage and is_editable(marker)):
        return None
    if any(getattr(constraint, "subtarget", "") for constraint in marker.constraints):
        return None
    sweep, radius = sweep_of(obj), most_of(Slot(input_of(stage, "Radius"), "value"))
    return None if sweep is None or radius is None else grown(sweep.box, radius)


def _filled(obj: Object) -> Box | None:
    """The box that a moving shadow caster stays in."""
    rig, stages = rig_of(obj), obj.modifiers
    if obj.instance_collection or (stages and not obj.visible_get()):
        return None
    if (rig and rig.pose and travelling_bone(rig)) or (not rig and deforms(obj)):
        return None
    size = max(Vector(corner).length for corner in obj.bound_box) * (_POSED if rig else 1.0)
    return (sweep := sweep_of(obj)) and grown(sweep.box, size * sweep.scale)


class Nearby:
    """The answers for one pass of the upkeep."""

    def __init__(
        self, owners: dict[Object, Object], still_sun: Object | None, patchwork: Patchwork
    ) -> None:
        """`owners` maps the hidden field of each scatter and prop to the object that draws it."""
        self._owners, self._sun = owners, reach_of((), still_sun).sun
        self._land, self._planted = cache(land_box), cache(self._planted_by)
        self._touched, self._filled = cache(_touched), cache(_filled)
        self._region, self._shaded = patchwork.box, cache(self._shaded_by)

    def _box(self, place: Place) -> Box | None:
        """The box that the roots of a place stay in."""
        land, part = self._land(place.ground), place.region and self._region(place.region)
        if not place.region:
            return land
        return land and part and ((*part[0][:2], land[0][2]), (*part[1][:2], land[1][2]))

    def _shaded_by(self, field: Object) -> Box | None:
        """The box that a fence, or a region's scatter, covers or shades, seen from above.

        Roots are shaded only by the things whose shadows would reach them on level land.
        """
        owner, grow = self._owners[field], modifier_of(field, grow_plants.role)
        stretch = math.ceil(1 + 1 / max(self._sun[2] if self._sun else 0, LOWEST_SUN))
        if extent := owner.get(EXTENT):
            *sides, height = extent
            return grown((tuple(sides[:2]), tuple(sides[2:])), height * _LARGEST * stretch)
        box = is_editable(field) and self._region(region_of(owner))
        if not (box and (height := _most(field, grow_plants.role, "Height"))):
            return None
        is_own = input_of(grow, "Kind").value == title(OWN)
        return grown(box, max(height * _LARGEST, _OWN_WIDTH * is_own) * stretch)

    def _planted_by(self, field: Object) -> Box | None:
        """The box that the plants of a scatter or a prop stay in."""
        obj = self._owners[field]
        if not is_editable(field) or modifier_of(field, sow_pool.role):
            return None
        if role_of(obj) == STRUCTURE:
            land = (ground := obj.get(GROUND_KEY)) and self._land(ground)
            return land and grown(land, _TALLEST_STRUCTURE)
        if (height := _most(field, grow_plants.role, "Height")) is None:
            return None
        if modifier_of(field, sow_prop.role):
            sweep, lift = sweep_of(obj), _most(field, sow_prop.role, "Lift")
            if sweep is None or lift is None:
                return None
            roots, height = grown(sweep.box, lift), height * sweep.scale
        elif roots := obj.get(GROUND_KEY) and self._box(place_of(obj)):
            height *= _LARGEST
        else:
            return None
        is_own = input_of(modifier_of(field, grow_plants.role), "Kind").value == title(OWN)
        low, high = grown(roots, max(height * _WIDEST, _OWN_WIDTH * is_own))
        return (*low[:2], roots[0][2] - height), (*high[:2], roots[1][2] + height * 1.5)

    def _may_shade(self, box: Box | None, place: Place, margin: float = 0.0) -> bool:
        land = self._box(place)
        return not (box and land) or box_may_shade(box, grown(land, margin), self._sun)

    def _reaches(self, field: Object, place: Place, margin: float) -> bool:
        # The field of the houses has no owner, and they may stand anywhere.
        if (owner := self._owners.get(field)) is None:
            return True
        if place.region and (region_of(owner) or EXTENT in owner):
            own = self._region(place.region)
            return may_meet(self._shaded(field), own and grown(own, margin))
        is_on_it = owner.get(GROUND_KEY) == place.ground
        return is_on_it or self._may_shade(self._planted(field), place, margin)

    def stands(self, fields: list[Object], place: Place, margin: float | None) -> list[Object]:
        """The fields whose plants may stand or cast shadows within a margin of a place."""
        return [field for field in fields if margin is None or self._reaches(field, place, margin)]

    def markers(self, listed: Collection | None, place: Place) -> Collection | None:
        """A list of characters or of gusts, if any of them may come over a place."""
        if listed is None or (land := self._box(place)) is None:
            return listed
        boxes = map(self._touched, listed.objects)
        return listed if any(may_meet(box, land) for box in boxes) else None

    def casters(self, listed: Collection | None, place: Place) -> Collection | None:
        """The list of moving shadow casters, if any of them may shade a place."""
        objects = listed.objects if listed else ()
        return listed if any(self._may_shade(self._filled(x), place) for x in objects) else None
