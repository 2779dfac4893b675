"""Which parts of an endless field a camera needs.

Each of the three tiers is a grid of plots that is fixed to the world. The far tier holds the tufts
that are always drawn, and the other two fill its gaps. A plot is a point whose position is its
address: column, row and kind.
"""

import math

from ....core import attributes as names
from ....core.attributes import TIER_SHARES
from ....core.nodebpy import g
from ....core.socket_types import Builder, Number, Socket
from ....core.trees import framed, geometry_group
from ....formulas.basics import FLAT, scaled, vector
from ...basics import index, keep, moved, position, read, store, switched, without
from ...camera import MARGIN, in_view, lens_view, panoramic_input
from ...field.sprouts import BLADE_TIER, NO_CAMERA
from ...regions.outline import Outline
from ...regions.sowing import OUTLINE, sown_bounds
from ...surface import Ground
from ..tiles import tier_at

# These attributes are on views.
_VIEW_PREFIX = "gs_view_"
VIEW, WANTED, _DENSITY, TO_CLIP = (
    _VIEW_PREFIX + x for x in ("view", "wanted", "density", "to_clip")
)
# These attributes are on plots. `TUFTS` is a plot's number of tufts before any mask.
PLOT = "gs_plot_"
TIER, SIDE, BLOCK, TUFTS = (PLOT + x for x in ("tier", "side", "block", "tufts"))

_TIERS = len(TIER_SHARES)
# Each tier holds the ranks from the next tier's share up to its own.
_LOWEST_RANKS = (*TIER_SHARES[1:], 0.0)
_BLOCKS_IN_REACH = 40
_MOST_STRETCH = 4.0
# A field is thinned by up to this factor before its reach is cut, and the reach is never cut to
# fewer meters than this.
_MOST_THINNING, _SHORTEST_CUT = 4.0, 50.0
# Larger plots mean fewer plots to pick from, while smaller plots waste fewer tufts out of view.
_TUFTS_IN_A_PLOT = 800
_MOST_BLOCKS_ACROSS = 8
_MOST_PLOTS_IN_RADIUS = 16
# This margin is in tuft sizes. It can be small, because the viewport shows the far tier all around,
# and the other tiers are not widened as much.
_VIEWPORT_MARGIN = 2.0


def ranks_of(tier: Socket) -> tuple[Socket, Socket]:
    low, high = (g.IndexSwitch.float(tier, ends).o.output for ends in (_LOWEST_RANKS, TIER_SHARES))
    return low, high


def has_lens(view: Socket) -> Socket:
    """Whether a view is a camera's. With no camera, nothing is thinned."""
    return view.x + view.y > 0.0


def _power_of_two(exponent: Socket) -> Socket:
    return g.Math.power(2.0, exponent).o.value


@geometry_group("Tier Radius")
def tier_radius(tree: Builder) -> None:
    """How far from the eye a tuft of this rank is still drawn."""
    rank, view = tree.inputs.float("Rank"), tree.inputs.vector("View")
    radius = (1.0 / rank.max(1e-20).sqrt() - view.x) / view.y.max(1e-9)
    radius.clamp(0.0, 1.0 / view.z) >> tree.outputs.float("Radius")


def _full_area(view: Socket) -> Number:
    """The area that a view's tufts would cover at full density."""
    area: Number = 0.0
    for low, high in zip(_LOWEST_RANKS, TIER_SHARES, strict=True):
        area = tier_radius(rank=low, view=view).o.radius ** 2.0 * (high - low) + area
    return area * math.pi


@geometry_group("Camera Views")
def camera_views(tree: Builder) -> None:
    """Moves each pose of the camera to its eye, and stores how the field is thinned for it.

    Past the tuft limit, the field first shrinks toward the camera and keeps its density there. Then
    it thins evenly. If the reach is so long that almost no tufts would be left, it is cut.
    """
    poses, field = tree.inputs.geometry("Poses"), tree.inputs.bundle("Field")
    get, ground = field.get, Ground.of(field)
    lens = lens_view(
        place=position(),
        rotation=read(names.ROTATION, "quaternion"),
        projection=read(names.PROJECTION, "matrix"),
        panoramic=panoramic_input(tree),
    ).o
    with framed("Eye"):
        # An orthographic camera may stand anywhere, so its eye is the point that it looks at.
        is_flat = g.AttributeStatistic.point.float(poses, attribute=lens.spread.x).o.max > 0.0
        # Other cameras cast their ray at nothing, which spares the ground's ray tree.
        aim = ground._replace(mesh=switched(is_flat, None, ground.mesh))
        aim = aim.ray(position(), lens.forward)
        looked_at = aim.hit_position.transform(ground.matrix)
        eye = ((lens.spread.x > 0.0) & aim.is_hit).switch.vector(position(), looked_at)
        bounds = sown_bounds(field)
        eye = lens.exists.switch.vector((bounds.min + bounds.max) * 0.5, eye)
    with framed("Tufts wanted"):
        view = scaled(lens.spread, 1.0 / get.float("detail_distance"))
        view = view + vector(z=1.0 / get.float("reach"))
        density, limit = get.float("density"), get.integer("limit")
        area, size = _full_area(view), bounds.max - bounds.min
        # A region has no more tufts than fill it, however far they reach.
        has_region = Outline(get.bundle(OUTLINE)).exists()
        wanted = has_region.switch.float(area, (size.x * size.y).min(area)) * density
    with framed("Within the limit"):
        excess = wanted / limit
        stretch = excess.sqrt().clamp(1.0, _MOST_STRETCH)
        most_cut = (get.float("reach") / (_MOST_STRETCH * _SHORTEST_CUT)).max(1.0)
        cut = (excess / (_MOST_STRETCH**2 * _MOST_THINNING)).sqrt().clamp(1.0, most_cut)
        view = view * vector(1.0, stretch, stretch * cut)
        poses = store(store(poses, VIEW, view, "vector"), WANTED, wanted)
        fitting = (excess > _MOST_STRETCH**2).switch.float(density, limit / _full_area(view))
        poses = store(poses, _DENSITY, density.min(fitting))
    poses = store(poses, TO_CLIP, lens.to_clip, "matrix")
    without(moved(poses, eye), names.POSE) >> tree.outputs.geometry("Views")


@geometry_group("Tier Grids")
def tier_grids(tree: Builder) -> None:
    """Copies each view once for each tier, and stores the size of that tier's plots."""
    copies = g.DuplicateElements.point(tree.inputs.geometry("Views"), amount=_TIERS).o
    grids = store(copies.geometry, TIER, copies.duplicate_index, "integer")
    view, (low, high) = read(VIEW, "vector"), ranks_of(read(TIER, "integer"))
    grids = store(grids, names.RADIUS, tier_radius(rank=low, view=view).o.radius)
    with framed("Powers of two, so that a small change of reach keeps every tuft in its place"):
        block = (1.0 / view.z / _BLOCKS_IN_REACH).log(2.0).ceil()
        grids = store(grids, BLOCK, _power_of_two(block))
    with framed("A plot is a whole number of blocks"):
        density = read(_DENSITY) * (high - low)
        # With no camera, no tuft is out of view, and larger plots are quicker to grow.
        tufts = has_lens(view).switch.float(_TUFTS_IN_A_PLOT * 4, _TUFTS_IN_A_PLOT)
        side = round((tufts / density.max(1e-9)).log(4.0))
        side = side.max((read(names.RADIUS).max(1e-6) / _MOST_PLOTS_IN_RADIUS).log(2.0).ceil())
        side = _power_of_two(side.clamp(block, block + math.log2(_MOST_BLOCKS_ACROSS)))
        grids = store(store(grids, SIDE, side), TUFTS, density * read(SIDE) ** 2.0)
    grids >> tree.outputs.geometry("Grids")


@geometry_group("Needed Plots")
def needed_plots(tree: Builder) -> None:
    """The plots that each view draws from, one view after the other."""
    grids = tier_grids(views=tree.inputs.geometry("Views")).o.grids
    field = tree.inputs.bundle("Field")
    bounds, eye = sown_bounds(field), position()
    tier, side, radius = read(TIER, "integer"), read(SIDE), read(names.RADIUS)
    with framed("The cells around the eye"):
        half = math.ceil(radius / side)
        across = half * 2 + 1
        copies = g.DuplicateElements.point(grids, amount=across * across).o
        number = copies.duplicate_index
        cell = (eye / side).floor() * FLAT + vector(number % across - half, number // across - half)
    with framed("The box that a plot's roots lie in"):
        low = (scaled(cell, side) + vector(z=eye.z - radius)).max(bounds.min)
        high = (scaled(cell + (1.0, 1.0, 0.0), side) + vector(z=eye.z + radius)).min(bounds.max)
        size, distance = high - low, eye.distance(eye.max(low).min(high))
        is_in_reach = (size.x.min(size.y).min(size.z) >= 0.0) & (distance < radius)
    with framed("In view"):
        is_viewport = g.IsViewport().o.is_viewport
        margin = is_viewport.switch.float(MARGIN, _VIEWPORT_MARGIN)
        is_seen = in_view(
            to_clip=read(TO_CLIP, "matrix"),
            center=(low + high) * 0.5,
            extent=size * 0.5,
            radius=field.get.float("tuft_size") * margin,
        ).o.is_seen
        # The viewport keeps the far tier all around, for an artist who orbits away.
        all_around = is_viewport & (tier == _TIERS - 1)
        plots = keep(copies.geometry, is_in_reach & (is_seen | all_around))
    with framed("Address"):
        # With no camera, no blade is known to be near, and all take the middle tier.
        view = read(VIEW, "vector")
        detail = has_lens(view).switch.integer(1, tier_at(distance, view))
        detail = field.get.boolean("has_blades").switch.integer(0, detail)
        plots = store(plots, BLADE_TIER, detail, "integer")
        plots = store(plots, NO_CAMERA, ~has_lens(view), "boolean")
        kind = (round(side.log(2.0)) * _TIERS + tier) * _TIERS + read(BLADE_TIER, "integer")
        plots = moved(plots, cell + vector(z=kind))
    without(without(plots, _VIEW_PREFIX), names.RADIUS) >> tree.outputs.geometry("Plots")


def is_among(plots: Socket) -> Socket:
    nearest = g.GeometryProximity(plots, target_element="POINTS").o
    return nearest.is_valid & (nearest.distance < 0.5)


@geometry_group("First Plots")
def first_plots(tree: Builder) -> None:
    """Removes duplicate plots, and keeps the first ones for as long as their tufts fit."""
    plots, room = tree.inputs.geometry("Plots"), tree.inputs.float("Room")
    address = g.HashValue.vector(position()).o.hash
    plots = keep(plots, index().point.min(address) == index())
    keep(plots, read(TUFTS).point.leading() <= room) >> tree.outputs.geometry("Plots")
