"""The last stage of a field: each root that the masks left becomes a tuft."""

from ..core import attributes as names
from ..core.attributes import Part
from ..core.nodebpy import g
from ..core.setting import title
from ..core.trees import Builder, Socket, framed, geometry_group, modifier_group, setting_inputs
from ..settings.grass import GRASS, STYLES, TUFTS
from .basics import (
    call_group,
    chance,
    hand_on,
    has,
    index,
    joined,
    keep,
    opened,
    point_count,
    position,
    read,
    read_or,
    sample,
    store,
    switched,
    without,
)
from .forms import accents, caps, size_and_stance
from .obstacles import Obstacles, clear_feet, tuft_height
from .own_models import plant_models
from .shadows import solid_mesh, still_shadows
from .stands import plants_nearby, stands_of
from .templates import templates
from .tiles import BLADE_TIER, PLOT_NUMBER, TEMPLATE, template_for, tiles

# Grass that a mask has cut lower than this share is left out.
_SHORTEST = 0.02
# What a tuft takes over from its root, if the root has it.
_INHERITED = {
    names.NORMAL: "vector",
    names.RANK: "float",
    names.HEIGHT: "float",
    names.TINT: "vector",
    names.PUSH: "vector",
    names.FLOW: "float",
    names.SEDIMENT: "float",
    PLOT_NUMBER: "integer",
    BLADE_TIER: "integer",
}


@geometry_group("Sprout")
def sprout(tree: Builder) -> None:
    """The roots that the masks left, as fresh points.

    That way none of the ground's attributes is copied to millions of vertices.
    """
    with framed("Roots that grow"):
        grows = (chance(7) < read_or(names.DENSITY, 1.0)) & (read_or(names.HEIGHT, 1.0) > _SHORTEST)
        roots = keep(tree.inputs.geometry("Roots"), grows)

    def of_root(value: Socket, kind: str) -> Socket:
        return sample(roots, value, index(), kind)

    fresh = g.Points(point_count(roots), of_root(position(), "vector"), 0.0)
    fresh = store(g.SetID(fresh, id=of_root(g.ID(), "integer")), names.ROOT, position(), "vector")
    for name, kind in _INHERITED.items():
        with framed(f"Inherit {name}"):
            inherited = store(fresh, name, of_root(read(name, kind), kind), kind)
            fresh = switched(has(roots, name), fresh, inherited)
    fresh >> tree.outputs.geometry("Tufts")
    point_count(roots) >> tree.outputs.integer("Count")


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


def grown(grow: Socket, roots: Socket, first_tile: Socket = 0) -> Socket:
    """The bundle that Pack Tufts makes of some roots."""
    call = g.EvaluateClosure(grow)
    call.inputs.geometry(roots, "Roots")
    call.inputs.integer(first_tile, "First Tile")
    return call.outputs.bundle("Grown").output


def report(count: Socket, is_thinned: Socket, is_shown: Socket = True, noun: str = "tufts") -> None:
    """The sidebar reads these messages."""
    g.Warning.info(is_shown, g.FormatString(f"{{count}} {noun}", items={"count": count}))
    g.Warning.warning(is_thinned, f"Thinned to the {noun[:-1]} limit")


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

    zone = g.ClosureZone()
    given, first_tile = zone.inputs.geometry("Roots").output, zone.inputs.integer("First Tile")
    cleared = obstacles.cleared(given, height)
    nearby = plants_nearby(stands=stands, roots=given, sun=sun).o
    sprouts = sprout(roots=clear_feet(roots=cleared, feet=nearby.feet).o.roots).o
    shaded = still_shadows(
        roots=sprouts.tufts, field=field, casters=solids, plants=nearby.casters, sun=sun
    )
    points = switched(settings.root_shadows, sprouts.tufts, shaded)
    points = call_group(size_and_stance, settings, tufts=points, part=part).tufts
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
