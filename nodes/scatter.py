"""The first stage of a field: roots on the ground."""

from typing import Any

from ..core import attributes as names
from ..core.nodebpy import g
from ..core.trees import Builder, Socket, modifier_group, setting_inputs
from ..formulas.basics import FLAT, scaled
from ..settings.grass import GRASS, SCATTER
from .basics import (
    chance,
    either,
    hand_on,
    has,
    index,
    keep,
    moved,
    opened,
    position,
    read,
    store,
    transformed,
)
from .endless import endless_roots, endless_view
from .surface import Ground, shading_normal

_TUFTS_IN_A_TILE = 1200
_REST = "rest_position"


def _whole_field(ground: Ground, settings: Any) -> tuple[Socket, Socket]:
    """Roots on every face, and the number that the density asks for."""
    mesh = store(ground.mesh, names.NORMAL, shading_normal(), "vector", "corner")
    # Areas at rest do not change as a ground deforms, and so the same tufts ride along.
    at_rest = moved(store(mesh, names.ROOT, position(), "vector"), read(_REST, "vector"))
    deforms = has(ground.mesh, _REST)
    mesh = transformed(either(deforms, mesh, at_rest), ground.matrix)
    area = g.AttributeStatistic.face.float(mesh, attribute=g.FaceArea()).o.sum
    density = settings.density.min(settings.tuft_limit / area)
    roots = g.DistributePointsOnFaces(mesh, density=density, seed=settings.seed).o.points
    # Rounding on each face can pass the limit by a few.
    roots = keep(roots, index() < settings.tuft_limit)
    roots = either(
        deforms, roots, moved(roots, read(names.ROOT, "vector").transform(ground.matrix))
    )
    roots = store(roots, names.NORMAL, ground.world_normal(read(names.NORMAL, "vector")), "vector")
    return store(roots, names.RANK, chance(102)), area * settings.density


def root_uv(ground: Ground, uv_map: Socket) -> Socket:
    bounds = g.BoundingBox(ground.mesh).o
    from_above = (ground.local(position()) - bounds.min) / (bounds.max - bounds.min) * FLAT
    return has(ground.mesh, uv_map).switch.vector(from_above, ground.attribute(uv_map, "vector"))


def _with_ground_data(roots: Socket, ground: Ground, settings: Any) -> Socket:
    for name in (names.FLOW, names.SEDIMENT):
        roots = either(has(ground.mesh, name), roots, store(roots, name, ground.attribute(name)))
    dry = keep(roots, ground.attribute(names.DEPTH) <= 0.0)
    roots = either(has(ground.mesh, names.DEPTH), roots, dry)

    def tinted(color: Socket, exists: Socket) -> Socket:
        # Black would mean "no tint".
        tint = scaled(color, 1.0).max(1e-4)
        return either(exists, roots, store(roots, names.TINT, tint, "vector"))

    image, attribute = settings.color_image, settings.color_attribute
    texture = g.ImageTexture(image, root_uv(ground, settings.uv_map)).o.color
    sources = {
        "Ground": roots,
        "Image": tinted(texture, g.ImageInfo(image).o.width > 0),
        "Attribute": tinted(ground.attribute(attribute, "color"), has(ground.mesh, attribute)),
    }
    return g.MenuSwitch.geometry(settings.color_source, sources).o.output


@modifier_group("Scatter")
def scatter(tree: Builder) -> None:
    """Places roots on the ground, in world space."""
    _, camera = opened(tree)
    source = g.ObjectInfo(tree.inputs.object("Ground")).o
    settings = setting_inputs(tree, GRASS.values(), SCATTER)
    ground = Ground(
        g.SeparateComponents(source.geometry).o.mesh, source.transform, settings.endless
    )
    with g.Frame("All over the ground"):
        everywhere, wanted_everywhere = _whole_field(ground, settings)
        density = settings.density * (settings.tuft_limit / wanted_everywhere).min(1.0)
        tile_size = (_TUFTS_IN_A_TILE / density.max(1e-6)).sqrt()
    with g.Frame("Around the camera"):
        eye, view, wanted_around = endless_view(camera, ground, settings)
        items = {
            "ground": ground.mesh,
            "ground_matrix": ground.matrix,
            "uv_map": settings.uv_map,
            "endless": settings.endless,
            "lod": settings.lod | settings.endless,
            "detail_distance": settings.detail_distance,
            "eye": eye,
            "view": view,
            "wanted": settings.endless.switch.float(wanted_everywhere, wanted_around),
            "limit": settings.tuft_limit,
            "tile_size": settings.endless.switch.float(tile_size, 0.25 / view.z),
        }
        field = camera | g.CombineBundle(items).o.bundle
        around = endless_roots(field, settings)
    roots = either(settings.endless, everywhere, around)
    lighter = g.IsViewport().o.is_viewport & (settings.viewport_share < 1.0)
    roots = either(lighter, roots, keep(roots, chance(103) < settings.viewport_share))
    with g.Frame("What the ground says at each root"):
        roots = _with_ground_data(roots, ground, settings)
    hand_on(tree, roots, field)
