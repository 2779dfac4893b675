"""What a terrain's erosion was made for, which shows when it must be made again.

Whatever is animated is left out, since one erosion map serves all frames.
"""

import bpy
import numpy as np

from ...blender.modifiers import inputs_of
from ...blender.motion import movers_of, moving_curves, travels
from ...blender.objects import parented_matrix
from ...blender.slots import modifier_slot
from ...core.stamps import role_of
from ...nodes.land.stages import STAGE_OF, Stage
from ...settings.terrain import SHAPE, TERRAIN
from .level import noise_location

# The erosion map scales with the height and is interpolated, so these settings leave it right.
_HARMLESS = ("erosion", "resolution", "base", "height")

# A modifier that shapes the land before it erodes, the name of its list, and the curves in it.
type Shaping = tuple[bpy.types.Modifier, str, list[bpy.types.Object]]


def _still_values(obj: bpy.types.Object, names: list[str]) -> list[object]:
    slots = [(TERRAIN[name], modifier_slot(obj, TERRAIN[name])) for name in names]
    return [None if slot.is_animated() else slot.read(setting) for setting, slot in slots]


def shape_signature(obj: bpy.types.Object) -> str:
    values = _still_values(obj, [x.name for x in SHAPE if x.name not in _HARMLESS])
    is_placed = "heightmap" not in values and not (travels(obj) and moving_curves(obj))
    return repr([*values, *(noise_location(obj) if is_placed else ())])


def _is_still(curve: bpy.types.Object, ground: bpy.types.Object) -> bool:
    movers = set(movers_of(curve, set())) - set(movers_of(ground, set()))
    blocks = (*movers, curve.data, getattr(curve.data, "shape_keys", None))
    return not any(map(moving_curves, blocks))


def shapings(obj: bpy.types.Object) -> list[Shaping]:
    """The stages between a terrain's base and its erosion, each with its curves that stay still."""
    return [
        (modifier, name, [curve for curve in holder.value.objects if _is_still(curve, obj)])
        for modifier in obj.modifiers
        if modifier.type == "NODES" and modifier.show_viewport
        if Stage.BASE < STAGE_OF.get(role_of(modifier.node_group) or "", 0) < Stage.EROSION
        for name, holder in inputs_of(modifier).items()
        if isinstance(getattr(holder, "value", None), bpy.types.Collection)
    ]


def _places(curve: bpy.types.Object) -> np.ndarray:
    """Points in a curve's own space that move whenever its line changes."""
    splines = curve.data.splines if isinstance(curve.data, bpy.types.Curve) else ()
    places = [x.co[:3] for spline in splines for x in spline.points]
    for knot in (knot for spline in splines for knot in spline.bezier_points):
        places += [knot.co[:], knot.handle_left[:], knot.handle_right[:]]
    if positions := getattr(curve.data, "attributes", {}).get("position"):
        places += [x.vector[:] for x in positions.data]
    is_plain = places and len(curve.modifiers) == 1
    return np.array(places if is_plain else [*places, *np.array(curve.bound_box)])


def _curve_numbers(curve: bpy.types.Object, ground: bpy.types.Object) -> list[float]:
    to_ground = np.array(parented_matrix(ground).inverted_safe() @ parented_matrix(curve))
    numbers = (_places(curve) @ to_ground[:3, :3].T + to_ground[:3, 3]).ravel().tolist()
    for spline in curve.data.splines if isinstance(curve.data, bpy.types.Curve) else ():
        numbers += [
            spline.use_cyclic_u,
            *(x.radius for x in (*spline.points, *spline.bezier_points)),
        ]
    for modifier in [x for x in curve.modifiers if x.type == "NODES"]:
        values = [getattr(holder, "value", None) for holder in inputs_of(modifier).values()]
        numbers += [sum(x.encode()) for x in values if isinstance(x, str)]
        numbers += [x for x in values if isinstance(x, int | float)]
    return list(map(float, numbers))


def landform_signature(obj: bpy.types.Object) -> list[float]:
    """Numbers that are nearly the same while the landforms are. It is empty if there are none."""
    curves = [curve for _, _, still in shapings(obj) for curve in still]
    numbers = [x for curve in curves for x in _curve_numbers(curve, obj)]
    # Landforms do not grow with the terrain's height, as the erosion map does.
    heights = [x for x in _still_values(obj, ["height", "base"]) if isinstance(x, float)]
    return numbers and numbers + heights
