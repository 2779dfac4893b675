"""The feature declaration for what water and rain do to a scene. It has no handles of its own."""

from bpy.types import Scene

from ...blender.lists import list_of, real_objects
from ...core.stamps import with_role
from ...settings.weather import HAS_RAIN
from ...shaders.foam import new_foam_material
from ..characters.handle import WATERS
from ..feature import Feature, UpkeepPass
from ..records import FoamRecord, Record
from .effects import EFFECTS, PROBE, watery_grounds, wire_effects
from .rain import may_be_wet, own_drifts, sample_roofs, wire_rain
from .solids import list_solids


def _wire(upkeep: UpkeepPass) -> None:
    scene, drifts = upkeep.scene, own_drifts(upkeep.objects)
    grounds, is_wet = watery_grounds(upkeep), may_be_wet(scene, drifts)
    had_water = bool(list_of(scene, WATERS) or scene.get(HAS_RAIN))
    list_solids(upkeep, bool(grounds) or is_wet, had_water)
    wire_effects(upkeep, grounds)
    wire_rain(scene, drifts, is_wet)


def _describe(scene: Scene) -> list[Record]:
    return [FoamRecord(obj) for obj in with_role(real_objects(scene), EFFECTS)]


FEATURE = Feature(
    "water",
    hidden_roles=("view", PROBE),
    wire=_wire,
    sample=sample_roofs,
    rebuilds={("MATERIAL", "foam"): lambda _old, _replaced: new_foam_material()},
    describe=_describe,
)
