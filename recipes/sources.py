"""Loads the command line's source, a preset, recipe or .blend file, and changes its settings."""

import tomllib
from pathlib import Path
from typing import Any

import bpy
from bpy.types import Scene

from ..blender.slots import checked
from ..blender.transactions import scratch
from ..core.errors import GreenswardError
from ..core.jobs import finish
from ..core.setting import Setting, unknown
from ..features.catalog import FEATURES
from ..features.finish.handle import Finish, finish_tree, set_finish
from ..features.palette.handle import load_palette, palette
from ..features.pixel_art.output import set_pixel_art
from ..features.weather.handle import weather
from ..formats.files import reading
from ..formats.recipes import as_tables
from .plans import SECTIONS, read_plan
from .presets import building

# The sections that `--set` reaches. A setting in `_MAIN` needs no section before its name, if only
# one of those sections has it.
_MAIN = {key: SECTIONS[key].settings for key in ("weather", "grass", "terrain", "ground")}
_SHOT = {key: SECTIONS[key].settings for key in ("sun", "camera", "render")}
# These sections are applied to the finished scene.
_LAST = {key: SECTIONS[key].settings for key in ("palette", "pixel_art", "finish")}
_SECTIONS = _MAIN | _SHOT | _LAST

type Changes = dict[str, dict[str, Any]]


def _located(name: str) -> tuple[str, Setting]:
    section, dot, key = name.rpartition(".")
    if dot and section not in _SECTIONS:
        raise unknown("section", section, _SECTIONS)
    tables = {section: _SECTIONS[section]} if dot else _MAIN
    found = [owner for owner, table in tables.items() if key in table]
    if not found:
        names = [f"{owner}.{known}" for owner, table in _SECTIONS.items() for known in table]
        raise unknown("setting", name, names)
    if len(found) > 1:
        choices = " or ".join(f"{owner}.{key}" for owner in found)
        raise GreenswardError(f"Several things have a {key}: write {choices}")
    return found[0], tables[found[0]][key]


def parsed_value(setting: Setting, text: str) -> object:
    """Parse a value as a recipe would, except that text needs no quotes."""
    is_list = setting.kind == "color" and text.startswith("[")
    if setting.kind in ("float", "integer", "boolean", "points") or is_list:
        try:
            return float(text) if setting.kind == "float" else _toml(text.lower())
        except ValueError:
            pass
    return text


def _toml(text: str) -> object:
    return tomllib.loads(f"value = {text}")["value"]


def parse_changes(assignments: list[str]) -> Changes:
    """Values by section, from texts such as `wind_strength=1` and `grass.height=0.5`."""
    changes: Changes = {section: {} for section in _SECTIONS}
    for assignment in assignments:
        name, equals, text = assignment.partition("=")
        if not equals:
            raise GreenswardError(f"{assignment!r:.80} has no value: write name=value")
        section, setting = _located(name.strip())
        changes[section][setting.name] = parsed_value(setting, text.strip())
    return changes


def _build_recipe(source: str, seed: int, changes: Changes) -> None:
    """Build a recipe, with the changes made first so props and camera stand on the changed land."""
    bpy.ops.wm.read_homefile(use_empty=True, use_factory_startup=True)
    plan = read_plan(source, seed)
    for section, values in changes.items():
        with scratch():
            valid = checked(_SECTIONS[section], values, section)
        if section not in _LAST:
            for table in as_tables(plan.tables[section], section):
                table.update(valid if section in _SHOT else values)
    finish(building(bpy.context.scene, plan))


def _open_blend(path: Path, changes: Changes) -> None:
    with reading(path):
        try:
            bpy.ops.wm.open_mainfile(filepath=str(path.resolve()), use_scripts=False)
        except RuntimeError:
            raise GreenswardError("Blender cannot open it: save it again from Blender") from None
    features = {feature.name: feature for feature in FEATURES}
    if changes["weather"]:
        weather()
    owners = {section: list(features[section].find(bpy.context.scene)) for section in _MAIN}
    for section in (*_MAIN, *_SHOT):
        if changes[section] and not owners.get(section):
            raise GreenswardError(
                f"{path.name} has no {section} settings to change: edit the file in Blender"
            )
        for owner in owners[section] if changes[section] else ():
            owner.update(**changes[section])


def _change_palette(file: str = "", **roles: Any) -> None:
    if file:
        load_palette(Path(file).absolute(), **roles)
    elif roles and (present := palette()):
        present.update(**roles)
    elif roles:
        raise GreenswardError("The scene has no palette to change: give palette.file too")


def load_source(source: str, seed: int | None, changes: Changes) -> Scene:
    """Replace the open file by the source, and return its scene."""
    if Path(source).suffix.lower() != ".blend":
        _build_recipe(source, 1 if seed is None else seed, changes)
    elif seed is None:
        _open_blend(Path(source), changes)
    else:
        raise GreenswardError("--seed is for presets and recipes: use --set grass.seed=N")
    _change_palette(**changes["palette"])
    if changes["pixel_art"]:
        set_pixel_art(**changes["pixel_art"])
    if changes["finish"]:
        scene = bpy.context.scene
        earlier: dict[str, Any] = {"kind": Finish(scene).kind} if finish_tree(scene) else {}
        set_finish(**earlier | changes["finish"])
    return bpy.context.scene
