"""Where a fence stands: its runs between paths, water and other fences, and its posts.

Fences have an order. One that comes later gives way to an earlier one and ends on its posts, and
the earlier one puts a post wherever the later one's line comes to it.
"""

import math

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, mix_vectors, scaled
from ..basics import index, joined, keep, moved, position, read, store, without
from ..field.distances import NOTHING_NEAR, distance_to
from ..lines import spline_index
from .line import STEP, legs, length_along, neighbor
from .site import is_free, land_around, off_paths, on_land
from .stretches import (
    FROM,
    LENGTH,
    PREFIX,
    RUN,
    Span,
    along,
    along_runs,
    divided,
    is_inner,
    joint_chance,
    with_span,
)

# On the points of runs, and on the sections that start there: whether the fence must have a post
# there, and whether that is another fence's post.
_IS_MARK, IS_SHARED = f"{PREFIX}is_mark", f"{PREFIX}is_shared"
# On posts: whether it is at an end, a corner or a junction.
IS_STOUT = f"{PREFIX}is_stout"
_ON_PATH, _IS_BARRED, _TURN = (PREFIX + x for x in ("on_path", "is_barred", "turn"))
# A fence keeps this many meters from the edge of a path.
_VERGE = 0.08
# A fence gives way within the first distance of an earlier one, and goes the second to its post.
_MEETING, _FARTHEST_POST = 0.45, 1.8
# Lines that stay together for longer than this run side by side, and do not just cross.
_LONGEST_CROSSING = 3.0
_SHORTEST_RUN = 0.5
# A junction takes a post that is this near, and draws in the runs that pass within the second.
_SNAP, _PULL = 0.6, 0.75
_CORNER = math.radians(30)
# A bend is measured over this many meters to each side.
_BEND = 0.7
# Spans get shorter, down to the second, so that a curve turns no more than this along each.
_TURN_A_SPAN, _SHORTEST_SPAN = math.radians(25), 0.6


def _is_end() -> Socket:
    return g.EndpointSelection().o.selection & ~g.IsSplineCyclic().o.cyclic


def _nearest(target: Socket, element: str = "POINTS") -> tuple[Socket, Socket]:
    near = g.GeometryProximity(target, target_element=element).o
    return near.position, near.is_valid.switch.float(NOTHING_NEAR, near.distance)


def _points_of(curves: Socket) -> Socket:
    return g.CurveToPoints(curves, mode="EVALUATED").o.points


def _angle(before: Socket, after: Socket) -> Socket:
    """The angle between two ways, which is 0 if either is zero."""
    return before.cross(after).length().atan2(before.dot(after) + 1e-12)


@geometry_group("Cut Runs")
def cut_runs(tree: Builder) -> None:
    """What is left of a line between paths, water and earlier fences, and the paths' openings."""
    lines, site = tree.inputs.geometry("Lines"), tree.inputs.bundle("Site")
    radius = tree.inputs.float("Radius", description="How far the fence reaches from its line")
    earlier = g.CurveToMesh(tree.inputs.geometry("Earlier Runs")).o.mesh
    posts, gap = tree.inputs.geometry("Earlier Posts"), distance_to(earlier, "EDGES")
    with framed("Where it cannot stand"):
        on_path = off_paths(site=site, position=position()).o.distance < radius + _VERGE
        is_dry = land_around(site=site, position=position(), radius=radius * 1.1 + 0.02).o.is_dry
        edges = store(g.CurveToMesh(lines).o.mesh, _ON_PATH, on_path)
        edges = store(edges, _IS_BARRED, ~is_dry | (gap < _MEETING))
    with framed("Runs"):
        runs = g.MeshToCurve(keep(edges, read(_ON_PATH) + read(_IS_BARRED) < 0.5)).o.curve
        is_whole = g.CurveLength(lines).o.length < _SHORTEST_RUN * 2
        runs = keep(runs, (g.SplineLength().o.length > _SHORTEST_RUN) | is_whole, "spline")
        way = legs().o
        runs = store(without(runs, PREFIX), _IS_MARK, _angle(way.before, way.after) > _CORNER)
    with framed("A run that stops just short of a later fence goes on to it"):
        line, distance = _nearest(
            g.CurveToMesh(tree.inputs.geometry("Later Lines")).o.mesh, "EDGES"
        )
        is_ahead = (line - position()).dot((way.before - way.after).normalize()) > distance * 0.5
        reaches = _is_end() & is_ahead & (distance < _MEETING) & is_free(site, line, radius)
        runs = g.SetPosition(runs, reaches, line).o.geometry
    with framed("A run ends on an earlier fence's post"):
        post, distance = _nearest(posts)
        meets = _is_end() & (gap < _MEETING + STEP * 1.5) & (distance < _FARTHEST_POST)
        meets = meets & is_free(site, mix_vectors(position(), post, 0.5), radius)
        runs = store(runs, IS_SHARED, meets)
        runs = g.SetPosition(runs, read(IS_SHARED) > 0.5, post)
    runs >> tree.outputs.geometry("Runs")
    with framed("An opening reaches from the last free point to the first"):
        is_open = g.EvaluateOnDomain.edge.float(read(_ON_PATH)).o.value > 0.0
        openings = g.MeshToCurve(edges, is_open).o.curve
        is_barred = g.EvaluateOnDomain.spline.float(read(_IS_BARRED)).o.value > 0.0
    keep(openings, ~is_barred, "spline") >> tree.outputs.geometry("Openings")


@geometry_group("Junctions")
def junctions(tree: Builder) -> None:
    """Points on runs where later fences come to them, or where they cross themselves."""
    runs, later = tree.inputs.geometry("Runs"), tree.inputs.geometry("Later Lines")
    nearest, gap = _nearest(g.CurveToMesh(runs).o.mesh, "EDGES")
    with framed("One point for a crossing, and both ends of a stretch side by side"):
        near = g.MeshToCurve(keep(g.CurveToMesh(later).o.mesh, gap < _MEETING + STEP * 3)).o.curve
        is_short = g.SplineLength().o.length < _LONGEST_CROSSING
        weight = (gap + 0.01) ** -3.0
        middle = scaled(position(), weight).point.total(spline_index())
        middle = scaled(middle, 1.0 / weight.point.total(spline_index()))
        ends = keep(g.SetPosition(near, is_short, middle).o.geometry, _is_end())
        met = moved(_points_of(ends), nearest)
    with framed("Where the nearest of evenly spaced points is not the next one"):
        even = g.ResampleCurve(runs, mode="Length", length=0.25).o.curve
        other = g.IndexOfNearest().o.index
        first, second = (g.OffsetPointInCurve(offset=x).o.point_index for x in (-1, 1))
        crossed = _points_of(keep(even, (other != first) & (other != second)))
    joined(met, crossed) >> tree.outputs.geometry("Points")


@geometry_group("Tight Bends")
def tight_bends(tree: Builder) -> None:
    """The sharpest point of each bend that a straight span would cut short."""
    runs = store(tree.inputs.geometry("Runs"), RUN, spline_index(), "integer")
    behind, ahead = (
        along_runs(runs=runs, distance=length_along() + x).o.position for x in (-_BEND, _BEND)
    )
    is_inside = position().distance(behind).min(position().distance(ahead)) > _BEND / 2
    measured = store(runs, _TURN, _angle(position() - behind, ahead - position()) * is_inside)
    with framed("The sharpest point of each bend"):
        bends = g.MeshToCurve(keep(g.CurveToMesh(measured).o.mesh, read(_TURN) > _CORNER)).o.curve
        is_sharpest = read(_TURN) >= read(_TURN).point.max(spline_index())
        is_first = (is_sharpest * 1.0).point.leading(spline_index()) < 1.5
    _points_of(keep(bends, is_sharpest & is_first)) >> tree.outputs.geometry("Points")


@geometry_group("Mark Posts")
def mark_posts(tree: Builder) -> None:
    """Marks the points of runs that must have a post: ends, corners, bends and junctions."""
    runs = tree.inputs.geometry("Runs")
    later, is_mark = tree.inputs.geometry("Later Lines"), read(_IS_MARK) > 0.5
    with framed("Ends, and the corners that are not next to one"):
        room = length_along().min(g.SplineLength().o.length - length_along())
        has_room = g.IsSplineCyclic().o.cyclic | (room > _SNAP / 2)
        marked = store(runs, _IS_MARK, _is_end() | (is_mark & has_room))
    with framed("A junction near one of those takes its place"):
        marks = g.MergeByDistance(_points_of(keep(marked, is_mark)), distance=_SNAP / 2).o.geometry
        mark, distance = _nearest(marks)
        wanted = joined(junctions(runs=runs, later_lines=later).o.points, tight_bends(runs=runs))
        wanted = g.MergeByDistance(wanted, distance=_SNAP).o.geometry
        wanted = g.SetPosition(wanted, distance < _SNAP, mark).o.geometry
    with framed("Each run that passes a junction goes through it"):
        junction, distance = _nearest(wanted)
        before, after = (neighbor(distance, x, NOTHING_NEAR) for x in (-1, 1))
        reach = is_mark.switch.float(_PULL, _SNAP / 2) * (1.0 - read(IS_SHARED))
        captured = g.CaptureAttribute.point(marked)
        passes = (distance <= before) & (distance < after) & (distance < reach)
        passes = captured.items.boolean(passes, "Passes").output
        marked = store(
            g.SetPosition(captured.o.geometry, passes, junction), _IS_MARK, 1.0, where=passes
        )
    with framed("A ring needs a first post"):
        is_bare = read(_IS_MARK).point.total(spline_index()) < 0.5
        marked = store(marked, _IS_MARK, 1.0, where=is_bare & g.EndpointSelection(1, 0).o.selection)
    marked >> tree.outputs.geometry("Runs")


@geometry_group("Sections")
def sections(tree: Builder) -> None:
    """The stretch from each marked point of some runs to the next. The last one has no length."""
    runs, way, seed = tree.inputs.geometry("Runs"), legs().o, tree.inputs.integer("Seed")
    with framed("How far each point is along its run, and how far the run has turned by then"):
        turn = _angle(way.before, way.after) * (1.0 - read(_IS_MARK))
        runs = store(store(runs, RUN, spline_index(), "integer"), FROM, length_along())
        runs = store(runs, LENGTH, g.SplineLength().o.length)
        runs = store(runs, _TURN, turn.point.leading(spline_index()))
        runs = store(runs, f"{_TURN}_in_all", turn.point.total(spline_index()))
    with framed("The differences to the next mark, which in a ring may be the first"):
        marks = keep(runs, read(_IS_MARK) > 0.5)
        wraps = g.EndpointSelection(0, 1).o.selection & g.IsSplineCyclic().o.cyclic

        def onward(name: str, whole: str) -> Socket:
            return neighbor(read(name), 1, read(name)) - read(name) + read(whole) * wraps

        marks = store(marks, LENGTH, onward(FROM, LENGTH))
        marks = store(marks, _TURN, onward(_TURN, f"{_TURN}_in_all"))
    numbered = g.SetID(_points_of(marks), id=g.HashValue.integer(index(), seed))
    numbered >> tree.outputs.geometry("Sections")


@geometry_group("Spans And Posts")
def spans_and_posts(tree: Builder) -> None:
    """Divides sections evenly into straight spans, each with a post at its start."""
    given, runs = tree.inputs.geometry("Sections"), tree.inputs.geometry("Runs")
    site, spacing = tree.inputs.bundle("Site"), tree.inputs.float("Spacing")
    lean, span = tree.inputs.float("Lean", description="The most, for each meter"), Span.read()
    with framed("Spans"):
        for_turns = (read(_TURN) / _TURN_A_SPAN).min(read(LENGTH) / _SHORTEST_SPAN)
        parts = with_span(
            divided(given, (read(LENGTH) / spacing).max(for_turns)),
            start=on_land(site, along(runs, 0.0)),
            end=on_land(site, along(runs, 1.0)),
            start_lean=scaled(joint_chance(0) * FLAT, lean),
            end_lean=scaled(joint_chance(1) * FLAT, lean),
        )
        parts = store(moved(parts, span.start), IS_STOUT, ~is_inner(0))
    with framed("A span is left out if it would cut across a path or water"):
        is_clear = read(LENGTH) > 1e-3
        for share in (0.25, 0.5, 0.75):
            is_clear = is_clear & is_free(site, span.at(share, 0.0), 0.05)
    keep(parts, is_clear) >> tree.outputs.geometry("Spans")
    with framed("One post in each place, turned along its run"):
        behind = along_runs(runs=runs, distance=read(FROM) - 0.05).o.position
        way = (read(LENGTH) > 1e-3).switch.vector(position() - behind, span.way()) * FLAT
        posts = with_span(parts, end=position() + way.normalize())
        posts = keep(posts, read(IS_SHARED) * read(IS_STOUT) < 0.5)
        other = g.IndexOfNearest().o
        is_twin = position().distance(position().point.at(other.index)) < 0.02
        posts = keep(posts, ~(other.has_neighbor & is_twin & (other.index < index())))
    posts >> tree.outputs.geometry("Posts")
