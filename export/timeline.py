"""A scene's keyframes and drivers, sampled for an export, which names those that it leaves out."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from bpy.types import ID, FCurve, NodeSocket, NodeTree, Object, Scene

from ..blender.blocks import tree_of
from ..blender.lists import rendered_objects
from ..blender.motion import moving_curves
from ..blender.sampling import has_only_keyframes, isolated_scene, origin_of, sampled_property
from ..core.setting import Setting
from ..core.stamps import role_of
from ..features.keyed import keyed_settings
from ..features.records import DriftRecord, FieldRecord, GroundRecord, ScatterRecord, WaterRecord
from ..features.weather.probes import played_frames
from .description import Description

_SOCKET_VALUE = ".default_value"
_MOST_NAMED = 30


def _varies(curve: FCurve) -> bool:
    has_keys = len({key.co.y for key in curve.keyframe_points}) > 1
    return not curve.mute and bool(has_keys or curve.driver or curve.modifiers)


def _trees_in(tree: NodeTree | None) -> Iterator[NodeTree]:
    """A material's or a world's tree, and the user's groups inside it."""
    if tree:
        yield tree
        groups = {node.node_tree for node in tree.nodes if node.type == "GROUP"}
        for group in [group for group in groups if not role_of(group)]:
            yield from _trees_in(group)


def listed(names: list[str]) -> str:
    """Names for a message, which stays short however many there are."""
    rest = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + f" and {rest} more" * (rest > 0)


class Timeline:
    """Samples what is animated at each frame that a game repeats, and notes what a writer plays."""

    def __init__(self, description: Description) -> None:
        self._description, self.scene = description, description.scene
        self.frames = played_frames(self.scene)
        # These are found now, since an export goes on to add copies of animated objects as probes.
        self.keyed_settings = list(keyed_settings(self.scene))
        objects = rendered_objects(self.scene)
        self._objects = [x for x in objects if x.type != "CAMERA" or x == self.scene.camera]
        # By data-block, the starts of the data paths that play.
        self._played: dict[ID, tuple[str, ...]] = {}
        self._sockets: dict[NodeTree, dict[tuple[str, str], np.ndarray]] = {}

    def note_played(self, block: ID | None, *starts: str) -> None:
        """Note that some properties need no warning, by how their data paths start."""
        if block:
            self._played[block] = (*self._played.get(block, ()), *starts)

    def samples(self, block: ID, path: str) -> np.ndarray | None:
        """A property at each frame for a writer to play, or None if it does not change."""
        self.note_played(block, path)
        return sampled_property(self.scene, block, path, self.frames)

    def _sample_sockets(self, tree: NodeTree, may_evaluate: bool) -> None:
        paths = {x.data_path for x in moving_curves(tree) if x.is_valid}
        found = self._sockets[tree] = {}
        for path in [path for path in paths if path.endswith(_SOCKET_VALUE)]:
            can_sample = may_evaluate or has_only_keyframes(tree, path)
            samples = sampled_property(self.scene, tree, path, self.frames) if can_sample else None
            if samples is not None:
                socket = tree.path_resolve(path.removesuffix(_SOCKET_VALUE))
                found[socket.node.name, socket.identifier] = samples

    def sample_shaders(self) -> None:
        """Sample the sockets that may have drivers, before a writer reads any evaluated data.

        To sample a driver, Blender evaluates the scene again, which frees that data.
        """
        description = self._description
        owners = [
            x.material for x in (*description.all(FieldRecord), *description.all(WaterRecord))
        ]
        trees = [tree for x in (*owners, *self._painted()) for tree in _trees_in(tree_of(x))]
        for tree in {*trees, *(ground.look for ground in description.all(GroundRecord))}:
            self._sample_sockets(tree, may_evaluate=True)

    def socket_samples(self, socket: NodeSocket) -> np.ndarray | None:
        """The value of a shader's socket at each frame, or None if it does not change.

        A writer that plays the samples calls `note_socket`, since a shader may not need them.
        """
        if (tree := socket.id_data.original) not in self._sockets:
            self._sample_sockets(tree, may_evaluate=False)
        found = self._sockets[tree]
        return found.get((socket.node.name, socket.identifier)) if found else None

    def note_socket(self, socket: NodeSocket) -> None:
        tree, path = socket.id_data.original, socket.path_from_id("default_value")
        self.note_played(tree, path)
        # A layer's rule also decides where grass and plants grow, and that part does not play.
        if not (self._description.shown(FieldRecord) or self._description.shown(ScatterRecord)):
            self.note_played(*origin_of(tree, path))

    def records(
        self, record: Any, table: Mapping[str, Setting], names: Collection[str]
    ) -> list[Any]:
        """A record at each frame, where some of its settings play. It is empty if none changes."""
        columns, owner = {}, (record.object, getattr(record, "bone", None))
        for keyed in [x for x in self.keyed_settings if (x.object, x.bone) == owner]:
            name = keyed.setting.name
            is_wanted = name in names and table[name] == keyed.setting
            if is_wanted and (samples := self.samples(keyed.block, keyed.path)) is not None:
                columns[name] = list(map(keyed.shown, samples.tolist()))
        rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
        return [replace(record, settings=record.settings | row) for row in rows]

    def stepped[T](self, obj: Object, read: Callable[[Object, Scene], T], *starts: str) -> list[T]:
        """What a function reads of a lamp or a camera at each frame.

        `starts` begin the data paths that it reads. The list is empty if none of them is animated.
        """
        curves = [*moving_curves(obj), *moving_curves(obj.data)]
        for block in (obj, obj.data):
            self.note_played(block, *starts)
        if not any(curve.data_path.startswith(starts) for curve in curves):
            return []
        rows = []
        with isolated_scene(self.scene, [obj]) as isolated:
            for frame in self.frames:
                isolated.frame_set(frame)
                rows.append(read(obj, isolated))
        return rows

    def _painted(self) -> list[ID]:
        """The materials of all objects, and the world."""
        materials = [slot.material for obj in self._objects for slot in obj.material_slots]
        return list(dict.fromkeys(filter(None, [*materials, self.scene.world])))

    def _is_lost(self, block: ID, curve: FCurve) -> bool:
        return _varies(curve) and not curve.data_path.startswith(self._played.get(block, ()))

    def _lost_settings(self) -> Iterator[str]:
        description = self._description
        kinds = (FieldRecord, ScatterRecord, DriftRecord)
        hidden = {x.object for kind in kinds for x in description.all(kind)}
        hidden.difference_update(description.rendered)
        named = set()
        for keyed in [x for x in self.keyed_settings if x.object not in hidden]:
            is_lost = any(self._is_lost(keyed.block, curve) for curve in keyed.slot.curves())
            # A field has some of its ground's settings too.
            if is_lost and (keyed.block, keyed.path) not in named:
                named.add((keyed.block, keyed.path))
                yield f"{keyed.setting.name} of {keyed.owner_name}"

    def _lost_curves(self, block: ID | None, has_own_drivers: bool = False) -> list[FCurve]:
        """The curves of anything but settings. Drivers count only where none can be ours."""
        if block is None:
            return []
        settings = {x.path for x in self.keyed_settings if x.block == block}
        return [
            curve
            for curve in moving_curves(block)
            if (has_own_drivers or not curve.driver)
            and curve.data_path not in settings
            and not curve.data_path.startswith('["gs_')
            and self._is_lost(block, curve)
        ]

    def unplayed(self) -> list[str]:
        """The names of all animation that no writer has noted as played."""
        scene, names = self.scene, list(self._lost_settings())
        for owner in (scene, *self._objects):
            data = getattr(owner, "data", None)
            for block in (owner, data, getattr(data, "shape_keys", None)):
                paths = (curve.data_path for curve in self._lost_curves(block))
                names += [f"{path.partition('[')[0]} of {owner.name!r}" for path in paths]
        for owner in self._painted():
            is_users = role_of(owner) in (None, "", "toon")
            if any(self._lost_curves(tree, is_users) for tree in _trees_in(tree_of(owner))):
                names.append(f"nodes of the {owner.id_type.lower()} {owner.name!r}")
        if len({marker.camera for marker in scene.timeline_markers} - {None}) > 1:
            names.append("the markers that switch cameras")
        return list(dict.fromkeys(names))
