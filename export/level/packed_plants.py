"""The plants of a scatter as one image, in an order by which an engine culls and thins them."""

import math
from typing import NamedTuple

import numpy as np

from .paging import rounded_to

# An engine's scripts and shaders must use the same numbers. A run is the smallest block that has
# a sphere, and the plants that one instance of an impostor's mesh draws.
RUN, FIRST_LAYER = 16, 4096
PIXELS_OF_A_PLANT = 5
# The rough part of a root is stored in these steps, since half floats end at 65,504.
_ROUGH_STEP = 64
# A scatter of more plants than this is rounded, which saves a third of its file. A root then moves
# by under a centimeter, and an axis by under one per cent.
_MOST_EXACT, _ROOT_STEP, _AXIS_STEP = 50_000, 1 / 64, 1 / 128


class PackedPlants(NamedTuple):
    """Plants in layers that each double their number, and each cover all of the scatter evenly.

    The first layer has `FIRST_LAYER` plants. Within a layer, each half of a block lies together.
    """

    # Half floats. A plant's pixels are its three axes, with its random number in two parts and
    # its shape as their alphas, and then its root as a rough part and a remainder.
    pixels: np.ndarray
    roots: np.ndarray
    # The spheres around the roots of all blocks down to runs, as a binary heap. Its first block
    # is as large as the power of two that holds all plants.
    spheres: np.ndarray

    @property
    def count(self) -> int:
        return len(self.roots)


def _padded(points: np.ndarray) -> np.ndarray:
    """The axes of points, with NaN up to a power of two."""
    padded = np.full((3, max(1 << (len(points) - 1).bit_length(), RUN)), np.nan, np.float32)
    padded[:, : len(points)] = points.T
    return padded


def _boxes(axes: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    blocks = axes.reshape(3, -1, size)
    return np.fmin.reduce(blocks, axis=2), np.fmax.reduce(blocks, axis=2)


def _halved(points: np.ndarray, smallest: int) -> np.ndarray:
    """An order in which each half of a block lies together, down to blocks of some size."""
    axes = _padded(points)
    order, size = np.arange(axes.shape[1]), axes.shape[1]
    while size > smallest:
        low, high = _boxes(axes, size)
        longest = np.nan_to_num(high - low).argmax(axis=0)
        blocks = np.arange(len(longest))
        along = axes.reshape(3, -1, size)[longest, blocks]
        moves = (along.argsort(axis=1, kind="stable") + blocks[:, None] * size).ravel()
        axes, order, size = axes[:, moves], order[moves], size // 2
    return order[: len(points)]


def _layered(roots: np.ndarray) -> np.ndarray:
    order = np.arange(len(roots))
    if len(roots) > FIRST_LAYER:
        # Every second plant of a sorted order is an even sample, and so is every fourth.
        bits = (len(roots) - 1).bit_length()
        reversed_bits = sum((order >> bit & 1) << (bits - 1 - bit) for bit in range(bits))
        order = _halved(roots, 4)[np.argsort(reversed_bits)]
    starts = [FIRST_LAYER << n for n in range(((len(roots) - 1) // FIRST_LAYER).bit_length())]
    return np.concatenate([x[_halved(roots[x], RUN)] for x in np.split(order, starts)])


def _spheres(roots: np.ndarray) -> np.ndarray:
    (low, high), levels = _boxes(_padded(roots), RUN), []
    while True:
        levels.append(np.vstack([(low + high) / 2, np.linalg.norm(high - low, axis=0) / 2]).T)
        if low.shape[1] == 1:
            return np.nan_to_num(np.concatenate(levels[::-1]))
        low, high = _boxes(low, 2)[0], _boxes(high, 2)[1]


def _round(pixels: np.ndarray, roots: np.ndarray) -> None:
    rough = np.rint(roots / _ROUGH_STEP).astype(np.float16)
    pixels[:, 3, :3] = rough
    pixels[:, 4, :3] = rounded_to(roots - rough.astype(np.float32) * _ROUGH_STEP, _ROOT_STEP)
    longest = np.abs(pixels[:, :3, :3]).max(axis=2, keepdims=True).astype(np.float32)
    steps = np.ldexp(np.float32(_AXIS_STEP), np.frexp(longest)[1])
    pixels[:, :3, :3] = rounded_to(pixels[:, :3, :3], steps)
    pixels[:, 1, 3] = np.floor(pixels[:, 1, 3] * 8) / 8


def packed_plants(matrices: np.ndarray, shapes: np.ndarray, randoms: np.ndarray) -> PackedPlants:
    """`matrices` has Y up, and `shapes` and `randoms` have one number for each plant."""
    order = _layered(matrices[:, :3, 3])
    # The image is about square, so that two million plants fit into 4,096 pixels a side.
    roots, width = matrices[order, :3, 3], math.ceil(math.sqrt(len(order) / PIXELS_OF_A_PLANT))
    rows = -(-len(order) // width)
    pixels = np.zeros((rows * width, PIXELS_OF_A_PLANT, 4), np.float16)
    own = pixels[: len(order)]
    own[:, :3, :3] = matrices[order, :3, :3].swapaxes(1, 2)
    whole, part = np.divmod(randoms[order] * 1024, 1)
    own[:, :3, 3] = np.column_stack([whole, np.floor(part * 256) / 256, shapes[order]])
    own[:, 3, :3] = roots / _ROUGH_STEP
    own[:, 4, :3] = roots - own[:, 3, :3].astype(np.float32) * _ROUGH_STEP
    spheres = _spheres(roots)
    if len(order) > _MOST_EXACT:
        _round(own, roots)
        spheres = rounded_to(spheres, 0.25) + np.array([0, 0, 0, 0.5], np.float32)
    return PackedPlants(pixels.reshape(rows, -1, 4), roots, spheres)
