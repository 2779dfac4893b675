"""Multilayer EXR files, with the passes that a compositor needs."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from bpy.types import Scene

from ..blender.actions import hooks
from ..blender.transactions import borrowed
from ..core.stamps import is_editable
from ..settings.weather import WEATHER, property_name
from .frames import write_render

_PASSES = dict.fromkeys(
    ("use_pass_z", "use_pass_cryptomatte_object", "use_pass_cryptomatte_material"), True
)
_AOVS = property_name(WEATHER["aovs"].key)


def _set_aovs(scene: Scene, is_on: bool) -> None:
    scene[_AOVS] = is_on
    scene.update_tag()
    hooks.look_after(scene, False)


@contextmanager
def with_passes(scene: Scene) -> Iterator[None]:
    """Inside, a scene renders depth, Cryptomatte and our AOVs, beside the user's own passes."""
    with ExitStack() as stack:
        for layer in scene.view_layers:
            stack.enter_context(borrowed(layer, **_PASSES))
        if is_editable(scene) and not scene.get(_AOVS, True):
            stack.callback(_set_aovs, scene, False)
            _set_aovs(scene, True)
        yield


def render_passes(scene: Scene, still: Path, target: Path) -> None:
    """Render the current frame to `target`, by way of the temporary path `still`."""
    # Cryptomatte and depth need full floats, and a lossless codec.
    kind = {"media_type": "MULTI_LAYER_IMAGE", "file_format": "OPEN_EXR_MULTILAYER"}
    write_render(scene, still, **kind, color_mode="RGBA", color_depth="32", exr_codec="ZIP")
    # The file is copied, since a moved file would keep the temporary folder's permissions.
    shutil.copyfile(still, target)
    still.unlink()
