"""Tells whether the user has changed the meshes or colors of a figure or a house."""

import numpy as np
from bpy.types import Material, Object

from ...art import props as models
from ...art.house import house
from ...blender.evaluation import attribute_array, integers_of
from ...blender.materials import paint_of
from ...core.color_spaces import from_working_space
from ...core.stamps import role_of, with_role
from ...formats.colors import parse_hex
from ..sections import entry_of
from .models import SWINGS


def _has_color(material: Material | None, color: str) -> bool:
    if material is None or role_of(material) != "toon":
        return False
    socket = paint_of(material).color
    stored = from_working_space(socket.default_value) if socket and not socket.is_linked else None
    return stored is not None and np.allclose(stored, parse_hex(color), atol=2e-3)


def _is_made_of(obj: Object, parts: list[models.Part]) -> bool:
    origin = parts[0].pivot if parts[0].name in SWINGS else 0.0
    wanted = np.concatenate([part.vertices for part in parts]) - origin
    owners = np.repeat(np.arange(len(parts)), [len(part.faces) for part in parts])
    mesh, slots = obj.data, obj.material_slots
    return (
        (len(mesh.vertices), len(slots), len(obj.modifiers)) == (len(wanted), len(parts), 0)
        and np.allclose(attribute_array(mesh, "position"), wanted, atol=1e-4)
        and np.array_equal(integers_of(mesh.polygons, "material_index"), owners)
        and all(_has_color(x.material, part.color) for x, part in zip(slots, parts, strict=True))
    )


def is_model_edited(body: Object) -> bool:
    """Whether a model lacks one of the meshes that it was made with, or has another."""
    if (entry := entry_of(body)).get("kind") == "house":
        return not _is_made_of(body, house())
    parts = models.figure()
    wanted = [[x for x in parts if x.name not in SWINGS], *([x] for x in parts if x.name in SWINGS)]
    wanted += [models.lantern()] if entry.get("lantern") else []
    meshes = [x for x in with_role([body, *body.children_recursive], "prop") if x.type == "MESH"]
    return len(meshes) != len(wanted) or not all(
        any(_is_made_of(obj, own) for obj in meshes) for own in wanted
    )
