"""The two fields that are compared, and the walkers in ours."""

import math
import random
from typing import Any

import bpy

import greensward as gs
from greensward.art.sprites import VARIANTS
from greensward.blender.images import sheet_image
from greensward.core.nodebpy import g, s
from greensward.core.trees import building
from greensward.formulas.basics import above, mix_vectors, scaled, vector
from greensward.nodes.basics import store
from greensward.settings.grass import GRASS

from .clock import frame_seconds
from .report import Figures
from .stage import DENSITY, add_object, add_plane, empty_stage, side_for, travel

_UV = "sprite_uv"
_WALK = 1.4 * 250 / 24  # meters in the frame range, at a walking pace


def add_nodes(obj: Any) -> Any:
    """A context in which to build the tree of a new modifier."""
    tree: Any = bpy.data.node_groups.new(obj.name, "GeometryNodeTree")
    tree.is_modifier = True
    obj.modifiers.new("Nodes", "NODES").node_group = tree
    return building(tree)


def plain_material() -> Any:
    material: Any = bpy.data.materials.new("Plain")
    material.node_tree.nodes.clear()
    with building(material.node_tree):
        s.DiffuseBSDF((0.14, 0.39, 0.05, 1.0)) >> s.MaterialOutput()
    return material


def like_material() -> Any:
    """The least that looks like our grass: a cut-out sprite, color patches and bands of light."""
    material: Any = bpy.data.materials.new("Like")
    material.node_tree.nodes.clear()
    with building(material.node_tree):
        uv = s.Attribute(attribute_name=_UV).o.vector * (1.0 / VARIANTS, 1.0, 1.0)
        sprite = s.ImageTexture(uv, interpolation="Closest")
        sprite.node.image = sheet_image(GRASS["sprite"].default)
        patches = s.NoiseTexture(s.Geometry().o.position, scale=0.1, detail=0.0).o[0]
        color = mix_vectors((0.14, 0.39, 0.05), (0.3, 0.5, 0.08), above(patches, 0.55))
        light = s.RGBToBW(s.ShaderToRGB(s.DiffuseBSDF()).o.color).o.val
        lit = s.Emission(scaled(color, (light * 3.0).ceil() / 3.0))
        s.MixShader(above(sprite.o.alpha, 0.5), s.TransparentBSDF(), lit) >> s.MaterialOutput()
    return material


def add_baseline(side: float, is_like: bool = False) -> None:
    """One quad instanced on each point, and turned by two moving noises of one octave."""
    material = like_material() if is_like else plain_material()
    with add_nodes(add_plane(side)) as tree:
        ground = tree.inputs.geometry("Geometry")
        points = g.DistributePointsOnFaces(ground, density=DENSITY).o.points
        grid = g.Grid(0.2, 0.3, 2, 2).o
        quad = store(grid.mesh, _UV, grid.uv_map, "vector") if is_like else grid.mesh
        quad = g.TransformGeometry(quad, translation=(0, 0, 0.15), rotation=(math.pi / 2, 0, 0))
        quad = g.SetMaterial(quad, material=material)
        place, seconds = g.Position().o.position, g.SceneTime().o.seconds
        first, second = (
            g.NoiseTexture(place + scaled(drift, seconds), scale=scale, detail=0.0).o[0]
            for drift, scale in (((1.0, 0.2, 0.0), 0.25), ((0.7, -0.1, 0.0), 0.2))
        )
        tufts = g.InstanceOnPoints(points, instance=quad, rotation=vector(first * second * 2.0))
        g.JoinGeometry([ground, tufts]) >> tree.outputs.geometry("Geometry")


def baseline(tufts: int) -> Figures:
    """The baseline's frame change, which is the unit of many rows."""
    empty_stage(side_for(tufts))
    add_baseline(side_for(tufts))
    return {"frame": frame_seconds(7)}


def add_noisy_grid(resolution: int) -> Any:
    """The least that a terrain could be. Returns the input that moves its noise."""
    with add_nodes(add_plane(1.0)) as tree:
        noise = g.NoiseTexture(g.Position(), scale=0.05)
        grid = g.Grid(100.0, 100.0, resolution, resolution)
        g.SetPosition(grid, offset=vector(z=noise.o[0])) >> tree.outputs.geometry("Geometry")
    return noise.node.inputs["Scale"]


def add_field(side: float, **settings: Any) -> Any:
    """Sprite grass with its default accents, wind, clouds and root shadows."""
    return gs.add_grass(add_plane(side), density=DENSITY, **settings)


def add_walkers(count: int, side: float, trail: float = 0.0) -> None:
    """Empties that start all over the field, and each walk their own way."""
    chance = random.Random(1)
    for _ in range(count):
        x, y = (chance.uniform(-0.4, 0.4) * side for _ in range(2))
        heading = chance.uniform(0, math.tau)
        walker = add_object("Walker")
        travel(walker, (x, y, 0), (x + _WALK * math.cos(heading), y + _WALK * math.sin(heading), 0))
        gs.add_character(walker, radius=0.6, trail=trail)


def reseed(grass: Any, number: int) -> None:
    grass.seed = number + 2
    grass.object.users_scene[0].view_layers[0].update()
