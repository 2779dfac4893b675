"""The feature declaration for gusts. In a recipe, each gust gets its own empty."""

from pathlib import Path

import numpy as np
from bpy.types import Object, Scene

from ...blender.objects import scene_of
from ...core.errors import GreenswardError
from ...core.setting import with_defaults
from ...settings.actors import GUST, MAX_GUSTS
from ...settings.shot import GUST_PLACE
from ..feature import Chapter, Feature
from ..records import GustRecord, Record
from ..sections import Saving, Section, Table, Target, tidy_number, written_degrees
from .handle import MARKERS, Gust, add_gust, gusts, new_source


def _handle_of(obj: Object) -> Gust | None:
    return next((gust for gust in gusts(scene_of(obj)) if gust.object == obj), None)


def _check(tables: list[Table], _folder: Path) -> list[Table]:
    if len(tables) > MAX_GUSTS:
        raise GreenswardError(f"A scene has at most {MAX_GUSTS} gusts: remove some")
    return tables


def _build(target: Target, tables: list[Table]) -> None:
    for table in tables:
        place = with_defaults(GUST_PLACE, table)
        empty = new_source(target.scene.collection, place["location"])
        empty.rotation_euler = np.radians(place["rotation"])
        add_gust(empty, **{name: value for name, value in table.items() if name in GUST})


def _save(saving: Saving) -> list[Table]:
    tables = []
    for gust in gusts(saving.scene):
        matrix = gust.object.matrix_world
        saving.note_keys(gust.object.name, gust.object)
        turn = [written_degrees(angle) for angle in matrix.to_euler()]
        tables.append(
            saving.table(gust) | {"location": tidy_number(matrix.translation), "rotation": turn}
        )
    return tables


def _describe(scene: Scene) -> list[Record]:
    return [GustRecord(gust.object, gust.settings()) for gust in gusts(scene)]


FEATURE = Feature(
    "gusts",
    "FORCE_VORTEX",
    api=(
        add_gust,
        gusts,
    ),
    reference=(Chapter("Gust", GUST | GUST_PLACE, "`add_gust()`, `[[gusts]]`"),),
    find=gusts,
    handle_of=_handle_of,
    hidden_roles=(MARKERS.role,),
    arrive=MARKERS.arrive,
    separate=MARKERS.separate,
    prune=MARKERS.prune,
    wire=MARKERS.wire,
    sections=(
        Section(
            "gusts",
            GUST | GUST_PLACE,
            _build,
            _save,
            check=_check,
            item="gust",
            places={"location": 0},
        ),
    ),
    describe=_describe,
)
