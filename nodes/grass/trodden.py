"""Paths thin, shorten and press the grass along them."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import geometry_group, modifier_group
from ...formulas.basics import scaled, smoothstep
from ...formulas.paths import bareness
from ..basics import (
    point_count,
    position,
    read,
    store,
)
from ..field.masks import multiplied
from ..field.stage_closures import step_modifier
from ..land.paths import is_near_paths, near_paths
from ..level import root_in_level
from ..rows.layout import IS_SURVEY


@geometry_group("Trodden Roots")
def trodden_roots(tree: Builder) -> None:
    """What paths do to roots."""
    roots, field = tree.inputs.geometry("Roots"), tree.inputs.bundle("Field")
    paths = tree.inputs.collection("Paths")
    near = near_paths(paths=paths, position=position()).o
    is_near = is_near_paths(paths, point_count(roots), g.CombineTransform().o.transform)
    # Furrows run on under a path's dirt, whose edge is finer than their sheet.
    captured = g.CaptureAttribute.point(roots, is_near & ~read(IS_SURVEY, "boolean"))
    worn = near.track
    tread = captured.items.vector(near.tread, "Tread").output
    bare = smoothstep(-0.2, 0.12, bareness(root_in_level(field), worn))
    bare = captured.items.float(bare, "Bare").output
    roots = multiplied(
        captured.o.geometry, names.DENSITY, (1.0 - bare) * (1.0 - tread.length() * 0.4)
    )
    roots = multiplied(roots, names.HEIGHT, 1.0 - tread.length() * 0.65)
    store(roots, names.PUSH, scaled(tread, 0.6), "vector") >> tree.outputs.geometry("Roots")


@modifier_group("Trodden Grass")
def trodden_grass(tree: Builder) -> None:
    """Thins, shortens and presses the grass along paths."""

    def trodden(roots: Socket, field: Socket) -> Socket:
        return trodden_roots(
            roots=roots, field=field, paths=tree.inputs.collection("Paths")
        ).o.roots

    step_modifier(tree, trodden)
