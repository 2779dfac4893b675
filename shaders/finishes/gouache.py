"""Gouache: opaque dabs of flat color that follow the forms."""

from ...core.nodebpy import c
from ...core.socket_types import Builder, Socket
from ...core.trees import compositor_group, framed
from ...formulas.basics import mix_vectors, scaled, smoothstep, times
from .canvas import (
    PAPER,
    Canvas,
    blurred,
    flattened,
    octaves,
    painting,
    rows_of,
    saturated,
    shifted,
    solid_noise,
)

# A dab is wider than it is high, as the stroke of a flat brush is. These are in dots.
_DAB_WIDTH, _DAB_SHAPE = 34.0, (1.0, 1.0, 2.4)


@compositor_group("Dabs")
def dabs(tree: Builder) -> None:
    """Covers the world with brush marks of one size, each in the color under its middle."""
    colors, position = tree.inputs.color("Colors"), tree.inputs.vector("Position")
    size, to_camera = tree.inputs.float("Size", 1.0), tree.inputs.rotation("To Camera")
    pixels = tree.inputs.float("Pixels", description="Pixels to a meter")
    with framed("The bristles drag each mark's ends out"):
        point = scaled(position, 1.0 / size)
        point = point + scaled((0.0, 0.0, 0.3), (point.x * 0.9 + point.y * 0.7).sin())
        bristles = solid_noise(point * (1.1, 1.1, 15.0))
        cell = c.VoronoiTexture(
            (point + bristles * (0.7, 0.7, 0.1)) * _DAB_SHAPE, scale=1.0, voronoi_dimensions="3D"
        ).o
    with framed("Its color"):
        away = scaled(point - cell.position / _DAB_SHAPE, size * pixels)
        shifted(colors, c.RotateVector(away, to_camera).o.vector) >> tree.outputs.color("Color")
    scaled(cell.color, 1.0) - (0.5, 0.5, 0.5) >> tree.outputs.vector("Random")
    bristles.z >> tree.outputs.float("Bristles")


def _paint(canvas: Canvas) -> Socket:
    places, texture = canvas.places, canvas.texture
    with framed("Dabs"):
        size, share = octaves(places.span, canvas.brush_size * _DAB_WIDTH)
        site = {
            "colors": blurred(canvas.color, canvas.dot * 4.0),
            "position": places.position,
            "to_camera": places.to_camera,
            "pixels": rows_of(canvas.color) / places.span,
        }
        fine, coarse = dabs(size=size, **site).o, dabs(size=size * 2.0, **site).o
        # Each fine dab fades in at its own distance, so that most dabs are solid.
        share = smoothstep(0.25, 0.75, share + fine.random.z * 0.5)
        dab, random = (mix_vectors(fine[x], coarse[x], share) for x in ("Color", "Random"))
        bristles = fine.bristles + (coarse.bristles - fine.bristles) * share
    with framed("A dab covers only what is near it in color"):
        color = scaled(canvas.color, 1.0)
        color = mix_vectors(color, dab, smoothstep(0.14, 0.04, color.distance(dab), (0.0, 0.8)))
        # No two brushloads are mixed quite alike. The sky is laid in more evenly than the land.
        load = scaled((0.13, 0.11, 0.06), random.x) + scaled((0.1, 0.01, -0.08), random.y)
        color = times(color, scaled(load, texture * (1.0 - places.is_sky * 0.55)) + 1.0)
    with framed("Shapes, with the contrast that merging them takes away"):
        wobble = scaled(canvas.noise(12.0), canvas.dot * 6.0)
        color = scaled(flattened(shifted(color, wobble), canvas.dot * 3.5), 1.0)
        contrast = color - scaled(blurred(color, canvas.dot * 16.0), 1.0)
        color = color + scaled(contrast.min(0.05).max(-0.05), (1.0 - places.is_sky) * 0.65)
    with framed("Chalky paint on paper"):
        relief = (bristles * 0.1 + canvas.grain * 0.075) * texture
        color = scaled(saturated(color, canvas.saturation), relief + 1.0)
        return mix_vectors(times(color, (1.0, 0.99, 0.97)), PAPER, 0.04)


@compositor_group("Gouache")
def gouache(tree: Builder) -> None:
    """Repaints a render in opaque dabs that are fixed to the world."""
    painting(tree, _paint)
