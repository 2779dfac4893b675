"""The feature declaration for regions."""

import bpy
from bpy.types import Object, Scene

from ...blender.blocks import copies_among, copy_with_own_keys
from ...blender.lists import real_objects
from ...blender.objects import home_collection
from ...core.stamps import is_editable, role_of, with_role
from ...settings.region import REGION, REGION_SHAPE
from ...shaders.soil import REGION_LOOK, new_region_look
from ..feature import Chapter, Feature, UpkeepPass
from ..field.regions import REGION_KEY, REGIONS, SOIL, is_region, region_of
from ..ground_groups import GROUND_KEY, LOOK, own_grounds
from ..handle import write_quietly
from ..records import Record, SoilRecord
from .handle import Region, add_region, next_order
from .recipe import REGION_SECTION
from .soil import rebuilt_material, wire_soil


def _handle_of(obj: Object) -> Region | None:
    return Region(obj) if is_region(obj) else None


def _find(scene: Scene) -> list[Region]:
    return list(filter(None, map(_handle_of, real_objects(scene))))


def _copy_fields(upkeep: UpkeepPass, original: Object, curve: Object) -> None:
    """Give the copy of a region's curve what grows in the original.

    The copies share their hidden parts, until their own features' upkeep separates them.
    """
    fields = [x for x in upkeep.objects if region_of(x) == original and role_of(x) != SOIL]
    copies = {obj: obj.copy() for obj in fields}
    for obj, copy in copies.items():
        copy[REGION_KEY] = curve
        # A mask that keeps near to one of these scatters keeps near to its copy.
        for key in [key for key, x in copy.items() if isinstance(x, Object) and x in copies]:
            copy[key] = copies[copy[key]]
        home_collection(obj).objects.link(copy)
        upkeep.objects.append(copy)


def _separate(upkeep: UpkeepPass) -> None:
    REGIONS.separate(upkeep)
    own = [obj for obj in upkeep.objects if is_region(obj) and is_editable(obj[LOOK])]
    everywhere = list(filter(is_region, bpy.data.objects)) if own else []
    for curve in copies_among(own, everywhere, lambda obj: obj[LOOK]):
        original = min(
            (x for x in everywhere if x[LOOK] == curve[LOOK]), key=lambda x: x.session_uid
        )
        curve[LOOK] = copy_with_own_keys(curve[LOOK])
        grounds = set(REGIONS.grounds_of(curve))
        # A curve that was copied along with its ground keeps its place among the others.
        if original in own and grounds and all(original in REGIONS.curves_of(x) for x in grounds):
            write_quietly(Region(curve), "order", next_order(list(grounds)))
            if not any(region_of(x) == curve and role_of(x) != SOIL for x in upkeep.objects):
                _copy_fields(upkeep, original, curve)


def _prune(upkeep: UpkeepPass) -> bool:
    """Remove what grew in a region that was deleted."""
    gone = [x for x in upkeep.objects if REGION_KEY in x and not is_region(region_of(x))]
    for obj in filter(is_editable, gone):
        # A deleted curve of the user's lives on as an orphan, which would keep the look.
        if (curve := region_of(obj)) and curve.is_editable:
            curve.pop(LOOK, None)
        upkeep.objects.remove(obj)
        bpy.data.objects.remove(obj)
    return REGIONS.prune(upkeep) or bool(gone)


def _wire(upkeep: UpkeepPass) -> None:
    REGIONS.wire(upkeep)
    REGIONS.spread(own_grounds(upkeep.objects))
    wire_soil(upkeep)


def _describe(scene: Scene) -> list[Record]:
    objects = real_objects(scene)
    sheets = [SoilRecord(obj, obj.get(GROUND_KEY)) for obj in with_role(objects, SOIL)]
    return [*sheets, *map(Record, filter(REGIONS.marks, objects))]


FEATURE = Feature(
    "regions",
    "SELECT_SET",
    api=(add_region,),
    reference=(
        Chapter(
            "Region",
            REGION | REGION_SHAPE,
            "`add_region()`, `[[regions]]`; points and corners in recipes only",
        ),
    ),
    find=_find,
    handle_of=_handle_of,
    arrive=REGIONS.arrive,
    separate=_separate,
    prune=_prune,
    wire=_wire,
    rebuilds={
        ("NODETREE", REGION_LOOK): lambda _old, _replaced: new_region_look(),
        ("MATERIAL", SOIL): rebuilt_material,
    },
    sections=(REGION_SECTION,),
    describe=_describe,
)
