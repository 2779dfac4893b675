"""What landforms and skylines share: their flanks, and how they move a mesh."""

from ...core.nodebpy import g
from ...core.setting import snake
from ...core.socket_types import Builder, Socket
from ...core.trees import Group, geometry_group
from ...formulas.basics import FLAT, saturate, scaled, seed_offset, vector
from ..basics import joined, own_matrix, read, store

# This attribute of a ground is how far its landforms and skylines have raised it, in meters.
RISE = "gs_rise"


@geometry_group("Spurs")
def spurs(tree: Builder) -> None:
    """Noise with sharp spurs at about -1, between round gullies at about 1."""
    place, size = tree.inputs.vector("Position") * FLAT, tree.inputs.float("Size")
    point = scaled(place, 1.0 / size) + seed_offset(tree.inputs.integer("Seed"))
    noise = g.NoiseTexture(point, scale=0.8, detail=2.0, roughness=0.36, noise_dimensions="2D")
    wave = noise.o.factor - 0.5
    # The wave itself is added to its fold, so that some spurs reach much farther than others.
    ((wave * wave + 6e-4).sqrt() * 8.0 + wave * 2.5 - 0.9).tanh() >> tree.outputs.float("Gully")


def flank_profile(way_down: Socket, sharpness: Socket, gully: Socket) -> Socket:
    """The share of the full height, from 1 on the top to 0 at the foot, where it is level."""
    way_down = saturate(way_down)
    way_down = way_down + gully * way_down * (1.0 - way_down) * 0.85
    rest = 1.0 - way_down ** (1.1 * 3.4 ** (1.0 - sharpness))
    return rest * rest * rest


def raised(mesh: Socket, rise: Socket, to_world: Socket) -> Socket:
    """A mesh moved straight up in the world, which notes how far it was moved."""
    captured = g.CaptureAttribute.point(mesh)
    rise = captured.items.float(rise, "Rise").output
    up = vector(z=1.0).transform_direction(to_world.invert())
    lifted = g.SetPosition(captured.o.geometry, offset=scaled(up, rise)).o.geometry
    return store(lifted, RISE, read(RISE) + rise)


def reshaping(tree: Builder, shape: Group, curves: str) -> None:
    """Build a modifier that passes its mesh through a group, with a list of curves."""
    parts = g.SeparateComponents(tree.inputs.geometry("Geometry")).o
    shaped = shape(
        mesh=parts.mesh,
        to_world=own_matrix(),
        **{snake(curves): tree.inputs.collection(curves)},
    )
    joined(shaped.o.mesh, parts.instances) >> tree.outputs.geometry("Geometry")
