"""Watercolor: clear washes whose pigment pools at their edges, with paper left in the lights."""

from ...core.nodebpy import c
from ...core.socket_types import Builder, Socket
from ...core.trees import compositor_group, framed
from ...formulas.basics import mix_vectors, scaled, smoothstep, times
from .canvas import (
    PAPER,
    Canvas,
    blurred,
    brightness,
    flattened,
    painting,
    saturated,
    shifted,
)

# The values of a picture are built up from this many glazes.
_GLAZES = 7.0


def currents(canvas: Canvas) -> tuple[Socket, Socket]:
    """Fine noise for the wobble of edges, and broad noise for the flow of water."""
    return canvas.noise(13.0), canvas.noise(80.0, (1.0, 1.0, 1.6))


def on_paper(wash: Socket, canvas: Canvas) -> Socket:
    return scaled(times(wash, PAPER), canvas.grain * canvas.texture * 0.04 + 1.0)


def washes(canvas: Canvas, wobble: Socket, flow: Socket) -> tuple[Socket, Socket]:
    """Flat, wet shapes, and how dense their pigment is around 1."""
    dot, texture = canvas.dot, canvas.texture
    with framed("Shapes, which run together where the paper is wet"):
        shapes = flattened(shifted(canvas.color, scaled(wobble, dot * 11.0)), dot * 5.5, 0.8)
        bleed = shifted(blurred(shapes, dot * 9.0), scaled(wobble, dot * -26.0))
        color = mix_vectors(shapes, bleed, smoothstep(0.0, 0.12, flow.y, (0.0, 0.8))).min(1.0)
    with framed("Glazes, each with a darker rim"):
        level = (brightness(color) + (flow.x * 0.2 + wobble.z * 0.05) * texture) * _GLAZES
        within = level.fraction()
        step = smoothstep(0.0, 0.1, 1.0 - within) * within
        glaze = (step * 0.2 + step**6.0 * 0.35 - 0.12) * texture
    with framed("Pigment dries darkest at the edge of a wash"):
        around = scaled(blurred(color, dot * 3.0), 1.0)
        edge = ((around - color).max(0.0).length() * 9.0).min(0.8)
        density = (
            (flow.z * 1.7 + wobble.z * 0.35 + canvas.grain * 0.36) * texture + glaze + edge + 1.0
        )
    return color, density.max(0.15)


def _paint(canvas: Canvas) -> Socket:
    wobble, flow = currents(canvas)
    color, density = washes(canvas, wobble, flow)
    light, texture = brightness(color), canvas.texture
    with framed("Pigments part into warm and cool as they flow"):
        parting = scaled((1.5, 0.15, -1.1), flow.x * texture * (1.0 - canvas.places.is_sky * 0.8))
        pigment = saturated(color, canvas.saturation).min(1.0).max(0.03)
        thinned = scaled(parting + 1.0, density * smoothstep(0.3, 0.9, light, (0.8, 0.52)))
        pigment = c.VectorMath.power(pigment, thinned.max(0.05)).o.vector
    with framed("The paper shows in the lights, and between washes"):
        gap = light - brightness(blurred(color, canvas.dot * 6.0)) + wobble.x * 0.2
        gap = gap * smoothstep(0.4, 0.68, light) + canvas.grain * 0.03
        bare = smoothstep(0.045, 0.07, gap, (0.0, 0.88)) * texture.min(1.0)
        return on_paper(mix_vectors(pigment, (1.0, 1.0, 1.0), bare), canvas)


@compositor_group("Watercolor")
def watercolor(tree: Builder) -> None:
    """Repaints a render in clear washes that are fixed to the world."""
    painting(tree, _paint)
