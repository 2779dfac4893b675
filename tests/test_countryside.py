"""Random layouts of paths, water and fences on random land fit themselves together."""

import math

import numpy as np
import pytest
from crossing_checks import crossing_faults
from fence_checks import faults as fence_faults
from fieldwork import add_curve

import greensward as gs

SIZE = 36


def wandering(random):
    """A line right across the land, or one that ends somewhere on it."""
    along = np.linspace(-0.47, random.choice([0.47, 0.47, 0.15]), 5) * SIZE
    line = along + 1j * (random.uniform(-6, 6) + random.uniform(-2.2, 2.2, 5))
    line *= np.exp(1j * random.uniform(0, math.tau))
    return add_curve([(x.real, x.imag, 5) for x in line], kind="BEZIER")


def outline(random, radius):
    ring = np.exp(1j * np.arange(6) * math.tau / 6) * radius * random.uniform(0.8, 1.2, 6)
    ring += complex(*random.uniform(-8, 8, 2))
    return add_curve([(x.real, x.imag, 5) for x in ring], kind="BEZIER", closed=True)


def add_path(land, random):
    crossing = random.choice(["auto", "auto", "bridge", "arch", "stones"])
    sizes = [{"width": random.uniform(0.6, 2.6)}] * 2 + [{"width": 2.4, "grade": 12}]
    return gs.add_path(land, wandering(random), crossing=str(crossing), **random.choice(sizes))


def add_stream(land, random):
    sizes = {"width": random.uniform(1, 4), "depth": random.uniform(0.15, 0.9)}
    return gs.add_stream(land, wandering(random), **sizes)


def add_pond(land, random):
    return gs.add_pond(land, outline(random, random.uniform(2.5, 5)), depth=random.uniform(0.4, 2))


def add_fence(land, random):
    line = wandering(random) if random.random() < 0.6 else outline(random, random.uniform(3, 6))
    kind = str(random.choice(["rail", "picket", "wall", "hedge"]))
    return gs.add_fence(land, line, kind=kind, wear=random.uniform(0, 1))


def build_layout(seed):
    """The land, and the handles of what was drawn on it in a random order, by what drew them."""
    random = np.random.default_rng(seed)
    height = random.uniform(0.5, 5)
    land = gs.add_terrain(size=SIZE, resolution=97, height=height, scale=35, seed=seed)
    if random.random() < 0.3:
        land.update(water=True, water_level=float(np.quantile(land.heights(), 0.2)))
    counts = {add_path: (1, 4), add_stream: (1, 3), add_pond: (0, 2), add_fence: (1, 3)}
    steps = [add for add, span in counts.items() for _ in range(random.integers(*span))]
    drawn = {add: [] for add in counts}
    for add in random.permutation(steps):
        drawn[add].append(add(land, random))
    return land, drawn


def faults_of(seed):
    land, drawn = build_layout(seed)
    paths, fences = drawn[add_path], drawn[add_fence]
    faults = [x for fence in fences for x in fence_faults(fence, land.object, paths, fences)]
    return faults + crossing_faults([land.object], paths)


@pytest.mark.parametrize("seed", range(6))
def test_nothing_floats_or_blocks_a_path_or_stands_in_a_stream(scene, seed):
    assert faults_of(seed) == []
