"""A recipe with every value checked, so that building it cannot fail halfway."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..core.errors import GreenswardError
from ..core.setting import Setting, seed, unknown
from ..formats.recipes import as_tables, read_recipe
from ..settings.actors import CHARACTER, PATH
from ..settings.grass import GRASS, MASK
from ..settings.ground import GROUND, LAYER
from ..settings.staging import CAMERA, LAMP, PATH_POINTS, PROP, RENDER, SUN
from ..settings.terrain import ERODE, TERRAIN
from ..settings.weather import WEATHER
from .handle import checked

BUILT_IN = Path(__file__).parent.parent / "presets"
_SEED = seed("Seed", "")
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
    return Path(preset)


def with_defaults(settings: dict[str, Setting], values: Values) -> Values:
    return {name: setting.default for name, setting in settings.items()} | values


def _reseeded(values: Values, key: str, seed_value: int) -> Values:
    """Seed 1 is the recipe as it was written."""
    return values | {key: (values.get(key, 1) + seed_value - 1) % 2**31}


def _plan(recipe: Values, path: Path, seed_value: int) -> Plan:
    def valid(settings: dict[str, Setting], values: Values, what: str) -> Values:
        located = dict(values)
        for name, value in values.items():
            is_file = name in settings and settings[name].kind in ("image", "sprite")
            if is_file and isinstance(value, str) and Path(value).suffix:
                located[name] = path.parent / value
        # The checked values hold loaded images; the files are read again when they are built.
        return (
            checked(settings, located, what)
            | {name: value for name, value in located.items() if isinstance(value, Path)}
            | {name: v for name, v in located.items() if settings[name].kind == "sprite"}
        )

    def section(name: str, settings: dict[str, Setting]) -> Values:
        return valid(settings, recipe.get(name, {}), name)

    land = dict(recipe.get("terrain", {}))
    source = {key: land.pop(key) for key in _HEIGHTMAP_KEYS if key in land}
    if "heightmap" in source:
        source["heightmap"] = path.parent / str(source["heightmap"])
    layers = {}
    for table in recipe.get("layers", []):
        name = table.pop("name", f"Layer {len(layers) + 1}")
        if not isinstance(name, str) or name in layers:
            raise GreenswardError(f"A layer cannot be named {name!r}: give each its own name")
        layers[name] = valid(LAYER, table, "layer")
    grass = []
    for table in recipe.get("grass", []):
        masks = [
            valid(MASK, mask, "mask") for mask in as_tables(table.pop("masks", []), "grass.masks")
        ]
        grass.append((_reseeded(valid(GRASS, table, "grass"), "seed", seed_value), masks))
    props = []
    for table in recipe.get("props", []):
        walker = as_tables(table.pop("character", []), "props.character")
        character = valid(CHARACTER, walker[0], "character") if walker else None
        props.append((valid(PROP, table, "prop"), character))
    return Plan(
        title=recipe.get("title", path.stem),
        terrain=_reseeded(valid(TERRAIN, land, "terrain"), "seed", seed_value) | source,
        erosion=section("erosion", ERODE) if "erosion" in recipe else None,
        ground=_reseeded(section("ground", GROUND), "patch_seed", seed_value),
        layers=layers,
        grass=grass,
        paths=[valid(PATH | PATH_POINTS, table, "path") for table in recipe.get("paths", [])],
        props=props,
        lamps=[
            with_defaults(LAMP, valid(LAMP, table, "lamp")) for table in recipe.get("lamps", [])
        ],
        weather=with_defaults(WEATHER, section("weather", WEATHER)),
        sun=with_defaults(SUN, section("sun", SUN)),
        camera=with_defaults(CAMERA, section("camera", CAMERA)),
        render=with_defaults(RENDER, section("render", RENDER)),
    )


def read_plan(preset: str | Path, seed_value: int) -> Plan:
    """Call it inside `atomic`, since checking an image loads it."""
    path, seed_value = recipe_path(preset), _SEED.checked(seed_value)
    recipe = read_recipe(path)
    try:
        return _plan(recipe, path, seed_value)
    except GreenswardError as error:
        raise GreenswardError(f"{path.name}: {error}") from None
