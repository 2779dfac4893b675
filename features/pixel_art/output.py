"""Pixel-art output, and the way back to the user's own render settings.

It is all plain data: render settings, a compositor tree and two simple drivers.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import bpy
from bpy.types import Image, NodeTree, Object, Scene

from ...blender.actions import action, request_purge, script_keywords
from ...blender.animation import keyframe_curves
from ...blender.drivers import drive, undrive
from ...blender.objects import checked_scene
from ...blender.render_settings import true_colors
from ...blender.slots import checked
from ...blender.transactions import assign, on_commit, on_undo
from ...core.conditions import unmet_conditions, warn_of_idle
from ...core.errors import GreenswardError
from ...core.found import Found
from ...core.stamps import role_of
from ...formats.palettes import read_palette
from ...settings.output import MAX_SIDE, PIXEL_ART
from ...shaders.compositor import fits_working_space, new_pixel_art_tree, palette_table
from ..compositing import (
    OUTLINE_PASSES,
    add_crown_pass,
    replace_settings,
    restore_settings,
    wire_outlines,
)
from ..compositing import PIXEL_ART_STATE as _STATE
from ..weather.handle import may_shade

_CRISP = {
    "render.resolution_percentage": 100,
    "render.filter_size": 0.0,
    "render.use_motion_blur": False,
    "render.use_compositing": True,
    # A farm's worker may have no GPU, and a GPU's half floats would miss a palette's colors.
    "render.compositor_device": "CPU",
    "view_settings.use_curve_mapping": False,
    "eevee.taa_render_samples": 1,
    "cycles.filter_width": 0.01,
    "cycles.use_denoising": False,
}
_PALETTES = Path(__file__).parents[2] / "presets" / "palettes"
_SHIFTS = ("shift_x", "shift_y")
_SAMPLES, _SAMPLES_OF_REAL_LIGHT = 4, 64


def built_in_palettes() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_PALETTES.glob("*.hex"))}


def pixel_art_settings(scene: Scene) -> dict[str, Any] | None:
    """The options in force, or None while pixel art is off."""
    return scene[_STATE]["options"].to_dict() if _STATE in scene else None


def stored_colors(scene: Scene) -> list[list[float]]:
    """The colors of the palette, while pixel art is on."""
    return [list(color) for color in scene[_STATE]["colors"]]


def upscale_of(scene: Scene) -> int:
    """How many rendered pixels wide an art pixel is."""
    options, render = pixel_art_settings(scene), scene.render
    is_on = render.use_compositing and role_of(scene.compositing_node_group) == "pixel art"
    height = render.resolution_y * render.resolution_percentage // 100
    return max(int(height / options["rows"] + 0.5), 1) if options and is_on else 1


def _snap(scene: Scene) -> None:
    """Snap the camera to whole pixels, by driving its lens shift with the fraction left over."""
    state, camera = scene.get(_STATE, {}), scene.camera
    if not (camera and camera.data and camera.data == state.get("lens")):
        return
    lens, rows = camera.data, state["options"]["rows"]
    side = {"AUTO": "max(w,h)", "HORIZONTAL": "w", "VERTICAL": "h"}[lens.sensor_fit]
    pixels = f"({side}*p/100/max(1,round(h*p/100/{rows})))"
    # The scale is written as a number, since a variable that read it would be a dependency cycle.
    place = f"(x*i+y*j+z*k)/sqrt(i*i+j*j+k*k)/{lens.ortho_scale:.8g}*{pixels}"
    for axis, shift in enumerate(_SHIFTS):
        sources = {
            **{name: (camera, f"matrix_world[3][{n}]") for n, name in enumerate("xyz")},
            **{name: (camera, f"matrix_world[{axis}][{n}]") for n, name in enumerate("ijk")},
            "w": (scene, "render.resolution_x"),
            "h": (scene, "render.resolution_y"),
            "p": (scene, "render.resolution_percentage"),
        }
        expression = f"{state['shift'][axis]:.7g}+(round({place})-{place})/{pixels}"
        drive(lens, shift, -1, expression, **sources)


def _renew_palette(scene: Scene) -> None:
    tree = scene.compositing_node_group
    for node in tree.nodes if role_of(tree) == "pixel art" and _STATE in scene else ():
        table: Found[Image] = getattr(node, "image", None)
        if role_of(table) == "palette" and not fits_working_space(table):
            node.image = palette_table(stored_colors(scene))
            request_purge()


def keep_up(scene: Scene) -> None:
    """Follow new or renamed land, and a change of the camera's scale or the working space."""
    _renew_palette(scene)
    wire_outlines(scene)
    _snap(scene)


def _camera_to_snap(scene: Scene, values: dict[str, Any]) -> Found[Object]:
    camera = scene.camera
    if not (values["snap_camera"] and camera and getattr(camera.data, "type", "") == "ORTHO"):
        return None
    lens = camera.data
    is_ours = _STATE in scene and scene[_STATE].get("lens") == lens
    curves = [*keyframe_curves(lens), *(lens.animation_data.drivers if lens.animation_data else ())]
    if lens.library or (not is_ours and any(curve.data_path in _SHIFTS for curve in curves)):
        raise GreenswardError(
            f"{camera.name!r} is linked or has an animated shift, so it cannot snap to pixels: "
            "turn off snap_camera"
        )
    return camera


def _size(scene: Scene, values: dict[str, Any]) -> dict[str, int]:
    own = scene[_STATE]["saved"] if _STATE in scene else {}
    paths = ("render.resolution_x", "render.resolution_y")
    width, height = (own.get(path) or scene.path_resolve(path) for path in paths)
    rows = values["rows"]
    sides = [side * values["pixel_size"] for side in (max(round(rows * width / height), 4), rows)]
    if max(sides) > MAX_SIDE:
        raise GreenswardError(
            f"{sides[0]} × {sides[1]} is over the limit of {MAX_SIDE} a side: lower pixel_size"
        )
    return dict(zip(paths, sides, strict=True))


def _few_samples(scene: Scene) -> dict[str, int]:
    """Lower sample counts for Cycles.

    All samples of a crisp pixel hit one point, so more samples only help to smooth real light.
    """
    most = _SAMPLES_OF_REAL_LIGHT if may_shade(scene, "scene") else _SAMPLES
    now: dict[str, Any] = {
        x: scene.path_resolve(x) for x in ("cycles.samples", "cycles.preview_samples")
    }
    return {path: min(samples or most, most) for path, samples in now.items()}


def _palette_colors(scene: Scene, name: str, earlier: str) -> Sequence[Sequence[float]]:
    """The colors of a palette.

    The scene keeps a copy of them, so that a .blend file works without the palette's file.
    """
    path = built_in_palettes().get(name) or Path(bpy.path.abspath(name))
    if name and name == earlier and not path.exists():
        return stored_colors(scene)
    return read_palette(path) if name else []


@action()
def set_pixel_art(scene: Scene | None = None, **options: Any) -> None:
    """Render big, crisp pixels. Call it again to change some options and keep the others."""
    scene = checked_scene(scene)
    if "palette" in options:
        path = options["palette"] or ""
        options["palette"] = str(path) if isinstance(path, Path) else path
    earlier = pixel_art_settings(scene) or {name: s.default for name, s in PIXEL_ART.items()}
    values = earlier | checked(PIXEL_ART, options, "pixel art")
    colors = _palette_colors(scene, values["palette"], earlier["palette"])
    camera = _camera_to_snap(scene, values)
    changes = (
        _size(scene, values)
        | true_colors(scene)
        | _CRISP
        | (OUTLINE_PASSES if values["outlines"] else {})
    )

    put_back(scene)
    state: dict[str, Any] = {"options": values, "colors": colors}
    if camera:
        state |= {"lens": camera.data, "shift": [getattr(camera.data, s) for s in _SHIFTS]}
    replace_settings(scene, _STATE, changes | _few_samples(scene), **state)
    assign(scene, compositing_node_group=new_compositor(scene))
    on_commit(keep_up, scene)
    chosen = [x for x in script_keywords() & options.keys() if values[x] != earlier[x]]
    needs = {name: list(unmet_conditions(PIXEL_ART[name], values.get).values()) for name in chosen}
    on_commit(warn_of_idle, needs)
    request_purge()


@action()
def copy_pixel_art(source: Scene, target: Scene) -> None:
    """Give a new scene another's crisp pixels, outlines and palette, at its own resolution."""
    if options := pixel_art_settings(source):
        options |= {"rows": target.render.resolution_y, "pixel_size": 1}
        colors = stored_colors(source)
        changes = true_colors(target) | _CRISP | OUTLINE_PASSES
        replace_settings(target, _STATE, changes, options=options, colors=colors)
        assign(target, compositing_node_group=new_compositor(target))


def new_compositor(scene: Scene) -> NodeTree:
    colors = stored_colors(scene)
    table = palette_table(colors) if colors else None
    if scene[_STATE]["options"]["outlines"]:
        add_crown_pass(scene)
    return new_pixel_art_tree(scene, scene[_STATE]["options"].to_dict(), table)


def put_back(scene: Scene) -> None:
    """Turn pixel art or a finish off."""
    if lens := scene.get(_STATE, {}).get("lens"):
        on_undo(_snap, scene)
        undrive(lens, "shift_")
        shift = scene[_STATE]["shift"]
        assign(lens, shift_x=shift[0], shift_y=shift[1])
    restore_settings(scene)


@action()
def restore_render_settings(scene: Scene | None = None) -> None:
    """Put back all that `set_pixel_art` or `set_finish` replaced, if either is on."""
    put_back(checked_scene(scene))
    request_purge()
