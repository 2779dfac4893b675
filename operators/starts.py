"""Ready lands, mixes and light, and the view of them."""

from collections.abc import Generator

import bpy
import numpy as np
from bpy.props import IntProperty
from bpy.types import Context, Object

from ..blender.actions import action
from ..blender.evaluation import world_corners
from ..features.variation import varying
from ..recipes.mixes.applying import apply_mix
from ..recipes.mixes.files import MIX
from ..recipes.starts import LAND, add_fine_day, add_land
from ..recipes.viewpoint import find_view
from . import viewport
from .base import Action, as_property
from .jobs import Job
from .selection import SELECT_MESH, OnMesh, activate, active_mesh, nearest_ground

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


class GREENSWARD_OT_apply_mix(OnMesh, Action):
    """Replace this ground's grass and its colors by this mix. The weather stays. A scene with no \
camera gets one"""

    bl_idname = "greensward.apply_mix"
    bl_label = "Apply Mix"
    modes = ("OBJECT",)

    mix: as_property(MIX)

    def run(self, context: Context) -> None:
        mesh = active_mesh(context)
        with action():
            # Grass on large land grows around the camera, so the scene needs one.
            if context.scene.camera is None:
                find_view(mesh)
            (grass,) = apply_mix(mesh, self.mix)
        activate(context, grass.object)
        viewport.hide_outlines(context)


class GREENSWARD_OT_add_sun_and_sky(Action):
    """Light the scene as a fine day: our sky in place of its world, clouds, haze, colors shown \
as picked, and a sun if it has none"""

    bl_idname = "greensward.add_sun_and_sky"
    bl_label = "Sun and Sky"
    modes = ("OBJECT",)

    def run(self, context: Context) -> None:
        mesh = nearest_ground(context)
        add_fine_day(context.scene, np.ptp(world_corners(mesh), axis=0).max() if mesh else 0)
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
