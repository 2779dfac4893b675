"""Tells the shaders how hard it rains and where the roofs are, and tells the rain what stops it."""

import zlib

import bpy
import numpy as np
from bpy.types import Collection, Depsgraph, Image, NodeTree, Object, Scene

from ...blender.actions import request_purge
from ...blender.drivers import drive
from ...blender.evaluation import attribute_array, evaluated, new_probe, reveal, world_corners
from ...blender.modifiers import add_modifier, input_of, modifier_of, path_of, set_inputs
from ...blender.objects import new_object
from ...blender.sockets import set_node_inputs
from ...blender.transactions import scratch
from ...core.stamps import find_shared, is_editable, with_role
from ...formats.packing import packed_image
from ...nodes.forces.drift import drift as drift_group
from ...nodes.forces.rain import COVERED, gather_roofs, roof_probe
from ...settings.drift import DRIFT_DEFAULTS
from ...settings.weather import HAS_RAIN, RAIN
from ...shaders.rain import RAINFALL, ROOF_PLACE, ROOFS
from ..drifts.handle import Drift, handle_of
from ..feature import UpkeepPass
from ..ground_groups import LOOK, own_grounds
from ..handle import may_have
from ..layers.textures import wire_textures
from ..weather.handle import Weather
from ..weather.lights import set_still
from .solids import solids_of

# A driver's expression has room for this many drifts.
_MOST_SHOWERS = 12
# Custom property of a map of roofs: its corner, its span and its heights.
_PLACING = "gs_placing"


def own_drifts(objects: list[Object]) -> list[Drift]:
    return list(filter(None, map(handle_of, filter(is_editable, with_role(objects, "drift")))))


def _showers(drifts: list[Drift]) -> list[Object]:
    return [drift.object for drift in drifts if drift.kind == "rain"]


def may_be_wet(scene: Scene, drifts: list[Drift]) -> bool:
    return bool(_showers(drifts)) or may_have(Weather(scene), "wetness")


def _wire_amount(scene: Scene, showers: list[Object]) -> None:
    if not showers:
        set_still(scene, RAIN, 0.0, is_forced=True)
        return
    if RAIN not in scene:
        scene[RAIN] = 0.0
    terms, sources = [], {}
    for number, obj in enumerate(showers[:_MOST_SHOWERS]):
        sources[f"n{number}"] = obj, path_of(modifier_of(obj, drift_group.role), "Count")
        sources[f"h{number}"] = obj, "hide_render"
        terms.append(f"n{number}*(1-h{number})")
    total = f"({'+'.join(terms)})/{DRIFT_DEFAULTS['rain']['count']}"
    drive(scene, f'["{RAIN}"]', -1, total, **sources)


def _roofs(stage: bpy.types.Modifier, still: Collection) -> Object:
    """The hidden object that holds the still solids as one mesh."""
    roofs = input_of(stage, "Still Roofs").value
    gather = roofs and modifier_of(roofs, gather_roofs.role)
    if not (gather and input_of(gather, "Solids").value == still):
        roofs = new_object("Roofs", "view")
        set_inputs(add_modifier(roofs, gather_roofs.tree()), {"Solids": still})
    return roofs


def wire_rain(scene: Scene, drifts: list[Drift], is_wet: bool) -> None:
    showers = _showers(drifts)
    set_still(scene, HAS_RAIN, float(is_wet), is_forced=True)
    _wire_amount(scene, showers)
    for obj in (drift.object for drift in drifts):
        stage = modifier_of(obj, drift_group.role)
        still, moving = solids_of(scene) if obj in showers else (None, None)
        before, roofs = input_of(stage, "Still Roofs").value, still and _roofs(stage, still)
        set_inputs(stage, {"Still Roofs": roofs, "Moving Roofs": moving})
        if before not in (None, roofs):
            request_purge()


def _signature(solids: Collection, bounds: np.ndarray, depsgraph: Depsgraph) -> str:
    """A text that changes when an object is moved or reshaped, or when the land's bounds do."""
    total = zlib.crc32(bounds.tobytes())
    for obj in solids.objects:
        shown = obj.evaluated_get(depsgraph)
        parts = obj.instance_collection.all_objects if obj.instance_collection else ()
        facts = [
            np.array(x) for part in (shown, *parts) for x in (part.matrix_world, part.bound_box)
        ]
        if isinstance(shown.data, bpy.types.Mesh) and shown.data.vertices:
            facts.append(attribute_array(shown.data, "position"))
        total = zlib.crc32(b"".join(x.tobytes() for x in facts), total)
    return f"{total:x}"


def _new_map(scene: Scene, solids: Collection, bounds: np.ndarray, role: str) -> Image:
    """An image whose red is 1 under a roof, where its green is the height of the roof's top."""
    with scratch():
        probe = new_probe(scene)
        low, high = map(tuple, bounds.tolist())
        set_inputs(
            add_modifier(probe, roof_probe.tree()), {"Solids": solids, "Low": low, "High": high}
        )
        mesh = evaluated(probe).data
        points, covered = attribute_array(mesh, "position"), attribute_array(mesh, COVERED)
    rows = int(np.argmax(points[:, 0] != points[0, 0]))
    tops = points[covered > 0, 2] if covered.any() else np.zeros(1)
    lowest, spread = float(tops.min()), max(float(np.ptp(tops)), 1e-3)
    pixels = np.column_stack([covered, (points[:, 2] - lowest) / spread * covered, covered * 0])
    pixels = np.rot90(pixels.reshape(-1, rows, 3)).clip(0, 1)
    step = (points[-1] - points[0])[:2] / (pixels.shape[1] - 1, rows - 1)
    image = packed_image("GS Roofs", role, pixels, np.uint16)
    corner, span = points[0, :2] - step / 2, step * pixels.shape[1::-1]
    image[_PLACING] = [*corner.tolist(), *span.tolist(), lowest, spread]
    return image


def _show_roofs(look: NodeTree, image: Image | None) -> None:
    if (node := look.nodes.get(ROOFS)) is None or node.image == image:
        return
    node.image = image
    set_node_inputs(look.nodes.get(RAINFALL), {"Has Roofs": image is not None})
    if image:
        x, y, width, depth, lowest, spread = image[_PLACING]
        set_node_inputs(
            look.nodes.get(ROOF_PLACE), {"Corner": (x, y, 0), "Span": (width, depth, 1)}
        )
        set_node_inputs(look.nodes.get(RAINFALL), {"Heights": (lowest, spread, 0)})
    wire_textures(look)
    request_purge()


def sample_roofs(upkeep: UpkeepPass) -> None:
    """Map the roofs from above, since EEVEE's shaders can cast no ray at what is off the screen."""
    scene, grounds, image = upkeep.scene, own_grounds(upkeep.objects), None
    if grounds and scene.get(HAS_RAIN) and (solids := solids_of(scene)[0]):
        corners = np.concatenate([world_corners(ground) for ground in grounds])
        # The land's height is left open, so that shaping it needs no new map.
        bounds = np.array(
            [[*corners.min(axis=0)[:2], -1e6], [*corners.max(axis=0)[:2], 1e6]]
        ).round(2)
        role = f"roofs.{_signature(solids, bounds, reveal([], scene))}"
        image = find_shared(bpy.data.images, role) or _new_map(scene, solids, bounds, role)
    # A region has a look of its own too.
    for look in filter(is_editable, filter(None, (obj.get(LOOK) for obj in upkeep.objects))):
        _show_roofs(look, image)
