"""The feature declaration for streams."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from bpy.types import Object, Scene

from ...blender.evaluation import ground_height
from ...blender.lists import real_objects
from ...core.setting import other
from ...core.stamps import role_of
from ...landform.views import Landmarks
from ...settings.stream import STREAM
from ...shaders.water import new_bank_material
from ..curve_points import saved_points
from ..curves import STREAMS
from ..feature import Chapter, Feature, UpkeepPass
from ..ground.twins import TWIN
from ..ground_groups import own_grounds
from ..records import Record, StreamRecord, WaterRecord
from ..sections import Saving, Section, Table, Target, tidy_number
from ..terrain.handle import water_material, water_settings
from .beds import has_beds
from .finding import find_streams
from .handle import Stream, add_stream, add_stream_through, streams_of, wire_streams
from .neighbors import wire_neighbors
from .stones import STONES


def _handle_of(obj: Object) -> Stream | None:
    return Stream(obj) if STREAMS.marks(obj) and STREAMS.grounds_of(obj) else None


def _find(scene: Scene) -> list[Stream]:
    return list(filter(None, map(_handle_of, real_objects(scene))))


def _wire(upkeep: UpkeepPass) -> None:
    STREAMS.wire(upkeep)
    grounds = own_grounds(upkeep.objects)
    for ground in grounds:
        wire_streams(ground)
    wire_neighbors(upkeep, grounds)


def _check(tables: list[Table], _folder: Path) -> list[Table]:
    """Check the streams' points. Each is X and Y, with an optional radius."""
    for table in [table for table in tables if "points" in table]:
        given, points = table["points"], other("points", "points", ((0, 0, 1),), "")
        if isinstance(given, list):
            given = [[*x, 1] if isinstance(x, list) and len(x) == 2 else x for x in given]
        table["points"] = points.checked(given)
    return tables


def _build(target: Target, tables: list[Table]) -> None:
    for table in tables:
        # The width is not fitted to the land, so that a recipe gives the same stream on any land.
        values, ground = {"width": STREAM["width"].default} | table, target.ground
        if (points := values.pop("points", None)) is None:
            find_streams(ground, 1, **values)
        else:
            points = [(x, y, ground_height(ground, x, y) + 0.3, radius) for x, y, radius in points]
            add_stream_through(ground, points, **values)


def _save(saving: Saving) -> list[Table]:
    tables = []
    for stream in streams_of(saving.ground):
        curve = stream.object
        saving.hold(curve)
        lines, is_exact = saved_points(curve)
        tables += [saving.table(stream) | {"points": tidy_number(line)} for line in lines]
        if not is_exact:
            saving.lost.append(f"The exact curve of the stream {curve.name!r}")
    return tables


def _describe(scene: Scene) -> list[Record]:
    records: list[Record] = []
    for obj in real_objects(scene):
        streams = streams_of(obj)
        records += [StreamRecord(x.object, obj, x.settings()) for x in streams]
        # A terrain describes its own water.
        if has_beds(obj) and role_of(obj) != "terrain":
            records.append(WaterRecord(obj, water_material(obj), water_settings(obj)))
    idle = [obj for obj in real_objects(scene) if STREAMS.marks(obj) and not _handle_of(obj)]
    return [*records, *map(Record, idle)]


def _landmarks(ground: Object) -> Iterator[Landmarks]:
    for stream in streams_of(ground):
        if len(course := stream.course()) > 2:
            steps = np.gradient(course, axis=0)
            runs = np.hypot(steps[:, 0], steps[:, 1]).clip(1e-6)
            falls = (-steps[:, 2] / runs * 3).clip(0, 1)
            # A waterfall is best seen from below.
            yield Landmarks.at(course, 0, 0.2 + falls * 3, steps[:, :2] / runs[:, None])


FEATURE = Feature(
    "streams",
    "MOD_FLUIDSIM",
    api=(
        add_stream,
        find_streams,
    ),
    reference=(Chapter("Stream", STREAM, "`add_stream()`, `find_streams()`, `[[streams]]`"),),
    find=_find,
    handle_of=_handle_of,
    hidden_roles=(TWIN, STONES),
    arrive=STREAMS.arrive,
    separate=STREAMS.separate,
    prune=STREAMS.prune,
    wire=_wire,
    rebuilds={("MATERIAL", "bank"): lambda _old, _replaced: new_bank_material()},
    sections=(
        Section(
            "streams",
            STREAM,
            _build,
            _save,
            check=_check,
            other_keys=("points",),
            item="stream",
            places={"points": 0},
        ),
    ),
    landmarks=_landmarks,
    describe=_describe,
)
