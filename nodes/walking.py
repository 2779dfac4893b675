"""The pose of an object that walks along a path, for a Geometry Attribute constraint to read."""

import math

from ..core.nodebpy import g
from ..core.socket_types import Builder, Socket
from ..core.trees import framed, geometry_group, modifier_group, setting_inputs
from ..formulas.basics import FLAT, UP, heading, scaled, smoothstep, vector
from ..settings.placing import WALKER
from .basics import index, keep, moved, position, sample, store
from .lines import drawn_by, drawn_lines
from .surface import Ground
from .walkways import WALKWAYS, of_ground

# Each vertex of the result has the walker's pose, and the turn of one of a figure's limbs.
POSE, SWING = "gs_pose", "gs_swing"
_FORWARD = {"-Y": -math.pi / 2, "Y": math.pi / 2, "X": 0.0, "-X": math.pi}
# Turning around at the end of a path takes as long as walking this many meters.
_TURN = 1.2
# The heading is that of a chord of at least twice this length, which rounds the path's corners.
_LOOK_AHEAD = 0.4
_SKY = 1e4


@geometry_group("Onto Grounds")
def onto_grounds(tree: Builder) -> None:
    """Drops points in world space onto some grounds, or onto the walkways over them."""
    grounds = g.CollectionChildren(tree.inputs.collection("Grounds")).o.objects
    zone = g.RepeatZone(grounds.list_length())
    points = zone.items.geometry(tree.inputs.geometry("Points"), "Points")
    source = g.ObjectInfo(grounds.get(zone.iteration)).o
    ground = Ground(g.SeparateComponents(source.geometry).o.mesh, source.transform, True)
    bounds = g.BoundingBox(ground.mesh).o
    # A ray that starts far away loses precision.
    top = bounds.max.transform(ground.matrix).z
    size = (bounds.max - bounds.min).transform_direction(ground.matrix).length()
    land = ground.ray(position() * FLAT + vector(z=top + size), (0.0, 0.0, -1.0))
    dropped = g.SetPosition(points.current, land.is_hit, land.hit_position.transform(ground.matrix))
    deck = g.Raycast.float(
        of_ground(source.geometry, WALKWAYS), ray_direction=UP, ray_length=_SKY
    ).o
    g.SetPosition(dropped, deck.is_hit, deck.hit_position).o.geometry >> points.next
    points.result >> tree.outputs.geometry("Points")


@geometry_group("Progress")
def progress(tree: Builder) -> None:
    """How far along its line a walker is, how far it has turned around, and how far it has gone."""
    length, is_closed = tree.inputs.float("Length"), tree.inputs.boolean("Is Closed")
    start, speed = tree.inputs.float("Start"), tree.inputs.float("Speed")
    loops, frames = tree.inputs.boolean("Loop"), tree.inputs.float("Frames")
    fps, loop_frames = tree.inputs.float("FPS"), tree.inputs.float("Loop Frames")
    is_sampled, travel = tree.inputs.boolean("Is Sampled"), tree.inputs.float("Travel")
    repeats, lap = is_closed | loops, is_closed.switch.float((length + _TURN) * 2.0, length)
    with framed("In a scene that loops, it walks whole laps if it can"):
        laps = (speed * loop_frames / fps / lap).round()
        pace = (repeats & (laps > 0.5)).switch.float(speed / fps, laps * lap / loop_frames)
        looped = g.Math.floored_modulo(frames, loop_frames).o.value
        frames = (loop_frames > 0.0).switch.float(frames.max(0.0), looped)
        gone = start + is_sampled.switch.float(frames * pace, travel)
        gone = repeats.switch.float(gone.min(length), gone)
    with framed("There and back, with a turn at each end"):
        phase = g.Math.floored_modulo(gone, lap).o.value
        along = phase.min(length) - (phase - length - _TURN).clamp(0.0, length)
        turns = smoothstep(length, length + _TURN, phase) + smoothstep(lap - _TURN, lap, phase)
    is_closed.switch.float(along, phase) >> tree.outputs.float("Along")
    is_closed.switch.float(turns * math.pi, 0.0) >> tree.outputs.float("Turn")
    gone >> tree.outputs.float("Gone")


def _longest_line(path: Socket) -> Socket:
    """The longest of an object's lines, flat at the height of its first point."""
    lines = drawn_lines(geometry=drawn_by(path)).o.lines
    ordered = g.SortElements.spline(lines, sort_weight=-g.SplineLength().o.length).o.geometry
    line = keep(ordered, index() == 0, "spline")
    return moved(line, position() * FLAT + vector(z=sample(line, position().z, 0)))


@modifier_group("Walk")
def walk(tree: Builder) -> None:
    """Where a walker stands at this frame."""
    limbs = tree.inputs.geometry("Geometry", description="The X of a vertex is a limb's swing")
    own = setting_inputs(tree, WALKER.values())
    with tree.inputs.panel("Data", default_closed=True):
        path, grounds = tree.inputs.object("Path"), tree.inputs.collection("Grounds")
        rest = tree.inputs.float("Rest Turn", description="The object's own Z rotation")
        stance = tree.inputs.vector("Stance", description="Half the spread of its feet in X and Y")
        stride = tree.inputs.float("Stride", 1.3, "The length of a figure's two steps")
        fps = tree.inputs.float("FPS", 24.0) / tree.inputs.float("FPS Base", 1.0)
        timing = {
            "loop_frames": tree.inputs.float("Loop Frames"),
            "is_sampled": tree.inputs.boolean("Is Sampled", description="Its speed has keyframes"),
            "travel": tree.inputs.float("Travel", description="The distance that those add up to"),
        }
    with framed("Its place on the line"):
        line = g.ReverseCurve(_longest_line(path), own.reverse).o.curve
        length = g.CurveLength(line).o.length
        is_closed = sample(line, g.IsSplineCyclic().o.cyclic, 0, "boolean")
        timing |= {"frames": g.SceneTime().o.frame - own.start_frame, "fps": fps}
        now = progress(
            length=length,
            is_closed=is_closed,
            start=own.start,
            speed=own.speed,
            loop=own.loop,
            **timing,
        ).o

    def at(ahead: Socket | float) -> Socket:
        along = now.along + ahead
        along = is_closed.switch.float(along, g.Math.floored_modulo(along, length).o.value)
        return g.SampleCurve.length.vector(line, length=along).o.position

    with framed("Its heading"):
        forward = g.MenuSwitch.float(own.forward, _FORWARD).o.output
        long, wide = (abs(stance.dot(heading(forward + x))).max(0.05) for x in (0.0, math.pi / 2))
        reach = long.max(_LOOK_AHEAD).min(length * 0.2)
        chord = at(reach) - at(-reach)
        ahead = heading(chord.y.atan2(chord.x) + now.turn)
    with framed("The ground under its middle, and under its feet on four sides"):
        front, left = scaled(ahead, long), scaled(ahead.cross(UP), -wide)
        steps = g.IndexSwitch.vector(index(), [(0, 0, 0), front, -front, left, -left]).o.output
        feet = onto_grounds(points=g.Points(5, at(0.0) + steps).o[0], grounds=grounds).o.points
        middle, nose, tail, port, starboard = (
            sample(feet, position(), n, "vector") for n in range(5)
        )
    with framed("Its pose"):
        up = own.tilt.switch.vector(UP, (nose - tail).cross(port - starboard))
        facing = g.AxesToRotation(
            own.tilt.switch.vector(ahead, nose - tail), up, primary="X", secondary="Z"
        )
        place = own.tilt.switch.vector(middle, scaled(nose + tail, 0.5)) + vector(z=own.lift)
        unturned = g.CombineTransform(rotation=vector(z=-(forward + rest))).o.transform
        pose = g.CombineTransform(place, facing).o.transform @ unturned
    with framed("The limbs of a figure, which reads one vertex for each"):
        swing = (now.gone / stride * math.tau).sin() * position().x
        result = store(limbs, POSE, pose, "matrix")
        result = store(result, SWING, g.EulerToRotation(vector(y=swing)), "quaternion")
    result >> tree.outputs.geometry("Geometry")
