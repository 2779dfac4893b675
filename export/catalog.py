"""Every export format behind one call, for the command line."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from bpy.types import Object, Scene

from ..core.errors import GreenswardError
from ..core.jobs import Job
from ..core.setting import Setting
from ..features.finding import fields, grounds, scatters
from ..settings.output import GLTF, GODOT, MAPS, MESH, SPRITES, WEB
from . import animation, gltf
from .godot import godot_steps
from .maps import baking_maps
from .sprite_export import exporting_sprites
from .timeline import listed
from .web import page


class Format(NamedTuple):
    name: str
    options: dict[str, Setting]
    # Takes `(path, scene)`, or `(object, path)` if the format has subjects, and then the options.
    steps: Callable[..., Job[object]]
    # The endings of its files. A format with none writes a folder.
    suffixes: Sequence[str] = ()
    # For a format that exports one object, the objects that it may take without being told.
    subjects: Callable[[Scene], list[Object]] | None = None


def _grounds(scene: Scene) -> list[Object]:
    return [ground.object for ground in grounds(scene)]


def _fields(scene: Scene) -> list[Object]:
    return [grass.object for grass in fields(scene)]


def _plants(scene: Scene) -> list[Object]:
    return [*_fields(scene), *(plants.object for plants in scatters(scene))]


FORMATS = {
    each.name: each
    for each in (
        Format("web", WEB, page.web_steps, page.SUFFIXES),
        Format("godot", GODOT, godot_steps),
        Format("gltf", GLTF, gltf.exporting_gltf, gltf.SUFFIXES),
        Format("animation", MESH, animation.exporting_animation, animation.SUFFIXES, _fields),
        Format("sprites", SPRITES, exporting_sprites, (".png",), _plants),
        Format("maps", MAPS, baking_maps, subjects=_grounds),
    )
}


def format_of(path: Path) -> Format:
    """The format that a file's ending names."""
    for each in FORMATS.values():
        if path.suffix.lower() in each.suffixes:
            return each
    endings = ", ".join(suffix for each in FORMATS.values() for suffix in each.suffixes)
    raise GreenswardError(
        f"{path.name!r} names no format: end it in one of {endings}, "
        "or give --format web, godot or maps for a folder"
    )


def _subject(candidates: list[Object], scene: Scene, name: str | None) -> Object:
    if name is None and len(candidates) == 1:
        return candidates[0]
    if name is not None and name in scene.objects:
        return scene.objects[name]
    cause = f"There is no object {name!r}" if name else "This format exports one object"
    names = listed([repr(obj.name) for obj in candidates])
    fix = f"give --object with one of {names}" if names else "the scene has none that suits"
    raise GreenswardError(f"{cause}: {fix}")


def exporting(
    chosen: Format, path: Path, scene: Scene, subject: str | None, options: dict[str, object]
) -> Job[object]:
    if chosen.subjects:
        return chosen.steps(_subject(chosen.subjects(scene), scene, subject), path, **options)
    return chosen.steps(path, scene, **options)
