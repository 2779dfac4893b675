"""Tells an endless field where its camera will be, so that it can grow those plots ahead.

The field's own mesh holds the route, with a vertex for each pose of the camera. The route affects
only speed, never the picture.
"""

import hashlib
import math
from typing import Any

import bpy
import numpy as np
from bpy.types import Mesh, Object, Scene, TimelineMarker

from ...blender.modifiers import modifier_of, path_of
from ...blender.motion import deforms, moves, moving_curves, travels
from ...blender.objects import cameras_of
from ...blender.sampling import isolated_scene
from ...blender.signatures import motion_signature
from ...core import attributes as names
from ...nodes.grass.tufts import tufts
from ..ground_groups import RULES
from ..paths.handle import paths_of
from .handle import Grass, field_of
from .viewport_mesh import replace_mesh

_SAMPLED_FROM = "gs_sampled_from"
_MOST_POSES = 250
_LENS = (
    "type", "lens", "ortho_scale", "shift_x", "shift_y", "sensor_fit", "sensor_width",
    "sensor_height",
)  # fmt: skip
# A camera's location, its rotation as a quaternion, and its projection column by column.
type Pose = tuple[float, ...]
_NO_CAMERA: Pose = (0, 0, 0, 1, 0, 0, 0, *[0] * 16)


def _frame_shape(scene: Scene) -> dict[str, Any]:
    render = scene.render
    return {
        "x": render.resolution_x,
        "y": render.resolution_y,
        "scale_x": render.pixel_aspect_x,
        "scale_y": render.pixel_aspect_y,
    }


def _cuts(scene: Scene) -> list[TimelineMarker]:
    cuts = [m for m in scene.timeline_markers if m.camera and m.camera.type == "CAMERA"]
    return sorted(cuts, key=lambda marker: marker.frame)


def _camera_at(scene: Scene, frame: int) -> Object:
    cuts = _cuts(scene)
    passed = [cut for cut in cuts if cut.frame <= frame] or cuts[:1]
    return passed[-1].camera if passed else scene.camera


def _signature(scene: Scene) -> str:
    facts: list[object] = [_frame_shape(scene), [(m.frame, m.camera.name) for m in _cuts(scene)]]
    # All the scene's cameras count, since timeline markers switch between them as it plays.
    for camera in sorted(cameras_of(scene), key=lambda obj: obj.name):
        keyed = {curve.data_path for curve in moving_curves(camera.data)}
        facts.append([getattr(camera.data, name) for name in _LENS if name not in keyed])
        facts.append(motion_signature(camera, scene))
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def _poses(scene: Scene) -> list[Pose]:
    cameras = cameras_of(scene)
    if not cameras:
        return [_NO_CAMERA]
    start, end = scene.frame_start, scene.frame_end
    frames = range(start, end + 1, math.ceil((end + 1 - start) / _MOST_POSES))
    is_still = len(cameras) == 1 and not (
        moves(cameras[0], set()) or moving_curves(cameras[0].data)
    )
    poses = []
    with isolated_scene(scene, cameras) as isolated:
        isolated.frame_set(scene.frame_current)
        graph = isolated.view_layers[0].depsgraph
        for frame in frames[:1] if is_still else frames:
            # Unlike frame_set, this does not run other add-ons' frame handlers.
            isolated.frame_current = frame
            graph.update()
            camera = _camera_at(scene, frame).evaluated_get(graph)
            place, rotation, _ = camera.matrix_world.decompose()
            projection = camera.calc_matrix_camera(graph, **_frame_shape(scene))
            poses.append((*place, *rotation, *(x for column in projection.col for x in column)))
    return list(dict.fromkeys(poses))


def _route_mesh(name: str, poses: list[Pose]) -> Mesh:
    places, rotations, projections = np.split(np.array(poses, np.float32), (3, 7), axis=1)
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(places.tolist(), [], [])
    add = mesh.attributes.new
    add(names.ROTATION, "QUATERNION", "POINT").data.foreach_set("value", rotations.ravel())
    add(names.PROJECTION, "FLOAT4X4", "POINT").data.foreach_set("value", projections.ravel())
    return mesh


def _is_built_each_frame(grass: Grass) -> bool:
    """Whether the field is rebuilt on every frame, when a route would cost more than one view."""
    field, ground = field_of(grass.object), grass.ground.object
    to_sun = path_of(modifier_of(field, tufts.role), "Sun")
    curves = moving_curves(field) + moving_curves(ground[RULES])
    sources = [ground, grass.plant, *(path.object for path in paths_of(ground))]
    for collection in filter(None, (grass.obstacles, grass.plants)):
        sources += collection.all_objects
    # The sun is a source too, if the field reads it.
    sources += {
        c.driver.variables[0].targets[0].id for c in curves if c.driver and c.data_path == to_sun
    }
    changes = any(travels(source) or deforms(source) for source in filter(None, sources))
    return changes or any(curve.data_path != to_sun for curve in curves)


def _wants_route(grass: Grass) -> bool:
    return grass.endless and not _is_built_each_frame(grass)


def drop_idle_route(grass: Grass) -> None:
    field = field_of(grass.object)
    if _SAMPLED_FROM in field.data and not _wants_route(grass):
        replace_mesh(field, bpy.data.meshes.new(field.name))


def renew_route(grass: Grass, scene: Scene) -> None:
    field = field_of(grass.object)
    if _wants_route(grass) and field.data.get(_SAMPLED_FROM) != (now := _signature(scene)):
        mesh = _route_mesh(field.name, _poses(scene))
        mesh[_SAMPLED_FROM] = now
        replace_mesh(field, mesh)
