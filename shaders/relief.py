"""The slopes of a heightmap that its mesh is too coarse to hold, added to the ground's normal."""

from itertools import product

from bpy.types import Image, NodeTree

from ..core.found import Found
from ..core.nodebpy import s
from ..core.socket_types import Builder
from ..core.trees import building, framed, shader_group
from ..formulas.basics import FLAT, above, scaled, vector

# The names of the relief's nodes in a ground's material start with this.
RELIEF = "Relief"
_SIDES = {"East": (1, 0, 0), "West": (-1, 0, 0), "North": (0, 1, 0), "South": (0, -1, 0)}
_TAPS = [f"{reach} {side}" for reach, side in product(("Fine", "Coarse"), _SIDES)]


@shader_group("Relief Places")
def relief_places(tree: Builder) -> None:
    """Where the heightmap is read: a sample to each side, and a cell of the mesh to each side."""
    sides, pixels = tree.inputs.vector("Sides"), tree.inputs.vector("Pixels")
    share = s.TextureCoordinate().o.object * FLAT / sides + (0.5, 0.5, 0.0)
    middle = (share * (pixels - 1.0) + 0.5) / pixels
    steps = {"Fine": sides.x / (pixels.x - 1.0), "Coarse": tree.inputs.float("Cell")}
    for (reach, step), (side, way) in product(steps.items(), _SIDES.items()):
        (middle + scaled(way, step) / sides) >> tree.outputs.vector(f"{reach} {side}")
    off = abs(share - 0.5)
    # The far hills share the material but lie outside the heightmap, so they get no relief.
    inside = above(0.5, off.x.max(off.y))
    vector(inside / steps["Fine"], inside / steps["Coarse"]) >> tree.outputs.vector("Weights")


@shader_group("Relief")
def relief(tree: Builder) -> None:
    """The mesh's normal, tilted by how much the fine slope differs from the coarse one."""
    heights = {name: tree.inputs.vector(name).x for name in _TAPS}
    weights, gain = tree.inputs.vector("Weights"), tree.inputs.float("Gain")
    with framed("Slopes"):
        fine, coarse = (
            vector(
                *(
                    heights[f"{reach} {a}"] - heights[f"{reach} {b}"]
                    for a, b in (("West", "East"), ("South", "North"))
                )
            )
            for reach in ("Fine", "Coarse")
        )
        tilt = scaled(scaled(fine, weights.x) - scaled(coarse, weights.y), gain * 0.5)
    tilt = s.VectorTransform(tilt, vector_type="VECTOR", convert_from="OBJECT", convert_to="WORLD")
    normal = s.Geometry().o.normal
    (normal + scaled(tilt.o.vector, normal.z)).normalize() >> tree.outputs.vector("Normal")


def relief_image(tree: NodeTree) -> Found[Image]:
    return getattr(tree.nodes.get(f"{RELIEF} {_TAPS[0]}"), "image", None)


def add_relief(tree: NodeTree, image: Image) -> None:
    """Add the relief's nodes to a material. The image reads cannot be inside a shared group."""
    with building(tree):
        places, taps = relief_places(f"{RELIEF} Places").o, {}
        for name in _TAPS:
            texture = s.ImageTexture(places[name], interpolation="Cubic", extension="EXTEND")
            texture.node.name, texture.node.image = f"{RELIEF} {name}", image
            taps[name.lower().replace(" ", "_")] = texture.o.color
        normal = relief(RELIEF, weights=places.weights, **taps).o.normal.socket
        tree.links.new(normal, tree.nodes["Ground"].inputs["Normal"])


def remove_relief(tree: NodeTree) -> None:
    if nodes := [node for node in tree.nodes if node.name.startswith(RELIEF)]:
        for node in nodes:
            tree.nodes.remove(node)
        geometry = next(node for node in tree.nodes if node.type == "NEW_GEOMETRY")
        tree.links.new(geometry.outputs["Normal"], tree.nodes["Ground"].inputs["Normal"])
