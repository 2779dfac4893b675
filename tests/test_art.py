"""The built-in sprites and props."""

from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from greensward import GreenswardError
from greensward.art import props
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


def points(parts):
    return np.vstack([part.vertices for part in parts])


def shell_volumes(part):
    """The signed volume of each connected piece, by the divergence theorem."""
    parents = list(range(len(part.vertices)))

    def root(index):
        while parents[index] != index:
            index = parents[index]
        return index

    for face in part.faces:
        for index in face:
            parents[root(index)] = root(face[0])
    volumes = Counter()
    for face in part.faces:
        for second, third in pairwise(face[1:]):
            volumes[root(face[0])] += np.linalg.det(part.vertices[[face[0], second, third]])
    return list(volumes.values())


def test_every_prop_is_closed_and_faces_outward():
    for part in [*props.figure(), *props.lantern()]:
        edges = Counter(edge for face in part.faces for edge in pairwise([*face, face[0]]))
        assert all(edges[end, start] == 1 for start, end in edges), part.name
        assert min(shell_volumes(part)) > 0, part.name


def test_figure_faces_x_and_its_limbs_hang_from_their_pivots():
    parts = {part.name: part for part in props.figure()}
    z = points(parts.values())[:, 2]
    assert (z.min(), z.max()) == pytest.approx((0, 1.5), abs=0.02)
    assert parts["Eyes"].vertices[:, 0].min() > 0 > parts["Backpack"].vertices[:, 0].max()
    for name in ("Leg.L", "Leg.R", "Arm.L", "Arm.R"):
        limb = parts[name]
        assert limb.pivot[2] == pytest.approx(limb.vertices[:, 2].max(), abs=0.06)
        assert (limb.pivot[1] > 0) == name.endswith("L")


def test_lantern_hangs_from_the_origin():
    parts = props.lantern()
    z = points(parts)[:, 2]
    assert (z.min(), z.max()) == pytest.approx((-0.3, 0), abs=0.005)
    assert "Glass" in [part.name for part in parts]
