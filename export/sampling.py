"""What the modifiers work out at places on a ground, seen from above."""

from collections import defaultdict
from typing import Any, NamedTuple

import bpy
import numpy as np
from bpy.types import Object

from ..blender.evaluation import attribute_array, evaluated, new_probe, world_positions
from ..blender.modifiers import add_modifier, modifier_of, set_inputs
from ..core.errors import GreenswardError
from ..core.jobs import Job
from ..features.levels import wire_level
from ..features.records import GroundRecord, PathRecord
from ..nodes.grass import baking
from .description import Description

_POINTS_AT_ONCE = 300_000


def has_area(points: np.ndarray) -> bool:
    sides = np.ptp(points, axis=0)[:2] if len(points) else np.zeros(2)
    return bool(sides.min() > sides.max() * 1e-6)


class Grid(NamedTuple):
    """Points over a ground's bounds, with the outer ones on its edges and the first row north."""

    low: list[float]
    high: list[float]
    columns: int
    rows: int

    @classmethod
    def over(cls, ground: Object, size: int) -> "Grid":
        points = world_positions(ground)
        if not has_area(points):
            raise GreenswardError(f"{ground.name!r} has no area from above: lay it flat")
        low, high = points.min(axis=0), points.max(axis=0)
        sides = (high - low)[:2]
        columns, rows = (max(round(side / sides.max() * (size - 1)), 1) + 1 for side in sides)
        return cls(low.tolist(), high.tolist(), columns, rows)

    @property
    def corner(self) -> np.ndarray:
        return np.array([self.low[0], self.high[1]])

    @property
    def step(self) -> np.ndarray:
        """The change in X to the next column, and in Y to the next row."""
        return np.subtract(self.high, self.low)[:2] / (self.columns - 1, 1 - self.rows)

    def places(self) -> np.ndarray:
        """X and Y of each point, by row and column."""
        cells = np.stack(np.meshgrid(np.arange(self.columns), np.arange(self.rows)), axis=2)
        return (self.corner + cells * self.step).astype(np.float32)


def new_ground_probe(description: Description, ground: Object) -> Object:
    probe = new_probe(description.scene)
    add_modifier(probe, baking.map_points.tree())
    for look in description.all(GroundRecord, ground):
        add_modifier(probe, look.rules)
    add_modifier(probe, baking.map_values.tree())
    return probe


def sampled(
    description: Description,
    ground: Object,
    probe: Object,
    grid: Grid,
    places: np.ndarray,
    wanted: dict[str, Any],
) -> Job[list[np.ndarray]]:
    """Sample the attributes of a probe that has a Map Points modifier.

    Call it in a scratch. `wanted` has each attribute's name, and its value where the probe leaves
    it out.
    """
    paths = next((x.curves for x in description.all(PathRecord) if x.ground == ground), None)
    low, high = np.array(grid.low[:2]), np.array(grid.high[:2])
    # A ray on the very edge could miss.
    inset = max(np.abs([low, high]).max() * 4e-7, 1e-9)
    flat = places.reshape(-1, 2)
    starts = bpy.data.objects.new("Places", mesh := bpy.data.meshes.new("Places"))
    inputs = {"Ground": ground, "Paths": paths, "Places": starts}
    points = modifier_of(probe, baking.map_points.role)
    set_inputs(points, inputs)
    wire_level(points, ground)
    strips = defaultdict(list)
    for first in range(0, len(flat), _POINTS_AT_ONCE):
        some = flat[first : first + _POINTS_AT_ONCE].clip(low + inset, high - inset)
        above = np.column_stack([some, np.full(len(some), grid.high[2] + 1)]).astype(np.float32)
        mesh.clear_geometry()
        mesh.vertices.add(len(some))
        mesh.attributes["position"].data.foreach_set("vector", above.ravel())  # pyright: ignore
        mesh.update()
        found = evaluated(probe).data
        kept = attribute_array(found, baking.NUMBER).astype(int) if len(found.vertices) else []
        for name, default in wanted.items():
            strips[name].append(np.full((len(some), *np.shape(default)), default, np.float32))
            if name in found.attributes and len(kept):
                strips[name][-1][kept] = attribute_array(found, name)
        yield (first + len(some)) / len(flat)
    # The mesh is only emptied, since removing it would make Blender evaluate the whole scene again.
    mesh.clear_geometry()
    return [np.concatenate(strips.pop(n)).reshape(*places.shape[:-1], -1) for n in wanted]
