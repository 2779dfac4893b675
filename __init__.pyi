# tools/api_stubs.py writes this file from the API and the declarations of the settings.
import pathlib
from collections.abc import Iterable, Sequence
from typing import Any, Literal

import bpy
import numpy
from mathutils import Vector

type Color = str | Sequence[float]
type Picture = str | pathlib.Path | bpy.types.Image

type Frames = int | tuple[int, int] | list[int]

class GreenswardError(Exception): ...

class Handle:
    """What all handles share."""
    def settings(self) -> dict[str, Any]:
        """Every setting's current value, by name."""
    def keyframe(self, name: str, frame: float) -> None:
        """Key a setting's current value at a frame."""

class Finish(Handle):
    """Gouache, watercolor or ink over a scene's renders."""

    brush_size: float
    """Width of the strokes and the lines, against the usual share of the picture's height"""
    texture: float
    """How much the brush marks, the pooling of pigment and the paper show"""
    saturation: float
    """Strength of the colors. 0 paints in one ink"""
    strength: float
    """How much of the finish shows over the plain render"""
    kind: str
    def remove(self) -> None:
        """Put back the render settings and the compositor that the finish replaced."""
    def update(
        self,
        *,
        brush_size: float = ...,
        texture: float = ...,
        saturation: float = ...,
        strength: float = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Follower(Handle):
    """The handle of a marker."""
    @property
    def object(self) -> bpy.types.Object: ...
    def remove(self) -> None: ...

class Layer(Handle):
    """One layer of a ground."""

    color: Color
    """Color of this layer, where it has no texture"""
    pattern: Literal["plain", "rock", "scree", "sand", "mud", "snow"]
    """A painted surface in the layer's color. Snow keeps to ledges and gullies"""
    texture: Picture | None
    """An image in place of the color, projected so that it does not stretch on cliffs"""
    texture_size: float
    """Width of one repeat of the texture, or of a pattern's facets (m)"""
    grass: float
    """How much grass grows on this layer"""
    elevation: bool
    """Keep to a range of world height"""
    elevation_min: float
    """Start of the range (m)"""
    elevation_max: float
    """End of the range (m)"""
    elevation_blend_min: float
    """Weight at the start of the range"""
    elevation_blend_max: float
    """Weight at the end of the range"""
    elevation_and_above: bool
    """Everything past the end counts as the end"""
    slope: bool
    """Keep to a range of steepness"""
    slope_min: float
    """Start of the range (°)"""
    slope_max: float
    """End of the range (°)"""
    slope_blend_min: float
    """Weight at the start of the range"""
    slope_blend_max: float
    """Weight at the end of the range"""
    slope_and_above: bool
    """Everything past the end counts as the end"""
    exposure: bool
    """Keep to slopes that face a range of compass bearings, clockwise from north (+Y)"""
    exposure_min: float
    """Start of the range (°)"""
    exposure_max: float
    """End of the range (°)"""
    exposure_blend_min: float
    """Weight at the start of the range"""
    exposure_blend_max: float
    """Weight at the end of the range"""
    exposure_and_above: bool
    """Everything past the end counts as the end"""
    flow: bool
    """Keep to where erosion's streams run"""
    flow_min: float
    """Start of the range"""
    flow_max: float
    """End of the range"""
    flow_blend_min: float
    """Weight at the start of the range"""
    flow_blend_max: float
    """Weight at the end of the range"""
    flow_and_above: bool
    """Everything past the end counts as the end"""
    sediment: bool
    """Keep to where erosion left scree and silt"""
    sediment_min: float
    """Start of the range"""
    sediment_max: float
    """End of the range"""
    sediment_blend_min: float
    """Weight at the start of the range"""
    sediment_blend_max: float
    """Weight at the end of the range"""
    sediment_and_above: bool
    """Everything past the end counts as the end"""
    name: str
    def move(self, index: int) -> None:
        """Put the layer at a place in the list, counted from 0."""
    def remove(self) -> None: ...
    def update(
        self,
        *,
        color: Color = ...,
        pattern: Literal["plain", "rock", "scree", "sand", "mud", "snow"] = ...,
        texture: Picture | None = ...,
        texture_size: float = ...,
        grass: float = ...,
        elevation: bool = ...,
        elevation_min: float = ...,
        elevation_max: float = ...,
        elevation_blend_min: float = ...,
        elevation_blend_max: float = ...,
        elevation_and_above: bool = ...,
        slope: bool = ...,
        slope_min: float = ...,
        slope_max: float = ...,
        slope_blend_min: float = ...,
        slope_blend_max: float = ...,
        slope_and_above: bool = ...,
        exposure: bool = ...,
        exposure_min: float = ...,
        exposure_max: float = ...,
        exposure_blend_min: float = ...,
        exposure_blend_max: float = ...,
        exposure_and_above: bool = ...,
        flow: bool = ...,
        flow_min: float = ...,
        flow_max: float = ...,
        flow_blend_min: float = ...,
        flow_blend_max: float = ...,
        flow_and_above: bool = ...,
        sediment: bool = ...,
        sediment_min: float = ...,
        sediment_max: float = ...,
        sediment_blend_min: float = ...,
        sediment_blend_max: float = ...,
        sediment_and_above: bool = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Mask(Handle):
    """Something on the ground that the density or height of one field follows."""

    source: Literal[
        "vertex_group",
        "image",
        "noise",
        "slope",
        "elevation",
        "layer",
        "path",
        "water",
        "scatter",
        "curve",
        "shade",
        "exposure",
        "altitude",
    ]
    """What the mask reads"""
    target: Literal["density", "height", "both"]
    """What the mask multiplies"""
    group: str
    """A vertex group or attribute of the ground"""
    image: Picture | None
    """White keeps the grass and black removes it"""
    channel: Literal["gray", "red", "green", "blue", "alpha"]
    """What counts as white: the brightness times the alpha, or one channel of a splat map"""
    layer: str
    """The name of a ground layer"""
    scatter: bpy.types.Object | ObjectHandle | None
    """The scatter or prop to stay near"""
    props: bpy.types.Collection | None
    """A collection of props to stay near, such as Convert to Props makes"""
    curve: bpy.types.Object | ObjectHandle | None
    """An outline to stay inside, or an open curve to stay near, seen from above"""
    distance: float
    """How far from the path's edge, the shore, a plant's foot, an open curve or a tree's
    crown still counts as near (m)"""
    required: bool
    """Where there is nothing to be near to, such as no water, nothing counts as near. Off
    leaves the field alone then"""
    noise_size: float
    """Width of the noise's blotches (m)"""
    noise_cover: float
    """Share of the ground that keeps its grass"""
    seed: int
    """Picks another noise"""
    slope_min: float
    """The gentlest slope with grass (°)"""
    slope_max: float
    """The steepest slope with grass (°)"""
    elevation_min: float
    """The lowest world height with grass (m)"""
    elevation_max: float
    """The highest world height with grass (m)"""
    altitude_min: float
    """The lowest place with grass, from 0 at the foot of the dry land to 1 at its summit"""
    altitude_max: float
    """The highest place with grass, from 0 at the foot of the dry land to 1 at its summit"""
    bearing: float
    """The way that slopes with grass face, clockwise from north, which is +Y (°)"""
    bearing_spread: float
    """How far to either side of the bearing a slope may face (°)"""
    softness: float
    """Width of the fade at the edge, as a share of the range"""
    invert: bool
    """Swap what is kept and what is removed"""
    influence: float
    """How much the mask counts"""
    def remove(self) -> None: ...
    def update(
        self,
        *,
        source: Literal[
            "vertex_group",
            "image",
            "noise",
            "slope",
            "elevation",
            "layer",
            "path",
            "water",
            "scatter",
            "curve",
            "shade",
            "exposure",
            "altitude",
        ] = ...,
        target: Literal["density", "height", "both"] = ...,
        group: str = ...,
        image: Picture | None = ...,
        channel: Literal["gray", "red", "green", "blue", "alpha"] = ...,
        layer: str = ...,
        scatter: bpy.types.Object | ObjectHandle | None = ...,
        props: bpy.types.Collection | None = ...,
        curve: bpy.types.Object | ObjectHandle | None = ...,
        distance: float = ...,
        required: bool = ...,
        noise_size: float = ...,
        noise_cover: float = ...,
        seed: int = ...,
        slope_min: float = ...,
        slope_max: float = ...,
        elevation_min: float = ...,
        elevation_max: float = ...,
        altitude_min: float = ...,
        altitude_max: float = ...,
        bearing: float = ...,
        bearing_spread: float = ...,
        softness: float = ...,
        invert: bool = ...,
        influence: float = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class ObjectHandle(Handle):
    """What all handles share."""
    @property
    def object(self) -> bpy.types.Object: ...

class Palette(Handle):
    """The color of each role in a scene. Changing one repaints all that follows that role."""

    grass_light: Color
    """Color of the lighter grass"""
    grass_dark: Color
    """Color of the darker grass"""
    leaves: Color
    """Color of leaves and moss"""
    bark: Color
    """Color of bark and wood"""
    earth: Color
    """Color of paths, banks and sand"""
    rock: Color
    """Color of rock"""
    water: Color
    """Color of deep water"""
    sky: Color
    """Color of the sky overhead"""
    horizon: Color
    """Color of the sky at the horizon, the fog and the mist"""
    shadow: Color
    """Color of the shade, which takes its hue"""
    cloud: Color
    """Color of the clouds that are painted on the sky"""
    def remove(self) -> None:
        """Give everything the color that it had before the palette."""
    def update(
        self,
        *,
        grass_light: Color = ...,
        grass_dark: Color = ...,
        leaves: Color = ...,
        bark: Color = ...,
        earth: Color = ...,
        rock: Color = ...,
        water: Color = ...,
        sky: Color = ...,
        horizon: Color = ...,
        shadow: Color = ...,
        cloud: Color = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Weather(Handle):
    """Wind, clouds, the day, the year, light and fog, shared by everything in a scene."""

    wind_strength: float
    """How hard the wind blows. 0 is dead calm"""
    wind_direction: float
    """Where the wind blows to, counterclockwise from +X (°)"""
    wind_speed: float
    """How fast gusts travel over the field (m/s)"""
    step_rate: float
    """Poses per second for each tuft. 0 moves smoothly (Hz)"""
    loop_frames: int
    """Wind and clouds repeat after this many frames. 0 never repeats (frames)"""
    gust_size: float
    """Width of a gust (m)"""
    gust_bias: float
    """Added to every gust: more for a steady wind, less for lulls"""
    gust_angle: float
    """How far a full gust turns a tuft at strength 1 (°)"""
    wind_divergence: float
    """How far the two gust patterns turn from the wind (°)"""
    sway_angle: float
    """Slow rocking of each tuft, on top of the gusts (°)"""
    sway_rate: float
    """Rockings per second (Hz)"""
    day_cycle: bool
    """The time of day moves the sun, and sets the light, sky and fog. Noon is the scene as
    you lit it"""
    time_of_day: float
    """The sun rises at 5:20 and sets at 18:40 (h)"""
    follow_sun: bool
    """The light, sky and fog follow the height of a sun that you turn yourself"""
    season: float
    """0 is spring, 1 summer, 2 autumn, 3 winter and 4 spring again"""
    autumn_grass: Color
    """Color that grass and its ground turn to"""
    snow: float
    """How much of what faces up is white at midwinter"""
    ice: float
    """How far still water freezes from its shore at midwinter. 1 closes all of it"""
    cloud_cover: float
    """Share of the land under cloud shadow"""
    cloud_size: float
    """Width of a cloud (m)"""
    cloud_speed: float
    """How fast cloud shadows travel (m/s)"""
    cloud_direction: float
    """Where clouds drift to, counterclockwise from +X (°)"""
    cloud_contrast: float
    """Hardness of a cloud shadow's edge"""
    cloud_light: float
    """Sunlight left under the thickest cloud"""
    cloud_height: float
    """Altitude of the clouds, which sets how far a low sun shifts their shadows (m)"""
    wetness: float
    """How wet the ground is without rain, as after a shower. Rain wets it too"""
    shading: Literal["stylized", "scene"]
    """Stylized works out toon light from the sun and lamps. Scene makes real surfaces,
    which take all of the scene's light and shadows"""
    follow_world: bool
    """The shade takes the world's color and strength, and with no sun it is night"""
    toon: bool
    """Light falls into bands. Off gives smooth lighting"""
    bands: int
    """Number of light levels"""
    band_softness: float
    """Share of a band's width over which it fades into the next"""
    shadow_tint: Color
    """Light where the sun does not reach"""
    light_wrap: float
    """How far light reaches around to the far side"""
    light_steepness: float
    """How quickly light rises as a surface turns to the sun"""
    aovs: bool
    """Give the compositor passes of the unlit color, the light, the cloud shadow and the
    gust"""
    fog: float
    """How fully the distance fades into the sky"""
    fog_start: float
    """Distance at which fog begins (m)"""
    fog_distance: float
    """Further distance over which fog hides 95% of the view (m)"""
    aerial_perspective: float
    """How much far land turns blue and flattens into planes, before the fog pales it"""
    fog_color: Color
    """Color of the fog, and of the sky at the horizon"""
    own_sky_color: bool
    """Give the sky overhead its own color, instead of the fog's at half brightness"""
    sky_color: Color
    """Color of the sky overhead"""
    sky_spread: float
    """Angle above the horizon at which the sky has its overhead color (°)"""
    sun_glow: float
    """Halo of the sun in the sky and the fog"""
    sky_clouds: float
    """Painted clouds, from a few puffs to an overcast that turns the sky gray"""
    sky_cloud_size: float
    """Size of the painted clouds"""
    cloud_color: Color
    """Color of the painted clouds in white light"""
    sky_seed: int
    """Picks other painted clouds"""
    mist: float
    """Thickness of the mist that lies in valleys and over water"""
    mist_height: float
    """How far the mist reaches above each valley's floor, and above water (m)"""
    sun_shafts: float
    """Brightness of the shafts of light that fall through crowns and between clouds"""
    debug_view: Literal["off", "gust", "push", "clouds", "layer", "tier", "unlit"]
    """Show one ingredient of the picture as color"""
    debug_layer: int
    """The ground layer whose weight is shown, counted from 1"""
    def apply_mood(self, mood: str) -> None:
        """Set wind, clouds and fog to "calm", "breezy", "storm" or "mist". Colors stay."""
    def apply_sky(self) -> None:
        """Replace the scene's world with the sky that the fog fades into."""
    def update(
        self,
        *,
        wind_strength: float = ...,
        wind_direction: float = ...,
        wind_speed: float = ...,
        step_rate: float = ...,
        loop_frames: int = ...,
        gust_size: float = ...,
        gust_bias: float = ...,
        gust_angle: float = ...,
        wind_divergence: float = ...,
        sway_angle: float = ...,
        sway_rate: float = ...,
        day_cycle: bool = ...,
        time_of_day: float = ...,
        follow_sun: bool = ...,
        season: float = ...,
        autumn_grass: Color = ...,
        snow: float = ...,
        ice: float = ...,
        cloud_cover: float = ...,
        cloud_size: float = ...,
        cloud_speed: float = ...,
        cloud_direction: float = ...,
        cloud_contrast: float = ...,
        cloud_light: float = ...,
        cloud_height: float = ...,
        wetness: float = ...,
        shading: Literal["stylized", "scene"] = ...,
        follow_world: bool = ...,
        toon: bool = ...,
        bands: int = ...,
        band_softness: float = ...,
        shadow_tint: Color = ...,
        light_wrap: float = ...,
        light_steepness: float = ...,
        aovs: bool = ...,
        fog: float = ...,
        fog_start: float = ...,
        fog_distance: float = ...,
        aerial_perspective: float = ...,
        fog_color: Color = ...,
        own_sky_color: bool = ...,
        sky_color: Color = ...,
        sky_spread: float = ...,
        sun_glow: float = ...,
        sky_clouds: float = ...,
        sky_cloud_size: float = ...,
        cloud_color: Color = ...,
        sky_seed: int = ...,
        mist: float = ...,
        mist_height: float = ...,
        sun_shafts: float = ...,
        debug_view: Literal["off", "gust", "push", "clouds", "layer", "tier", "unlit"] = ...,
        debug_layer: int = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Character(Follower):
    """An object or a bone that parts the grass of every field in its scene."""

    radius: float
    """How far from the character the grass bends (m)"""
    strength: float
    """How hard the character pushes"""
    trail: float
    """Time until pressed grass stands again. 0 leaves no trail (s)"""
    permanent: bool
    """Pressed grass never rises again"""
    cut: bool
    """It cuts the grass within its radius, and leaves stubble behind it"""
    cut_height: float
    """Height of the stubble (m)"""
    falloff: float
    """Exponent of the push from the middle to the radius. Lower presses more evenly"""
    drop: float
    """How far below its origin the character's feet are (m)"""
    step_rate: float
    """Updates of the position per second, from the baked motion. 0 follows it live (Hz)"""
    @property
    def bone(self) -> str | None: ...
    def update(
        self,
        *,
        radius: float = ...,
        strength: float = ...,
        trail: float = ...,
        permanent: bool = ...,
        cut: bool = ...,
        cut_height: float = ...,
        falloff: float = ...,
        drop: float = ...,
        step_rate: float = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""
    def keyframe(self, name: str, frame: float) -> None:
        """Key a setting's current value at a frame."""
    @property
    def is_out_of_date(self) -> bool:
        """Whether the trail no longer matches the animation. The upkeep soon samples it again."""

class Gust(Follower):
    """An object that blows on the grass and the plants around it."""

    kind: Literal["blast", "swirl", "jet"]
    """A ring that spreads and settles, a whirl about the object's Z axis, or a stream
    along an axis"""
    radius: float
    """How far from the object the gust reaches (m)"""
    strength: float
    """How hard it blows. Key it to let a gust come and go"""
    duration: float
    """Time for a ring to spread, or from one wave to the next (s)"""
    repeat: bool
    """Ring follows ring, as under a helicopter. Off sends one, as from a spell"""
    start_frame: float
    """The frame at which a ring sets out"""
    axis: Literal["x", "y", "z", "-x", "-y", "-z"]
    """The object's axis along which it blows"""
    spread: float
    """Angle from the axis to the edge of the stream (°)"""
    def update(
        self,
        *,
        kind: Literal["blast", "swirl", "jet"] = ...,
        radius: float = ...,
        strength: float = ...,
        duration: float = ...,
        repeat: bool = ...,
        start_frame: float = ...,
        axis: Literal["x", "y", "z", "-x", "-y", "-z"] = ...,
        spread: float = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class CurveHandle(ObjectHandle):
    """The handle of something that is drawn on a ground. Its object is the curve."""
    def remove(self) -> None:
        """Restore the ground. The user's own curve stays, and a curve that we drew is deleted."""

class Drift(ObjectHandle):
    """Leaves, petals, seeds, fireflies, snow or rain, wherever the camera looks."""

    kind: Literal["leaves", "petals", "seeds", "fireflies", "snow", "rain"]
    """What is in the air. Another kind brings its own size and colors"""
    count: int
    """How many are around the camera. Key it for a shower"""
    size: float
    """Length of one. The far ones are drawn larger (m)"""
    fall_speed: float
    """How fast they sink. Below 0 they rise (m/s)"""
    reach: float
    """How far from the camera they go on (m)"""
    color: Color
    """Each has a color between this and the second"""
    second_color: Color
    """The other end of their colors"""
    seed: int
    """Picks other places"""
    def remove(self) -> None: ...
    def update(
        self,
        *,
        kind: Literal["leaves", "petals", "seeds", "fireflies", "snow", "rain"] = ...,
        count: int = ...,
        size: float = ...,
        fall_speed: float = ...,
        reach: float = ...,
        color: Color = ...,
        second_color: Color = ...,
        seed: int = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Ground(ObjectHandle):
    """The colors and layers of a ground, which all its fields share."""

    color: Color
    """Color of the ground and its grass, between the patches"""
    patch_1_color: Color
    """Color of this kind of patch"""
    patch_1_cover: float
    """Share of the ground that it takes. Later patches lie on top"""
    patch_1_size: float
    """Width of a patch (m)"""
    patch_2_color: Color
    """Color of this kind of patch"""
    patch_2_cover: float
    """Share of the ground that it takes. Later patches lie on top"""
    patch_2_size: float
    """Width of a patch (m)"""
    patch_3_color: Color
    """Color of this kind of patch"""
    patch_3_cover: float
    """Share of the ground that it takes. Later patches lie on top"""
    patch_3_size: float
    """Width of a patch (m)"""
    patch_4_color: Color
    """Color of this kind of patch"""
    patch_4_cover: float
    """Share of the ground that it takes. Later patches lie on top"""
    patch_4_size: float
    """Width of a patch (m)"""
    patch_softness: float
    """Blurs the edges of patches"""
    patch_seed: int
    """Picks another layout of patches"""
    edge_softness: float
    """Width of the fade past a range's end. 1 is 30° of slope, 90° of exposure or the edge
    height"""
    edge_noise: float
    """How ragged the edges are, on the same scale as the softness"""
    edge_size: float
    """Width of the rags in an edge (m)"""
    edge_height: float
    """The span of elevation that softness and noise are shares of (m)"""
    layer_contrast: float
    """1 mixes overlapping layers by weight. Higher lets the strongest win, for toon edges"""
    layer_patches: float
    """How much the patches vary the color of grassy layers"""
    soil_brightness: float
    """Darkens the ground under the grass, to suit blades with dark roots"""
    seasonal_ground: bool
    """The ground turns with the season, and takes snow"""
    shade_light: float
    """Light that the land throws into its shaded slopes, so that they keep their form and
    color"""
    far_grass: float
    """Paints grain, wind waves and flowers on distant ground, so that it reads as grass"""
    reflection: float
    """How strongly the lake, ponds and streams mirror the scene and glint in the sun"""
    dirt_color: Color
    """Color of bare paths"""
    dirt_speck_color: Color
    """Color of the edges of paths, and the specks in them"""
    @property
    def layers(self) -> list[Layer]: ...
    def add_layer(
        self,
        name: str = ...,
        *,
        color: Color = ...,
        pattern: Literal["plain", "rock", "scree", "sand", "mud", "snow"] = ...,
        texture: Picture | None = ...,
        texture_size: float = ...,
        grass: float = ...,
        elevation: bool = ...,
        elevation_min: float = ...,
        elevation_max: float = ...,
        elevation_blend_min: float = ...,
        elevation_blend_max: float = ...,
        elevation_and_above: bool = ...,
        slope: bool = ...,
        slope_min: float = ...,
        slope_max: float = ...,
        slope_blend_min: float = ...,
        slope_blend_max: float = ...,
        slope_and_above: bool = ...,
        exposure: bool = ...,
        exposure_min: float = ...,
        exposure_max: float = ...,
        exposure_blend_min: float = ...,
        exposure_blend_max: float = ...,
        exposure_and_above: bool = ...,
        flow: bool = ...,
        flow_min: float = ...,
        flow_max: float = ...,
        flow_blend_min: float = ...,
        flow_blend_max: float = ...,
        flow_and_above: bool = ...,
        sediment: bool = ...,
        sediment_min: float = ...,
        sediment_max: float = ...,
        sediment_blend_min: float = ...,
        sediment_blend_max: float = ...,
        sediment_and_above: bool = ...,
    ) -> Layer:
        """Add a layer at the end. Common names such as rock or snow get a fitting look."""
    def load_palette(self, path: str | pathlib.Path) -> None:
        """Color only this ground and its patches from a palette file.

        A short palette is used in its order. A longer one gives its light and dark grass."""
    def apply_material(self) -> None:
        """Replace the mesh's materials with the ground material that matches its grass."""
    def update(
        self,
        *,
        color: Color = ...,
        patch_1_color: Color = ...,
        patch_1_cover: float = ...,
        patch_1_size: float = ...,
        patch_2_color: Color = ...,
        patch_2_cover: float = ...,
        patch_2_size: float = ...,
        patch_3_color: Color = ...,
        patch_3_cover: float = ...,
        patch_3_size: float = ...,
        patch_4_color: Color = ...,
        patch_4_cover: float = ...,
        patch_4_size: float = ...,
        patch_softness: float = ...,
        patch_seed: int = ...,
        edge_softness: float = ...,
        edge_noise: float = ...,
        edge_size: float = ...,
        edge_height: float = ...,
        layer_contrast: float = ...,
        layer_patches: float = ...,
        soil_brightness: float = ...,
        seasonal_ground: bool = ...,
        shade_light: float = ...,
        far_grass: float = ...,
        reflection: float = ...,
        dirt_color: Color = ...,
        dirt_speck_color: Color = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Placed(ObjectHandle):
    """An object that stays on a ground."""

    tilt: bool
    """It leans with the slope, as a cart does. Off keeps it upright, as a house is"""
    lift: float
    """How far above the ground its feet are. Below 0 they are sunk in (m)"""
    def remove(self) -> None:
        """Release the object. It stays where it stands, unless it is animated."""
    def update(self, *, tilt: bool = ..., lift: float = ...) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Prop(ObjectHandle):
    """A figure or a house. It is a plain mesh, with no settings."""
    def remove(self) -> None: ...

class Rooted(ObjectHandle):
    """Something that grows on a ground."""
    @property
    def ground(self) -> Ground: ...
    def remove(self) -> None: ...

class Walker(ObjectHandle):
    """An object that follows a path."""

    speed: float
    """How fast it goes, as seen from above (m/s)"""
    start: float
    """How far along the path it sets out (m)"""
    start_frame: float
    """The frame at which it sets out"""
    reverse: bool
    """It walks from the path's end to its start"""
    loop: bool
    """At each end of an open path it turns and walks back. Off, it stops there"""
    forward: Literal["-y", "y", "x", "-x"]
    """The direction that its front faces while its Z rotation is 0"""
    tilt: bool
    """It leans with the slope, as a fox or a cart does. Off keeps it upright, as a person
    is"""
    lift: float
    """How far above the ground its feet are. Below 0 they are sunk in (m)"""
    def keyframe(self, name: str, frame: float) -> None:
        """Key a setting's current value at a frame."""
    def remove(self) -> None:
        """Release the object, which goes back to its own place."""
    def update(
        self,
        *,
        speed: float = ...,
        start: float = ...,
        start_frame: float = ...,
        reverse: bool = ...,
        loop: bool = ...,
        forward: Literal["-y", "y", "x", "-x"] = ...,
        tilt: bool = ...,
        lift: float = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Landform(CurveHandle):
    """A hill, a hollow, a ridge, a valley, a cliff or a pad. Its object is the curve."""

    kind: Literal["hill", "hollow", "ridge", "valley", "cliff", "pad"]
    """A hill, a hollow and a pad fill an outline. The others follow a line"""
    height: float
    """How far the land rises, or falls for a hollow or a valley. A pad lies this far above
    the mean of its land (m)"""
    width: float
    """Width across the foot where the curve's radius is 1. For a cliff, how far the high
    ground reaches back (m)"""
    falloff: float
    """How far the foot melts into the land. For a cliff, the depth of its face, and for a
    pad, the width of its rounded edges (m)"""
    sharpness: float
    """From a flat top, over a round one, to a peak or a crest"""
    roughness: float
    """Strength of the spurs and gullies on the flanks"""
    seed: int
    """Picks other spurs and gullies"""
    through_points: bool
    """Reach the heights of the curve's own points, in place of the height setting. A pad
    takes their mean"""
    flip: bool
    """Put the high ground on the right of the curve's direction, and not on the left"""
    cut_angle: float
    """Steepness of the slopes that are cut into higher land (°)"""
    fill_angle: float
    """Steepness of the banks that are built on lower land (°)"""
    def update(
        self,
        *,
        kind: Literal["hill", "hollow", "ridge", "valley", "cliff", "pad"] = ...,
        height: float = ...,
        width: float = ...,
        falloff: float = ...,
        sharpness: float = ...,
        roughness: float = ...,
        seed: int = ...,
        through_points: bool = ...,
        flip: bool = ...,
        cut_angle: float = ...,
        fill_angle: float = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Path(CurveHandle):
    """A path. Its object is the curve."""

    width: float
    """Width of the path where the curve's radius is 1 (m)"""
    wear: float
    """From a faint track in the grass to a bare road"""
    grade: float
    """Make it a road, level across and no steeper than this along it. 0 follows the land
    (%)"""
    cut_angle: float
    """Steepness of a road's cuttings (°)"""
    fill_angle: float
    """Steepness of a road's embankments (°)"""
    crossing: Literal["auto", "bridge", "arch", "stones", "ford"]
    """How it gets over water: a plank bridge, a stone arch, stepping stones or a ford.
    Auto follows the width and the depth"""
    wood_color: Color
    """Color of the planks of its bridges"""
    stone_color: Color
    """Color of its arches and stepping stones"""
    depth: float
    """How far the path sinks the ground (m)"""
    sink: bool
    """Sink the ground under the path. On a mesh of your own this starts off"""
    own_color: bool
    """Give this path a dirt color of its own, in place of the ground's"""
    color: Color
    """Color of its dirt"""
    def update(
        self,
        *,
        width: float = ...,
        wear: float = ...,
        grade: float = ...,
        cut_angle: float = ...,
        fill_angle: float = ...,
        crossing: Literal["auto", "bridge", "arch", "stones", "ford"] = ...,
        wood_color: Color = ...,
        stone_color: Color = ...,
        depth: float = ...,
        sink: bool = ...,
        own_color: bool = ...,
        color: Color = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Region(CurveHandle):
    """A part of a ground with its own colors, grass and scatters. Its object is the curve."""

    raggedness: float
    """How far the edge wanders to either side of the curve (m)"""
    softness: float
    """Width of the band in which it breaks up and mingles with what lies around it (m)"""
    order: int
    """Where regions overlap, the one with the higher order lies on top"""
    follow_layers: bool
    """Leave the ground's bare layers, such as rock, sand and snow, as they are"""
    color: Color
    """Color of the ground and its grass, between the patches"""
    patch_1_color: Color
    """Color of this kind of patch"""
    patch_1_cover: float
    """Share of the ground that it takes. Later patches lie on top"""
    patch_1_size: float
    """Width of a patch (m)"""
    patch_2_color: Color
    """Color of this kind of patch"""
    patch_2_cover: float
    """Share of the ground that it takes. Later patches lie on top"""
    patch_2_size: float
    """Width of a patch (m)"""
    patch_3_color: Color
    """Color of this kind of patch"""
    patch_3_cover: float
    """Share of the ground that it takes. Later patches lie on top"""
    patch_3_size: float
    """Width of a patch (m)"""
    patch_4_color: Color
    """Color of this kind of patch"""
    patch_4_cover: float
    """Share of the ground that it takes. Later patches lie on top"""
    patch_4_size: float
    """Width of a patch (m)"""
    patch_softness: float
    """Blurs the edges of patches"""
    patch_seed: int
    """Picks another layout of patches"""
    soil_brightness: float
    """Darkens the ground under the grass, to suit blades with dark roots"""
    far_grass: float
    """Paints grain, wind waves and flowers on distant ground, so that it reads as grass"""
    @property
    def ground(self) -> Ground: ...
    def remove(self) -> None:
        """Remove it with its grass and scatters. The user's own curve stays."""
    def update(
        self,
        *,
        raggedness: float = ...,
        softness: float = ...,
        order: int = ...,
        follow_layers: bool = ...,
        color: Color = ...,
        patch_1_color: Color = ...,
        patch_1_cover: float = ...,
        patch_1_size: float = ...,
        patch_2_color: Color = ...,
        patch_2_cover: float = ...,
        patch_2_size: float = ...,
        patch_3_color: Color = ...,
        patch_3_cover: float = ...,
        patch_3_size: float = ...,
        patch_4_color: Color = ...,
        patch_4_cover: float = ...,
        patch_4_size: float = ...,
        patch_softness: float = ...,
        patch_seed: int = ...,
        soil_brightness: float = ...,
        far_grass: float = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Skyline(CurveHandle):
    """A range whose outline was drawn over the camera's view. Its object is the crest's
    curve."""

    distance: float
    """How far the crest is from the camera, over level ground. The outline stays as it was
    drawn (m)"""
    width: float
    """Depth of the range, from its near foot to its far foot (m)"""
    sharpness: float
    """From round shoulders to a sharp crest"""
    roughness: float
    """Strength of the spurs and gullies on the flanks"""
    seed: int
    """Picks other spurs and gullies"""
    def update(
        self,
        *,
        distance: float = ...,
        width: float = ...,
        sharpness: float = ...,
        roughness: float = ...,
        seed: int = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class WaterHandle(CurveHandle):
    """The handle of a stream or a pond, whose water's colors are its ground's."""

class Terrain(Ground):
    """Land that Greensward generates. It has the settings of a ground too."""

    shape: Literal["hills", "flat", "mountains", "terraces", "island", "heightmap"]
    """The kind of land"""
    size: float
    """Length of the longer side (m)"""
    height: float
    """From the lowest ground to the highest (m)"""
    scale: float
    """Width of the largest hills (m)"""
    seed: int
    """Picks another land"""
    resolution: int
    """Vertices along the longer side: at most 2049, or as many as the heightmap has"""
    detail: float
    """Number of finer and finer layers of noise"""
    roughness: float
    """Strength of each finer layer"""
    warp: float
    """Twists hills and ridges into winding forms"""
    offset_x: float
    """Shows the land that lies this far east (m)"""
    offset_y: float
    """Shows the land that lies this far north (m)"""
    base: float
    """Raises the whole land. For a heightmap, the height of its lowest point (m)"""
    terraces: int
    """Number of steps over the full height"""
    ridges: float
    """Sharp crests, with buttresses and gullies down their flanks"""
    valley: float
    """Lowers a winding valley that runs north through the origin"""
    erosion: float
    """How much of the computed erosion is applied"""
    fine_shading: bool
    """Shade the land by all of its heightmap, where that is finer than the mesh"""
    water: bool
    """Fill the land up to a level. No grass grows under water"""
    water_level: float
    """Height of the surface above the terrain's origin (m)"""
    water_color: Color
    """Color of deep water"""
    shallows_color: Color
    """Color of water near the shore"""
    shallows_depth: float
    """Depth at which the shallows end. Foam and ripples scale with it (m)"""
    far_hills: bool
    """A light ring of hills around the land, which hides its border"""
    far_hills_height: float
    """Height of the ring against the land's own"""
    far_hills_seed: int
    """Picks other hills"""
    def update(
        self,
        *,
        shape: Literal["hills", "flat", "mountains", "terraces", "island", "heightmap"] = ...,
        size: float = ...,
        height: float = ...,
        scale: float = ...,
        seed: int = ...,
        resolution: int = ...,
        detail: float = ...,
        roughness: float = ...,
        warp: float = ...,
        offset_x: float = ...,
        offset_y: float = ...,
        base: float = ...,
        terraces: int = ...,
        ridges: float = ...,
        valley: float = ...,
        erosion: float = ...,
        fine_shading: bool = ...,
        water: bool = ...,
        water_level: float = ...,
        water_color: Color = ...,
        shallows_color: Color = ...,
        shallows_depth: float = ...,
        far_hills: bool = ...,
        far_hills_height: float = ...,
        far_hills_seed: int = ...,
        color: Color = ...,
        patch_1_color: Color = ...,
        patch_1_cover: float = ...,
        patch_1_size: float = ...,
        patch_2_color: Color = ...,
        patch_2_cover: float = ...,
        patch_2_size: float = ...,
        patch_3_color: Color = ...,
        patch_3_cover: float = ...,
        patch_3_size: float = ...,
        patch_4_color: Color = ...,
        patch_4_cover: float = ...,
        patch_4_size: float = ...,
        patch_softness: float = ...,
        patch_seed: int = ...,
        edge_softness: float = ...,
        edge_noise: float = ...,
        edge_size: float = ...,
        edge_height: float = ...,
        layer_contrast: float = ...,
        layer_patches: float = ...,
        soil_brightness: float = ...,
        seasonal_ground: bool = ...,
        shade_light: float = ...,
        far_grass: float = ...,
        reflection: float = ...,
        dirt_color: Color = ...,
        dirt_speck_color: Color = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused.

        `heightmap` takes the land from another file, or from the same file again, with the
        options of `add_terrain`. All that is on the terrain stays."""
    def settings(self) -> dict[str, Any]:
        """Every setting's current value, by name. A converted terrain has no shape settings."""
    @property
    def filled_cells(self) -> int:
        """How many cells of the heightmap had no data, and were filled from their neighbors."""
    def heights(self) -> numpy.ndarray:
        """World heights in meters as evaluated, with the first row north."""
    def erode(
        self,
        *,
        strength: float = ...,
        thermal: float = ...,
        talus_angle: float = ...,
        seed: int = ...,
    ) -> None:
        """Carve valleys and leave scree, in place of any earlier erosion.

        Takes `strength`, `thermal`, `talus_angle` and `seed`. The `erosion` setting dials
        it back."""
    def remove_erosion(self) -> None: ...
    def convert_to_mesh(self) -> None:
        """Free the land for sculpting. Its landforms, grass, layers, paths and water stay."""
    def remove(self) -> None:
        """Remove the terrain and its grass."""

class Fence(Rooted):
    """A fence, a wall or a hedge. Its object is what is built, and `curve` is what it
    follows."""

    kind: Literal["rail", "picket", "wall", "hedge", "objects"]
    """What is built. Another kind brings its own size and colors"""
    height: float
    """Height above the ground (m)"""
    spacing: float
    """About how far apart the posts stand. A panel of your own sets that by its length (m)"""
    thickness: float
    """Width at the foot (m)"""
    wear: float
    """Posts lean, rails sag and fall, a wall tumbles, and a hedge grows wild"""
    seed: int
    """Picks other flaws"""
    offset: float
    """Moves it to the left of an open curve, or out from a closed one (m)"""
    post: bpy.types.Object | ObjectHandle | None
    """The object for each post, with its children. Its origin is its foot"""
    panel: bpy.types.Object | ObjectHandle | None
    """The object between two posts, with its children. It is stretched along the longer of
    its X and Y"""
    gates: bool
    """Hangs a gate where a path runs through. Off leaves a gap"""
    gate_opening: float
    """0 shuts the gates, and 1 swings them clear of the path"""
    tall_grass: float
    """How much taller the grass grows at its foot. 1 doubles its height"""
    wood_color: Color
    """Color of the timber, and of the gates"""
    stone_color: Color
    """Color of the stones"""
    moss: float
    """How much moss grows on timber and stone"""
    leaf_color: Color
    """Color of the leaves"""
    highlight_color: Color
    """Color of the leaves on top"""
    evergreen: bool
    """It keeps its leaves and their color, and only takes snow"""
    autumn_color: Color
    """What the first leaves turn to"""
    late_autumn_color: Color
    """What the last leaves turn to"""
    stiffness: float
    """How little the wind and gusts move it. 1 stands still"""
    @property
    def curve(self) -> bpy.types.Object: ...
    def roots(self) -> numpy.ndarray:
        """World positions, (N, 3), of the feet of its posts, or of a wall's or hedge's
        sections.

        They are in their order along each unbroken run. A shared post belongs to one fence
        only."""
    def update(
        self,
        *,
        kind: Literal["rail", "picket", "wall", "hedge", "objects"] = ...,
        height: float = ...,
        spacing: float = ...,
        thickness: float = ...,
        wear: float = ...,
        seed: int = ...,
        offset: float = ...,
        post: bpy.types.Object | ObjectHandle | None = ...,
        panel: bpy.types.Object | ObjectHandle | None = ...,
        gates: bool = ...,
        gate_opening: float = ...,
        tall_grass: float = ...,
        wood_color: Color = ...,
        stone_color: Color = ...,
        moss: float = ...,
        leaf_color: Color = ...,
        highlight_color: Color = ...,
        evergreen: bool = ...,
        autumn_color: Color = ...,
        late_autumn_color: Color = ...,
        stiffness: float = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Field(Rooted):
    """Grass or a scatter."""
    @property
    def masks(self) -> list[Mask]: ...
    def add_mask(
        self,
        source: str,
        *,
        target: Literal["density", "height", "both"] = ...,
        group: str = ...,
        image: Picture | None = ...,
        channel: Literal["gray", "red", "green", "blue", "alpha"] = ...,
        layer: str = ...,
        scatter: bpy.types.Object | ObjectHandle | None = ...,
        props: bpy.types.Collection | None = ...,
        curve: bpy.types.Object | ObjectHandle | None = ...,
        distance: float = ...,
        required: bool = ...,
        noise_size: float = ...,
        noise_cover: float = ...,
        seed: int = ...,
        slope_min: float = ...,
        slope_max: float = ...,
        elevation_min: float = ...,
        elevation_max: float = ...,
        altitude_min: float = ...,
        altitude_max: float = ...,
        bearing: float = ...,
        bearing_spread: float = ...,
        softness: float = ...,
        invert: bool = ...,
        influence: float = ...,
    ) -> Mask:
        """Make density or height follow the ground. Masks multiply."""

class Plants(Rooted):
    """What a scatter and a prop share."""
    def save_kind(self, path: str | pathlib.Path) -> None:
        """Write its species, with its present size, colors and spacing, as a .toml file.

        Give that path as `kind` to grow it anywhere, or edit the file to change its shape."""

class Pond(WaterHandle):
    """A pond. Its object is the curve, and its water's colors are its ground's."""

    depth: float
    """Depth of the water in its middle (m)"""
    height: float
    """Raises or lowers the water from the level that the land gives it (m)"""
    bank_width: float
    """Mean width of the bare shore (m)"""
    rocks: float
    """How many rocks stand along the shore"""
    lilies: float
    """How much of the shallows water lilies cover"""
    bank_color: Color
    """Color of the pebbles and the rocks"""
    water_color: Color
    """Color of deep water"""
    shallows_color: Color
    """Color of water near the shore"""
    def shore(self) -> numpy.ndarray:
        """World positions, (N, 3), on the waterline, in their order along the curve."""
    def update(
        self,
        *,
        depth: float = ...,
        height: float = ...,
        bank_width: float = ...,
        rocks: float = ...,
        lilies: float = ...,
        bank_color: Color = ...,
        water_color: Color = ...,
        shallows_color: Color = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Stream(WaterHandle):
    """A stream. Its object is the curve, and its water's colors are its ground's."""

    width: float
    """Width of the water where the curve's radius is 1 (m)"""
    depth: float
    """Depth of the water in its middle (m)"""
    speed: float
    """How fast the water runs on level ground (m/s)"""
    fall_height: float
    """Gathers the descent into waterfalls this high, with pools between. 0 follows the
    land (m)"""
    rocks: float
    """How many rocks stand in the water and along it"""
    bank_width: float
    """Width of the bare strip on each side (m)"""
    bank_color: Color
    """Color of the pebbles and the rocks"""
    water_color: Color
    """Color of deep water"""
    shallows_color: Color
    """Color of water near the shore"""
    def course(self) -> numpy.ndarray:
        """World positions, (N, 3), along the middle of the water's surface, source first."""
    def update(
        self,
        *,
        width: float = ...,
        depth: float = ...,
        speed: float = ...,
        fall_height: float = ...,
        rocks: float = ...,
        bank_width: float = ...,
        bank_color: Color = ...,
        water_color: Color = ...,
        shallows_color: Color = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Grass(Field):
    """A field of grass. It has the patch colors of its ground or region as settings too."""

    style: Literal["sprite", "cross", "blade", "object"]
    """Camera-facing sprites, crossed quads, real blades, or your own objects"""
    density: float
    """Tufts on each square meter of ground (/m²)"""
    height: float
    """Mean height of a tuft (m)"""
    width: float
    """Mean width of a tuft (m)"""
    height_deviation: float
    """Standard deviation of the height, as a share of it"""
    seed: int
    """Picks other places for the tufts"""
    undersides: bool
    """Grow on the underside of a closed mesh too, as on a planet"""
    rows: float
    """Distance from one row to the next. 0 grows no rows (m)"""
    follow_contours: bool
    """Rows curve with the land's contours, and keep their distance"""
    row_direction: float
    """Turns straight rows counterclockwise, from a region's long side or else from +X (°)"""
    furrows: float
    """Share of the distance between rows that is bare earth"""
    furrow_color: Color
    """Color of the bare earth"""
    sprite: Picture
    """A built-in sheet's name, an image file or an image"""
    sprite_columns: int
    """Sprites across the image. Each tuft picks one"""
    sprite_rows: int
    """Sprites down the image"""
    coloring: Literal["tinted", "own", "petals"]
    """Tinted: light and dark of one color. Own: the image's colors. Petals: gray is
    tinted, pure green is grass, the rest is kept"""
    fake_perspective: float
    """Widens tips that lean toward the camera, and narrows those that lean away"""
    card_shading: float
    """How much of the blades' shading the other styles take"""
    quads: int
    """Upright quads in a tuft"""
    cap_share: float
    """How many tufts in a hundred carry a flat cap of flowers (%)"""
    cap_color: Color
    """Tint of the flowers on caps"""
    cap_sprite: Picture
    """A built-in sheet's name, an image file or an image"""
    cap_columns: int
    """Sprites across the image. Each tuft picks one"""
    cap_rows: int
    """Sprites down the image"""
    cap_coloring: Literal["petals", "tinted", "own"]
    """Tinted: light and dark of one color. Own: the image's colors. Petals: gray is
    tinted, pure green is grass, the rest is kept"""
    blade_width: float
    """Mean width of a blade (m)"""
    width_deviation: float
    """Standard deviation of the width, as a share of it"""
    inclination: float
    """Mean angle between upright and the line from root to tip (°)"""
    inclination_deviation: float
    """Standard deviation of the inclination (°)"""
    rotation: float
    """Mean direction of the lean, counterclockwise from +X (°)"""
    rotation_deviation: float
    """Standard deviation of the rotation (°)"""
    curve: float
    """0 is a straight blade, and 1 an arc that leaves the ground upright"""
    clumping: float
    """How much neighbors share their height, facing and tint"""
    clump_size: float
    """Width of a clump (m)"""
    root_brightness: float
    """Multiplies the color at the root"""
    tip_brightness: float
    """Multiplies the color at the tip"""
    tip_tint: Color
    """Colors the tips"""
    color_map: float
    """How much a broad noise varies the color"""
    color_map_size: float
    """Width of its blotches (m)"""
    sheen: float
    """Shine of tips that a gust presses down"""
    backlight: float
    """Glow of tips seen against the sun"""
    relief: float
    """How much each blade's own lean changes its light"""
    plant: bpy.types.Object | ObjectHandle | None
    """The object to plant. Its origin is its root"""
    plants: bpy.types.Collection | None
    """Objects to plant, each picked at random"""
    own_materials: bool
    """Plants keep their materials. Off colors them like the grass"""
    accent_1_share: float
    """How many tufts in a hundred become this accent (%)"""
    accent_1_scale: float
    """Its height against the grass's"""
    accent_1_aspect: float
    """Its width against its height"""
    accent_1_lift: float
    """Raises it above its root, by at most 0.6 of the grass's height there (m)"""
    accent_1_color: Color
    """Its tint"""
    accent_1_sprite: Picture
    """A built-in sheet's name, an image file or an image"""
    accent_1_columns: int
    """Sprites across the image. Each tuft picks one"""
    accent_1_rows: int
    """Sprites down the image"""
    accent_1_coloring: Literal["petals", "tinted", "own"]
    """Tinted: light and dark of one color. Own: the image's colors. Petals: gray is
    tinted, pure green is grass, the rest is kept"""
    accent_2_share: float
    """How many tufts in a hundred become this accent (%)"""
    accent_2_scale: float
    """Its height against the grass's"""
    accent_2_aspect: float
    """Its width against its height"""
    accent_2_lift: float
    """Raises it above its root, by at most 0.6 of the grass's height there (m)"""
    accent_2_color: Color
    """Its tint"""
    accent_2_sprite: Picture
    """A built-in sheet's name, an image file or an image"""
    accent_2_columns: int
    """Sprites across the image. Each tuft picks one"""
    accent_2_rows: int
    """Sprites down the image"""
    accent_2_coloring: Literal["petals", "tinted", "own"]
    """Tinted: light and dark of one color. Own: the image's colors. Petals: gray is
    tinted, pure green is grass, the rest is kept"""
    accent_3_share: float
    """How many tufts in a hundred become this accent (%)"""
    accent_3_scale: float
    """Its height against the grass's"""
    accent_3_aspect: float
    """Its width against its height"""
    accent_3_lift: float
    """Raises it above its root, by at most 0.6 of the grass's height there (m)"""
    accent_3_color: Color
    """Its tint"""
    accent_3_sprite: Picture
    """A built-in sheet's name, an image file or an image"""
    accent_3_columns: int
    """Sprites across the image. Each tuft picks one"""
    accent_3_rows: int
    """Sprites down the image"""
    accent_3_coloring: Literal["petals", "tinted", "own"]
    """Tinted: light and dark of one color. Own: the image's colors. Petals: gray is
    tinted, pure green is grass, the rest is kept"""
    color_source: Literal["ground", "image", "attribute"]
    """The ground's patches and layers, an image on its UVs, or its color attribute"""
    color_image: Picture | None
    """The image read at each root"""
    color_attribute: str
    """The color attribute read at each root"""
    uv_map: str
    """The UV map for images. Without one, an image spans the ground from above"""
    obstacles: bpy.types.Collection | None
    """No grass grows inside these objects, or where it would touch them"""
    obstacle_margin: float
    """Bare ground around an obstacle (m)"""
    obstacle_softness: float
    """Further distance over which the grass comes back (m)"""
    root_shadows: bool
    """Under stylized shading, each tuft is wholly in or out of the sun's shadows, judged
    at its root"""
    cast_shadows: bool
    """Tufts cast real shadows, which move with the wind"""
    natural_light: float
    """Under scene shading, blends from the ground's normal to each blade's own, with light
    shining through"""
    stiffness: float
    """How little the wind and gusts move a tuft. 1 stands still"""
    push_angle: float
    """How far a character's full push, or a local gust's, turns a tuft (°)"""
    seasonal: bool
    """It turns with the season"""
    lod: bool
    """Thin distant grass and leave out what the camera cannot see"""
    detail_distance: float
    """Where thinning starts, for a 50 mm lens. Other lenses and orthographic cameras go by
    size on screen (m)"""
    endless: bool
    """Grow grass only around the camera, on land of any size"""
    reach: float
    """Distance at which endless grass has melted into the ground (m)"""
    viewport_share: float
    """Share of the tufts that the viewport shows. Renders show them all"""
    tuft_limit: int
    """A field that would have more tufts is thinned evenly"""
    color: Color
    """Color of the ground and its grass, between the patches"""
    patch_1_color: Color
    """Color of this kind of patch"""
    patch_1_cover: float
    """Share of the ground that it takes. Later patches lie on top"""
    patch_1_size: float
    """Width of a patch (m)"""
    patch_2_color: Color
    """Color of this kind of patch"""
    patch_2_cover: float
    """Share of the ground that it takes. Later patches lie on top"""
    patch_2_size: float
    """Width of a patch (m)"""
    patch_3_color: Color
    """Color of this kind of patch"""
    patch_3_cover: float
    """Share of the ground that it takes. Later patches lie on top"""
    patch_3_size: float
    """Width of a patch (m)"""
    patch_4_color: Color
    """Color of this kind of patch"""
    patch_4_cover: float
    """Share of the ground that it takes. Later patches lie on top"""
    patch_4_size: float
    """Width of a patch (m)"""
    patch_softness: float
    """Blurs the edges of patches"""
    patch_seed: int
    """Picks another layout of patches"""
    def roots(self) -> numpy.ndarray:
        """World positions, (N, 3), of the tufts that the viewport draws now."""
    def update(
        self,
        *,
        style: Literal["sprite", "cross", "blade", "object"] = ...,
        density: float = ...,
        height: float = ...,
        width: float = ...,
        height_deviation: float = ...,
        seed: int = ...,
        undersides: bool = ...,
        rows: float = ...,
        follow_contours: bool = ...,
        row_direction: float = ...,
        furrows: float = ...,
        furrow_color: Color = ...,
        sprite: Picture = ...,
        sprite_columns: int = ...,
        sprite_rows: int = ...,
        coloring: Literal["tinted", "own", "petals"] = ...,
        fake_perspective: float = ...,
        card_shading: float = ...,
        quads: int = ...,
        cap_share: float = ...,
        cap_color: Color = ...,
        cap_sprite: Picture = ...,
        cap_columns: int = ...,
        cap_rows: int = ...,
        cap_coloring: Literal["petals", "tinted", "own"] = ...,
        blade_width: float = ...,
        width_deviation: float = ...,
        inclination: float = ...,
        inclination_deviation: float = ...,
        rotation: float = ...,
        rotation_deviation: float = ...,
        curve: float = ...,
        clumping: float = ...,
        clump_size: float = ...,
        root_brightness: float = ...,
        tip_brightness: float = ...,
        tip_tint: Color = ...,
        color_map: float = ...,
        color_map_size: float = ...,
        sheen: float = ...,
        backlight: float = ...,
        relief: float = ...,
        plant: bpy.types.Object | ObjectHandle | None = ...,
        plants: bpy.types.Collection | None = ...,
        own_materials: bool = ...,
        accent_1_share: float = ...,
        accent_1_scale: float = ...,
        accent_1_aspect: float = ...,
        accent_1_lift: float = ...,
        accent_1_color: Color = ...,
        accent_1_sprite: Picture = ...,
        accent_1_columns: int = ...,
        accent_1_rows: int = ...,
        accent_1_coloring: Literal["petals", "tinted", "own"] = ...,
        accent_2_share: float = ...,
        accent_2_scale: float = ...,
        accent_2_aspect: float = ...,
        accent_2_lift: float = ...,
        accent_2_color: Color = ...,
        accent_2_sprite: Picture = ...,
        accent_2_columns: int = ...,
        accent_2_rows: int = ...,
        accent_2_coloring: Literal["petals", "tinted", "own"] = ...,
        accent_3_share: float = ...,
        accent_3_scale: float = ...,
        accent_3_aspect: float = ...,
        accent_3_lift: float = ...,
        accent_3_color: Color = ...,
        accent_3_sprite: Picture = ...,
        accent_3_columns: int = ...,
        accent_3_rows: int = ...,
        accent_3_coloring: Literal["petals", "tinted", "own"] = ...,
        color_source: Literal["ground", "image", "attribute"] = ...,
        color_image: Picture | None = ...,
        color_attribute: str = ...,
        uv_map: str = ...,
        obstacles: bpy.types.Collection | None = ...,
        obstacle_margin: float = ...,
        obstacle_softness: float = ...,
        root_shadows: bool = ...,
        cast_shadows: bool = ...,
        natural_light: float = ...,
        stiffness: float = ...,
        push_angle: float = ...,
        seasonal: bool = ...,
        lod: bool = ...,
        detail_distance: float = ...,
        endless: bool = ...,
        reach: float = ...,
        viewport_share: float = ...,
        tuft_limit: int = ...,
        color: Color = ...,
        patch_1_color: Color = ...,
        patch_1_cover: float = ...,
        patch_1_size: float = ...,
        patch_2_color: Color = ...,
        patch_2_cover: float = ...,
        patch_2_size: float = ...,
        patch_3_color: Color = ...,
        patch_3_cover: float = ...,
        patch_3_size: float = ...,
        patch_4_color: Color = ...,
        patch_4_cover: float = ...,
        patch_4_size: float = ...,
        patch_softness: float = ...,
        patch_seed: int = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Bushes(Plants):
    """A hedge as the plants of a scatter."""

    kind: Literal[
        "oak",
        "acacia",
        "apple",
        "birch",
        "blossom",
        "bush",
        "cypress",
        "dead_tree",
        "fir",
        "flowering_shrub",
        "jungle_tree",
        "maple",
        "olive",
        "pine",
        "poplar",
        "tree",
        "vine",
        "willow",
        "agave",
        "banana",
        "fern",
        "palm",
        "sunflower",
        "bamboo",
        "corn",
        "heather",
        "lavender",
        "reeds",
        "water_lily",
        "boulder",
        "cactus",
        "log",
        "mushroom",
        "rock",
        "stump",
        "objects",
    ]
    """What grows: a name, or the path of a species' file. Another kind brings its own size
    and colors"""
    height: float
    """Height of a plant of mean size (m)"""
    crown_width: float
    """Width against the kind's own"""
    age: float
    """0 is a sapling, 0.5 is full-grown at its height, and 1 is a veteran"""
    age_variation: float
    """How much younger or older than that a plant may be"""
    lean: float
    """How far a prevailing wind has bent it. A prop leans along its own X axis"""
    fullness: float
    """Share of the leaves that it has"""
    leaf_size: float
    """Size of the leaves against the kind's own"""
    plant: bpy.types.Object | ObjectHandle | None
    """The object to scatter, with its children. Its origin is its root"""
    plants: bpy.types.Collection | None
    """Objects to scatter, each with its children, picked at random"""
    own_materials: bool
    """Objects keep their materials. Off gives them the leaf and body colors"""
    leaf_color: Color
    """Color of the leaves, or of moss"""
    highlight_color: Color
    """Color of the leaves on top"""
    body_color: Color
    """Color of the bark or the stone"""
    flower_color: Color
    """Color of the flowers or the fruit, on kinds that have any"""
    color_variation: float
    """How much each plant's tint differs"""
    root_shadows: bool
    """Under stylized shading, a plant's leaves are shaded where the land, an object or a
    taller kind hides its top from the sun"""
    seasonal: bool
    """It turns with the season"""
    evergreen: bool
    """It keeps its leaves and their color, and only takes snow"""
    blossom_color: Color
    """Color of the blossom in spring, on kinds that have any"""
    autumn_color: Color
    """What the first plants turn to"""
    late_autumn_color: Color
    """What the last plants turn to"""
    stiffness: float
    """How little the wind and gusts move a plant. 1 stands still"""
    push_angle: float
    """How far a character's full push turns a plant (°)"""
    lod: bool
    """Give distant plants fewer and larger leaves, and leave out what the camera cannot
    see"""
    detail_distance: float
    """Where plants first get simpler, for a 50 mm lens (m)"""
    def update(
        self,
        *,
        kind: Literal[
            "oak",
            "acacia",
            "apple",
            "birch",
            "blossom",
            "bush",
            "cypress",
            "dead_tree",
            "fir",
            "flowering_shrub",
            "jungle_tree",
            "maple",
            "olive",
            "pine",
            "poplar",
            "tree",
            "vine",
            "willow",
            "agave",
            "banana",
            "fern",
            "palm",
            "sunflower",
            "bamboo",
            "corn",
            "heather",
            "lavender",
            "reeds",
            "water_lily",
            "boulder",
            "cactus",
            "log",
            "mushroom",
            "rock",
            "stump",
            "objects",
        ] = ...,
        height: float = ...,
        crown_width: float = ...,
        age: float = ...,
        age_variation: float = ...,
        lean: float = ...,
        fullness: float = ...,
        leaf_size: float = ...,
        plant: bpy.types.Object | ObjectHandle | None = ...,
        plants: bpy.types.Collection | None = ...,
        own_materials: bool = ...,
        leaf_color: Color = ...,
        highlight_color: Color = ...,
        body_color: Color = ...,
        flower_color: Color = ...,
        color_variation: float = ...,
        root_shadows: bool = ...,
        seasonal: bool = ...,
        evergreen: bool = ...,
        blossom_color: Color = ...,
        autumn_color: Color = ...,
        late_autumn_color: Color = ...,
        stiffness: float = ...,
        push_angle: float = ...,
        lod: bool = ...,
        detail_distance: float = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Plant(Plants):
    """One tree, bush or stone. It stays on its ground as it is moved."""

    seed: int
    """Picks another shape"""
    lift: float
    """Height above the ground (m)"""
    random: float
    """From 0 to 1, picks its tint and when it sways and turns. Below 0, the seed does"""
    kind: Literal[
        "oak",
        "acacia",
        "apple",
        "birch",
        "blossom",
        "bush",
        "cypress",
        "dead_tree",
        "fir",
        "flowering_shrub",
        "jungle_tree",
        "maple",
        "olive",
        "pine",
        "poplar",
        "tree",
        "vine",
        "willow",
        "agave",
        "banana",
        "fern",
        "palm",
        "sunflower",
        "bamboo",
        "corn",
        "heather",
        "lavender",
        "reeds",
        "water_lily",
        "boulder",
        "cactus",
        "log",
        "mushroom",
        "rock",
        "stump",
        "objects",
    ]
    """What grows: a name, or the path of a species' file. Another kind brings its own size
    and colors"""
    height: float
    """Height of a plant of mean size (m)"""
    crown_width: float
    """Width against the kind's own"""
    age: float
    """0 is a sapling, 0.5 is full-grown at its height, and 1 is a veteran"""
    age_variation: float
    """How much younger or older than that a plant may be"""
    lean: float
    """How far a prevailing wind has bent it. A prop leans along its own X axis"""
    fullness: float
    """Share of the leaves that it has"""
    leaf_size: float
    """Size of the leaves against the kind's own"""
    plant: bpy.types.Object | ObjectHandle | None
    """The object to scatter, with its children. Its origin is its root"""
    plants: bpy.types.Collection | None
    """Objects to scatter, each with its children, picked at random"""
    own_materials: bool
    """Objects keep their materials. Off gives them the leaf and body colors"""
    leaf_color: Color
    """Color of the leaves, or of moss"""
    highlight_color: Color
    """Color of the leaves on top"""
    body_color: Color
    """Color of the bark or the stone"""
    flower_color: Color
    """Color of the flowers or the fruit, on kinds that have any"""
    color_variation: float
    """How much each plant's tint differs"""
    root_shadows: bool
    """Under stylized shading, a plant's leaves are shaded where the land, an object or a
    taller kind hides its top from the sun"""
    seasonal: bool
    """It turns with the season"""
    evergreen: bool
    """It keeps its leaves and their color, and only takes snow"""
    blossom_color: Color
    """Color of the blossom in spring, on kinds that have any"""
    autumn_color: Color
    """What the first plants turn to"""
    late_autumn_color: Color
    """What the last plants turn to"""
    stiffness: float
    """How little the wind and gusts move a plant. 1 stands still"""
    push_angle: float
    """How far a character's full push turns a plant (°)"""
    lod: bool
    """Give distant plants fewer and larger leaves, and leave out what the camera cannot
    see"""
    detail_distance: float
    """Where plants first get simpler, for a 50 mm lens (m)"""
    def keyframe(self, name: str, frame: float) -> None:
        """Key a setting's current value at a frame."""
    def update(
        self,
        *,
        seed: int = ...,
        lift: float = ...,
        random: float = ...,
        kind: Literal[
            "oak",
            "acacia",
            "apple",
            "birch",
            "blossom",
            "bush",
            "cypress",
            "dead_tree",
            "fir",
            "flowering_shrub",
            "jungle_tree",
            "maple",
            "olive",
            "pine",
            "poplar",
            "tree",
            "vine",
            "willow",
            "agave",
            "banana",
            "fern",
            "palm",
            "sunflower",
            "bamboo",
            "corn",
            "heather",
            "lavender",
            "reeds",
            "water_lily",
            "boulder",
            "cactus",
            "log",
            "mushroom",
            "rock",
            "stump",
            "objects",
        ] = ...,
        height: float = ...,
        crown_width: float = ...,
        age: float = ...,
        age_variation: float = ...,
        lean: float = ...,
        fullness: float = ...,
        leaf_size: float = ...,
        plant: bpy.types.Object | ObjectHandle | None = ...,
        plants: bpy.types.Collection | None = ...,
        own_materials: bool = ...,
        leaf_color: Color = ...,
        highlight_color: Color = ...,
        body_color: Color = ...,
        flower_color: Color = ...,
        color_variation: float = ...,
        root_shadows: bool = ...,
        seasonal: bool = ...,
        evergreen: bool = ...,
        blossom_color: Color = ...,
        autumn_color: Color = ...,
        late_autumn_color: Color = ...,
        stiffness: float = ...,
        push_angle: float = ...,
        lod: bool = ...,
        detail_distance: float = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class _VisitedGrass(Grass):
    """A field whose parts are looked up once, since one pass reads a hundred of its
    settings."""
    def update(
        self,
        *,
        style: Literal["sprite", "cross", "blade", "object"] = ...,
        density: float = ...,
        height: float = ...,
        width: float = ...,
        height_deviation: float = ...,
        seed: int = ...,
        undersides: bool = ...,
        rows: float = ...,
        follow_contours: bool = ...,
        row_direction: float = ...,
        furrows: float = ...,
        furrow_color: Color = ...,
        sprite: Picture = ...,
        sprite_columns: int = ...,
        sprite_rows: int = ...,
        coloring: Literal["tinted", "own", "petals"] = ...,
        fake_perspective: float = ...,
        card_shading: float = ...,
        quads: int = ...,
        cap_share: float = ...,
        cap_color: Color = ...,
        cap_sprite: Picture = ...,
        cap_columns: int = ...,
        cap_rows: int = ...,
        cap_coloring: Literal["petals", "tinted", "own"] = ...,
        blade_width: float = ...,
        width_deviation: float = ...,
        inclination: float = ...,
        inclination_deviation: float = ...,
        rotation: float = ...,
        rotation_deviation: float = ...,
        curve: float = ...,
        clumping: float = ...,
        clump_size: float = ...,
        root_brightness: float = ...,
        tip_brightness: float = ...,
        tip_tint: Color = ...,
        color_map: float = ...,
        color_map_size: float = ...,
        sheen: float = ...,
        backlight: float = ...,
        relief: float = ...,
        plant: bpy.types.Object | ObjectHandle | None = ...,
        plants: bpy.types.Collection | None = ...,
        own_materials: bool = ...,
        accent_1_share: float = ...,
        accent_1_scale: float = ...,
        accent_1_aspect: float = ...,
        accent_1_lift: float = ...,
        accent_1_color: Color = ...,
        accent_1_sprite: Picture = ...,
        accent_1_columns: int = ...,
        accent_1_rows: int = ...,
        accent_1_coloring: Literal["petals", "tinted", "own"] = ...,
        accent_2_share: float = ...,
        accent_2_scale: float = ...,
        accent_2_aspect: float = ...,
        accent_2_lift: float = ...,
        accent_2_color: Color = ...,
        accent_2_sprite: Picture = ...,
        accent_2_columns: int = ...,
        accent_2_rows: int = ...,
        accent_2_coloring: Literal["petals", "tinted", "own"] = ...,
        accent_3_share: float = ...,
        accent_3_scale: float = ...,
        accent_3_aspect: float = ...,
        accent_3_lift: float = ...,
        accent_3_color: Color = ...,
        accent_3_sprite: Picture = ...,
        accent_3_columns: int = ...,
        accent_3_rows: int = ...,
        accent_3_coloring: Literal["petals", "tinted", "own"] = ...,
        color_source: Literal["ground", "image", "attribute"] = ...,
        color_image: Picture | None = ...,
        color_attribute: str = ...,
        uv_map: str = ...,
        obstacles: bpy.types.Collection | None = ...,
        obstacle_margin: float = ...,
        obstacle_softness: float = ...,
        root_shadows: bool = ...,
        cast_shadows: bool = ...,
        natural_light: float = ...,
        stiffness: float = ...,
        push_angle: float = ...,
        seasonal: bool = ...,
        lod: bool = ...,
        detail_distance: float = ...,
        endless: bool = ...,
        reach: float = ...,
        viewport_share: float = ...,
        tuft_limit: int = ...,
        color: Color = ...,
        patch_1_color: Color = ...,
        patch_1_cover: float = ...,
        patch_1_size: float = ...,
        patch_2_color: Color = ...,
        patch_2_cover: float = ...,
        patch_2_size: float = ...,
        patch_3_color: Color = ...,
        patch_3_cover: float = ...,
        patch_3_size: float = ...,
        patch_4_color: Color = ...,
        patch_4_cover: float = ...,
        patch_4_size: float = ...,
        patch_softness: float = ...,
        patch_seed: int = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

class Scatter(Plants, Field):
    """Trees, bushes, stones or the user's own objects, all over a ground."""

    density: float
    """Plants on each square meter, seen from above, as far as the spacing lets them (/m²)"""
    spacing: float
    """The least distance between two plants. In rows and avenues, the step from one to the
    next (m)"""
    clustering: float
    """Gathers the plants into groves, with smaller ones at the edge"""
    grove_size: float
    """Width of a grove (m)"""
    seed: int
    """Picks other places and shapes"""
    size_variation: float
    """How much smaller or larger than the mean a plant may be"""
    alignment: float
    """0 stands upright, and 1 square to the slope"""
    rows: float
    """Distance from one row to the next. 0 grows no rows (m)"""
    follow_contours: bool
    """Rows curve with the land's contours, and keep their distance"""
    row_direction: float
    """Turns straight rows counterclockwise, from a region's long side or else from +X (°)"""
    furrows: float
    """Share of the distance between rows that is bare earth"""
    furrow_color: Color
    """Color of the bare earth"""
    along: bpy.types.Object | ObjectHandle | None
    """A curve or a path, along which the plants stand as an avenue"""
    offset: float
    """Distance from the middle of the curve. 0 is one line, on the curve itself (m)"""
    sides: Literal["both", "left", "right"]
    """The sides with plants, looking from the curve's start to its end"""
    kind: Literal[
        "oak",
        "acacia",
        "apple",
        "birch",
        "blossom",
        "bush",
        "cypress",
        "dead_tree",
        "fir",
        "flowering_shrub",
        "jungle_tree",
        "maple",
        "olive",
        "pine",
        "poplar",
        "tree",
        "vine",
        "willow",
        "agave",
        "banana",
        "fern",
        "palm",
        "sunflower",
        "bamboo",
        "corn",
        "heather",
        "lavender",
        "reeds",
        "water_lily",
        "boulder",
        "cactus",
        "log",
        "mushroom",
        "rock",
        "stump",
        "objects",
    ]
    """What grows: a name, or the path of a species' file. Another kind brings its own size
    and colors"""
    height: float
    """Height of a plant of mean size (m)"""
    crown_width: float
    """Width against the kind's own"""
    age: float
    """0 is a sapling, 0.5 is full-grown at its height, and 1 is a veteran"""
    age_variation: float
    """How much younger or older than that a plant may be"""
    lean: float
    """How far a prevailing wind has bent it. A prop leans along its own X axis"""
    fullness: float
    """Share of the leaves that it has"""
    leaf_size: float
    """Size of the leaves against the kind's own"""
    plant: bpy.types.Object | ObjectHandle | None
    """The object to scatter, with its children. Its origin is its root"""
    plants: bpy.types.Collection | None
    """Objects to scatter, each with its children, picked at random"""
    own_materials: bool
    """Objects keep their materials. Off gives them the leaf and body colors"""
    leaf_color: Color
    """Color of the leaves, or of moss"""
    highlight_color: Color
    """Color of the leaves on top"""
    body_color: Color
    """Color of the bark or the stone"""
    flower_color: Color
    """Color of the flowers or the fruit, on kinds that have any"""
    color_variation: float
    """How much each plant's tint differs"""
    root_shadows: bool
    """Under stylized shading, a plant's leaves are shaded where the land, an object or a
    taller kind hides its top from the sun"""
    seasonal: bool
    """It turns with the season"""
    evergreen: bool
    """It keeps its leaves and their color, and only takes snow"""
    blossom_color: Color
    """Color of the blossom in spring, on kinds that have any"""
    autumn_color: Color
    """What the first plants turn to"""
    late_autumn_color: Color
    """What the last plants turn to"""
    stiffness: float
    """How little the wind and gusts move a plant. 1 stands still"""
    push_angle: float
    """How far a character's full push turns a plant (°)"""
    lod: bool
    """Give distant plants fewer and larger leaves, and leave out what the camera cannot
    see"""
    detail_distance: float
    """Where plants first get simpler, for a 50 mm lens (m)"""
    lean_direction: float
    """Where the plants lean to, as the wind's direction is given (°)"""
    clearance: float
    """Distance kept from paths, water and the feet of other scatters and props (m)"""
    obstacles: bpy.types.Collection | None
    """Nothing grows inside these objects, or where it would touch them"""
    obstacle_margin: float
    """Bare ground around an obstacle (m)"""
    obstacle_softness: float
    """Further distance over which the grass comes back (m)"""
    follow_layers: bool
    """Grow only as much as the ground's layers let grass grow"""
    floats: bool
    """Plants lie on the surface of lakes and ponds, and nowhere else"""
    wading: float
    """Plants also stand on banks, and in water up to this deep (m)"""
    stand_ins: bool
    """In EEVEE's renders of a wide wood, far plants cast their shadows from coarse shapes,
    and the farthest are one card each"""
    plant_limit: int
    """A scatter that would have more plants is thinned evenly"""
    uv_map: str
    """The UV map for images. Without one, an image spans the ground from above"""
    def roots(self) -> numpy.ndarray:
        """World positions, (N, 3), of all the plants."""
    def pick(self, location: Sequence[float] | Vector) -> Plant:
        """Make the plant nearest to a world X and Y a prop, and keep its place empty."""
    def remove(self) -> None:
        """Remove the scatter, and the curve that was drawn for it. Picked plants stay."""
    def convert_to_props(self) -> list[Plant]:
        """Replace the scatter by a prop for each plant, in a collection of their own."""
    def update(
        self,
        *,
        density: float = ...,
        spacing: float = ...,
        clustering: float = ...,
        grove_size: float = ...,
        seed: int = ...,
        size_variation: float = ...,
        alignment: float = ...,
        rows: float = ...,
        follow_contours: bool = ...,
        row_direction: float = ...,
        furrows: float = ...,
        furrow_color: Color = ...,
        along: bpy.types.Object | ObjectHandle | None = ...,
        offset: float = ...,
        sides: Literal["both", "left", "right"] = ...,
        kind: Literal[
            "oak",
            "acacia",
            "apple",
            "birch",
            "blossom",
            "bush",
            "cypress",
            "dead_tree",
            "fir",
            "flowering_shrub",
            "jungle_tree",
            "maple",
            "olive",
            "pine",
            "poplar",
            "tree",
            "vine",
            "willow",
            "agave",
            "banana",
            "fern",
            "palm",
            "sunflower",
            "bamboo",
            "corn",
            "heather",
            "lavender",
            "reeds",
            "water_lily",
            "boulder",
            "cactus",
            "log",
            "mushroom",
            "rock",
            "stump",
            "objects",
        ] = ...,
        height: float = ...,
        crown_width: float = ...,
        age: float = ...,
        age_variation: float = ...,
        lean: float = ...,
        fullness: float = ...,
        leaf_size: float = ...,
        plant: bpy.types.Object | ObjectHandle | None = ...,
        plants: bpy.types.Collection | None = ...,
        own_materials: bool = ...,
        leaf_color: Color = ...,
        highlight_color: Color = ...,
        body_color: Color = ...,
        flower_color: Color = ...,
        color_variation: float = ...,
        root_shadows: bool = ...,
        seasonal: bool = ...,
        evergreen: bool = ...,
        blossom_color: Color = ...,
        autumn_color: Color = ...,
        late_autumn_color: Color = ...,
        stiffness: float = ...,
        push_angle: float = ...,
        lod: bool = ...,
        detail_distance: float = ...,
        lean_direction: float = ...,
        clearance: float = ...,
        obstacles: bpy.types.Collection | None = ...,
        obstacle_margin: float = ...,
        obstacle_softness: float = ...,
        follow_layers: bool = ...,
        floats: bool = ...,
        wading: float = ...,
        stand_ins: bool = ...,
        plant_limit: int = ...,
        uv_map: str = ...,
    ) -> None:
        """Write several settings: all of them, or none if one is refused."""

def add_character(
    obj: bpy.types.Object | ObjectHandle,
    *,
    bone: str | None = ...,
    radius: float = ...,
    strength: float = ...,
    trail: float = ...,
    permanent: bool = ...,
    cut: bool = ...,
    cut_height: float = ...,
    falloff: float = ...,
    drop: float = ...,
    step_rate: float = ...,
) -> Character:
    """Let an object, or one bone of an armature, part the grass. Adding it again updates
    it."""

def add_cloud_shadows(*objects: bpy.types.Object | ObjectHandle) -> None:
    """Let the clouds darken objects that keep their own materials.

    A material that other objects use too is copied first."""

def add_drift(
    ground: bpy.types.Object | ObjectHandle,
    kind: str = ...,
    *,
    count: int = ...,
    size: float = ...,
    fall_speed: float = ...,
    reach: float = ...,
    color: Color = ...,
    second_color: Color = ...,
    seed: int = ...,
) -> Drift:
    """Fill the air over a ground with leaves, petals, seeds, fireflies, snow or rain."""

def add_fence(
    ground: bpy.types.Object | ObjectHandle,
    curve: bpy.types.Object | ObjectHandle,
    *,
    objects: bpy.types.Object | Sequence[bpy.types.Object] | bpy.types.Collection | None = ...,
    kind: Literal["rail", "picket", "wall", "hedge", "objects"] = ...,
    height: float = ...,
    spacing: float = ...,
    thickness: float = ...,
    wear: float = ...,
    seed: int = ...,
    offset: float = ...,
    post: bpy.types.Object | ObjectHandle | None = ...,
    panel: bpy.types.Object | ObjectHandle | None = ...,
    gates: bool = ...,
    gate_opening: float = ...,
    tall_grass: float = ...,
    wood_color: Color = ...,
    stone_color: Color = ...,
    moss: float = ...,
    leaf_color: Color = ...,
    highlight_color: Color = ...,
    evergreen: bool = ...,
    autumn_color: Color = ...,
    late_autumn_color: Color = ...,
    stiffness: float = ...,
    points: Sequence[float] | Sequence[Sequence[float]] = ...,
    closed: bool = ...,
    corners: bool = ...,
) -> Fence:
    """Build a fence, a wall or a hedge on a ground, straight below a curve.

    The curve may be anything else as well, such as a region's outline. `objects` are
    the user's own panel, or post and panel."""

def add_grass(
    ground: bpy.types.Object | ObjectHandle,
    *,
    style: Literal["sprite", "cross", "blade", "object"] = ...,
    density: float = ...,
    height: float = ...,
    width: float = ...,
    height_deviation: float = ...,
    seed: int = ...,
    undersides: bool = ...,
    rows: float = ...,
    follow_contours: bool = ...,
    row_direction: float = ...,
    furrows: float = ...,
    furrow_color: Color = ...,
    sprite: Picture = ...,
    sprite_columns: int = ...,
    sprite_rows: int = ...,
    coloring: Literal["tinted", "own", "petals"] = ...,
    fake_perspective: float = ...,
    card_shading: float = ...,
    quads: int = ...,
    cap_share: float = ...,
    cap_color: Color = ...,
    cap_sprite: Picture = ...,
    cap_columns: int = ...,
    cap_rows: int = ...,
    cap_coloring: Literal["petals", "tinted", "own"] = ...,
    blade_width: float = ...,
    width_deviation: float = ...,
    inclination: float = ...,
    inclination_deviation: float = ...,
    rotation: float = ...,
    rotation_deviation: float = ...,
    curve: float = ...,
    clumping: float = ...,
    clump_size: float = ...,
    root_brightness: float = ...,
    tip_brightness: float = ...,
    tip_tint: Color = ...,
    color_map: float = ...,
    color_map_size: float = ...,
    sheen: float = ...,
    backlight: float = ...,
    relief: float = ...,
    plant: bpy.types.Object | ObjectHandle | None = ...,
    plants: bpy.types.Collection | None = ...,
    own_materials: bool = ...,
    accent_1_share: float = ...,
    accent_1_scale: float = ...,
    accent_1_aspect: float = ...,
    accent_1_lift: float = ...,
    accent_1_color: Color = ...,
    accent_1_sprite: Picture = ...,
    accent_1_columns: int = ...,
    accent_1_rows: int = ...,
    accent_1_coloring: Literal["petals", "tinted", "own"] = ...,
    accent_2_share: float = ...,
    accent_2_scale: float = ...,
    accent_2_aspect: float = ...,
    accent_2_lift: float = ...,
    accent_2_color: Color = ...,
    accent_2_sprite: Picture = ...,
    accent_2_columns: int = ...,
    accent_2_rows: int = ...,
    accent_2_coloring: Literal["petals", "tinted", "own"] = ...,
    accent_3_share: float = ...,
    accent_3_scale: float = ...,
    accent_3_aspect: float = ...,
    accent_3_lift: float = ...,
    accent_3_color: Color = ...,
    accent_3_sprite: Picture = ...,
    accent_3_columns: int = ...,
    accent_3_rows: int = ...,
    accent_3_coloring: Literal["petals", "tinted", "own"] = ...,
    color_source: Literal["ground", "image", "attribute"] = ...,
    color_image: Picture | None = ...,
    color_attribute: str = ...,
    uv_map: str = ...,
    obstacles: bpy.types.Collection | None = ...,
    obstacle_margin: float = ...,
    obstacle_softness: float = ...,
    root_shadows: bool = ...,
    cast_shadows: bool = ...,
    natural_light: float = ...,
    stiffness: float = ...,
    push_angle: float = ...,
    seasonal: bool = ...,
    lod: bool = ...,
    detail_distance: float = ...,
    endless: bool = ...,
    reach: float = ...,
    viewport_share: float = ...,
    tuft_limit: int = ...,
    color: Color = ...,
    patch_1_color: Color = ...,
    patch_1_cover: float = ...,
    patch_1_size: float = ...,
    patch_2_color: Color = ...,
    patch_2_cover: float = ...,
    patch_2_size: float = ...,
    patch_3_color: Color = ...,
    patch_3_cover: float = ...,
    patch_3_size: float = ...,
    patch_4_color: Color = ...,
    patch_4_cover: float = ...,
    patch_4_size: float = ...,
    patch_softness: float = ...,
    patch_seed: int = ...,
) -> Grass:
    """Grow grass on any mesh object, or in a region. The mesh and its materials are left
    alone."""

def add_gust(
    obj: bpy.types.Object | ObjectHandle,
    kind: str = ...,
    *,
    radius: float = ...,
    strength: float = ...,
    duration: float = ...,
    repeat: bool = ...,
    start_frame: float = ...,
    axis: Literal["x", "y", "z", "-x", "-y", "-z"] = ...,
    spread: float = ...,
    location: Sequence[float] | Sequence[Sequence[float]] = ...,
    rotation: Sequence[float] | Sequence[Sequence[float]] = ...,
) -> Gust:
    """Let an object blow a "blast", a "swirl" or a "jet". Adding it again updates it."""

def add_landform(
    ground: bpy.types.Object | ObjectHandle,
    curve: bpy.types.Object | ObjectHandle,
    *,
    subdivide: bool = ...,
    kind: Literal["hill", "hollow", "ridge", "valley", "cliff", "pad"] = ...,
    height: float = ...,
    width: float = ...,
    falloff: float = ...,
    sharpness: float = ...,
    roughness: float = ...,
    seed: int = ...,
    through_points: bool = ...,
    flip: bool = ...,
    cut_angle: float = ...,
    fill_angle: float = ...,
    points: Sequence[float] | Sequence[Sequence[float]] = ...,
    closed: bool = ...,
    corners: bool = ...,
) -> Landform:
    """Shape a ground and the tiles around it, straight below a curve.

    The sizes that are not given suit the curve. A ridge that has no height, and whose
    curve lies above the land, passes through the curve's points. With `subdivide`, a
    ground that is too coarse is made finer. A cliff gives a terrain that has no layers
    one of turf and one of rock."""

def add_path(
    ground: bpy.types.Object | ObjectHandle,
    curve: bpy.types.Object | ObjectHandle,
    *,
    subdivide: bool = ...,
    width: float = ...,
    wear: float = ...,
    grade: float = ...,
    cut_angle: float = ...,
    fill_angle: float = ...,
    crossing: Literal["auto", "bridge", "arch", "stones", "ford"] = ...,
    wood_color: Color = ...,
    stone_color: Color = ...,
    depth: float = ...,
    sink: bool = ...,
    own_color: bool = ...,
    color: Color = ...,
    points: Sequence[float] | Sequence[Sequence[float]] = ...,
    closed: bool = ...,
) -> Path:
    """Wear a path into a ground, straight below a curve.

    With a `grade` it is a road, which runs on over the tiles around the ground. Unless
    a road is given a width, its width suits the land. With `subdivide`, a ground that
    is too coarse for a road is made finer."""

def add_pond(
    ground: bpy.types.Object | ObjectHandle,
    curve: bpy.types.Object | ObjectHandle,
    *,
    subdivide: bool = ...,
    depth: float = ...,
    height: float = ...,
    bank_width: float = ...,
    rocks: float = ...,
    lilies: float = ...,
    bank_color: Color = ...,
    water_color: Color = ...,
    shallows_color: Color = ...,
    points: Sequence[float] | Sequence[Sequence[float]] = ...,
) -> Pond:
    """Dig a pond into a ground and the tiles around it, straight below a closed curve.

    The water stands just under the lowest point of the rim. On a hillside, the pond is
    cut in and banked. With `subdivide`, a ground that is too coarse for the pond is
    made finer."""

def add_preset(preset: str | pathlib.Path = ..., seed: int = ...) -> bpy.types.Scene:
    """Build a built-in preset or a .toml recipe, and return its scene.

    An empty scene is filled. Otherwise the preset gets a new scene, which becomes the
    current one."""

def add_prop(
    ground: bpy.types.Object | ObjectHandle,
    kind: str | pathlib.Path = ...,
    location: Sequence[float] | Vector | None = ...,
    *,
    seed: int = ...,
    lift: float = ...,
    random: float = ...,
    height: float = ...,
    crown_width: float = ...,
    age: float = ...,
    age_variation: float = ...,
    lean: float = ...,
    fullness: float = ...,
    leaf_size: float = ...,
    plant: bpy.types.Object | ObjectHandle | None = ...,
    plants: bpy.types.Collection | None = ...,
    own_materials: bool = ...,
    leaf_color: Color = ...,
    highlight_color: Color = ...,
    body_color: Color = ...,
    flower_color: Color = ...,
    color_variation: float = ...,
    root_shadows: bool = ...,
    seasonal: bool = ...,
    evergreen: bool = ...,
    blossom_color: Color = ...,
    autumn_color: Color = ...,
    late_autumn_color: Color = ...,
    stiffness: float = ...,
    push_angle: float = ...,
    lod: bool = ...,
    detail_distance: float = ...,
    rotation: float = ...,
    tilt: Sequence[float] | Sequence[Sequence[float]] = ...,
    stretch: Sequence[float] | Sequence[Sequence[float]] = ...,
    scale: float = ...,
    color: Color = ...,
    scatter: str = ...,
    count: int = ...,
    spread: float = ...,
    route: Sequence[float] | Sequence[Sequence[float]] = ...,
    lantern: bool = ...,
    lantern_color: Color = ...,
    lantern_power: float = ...,
) -> Plant | Prop:
    """Stand a prop on a ground, at X and Y or else under the 3D cursor. It stays on the
    ground."""

def add_region(
    ground: bpy.types.Object | ObjectHandle,
    curve: bpy.types.Object | ObjectHandle,
    *,
    raggedness: float = ...,
    softness: float = ...,
    order: int = ...,
    follow_layers: bool = ...,
    color: Color = ...,
    patch_1_color: Color = ...,
    patch_1_cover: float = ...,
    patch_1_size: float = ...,
    patch_2_color: Color = ...,
    patch_2_cover: float = ...,
    patch_2_size: float = ...,
    patch_3_color: Color = ...,
    patch_3_cover: float = ...,
    patch_3_size: float = ...,
    patch_4_color: Color = ...,
    patch_4_cover: float = ...,
    patch_4_size: float = ...,
    patch_softness: float = ...,
    patch_seed: int = ...,
    soil_brightness: float = ...,
    far_grass: float = ...,
    points: Sequence[float] | Sequence[Sequence[float]] = ...,
    corners: bool = ...,
) -> Region:
    """Set apart the land straight below a closed curve, on a ground and the tiles around
    it.

    It starts bare, in the ground's colors, and on top of the earlier regions. Give it
    to `apply_mix`, `add_grass` or `add_scatter` in place of a ground."""

def add_scatter(
    ground: bpy.types.Object | ObjectHandle,
    *,
    objects: bpy.types.Object | bpy.types.Collection | None = ...,
    density: float = ...,
    spacing: float = ...,
    clustering: float = ...,
    grove_size: float = ...,
    seed: int = ...,
    size_variation: float = ...,
    alignment: float = ...,
    rows: float = ...,
    follow_contours: bool = ...,
    row_direction: float = ...,
    furrows: float = ...,
    furrow_color: Color = ...,
    along: bpy.types.Object | ObjectHandle | None = ...,
    offset: float = ...,
    sides: Literal["both", "left", "right"] = ...,
    kind: Literal[
        "oak",
        "acacia",
        "apple",
        "birch",
        "blossom",
        "bush",
        "cypress",
        "dead_tree",
        "fir",
        "flowering_shrub",
        "jungle_tree",
        "maple",
        "olive",
        "pine",
        "poplar",
        "tree",
        "vine",
        "willow",
        "agave",
        "banana",
        "fern",
        "palm",
        "sunflower",
        "bamboo",
        "corn",
        "heather",
        "lavender",
        "reeds",
        "water_lily",
        "boulder",
        "cactus",
        "log",
        "mushroom",
        "rock",
        "stump",
        "objects",
    ] = ...,
    height: float = ...,
    crown_width: float = ...,
    age: float = ...,
    age_variation: float = ...,
    lean: float = ...,
    fullness: float = ...,
    leaf_size: float = ...,
    plant: bpy.types.Object | ObjectHandle | None = ...,
    plants: bpy.types.Collection | None = ...,
    own_materials: bool = ...,
    leaf_color: Color = ...,
    highlight_color: Color = ...,
    body_color: Color = ...,
    flower_color: Color = ...,
    color_variation: float = ...,
    root_shadows: bool = ...,
    seasonal: bool = ...,
    evergreen: bool = ...,
    blossom_color: Color = ...,
    autumn_color: Color = ...,
    late_autumn_color: Color = ...,
    stiffness: float = ...,
    push_angle: float = ...,
    lod: bool = ...,
    detail_distance: float = ...,
    lean_direction: float = ...,
    clearance: float = ...,
    obstacles: bpy.types.Collection | None = ...,
    obstacle_margin: float = ...,
    obstacle_softness: float = ...,
    follow_layers: bool = ...,
    floats: bool = ...,
    wading: float = ...,
    stand_ins: bool = ...,
    plant_limit: int = ...,
    uv_map: str = ...,
) -> Scatter:
    """Scatter a kind of plant over any mesh or region, or else the user's object or
    collection.

    Without a density, it gathers into groves on wide land, and has a few plants on any
    land."""

def add_skyline(
    ground: bpy.types.Object | ObjectHandle,
    stroke: Sequence[Sequence[float]],
    *,
    distance: float = ...,
    width: float = ...,
    sharpness: float = ...,
    roughness: float = ...,
    seed: int = ...,
    points: Sequence[float] | Sequence[Sequence[float]] = ...,
    eye: Sequence[float] | Sequence[Sequence[float]] = ...,
) -> Skyline:
    """Raise or lower the land at a `distance` from the camera, until its outline is a
    stroke.

    The stroke's points are shares of the camera's frame, from its lower left corner.
    The camera's Clip End is raised if it would cut off the range."""

def add_stream(
    ground: bpy.types.Object | ObjectHandle,
    curve: bpy.types.Object | ObjectHandle,
    *,
    subdivide: bool = ...,
    width: float = ...,
    depth: float = ...,
    speed: float = ...,
    fall_height: float = ...,
    rocks: float = ...,
    bank_width: float = ...,
    bank_color: Color = ...,
    water_color: Color = ...,
    shallows_color: Color = ...,
) -> Stream:
    """Carve a stream into a ground, straight below a curve. It runs from the higher end.

    Unless it is given a width, its size suits the land. With `subdivide`, a ground that
    is too coarse for the width is made finer."""

def add_terrain(
    *,
    heightmap: str | pathlib.Path | Iterable[str | pathlib.Path] | None = ...,
    raw_width: int | None = ...,
    byte_order: str | None = ...,
    encoding: str | None = ...,
    normalize: bool = ...,
    shape: Literal["hills", "flat", "mountains", "terraces", "island", "heightmap"] = ...,
    size: float = ...,
    height: float = ...,
    scale: float = ...,
    seed: int = ...,
    resolution: int = ...,
    detail: float = ...,
    roughness: float = ...,
    warp: float = ...,
    offset_x: float = ...,
    offset_y: float = ...,
    base: float = ...,
    terraces: int = ...,
    ridges: float = ...,
    valley: float = ...,
    erosion: float = ...,
    fine_shading: bool = ...,
    water: bool = ...,
    water_level: float = ...,
    water_color: Color = ...,
    shallows_color: Color = ...,
    shallows_depth: float = ...,
    far_hills: bool = ...,
    far_hills_height: float = ...,
    far_hills_seed: int = ...,
    color: Color = ...,
    patch_1_color: Color = ...,
    patch_1_cover: float = ...,
    patch_1_size: float = ...,
    patch_2_color: Color = ...,
    patch_2_cover: float = ...,
    patch_2_size: float = ...,
    patch_3_color: Color = ...,
    patch_3_cover: float = ...,
    patch_3_size: float = ...,
    patch_4_color: Color = ...,
    patch_4_cover: float = ...,
    patch_4_size: float = ...,
    patch_softness: float = ...,
    patch_seed: int = ...,
    edge_softness: float = ...,
    edge_noise: float = ...,
    edge_size: float = ...,
    edge_height: float = ...,
    layer_contrast: float = ...,
    layer_patches: float = ...,
    soil_brightness: float = ...,
    seasonal_ground: bool = ...,
    shade_light: float = ...,
    far_grass: float = ...,
    reflection: float = ...,
    dirt_color: Color = ...,
    dirt_speck_color: Color = ...,
) -> Terrain:
    """Add land around the origin of the current scene.

    `heightmap` is a file, or a folder or list of tiles. With `normalize` off, a
    picture's black lies at `base` and its white at `base + height`. `encoding` is
    "gray", "terrain_rgb" or "terrarium"."""

def apply_mix(obj: bpy.types.Object | ObjectHandle, mix: str | pathlib.Path) -> list[Field]:
    """Cover a ground or a region with a built-in mix or a .toml file, and return its
    grass.

    All that the last mix brought is replaced. What was added since stays, and so does
    the weather."""

def apply_preset(
    obj: bpy.types.Object | ObjectHandle, preset: str | pathlib.Path, seed: int = ...
) -> list[Field]:
    """Give a ground a preset's grass, colors and layers, and its scene the weather, sky
    and sun.

    The ground's own grass and materials are replaced. Its shape and the camera are left
    alone."""

def apply_toon_material(*objects: bpy.types.Object | ObjectHandle) -> None:
    """Light objects with the grass's bands, clouds and fog, keeping their colors and
    textures.

    They get copies of their materials, so whatever else uses the originals stays as it
    is."""

def bake_maps(
    ground: bpy.types.Object | ObjectHandle,
    folder: str | pathlib.Path,
    *,
    size: int = ...,
    target: Literal["any", "unity", "unreal", "terrain3d"] = ...,
    width: float = ...,
    wear: float = ...,
    grade: float = ...,
    cut_angle: float = ...,
    fill_angle: float = ...,
    crossing: Literal["auto", "bridge", "arch", "stones", "ford"] = ...,
    wood_color: Color = ...,
    stone_color: Color = ...,
    depth: float = ...,
    sink: bool = ...,
    own_color: bool = ...,
    color: Color = ...,
) -> dict[str, pathlib.Path]:
    """Write a ground's maps, `size` pixels along its longer side. Returns the files by
    name."""

def bake_mesh(
    grass: bpy.types.Object | Field,
    frame: int | None = ...,
    *,
    lighting: Literal["baked", "none"] = ...,
) -> bpy.types.Object:
    """Add and return a still copy of a field as a plain mesh. The live field is hidden."""

def bake_trails(scene: bpy.types.Scene | None = ...) -> int:
    """Sample the characters' motion again, over the frame range. Returns how many were
    baked."""

def characters(scene: bpy.types.Scene | None = ...) -> list[Character]:
    """The characters of a scene, by default the current one."""

def drifts(scene: bpy.types.Scene | None = ...) -> list[Drift]:
    """The drifts of a scene, by default the current one."""

def export_animation(
    grass: bpy.types.Object | Grass,
    path: str | pathlib.Path,
    frames: Frames | None = ...,
    *,
    lighting: Literal["baked", "none"] = ...,
    width: float = ...,
    wear: float = ...,
    grade: float = ...,
    cut_angle: float = ...,
    fill_angle: float = ...,
    crossing: Literal["auto", "bridge", "arch", "stones", "ford"] = ...,
    wood_color: Color = ...,
    stone_color: Color = ...,
    depth: float = ...,
    sink: bool = ...,
    own_color: bool = ...,
    color: Color = ...,
) -> pathlib.Path:
    """Write a field's motion and colors to .abc or .usd.

    `frames` is (first, last): by default one loop of the weather, or else the scene's
    range."""

def export_gltf(
    path: str | pathlib.Path,
    scene: bpy.types.Scene | None = ...,
    *,
    lighting: Literal["baked", "none"] = ...,
    texture_size: int = ...,
    instancing: bool = ...,
    width: float = ...,
    wear: float = ...,
    grade: float = ...,
    cut_angle: float = ...,
    fill_angle: float = ...,
    crossing: Literal["auto", "bridge", "arch", "stones", "ford"] = ...,
    wood_color: Color = ...,
    stone_color: Color = ...,
    depth: float = ...,
    sink: bool = ...,
    own_color: bool = ...,
    color: Color = ...,
) -> pathlib.Path:
    """Write a scene's ground, grass, props, lights and camera to .glb or .gltf."""

def export_godot(
    folder: str | pathlib.Path,
    scene: bpy.types.Scene | None = ...,
    *,
    width: float = ...,
    wear: float = ...,
    grade: float = ...,
    cut_angle: float = ...,
    fill_angle: float = ...,
    crossing: Literal["auto", "bridge", "arch", "stones", "ford"] = ...,
    wood_color: Color = ...,
    stone_color: Color = ...,
    depth: float = ...,
    sink: bool = ...,
    own_color: bool = ...,
    color: Color = ...,
) -> pathlib.Path:
    """Write a scene as a level for Godot 4.4 or later. Returns the .tscn file.

    Inside an existing project, only a `greensward` folder is written."""

def export_sprites(
    subject: bpy.types.Object | Handle,
    path: str | pathlib.Path,
    *,
    width: float = ...,
    wear: float = ...,
    grade: float = ...,
    cut_angle: float = ...,
    fill_angle: float = ...,
    crossing: Literal["auto", "bridge", "arch", "stones", "ford"] = ...,
    wood_color: Color = ...,
    stone_color: Color = ...,
    depth: float = ...,
    sink: bool = ...,
    own_color: bool = ...,
    color: Color = ...,
) -> list[pathlib.Path]:
    """Write a looping sprite sheet and Aseprite's JSON, and return both. The scene stays
    as it was.

    A prop or a scatter gives one plant, grass a round patch, and a ground, layer or
    region a tile."""

def export_web(
    path: str | pathlib.Path,
    scene: bpy.types.Scene | None = ...,
    *,
    width: float = ...,
    wear: float = ...,
    grade: float = ...,
    cut_angle: float = ...,
    fill_angle: float = ...,
    crossing: Literal["auto", "bridge", "arch", "stones", "ford"] = ...,
    wood_color: Color = ...,
    stone_color: Color = ...,
    depth: float = ...,
    sink: bool = ...,
    own_color: bool = ...,
    color: Color = ...,
) -> pathlib.Path:
    """Write a scene as one .html file, or as a three.js module in a folder.

    Returns the page or the module."""

def fields(scene: bpy.types.Scene | None = ...) -> list[Grass]:
    """The fields of grass in a scene, by default the current one."""

def find(obj: bpy.types.Object | ObjectHandle | str) -> Any:
    """The handle of an object, or of the object of that name."""

def find_route(
    ground: bpy.types.Object | ObjectHandle,
    start: Sequence[float],
    end: Sequence[float],
    grade: float = ...,
    width: float | None = ...,
) -> bpy.types.Object:
    """A new curve for a road from one world X and Y to another, to edit and give to
    `add_path`.

    The route is no steeper than `grade`, in per cent, and has switchbacks where it
    needs them. It keeps out of lakes and ponds, and fords a stream only where a way
    around is long. `width` sizes its bends, and is that of a new road unless it is
    given."""

def find_streams(
    ground: bpy.types.Object | ObjectHandle,
    count: int = ...,
    *,
    subdivide: bool = ...,
    width: float = ...,
    depth: float = ...,
    speed: float = ...,
    fall_height: float = ...,
    rocks: float = ...,
    bank_width: float = ...,
    bank_color: Color = ...,
    water_color: Color = ...,
    shallows_color: Color = ...,
) -> list[Stream]:
    """Add up to `count` streams where water would run, as curves that can be edited."""

def find_view(ground: bpy.types.Object | ObjectHandle, seed: int = ...) -> bpy.types.Object:
    """Stand the camera where the land makes a picture, and return it. Each seed is another
    view.

    A camera that is animated, parented or not in perspective stays, and a new one takes
    over."""

def follow_path(
    obj: bpy.types.Object | ObjectHandle,
    path: bpy.types.Object | ObjectHandle,
    *,
    character: bool = ...,
    speed: float = ...,
    start: float = ...,
    start_frame: float = ...,
    reverse: bool = ...,
    loop: bool = ...,
    forward: Literal["-y", "y", "x", "-x"] = ...,
    tilt: bool = ...,
    lift: float = ...,
    figure: int = ...,
) -> Walker:
    """Walk an object or a rig along a path, or along any curve over a ground.

    It faces forward, with its feet on the ground and on bridges. With `character`, it
    parts the grass. Calling this again updates the walker."""

def ground(obj: bpy.types.Object | ObjectHandle) -> Ground:
    """The colors and layers of any mesh. It gets the default look if it has none."""

def grounds(scene: bpy.types.Scene | None = ...) -> list[Ground]:
    """The terrains and other grounds in a scene, by default the current one."""

def gusts(scene: bpy.types.Scene | None = ...) -> list[Gust]:
    """The gusts of a scene, by default the current one."""

def kinds() -> list[str]:
    """The names of the built-in kinds of plant and stone."""

def layer_weights(obj: bpy.types.Object | ObjectHandle) -> dict[str, numpy.ndarray]:
    """Each layer's weight at every vertex of the evaluated ground. They sum to 1."""

def load_layers(obj: bpy.types.Object | ObjectHandle, path: str | pathlib.Path) -> list[Layer]:
    """Replace a ground's layers with those of a layer script."""

def load_palette(
    path: str | pathlib.Path,
    scene: bpy.types.Scene | None = ...,
    *,
    grass_light: Color = ...,
    grass_dark: Color = ...,
    leaves: Color = ...,
    bark: Color = ...,
    earth: Color = ...,
    rock: Color = ...,
    water: Color = ...,
    sky: Color = ...,
    horizon: Color = ...,
    shadow: Color = ...,
    cloud: Color = ...,
) -> Palette:
    """Color a scene from a palette file, a painting or a film still. A given role wins."""

def mixes() -> list[str]:
    """The names of the built-in mixes."""

def palette(scene: bpy.types.Scene | None = ...) -> Palette | None:
    """The palette of a scene, by default the current one, or None if it has none."""

def place_on_ground(
    ground: bpy.types.Object | ObjectHandle,
    obj: bpy.types.Object | ObjectHandle,
    *,
    tilt: bool = ...,
    lift: float = ...,
) -> Placed:
    """Keep an object on a ground as either of them moves. Placing it again updates it."""

def presets() -> list[str]:
    """The names of the built-in presets."""

def refresh(scene: bpy.types.Scene | None = ...) -> None:
    """Bring a scene's grass up to date with its lights, objects and structural settings.

    This happens by itself after each edit, wherever the add-on is enabled or its API
    was used."""

def render(
    path: str | pathlib.Path,
    *,
    frames: Frames | None = ...,
    size: Sequence[int] | None = ...,
    engine: str | None = ...,
    slices: Sequence[float] | float | None = ...,
    scene: bpy.types.Scene | None = ...,
) -> list[pathlib.Path]:
    """Render to a .png, multilayer .exr, .mp4 or looping .gif, and return the files.

    `frames` is one frame or (first, last), which numbers the pictures. Without it, a
    picture shows the current frame, and a movie one loop of the weather or else the
    scene's range. `slices` cuts a PNG at those distances into pictures with alpha,
    nearest first. The scene stays as it was."""

def restore_render_settings(scene: bpy.types.Scene | None = ...) -> None:
    """Put back all that `set_pixel_art` or `set_finish` replaced, if either is on."""

def save_layers(obj: bpy.types.Object | ObjectHandle, path: str | pathlib.Path) -> None:
    """Write a ground's layers as a layer script."""

def save_mix(obj: bpy.types.Object | ObjectHandle, path: str | pathlib.Path) -> list[str]:
    """Write the colors, layers, grass and scatters of a ground or a region as a mix.

    Returns what could not be saved. Heights are saved as shares of the land's range."""

def save_recipe(path: str | pathlib.Path, scene: bpy.types.Scene | None = ...) -> list[str]:
    """Write a scene, by default the current one, as a recipe. Returns what could not be
    saved.

    Images that have no file any more are written beside it."""

def scatters(scene: bpy.types.Scene | None = ...) -> list[Scatter]:
    """The scatters in a scene, by default the current one."""

def set_finish(
    kind: str = ...,
    scene: bpy.types.Scene | None = ...,
    *,
    brush_size: float = ...,
    texture: float = ...,
    saturation: float = ...,
    strength: float = ...,
) -> Finish:
    """Paint the renders in "gouache", "watercolor" or "ink". An earlier finish's settings
    stay."""

def set_pixel_art(
    scene: bpy.types.Scene | None = ...,
    *,
    rows: int = ...,
    pixel_size: int = ...,
    outlines: bool = ...,
    outline_strength: float = ...,
    palette: str = ...,
    snap_camera: bool = ...,
) -> None:
    """Render big, crisp pixels. Call it again to change some options and keep the others."""

def upgrade() -> int:
    """Rebuild an older file's node groups and materials. Returns how many were rebuilt.

    Values, links, keyframes and drivers are kept. Any that cannot be is named in a
    logged warning."""

def weather(scene: bpy.types.Scene | None = ...) -> Weather:
    """The weather of a scene, by default the current one."""

def register() -> None: ...
def unregister() -> None: ...
