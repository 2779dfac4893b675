"""Sows and grows an endless field's plots. A block's roots depend only on its position."""

import math

from ....core.attributes import RANK
from ....core.nodebpy import g
from ....core.socket_types import Builder
from ....core.trees import framed, geometry_group
from ....formulas.basics import FLAT, scaled, vector
from ....formulas.thinning import kept_share
from ...basics import (
    chance,
    index,
    keep,
    moved,
    point_count,
    position,
    read,
    sample,
    store,
    switched,
    without,
)
from ...camera import MARGIN, in_view
from ...field.sprouts import BLADE_TIER, PLOT_NUMBER
from ...field.stage_closures import STEPS, applied
from ...surface import Ground, land_bounds
from ..tiles import tier_at
from ..tufts import grown
from .plots import BLOCK, PLOT, SIDE, TIER, TO_CLIP, TUFTS, VIEW, ranks_of


@geometry_group("Sow Plots")
def sow_plots(tree: Builder) -> None:
    """Places the roots of plots, at a height of zero."""
    plots, seed = tree.inputs.geometry("Plots"), tree.inputs.integer("Seed")
    tier, size = read(TIER, "integer"), read(BLOCK)
    plots = store(plots, PLOT_NUMBER, index(), "integer")
    with framed("Blocks in each plot"):
        across = round(read(SIDE) / size)
        copies = g.DuplicateElements.point(plots, amount=across * across).o
        within = vector(copies.duplicate_index % across, copies.duplicate_index // across)
        blocks = moved(copies.geometry, scaled(position() * FLAT, across) + within)
    with framed("Roots in each block"):
        cell, tier_seed = position(), g.HashValue.integer(tier, seed).o.hash
        block_id = g.HashValue.integer(cell.x, g.HashValue.integer(cell.y, tier_seed)).o.hash
        spare = g.RandomValue.float(id=block_id).o.value
        count = math.floor(read(TUFTS) / (across * across) + spare)
        copies = g.DuplicateElements.point(blocks, amount=count).o
        roots = g.SetID(copies.geometry, id=g.HashValue.integer(copies.duplicate_index, block_id))
    with framed("Place and rank"):
        jitter = g.RandomValue.vector((-0.5, -0.5, 0), (0.5, 0.5, 0), seed=101).o.value
        low, high = ranks_of(tier)
        roots = moved(roots, scaled(cell + (0.5, 0.5, 0.0), size) + scaled(jitter, size))
        roots = store(roots, RANK, low + (high - low) * chance(102))
    without(roots, PLOT) >> tree.outputs.geometry("Roots")


@geometry_group("Grow Plots")
def grow_plots(tree: Builder) -> None:
    """Sows plots, and takes their roots through all of the field's stages."""
    plots, field = tree.inputs.geometry("Plots"), tree.inputs.bundle("Field")
    first_tile = tree.inputs.integer("First Tile")
    camera_view = tree.inputs.geometry(
        "Camera View", description="If given, only what it draws is grown"
    )
    eye, view = (sample(camera_view, x, 0, "vector") for x in (position(), read(VIEW, "vector")))
    ground, get = Ground.of(field), field.get
    roots = sow_plots(plots=plots, seed=get.integer("seed")).o.roots
    with framed("Thinned for one view"):
        distance = position().distance(eye * FLAT)
        is_drawn = (read(RANK) < kept_share(distance, view)) & (distance * view.z < 1.0)
        roots = switched(point_count(camera_view) > 0, roots, keep(roots, is_drawn))
    with framed("Dropped onto the ground"):
        sky = vector(z=land_bounds(ground).max.z + 1.0)
        roots = keep(*ground.landed(roots, position() + sky))
    with framed("A render culls and simplifies tuft by tuft"):
        to_clip = sample(camera_view, read(TO_CLIP, "matrix"), 0, "matrix")
        margin = get.float("tuft_size") * MARGIN
        is_seen = in_view(to_clip=to_clip, center=position(), radius=margin).o.is_seen
        tier = tier_at(position().distance(eye), view)
        fitted = store(keep(roots, is_seen), BLADE_TIER, tier, "integer")
        roots = switched(g.IsViewport().o.is_viewport, fitted, roots)
    roots = applied(get.closure(STEPS), roots)
    grown(get.closure("grow"), roots, first_tile) >> tree.outputs.bundle("Grown")
