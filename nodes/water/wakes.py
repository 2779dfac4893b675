"""The rings that a character leaves behind as it wades."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, scaled, vector
from ..basics import index, keep, moved, position, read, realized, store, without
from ..forces.characters import IS_HEAD, TIMING
from ..forces.neighbor_grid import FORCE, present
from .chart import water_at
from .collars import LIFT

# A wader starts a ring this often, and the ring lasts this long, both in seconds.
RING_INTERVAL, RING_LIFE = 0.4, 2.8
# A ring starts at this radius, and spreads this far, in meters.
FIRST_RADIUS, RING_SPREAD = 0.2, 1.35
RING_WIDTH = 0.075
_AGE = "gs_age"


@geometry_group("Wader Rings")
def wader_rings(tree: Builder) -> None:
    """Rings with `FOAM` as their strength, wherever a character's feet lately were in water."""
    samples = realized(present(tree.inputs.collection("Characters")))
    chart, loop = tree.inputs.geometry("Chart"), tree.inputs.float("Loop", description="In seconds")
    seconds, water = read(names.SECONDS), water_at(chart, position())
    with framed("The samples of its motion at which a ring set out"):
        beat = (seconds / RING_INTERVAL + 1e-3).floor()
        age = g.SceneTime().o.seconds - seconds
        age = (loop > 0.0).switch.float(age, age % loop)
        # In a loop, only the samples of one lap count.
        is_once = ~(loop > 0.0) | (seconds < seconds.point.at(1) + loop - 1e-4)
        is_new = (beat > beat.point.at(index() - 1)) & ~read(IS_HEAD, "boolean") & is_once
        starts = store(samples, _AGE, age / RING_LIFE)
        is_alive = is_new & (read(_AGE) > 0.0) & (read(_AGE) < 1.0)
        starts = g.MeshToPoints(starts, is_alive, read(names.MOTION, "vector")).o.points
    with framed("Its feet were under the surface, and it was not diving"):
        sunk = water.level - position().z + read(TIMING, "vector").z
        is_wading = (sunk > 0.0) & (water.level - position().z < read(FORCE, "vector").x * 2.0)
        starts = keep(starts, is_wading & (water.gap < 0.01) & (water.depth > 0.0))
    with framed("Rings, which slow down and thin out"):
        ring = g.Cylinder(32, radius=1.0, depth=1.0, fill_type="NONE").o.mesh
        ring = moved(store(ring, names.POINT, position(), "vector"), vector())
        rings, point = (
            realized(g.InstanceOnPoints(starts, instance=ring)),
            read(names.POINT, "vector"),
        )
        left = 1.0 - read(_AGE)
        radius = (
            (1.0 - left**1.6) * RING_SPREAD
            + point.z * (left * 0.8 + 0.2) * RING_WIDTH
            + FIRST_RADIUS
        )
        rings = moved(rings, (position() + scaled(point, radius)) * FLAT)
        # Rings cross each other, so each age has its own height.
        rings = moved(rings, position() + vector(z=water.level + (left * 0.5 + 1.5) * LIFT))
        captured = g.CaptureAttribute.point(keep(rings, water.gap < 0.01, "face"))
        strength = captured.items.float(left * 1.3, "Strength").output
    store(without(captured.o.geometry, "gs_"), names.FOAM, strength) >> tree.outputs.geometry(
        "Rings"
    )
