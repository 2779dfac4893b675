"""A picture cut by distance into slices that stack up to it again, as for parallax.

For the length of the render, every material turns clear to the camera outside a range of depth.
Shadows and reflections stay whole. A plant or a small object is judged by one point, so it is whole
in one slice, and land is cut where it crosses the range's end.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from numbers import Real
from typing import Any

import bpy
import numpy as np
from bpy.types import Material, NodeTree, Object, Scene
from mathutils import Vector

from ..blender.evaluation import depsgraph_of
from ..blender.transactions import borrowed, plain
from ..core.attributes import FARTHEST, ROOT
from ..core.nodebpy import s
from ..core.stamps import role_of
from ..core.trees import building
from ..features.ground_groups import is_ground, is_rooted
from ..formats.parallax import separated
from ..formulas.basics import above, mix, mix_vectors
from ..settings.output import SLICE
from ..shaders.solid import attribute
from ..shaders.surface import CLEAR, cut_out
from .frames import rendered_pixels

_MOST_CUTS = 7
# A slice's land begins at this share of its distance, so that the slice before it hides the seam.
_OVERLAP = 0.9
# A ray to a far slice passes through all the cards of the nearer ones. This is the most in Cycles.
_TRANSPARENT_BOUNCES = 1024


def checked_cuts(slices: Sequence[float] | float) -> list[float]:
    given: Any = [slices] if isinstance(slices, Real) else slices
    if not (isinstance(given, tuple | list) and 0 < len(given) <= _MOST_CUTS):
        raise SLICE.refusal(slices, f"1 to {_MOST_CUTS} distances, as in (20, 100)")
    cuts = [SLICE.checked(cut) for cut in given]
    if any(near >= far for near, far in pairwise(cuts)):
        raise SLICE.refusal(slices, "distances that rise, as in (20, 100)")
    return cuts


def slice_names(cuts: list[float]) -> list[str]:
    middles = ["middle"] if len(cuts) == 2 else [f"middle{n}" for n in range(1, len(cuts))]
    return ["near", *middles, "far"]


def _new_cut(least_alpha: float) -> NodeTree:
    """A group that passes a shader on within a range, which its named nodes hold."""
    group = bpy.data.node_groups.new("Slice", "ShaderNodeTree")
    with building(group) as tree:
        forward, eye, near, far = s.CombineXYZ(), s.CombineXYZ(), s.Value(), s.Value()
        for node, name in ((forward, "Forward"), (eye, "Eye"), (near, "Near"), (far, "Far")):
            node.node.name = name
        root = attribute(ROOT, "INSTANCER").vector
        is_whole = above(root.length(), 0.0)
        depth = (mix_vectors(s.Geometry().o.position, root, is_whole) - eye.o[0]).dot(forward.o[0])
        is_inside = above(depth, near.o[0] * mix(_OVERLAP, 1.0, is_whole)) * (
            1.0 - above(depth, far.o[0])
        )
        shown = is_inside.max(1.0 - s.LightPath().o.is_camera_ray).max(least_alpha)
        cut_out(tree.inputs.shader("Shader"), shown) >> tree.outputs.shader("Shader")
    return group


def _cut_material(material: Material, cut: NodeTree, undo: ExitStack) -> None:
    tree = material.node_tree
    outputs = [node for node in tree.nodes if node.type == "OUTPUT_MATERIAL"] if tree else []
    for end in [node.inputs["Surface"] for node in outputs if node.inputs["Surface"].is_linked]:
        source, node = end.links[0].from_socket, tree.nodes.new("ShaderNodeGroup")
        undo.callback(tree.links.new, source, end)
        undo.callback(tree.nodes.remove, node)
        node.node_tree = cut
        tree.links.new(source, node.inputs[0])
        tree.links.new(node.outputs[0], end)


def _give_materials(undo: ExitStack) -> None:
    """Give the user's bare meshes a material like Blender's default, which cannot be cut."""
    gray = bpy.data.materials.new("Default")
    undo.callback(bpy.data.materials.remove, gray)
    for data in (*bpy.data.meshes, *bpy.data.curves):
        if data.users and not role_of(data) and not any(data.materials):
            if not data.materials:
                data.materials.append(None)
                undo.callback(data.materials.clear)
            for number in range(len(data.materials)):
                undo.callback(data.materials.__setitem__, number, None)
                data.materials[number] = gray


def _eldest(obj: Object) -> Object:
    """The top of an object's family, below any ground or level that carries it."""
    parent = obj.parent
    if parent is None or any(map(is_ground, (parent, *parent.children))):
        return obj
    return _eldest(parent)


def _whole_objects(scene: Scene, widest: float) -> dict[Object, tuple[float, ...]]:
    """The objects that go whole into one slice, each with the middle of its family."""
    corners: dict[Object, list[np.ndarray]] = {}
    for instance in depsgraph_of(scene).object_instances:
        owner = (instance.parent or instance.object).original
        is_drawn = instance.object.type in ("MESH", "CURVE", "FONT", "SURFACE", "META")
        if is_drawn and not (is_ground(owner) or is_rooted(owner) or role_of(owner) == "drift"):
            matrix = np.array(instance.matrix_world)
            box = np.array(instance.object.bound_box) @ matrix[:3, :3].T + matrix[:3, 3]
            corners.setdefault(owner, []).append(box)
    boxes = {obj: np.concatenate(found) for obj, found in corners.items()}
    families: dict[Object, list[Object]] = {}
    for obj in boxes:
        families.setdefault(_eldest(obj), []).append(obj)
    middles = {}
    # The members of a family that is too wide, such as a village, count one by one.
    for members in [*([obj] for obj in boxes), *families.values()]:
        points = np.concatenate([boxes[obj] for obj in members])
        if np.ptp(points[:, :2], axis=0).max() <= widest:
            # A root of exactly zero would read as none.
            middle = (points.min(axis=0) + points.max(axis=0)) / 2 + 1e-4
            middles |= dict.fromkeys(members, tuple(middle.tolist()))
    return middles


def _put_root(obj: Object, root: object) -> None:
    if root is None:
        del obj[ROOT]
    else:
        obj[ROOT] = root


def _render_slices(scene: Scene, cuts: list[float], cut: NodeTree) -> list[np.ndarray]:
    def seen(near: float, far: float) -> np.ndarray:
        for name, value in (("Near", near), ("Far", far)):
            cut.nodes[name].outputs[0].default_value = value
        return rendered_pixels(scene)

    matrix = scene.camera.evaluated_get(depsgraph_of(scene)).matrix_world
    forward = (matrix.to_3x3() @ Vector((0, 0, -1))).normalized()
    for name, value in (("Forward", forward), ("Eye", matrix.translation)):
        for socket, part in zip(cut.nodes[name].inputs, value[:], strict=True):
            socket.default_value = part
    ends = [-FARTHEST, *cuts, FARTHEST]
    with ExitStack() as undo:
        # The material reads an object's custom property where a plant has its root attribute.
        for obj, middle in _whole_objects(scene, cuts[0]).items():
            undo.callback(_put_root, obj, plain(obj.get(ROOT)))
            _put_root(obj, middle)
        pictures = [seen(near, FARTHEST) for near in ends[:-1]]
        undo.enter_context(borrowed(scene.render, film_transparent=True))
        return separated(pictures, [seen(*span)[..., 3] for span in pairwise(ends)])


@contextmanager
def slicing(scene: Scene, cuts: list[float]) -> Iterator[Callable[[], list[np.ndarray]]]:
    """Gives a function that renders the current frame's slices as RGBA, nearest first."""
    with ExitStack() as undo:
        # EEVEE needs a trace of alpha, which in Cycles would leave a stray pixel now and then.
        cut = _new_cut(0.0 if scene.render.engine == "CYCLES" else CLEAR)
        undo.callback(bpy.data.node_groups.remove, cut)
        _give_materials(undo)
        for material in [material for material in bpy.data.materials if material.users]:
            _cut_material(material, cut, undo)
        undo.enter_context(borrowed(scene.cycles, transparent_max_bounces=_TRANSPARENT_BOUNCES))
        yield lambda: _render_slices(scene, cuts, cut)
