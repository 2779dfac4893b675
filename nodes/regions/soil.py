"""A region's soil: a sheet of the ground's faces, which the material cuts out along the edge."""

from ...core.nodebpy import g
from ...core.socket_types import Builder
from ...core.trees import framed, geometry_group, modifier_group
from ...formulas.basics import vector
from ...formulas.regions import COVERING, EDGE, edge_reach
from ..basics import finite, in_world, keep, moved, position, store, transformed
from ..land.shaping import Curves
from ..land.sheets import face_radius, halved, sheet_faces
from .outline import Outline, faces_around

# Soil lies this far above the ground, and a step higher for each level. All levels lie below the
# banks of water and the dirt of paths.
_LIFT, _LIFT_STEP = 0.0015, 0.0005
SOIL_LEVELS = 6
# Along an edge, faces are halved until the first number span the region's diagonal. Where the edge
# bends they are halved on, down to the second, until it is right to this share of the diagonal.
_FEWEST_ACROSS, _MOST_ACROSS, _TOLERANCE = 16.0, 256.0, 5e-4
_UNCOVERED = (-1e4, 0.0, 0.0)


@geometry_group("Covering Edge")
def covering_edge(tree: Builder) -> None:
    """The edge of whichever of some regions the position lies deepest in, or nearest to."""
    zone, bundle = Curves(tree.inputs.collection("Covers")).each()
    deepest, edge = zone.items.vector(_UNCOVERED, "Edge"), Outline(bundle).edge()
    (edge.x > deepest.current.x).switch.vector(deepest.current, edge) >> deepest.next
    deepest.result >> tree.outputs.vector("Edge")


@geometry_group("Face On Edge")
def face_on_edge(tree: Builder) -> None:
    """How a face lies to a region's edge, which the material interpolates between its corners."""
    edge, diagonal = tree.inputs.vector("Edge"), tree.inputs.float("Diagonal")
    middle, radius = edge.face.evaluate(), face_radius().face.evaluate()
    reach = edge_reach(middle.y, middle.z)
    (middle.x < -(reach + radius)) >> tree.outputs.boolean("Is Outside")
    (middle.x > reach + radius) >> tree.outputs.boolean("Is Inside")
    error = (edge.x.point.evaluate() - middle.x).abs()
    is_bent = (radius > diagonal / _FEWEST_ACROSS) | (error > diagonal * _TOLERANCE + reach * 0.02)
    (is_bent & (middle.x.abs() < reach + radius)) >> tree.outputs.boolean("Is Too Coarse")


@modifier_group("Soil")
def soil(tree: Builder) -> None:
    """Drapes a region's own ground over the land, where no later region lies."""
    tree.inputs.geometry("Geometry")
    source = g.ObjectInfo(tree.inputs.object("Ground")).o
    outline = Outline.of(tree.inputs.object("Region"))
    covers = tree.inputs.collection("Covers", description="The regions that lie on top")
    material = tree.inputs.material("Material")
    level = tree.inputs.integer("Level", description="Differs between sheets that overlap")
    edge, covering = outline.edge(), covering_edge(covers=covers).o.edge
    with framed("The ground's faces around the region"):
        mesh = finite(g.SeparateComponents(source.geometry).o.mesh)
        land = transformed(faces_around(mesh, source.transform, outline), source.transform)
        low, high = outline.box()
        land = keep(land, (outline.gap(position()) < face_radius()).face.evaluate(), "face")
    with framed("Finer only where an edge runs"):
        diagonal = low.distance(high)
        own, other = (face_on_edge(edge=x, diagonal=diagonal).o for x in (edge, covering))
        is_shown = ~(own.is_outside | other.is_inside)
        is_coarse = own.is_too_coarse | other.is_too_coarse
        sheet = halved(sheet_faces(land), diagonal / _MOST_ACROSS, is_shown, is_coarse)
        sheet = keep(sheet, is_shown, "face")
    with framed("What the material reads"):
        sheet = store(store(sheet, EDGE, edge, "vector"), COVERING, covering, "vector")
        sheet = moved(sheet, position() + vector(z=level * _LIFT_STEP + _LIFT))
    g.SetMaterial(sheet, material=material) >> tree.outputs.geometry("Geometry")


@modifier_group("Draw Soil")
def draw_soil(tree: Builder) -> None:
    """Shows the sheet that a hidden field has made. That can wait while the land is dragged."""
    tree.inputs.geometry("Geometry")
    sheet = g.ObjectInfo(tree.inputs.object("Field")).o.geometry
    in_world(sheet) >> tree.outputs.geometry("Geometry")
