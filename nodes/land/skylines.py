"""Skylines: the land rises or falls until, seen from one place, its outline is a curve."""

from typing import NamedTuple

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group, modifier_group, setting_inputs
from ...formulas.basics import FLAT, TINY, mix, mix_vectors, saturate, scaled, smoothstep, vector
from ...settings.landforms import SKYLINE
from ..basics import (
    hand_on,
    index,
    moved,
    own_matrix,
    position,
    read,
    sample,
    store,
    switched,
    transformed,
    without,
)
from ..lines import marked_lines, spline_count
from .relief import flank_profile, raised, reshaping, spurs
from .shaping import Curves, level_frame, near_lines, smooth_min
from .stages import Stage, land_modifier

# These inputs of a skyline's modifier are the place that it was drawn from, in the curve's own
# space, and the distance at which its curve lies.
EYE, DRAWN_AT = "Eye", "Drawn At"
# A skyline's table has a point for each of this many bearings. The point's position holds the
# slope of the ray to the crest, that slope without its fine notches, and the crest's distance.
_BEARINGS = 768
# Near Lines works to a millimeter, so bearings are scaled up for it.
_SPREAD = 1000.0
# The crest is flat for this share of a flank, so that even a coarse mesh has a vertex on it.
_CREST = 0.035
_LIFT = "gs_lift"


@modifier_group("Skyline")
def skyline(tree: Builder) -> None:
    """Marks a curve as a skyline."""
    curve = tree.inputs.geometry("Geometry")
    own = setting_inputs(tree, SKYLINE.values())
    curve = marked_lines(tree, curve)
    eye = tree.inputs.vector(EYE, description="Where the skyline is seen from")
    drawn_at = tree.inputs.float(DRAWN_AT, SKYLINE["distance"].default)
    with framed("Move the curve along its rays to the set distance"):
        away = sample(curve, position() - eye, 0, "vector").transform_direction(own_matrix())
        stretch = 1.0 + (own.distance - drawn_at) / (away * FLAT).length()
        curve = moved(curve, eye + scaled(position() - eye, stretch))
    lines = transformed(curve, own_matrix())
    frame = level_frame(lines, eye.transform(own_matrix()))
    with framed("The crest as it is seen"):
        seen = g.ResampleCurve(transformed(lines, frame.invert()), count=_BEARINGS).o.curve
        distance = (position() * FLAT).length().max(TINY)
        bearing = position().y.atan2(position().x)
        seen = moved(seen, vector(bearing * _SPREAD, position().z / distance, distance))
        bounds = g.BoundingBox(seen, use_radius=False).o
        first, last = bounds.min.x / _SPREAD, bounds.max.x / _SPREAD
        flank = (own.width * 0.5).min(bounds.min.z * 0.85)
        run_out = (flank / bounds.min.z * 1.2).min((last - first) * 1.5).min(0.7)
    with framed("The table"):
        step = (last - first + run_out * 2.0) / (_BEARINGS - 1)
        bearing = first - run_out + index() * step
        flat = moved(store(seen, _LIFT, position(), "vector"), position() * (1.0, 0.0, 0.0))
        slope, distance = (
            near_lines(lines=flat, value=value, position=vector(bearing * _SPREAD)).o.value
            for value in (read(_LIFT, "vector").y, read(_LIFT, "vector").z)
        )
    with framed("The crest winds toward and from the eye, which leaves its outline alone"):
        along = vector(bearing * bounds.min.z / flank, (own.seed % 997) * 3.1)
        winding, notches = (
            g.NoiseTexture(along, scale=scale, detail=detail, noise_dimensions="2D").o.factor - 0.5
            for scale, detail in ((0.9, 1.0), (9.0, 2.0))
        )
        distance = distance + winding * flank * own.roughness * 0.8
        slope = slope + notches * (last - first) * own.roughness * 0.009
        smooth = g.BlurAttribute.float(slope, 200).o.value
    hand_on(
        tree,
        curve,
        g.CombineBundle().o.bundle,
        has_table=spline_count(lines) > 0,
        table=moved(g.MeshLine(_BEARINGS), vector(slope, smooth, distance)),
        frame=frame,
        first=first,
        last=last,
        run_out=run_out,
        flank=flank,
        sharpness=own.sharpness,
        roughness=own.roughness,
        seed=own.seed,
    )


class _Sight(NamedTuple):
    """A vertex as it is seen from a skyline's eye."""

    place: Socket
    distance: Socket
    # The weight is 1 under the drawn curve, and falls to 0 past its ends.
    weight: Socket
    slope: Socket
    smooth_slope: Socket
    crest_distance: Socket


def _sight(form: Socket, to_world: Socket) -> _Sight:
    first, last, run_out = (form.get.float(name) for name in ("first", "last", "run_out"))
    place = position().transform(form.get.matrix("frame").invert() @ to_world)
    bearing = place.y.atan2(place.x)
    weight = smoothstep(0.0, run_out, (first - bearing).max(bearing - last), (1.0, 0.0))
    row = (bearing - (first - run_out)) * ((_BEARINGS - 1) / (last - first + run_out * 2.0))
    before, after = (
        sample(form.get.geometry("table"), position(), row + n, "vector") for n in (0.0, 1.0)
    )
    crest = mix_vectors(before, after, row.fraction())
    return _Sight(place, (place * FLAT).length(), weight, crest.x, crest.y, crest.z)


@geometry_group("Shape Skylines")
def shape_skylines(tree: Builder) -> None:
    """A mesh with its ranges. All land is lowered first, so no range cuts into another."""
    mesh, forms = tree.inputs.geometry("Mesh"), Curves(tree.inputs.collection("Skylines"))
    to_world = tree.inputs.matrix("To World")
    with framed("Lower the land that stands above the rays"):
        zone, form = forms.each()
        low, seen = zone.items.geometry(mesh, "Land"), _sight(form, to_world)
        room = seen.distance * ((form.get.float("last") - form.get.float("first")) * 0.03)
        ceiling = seen.distance * seen.slope.min(seen.smooth_slope) - room * 0.25
        # Land far above the rays keeps a trace of its own form, as shallow dips.
        dips = room * saturate((seen.place.z - ceiling) / (room * 8.0)) * 0.6
        fall = (smooth_min(seen.place.z, ceiling, room) - dips - seen.place.z) * seen.weight
        lowered = store(low.current, _LIFT, read(_LIFT).min(fall), where=seen.weight > 0.0)
        switched(form.get.boolean("has_table"), low.current, lowered) >> low.next
    base = without(raised(low.result, read(_LIFT), to_world), _LIFT)
    with framed("Raise each range until it touches its rays"):
        zone, form = forms.each()
        high, seen = zone.items.geometry(base, "Land"), _sight(form, to_world)
        flank, off_crest = form.get.float("flank"), seen.distance - seen.crest_distance
        way_down = (abs(off_crest) / flank - _CREST).max(0.0) / (1.0 - _CREST)
        uphill = scaled(seen.place, 1.0 - off_crest * 0.55 / seen.distance)
        gully = spurs(position=uphill, size=flank * 0.4, seed=form.get.integer("seed")).o.gully
        sharpness = form.get.float("sharpness") * 0.9
        profile = flank_profile(way_down, sharpness, gully * form.get.float("roughness"))
        slope = mix(seen.slope, seen.smooth_slope.min(seen.slope), saturate(way_down * 3.0))
        lift = (seen.distance * slope - seen.place.z) * profile * seen.weight
        is_reached = (seen.weight > 0.0) & (way_down < 1.0)
        lifted = store(high.current, _LIFT, read(_LIFT).max(lift), where=is_reached)
        switched(form.get.boolean("has_table"), high.current, lifted) >> high.next
    without(raised(high.result, read(_LIFT), to_world), _LIFT) >> tree.outputs.geometry("Mesh")


@land_modifier("Skylines", Stage.SKYLINES)
def skylines(tree: Builder) -> None:
    """Shapes the land to the outlines that were drawn over the camera's view."""
    reshaping(tree, shape_skylines, "Skylines")
