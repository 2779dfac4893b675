"""The solid rocks, trees and pines through the year."""

from typing import Any

from ...core.stamps import is_editable, role_of, with_role
from ...core.trees import building
from ...shaders.seasons import prop_season
from ..feature import Visit
from ..weather.handle import has_seasons
from .models import model_kind


def _add_season(material: Any, turns: bool) -> None:
    toon = material.node_tree.nodes.get("Toon")
    if toon and not (color := toon.inputs["Color"]).is_linked:
        with building(material.node_tree):
            season = prop_season("Season", color=color.default_value[:], turns=float(turns))
        material.node_tree.links.new(season.node.outputs[0], color)


def wire_seasons(visit: Visit) -> None:
    """Their materials get the node with the first season, and keep it."""
    props = with_role(visit.objects, "prop") if has_seasons(visit.scene) else []
    for mesh in filter(model_kind, {obj.data for obj in props if obj.type == "MESH"}):
        for number, material in enumerate(mesh.materials):
            if role_of(material) == "toon" and is_editable(material):
                _add_season(material, turns=model_kind(mesh) == "tree" and number > 0)
