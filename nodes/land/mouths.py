"""Where streams meet ponds: a stream runs in and out at the pond's level, and breaks no rim."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import smoothstep, vector
from ..basics import index, read, store
from ..lines import IS_CLOSED, at_ends, spline_index
from .banks import BANK_EDGE

# These attributes are on a ground, from Pond Beds to Water Level. `POND` holds the distance inside
# the outer edge of a pond's rim, the water's level and the rim's width. It is zero far from ponds.
POND, POND_TINT = "gs_pond", "gs_pond_tint"
# This marks the instance that holds the sheet of the ponds' bare shores.
IS_SHORE = "gs_is_shore"
# On a course: the level of the pond that it touches, or `NO_POND`.
POND_LEVEL, NO_POND = "gs_level_of_pond", -1e9
# On the points that streams carve: how far they move, and what the ponds left there.
CHANGE, POND_CHANNEL = "gs_bed_change", "gs_pond_channel"
_STARTS = "gs_starts_reach"


def is_in_pond() -> Socket:
    """Whether a point of a course lies in a pond or on its rim."""
    return read(POND_LEVEL) > NO_POND * 0.5


def within_freeboard(depth: Socket, height: Socket) -> Socket:
    """Limit how deeply something sinks a vertex at a world height, so that no pond's rim breaks."""
    pond = read(POND, "vector")
    return (pond.x > 0.0).switch.float(depth, depth.min((height - pond.y).max(0.0) * 0.6))


def is_shore() -> Socket:
    """Whether a vertex lies on a pond's bare shore, or under the water just beside it."""
    pond, inside = read(POND, "vector"), read(names.CHANNEL, "vector")
    return (pond.z > 0.0) & (inside.y > BANK_EDGE - pond.z * 0.5) & (pond.x < pond.z * 2.0)


@geometry_group("Split At Ponds")
def split_at_ponds(tree: Builder) -> None:
    """Ends a course where it leaves a pond, so that each reach can take its level from the pond."""
    courses, land = tree.inputs.geometry("Courses"), tree.inputs.float("Land")
    with framed("The last point in a pond is doubled, and its copy starts the next reach"):
        ahead, is_first = g.OffsetPointInCurve(offset=1).o, g.SplineParameter().o.index == 0
        changes = abs(read(POND_LEVEL) - read(POND_LEVEL).point.at(ahead.point_index)) > 1e-3
        is_cyclic = g.IsSplineCyclic().o.cyclic
        is_exit = is_in_pond() & ahead.is_valid_offset & changes & ~is_first & ~is_cyclic
        courses = store(courses, IS_CLOSED, is_cyclic * 1.0)
        courses = store(courses, _STARTS, is_first * 1.0 - is_exit * 1.0)
        points = g.CurveToPoints(courses, mode="EVALUATED").o.points
        copies = g.DuplicateElements.point(points, amount=(read(_STARTS) < 0.0) + 1.0).o
        starts = ((read(_STARTS) > 0.0) | (copies.duplicate_index > 0)) * 1.0
        reaches = g.PointsToCurves(copies.geometry, starts.point.leading(), index()).o.curves
        reaches = g.SetSplineCyclic(reaches, cyclic=read(IS_CLOSED) > 0.5).o.curve
    with framed("A reach that would have to climb into its pond runs out of it"):
        climbs = at_ends(land)[0] < at_ends(read(POND_LEVEL))[1] - 1e-3
    g.ReverseCurve(reaches, climbs) >> tree.outputs.geometry("Courses")


def held_by_ponds(courses: Socket) -> Socket:
    """Give a course a pond's level in the pond, and back its water up above the mouth."""
    pond, is_cyclic = read(POND_LEVEL), g.IsSplineCyclic().o.cyclic
    last = g.EvaluateOnDomain.spline.float(at_ends(pond)[1]).o.value
    mouth = is_cyclic.switch.float(last, pond.point.max(spline_index()))
    level = is_in_pond().switch.float(read(names.LEVEL).max(mouth), pond)
    return store(courses, names.LEVEL, level)


@geometry_group("Meet Ponds")
def meet_ponds(tree: Builder) -> None:
    """Settles what streams did to some points with what ponds did there before."""
    points, pond = tree.inputs.geometry("Points"), read(POND, "vector")
    still, running = (read(name, "vector") for name in (POND_CHANNEL, names.CHANNEL))
    has_pond, is_carved = still.x > -900.0, running.x > -900.0
    with framed("Nothing is raised in a pond, and only water at its level may cut its rim"):
        change = (pond.x > pond.z).switch.float(read(CHANGE), read(CHANGE).min(0.0))
        is_lower = read(names.LEVEL) < pond.y - 0.02
        change = ((pond.x > 0.0) & is_lower).switch.float(change, 0.0)
        points = store(points, CHANGE, change, where=has_pond)
    with framed("The pond's water takes over from the rim inward, and the current dies down"):
        points = store(points, names.LEVEL, pond.y, where=has_pond & ((pond.x > 0.0) | ~is_carved))
        calm = vector(1.0, 1.0, smoothstep(pond.z * 1.6, 0.0, pond.x))
        current = read(names.CURRENT, "vector") * calm
        points = store(points, names.CURRENT, current, "vector", where=has_pond)
        points = store(points, names.FOAM, read(names.FOAM) - still.z)
        tint = read(POND_TINT, "vector")
        points = store(points, names.TINT, tint, "vector", where=still.y > running.y)
    store(points, names.CHANNEL, still.max(running), "vector") >> tree.outputs.geometry("Points")
