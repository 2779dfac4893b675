"""A ground's material, colors and layers."""

from typing import Any

from bpy.props import BoolProperty, EnumProperty, StringProperty
from bpy.types import Context, Event

from ..blender.actions import action
from ..blender.subdivision import match_subdivision
from ..core.setting import unknown
from ..features.ground.handle import ground, load_layers, save_layers
from ..features.ground.joined_looks import joined_names, settle_joined_look
from ..features.layers.handle import Layer
from ..formats.layer_types import MAX_LAYERS
from .base import Action, ReadsFile, WritesFile, counted, item_at, list_index
from .selection import SELECT_MESH, OnMesh, active_ground, active_mesh


class GREENSWARD_OT_ground_material(OnMesh, Action):
    """Give this mesh the material that matches its grass, in place of its own"""

    bl_idname = "greensward.ground_material"
    bl_label = "Ground Material"

    def run(self, context: Context) -> None:
        with action():
            ground(active_mesh(context)).apply_material()


class GREENSWARD_OT_match_subdivision(OnMesh, Action):
    """Subdivide the ground in the viewport as in renders, so that both have the same tufts"""

    bl_idname = "greensward.match_subdivision"
    bl_label = "Match Subdivision"

    def run(self, context: Context) -> None:
        with action():
            match_subdivision(active_mesh(context))


class GREENSWARD_OT_settle_joined_look(Action):
    """Choose between this ground's colors and layers, and those of a ground joined into it"""

    bl_idname = "greensward.settle_joined_look"
    bl_label = "Choose Colors and Layers"

    ground: StringProperty(description="The joined ground's name. Empty takes the first")
    use: BoolProperty(description="Use the joined ground's colors and layers, or else drop them")

    @classmethod
    def needs(cls, context: Context) -> str | None:
        land = active_ground(context)
        is_waiting = land and joined_names(land.object)
        return None if is_waiting else "Select a ground that another was joined into"

    def run(self, context: Context) -> None:
        obj = active_ground(context).object
        names = joined_names(obj)
        if self.ground and self.ground not in names:
            raise unknown("joined ground", self.ground, names)
        settle_joined_look(obj, self.ground or names[0], self.use)


def active_layers(context: Context) -> list[Layer]:
    land = active_ground(context)
    return land.layers if land else []


class GREENSWARD_OT_add_layer(Action):
    """Add a layer of color that follows elevation, slope, exposure or erosion"""

    bl_idname = "greensward.add_layer"
    bl_label = "Add Layer"

    @classmethod
    def needs(cls, context: Context) -> str | None:
        if len(active_layers(context)) >= MAX_LAYERS:
            return f"A ground has at most {MAX_LAYERS} layers: remove one first"
        return None if active_mesh(context) else SELECT_MESH

    def run(self, context: Context) -> None:
        taken = [layer.name for layer in active_layers(context)]
        # The first two layers have slope ranges, so that they show at once what layers are for.
        defaults: dict[str, Any] = {
            "Grass": {"slope_min": 0, "slope_max": 25},
            "Rock": {"slope_min": 25, "slope_max": 90, "slope_and_above": True, "pattern": "rock"},
        } | {f"Layer {number + 3}": {} for number in range(MAX_LAYERS)}
        name = next(
            name for name in list(defaults)[len(taken) :] + list(defaults) if name not in taken
        )
        with action():
            ground(active_mesh(context)).add_layer(name, **defaults[name])


class _OnLayers:
    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if active_layers(context) else "Select a ground that has layers"


class _OnLayer(_OnLayers):
    index: list_index()

    def layer(self, context: Context) -> Layer:
        return item_at(active_layers(context), self.index, "layer")


class GREENSWARD_OT_remove_layer(_OnLayer, Action):
    """Remove this layer"""

    bl_idname = "greensward.remove_layer"
    bl_label = "Remove Layer"

    def run(self, context: Context) -> None:
        self.layer(context).remove()


class GREENSWARD_OT_move_layer(_OnLayer, Action):
    """Move this layer up or down the list"""

    bl_idname = "greensward.move_layer"
    bl_label = "Move Layer"

    direction: EnumProperty(items=[("UP", "Up", ""), ("DOWN", "Down", "")], options={"SKIP_SAVE"})

    def run(self, context: Context) -> None:
        layer, place = self.layer(context), self.index % len(active_layers(context))
        layer.move(max(place + (-1 if self.direction == "UP" else 1), 0))


class GREENSWARD_OT_rename_layer(_OnLayer, Action):
    """Rename this layer"""

    bl_idname = "greensward.rename_layer"
    bl_label = "Rename Layer"
    bl_property = "new_name"

    new_name: StringProperty(name="Name", options={"SKIP_SAVE"})

    def invoke(self, context: Context, _event: Event) -> set[str]:
        self.new_name = self.layer(context).name
        return context.window_manager.invoke_props_dialog(self, confirm_text="Rename")

    def run(self, context: Context) -> None:
        layer = self.layer(context)
        layer.name = self.new_name or layer.name


class GREENSWARD_OT_load_layers(OnMesh, ReadsFile, Action):
    """Replace this ground's layers with those of a layer script"""

    bl_idname = "greensward.load_layers"
    bl_label = "Load Layers"

    def run(self, context: Context) -> str:
        return f"Loaded {counted(len(load_layers(active_mesh(context), self.path())), 'layer')}"


class GREENSWARD_OT_save_layers(_OnLayers, WritesFile, Action):
    """Write this ground's layers as a layer script"""

    bl_idname = "greensward.save_layers"
    bl_label = "Save Layers"
    bl_options = {"REGISTER"}
    ending = "_layers.txt"

    def run(self, context: Context) -> str:
        save_layers(active_mesh(context), self.path(context))
        return f"Saved {self.path(context)}"
