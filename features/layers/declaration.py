"""The feature declaration for layers."""

from pathlib import Path

import bpy
from bpy.types import ID, Scene

from ...blender.lists import real_objects
from ...core.errors import GreenswardError
from ...formats.layer_types import MAX_LAYERS
from ...settings.ground import LAYER
from ..feature import Chapter, Feature, UpkeepPass
from ..ground_groups import LOOK, is_ground, own_grounds
from ..records import LayerRecord, Record
from ..sections import Saving, Section, Table, Target
from .chain import link_textures, rewire
from .handle import Layer, layers_of, replace_layers


def _find(scene: Scene) -> list[Layer]:
    return [layer for obj in filter(is_ground, real_objects(scene)) for layer in layers_of(obj)]


def _wire(upkeep: UpkeepPass) -> None:
    for ground in own_grounds(upkeep.objects):
        link_textures(ground)


def _relink(rebuilt: list[ID]) -> None:
    for obj in filter(is_ground, bpy.data.objects):
        if obj[LOOK] in rebuilt:
            rewire(obj)
            link_textures(obj)


def _check(tables: list[Table], _folder: Path) -> list[Table]:
    if len(tables) > MAX_LAYERS:
        raise GreenswardError(f"A ground has at most {MAX_LAYERS} layers: remove some")
    tables = [{"name": f"Layer {number}"} | table for number, table in enumerate(tables, 1)]
    names = [table["name"] for table in tables]
    for name in names:
        if not isinstance(name, str) or names.count(name) > 1:
            raise GreenswardError(f"A layer cannot be named {name!r}: give each its own name")
    return tables


def _build(target: Target, tables: list[Table]) -> None:
    settings = [{key: value for key, value in t.items() if key != "name"} for t in tables]
    replace_layers(target.ground, {t["name"]: own for t, own in zip(tables, settings, strict=True)})


def _save(saving: Saving) -> list[Table]:
    return [{"name": layer.name} | saving.table(layer) for layer in layers_of(saving.ground)]


def _describe(scene: Scene) -> list[Record]:
    grounds = filter(is_ground, real_objects(scene))
    return [LayerRecord(obj, x.name, x.settings()) for obj in grounds for x in layers_of(obj)]


FEATURE = Feature(
    "layers",
    reference=(Chapter("Layer", LAYER, "`ground.add_layer()`, `[[layers]]`"),),
    find=_find,
    wire=_wire,
    relink=_relink,
    sections=(
        Section("layers", LAYER, _build, _save, _build, _check, other_keys=("name",), item="layer"),
    ),
    describe=_describe,
)
