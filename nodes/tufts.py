"""The last stage of a field: each root that the masks left becomes a tuft."""

import math
from typing import Any, NamedTuple

from ..core import attributes as names
from ..core.attributes import Part
from ..core.nodebpy import g
from ..core.setting import title
from ..core.trees import Builder, Socket, modifier_group, setting_inputs
from ..formulas.basics import FLAT, TINY, heading, mix, saturate, scaled, skewed, vector
from ..settings.grass import ACCENT_COUNT, GRASS, STYLES, TUFTS
from . import templates
from .basics import (
    chance,
    either,
    hand_on,
    has,
    index,
    joined,
    keep,
    members,
    moved,
    opened,
    point_count,
    position,
    read,
    read_or,
    realized,
    sample,
    store,
)
from .masks import multiplied
from .shadows import is_hidden, ray_start, solid_mesh
from .surface import Ground
from .tiles import SIZE, TEMPLATE, YAW, tiles

_MAX_INCLINATION = math.radians(80)
# Grass that a mask has cut lower than this share is left out.
_SHORTEST = 0.02


class Form(NamedTuple):
    """What kind of tuft a root grows, and how it stands."""

    part: Socket
    template: Socket
    size: Socket
    yaw: Socket
    lean: Socket
    lift: Socket
    clump: Socket


def _bell(purpose: int) -> Socket:
    """A normal distribution by Box and Muller's method, clipped at three deviations."""
    radius = (chance(purpose).max(TINY).log(math.e) * -2.0).sqrt()
    return (radius * (chance(purpose + 50) * math.tau).cos()).clamp(-3.0, 3.0)


def _clear_obstacles(roots: Socket, settings: Any) -> Socket:
    footprints = moved(realized(members(settings.obstacles)), position() * FLAT)
    near = g.GeometryProximity(footprints, sample_position=position() * FLAT).o
    # The tenth of a millimeter keeps rounding inside a footprint from counting as a distance.
    clearance = near.distance - settings.obstacle_margin - 1e-4
    captured = g.CaptureAttribute.point(roots)
    room = saturate(clearance / settings.obstacle_softness.max(TINY))
    room = captured.items.float(room, "Room").output
    cleared = multiplied(captured.o.geometry, names.DENSITY, room)
    cleared = multiplied(cleared, names.HEIGHT, mix(0.6, 1.0, room))
    has_faces = g.DomainSize(footprints, component="MESH").o.face_count > 0
    return either(has_faces, roots, cleared)


def _grass_form(settings: Any, style: Any) -> Form:
    cell = g.VoronoiTexture(
        skewed(position()), scale=1.0 / settings.clump_size, voronoi_dimensions="2D"
    )
    shared = (settings.clumping > 0.0).switch.vector((0, 0, 0), scaled(cell.o.color, 2.0) - 1.0)
    growth = (1.0 + _bell(1) * settings.height_deviation).max(0.1) * read_or(names.HEIGHT, 1.0)
    growth = growth * (1.0 + shared.x * settings.clumping * 0.45)
    height = settings.height * growth

    facing = _bell(2) * settings.rotation_deviation
    clump_facing = shared.y * settings.rotation_deviation * math.sqrt(3)
    yaw = settings.rotation + mix(facing, clump_facing, settings.clumping * 0.85)
    inclination = settings.inclination + _bell(3) * settings.inclination_deviation
    lean = scaled(heading(yaw), inclination.clamp(-_MAX_INCLINATION, _MAX_INCLINATION))
    blade_width = settings.blade_width * (1.0 + _bell(4) * settings.width_deviation).max(0.1)
    width = style["Blade"].switch.float(settings.width * growth, blade_width)
    width = style["Object"].switch.float(width, height)
    return Form(
        part=style.output,
        template=style.output,
        size=vector(width, width, height),
        yaw=style["Sprite"].switch.float(yaw, 0.0),
        lean=style["Blade"].switch.vector((0, 0, 0), lean + vector(z=settings.curve)),
        lift=0.0,
        clump=shared.z * settings.clumping * 0.22,
    )


def _with_accents(grass: Form, settings: Any) -> Form:
    """Accents take the lowest ranks, so that thinning keeps them the longest."""

    def values(name: str) -> list[Socket]:
        return [getattr(settings, f"accent_{n + 1}_{name}") for n in range(ACCENT_COUNT)]

    shares = values("share")
    total = sum(shares[1:], shares[0])
    pick, kind = chance(5) * total, 0
    for count in range(1, ACCENT_COUNT):
        kind = (pick >= sum(shares[1:count], shares[0])).switch.integer(kind, count)

    def picked(name: str) -> Socket:
        return g.IndexSwitch.float(kind, values(name)).o.output

    height = grass.size.z * picked("scale")
    switch = (read(names.RANK) < total * 0.01).switch
    return Form(
        part=switch.integer(grass.part, kind + int(Part.ACCENT)),
        template=switch.integer(grass.template, templates.SPRITE),
        size=switch.vector(grass.size, scaled(vector(picked("aspect"), 1.0, 1.0), height)),
        yaw=switch.float(grass.yaw, 0.0),
        lean=switch.vector(grass.lean, (0, 0, 0)),
        lift=switch.float(0.0, picked("lift")),
        clump=grass.clump,
    )


def _as_tufts(roots: Socket, form: Form, settings: Any, style: Any) -> Socket:
    """Fresh points, so that none of the ground's attributes is copied to millions of vertices."""

    def of_root(value: Socket, kind: str) -> Socket:
        return sample(roots, value, index(), kind)

    place = of_root(position() + vector(z=form.lift), "vector")
    tufts = g.Points(point_count(roots), place, 0.0).o.points
    always = {
        names.ROOT: (position(), "vector"),
        names.NORMAL: (read(names.NORMAL, "vector"), "vector"),
        names.TUFT: (vector(chance(6), read(names.RANK), form.part), "vector"),
        SIZE: (form.size, "vector"),
        YAW: (form.yaw, "float"),
        TEMPLATE: (form.template, "integer"),
    }
    for name, (value, kind) in always.items():
        tufts = store(tufts, name, of_root(value, kind), kind)
    inherited = {
        names.TINT: "vector",
        names.PUSH: "vector",
        names.SHADE: "float",
        names.FLOW: "float",
        names.SEDIMENT: "float",
    }
    optional = {
        name: (read(name, kind), kind, has(roots, name)) for name, kind in inherited.items()
    }
    optional[names.LEAN] = (form.lean, "vector", style["Blade"])
    optional[names.CLUMP] = (form.clump, "float", settings.clumping > 0.0)
    for name, (value, kind, is_needed) in optional.items():
        tufts = either(is_needed, tufts, store(tufts, name, of_root(value, kind), kind))
    return tufts


def _caps(tufts: Socket, share: Socket) -> Socket:
    numbers = read(names.TUFT, "vector")
    is_capped = (numbers.x * 251.0).fraction() < share * 0.01
    caps = keep(tufts, is_capped & (round(numbers.z) == int(Part.CROSS)))
    caps = store(caps, names.TUFT, numbers * FLAT + (0, 0, float(Part.CAP)), "vector")
    return store(caps, TEMPLATE, templates.CAP, "integer")


def _plant_models(settings: Any, material: Socket) -> Socket:
    """The user's objects as instances at the origin, with the tallest one meter high."""
    one = g.ObjectInfo(settings.plant, as_instance=True, transform_space="RELATIVE").o.geometry
    models = g.SetPosition(joined(one, members(settings.plants)), offset=-position()).o.geometry
    top = g.BoundingBox(realized(models), use_radius=False).o.max.z.max(1e-4)
    models = g.TransformGeometry(models, scale=1.0 / top).o.geometry
    is_repainted = g.Compare.material.not_equal(material, None).o.result
    return either(is_repainted, models, g.SetMaterial(models, material=material))


def _report(count: Socket, field: Socket) -> None:
    """The sidebar reads these messages."""
    g.Warning.info(True, g.FormatString("{count} tufts", items={"count": count}))
    is_thinned = field.get.float("wanted") > field.get.integer("limit")
    g.Warning.warning(is_thinned, "Thinned to the tuft limit")


@modifier_group("Tufts")
def tufts(tree: Builder) -> None:
    """Grows tufts from roots. They go into the bundle, for the grass object to draw."""
    roots, field = opened(tree)
    settings = setting_inputs(tree, GRASS.values(), TUFTS)
    with tree.inputs.panel("Data", default_closed=True):
        material = tree.inputs.material("Material")
        sun = tree.inputs.vector("Sun", description="Toward the sun, or zero for no shadows")
        casters = tree.inputs.collection("Casters", description="Objects that stand still")
        plant_material = tree.inputs.material("Plant Material", description="Replaces their own")
    parts = {title(name): int(Part[name.upper()]) for name in STYLES}
    style = g.MenuSwitch.integer(settings.style, parts).o

    with g.Frame("Obstacles and masks"):
        roots = _clear_obstacles(roots, settings)
        grows = (chance(7) < read_or(names.DENSITY, 1.0)) & (read_or(names.HEIGHT, 1.0) > _SHORTEST)
        roots = keep(roots, grows)
    with g.Frame("Shadows of the ground and of still objects"):
        hidden = Ground.of(field).ray(ray_start(position()), sun).is_hit
        hidden = hidden | is_hidden(solid_mesh(casters), position(), sun)
        is_sunny = settings.root_shadows & (sun.length() > 0.0)
        roots = either(is_sunny, roots, store(roots, names.SHADE, hidden))
    with g.Frame("Size and stance"):
        form = _grass_form(settings, style)
    with g.Frame("Accents"):
        form = _with_accents(form, settings)
    with g.Frame("Attributes"):
        points = _as_tufts(roots, form, settings, style)
    with g.Frame("Caps and plants"):
        capped = joined(points, _caps(points, settings.cap_share))
        points = either(style["Cross"] & (settings.cap_share > 0.0), points, capped)
        is_plant = round(read(names.TUFT, "vector").z) == int(Part.OBJECT)
        split = g.SeparateGeometry.point(points, is_plant).o
        plants = either(style["Object"], None, split.selection)
        models = either(style["Object"], None, _plant_models(settings, plant_material))
    built = tiles(
        tufts=either(style["Object"], points, split.inverted),
        tile_size=field.get.float("tile_size"),
        material=material,
        quads=settings.quads,
        has_stems=style["Blade"] | style["Cross"],
        lod=field.get.boolean("lod"),
    ).o
    _report(point_count(roots), field)
    hand_on(
        tree,
        None,
        field,
        near=built.near,
        middle=built.middle,
        far=built.far,
        plants=plants,
        models=models,
        height=settings.height,
    )
