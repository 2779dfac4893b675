"""Modifiers for temporary objects, through which exports read the grass and the ground."""

import math
from types import SimpleNamespace

from ...core import attributes as names
from ...core.attributes import Part
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group, modifier_group, setting_inputs
from ...formulas import pose as posing
from ...formulas import seasons
from ...formulas.basics import UP, above, equals, mix, turned
from ...formulas.paths import bareness
from ...formulas.thinning import most_widening_input, thinning
from ...formulas.wind import resisted
from ...settings.grass import GRASS
from ..basics import (
    hand_on,
    has,
    index,
    joined,
    keep,
    members,
    moved,
    opened,
    position,
    read,
    realized,
    store,
    switched,
    transformed,
)
from ..field.footprints import all_feet, stands_of
from ..field.obstacles import Obstacles, clear_feet, tuft_height
from ..land.paths import near_paths
from ..level import TO_LEVEL, to_level_input
from ..rows.furrows import IS_FURROWS, clear_furrows, furrows_of_scatters
from ..surface import Ground
from ..texture_space import with_texture_space
from ..wind import wind_at, wind_inputs

# How often a widened tuft repeats its sprite.
REPEATS = "gs_repeats"
# The fake perspective's scale of U at a vertex.
STRETCH = "gs_stretch"
OBSTACLE_SETTINGS = (
    "obstacles",
    "obstacle_margin",
    "obstacle_softness",
    "height",
    "height_deviation",
)
_BACK_GAP = 5e-4
HIT, BARE, NUMBER = "gs_hit", "gs_bare", "gs_number"


@modifier_group("Whole Mesh")
def whole_mesh(tree: Builder) -> None:
    """An object, or a collection's objects, with all their instances as one mesh in world space."""
    tree.inputs.geometry("Geometry")
    source = g.ObjectInfo(tree.inputs.object("Object")).o
    # Furrows are exported with the ground.
    one = g.DeleteGeometry.instance(source.geometry, read(IS_FURROWS, "boolean")).o.geometry
    others = members(tree.inputs.collection("Objects"))
    is_textured = tree.inputs.boolean("Texture Space", description="Store each part's coordinates")
    with framed("Texture space"):
        one, others = (switched(is_textured, x, with_texture_space(x)) for x in (one, others))
    parts = joined(transformed(one, source.transform), others)
    mesh = g.SeparateComponents(realized(parts)).o.mesh
    # Exports read these at the vertices.
    for name in names.ON_FACES:
        mesh = switched(has(mesh, name), mesh, store(mesh, name, read(name, "vector"), "vector"))
    hand_on(tree, mesh)


def _is_plant() -> Socket:
    return equals(read(names.TUFT, "vector").z, Part.OBJECT) > 0.5


@geometry_group("Season Pose")
def season_pose(tree: Builder) -> None:
    """A tuft's size and lean, as Tuft Season gives them to the material."""
    weather = SimpleNamespace(season=tree.inputs.float("Season"), snow=tree.inputs.float("Snow"))
    root, normal, numbers = (read(x, "vector") for x in (names.ROOT, names.NORMAL, names.TUFT))
    now = seasons.year(weather.season, seasons.lateness(root, numbers.x))
    snow = seasons.snow_cover(weather, root, normal)
    seasons.tuft_size(now, snow, root, numbers.x, numbers.z) >> tree.outputs.float("Size")
    seasons.lodging(now, numbers.x) >> tree.outputs.float("Lodging")


@modifier_group("Posed Grass")
def posed_grass(tree: Builder) -> None:
    """Moves each vertex as the grass material does, for the active camera."""
    mesh = tree.inputs.geometry("Geometry")
    weather = wind_inputs(tree)
    settings = setting_inputs(tree, GRASS.values(), "Pose")
    keeps_all = tree.inputs.boolean("Keep All", description="Keep tufts that were thinned out")
    with framed("What Geometry Nodes stored"):
        root, numbers, point, lean, push, normal, eye, seen = (
            read(name, "vector")
            for name in (
                *(names.ROOT, names.TUFT, names.POINT, names.LEAN),
                *(names.PUSH, names.NORMAL, names.EYE, names.VIEW),
            )
        )
    tuft = posing.Tuft(
        position() - root, point, numbers.x, numbers.z, lean, push, normal.normalize()
    )
    turn = g.ObjectInfo(g.ActiveCamera()).o.rotation
    view = posing.view_axes(*(g.RotateVector(a, turn).o.vector for a in ((1, 0, 0), (0, 1, 0))))
    blowing = resisted(wind_at(weather, root, tuft.random), settings.stiffness)
    detail = thinning(root, numbers.y, eye, seen)
    year = {"season": tree.inputs.float("Season", 1.0), "snow": tree.inputs.float("Snow")}
    now = season_pose(**year).o
    blowing = blowing._replace(bend=posing.lodged(blowing, weather.wind_direction, now.lodging))
    widening = detail.widening.min(most_widening_input(tree))
    detail = detail._replace(growth=detail.growth * now.size, widening=widening)

    mesh = keep(mesh, (detail.growth > 0.0) | _is_plant() | keeps_all, "face")
    with framed("What the sprite's texture needs"):
        away = posing.lean_away(tuft, blowing, view)
        mesh = store(mesh, STRETCH, (point.y * away * settings.fake_perspective + 1.0).max(0.05))
        mesh = store(mesh, REPEATS, mix(detail.widening, 1.0, above(tuft.part, Part.CAP - 0.5)))
    place = root + posing.pose(tuft, blowing, view, detail, settings.push_angle)
    hand_on(tree, g.SetPosition(mesh, ~_is_plant(), place).o.geometry)


@modifier_group("Crossed Grass")
def crossed_grass(tree: Builder) -> None:
    """Turns each sprite at rest into two quads at right angles, which need no camera."""
    mesh = tree.inputs.geometry("Geometry")
    has_backs = tree.inputs.boolean("Backs", description="Give each face a twin that faces away")
    root, numbers = read(names.ROOT, "vector"), read(names.TUFT, "vector")
    parts = g.SeparateGeometry.face(mesh, posing.is_sprite(numbers.z) > 0.5).o
    yaw = (numbers.x * 997.0).fraction() * math.pi
    quads = [
        moved(parts.selection, root + turned(position() - root, UP, yaw + turn))
        for turn in (0.0, math.pi / 2)
    ]
    mesh = joined(parts.inverted, *quads)
    backs = g.FlipFaces(keep(mesh, ~_is_plant(), "face"))
    # Backs are offset a little. Welded to their fronts they would form closed bodies, which a mesh
    # simplifier takes for specks.
    backs = g.SetPosition(backs, offset=(0.0, 0.0, -_BACK_GAP))
    hand_on(tree, switched(has_backs, mesh, joined(mesh, backs)))


@modifier_group("Map Points")
def map_points(tree: Builder) -> None:
    """Vertices dropped onto a ground. After Scatter, they stand in for a field's roots."""
    _, field = opened(tree)
    source = g.ObjectInfo(tree.inputs.object("Ground")).o
    places = g.ObjectInfo(tree.inputs.object("Places")).o.geometry
    paths = tree.inputs.collection("Paths")
    dropped = g.Boolean(boolean=True).o[0]
    ground = Ground(g.SeparateComponents(source.geometry).o.mesh, source.transform, dropped)
    to_level = to_level_input(tree, ground.matrix)
    with framed("Dropped onto the ground"):
        points = store(g.MeshToPoints(places).o.points, NUMBER, index())
        points, is_hit = ground.landed(points, position())
        points = store(points, HIT, is_hit)
    with framed("Masks and water"):
        for name in (names.FLOW, names.SEDIMENT, names.DEPTH):
            points = store(points, name, ground.attribute(name))
    with framed("Paths"):
        worn = near_paths(paths=paths, position=position()).o.track
        points = store(points, BARE, above(bareness(position().transform(to_level), worn), 0.0))
    is_dry = is_hit & (read(names.DEPTH) <= 0.0)
    items = {"endless": dropped, "follows_layers": dropped, TO_LEVEL: to_level}
    hand_on(tree, store(points, names.DENSITY, is_dry), field, **items)


@modifier_group("Map Values")
def map_values(tree: Builder) -> None:
    """Takes the place of Tufts: clears the obstacles, and hands the points over as a mesh."""
    points, _ = opened(tree)
    own = setting_inputs(tree, [GRASS[name] for name in OBSTACLE_SETTINGS])
    height, stands = tuft_height(own), stands_of(tree.inputs.collection("Stands"))
    feet, furrows = all_feet(stands), furrows_of_scatters(stands=stands).o.furrows
    points = clear_furrows(roots=points, furrows=furrows).o.roots
    cleared = clear_feet(roots=Obstacles.of(own, height).cleared(points, height), feet=feet).o.roots
    hand_on(tree, g.PointsToVertices(cleared).o.mesh)
