"""The camera, the pixels and the player of a page. src/page/shot.ts declares the same data."""

import base64
import math

import bpy
import numpy as np
from bpy.types import Scene
from mathutils import Matrix

from ...core.setting import with_defaults
from ...features.props.models import SWINGS, add_figure
from ...nodes.land.far_hills import RING_REACH
from ...settings.shot import PROP
from ..description import Description
from ..level.animation import motions_of
from ..level.axes import aimed_matrix, y_up
from ..level.pixel_art import pixel_art_of
from ..level.shot import OF_LENS, Camera, camera_of, overview
from ..level.start import ARM, start_of
from .level import LevelWriter

type Data = dict[str, object]


def pose_track(matrices: np.ndarray) -> list[list[float]]:
    """The first three rows of each matrix, as src/tracks.ts plays them."""
    return np.asarray(matrices, float)[:, :3].reshape(-1, 12).round(6).tolist()


def _width(camera: Camera, aspect: float) -> float:
    return camera.size * (1 if camera.fits_width else aspect)


def _shift_before_snapping(camera: Camera, pixel: float) -> np.ndarray:
    """The shift at which a camera that is moved to whole pixels shows this frame's picture.

    Blender snaps a camera by its shift, and the page does its own snapping.
    """
    place = camera.matrix[:3, 3] @ camera.matrix[:3, :2]
    return camera.shift - (np.floor(place / pixel + 0.5) * pixel - place) / camera.size


def _lens(camera: Camera, aspect: float) -> Data:
    return {
        "isOrthographic": camera.is_orthographic,
        "width": _width(camera, aspect),
        "shift": (camera.shift * camera.size).tolist(),
        "near": camera.near,
        "far": camera.far,
    }


def _has_camera(scene: Scene) -> bool:
    return bool(scene.camera and scene.camera.type == "CAMERA")


def camera_data(description: Description, writer: LevelWriter) -> Data:
    scene, timeline = description.scene, writer.timeline
    aspect = scene.render.resolution_x / scene.render.resolution_y
    now = camera_of(scene.camera, scene) if _has_camera(scene) else overview(writer.corners)
    cameras, poses = [now], [now.matrix]
    if _has_camera(scene):
        cameras = timeline.stepped(scene.camera, camera_of, *OF_LENS) or cameras
        for matrices in motions_of([scene.camera], [], timeline).values():
            poses = [aimed_matrix(Matrix(matrix)) for matrix in matrices.tolist()]
    if (art := pixel_art_of(description)) and art.snaps_camera and now.is_orthographic:
        shift = _shift_before_snapping(now, _width(now, aspect) / art.columns)
        cameras = [camera._replace(shift=shift) for camera in cameras]
    lenses = [_lens(camera, aspect) for camera in cameras]
    return {
        "poses": pose_track(np.array(poses)),
        "lenses": lenses if any(lens != lenses[0] for lens in lenses) else lenses[:1],
        "aspect": aspect,
        "reach": float(np.linalg.norm(np.ptp(writer.corners, axis=0))) * RING_REACH,
    }


def pixel_data(description: Description) -> Data | None:
    if not (art := pixel_art_of(description)):
        return None
    palette = None
    if art.palette is not None:
        cube = np.insert(art.palette[::-1].reshape(-1, 3), 3, 255, axis=1).astype(np.uint8)
        palette = base64.b64encode(cube.tobytes()).decode()
    return {
        "columns": art.columns,
        "rows": art.rows,
        "snapsCamera": art.snaps_camera,
        "outlineLight": (1 - art.outline_strength) ** 2.2 if art.outline_strength else None,
        "palette": palette,
    }


def player_data(description: Description, writer: LevelWriter) -> Data:
    """This adds a figure to the file, so call it in a scratch."""
    ground, pose = start_of(writer.lands, description.scene.camera)
    figure = add_figure(ground, with_defaults(PROP, {}), bpy.data.collections.new("Figure"))
    writer.add_model("figure", figure)
    # Blender numbers the limbs' names if the scene has a figure already.
    swings = {x.name: SWINGS[y] for x in figure.children for y in SWINGS if x.name.startswith(y)}
    return {
        "position": y_up(pose.translation).tolist(),
        "heading": math.atan2(pose[1][0], pose[0][0]),
        "arm": ARM,
        "swings": swings,
    }
