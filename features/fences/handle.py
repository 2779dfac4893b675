"""A fence, a wall or a hedge."""

from collections.abc import Sequence
from typing import Any

import bpy
import numpy as np
from bpy.types import Collection, Object, Scene

from ...blender.actions import action, request_upkeep
from ...blender.evaluation import attribute_array, evaluated, new_probe
from ...blender.lines import lines_of
from ...blender.lists import real_objects
from ...blender.modifiers import add_modifier, set_inputs
from ...blender.objects import checked_object, scene_of
from ...blender.slots import Slot, checked, modifier_slot
from ...blender.transactions import scratch, set_property
from ...core.errors import GreenswardError
from ...core.setting import Setting
from ...core.stamps import with_role
from ...nodes.fences.stages import post_probe
from ...settings.fence import BUILD, FENCE, FENCE_DEFAULTS, LINE, LONGEST
from ...settings.scatter import DRESS, OWN
from ..curve_checks import check_lines, check_over_land
from ..curve_points import sharpen
from ..curves import new_curve
from ..field.handle import Rooted
from ..field.scatters import NUMBER
from ..field.structures import CURVE_KEY, STRUCTURE, structure_field
from ..ground.handle import checked_ground, make_ground
from ..ground.twins import tiles_around
from ..ground_groups import GROUND_KEY, is_rooted
from ..handle import ObjectHandle
from .parts import DRAWN, is_fence, leaves_of, line_of, new_fence

# Custom property of a fence: the kind whose defaults it was last given.
STARTED_AS = "gs_kind"
SOURCES = ("post", "panel")
_NAMES = {"wall": "Wall", "hedge": "Hedge"}


class Fence(Rooted):
    """A fence, a wall or a hedge. Its object is what is built, and `curve` is what it follows."""

    _SETTINGS = FENCE

    @property
    def curve(self) -> Object:
        return self.object[CURVE_KEY]

    @property
    def _field(self) -> Object:
        if not is_fence(self.object):
            raise GreenswardError(
                f"{self.object.name!r} lost its modifier: undo that, or add it anew"
            )
        return structure_field(self.object)

    def _slot(self, setting: Setting) -> Slot:
        obj = self.object
        homes = {BUILD: self._field, LINE: line_of(obj), DRESS: leaves_of(obj)}
        return modifier_slot(homes.get(setting.home, obj), setting)

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        sources = list(filter(None, map(values.get, SOURCES)))
        for source in sources:
            if source == self.object.get(GROUND_KEY) or is_rooted(source):
                raise GreenswardError(
                    f"{source.name!r} is the ground or grows on it: use another object"
                )
        values = ({"kind": OWN} if sources else {}) | values
        kind = values.get("kind", self.kind)
        return (defaults_of(kind) if kind != self.kind else {}) | values

    def _changed(self, values: dict[str, Any]) -> None:
        set_property(self.object, STARTED_AS, self.kind)
        request_upkeep(scene_of(self.object))

    @action()
    def roots(self) -> np.ndarray:
        """World positions, (N, 3), of the feet of its posts, or of a wall's or hedge's sections.

        They are in their order along each unbroken run. A shared post belongs to one fence only.
        """
        evaluated(self.object)
        with scratch():
            probe = new_probe(scene_of(self.object))
            set_inputs(add_modifier(probe, post_probe.tree()), {"Field": self._field})
            mesh = evaluated(probe).data
            return attribute_array(mesh, "position") if mesh.vertices else np.empty((0, 3), "f")


def defaults_of(kind: str) -> dict[str, Any]:
    return checked(FENCE, FENCE_DEFAULTS[kind], "fence")


def fences_among(objects: Sequence[Object]) -> list[Fence]:
    return [Fence(obj) for obj in with_role(objects, STRUCTURE) if is_fence(obj)]


def fences_in(scene: Scene) -> list[Fence]:
    return fences_among(real_objects(scene))


def _given_objects(objects: Any) -> dict[str, Object]:
    """The post and the panel. Of a collection's two objects, the longer one is the panel."""
    if objects is None:
        return {}
    found = [objects] if isinstance(objects, Object) else objects
    if isinstance(objects, Collection):
        found = [obj for obj in objects.all_objects if obj.parent not in objects.all_objects[:]]
        found = as_post_and_panel(found)
    is_few = isinstance(found, list | tuple) and len(found) in (1, 2)
    if not (is_few and all(isinstance(obj, Object) for obj in found)):
        raise GreenswardError(
            f"objects cannot be {objects!r:.60}: "
            "give a panel, a post and a panel, or a collection that holds just those"
        )
    return dict(zip(SOURCES[-len(found) :], found, strict=True))


def _length_of(obj: Object) -> float:
    return max(max(x.dimensions[:2]) for x in (obj, *obj.children_recursive))


def as_post_and_panel(objects: Sequence[Object]) -> list[Object]:
    return sorted(objects, key=_length_of)


def _checked_curve(given: object) -> Object:
    """The curve that was given. Another fence stands for its curve."""
    obj = checked_object(given, "curve")
    return obj[CURVE_KEY] if is_fence(obj) else obj


def _check_length(curve: Object) -> None:
    steps = np.concatenate([np.diff(line.points[:, :2], axis=0) for line in lines_of(curve)])
    length = np.linalg.norm(steps, axis=1).sum()
    if not 0.1 <= length <= LONGEST:
        raise GreenswardError(
            f"The curve {curve.name!r} is {length:,.6g} m long as seen from above: "
            f"a fence needs one of 0.1 to {LONGEST:,} m"
        )


@action()
def add_fence(
    ground: Object | ObjectHandle,
    curve: Object | ObjectHandle,
    *,
    objects: Object | Sequence[Object] | Collection | None = None,
    **settings: Any,
) -> Fence:
    """Build a fence, a wall or a hedge on a ground, straight below a curve.

    The curve may be anything else as well, such as a region's outline. `objects` are the user's own
    panel, or post and panel.
    """
    ground, curve = checked_ground(ground), _checked_curve(curve)
    values = checked(FENCE, _given_objects(objects) | settings, "fence")
    check_lines(curve, "fence")
    _check_length(curve)
    check_over_land(curve, tiles_around(ground))
    make_ground(ground)
    number = 1 + max((x.get(NUMBER, 0) for x in with_role(bpy.data.objects, STRUCTURE)), default=0)
    obj = new_fence(ground, curve, _NAMES.get(values.get("kind", ""), "Fence"))
    obj[NUMBER] = number
    fence = Fence(obj)
    fence.update(**values)
    request_upkeep(scene_of(ground), needs_weather=True)
    return fence


@action()
def add_fence_through(
    ground: Object | ObjectHandle,
    points: Sequence[Sequence[float]],
    is_closed: bool = False,
    has_corners: bool = False,
    **settings: Any,
) -> Fence:
    """A fence along a new curve through world positions."""
    ground = checked_ground(ground)
    curve = new_curve(ground, DRAWN, points, is_closed)
    curve.name = curve.data.name = f"{_NAMES.get(settings.get('kind', ''), 'Fence')} Curve"
    if has_corners:
        sharpen(curve)
    return add_fence(ground, curve, **settings)
