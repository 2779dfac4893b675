"""Wind, clouds, light and fog: the settings that a whole scene shares."""

from ..core.setting import choice, factor, integer, number, place, switch, table
from .colors import color

# fmt: off
WIND = place(
    "scene", "Wind",
    number("Wind Strength", 0.6, 0, 2, "", "How hard the wind blows. 0 is dead calm"),
    number("Wind Direction", 20, -360, 360, "°", "Where the wind blows to, counterclockwise from +X", wind_strength=True),
    number("Wind Speed", 3, 0, 100, "m/s", "How fast gusts travel over the field", wind_strength=True),
    number("Step Rate", 5, 0, 120, "Hz", "Poses per second for each tuft. 0 moves smoothly", wind_strength=True),
    integer("Loop Frames", 0, 0, 100_000, "frames", "Wind and clouds repeat after this many frames. 0 never repeats"),
) + place(
    "scene", "Gusts and Sway",
    number("Gust Size", 6, 0.05, 1000, "m", "Width of a gust", wind_strength=True),
    number("Gust Bias", 0, -1, 1, "", "Added to every gust: more for a steady wind, less for lulls", wind_strength=True),
    number("Gust Angle", 60, 0, 90, "°", "How far a full gust turns a tuft at strength 1", wind_strength=True),
    number("Wind Divergence", 10, 0, 90, "°", "How far the two gust patterns turn from the wind", wind_strength=True),
    number("Sway Angle", 10, 0, 45, "°", "Slow rocking of each tuft, on top of the gusts", wind_strength=True),
    number("Sway Rate", 0.1, 0, 10, "Hz", "Rockings per second", wind_strength=True, sway_angle=True),
)

CLOUDS = place(
    "scene", "Clouds",
    factor("Cloud Cover", 0.35, "Share of the land under cloud shadow"),
    number("Cloud Size", 40, 0.1, 100_000, "m", "Width of a cloud", cloud_cover=True),
    number("Cloud Speed", 1.5, 0, 500, "m/s", "How fast cloud shadows travel", cloud_cover=True),
    number("Cloud Direction", 20, -360, 360, "°", "Where clouds drift to, counterclockwise from +X", cloud_cover=True),
    number("Cloud Contrast", 8, 0.1, 200, "", "Hardness of a cloud shadow's edge", cloud_cover=True),
    factor("Cloud Light", 0.2, "Sunlight left under the thickest cloud", cloud_cover=True),
    number("Cloud Height", 50, 0, 20_000, "m", "Altitude of the clouds, which sets how far a low sun shifts their shadows", cloud_cover=True),
)

LIGHT = place(
    "scene", "Light",
    switch("Toon", True, "Light falls into bands. Off gives smooth lighting"),
    integer("Bands", 3, 2, 16, "", "Number of light levels", toon=True),
    factor("Band Softness", 0.25, "Share of a band's width over which it fades into the next", toon=True),
    color("Shadow Tint", "#8aa5c0", "Light where the sun does not reach"),
    factor("Light Wrap", 0.2, "How far light reaches around to the far side"),
    number("Light Steepness", 1.2, 0.1, 10, "", "How quickly light rises as a surface turns to the sun"),
)

SKY = place(
    "scene", "Sky and Fog",
    factor("Fog", 0, "How fully the distance fades into the sky"),
    number("Fog Start", 10, 0, 100_000, "m", "Distance at which fog begins", fog=True),
    number("Fog Distance", 150, 0.1, 1_000_000, "m", "Further distance over which fog hides 95% of the view", fog=True),
    color("Fog Color", "#cfe6ee", "Color of the fog, and of the sky at the horizon"),
    switch("Own Sky Color", False, "Give the sky overhead its own color, instead of the fog's at half brightness"),
    color("Sky Color", "#4f97de", "Color of the sky overhead", own_sky_color=True),
    number("Sky Spread", 30, 1, 90, "°", "Angle above the horizon at which the sky has its overhead color"),
    factor("Sun Glow", 0, "Halo of the sun in the sky and the fog"),
    factor("Sky Clouds", 0, "Share of the sky that shows painted clouds"),
)

DEBUG = place(
    "scene", "Debug",
    choice("Debug View", "off gust push clouds layer tier unlit", "Show one ingredient of the picture as color"),
    integer("Debug Layer", 1, 1, 8, "", "The ground layer whose weight is shown, counted from 1", debug_view=("layer",)),
)
# fmt: on

WEATHER = table(WIND, CLOUDS, LIGHT, SKY, DEBUG)

# Scene properties beside the settings. Drivers fill them from the scene's lights.
SUN_DIRECTION = "gs_sun_direction"
SUN_LIGHT = "gs_sun_light"
SUN_SHADOWS = "gs_sun_shadows"
# A height above the ground that no tuft of the scene reaches.
GRASS_TOP = "gs_grass_top"
DEFAULT_SUN = (0.4364, -0.2182, 0.8729)
MAX_LAMPS = 16


def property_name(setting_name: str) -> str:
    return f"gs_{setting_name}"


def lamp_property(slot: int, part: str) -> str:
    return f"gs_lamp_{slot}_{part}"
