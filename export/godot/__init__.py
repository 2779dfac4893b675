"""A scene as a Godot 4 project, or as a folder for one that exists."""

import shutil
from pathlib import Path
from typing import Any

import bpy
import numpy as np

from ...core.errors import GreenswardError
from ...scene.characters import characters
from ...scene.finding import fields, grounds
from ...scene.lights import lamps_of, sun_of
from ...scene.lookup import depsgraph_of, evaluated, rendered_objects
from ..jobs import Job, finish, part_of
from ..staging import output_path, staged_folder
from . import stage
from .grass import field_node
from .library import DATA, FILE_NAME, Library
from .materials import RUNTIME, Materials
from .solids import solid_nodes
from .text import project_text, scene_text
from .values import File, Node, y_up_matrix

_FOLDER, _SCENE, _PROJECT = "greensward", "scene.tscn", "project.godot"


def _land_corners(scene: Any) -> np.ndarray:
    boxes = []
    for ground in grounds(scene):
        obj = evaluated(ground.object)
        matrix = np.array(obj.matrix_world)
        boxes.append(np.array(obj.bound_box) @ matrix[:3, :3].T + matrix[:3, 3])
    return np.concatenate(boxes)


def _family(nodes: dict[Any, Node]) -> list[Node]:
    """Put each node under its nearest exported ancestor, and return those that have none."""
    tops = []
    for obj, node in nodes.items():
        parent = obj.parent
        while parent and parent not in nodes:
            parent = parent.parent
        (nodes[parent].children if parent else tops).append(node)
    return tops


def _root_node(scene: Any, library: Library, materials: Materials) -> Node:
    """Everything but the grass."""
    objects = rendered_objects(scene)
    nodes = solid_nodes([obj for obj in objects if not obj.hide_render], scene, library, materials)
    nodes |= {lamp: stage.lamp_node(lamp, scene) for lamp in lamps_of(objects)}
    for character in characters(scene):
        if obj := character.object:
            matrix = y_up_matrix(obj.evaluated_get(depsgraph_of(scene)).matrix_world)
            owner = nodes.setdefault(obj, Node(obj.name, "Node3D", matrix=matrix))
            owner.children.append(stage.character_node(character, scene))
    corners = _land_corners(scene)
    if scene.camera and scene.camera.type == "CAMERA":
        camera = stage.camera_node(scene.camera, scene)
        eye = np.array(scene.camera.matrix_world.translation)
    else:
        camera, eye = stage.overview_node(corners), corners[0]
    farthest = max(np.linalg.norm(corners - place, axis=1).max() for place in (eye, corners[0]))
    sun = stage.sun_node(sun_of(objects), scene, float(farthest) * 1.5)
    properties = {
        "script": File("Script", "greensward.gd"),
        "sun": sun,
        "start_frame": float(scene.frame_current),
        "fps": materials.weather["fps"],
    }
    children = [stage.sky_node(scene, materials), sun, camera, *_family(nodes)]
    return Node("Greensward", "Node3D", properties, children=children)


def godot_steps(folder: Any, scene: Any = None) -> Job[Path]:
    """`export_godot`, as a generator of its progress."""
    scene, folder = scene or bpy.context.scene, output_path(folder)
    if not isinstance(scene, bpy.types.Scene):
        raise GreenswardError(f"The scene must be a Blender scene, not {scene!r:.60}")
    if not grounds(scene):
        raise GreenswardError(f"{scene.name!r} has no ground to export: add terrain or grass first")
    with staged_folder(folder) as staged:
        yield 0.0
        inner = staged / _FOLDER
        inner.mkdir()
        for source in RUNTIME.glob("*.gd*"):
            shutil.copyfile(source, inner / source.name)
        library = Library(inner)
        materials = Materials(scene, library)
        root = _root_node(scene, library, materials)
        rendered = rendered_objects(scene)
        shown = [g for g in fields(scene) if g.object in rendered and not g.object.hide_render]
        ends = np.linspace(0.2, 0.98, len(shown) + 1).tolist()
        yield ends[0]
        for grass, start, end in zip(shown, ends, ends[1:], strict=False):
            job = field_node(grass, scene, library, materials)
            root.children.append((yield from part_of(job, start, end)))
        (inner / _SCENE).write_text(scene_text(root), "utf-8", newline="\n")
        # Godot's editor ignores a folder of its project that holds another project.
        if not any((place / _PROJECT).exists() for place in (folder, *folder.parents)):
            settings = stage.project_settings(scene, f"{_FOLDER}/{_SCENE}")
            (staged / _PROJECT).write_text(project_text(settings), "utf-8", newline="\n")
        written = {path.name for path in (inner / DATA).iterdir()}
        yield 1.0
    for path in (folder / _FOLDER / DATA).iterdir():
        if FILE_NAME.fullmatch(path.name) and path.name not in written:
            path.unlink()
    return folder / _FOLDER / _SCENE


def export_godot(folder: Any, scene: Any = None) -> Path:
    """Write a scene for Godot 4.4 or later, as it is at this frame. Returns the .tscn file.

    Inside an existing project, only a `greensward` folder is written.
    """
    return finish(godot_steps(folder, scene))
