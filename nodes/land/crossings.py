"""The stage that builds bridges and stepping stones where a ground's paths cross its water."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, mix_vectors, times
from ..basics import (
    has,
    joined,
    keep,
    own_matrix,
    point_count,
    position,
    read,
    ribbon,
    store,
    switched,
    updated,
    without,
)
from ..field.distances import flat_paths
from ..lines import spline_count, spline_index
from ..walkways import BARRIERS, CROSSINGS, WALKWAYS
from .banks import DRY, apart
from .decks import LENGTH, SPAN, Deck, swept
from .fords import STONE_TINT, WOOD_TINT, Crossing, is_ford
from .junctions import join_decks
from .plank_bridges import plank_bridges
from .reach import face_size, faces_under, with_neighbors, within_reach
from .spans import (
    DECK,
    IS_JETTY,
    KIND,
    SPILL,
    half_deck,
    lay_spans,
    own_spans,
    raise_decks,
    sound_paths,
    sounded_half_width,
)
from .stages import Stage, land_modifier
from .stepping_stones import stepping_stones
from .stone_arches import WALL, stone_arches
from .stream_course import HEADING, IS_OWN, lake_height

_BUILDERS = {
    Crossing.STONES: stepping_stones,
    Crossing.BRIDGE: plank_bridges,
    Crossing.ARCH: stone_arches,
}
# No part of a crossing lies farther than this from the way over it.
_MARGIN = 1.0
# How far the top of each `Crossing` reaches past the way over it.
_OVERHANGS = (0.0, 0.0, 0.16, WALL)
_BARRIER_HEIGHT = 1.0


def _of_kind(spans: Socket, kind: Crossing) -> Socket:
    own = keep(spans, abs(read(KIND) - kind.value) < 0.5, "spline")
    return store(store(own, SPAN, spline_index(), "integer"), LENGTH, g.SplineLength().o.length)


@geometry_group("Walking Surfaces")
def walking_surfaces(tree: Builder) -> None:
    """The smooth top of each span, and a sheet along each rail or wall."""
    decks, deck = Deck.of(tree), read(DECK, "vector")
    is_built = read(KIND) > Crossing.STONES + 0.5
    with framed("Walkways"):
        half = deck.y + g.IndexSwitch.float(round(read(KIND)), _OVERHANGS).o.output
        strip = swept(decks.spans, [(-half, deck.x), (half, deck.x)])
        strip = g.FlipFaces(strip, g.Normal().o.true_normal.z < 0.0).o.mesh
    with framed("Barriers, which are open where another path meets the bridge"):
        railed = keep(decks.spans, is_built & (read(IS_JETTY) < 0.5), "spline")
        sides = ((deck.y + 0.04) * sign for sign in (-1.0, 1.0))
        sheets = joined(
            *(swept(railed, [(x, deck.x), (x, deck.x + _BARRIER_HEIGHT)]) for x in sides)
        )
        sheets = keep(sheets, ~decks.is_in_the_way(position()))
    without(strip, "gs_") >> tree.outputs.geometry("Walkways")
    without(sheets, "gs_") >> tree.outputs.geometry("Barriers")


@geometry_group("Paint Crossings")
def paint_crossings(tree: Builder) -> None:
    """Gives timber and stone the colors of the nearest of some flat paths."""
    mesh, lines = tree.inputs.geometry("Mesh"), ribbon(g.CurveToMesh(tree.inputs.geometry("Lines")))
    stone, wood = (
        g.SampleNearestSurface.vector(lines, read(x, "vector"), sample_position=position() * FLAT)
        for x in (STONE_TINT, WOOD_TINT)
    )
    tint = mix_vectors(stone.o.value, wood.o.value, read(names.FINISH, "vector").z)
    color = times(read(names.TINT, "vector"), tint)
    store(mesh, names.TINT, color, "vector") >> tree.outputs.geometry("Mesh")


def _touches_water(mesh: Socket, to_world: Socket, lines: Socket, lake: Socket) -> Socket:
    """A quick test, so that paths on dry land cost next to nothing."""
    world = position().transform(to_world)
    is_wet = (read(names.CHANNEL, "vector").x > -SPILL) | (world.z < lake)
    wet = g.MeshToPoints(mesh, is_wet, world).o.points
    radius = sounded_half_width() + face_size(mesh, to_world) * 1.6
    is_near = within_reach(lines=lines, radius=radius, count=point_count(wet)).o.is_near
    return g.AttributeStatistic.point.float(wet, is_near, 1.0).o.sum > 0.0


@land_modifier("Crossings", Stage.CROSSINGS)
def crossings(tree: Builder) -> None:
    """Builds a bridge, an arch or stepping stones wherever a path runs through water."""
    given, to_world = tree.inputs.geometry("Geometry"), own_matrix()
    paths, material = flat_paths(tree.inputs.collection("Paths")), tree.inputs.material("Material")
    tiles = tree.inputs.collection("Neighbors", description="The bare land of other tiles")
    lake, lines = lake_height(tree, to_world), keep(paths, ~is_ford(), "spline")
    with framed("The land under the paths"):
        mesh, reach = g.SeparateComponents(given).o.mesh, half_deck() + _MARGIN
        mesh = switched(has(mesh, names.CHANNEL), store(mesh, names.CHANNEL, DRY, "vector"), mesh)
        land = store(faces_under(mesh, to_world, paths, reach), IS_OWN, 1.0)
        land = with_neighbors(land, tiles, paths, reach)
    with framed("The spans"):
        laid = lay_spans(edges=sound_paths(lines=paths, land=land, lake=lake).o.edges).o
        joined_up = join_decks(edges=laid.edges, spans=raise_decks(spans=laid.spans).o.spans)
        spans = own_spans(edges=joined_up.o.edges).o.spans
    with framed("The faces of all paths"):
        half = read(names.PATH, "vector").x
        ways = swept(store(paths, HEADING, g.CurveTangent(), "vector"), [(-half, 0.0), (half, 0.0)])
    with framed("What is built on them"):
        meshes, boxes = [], []
        for kind, builder in _BUILDERS.items():
            own = _of_kind(spans, kind)
            built, has_any = builder(spans=own, land=land, ways=ways).o, spline_count(own) > 0
            meshes.append(switched(has_any, None, built.mesh))
            boxes.append(switched(has_any, None, built.boxes))
    with framed("What walkers, grass and games need of them"):
        surfaces = walking_surfaces(spans=spans, land=land, ways=ways).o
        items = {
            WALKWAYS: surfaces.walkways,
            BARRIERS: surfaces.barriers,
            CROSSINGS: joined(*boxes),
        }
        painted = paint_crossings(mesh=without(joined(*meshes), "gs_deck"), lines=lines).o.mesh
        whole = joined(given, apart(painted, material, to_world))
        whole = g.SetGeometryBundle(whole, updated(g.GetGeometryBundle(given).o.bundle, items))
    with framed("Only where a path meets water"):
        has_spans = _touches_water(mesh, to_world, lines, lake).switch.boolean(
            False, spline_count(laid.spans) > 0
        )
    switched(has_spans, given, whole) >> tree.outputs.geometry("Geometry")
