"""The modifiers of a scene's water effects.

A hidden chart runs when a ground changes, and a hidden view when something still does. The visible
object has a stage for the camera and one for all that moves, each only while it is needed.
"""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import live_modifier_group, modifier_group
from ..basics import hand_on, in_world, joined, keep, members, opened, read
from ..camera import panoramic_input
from ..land.banks import ROCK
from .chart import charted, sheets_of
from .collars import collars, objects_in_water, plants_in_water
from .planes import planes_in_view, still_levels
from .spray import fall_spray
from .wakes import wader_rings


def _collars_of(objects: Socket, chart: Socket, layer: int, *others: Socket) -> Socket:
    near = objects_in_water(objects=members(objects), chart=chart).o.objects
    return collars(solids=joined(near, *others), chart=chart, layer=layer).o.collars


@modifier_group("Chart Water")
def chart_water(tree: Builder) -> None:
    """Charts the water of all grounds, with its spray and the foam at their rocks and bridges."""
    tree.inputs.geometry("Geometry")
    grounds, mirrors = tree.inputs.collection("Grounds"), tree.inputs.collection("Mirrors")
    sheets = sheets_of(grounds)
    is_built = g.NamedAttribute.vector(names.GRAIN).o.exists
    rocks = keep(members(grounds), (read(names.TRACK) > ROCK / 2) | is_built, "face")
    chart = charted(sheets)
    foam = joined(collars(solids=rocks, chart=chart).o.collars, fall_spray(sheets=sheets).o.spray)
    hand_on(
        tree,
        foam,
        g.CombineBundle().o.bundle,
        chart=chart,
        levels=still_levels(sheets=sheets_of(mirrors)).o.levels,
    )


@modifier_group("Lay Foam")
def lay_foam(tree: Builder) -> None:
    """Adds the foam around the objects, plants and structures that stand still."""
    tree.inputs.geometry("Geometry")
    own = g.GetGeometryBundle(g.ObjectInfo(tree.inputs.object("Field")).o.geometry, remove=True).o
    chart, solids = own.bundle.get.geometry("chart"), tree.inputs.collection("Solids")
    plants = plants_in_water(stands=tree.inputs.collection("Stands"), chart=chart).o.plants
    foam = joined(own.geometry, _collars_of(solids, chart, 1, plants))
    hand_on(tree, g.SetMaterial(foam, material=tree.inputs.material("Material")), own.bundle)


@live_modifier_group("Draw Foam")
def draw_foam(tree: Builder) -> None:
    """Draws the foam that stands still, as an instance, which the later stages pass untouched."""
    tree.inputs.geometry("Geometry")
    view = g.GetGeometryBundle(g.ObjectInfo(tree.inputs.object("View")).o.geometry, remove=True).o
    hand_on(tree, in_world(g.GeometryToInstance(view.geometry)), view.bundle)


@live_modifier_group("Mirror Planes")
def mirror_planes(tree: Builder) -> None:
    """Adds the light probes in which EEVEE mirrors the scene."""
    given, water = opened(tree)
    planes = planes_in_view(
        levels=water.get.geometry("levels"),
        probe=tree.inputs.object("Probe"),
        panoramic=panoramic_input(tree),
    )
    hand_on(tree, joined(given, in_world(planes.o.planes)), water)


@live_modifier_group("Wade")
def wade(tree: Builder) -> None:
    """Adds the foam around moving objects, and the rings that characters leave."""
    given, water = opened(tree)
    chart = water.get.geometry("chart")
    rings = wader_rings(
        characters=tree.inputs.collection("Characters"), chart=chart, loop=tree.inputs.float("Loop")
    )
    foam = joined(_collars_of(tree.inputs.collection("Solids"), chart, 2), rings.o.rings)
    foam = g.SetMaterial(foam, material=tree.inputs.material("Material"))
    hand_on(tree, joined(given, in_world(foam)), water)
