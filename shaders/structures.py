"""The one material of painted timber and dry stone. Its colors are on the mesh."""

import bpy
from bpy.types import Material

from ..core import attributes as names
from ..core.nodebpy import s
from ..core.socket_types import Builder
from ..core.stamps import find_shared
from ..core.trees import building, framed, shader_group
from ..formulas.basics import above, mix, mix_vectors, scaled, smoothstep, times, vector
from ..formulas.noise import BLOTCHY, RAGGED, noise
from .seasons import snow_cap
from .solid import attribute, new_material, toon_outputs

STRUCTURE_MATERIAL = "structure"
# In a joint, colors are multiplied by this, which makes them darker and cooler.
_JOINT = (0.3, 0.32, 0.42)
_MOSS, _SUNLIT_MOSS = (0.11, 0.27, 0.05), (0.27, 0.43, 0.07)


@shader_group("Timber And Stone")
def timber_and_stone(tree: Builder) -> None:
    """Wood with streaks of grain, or stone with blotches, and moss on both."""
    color = tree.inputs.color("Color")
    grain, finish = attribute(names.GRAIN).vector, attribute(names.FINISH).vector
    moss, depth, is_wood = finish.x, finish.y, finish.z
    with framed("A darker and a lighter brush stroke"):
        strokes = noise(grain * vector(mix(4.0, 1.3, is_wood), mix(6.0, 22.0, is_wood)), BLOTCHY)
        dark, light = above(strokes, 0.055), above(-0.08, strokes)
        color = mix_vectors(color, times(color, (0.74, 0.72, 0.76)), dark * mix(0.6, 0.9, is_wood))
        color = scaled(color, light * 0.14 + 1.0)
    with framed("Moss grows on top and in the joints"):
        rags = noise(grain, RAGGED, 0.3)
        reach = s.Geometry().o.normal.z * 0.3 + depth * 0.3 + rags * 2.2 + moss * 0.9
        green = mix_vectors(_MOSS, _SUNLIT_MOSS, above(reach, 0.98))
        color = mix_vectors(color, green, above(reach, 0.82) * moss.sign())
    shaded = mix_vectors(color, times(color, _JOINT), smoothstep(0.05, 0.8, depth))
    shaded >> tree.outputs.color("Color")


def new_structure_material() -> Material:
    material = new_material("Timber and Stone", STRUCTURE_MATERIAL)
    with building(material.node_tree):
        geometry = s.Geometry().o
        color = timber_and_stone(color=attribute(names.TINT).vector).o.color
        capped = snow_cap(color=color, normal=geometry.normal, position=geometry.position)
        toon_outputs(color=capped.o.color, sky=0.85)
    material.diffuse_color = (0.42, 0.35, 0.27, 1.0)
    return material


def structure_material() -> Material:
    return find_shared(bpy.data.materials, STRUCTURE_MATERIAL) or new_structure_material()
