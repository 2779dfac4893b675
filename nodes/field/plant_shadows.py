"""Rays against plants that stay instances.

A wood as one mesh has a million faces, and its ray tree takes longer to build than all the rays
take to cast. So each model is in the tree once, and a ray is taken into the space of each plant
that it passes. All rays to the sun are parallel, so one flat screen for each plant tells which
plants those are.
"""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, UP, scaled, vector
from ..basics import (
    index,
    instance_count,
    keep,
    read,
    realized,
    sample,
    store,
    switched,
    without,
)

_PREFIX = "gs_ray_"
# Each plant stores the matrix from the world to its model's place on the shelf, and that place.
_TO_SHELF, _HOME = f"{_PREFIX}to_shelf", f"{_PREFIX}home"
# Each root stores how far toward the sun its ray has come, or one of the two ends below.
_PROGRESS = f"{_PREFIX}progress"
_LIT, _SHADED = 1e20, 1e30
# On the shelf, each model fits a sphere of radius 1. They stand this far apart, in rows this long.
_SPACING, _ROW = 2.5, 16
# No two screens are closer than this many meters, so that a ray cannot pass two in one step.
_SCREEN_GAP = 0.01
# A ray that has passed this many plants without hitting one counts as lit.
_MOST_PLANTS = 96


@geometry_group("Shelve Models")
def shelve_models(tree: Builder) -> None:
    """Each model of some plants once, as one mesh, and the way to it from each plant."""
    plants, bounds = tree.inputs.geometry("Plants"), g.InstanceBounds(use_radius=False).o
    model = g.InstanceReference().o.reference_index
    home = scaled(vector(model % _ROW, model // _ROW % _ROW, model // _ROW**2), _SPACING)
    plants = store(plants, _HOME, home, "vector", "instance")
    shrink = 2.0 / bounds.min.distance(bounds.max).max(1e-6)
    shift = read(_HOME, "vector") - scaled(bounds.min + bounds.max, shrink * 0.5)
    shelved = g.CombineTransform(shift, scale=shrink).o.transform
    to_shelf = shelved @ g.InstanceTransform().o.transform.invert()
    store(plants, _TO_SHELF, to_shelf, "matrix", "instance") >> tree.outputs.geometry("Plants")
    first = g.FieldMinAndMax.instance.integer(index(), model).o.min
    models = g.SetInstanceTransform(keep(plants, index() == first, "instance"), transform=shelved)
    realized(without(models, "gs_")) >> tree.outputs.geometry("Shelf")


@geometry_group("Plant Screens")
def plant_screens(tree: Builder) -> None:
    """A quad that covers each plant on its sunny side, in a space whose Z points at the sun."""
    plants, bounds = tree.inputs.geometry("Plants"), g.InstanceBounds(use_radius=False).o
    matrix = tree.inputs.matrix("To Sun") @ g.InstanceTransform().o.transform
    half, center = (bounds.max - bounds.min) * 0.5, (bounds.max + bounds.min) * 0.5
    x, y, z = (
        abs((half * axis).transform_direction(matrix)) for axis in ((1, 0, 0), (0, 1, 0), UP)
    )
    extent = x + y + z
    place = center.transform(matrix) + extent * UP
    plants = g.SortElements.instance(plants, sort_weight=place.z).o.geometry
    plants >> tree.outputs.geometry("Plants", description="In the order of their screens")
    place, extent = (sample(plants, x, index(), "vector", "instance") for x in (place, extent))
    points = g.Points(instance_count(plants), place + vector(z=(index() + 1) * _SCREEN_GAP))
    screens = g.InstanceOnPoints(points, instance=g.Grid(2.0, 2.0, 2, 2), scale=extent)
    realized(screens) >> tree.outputs.geometry("Screens")


@geometry_group("Pass One Plant")
def pass_one_plant(tree: Builder) -> None:
    """Takes each ray that is still on its way to the next screen, and tests that plant."""
    roots, plants, screens, shelf = map(
        tree.inputs.geometry, ("Roots", "Plants", "Screens", "Shelf")
    )
    start, sun = tree.inputs.vector("Start"), tree.inputs.vector("Sun")
    with framed("The next screen"):
        source = start.transform(tree.inputs.matrix("To Sun")) * FLAT + vector(z=read(_PROGRESS))
        screen = g.Raycast.integer(
            screens,
            index().face.evaluate(),
            interpolation="Nearest",
            source_position=source,
            ray_direction=UP,
            ray_length=1e9,
        ).o
    with framed("The part of the ray that lies in the sphere around the plant's model"):
        to_shelf = sample(plants, read(_TO_SHELF, "matrix"), screen.attribute, "matrix", "instance")
        home = sample(plants, read(_HOME, "vector"), screen.attribute, "vector", "instance")
        origin, way = start.transform(to_shelf), sun.transform_direction(to_shelf).normalize()
        middle = (home - origin).dot(way)
        miss = home.distance(origin + scaled(way, middle))
        half = (1.01 - miss * miss).sqrt()
        entry = (middle - half).max(0.0)
        is_hit = g.Raycast.float(
            shelf,
            source_position=origin + scaled(way, entry),
            ray_direction=way,
            ray_length=(middle + half - entry).max(0.0) * screen.is_hit,
        ).o.is_hit
    onward = is_hit.switch.float(screen.hit_position.z + _SCREEN_GAP / 2, _SHADED)
    is_going = read(_PROGRESS) < _LIT
    roots = store(roots, _PROGRESS, screen.is_hit.switch.float(_LIT, onward), where=is_going)
    roots >> tree.outputs.geometry("Roots")
    going = g.AttributeStatistic.point.float(roots, is_going, 1.0).o.sum
    (going > 0.0) >> tree.outputs.boolean("Any Going")


@geometry_group("Plant Shadows")
def plant_shadows(tree: Builder) -> None:
    """Adds the shadows of plants to the roots' shade."""
    roots, given = tree.inputs.geometry("Roots"), tree.inputs.geometry("Plants")
    start, sun = tree.inputs.vector("Start"), tree.inputs.vector("Sun")
    turn = g.AlignRotationToVector(vector=sun, axis="Z")
    to_sun = g.CombineTransform(rotation=turn).o.transform.invert()
    screened = plant_screens(plants=given, to_sun=to_sun).o
    shelved = shelve_models(plants=screened.plants).o
    progress = (read(names.SHADE) > 0.0).switch.float(start.transform(to_sun).z, _SHADED)

    zone = g.RepeatZone(g.IntegerMath.minimum(instance_count(given), _MOST_PLANTS))
    rays = zone.items.geometry(store(roots, _PROGRESS, progress), "Roots")
    any_going = zone.items.boolean(True, "Any Going")
    passed = pass_one_plant(
        roots=rays.current,
        plants=shelved.plants,
        screens=screened.screens,
        shelf=shelved.shelf,
        start=start,
        sun=sun,
        to_sun=to_sun,
    ).o
    switched(any_going.current, rays.current, passed.roots) >> rays.next
    any_going.current.switch.boolean(False, passed.any_going) >> any_going.next

    shaded = without(store(rays.result, names.SHADE, read(_PROGRESS) > _LIT * 2), _PREFIX)
    switched(instance_count(given) > 0, roots, shaded) >> tree.outputs.geometry("Roots")
