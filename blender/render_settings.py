"""The render settings that our materials need."""

from typing import Any

from bpy.types import Scene

from ..core.color_spaces import plain_view
from .transactions import assign_paths

# Cycles draws black specks where a ray meets more cut-outs than this.
_TRANSPARENT_BOUNCES = 256
FOR_CUT_OUTS = {
    # Anisotropic filtering slows software OpenGL down, and blurs the patches on planted objects.
    "render.anisotropic_filter": "FILTER_0",
    # Reprojection smears whatever the shader moves.
    "eevee.use_taa_reprojection": False,
}


def true_colors(scene: Scene) -> dict[str, Any]:
    """The scene settings, by data path, under which colors show as they were picked."""
    view = plain_view(scene) or scene.view_settings.view_transform
    return {
        "view_settings.view_transform": view,
        "view_settings.look": "None",
        "view_settings.exposure": 0.0,
        "view_settings.gamma": 1.0,
        "render.dither_intensity": 0.0,
    }


def show_true_colors(scene: Scene) -> None:
    assign_paths(scene, true_colors(scene))


def has_plain_view(scene: Scene) -> bool:
    return scene.view_settings.view_transform == true_colors(scene)["view_settings.view_transform"]


def allow_cut_outs(scene: Scene) -> None:
    if scene.cycles.transparent_max_bounces < _TRANSPARENT_BOUNCES:
        assign_paths(scene, {"cycles.transparent_max_bounces": _TRANSPARENT_BOUNCES})


def allow_mirrored_cut_outs(scene: Scene) -> None:
    """Keep Cycles from ending dim rays by chance, which speckles the crowns that water mirrors."""
    if scene.cycles.min_transparent_bounces < _TRANSPARENT_BOUNCES:
        assign_paths(scene, {"cycles.min_transparent_bounces": _TRANSPARENT_BOUNCES})
