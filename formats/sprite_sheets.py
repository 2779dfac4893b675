"""Sprite sheets with Aseprite's JSON, and frames that repeat as tiles.

Frames are arrays by direction, frame, row, column and channel.
"""

import json
from pathlib import Path

import numpy as np

from .images import write_image


def _seam(costs: np.ndarray) -> np.ndarray:
    """For each row, the column of the cheapest path down. It ends where it starts."""
    start = int(costs[[0, -1]].sum(axis=0).argmin())
    totals = np.full((len(costs), costs.shape[1] + 2), np.inf)
    totals[0, start + 1] = 0
    for row in range(1, len(costs)):
        above = totals[row - 1]
        totals[row, 1:-1] = costs[row] + np.minimum.reduce([above[:-2], above[1:-1], above[2:]])
    path = [start]
    for above in totals[-2::-1]:
        path.append(path[-1] - 1 + int(above[path[-1] : path[-1] + 3].argmin()))
    return np.array(path[::-1])


def tiled(frames: np.ndarray, size: int) -> np.ndarray:
    """Cut one direction's frames down to tiles that repeat, by folding their spare rims over.

    The rim joins the tile along the path where the two differ least, which is the same in every
    frame. That keeps edges crisp, where a fade would show double.
    """
    for _axis in range(2):
        tile, rim = frames[:, :, :size].copy(), frames[:, :, size:]
        start = tile[:, :, : rim.shape[2]]
        costs = np.square(start.astype(np.float32) - rim).sum(axis=(0, 3))
        # The first column must be the rim's, since that carries on from the tile's last.
        is_rim = np.arange(rim.shape[2]) <= _seam(costs)[:, None]
        start[:, is_rim] = rim[:, is_rim]
        frames = tile.swapaxes(1, 2)
    return frames


def write_sheet(
    path: Path, frames: np.ndarray, seconds: float, pivot: tuple[int, int], pixels_per_meter: float
) -> None:
    """Write a PNG with a row for each direction, and a JSON file of the same name beside it."""
    directions, count, height, width, _ = frames.shape
    write_image(
        path, frames.swapaxes(1, 2).reshape(directions * height, count * width, -1), np.uint8
    )
    size = {"w": width, "h": height}
    cell = {"x": 0, "y": 0} | size
    tags = [f"{round(360 * row / directions)}" for row in range(directions)]
    entries = [
        {
            "filename": f"{path.stem} #{tag} {column}",
            "frame": {"x": column * width, "y": row * height} | size,
            "rotated": False,
            "trimmed": False,
            "spriteSourceSize": cell,
            "sourceSize": size,
            "duration": max(round(1000 * seconds / count), 1),
        }
        for row, tag in enumerate(tags)
        for column in range(count)
    ]
    root = {"frame": 0, "bounds": cell, "pivot": {"x": pivot[0], "y": pivot[1]}}
    meta = {
        "app": "Greensward",
        "version": "1",
        "image": path.name,
        "format": "RGBA8888",
        "size": {"w": count * width, "h": directions * height},
        "scale": "1",
        "pixelsPerMeter": round(pixels_per_meter, 4),
        "frameTags": [
            {"name": tag, "from": row * count, "to": (row + 1) * count - 1, "direction": "forward"}
            for row, tag in enumerate(tags)
        ],
        "layers": [],
        "slices": [{"name": "root", "color": "#0000ffff", "keys": [root]}],
    }
    text = json.dumps({"frames": entries, "meta": meta}, indent=1)
    path.with_suffix(".json").write_text(text, encoding="utf-8")
