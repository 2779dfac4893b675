"""Finds the image and the color attribute that color the user's own mesh."""

from typing import Any

import numpy as np
from bpy.types import Image, Modifier, Node, Object, Scene
from mathutils import Matrix

from ...blender.drivers import drive, map_driver, undrive
from ...blender.mapping import SPACES, Mapping, mapping_of, mapping_signature, moving_matrices
from ...blender.materials import image_node, paint_of, uv_map_of
from ...blender.modifiers import path_of, set_inputs
from ...blender.transactions import set_property
from ...core.stamps import role_of
from ...nodes.field.ground_data import PROJECTIONS

_EXTENSIONS = {"REPEAT": 0, "EXTEND": 1, "CLIP": 1, "MIRROR": 2}
# The modifier inputs that hold a mapping's matrix: its three rows, and its translation.
_MATRIX_INPUTS = ("Image U", "Image V", "Image W", "Image Offset")
_MOST_SAMPLES = 20_000
# A custom property of a field object: the signature of the mapping that its drivers hold.
_SAMPLED_FROM = "gs_mapping_sampled_from"


def _color_nodes(ground: Object) -> list[Node]:
    # The mesh's materials count too where our ground material hides them.
    materials = [*(slot.material for slot in ground.material_slots), *ground.data.materials]
    theirs = [material for material in materials if material and not role_of(material)]
    return [node for material in theirs for node in paint_of(material).nodes]


def own_image(ground: Object) -> dict[str, Any]:
    """The grass settings that read the image of a ground's material, if it has one."""
    node = image_node(_color_nodes(ground))
    if node is None:
        return {}
    uv_map = uv_map_of(node, ground.data)
    return {"color_image": node.image} | ({"uv_map": uv_map} if uv_map else {})


def _texture_of(ground: Object, image: Image | None) -> Node | None:
    nodes = _color_nodes(ground) if image else []
    return next((n for n in nodes if n.type == "TEX_IMAGE" and n.image == image), None)


def _matrix_inputs(matrix: Matrix) -> np.ndarray:
    # Round to the modifier's precision, so that an unchanged mapping is not written again.
    rows = np.nan_to_num(np.array(matrix, np.float32)[:3])
    return np.vstack([rows[:, :3], rows[:, 3]])


def write_mapping(stage: Modifier, ground: Object, image: Image | None) -> None:
    """Have a Scatter modifier place an image as a ground's material does, or on plain UVs."""
    node, animation = _texture_of(ground, image), stage.id_data.animation_data
    space, matrix = mapping_of(node, ground) if node else Mapping()
    inputs = {
        "Image Space": SPACES.index(space),
        "Image Extension": _EXTENSIONS[node.extension] if node else 0,
        "Image Projection": PROJECTIONS.index(node.projection) if node else 0,
        "Image Blend": node.projection_blend if node else 0.0,
    }
    if not (animation and animation.drivers.find(path_of(stage, _MATRIX_INPUTS[0]))):
        inputs |= zip(_MATRIX_INPUTS, map(tuple, _matrix_inputs(matrix).tolist()), strict=True)
    set_inputs(stage, inputs)


def sample_mapping(stage: Modifier, ground: Object, image: Image | None, scene: Scene) -> None:
    """Store an animated mapping as the points of drivers, which play without the add-on."""
    frames = range(scene.frame_start, scene.frame_end + 1)
    frames, node = frames[:: len(frames) // _MOST_SAMPLES + 1], _texture_of(ground, image)
    signature = mapping_signature(node, ground, scene) if node else ""
    if signature == stage.id_data.get(_SAMPLED_FROM, ""):
        return
    set_property(stage.id_data, _SAMPLED_FROM, signature or None)
    matrices = moving_matrices(node, ground, scene, frames) if node else []
    field, paths = stage.id_data, [path_of(stage, name) for name in _MATRIX_INPUTS]
    if not matrices:
        if [path for path in paths if undrive(field, path)]:
            write_mapping(stage, ground, image)
        return
    samples = np.array(list(map(_matrix_inputs, matrices)))
    for number, index in np.ndindex(samples.shape[1:]):
        drive(field, paths[number], index, "frame")
        map_driver(field, paths[number], index, frames, samples[:, number, index])


def own_attribute(ground: Object) -> dict[str, Any]:
    """The grass settings that read a ground's active color attribute, if it has one."""
    colors = ground.data.color_attributes
    chosen = colors.active_color or next(iter(colors), None)
    return {"color_attribute": chosen.name} if chosen else {}
