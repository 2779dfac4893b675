"""Building a whole scene from a recipe, or dressing a ground of the user's in one."""

import math
from pathlib import Path
from typing import Any

import bpy

from ..core.blocks import atomic, purge_unused
from ..core.stamps import stamp
from ..core.stock import stocked
from ..settings.ground import GROUND
from ..settings.staging import PATH_POINTS, PROP
from ..shaders.sky import new_world
from . import staging, watcher
from .characters import add_character
from .grass import GROUND_KEY, Grass, add_grass, is_grass
from .ground import Ground, checked_ground, ground
from .lights import sun_of
from .lookup import ground_height, real_objects, scene_of
from .paths import add_path_through
from .pixel_art import set_pixel_art
from .plans import Plan, read_plan, with_defaults
from .props import RECIPE_KEY, add_figure, add_still_props
from .terrain import Terrain, add_terrain
from .weather import Weather


def _dress(land: Ground, plan: Plan) -> None:
    land.update(**with_defaults(GROUND, plan.ground))
    for layer in land.layers:
        layer.remove()
    for name, values in plan.layers.items():
        land.add_layer(name, **values)


def _grow(obj: Any, plan: Plan, **extra: Any) -> list[Grass]:
    fields = []
    for values, masks in plan.grass:
        settings = extra | values
        name = settings.pop("name", "Grass")
        fields.append(add_grass(obj, **settings))
        fields[-1].object.name = name
        for mask in masks:
            fields[-1].add_mask(**({"source": "noise"} | mask))
    return fields


def _add_props(scene: Any, terrain: Terrain, plan: Plan) -> Any:
    """Returns the collection of rocks, or None if there are none."""
    collections: dict[str, Any] = {}
    shore = terrain.water_level if terrain.water else -math.inf
    for written, character in plan.props:
        prop = with_defaults(PROP, written)
        name = "Rocks" if prop["kind"] == "rock" else "Props"
        if name not in collections:
            collections[name] = stamp(bpy.data.collections.new(name), name.lower())
            scene.collection.children.link(collections[name])
        if prop["kind"] == "figure":
            added = [add_figure(terrain.object, prop, collections[name])]
        else:
            color = written.get("color")
            added = add_still_props(terrain.object, prop, color, shore, collections[name])
        for obj in added:
            obj[RECIPE_KEY] = written
            if character is not None:
                add_character(obj, **character)
    return collections.get("Rocks")


def _build(scene: Any, plan: Plan) -> None:
    # The land comes first, since its heightmap is the one part that is not checked yet.
    terrain = add_terrain(**plan.terrain)
    land = terrain.object
    staging.set_up_render(scene, plan.render)
    Weather(scene).update(**plan.weather)
    scene.world = new_world()
    if plan.erosion is not None:
        terrain.erode(**plan.erosion)
    _dress(terrain, plan)
    for values in plan.paths:
        values = with_defaults(PATH_POINTS, values)
        points = [(x, y, ground_height(land, x, y) + 0.3) for x, y in values.pop("points")]
        add_path_through(land, points, **values)
    rocks = _add_props(scene, terrain, plan)
    staging.add_camera(scene, land, plan.camera)[RECIPE_KEY] = plan.camera
    staging.add_sun(scene, plan.sun)
    for values in plan.lamps:
        staging.add_lamp(scene, values)
    _grow(land, plan, obstacles=rocks)
    if plan.pixel_art is not None:
        set_pixel_art(scene, **plan.pixel_art)
    watcher.refresh(scene)
    scene.view_layers[0].objects.active = land


def add_preset(preset: str | Path = "pixel_meadow", seed: int = 1) -> Any:
    """Build a built-in preset or a .toml recipe, and return its scene.

    An empty scene is filled. Otherwise the preset gets a new scene, which becomes the current one.
    """
    previous, window = bpy.context.scene, bpy.context.window
    with atomic():
        plan = read_plan(preset, seed)
        scene = bpy.data.scenes.new(plan.title) if previous.objects else previous
        with stocked(), bpy.context.temp_override(scene=scene, view_layer=scene.view_layers[0]):
            _build(scene, plan)
    if window:
        window.scene = scene
    purge_unused()
    return scene


def apply_preset(obj: Any, preset: str | Path, seed: int = 1) -> list[Grass]:
    """Give a ground a preset's grass, colors and layers, and its scene the weather, sky and sun.

    The ground's own grass and materials are replaced. Its shape and the camera are left alone.
    """
    obj = checked_ground(obj)
    scene = scene_of(obj)
    with atomic():
        plan = read_plan(preset, seed)
    for other in real_objects(scene):
        if is_grass(other) and other[GROUND_KEY] == obj:
            Grass(other).remove()
    land = ground(obj)
    _dress(land, plan)
    land.apply_material()
    Weather(scene).update(**plan.weather)
    scene.world = new_world()
    staging.show_true_colors(scene)
    if sun := sun_of(real_objects(scene)):
        staging.aim_sun(sun, plan.sun)
    else:
        staging.add_sun(scene, plan.sun)
    fields = _grow(obj, plan)
    purge_unused()
    return fields
