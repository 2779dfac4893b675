"""Gathers like props into pools, since Blender's time on a frame grows with the objects it moves.

A pool is a prop that the upkeep owns, with one more stage, which gives it a root for each prop on
a list. The pooled props then do nothing on a new frame. A pool holds nothing that its props do
not, so one that no longer fits them is removed and made anew.
"""

from collections import defaultdict
from collections.abc import Hashable
from functools import cache
from operator import attrgetter
from typing import NamedTuple

import bpy
from bpy.types import Collection, Object, Scene, ViewLayer

from ...blender.actions import request_purge
from ...blender.applied import keep_transform
from ...blender.blocks import copy_with_own_keys
from ...blender.drivers import undrive
from ...blender.lists import is_list, lists_of, new_list, objects_beside, real_objects, scenes_with
from ...blender.modifiers import (
    add_modifier,
    delete_modifier,
    input_of,
    modifier_of,
    modifiers_of,
    path_of,
    set_inputs,
)
from ...blender.motion import moves
from ...blender.objects import ON_GROUND
from ...blender.slots import Slot, modifier_slot
from ...blender.transactions import plain
from ...core.found import Found
from ...core.setting import snake
from ...core.stamps import LISTS, ROLE, is_editable, role_of, with_role
from ...nodes.field.masks import mask
from ...nodes.plants.instances import watch_camera
from ...nodes.plants.models import grow_plants
from ...nodes.plants.placement import VARIANTS, sow_prop
from ...nodes.plants.pools import pooled_prop, sow_pool
from ...settings.scatter import DRESS, PLANT, SOW_PROP
from ..feature import UpkeepPass
from ..field.libraries import species_of, species_text
from ..field.masks import wire_prop_masks
from ..field.pooled import OWN_INPUTS, POOLED, SINGLE, TEMPLATE, is_pooled, unpool
from ..field.scatters import NUMBER, field_behind, field_of, is_prop, is_scatter, view_of
from ..ground_groups import GROUND_KEY
from .converting import VISIBILITY
from .hulls import hull_of

# Fewer like props than this draw themselves.
FEWEST_POOLED = 16
_LIST = "pool"
_SHARED = [setting for setting in PLANT.values() if setting.home != SOW_PROP]
# The custom properties that mirror the settings for the user's own objects. See `note_sources`.
_MIRRORS = {f"gs_{snake(x.key)}": x for x in _SHARED if x.kind in ("object", "collection")}
_visibility = attrgetter(*VISIBILITY)
# The look of each pooled prop when the pools were last sorted, by session ID.
_looks: dict[int, "_Look"] = {}


def is_pool(obj: Object) -> bool:
    return is_scatter(obj) and modifier_of(field_of(obj), sow_pool.role) is not None


def _list_of(pool: Object) -> Found[Collection]:
    return input_of(modifier_of(field_of(pool), sow_pool.role), "Props").value


def _view(prop: Object) -> Object:
    """The view that holds the settings which a prop or a pool may share with others."""
    return prop.get(TEMPLATE) or view_of(prop)


def _shared_slots(view: Object) -> list[Slot]:
    field = field_behind(view)
    return [modifier_slot(view if x.home == DRESS else field, x) for x in _SHARED]


def _settings(view: Object) -> Hashable:
    """A value that is equal for views whose plants are alike on every frame."""
    slots = _shared_slots(view)
    if any(slot.is_animated() for slot in slots):
        return view
    # Two species of the user's may have one name.
    species = species_of(field_behind(view))
    return (species and species_text(species), *(plain(slot.owner.value) for slot in slots))


def _first_seed(prop: Object) -> int:
    """The first of the run of seeds, whose shapes one pool holds, that a prop's seed is in."""
    stage = modifier_of(prop, pooled_prop.role) or modifier_of(field_of(prop), sow_prop.role)
    return input_of(stage, "Seed").value // VARIANTS * VARIANTS


class _Look(NamedTuple):
    """All that a pool has in common with its props, apart from settings and collections."""

    hidden: tuple[bool, ...]
    rest: Hashable


def _hidden(obj: Object, layers: list[ViewLayer]) -> tuple[bool, ...]:
    return tuple([obj.hide_get(view_layer=layer) for layer in layers])


def _look(obj: Object, layers: list[ViewLayer]) -> _Look:
    rest = obj.get(GROUND_KEY), obj.get(NUMBER), obj.color[:], _first_seed(obj), _visibility(obj)
    return _Look(_hidden(obj, layers), rest)


def may_be_pooled(prop: Object) -> bool:
    """Whether a prop stands still, and has nothing of the user's that needs its own geometry."""
    if animation := prop.animation_data:
        # Only a prop that draws itself has drivers of ours, and they are on its modifiers.
        ours = () if role_of(prop) == POOLED else ("modifiers[",)
        is_driven = any(not curve.data_path.startswith(ours) for curve in animation.drivers)
        if animation.action or animation.nla_tracks or is_driven:
            return False
    return not (
        prop.rigid_body
        or SINGLE in prop
        or moves(prop.parent, set())
        or any(constraint.name != ON_GROUND for constraint in prop.constraints)
        or any(x.type != "NODES" or not role_of(x.node_group) for x in prop.modifiers)
    )


def _fits_as_before(prop: Object, layers: list[ViewLayer]) -> bool:
    is_fit = is_pooled(prop) and may_be_pooled(prop)
    return is_fit and _looks.get(prop.session_uid) == _look(prop, layers)


def _is_hidden_as_before(prop: Object, layers: list[ViewLayer]) -> bool:
    look = _looks.get(prop.session_uid)
    return look is not None and look.hidden == _hidden(prop, layers)


def _as_template(view: Object) -> Object:
    """Cut a view and its field off from their prop and its scene, so that others can share them."""
    field = field_behind(view)
    grow = modifier_of(field, grow_plants.role)
    for constraint in field.constraints:
        constraint.target = None
    undrive(field, path_of(grow, "Sun"))
    set_inputs(grow, {"Casters": None, "Sun": (0.0, 0.0, 0.0)})
    set_inputs(modifier_of(field, sow_prop.role), {"Ground": None})
    if camera := modifier_of(view, watch_camera.role):
        delete_modifier(camera)
    return view


def pool_prop(prop: Object, template: Object | None = None) -> None:
    """Take a prop's own hidden objects away. Without a template, they become its template."""
    field, view = field_of(prop), view_of(prop)
    grow, sow = modifier_of(field, grow_plants.role), modifier_of(field, sow_prop.role)
    values = {key: input_of(sow, key).value for key in OWN_INPUTS}
    values["Hull"] = hull_of(species_of(field))
    values["Hull Height"] = input_of(grow, "Height").value
    prop[ROLE], prop[TEMPLATE] = POOLED, template or _as_template(view)
    for modifier in list(prop.modifiers):
        delete_modifier(modifier)
    prop.animation_data_clear()
    set_inputs(add_modifier(prop, pooled_prop.tree()), values)
    keep_transform(prop)


def _follow_sources(props: list[Object]) -> None:
    """Give the props of a copied scene a template that plants the copies of the user's objects."""

    @cache
    def fitting(view: Object, *sources: object) -> Object:
        field = field_behind(view)
        if tuple(modifier_slot(field, x).owner.value for x in _MIRRORS.values()) == sources:
            return view
        view, field = copy_with_own_keys(view), copy_with_own_keys(field)
        set_inputs(modifier_of(view, DRESS), {"Field": field})
        for setting, source in zip(_MIRRORS.values(), sources, strict=True):
            modifier_slot(field, setting).write(setting, source)
        return view

    for prop in props:
        if (view := fitting(prop[TEMPLATE], *map(prop.get, _MIRRORS))) != prop[TEMPLATE]:
            prop[TEMPLATE] = view


def _homes(objects: set[Object]) -> dict[Object, list[Collection]]:
    """The user's collections that each object is in. `users_collection` would search them anew."""
    homes: dict[Object, list[Collection]] = defaultdict(list)
    for collection in (*(scene.collection for scene in bpy.data.scenes), *bpy.data.collections):
        for obj in () if is_list(collection) else objects.intersection(collection.objects):
            homes[obj].append(collection)
    return homes


def _new_pool(like: Object, homes: list[Collection], scene: Scene) -> Object:
    pool = like.copy()
    pool.name, pool.data = f"{like.name.partition('.')[0]} Pool", like.data.copy()
    pool.parent, pool.hide_select = None, True
    pool.constraints.clear()
    pool.matrix_basis.identity()
    unpool(pool)
    pool[TEMPLATE], field = like[TEMPLATE], field_of(pool)
    set_inputs(modifier_of(field, sow_prop.role), {"Seed": _first_seed(like)})
    stage = add_modifier(field, sow_pool.tree(), modifier_of(field, grow_plants.role))
    set_inputs(stage, {"Props": new_list(scene, _LIST)})
    for collection in homes:
        collection.objects.link(pool)
    for layer in [layer for layer in scene.view_layers if like.hide_get(view_layer=layer)]:
        layer.update()
        pool.hide_set(True, view_layer=layer)
    return pool


def _has_own_list(pool: Object) -> bool:
    """False for a pool that was appended or copied with its scene, and reads other props."""
    listed = _list_of(pool)
    return bool(listed and set(scenes_with(listed)) & set(pool.users_scene))


def _fill(pool: Object, props: list[Object]) -> None:
    members = _list_of(pool).objects
    present = set(members)
    for obj in present.difference(props):
        members.unlink(obj)
    for obj in [obj for obj in props if obj not in present]:
        members.link(obj)


def _drop_idle_lists(scene: Scene, pools: list[Object]) -> None:
    parent, used = lists_of(scene), set(map(_list_of, pools))
    for listed in with_role(parent.children if parent else (), f"{LISTS}.{_LIST}"):
        # A linked copy of the scene shares the lists, and may have other objects.
        if listed not in used and listed not in map(
            _list_of, filter(is_pool, objects_beside(listed))
        ):
            bpy.data.collections.remove(listed)


def _kept_single(scene: Scene) -> set[Object]:
    """The fields of the props that the sidebar shows, or that a mask keeps near to."""
    masks = [
        x for field in with_role(bpy.data.objects, "field") for x in modifiers_of(field, mask.role)
    ]
    active = [field_of(layer.objects.active) for layer in scene.view_layers]
    return {*active, *(input_of(modifier, "Scatter").value for modifier in masks)}


def _sort(scene: Scene, pooled: list[Object], singles: list[Object], pools: list[Object]) -> bool:
    """Pool and unpool props, and give each group a pool. True if more than lists changed."""
    _follow_sources(pooled)
    homes, settings = _homes({*pooled, *singles, *pools}), cache(_settings)
    layers, kept = list(scene.view_layers), _kept_single(scene)
    free = [*pooled, *(obj for obj in singles if field_of(obj) not in kept)]
    looks = {prop: _look(prop, layers) for prop in free if may_be_pooled(prop)}
    groups: dict[Hashable, list[Object]] = defaultdict(list)
    for prop, look in looks.items():
        if all(collection.is_editable for collection in homes[prop]):
            groups[look, settings(_view(prop)), *homes[prop]].append(prop)
    groups = {key: props for key, props in groups.items() if len(props) >= FEWEST_POOLED}
    staying = {prop for props in groups.values() for prop in props}
    leaving, arriving = set(pooled) - staying, staying.intersection(singles)
    fitting: dict[Hashable, Object] = {
        (_look(pool, layers), settings(_view(pool)), *homes[pool]): pool
        for pool in pools
        if _has_own_list(pool) and pool.get(TEMPLATE)
    }
    idle = set(pools) - {fitting.get(key) for key in groups}
    is_changed = bool(leaving or arriving or idle or groups.keys() - fitting.keys())
    for pool in idle:
        bpy.data.objects.remove(pool)
    for prop in leaving:
        unpool(prop)
    for key, props in groups.items():
        # The pooled props come first, so the first prop has a template if any has.
        for prop in [prop for prop in props if prop in arriving]:
            pool_prop(prop, props[0].get(TEMPLATE))
        if key not in fitting:
            fitting[key] = _new_pool(props[0], homes[props[0]], scene)
        _fill(fitting[key], props)
    _drop_idle_lists(scene, [fitting[key] for key in groups])
    _looks.update((prop.session_uid, looks[prop]) for prop in staying)
    return is_changed


def _edited_props(upkeep: UpkeepPass) -> list[Object]:
    """The pooled props that the user may have changed. Those that follow their ground are not."""
    if upkeep.edited is None:
        return [obj for obj in with_role(upkeep.objects, POOLED) if obj.select_get()]
    edited = set(upkeep.edited)
    props = [x for x in with_role(upkeep.edited, POOLED) if isinstance(x, Object)]
    return [obj for obj in props if obj.get(GROUND_KEY) not in edited]


def wire_pools(upkeep: UpkeepPass) -> None:
    scene, edited = upkeep.scene, list(filter(is_editable, _edited_props(upkeep)))
    for prop in edited:
        keep_transform(prop)
    if upkeep.edited is not None:
        # Blender reports the hiding of an object as an edit of its scene.
        doubted = with_role(upkeep.objects, POOLED) if scene in upkeep.edited else []
        layers = list(scene.view_layers)
        if all(_fits_as_before(prop, layers) for prop in edited) and all(
            _is_hidden_as_before(prop, layers) or not is_editable(prop) for prop in doubted
        ):
            return
    drawn = list(filter(is_editable, filter(is_scatter, with_role(upkeep.objects, "scatter"))))
    pools = list(filter(is_pool, drawn))
    singles = [obj for obj in drawn if is_prop(obj) and obj not in pools]
    pooled = list(filter(is_editable, filter(is_pooled, with_role(upkeep.objects, POOLED))))
    if not (pools or pooled or len(singles) >= FEWEST_POOLED):
        _drop_idle_lists(scene, [])
    elif _sort(scene, pooled, singles, pools):
        upkeep.objects, upkeep.edited = real_objects(scene), None
        for field in filter(is_editable, with_role(bpy.data.objects, "field")):
            wire_prop_masks(field)
        request_purge()
