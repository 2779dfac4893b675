"""Our colors are linear Rec.709, whatever the file's working space and the studio's OCIO config."""

from functools import cache
from typing import Any

import bpy
import numpy as np
from mathutils import Color

from .errors import GreenswardError

_REC_709 = "lin_rec709_scene"
# The names that the sRGB curve goes by in OCIO configs: the standard one, and older ones.
_SRGB_NAMES = ("srgb_rec709_scene", "srgb_tx", "srgb_texture", "sRGB", "Utility - sRGB - Texture")
_PLAIN_VIEWS = ("Standard", "Un-tone-mapped", "sRGB")


def working_matrix() -> np.ndarray:
    """Takes rows of linear Rec.709 to the working space. In Rec.709 it changes no bit."""
    if bpy.data.colorspace.working_space_interop_id == _REC_709:
        return np.identity(3)
    return np.array(
        [Color(row).from_rec709_linear_to_scene_linear() for row in np.identity(3).tolist()]
    )


def to_working_space(color: Any) -> tuple[float, ...]:
    return tuple((np.array(color[:3]) @ working_matrix()).tolist())


def rec_709(colors: Any) -> np.ndarray:
    """Colors of the working space, with any alpha dropped. Those outside Rec.709 are clipped."""
    colors = np.asarray(colors)[..., :3]
    return (colors @ np.linalg.inv(working_matrix()).astype(colors.dtype)).clip(min=0)


def from_working_space(color: Any) -> tuple[float, ...]:
    return tuple(rec_709(np.array(color[:3], float)).tolist())


@cache
def _config() -> Any:
    bpy.utils.expose_bundled_modules()
    import PyOpenColorIO  # pyright: ignore[reportMissingImports]

    return PyOpenColorIO.GetCurrentConfig()


def srgb_name() -> str:
    """What this config calls the color space of ordinary 8-bit pictures."""
    spaces = filter(None, map(_config().getColorSpace, _SRGB_NAMES))
    if space := next(spaces, None):
        return space.getName()
    raise GreenswardError(
        f"The OCIO config has no sRGB color space: give one the alias {_SRGB_NAMES[0]}"
    )


def views_of(display: str) -> list[str]:
    return list(_config().getViews(display))


def plain_view(display: str) -> str | None:
    """The view that shows colors as they were picked, if a display has one."""
    return next((name for name in _PLAIN_VIEWS if name in views_of(display)), None)
