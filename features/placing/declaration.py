"""The feature declaration for objects that stay on the ground or follow a path."""

import bpy
from bpy.types import Object, Scene

from ...blender.blocks import copies_among, copy_with_own_keys
from ...blender.lists import real_objects
from ...blender.motion import is_keyed
from ...blender.objects import ON_GROUND, is_in_file
from ...core.errors import GreenswardError
from ...core.found import Found
from ...core.setting import with_defaults
from ...core.stamps import is_editable, with_role
from ...settings.placing import PLACED, WALKER, WALKER_OF_RECIPES
from ..curves import PATHS
from ..feature import Chapter, Feature, UpkeepPass
from ..sections import Saving, Section, Table, Target, entry_of
from . import standing, walking
from .bridges import WALKWAYS, wire_bridges
from .holds import can_measure
from .standing import Placed, is_placed, place_on_ground
from .walking import LAND_KEY, PATH_KEY, WALK, WALK_KEY, Walker, follow_path, is_walker


def handle_of(obj: Object) -> Found[Placed | Walker]:
    return Walker(obj) if is_walker(obj) else Placed(obj) if is_placed(obj) else None


def _find(scene: Scene) -> list[Placed | Walker]:
    return list(filter(None, map(handle_of, real_objects(scene))))


def _walkers(upkeep: UpkeepPass) -> list[Object]:
    walkers = [obj for obj in upkeep.objects if WALK_KEY in obj and is_walker(obj)]
    return [obj for obj in walkers if obj.is_editable and is_editable(obj[WALK_KEY])]


def _placed(upkeep: UpkeepPass) -> list[Object]:
    return [obj for obj in upkeep.objects if obj.constraints and is_placed(obj) and obj.is_editable]


def _has_its_way(obj: Object) -> bool:
    return all(is_in_file(obj.get(key)) for key in (PATH_KEY, LAND_KEY))


def _has_its_ground(obj: Object) -> bool:
    return is_in_file(obj.constraints[ON_GROUND].target)


def _separate(upkeep: UpkeepPass) -> None:
    everywhere = [obj for obj in bpy.data.objects if WALK_KEY in obj]
    for obj in copies_among(_walkers(upkeep), everywhere, lambda obj: obj[WALK_KEY]):
        obj[WALK_KEY] = copy_with_own_keys(obj[WALK_KEY])


def _prune(upkeep: UpkeepPass) -> bool:
    """Release the objects whose path or ground is gone, or whose constraints the user removed."""
    for obj in [x for x in _walkers(upkeep) if not is_in_file(x.get(LAND_KEY))]:
        # A ground that was joined into another has handed its paths over.
        if is_in_file(path := obj.get(PATH_KEY)) and path.users_scene:
            obj[LAND_KEY] = next(iter(PATHS.grounds_of(path)), None)
    strays = [x for x in _walkers(upkeep) if not (_has_its_way(x) and walking.is_led(x))]
    for obj in strays:
        walking.release(obj)
    for obj in [x for x in _placed(upkeep) if not _has_its_ground(x)]:
        standing.release(obj)
    return bool(strays)


def _wire(upkeep: UpkeepPass) -> None:
    for obj in filter(_has_its_way, _walkers(upkeep)):
        walking.wire_walker(obj, upkeep.scene)
    wire_bridges(upkeep)


def _sample(upkeep: UpkeepPass) -> None:
    for obj in filter(_has_its_way, _walkers(upkeep)):
        walking.sample_speed(obj, upkeep.scene)
        # The measures of an object that turns or grows would depend on the frame.
        if can_measure(obj) and not is_keyed(obj, ("rotation_", "scale")):
            walking.fit_feet(obj)
    for obj in filter(_has_its_ground, _placed(upkeep)):
        if can_measure(obj, obj.constraints[ON_GROUND].target):
            standing.settle(obj)


def _figures(objects: list[Object]) -> list[Object]:
    """The figures in the order of a recipe's props."""
    return [obj for obj in with_role(objects, "prop") if entry_of(obj).get("kind") == "figure"]


def _numbered(objects: list[Object], number: int, what: str) -> Object:
    if number > len(objects):
        raise GreenswardError(
            f"A walker has {what} = {number}, but the recipe has {len(objects)}: "
            "add one, or count from 1"
        )
    return objects[number - 1]


def _build(target: Target, tables: list[Table]) -> None:
    figures, paths = _figures(real_objects(target.scene)), PATHS.curves_of(target.ground)
    for table in tables:
        numbers = with_defaults(WALKER_OF_RECIPES, table)
        figure = _numbered(figures, numbers["figure"], "figure")
        path = _numbered(paths, numbers["path"], "path")
        follow_path(figure, path, character=False, **{n: table[n] for n in table if n in WALKER})


def _save(saving: Saving) -> list[Table]:
    tables, paths = [], PATHS.curves_of(saving.ground)
    for number, figure in enumerate(_figures(saving.objects), 1):
        if is_walker(figure) and figure[PATH_KEY] in paths:
            path = paths.index(figure[PATH_KEY]) + 1
            tables.append({"figure": number, "path": path} | saving.table(Walker(figure)))
        elif is_walker(figure):
            saving.lost.append(f"The walk of {figure.name!r}")
    return tables


FEATURE = Feature(
    "placing",
    "CON_FOLLOWPATH",
    api=(place_on_ground, follow_path),
    reference=(
        Chapter("Place on Ground", PLACED, "`place_on_ground()`"),
        Chapter(
            "Follow Path",
            WALKER | WALKER_OF_RECIPES,
            "`follow_path()`, `[[walkers]]`; the two numbers in recipes only",
        ),
    ),
    find=_find,
    handle_of=handle_of,
    hidden_roles=(WALK, WALKWAYS),
    separate=_separate,
    prune=_prune,
    wire=_wire,
    sample=_sample,
    sections=(Section("walkers", WALKER | WALKER_OF_RECIPES, _build, _save, item="walker"),),
)
