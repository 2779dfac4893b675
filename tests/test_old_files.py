"""A file of each format version, written by tools/make_fixture.py, still gives its values."""

import json
import runpy
from pathlib import Path

import bpy
import numpy as np
import pytest
import zstandard

import greensward as gs
from greensward.core.stamps import FORMAT_VERSION

FILES = Path(__file__).parent / "files"
observe = runpy.run_path(str(FILES.parents[1] / "tools/make_fixture.py"))["observe"]


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_file_of_each_format_gives_its_values(version):
    bpy.ops.wm.open_mainfile(filepath=str(FILES / f"format_{version}.blend"), load_ui=False)
    assert (gs.upgrade() > 0) == (version < FORMAT_VERSION)
    found, wanted = observe(), json.loads((FILES / f"format_{version}.json").read_text())
    for handle, settings in wanted.pop("settings").items():
        for name, value in settings.items():
            assert found["settings"][handle][name] == pytest.approx(value), (handle, name)
    for name, value in wanted.items():
        assert np.allclose(found[name], value, atol=1e-3), name
    # Halfway between the keyframes of 0.2 and 0.6.
    assert (gs.fields()[0].height, gs.weather().cloud_cover) == pytest.approx((0.4, 0.4))


def test_the_files_name_no_folder_of_their_maker():
    with zstandard.open(FILES / f"format_{FORMAT_VERSION}.blend") as file:
        data = b"".join(iter(lambda: file.read(1 << 20), b""))
    assert b"gs_role" in data
    for folder in (b"/home/", b"/root/", b"/Users/", b"/tmp/tmp", b"tests/files", b"site-packages"):
        assert folder not in data
