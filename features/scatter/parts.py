"""The three objects of a new scatter or prop, and their name."""

from typing import Any

import bpy
from bpy.types import Collection, Object

from ...blender.modifiers import add_modifier, set_inputs
from ...blender.objects import new_object, scene_of
from ...blender.render_settings import allow_cut_outs
from ...blender.transactions import link
from ...core.setting import title
from ...core.trees import Group
from ...nodes.plants.instances import dress_plants
from ...nodes.plants.models import grow_plants
from ...nodes.plants.motion import draw_scatter, sway_plants
from ...settings.scatter import (
    OWN,
)
from ...settings.species import Species
from ..ground_groups import GROUND_KEY
from .species import find_species


def new_parts(
    ground: Object, name: str, stages: tuple[Group, ...], collection: Collection
) -> Object:
    field, view = new_object(f"{name} Field", "field"), new_object(f"{name} View", "view")
    first, *_ = [add_modifier(field, stage.tree()) for stage in (*stages, grow_plants)]
    set_inputs(first, {"Ground": ground})
    set_inputs(add_modifier(view, dress_plants.tree()), {"Field": field})
    obj = new_object(name, "scatter")
    obj[GROUND_KEY] = ground
    set_inputs(add_modifier(obj, draw_scatter.tree()), {"View": view})
    add_modifier(obj, sway_plants.tree())
    link(collection.objects, obj)
    allow_cut_outs(scene_of(ground))
    return obj


def _source_of(values: dict[str, Any]) -> bpy.types.ID | None:
    return values.get("plant") or values.get("plants")


def species_for(values: dict[str, Any]) -> Species | None:
    return find_species(values.get("kind", OWN if _source_of(values) else "oak"))


def name_of(values: dict[str, Any]) -> str:
    source, species = _source_of(values), species_for(values)
    return source.name if source else species.title if species else title(OWN)
