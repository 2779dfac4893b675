"""The weather, local gusts and things in the air."""

from typing import Any

from ..blender.lights import lamps_of, lights_of, sun_of
from ..core.setting import title
from ..core.stamps import role_of
from ..features.drifts.handle import drifts
from ..features.gusts.handle import gusts
from ..features.handle import has_effect, settings_of
from ..features.markers import marker_of
from ..features.weather.day import NOON_COLOR
from ..features.weather.handle import Weather, may_shade
from ..settings.weather import MAX_LAMPS, MOODS, WEATHER, property_name
from .base import Sidebar, button, list_item, notice
from .rows import draw_sections, draw_settings, sections


class GREENSWARD_PT_weather(Sidebar):
    bl_label = "Weather"
    bl_options = {"DEFAULT_CLOSED"}

    def fill(self, layout: Any, context: Any) -> None:
        scene = context.scene
        # Asking for a setting that the scene lacks would add it, and drawing must not write.
        groups = sections({n: s for n, s in WEATHER.items() if property_name(s.key) in scene})
        if not groups:
            notice(layout, "Weather comes with the first terrain, grass or preset")
            return
        count = len(lamps_of(lights_of(scene)))
        if count > MAX_LAMPS and may_shade(scene, "stylized"):
            text = f"Only the first {MAX_LAMPS} of {count} lamps, by name, light the grass"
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
        draw_settings(layout, Weather(scene), groups.pop("Day and Year", ()))
        if (sun := sun_of(lights_of(scene))) and NOON_COLOR in sun.data:
            layout.prop(sun.data, f'["{NOON_COLOR}"]', text="Sun Color")
        layout.label(text="Wind", icon="FORCE_WIND")
        draw_settings(layout, Weather(scene), groups.pop("Wind", ()))
        draw_sections(layout, Weather(scene), groups)


def _draw_item(body: Any, handle: Any) -> None:
    if body:
        draw_settings(
            body, handle, [x for x in settings_of(handle).values() if has_effect(handle, x)]
        )


class GREENSWARD_PT_air(Sidebar):
    bl_label = "Gusts and Drifts"
    bl_options = {"DEFAULT_CLOSED"}

    def fill(self, layout: Any, context: Any) -> None:
        row, blowing = layout.row(align=True), gusts(context.scene)
        row.operator_menu_enum("greensward.add_gust", "kind")
        row.operator_menu_enum("greensward.add_drift", "kind")
        for index, gust in enumerate(blowing):
            key = f"gust{marker_of(gust).session_uid}"
            tools, body = list_item(layout, key, gust.object.name, is_open=len(blowing) == 1)
            button(tools, "remove_gust", "X", "", index=index)
            _draw_item(body, gust)
        for drift in drifts(context.scene):
            obj = drift.object
            tools, body = list_item(layout, f"drift{obj.session_uid}", obj.name, is_open=True)
            button(tools, "remove", "X", "", object_name=obj.name)
            _draw_item(body, drift)
