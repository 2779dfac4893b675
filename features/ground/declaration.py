"""The feature declaration for grounds."""

from collections.abc import Callable

import bpy
from bpy.types import Material, NodeTree, Object, Scene

from ...blender.blocks import copies_among, copy_with_own_keys
from ...blender.lists import real_objects
from ...blender.modifiers import inputs_of, set_inputs
from ...blender.objects import replace_material
from ...blender.sockets import groups_in
from ...core.setting import with_defaults
from ...core.stamps import role_of
from ...core.trees import Group, building
from ...nodes.field import masks
from ...settings.ground import GROUND
from ...shaders import ground as shading
from ...shaders.solid import new_ground_material
from ..feature import Chapter, Feature, Rebuild, Replaced, UpkeepPass
from ..ground_groups import LOOK, RULES, is_ground, on_look, own_grounds, show_look
from ..layers.chain import rewire
from ..levels import follow_level
from ..records import GroundRecord, Record
from ..sections import Saving, Section, Table, Target
from .curve_lists import note_curves, take_back_curves
from .handle import Ground, ground, layer_weights, load_layers, save_layers
from .looks import wire_solid_color, wire_switches


def _handle_of(obj: Object) -> Ground | None:
    return Ground(obj) if is_ground(obj) else None


def _find(scene: Scene) -> list[Ground]:
    return [Ground(obj) for obj in real_objects(scene) if is_ground(obj)]


def _separate_ground(ground: Object) -> None:
    ground[LOOK], ground[RULES] = (copy_with_own_keys(ground[key]) for key in (LOOK, RULES))
    rewire(ground)
    copies: dict[Material, Material] = {}

    def own(material: Material) -> Material:
        if material not in copies:
            copies[material] = copy_with_own_keys(material)
            show_look(copies[material], ground[LOOK])
        return copies[material]

    for slot in ground.material_slots:
        if role_of(slot.material) == "ground":
            replace_material(slot, own(slot.material))
    # The materials of the ground's stages, such as water and dirt, are copied too.
    for modifier in ground.modifiers:
        holder = modifier.type == "NODES" and inputs_of(modifier).get("Material")
        if holder and role_of(modifier.node_group) and role_of(holder.value):
            set_inputs(modifier, {"Material": own(holder.value)})


def _separate(upkeep: UpkeepPass) -> None:
    everywhere = [obj for obj in bpy.data.objects if RULES in obj]
    for copy in copies_among(own_grounds(upkeep.objects), everywhere, lambda obj: obj[RULES]):
        _separate_ground(copy)


def _wire(upkeep: UpkeepPass) -> None:
    note_curves(upkeep)
    for obj in own_grounds(upkeep.objects):
        # A terrain's own upkeep follows its level, once it has taken back an applied transform.
        if role_of(obj) != "terrain":
            follow_level(obj, upkeep.objects)
        wire_switches(obj[LOOK])
        for slot in obj.material_slots:
            if role_of(slot.material) == "ground":
                wire_solid_color(slot.material)


def _with_layers(
    new: Callable[[], NodeTree], layer: Group, add: Callable[[str], object]
) -> Rebuild:
    def rebuild(old: NodeTree, _replaced: Replaced) -> NodeTree:
        tree = new()
        with building(tree):
            for key, group in groups_in(old).items():
                if role_of(group) == layer.role:
                    add(key)
        return tree

    return rebuild


def _build(target: Target, table: Table) -> None:
    ground(target.ground).update(**with_defaults(GROUND, table))


def _apply(target: Target, table: Table) -> None:
    _build(target, table)
    Ground(target.ground).apply_material()


def _save(saving: Saving) -> Table:
    obj = saving.ground
    saving.hold(obj)
    saving.note_keys(obj.name, obj[LOOK], obj[RULES])
    if any(role_of(slot.material) != "ground" for slot in obj.material_slots):
        saving.lost.append(f"The materials of {obj.name!r}")
    return saving.table(Ground(obj))


def _describe(scene: Scene) -> list[Record]:
    return [
        GroundRecord(x.object, x.settings(), x.object[LOOK], x.object[RULES]) for x in _find(scene)
    ]


FEATURE = Feature(
    "ground",
    "MESH_GRID",
    api=(
        ground,
        layer_weights,
        load_layers,
        save_layers,
    ),
    reference=(Chapter("Ground", GROUND, "`ground()` and any terrain, `[ground]`"),),
    find=_find,
    handle_of=_handle_of,
    arrive=take_back_curves,
    separate=_separate,
    wire=_wire,
    rebuilds={
        ("NODETREE", "look"): _with_layers(
            shading.new_look, shading.layer, shading.add_layer_nodes
        ),
        ("NODETREE", "rules"): _with_layers(masks.new_rules, masks.layer, masks.layer),
        ("MATERIAL", "ground"): on_look(new_ground_material),
    },
    sections=(Section("ground", GROUND, _build, _save, _apply, seed="patch_seed"),),
    describe=_describe,
)
