"""sRGB, as people write colors, and linear RGB, as Blender stores them."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..core.errors import GreenswardError

type Color = tuple[float, float, float]

_HEX = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})", re.IGNORECASE)
# The matrices of Björn Ottosson's Oklab: from linear RGB to cone responses, and from their roots.
_TO_CONES = np.array([
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
])  # fmt: skip
_TO_OKLAB = np.array([
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
])  # fmt: skip


def srgb_to_linear(encoded: ArrayLike) -> NDArray[np.floating]:
    """Undo the sRGB curve. A scalar gives a scalar, and float32 stays float32."""
    encoded = np.asarray(encoded)
    curved = ((np.maximum(encoded, 0.04045) + 0.055) / 1.055) ** 2.4
    return np.where(encoded <= 0.04045, encoded / 12.92, curved)[()]


def linear_to_srgb(linear: ArrayLike) -> NDArray[np.floating]:
    """Apply the sRGB curve. A scalar gives a scalar, and float32 stays float32."""
    linear = np.asarray(linear)
    curved = 1.055 * np.maximum(linear, 0.0031308) ** (1 / 2.4) - 0.055
    return np.where(linear <= 0.0031308, linear * 12.92, curved)[()]


def to_oklab(linear: ArrayLike) -> NDArray[np.floating]:
    """Lightness and two axes of hue, in which equal steps look about equal."""
    return np.cbrt(np.asarray(linear, float) @ _TO_CONES.T) @ _TO_OKLAB.T


def from_oklab(oklab: ArrayLike) -> Color:
    """The linear color, clipped to what a screen shows."""
    cones = np.linalg.solve(_TO_OKLAB, np.asarray(oklab, float)) ** 3
    red, green, blue = np.linalg.solve(_TO_CONES, cones).clip(0, 1).tolist()
    return red, green, blue


def from_bytes(levels: Sequence[int]) -> Color:
    """The linear color of three sRGB levels from 0 to 255."""
    red, green, blue = srgb_to_linear(np.array(levels) / 255).tolist()
    return red, green, blue


def parse_hex(text: str) -> Color:
    """The linear color of `#rrggbb` or `#rgb`, with or without the `#`."""
    match = _HEX.fullmatch(text.strip())
    if match is None:
        raise GreenswardError(f"{text[:40]!r} is not a color: write six hex digits, as in #88aa44")
    digits = match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1])
    return from_bytes(list(bytes.fromhex(digits)))


def to_hex(linear: ArrayLike) -> str:
    """The nearest `#rrggbb` to a linear color. A fourth channel is ignored."""
    encoded = linear_to_srgb(np.clip(np.asarray(linear, dtype=float)[:3], 0, 1))
    return "#" + np.rint(encoded * 255).astype(np.uint8).tobytes().hex()
