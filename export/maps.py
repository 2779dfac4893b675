"""Maps of a ground, seen from above: height, normal, color, layers, grass density and paths."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from bpy.types import Object

from ..blender.objects import checked_object, scene_of
from ..blender.transactions import scratch
from ..core import attributes as names
from ..core.errors import GreenswardError
from ..core.jobs import Job, finish, part_of
from ..features.ground.handle import checked_ground
from ..features.handle import ObjectHandle
from ..features.records import FieldRecord, LayerRecord, ScatterRecord
from ..formats.images import write_image
from ..nodes.field.masks import LAYER_TOTAL
from ..nodes.grass import baking
from ..settings.output import MAPS
from .baking import (
    mesh_of,
    new_bake_scene,
    new_ground_mesh_probe,
    seen_from_above,
)
from .description import Description, described
from .files import atomic_folder, file_stem, output_path
from .furrows import add_furrows
from .jobs import options_of
from .plants import plant_rows
from .sampling import Grid, new_ground_probe, sampled
from .targets import TARGETS, Baked, whole_weights, write_splats

_PLACES = {"position": (0, 0, 0), baking.HIT: 0}


def _write_heights(folder: Path, baked: Baked) -> None:
    write_image(folder / "height.png", baked.levels, np.uint16)
    write_image(folder / "height.exr", baked.heights, np.float32)
    baked.levels.astype("<u2").tofile(folder / "height.r16")


def _heights(places: np.ndarray, hits: np.ndarray) -> np.ndarray:
    if not hits.any():
        raise GreenswardError("No pixel lies on the ground: give a larger size")
    return np.where(hits[..., 0], places[..., 2], places[..., 2][hits[..., 0] > 0].min())


def _density(description: Description, ground: Object, grid: Grid) -> Job[tuple[np.ndarray, float]]:
    """The share of the full density over all fields, and that density."""
    growing = [field for field in description.all(FieldRecord) if ground in field.grounds]
    density = np.zeros((grid.rows, grid.columns, 1), np.float32)
    # The fields of different regions never grow in the same place.
    sums = [sum(x.settings["density"] for x in growing if x.region == y.region) for y in growing]
    full = max(sums, default=0)
    for number, grass in enumerate(growing):
        probe, wanted = grass.new_density_probe(True), {names.DENSITY: 0}
        job = sampled(description, ground, probe, grid, grid.places(), wanted)
        (share,) = yield from part_of(job, number / len(growing), (number + 1) / len(growing))
        density += share.clip(0, 1) * grass.settings["density"] / (full or 1)
    return density, full


def _painted(
    shares: dict[str, np.ndarray], bare: np.ndarray, hits: np.ndarray
) -> dict[str, np.ndarray]:
    """The layers' weights in bytes. Paths are a last layer, since an engine has no dirt sheet."""
    first, *_ = shares = shares or {"Ground": hits}
    shares = {name: x * (1 - bare) + (1 - hits) * (name == first) for name, x in shares.items()}
    if bare.any():
        shares["Path" if "Path" not in shares else "Path Dirt"] = bare
    return whole_weights({name: share[..., 0] for name, share in shares.items()})


def _facts(description: Description, ground: Object, baked: Baked) -> dict[str, Any]:
    (west, south, _), (east, north, _) = baked.grid.low, baked.grid.high
    return {
        "ground": ground.name,
        "size": [baked.grid.columns, baked.grid.rows],
        "extent": [east - west, north - south],
        "bounds": {"west": west, "south": south, "east": east, "north": north},
        "height_range": [float(baked.heights.min()), float(baked.heights.max())],
        "plants": {
            x.object.name: {"kind": x.settings["kind"], "places": plant_rows(x)}
            for x in description.shown(ScatterRecord)
            if x.ground == ground
        },
    }


def baking_maps(
    ground: Object | ObjectHandle, folder: str | Path, **options: Any
) -> Job[dict[str, Path]]:
    ground, options = checked_object(ground, "ground"), options_of(MAPS, options, "map")
    scene, size, target = scene_of(ground), options["size"], TARGETS.get(options["target"])
    with atomic_folder(folder) as draft, described(scene, ground) as description, scratch():
        checked_ground(ground)
        height_grid, grid = target.grids(ground, size) if target else [Grid.over(ground, size)] * 2
        layers = [layer.name for layer in description.all(LayerRecord, ground)]
        yield 0.0

        def sample(grid: Grid, wanted: dict[str, Any], *span: float) -> Job[list[np.ndarray]]:
            probe, wanted = new_ground_probe(description, ground), _PLACES | wanted
            return part_of(sampled(description, ground, probe, grid, grid.places(), wanted), *span)

        wanted = {names.NORMAL: (0, 0, 1), baking.BARE: 0, LAYER_TOTAL: 1}
        wanted |= {names.LAYER + name: 0 for name in layers}
        places, hits, normals, bare, total, *weights = yield from sample(grid, wanted, 0.0, 0.3)
        corners = (
            (places, hits)
            if grid == height_grid
            else (yield from sample(height_grid, {}, 0.3, 0.4))
        )
        heights = _heights(*corners)
        density, full = yield from part_of(_density(description, ground, grid), 0.4, 0.8)
        mesh = mesh_of(new_ground_mesh_probe(scene, ground, description.soils(ground)))
        baker = new_bake_scene(scene, debug_view="unlit")
        add_furrows(baker, description, ground, grid)
        colors = seen_from_above(baker, mesh, grid)
        shares = {name: x / total * hits for name, x in zip(layers, weights, strict=True)}
        baked = Baked(height_grid, heights, _painted(shares, bare * hits, hits), colors)
        shares = baked.weights if target else shares
        layer_files = {name: f"layer_{n}_{file_stem(name)}.png" for n, name in enumerate(shares, 1)}
        pictures = {"normal.png": np.where(hits, normals, (0, 0, 1)) / 2 + 0.5, "color.png": colors}
        pictures |= {"paths.png": bare * hits, "density.png": density}
        for name, pixels in (pictures | {layer_files[x]: shares[x] for x in shares}).items():
            write_image(draft / name, pixels, np.uint8)
        facts = {"full_density": full, "layers": layer_files}
        if target:
            facts |= {
                "splats": write_splats(draft, shares),
                options["target"]: target.write(draft, baked),
            }
        else:
            _write_heights(draft, baked)
        text = json.dumps(facts | _facts(description, ground, baked), indent=2, ensure_ascii=False)
        (draft / "maps.json").write_text(text + "\n", encoding="utf-8")
        written = sorted(path.name for path in draft.iterdir())
        yield 1.0
    return {name: output_path(folder) / name for name in written}


def bake_maps(ground: Object | ObjectHandle, folder: str | Path, **options: Any) -> dict[str, Path]:
    """Write a ground's maps, `size` pixels along its longer side. Returns the files by name."""
    return finish(baking_maps(ground, folder, **options))
