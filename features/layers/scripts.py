"""Reads and writes a ground's layers as a layer script."""

from pathlib import Path
from typing import Any

from bpy.types import Object

from ...blender.images import image_file
from ...blender.slots import checked
from ...core.errors import GreenswardError
from ...formats import layer_script, layer_types
from ...settings.ground import CONDITIONS, LAYER
from .handle import Layer, checked_name, layers_of

_CONDITION_FIELDS = {
    "low": "min", "high": "max", "blend_low": "blend_min", "blend_high": "blend_max",
    "open_ended": "and_above",
}  # fmt: skip


def read_script(path: Path) -> dict[str, dict[str, Any]]:
    """Each layer's valid settings, by its name."""
    loaded = {}
    for layer in layer_script.read_layers(path):
        values = {
            s: getattr(layer, s) for s in ("color", "texture", "texture_size", "grass", "pattern")
        }
        for name in CONDITIONS:
            if condition := getattr(layer, name):
                for field, suffix in _CONDITION_FIELDS.items():
                    values[f"{name}_{suffix}"] = getattr(condition, field)
        try:
            loaded[checked_name(layer.name)] = checked(LAYER, values, "layer")
        except GreenswardError as error:
            raise GreenswardError(f"{path.name}: line {layer.line}: {error}") from None
    return loaded


def write_script(ground: Object, path: Path) -> None:
    def written(layer: Layer) -> layer_types.Layer:
        conditions: dict[str, Any] = {
            name: layer_types.Condition(
                **{f: getattr(layer, f"{name}_{s}") for f, s in _CONDITION_FIELDS.items()}
            )
            for name in CONDITIONS
            if getattr(layer, name)
        }
        return layer_types.Layer(
            name=layer.name,
            color=layer.color,
            texture=layer.texture and image_file(layer.texture, path),
            texture_size=layer.texture_size,
            grass=layer.grass,
            pattern=layer.pattern,
            **conditions,
        )

    layer_script.write_layers(path, [written(x) for x in layers_of(ground)], single_precision=True)
