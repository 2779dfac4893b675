"""Saves what covers a ground or a region as a mix, which suits other lands too."""

from pathlib import Path

from bpy.types import Object

from ...blender.actions import action
from ...blender.file_paths import checked_path
from ...blender.objects import scene_of
from ...core.errors import GreenswardError
from ...core.setting import title
from ...features.field.regions import Place, checked_place
from ...features.finding import fields_at
from ...features.grass.handle import Grass
from ...features.grass.recipe import saved_grass
from ...features.ground_groups import is_ground
from ...features.handle import ObjectHandle
from ...features.layers.handle import layers_of, turf_of
from ...features.scatter.handle import Scatter
from ...features.scatter.recipe import saved_scatter
from ...features.sections import Saving, Table
from ...formats.recipes import write_recipe
from ...settings.ground import GROUND
from .applying import COLORS, applied_to, cover_of
from .fitting import Survey
from .layers import PAINT


def _saved_layers(saving: Saving, place: Place, survey: Survey) -> list[Table]:
    """Where rock, sand and snow lie is the land's own business, so only their paint is saved."""
    before, turf, tables = applied_to(place.ground), turf_of(place.ground), []
    for layer in layers_of(place.ground):
        table, is_turf = saving.table(layer), bool(turf and layer.name == turf.name)
        is_cover = (before and layer.name in before.layers) or (layer.grass > 0.5 and not is_turf)
        if place.region:
            # A region's masks may name its ground's turf, which has another name on another land.
            tables += [{"name": layer.name, "grass": 1}] * is_turf
        elif is_cover:
            tables.append(
                {"name": layer.name} | (survey.in_shares(table) if layer.elevation else table)
            )
        else:
            tables.append({"name": layer.name} | {x: table[x] for x in (*PAINT, "grass")})
    return tables


def _portable(table: Table, survey: Survey) -> Table:
    """Grass or a scatter without what ties it to its own land."""
    masks = [survey.in_shares(x) if x["source"] == "elevation" else x for x in table["masks"]]
    return table | {"region": None, "endless": None, "masks": masks}


@action()
def save_mix(obj: Object | ObjectHandle, path: str | Path) -> list[str]:
    """Write the colors, layers, grass and scatters of a ground or a region as a mix.

    Returns what could not be saved. Heights are saved as shares of the land's range.
    """
    place = checked_place(obj)
    if not (isinstance(path, str | Path) and Path(path).suffix.lower() == ".toml"):
        raise GreenswardError(f"A mix cannot be saved as {path!r:.80}: give a .toml path")
    if not is_ground(place.ground):
        raise GreenswardError(f"{place.ground.name!r} has no cover to save: add grass first")
    path, fields = checked_path(path).resolve(), fields_at(place)
    saving = Saving(scene_of(place.ground), place.ground, path, [x.object for x in fields])
    survey, before = Survey.of(place.ground), applied_to(place.object)
    colors = {name: GROUND[name] for name in (*COLORS, *(before.settings if before else ()))}
    grass = [saved_grass(saving, x) for x in fields if isinstance(x, Grass)]
    scatters = [saved_scatter(saving, x) for x in fields if isinstance(x, Scatter) and not x.along]
    recipe = {
        "title": title(path.stem),
        "ground": saving.table(cover_of(place), colors),
        "layers": _saved_layers(saving, place, survey),
        "grass": [_portable(table, survey) for table in grass],
        "scatters": [_portable(table, survey) for table in scatters],
    }
    write_recipe(path, recipe)
    return list(dict.fromkeys(saving.lost))
