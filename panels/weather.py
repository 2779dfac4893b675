"""The weather."""

import bpy
from bpy.types import Context, Object, UILayout

from ..blender.lights import lamps_of, lights_of, sun_of
from ..core.setting import title
from ..core.stamps import role_of
from ..features.weather.day import NOON_COLOR
from ..features.weather.handle import Weather, may_shade
from ..settings.weather import MAX_LAMPS, MOODS, WEATHER, property_name
from .base import button, notice
from .pages import Page
from .registry import in_add_menu
from .rows import beside, draw_first, draw_folds

_DAY = ("day_cycle", "time_of_day", "season")
_AIR = ("wind_strength", "loop_frames", "sky_clouds", "fog", "mist", "mist_height", "sun_shafts")


class GREENSWARD_PT_weather(Page):
    bl_label = "Weather"
    page = "WEATHER"

    def fill(self, layout: UILayout, context: Context) -> None:
        scene = context.scene
        # Asking for a setting that the scene lacks would add it, and drawing must not write.
        present = {n: s for n, s in WEATHER.items() if property_name(s.key) in scene}
        if not present:
            notice(layout, "Weather comes with the first terrain, grass or preset")
            return
        count = len(lamps_of(lights_of(scene)))
        if count > MAX_LAMPS and may_shade(scene, "stylized"):
            text = f"Only the {MAX_LAMPS} most visible of {count} lamps light the grass"
            notice(layout, f"{text}. Scene shading takes them all", "ERROR")
        is_blurred = scene.render.use_motion_blur and scene.render.engine == "BLENDER_EEVEE"
        if is_blurred and scene.eevee.motion_blur_steps < 2:
            box = notice(layout, "Wind blurs only with several motion blur steps", "ERROR")
            box.prop(scene.eevee, "motion_blur_steps", text="Steps")
        if role_of(scene.world) != "world":
            button(layout, "use_sky", "WORLD")
        row = layout.row(align=True)
        for mood in MOODS:
            button(row, "apply_mood", text=title(mood), mood=mood.upper())
        sky = Weather(scene)
        draw_first(layout, sky, present, *(name for name in _DAY if name in present))
        if sun := sun_of(lights_of(scene)):
            _draw_sun(layout.column(align=True), sun)
        rest = {name: setting for name, setting in present.items() if name not in _DAY}
        groups = draw_first(layout, sky, rest, *(name for name in _AIR if name in rest))
        draw_folds(layout, sky, groups, ("Wind", "Clouds", "Sky and Fog", "Light"), "weather")


def _draw_sun(layout: UILayout, sun: Object) -> None:
    if sun.rotation_mode == "XYZ":
        layout.prop(sun, "rotation_euler", index=2, text="Sun Direction")
    if NOON_COLOR in sun.data:
        beside(layout.row(), "Sun Color", 0.7).prop(sun.data, f'["{NOON_COLOR}"]', text="")


@in_add_menu("Life and Air", 0)
def _add_sky(column: bpy.types.UILayout) -> None:
    button(column, "add_sun_and_sky", "LIGHT_SUN")
