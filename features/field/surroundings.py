"""What a scene holds that its grass and its scatters react to."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from bpy.types import Collection, Object, Scene

from ...blender.lights import lights_of, sun_of
from ...blender.lists import list_of, rendered_objects
from ...blender.motion import travels
from ...core.stamps import FORMAT_VERSION, role_of, version_of
from ..characters.handle import characters as characters_in
from ..feature import UpkeepPass
from ..handle import may_have
from ..markers import marker_of
from ..weather.day import has_daylight
from ..weather.handle import may_shade
from .casters import has_untraced_casters, list_casters
from .houses import house_fields
from .nearby import Nearby
from .own_models import OwnModels, own_models
from .regions import Patchwork
from .scatters import fields_in_order
from .structures import STRUCTURE, structure_fields


class Surroundings(NamedTuple):
    """What a scene holds that its fields react to. A list that would be empty is None."""

    scene: Scene
    sun: Object | None
    still: Collection | None
    moving: Collection | None
    characters: Collection | None
    cutters: Collection | None  # The list of characters again, but only if one of them cuts grass.
    gusts: Collection | None
    sun_moves: bool
    has_untraced: bool  # Whether there are shadow casters that only the shader can find.
    # The hidden fields of the houses, structures and scatters that render, in placing order.
    stands: list[Object]
    may_have_leaves: bool  # Whether any of the stands is a scatter or a structure.
    order: dict[Object, Object]  # All scatters and props, with their fields.
    own_models: Callable[..., OwnModels]  # Cached, since many props share the same objects.
    nearby: Nearby
    patchwork: Patchwork


def surroundings(upkeep: UpkeepPass) -> Surroundings:
    scene = upkeep.scene
    is_planted = any(role_of(obj) in ("grass", "scatter", STRUCTURE) for obj in upkeep.objects)
    sun = sun_of(lights_of(scene)) if is_planted and may_shade(scene, "stylized") else None
    sun = sun if sun and sun.data.use_shadow else None
    sun_moves = bool(sun) and (travels(sun) or has_daylight(scene))
    casters = list_casters(upkeep, sun, sun_moves)
    drawn = [x for x in rendered_objects(scene) if role_of(x) in ("scatter", STRUCTURE, "prop")]
    shown = {obj for obj in drawn if not obj.hide_render}
    order = fields_in_order(upkeep.objects)
    fields = structure_fields(upkeep.objects) | order
    houses = house_fields(scene, shown if is_planted else ())
    stands = [field for obj, field in fields.items() if obj in shown]
    cast, blowing = list_of(scene, "characters"), list_of(scene, "gusts")
    own = [x for x in characters_in(scene) if version_of(marker_of(x)) == FORMAT_VERSION]
    cutters = cast if any(may_have(member, "cut") for member in own) else None
    patchwork = Patchwork(upkeep.objects)
    return Surroundings(
        scene,
        sun,
        *casters,
        cast,
        cutters,
        blowing,
        sun_moves,
        bool(sun) and has_untraced_casters(upkeep),
        houses + stands,
        bool(stands),
        order,
        cache(own_models),
        Nearby(
            {field: obj for obj, field in fields.items()}, None if sun_moves else sun, patchwork
        ),
        patchwork,
    )
