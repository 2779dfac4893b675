"""Gives a field in rows the two stages that lay and draw its furrows."""

from collections.abc import Sequence
from functools import partial

from bpy.types import Modifier, Object, Scene

from ...blender.evaluation import new_probe
from ...blender.modifiers import add_modifier, input_of, modifier_of, optional_stage, set_inputs
from ...nodes.rows.furrows import draw_furrows, furrow_probe, furrows
from ...shaders.furrows import furrow_material
from ..handle import may_have
from ..records import FurrowRecord
from .handle import Field, hidden_field
from .regions import REGIONS, region_of


def wire_furrows(handle: Field) -> Modifier | None:
    """Returns the stage that draws the furrows, if any. It must stay the last of its object."""
    field = hidden_field(handle)
    is_needed = may_have(handle, "rows") and may_have(handle, "furrows")
    if laying := optional_stage(field, furrows, is_needed):
        set_inputs(laying, {"Material": input_of(laying, "Material").value or furrow_material()})
    if drawing := optional_stage(handle.object, draw_furrows, is_needed):
        set_inputs(drawing, {"Field": field})
    return drawing


def _new_probe(field: Object, scene: Scene, pixel_width: float = 0.0) -> Object:
    probe = new_probe(scene)
    inputs = {"Field": field, "Pixel Width": pixel_width}
    set_inputs(add_modifier(probe, furrow_probe.tree()), inputs)
    return probe


def _record(handle: Field, scene: Scene) -> FurrowRecord:
    ground, region = handle.ground.object, region_of(handle.object)
    tiles = REGIONS.grounds_of(region) if region else [ground]
    new_sheet = partial(_new_probe, hidden_field(handle), scene)
    return FurrowRecord(handle.object, ground, tiles, new_sheet)


def furrow_records(fields: Sequence[Field], scene: Scene) -> list[FurrowRecord]:
    return [_record(x, scene) for x in fields if modifier_of(x.object, draw_furrows.role)]
