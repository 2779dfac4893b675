"""The one surface of a ground's lake, ponds and streams, and the hills around it."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, setting_inputs
from ...formulas.basics import FLAT, vector
from ...settings.terrain import FAR_HILLS, WATER
from ..basics import has, joined, moved, own_matrix, position, read, store, switched, without
from .falls import mark_falls
from .far_hills import HAS_SKYLINE, far_hills
from .mouths import POND
from .reach import faces_touching
from .stages import Stage, land_modifier
from .stream_course import NO_LAKE

# Water may lie this far past the edge of its channel, where the ground is lower than its level.
_SPILL = 0.4


def _wet_faces(mesh: Socket) -> Socket:
    return faces_touching(mesh, read(names.DEPTH) > 0.0)


def _with_streams(mesh: Socket, lake: Socket) -> tuple[Socket, Socket]:
    """Return the ground and the water's surface.

    The ground's depth is positive on the bare banks too, so that no grass grows there.
    """
    to_world, inside = own_matrix(), read(names.CHANNEL, "vector")
    with framed("The higher water counts"):
        world, still = position().transform(to_world), read(names.DEPTH)
        rise = read(names.LEVEL) - world.z
        running = rise.min((inside.x + _SPILL) * 0.5)
        # Only the faces that may be wet are worked on, since they are few.
        surface = faces_touching(mesh, (still > 0.0) | (inside.x > -_SPILL))
        surface = _wet_faces(store(surface, names.DEPTH, still.max(running)))
        level = position() * FLAT + vector(z=lake)
        is_running = (inside.x > -900.0) & (read(names.LEVEL) > level.transform(to_world).z)
        raised = (world + vector(z=rise)).transform(to_world.invert())
        surface = moved(surface, is_running.switch.vector(level, raised))
    ground = store(mesh, names.DEPTH, still.max(inside.y))
    for name in (names.CHANNEL, names.CURRENT, names.LEVEL, names.FOAM, POND):
        ground = without(ground, name)
    surface = g.SetShadeSmooth.face(surface).o[0]
    return ground, mark_falls(sheet=surface, matrix=to_world).o.sheet


@land_modifier("Water Level", Stage.WATER)
def water(tree: Builder) -> None:
    """Water wherever the land lies lower than the lake, a pond or a stream."""
    given = tree.inputs.geometry("Geometry")
    own = setting_inputs(tree, (*WATER, *FAR_HILLS), "geometry.water_level")
    material, soil = tree.inputs.material("Material"), tree.inputs.material("Ground Material")
    with tree.inputs.panel("Data", default_closed=True):
        landforms, skylines = (tree.inputs.collection(x) for x in ("Landforms", "Skylines"))
        has_ring = own.far_hills | tree.inputs.boolean(HAS_SKYLINE)
    parts, lake = g.SeparateComponents(given).o, own.water.switch.float(NO_LAKE, own.water_level)

    def flooded(mesh: Socket) -> Socket:
        return store(mesh, names.DEPTH, (lake - position().z).max(-1e4))

    def lake_on(mesh: Socket) -> Socket:
        return moved(_wet_faces(mesh), position() * FLAT + vector(z=lake))

    def apart(mesh: Socket, paint: Socket) -> Socket:
        # An instance stays out of the mesh that grass grows on and that heights() reads.
        return g.GeometryToInstance(g.SetMaterial(mesh, material=paint)).o.instances

    def as_water(mesh: Socket) -> Socket:
        return apart(store(mesh, names.IS_WATER, 1.0), material)

    land, has_streams = flooded(parts.mesh), has(parts.mesh, names.CHANNEL)
    with framed("Far hills, whose lake lies a little lower where the two overlap"):
        ring = far_hills(
            land=parts.mesh,
            landforms=landforms,
            skylines=skylines,
            far_hills_height=own.far_hills_height,
            far_hills_seed=own.far_hills_seed,
        ).o.ring
        beyond = g.SetPosition(lake_on(flooded(ring)), offset=(0.0, 0.0, -0.02))
        around = joined(apart(ring, soil), switched(own.water, None, as_water(beyond)))
    carved, running = _with_streams(land, lake)
    surface = as_water(switched(has_streams, lake_on(land), running))
    wet = joined(switched(has_streams, land, carved), parts.instances, surface)
    whole = switched(own.water | has_streams, given, wet)
    switched(has_ring, whole, joined(whole, around)) >> tree.outputs.geometry("Geometry")
