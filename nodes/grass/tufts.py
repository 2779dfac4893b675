"""The last stage of a field: each root that the masks left becomes a tuft."""

from ...core import attributes as names
from ...core.attributes import Part
from ...core.nodebpy import g
from ...core.setting import title
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group, modifier_group, setting_inputs
from ...settings.grass import GRASS, STYLES, TUFTS
from ..basics import (
    call_group,
    hand_on,
    joined,
    opened,
    read,
    store,
    switched,
    without,
)
from ..field.footprints import plants_nearby, stands_of
from ..field.obstacles import Obstacles, clear_feet, tuft_height
from ..field.own_models import plant_models
from ..field.shadows import shady_side, solid_mesh, still_shadows
from ..field.sprouts import BLADE_TIER, report, sprout
from ..rows.furrows import clear_furrows, furrows_of_scatters
from .tiles import TEMPLATE, template_for, tiles
from .tuft_meshes import templates
from .tuft_shapes import accents, caps, size_and_stance


@geometry_group("Pack Tufts")
def pack_tufts(tree: Builder) -> None:
    """Tiles and plants, for the grass object to draw."""
    points, field = tree.inputs.geometry("Tufts"), tree.inputs.bundle("Field")
    part, shapes = tree.inputs.integer("Part"), tree.inputs.geometry("Templates")
    get, has_plants = field.get, part == int(Part.OBJECT)
    for name in ("id", names.RANK, names.HEIGHT):
        points = without(points, name)
    split = g.SeparateGeometry.point(points, read(TEMPLATE, "integer") == int(Part.OBJECT)).o
    points = switched(has_plants, points, split.inverted)
    plants = switched(has_plants, None, split.selection)
    with framed("A plot of an endless field is made in one tier"):
        is_endless = get.boolean("endless")
        tier = read(BLADE_TIER, "integer")
        simpler = store(points, TEMPLATE, template_for(tier), "integer")
    built = tiles(
        tufts=switched(is_endless & (part == int(Part.BLADE)), points, simpler),
        tile_size=get.float("tile_size"),
        templates=shapes,
        has_stems=(part == int(Part.BLADE)) | (part == int(Part.CROSS)),
        has_tiers=get.boolean("lod") & ~is_endless,
        first_tile=tree.inputs.integer("First Tile"),
        ground_normals=tree.inputs.boolean("Ground Normals"),
    ).o
    items = {
        "near": built.near,
        "tiers": built.tiers,
        "table": built.table,
        "points": joined(built.tufts, plants),
        "plants": plants,
        "count": tree.inputs.integer("Count"),
    }
    g.CombineBundle(items) >> tree.outputs.bundle("Grown")


def grown(grow: Socket, roots: Socket, first_tile: Value = 0) -> Socket:
    """The bundle that Pack Tufts makes of some roots."""
    call = g.EvaluateClosure(grow)
    call.inputs.geometry(roots, "Roots")
    call.inputs.integer(first_tile, "First Tile")
    return call.outputs.bundle("Grown").output


@modifier_group("Tufts")
def tufts(tree: Builder) -> None:
    """Grows tufts from roots. They go into the bundle, for the grass object to draw."""
    roots, field = opened(tree)
    settings = setting_inputs(tree, GRASS.values(), TUFTS)
    with tree.inputs.panel("Data", default_closed=True):
        material = tree.inputs.material("Material")
        sun = tree.inputs.vector("Sun", description="Toward the sun, or zero for no shadows")
        casters = tree.inputs.collection("Casters", description="Objects that stand still")
        stands = tree.inputs.collection("Stands", description="The scatters, for feet and shadows")
        library = tree.inputs.object("Library", description="Gathers the planted objects")
        plant_material = tree.inputs.material("Plant Material", description="Replaces their own")
        has_normals = tree.inputs.boolean("Ground Normals", description="For scene shading")
    parts = {title(name): int(Part[name.upper()]) for name in STYLES}
    part = g.MenuSwitch.integer(settings.style, parts).o.output

    shapes = call_group(templates, settings, material=material).templates
    with framed("Outside the closure, so that their ray trees last from call to call"):
        height, solids = tuft_height(settings), solid_mesh(objects=casters).o.mesh
        obstacles = Obstacles.of(settings, height)
        stands = stands_of(stands)
        furrows = furrows_of_scatters(stands=stands).o.furrows
        land = switched(settings.root_shadows, None, shady_side(field=field, sun=sun).o.mesh)

    zone = g.ClosureZone()
    given, first_tile = zone.inputs.geometry("Roots").output, zone.inputs.integer("First Tile")
    cleared = clear_furrows(roots=obstacles.cleared(given, height), furrows=furrows).o.roots
    nearby = plants_nearby(stands=stands, roots=given, sun=sun).o
    sprouts = sprout(roots=clear_feet(roots=cleared, feet=nearby.feet).o.roots).o
    shaded = still_shadows(
        roots=sprouts.tufts,
        field=field,
        land=land,
        casters=solids,
        plants=nearby.casters,
        sun=sun,
        is_rough=nearby.is_rough,
    )
    points = switched(settings.root_shadows, sprouts.tufts, shaded)
    points = call_group(size_and_stance, settings, tufts=points, part=part, field=field).tufts
    points = call_group(
        caps, settings, tufts=call_group(accents, settings, tufts=points).tufts
    ).tufts
    packed = pack_tufts(
        tufts=points,
        field=field,
        part=part,
        templates=shapes,
        first_tile=first_tile.output,
        count=sprouts.count,
        ground_normals=has_normals,
    )
    packed >> zone.outputs.bundle("Grown").input

    whole = grown(zone.closure, roots)
    report(whole.get.integer("count"), field.get.float("wanted") > field.get.integer("limit"))
    models = plant_models(library=g.ObjectInfo(library).o.geometry, material=plant_material).o
    hand_on(
        tree,
        None,
        field | whole,
        grow=zone.closure,
        models=switched(part == int(Part.OBJECT), None, models.models),
        model_count=models.count,
        has_blades=part == int(Part.BLADE),
        tuft_size=settings.height.max(settings.width),
    )
