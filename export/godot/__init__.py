"""A scene as a Godot 4 project, or as a folder for one that exists."""

import shutil
from pathlib import Path
from typing import Any

from bpy.types import Scene

from ...blender.objects import checked_scene
from ...blender.transactions import scratch
from ...core.errors import warn
from ...core.jobs import Job, finish, part_of
from ...settings.output import GODOT
from ..description import described
from ..files import atomic_folder, output_path
from ..jobs import options_of
from ..level.losses import warn_of_losses
from ..shading.materials import INCLUDES
from .edits import take_over
from .library import Library
from .materials import RUNTIME, Materials
from .nodes import project_settings
from .scene import level_node
from .text import project_text, scene_text

_FOLDER, _SCENE, _PROJECT = "greensward", "scene.tscn", "project.godot"


def godot_steps(folder: str | Path, scene: Scene | None = None, **options: Any) -> Job[Path]:
    """`export_godot`, as a generator of its progress."""
    scene, folder = checked_scene(scene), output_path(folder)
    options = options_of(GODOT, options, "Godot")
    with (
        atomic_folder(folder) as draft,
        described(scene, keeps_shading=True) as description,
        scratch(),
    ):
        yield 0.0
        inner = draft / _FOLDER
        inner.mkdir()
        for source in (*RUNTIME.glob("*.gd*"), *INCLUDES.glob("*.gd*"), RUNTIME / "LICENSE.txt"):
            shutil.copyfile(source, inner / source.name)
        library = Library(inner)
        materials = Materials(description, library)
        root = yield from part_of(level_node(description, options, library, materials), 0.05, 0.98)
        (inner / _SCENE).write_text(scene_text(root), "utf-8", newline="\n")
        # Godot's editor ignores a folder of its project that holds another project.
        if not any((place / _PROJECT).exists() for place in (folder, *folder.parents)):
            settings = project_settings(description, f"{_FOLDER}/{_SCENE}")
            (draft / _PROJECT).write_text(project_text(settings), "utf-8", newline="\n")
        stale, edits = take_over(inner, folder / _FOLDER)
        unplayed = materials.timeline.unplayed()
        yield 1.0
    for path in stale:
        path.unlink()
    warn_of_losses("Godot", materials.losses, unplayed, scene.frame_current)
    if edits:
        warn(edits)
    return folder / _FOLDER / _SCENE


def export_godot(folder: str | Path, scene: Scene | None = None, **options: Any) -> Path:
    """Write a scene as a level for Godot 4.4 or later. Returns the .tscn file.

    Inside an existing project, only a `greensward` folder is written.
    """
    return finish(godot_steps(folder, scene, **options))
