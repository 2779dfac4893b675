"""A ground's colors and layers."""

from bpy.types import Context, UILayout

from ..core.setting import Setting
from ..core.stamps import role_of
from ..features.ground.handle import Ground
from ..features.ground.joined_looks import joined_names
from ..features.layers.handle import Layer, key_of
from ..settings.ground import GROUND, LAYER
from .base import button, list_item, notice
from .registry import draws
from .rows import draw_folds, draw_settings, fold, sections
from .shelves import draw_mix


@draws(Ground)
def draw_ground(layout: UILayout, _context: Context, land: Ground) -> None:
    draw_cover(layout, land)
    draw_colors(layout, land, {})


def draw_cover(layout: UILayout, land: Ground) -> None:
    if not any(role_of(slot.material) == "ground" for slot in land.object.material_slots):
        button(layout, "ground_material", "MATERIAL")
    for name in joined_names(land.object):
        text = f"{name} had other colors and layers before it was joined into this mesh"
        row = notice(layout, text, "ERROR").row(align=True)
        button(row, "settle_joined_look", text="Use Those", ground=name, use=True)
        button(row, "settle_joined_look", text="Keep These", ground=name, use=False)
    draw_mix(layout, land.object)


def draw_colors(
    layout: UILayout, land: Ground, others: dict[str, list[Setting]]
) -> UILayout | None:
    """Draw the sections of the colors and layers, and then More with `others` in it.

    Returns the body of More, or None while it is folded.
    """
    groups, layers = sections(GROUND), land.layers
    if body := fold(layout, "Colors", "ground"):
        draw_settings(body, land, groups["Colors"])
        button(body, "load_palette", "COLOR", "Load Palette...")
    if body := fold(layout, "Layers"):
        _draw_layers(body, layers)
    edges = {"Layer Edges": groups["Layer Edges"]} if layers else {}
    others = others | {"Color Patches": groups["Patches"]} | edges
    return draw_folds(layout, land, others, (), "ground")


def _draw_layers(layout: UILayout, layers: list[Layer]) -> None:
    row = layout.row(align=True)
    button(row, "add_layer", "ADD")
    button(row, "load_layers", "IMPORT", "")
    button(row, "save_layers", "EXPORT", "")
    for index, layer in enumerate(layers):
        tools, body = list_item(layout, key_of(layer), layer.name)
        button(tools, "rename_layer", "GREASEPENCIL", "", index=index)
        button(tools, "move_layer", "TRIA_UP", "", index=index, direction="UP")
        button(tools, "move_layer", "TRIA_DOWN", "", index=index, direction="DOWN")
        button(tools, "remove_layer", "X", "", index=index)
        if body:
            groups, box = sections(LAYER), body.box()
            draw_settings(box, layer, groups.pop("Layer"), owner="LAYER", index=index)
            for name, settings in groups.items():
                # A condition's range is shown only while its switch is on.
                draw_settings(
                    box, layer, settings if getattr(layer, name.lower()) else settings[:1]
                )
