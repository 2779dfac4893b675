"""Carries the values, links and animation of modifiers and group nodes over to rebuilt groups."""

from typing import Any

from bpy.types import ID, bpy_struct

from ..blender.animation import all_curves
from ..blender.sockets import (
    Place,
    defaults_in,
    groups_in,
    inputs_in,
    links_of,
    set_group,
    set_links,
)
from ..blender.transactions import on_undo, plain
from ..core.stamps import role_of, version_of
from ..features.feature import Replaced
from .changes import WEATHER_GROUP
from .curves import Indices, Reader, move_curve, move_reader
from .steps import current_key, dropped_keys, kept_values


def _choices(struct: bpy_struct, key: str) -> dict[str, int]:
    """The number of each item of a menu. Keyframes hold these, and a rebuild may change them."""
    items = getattr(struct.bl_rna.properties[key], "enum_items", ())
    return {item.identifier: item.value for item in items}


def _resolves(block: ID, path: str) -> bool:
    try:
        block.path_resolve(path)
    except ValueError:
        return False
    return True


class Holdings:
    """The values, links and F-curves of some group nodes of a tree, or modifiers of an object.

    `heir` is the rebuilt data-block, or `block` itself if that is not rebuilt. `holders` maps the
    name of each node or modifier in `block` to its name in `heir`.
    """

    def __init__(self, name: str, block: Any, heir: Any, holders: dict[str, str]) -> None:
        self.name, self.block, self.heir, self.holders = name, block, heir, holders
        self.groups = {holder: groups_in(block)[holder] for holder in holders}
        inputs = {
            place: slot for place, slot in inputs_in(block).items() if place.holder in holders
        }
        self.values = {place: plain(getattr(*slot)) for place, slot in inputs.items()}
        self.defaults = defaults_in(block)
        self.choices = {place: _choices(*slot) for place, slot in inputs.items()}
        self.places = {struct.path_from_id(key): place for place, (struct, key) in inputs.items()}
        self.links = links_of(block, holders)
        self.curves = [(c, c.data_path) for c in all_curves(block) if c.data_path in self.places]
        others = [c.data_path for c in all_curves(block) if c.data_path not in self.places]
        self.other_paths = [path for path in others if _resolves(block, path)]

    def _moved(self, place: Place) -> Place:
        if place.holder not in self.holders:
            return place
        group = self.groups[place.holder]
        key = current_key(role_of(group) or "", place.name, version_of(group))
        return Place(self.holders[place.holder], key)

    def _named(self, place: Place) -> str:
        return f"{place.name} of {place.holder} in {self.name!r}"

    def _put_back(self) -> None:
        for holder, group in self.groups.items():
            set_group(self.block, holder, group)
        for place, (struct, key) in inputs_in(self.block).items():
            if place in self.values and plain(getattr(struct, key)) != self.values[place]:
                setattr(struct, key, self.values[place])
        if self.block.id_type != "OBJECT":
            set_links(self.block, self.holders, self.links)
        self.block.update_tag()

    def swap_groups(self, replaced: Replaced, lost: list[str]) -> None:
        """Point the holders at the new groups.

        This is only for a data-block that is not rebuilt.
        """
        on_undo(self._put_back)
        for holder, group in self.groups.items():
            set_group(self.block, holder, replaced[group])
        if self.block.id_type != "OBJECT":
            moved = [(self._moved(source), self._moved(user)) for source, user in self.links]
            for source, user in set_links(self.block, self.holders, moved):
                lost.append(
                    f"the link from {source.name} of {source.holder} to {self._named(user)}"
                )

    def carry_values(self, replaced: Replaced, lost: list[str]) -> None:
        """Copy the old values over. A new input gets its default, or the value a step declares."""
        inputs, defaults = inputs_in(self.heir), defaults_in(self.heir)
        for place, (struct, key) in inputs.items() if self.heir == self.block else ():
            if place.holder in self.holders and defaults[place] != "":
                setattr(struct, key, defaults[place])
        for holder, group in self.groups.items():
            # The weather's values are properties of the scene, and not inputs of its group.
            if role_of(group) == WEATHER_GROUP:
                continue
            for key, value in kept_values(role_of(group) or "", version_of(group)).items():
                setattr(*inputs[Place(self.holders[holder], key)], value)
        for place, value in self.values.items():
            try:
                setattr(*inputs[self._moved(place)], replaced.get(value, value))
            except (KeyError, TypeError, ValueError):
                group = self.groups[place.holder]
                is_dropped = place.name in dropped_keys(role_of(group) or "", version_of(group))
                if value != self.defaults[place] and not is_dropped:
                    lost.append(
                        f"{self._named(place)}, which was {getattr(value, 'name', value)!r}"
                    )

    def carry_curves(self, readers: list[Reader], lost: list[str]) -> None:
        inputs = inputs_in(self.heir)

        def destination(path: str) -> tuple[str, Indices | None]:
            place = self.places[path]
            if self._moved(place) not in inputs:
                # The input is gone. This path resolves to nothing, but still shows the input's
                # name.
                return f'["{place.name}"]', None
            struct, key = inputs[self._moved(place)]
            now = _choices(struct, key)
            indices = {number: now.get(name) for name, number in self.choices[place].items()}
            return struct.path_from_id(key), indices

        for curve, old in self.curves:
            path, indices = destination(old)
            if not move_curve(curve, path, indices or {}) or indices is None:
                lost.append(f"the keyframes or driver of {self._named(self.places[old])}")
        for reader in readers:
            if reader.source == self.block and reader.path in self.places:
                path, indices = destination(reader.path)
                if not move_reader(reader, path, indices or {}) or indices is None:
                    read = self._named(self.places[reader.path])
                    lost.append(f"the driver of {reader.owner.name!r} that reads {read}")
        gone = [path for path in self.other_paths if not _resolves(self.heir, path)]
        lost += [f"the keyframes or driver of {path} in {self.name!r}" for path in gone]
