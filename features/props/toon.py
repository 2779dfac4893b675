"""Toon versions of the materials of props and characters."""

from typing import Any

import bpy

from ...blender.actions import action, request_upkeep
from ...blender.blocks import copy_with_own_keys
from ...blender.materials import BLENDERS_GRAY, output_of, paint_of
from ...blender.objects import checked_object, ensure_material_slot, scene_of, set_material
from ...core.color_spaces import from_working_space
from ...core.errors import GreenswardError
from ...core.nodebpy import s
from ...core.stamps import NODE_COUNT, role_of, stamp
from ...core.trees import building
from ...shaders.solid import new_prop_material, toon_material, toon_outputs
from ..paths.handle import is_path

# On a toon material: the one that it was made from, which this keeps in the file.
_ORIGINAL = "gs_original"


def can_be_toon(obj: Any) -> bool:
    has_surface = obj.type in ("MESH", "CURVE", "SURFACE", "FONT", "META")
    return has_surface and obj.is_editable and role_of(obj) != "grass" and not is_path(obj)


def checked_props(objects: tuple[Any, ...]) -> list[Any]:
    props = [checked_object(obj, "object to shade") for obj in objects]
    for obj in props:
        if not can_be_toon(obj) or not (obj.material_slots or obj.data.is_editable):
            raise GreenswardError(
                f"{obj.name!r} has no surface of its own to shade: give a local mesh, curve or text"
            )
    return props


def _source(socket: Any) -> Any:
    """The output that feeds a socket, or else its own value."""
    if socket.is_linked:
        return socket.links[0].from_socket
    return socket.default_value if socket.type == "VALUE" else tuple(socket.default_value)


def _feed(socket: Any, source: Any) -> None:
    if isinstance(source, bpy.types.NodeSocket):
        socket.id_data.links.new(source, socket)
    else:
        socket.default_value = source


def _make_toon(material: Any) -> None:
    """Put our light in the place of a material's shaders. What colors them stays."""
    tree, output, paint = material.node_tree, output_of(material), paint_of(material)
    # An input inside a group cannot be linked to from here.
    inputs = {"Color": paint.color, "Alpha": paint.alpha, "Normal": paint.normal}
    inputs |= {"Displacement": output and output.inputs["Displacement"]}
    sources = {n: _source(x) for n, x in inputs.items() if x is not None and x.id_data == tree}
    for node in list(tree.nodes):
        is_shader = node.outputs and all(socket.type == "SHADER" for socket in node.outputs)
        if is_shader or node.type == "OUTPUT_MATERIAL":
            tree.nodes.remove(node)
    with building(tree):
        alpha = None
        if "Alpha" in sources:
            scale, offset = (-1.0, 1.0) if paint.is_inverted else (1.0, 0.0)
            opacity = s.Math.multiply_add(1.0, scale, offset)
            _feed(opacity.node.inputs[0], sources["Alpha"])
            alpha = opacity.o.value
        toon = toon_outputs(alpha).node
        _feed(toon.inputs["Color"], sources.get("Color", tuple(material.diffuse_color)))
        if "Normal" in sources:
            _feed(toon.inputs["Normal"], sources["Normal"])
        if isinstance(sources.get("Displacement"), bpy.types.NodeSocket):
            for node in [node for node in tree.nodes if node.type == "OUTPUT_MATERIAL"]:
                _feed(node.inputs["Displacement"], sources["Displacement"])
    # Upgrade need not count the nodes of a tree whose rebuild keeps them.
    del tree[NODE_COUNT]


def _toon_copy(original: Any) -> Any:
    material = stamp(copy_with_own_keys(original), "toon")
    material.name, material[_ORIGINAL] = f"{original.name} Toon", original
    material.use_fake_user, material.cycles.emission_sampling = False, "NONE"
    _make_toon(material)
    return material


def rebuilt_toon(old: Any, _replaced: dict[Any, Any]) -> Any:
    """None if the user has added shaders, which a new end would drop. Its groups are renewed."""
    paint = paint_of(old)
    if len(paint.colors) != 1:
        return None
    if paint.is_glowing and not paint.color.is_linked:
        return new_prop_material(old.name, from_working_space(paint.color.default_value), True)
    if role_of(getattr(paint.color.node, "node_tree", None)) != toon_material.role:
        return None
    material = stamp(old.copy(), "toon")
    # Upgrade moves it over afterward. Removing a node would delete its shared keyframes.
    material.node_tree.animation_data_clear()
    material.animation_data_clear()
    _make_toon(material)
    return material


@action()
def apply_toon_material(*objects: Any) -> None:
    """Light objects with the grass's bands, clouds and fog, keeping their colors and textures.

    They get copies of their materials, so whatever else uses the originals stays as it is.
    """
    props = checked_props(objects)
    originals = [m for obj in props for m in [x.material for x in obj.material_slots] or [None]]
    copies = {
        original: _toon_copy(original) if original else new_prop_material("Toon", BLENDERS_GRAY)
        for original in dict.fromkeys(originals)
        if not role_of(original)
    }
    for obj in props:
        ensure_material_slot(obj)
        for slot in obj.material_slots:
            if copy := copies.get(slot.material):
                set_material(slot, copy)
        request_upkeep(scene_of(obj), needs_weather=True)
