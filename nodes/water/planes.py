"""The plane light probes through which EEVEE mirrors the scene: one for each level of water."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, vector
from ..basics import index, keep, position, read, store, without
from ..camera import active_pose, in_view, lens_view, panoramic_input

# EEVEE draws the scene again for each plane, so only this many are used at once.
MOST_PLANES = 3
# Water that differs by less than this many meters in height shares a plane.
_SAME_LEVEL = 0.05
# A plane lies this far over its water and its foam, which would otherwise fill its picture. It
# reaches this far up and down.
_LIFT, INFLUENCE = 0.025, 0.1
# Water that covers less of the view than this many steradians gets no plane.
_SMALLEST = 2e-4
_EXTENT, _AREA = "gs_extent", "gs_area"


@geometry_group("Still Levels")
def still_levels(tree: Builder) -> None:
    """A point in the middle of each level of still water, with its extent and its area."""
    faces = keep(tree.inputs.geometry("Sheets"), g.Normal().o.true_normal.z.abs() > 0.99999, "face")
    with framed("The faces from the lowest up. A step in their height starts another level"):
        points = g.MeshToPoints.faces(store(faces, _AREA, g.FaceArea(), domain="face")).o.points
        points = g.SortElements.point(points, sort_weight=position().z).o.geometry
        is_step = position().z - position().z.point.at(index() - 1) > _SAME_LEVEL
        is_first = is_step | (index() == 0)
        level = g.AccumulateField.point.integer(is_first).o.leading
    with framed("The pools of a stream are too restless to be worth a plane"):
        margin = read(_AREA).sqrt() * 2.0
        low = (position() - vector(margin, margin)).point.min(level)
        high = (position() + vector(margin, margin)).point.max(level)
        area = read(_AREA).point.total(level)
        flow = (read(names.CURRENT, "vector").z * read(_AREA)).point.total(level) / area
        is_chosen = is_first & (flow < 0.5)
        captured = g.CaptureAttribute.point(points)
        middle = (low + high) * (0.5, 0.5, 0.0) + vector(z=high.z + _LIFT)
        middle, size = (
            captured.items.vector(value, name).output
            for name, value in (
                ("Middle", middle),
                ("Size", (high - low) * (0.5, 0.5, 0.0) + vector(z=area)),
            )
        )
        is_chosen = captured.items.boolean(is_chosen, "Is Chosen").output
    levels = without(keep(captured.o.geometry, is_chosen), "gs_")
    levels = store(store(levels, _EXTENT, size * FLAT, "vector"), _AREA, size.z)
    g.SetPosition(levels, position=middle) >> tree.outputs.geometry("Levels")


@geometry_group("Planes In View")
def planes_in_view(tree: Builder) -> None:
    """A probe on each of the few levels that fill most of the camera's view."""
    levels, probe = tree.inputs.geometry("Levels"), tree.inputs.object("Probe")
    pose, extent = active_pose(), read(_EXTENT, "vector")
    lens = lens_view(**pose._asdict(), panoramic=panoramic_input(tree)).o
    with framed("How large each looks"):
        away = (abs(pose.place - position()) - extent).max(0.0)
        slant = (pose.place.z - position().z) / away.length()
        size: Socket = read(_AREA) * slant / (away.dot(away) + read(_AREA))
        size = ((lens.spread.x > 0.0) | ~lens.exists).switch.float(size, read(_AREA))
    with framed("The viewport may look elsewhere than the camera does"):
        is_seen = in_view(to_clip=lens.to_clip, center=position(), extent=extent).o.is_seen
        is_wanted = is_seen & (size > _SMALLEST)
        levels = keep(levels, is_wanted | g.IsViewport().o.is_viewport)
        levels = g.SortElements.point(levels, sort_weight=size * -1.0 - is_wanted * 1e6)
    g.InstanceOnPoints(
        levels,
        index() < MOST_PLANES,
        g.ObjectInfo(probe, as_instance=True).o.geometry,
        scale=extent + (0.0, 0.0, 1.0),
    ) >> tree.outputs.geometry("Planes")
