"""The feature declaration for grass."""

from dataclasses import replace

from bpy.types import ID, Material, Object, Scene

from ...blender.reshading import ORIGINAL
from ...core.found import Found
from ...core.stamps import FORMAT_VERSION, version_of, with_role
from ...settings.grass import GRASS, MASK, STYLE_DEFAULTS
from ...settings.ground import GROUND
from ...shaders.furrows import FURROWS, new_furrow_material
from ...shaders.grass import new_grass_material
from ..feature import Chapter, Feature, Replaced, UpkeepPass
from ..field.copies import note_sources, settle
from ..field.furrows import furrow_records
from ..field.regions import Place
from ..field.surroundings import surroundings
from ..ground.handle import ground_slot
from ..ground_groups import GROUND_KEY, LOOK, is_ground, on_look, own_grounds
from ..records import Record
from .copies import separate_copies
from .handle import (
    Grass,
    add_grass,
    field_of,
    fields_in,
    follow_keyed_mapping,
    follow_mapping,
    is_grass,
    material_of,
    own_fields,
)
from .material import fit_to_settings
from .probes import field_record
from .recipe import GRASS_SECTION
from .routes import renew_route
from .wiring import note_flowers, note_grass_top, tinted_plant, wire_grass


def _handle_of(obj: Object) -> Grass | None:
    return Grass(obj) if is_grass(obj) else None


# With more fields than this, each has the stages of only the moving things that come near it. With
# fewer, those stages cost little, and a character may go anywhere without the add-on.
_FEW_FIELDS = 4


class _VisitedGrass(Grass):
    """A field whose parts are looked up once, since one pass reads a hundred of its settings."""

    def __init__(self, obj: Object) -> None:
        super().__init__(obj)
        self._parts = super()._field, super()._material

    @property
    def _field(self) -> Object:
        return self._parts[0]

    @property
    def _material(self) -> Found[Material]:
        return self._parts[1]


def _rooted(upkeep: UpkeepPass) -> list[Grass]:
    objects = [grass.object for grass in own_fields(upkeep.objects)]
    return [_VisitedGrass(obj) for obj in objects if is_ground(obj.get(GROUND_KEY))]


def _wire(upkeep: UpkeepPass) -> None:
    scene, around = upkeep.scene, surroundings(upkeep)
    for grass in (fields := _rooted(upkeep)):
        wire_grass(grass, around, len(fields) > _FEW_FIELDS)
        follow_mapping(grass)
        if upkeep.touches(grass.object, field_of(grass.object), material_of(grass.object)):
            fit_to_settings(grass)
        note_sources(grass)
    regions = [Place(tiles[0], curve) for curve, tiles in around.patchwork.tiles.items()]
    for place in [*map(Place, own_grounds(upkeep.objects)), *regions]:
        slot = ground_slot(place.object, GROUND["far_grass"])
        own = [grass for grass in fields if place.holds(grass.object)]
        parts = [part for x in own for part in (x.object, material_of(x.object))]
        is_used = slot.read(GROUND["far_grass"]) or slot.is_animated()
        if is_used and upkeep.touches(place.object[LOOK], *parts):
            note_flowers(place.object[LOOK], own)
    drawn = [obj for obj in with_role(upkeep.objects, "grass") if is_grass(obj)]
    # Reading a setting of older grass would upgrade the file, unless it is linked.
    current = [obj for obj in drawn if obj.library or version_of(obj) == FORMAT_VERSION]
    note_grass_top(scene, [Grass(obj) for obj in current])


def _sample(upkeep: UpkeepPass) -> None:
    # Blender reports no edit that a script follows with a frame change, and a render comes here.
    if len(fields := _rooted(upkeep)) > _FEW_FIELDS:
        around = surroundings(replace(upkeep, edited=[]))
        for grass in fields:
            wire_grass(grass, around, is_one_of_many=True)
    for grass in fields:
        # Only the first scene samples a shared field, or the scenes would overwrite each other.
        if grass.object.users_scene[0] == upkeep.scene:
            renew_route(grass, upkeep.scene)
            follow_keyed_mapping(grass, upkeep.scene)


def _describe(scene: Scene) -> list[Record]:
    fields = fields_in(scene)
    return [*(field_record(grass, scene) for grass in fields), *furrow_records(fields, scene)]


def _rebuilt_plant(old: Material, replaced: Replaced) -> ID | None:
    return on_look(lambda look: tinted_plant(old.get(ORIGINAL), look))(old, replaced)


FEATURE = Feature(
    "grass",
    "STRANDS",
    api=(add_grass,),
    reference=(
        Chapter("Grass", GRASS, "`add_grass()`, `[[grass]]`", STYLE_DEFAULTS),
        Chapter("Mask", MASK, "`add_mask()` of grass or a scatter, `[[grass.masks]]`"),
    ),
    find=fields_in,
    handle_of=_handle_of,
    hidden_roles=("field",),
    arrive=lambda upkeep: settle(upkeep, with_role(upkeep.objects, "grass")),
    separate=separate_copies,
    wire=_wire,
    sample=_sample,
    rebuilds={
        ("MATERIAL", "grass"): on_look(new_grass_material),
        ("MATERIAL", "plant"): _rebuilt_plant,
        ("MATERIAL", FURROWS): lambda _old, _replaced: new_furrow_material(),
    },
    sections=(GRASS_SECTION,),
    describe=_describe,
)
