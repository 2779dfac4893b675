"""The figure and its lantern, as low-poly parts in meters."""

from dataclasses import dataclass

import numpy as np

from .solids import Solid, arc, ball, circle, join, lathe, loft, tube

_LEATHER = "#5c4033"
_SKIN = "#f4cba4"
_CLOAK = "#3f6c9e"
_IRON = "#3d3540"


@dataclass
class Part:
    """One mesh of one sRGB colour. Vertices and pivot are both in the prop's space."""

    name: str
    vertices: np.ndarray
    faces: list[list[int]]
    color: str
    smooth: bool
    pivot: tuple[float, float, float] = (0.0, 0.0, 0.0)


def figure() -> list[Part]:
    """A wanderer 1.5 m tall who faces +X. The limbs pivot at hip and shoulder."""
    folds = 1 + 0.07 * (-1) ** np.arange(16)
    cloak = loft(
        [
            circle(0.2, 0.44, 16),
            circle(0.28 * folds, 0.38 / folds, 16) - (0.04, 0, 0),
            circle(0.22 * np.sqrt(folds), 0.64, 16) - (0.015, 0, 0),
            circle(0.175, 0.88, 16),
            circle(0.08, 0.99, 16),
        ]
    )
    collar = lathe([(0.11, 0.9), (0.17, 0.93), (0.175, 0.98), (0.12, 1.03)])
    flutter = [(-0.05, 0.1, 0.97), (-0.2, 0.2, 1.0), (-0.35, 0.25, 0.96), (-0.52, 0.27, 1.0)]
    scarf = [
        collar,
        tube(flutter, (0.04, 0.055, 0.06, 0.025), 4),
        tube([(0.13, -0.06, 0.96), (0.19, -0.07, 0.85), (0.21, -0.08, 0.72)], (0.035, 0.045), 4),
    ]
    head = ball(4).scaled((0.165, 0.17, 0.16)).moved((0.01, 0, 1.13))
    hair = ball(4).scaled((0.17, 0.19, 0.16)).moved((-0.035, 0, 1.16))
    eyes = [ball(2).scaled((0.012, 0.017, 0.028)).moved((0.16, y, 1.12)) for y in (-0.065, 0.065)]
    brim_and_crown = [
        (0.15, 0),
        (0.38, -0.035),
        (0.385, -0.02),
        (0.18, 0.05),
        (0.13, 0.17),
        (0, 0.25),
    ]
    hat, band = (
        lathe(profile, 16).turned("y", -12).moved((-0.02, 0, 1.255))
        for profile in (brim_and_crown, [(0.192, 0.04), (0.168, 0.1)])
    )
    pack = lathe([(0.7, 0.52), (1, 0.57), (1, 0.8), (0.75, 0.88)], 8).scaled((0.13, 0.17, 1))
    pocket = ball(2).scaled((0.06, 0.1, 0.09)).moved((-0.37, 0, 0.66))
    bedroll = tube([(-0.29, -0.21, 0.91), (-0.29, 0.19, 0.91)], 0.07, 8)
    return [
        _part("Cloak", [cloak], _CLOAK, smooth=True),
        _part("Scarf", scarf, "#d9483b", smooth=True),
        _part("Head", [head], _SKIN, smooth=True),
        _part("Hair", [hair], "#6b3f2a", smooth=True),
        _part("Eyes", eyes, "#2b2230", smooth=True),
        _part("Hat", [hat], "#e8c777"),
        _part("Hatband", [band], "#b5402f"),
        _part("Backpack", [pack.moved((-0.25, 0, 0)), pocket], "#9c6a3c"),
        _part("Bedroll", [bedroll], "#e9dfc6"),
        *_limbs("L", 1),
        *_limbs("R", -1),
    ]


def lantern() -> list[Part]:
    """A lantern 0.3 m tall that hangs from its ring at the origin."""
    ring = tube(circle(0.024, 0, 10)[[*range(10), 0]], 0.005, 4).turned("x", 90)
    roof = lathe([(0.092, -0.112), (0.092, -0.102), (0.035, -0.072), (0.02, -0.052)], 6)
    base = lathe([(0.07, -0.3), (0.07, -0.288), (0.055, -0.278), (0.066, -0.262)], 6)
    feet, heads = circle(0.058, -0.265, 6), circle(0.074, -0.11, 6)
    bars = [tube([foot, head], 0.005, 4) for foot, head in zip(feet, heads, strict=True)]
    return [
        _part("Frame", [ring.moved((0, 0, -0.029)), roof, base, *bars], _IRON),
        _part("Glass", [lathe([(0.056, -0.264), (0.072, -0.11)], 6)], "#ffd27a"),
    ]


def _part(
    name: str,
    solids: list[Solid],
    color: str,
    smooth: bool = False,
    pivot: tuple[float, float, float] = (0.0, 0.0, 0.0),
) -> Part:
    vertices, faces = join(solids)
    return Part(name, vertices, faces, color, smooth, pivot)


def _limbs(suffix: str, side: int) -> list[Part]:
    hip, shoulder = (0.0, side * 0.09, 0.55), (0.0, side * 0.15, 0.88)
    shin = lathe([(0.05, 0.03), (0.065, 0.2), (0.045, 0.21), (0.06, 0.56)], 8)
    foot = lathe([(1, 0), (1, 0.04), (0.7, 0.085), (0, 0.1)], 8).scaled((0.105, 0.062, 1))
    leg = join([shin, foot.moved((0.04, 0, 0))]).moved((0, hip[1], 0))
    wrist = (0.02, side * 0.29, 0.6)
    sleeve = tube(arc(shoulder, (0, side * 0.25, 0.8), wrist, 4), (0.055, 0.055, 0.07), 8)
    hand = ball(2).scaled(0.05).moved(wrist).moved((0, 0, -0.035))
    return [
        _part(f"Leg.{suffix}", [leg], _LEATHER, True, hip),
        _part(f"Arm.{suffix}", [sleeve, hand], "#e9dfc6", True, shoulder),
    ]
