"""The feature declaration for drifts."""

from bpy.types import Scene

from ...blender.applied import keep_transform
from ...blender.modifiers import input_of, modifier_of, set_inputs
from ...core.stamps import is_editable, with_role
from ...nodes.forces.drift import drift as drift_group
from ...settings.drift import DRIFT, DRIFT_DEFAULTS
from ...shaders.drift import new_flake_material, new_glow_material
from ..feature import Chapter, Feature, UpkeepPass
from ..field.wiring import wire_camera, wire_wind
from ..ground_groups import GROUND_KEY
from ..handle import write_quietly
from ..records import DriftRecord, Record
from ..sections import Saving, Section, Table, Target
from .handle import STARTED_AS, Drift, add_drift, defaults_of, drifts, handle_of


def _wire(upkeep: UpkeepPass) -> None:
    own = filter(is_editable, with_role(upkeep.objects, "drift"))
    for drift in filter(None, map(handle_of, own)):
        obj, modifier = drift.object, modifier_of(drift.object, drift_group.role)
        keep_transform(obj)
        # The sidebar writes the kind directly, so a newly picked kind gets its defaults here.
        if obj.get(STARTED_AS) != drift.kind:
            for name, value in defaults_of(drift.kind).items():
                write_quietly(drift, name, value)
            obj[STARTED_AS] = drift.kind
        set_inputs(modifier, {"Ground": obj.get(GROUND_KEY)})
        wire_wind(modifier, upkeep.scene, "air")
        wire_camera(modifier, upkeep.scene)


def _build(target: Target, tables: list[Table]) -> None:
    for table in tables:
        add_drift(target.ground, **table)


def _save(saving: Saving) -> list[Table]:
    shown = [drift for drift in drifts(saving.scene) if drift.object in saving.objects]
    for drift in shown:
        saving.hold(drift.object)
    return [saving.table(drift) for drift in shown]


def _record(drift: Drift) -> DriftRecord:
    modifier = modifier_of(drift.object, drift_group.role)
    solid, glow = (input_of(modifier, name).value for name in ("Material", "Glow Material"))
    return DriftRecord(drift.object, drift.object.get(GROUND_KEY), drift.settings(), (solid, glow))


def _describe(scene: Scene) -> list[Record]:
    return list(map(_record, drifts(scene)))


FEATURE = Feature(
    "drifts",
    "PARTICLES",
    api=(
        add_drift,
        drifts,
    ),
    reference=(Chapter("Drift", DRIFT, "`add_drift()`, `[[drifts]]`", DRIFT_DEFAULTS),),
    find=drifts,
    handle_of=handle_of,
    wire=_wire,
    rebuilds={
        ("MATERIAL", "flakes"): lambda _old, _replaced: new_flake_material(),
        ("MATERIAL", "glow"): lambda _old, _replaced: new_glow_material(),
    },
    sections=(Section("drifts", DRIFT, _build, _save, item="drift", seed="seed"),),
    describe=_describe,
)
