"""Shadows judged at the root, by a ray to the sun."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import scaled
from ..basics import (
    cell_number,
    finite,
    index,
    joined,
    keep,
    members,
    position,
    read,
    sample,
    store,
    switched,
)
from ..lattice import CELLS
from ..lines import has_faces
from ..surface import Ground
from ..walkways import CROSSINGS, of_ground
from .plant_shadows import plant_shadows

_OWNER = "gs_owner"
_LARGE_GROUND = 500_000
# A ray tree of less than this share of the ground's faces is quick to build.
_SMALL_SHARE = 0.1
_ROOTS_IN_A_CELL = 6.0


def ray_start(normal: Socket) -> Socket:
    return position() + scaled(normal, names.SHADOW_BIAS)


def is_shaded(casters: Socket, start: Socket, sun: Socket) -> Socket:
    ray = g.Raycast.float(casters, source_position=start, ray_direction=sun, ray_length=1e6)
    return ray.o.is_hit


@geometry_group("Solid Mesh")
def solid_mesh(tree: Builder) -> None:
    """The faces of objects and collection instances, but not what they scatter, to save time."""
    objects = members(tree.inputs.collection("Objects"))
    objects = store(objects, _OWNER, index(), "integer", "instance")
    own = g.SeparateComponents(g.RealizeInstances(objects, realize_all=False, depth=1)).o
    siblings = g.AccumulateField.instance.integer(1, read(_OWNER, "integer")).o.total
    only = keep(own.instances, siblings == 1, "instance")
    within = g.SeparateComponents(g.RealizeInstances(only, realize_all=False, depth=2)).o
    finite(joined(own.mesh, within.mesh)) >> tree.outputs.geometry("Mesh")


@geometry_group("Shady Side")
def shady_side(tree: Builder) -> None:
    """The part of the ground that can hide the sun, since a huge ray tree takes seconds to build.

    A ray enters a height field only through a face that is turned away from the sun.
    """
    field, sun = tree.inputs.bundle("Field"), tree.inputs.vector("Sun")
    ground, normal = Ground.of(field), g.Normal().o.true_normal
    is_lattice = field.get.vector(CELLS).x > 0.0
    with framed("A height field covers its bounds once, seen from above"):
        bounds = g.BoundingBox(ground.mesh).o
        size = bounds.max - bounds.min
        above = g.AttributeStatistic.face.float(ground.mesh, attribute=normal.z * g.FaceArea()).o
        is_sheet = (above.min > 0.0) & ((above.sum / (size.x * size.y) - 1.0).abs() < 0.02)
    # The margin of 0.2 allows for a bent face, whose two triangles have different normals.
    is_shady = normal.dot(sun.transform_direction(ground.matrix.invert()).normalize()) < 0.2
    with framed("Blender keeps the whole ground's ray tree between edits, and all fields share it"):
        faces = g.DomainSize(ground.mesh, component="MESH").o.face_count
        share = g.AttributeStatistic.face.float(ground.mesh, is_shady, 1.0).o.sum / faces
        # Roots that were dropped by rays needed that tree anyway.
        is_large = (faces > _LARGE_GROUND) & (is_lattice | ~ground.dropped)
        is_worth_it = is_lattice.switch.boolean(
            is_large.switch.boolean(False, is_sheet),
            is_large.switch.boolean(share < _SMALL_SHARE, True),
        )
    shady = switched(is_worth_it, ground.mesh, keep(ground.mesh, is_shady, "face"))
    switched(sun.length() > 0.0, None, shady) >> tree.outputs.geometry("Mesh")


@geometry_group("First In Cells")
def first_in_cells(tree: Builder) -> None:
    """One root for each cell of a grid, and for every root the number of its cell's root."""
    roots, density = tree.inputs.geometry("Roots"), tree.inputs.float("Density")
    cell = cell_number((_ROOTS_IN_A_CELL / density.max(1e-6)).sqrt())
    captured = g.CaptureAttribute.point(roots)
    first = captured.items.integer(index().point.min(cell), "First").output
    is_first = first == index()
    captured.o.geometry >> tree.outputs.geometry("Roots")
    keep(captured.o.geometry, is_first) >> tree.outputs.geometry("First")
    before = g.AccumulateField.point.integer(is_first).o.trailing
    before.point.at(first) >> tree.outputs.integer("Cell")


@geometry_group("Still Shadows")
def still_shadows(tree: Builder) -> None:
    """Shades the roots that the ground, a still object or a plant hides from the sun."""
    roots, field = tree.inputs.geometry("Roots"), tree.inputs.bundle("Field")
    land = tree.inputs.geometry("Land", description="From Shady Side")
    casters, plants = tree.inputs.geometry("Casters"), tree.inputs.geometry("Plants")
    sun, start = tree.inputs.vector("Sun"), ray_start(read(names.NORMAL, "vector"))
    is_rough = tree.inputs.boolean("Is Rough", description="Neighbors then share a ray")
    sharing = first_in_cells(roots=roots, density=field.get.float("density")).o
    ground = Ground.of(field)._replace(mesh=land)
    is_hidden = ground.ray(start, sun).is_hit | is_shaded(casters, start, sun)
    bridges = of_ground(Ground.of(field).mesh, CROSSINGS)
    is_hidden = has_faces(bridges).switch.boolean(
        is_hidden, is_hidden | is_shaded(bridges, start, sun)
    )
    shaded = store(switched(is_rough, roots, sharing.first), names.SHADE, is_hidden)
    shaded = plant_shadows(roots=shaded, plants=plants, start=start, sun=sun).o.roots
    shared = store(sharing.roots, names.SHADE, sample(shaded, read(names.SHADE), sharing.cell))
    shaded = switched(is_rough, shaded, shared)
    # An attribute on every vertex costs memory, so a field with no shade does not store it.
    has_shade = g.AttributeStatistic.point.float(shaded, attribute=read(names.SHADE)).o.sum > 0.0
    shaded = switched(has_shade, roots, shaded)
    switched(sun.length() > 0.0, roots, shaded) >> tree.outputs.geometry("Roots")
