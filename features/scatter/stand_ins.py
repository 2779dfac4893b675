"""Gives a wide wood its stand-ins and its impostor, once a render or a save needs them."""

import bpy
import numpy as np
from bpy.types import Mesh, Object, Scene

from ...art.impostor_layers import Shape
from ...blender.blocks import purge_unused
from ...blender.evaluation import attribute_array, evaluated, new_probe
from ...blender.modifiers import add_modifier, input_of, modifier_of, optional_stage, set_inputs
from ...blender.objects import new_object
from ...blender.plain_paint import NotPlainError
from ...blender.transactions import scratch
from ...core.jobs import Job
from ...core.stamps import find_shared, is_editable, stamp, with_role
from ...nodes.plants.stand_ins import CHECKSUM, impostor_probe, stand_in_plants
from ...settings.scatter import OWN
from ...shaders.impostors import IMPOSTOR, Shading, new_impostor_material
from ...shaders.stand_ins import STAND_IN, new_stand_in_material
from ..feature import UpkeepPass
from ..field.regions import place_of
from ..field.scatters import field_of
from ..ground_groups import GROUND_KEY, is_ground
from ..handle import may_have, slot_of
from .coats import Reading, reading_of
from .handle import Scatter
from .impostor_shapes import ModelMesh
from .impostor_sources import own_source, species_source
from .impostors import drawing_atlas
from .wiring import own_plants

# Stand-ins pay from this many trees, and an impostor from this many plants of any height.
_FEWEST_TREES, _FEWEST_FOR_IMPOSTOR = 200, 2000
_LOWEST_TREE = 2.0
# A model of the user's with fewer triangles is as cheap as its impostor.
_FEWEST_TRIANGLES = 100
# A view holds the largest shape, which is about this many pixels wide when it becomes an impostor.
_VIEW_SIZE = 64
# Custom property of an impostor's object: what it was drawn from.
_SOURCE = "gs_drawn_from"


def _far_count(scatter: Scatter) -> float:
    """About how many plants a scatter has, or 0 if its land is too small for any to be far."""
    is_wanted = may_have(scatter, "stand_ins") and may_have(scatter, "lod")
    if not is_wanted or not is_ground(scatter.object.get(GROUND_KEY)):
        return 0
    area = place_of(scatter.object).area()
    if scatter.along or area < (scatter.detail_distance * 2) ** 2:
        return 0
    density = slot_of(scatter, "density").highest()
    if scatter.rows:
        density = 1 / max(scatter.rows * scatter.spacing, 1e-6)
    return min(area * density, scatter.plant_limit)


def _shading_of(readings: dict[int, Reading], shapes: list[Shape]) -> Shading:
    """The shading of the material that has the largest area."""
    areas = np.zeros(max(readings) + 1)
    for shape in shapes:
        first, second, third = shape.corners.swapaxes(0, 1)
        doubled = np.linalg.norm(np.cross(second - first, third - first), axis=1)
        np.add.at(areas, shape.slots, doubled)
    return readings[int(areas.argmax())].shading


def _making_card(field: Object, scene: Scene, is_own: bool) -> Job[tuple[Mesh | None, float]]:
    """An impostor's card if one would pay, and the checksum of the shapes that it shows."""
    with scratch():
        probe = new_probe(scene)
        set_inputs(add_modifier(probe, impostor_probe.tree()), {"Field": field})
        mesh = evaluated(probe).data
        if not len(mesh.polygons):
            return None, 0.0
        models, checksum = ModelMesh(mesh), float(attribute_array(mesh, CHECKSUM)[0])
        numbers = models.shape_numbers()
        if is_own and np.bincount(numbers).max() < _FEWEST_TRIANGLES:
            return None, 0.0
        chosen = [numbers == number for number in range(numbers.max() + 1)]
        readings = {slot: reading_of(x) for slot, x in models.materials(chosen).items()}
        if len({reading.shading.kind for reading in readings.values()}) > 1:
            return None, 0.0
        coats = {slot: reading.coat() for slot, reading in readings.items()}
        shapes = models.shapes(chosen, coats)
    shading = _shading_of(readings, list(filter(None, shapes)))
    sheets = {slot: coat.sheet for slot, coat in coats.items()}
    atlas = yield from drawing_atlas(
        shapes, sheets, _VIEW_SIZE, has_own_colors=shading.kind != "painted", sheds=not is_own
    )
    image, card = stamp(atlas.new_image(), IMPOSTOR), atlas.new_card()
    image.pack()
    card.materials.append(new_impostor_material(image, shading))
    return card, checksum


def _finding_impostor(scatter: Scatter, scene: Scene) -> Job[Object | None]:
    """The impostor that all scatters of the same plants share. Plants that change have none."""
    is_own = scatter.kind == OWN
    source = own_source(scatter, scene) if is_own else species_source(scatter)
    if source is None:
        stage = modifier_of(scatter.object, stand_in_plants.role)
        return input_of(stage, "Impostor").value if stage else None
    if not source:
        return None
    alike = [x for x in with_role(bpy.data.objects, IMPOSTOR) if x.get(_SOURCE) == source]
    if found := find_shared(alike, IMPOSTOR):
        return found
    # One without a card notes that there is none to draw, which spares the next probe.
    try:
        card, checksum = yield from _making_card(field_of(scatter.object), scene, is_own)
    except NotPlainError:
        card, checksum = None, 0.0
    obj = new_object("GS Impostor", IMPOSTOR, data=card)
    obj[_SOURCE], obj[CHECKSUM] = source, checksum
    return obj


def _remove_unused() -> None:
    """Remove old impostors. A save leaves the user counts of a modifier's inputs too high."""
    impostors = list(filter(is_editable, with_role(bpy.data.objects, IMPOSTOR)))
    users = bpy.data.user_map(subset=impostors, value_types={"OBJECT"}) if impostors else {}
    if unused := [obj for obj, others in users.items() if not others]:
        bpy.data.batch_remove(unused)
        purge_unused()


def preparing_woods(upkeep: UpkeepPass) -> Job[None]:
    if upkeep.scene.render.engine != "BLENDER_EEVEE":
        return
    for scatter in [x for x in own_plants(upkeep.objects) if isinstance(x, Scatter)]:
        obj, count, impostor = scatter.object, _far_count(scatter), None
        if count >= _FEWEST_FOR_IMPOSTOR:
            impostor = yield from _finding_impostor(scatter, upkeep.scene)
        has_shells = scatter.kind != OWN and scatter.height > _LOWEST_TREE
        is_wood = count >= (_FEWEST_TREES if has_shells else _FEWEST_FOR_IMPOSTOR)
        if stage := optional_stage(obj, stand_in_plants, is_wood):
            material = find_shared(bpy.data.materials, STAND_IN) or new_stand_in_material()
            checksum = impostor[CHECKSUM] if impostor else 0.0
            set_inputs(stage, {"Material": material, "Impostor": impostor, "Checksum": checksum})
    _remove_unused()
