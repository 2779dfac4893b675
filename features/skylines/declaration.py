"""The feature declaration for skylines."""

from functools import partial

from ...core.jobs import Job
from ...core.setting import with_defaults
from ...settings.landforms import SKYLINE, SKYLINE_POINTS
from ..curve_points import saved_lines
from ..feature import Chapter, Feature, UpkeepPass
from ..ground_groups import own_grounds
from ..records import Record
from ..sections import Saving, Section, Table, Target, tidy_number
from ..terrain.erosion import renewing
from .handle import (
    SKYLINES,
    Skyline,
    add_skyline,
    add_skyline_through,
    at_set_distance,
    eye_of,
    wire_skylines,
)


def _wire(upkeep: UpkeepPass) -> None:
    SKYLINES.wire(upkeep)
    grounds = own_grounds(upkeep.objects)
    SKYLINES.spread(grounds)
    for ground in grounds:
        wire_skylines(ground)


def _build(target: Target, tables: list[Table]) -> Job[None]:
    for table in tables:
        values = with_defaults(SKYLINE_POINTS, table)
        add_skyline_through(target.ground, values.pop("points"), values.pop("eye"), **values)
    yield from renewing(target.ground)


def _save(saving: Saving) -> list[Table]:
    tables = []
    for curve in SKYLINES.curves_of(saving.ground):
        saving.hold(curve)
        lines, is_exact = saved_lines(curve, has_corners=True)
        table = saving.table(Skyline(curve)) | {"eye": tidy_number(eye_of(curve)[:])}
        crests = [at_set_distance(curve, x[:, :3]) if is_exact else x[:, :3] for x in lines]
        tables += [table | {"points": tidy_number(crest)} for crest in crests]
        if not is_exact:
            saving.lost.append(f"The exact curve of the skyline {curve.name!r}")
    return tables


FEATURE = Feature(
    "skylines",
    "IPO_ELASTIC",
    api=(add_skyline,),
    reference=(
        Chapter(
            "Skyline",
            SKYLINE | SKYLINE_POINTS,
            "`add_skyline()`, `[[skylines]]`; points and eye in recipes only",
        ),
    ),
    find=partial(SKYLINES.handles_in, Skyline),
    handle_of=partial(SKYLINES.handle_of, Skyline),
    arrive=SKYLINES.arrive,
    separate=SKYLINES.separate,
    prune=SKYLINES.prune,
    wire=_wire,
    sections=(
        Section("skylines", SKYLINE | SKYLINE_POINTS, _build, _save, item="skyline", seed="seed"),
    ),
    describe=lambda scene: [Record(drawn.object) for drawn in SKYLINES.handles_in(Skyline, scene)],
)
