"""Keeps the world's light in scene properties, for the shadings that follow the world.

Drivers copy a plain color and a Background's strength. Any other world is measured with a bake.
"""

import zlib
from typing import Any

import bpy
import numpy as np
from bpy.types import Node, NodeSocket, Scene, World

from ...blender.drivers import drive, undrive
from ...blender.evaluation import working_in
from ...blender.materials import feeder, output_of, upstream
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
    if not color or WORLD_COLOR not in scene:
        set_still(scene, WORLD_COLOR, (0.0, 0.0, 0.0), is_forced=not shader)
    for channel in range(3) if color else ():
        drive(scene, f'["{WORLD_COLOR}"]', channel, a=_source(world, color, f"[{channel}]"))
    if color or not shader:
        scene.pop(_MEASURED, None)


def _checksum(shader: Node) -> str:
    """A checksum of all that the world's color depends on.

    A node's own options are the properties that the base class, Node, lacks.
    """
    base = Node.bl_rna
    common, strength = set(base.properties.keys()), _free_input(shader, "Strength")
    facts: list[object] = [bpy.data.colorspace.working_space]
    for node in (shader, *upstream(*shader.inputs)):
        options = [getattr(node, n) for n in node.bl_rna.properties.keys() if n not in common]  # noqa: SIM118
        sockets = [x for x in (*node.inputs, *node.outputs) if x != strength]
        values = [*options, *(getattr(socket, "default_value", None) for socket in sockets)]
        stops = getattr(getattr(node, "color_ramp", None), "elements", ())
        values += [(stop.position, *stop.color) for stop in stops]
        facts += [node.type, *(getattr(value, "name", None) or plain(value) for value in values)]
    facts = [fact for fact in facts if not isinstance(fact, bpy.types.bpy_struct)]
    return f"{zlib.crc32(repr(facts).encode()):x}"


def _light_on_level_ground(world: World) -> tuple[float, ...]:
    """Measure the world's light on level ground, at a Background strength of 1.

    This bakes, since a render would replace the user's last render result.
    """
    with scratch():
        # The stubs do not know the Cycles engine, which an add-on registers.
        baker: Any = bpy.data.scenes.new("Bake")
        baker.world, baker.render.engine, baker.cycles.samples = world.copy(), "CYCLES", _SAMPLES
        baker.cycles.use_denoising = False
        baker.world.node_tree.animation_data_clear()
        if strength := _free_input(_shader_of(baker.world), "Strength"):
            strength.default_value = 1.0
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
        with working_in(baker, obj):
            bpy.ops.object.bake(type="COMBINED", target="VERTEX_COLORS")
        baked: np.ndarray = np.array([x.color[:3] for x in mesh.color_attributes[0].data])
        return tuple(baked.mean(axis=0))


def sample_world(scene: Scene) -> None:
    is_users = _is_followed(scene) and role_of(scene.world) != "world"
    shader = _shader_of(scene.world) if is_users else None
    if shader and not _free_input(shader, "Color") and scene.get(_MEASURED) != _checksum(shader):
        set_still(scene, WORLD_COLOR, _light_on_level_ground(scene.world), is_forced=True)
        scene[_MEASURED] = _checksum(shader)
