"""The built-in sprites and props."""

import numpy as np
import pytest

from greensward import GreenswardError
from greensward.art.sprites import SHEETS, sheet


def cells(name):
    return np.split(sheet(name), 4, axis=1)


@pytest.mark.parametrize("name", SHEETS)
def test_sheet_is_four_different_cut_outs_with_a_clear_border(name):
    pixels = sheet(name)
    size = 24 if name in ("tufts", "stalks", "leaves", "flowers") else 128
    assert (pixels.shape, pixels.dtype) == ((size, size * 4, 4), np.float32)
    assert set(np.unique(pixels[..., 3])) == {0, 1}
    assert (pixels[pixels[..., 3] == 0, :3] == 1).all()
    assert len({cell.tobytes() for cell in cells(name)}) == 4
    for cell in cells(name):
        alpha = cell[..., 3]
        assert not (alpha[0].any() or alpha[:, 0].any() or alpha[:, -1].any())
        roots = np.flatnonzero(alpha[-1]) + 0.5
        if name == "caps":
            assert roots.size == 0
        else:
            assert roots.mean() == pytest.approx(size / 2, abs=size / 16)


@pytest.mark.parametrize("name", ["tufts", "stalks", "leaves", "fine_tufts", "fine_stalks"])
def test_grass_is_pure_white_so_that_it_matches_the_ground(name):
    assert (sheet(name)[..., :3] == 1).all()


@pytest.mark.parametrize("name", ["flowers", "fine_flowers"])
def test_flowers_have_tintable_petals_above_green_stems(name):
    for cell in cells(name):
        red, green, blue, alpha = np.moveaxis(cell, 2, 0)
        petals = (red == green) & (green == blue) & (alpha == 1)
        stems = (red == 0) & (blue == 0)
        assert green[stems].min() >= 0.7
        assert np.nonzero(petals)[0].mean() < np.nonzero(stems)[0].mean()


def test_unknown_sheet_lists_the_known_ones():
    with pytest.raises(GreenswardError, match="moss.*tufts"):
        sheet("moss")
