"""Presets and recipes."""

from collections.abc import Generator
from pathlib import Path

import bpy
from bpy.props import BoolProperty, StringProperty
from bpy.types import Context

from ..core.setting import seed
from ..features.weather.handle import has_weather, weather
from ..recipes.presets import adding_preset, apply_preset
from ..recipes.saving import save_recipe
from . import gallery, viewport
from .base import Action, WritesFile, as_property, file_filter
from .jobs import Job
from .selection import OnMesh, activate, active_mesh


class _TakesPreset:
    preset: StringProperty(
        name="Preset",
        description="A preset's name or a recipe's path. Left out, it is the gallery's choice",
        options={"SKIP_SAVE"},
    )
    seed: as_property(seed("seed", "Picks another land and other places for the tufts"))


class GREENSWARD_OT_add_preset(_TakesPreset, Job):
    """Build this preset and look through its camera. If this scene holds anything, the preset \
gets a new one"""

    bl_idname = "greensward.add_preset"
    bl_label = "Add Preset"
    modes = ("OBJECT",)
    has_dialog = False

    play: BoolProperty(name="Play", description="Start playback", options={"SKIP_SAVE"})
    # The path of a recipe that was dropped onto the view.
    filepath: StringProperty(subtype="FILE_PATH", options={"HIDDEN", "SKIP_SAVE"})

    def steps(self, context: Context) -> Generator[float, None, str | None]:
        previous, preset = context.scene, self.filepath or self.preset or gallery.chosen(context)
        scene = yield from adding_preset(preset, self.seed)
        context = bpy.context
        viewport.look_through_camera(context)
        viewport.show_rendered(context)
        if self.play and viewport.view_area(context) and not context.screen.is_animation_playing:
            bpy.ops.screen.animation_play()
        if scene == previous:
            return None
        return f"Added the scene {scene.name!r}. {previous.name!r} is in the top bar's scene menu"


class GREENSWARD_OT_apply_look(OnMesh, _TakesPreset, Action):
    """Replace the selected ground's grass, colors and layers, and the scene's weather, sky and \
sun, with this preset's. The ground's shape and the camera stay"""

    bl_idname = "greensward.apply_look"
    bl_label = "Apply Look"
    modes = ("OBJECT",)

    def run(self, context: Context) -> None:
        mesh = active_mesh(context)
        apply_preset(mesh, self.preset or gallery.chosen(context), self.seed)
        activate(context, mesh)
        viewport.show_rendered(context)


class GREENSWARD_OT_use_sky(Action):
    """Replace this scene's world with the gradient sky that the fog fades into"""

    bl_idname = "greensward.use_sky"
    bl_label = "Use Sky"

    def run(self, context: Context) -> None:
        weather(context.scene).apply_sky()


class GREENSWARD_OT_save_recipe(WritesFile, Action):
    """Write this scene's setup as a TOML recipe. Recipes in the folder that opens appear in the \
gallery"""

    bl_idname = "greensward.save_recipe"
    bl_label = "Save Recipe"
    bl_options = {"REGISTER"}
    ending = ".toml"

    filter_glob: file_filter([".toml"])

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if has_weather(context.scene) else "Add a preset, a terrain or grass first"

    def folder(self, context: Context) -> Path:
        gallery.recipe_folder().mkdir(parents=True, exist_ok=True)
        return gallery.recipe_folder()

    def run(self, context: Context) -> str | None:
        path = Path(bpy.path.ensure_ext(str(self.path(context)), self.ending))
        left_out = save_recipe(path, context.scene)
        if str(path) in [item[0] for item in gallery.items()]:
            context.window_manager.greensward_preset = str(path)
        if left_out:
            self.report({"WARNING"}, f"Saved {path.name}. Not saved: {'; '.join(left_out)}")
        return None if left_out else f"Saved {path}"
