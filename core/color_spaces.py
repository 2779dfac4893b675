"""Our colors are linear Rec.709, whatever the file's working space and the studio's OCIO config."""

from collections.abc import Sequence
from typing import Any

import bpy
import numpy as np
from bpy.types import Scene
from mathutils import Color

from .errors import GreenswardError

_REC_709 = "lin_rec709_scene"
# The names that the sRGB curve goes by in Blender's OCIO config, and in those of ACES.
_SRGB_NAMES = (
    "sRGB", "sRGB Encoded Rec.709 (sRGB)", "sRGB - Texture", "Utility - sRGB - Texture",
    "srgb_rec709_scene", "srgb_texture", "srgb_tx",
)  # fmt: skip
_PLAIN_VIEWS = ("Standard", "Un-tone-mapped", "sRGB")


def working_matrix() -> np.ndarray:
    """The matrix from linear Rec.709 to the working space, for colors as rows.

    If the working space is Rec.709, it is the exact identity, so colors keep every bit.
    """
    if bpy.data.colorspace.working_space_interop_id == _REC_709:
        return np.identity(3)
    return np.array(
        [Color(row).from_rec709_linear_to_scene_linear() for row in np.identity(3).tolist()]
    )


def to_working_space(color: Sequence[float] | np.ndarray) -> tuple[float, ...]:
    return tuple((np.array(color[:3]) @ working_matrix()).tolist())


def rec_709(colors: np.ndarray) -> np.ndarray:
    """Convert working-space colors to linear Rec.709, dropping alpha and clipping negatives."""
    colors = np.asarray(colors)[..., :3]
    return (colors @ np.linalg.inv(working_matrix()).astype(colors.dtype)).clip(min=0)


def from_working_space(color: Sequence[float] | np.ndarray) -> tuple[float, ...]:
    return tuple(rec_709(np.array(color[:3], float)).tolist())


def srgb_name() -> str:
    """The name that the OCIO config gives the color space of ordinary 8-bit pictures."""
    settings: Any = bpy.types.ColorManagedInputColorspaceSettings
    known = settings.bl_rna.properties["name"].enum_items.keys()
    if name := next((name for name in _SRGB_NAMES if name in known), None):
        return name
    raise GreenswardError('The OCIO config has no sRGB color space: add one named "sRGB"')


def has_view(scene: Scene, name: str) -> bool:
    """Whether the scene's display has a view transform of this name."""
    return bool(bpy.types.UILayout.enum_item_name(scene.view_settings, "view_transform", name))


def plain_view(scene: Scene) -> str | None:
    """The view that shows colors as they were picked, if the scene's display has one."""
    return next((name for name in _PLAIN_VIEWS if has_view(scene, name)), None)
