"""What the finishes share: where each pixel lies in the world, the paper, and sizes of filters.

Marks are made from 3D noise at the place that a pixel shows, so they move with the land and not
with the screen. Only the paper's faint grain is fixed to the screen.
"""

from collections.abc import Callable
from types import SimpleNamespace

from ...core.nodebpy import c
from ...core.socket_types import Builder, Number, Outputs, Socket, Value
from ...core.trees import compositor_group, framed, setting_inputs
from ...formulas.basics import LUMINANCE, above, mix, mix_vectors, scaled, smoothstep, vector
from ...settings.output import FINISH

# Filters are measured in dots, of which a picture is this many high at any resolution.
DOTS = 540
# The depth pass holds a far larger number than this for the sky.
SKY_DEPTH = 1e6
PAPER = (0.985, 0.968, 0.925)
_GAMMA = 2.2


def rows_of(image: Socket) -> Socket:
    return c.SeparateXYZ(c.ImageInfo(image).o.dimensions).o.y


def blurred(image: Socket, radius: Number) -> Socket:
    return c.Blur(image, vector(radius, radius)).o.image


def flattened(image: Socket, radius: Number, eccentricity: float = 1.0) -> Socket:
    """Merge detail into flat shapes that follow the forms."""
    # The direction of the forms is averaged over as wide an area, so that it is steady in motion.
    return c.Kuwahara(
        image, radius, uniformity=radius * 1.5, sharpness=0.7, eccentricity=eccentricity
    ).o.image


def shifted(image: Socket, pixels: Socket) -> Socket:
    return c.Displace(image, pixels, extension_x="Extend", extension_y="Extend").o.image


def power(color: Socket, exponent: Value) -> Socket:
    return c.Gamma(color, exponent).o.color


def brightness(color: Socket) -> Socket:
    return scaled(color, 1.0).dot(LUMINANCE)


def saturated(color: Socket, amount: Number) -> Socket:
    gray = scaled((1.0, 1.0, 1.0), brightness(color))
    return (gray + scaled(scaled(color, 1.0) - gray, amount)).max(0.0)


def solid_noise(point: Socket, detail: float = 0.0, roughness: float = 0.5) -> Socket:
    """Three channels of 3D noise around 0, with features about one unit wide."""
    noise = c.NoiseTexture(
        point, scale=1.0, detail=detail, roughness=roughness, noise_dimensions="3D"
    )
    return scaled(noise.o.color, 1.0) - (0.5, 0.5, 0.5)


def octaves(span: Socket, width: Number) -> tuple[Socket, Socket]:
    """The size in meters of marks about `width` dots wide, and the share of those twice as large.

    Sizes are powers of two, so a mark keeps its place as the camera nears it, while finer marks
    fade in over it.
    """
    level = (span * (width / DOTS)).log(2.0)
    return c.Math.power(2.0, level.floor()).o.value, level.fraction()


@compositor_group("World Noise")
def world_noise(tree: Builder) -> None:
    """Noise that is fixed to the world, and looks about as fine at any distance."""
    position, span = tree.inputs.vector("Position"), tree.inputs.float("Span")
    size, share = octaves(span, tree.inputs.float("Width", 20.0, "In dots"))
    point = position * tree.inputs.vector("Stretch", (1.0, 1.0, 1.0))
    fine, coarse = (solid_noise(scaled(point, x / size), 2.0, 0.55) for x in (1.0, 0.5))
    # Square roots keep the contrast the same all through the fade.
    noise = scaled(fine, (1.0 - share).sqrt()) + scaled(coarse, share.sqrt())
    noise >> tree.outputs.vector("Noise")


@compositor_group("Pixel Places")
def pixel_places(tree: Builder) -> None:
    """The place in the world that each pixel shows. For the sky, that is its direction."""
    depth = tree.inputs.float("Depth")
    camera = c.ActiveCamera().o.active_camera
    pose, lens = c.ObjectInfo(camera).o, c.CameraInfo(camera).o
    to_clip, is_flat = lens.projection_matrix, above(lens.is_orthographic, 0.5)
    is_sky = above(depth, SKY_DEPTH)
    with framed("In the camera's space"):
        uv = c.ImageCoordinates(depth).o.normalized
        clip = scaled(uv, 2.0) - (1.0, 1.0, 1.0)
        near = c.ProjectPoint(clip, to_clip.invert()).o.vector
        depth = mix(depth, 1.0, is_sky)
        seen = mix_vectors(
            scaled(near, depth / near.z.abs()), vector(near.x, near.y, -depth), is_flat
        )
    with framed("In the world"):
        eye = scaled(pose.location, (1.0 - is_sky).max(is_flat))
        (c.RotateVector(seen, pose.rotation).o.vector + eye) >> tree.outputs.vector("Position")
        # The distance does not change as the camera turns, whereas the depth does.
        span = mix(seen.length(), 1.0, is_flat) * 2.0 / c.SeparateMatrix(to_clip).o.column_2_row_2
        span >> tree.outputs.float("Span", description="The picture's height there, in meters")
    to_camera = c.InvertRotation(pose.rotation).o.rotation
    to_camera >> tree.outputs.rotation("To Camera")
    is_sky >> tree.outputs.float("Is Sky")


@compositor_group("Paper Grain")
def paper_grain(tree: Builder) -> None:
    """The tooth of cold-pressed paper, around 0."""
    image = tree.inputs.color("Image")
    height = rows_of(image)
    dots = scaled(c.ImageCoordinates(image).o.pixel, DOTS / height)
    noise = c.NoiseTexture(dots, scale=0.36, detail=1.0, roughness=0.6, noise_dimensions="2D")
    # A small picture cannot show the grain, which would turn into coarse noise.
    (noise.o.factor - 0.5) * smoothstep(100.0, 400.0, height) >> tree.outputs.float("Grain")


class Canvas(SimpleNamespace):
    """The inputs of a finish, and what every finish works out from them.

    `color` is opaque and has a display's gamma, and a finish may add to `alpha`.
    `dot` is the brush's unit in pixels.
    """

    places: Outputs

    def noise(self, width: float, stretch: Value = (1.0, 1.0, 1.0)) -> Socket:
        site = {"position": self.places.position, "span": self.places.span}
        noise = world_noise(width=self.brush_size * width, stretch=stretch, **site).o.noise
        # The noise jumps from blade to blade and from leaf to leaf, which would speckle.
        return scaled(blurred(noise, self.dot * width * 0.1 + self.dot), 1.0)


def painting(tree: Builder, paint: Callable[[Canvas], Socket]) -> None:
    """Build a finish's group around a function that paints the canvas."""
    image, depth = tree.inputs.color("Image"), tree.inputs.float("Depth")
    canvas = Canvas(depth=depth, **vars(setting_inputs(tree, FINISH.values())))
    with framed("Canvas"):
        canvas.places, canvas.grain = pixel_places(depth=depth).o, paper_grain(image=image).o.grain
        canvas.dot = rows_of(image) / DOTS * canvas.brush_size
        # Clear pixels take the colors around them, so that the filters leave no dark fringe.
        alpha, around = c.SeparateColor(image).o.alpha, blurred(image, canvas.dot * 8.0)
        backdrop = scaled(around, (1.0 - alpha) / c.SeparateColor(around).o.alpha.max(1e-4))
        canvas.alpha = alpha
        canvas.color = power((scaled(image, 1.0) + backdrop).max(0.0), 1.0 / _GAMMA)
    painted = paint(canvas)
    with framed("Over the plain render"):
        painted = scaled(power(painted.max(0.0), _GAMMA), canvas.alpha)
        shown = mix_vectors(image, painted, canvas.strength)
        alpha = mix(alpha, canvas.alpha, canvas.strength)
        c.SetAlpha(shown, alpha, type="Replace Alpha").o.image >> tree.outputs.color("Image")
