"""Ready lands, mixes and light, and the view of them."""

import math
from collections.abc import Generator
from pathlib import Path

import bpy
import numpy as np
from bpy.props import IntProperty, StringProperty
from bpy.types import Context, Event, Object

from ..blender.actions import action
from ..blender.evaluation import world_corners
from ..features.field.regions import is_region
from ..features.finding import scatters
from ..features.variation import varying
from ..recipes.mixes.applying import apply_mix
from ..recipes.mixes.files import MIX
from ..recipes.mixes.saving import save_mix
from ..recipes.starts import LAND, add_fine_day, add_land
from ..recipes.viewpoint import find_view
from . import viewport
from .base import Action, ReadsFile, WritesFile, as_property, file_filter
from .gallery import recipe_folder
from .jobs import Job
from .selection import (
    SELECT_MESH,
    OnMesh,
    activate,
    active_ground,
    active_mesh,
    active_place,
    nearest_ground,
)
from .shelves import FromShelf

# A custom property on the scene: the seed of the last view that Find a View found.
_LAST_VIEW = "gs_last_view"


class GREENSWARD_OT_add_land(Action):
    """Add a terrain with far hills and its colors ready. Its shape stays live"""

    bl_idname = "greensward.add_land"
    bl_label = "Add Land"
    modes = ("OBJECT",)

    land: as_property(LAND)

    def run(self, context: Context) -> None:
        obj = add_land(context.scene, self.land)
        activate(context, obj)
        viewport.frame(context, obj)


def mix_folder() -> Path:
    """Where the user's mixes are kept."""
    return recipe_folder() / "mixes"


def _cover(context: Context, mix: str | Path) -> None:
    place = active_place(context)
    with action():
        # Grass on large land grows around the camera, so the scene needs one.
        mesh, needs_camera = active_mesh(context), context.scene.camera is None
        if needs_camera:
            find_view(mesh)
        grass = apply_mix(place, mix)
        # The mix may have grown a tree in front of that camera.
        if needs_camera and scatters(context.scene):
            find_view(mesh)
    # A region's own panel has its mix and its colors.
    activate(context, grass[0].object if grass and not is_region(place) else place)
    viewport.hide_outlines(context)


class GREENSWARD_OT_apply_mix(OnMesh, FromShelf):
    """Cover this ground or region with this mix, in place of the last. Your additions stay. \
A scene with no camera gets one"""

    bl_idname = "greensward.apply_mix"
    bl_label = "Apply Mix"
    modes = ("OBJECT",)

    mix: as_property(MIX)
    # The path of a mix of the user's, which counts in place of `mix`.
    filepath: StringProperty(subtype="FILE_PATH", options={"HIDDEN", "SKIP_SAVE"})

    def run(self, context: Context) -> None:
        _cover(context, self.filepath or self.mix)


class GREENSWARD_OT_load_mix(OnMesh, ReadsFile, Action):
    """Cover this ground or region with a mix from a file of your own"""

    bl_idname = "greensward.load_mix"
    bl_label = "Load Mix"
    modes = ("OBJECT",)

    filter_glob: file_filter([".toml"])

    def invoke(self, context: Context, event: Event) -> set[str]:
        if self.filepath or not mix_folder().is_dir():
            return super().invoke(context, event)
        self.filepath = f"{mix_folder()}/"
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}

    def run(self, context: Context) -> None:
        _cover(context, self.path())


class GREENSWARD_OT_save_mix(WritesFile, Action):
    """Write the colors, layers, grass and scatters of this ground or region as a mix"""

    bl_idname = "greensward.save_mix"
    bl_label = "Save Mix"
    bl_options = {"REGISTER"}
    ending = "_mix.toml"

    filter_glob: file_filter([".toml"])

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if active_ground(context) else "Select a ground or a region"

    def folder(self, context: Context) -> Path:
        mix_folder().mkdir(parents=True, exist_ok=True)
        return mix_folder()

    def run(self, context: Context) -> str | None:
        path = Path(bpy.path.ensure_ext(str(self.path(context)), ".toml"))
        if left_out := save_mix(active_place(context), path):
            self.report({"WARNING"}, f"Saved {path.name}. Not saved: {'; '.join(left_out)}")
        return None if left_out else f"Saved {path}"


class GREENSWARD_OT_add_sun_and_sky(Action):
    """Light the scene as a fine day: our sky in place of its world, clouds, haze, colors shown \
as picked, and a sun if it has none"""

    bl_idname = "greensward.add_sun_and_sky"
    bl_label = "Sun and Sky"
    modes = ("OBJECT",)

    def run(self, context: Context) -> None:
        mesh, camera = nearest_ground(context), context.scene.camera
        corners = world_corners(mesh) if mesh else np.zeros((1, 3))
        span = float(np.ptp(corners, axis=0).max())
        # A camera that stands back from the land should see its middle clearly.
        away = math.dist(camera.matrix_world.translation, corners.mean(axis=0)) if camera else 0
        add_fine_day(context.scene, span, min(away, span))
        viewport.show_rendered(context)


class _OnLand:
    modes = ("OBJECT",)

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if nearest_ground(context) else SELECT_MESH


def _show_next_view(context: Context, mesh: Object, seed: int = 0) -> None:
    seed = seed or context.scene.get(_LAST_VIEW, 0) + 1
    find_view(mesh, seed)
    context.scene[_LAST_VIEW] = seed
    viewport.look_through_camera(context)


class GREENSWARD_OT_find_view(_OnLand, Action):
    """Stand the camera where the land makes a picture. Click again for another view"""

    bl_idname = "greensward.find_view"
    bl_label = "Find a View"

    seed: IntProperty(description="Left out, it is the next", min=0, options={"SKIP_SAVE"})

    def run(self, context: Context) -> None:
        _show_next_view(context, nearest_ground(context, prefers_grounds=True), self.seed)


class GREENSWARD_OT_new_variation(_OnLand, Job):
    """Give the land, its plants and the clouds other seeds, and find a view of them. Curves and \
settings stay"""

    bl_idname = "greensward.new_variation"
    bl_label = "New Variation"
    has_dialog = False

    def steps(self, context: Context) -> Generator[float]:
        mesh, camera = nearest_ground(context, prefers_grounds=True), context.scene.camera
        yield from varying(context.scene)
        # An orthographic view from above suits the new land as well as the old, so it stays.
        if getattr(getattr(camera, "data", None), "type", "") != "ORTHO":
            _show_next_view(bpy.context, mesh)
