"""The painted surfaces of layers. Each gives a tint, a tilt of the normal, and a weight."""

from collections.abc import Callable
from typing import NamedTuple

from ..core.nodebpy import s
from ..core.setting import title
from ..core.socket_types import Builder, Socket
from ..core.trees import Group, framed, setting_input, shader_group
from ..formulas.basics import (
    UP,
    above,
    mix_vectors,
    scaled,
    skewed,
    smoothstep,
    times,
    turned,
    vector,
)
from ..formulas.noise import BLOTCHY, RAGGED, noise, noises
from ..settings.ground import LAYER

_WHITE = (1.0, 1.0, 1.0)


class Site(NamedTuple):
    point: Socket  # in widths of the pattern
    normal: Socket
    flow: Socket
    share: Socket  # the layer's own weight, 0 to 1


class Paint(NamedTuple):
    tint: Socket
    tilt: Socket
    weight: Socket | None = None


def _pattern(draw: Callable[[Site], Paint]) -> Group:
    def build(tree: Builder) -> None:
        point, normal = tree.inputs.vector("Point"), tree.inputs.vector("Normal")
        paint = draw(Site(point, normal, tree.inputs.float("Flow"), tree.inputs.float("Share")))
        paint.tint >> tree.outputs.vector("Tint")
        paint.tilt >> tree.outputs.vector("Tilt")
        weight = s.Value(1.0).o.value if paint.weight is None else paint.weight
        weight >> tree.outputs.float("Weight")

    build.__doc__ = draw.__doc__
    return shader_group(f"{draw.__name__.title()} Pattern")(build)


def _block(point: Socket) -> Socket:
    """Three random numbers centered on 0 for each cell of a lattice.

    A Voronoi node would be a loop in the shader, which is slow to compile.
    """
    cell = point.floor()
    return noises(vector(cell.dot((7.31, 3.17, 5.53)), cell.dot((2.71, 9.13, 4.37))))


def _facets(point: Socket, warp: Socket) -> tuple[Socket, Socket]:
    """Two crooked lattices cut each other into large and small planes, taller than wide."""
    with framed("Facets"):
        tall = point * (1.0, 1.0, 0.5) + warp
        large = _block(turned(scaled(tall, 0.42), (0.5, 0.7, 0.5), 0.9))
        return large, _block(turned(tall + large * 2.0, (-0.7, 0.3, 0.6), 1.1))


def _strata(point: Socket, warp: Socket) -> Socket:
    """Noise that changes with height alone, in beds that dip a little."""
    return noise(vector(point.dot((0.22, 0.12, 1.3)) + warp.x * 0.9, point.x * 0.05), BLOTCHY)


def rock(site: Site) -> Paint:
    """Facets that catch the light, crossed by warm and cool strata."""
    warp = scaled(noises(skewed(site.point), 1.7), 1.5)
    large, small = _facets(site.point, warp)
    with framed("Strata"):
        beds = _strata(site.point + scaled(large, 2.5), warp) * smoothstep(0.95, 0.7, site.normal.z)
        tint = mix_vectors(_WHITE, (1.28, 1.16, 0.98), above(beds, 0.055))
        tint = mix_vectors(tint, (0.74, 0.77, 0.88), above(-0.075, beds))
    with framed("Planes that face up are pale and warm, and overhangs dark and cool"):
        tilt = large * 2.8 + small * 2.0
        upward = smoothstep(0.15, 0.85, (site.normal + tilt).normalize().z + small.y * 1.2)
        tint = times(tint, mix_vectors((0.68, 0.72, 0.86), (1.3, 1.24, 1.12), upward))
    return Paint(tint, tilt)


def scree(site: Site) -> Paint:
    """Loose stones, in fans that run down the slope."""
    grit = noises(skewed(site.point), 0.11)
    fans = noise(site.point, RAGGED, 0.9)
    stones = above(grit.x, 0.2) * 0.3 - above(-0.2, grit.x) * 0.32
    return Paint(
        scaled(_WHITE, 1.0 + stones + smoothstep(-0.02, 0.02, fans, (-0.1, 0.08))), grit * 0.9
    )


def sand(site: Site) -> Paint:
    """Ripples that the wind has left."""
    drift = noises(site.point, 0.7)
    crest = (site.point.dot((11.0, 4.5, 0.0)) + drift.x * 3.2).fraction()
    ripples = smoothstep(0.55, 0.95, crest) * smoothstep(-0.1, 0.08, drift.y)
    tint = mix_vectors(scaled(_WHITE, 1.04 + drift.z * 0.5), (0.87, 0.82, 0.77), ripples)
    return Paint(tint, scaled((0.3, 0.13, 0.0), ripples))


def mud(site: Site) -> Paint:
    """Wet hollows and puddles, between dry and cracked patches."""
    damp, lumps = noise(site.point, BLOTCHY, 0.7), noises(site.point, 0.13)
    with framed("Wet and dry"):
        cracks = above(0.018, lumps.x.abs()) * above(-0.04, damp)
        tint = scaled(
            _WHITE, 1.0 + above(-0.04, damp) * 0.35 - cracks * 0.6 - above(damp, 0.05) * 0.3
        )
        puddle = above(damp, 0.12) * above(site.normal.z, 0.96)
    return Paint(mix_vectors(tint, (1.3, 2.6, 5.0), puddle), scaled(lumps, 0.8 - puddle * 0.8))


def snow(site: Site) -> Paint:
    """Snow on ledges and in gullies. A higher weight takes it onto steeper ground."""
    warp = scaled(noises(skewed(site.point), 1.7), 1.5)
    large, small = _facets(site.point, warp)
    with framed("Where it lies"):
        ledges = (
            _strata(site.point + scaled(large, 2.5), warp) * 0.55 + large.z * 0.9 + small.z * 0.5
        )
        lies = above(site.normal.z + ledges + site.flow * 0.45 + site.share * 0.55, 1.02)
    tint = mix_vectors(_WHITE, (0.86, 0.92, 1.0), above(warp.y, 0.1))
    return Paint(tint, large * 0.9 + scaled(UP, 0.25), lies.mul_add(1e6, 1e-9))


_PATTERNS = {draw.__name__: _pattern(draw) for draw in (rock, scree, sand, mud, snow)}


@shader_group("Pattern")
def pattern(tree: Builder) -> None:
    """The chosen pattern. The others are not compiled."""
    kind = setting_input(tree, LAYER["pattern"])
    site = {name: tree.inputs.vector(title(name)) for name in ("point", "normal")}
    site |= {name: tree.inputs.float(title(name)) for name in ("flow", "share")}
    choices = {
        "Plain": s.CombineBundle(
            {"tint": vector(*_WHITE), "tilt": vector(), "weight": s.Value(1.0).o.value}
        )
    }
    for name, group in _PATTERNS.items():
        drawn = group(**site).o
        choices[title(name)] = s.CombineBundle({part: drawn[title(part)] for part in Paint._fields})
    items = s.SeparateBundle(s.MenuSwitch.bundle(kind, choices).o.output).items
    items.vector("tint").output >> tree.outputs.vector("Tint")
    items.vector("tilt").output >> tree.outputs.vector("Tilt")
    items.float("weight").output >> tree.outputs.float("Weight")
