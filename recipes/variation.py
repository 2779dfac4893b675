"""The same scene at other seeds."""

from collections.abc import Generator
from typing import Any

from ..blender.actions import action
from ..features.catalog import FEATURES
from ..features.handle import settings_of
from ..features.terrain.handle import Terrain, eroding, is_erosion_stale, terrain_input
from ..features.terrain.heightmaps import ARGUMENTS


def varying(scene: Any) -> Generator[float]:
    """Every seed goes up by one, and eroded land is eroded again."""
    handles = [handle for feature in FEATURES for handle in feature.find(scene)]
    # Several handles may show one setting, so all are read before any is written.
    seeds = [
        (handle, {n: (v + 1) % 2**31 for n, v in handle.settings().items() if n.endswith("seed")})
        for handle in handles
        if any(name.endswith("seed") for name in settings_of(handle))
    ]
    with action():
        for handle, values in seeds:
            handle.update(**values)
    for land in [x for x in handles if isinstance(x, Terrain) and is_erosion_stale(x)]:
        yield from eroding(land, terrain_input(land.object, "Erosion Map")[ARGUMENTS].to_dict())
