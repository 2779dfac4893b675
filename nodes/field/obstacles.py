"""Keeps grass and plants out of the objects that they would touch."""

import math
from types import SimpleNamespace
from typing import NamedTuple

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Number, Outputs, Socket, Value
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, TINY, UP, mix, saturate, scaled, smoothstep, vector
from ..basics import (
    chance,
    grass_inputs,
    has,
    keep,
    moved,
    position,
    read,
    read_or,
    solid_faces,
    store,
    switched,
    without,
)
from ..lines import has_faces
from .distances import NOTHING_NEAR, distance_to, roots_near
from .masks import multiplied

# This attribute of roots holds the horizontal distance to the nearest obstacle that counts.
_GAP = "gs_gap"
_ROOFED = f"{_GAP}_is_roofed"
# A plant is tested at this many heights.
_SLICES = 3
# A slab that lies this far under a root, in meters, still counts as lying on the ground.
_SUNKEN = 0.05
# Rays look for walls this far above a root, in this many directions. One ray may miss, since a room
# may have a door.
_WALL_HEIGHT, _DIRECTIONS = 0.3, 8
_FOOT_SOFTNESS = 0.15
# Grass grows taller within this many meters of a fence.
_VERGE_WIDTH = 0.7


class Obstacles(NamedTuple):
    """The obstacles' meshes, made once for all roots so that Blender reuses their ray trees."""

    obstacle_margin: Socket
    obstacle_softness: Socket
    solids: Socket
    footprints: Socket
    # The solids with their heights multiplied by `stretch`.
    stretched: Socket
    stretch: Socket

    @classmethod
    def of(cls, settings: SimpleNamespace, height: Socket) -> "Obstacles":
        """Stretch the solids in Z until half a slice of the plant's height equals the reach.

        If any point inside a slice is in reach, the nearest point to the slice's middle is then
        inside the slice too.
        """
        margin, softness = settings.obstacle_margin, settings.obstacle_softness
        solids = solid_faces(settings.obstacles)
        stretch = ((margin + softness) * (2 * _SLICES) / (height + _SUNKEN)).clamp(0.01, 100.0)
        stretched = moved(solids, position() * vector(1.0, 1.0, stretch))
        flat = moved(solids, position() * FLAT)
        return cls(margin, softness, solids, flat, stretched, stretch)

    def cleared(self, roots: Socket, height: Socket) -> Socket:
        """Clear the roots of obstacles. `height` is the plant's height before masks shorten it."""
        height = height * read_or(names.HEIGHT, 1.0)
        return clear_obstacles(roots=roots, plant_height=height, **self._asdict()).o.roots


def tuft_height(settings: SimpleNamespace) -> Socket:
    """The height of the taller tufts. A field uses one height, so that baked maps agree with it."""
    return settings.height * (1.0 + settings.height_deviation)


def _with_gap(roots: Socket, flat: Socket, reach: Value) -> Socket:
    """Store each root's distance to a flat mesh. Beyond the reach, it may be `NOTHING_NEAR`."""
    far = store(roots, _GAP, NOTHING_NEAR)
    return store(far, _GAP, distance_to(flat), where=roots_near(roots, flat, reach))


def _thinned(roots: Socket, gap: Socket, margin: Number, softness: Number) -> Socket:
    captured = g.CaptureAttribute.point(roots)
    # The tenth of a millimeter keeps rounding inside a footprint from counting as a distance.
    room = saturate((gap - margin - 1e-4) / softness)
    room = captured.items.float(room, "Room").output
    cleared = multiplied(captured.o.geometry, names.DENSITY, room)
    return multiplied(cleared, names.HEIGHT, mix(0.6, 1.0, room))


def _ray(solids: Socket, start: Socket, direction: Value) -> Outputs:
    return g.Raycast.float(solids, source_position=start, ray_direction=direction, ray_length=1e6).o


@geometry_group("Roofed To Wall")
def roofed_to_wall(tree: Builder) -> None:
    """1 if a wall stands in one direction along the ground, with no open sky on the way."""
    solids, start = tree.inputs.geometry("Solids"), tree.inputs.vector("Start")
    angle, normal = tree.inputs.float("Angle"), read(names.NORMAL, "vector")
    level = vector(angle.cos(), angle.sin())
    wall = _ray(solids, start, level - scaled(normal, normal.dot(level)))
    roof = _ray(solids, scaled(start + wall.hit_position, 0.5), UP)
    (wall.is_hit & roof.is_hit) >> tree.outputs.float("Walls")


@geometry_group("Clear Obstacles")
def clear_obstacles(tree: Builder) -> None:
    """Thins and shortens what would touch an obstacle, or stand inside one."""
    roots = tree.inputs.geometry("Roots")
    solids, footprints, stretched = map(tree.inputs.geometry, ("Solids", "Footprints", "Stretched"))
    stretch = tree.inputs.float("Stretch")
    height = tree.inputs.float("Plant Height", description="Of what grows on each root")
    own = grass_inputs(tree, "obstacle_margin", "obstacle_softness")
    gap = read(_GAP)
    with framed("Only the roots near a footprint need a closer look"):
        reach = own.obstacle_margin + own.obstacle_softness + 1e-3
        measured, is_near = _with_gap(roots, footprints, reach), gap < reach
    with framed("The nearest obstacle at the plant's own heights"):
        foot, span = position() - (0.0, 0.0, _SUNKEN), height + _SUNKEN
        beside = NOTHING_NEAR
        for number in range(_SLICES):
            middle = foot + vector(z=span * ((number + 0.5) / _SLICES))
            near = g.GeometryProximity(
                stretched, sample_position=middle * vector(1.0, 1.0, stretch)
            ).o.position
            rise = near.z / stretch - foot.z
            is_level = (rise >= 0.0) & (rise <= span)
            beside = is_level.switch.float(NOTHING_NEAR, ((near - foot) * FLAT).length()).min(
                beside
            )
    with framed("What hangs right over it"):
        roof = _ray(solids, foot, UP)
        beside = (roof.is_hit & (roof.hit_distance <= span)).switch.float(beside, 0.0)
        measured = store(measured, _GAP, beside, where=is_near)
    with framed("Inside a body or a room, whichever way its faces point"):
        start = position() + vector(z=((roof.hit_distance - _SUNKEN) * 0.5).min(_WALL_HEIGHT))
        angles = [(n + 0.25) * math.tau / _DIRECTIONS for n in range(_DIRECTIONS)]
        first, *others = (
            roofed_to_wall(solids=solids, start=start, angle=x).o.walls for x in angles
        )
        walls: Socket = sum(others, first)
        inside = (walls > _DIRECTIONS - 1.5).switch.float(gap, 0.0)
        is_roofed = store(
            measured, _ROOFED, roof.is_hit, "boolean", where=gap > own.obstacle_margin
        )
        measured = store(is_roofed, _GAP, inside, where=read(_ROOFED, "boolean"))
    cleared = _thinned(measured, gap, own.obstacle_margin, own.obstacle_softness.max(TINY))
    switched(has_faces(solids), roots, without(cleared, _GAP)) >> tree.outputs.geometry("Roots")


@geometry_group("Grow Verges")
def grow_verges(tree: Builder) -> None:
    """Lets the grass grow taller beside the feet that have a verge, where no scythe reaches."""
    roots = tree.inputs.geometry("Roots")
    feet = keep(tree.inputs.geometry("Feet"), read(names.VERGE) > 0.0, "face")
    place, measured = position() * FLAT, _with_gap(roots, feet, _VERGE_WIDTH)
    verge = g.SampleNearestSurface.float(feet, read(names.VERGE), sample_position=place).o.value
    gain = verge * smoothstep(_VERGE_WIDTH, 0.1, read(_GAP)) * (chance(11) + 0.5)
    height = read_or(names.HEIGHT, 1.0)
    grown = store(measured, names.HEIGHT, height)
    grown = store(grown, names.HEIGHT, height * (gain + 1.0), where=read(_GAP) < _VERGE_WIDTH)
    switched(has_faces(feet), roots, without(grown, _GAP)) >> tree.outputs.geometry("Roots")


@geometry_group("Clear Feet")
def clear_feet(tree: Builder) -> None:
    """Thins and shortens the grass around the feet of plants, which are one flat mesh."""
    roots, feet = tree.inputs.geometry("Roots"), tree.inputs.geometry("Feet")
    roots = switched(has(feet, names.VERGE), roots, grow_verges(roots=roots, feet=feet).o.roots)
    feet = keep(feet, read(names.IS_OPEN) < 0.5, "face")
    measured = _with_gap(roots, feet, _FOOT_SOFTNESS + 1e-3)
    cleared = without(_thinned(measured, read(_GAP), 0.0, _FOOT_SOFTNESS), _GAP)
    switched(has_faces(feet), roots, cleared) >> tree.outputs.geometry("Roots")
