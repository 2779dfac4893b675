"""Connects a field's stages to the sun, the wind, the season, the camera and the layers."""

from bpy.types import Modifier, Object, Scene

from ...blender.drivers import drive, drive_axis, undrive
from ...blender.modifiers import add_modifier, modifier_of, path_of, remove_modifier, set_inputs
from ...blender.objects import cameras_of
from ...core.setting import title
from ...formulas.drift import Travel
from ...settings.weather import MOON_DIRECTION, WEATHER, WIND, property_name, travel_property
from ..ground_groups import RULES
from ..layers.handle import layers_of


def wire_sun(modifier: Modifier, sun: Object | None) -> None:
    """Drive a stage's Sun input from the sun's transform.

    Only the transform is read, so that no other edit of the light rebuilds a field.
    """
    if sun is not None:
        drive_axis(modifier.id_data, path_of(modifier, "Sun"), sun, 2)
    elif undrive(modifier.id_data, path_of(modifier, "Sun")):
        set_inputs(modifier, {"Sun": (0.0, 0.0, 0.0)})


def wire_sun_and_moon(modifier: Modifier, sun: Object | None, scene: Scene) -> None:
    wire_sun(modifier, sun)
    for axis in range(3):
        moon = (scene, f'["{MOON_DIRECTION}"][{axis}]')
        drive(modifier.id_data, path_of(modifier, "Moon"), axis, a=moon)


def wire_wind(modifier: Modifier, scene: Scene, travel: str = "wind") -> None:
    """Drive the inputs that `wind_inputs` made. `travel` names the distance travelled to use."""
    sources = {setting.key: f'["{property_name(setting.key)}"]' for setting in WIND}
    sources |= {"FPS": "render.fps", "FPS Base": "render.fps_base"}
    for name, path in sources.items():
        drive(modifier.id_data, path_of(modifier, name), a=(scene, path))
    for part in Travel._fields:
        path, key = path_of(modifier, title(f"wind_{part}")), travel_property(travel, part)
        for axis in range(3):
            drive(modifier.id_data, path, axis, a=(scene, f'["{key}"][{axis}]'))


def wire_season(modifier: Modifier, scene: Scene, *names: str) -> None:
    for key in (WEATHER[name].key for name in names):
        drive(modifier.id_data, path_of(modifier, key), a=(scene, f'["{property_name(key)}"]'))


def wire_layers(field: Object, ground: Object, after: Modifier) -> None:
    stage, rules = modifier_of(field, "rules"), ground[RULES] if layers_of(ground) else None
    if stage and stage.node_group != rules:
        remove_modifier(stage)
        stage = None
    if rules and not stage:
        # The layers go ahead of the masks, which may read the layers' weights.
        add_modifier(field, rules, before=field.modifiers[field.modifiers.find(after.name) + 1])


def wire_camera(modifier: Modifier, scene: Scene) -> None:
    """Tell a stage whether a camera is panoramic. Nodes cannot tell, and would cull behind it."""
    sees_all = any(camera.data.type in ("PANO", "CUSTOM") for camera in cameras_of(scene))
    set_inputs(modifier, {"Panoramic": sees_all})
