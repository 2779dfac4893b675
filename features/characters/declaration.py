"""The feature declaration for characters. In a recipe, a character is part of a prop."""

from collections.abc import Iterator

from bpy.types import Object, Scene

from ...blender.motion import rig_of
from ...blender.objects import scene_of
from ...core.stamps import is_editable
from ...landform.views import LEAD, Landmarks
from ...settings.actors import CHARACTER
from ..feature import Chapter, Feature, UpkeepPass
from ..markers import marker_of
from ..records import CharacterRecord, Record
from .handle import (
    MARKERS,
    Character,
    add_character,
    bake_trails,
    characters,
    follow_rig,
    renew_motion,
)


def _handle_of(obj: Object) -> Character | None:
    return next((c for c in characters(scene_of(obj)) if c.object == obj), None)


def _find(scene: Scene) -> list[Character]:
    return [member for member in characters(scene) if member.object]


def _wire(upkeep: UpkeepPass) -> None:
    MARKERS.wire(upkeep)
    for member in _find(upkeep.scene):
        if is_editable(marker_of(member)) and upkeep.touches(member.object, rig_of(member.object)):
            follow_rig(member)


def _describe(scene: Scene) -> list[Record]:
    return [
        CharacterRecord(member.object, member.bone, member.settings()) for member in _find(scene)
    ]


def _landmarks(ground: Object) -> Iterator[Landmarks]:
    for obj in {member.object for member in _find(scene_of(ground))}:
        yield Landmarks.at([obj.matrix_world.translation], 0, LEAD)


FEATURE = Feature(
    "characters",
    "OUTLINER_OB_ARMATURE",
    api=(
        add_character,
        bake_trails,
        characters,
    ),
    reference=(Chapter("Character", CHARACTER, "`add_character()`, `[props.character]`"),),
    find=_find,
    handle_of=_handle_of,
    hidden_roles=("character",),
    arrive=MARKERS.arrive,
    separate=MARKERS.separate,
    prune=MARKERS.prune,
    wire=_wire,
    sample=lambda upkeep: renew_motion(upkeep.scene),
    landmarks=_landmarks,
    describe=_describe,
)
