"""Gives the colors of a palette their roles in a landscape, and repaints a color by its role.

Colors are linear RGB outside this module, and Oklab inside, whose first channel is the value.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from ..formats.colors import Color, from_oklab, parse_hex, to_oklab
from ..formats.paintings import Swatches
from .daylight import USUAL_CLOUD

# Each role's color in a scene that has no palette, and what the role depicts.
ROLES = {
    "grass_light": ("#a3c651", "the lighter grass"),
    "grass_dark": ("#559a3d", "the darker grass"),
    "leaves": ("#4c9a45", "leaves and moss"),
    "bark": ("#94735a", "bark and wood"),
    "earth": ("#b8935f", "paths, banks and sand"),
    "rock": ("#a3a2a3", "rock"),
    "water": ("#2a7fa8", "deep water"),
    "sky": ("#4f97de", "the sky overhead"),
    "horizon": ("#cfe6ee", "the sky at the horizon, the fog and the mist"),
    "shadow": ("#3d5068", "the shade, which takes its hue"),
    "cloud": (USUAL_CLOUD, "the clouds that are painted on the sky"),
}
_USUAL = {role: to_oklab(parse_hex(color)) for role, (color, _) in ROLES.items()}
# The roles that a color may follow if its setting names none.
_LAND = ("grass", "leaves", "bark", "earth", "rock")
# For some roles, one that is cast before them, and the least and most by which they are lighter.
_ORDER = {
    "grass_dark": ("grass_light", -0.22, -0.05),
    "leaves": ("grass_light", -0.4, -0.08),
    "bark": ("earth", -0.4, -0.05),
    "water": ("sky", -0.4, -0.03),
    "horizon": ("sky", 0.1, 0.4),
    "shadow": ("leaves", -1.0, 0.0),
    "cloud": ("horizon", 0.0, 0.4),
}
# Each of these is a range between two roles, which must go together in hue.
_RANGES = {"grass": ("grass_dark", "grass_light"), "sky": ("sky", "horizon")}
# From the top of a picture at 0 to its bottom at 1, where a role's color is expected.
_PLACES = dict.fromkeys(ROLES, (0.5, 1.0)) | {
    "sky": (0.0, 0.15),
    "horizon": (0.15, 0.35),
    "cloud": (0.0, 0.35),
    "leaves": (0.3, 1.0),
}
# Wide areas of a color with more chroma than this glare.
_MOST_CHROMA = 0.17
# A color of less chroma than this has no clear hue.
_GRAY = 0.04
# Patches of grass that differ by more than this on any axis look like camouflage.
_GRASS_SPREAD = np.array([0.16, 0.06, 0.06])


def _chroma(colors: np.ndarray) -> np.ndarray:
    return np.hypot(colors[..., 1], colors[..., 2])


def _hue_gap(colors: np.ndarray, other: np.ndarray) -> np.ndarray:
    """In degrees."""
    turn = np.arctan2(colors[..., 2], colors[..., 1]) - np.arctan2(other[2], other[1])
    return np.degrees(np.arccos(np.cos(turn)))


def _unlikeness(colors: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """How badly each color would stand for the wanted one. Hue counts most, and then value."""
    chroma, value = _chroma(colors), ((colors[..., 0] - wanted[0]) / 0.3) ** 2
    if _chroma(wanted) < _GRAY / 2:
        return value + (chroma / 0.07) ** 2
    # A gray is a better stand-in than a color of the opposite hue.
    clarity = np.minimum(chroma / _GRAY, 1)
    hue = clarity * np.minimum(_hue_gap(colors, wanted) / 60, 2) ** 1.5 + (1 - clarity) * 1.2
    return value + hue + ((chroma - _chroma(wanted)) / 0.2) ** 2


def _misplacement(role: str, swatches: Swatches) -> np.ndarray | float:
    """In a picture, the sky is at the top whatever its hue, and grass covers much of the bottom."""
    if swatches.heights is None:
        return 0.0
    outside = np.abs(swatches.heights - swatches.heights.clip(*_PLACES[role]))
    is_wide = any(role in pair for pair in _RANGES.values())
    return outside * 12 - np.log(swatches.areas) * (0.25 if is_wide else 0.08)


def cast_roles(swatches: Swatches) -> dict[str, Color]:
    """The palette's color for each role, at another value where the order of values needs that."""
    colors = to_oklab(swatches.colors)
    # The roles' usual values move halfway to a dark or a pale palette's.
    shift = (np.average(colors[:, 0], weights=swatches.areas) - 0.62) / 2
    cast: dict[str, np.ndarray] = {}
    uses = np.zeros(len(colors))
    for role in sorted(ROLES, key=lambda role: role in _ORDER):
        usual, values = _USUAL[role], colors[:, 0]
        if swatches.heights is not None:
            # A picture's colors are in shade already, which the scene's own light would double.
            values = np.maximum(values, values * 0.6 + usual[0] * 0.4)
        other, least, most = _ORDER.get(role, ("", 0.0, 1.0))
        base = cast[other][0] if other else 0.0
        # The sky is among the lightest things in a landscape.
        least = cast["grass_light"][0] - 0.12 if role == "sky" else least
        fitted = values.clip(base + least, base + most)
        costs = _unlikeness(colors, usual + np.array([shift, 0, 0]))
        # A sky may have any hue, and a picture shows which.
        is_seen = swatches.heights is not None and role in _RANGES["sky"]
        costs = costs * (0.3 if is_seen else 1.0) + np.abs(values - fitted) * 6
        if role == "cloud":
            # A cream makes a better cloud than a darker gray does.
            costs += (1 - values) * 5
        if {role, other} in map(set, _RANGES.values()):
            costs += _hue_gap(colors, cast[other]) / 120
        best = int(np.argmin(costs + _misplacement(role, swatches) + uses * 0.15))
        uses[best] += 1
        # More light on a color raises its chroma with its value.
        gain = (values[best] / max(colors[best, 0], 1e-3)) ** 1.5
        gain = min(gain, 2.0, _MOST_CHROMA / max(_chroma(colors[best]), 1e-6))
        cast[role] = np.array([fitted[best], *(colors[best, 1:] * gain)])
    return {role: from_oklab(cast[role]) for role in ROLES}


class Repainter:
    """Moves colors from the usual roles to a palette's. `others` are all the palette's colors."""

    def __init__(self, roles: Mapping[str, Sequence[float]], others: Sequence[Color]) -> None:
        self._roles = {role: to_oklab(roles[role]) for role in ROLES}
        self._others = to_oklab(np.array([*others, *(roles[role] for role in ROLES)]))
        dark, light = self._roles["grass_dark"], self._roles["grass_light"]
        half = (light - dark).clip(-_GRASS_SPREAD, _GRASS_SPREAD) / 2
        self._grass = np.array([(light + dark) / 2 - half, (light + dark) / 2 + half])

    def _anchors(self, role: str) -> tuple[np.ndarray, np.ndarray]:
        """A role's usual colors and its new ones, from dark to light."""
        names = _RANGES.get(role, (role,))
        usuals, news = (np.array([x[name] for name in names]) for x in (_USUAL, self._roles))
        return usuals, self._grass if role == "grass" else news

    def _in_role(self, color: np.ndarray, role: str) -> tuple[np.ndarray, np.ndarray]:
        """The usual color of the role that is nearest to a color, and that color repainted."""
        usuals, news = self._anchors(role)
        usual, new = (
            np.array([np.interp(color[0], usuals[:, 0], x) for x in anchors.T])
            for anchors in (usuals, news)
        )
        # Black and white stay, so the values of a role keep their order.
        value = np.interp(color[0], [0, *usuals[:, 0], 1], [0, *np.sort(news[:, 0]), 1])
        # The color stays as much paler or richer than its role as it was, and as much off its hue.
        is_gray = _chroma(usual) < _GRAY / 2
        richness = 1.0 if is_gray else color[1:] @ usual[1:] / _chroma(usual) ** 2
        off_hue = (color - usual * richness)[1:]
        room = 1.0 if is_gray else min(_chroma(new) / _chroma(usual), 1.0)
        return usual, np.array([value, *(new[1:] * richness + off_hue * room)])

    def _as_accent(self, color: np.ndarray) -> np.ndarray:
        """A color that keeps its hue, but leans to a like color of the palette, or is muted."""
        usual, new = (np.array(list(x.values())) for x in (_USUAL, self._roles))
        before, after = float(usual[:, 0].mean()), float(new[:, 0].mean())
        value = np.interp(color[0], [0, before, 1], [0, after, 1])
        muted = color[1:] * np.clip(_chroma(new).mean() / _chroma(usual).mean(), 0.65, 1.0)
        is_like = (_hue_gap(self._others, color) < 25) & (_chroma(self._others) > _GRAY)
        if is_like.any() and _chroma(color) > _GRAY:
            likes = self._others[is_like]
            muted = (muted + likes[np.argmin(_unlikeness(likes, color)), 1:]) / 2
        return np.array([(value + color[0]) / 2, *muted])

    def repaint(self, color: Sequence[float], roles: Sequence[str] = ()) -> Color:
        """A color in the nearest of some roles. One of another hue, as blossom, keeps that."""
        own = to_oklab(color)
        if "shadow" in roles:
            # The shade is a light that multiplies the land's colors, so it must keep its value.
            turn = (self._roles["shadow"] - _USUAL["shadow"])[1:] * 1.2
            tint = own[1:] + turn
            return from_oklab([own[0], *(tint * min(0.075 / max(np.hypot(*tint), 1e-6), 1.0))])
        accent = self._as_accent(own)
        if not (choices := [self._in_role(own, x) for x in roles or _LAND if x != "accent"]):
            return from_oklab(accent)
        usual, painted = min(choices, key=lambda choice: float(_unlikeness(own, choice[0])))
        is_bound = {"sky", "water"} & set(roles) or _chroma(usual) < _GRAY / 2
        strangeness = 0.0 if is_bound else np.interp(_hue_gap(own, usual), (28, 50), (0, 1))
        return from_oklab(painted + (accent - painted) * strangeness)
