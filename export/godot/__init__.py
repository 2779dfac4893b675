"""A scene as a Godot 4 project, or as a folder for one that exists."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np

from ...blender.evaluation import depsgraph_of, world_corners
from ...blender.objects import checked_scene
from ...blender.transactions import scratch
from ...core.errors import GreenswardError
from ...features.records import CharacterRecord, DriftRecord, FieldRecord, GroundRecord, GustRecord
from ..description import Description, described
from ..files import atomic_folder, output_path
from ..jobs import Job, finish, part_of
from .air import drift_node, gust_node
from .grass import field_node
from .library import DATA, FILE_NAME, Library
from .materials import RUNTIME, Materials
from .nodes import (
    camera_node,
    character_node,
    lamp_node,
    overview_node,
    project_settings,
    sky_node,
    sun_node,
)
from .solids import solid_nodes
from .text import project_text, scene_text
from .values import File, Node, y_up_matrix

_FOLDER, _SCENE, _PROJECT = "greensward", "scene.tscn", "project.godot"


def _family(nodes: dict[Any, Node]) -> list[Node]:
    """Put each node under its nearest exported ancestor, and return those that have none."""
    tops = []
    for obj, node in nodes.items():
        parent = obj.parent
        while parent and parent not in nodes:
            parent = parent.parent
        (nodes[parent].children if parent else tops).append(node)
    return tops


def _root_node(description: Description, library: Library, materials: Materials) -> Node:
    """Everything but the grass."""
    scene, nodes = description.scene, solid_nodes(description, library, materials)
    nodes |= {lamp: lamp_node(lamp, scene) for lamp in description.lamps}
    actors = [(x.object, character_node(x, scene)) for x in description.all(CharacterRecord)]
    actors += [(x.object, gust_node(x, scene)) for x in description.all(GustRecord)]
    for obj, node in actors:
        matrix = y_up_matrix(obj.evaluated_get(depsgraph_of(scene)).matrix_world)
        nodes.setdefault(obj, Node(obj.name, "Node3D", matrix=matrix)).children.append(node)
    nodes |= {x.object: drift_node(x, library, materials) for x in description.shown(DriftRecord)}
    lands = [record.object for record in description.shown(GroundRecord)]
    lands += [record.ground for record in description.shown(FieldRecord)]
    if not lands:
        raise GreenswardError(
            f"{scene.name!r} has no ground to export that renders: add terrain or grass first"
        )
    corners = np.concatenate([world_corners(obj) for obj in lands])
    if scene.camera and scene.camera.type == "CAMERA":
        camera = camera_node(scene.camera, scene)
        eye = np.array(scene.camera.matrix_world.translation)
    else:
        camera, eye = overview_node(corners), corners[0]
    farthest = max(np.linalg.norm(corners - place, axis=1).max() for place in (eye, corners[0]))
    sun = sun_node(description.sun, scene, float(farthest) * 1.5)
    properties = {
        "script": File("Script", "greensward.gd"),
        "sun": sun,
        "start_frame": float(scene.frame_current),
        "fps": description.weather["fps"],
    }
    children = [sky_node(scene, materials), sun, camera, *_family(nodes)]
    return Node("Greensward", "Node3D", properties, children=children)


def godot_steps(folder: Any, scene: Any = None) -> Job[Path]:
    """`export_godot`, as a generator of its progress."""
    scene, folder = checked_scene(scene), output_path(folder)
    with atomic_folder(folder) as draft, described(scene) as description, scratch():
        yield 0.0
        inner = draft / _FOLDER
        inner.mkdir()
        for source in (*RUNTIME.glob("*.gd*"), RUNTIME / "LICENSE.txt"):
            shutil.copyfile(source, inner / source.name)
        library = Library(inner)
        materials = Materials(description, library)
        root = _root_node(description, library, materials)
        shown = description.shown(FieldRecord)
        ends = np.linspace(0.2, 0.98, len(shown) + 1).tolist()
        yield ends[0]
        for grass, start, end in zip(shown, ends, ends[1:], strict=False):
            job = field_node(grass, library, materials)
            root.children.append((yield from part_of(job, start, end)))
        (inner / _SCENE).write_text(scene_text(root), "utf-8", newline="\n")
        # Godot's editor ignores a folder of its project that holds another project.
        if not any((place / _PROJECT).exists() for place in (folder, *folder.parents)):
            settings = project_settings(description, f"{_FOLDER}/{_SCENE}")
            (draft / _PROJECT).write_text(project_text(settings), "utf-8", newline="\n")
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
