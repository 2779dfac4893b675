"""The furrows between rows, for the exports that bake a ground or a field."""

import bpy
from bpy.types import Object, Scene

from ..features.records import FurrowRecord
from .baking import mesh_of
from .description import Description
from .sampling import Grid


def add_furrows(baker: Scene, description: Description, ground: Object, grid: Grid) -> None:
    """Lay a ground's furrows in a scene that bakes it from above. Call it in a scratch."""
    for furrows in description.shown(FurrowRecord):
        if ground in furrows.grounds:
            sheet = mesh_of(furrows.new_probe(float(grid.step[0])))
            baker.collection.objects.link(bpy.data.objects.new("Furrows", sheet))
