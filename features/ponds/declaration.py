"""The feature declaration for ponds."""

from collections.abc import Iterator

from bpy.types import Object, Scene

from ...blender.evaluation import ground_height
from ...blender.lists import real_objects
from ...core.errors import GreenswardError
from ...core.setting import with_defaults
from ...landform.views import Landmarks
from ...nodes.land.ponds import pond_beds
from ...settings.pond import POND, POND_POINTS
from ..curve_points import saved_points
from ..feature import Chapter, Feature, UpkeepPass
from ..ground.twins import wire_twins
from ..ground_groups import own_grounds
from ..records import PondRecord, Record
from ..sections import Saving, Section, Table, Target, tidy_number
from .handle import PONDS, Pond, add_pond, add_pond_through, ponds_of, wire_ponds
from .shores import waterlines

# The most landmarks that a ground's shores give, and the interest of each.
_MOST_LANDMARKS, _INTEREST = 400, 1.5


def _handle_of(obj: Object) -> Pond | None:
    return Pond(obj) if PONDS.marks(obj) and PONDS.grounds_of(obj) else None


def _find(scene: Scene) -> list[Pond]:
    return list(filter(None, map(_handle_of, real_objects(scene))))


def _wire(upkeep: UpkeepPass) -> None:
    PONDS.wire(upkeep)
    grounds = own_grounds(upkeep.objects)
    PONDS.spread(grounds)
    for ground in grounds:
        wire_ponds(ground)
    wire_twins(upkeep, grounds, pond_beds, PONDS.curves_of)


def _build(target: Target, tables: list[Table]) -> None:
    for table in tables:
        values, ground = with_defaults(POND_POINTS, table), target.ground
        if len(places := values.pop("points")) < 3:
            raise GreenswardError(f"A pond's points cannot be {places!r}: give three or more")
        points = [(x, y, ground_height(ground, x, y) + 0.3) for x, y in places]
        add_pond_through(ground, points, **values)


def _save(saving: Saving) -> list[Table]:
    tables = []
    for pond in ponds_of(saving.ground):
        curve = pond.object
        saving.hold(curve)
        lines, is_exact = saved_points(curve, is_closed=True)
        tables += [saving.table(pond) | {"points": tidy_number(x[:, :2])} for x in lines]
        if not is_exact:
            saving.lost.append(f"The exact curve of the pond {curve.name!r}")
    return tables


def _describe(scene: Scene) -> list[Record]:
    objects = real_objects(scene)
    records = [PondRecord(x.object, obj, x.settings()) for obj in objects for x in ponds_of(obj)]
    idle = [obj for obj in objects if PONDS.marks(obj) and not _handle_of(obj)]
    return [*records, *map(Record, idle)]


def _landmarks(ground: Object) -> Iterator[Landmarks]:
    if PONDS.curves_of(ground) and len(points := waterlines(ground)):
        yield Landmarks.at(points[:: len(points) // _MOST_LANDMARKS + 1], 0, _INTEREST)


FEATURE = Feature(
    "ponds",
    "MATFLUID",
    api=(add_pond,),
    reference=(
        Chapter("Pond", POND | POND_POINTS, "`add_pond()`, `[[ponds]]`; points in recipes only"),
    ),
    find=_find,
    handle_of=_handle_of,
    arrive=PONDS.arrive,
    separate=PONDS.separate,
    prune=PONDS.prune,
    wire=_wire,
    sections=(
        Section("ponds", POND | POND_POINTS, _build, _save, item="pond", places={"points": 0}),
    ),
    landmarks=_landmarks,
    describe=_describe,
)
