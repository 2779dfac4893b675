"""Cheap stand-ins for the far plants of a wood, in EEVEE's renders.

A crown's cards cover each pixel of its shadow three to nine times, and EEVEE pays for every time.
A stand-in covers it once or twice.
"""

import math

from ...core import attributes as names
from ...core.attributes import SHAPE, Card
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group, live_modifier_group, modifier_group
from ...formulas.basics import FLAT, mix, scaled, smoothstep, vector
from ..basics import (
    hand_on,
    in_world,
    index,
    instance_count,
    joined,
    keep,
    moved,
    opened,
    own_matrix,
    point_count,
    position,
    read,
    realized,
    sample,
    store,
    switched,
    transformed,
    with_alpha,
    without,
)
from ..texture_space import with_texture_space
from .instances import MODEL, REMOTENESS
from .models import instanced
from .motion import leaning

# At this many of its own heights from a 50 mm lens, a plant leaves its shadow to a shell, and then
# becomes an impostor. In a picture 1,920 pixels wide, it is then 270 and 53 pixels high.
SHELL_HEIGHTS, IMPOSTOR_HEIGHTS = 10.0, 50.0
# In a wood of more plants than this, those that look 4 pixels high cast no shadow and thin out.
# That keeps a million plants within EEVEE's memory and time.
_VAST, _SPECK_HEIGHTS = 300_000, 600.0
CHECKSUM = "gs_checksum"
# A plant that is more than this many times as wide as high becomes an impostor later.
_WIDEST = 1.5
# For the middle tier and the far one: a core's voxel against the crown's radius, and the distances
# in voxels from the balls' skin to the core, and to the innermost face that is kept beside it.
_CORES = ((0.24, -1.0, -0.92), (0.38, -0.65, -0.65))
# A crown with more twigs than this has no core. A card of twigs keeps this share of its width.
_MOST_TWIGS, _STICK = 0.4, 0.3
# Bare twigs let this share of the sun through.
_TWIG_GAPS = 0.7
_DISK_CORNERS = 10
# Up to this many heights away, a shell has tufts. The others are in voxels of its core: a tuft's
# radius, and how many lie on a square voxel of the cards that they replace, and of the core.
_TUFTED_HEIGHTS, _TUFT, _ON_CARDS, _ON_CORE = 20.0, 0.3, 5.0, 2.5


def _mean(mesh: Socket, value: Socket, where: Socket | bool = True) -> Socket:
    return g.AttributeStatistic.point.float(mesh, where, value).o.mean


def _is_twig() -> Socket:
    return (read(names.LEAF, "vector").z - Card.TWIG).abs() < 0.5


def _unplaced(models: Socket) -> Socket:
    return g.SetInstanceTransform(models, transform=g.CombineTransform()).o.instances


def _far_models(field: Socket) -> Socket:
    """The last tier as instances, with each one's shape. Their scale is left to the plants."""
    models, count = field.get.geometry("models"), field.get.integer("count")
    models = keep(models, index() >= instance_count(models) - count, "instance")
    return store(_unplaced(models), SHAPE, index(), "integer", "instance")


def _checksum(mesh: Socket) -> Socket:
    """A number that changes with the shape of a mesh, by which an old atlas is known."""
    return _mean(mesh, position().dot((31.0, 57.0, 83.0)).sin())


@modifier_group("Impostor Probe")
def impostor_probe(tree: Builder) -> None:
    """The models from which a scatter's impostor is drawn."""
    tree.inputs.geometry("Geometry")
    models = _far_models(g.ObjectInfo(tree.inputs.object("Field")).o.geometry.bundle())
    mesh = g.SeparateComponents(realized(with_texture_space(models))).o.mesh
    store(mesh, CHECKSUM, _checksum(mesh)) >> tree.outputs.geometry("Geometry")


@geometry_group("Distinct Models")
def distinct_models(tree: Builder) -> None:
    """Instances as points, and each of their models once."""
    plants = tree.inputs.geometry("Plants")
    first = g.FieldMinAndMax.instance.integer(
        index(), g.InstanceReference().o.reference_index
    ).o.min
    is_first = index() == first
    number = g.AccumulateField.instance.integer(is_first).o.trailing.instance.at(first)
    points = store(plants, MODEL, number, "integer", "instance")
    points = store(points, names.PLACEMENT, g.InstanceTransform().o.transform, "matrix", "instance")
    without(g.InstancesToPoints(points), "radius") >> tree.outputs.geometry("Points")
    _unplaced(keep(plants, is_first, "instance")) >> tree.outputs.geometry("Models")


@geometry_group("Measure Crown")
def measure_crown(tree: Builder) -> None:
    """The part of a model's cards that hides the sun, and an ellipsoid of about that size."""
    mesh, card = tree.inputs.geometry("Mesh"), read(names.LEAF, "vector").z
    cards = g.ScaleElements(keep(mesh, card > 0.5), scale=names.CARD_COVER).o.geometry
    cards >> tree.outputs.geometry("Cards")
    with framed("The spread of its leaves, or of all of a model that has none"):
        has_leaves = point_count(cards, "MESH") > 0
        solid = switched(has_leaves, mesh, cards)
        middle, fill = _mean(solid, position().z), has_leaves.switch.float(1.2, 1.7)
        rise, reach = position().z - middle, (position() * FLAT).length()
        radius, half = ((_mean(solid, x) * fill).sqrt() for x in (reach * reach, rise * rise * 2.0))
    vector(middle, radius.max(1e-3), half.max(1e-3)) >> tree.outputs.vector("Bounds")
    low, high = _mean(solid, reach, rise < 0.0), _mean(solid, reach, rise > 0.0)
    ((low - high) / (low + high)) >> tree.outputs.float("Taper", description="Above 0 for a cone")
    _mean(cards, _is_twig()) >> tree.outputs.float("Twigs", description="Their share of the cards")


def _tufts(mesh: Socket, density: float, voxel: Socket, lift: float) -> Socket:
    """Small tetrahedra over a mesh, which look like sprigs of leaves from any side."""
    spread = g.DistributePointsOnFaces(mesh, density=density / (voxel * voxel)).o
    points = g.SetPosition(spread.points, offset=scaled(spread.normal, voxel * lift))
    tuft = g.Cone(3, radius_bottom=0.94, depth=1.33).o.mesh
    turn = g.RandomValue.vector((0, 0, 0), (math.tau,) * 3).o.value
    return realized(g.InstanceOnPoints(points, instance=tuft, rotation=turn, scale=voxel * _TUFT))


@geometry_group("Crown Shell")
def crown_shell(tree: Builder) -> None:
    """A closed core in place of a crown's dense inside, with the cards and wood that stick out."""
    mesh = tree.inputs.geometry("Mesh")
    crown = measure_crown(mesh=mesh).o
    with framed("Balls on the leaves melt together, and shrink until only thick parts are left"):
        is_far, leaves = _mean(crown.cards, read(names.IS_FAR)), keep(crown.cards, ~_is_twig())
        size = (crown.bounds.y * crown.bounds.y * crown.bounds.z) ** (1 / 3)
        voxel, shrink, reach = (mix(*pair, is_far) for pair in zip(*_CORES, strict=True))
        voxel = voxel * size
        points = g.DistributePointsOnFaces(leaves, density=3.0 / (voxel * voxel)).o.points
        balls = g.GridToMesh(g.PointsToSDFGrid(points, voxel, voxel), 0.0).o.mesh
        distances = g.MeshToSDFGrid(balls, voxel, 4).o[0]
        is_dense = (crown.twigs < _MOST_TWIGS) & (point_count(points) > 0)
        core = switched(is_dense, None, g.GridToMesh(distances, shrink * voxel, 0.25).o.mesh)
    with framed("What sticks out"):
        is_outside = ~is_dense | (g.SampleGrid.float(distances, position()).o.value > reach * voxel)
        cards = keep(crown.cards, is_outside, "face")
        wood = keep(keep(mesh, read(names.LEAF, "vector").z < 0.5), is_outside, "face")
    with framed("A card of twigs narrows to a stick"):
        first, second = (
            position().corner.at(g.CornersOfFace(sort_index=n).o.corner_index) for n in (0, 1)
        )
        across = (second - first).face.evaluate()
        cards = g.ScaleElements(cards, _is_twig(), _STICK, None, "Single Axis", across).o.geometry
    with framed("A near shadow would show the cards' squares and the core's smooth edge"):
        is_tufted = tree.inputs.boolean("Is Near") & is_dense
        is_cluster = is_tufted & (read(names.LEAF, "vector").z > Card.LEAF - 0.5)
        parts = g.SeparateGeometry.face(cards, is_cluster).o
        cards, tufts = parts.inverted, _tufts(parts.selection, _ON_CARDS, voxel, 0.0)
        core = switched(is_tufted, core, joined(core, tufts, _tufts(core, _ON_CORE, voxel, -0.1)))
    # The far side of the wood casts its shadow, or a swaying trunk would shade its own lit side.
    shell = without(joined(core, cards, g.FlipFaces(joined(cards, wood))), "gs_")
    shell = store(without(shell, "custom_normal"), names.BOUNDS, crown.bounds, "vector")
    shell >> tree.outputs.geometry("Shell")


def _each_model(plants: Socket) -> "tuple[Socket, g.ForEachGeometryElementZone, Socket]":
    """Plants as points, a zone that goes over their models, and the mesh of each."""
    distinct = distinct_models(plants=plants).o
    zone = g.ForEachGeometryElementZone.instance(distinct.models)
    return distinct.points, zone, realized(zone.element)


def _remade(points: Socket, zone: "g.ForEachGeometryElementZone", model: Socket) -> Socket:
    models = zone.generated_items.geometry(g.GeometryToInstance(model), "Models").output
    return instanced(points, models, read(MODEL, "integer"))


@geometry_group("Shell Plants")
def shell_plants(tree: Builder) -> None:
    """A shell for each plant, to cast its shadow."""
    points, zone, mesh = _each_model(tree.inputs.geometry("Plants"))
    shell = crown_shell(mesh=mesh, is_near=tree.inputs.boolean("Is Near"))
    shell = g.SetMaterial(shell, material=tree.inputs.material("Material"))
    _remade(points, zone, shell.o.geometry) >> tree.outputs.geometry("Shells")


@geometry_group("Impostor Plants")
def impostor_plants(tree: Builder) -> None:
    """Each plant as a card, with a disk that casts its shadow."""
    points, zone, mesh = _each_model(tree.inputs.geometry("Plants"))
    card, crown = tree.inputs.geometry("Card", description="Or none"), measure_crown(mesh=mesh).o
    with framed("A ragged disk, which is a star where there are twigs"):
        turn = index() * (math.tau / _DISK_CORNERS)
        reach = g.RandomValue.float(0.82, 1.04).o.value
        reach = reach * (1.0 - index() % 2 * crown.twigs * _TWIG_GAPS)
        corner = scaled(
            vector(turn.cos() * (1.0 - crown.taper * 2.0 * turn.sin()), turn.sin()), reach
        )
        disk = store(
            g.MeshCircle(_DISK_CORNERS, fill_type="NGON").o.mesh, names.POINT, corner, "vector"
        )
        disk = moved(disk, vector(z=crown.bounds.x) + scaled(read(names.POINT, "vector"), 0.01))
        disk = store(disk, names.BOUNDS, crown.bounds, "vector")
    disk = g.SetMaterial(disk, material=tree.inputs.material("Material"))
    disk = switched(tree.inputs.boolean("Has Disks", True), None, disk)
    model = joined(switched(point_count(card, "MESH") > 0, mesh, card), disk)
    _remade(points, zone, model) >> tree.outputs.geometry("Plants")


def _card(tree: Builder, field: Socket) -> Socket:
    """The impostor's card, or nothing if its atlas shows other shapes than the scatter has now."""
    card = g.ObjectInfo(tree.inputs.object("Impostor")).o.geometry
    with framed("The card, if it is up to date"):
        drawn = tree.inputs.float("Checksum", description="Of the shapes in the impostor's atlas")
        leafage = read(names.LEAFAGE, "vector")
        sheds = field.get.boolean("seasonal") & ~field.get.boolean("evergreen")
        sheds &= ~field.get.boolean("is_own")
        card = store(card, names.LEAFAGE, vector(leafage.x, sheds, leafage.z), "vector")
        mesh = g.SeparateComponents(realized(_far_models(field))).o.mesh
        return switched((_checksum(mesh) - drawn).abs() < 1e-5, None, card)


def _thinned(plants: Socket, share: Socket) -> Socket:
    """About a share of the plants, which widen to cover as much as all did."""
    with framed("Specks get fewer and wider, and each shrinks before it goes"):
        random = g.SeparateColor(read(names.BEND, "color")).o.alpha
        size = smoothstep(1.15, 0.85, (random * 97.0).fraction() * 0.85 / share)
        kept = keep(plants, size > 0.01, "instance")
        width = size * (0.85 / share).max(1.0).sqrt()
        return g.ScaleInstances(kept, scale=vector(width, width, size)).o.instances


@live_modifier_group("Stand In Plants")
def stand_in_plants(tree: Builder) -> None:
    """Gives far plants stand-ins for their shadows, and draws the farthest as impostors."""
    given, field = opened(tree)
    material, get = tree.inputs.material("Material"), field.get
    card, is_own = _card(tree, field), get.boolean("is_own")
    with framed("By how large they look"):
        bounds = sample(card, read(names.BOUNDS, "vector"), 0, "vector")
        start = (bounds.y / bounds.z / _WIDEST).max(1.0) * IMPOSTOR_HEIGHTS
        heights = read(REMOTENESS) * get.float("detail_distance") / get.float("height")
        is_farthest = (heights > start) & (read(REMOTENESS) > 3.0)
        # A stone covers its shadow only twice, and needs no shell.
        is_far = (heights > SHELL_HEIGHTS) & (read(REMOTENESS) > 1.0) & get.boolean("has_leaves")
        is_far |= is_farthest
        near = g.DeleteGeometry.instance(given, is_far).o.geometry
        # The sun's shafts are a mesh beside the plants, and stay with the near ones.
        far = keep(g.SeparateComponents(given).o.instances, is_far, "instance")
    with framed("A disk would not fit every shape of the user's, so those cards cast their own"):
        is_speck = (heights > _SPECK_HEIGHTS) & (point_count(get.geometry("plants")) > _VAST)
        body = with_alpha(read(names.BODY_COLOR, "vector"), names.HAS_STAND_IN)
        far = store(far, names.BODY_COLOR, body, "color", "instance", ~is_own | is_speck)
        parts = g.SeparateGeometry.instance(far, is_farthest).o
    shelled = g.SeparateGeometry.instance(parts.inverted, heights < _TUFTED_HEIGHTS).o
    shells = joined(
        shell_plants(plants=shelled.selection, material=material, is_near=True),
        shell_plants(plants=shelled.inverted, material=material),
    )
    shells = in_world(leaning(transformed(shells, own_matrix()), get.vector("lean")))
    farthest = g.SeparateGeometry.instance(parts.selection, is_speck).o
    specks = _thinned(farthest.selection, (_SPECK_HEIGHTS / heights) ** 2.0)
    cards = joined(
        impostor_plants(plants=farthest.inverted, card=card, material=material, has_disks=~is_own),
        impostor_plants(plants=specks, card=card, has_disks=False),
    )
    with framed("Cycles gains nothing by them, and the Solid view would show them"):
        is_wanted = get.boolean("stand_ins") & ~get.boolean("is_traced")
        is_wanted &= ~g.IsViewport().o.is_viewport & (~is_own | (point_count(card, "MESH") > 0))
    hand_on(
        tree,
        switched(is_wanted, given, joined(near, parts.inverted, shells, cards)),
        field,
    )
