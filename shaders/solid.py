"""Materials for solid things: the ground, its paths, and props."""

from collections.abc import Callable
from functools import partial

import bpy
from bpy.types import Material, NodeTree

from ..core.attributes import NORMAL, TINT, TRACK
from ..core.color_spaces import to_working_space
from ..core.nodebpy import s
from ..core.socket_types import Builder, BuiltNode, Outputs, Value
from ..core.stamps import stamp
from ..core.trees import building, group_node, shader_group
from ..formulas.basics import above, mix_vectors
from ..formulas.switches import switch_floats
from .light import sky_input, sun_shadow
from .rain import puddle_shine, puddles
from .surface import aovs, cut_out, surface, unlit
from .weather import read_weather
from .wind import wind_group

ENGINES = {"EEVEE": "EEVEE", "Cycles": "CYCLES"}
# Adds a node that lays something over a lit surface. It has an input and an output for each engine.
type Coat = Callable[..., BuiltNode]


def attribute(name: str, source: str = "GEOMETRY") -> Outputs:
    return s.Attribute(attribute_type=source, attribute_name=name).o


def new_material(name: str, role: str) -> Material:
    material = stamp(bpy.data.materials.new(name), role)
    material.node_tree.nodes.clear()
    material.surface_render_method = "DITHERED"
    # The emission is a finished picture, not a light source.
    material.cycles.emission_sampling = "NONE"
    # Our normals are meant to stray far from the faces', and Cycles would darken that.
    material.cycles.use_bump_map_correction = False
    return material


@shader_group("Toon Material")
def toon_material(tree: Builder) -> None:
    """A solid surface in the weather's shading. Link each output to its engine's output node."""
    color = tree.inputs.color("Color", (0.8, 0.8, 0.8, 1.0))
    normal = tree.inputs.vector("Normal", description="Zero uses the mesh's", hide_value=True)
    layer = tree.inputs.float("Layer", description="For the debug view", hide_value=True)
    coverage = tree.inputs.float("Coverage", 1.0, "The surface's alpha, for the AOVs")
    geometry, shadow = s.Geometry().o, sun_shadow().o
    facing = mix_vectors(geometry.normal, normal.normalize(), above(normal.length(), 0.0))
    gust = wind_group(root=geometry.position).o.gust
    shared = {"color": color, "position": geometry.position, "normal": facing, "gust": gust}
    shared["sky"] = sky_input(tree)
    shine = tree.inputs.vector("Shine", description="Added in full sunlight", hide_value=True)
    for engine in ENGINES:
        lit = surface(shade=shadow[engine], layer=layer, shine=shine, **shared)
        lit.o.shader >> tree.outputs.shader(engine)
    # Both engines share the AOV outputs, so a switch picks the current engine's shadow.
    shade = switch_floats(read_weather().path_traced, shadow["EEVEE"], shadow["Cycles"])
    aovs(shade=shade, coverage=coverage, **shared)


def toon_outputs(alpha: Value = None, coat: Coat | None = None, **inputs: Value) -> BuiltNode:
    """Finish the material being built with a Toon Material node, and return that node."""
    node = toon_material("Toon", **inputs, **({} if alpha is None else {"coverage": alpha}))
    shaders = coat(eevee=node.o["EEVEE"], cycles=node.o["Cycles"]).o if coat else node.o
    for engine, target in ENGINES.items():
        shader = shaders[engine] if alpha is None else cut_out(shaders[engine], alpha)
        s.MaterialOutput(surface=shader, target=target)
    return node


def new_ground_material(look: NodeTree) -> Material:
    material = new_material("Ground", "ground")
    with building(material.node_tree):
        geometry, distance = s.Geometry().o, s.CameraData().o.view_distance
        site = {"position": geometry.position, "normal": geometry.normal, "distance": distance}
        ground = group_node(look, "Ground", **site).o
        toon_outputs(color=ground.soil, normal=ground.facing, layer=ground.layer)
    material.diffuse_color = (0.15, 0.39, 0.05, 1.0)
    return material


def new_dirt_material(look: NodeTree) -> Material:
    material = new_material("Dirt", "dirt")
    with building(material.node_tree):
        position, track = s.Geometry().o.position, attribute(TRACK).factor
        tint = attribute(TINT).vector
        ground = group_node(look, "Ground", position=position, track=track, tint=tint).o
        # The dirt floats just above the ground, which it must not shade.
        alpha = ground.dirt_cover * (1.0 - s.LightPath().o.is_shadow_ray)
        normal, wet = attribute(NORMAL).vector, {"rain": ground.rain, "wet": ground.wet}
        pools = puddles(color=ground.dirt, normal=normal, place=ground.place, track=track, **wet).o
        coat = partial(puddle_shine, is_on=pools.is_on, share=pools.share, sky=pools.sky)
        toon_outputs(alpha, coat, color=pools.color, normal=normal)
    material.diffuse_color = (0.48, 0.29, 0.11, 1.0)
    return material


def new_prop_material(name: str, color: tuple[float, ...], glowing: bool = False) -> Material:
    material, color = new_material(name, "toon"), (*to_working_space(color), 1.0)
    with building(material.node_tree):
        if glowing:
            unlit(color) >> s.MaterialOutput()
        else:
            toon_outputs(color=color)
    material.diffuse_color = color
    return material
