"""A temporary scene with a copy of one plant, patch of grass or ground, in the same weather."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import bpy
from bpy.types import Object, Scene

from ..blender.actions import action
from ..blender.blocks import all_blocks
from ..blender.lights import lights_of, sun_of
from ..blender.objects import parented_matrix, scene_of
from ..blender.render_settings import show_true_colors
from ..core.errors import GreenswardError
from ..features.field.regions import checked_place, place_of
from ..features.finding import find
from ..features.grass.handle import Grass, fields_in, new_grass
from ..features.ground.handle import Ground, ground
from ..features.handle import Handle
from ..features.layers.handle import Layer, ground_of
from ..features.regions.handle import Region
from ..features.scatter.handle import Plants, add_plant
from ..features.weather.day import NOON_COLOR
from ..features.weather.handle import Weather, weather
from ..settings.grass import GRASS
from ..settings.ground import GROUND, PAINT
from ..settings.scatter import PLANT

type Subject = Plants | Grass | Ground | Layer | Region

# A sprite is placed anywhere in a game, so it takes nothing from one place or distance.
_ANYWHERE = {"fog": 0, "cloud_cover": 0, "mist": 0, "sun_shafts": 0, "step_rate": 0}
# These settings of grass tie it to its own ground, to other objects or to the camera.
_TIED = ("endless", "obstacles", "uv_map", "color_source", "color_image", "color_attribute")
_SAMPLES, _SAMPLES_OF_REAL_LIGHT = 8, 64


class Stage(NamedTuple):
    scene: Scene
    # The object that turns to show another direction, and a rough size of what it shows.
    turntable: Object
    extent: float


def checked_subject(given: object) -> Subject:
    handle = find(given) if isinstance(given, Object | str) else given
    if not isinstance(handle, Plants | Grass | Ground | Layer | Region):
        raise GreenswardError(
            f"{given!r:.60} cannot become sprites: give a plant, a scatter, grass, "
            "a ground, a region or a layer"
        )
    return handle


def scene_of_subject(subject: Subject) -> Scene:
    return scene_of(ground_of(subject) if isinstance(subject, Layer) else subject.object)


def _values(handle: Handle, names: Any) -> dict[str, Any]:
    return {name: value for name, value in handle.settings().items() if name in names}


def _add_floor(stage: Scene, radius: float) -> Object:
    angles = [math.tau * corner / 24 for corner in range(24)]
    mesh = bpy.data.meshes.new("Floor")
    mesh.from_pydata(
        [(radius * math.cos(x), radius * math.sin(x), 0) for x in angles], [], [range(24)]
    )
    floor = bpy.data.objects.new("Floor", mesh)
    stage.collection.objects.link(floor)
    return floor


def _copy_light(source: Scene, stage: Scene, frame_count: int) -> None:
    values = Weather(source).settings() | _ANYWHERE
    weather(stage).update(**values | {"loop_frames": frame_count})
    stage.world = source.world
    if sun := sun_of(lights_of(source)):
        light = bpy.data.lights.new("Sun", "SUN")
        light.color = sun.data.get(NOON_COLOR, sun.data.color)[:3]
        for name in ("energy", "exposure", "angle", "use_shadow"):
            setattr(light, name, getattr(sun.data, name))
        copy = bpy.data.objects.new("Sun", light)
        copy.matrix_basis = parented_matrix(sun) if values["day_cycle"] else sun.matrix_world
        stage.collection.objects.link(copy)


def _copy_look(source: Ground | Region, layer: Layer | None, floor: Object) -> None:
    look = ground(floor)
    look.update(**_values(source, GROUND) | {"far_grass": 0})
    if layer := layer or next(iter(source.layers if isinstance(source, Ground) else ()), None):
        look.add_layer(**_values(layer, [*(x.name for x in PAINT), "grass"]))
    look.apply_material()


def _copy_subject(subject: Subject, stage: Scene, radius: float) -> Stage:
    if isinstance(subject, Plants):
        # The floor hides what is buried, and shows nothing itself.
        floor = _add_floor(stage, subject.height * 20)
        floor.is_holdout = True
        values = _values(subject, PLANT) | {"lod": False, "lift": 0}
        plant = add_plant(floor, values, stage.collection).object
        plant.scale = subject.object.matrix_world.to_scale()
        return Stage(stage, plant, subject.height * max(plant.scale))
    floor = _add_floor(stage, radius)
    floor.is_holdout = isinstance(subject, Grass)
    layer = subject if isinstance(subject, Layer) else None
    obj = ground_of(subject) if isinstance(subject, Layer) else subject.object
    place = place_of(obj).object if isinstance(subject, Grass) else obj
    _copy_look(find(place), layer, floor)
    # A tile has the grass that grows all over its place, and none that a mask confines.
    fields = [x for x in fields_in(scene_of(obj)) if place_of(x.object).object == place]
    for field in [subject] if isinstance(subject, Grass) else [x for x in fields if not x.masks]:
        new_grass(checked_place(floor), _values(field, GRASS.keys() - set(_TIED)) | {"lod": False})
    return Stage(stage, floor, radius * 2)


@contextmanager
def staged(subject: Subject, radius: float, frame_count: int, seconds: float) -> Iterator[Stage]:
    """A scene whose weather loops in `frame_count` frames. `radius` is that of the land.

    This is no scratch, since the upkeep must wire the copy, and it waits while one is open.
    """
    source = scene_of_subject(subject)
    # Reading a setting upgrades an older file, whose new data-blocks must stay.
    is_real = weather(source).shading == "scene"
    known = {block.session_uid for block in all_blocks()}
    try:
        scene: Any = bpy.data.scenes.new("Sprites")
        render = scene.render
        render.engine, render.film_transparent, render.use_persistent_data = "CYCLES", True, True
        render.fps, render.fps_base = frame_count, seconds
        scene.cycles.samples = _SAMPLES_OF_REAL_LIGHT if is_real else _SAMPLES
        scene.cycles.use_denoising, scene.cycles.filter_width = False, 1.0
        with bpy.context.temp_override(scene=scene, view_layer=scene.view_layers[0]), action():
            show_true_colors(scene)
            _copy_light(source, scene, frame_count)
            stage = _copy_subject(subject, scene, radius)
        yield stage
    finally:
        bpy.data.batch_remove([block for block in all_blocks() if block.session_uid not in known])
