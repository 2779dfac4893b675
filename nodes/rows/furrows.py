"""The bare earth between rows: a sheet over the ground, on which the material draws the stripes."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder
from ...core.trees import framed, geometry_group, modifier_group
from ...formulas.basics import FLAT, scaled, vector
from ...formulas.rows import ACROSS, FURROW, ROW_PLACE, TILLED, row_profile
from ..basics import (
    hand_on,
    in_world,
    joined,
    keep,
    moved,
    opened,
    position,
    read,
    read_or,
    realized,
    sample,
    store,
    switched,
    transformed,
    without,
)
from ..field.masks import multiplied
from ..field.stage_closures import STEPS, applied
from ..land.reach import faces_touching
from ..land.sheets import face_radius, halved, sheet_faces
from ..lines import has_faces
from ..regions.outline import Outline, faces_around
from ..regions.sowing import OUTLINE
from ..surface import Ground
from .layout import IS_SURVEY, Layout

# This item of a field's bundle is the sheet, in world space.
SHEET = "furrow_sheet"
# The sheet's instance has this attribute, and this tier among the footprints of a scatter.
IS_FURROWS, _FURROW_TIER = "gs_is_furrows", 7
# The sheet lies over the soil of regions, and under the dirt of paths.
_LIFT = 0.007
# Its faces are halved until this many span the field, or they are this many meters wide.
_FACES_ACROSS, _FINEST = 130.0, 0.3
_STEP = 0.25


@geometry_group("Growing Share")
def growing_share(tree: Builder) -> None:
    """How much of a field its region, layers, masks and water leave at each vertex of a mesh."""
    points = g.MeshToPoints(tree.inputs.geometry("Mesh"), read(names.DEPTH) <= 0.0).o.points
    points = store(points, IS_SURVEY, True, "boolean")
    left = applied(tree.inputs.bundle("Field").get.closure(STEPS), points)
    nearest = g.SampleNearest(left).o.index
    is_left = sample(left, position(), nearest, "vector").distance(position()) < 1e-5
    share = sample(left, read_or(names.DENSITY, 1.0), nearest)
    is_left.switch.float(0.0, share) >> tree.outputs.float("Share")


@geometry_group("Furrow Sheet")
def furrow_sheet(tree: Builder) -> None:
    """The ground's faces under a field, with what the material needs to know of the rows."""
    field = tree.inputs.bundle("Field")
    ground, layout, outline = Ground.of(field), Layout.of(field), Outline(field.get.bundle(OUTLINE))
    (low, high), place = layout.box(), position().transform(layout.axes().invert()) * FLAT
    with framed("Faces that are fine enough for the field's edge"):
        around = faces_around(ground.mesh, ground.matrix, outline)
        land = transformed(switched(outline.exists(), ground.mesh, around), ground.matrix)
        is_near = (
            ((place - place.max(low).min(high)) * FLAT).length() < face_radius()
        ).face.evaluate()
        spacing = (((high - low).x * (high - low).y).sqrt() / _FACES_ACROSS).max(_FINEST)
        sheet = halved(sheet_faces(keep(land, is_near, "face")), spacing, is_near)
        sheet = store(sheet, names.NORMAL, read(names.NORMAL, "vector"), "vector")
    with framed("Only where the field grows"):
        captured = g.CaptureAttribute.point(sheet)
        share = captured.items.float(growing_share(mesh=sheet, field=field).o.share, "Share").output
        normal = captured.items.vector(read(names.NORMAL, "vector"), "Normal").output
        sheet = without(faces_touching(captured.o.geometry, share > TILLED * 0.3), "gs_")
    with framed("What the material reads"):
        number = layout.number(position())
        east, north = (layout.number(position() + x) for x in ((_STEP, 0, 0), (0, _STEP, 0)))
        values = {
            FURROW: vector(number, share, layout.furrows()),
            ACROSS: scaled(vector(east - number, north - number), 1.0 / _STEP),
            ROW_PLACE: vector(place.x, number * layout.distance()),
            names.TINT: layout.bundle.get.color("color"),
            names.NORMAL: normal,
        }
        for name, value in values.items():
            sheet = store(sheet, name, value, "vector")
    moved(sheet, position() + vector(z=_LIFT)) >> tree.outputs.geometry("Sheet")


@modifier_group("Furrows")
def furrows(tree: Builder) -> None:
    """Lays the sheet of furrows. It joins a scatter's footprint, so that grass keeps off it."""
    footprint, field = opened(tree)
    layout, material = Layout.of(field), tree.inputs.material("Material")
    sheet = g.SetMaterial(furrow_sheet(field=field), material=material)
    sheet = switched(layout.exists().switch.boolean(False, layout.furrows() > 0.0), None, sheet)
    instance = store(g.GeometryToInstance(sheet), names.TIER, _FURROW_TIER, domain="instance")
    hand_on(tree, joined(footprint, in_world(instance)), field, **{SHEET: sheet})


@modifier_group("Draw Furrows")
def draw_furrows(tree: Builder) -> None:
    """Adds a field's furrows to what its object draws."""
    drawn, handed = opened(tree)
    sheet = g.ObjectInfo(tree.inputs.object("Field")).o.geometry.bundle().get.geometry(SHEET)
    instance = store(g.GeometryToInstance(sheet), IS_FURROWS, True, "boolean", "instance")
    hand_on(tree, joined(drawn, in_world(instance)), handed)


@modifier_group("Furrow Probe")
def furrow_probe(tree: Builder) -> None:
    """A field's furrows as a mesh in world space."""
    tree.inputs.geometry("Geometry")
    sheet = g.ObjectInfo(tree.inputs.object("Field")).o.geometry.bundle().get.geometry(SHEET)
    blur = vector(
        z=tree.inputs.float("Pixel Width", description="Of a texture that it is baked to")
    )
    across = read(ACROSS, "vector")
    store(sheet, ACROSS, across + scaled(blur, across.length()), "vector") >> tree.outputs.geometry(
        "Geometry"
    )


@geometry_group("Furrows Of Scatters")
def furrows_of_scatters(tree: Builder) -> None:
    """The sheets among some footprints, as one flat mesh."""
    sheets = keep(
        tree.inputs.geometry("Stands"), round(read(names.TIER)) == _FURROW_TIER, "instance"
    )
    moved(realized(sheets), position() * FLAT) >> tree.outputs.geometry("Furrows")


@geometry_group("Clear Furrows")
def clear_furrows(tree: Builder) -> None:
    """Takes the grass out of the furrows of scatters, which are one flat mesh."""
    roots, sheets = tree.inputs.geometry("Roots"), tree.inputs.geometry("Furrows")
    start = position() * FLAT + (0.0, 0.0, 1.0)
    furrow = g.Raycast.vector(sheets, read(FURROW, "vector"), source_position=start).o.attribute
    share = (furrow.y > TILLED).switch.float(1.0, row_profile(furrow.x, furrow.z)[0])
    cleared = multiplied(roots, names.DENSITY, share)
    switched(has_faces(sheets), roots, cleared) >> tree.outputs.geometry("Roots")
