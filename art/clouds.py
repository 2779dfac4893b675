"""Cumulus clouds as heaps of balls, drawn to a sheet of normals and depths inside the outline."""

import numpy as np

COLUMNS, ROWS, _CELL = 4, 2, 256
# The first cells show clouds from the side, and the others from below.
SIDES = 6
# A cell spans -1 to 1, and a cloud's flat base lies at this height.
BASE = -0.36
# This depth inside the outline maps to the top of the sheet's range.
DEPTH = 0.25

type Ball = tuple[np.ndarray, float]


def _heaped(random: np.random.RandomState, balls: list[Ball], count: int, up: float) -> list[Ball]:
    """Smaller balls that are half sunk into the given ones, mostly on their tops."""
    found = []
    for center, radius in balls * count:
        outward = random.normal(0, 1, 3) * (1, 0.9, 0.4) + (0, up, 0.25)
        outward *= radius * 0.86 / np.linalg.norm(outward)
        found.append((center + outward, radius * random.uniform(0.26, 0.46)))
    return found


def _masses(random: np.random.RandomState, number: int) -> list[Ball]:
    if number >= SIDES:
        turns = np.arange(8) * 2.4 + random.uniform(0, 6)
        places = np.sqrt(np.arange(8) / 8) * 0.46 * np.exp(1j * turns)
        return [(np.array([x.real, x.imag * 0.8, 0]), random.uniform(0.18, 0.3)) for x in places]
    height, peak = (0.95, 0.5, 0.72, 0.38, 0.82, 0.58)[number], random.uniform(-0.25, 0.25)
    found = []
    for x in np.linspace(-0.68, 0.68, 11) + random.normal(0, 0.02, 11):
        top = height * np.exp(-(((x - peak) / 0.45) ** 2)) * random.uniform(0.65, 1.05) + 0.09
        radius = min(0.085 + top * 0.2, 0.8 - abs(x))
        for y in np.arange(top - radius, -radius * 0.5, -radius * 1.1).tolist() or [0.0]:
            front = (top - y) * 0.35 + random.normal(0, 0.04)
            place = np.array([x + random.normal(0, 0.025), BASE + y, front])
            found.append((place, radius * random.uniform(0.85, 1.1)))
    return found


def _surface(balls: list[Ball], has_base: bool) -> tuple[np.ndarray, np.ndarray]:
    """X and Y of the front ball's normal, extended past the outline, and the depth inside it."""
    axis = (np.arange(_CELL, dtype=np.float32) + 0.5) / _CELL * 2 - 1
    # Under its base, a cloud is pressed flat.
    heights = axis + (axis - BASE).clip(max=0) * 2.5 * has_base
    normals = np.zeros((_CELL, _CELL, 2), np.float32)
    front, depth = np.full((2, _CELL, _CELL), -9, np.float32)
    for center, radius in balls:
        columns, rows = (
            slice(*np.searchsorted(steps, (x - radius - 0.06, x + radius + 0.06)))
            for steps, x in ((axis, center[0]), (heights, center[1]))
        )
        x, y = np.meshgrid(axis[columns] - center[0], heights[rows] - center[1])
        inside = radius - np.hypot(x, y)
        height = center[2] + np.sqrt((radius**2 - x**2 - y**2).clip(0))
        height = np.where(inside > 0, height, inside - 2)
        is_nearer = height > front[rows, columns]
        normals[rows, columns][is_nearer] = np.dstack([x, y])[is_nearer] / radius
        front[rows, columns] = np.maximum(front[rows, columns], height)
        depth[rows, columns] = np.maximum(depth[rows, columns], inside)
    return normals.clip(-1, 1), depth


def _blurred(values: np.ndarray, pixels: float) -> np.ndarray:
    steps = np.arange(_CELL, dtype=np.float32)
    weights = np.exp(-(((steps[:, None] - steps) / pixels) ** 2))
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ values @ weights.T


def _cloud(number: int) -> np.ndarray:
    random, up = np.random.RandomState(number + 11), 0.6 * (number < SIDES)
    masses = _masses(random, number)
    puffs = _heaped(random, masses, 8 if up else 12, up)
    normals, depth = _surface(masses + puffs + _heaped(random, puffs, 3, up), bool(up))
    broad = _surface(masses, bool(up))[0]
    # The large masses dominate the normal, and the puffs only fray the edge of the shade.
    across, upward = (
        _blurred(normals[..., axis], 1.3) * 0.4 + _blurred(broad[..., axis], 9 if up else 30) * 0.55
        for axis in (0, 1)
    )
    upward += ((np.linspace(-1, 1, _CELL)[:, None] - BASE) * 2.2 - 0.55).clip(max=0) * bool(up)
    # In clouds seen from below the depth is blurred, or the single balls would show as bubbles.
    depth = depth if up else np.minimum(depth * 3, _blurred(depth.clip(0), 18) + 0.01)
    cell = np.dstack([across, upward, depth / DEPTH * 2]).clip(-1, 1) * 0.5 + 0.5
    cell[depth < -0.05] = (0.5, 0.5, 0)
    return cell


def cloud_sheet() -> np.ndarray:
    """The pixels of all cloud cells, with the top row first."""
    cells = np.array([_cloud(number) for number in range(COLUMNS * ROWS)])
    sheet = cells.reshape(ROWS, COLUMNS, _CELL, _CELL, 3).swapaxes(1, 2)
    return sheet.reshape(ROWS * _CELL, COLUMNS * _CELL, 3)[::-1]
