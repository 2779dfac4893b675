"""Erosion of plain height grids."""

import numpy as np
import pytest

from greensward import GreenswardError
from greensward.landform.drainage import Drainage
from greensward.landform.erosion import erode
from greensward.landform.grids import resample


def run(heights, cell_size=(1.0, 1.0), **settings):
    steps = erode(heights, cell_size, **settings)
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            return finished.value


def cone(size):
    """A 27° cone with a radius of 40 m on a 100 m plain, its cell size, and polar coordinates."""
    y, x = np.mgrid[-50 : 50 : size * 1j, -50 : 50 : size * 1j]
    radius = np.hypot(x, y)
    return np.maximum(40 - radius, 0) / 2, (100 / (size - 1),) * 2, radius, np.arctan2(y, x)


@pytest.fixture(scope="module")
def eroded_cone():
    return run(*cone(128)[:2])


def spike():
    heights = np.zeros((33, 33))
    heights[16, 16] = 500
    return heights


@pytest.mark.parametrize(
    "heights",
    [
        np.full((20, 20), -3.0),
        spike(),
        np.repeat([[0.0] * 50 + [80.0] * 50], 30, axis=0),
        np.array([[0.0, 1.0], [2.0, 5.0]]),
        np.arange(3000.0).reshape(2, 1500),
    ],
    ids=["flat", "spike", "cliff", "2x2", "strip"],
)
@pytest.mark.parametrize("talus_angle", [0, 38, 90])
def test_awkward_land_stays_finite_and_in_range(heights, talus_angle):
    result = run(heights, (1.0, 2.5), strength=2, thermal=2, talus_angle=talus_angle, iterations=12)
    for grid, low, high in zip(result, (heights.min(), 0, 0), (heights.max(), 1, 1), strict=True):
        assert (grid.shape, grid.dtype) == (heights.shape, np.float32)
        assert low <= grid.min() <= grid.max() <= high


def test_the_seed_decides_the_result(eroded_cone):
    assert np.array_equal(run(*cone(128)[:2]), eroded_cone)
    assert np.abs(run(*cone(128)[:2], seed=1).heights - eroded_cone.heights).max() > 1


def test_progress_rises_from_0_to_1():
    progress = list(erode(*cone(100)[:2]))
    assert (progress[0], progress[-1]) == (0, 1)
    assert 0 <= np.diff(progress).min() <= np.diff(progress).max() < 0.05


def test_zero_amounts_leave_the_land_alone():
    heights = np.random.default_rng(0).random((100, 140)) * 10
    result = run(heights, strength=0, thermal=0)
    assert result.heights == pytest.approx(heights, abs=1e-4)
    assert not result.sediment.any()


def test_rivers_carve_valleys_and_leave_sediment_at_the_foot(eroded_cone):
    heights, _, radius, _ = cone(128)
    change = eroded_cone.heights - heights
    flank, foot = abs(radius - 20) < 1, abs(radius - 42) < 1
    # A blur would lower the whole ring alike.
    assert change[flank].std() > 0.3
    assert np.corrcoef(change[flank], eroded_cone.flow[flank])[0, 1] < -0.5
    assert change[foot].mean() > 0.1
    assert eroded_cone.sediment[foot].mean() > 0.4 > 4 * eroded_cone.sediment[flank].mean()


def test_axes_and_diagonals_erode_alike():
    heights, cell_size, radius, bearing = cone(128)
    cut = heights - np.mean([run(heights, cell_size, seed=seed).heights for seed in range(6)], 0)
    flank, axial = abs(radius - 20) < 10, np.cos(4 * bearing) > 0
    assert cut[flank & axial].mean() == pytest.approx(cut[flank & ~axial].mean(), rel=0.1)


def test_world_scale_does_not_matter(eroded_cone):
    heights, (cell, _), _, _ = cone(128)
    large = run(heights * 128, (cell * 128, cell * 128))
    assert large.heights / 128 == pytest.approx(eroded_cone.heights, abs=1e-3)


def test_a_finer_grid_has_the_same_valleys(eroded_cone):
    heights, _, radius, _ = cone(128)
    fine = resample(run(*cone(256)[:2]).heights, heights.shape)
    flank = abs(radius - 20) < 3
    assert np.corrcoef((fine - heights)[flank], (eroded_cone.heights - heights)[flank])[0, 1] > 0.8


@pytest.mark.parametrize("angle", [25, 45])
@pytest.mark.parametrize("axis", [0, 1])
def test_a_cliff_slumps_to_the_talus_angle_and_keeps_its_volume(angle, axis):
    cliff = np.repeat([[0.0] * 24 + [10.0] * 24], 48, axis=0)
    heights, cell_size = (cliff, (2.0, 1.0)) if axis else (cliff.T, (1.0, 2.0))
    result = run(heights, cell_size, strength=0, thermal=2, talus_angle=angle, iterations=80)
    profile = result.heights.mean(axis=1 - axis)
    assert np.degrees(np.arctan(np.diff(profile).max() / 2)) == pytest.approx(angle, abs=10)
    assert result.heights.mean() == pytest.approx(5, rel=0.02)


def test_rain_gathers_down_a_ramp():
    ramp = np.repeat(np.arange(40, dtype=np.float32)[:, None], 30, axis=1)
    # Wide cells make the diagonals too gentle to choose.
    catchment = Drainage(ramp, (100, 1), np.random.default_rng(0)).accumulate(np.ones_like(ramp))
    assert np.array_equal(catchment[:, 1:-1], 40 - ramp[:, 1:-1])


def test_all_rain_escapes_from_pitted_land():
    random = np.random.default_rng(0)
    heights = random.random((40, 50), np.float32)
    heights[[0, -1]] = heights[:, [0, -1]] = -1
    catchment = Drainage(heights, (1, 1), random).accumulate(np.ones_like(heights))
    assert catchment[heights == -1].sum() == 40 * 50


@pytest.mark.parametrize(
    ("heights", "settings", "cause"),
    [
        (np.zeros((1, 5)), {}, "2 × 2"),
        (np.full((3, 3), np.nan), {}, "finite"),
        (np.zeros((3, 3)), {"cell_size": (0, 1)}, "cell size"),
        (np.zeros((3, 3)), {"strength": np.nan}, "strength"),
        (np.zeros((3, 3)), {"thermal": -1}, "thermal"),
        (np.zeros((3, 3)), {"talus_angle": 91}, "talus"),
        (np.zeros((3, 3)), {"iterations": 0}, "iteration"),
    ],
)
def test_bad_input_names_its_cause(heights, settings, cause):
    with pytest.raises(GreenswardError, match=cause):
        run(heights, **settings)
