"""Mist, and shafts of sun between the clouds. Both have a closed form, so neither needs a volume.

Each is a veil between the eye and a surface, which adds its `Glow` and lets `Clarity` through.
"""

from typing import NamedTuple

from ..core.nodebpy import s
from ..core.socket_types import Builder, Outputs, Socket, Value
from ..core.trees import framed, shader_group
from ..formulas.basics import (
    FLAT,
    LUMINANCE,
    mix,
    mix_vectors,
    saturate,
    scaled,
    smoothstep,
    vector,
)
from ..formulas.drift import Travel, diverging_noises
from ..formulas.noise import BLOTCHY, noise
from ..formulas.switches import switch_floats, switch_vectors
from .light import cloud_shadows
from .weather import read_weather, scene_clock

# The image of valley floors is a square of tiles, one for each scene. A tile has this many pixels
# a side. The upkeep gives the image to the node of this name.
FLOOR_TILES, FLOOR_PIXELS, FLOOR_NODE, FLOOR_ROLE = 4, 96, "Floors", "floors"
# Mist moves at this share of the wind's speed, in banks that are this many times as wide as high.
_MIST_PACE, _BANK_WIDTH = 0.35, 7.0
# Even the thickest mist leaves a trace of the shapes in it.
_THICKEST = 0.94
# Shafts are drawn at these distances from the line between the eye and the sun, in cloud widths.
_SHAFT_RADII = (1.1, 3.2)


class Veil(NamedTuple):
    glow: Socket
    clarity: Socket

    @classmethod
    def of(cls, color: Value, thickness: Socket) -> "Veil":
        return cls(scaled(color, thickness), 1.0 - thickness)

    def over(self, color: Value) -> Socket:
        return scaled(color, self.clarity) + self.glow

    def before(self, other: "Veil") -> "Veil":
        return Veil(self.over(other.glow), self.clarity * other.clarity)

    def only_if(self, condition: Socket) -> "Veil":
        return Veil(
            switch_vectors(condition, None, self.glow), switch_floats(condition, 1.0, self.clarity)
        )

    def output(self, tree: Builder) -> None:
        self.glow >> tree.outputs.vector("Glow", description="The light that the air adds")
        self.clarity >> tree.outputs.float("Clarity", description="The share that shows through")


class Sight(NamedTuple):
    """A line of sight, which ends at the position."""

    position: Socket
    ray: Socket
    depth: Socket

    @classmethod
    def inputs(cls, tree: Builder) -> "Sight":
        return cls(
            tree.inputs.vector("Position", description="World position"),
            tree.inputs.vector("Ray", description="From the eye, of unit length"),
            tree.inputs.float("Depth", description="From the eye to the position"),
        )

    def eye(self) -> Socket:
        """Where the line starts. In an orthographic view, each pixel has an eye of its own."""
        return self.position - scaled(self.ray, self.depth)


def camera_place() -> Socket:
    return s.VectorTransform(
        (0, 0, 0), vector_type="POINT", convert_from="CAMERA", convert_to="WORLD"
    ).o.vector


@shader_group("Valley Floor")
def valley_floor(tree: Builder) -> None:
    """How high a point lies above the floor of its valley, or above the water in it."""
    position, weather = tree.inputs.vector("Position"), read_weather()
    place, heights = weather.floor_place, weather.floor_heights
    # A cubic read reaches two pixels, and must not reach the next scene's tile.
    edge = 0.5 - 2.0 / FLOOR_PIXELS
    inside = scaled(position - place, 1.0 / place.z).max(-edge).min(edge) + 0.5
    tile = vector(heights.z % FLOOR_TILES, (heights.z / FLOOR_TILES).floor())
    floors = s.ImageTexture(scaled(inside + tile, 1.0 / FLOOR_TILES), interpolation="Cubic")
    floors.node.name = FLOOR_NODE
    floor = scaled(floors.o.color, heights.y).x + heights.x
    (position.z - floor) >> tree.outputs.float("Height")


def _sunlight(weather: Outputs) -> Socket:
    """The light that the sun or the moon sheds on the air."""
    is_up = smoothstep(-0.1, 0.0, weather.sun_direction.z)
    return scaled(weather.sun_light.min(1.0), is_up * (1.0 - weather.gloom * 0.7))


@shader_group("Mist")
def mist(tree: Builder) -> None:
    """Banks of mist, whose density falls evenly from a valley's floor to nothing at their top."""
    sight, sky = Sight.inputs(tree), tree.inputs.vector("Sky", description="Behind the position")
    weather = read_weather()
    height = weather.mist_height
    with framed("The density at both ends of the line, which is negative above the mist"):
        far = (1.0 - valley_floor(position=sight.position).o.height / height).min(1.0)
        # The eye of a mirrored view lies as far under the water as the real eye lies above it.
        near = 1.0 - valley_floor(position=sight.eye()).o.height.abs() / height
    drifts = diverging_noises(
        sight.position * FLAT,
        scene_clock(weather),
        weather.wind_direction,
        0.25,
        weather.wind_speed * weather.wind_strength * _MIST_PACE,
        height * _BANK_WIDTH,
        Travel(*(way * (_MIST_PACE, _MIST_PACE, 1.0) for way in Travel.of(weather, "air"))),
        BLOTCHY,
    )
    with framed("Gaps between the banks only lower the top, so no mist lies above its height"):
        gaps = smoothstep(0.15, -0.15, drifts[0] + drifts[1])
        # Far banks overlap and close the gaps. Nor must gaps show on what towers over the mist.
        is_even = smoothstep(25.0, 120.0, sight.depth / height).max(smoothstep(0.1, -1.2, far))
        gaps = mix(gaps, 0.4, is_even)
        far = far - gaps * 0.45
    with framed("The mist along the line"):
        both = far.max(0.0) + near.max(0.0)
        inside = sight.depth * both / (far.abs() + near.abs()).max(1e-6)
        # A painter's mist grows with the root of the way through it and spares the foreground. So
        # it shows from above, and still lets an eye inside it see the land.
        clearing = smoothstep(0.0, 1.0, (sight.depth / (height * 6.0 + 45.0).min(120.0)).sqrt())
        amount = both * (inside / height).sqrt() * clearing * clearing * (1.0 - gaps * 0.75)
        thickness = (1.0 - (amount * weather.mist * -0.48).exp()) * _THICKEST
    with framed("Its color is the sky's, and that of the light on it"):
        sunward = saturate(sight.ray.dot(weather.sun_direction))
        # Only toward the sun does it take the sun's hue, since a tan veil looks like dust.
        sun = _sunlight(weather)
        pearl = scaled((0.9, 0.97, 1.12), sun.dot(LUMINANCE) * 0.52)
        lit = weather.ambient + mix_vectors(pearl, scaled(sun, 0.62), sunward**4.0)
        # A low sun reaches little of a valley, so the sky's glow counts for more. By night the mist
        # is what catches the moon.
        color = mix_vectors(sky, lit, 0.78 - weather.low_sun * 0.2)
        color = scaled(color, 1.0 - weather.low_sun * 0.1 + weather.night)
    Veil.of(color, thickness).output(tree)


@shader_group("Cloud Shaft")
def cloud_shaft(tree: Builder) -> None:
    """The sunlight at which a line of sight crosses one tube around the line from eye to sun.

    The tube's wall is made of sun rays, so each gap in the clouds shows on it as a straight shaft.
    """
    sight, radius = Sight.inputs(tree), tree.inputs.float("Radius")
    sun = read_weather().sun_direction
    with framed("Where the line meets the tube"):
        reach = radius / sight.ray.cross(sun).length().max(1e-3)
        point = sight.eye() + scaled(sight.ray, reach)
        # A shaft fades in toward the clouds, and toward the land that hides it.
        is_seen = smoothstep(0.3, 1.2, sight.depth / reach)
        top = saturate(sight.ray.dot(sun)) * 0.75 + 0.32
        is_seen = is_seen * smoothstep(top, 0.02, sight.ray.z * reach / radius)
    with framed("Streaks, which are the same all along a sun ray"):
        side = sun.cross((1e-3, 0.0, 1.0)).normalize()
        # Parallel lines of sight would see the pattern itself, so they all read one line of it.
        across, camera = sight.ray.cross(sun).normalize(), camera_place()
        on_tube = camera + scaled(sight.ray, reach)
        on_tube = on_tube + scaled(across, (point - on_tube).dot(across))
        flat = vector(on_tube.dot(side), on_tube.dot(side.cross(sun)))
        streaks = smoothstep(0.025, 0.13, noise(flat, BLOTCHY, radius * 0.22))
    # Under a low sun, cloud shadows fall more steeply than the light. So each shaft reads the
    # clouds at one point, or their edges would cut across it.
    beside = point - scaled(sun, (point - camera).dot(sun))
    gap = 1.0 - cloud_shadows(position=beside).o.cover
    (streaks * gap * is_seen) >> tree.outputs.float("Light")


def shaft_light(weather: Outputs, ray: Socket) -> tuple[Socket, Socket]:
    """The color of a shaft, and its strength. Shafts are brightest when seen against the sun."""
    toward = ray.dot(weather.sun_direction).mul_add(0.5, 0.5)
    color = _sunlight(weather) * (1.0, 0.93, 0.68)
    return color, weather.sun_shafts * mix(0.45, 1.0, toward * toward)


@shader_group("Air")
def air(tree: Builder) -> None:
    """The mist and the shafts from the clouds, along a line of sight."""
    sight, sky = Sight.inputs(tree), tree.inputs.vector("Sky", description="Behind the position")
    weather = read_weather()
    low = Veil(*mist(sky=sky, **sight._asdict()).o).only_if(weather.has_mist)
    with framed("Shafts, which need clouds to fall between"):
        near, far = (
            cloud_shaft(radius=weather.cloud_size * radius, **sight._asdict()).o.light
            for radius in _SHAFT_RADII
        )
        color, strength = shaft_light(weather, sight.ray)
        clouds = smoothstep(0.0, 0.15, weather.cloud_cover.max(weather.sky_clouds))
        light = scaled(color, (near + far) * strength * clouds * 0.42)
        # A shaft only brightens, and by less the brighter its background is.
        shafts = Veil(light, 1.0 - light.x.max(light.z) * 0.6).only_if(weather.has_shafts)
    shafts.before(low).output(tree)
