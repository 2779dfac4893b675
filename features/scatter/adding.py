"""Adds a scatter, with a density that suits its land."""

from typing import Any

import bpy
from bpy.types import Collection, Object

from ...blender.actions import action
from ...blender.objects import home_collection
from ...blender.slots import checked
from ...core.errors import GreenswardError
from ...core.stamps import with_role
from ...nodes.plants.placement import place_plants, sow_scatter
from ...settings.scatter import (
    SCATTER,
    kind_defaults,
)
from ..field.handle import check_sources
from ..field.regions import Place, checked_place
from ..field.scatters import (
    AVENUE_LEAD,
    NUMBER,
)
from ..ground.handle import make_ground
from ..handle import ObjectHandle
from .handle import Scatter
from .parts import name_of, new_parts, species_for
from .seeds import SHIFTED_FOR

_FEWEST_PLANTS = 4
# Rows and avenues were planted at one time, so their plants are more alike than a wood's.
_PLANTED = {"age_variation": 0.1, "size_variation": 0.15}


def _given_objects(objects: Any) -> dict[str, Object | Collection]:
    if objects is None:
        return {}
    is_collection = isinstance(objects, Collection)
    if not (objects.all_objects if is_collection else isinstance(objects, Object)):
        raise GreenswardError(
            f"objects cannot be {objects!r:.60}: give an object, or a collection that holds some"
        )
    return {"plants" if is_collection else "plant": objects}


@action()
def add_scatter(
    ground: Object | ObjectHandle, *, objects: Object | Collection | None = None, **settings: Any
) -> Scatter:
    """Scatter a kind of plant over any mesh or region, or else the user's object or collection.

    Without a density, it gathers into groves on wide land, and has a few plants on any land.
    """
    place = checked_place(ground)
    values = checked(SCATTER, _given_objects(objects) | settings, "scatter")
    if values.get("rows") or values.get("along"):
        return new_scatter(place, _PLANTED | values)
    defaults = kind_defaults(species_for(values))
    area = max(place.area(), 1e-3)
    if "density" not in values and area > 4 * defaults["grove_size"] ** 2:
        values = {"clustering": 0.6} | values
    if defaults["density"] * area < _FEWEST_PLANTS:
        values = {"density": min(_FEWEST_PLANTS / area, SCATTER["density"].high)} | values
    return new_scatter(place, values)


def new_scatter(place: Place, settings: dict[str, Any]) -> Scatter:
    """Add a scatter with these settings and its kind's defaults, whatever the size of the land."""
    values = checked(SCATTER, settings, "scatter")
    check_sources(values, ground := place.ground)
    make_ground(ground)
    name = f"{name_of(values)} {'Avenue' if values.get('along') else 'Scatter'}"
    obj = new_parts(ground, name, (sow_scatter, place_plants), home_collection(ground))
    place.plant(obj)
    others = with_role(bpy.data.objects, "scatter")
    number = 1 + max(other.get(NUMBER, 0) % AVENUE_LEAD for other in others)
    obj[NUMBER] = number - AVENUE_LEAD * bool(values.get("along"))
    obj[SHIFTED_FOR] = ()
    obj.lock_location = obj.lock_rotation = obj.lock_scale = (True, True, True)
    scatter = Scatter(obj)
    if "density" in values and "spacing" not in values:
        # The kind's own spacing must not hold back a density that was asked for.
        room = 0.6 / max(values["density"], 1e-9) ** 0.5
        values["spacing"] = min(kind_defaults(species_for(values))["spacing"], room)
    scatter.update(**{"uv_map": getattr(ground.data.uv_layers.active, "name", "")} | values)
    return scatter
