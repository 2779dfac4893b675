"""What the exports read of a field."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import bpy
from bpy.types import Object, Scene

from ...blender.evaluation import new_probe
from ...blender.modifiers import (
    add_modifier,
    input_of,
    modifier_of,
    remove_modifier,
    set_inputs,
)
from ...blender.transactions import borrowed
from ...core.errors import GreenswardError
from ...core.setting import snake
from ...formulas.thinning import MOST_WIDENING
from ...nodes.grass import baking, display
from ...nodes.grass.probes import map_rows, tint_probe, tuft_probe
from ...nodes.grass.roots import scatter
from ...nodes.grass.tuft_shapes import HIGHEST_LIFT
from ...nodes.grass.tufts import tufts
from ...settings.grass import GRASS
from ...shaders.sprites import SPRITES
from ..field.regions import is_region, region_box, region_of
from ..field.wiring import wire_season, wire_wind
from ..handle import slot_of
from ..records import FieldRecord, Sprite
from .handle import Grass, field_of, material_of
from .material import most_widening


def _stored(grass: Grass, *names: str) -> dict[str, Any]:
    """Some settings of the grass, in the form that another modifier's inputs take."""
    return {GRASS[name].key: GRASS[name].stored(getattr(grass, name)) for name in names}


@contextmanager
def _in_full(grass: Grass, has_lod: bool) -> Iterator[None]:
    """Show all of a render's tufts in the viewport, for the length of a `with` block.

    Level of detail is turned off unless `has_lod` is set. An endless field always keeps it.
    """
    with ExitStack() as stack:
        if grass.viewport_share < 1:
            share = slot_of(grass, "viewport_share").owner
            stack.callback(share.id_data.update_tag)
            stack.enter_context(borrowed(share, value=1.0))
            share.id_data.update_tag()
        thinning = modifier_of(grass.object, display.level_of_detail.role)
        if thinning and not (has_lod or grass.endless):
            stack.enter_context(borrowed(thinning, show_viewport=False))
        yield


def _new_posed_probe(grass: Grass, scene: Scene, keeps_all: bool) -> Object:
    if scene.camera is None and grass.style == "sprite":
        raise GreenswardError("Sprites face the camera, and the scene has none: add a camera")
    probe = new_probe(scene)
    set_inputs(add_modifier(probe, baking.whole_mesh.tree()), {"Object": grass.object})
    posing = add_modifier(probe, baking.posed_grass.tree())
    wire_wind(posing, scene)
    set_inputs(
        posing,
        _stored(grass, "push_angle", "fake_perspective", "stiffness") | {"Keep All": keeps_all},
    )
    set_inputs(posing, {MOST_WIDENING: most_widening(grass)})
    if grass.seasonal:
        wire_season(posing, scene, "season", "snow")
    return probe


def _copy_of_field(grass: Grass, **settings: Any) -> Object:
    copy = field_of(grass.object).copy()
    if copy.animation_data:
        # The copy already has this frame's values, and keys would overwrite the settings below.
        copy.animation_data.action = None
    first = modifier_of(copy, scatter.role)
    set_inputs(first, {GRASS[name].key: value for name, value in settings.items()})
    return copy


def _new_density_probe(grass: Grass, scene: Scene, has_furrows: bool) -> Object:
    probe = _copy_of_field(grass, density=0.0, endless=False)
    probe.animation_data_clear()
    first, last = modifier_of(probe, scatter.role), modifier_of(probe, tufts.role)
    second = probe.modifiers[probe.modifiers.find(first.name) + 1]
    add_modifier(probe, baking.map_points.tree(), second)
    if grass.rows:
        set_inputs(add_modifier(probe, map_rows.tree(), last), {"Has Furrows": has_furrows})
    stands = input_of(last, "Stands").value
    for modifier in probe.modifiers[probe.modifiers.find(last.name) :]:
        remove_modifier(modifier)
    obstacles = _stored(grass, *baking.OBSTACLE_SETTINGS)
    set_inputs(add_modifier(probe, baking.map_values.tree()), obstacles | {"Stands": stands})
    return new_probe(scene, probe)


def _new_tint_probe(grass: Grass, scene: Scene) -> Object:
    probe = _copy_of_field(grass, endless=True, viewport_share=1.0, rows=0.0)
    probe.animation_data_clear()
    for modifier in probe.modifiers[
        probe.modifiers.find(modifier_of(probe, scatter.role).name) + 1 :
    ]:
        remove_modifier(modifier)
    add_modifier(probe, baking.map_points.tree())
    add_modifier(probe, tint_probe.tree())
    return new_probe(scene, probe)


def _grow_on_square(probe: Object, side: float) -> None:
    """Move a probe's grass to a level square without masks, with a corner at the origin."""
    square = bpy.data.meshes.new("Square")
    square.from_pydata([(0, 0, 0), (side, 0, 0), (side, side, 0), (0, side, 0)], [], [(0, 1, 2, 3)])
    probe.animation_data_clear()
    probe.data = bpy.data.meshes.new(probe.name)
    first, last = modifier_of(probe, scatter.role), modifier_of(probe, tufts.role)
    for modifier in probe.modifiers[
        probe.modifiers.find(first.name) + 1 : probe.modifiers.find(last.name)
    ]:
        remove_modifier(modifier)
    set_inputs(first, {"Ground": bpy.data.objects.new("Square", square)})
    set_inputs(first, {"Region": None, "Tiles": None, "Rows": 0.0})
    set_inputs(first, {"Color Source": "Ground", "Tuft Limit": int(GRASS["tuft_limit"].high)})
    set_inputs(last, {"Obstacles": None, "Stands": None})


def _new_tuft_probe(grass: Grass, scene: Scene, side: float) -> Object:
    """A probe with every tuft, whatever the viewport's share and the camera's view.

    It has no root shadows, since a game engine computes its own.
    """
    probe = _copy_of_field(grass, viewport_share=1.0, lod=False, endless=False)
    set_inputs(modifier_of(probe, tufts.role), {"Root Shadows": False})
    if side:
        _grow_on_square(probe, side)
    set_inputs(add_modifier(probe, tuft_probe.tree()), {"Quads": grass.quads})
    return new_probe(scene, probe)


def _sprite(grass: Grass, name: str) -> Sprite:
    prefix = "" if name == "Tuft" else f"{snake(name)}_"
    return Sprite(
        slot_of(grass, f"{prefix}sprite").owner.image,
        *(getattr(grass, (prefix or "sprite_") + key) for key in ("columns", "rows")),
        *(getattr(grass, prefix + key) for key in ("coloring", "color")),
        gain=material_of(grass.object).node_tree.nodes[name].inputs["Gain"].default_value,
        lift=min(getattr(grass, f"{prefix}lift", 0.0), grass.height * HIGHEST_LIFT),
    )


def field_record(grass: Grass, scene: Scene) -> FieldRecord:
    ground, region = grass.ground.object, region_of(grass.object)
    tiles = input_of(modifier_of(field_of(grass.object), scatter.role), "Tiles").value
    return FieldRecord(
        grass.object,
        ground,
        grass.settings(),
        material_of(grass.object),
        {name: _sprite(grass, name) for name in SPRITES},
        partial(_in_full, grass),
        partial(_new_posed_probe, grass, scene),
        partial(_new_density_probe, grass, scene),
        partial(_new_tint_probe, grass, scene),
        partial(_new_tuft_probe, grass, scene),
        (ground, *(tiles.objects if tiles else ())),
        region,
        region_box(region) if is_region(region) else None,
    )
