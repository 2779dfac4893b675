"""Wind, clouds, the day, the year, light and fog: the settings that a whole scene shares."""

from ..art.daylight import USUAL_CLOUD
from ..core.setting import choice, factor, integer, number, place, seed, snake, switch, table
from .colors import color

_STYLIZED = ("stylized",)

# fmt: off
WIND = place(
    "scene", "Wind",
    number("wind_strength", 0.6, 0, 2, "", "How hard the wind blows. 0 is dead calm"),
    number("wind_direction", 20, -360, 360, "°", "Where the wind blows to, counterclockwise from +X", wind_strength=True),
    number("wind_speed", 3, 0, 100, "m/s", "How fast gusts travel over the field", wind_strength=True),
    number("step_rate", 5, 0, 120, "Hz", "Poses per second for each tuft. 0 moves smoothly", wind_strength=True),
    integer("loop_frames", 0, 0, 100_000, "frames", "Wind and clouds repeat after this many frames. 0 never repeats"),
) + place(
    "scene", "Gusts and Sway",
    number("gust_size", 6, 0.05, 1000, "m", "Width of a gust", wind_strength=True),
    number("gust_bias", 0, -1, 1, "", "Added to every gust: more for a steady wind, less for lulls", wind_strength=True),
    number("gust_angle", 60, 0, 90, "°", "How far a full gust turns a tuft at strength 1", wind_strength=True),
    number("wind_divergence", 10, 0, 90, "°", "How far the two gust patterns turn from the wind", wind_strength=True),
    number("sway_angle", 10, 0, 45, "°", "Slow rocking of each tuft, on top of the gusts", wind_strength=True),
    number("sway_rate", 0.1, 0, 10, "Hz", "Rockings per second", wind_strength=True, sway_angle=True),
)

CLOUDS = place(
    "scene", "Clouds",
    factor("cloud_cover", 0.35, "Share of the land under cloud shadow"),
    number("cloud_size", 40, 0.1, 100_000, "m", "Width of a cloud", cloud_cover=True),
    number("cloud_speed", 1.5, 0, 500, "m/s", "How fast cloud shadows travel", cloud_cover=True),
    number("cloud_direction", 20, -360, 360, "°", "Where clouds drift to, counterclockwise from +X", cloud_cover=True),
    number("cloud_contrast", 8, 0.1, 200, "", "Hardness of a cloud shadow's edge", cloud_cover=True),
    factor("cloud_light", 0.2, "Sunlight left under the thickest cloud", cloud_cover=True),
    number("cloud_height", 50, 0, 20_000, "m", "Altitude of the clouds, which sets how far a low sun shifts their shadows", cloud_cover=True),
    factor("wetness", 0, "How wet the ground is without rain, as after a shower. Rain wets it too"),
)

DAY = place(
    "scene", "Day and Year",
    switch("day_cycle", False, "The time of day moves the sun, and sets the light, sky and fog. Noon is the scene as you lit it"),
    number("time_of_day", 12, 0, 24, "h", "The sun rises at 5:20 and sets at 18:40", day_cycle=True).labeled("Time of Day"),
    switch("follow_sun", False, "The light, sky and fog follow the height of a sun that you turn yourself", day_cycle=(False,)),
    number("season", 1, 0, 4, "", "0 is spring, 1 summer, 2 autumn, 3 winter and 4 spring again"),
) + place(
    "scene", "Autumn and Winter",
    color("autumn_grass", "#d9b254", "Color that grass and its ground turn to").in_role("accent"),
    factor("snow", 1, "How much of what faces up is white at midwinter"),
    factor("ice", 0.7, "How far still water freezes from its shore at midwinter. 1 closes all of it"),
)

LIGHT = place(
    "scene", "Light",
    choice("shading", "stylized scene", "Stylized works out toon light from the sun and lamps. Scene makes real surfaces, which take all of the scene's light and shadows"),
    switch("follow_world", False, "The shade takes the world's color and strength, and with no sun it is night", shading=_STYLIZED),
    switch("toon", True, "Light falls into bands. Off gives smooth lighting", shading=_STYLIZED),
    integer("bands", 3, 2, 16, "", "Number of light levels", toon=True, shading=_STYLIZED),
    factor("band_softness", 0.25, "Share of a band's width over which it fades into the next", toon=True, shading=_STYLIZED),
    color("shadow_tint", "#8aa5c0", "Light where the sun does not reach", shading=_STYLIZED, follow_world=(False,)).in_role("shadow"),
    factor("light_wrap", 0.2, "How far light reaches around to the far side", shading=_STYLIZED),
    number("light_steepness", 1.2, 0.1, 10, "", "How quickly light rises as a surface turns to the sun", shading=_STYLIZED),
    switch("aovs", False, "Give the compositor passes of the unlit color, the light, the cloud shadow and the gust").labeled("AOVs"),
)

SKY = place(
    "scene", "Sky and Fog",
    factor("fog", 0, "How fully the distance fades into the sky"),
    number("fog_start", 10, 0, 100_000, "m", "Distance at which fog begins", fog=True),
    number("fog_distance", 150, 0.1, 1_000_000, "m", "Further distance over which fog hides 95% of the view", fog=True),
    factor("aerial_perspective", 0.7, "How much far land turns blue and flattens into planes, before the fog pales it", fog=True),
    color("fog_color", "#cfe6ee", "Color of the fog, and of the sky at the horizon").in_role("sky"),
    switch("own_sky_color", False, "Give the sky overhead its own color, instead of the fog's at half brightness"),
    color("sky_color", "#4f97de", "Color of the sky overhead", own_sky_color=True).in_role("sky"),
    number("sky_spread", 30, 1, 90, "°", "Angle above the horizon at which the sky has its overhead color"),
    factor("sun_glow", 0, "Halo of the sun in the sky and the fog"),
    factor("sky_clouds", 0, "Painted clouds, from a few puffs to an overcast that turns the sky gray"),
    number("sky_cloud_size", 1, 0.2, 3, "", "Size of the painted clouds", sky_clouds=True),
    color("cloud_color", USUAL_CLOUD, "Color of the painted clouds in white light", sky_clouds=True).in_role("cloud"),
    seed("sky_seed", "Picks other painted clouds", sky_clouds=True),
)

AIR = place(
    "scene", "Mist and Shafts",
    factor("mist", 0, "Thickness of the mist that lies in valleys and over water"),
    number("mist_height", 4, 0.01, 10_000, "m", "How far the mist reaches above each valley's floor, and above water", mist=True),
    factor("sun_shafts", 0, "Brightness of the shafts of light that fall through crowns and between clouds"),
)

DEBUG = place(
    "scene", "Debug",
    choice("debug_view", "off gust push clouds layer tier unlit", "Show one ingredient of the picture as color"),
    integer("debug_layer", 1, 1, 8, "", "The ground layer whose weight is shown, counted from 1", debug_view=("layer",)),
)

# A mood sets only amounts, so that the scene keeps its colors and its directions.
_OF_MOODS = ("wind_strength", "wind_speed", "gust_bias", "sway_rate", "cloud_cover", "cloud_speed", "sky_clouds", "fog", "fog_start", "fog_distance", "mist")
MOODS = {mood: dict(zip(_OF_MOODS, values, strict=True)) for mood, values in {
    "calm":   (0.15, 1.5, 0,    0.1, 0.08, 0.5, 0.15, 0.6,  30, 900, 0),
    "breezy": (0.85, 5,   0.05, 0.2, 0.35, 4,   0.45, 0.6,  30, 900, 0),
    "storm":  (1.3,  13,  0.3,  0.9, 0.93, 14,  1,    0.9,  10, 300, 0),
    "mist":   (0.1,  1,   0,    0.1, 0.5,  0.3, 0,    1,    2,  70,  0.6),
}.items()}
MOOD = choice("mood", " ".join(MOODS), "Wind, clouds and fog that go together")
# fmt: on

WEATHER = table(WIND, DAY, CLOUDS, LIGHT, SKY, AIR, DEBUG)
SUMMER = WEATHER["season"].default

# These scene properties are not settings. Drivers fill them from the scene's lights.
SUN_DIRECTION = "gs_sun_direction"
SUN_LIGHT = "gs_sun_light"
SUN_SHADOWS = "gs_sun_shadows"
HAS_SUN = "gs_has_sun"
# These properties exist while the shading follows the world. The light of our own sky is worked out
# from the settings instead.
WORLD_COLOR, WORLD_STRENGTH, HAS_SKY = "gs_world_color", "gs_world_strength", "gs_has_sky"
# This is 1 in a scene with scatters, where shadow rays must look through the gaps in leaf cards.
HAS_LEAVES = "gs_has_leaves"
# How hard it rains, where 1 is a drift of rain at its default count, and whether it may on any
# frame.
RAIN, HAS_RAIN = "gs_rain", "gs_has_rain"
# A height above the ground that no tuft of the scene reaches.
GRASS_TOP = "gs_grass_top"
# Shaders leave these effects out while they are 0, unless `IS_KEYED` says that one of them is
# animated.
OPTIONAL, IS_KEYED = ("cloud_cover", "fog", "sun_glow", "sky_clouds"), "gs_is_keyed"
# Each of these properties keeps its setting's effect in the shaders while the setting is animated.
OF_THE_AIR = {"mist": "gs_has_mist", "sun_shafts": "gs_has_shafts"}
# These place the scene's map of valley floors. The first holds the X and Y of the map's middle, and
# its width. The second holds its lowest height, its range of heights, and its tile of the image.
FLOOR_PLACE, FLOOR_HEIGHTS = "gs_floor_place", "gs_floor_heights"
# This is 1 unless the season is summer on every frame.
HAS_SEASONS = "gs_has_seasons"
# `HAS_DAYLIGHT` is 1 while the light follows the sun's height. The other three properties exist
# only in scenes where that can happen.
HAS_DAYLIGHT, SUN_PHASE = "gs_has_daylight", "gs_sun_phase"
MOON_DIRECTION, MOON_LIGHT = "gs_moon_direction", "gs_moon_light"
# For each thing that travels, the settings that give its direction, the factors of its speed, and
# the size of its pattern.
TRAVELS = {
    "wind": ("wind_direction", ("wind_speed",), "gust_size"),
    "air": ("wind_direction", ("wind_speed", "wind_strength"), None),
    "cloud": ("cloud_direction", ("cloud_speed",), "cloud_size"),
}
DEFAULT_SUN = (0.4364, -0.2182, 0.8729)
MAX_LAMPS = 16
# The passes that `aovs` adds to each view layer, and their types.
AOVS = {"gs_color": "COLOR", "gs_light": "COLOR", "gs_cloud_shadow": "VALUE", "gs_gust": "VALUE"}


def property_name(key: str) -> str:
    """The name of the scene property that holds the setting with this key."""
    return f"gs_{snake(key)}"


def lamp_property(slot: int, part: str) -> str:
    return f"gs_lamp_{slot}_{part}"


def travel_property(name: str, part: str) -> str:
    """The name of the property for the "way" so far, or for the whole "lap" of a loop.

    The way's Z is 1 if it was sampled.
    """
    return f"gs_{name}_{part}"


def daylight_property(part: str) -> str:
    return f"gs_daylight_{part}"
