"""The modifiers that build a fence on its hidden field, and paint it on the object."""

from types import SimpleNamespace
from typing import NamedTuple

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.setting import title
from ...core.socket_types import Builder, Outputs, Socket
from ...core.trees import framed, geometry_group, modifier_group, setting_inputs
from ...formulas.basics import FLAT, mix_vectors, scaled, times, vector
from ...settings.fence import BUILD, FENCE, PAINT
from ..basics import (
    hand_on,
    joined,
    keep,
    members,
    moved,
    position,
    read,
    realized,
    store,
    switched,
    without,
)
from ..field.distances import distance_to
from ..land.shaping import Curves
from ..plants.placement import FIRST_SHAPES, VARIANTS
from ..structures.pieces import stones
from ..structures.stages import BUILT, CASTERS, COLLIDER, FEET
from .gates import gate_ends, gate_leaves, swing_leaves
from .plan import IS_STOUT, cut_runs, mark_posts, sections, spans_and_posts
from .repeats import hedge_bushes, own_fence, own_model
from .site import fence_site, on_land
from .stretches import LENGTH, Span, along, divided, with_span
from .timbers import SUNK, pickets, post_radius, rails, timber_posts
from .walls import PIER, dry_stone_wall

# The items of a fence's bundle that later fences read, both flat, and its posts on the land.
_RUNS, POSTS = "fence_runs", "fence_posts"
# A wall or a hedge collides as straight blocks of about this length.
_BLOCK = 0.8
# The user's objects cast their own shadows on grass up to this many faces, and then as blocks.
_MOST_CASTER_FACES = 500_000
# With full wear, a post leans by up to this much for each meter of its height.
_LEAN = 0.2


class _Plan(NamedTuple):
    site: Socket
    runs: Socket
    sections: Socket
    spans: Socket
    posts: Socket
    openings: Socket


@geometry_group("Earlier Fences")
def earlier_fences(tree: Builder) -> None:
    """The runs and the posts of some fences' fields, flat."""
    zone, fence = Curves(tree.inputs.collection("Fields")).each()
    for name, item in (("Runs", _RUNS), ("Posts", POSTS)):
        gathered = zone.items.geometry(None, name)
        joined(gathered.current, fence.get.geometry(item)) >> gathered.next
        moved(without(gathered.result, "gs_"), position() * FLAT) >> tree.outputs.geometry(name)


@geometry_group("Fence Blocks")
def fence_blocks(tree: Builder) -> None:
    """A box on each span, which stands for a fence where its pieces would be too many."""
    height, span = tree.inputs.float("Height"), Span.read()
    level = (height - SUNK) * 0.5
    blocks = stones(
        points=tree.inputs.geometry("Spans"),
        start=span.start + vector(z=level),
        end=span.end + vector(z=level),
        side=scaled(span.left(), tree.inputs.float("Width")),
        up=vector(z=height + SUNK),
    )
    blocks.o.boxes >> tree.outputs.geometry("Boxes")


def _planned(
    data: SimpleNamespace, own: SimpleNamespace, later: Socket, radius: Socket, spacing: Socket
) -> _Plan:
    with framed("Plan"):
        lines = g.ObjectInfo(data.line).o.geometry
        site = fence_site(
            lines=lines,
            ground=data.ground,
            tiles=data.tiles,
            paths=data.paths,
            paths_of_tiles=data.other_paths,
        ).o.site
        earlier = earlier_fences(fields=data.earlier).o
        cut = cut_runs(
            lines=lines,
            site=site,
            radius=radius,
            later_lines=later,
            earlier_runs=earlier.runs,
            earlier_posts=earlier.posts,
        ).o
        runs = mark_posts(runs=cut.runs, later_lines=later).o.runs
        marks = sections(runs=runs, seed=own.seed).o.sections
        placed = spans_and_posts(
            sections=marks, runs=runs, site=site, spacing=spacing, lean=own.wear * _LEAN
        ).o
        stretches = keep(marks, read(LENGTH) > 1e-3)
    return _Plan(site, runs, stretches, placed.spans, placed.posts, cut.openings)


def _data_inputs(tree: Builder) -> SimpleNamespace:
    with tree.inputs.panel("Data", default_closed=True):
        return SimpleNamespace(
            ground=tree.inputs.object("Ground"),
            tiles=tree.inputs.collection("Tiles", description="The other grounds that it reaches"),
            line=tree.inputs.object("Line"),
            paths=tree.inputs.collection("Paths"),
            other_paths=tree.inputs.collection("Paths Of Tiles"),
            earlier=tree.inputs.collection(
                "Earlier", description="The fields that it gives way to"
            ),
            later=tree.inputs.collection("Later", description="The lines that give way to it"),
            post=tree.inputs.object("Post Library"),
            panel=tree.inputs.object("Panel Library"),
            plant_height=tree.inputs.float("Plant Height", 1.0),
        )


def _only(is_wanted: Socket, *pieces: Outputs) -> tuple[Socket, Socket]:
    """The mesh and the boxes of some groups of pieces, which are built only if they are wanted."""
    mesh, boxes = (joined(*(x[name] for x in pieces)) for name in ("Mesh", "Boxes"))
    return switched(is_wanted, None, mesh), switched(is_wanted, None, boxes)


@modifier_group("Build Fence")
def build_fence(tree: Builder) -> None:
    """Builds a fence along its line. A hedge's bushes go on as roots, for Grow Plants."""
    tree.inputs.geometry("Geometry")
    own, data = setting_inputs(tree, FENCE.values(), BUILD), _data_inputs(tree)
    kinds = FENCE["kind"].choices
    with framed("Kind"):
        number = g.MenuSwitch.integer(own.kind, {title(x): n for n, x in enumerate(kinds)}).o.output
        is_rail, is_picket, is_wall, is_hedge, is_own = (number == n for n in range(len(kinds)))
        is_solid = is_wall | is_hedge
    with framed("Sizes. The user's objects have their own"):
        post = own_model(library=data.post, object=own.post).o
        panel = own_model(library=data.panel, object=own.panel).o
        own_radius = post.size.x.max(post.size.y) * 0.5
        height = is_own.switch.float(own.height, post.top.max(panel.top).max(0.2))
        spacing = (is_own & (panel.size.x > 0.0)).switch.float(own.spacing, panel.size.x.max(0.05))
        slim, half = post_radius(height), own.thickness * 0.5
        radii = (slim, slim, half * PIER, half, own_radius.max(panel.size.y * 0.5).max(0.02))
        radius = g.IndexSwitch.float(number, radii).o.output
        # The corners of a post, and of a pier's slab, lie further out than its sides.
        reach = radius * is_wall.switch.float(is_hedge.switch.float(1.42, 1.0), 1.62)
    later = realized(members(data.later))
    plan = _planned(data, own, later, reach, spacing)
    on_site = {"site": plan.site, "height": height}
    in_runs = {"sections": plan.sections, "runs": plan.runs, "thickness": own.thickness}

    with framed("Gates. A hedge has posts for them, clear of its leaves"):
        gate_height = is_solid.switch.float(height, height.min(1.2))
        insets = (slim * 0.9, slim * 0.9, radius * 0.95, (half - slim).max(0.0), own_radius * 0.9)
        ends = gate_ends(
            openings=switched(own.gates, None, plan.openings),
            site=plan.site,
            posts=plan.posts,
            inset=g.IndexSwitch.float(number, insets).o.output,
        ).o.ends
        leaves = swing_leaves(
            ends=ends, site=plan.site, opening=own.gate_opening, depth=radius * is_wall * 0.8
        ).o.leaves
        gates = gate_leaves(
            leaves=leaves, site=plan.site, height=gate_height, has_pickets=is_picket
        ).o
    with framed("Timber. A hedge hides a stake where another fence ends in it"):
        is_shared = (read(IS_STOUT) > 0.5) & (
            distance_to(g.CurveToMesh(later).o.mesh, "EDGES") < 1.2
        )
        stakes = joined(ends, keep(plan.posts, is_shared))
        posts = timber_posts(
            posts=switched(is_hedge, plan.posts, stakes),
            site=plan.site,
            height=is_hedge.switch.float(height, gate_height.min(height * 0.7)),
            roughness=is_picket.switch.float(0.7, 0.2),
            point=is_picket.switch.float(0.3, 0.6),
        ).o
        parts = [
            (gates.mesh, gates.boxes),
            _only(~(is_wall | is_own), posts),
            _only(is_rail, rails(spans=plan.spans, wear=own.wear, **on_site).o),
            _only(is_picket, pickets(spans=plan.spans, wear=own.wear, **on_site).o),
        ]
    with framed("Stone, leaves and the user's objects"):
        wall = dry_stone_wall(posts=plan.posts, wear=own.wear, seed=own.seed, **in_runs, **on_site)
        meshes, boxes = zip(*parts, _only(is_wall, wall.o), strict=True)
        bushes = hedge_bushes(wear=own.wear, plant_height=data.plant_height, **in_runs, **on_site)
        objects = own_fence(
            posts=plan.posts,
            spans=plan.spans,
            site=plan.site,
            wear=own.wear,
            post=post.model,
            panel=panel.model,
            post_radius=own_radius,
            panel_length=panel.size.x,
            panel_middle=panel.middle,
        ).o.instances
        objects = switched(is_own, None, objects)
    with framed("Blocks, to collide with and to stand on"):
        curved = with_span(
            divided(plan.sections, read(LENGTH) / _BLOCK),
            start=on_land(plan.site, along(plan.runs, -0.05)),
            end=on_land(plan.site, along(plan.runs, 1.05)),
        )
        blocks = fence_blocks(
            spans=switched(is_solid, plan.spans, curved),
            height=height,
            width=is_solid.switch.float(
                radius * 1.5, own.thickness * is_wall.switch.float(0.7, 1.0)
            ),
        ).o.boxes
        span, pillars = Span.read(), keep(plan.posts, read(IS_STOUT) > 0.5)
        pillars = with_span(pillars, end=position() + scaled(span.way(), radius))
        pillars = with_span(pillars, start=position() * 2.0 - span.end)
        pillars = fence_blocks(spans=pillars, height=height * 1.2, width=radius * 2.0).o.boxes
        blocks = joined(blocks, switched(is_wall, None, pillars))
        swung = fence_blocks(spans=leaves, height=gate_height, width=0.08).o.boxes
    with framed("Feet and shadows"):
        feet = keep(blocks, g.Normal().o.true_normal.z > 0.02, "face")
        feet = store(store(feet, names.VERGE, own.tall_grass), names.IS_OPEN, ~is_solid)
        whole = g.SeparateComponents(realized(objects)).o.mesh
        is_heavy = g.DomainSize(whole, component="MESH").o.face_count > _MOST_CASTER_FACES
        has_panels = ~is_own | (panel.size.x > 0.0)
    items = {
        BUILT: joined(*meshes, objects),
        CASTERS: joined(*boxes, switched(is_heavy, whole, blocks)),
        COLLIDER: joined(switched(has_panels, whole, blocks), swung),
        FEET: feet,
        _RUNS: plan.runs,
        POSTS: plan.posts,
        "first_shape": own.seed % FIRST_SHAPES * VARIANTS,
        "count": g.Integer(integer=VARIANTS).o[0],
    }
    hand_on(tree, switched(is_hedge, None, bushes.o.roots), plan.site, **items)


@modifier_group("Paint Fence")
def paint_fence(tree: Builder) -> None:
    """Colors a fence's timber and stone. Changing a color so builds neither it nor the grass."""
    parts = g.SeparateComponents(tree.inputs.geometry("Geometry")).o
    own, finish = setting_inputs(tree, FENCE.values(), PAINT), read(names.FINISH, "vector")
    tree.inputs.object("View", description="Holds the colors of a hedge's leaves")
    color = mix_vectors(own.stone_color, own.wood_color, finish.z)
    mesh = store(parts.mesh, names.TINT, times(read(names.TINT, "vector"), color), "vector")
    mesh = store(mesh, names.FINISH, finish * vector(own.moss, 1.0, 1.0), "vector")
    joined(mesh, parts.instances) >> tree.outputs.geometry("Geometry")


@modifier_group("Post Probe")
def post_probe(tree: Builder) -> None:
    """The posts of a fence's field, as vertices in world space."""
    tree.inputs.geometry("Geometry")
    posts = g.ObjectInfo(tree.inputs.object("Field")).o.geometry.bundle().get.geometry(POSTS)
    g.PointsToVertices(posts) >> tree.outputs.geometry("Geometry")
