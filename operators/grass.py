"""Fields, their masks and their images."""

import bpy
from bpy.props import BoolProperty, EnumProperty, StringProperty
from bpy.types import Context, Event, Object

from ..art.sprites import SHEETS
from ..blender.actions import action
from ..core.setting import title
from ..features.grass.handle import add_grass, fields_in
from ..features.props.clouds import is_lit
from ..features.weather.handle import may_shade, weather
from ..settings.grass import GRASS, MASK
from ..settings.weather import WEATHER
from ..upgrades.upgrade import file_state
from .base import Action, ReadsFile, as_property, item_at, list_index
from .ground import active_layers
from .selection import (
    OnField,
    OnGrass,
    OnMesh,
    activate,
    active_field,
    active_grass,
    active_mesh,
    active_place,
)
from .viewport import hide_outlines


class GREENSWARD_OT_add_grass(OnMesh, Action):
    """Grow a field on the selected mesh or region. The mesh and its materials are left alone"""

    bl_idname = "greensward.add_grass"
    bl_label = "Add Grass"
    modes = ("OBJECT",)

    style: as_property(GRASS["style"])
    # If the shading is not given, the scene keeps the shading that it has.
    shading: as_property(WEATHER["shading"], options={"SKIP_SAVE"})

    def invoke(self, context: Context, _event: Event) -> set[str]:
        """Ask for the shading only with a scene's first grass, since it applies to the scene."""
        if bpy.app.background or file_state() != "current" or fields_in(context.scene):
            return self.execute(context)
        is_real = has_lit_material(active_mesh(context)) or may_shade(context.scene, "scene")
        self.shading = "SCENE" if is_real else "STYLIZED"
        return context.window_manager.invoke_props_dialog(self, confirm_text="Add Grass")

    def draw(self, context: Context) -> None:
        layout = self.layout
        layout.use_property_split = True
        layout.prop(self, "style")
        layout.row().prop(self, "shading", expand=True)
        if has_lit_material(active_mesh(context)):
            layout.label(text="Scene shading suits this mesh's lit material", icon="LIGHT")

    def run(self, context: Context) -> None:
        with action():
            grass = add_grass(active_place(context), style=self.style)
            if self.properties.is_property_set("shading"):
                weather(context.scene).shading = self.shading
        hide_outlines(context)
        activate(context, grass.object)


def has_lit_material(obj: Object) -> bool:
    return any(is_lit(slot.material) for slot in obj.material_slots)


class GREENSWARD_OT_add_mask(OnField, Action):
    """Make the density or height follow something on the ground. Masks multiply"""

    bl_idname = "greensward.add_mask"
    bl_label = "Add Mask"

    source: as_property(MASK["source"])

    def run(self, context: Context) -> None:
        self.field(context).add_mask(self.source)


class GREENSWARD_OT_remove_mask(OnField, Action):
    """Remove this mask. A vertex group that it reads stays on the ground"""

    bl_idname = "greensward.remove_mask"
    bl_label = "Remove Mask"

    index: list_index()

    def run(self, context: Context) -> None:
        item_at(self.field(context).masks, self.index, "mask").remove()


class GREENSWARD_OT_choose_sprite(OnGrass, Action):
    """Use one of the built-in sprite sheets"""

    bl_idname = "greensward.choose_sprite"
    bl_label = "Choose Sprite"

    setting: StringProperty(default="sprite", options={"HIDDEN", "SKIP_SAVE"})
    sheet: EnumProperty(name="Sheet", items=[(name.upper(), title(name), "") for name in SHEETS])

    def run(self, context: Context) -> None:
        self.grass(context).update(**{self.setting: self.sheet.lower()})


class GREENSWARD_OT_load_image(OnMesh, ReadsFile, Action):
    """Use an image file of your own. It is packed into the .blend file"""

    bl_idname = "greensward.load_image"
    bl_label = "Load Image"

    filter_image: BoolProperty(default=True, options={"HIDDEN"})
    filter_folder: BoolProperty(default=True, options={"HIDDEN"})
    owner: EnumProperty(
        items=[(name.upper(), name, "") for name in ("Grass", "Mask", "Layer")],
        options={"HIDDEN", "SKIP_SAVE"},
    )
    index: list_index()
    setting: StringProperty(default="sprite", options={"HIDDEN", "SKIP_SAVE"})

    def run(self, context: Context) -> None:
        grass, field = active_grass(context), active_field(context)
        owners = {
            "GRASS": [grass] if grass else [],
            "MASK": field.masks if field else [],
            "LAYER": active_layers(context),
        }
        owner = item_at(owners[self.owner], self.index, self.owner.lower())
        owner.update(**{self.setting: self.path()})
