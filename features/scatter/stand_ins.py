"""Gives a wide wood its stand-ins and its impostor, once a render or a save needs them."""

import json

import bpy
import numpy as np
from bpy.types import Material, Mesh, Object, Scene

from ...art.impostor_layers import BLANK, Shape, on_leaf_sheet
from ...blender.blocks import purge_unused
from ...blender.evaluation import attribute_array, evaluated, integers_of, new_probe
from ...blender.images import linear_pixels
from ...blender.modifiers import add_modifier, optional_stage, set_inputs
from ...blender.objects import new_object
from ...blender.transactions import scratch
from ...core import attributes as names
from ...core.jobs import Job
from ...core.stamps import find_shared, is_editable, stamp, with_role
from ...nodes.plants.models import SHAPING
from ...nodes.plants.stand_ins import CHECKSUM, impostor_probe, stand_in_plants
from ...settings.scatter import OWN
from ...shaders.impostors import IMPOSTOR, new_impostor_material
from ...shaders.leaves import leaf_image
from ...shaders.stand_ins import STAND_IN, new_stand_in_material
from ..feature import UpkeepPass
from ..field.libraries import species_of, species_text
from ..field.regions import place_of
from ..field.scatters import field_of
from ..ground_groups import GROUND_KEY, is_ground
from ..handle import may_have, slot_of
from .handle import Scatter
from .impostors import drawing_atlas
from .seeds import sown_seed
from .wiring import own_plants

# Stand-ins pay from this many trees, and an impostor from this many plants of any height.
_FEWEST_TREES, _FEWEST_FOR_IMPOSTOR = 200, 2000
_LOWEST_TREE = 2.0
# A plant is about this many pixels high when it becomes an impostor.
_VIEW_SIZE = 48
# Custom property of an impostor's object: what it was drawn from.
_SOURCE = "gs_drawn_from"


def _far_count(scatter: Scatter) -> float:
    """About how many plants a scatter has, or 0 if its land is too small for any to be far."""
    is_wanted = may_have(scatter, "stand_ins") and may_have(scatter, "lod")
    if not is_wanted or scatter.kind == OWN or not is_ground(scatter.object.get(GROUND_KEY)):
        return 0
    area = place_of(scatter.object).area()
    if scatter.along or area < (scatter.detail_distance * 2) ** 2:
        return 0
    density = slot_of(scatter, "density").highest()
    if scatter.rows:
        density = 1 / max(scatter.rows * scatter.spacing, 1e-6)
    return min(area * density, scatter.plant_limit)


def _shapes(mesh: Mesh) -> list[Shape | None]:
    """The shapes in an Impostor Probe's mesh. Wood has the slot 0, and leaves the slot 1."""
    vertices = np.empty((len(mesh.loop_triangles), 3), np.int32)
    mesh.loop_triangles.foreach_get("vertices", vertices.ravel())
    normals = np.empty((len(mesh.vertices), 3), np.float32)
    mesh.vertex_normals.foreach_get("vector", normals.ravel())
    vertices = vertices[:, ::-1]
    corners, leaf, tones, is_far = (
        attribute_array(mesh, name)[vertices]
        for name in ("position", names.LEAF, names.TONE, names.IS_FAR)
    )
    uv, cards = on_leaf_sheet(leaf)
    colors = np.ones_like(corners)
    whole = corners, normals[vertices], uv, colors, tones, cards > 0, cards, is_far[:, 0] > 0
    numbers = integers_of(mesh.attributes[names.SHAPE].data, "value")[vertices[:, 0]]
    masks = [numbers == number for number in range(numbers.max() + 1)]
    return [Shape(*(x[mask] for x in whole)) if mask.any() else None for mask in masks]


def _making_impostor(field: Object, scene: Scene, source: str) -> Job[Object | None]:
    with scratch():
        probe = new_probe(scene)
        set_inputs(add_modifier(probe, impostor_probe.tree()), {"Field": field})
        mesh = evaluated(probe).data
        if not len(mesh.polygons):
            return None
        shapes, checksum = _shapes(mesh), float(attribute_array(mesh, CHECKSUM)[0])
    sheets = {0: BLANK, 1: linear_pixels(leaf_image())}
    atlas = yield from drawing_atlas(shapes, sheets, _VIEW_SIZE, has_own_colors=False, sheds=True)
    image, card = stamp(atlas.new_image(), IMPOSTOR), atlas.new_card()
    image.pack()
    card.materials.append(new_impostor_material(image, has_own_colors=False, is_filtered=False))
    obj = new_object(card.name, IMPOSTOR, data=card)
    obj[_SOURCE], obj[CHECKSUM] = source, checksum
    return obj


def rebuilt_material(old: Material) -> Material:
    image = old.node_tree.nodes[IMPOSTOR].image
    return new_impostor_material(image, has_own_colors=False, is_filtered=False)


def _finding_impostor(scatter: Scatter, scene: Scene) -> Job[Object | None]:
    """The impostor that all scatters of the same shapes share. Shapes that move have none."""
    field = field_of(scatter.object)
    species = species_of(field)
    if not species or any(slot_of(scatter, x).is_animated() for x in (*SHAPING, "seed")):
        return None
    values = [getattr(scatter, name) for name in SHAPING]
    source = json.dumps([species_text(species), sown_seed(scatter.object), *values])
    alike = [x for x in with_role(bpy.data.objects, IMPOSTOR) if x.get(_SOURCE) == source]
    return find_shared(alike, IMPOSTOR) or (yield from _making_impostor(field, scene, source))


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
        is_wood = count >= (
            _FEWEST_TREES if scatter.height > _LOWEST_TREE else _FEWEST_FOR_IMPOSTOR
        )
        if stage := optional_stage(obj, stand_in_plants, is_wood):
            material = find_shared(bpy.data.materials, STAND_IN) or new_stand_in_material()
            checksum = impostor[CHECKSUM] if impostor else 0.0
            set_inputs(stage, {"Material": material, "Impostor": impostor, "Checksum": checksum})
    _remove_unused()
