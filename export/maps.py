"""Maps of a ground, seen from above: height, normal, color, layers, grass density and paths."""

import json
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ..blender.objects import checked_object, scene_of
from ..blender.transactions import scratch
from ..core import attributes as names
from ..core.errors import GreenswardError
from ..features.ground.handle import checked_ground
from ..features.records import FieldRecord, LayerRecord, ScatterRecord
from ..formats.images import write_image
from ..nodes import baking
from ..nodes.masks import LAYER_TOTAL
from ..settings.output import MAPS
from .baking import mesh_of, new_bake_scene, new_mesh_probe, seen_from_above, with_own_materials
from .description import described
from .files import atomic_folder, file_stem, output_path
from .jobs import Job, finish, options_of, part_of
from .plants import plant_rows
from .sampling import Grid, new_ground_probe, sampled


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
        yield 0.0
        wanted = {"position": (0, 0, 0), baking.HIT: 0, names.NORMAL: (0, 0, 1), baking.BARE: 0}
        wanted |= {x: 0 for x in (LAYER_TOTAL, *(names.LAYER + x for x in layers)) if layers}
        sample = partial(sampled, description, ground, grid=grid, places=grid.places())
        sampling = sample(new_ground_probe(description, ground), wanted=wanted)
        places, hits, normals, bare, *weights = yield from part_of(sampling, 0.0, 0.4)
        height_range = _write_heights(draft, places[..., 2], hits[..., 0] > 0)
        write_image(draft / "normal.png", np.where(hits, normals, (0, 0, 1)) / 2 + 0.5, np.uint8)
        write_image(draft / "paths.png", bare * hits, np.uint8)
        for name, weight in zip(layers, weights[1:], strict=True):
            write_image(draft / layer_files[name], weight / weights[0] * hits, np.uint8)

        density, full = np.zeros_like(hits), sum(grass.settings["density"] for grass in growing)
        for number, grass in enumerate(growing):
            sampling = sample(grass.new_density_probe(), wanted={names.DENSITY: 0})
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
