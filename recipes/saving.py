"""Saving a scene as a recipe, which `add_preset` builds again."""

from pathlib import Path

from bpy.types import Scene

from ..blender.actions import action
from ..blender.evaluation import depsgraph_of, reveal
from ..blender.file_paths import checked_path
from ..blender.lists import real_objects, rendered_objects
from ..blender.objects import checked_scene
from ..core.errors import GreenswardError
from ..core.setting import title
from ..core.stamps import role_of
from ..features.ground_groups import is_ground
from ..features.sections import Saving
from ..formats.recipes import write_recipe
from ..upgrades.checking import edited_trees
from .plans import SECTIONS

_SEEN = ("MESH", "CURVE", "SURFACE", "META", "FONT", "CURVES", "POINTCLOUD", "VOLUME", "LIGHT")


def _note_other_objects(saving: Saving) -> None:
    others = [obj for obj in saving.objects if obj not in saving.held and obj.type in _SEEN]
    # What is ours and cannot be selected holds no settings, and the upkeep makes it anew.
    others = [obj for obj in others if not (role_of(obj) and obj.hide_select)]
    if others:
        names = ", ".join(repr(obj.name) for obj in others[:8])
        more = f" and {len(others) - 8} more" if others[8:] else ""
        saving.lost.append(f"The objects {names}{more}")


@action()
def save_recipe(path: str | Path, scene: Scene | None = None) -> list[str]:
    """Write a scene, by default the current one, as a recipe. Returns what could not be saved.

    Images that have no file any more are written beside it.
    """
    scene = checked_scene(scene)
    if not (isinstance(path, str | Path) and Path(path).suffix.lower() == ".toml"):
        raise GreenswardError(f"A recipe cannot be saved as {path!r:.80}: give a .toml path")
    depsgraph_of(scene)  # Evaluating the scene lets the upkeep catch up.
    # Our own terrains come first, since a recipe can make them again.
    grounds = sorted(filter(is_ground, real_objects(scene)), key=lambda obj: not role_of(obj))
    if not grounds:
        raise GreenswardError("The scene has no ground to save: add a terrain or grass first")
    path = checked_path(path).resolve()
    objects = [obj for obj in rendered_objects(scene) if not obj.hide_render]
    # Only evaluated objects have their world matrices up to date.
    reveal([grounds[0], *objects], scene)
    saving = Saving(scene, grounds[0], path, objects)
    tables = {key: section.save(saving) for key, section in SECTIONS.items()}
    _note_other_objects(saving)
    saving.lost += [f"Your edits to the nodes of {name!r}" for name in edited_trees(scene)]
    write_recipe(path, {"title": title(path.stem)} | tables)
    return list(dict.fromkeys(saving.lost))
