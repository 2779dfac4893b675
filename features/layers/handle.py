"""A ground's layers, and their weights."""

from collections.abc import Iterable, Iterator
from numbers import Integral
from typing import Any

import bpy
import numpy as np
from bpy.types import ID, Modifier, Node, Object

from ...blender.actions import action, request_purge, request_upkeep
from ...blender.blocks import exists
from ...blender.evaluation import attribute_array, evaluated, new_probe, reveal
from ...blender.modifiers import add_modifier, input_of, modifier_of, modifiers_of, set_inputs
from ...blender.objects import scene_of
from ...blender.slots import Slot, checked, node_slot
from ...blender.transactions import assign, on_commit, scratch
from ...core.attributes import LAYER as LAYER_ATTRIBUTE
from ...core.errors import GreenswardError
from ...core.setting import Setting
from ...core.stamps import with_role
from ...formats import layer_script
from ...formats.layer_types import MAX_LAYERS
from ...nodes.field import masks
from ...nodes.field.masks import layer_probe
from ...nodes.grass.roots import scatter
from ...nodes.plants.placement import sow_scatter
from ...settings.ground import CONDITIONS, LAYER
from ..ground_groups import LOOK, RULES, is_ground
from ..handle import Handle, settings_of
from ..levels import wire_level
from .chain import (
    NODE_SUFFIXES,
    add_nodes,
    layer_keys,
    link_textures,
    remove_nodes,
    rewire,
    rewire_on_undo,
)

# A layer's name is part of an attribute's name, which Blender cuts short if it is long.
_MAX_NAME_BYTES = 48
# The conditions whose minimum must not exceed their maximum. Exposure is a range of bearings, which
# may run backward, through north.
_ORDERED = [name for name in CONDITIONS if name != "exposure"]


class Layer(Handle):
    """One layer of a ground."""

    _SETTINGS = LAYER

    def __init__(self, ground: Object, key: str) -> None:
        self._ground, self._key = ground, key

    @property
    def _block(self) -> ID:
        return self._ground.get(RULES) or self._ground

    def _slot(self, setting: Setting) -> Slot:
        tree = self._node.id_data if setting.home == "rule" else self._ground[LOOK]
        return node_slot(tree, self._key + NODE_SUFFIXES[setting.home], setting)

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        check_ranges(values, _ORDERED)
        return with_conditions_on(_open_conditions(self, values) | values)

    def _changed(self, values: dict[str, Any]) -> None:
        on_commit(link_textures, self._ground)

    @property
    def _node(self) -> Node:
        if not (exists(self._ground) and is_ground(self._ground)):
            raise self._gone()
        if self._key not in self._ground[RULES].nodes:
            raise GreenswardError("This layer was removed: take one from the ground's layers")
        return self._ground[RULES].nodes[self._key]

    @property
    def name(self) -> str:
        return self._node.inputs["Name"].default_value

    @name.setter
    @action()
    def name(self, name: str) -> None:
        if name != self.name:
            _free_name(self._ground, name)
            for mask in _masks_of(self._ground, self.name):
                set_inputs(mask, {"Layer": name})
            assign(self._node.inputs["Name"], default_value=name)

    @action()
    def move(self, index: int) -> None:
        """Put the layer at a place in the list, counted from 0."""
        if not isinstance(index, Integral):
            raise GreenswardError(f"index cannot be {index!r:.60}: give a whole number")
        keys = [key for key in layer_keys(self._ground) if key != self._node.name]
        keys.insert(min(max(index, -MAX_LAYERS), MAX_LAYERS), self._key)
        rewire_on_undo(self._ground)
        rewire(self._ground, keys)

    @action()
    def remove(self) -> None:
        key = self._node.name
        rewire_on_undo(self._ground)
        remove_nodes(self._ground, key)
        rewire(self._ground)
        request_upkeep(scene_of(self._ground))
        request_purge()

    def __repr__(self) -> str:
        return f"<Layer {self.name!r}>"


def key_of(layer: Layer) -> str:
    """The key that identifies a layer within its ground, whatever its name and position."""
    return layer._key


def ground_of(layer: Layer) -> Object:
    return layer._ground


def with_conditions_on(values: dict[str, Any]) -> dict[str, Any]:
    """Add to `values` the switch of each condition whose range is given, turned on."""
    ranged = [name for name in CONDITIONS if {f"{name}_min", f"{name}_max"} & set(values)]
    return dict.fromkeys(ranged, True) | values


def check_ranges(values: dict[str, Any], names: Iterable[str]) -> None:
    for name in names:
        low, high = values.get(f"{name}_min"), values.get(f"{name}_max")
        if low is not None and high is not None and low > high:
            raise GreenswardError(f"{name}_min {low:g} is above {name}_max {high:g}: swap them")


def open_ends(handle: Handle, values: dict[str, Any], names: Iterable[str]) -> dict[str, float]:
    """For each range of which only one end is given, the other end at its extreme value.

    An end that was set earlier stays as it is.
    """
    settings, implied = settings_of(handle), {}
    for name in names:
        low, high = settings[f"{name}_min"], settings[f"{name}_max"]
        for given, other, farthest in ((low, high, high.high), (high, low, low.low)):
            is_unset = getattr(handle, other.name) == other.default
            if given.name in values and other.name not in values and is_unset:
                implied[other.name] = float(farthest)
    return implied


def _open_conditions(layer: Layer, values: dict[str, Any]) -> dict[str, Any]:
    """A minimum alone means "from here up", and a maximum alone "up to here"."""
    names = [name for name in CONDITIONS if not getattr(layer, name)]
    implied: dict[str, Any] = open_ends(layer, values, names)
    for name in _ORDERED:
        low, high, above = (f"{name}_{part}" for part in ("min", "max", "and_above"))
        # A weight blends from one end of the range to the other, so the maximum must be near. "And
        # above" then keeps the range open.
        if high in implied and values.keys() & {f"{name}_blend_min", f"{name}_blend_max", above}:
            implied |= {high: max(values[low], LAYER[high].default), above: True}
    return implied


def _masks_of(ground: Object, name: str) -> Iterator[Modifier]:
    """The mask modifiers that read a layer."""
    for field in with_role(bpy.data.objects, "field"):
        first = modifier_of(field, scatter.role) or modifier_of(field, sow_scatter.role)
        if first and input_of(first, "Ground").value == ground:
            stages = modifiers_of(field, masks.mask.role)
            yield from (mask for mask in stages if input_of(mask, "Layer").value == name)


def layers_of(ground: Object) -> list[Layer]:
    return [Layer(ground, key) for key in layer_keys(ground)]


def turf_of(ground: Object) -> Layer | None:
    """The first layer that is mostly grass."""
    return next((layer for layer in layers_of(ground) if layer.grass > 0.5), None)


def checked_name(name: object) -> str:
    if not (isinstance(name, str) and name.strip()):
        raise GreenswardError(f"A layer cannot be named {name!r}: give it some text")
    if len(name.encode(errors="replace")) > _MAX_NAME_BYTES or not name.isprintable():
        raise GreenswardError(
            f"A layer cannot be named {name!r:.60}: give one line of up to {_MAX_NAME_BYTES} bytes"
        )
    return name


def _free_name(ground: Object, name: str) -> str:
    if checked_name(name) in [layer.name for layer in layers_of(ground)]:
        raise GreenswardError(f"{ground.name!r} has a layer named {name!r}: pick another name")
    return name


def add_layer(ground: Object, name: str, settings: dict[str, Any]) -> Layer:
    keys = layer_keys(ground)
    if len(keys) >= MAX_LAYERS:
        raise GreenswardError(f"A ground has at most {MAX_LAYERS} layers: remove one first")
    color, grass = layer_script.look_for(_free_name(ground, name))
    values = checked(LAYER, {"color": color, "grass": grass} | settings, "layer")
    key = next(f"Layer {n}" for n in range(1, MAX_LAYERS + 1) if f"Layer {n}" not in keys)
    rewire_on_undo(ground)
    add_nodes(ground, key, name)
    layer = Layer(ground, key)
    layer.update(**values)
    rewire(ground, [*keys, key])
    request_upkeep(scene_of(ground))
    return layer


def replace_layers(ground: Object, loaded: dict[str, dict[str, Any]]) -> list[Layer]:
    for layer in layers_of(ground):
        layer.remove()
    return [add_layer(ground, name, values) for name, values in loaded.items()]


def weights(ground: Object) -> dict[str, np.ndarray]:
    """Each layer's weight at the ground's vertices, from the very group that thins the grass."""
    with scratch():
        scene = scene_of(ground)
        reveal([ground], scene)
        probe = new_probe(scene)
        first = add_modifier(probe, layer_probe.tree())
        set_inputs(first, {"Ground": ground})
        wire_level(first, ground)
        add_modifier(probe, ground[RULES])
        mesh = evaluated(probe).data
        total = attribute_array(mesh, masks.LAYER_TOTAL)
        names = [layer.name for layer in layers_of(ground)]
        return {name: attribute_array(mesh, LAYER_ATTRIBUTE + name) / total for name in names}
