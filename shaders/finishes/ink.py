"""Ink: a pen line around each shape and hatching in the shade, over pale washes."""

from functools import partial

from ...core.nodebpy import c
from ...core.socket_types import Builder, Socket
from ...core.trees import compositor_group, framed
from ...formulas.basics import above, mix, mix_vectors, ramp, smoothstep
from ..compositor import whole_crowns
from .canvas import (
    SKY_DEPTH,
    Canvas,
    blurred,
    brightness,
    octaves,
    painting,
    power,
    saturated,
)
from .watercolor import currents, on_paper, washes

_INK = (0.15, 0.12, 0.13)
# A step in depth gets a line where it is this share of the picture's height there. Land needs a
# far larger step, or each tuft would get a line.
_STEP, _STEP_OF_LAND = 0.025, 0.45
_HATCH_SPACING, _ACROSS_HATCHES = 5.0, (0.5, 0.2, 0.84)


def _widened(mask: Socket, pixels: Socket | int) -> Socket:
    return c.DilateErode(mask, pixels, type="Steps").o.mask


def _contours(canvas: Canvas, crown: Socket, land: Socket) -> tuple[Socket, Socket]:
    """How near a pixel is to the edge of a shape, up to 1, and the span of that shape."""
    with framed("Steps in depth"):
        shapes = whole_crowns(depth=canvas.depth, crown=crown, land=land, gaps=canvas.dot * 3.0).o
        depth = shapes.depth.min(SKY_DEPTH)
        nearest, farthest = _widened(depth, -1), _widened(depth, 1)
        span = _widened(canvas.places.span + canvas.places.is_sky * SKY_DEPTH, -1)
        # The second difference is 0 on a slope, however steep.
        step = (nearest + farthest - depth * 2.0).abs() / span
        is_land = above(_widened(shapes.land, 1), 0.5)
        is_step = above(step, mix(_STEP, _STEP_OF_LAND, is_land))
        is_rim = _widened(shapes.is_crown, 1) - _widened(shapes.is_crown, -1)
        # A fern in the grass gets a lighter line than a tree against the sky.
        edge = is_step.max(is_rim) * smoothstep(0.0, 0.5, step, (0.62, 1.0))
    with framed("Their width"):
        # An edge is two pixels wide at any resolution, so its blur is scaled to the same peak.
        radius = (canvas.dot * 2.6).max(2.0)
        thin, broad = (brightness(blurred(edge, radius * x)) for x in (1.0, 2.4))
        # Where edges crowd, the pen draws their outermost and does not fill them in.
        closeness = (thin - broad * 0.75) * radius * 0.7
    return closeness, _widened(span, radius * -1.0)


def _hatching(canvas: Canvas, shade: Socket, wobble: Socket) -> Socket:
    """Slanting lines that are fixed to the world, and swell in deeper shade."""
    places = canvas.places
    size, share = octaves(places.span, canvas.brush_size * _HATCH_SPACING)
    across = places.position.dot(_ACROSS_HATCHES) / size + wobble.x * 1.2
    # Every second line thins away with distance, which leaves the lines of the next size.
    is_kept = above((across * 0.5).ping_pong(0.5), 0.25)
    width = shade * mix(1.0 - share, 1.0 + share, is_kept) * ramp(wobble.y, 1.6, 0.2).min(0.24)
    lines = smoothstep(0.0, 0.2, width - across.ping_pong(0.5))
    return brightness(blurred(lines, canvas.dot))


def _paint(tree: Builder, canvas: Canvas) -> Socket:
    crown, land = tree.inputs.color("Crown", (0, 0, 0, 1)), tree.inputs.float("Land")
    wobble, flow = currents(canvas)
    color, density = washes(canvas, wobble, flow)
    closeness, span = _contours(canvas, crown, land)
    light = brightness(color)
    with framed("The line swells with the pen's pressure, and thins with distance"):
        remoteness = smoothstep(4.0, 8.0, span.log(2.0))
        least = remoteness * 0.2 + wobble.z * 1.5 + 0.52
        line = smoothstep(-0.25, 0.25, closeness - least.max(0.26)) * (1.0 - remoteness * 0.5)
    with framed("Fine marks where the color changes"):
        darker = brightness(blurred(color, canvas.dot * 3.0)) - light
        marks = smoothstep(0.016, 0.034, darker + wobble.y * 0.08, (0.0, 0.8))
    with framed("Hatching"):
        # Shade is what is darker than the wide area around it, so that a night is not all hatched.
        shade = smoothstep(1.0, 0.7, light / brightness(blurred(color, canvas.dot * 110.0)))
        marks = marks.max(
            _hatching(canvas, shade * (1.0 - canvas.places.is_sky), wobble)
            * (0.85 - remoteness * 0.3)
        )
    with framed("Over pale washes"):
        canvas.alpha = canvas.alpha.max(line)
        thinned = density * smoothstep(0.2, 0.8, light, (0.62, 0.24))
        wash = power(saturated(color, canvas.saturation * 0.8).min(1.0).max(0.03), thinned)
        return mix_vectors(on_paper(wash, canvas), _INK, line.max(marks * canvas.texture.min(1.0)))


@compositor_group("Ink")
def ink(tree: Builder) -> None:
    """Redraws a render with a pen, over pale washes."""
    painting(tree, partial(_paint, tree))
