"""Roots around the camera, in blocks that are fixed to the world."""

import math
from typing import Any

from ..core.attributes import NORMAL, RANK, TIER_SHARES
from ..core.nodebpy import g
from ..core.trees import Builder, Socket, geometry_group
from ..formulas.basics import FLAT, scaled, vector
from ..formulas.thinning import kept_share
from .basics import (
    chance,
    grass_inputs,
    index,
    joined,
    keep,
    moved,
    position,
    read,
    store,
    transformed,
)
from .camera import in_view
from .surface import Ground, shading_normal

_BLOCKS_IN_REACH = 40
_MOST_STRETCH = 4.0
_DOWN = (0.0, 0.0, -1.0)
# Each tier holds the ranks from the next tier's share up to its own.
_RANKS = tuple(zip((*TIER_SHARES[1:], 0.0), TIER_SHARES, strict=True))


def _tier_radius(lowest_rank: float, view: Socket, reach: Socket) -> Socket:
    """How far from the eye a tuft of this rank is still drawn."""
    if lowest_rank == 0:
        return reach
    return ((1.0 / math.sqrt(lowest_rank) - view.x) / view.y.max(1e-9)).clamp(0.0, reach)


def _land_bounds(ground: Ground) -> Any:
    return g.BoundingBox(transformed(g.BoundingBox(ground.mesh), ground.matrix)).o


@geometry_group("Endless Tier")
def endless_tier(tree: Builder) -> None:
    """The roots of one tier, at a height of zero. A block's roots follow from its place alone."""
    field = tree.inputs.bundle("Field")
    ground = Ground.of(field)
    eye, seed = field.get.vector("eye"), tree.inputs.integer("Seed")
    density, radius = tree.inputs.float("Density"), tree.inputs.float("Radius")
    size = tree.inputs.float("Block Size")
    low, high = tree.inputs.float("Lowest Rank"), tree.inputs.float("Highest Rank")
    bounds = _land_bounds(ground)
    sky = vector(z=bounds.max.z + 1.0)

    with g.Frame("Blocks that the camera needs"):
        half = math.ceil(radius / size) + 1
        side = half * 2 + 1
        cell = (eye / size).floor() * FLAT + vector(index() % side - half, index() // side - half)
        blocks = g.Points(side * side, scaled(cell + (0.5, 0.5, 0.0), size)).o.points
        center = position()
        off_land = (center - center.max(bounds.min).min(bounds.max)) * FLAT
        blocks = keep(
            blocks, ((center - eye * FLAT).length() < radius + size) & (off_land.length() < size)
        )
        hit = ground.ray(center + sky, _DOWN)
        middle = hit.hit_position.transform(ground.matrix)
        seen = in_view(
            to_clip=field.get.matrix("to_clip"), center=middle, radius=size * 2.0
        ).o.is_seen
        # The viewport keeps the far tier all around, for an artist who orbits away.
        all_around = g.IsViewport().o.is_viewport & (low <= 0.0)
        blocks = keep(blocks, seen | ~hit.is_hit | all_around)
    with g.Frame("Roots in each block"):
        cell = (center / size).floor()
        block_id = g.HashValue.integer(cell.x, g.HashValue.integer(cell.y, seed)).o.hash
        spare = g.RandomValue.float(id=block_id).o.value
        count = math.floor(density * (high - low) * size * size + spare)
        copies = g.DuplicateElements.point(blocks, amount=count).o
        roots = g.SetID(copies.geometry, id=g.HashValue.integer(copies.duplicate_index, block_id))
        jitter = g.RandomValue.vector((-0.5, -0.5, 0), (0.5, 0.5, 0), seed=101).o.value
        roots = store(
            moved(roots, center + scaled(jitter, size)), RANK, low + (high - low) * chance(102)
        )
        distance = (position() - eye * FLAT).length()
        is_drawn = read(RANK) < kept_share(distance, field.get.vector("view"))
        roots = keep(roots, is_drawn & (distance < radius))
    roots >> tree.outputs.geometry("Roots")


@geometry_group("Endless View")
def endless_view(tree: Builder) -> None:
    """The eye and the view for thinning, and the number of tufts that the settings ask for.

    Past the tuft limit, the field first draws in toward the camera and keeps its density there.
    Then it thins evenly.
    """
    camera = tree.inputs.bundle("Camera").get
    ground = Ground(tree.inputs.geometry("Ground"), tree.inputs.matrix("Matrix"), True)
    own = grass_inputs(tree, "density", "detail_distance", "reach", "tuft_limit")
    spread, eye = camera.vector("spread"), camera.vector("eye")
    with g.Frame("Eye"):
        # An orthographic camera may stand anywhere: what counts is where it looks.
        aim = ground.ray(eye, camera.vector("forward"))
        looked_at = aim.hit_position.transform(ground.matrix)
        eye = ((spread.x > 0.0) & aim.is_hit).switch.vector(eye, looked_at)
        bounds = _land_bounds(ground)
        eye = camera.boolean("has_camera").switch.vector((bounds.min + bounds.max) * 0.5, eye)
    view = scaled(spread, 1.0 / own.detail_distance)
    with g.Frame("Tufts wanted"):
        wanted: Socket = 0.0
        for low, high in _RANKS:
            radius = _tier_radius(low, view, own.reach)
            wanted = radius * radius * (math.pi * (high - low)) * own.density + wanted
    with g.Frame("Within the limit"):
        stretch = (wanted / own.tuft_limit).sqrt().clamp(1.0, _MOST_STRETCH)
        density = own.density * (own.tuft_limit * stretch * stretch / wanted).min(1.0)
    eye >> tree.outputs.vector("Eye")
    vector(view.x, view.y * stretch, stretch / own.reach) >> tree.outputs.vector("View")
    wanted >> tree.outputs.float("Wanted")
    density >> tree.outputs.float("Density")


@geometry_group("Endless Roots")
def endless_roots(tree: Builder) -> None:
    """The three tiers, dropped onto the ground."""
    field, own = tree.inputs.bundle("Field"), grass_inputs(tree, "density", "seed")
    ground, view = Ground.of(field), field.get.vector("view")
    reach = 1.0 / view.z
    # Powers of two, so that a small change of reach keeps every tuft in its place.
    size = g.Math.power(2.0, (reach / _BLOCKS_IN_REACH).log(2.0).ceil()).o.value
    tiers = [
        endless_tier(
            field=field,
            seed=g.HashValue.integer(number, own.seed).o.hash,
            density=own.density,
            radius=_tier_radius(low, view, reach),
            block_size=size,
            lowest_rank=low,
            highest_rank=high,
        )
        for number, (low, high) in enumerate(_RANKS)
    ]
    with g.Frame("Dropped onto the ground"):
        sky = vector(z=_land_bounds(ground).max.z + 1.0)
        hit = ground.ray(position() + sky, _DOWN, shading_normal())
        landed = g.CaptureAttribute.point(joined(*tiers))
        is_hit = landed.items.boolean(hit.is_hit, "Is Hit").output
        place = landed.items.vector(hit.hit_position, "Place").output
        normal = ground.world_normal(landed.items.vector(hit.attribute, "Normal").output)
        roots = store(landed.o.geometry, NORMAL, scaled(normal, normal.z.sign()), "vector")
        roots = moved(roots, place.transform(ground.matrix))
    keep(roots, is_hit) >> tree.outputs.geometry("Roots")
