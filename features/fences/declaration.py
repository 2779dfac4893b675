"""The feature declaration for fences."""

from collections.abc import Iterator
from functools import partial

from bpy.types import Object, Scene

from ...blender.evaluation import ground_height
from ...blender.modifiers import modifier_of, set_inputs
from ...blender.objects import scene_of
from ...core.errors import GreenswardError
from ...core.setting import with_defaults
from ...landform.views import Landmarks
from ...nodes.fences.stages import build_fence
from ...settings.fence import FENCE, FENCE_DEFAULTS, FENCE_POINTS
from ...settings.scatter import OWN
from ...shaders.structures import STRUCTURE_MATERIAL, new_structure_material
from ..curve_points import is_cyclic, saved_lines
from ..curves import kind_of
from ..feature import Chapter, Feature
from ..field.scatters import NUMBER
from ..field.structures import CURVE_KEY, new_structure_probe, structure_field, structure_record
from ..ground_groups import GROUND_KEY
from ..records import GatesRecord, Record
from ..scatter.declaration import scatter_record
from ..sections import Saving, Section, Table, Target, tidy_number
from . import wiring
from .handle import Fence, add_fence, add_fence_through, fences_in
from .hedges import HEDGE_LIBRARY, Bushes, has_bushes
from .parts import LINE, is_fence, leaves_of, line_of

# The most landmarks that one fence gives, and the interest of each.
_MOST_LANDMARKS, _INTEREST = 100, 0.8


def _handle_of(obj: Object) -> Fence | None:
    """The fence of an object. A curve that is nothing else stands for the first fence on it."""
    if is_fence(obj):
        return Fence(obj)
    if wiring.IS_FENCED not in obj or kind_of(obj) or not obj.users_scene:
        return None
    return next((x for x in fences_in(scene_of(obj)) if x.object.get(CURVE_KEY) == obj), None)


def _fences_on(ground: Object) -> list[Fence]:
    """Oldest first, since the age of two fences decides which gives way."""
    fences = [x for x in fences_in(scene_of(ground)) if x.object.get(GROUND_KEY) == ground]
    return sorted(fences, key=lambda fence: fence.object.get(NUMBER, 0))


def _build(target: Target, tables: list[Table]) -> None:
    for table in tables:
        values, ground = with_defaults(FENCE_POINTS, table), target.ground
        if len(places := values.pop("points")) < 2:
            raise GreenswardError(f"A fence's points cannot be {places!r}: give two or more")
        points = [(x, y, ground_height(ground, x, y) + 0.3) for x, y in places]
        add_fence_through(ground, points, values.pop("closed"), values.pop("corners"), **values)


def _saved_curve(curve: Object) -> list[Table]:
    """The curve's control points if they rebuild it, or else all of its points."""
    is_closed = is_cyclic(curve)
    lines, is_smooth = saved_lines(curve, is_closed)
    shape = {"closed": is_closed, "corners": not is_smooth}
    shape = {name: True for name, is_so in shape.items() if is_so}
    return [shape | {"points": tidy_number(line[:, :2])} for line in lines]


def _save(saving: Saving) -> list[Table]:
    tables = []
    for fence in _fences_on(saving.ground):
        obj = fence.object
        if obj not in saving.objects:
            saving.lost.append(f"{obj.name!r}, since it does not render")
            continue
        saving.hold(obj)
        saving.hold(fence.curve)
        saving.note_keys(obj.name, structure_field(obj), line_of(obj), leaves_of(obj))
        if fence.kind == OWN:
            saving.lost.append(f"The objects of {obj.name!r}")
        # If left out, these would be read back as the kind's defaults and not the general ones.
        table = saving.table(fence) | {
            name: saving.value(FENCE[name], getattr(fence, name))
            for name in FENCE_DEFAULTS[fence.kind]
        }
        tables += [table | shape for shape in _saved_curve(fence.curve)]
    return tables


def _new_gate_probes(obj: Object, scene: Scene, opening: float) -> tuple[Object, Object]:
    """These read a copy of the field, so that no grass has to follow the gates."""
    field = structure_field(obj).copy()
    field.animation_data_clear()
    set_inputs(modifier_of(field, build_fence.role), {FENCE["gate_opening"].key: opening})
    drawn, collider = (new_structure_probe(obj, scene, x, field) for x in (False, True))
    return drawn, collider


def _describe(scene: Scene) -> Iterator[Record]:
    for fence in fences_in(scene):
        yield structure_record(fence.object, scene)
        if fence.gates:
            probes = partial(_new_gate_probes, fence.object, scene)
            yield GatesRecord(fence.object, fence.settings(), probes)
        if has_bushes(fence.object):
            yield scatter_record(Bushes(fence.object), scene)


def _landmarks(ground: Object) -> Iterator[Landmarks]:
    for fence in _fences_on(ground):
        if len(roots := fence.roots()):
            yield Landmarks.at(roots[:: len(roots) // _MOST_LANDMARKS + 1], fence.height, _INTEREST)


FEATURE = Feature(
    "fences",
    "MOD_ARRAY",
    api=(add_fence,),
    reference=(
        Chapter(
            "Fence",
            FENCE | FENCE_POINTS,
            "`add_fence()`, `[[fences]]`; the curve in recipes only",
            FENCE_DEFAULTS,
        ),
    ),
    find=fences_in,
    handle_of=_handle_of,
    hidden_roles=("field", "view", LINE, HEDGE_LIBRARY),
    arrive=wiring.arrive,
    separate=wiring.separate,
    prune=wiring.prune,
    wire=wiring.wire,
    rebuilds={("MATERIAL", STRUCTURE_MATERIAL): lambda _old, _replaced: new_structure_material()},
    sections=(
        Section(
            "fences",
            FENCE | FENCE_POINTS,
            _build,
            _save,
            item="fence",
            seed="seed",
            places={"points": 0},
        ),
    ),
    landmarks=_landmarks,
    describe=_describe,
)
