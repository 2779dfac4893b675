"""Keeps the world's light in scene properties, for the shadings that follow the world.

Drivers copy a plain color and a Background's strength. Any other world is measured with a bake,
and an animated one at several frames.
"""

import zlib
from collections.abc import Callable
from itertools import pairwise
from typing import Any

import bpy
import numpy as np
from bpy.types import FCurve, Node, NodeSocket, Scene, World

from ...blender.drivers import drive, map_driver, undrive
from ...blender.evaluation import working_in
from ...blender.materials import feeder, output_of, upstream
from ...blender.motion import moving_curves
from ...blender.signatures import curve_facts
from ...blender.transactions import plain, scratch
from ...core.found import Found
from ...core.nodebpy import s
from ...core.stamps import role_of
from ...core.trees import building
from ...settings.weather import HAS_SKY, WORLD_COLOR, WORLD_STRENGTH
from .handle import may_be, may_shade
from .lights import set_still

# Custom property of the scene: a checksum of the world's nodes when they were last measured.
_MEASURED = "gs_world_measured"
_SAMPLES = 256
# An animated world is measured at most this often. Between two measures its light may stray from a
# straight line by this share of its peak.
_MOST_BAKES, _TOLERANCE = 40, 0.01


def _is_followed(scene: Scene) -> bool:
    return may_be(scene, "follow_world", True) or may_shade(scene, "scene")


def _shader_of(world: World | None) -> Found[Node]:
    output = world and world.node_tree and output_of(world)
    return output and feeder(output.inputs["Surface"])


def _free_input(shader: Found[Node], name: str) -> Found[NodeSocket]:
    """An unlinked input of a world's shader, if that shader is a single Background node."""
    is_free = shader and shader.type == "BACKGROUND" and not shader.inputs[name].is_linked
    return shader.inputs[name] if is_free else None


def _source(world: World, socket: NodeSocket, index: str = "") -> tuple[World, str]:
    return world, f"node_tree.{socket.path_from_id('default_value')}{index}"


def wire_world(scene: Scene) -> None:
    if not _is_followed(scene):
        for key in {HAS_SKY, WORLD_COLOR, WORLD_STRENGTH, _MEASURED} & set(scene.keys()):
            undrive(scene, f'["{key}"]')
            del scene[key]
        return
    world = scene.world
    has_sky = role_of(world) == "world"
    shader = None if has_sky else _shader_of(world)
    color, strength = _free_input(shader, "Color"), _free_input(shader, "Strength")
    set_still(scene, HAS_SKY, float(has_sky), is_forced=True)
    if not strength or WORLD_STRENGTH not in scene:
        set_still(scene, WORLD_STRENGTH, 1.0, is_forced=True)
    if strength:
        drive(scene, f'["{WORLD_STRENGTH}"]', a=_source(world, strength))
    is_measured = shader and _MEASURED in scene
    if not (color or is_measured) or WORLD_COLOR not in scene:
        set_still(scene, WORLD_COLOR, (0.0, 0.0, 0.0), is_forced=not shader)
    for channel in range(3) if color else ():
        drive(scene, f'["{WORLD_COLOR}"]', channel, a=_source(world, color, f"[{channel}]"))
    if color or not shader:
        scene.pop(_MEASURED, None)


def _color_curves(shader: Node) -> list[FCurve]:
    """The keyframes and drivers that change a world's light, other than by its one strength."""
    strength = _free_input(shader, "Strength")
    followed = strength and strength.path_from_id("default_value")
    nodes = tuple(node.path_from_id() for node in (shader, *upstream(*shader.inputs)))
    curves = moving_curves(shader.id_data)
    return [x for x in curves if x.data_path.startswith(nodes) and x.data_path != followed]


def _checksum(shader: Node, scene: Scene) -> str:
    """A checksum of all that the world's color depends on, which is the same on every frame.

    A node's own options are the properties that the base class, Node, lacks.
    """
    base = Node.bl_rna
    common, strength = set(base.properties.keys()), _free_input(shader, "Strength")
    facts: list[object] = [bpy.data.colorspace.working_space]
    curves = _color_curves(shader)
    keyed = {curve.data_path.removesuffix(".default_value") for curve in curves}
    facts += [*curve_facts(curves), scene.frame_start, scene.frame_end] if curves else []
    for node in (shader, *upstream(*shader.inputs)):
        own = [n for n in node.bl_rna.properties.keys() if n not in common]  # noqa: SIM118
        options = [getattr(node, n) for n in own if f"{node.path_from_id()}.{n}" not in keyed]
        sockets = [x for x in (*node.inputs, *node.outputs) if x != strength]
        sockets = [x for x in sockets if not (keyed and x.path_from_id() in keyed)]
        values = [*options, *(getattr(socket, "default_value", None) for socket in sockets)]
        stops = getattr(getattr(node, "color_ramp", None), "elements", ())
        if not any(path.startswith(f"{node.path_from_id()}.color_ramp") for path in keyed):
            values += [(stop.position, *stop.color) for stop in stops]
        facts += [node.type, *(getattr(value, "name", None) or plain(value) for value in values)]
    facts = [fact for fact in facts if not isinstance(fact, bpy.types.bpy_struct)]
    return f"{zlib.crc32(repr(facts).encode()):x}"


def _refined(measure: Callable[[int], np.ndarray], frames: list[int]) -> dict[int, np.ndarray]:
    """Measures by frame: at these frames, and between them where a straight line will not do."""
    found = {frame: measure(frame) for frame in frames}
    spans = list(pairwise(frames))
    while spans and len(found) < _MOST_BAKES:
        first, last = spans.pop(0)
        # A third of the way along, since an eased curve meets the straight line in its middle.
        if (inner := first + max((last - first) // 3, 1)) < last:
            found[inner] = measure(inner)
            straight = found[first] + (found[last] - found[first]) * (inner - first) / (
                last - first
            )
            if np.abs(found[inner] - straight).max() > np.max(list(found.values())) * _TOLERANCE:
                spans += [(inner, last), (first, inner)]
    return dict(sorted(found.items()))


def _key_frames(scene: Scene, curves: list[FCurve]) -> list[int]:
    """The frames at which a world is measured first."""
    keys = {round(key.co.x) for x in curves if not x.driver for key in x.keyframe_points}
    first, last = scene.frame_start, scene.frame_end
    if not curves or len(keys) > _MOST_BAKES // 2:
        return sorted({round(x) for x in np.linspace(first, last, _MOST_BAKES if curves else 1)})
    return sorted({first, last, *keys})


def _light_on_level_ground(world: World, frames: list[int]) -> dict[int, np.ndarray]:
    """Measure the world's light on level ground by frame, at a Background strength of 1.

    This bakes, since a render would replace the user's last render result.
    """
    with scratch():
        # The stubs do not know the Cycles engine, which an add-on registers.
        baker: Any = bpy.data.scenes.new("Bake")
        baker.world, baker.render.engine, baker.cycles.samples = world.copy(), "CYCLES", _SAMPLES
        baker.cycles.use_denoising = False
        # Most of a bake's time goes into the importance map. Only a photograph of a sky has details
        # that are small and bright enough to need the full map.
        if not any(x.type == "TEX_ENVIRONMENT" for x in upstream(*_shader_of(world).inputs)):
            baker.world.cycles.sampling_method = "MANUAL"
            baker.world.cycles.sample_map_resolution = 128
        if strength := _free_input(_shader_of(baker.world), "Strength"):
            # A link overrides the strength's keyframes too.
            one = baker.world.node_tree.nodes.new("ShaderNodeValue").outputs[0]
            one.default_value = 1.0
            baker.world.node_tree.links.new(one, strength)
        white = bpy.data.materials.new("White")
        white.node_tree.nodes.clear()
        with building(white.node_tree):
            s.DiffuseBSDF((1, 1, 1, 1)) >> s.MaterialOutput()
        mesh = bpy.data.meshes.new("Level")
        mesh.from_pydata([(0, 0, 0), (1, 0, 0), (0, 1, 0)], [], [(0, 1, 2)])
        mesh.materials.append(white)
        colors = mesh.color_attributes.new("Light", "FLOAT_COLOR", "POINT")
        mesh.color_attributes.active_color_name = colors.name
        obj = bpy.data.objects.new("Level", mesh)
        baker.collection.objects.link(obj)

        def measure(frame: int) -> np.ndarray:
            baker.frame_current = frame
            with working_in(baker, obj):
                bpy.ops.object.bake(type="COMBINED", target="VERTEX_COLORS")
            lit = [x.color[:3] for x in mesh.color_attributes[0].data]
            return np.asarray(np.mean(lit, axis=0))

        return _refined(measure, frames)


def _store(scene: Scene, lights: dict[int, np.ndarray]) -> None:
    colors = list(lights.values())
    set_still(scene, WORLD_COLOR, colors[0].tolist(), is_forced=True)
    if len(lights) > 1:
        frames = list(lights)
        # The light holds beyond the first and the last measure.
        frames, colors = [frames[0] - 1, *frames, frames[-1] + 1], [colors[0], *colors, colors[-1]]
        for channel, values in enumerate(np.transpose(colors)):
            drive(scene, f'["{WORLD_COLOR}"]', channel, "frame")
            map_driver(scene, f'["{WORLD_COLOR}"]', channel, frames, values)


def sample_world(scene: Scene) -> None:
    is_users = _is_followed(scene) and role_of(scene.world) != "world"
    shader = _shader_of(scene.world) if is_users else None
    if not shader or _free_input(shader, "Color"):
        return
    if scene.get(_MEASURED) != (checksum := _checksum(shader, scene)):
        frames = _key_frames(scene, _color_curves(shader))
        _store(scene, _light_on_level_ground(scene.world, frames))
        scene[_MEASURED] = checksum
