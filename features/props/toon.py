"""Toon versions of the materials of props and characters."""

from collections.abc import Iterable

from bpy.types import Material, Object

from ...blender.actions import action, request_upkeep
from ...blender.materials import BLENDERS_GRAY, paint_of
from ...blender.objects import checked_object, ensure_material_slot, scene_of, set_material
from ...blender.reshading import reshade, reshaded_copy
from ...core.color_spaces import from_working_space
from ...core.errors import GreenswardError
from ...core.stamps import role_of, stamp
from ...shaders.solid import new_prop_material, toon_material, toon_outputs
from ..curves import kind_of
from ..feature import Replaced
from ..ground_groups import is_rooted
from ..handle import ObjectHandle


def can_be_toon(obj: Object) -> bool:
    has_surface = obj.type in ("MESH", "CURVE", "SURFACE", "FONT", "META")
    return has_surface and obj.is_editable and not is_rooted(obj) and not kind_of(obj)


def checked_props(objects: Iterable[object]) -> list[Object]:
    props = [checked_object(obj, "object to shade") for obj in objects]
    for obj in props:
        if not can_be_toon(obj) or not (obj.material_slots or obj.data.is_editable):
            raise GreenswardError(
                f"{obj.name!r} has no surface of its own to shade: give a local mesh, curve or text"
            )
    return props


def rebuilt_toon(old: Material, _replaced: Replaced) -> Material | None:
    """A rebuilt toon material, or None if the user has added shaders that rebuilding would drop.

    Upgrade still renews the groups inside a material that is kept.
    """
    paint = paint_of(old)
    if len(paint.colors) != 1:
        return None
    if paint.is_glowing and not paint.color.is_linked:
        return new_prop_material(old.name, from_working_space(paint.color.default_value), True)
    if role_of(getattr(paint.color.node, "node_tree", None)) != toon_material.role:
        return None
    material = stamp(old.copy(), "toon")
    # The copy shares its keyframes with the original, and removing a node would delete them.
    # Upgrade moves the animation over afterward.
    material.node_tree.animation_data_clear()
    material.animation_data_clear()
    reshade(material, toon_outputs)
    return material


@action()
def apply_toon_material(*objects: Object | ObjectHandle) -> None:
    """Light objects with the grass's bands, clouds and fog, keeping their colors and textures.

    They get copies of their materials, so whatever else uses the originals stays as it is.
    """
    props = checked_props(objects)
    originals = [m for obj in props for m in [x.material for x in obj.material_slots] or [None]]
    copies = {
        original: reshaded_copy(original, "toon", toon_outputs)
        if original
        else new_prop_material("Toon", BLENDERS_GRAY)
        for original in dict.fromkeys(originals)
        if not role_of(original)
    }
    for obj in props:
        ensure_material_slot(obj)
        for slot in obj.material_slots:
            if copy := copies.get(slot.material):
                set_material(slot, copy)
        request_upkeep(scene_of(obj), needs_weather=True)
