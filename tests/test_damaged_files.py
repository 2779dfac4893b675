"""Any bytes give a result or a refusal in one line, and no library has a word to add."""

import random

import pytest
import tifffile
from damaged_files import case, damaged, read_quietly, samples
from PIL import Image
from test_heightmap_files import geotiff, levels, meters

from greensward import GreenswardError
from greensward.formats.heightmaps import read_heightmap


def test_damaged_samples_of_every_kind(tmp_path):
    chance, outcomes = random.Random(1), set()
    for sample in samples(tmp_path):
        assert read_quietly(sample)
        outcomes |= {read_quietly(damaged(sample, chance)) for _ in range(25)}
        outcomes.add(read_quietly(sample[: len(sample) // 2]))
    assert outcomes == {True, False}


@pytest.mark.parametrize("name", ["a.png", "a.pal"])
@pytest.mark.parametrize("place", [13, 20, 50])
def test_libpng_does_not_write_of_a_damaged_chunk(tmp_path, name, place):
    Image.fromarray(levels(8, 8)).save(tmp_path / "a.png")
    data = bytearray((tmp_path / "a.png").read_bytes())
    data[place] ^= 0x55
    assert not read_quietly(case(name, bytes(data)))


def test_a_small_tiff_cannot_ask_for_tiles_of_gigabytes(tmp_path):
    path = geotiff(tmp_path, meters(4, 5), tile=(16, 16), compression="zlib")
    with tifffile.TiffFile(path, mode="r+") as tiff:
        for name in ("TileWidth", "TileLength"):
            tiff.pages.first.tags[name].overwrite(32_000)
    with pytest.raises(GreenswardError, match="tiles or strips are too large"):
        read_heightmap(path)
