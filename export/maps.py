"""Maps of a ground, seen from above: height, normal, color, layers, grass density and paths."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

import bpy
import numpy as np

from ..blender.evaluation import attribute_array, evaluated, new_probe, world_positions
from ..blender.modifiers import add_modifier, modifier_of, set_inputs
from ..blender.objects import checked_object, scene_of
from ..blender.transactions import scratch
from ..core import attributes as names
from ..core.errors import GreenswardError
from ..features.ground.handle import checked_ground
from ..features.records import FieldRecord, GroundRecord, LayerRecord, PathRecord, ScatterRecord
from ..formats.images import write_image
from ..nodes import baking
from ..nodes.masks import LAYER_TOTAL
from ..settings.output import MAPS
from .baking import mesh_of, new_bake_scene, new_mesh_probe, seen_from_above, with_own_materials
from .description import described
from .files import atomic_folder, file_stem, output_path
from .jobs import Job, finish, options_of, part_of
from .plants import plant_rows

_POINTS_AT_ONCE = 300_000


class Grid(NamedTuple):
    """Points over a ground's bounds, with the outer ones on its edges and the first row north."""

    low: list[float]
    high: list[float]
    columns: int
    rows: int

    @classmethod
    def over(cls, ground: Any, size: int) -> "Grid":
        points = world_positions(ground)
        low, high = points.min(axis=0), points.max(axis=0)
        sides = (high - low)[:2]
        if not sides.min() > sides.max() * 1e-6:
            raise GreenswardError(f"{ground.name!r} has no area from above: lay it flat")
        columns, rows = (max(round(side / sides.max() * (size - 1)), 1) + 1 for side in sides)
        return cls(low.tolist(), high.tolist(), columns, rows)


def _sampling(
    probe: Any, ground: Any, paths: Any, grid: Grid, wanted: list[str]
) -> Job[list[np.ndarray]]:
    """Attributes of a probe that has a Map Points modifier, as maps."""
    points = modifier_of(probe, baking.map_points.role)
    low, high = np.array(grid.low), np.array(grid.high)
    across, down, _ = (high - low) / (grid.columns - 1, grid.rows - 1, 1)
    # A ray on the very edge could miss.
    inset = np.array([1, 1, 0]) * max(np.abs([low[:2], high[:2]]).max() * 4e-7, 1e-9)
    top = high[2] + 1
    set_inputs(points, {"Ground": ground, "Paths": paths, "Columns": grid.columns})
    set_inputs(points, {"Step": (across, -down, 0), "Low": tuple(low + inset)})
    set_inputs(points, {"High": (*(high - inset)[:2], top)})
    strips, rows = defaultdict(list), max(_POINTS_AT_ONCE // grid.columns, 1)
    for row in range(0, grid.rows, rows):
        corner = (low[0], high[1] - row * down, top)
        set_inputs(points, {"Corner": corner, "Rows": min(rows, grid.rows - row)})
        mesh = evaluated(probe).data
        for name in wanted:
            strips[name].append(attribute_array(mesh, name))
        yield min(row + rows, grid.rows) / grid.rows
    bpy.data.objects.remove(probe)
    return [np.concatenate(strips.pop(n)).reshape(grid.rows, grid.columns, -1) for n in wanted]


def _ground_probe(scene: Any, looks: list[GroundRecord]) -> Any:
    probe = new_probe(scene)
    add_modifier(probe, baking.map_points.tree())
    for look in looks:
        add_modifier(probe, look.rules)
    add_modifier(probe, baking.map_values.tree())
    return probe


def _write_heights(folder: Path, heights: np.ndarray, is_hit: np.ndarray) -> list[float]:
    """Returns the heights that black and white stand for."""
    if not is_hit.any():
        raise GreenswardError("No pixel lies on the ground: give a larger size")
    low, high = float(heights[is_hit].min()), float(heights[is_hit].max())
    heights = np.where(is_hit, heights, low)
    levels = np.rint((heights - low) / ((high - low) or 1) * 65535).astype(np.uint16)
    write_image(folder / "height.png", levels, np.uint16)
    write_image(folder / "height.exr", heights, np.float32)
    levels.astype("<u2").tofile(folder / "height.r16")
    return [low, high]


def baking_maps(ground: Any, folder: str | Path, **options: Any) -> Job[dict[str, Path]]:
    ground, size = checked_object(ground, "ground"), options_of(MAPS, options, "map")["size"]
    scene = scene_of(ground)
    with atomic_folder(folder) as draft, described(scene, ground) as description, scratch():
        grid = Grid.over(checked_ground(ground), size)
        layers = [layer.name for layer in description.all(LayerRecord, ground)]
        layer_files = {name: f"layer_{n}_{file_stem(name)}.png" for n, name in enumerate(layers, 1)}
        growing = [field for field in description.all(FieldRecord) if field.ground == ground]
        paths = next((x.curves for x in description.all(PathRecord) if x.ground == ground), None)
        yield 0.0
        wanted = ["position", baking.HIT, names.NORMAL, baking.BARE]
        wanted += [LAYER_TOTAL, *(names.LAYER + name for name in layers)] if layers else []
        sampling = _sampling(
            _ground_probe(scene, description.all(GroundRecord, ground)), ground, paths, grid, wanted
        )
        places, hits, normals, bare, *weights = yield from part_of(sampling, 0.0, 0.4)
        height_range = _write_heights(draft, places[..., 2], hits[..., 0] > 0)
        write_image(draft / "normal.png", np.where(hits, normals, (0, 0, 1)) / 2 + 0.5, np.uint8)
        write_image(draft / "paths.png", bare * hits, np.uint8)
        for name, weight in zip(layers, weights[1:], strict=True):
            write_image(draft / layer_files[name], weight / weights[0] * hits, np.uint8)

        density, full = np.zeros_like(hits), sum(grass.settings["density"] for grass in growing)
        for number, grass in enumerate(growing):
            sampling = _sampling(grass.new_density_probe(), ground, paths, grid, [names.DENSITY])
            start, end = (0.4 + 0.4 * n / len(growing) for n in (number, number + 1))
            (share,) = yield from part_of(sampling, start, end)
            density += share.clip(0, 1) * grass.settings["density"] / (full or 1)
        write_image(draft / "density.png", density, np.uint8)

        baker = new_bake_scene(scene, debug_view="unlit")
        colors = seen_from_above(
            baker, mesh_of(new_mesh_probe(scene, Object=with_own_materials(ground))), grid
        )
        write_image(draft / "color.png", colors, np.uint8)
        (west, south, _), (east, north, _) = grid.low, grid.high
        facts = {
            "ground": ground.name,
            "size": [grid.columns, grid.rows],
            "extent": [east - west, north - south],
            "bounds": {"west": west, "south": south, "east": east, "north": north},
            "height_range": height_range,
            "full_density": full,
            "layers": layer_files,
            "plants": {
                x.object.name: {"kind": x.settings["kind"], "places": plant_rows(x)}
                for x in description.shown(ScatterRecord)
                if x.ground == ground
            },
        }
        text = json.dumps(facts, indent=2, ensure_ascii=False)
        (draft / "maps.json").write_text(text + "\n", encoding="utf-8")
        written = sorted(path.name for path in draft.iterdir())
        yield 1.0
    return {name: output_path(folder) / name for name in written}


def bake_maps(ground: Any, folder: str | Path, **options: Any) -> dict[str, Path]:
    """Write a ground's maps, `size` pixels along its longer side. Returns the files by name."""
    return finish(baking_maps(ground, folder, **options))
