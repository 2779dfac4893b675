"""Toon versions of the materials of props and characters."""

from typing import Any

import bpy

from ..core.blocks import atomic
from ..core.errors import GreenswardError
from ..core.nodebpy import s
from ..core.stamps import role_of, stamp
from ..core.trees import building
from ..shaders.solid import new_prop_material, toon_outputs
from . import watcher
from .lookup import checked_object, scene_of
from .paths import is_path

# On a toon material: the one that it was made from, which this keeps in the file.
_ORIGINAL = "gs_original"
_BLENDERS_GRAY = (0.8, 0.8, 0.8)


def can_be_toon(obj: Any) -> bool:
    has_surface = obj.type in ("MESH", "CURVE", "SURFACE", "FONT", "META")
    return has_surface and obj.is_editable and role_of(obj) != "grass" and not is_path(obj)


def _feeder(socket: Any) -> Any:
    """The node that feeds a socket, past any reroutes."""
    node = socket.links[0].from_node if socket.is_linked else None
    return _feeder(node.inputs[0]) if node and node.type == "REROUTE" else node


def _source(socket: Any) -> Any:
    """The output that feeds a socket, or else its own value."""
    if socket.is_linked:
        return socket.links[0].from_socket
    return socket.default_value if socket.type == "VALUE" else tuple(socket.default_value)


def _base(node: Any) -> dict[str, Any]:
    """The color, alpha and normal of the first shader at or behind a node that has a color."""
    if node is None or node.type == "BSDF_TRANSPARENT":
        return {}
    if node.type == "GROUP" or node.outputs[0].type == "SHADER":
        colors = [socket for socket in node.inputs if socket.type == "RGBA"]
    else:
        # A color that is wired straight to the output.
        return {"color": next(socket for socket in node.outputs if socket.is_linked)}
    if colors:
        found = {"color": _source(colors[0])}
        if (alpha := node.inputs.get("Alpha")) and _source(alpha) != 1:
            found["alpha"] = _source(alpha)
        if (normal := node.inputs.get("Normal")) and normal.is_linked:
            found["normal"] = _source(normal)
        return found
    shaders = [_feeder(socket) for socket in node.inputs if socket.type == "SHADER"]
    found = next(filter(None, map(_base, shaders)), {})
    is_clear = [shader is not None and shader.type == "BSDF_TRANSPARENT" for shader in shaders]
    if node.type == "MIX_SHADER" and any(is_clear):
        found |= {"alpha": _source(node.inputs[0]), "is_inverted": is_clear[1]}
    return found


def _feed(socket: Any, source: Any) -> None:
    if isinstance(source, bpy.types.NodeSocket):
        socket.id_data.links.new(source, socket)
    else:
        socket.default_value = source


def _toon_copy(original: Any) -> Any:
    material = stamp(original.copy(), "toon")
    material.name, material[_ORIGINAL] = f"{original.name} Toon", original
    material.use_fake_user, material.cycles.emission_sampling = False, "NONE"
    tree = material.node_tree
    output = tree.get_output_node("EEVEE") or tree.get_output_node("CYCLES")
    base = _base(_feeder(output.inputs["Surface"])) if output else {}
    displacement = output and _source(output.inputs["Displacement"])
    for node in list(tree.nodes):
        is_shader = node.outputs and all(socket.type == "SHADER" for socket in node.outputs)
        if is_shader or node.type == "OUTPUT_MATERIAL":
            tree.nodes.remove(node)
    with building(tree):
        alpha = None
        if "alpha" in base:
            scale, offset = (-1.0, 1.0) if base.get("is_inverted") else (1.0, 0.0)
            opacity = s.Math.multiply_add(1.0, scale, offset)
            _feed(opacity.node.inputs[0], base["alpha"])
            alpha = opacity.o.value
        toon = toon_outputs(alpha).node
        _feed(toon.inputs["Color"], base.get("color", tuple(original.diffuse_color)))
        if "normal" in base:
            _feed(toon.inputs["Normal"], base["normal"])
        if isinstance(displacement, bpy.types.NodeSocket):
            for node in [node for node in tree.nodes if node.type == "OUTPUT_MATERIAL"]:
                _feed(node.inputs["Displacement"], displacement)
    return material


def apply_toon_material(*objects: Any) -> None:
    """Light objects with the grass's bands, clouds and fog, keeping their colors and textures.

    They get copies of their materials, so whatever else uses the originals stays as it is.
    """
    props = [checked_object(obj, "object to make toon") for obj in objects]
    for obj in props:
        if not can_be_toon(obj) or not (obj.material_slots or obj.data.is_editable):
            raise GreenswardError(
                f"{obj.name!r} has no surface of its own to shade: give a local mesh, curve or text"
            )
    originals = [m for obj in props for m in [x.material for x in obj.material_slots] or [None]]
    with atomic():
        copies = {
            original: _toon_copy(original)
            if original
            else new_prop_material("Toon", _BLENDERS_GRAY)
            for original in dict.fromkeys(originals)
            if not role_of(original)
        }
    for obj in props:
        if not obj.material_slots:
            obj.data.materials.append(None)
        for slot in obj.material_slots:
            if copy := copies.get(slot.material):
                # On the object, so that the other users of its mesh keep what they had.
                slot.link, slot.material = "OBJECT", copy
    for scene in {scene_of(obj) for obj in props}:
        watcher.start(scene)
