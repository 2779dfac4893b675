"""Carries the weather, which a scene holds in custom properties, through the steps."""

import re
from typing import Any

from ..blender.animation import all_curves
from ..blender.drivers import scene_targets
from ..blender.transactions import assign, on_commit, plain, set_property
from ..core.setting import title
from ..core.stamps import version_of
from ..features.weather.handle import is_animated
from ..settings.weather import WEATHER, property_name
from .changes import SCENE, KeepChoice
from .curves import Reader, move_curve, move_reader
from .steps import Conversion, changes_since, conversion_of

_PATH = re.compile(r'\["gs_(\w+)"\](.*)')


def _destination(path: str, version: int) -> tuple[str, Conversion] | None:
    """None for a path that is not the weather's, or that stays as it is."""
    if found := _PATH.fullmatch(path):
        conversion = conversion_of(SCENE, found[1], version)
        if conversion != Conversion(found[1]):
            return f'["{property_name(conversion.key)}"]{found[2]}', conversion
    return None


def _converted(value: Any, conversion: Conversion) -> Any:
    if conversion.indices:
        return conversion.indices.get(int(value))
    return value * conversion.factor if conversion.factor != 1 else value


def carry_properties(scene: Any, readers: list[Reader], lost: list[str]) -> None:
    version, carried = version_of(scene), {}
    for key in list(scene.keys()):
        if destination := _destination(f'["{key}"]', version):
            conversion = destination[1]
            value = _converted(plain(scene[key]), conversion)
            if value is None:
                lost.append(f"{title(conversion.key)} of {scene.name!r}, whose choice is gone")
            carried[key] = (property_name(conversion.key), value)
    # All are read before any is written, since two may trade names.
    taken = {new for new, _ in carried.values()}
    for old, (new, value) in carried.items():
        set_property(scene, new, 0 if value is None else value)
        if old not in taken:
            on_commit(scene.pop, old)
    for curve in all_curves(scene):
        destination = _destination(curve.data_path, version)
        if destination and not move_curve(curve, *destination):
            lost.append(f"the keyframes or driver of {title(destination[1].key)} in {scene.name!r}")
    for change in [x for x in changes_since(version) if isinstance(x, KeepChoice)]:
        setting, user = WEATHER[change.name], property_name(WEATHER[change.used_by].key)
        if scene.get(user) or is_animated(scene, change.used_by):
            set_property(scene, property_name(setting.key), setting.choices.index(change.choice))
    for reader in readers:
        destination = _destination(reader.path, version) if reader.source == scene else None
        if destination and not move_reader(reader, *destination):
            lost.append(
                f"the driver of {reader.owner.name!r} that reads {title(destination[1].key)}"
            )


def carry_fallbacks(old: Any, new: Any) -> None:
    """A group's drivers remember the weather of the file that it was appended from."""
    targets = {target.data_path: target for target in scene_targets(new)}
    for target in scene_targets(old):
        unchanged = (target.data_path, Conversion(""))
        path, conversion = _destination(target.data_path, version_of(old)) or unchanged
        value = _converted(target.fallback_value, conversion)
        if path in targets and value is not None:
            assign(targets[path], fallback_value=value)
