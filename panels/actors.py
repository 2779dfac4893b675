"""Characters, gusts and drifts."""

import bpy
from bpy.types import Context, UILayout

from ..features.characters.handle import MAX_TRAIL_FRAMES, Character, characters
from ..features.drifts.handle import Drift
from ..features.gusts.handle import Gust, gusts
from ..features.markers import marker_of
from ..settings.actors import CHARACTER, GUST
from ..settings.drift import DRIFT
from .base import button, list_item, notice
from .registry import draws, in_add_menu
from .rows import MORE, draw_first, draw_settings, fold


@draws(Character)
def draw_character(layout: UILayout, context: Context, first: Character) -> None:
    """Draw all characters of one object, since an armature may have one for each bone."""
    cast = [(n, x) for n, x in enumerate(characters(context.scene)) if x.object == first.object]
    scene = context.scene
    if scene.frame_end - scene.frame_start >= MAX_TRAIL_FRAMES:
        notice(layout, f"Trails span at most {MAX_TRAIL_FRAMES:,} frames", "ERROR")
    for index, member in cast:
        key = f"character{marker_of(member).session_uid}"
        tools, body = list_item(layout, key, member.bone or "Character", is_open=len(cast) == 1)
        button(tools, "remove_character", "X", "", index=index)
        if body:
            (rest,) = draw_first(body, member, CHARACTER, "radius", "strength", "trail").values()
            if more := fold(body, MORE, key):
                draw_settings(more, member, rest)


@draws(Gust)
def draw_gust(layout: UILayout, context: Context, gust: Gust) -> None:
    tools, body = list_item(layout, "gust", "Gust", is_open=True)
    button(
        tools,
        "remove_gust",
        "X",
        "",
        index=[x.object for x in gusts(context.scene)].index(gust.object),
    )
    if body:
        draw_settings(body, gust, GUST.values())


@draws(Drift)
def draw_drift(layout: UILayout, _context: Context, drift: Drift) -> None:
    draw_settings(layout, drift, DRIFT.values())


@in_add_menu("Life and Air", 10)
def _add_walker(column: bpy.types.UILayout) -> None:
    button(column, "add_walker", "OUTLINER_OB_ARMATURE", "Walker")


@in_add_menu("Your Objects", 40)
def _add_character(menu: bpy.types.UILayout) -> None:
    button(menu, "add_character", "RESTRICT_SELECT_OFF", "Selected as Character")


@in_add_menu("Life and Air", 30)
def _add_air(column: bpy.types.UILayout) -> None:
    column.operator_menu_enum("greensward.add_gust", "kind", text="Gust", icon="FORCE_VORTEX")
    column.operator_menu_enum("greensward.add_drift", "kind", text="Drift", icon="PARTICLES")
