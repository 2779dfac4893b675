"""The brushes and masks of grass and scatters."""

from bpy.types import Context, Object, UILayout

from ..core.found import Found
from ..core.setting import title
from ..features.field.handle import Field
from ..features.field.masks import identity_of
from ..features.field.painting import paint_blocker
from ..features.handle import has_effect
from ..features.scatter.handle import plants_in
from ..settings.grass import MASK
from .base import button, list_item, notice
from .rows import draw_settings

_MOST_CHOICES = 10


def draw_brushes(layout: UILayout, context: Context, mesh: Found[Object]) -> None:
    row = layout.row(align=True)
    button(row, "paint_density")
    button(row, "paint_height")
    if context.mode != "PAINT_WEIGHT":
        return
    box, shared = layout.box(), context.tool_settings.weight_paint.unified_paint_settings
    if found := paint_blocker(mesh):
        notice(box, found.cause)
    if group := mesh.vertex_groups.active:
        box.label(text=group.name, icon="BRUSH_DATA", translate=False)
    box.prop(shared, "weight", slider=True)
    box.prop(shared, "size")
    box.operator("object.mode_set", text="Finish Painting", icon="CHECKMARK").mode = "OBJECT"


def draw_masks(layout: UILayout, field: Field, mesh: Found[Object]) -> None:
    layout.operator_menu_enum("greensward.add_mask", "source", text="Add Mask", icon="ADD")
    choices = {"group": (mesh, "vertex_groups")}
    for index, mask in enumerate(field.masks):
        label = f"{title(mask.target)}: {title(mask.source)}"
        tools, body = list_item(layout, f"mask{identity_of(mask)}", label, is_open=True)
        button(tools, "remove_mask", "X", "", index=index)
        if not body:
            continue
        used = [setting for setting in MASK.values() if has_effect(mask, setting)]
        if MASK["scatter"] in used:
            used.remove(MASK["scatter"])
            _draw_choices(body, field, index)
        draw_settings(body, mask, used, choices=choices, owner="MASK", index=index)
        names = [layer.name for layer in field.ground.layers]
        if mask.source == "layer" and mask.layer not in names:
            notice(
                body, f"Type one of: {', '.join(names)}" if names else "Add a ground layer first"
            )


def _draw_choices(layout: UILayout, field: Field, index: int) -> None:
    """Draw a button for each scatter that a mask may keep near to, and then for each prop."""
    found = plants_in(field.object.users_scene[0])
    others = [x.object for x in sorted(found, key=lambda x: not hasattr(x, "masks")) if x != field]
    if not others:
        notice(layout, "Add a scatter to keep near to")
    column = layout.column(align=True)
    for obj in others[:_MOST_CHOICES]:
        icon = "RADIOBUT_ON" if obj == field.masks[index].scatter else "RADIOBUT_OFF"
        button(column, "pick_scatter", icon, obj.name, index=index, object_name=obj.name)
