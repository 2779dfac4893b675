"""The stage that keeps a field inside its own region, and out of those that lie on it."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder
from ...core.trees import framed, geometry_group, modifier_group
from ...formulas.basics import FLAT, equals
from ...formulas.regions import in_region
from ..basics import opened, position, read, store, switched, without
from ..field.distances import may_be_near
from ..field.masks import multiplied
from ..field.stage_closures import Step, take_step
from ..land.shaping import Curves
from ..level import root_in_level
from .outline import Outline

# This attribute is 1 on the roots inside a region, and has the second value until the edge is read.
_INSIDE, _NEAR_EDGE = "gs_in_region", -1.0
# The map of the band around an edge is made as fine as it would be for this many roots.
_MAPPED_ROOTS = 50_000


@geometry_group("Mark Region")
def mark_region(tree: Builder) -> None:
    """Marks the roots inside a region. Only those near its curve need their distance from it."""
    roots, field = tree.inputs.geometry("Roots"), tree.inputs.bundle("Field")
    outline = Outline(tree.inputs.bundle("Outline"))
    with framed("Well inside, or near the edge"):
        is_near = may_be_near(
            target=outline.geometry("rim"),
            reach=outline.reach(),
            count=_MAPPED_ROOTS,
            position=position(),
        ).o.is_near
        side = is_near.switch.float(outline.is_over(), _NEAR_EDGE)
        side = (read(_INSIDE) > 0.0).switch.float(side, 1.0)
        marked = store(roots, _INSIDE, side, where=outline.gap(position()) <= 0.0)
    with framed("The edge"):
        is_inside = in_region(root_in_level(field), outline.edge())
        marked = store(marked, _INSIDE, is_inside, where=read(_INSIDE) < 0.0)
    marked >> tree.outputs.geometry("Roots")


@geometry_group("Confined Roots")
def confined_roots(tree: Builder) -> None:
    """Leaves no density outside a field's region, or inside the regions that cover it."""
    roots, field = tree.inputs.geometry("Roots"), tree.inputs.bundle("Field")
    own, bounds = tree.inputs.bundle("Outline"), g.BoundingBox(roots, use_radius=False).o
    with framed("Inside its own region"):
        inside = mark_region(roots=roots, field=field, outline=own).o.roots
        inside = without(multiplied(inside, names.DENSITY, read(_INSIDE)), _INSIDE)
        roots = switched(tree.inputs.boolean("Has Region"), roots, inside)
    zone, bundle = Curves(tree.inputs.collection("Covers")).each()
    marked = zone.items.geometry(roots, "Roots")
    with framed("A region that is nowhere near these roots is skipped"):
        low, high = Outline(bundle).box()
        gap = ((low - bounds.max).max(bounds.min - high).max((0, 0, 0)) * FLAT).length()
        covered = mark_region(roots=marked.current, field=field, outline=bundle).o.roots
        switched(gap > 0.0, covered, marked.current) >> marked.next
    outside = multiplied(marked.result, names.DENSITY, equals(read(_INSIDE), 0.0))
    without(outside, _INSIDE) >> tree.outputs.geometry("Roots")


@modifier_group("Confine")
def confine(tree: Builder) -> None:
    """Keeps grass or a scatter inside its own region, and out of the regions that lie on it."""
    roots, field = opened(tree)
    outline, has_region = (
        Outline.of(tree.inputs.object("Region")),
        tree.inputs.boolean("Has Region"),
    )
    covers = tree.inputs.collection("Covers", description="The regions that lie on top")
    step = Step()
    confined = confined_roots(
        roots=step.roots, field=field, outline=outline.bundle, has_region=has_region, covers=covers
    )
    follows = has_region.switch.boolean(True, outline.bundle.get.boolean("follows_layers"))
    layered = field.store("follows_layers", field.get.boolean("follows_layers") & follows)
    taken = take_step(roots=roots, field=layered, step=step.finish(confined.o.roots))
    taken >> tree.outputs.geometry("Geometry")
