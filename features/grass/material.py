"""Fits a field's material to its settings, so that unused effects stay out of the shader."""

import math

from bpy.types import Material, Node

from ...blender.sockets import set_node_inputs
from ...core.stamps import is_editable
from ...formulas.switches import ALWAYS_ON
from ...formulas.thinning import ANY_WIDENING, MOST_WIDENING
from ...settings.grass import ACCENT_COUNT
from ..ground_groups import look_of
from ..handle import may_have, slot_of
from ..layers.textures import wire_textures
from .handle import Grass, material_of
from .montage import wire_sprites


def _reach(grass: Grass) -> float:
    """How far the shader may move a vertex. EEVEE grows a tile's bounds by this before culling."""

    def most(*names: str) -> float:
        return max(slot_of(grass, name).highest() for name in names)

    def of_accents(part: str) -> float:
        return most(*(f"accent_{n + 1}_{part}" for n in range(ACCENT_COUNT)))

    growth = (1 + 3 * most("height_deviation")) * 1.45
    accent = most("height") * of_accents("scale") * max(of_accents("aspect"), 1)
    tallest = max(most("height"), accent) * growth + of_accents("lift")
    # A tip may swing to the other side of its root, and a distant tuft is ten times as wide.
    farthest = 2 * tallest + 5 * most("width", "blade_width") * growth
    return 2.0 ** math.ceil(math.log2(farthest))


def most_widening(grass: Grass) -> float:
    """How many times as wide a far tuft may get. In rows, it must not cover a furrow."""
    width = grass.blade_width if grass.style == "blade" else grass.width
    furrow = grass.rows * grass.furrows
    return min(max(furrow / width, 1.0), ANY_WIDENING) if furrow else ANY_WIDENING


def _used_sprites(grass: Grass) -> list[str]:
    used = {
        "Tuft": may_have(grass, "style", "sprite", "cross"),
        "Cap": may_have(grass, "style", "cross") and may_have(grass, "cap_share"),
    }
    for number in range(1, ACCENT_COUNT + 1):
        used[f"Accent {number}"] = may_have(grass, f"accent_{number}_share")
    return [name for name, is_used in used.items() if is_used]


def _is_animated(node: Node, grass: Grass, name: str) -> bool:
    return bool(node) and slot_of(grass, name).is_animated()


def _set(material: Material, name: str, value: float | str) -> None:
    if getattr(material, name) != value:
        setattr(material, name, value)


def fit_to_scene(material: Material, is_real: bool, is_pushed: bool, is_live: bool) -> None:
    if material and is_editable(material):
        # With Displacement Only, Cycles replaces the mesh's normals by those of the moved faces.
        _set(material, "displacement_method", "BOTH" if is_real else "DISPLACEMENT")
        traits = {"Has Push": is_pushed, "Has Live Shadows": is_live}
        set_node_inputs(material.node_tree.nodes.get("Traits"), traits)


def fit_to_settings(grass: Grass) -> None:
    material = material_of(grass.object)
    if not (material and is_editable(material)):
        return
    _set(material, "max_vertex_displacement", _reach(grass))
    traits, shading, surface = map(material.node_tree.nodes.get, ("Traits", "Shading", "Surface"))
    set_node_inputs(
        traits,
        {
            "Has Stems": may_have(grass, "style", "cross", "blade"),
            "Has Lod": may_have(grass, "lod") or may_have(grass, "endless"),
            "Has Tint": may_have(grass, "color_source", "image", "attribute"),
            "Has Clumps": may_have(grass, "clumping"),
            "Casts Shadows": may_have(grass, "cast_shadows"),
            MOST_WIDENING: most_widening(grass),
        },
    )
    has_blades = may_have(grass, "style", "blade")
    set_node_inputs(
        shading, {ALWAYS_ON: has_blades or _is_animated(shading, grass, "card_shading")}
    )
    set_node_inputs(surface, {ALWAYS_ON: _is_animated(surface, grass, "natural_light")})
    wire_sprites(material.node_tree, _used_sprites(grass))
    if (look := look_of(material)) and is_editable(look):
        wire_textures(look)
