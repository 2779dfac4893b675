"""A recipe with every value checked, so that building it cannot fail halfway."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import bpy

from ..core.blocks import atomic, purge_unused
from ..core.errors import GreenswardError
from ..core.setting import Setting, other, seed, unknown
from ..formats.palettes import read_palette
from ..formats.recipes import as_tables, read_recipe
from ..settings.actors import CHARACTER, PATH
from ..settings.grass import GRASS, MASK
from ..settings.ground import GROUND, LAYER
from ..settings.output import PIXEL_ART
from ..settings.staging import CAMERA, LAMP, PATH_POINTS, PROP, RENDER, SUN
from ..settings.terrain import ERODE, TERRAIN
from ..settings.weather import WEATHER
from .handle import checked

BUILT_IN = Path(__file__).parent.parent / "presets"
_SEED = seed("Seed", "")
_NAME = other("string", "Name", "", "")
_HEIGHTMAP_KEYS = ("heightmap", "raw_width", "byte_order")

type Values = dict[str, Any]


@dataclass
class Plan:
    title: str
    terrain: Values
    erosion: Values | None
    ground: Values
    layers: dict[str, Values]
    grass: list[tuple[Values, list[Values]]]  # with its masks
    paths: list[Values]
    props: list[tuple[Values, Values | None]]  # as written, with its character's settings
    lamps: list[Values]
    weather: Values
    sun: Values
    camera: Values
    render: Values
    pixel_art: Values | None


def presets() -> list[str]:
    """The names of the built-in presets."""
    return sorted(path.stem for path in BUILT_IN.glob("*.toml"))


def recipe_path(preset: str | Path) -> Path:
    if not isinstance(preset, str | Path):
        raise GreenswardError(f"A preset cannot be {preset!r:.60}: give a name or a .toml path")
    if isinstance(preset, str) and preset in presets():
        return BUILT_IN / f"{preset}.toml"
    if Path(preset).suffix.lower() != ".toml":
        raise unknown("preset", str(preset), presets())
    return Path(bpy.path.abspath(str(preset)))


def with_defaults(settings: dict[str, Setting], values: Values) -> Values:
    return {name: setting.default for name, setting in settings.items()} | values


def _reseeded(values: Values, key: str, seed_value: int) -> Values:
    """Seed 1 is the recipe as it was written."""
    return values | {key: (values.get(key, 1) + seed_value - 1) % 2**31}


def _checked_table(
    settings: dict[str, Setting], table: Values, what: str, folder: Path, own: tuple[str, ...] = ()
) -> Values:
    """Valid values, with files as paths from the recipe's folder. `own` keys are left out."""
    for name in table:
        if name not in settings and name not in own:
            # Scripts set these through a grass or a terrain, so people try that here too.
            if name in GROUND and what in ("grass", "terrain"):
                raise GreenswardError(f"{name} is a setting of the ground: move it to [ground]")
            raise unknown(f"{what} setting", name, [*settings, *own])
    values = {name: value for name, value in table.items() if name in settings}
    # Checking loads these. They stay names and paths, so that each user loads its own image.
    pictures = {
        name: folder / value if isinstance(value, str) and Path(value).suffix else value
        for name, value in values.items()
        if settings[name].kind in ("image", "sprite")
    }
    return checked(settings, values | pictures, what) | pictures


def _file(table: Values, key: str, folder: Path) -> Path:
    if not isinstance(table[key], str):
        raise GreenswardError(f"{key} cannot be {table[key]!r:.60}: give a file's path in quotes")
    return folder / table[key]


def _terrain(table: Values, folder: Path) -> Values:
    source = {key: table[key] for key in _HEIGHTMAP_KEYS if key in table}
    if "heightmap" in source:
        source["heightmap"] = _file(table, "heightmap", folder)
    return _checked_table(TERRAIN, table, "terrain", folder, _HEIGHTMAP_KEYS) | source


def _layers(tables: list[Values], folder: Path) -> dict[str, Values]:
    layers: dict[str, Values] = {}
    for table in tables:
        name = table.get("name", f"Layer {len(layers) + 1}")
        if not isinstance(name, str) or name in layers:
            raise GreenswardError(f"A layer cannot be named {name!r}: give each its own name")
        layers[name] = _checked_table(LAYER, table, "layer", folder, ("name",))
    return layers


def _field(table: Values, folder: Path, seed_value: int) -> tuple[Values, list[Values]]:
    values = _checked_table(GRASS, table, "grass", folder, ("masks", "name"))
    if "name" in table:
        values["name"] = _NAME.checked(table["name"])
    masks = as_tables(table.get("masks", []), "grass.masks")
    checked_masks = [_checked_table(MASK, mask, "mask", folder) for mask in masks]
    return _reseeded(values, "seed", seed_value), checked_masks


def _prop(table: Values, folder: Path) -> tuple[Values, Values | None]:
    walker = as_tables(table.get("character", []), "props.character")
    character = _checked_table(CHARACTER, walker[0], "character", folder) if walker else None
    return _checked_table(PROP, table, "prop", folder, ("character",)), character


def _pixel_art(table: Values, folder: Path) -> Values:
    values = _checked_table(PIXEL_ART, table, "pixel art", folder)
    if values.get("palette"):
        values["palette"] = _file(table, "palette", folder)
        read_palette(values["palette"])
    return values


def _plan(recipe: Values, path: Path, seed_value: int) -> Plan:
    folder = path.parent

    def section(name: str, settings: dict[str, Setting]) -> Values:
        return _checked_table(settings, recipe.get(name, {}), name, folder)

    def each(name: str, settings: dict[str, Setting]) -> list[Values]:
        what = name.removesuffix("s")
        return [_checked_table(settings, table, what, folder) for table in recipe.get(name, [])]

    return Plan(
        title=recipe.get("title") or path.stem,
        terrain=_reseeded(_terrain(recipe.get("terrain", {}), folder), "seed", seed_value),
        erosion=section("erosion", ERODE) if "erosion" in recipe else None,
        ground=_reseeded(section("ground", GROUND), "patch_seed", seed_value),
        layers=_layers(recipe.get("layers", []), folder),
        grass=[_field(table, folder, seed_value) for table in recipe.get("grass", [])],
        paths=each("paths", PATH | PATH_POINTS),
        props=[_prop(table, folder) for table in recipe.get("props", [])],
        lamps=[with_defaults(LAMP, values) for values in each("lamps", LAMP)],
        weather=with_defaults(WEATHER, section("weather", WEATHER)),
        sun=with_defaults(SUN, section("sun", SUN)),
        camera=with_defaults(CAMERA, section("camera", CAMERA)),
        render=with_defaults(RENDER, section("render", RENDER)),
        pixel_art=_pixel_art(recipe["pixel_art"], folder) if "pixel_art" in recipe else None,
    )


def read_plan(preset: str | Path, seed_value: int) -> Plan:
    path, seed_value = recipe_path(preset), _SEED.checked(seed_value)
    recipe = read_recipe(path)
    try:
        with atomic():
            plan = _plan(recipe, path, seed_value)
    except GreenswardError as error:
        raise GreenswardError(f"{path.name}: {error}") from None
    # The images that checking loaded.
    purge_unused()
    return plan
