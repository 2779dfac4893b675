"""ShaderMaterials: our Godot shaders, with each uniform set from the setting of the same name."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from ...blender.evaluation import attribute_array, evaluated, new_probe
from ...blender.modifiers import add_modifier, set_inputs
from ...blender.transactions import scratch
from ...core import attributes as names
from ...core.errors import GreenswardError
from ...features.records import GroundRecord, LayerRecord
from ...formats.layer_types import MAX_LAYERS
from ...nodes.probes import patch_probe
from ...settings.ground import CONDITIONS
from ..description import Description, Surface
from .library import Library
from .meshes import Channels
from .values import Built, File, Resource, color, vector

RUNTIME = Path(__file__).with_name("runtime")
_INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
# Uniforms with a default, and the script's arrays, are the script's to set.
_UNIFORM = re.compile(
    r"^uniform (\w+) (?!lamp_|character_|gust_\w+s\[)(\w+)(\[\d+\])?([^=;]*);",
    re.MULTILINE,
)
_PLAIN = {"float": float, "int": int, "bool": bool, "vec3": vector}
_ARRAYS = {
    "float": "PackedFloat32Array",
    "vec3": "PackedVector3Array",
    "vec4": "PackedVector4Array",
}
_CHANNELS = {
    "ground": Channels(uv2=(names.FLOW, names.SEDIMENT)),
    "dirt": Channels(uv2=(names.TRACK,), normal=names.NORMAL),
}
_RANGE = ("min", "max", "blend_min", "blend_max")


@cache
def uniforms_of(file_name: str) -> list[tuple[str, str, str, str]]:
    """The type, name, array size and hints of each uniform that a material must set."""
    source = (RUNTIME / file_name).read_text(encoding="utf-8")
    included = [uniform for name in _INCLUDE.findall(source) for uniform in uniforms_of(name)]
    return included + _UNIFORM.findall(source)


def _layer_values(layers: list[dict[str, Any]]) -> dict[str, Any]:
    paints, sizes = np.zeros((MAX_LAYERS, 4)), np.zeros(MAX_LAYERS)
    modes = np.zeros((MAX_LAYERS, len(CONDITIONS)))
    ranges = np.zeros((*modes.shape, len(_RANGE)))
    values: dict[str, Any] = {f"layer_{n + 1}_texture": None for n in range(MAX_LAYERS)}
    for number, layer in enumerate(layers):
        paints[number] = (*layer["color"], layer["grass"])
        sizes[number] = layer["texture_size"] if layer["texture"] else 0
        values[f"layer_{number + 1}_texture"] = layer["texture"]
        for rule, name in enumerate(CONDITIONS):
            modes[number, rule] = layer[name] * (1 + layer[f"{name}_and_above"])
            ranges[number, rule] = [layer[f"{name}_{part}"] for part in _RANGE]
    return values | {
        "layer_count": len(layers),
        "layer_paints": paints,
        "layer_texture_sizes": sizes,
        "layer_modes": modes,
        "layer_ranges": ranges,
    }


def prop_values(surface: Surface) -> tuple[dict[str, Any], Channels]:
    values = {
        "base_color": surface.color,
        "base_texture": surface.image,
        "sharp_pixels": surface.has_sharp_pixels,
        "cut_out": surface.is_cut_out,
        "glowing": surface.is_glowing,
    }
    return values, Channels(uv=surface.uv_map, color=surface.attribute)


def _patch_offsets(seed: int, scene: Any) -> np.ndarray:
    with scratch():
        probe = new_probe(scene)
        set_inputs(add_modifier(probe, patch_probe.tree()), {"Seed": float(seed)})
        geometry = evaluated(probe).evaluated_geometry()
        return attribute_array(geometry.pointcloud, "position")


class Materials:
    def __init__(self, description: Description, library: Library) -> None:
        self.description, self._library = description, library
        self._looks = {
            ground.object: ground.settings
            | _layer_values(
                [layer.settings for layer in description.all(LayerRecord, ground.object)]
            )
            | {"ground_color": ground.settings["color"]}
            | {"patch_offsets": _patch_offsets(ground.settings["patch_seed"], description.scene)}
            for ground in description.all(GroundRecord)
        }
        self._solids: dict[Any, Resource] = {}

    def look(self, ground: Any) -> dict[str, Any]:
        if ground not in self._looks:
            raise GreenswardError(f"{ground.name!r} has grass, but is not in the scene: link it")
        return self._looks[ground]

    def new(self, shader: str, values: dict[str, Any]) -> Resource:
        values = values | self.description.weather
        properties: dict[str, Any] = {
            # Each copy of the scene has its own place, which the script writes to its materials.
            "resource_local_to_scene": True,
            "shader": File("Shader", f"{shader}.gdshader"),
        }
        for kind, name, is_array, hints in uniforms_of(f"{shader}.gdshader"):
            if name == "noise_image":
                value: Any = self._library.noise
            elif name == "cloud_image":
                value = self._library.clouds() if values["sky_clouds"] else None
            elif kind == "sampler2D":
                value = self._library.image(values[name])
            elif is_array:
                value = Built(_ARRAYS[kind], tuple(np.ravel(values[name])))
            else:
                value = (color if "source_color" in hints else _PLAIN[kind])(values[name])
            if value is not None:
                properties[f"shader_parameter/{name}"] = value
        return Resource("ShaderMaterial", properties)

    def _twin(self, surface: Surface) -> tuple[str, dict[str, Any], Channels]:
        if surface.water:
            return "water", surface.water.settings, Channels(uv2=(names.DEPTH,))
        if surface.ground and surface.kind in _CHANNELS:
            return surface.kind, self.look(surface.ground.object), _CHANNELS[surface.kind]
        return "prop", *prop_values(surface)

    def solid(self, material: Any, mesh: Any) -> tuple[Resource, Channels]:
        """For any material but grass: its twin, and what that reads from a mesh."""
        shader, values, channels = self._twin(self.description.surface(material, mesh))
        key = (material and material.session_uid, bool(channels.color))
        if key not in self._solids:
            self._solids[key] = self.new(shader, values)
            self._solids[key].properties["resource_name"] = material.name if material else ""
        return self._solids[key], channels
