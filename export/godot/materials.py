"""ShaderMaterials: our Godot shaders, with each uniform set from the setting of the same name."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from ...core import attributes as names
from ...core.stamps import role_of
from ...scene.finding import grounds
from ...scene.layers import LOOK, MAX_LAYERS
from ...scene.weather import Weather
from ...settings.ground import CONDITIONS
from ...settings.terrain import WATER
from .library import Library
from .meshes import Channels
from .probes import patch_offsets
from .values import Built, File, Resource, color, vector

RUNTIME = Path(__file__).with_name("runtime")
_INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
# Uniforms with a default, and the script's arrays, are the script's to set.
_UNIFORM = re.compile(r"^uniform (\w+) (?!lamp_|character_)(\w+)(\[\d+\])?([^=;]*);", re.MULTILINE)
_PLAIN = {"float": float, "int": int, "bool": bool, "vec3": vector}
_ARRAYS = {
    "float": "PackedFloat32Array",
    "vec3": "PackedVector3Array",
    "vec4": "PackedVector4Array",
}
_BLENDERS_GRAY = (0.8, 0.8, 0.8)
_RANGE = ("min", "max", "blend_min", "blend_max")


@cache
def uniforms_of(file_name: str) -> list[tuple[str, str, str, str]]:
    """The type, name, array size and hints of each uniform that a material must set."""
    source = (RUNTIME / file_name).read_text()
    included = [uniform for name in _INCLUDE.findall(source) for uniform in uniforms_of(name)]
    return included + _UNIFORM.findall(source)


def _layer_values(layers: list[Any]) -> dict[str, Any]:
    paints, sizes = np.zeros((MAX_LAYERS, 4)), np.zeros(MAX_LAYERS)
    modes = np.zeros((MAX_LAYERS, len(CONDITIONS)))
    ranges = np.zeros((*modes.shape, len(_RANGE)))
    values: dict[str, Any] = {f"layer_{n + 1}_texture": None for n in range(MAX_LAYERS)}
    for number, layer in enumerate(layers):
        paints[number] = (*layer.color, layer.grass)
        sizes[number] = layer.texture_size if layer.texture else 0
        values[f"layer_{number + 1}_texture"] = layer.texture
        for rule, name in enumerate(CONDITIONS):
            modes[number, rule] = getattr(layer, name) * (1 + getattr(layer, f"{name}_and_above"))
            ranges[number, rule] = [getattr(layer, f"{name}_{part}") for part in _RANGE]
    return values | {
        "layer_count": len(layers),
        "layer_paints": paints,
        "layer_texture_sizes": sizes,
        "layer_modes": modes,
        "layer_ranges": ranges,
    }


def _is_shader(node: Any) -> bool:
    return any(socket.type == "SHADER" for socket in node.outputs)


def _color_inputs(node: Any) -> list[Any]:
    return [socket for socket in node.inputs if socket.type == "RGBA"]


def _color_nodes(material: Any) -> list[Any]:
    """What feeds a material's color, nearest first. Our own groups hold only light."""
    tree = material.node_tree
    output = tree.get_output_node("EEVEE") or tree.get_output_node("CYCLES")
    nodes = [link.from_node for link in output.inputs["Surface"].links] if output else []
    for node in nodes:
        sockets = list(node.inputs)
        if _is_shader(node):
            sockets = [s for s in sockets if s.type == "SHADER"] + _color_inputs(node)[:1]
        if node.type == "GROUP" and node.node_tree and not role_of(node.node_tree):
            sockets += [
                s for n in node.node_tree.nodes if n.type == "GROUP_OUTPUT" for s in n.inputs
            ]
        feeders = dict.fromkeys(link.from_node for socket in sockets for link in socket.links)
        nodes += [feeder for feeder in feeders if feeder not in nodes]
    return nodes


def paint_of(material: Any, mesh: Any) -> tuple[dict[str, Any], Channels]:
    """The color, or the image and color attribute, behind any material's first shader."""
    nodes = _color_nodes(material) if material else []
    shaders = [node for node in nodes if _is_shader(node) and node.type != "BSDF_TRANSPARENT"]
    socket = next((socket for node in shaders for socket in _color_inputs(node)), None)
    images = [n for n in nodes if n.type == "TEX_IMAGE" and n.image and all(n.image.size)]
    image = min(images, key=lambda n: n.image.colorspace_settings.is_data, default=None)
    attributes = [n.attribute_name for n in nodes if n.type == "ATTRIBUTE"] + [
        node.layer_name or mesh.color_attributes.default_color_name
        for node in nodes
        if node.type == "VERTEX_COLOR"
    ]
    attribute = next((name for name in attributes if name in mesh.color_attributes), "")
    flat = [node.outputs[0].default_value for node in nodes if node.type == "RGB"]
    flat += [socket.default_value] if socket else []
    flat.append(material.diffuse_color if material else _BLENDERS_GRAY)
    uv_maps = [node.uv_map for node in nodes if node.type == "UVMAP" and node.uv_map]
    uv_maps += [layer.name for layer in mesh.uv_layers if layer.active_render]
    uv_maps += [layer.name for layer in mesh.uv_layers]
    values = {
        "base_color": (1, 1, 1) if image or attribute else tuple(flat[0]),
        "base_texture": image and image.image,
        "sharp_pixels": image and image.interpolation == "Closest",
        "cut_out": image and image.outputs["Alpha"].is_linked,
        "glowing": socket and socket.node.type == "EMISSION",
    }
    return values, Channels(uv=uv_maps[0] if image and uv_maps else "", color=attribute)


class Materials:
    def __init__(self, scene: Any, library: Library) -> None:
        self._library = library
        self.weather = Weather(scene).settings()
        self.weather["fps"] = scene.render.fps / scene.render.fps_base
        self._looks = {
            ground.object[LOOK].session_uid: ground.settings()
            | _layer_values(ground.layers)
            | {"ground_color": ground.color}
            | {"patch_offsets": patch_offsets(ground.patch_seed, scene)}
            for ground in grounds(scene)
        }
        self._solids: dict[Any, Resource] = {}

    def look(self, group: Any) -> dict[str, Any]:
        return self._looks[group.session_uid]

    def new(self, shader: str, values: dict[str, Any]) -> Resource:
        values = values | self.weather
        properties: dict[str, Any] = {
            # Each copy of the scene has its own place, which the script writes to its materials.
            "resource_local_to_scene": True,
            "shader": File("Shader", f"{shader}.gdshader"),
        }
        for kind, name, is_array, hints in uniforms_of(f"{shader}.gdshader"):
            if name == "noise_image":
                value: Any = self._library.noise
            elif kind == "sampler2D":
                value = self._library.image(values[name])
            elif is_array:
                value = Built(_ARRAYS[kind], tuple(np.ravel(values[name])))
            else:
                value = (color if "source_color" in hints else _PLAIN[kind])(values[name])
            if value is not None:
                properties[f"shader_parameter/{name}"] = value
        return Resource("ShaderMaterial", properties)

    def _described(self, material: Any, mesh: Any) -> tuple[str, dict[str, Any], Channels]:
        role, nodes = role_of(material), material.node_tree.nodes if material else {}
        group = getattr(nodes.get("Ground"), "node_tree", None)
        if role in ("ground", "dirt") and group and group.session_uid in self._looks:
            if role == "ground":
                return role, self.look(group), Channels(uv2=(names.FLOW, names.SEDIMENT))
            return role, self.look(group), Channels(uv2=(names.TRACK,), normal=names.NORMAL)
        if role == "water" and "Water" in nodes:
            sockets = nodes["Water"].inputs
            values = {s.name: sockets[s.socket].default_value for s in WATER if s.home == "Water"}
            return role, values, Channels(uv2=(names.DEPTH,))
        return "prop", *paint_of(material, mesh)

    def solid(self, material: Any, mesh: Any) -> tuple[Resource, Channels]:
        """For any material but grass: its twin, and what that reads from a mesh."""
        shader, values, channels = self._described(material, mesh)
        key = (material and material.session_uid, bool(channels.color))
        if key not in self._solids:
            self._solids[key] = self.new(shader, values)
            self._solids[key].properties["resource_name"] = material.name if material else ""
        return self._solids[key], channels
