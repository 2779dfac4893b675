"""Find a View: what a ground has to show, and the camera that shows it."""

import math

import numpy as np
from bpy.types import Object

from ..blender.actions import action, request_upkeep
from ..blender.evaluation import ground_height, ground_hit, world_corners
from ..blender.lights import lights_of, sun_of
from ..blender.lists import rendered_objects
from ..blender.objects import scene_of
from ..blender.survey import survey
from ..blender.transactions import assign
from ..core.setting import with_defaults
from ..core.stamps import role_of
from ..features.catalog import FEATURES
from ..features.ground.handle import checked_ground
from ..features.ground_groups import is_ground
from ..features.handle import ObjectHandle
from ..features.sections import Table
from ..features.weather.course import noon_direction
from ..landform.views import Landmarks, Lens, best_view, way_out_of_crowns
from ..nodes.land.far_hills import RING_REACH
from ..settings.shot import CAMERA, SEED
from ..settings.weather import DEFAULT_SUN, GRASS_TOP
from .cameras import add_camera, can_be_moved

_EYE, _LENS, _SENSOR = 2.2, 28.0, 36.0
# The best angle between the view and the sun. Light from the side shows form, and light from a
# little behind the camera shows color.
_SIDE_LIGHT = math.radians(110)


def _landmarks(ground: Object) -> Landmarks:
    found = [Landmarks.at(np.zeros((0, 3)))]
    found += [landmarks for feature in FEATURES for landmarks in feature.landmarks(ground)]
    for obj in rendered_objects(scene_of(ground)):
        is_thing = obj.type == "MESH" and role_of(obj) in (None, "prop") and not is_ground(obj)
        if is_thing and not obj.parent:
            found.append(Landmarks.at([obj.matrix_world.translation], obj.dimensions.z, 0.5))
    return Landmarks(*map(np.concatenate, zip(*found, strict=True)))


def viewpoint(ground: Object, values: Table, seed: int, keeps_light: bool = False) -> Table:
    """The best place and aim for a camera with the lens and the lift in `values`.

    With `keeps_light`, the view keeps the angle to the sun that the heading in `values` has.
    """
    scene, land = scene_of(ground), survey(ground, 160)
    width, height = scene.render.resolution_x, scene.render.resolution_y
    half = _SENSOR / 2 / values["lens"] / max(width, height)
    lens = Lens(values["lift"], 2 * math.atan(half * width), 2 * math.atan(half * height))
    sun = sun_of(lights_of(scene))
    toward = np.array(noon_direction(sun) if sun else DEFAULT_SUN)
    off_sun = math.radians(values["heading"]) - math.atan2(toward[0], toward[1])
    light = math.acos(math.cos(off_sun)) if keeps_light else _SIDE_LIGHT
    view = best_view(land, _landmarks(ground), lens, toward.clip(-1, 1), light, seed)
    heading, pitch = math.degrees(view.heading), math.degrees(view.pitch)
    # A flying camera keeps its distance of travel, and flies straight along the new heading.
    flight = math.hypot(*values["travel"])
    travel = [flight * math.sin(view.heading), flight * math.cos(view.heading)]
    return {
        "focus": [view.x, view.y],
        "heading": heading,
        "pitch": pitch,
        "distance": 0,
        "travel": travel,
    }


def free_camera(camera: Object, ground: Object) -> None:
    """Lift a still camera out of the land, and step it out of a crown. Its aim stays."""
    x, y, z = camera.location
    floor = ground_height(ground, x, y)
    is_buried = z < floor and ground_hit(ground, x, y) is not None
    lift = _EYE if is_buried else z - floor
    east, north = way_out_of_crowns(np.array((x, y, floor + lift)), _landmarks(ground))
    x, y = x + east, y + north
    assign(camera, location=(x, y, ground_height(ground, x, y) + lift))


@action()
def find_view(ground: Object | ObjectHandle, seed: int = 1) -> Object:
    """Stand the camera where the land makes a picture, and return it. Each seed is another view.

    A camera that is animated, parented or not in perspective stays, and a new one takes over.
    """
    ground, seed = checked_ground(ground), SEED.checked(seed)
    scene, span = scene_of(ground), float(np.ptp(world_corners(ground), axis=0).max())
    lift = max(min(_EYE, span / 12), scene.get(GRASS_TOP, 0) * 0.7, 1e-3)
    clip = (min(0.1, lift / 10), max(span * RING_REACH, 100))
    values = with_defaults(CAMERA, {"lift": lift, "lens": _LENS, "clip": clip})
    values |= viewpoint(ground, values, seed)
    request_upkeep(scene)
    if not (can_be_moved(camera := scene.camera) and camera.data.type == "PERSP"):
        return add_camera(scene, ground, values)
    (x, y), pitch, heading = values["focus"], *np.radians([values["pitch"], values["heading"]])
    turn = (math.pi / 2 + pitch, 0, -heading)
    place = (x, y, ground_height(ground, x, y) + lift)
    assign(camera, rotation_mode="XYZ", location=place, rotation_euler=turn)
    lens = camera.data
    assign(lens, lens=_LENS * lens.sensor_width / _SENSOR, clip_end=max(lens.clip_end, clip[1]))
    return camera
