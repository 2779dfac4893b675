"""The lines that an object draws, as Blender evaluates them."""

from typing import NamedTuple

import bpy
import numpy as np

from ..core.stamps import role_of
from ..nodes.lines import IS_CLOSED, LINE_RADIUS, SPLINE, keep_radius, line_probe
from .evaluation import attribute_array, evaluated, integers_of, new_probe
from .modifiers import add_modifier, modifier_of, optional_stage, remove_modifier, set_inputs
from .objects import scene_of
from .transactions import is_open, on_release, scratch

# The types of object that draw nothing but lines, unless they are filled or beveled.
_CURVES = ("CURVE", "CURVES", "FONT", "GREASEPENCIL")
# These modifiers move a curve's control points, and do not turn the curve into a mesh.
_ON_CONTROL_POINTS = ("HOOK", "MESH_DEFORM", "SOFT_BODY")


class Line(NamedTuple):
    points: np.ndarray  # world positions. A closed line ends with its first point again
    radii: np.ndarray  # 1 where the line has none


# The lines that the open transaction has read, by their objects' session IDs.
_known: dict[int, list[Line]] = {}


def may_draw_lines(obj: bpy.types.Object) -> bool:
    """Whether an object is a curve of any type, or a mesh of the user's that has no faces."""
    if not isinstance(obj.data, bpy.types.Mesh):
        return obj.type in _CURVES
    graph = bpy.context.view_layer.depsgraph
    return not (role_of(obj) or getattr(obj.evaluated_get(graph).data, "polygons", ()))


def lines_of(obj: bpy.types.Object) -> list[Line]:
    """An object's lines. Those of a curve with no modifiers are read once in an action.

    Each reading deletes a probe, after which Blender evaluates all the land again.
    """
    if obj.modifiers or not is_open():
        return _read_lines(obj)
    if (key := obj.session_uid) not in _known:
        _known[key] = _read_lines(obj)
        on_release(_known.pop, key)
    return _known[key]


def _read_lines(obj: bpy.types.Object) -> list[Line]:
    with scratch():
        probe = new_probe(scene_of(obj))
        set_inputs(add_modifier(probe, line_probe.tree()), {"Object": obj})
        mesh = evaluated(probe).data
        if not mesh.vertices:
            return []
        points, radii, is_closed = (
            attribute_array(mesh, name) for name in ("position", LINE_RADIUS, IS_CLOSED)
        )
        splines = integers_of(mesh.attributes[SPLINE].data, "value")
    rows = np.split(np.arange(len(points)), np.flatnonzero(np.diff(splines)) + 1)
    rows = [np.append(own, own[0]) if is_closed[own[0]] else own for own in rows]
    return [Line(points[own].astype(float), np.abs(radii[own]).astype(float)) for own in rows]


def _first_mesh_modifier(obj: bpy.types.Object) -> bpy.types.Modifier | None:
    """The first modifier that makes Blender turn a curve object into mesh edges, or None."""
    for modifier in obj.modifiers if obj.type == "CURVE" else ():
        if isinstance(modifier, bpy.types.NodesModifier):
            if role_of(modifier.node_group) != keep_radius.role:
                return None
        elif not (modifier.type in _ON_CONTROL_POINTS or modifier.use_apply_on_spline):
            return modifier
    return None


def preserve_radius(obj: bpy.types.Object) -> None:
    """Keep a stage that saves a curve's radii in front of the mesh modifiers that drop them."""
    following = _first_mesh_modifier(obj)
    if stage := optional_stage(obj, keep_radius, following, following):
        at, wanted = (obj.modifiers.find(x.name) for x in (stage, following or stage))
        if at + 1 != wanted:
            obj.modifiers.move(at, wanted - (at < wanted))


def forget_radius(obj: bpy.types.Object) -> None:
    if stage := modifier_of(obj, keep_radius.role):
        remove_modifier(stage)
