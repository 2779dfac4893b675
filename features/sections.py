"""A feature's section of a recipe: how it is checked, built and saved."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from bpy.types import ID, Light, Object, Scene
from bpy.utils import escape_identifier
from mathutils import Vector

from ..blender.animation import all_curves, keyframe_curves
from ..blender.evaluation import ground_height
from ..blender.images import image_file
from ..blender.signatures import has_edited_keys
from ..blender.slots import checked
from ..blender.sockets import groups_in
from ..core.errors import GreenswardError
from ..core.found import Found
from ..core.setting import Setting, unknown
from ..core.stamps import role_of
from ..formats.colors import parse_hex, to_hex
from .handle import Handle, has_effect, settings_of, slot_of
from .repainted import own_color_of, repainted_colors

type Table = dict[str, Any]

# Custom property of an object: the recipe entry that made it.
RECIPE_KEY = "gs_recipe"


@dataclass
class Target:
    """Where a recipe is being built. Each section fills it in for the sections that follow."""

    scene: Scene
    ground: Found[Object] = None
    seed: int = 1
    fields: list[Any] = field(default_factory=list)
    scatters: dict[str, Object] = field(default_factory=dict)  # Keyed by their names in the recipe.
    # The props that were picked from each scatter, by its name in the recipe.
    picked: dict[str, list[Object]] = field(default_factory=dict)
    regions: dict[str, Object] = field(default_factory=dict)  # Their curves, likewise.
    # The region in which grass and scatters grow, unless they name one.
    region: Object | None = None


@dataclass
class Saving:
    """The state of saving a ground and its scene as a recipe. `lost` lists what cannot be saved."""

    scene: Scene
    ground: Object
    path: Path
    objects: list[Object]
    lost: list[str] = field(default_factory=list)
    # The objects that the recipe holds.
    held: set[Object] = field(default_factory=set)
    # Whether the recipe rebuilds this same ground. If not, a default terrain stands in for it.
    has_ground: bool = False

    def file_name(self, file: Path) -> str:
        """A file's path for the recipe. It is relative for files that can move with the recipe."""
        file, folder = file.resolve(), self.path.parent
        return (file.relative_to(folder) if file.is_relative_to(folder) else file).as_posix()

    def value(self, setting: Setting, value: Any) -> Any:
        if isinstance(value, bpy.types.Image):
            return self.file_name(image_file(value, self.path))
        if setting.kind == "color":
            # The recipe's palette paints the color again.
            value = own_color_of(value, repainted_colors(self.scene)) or value
        return written_value(setting, value)

    def table(self, handle: Handle, settings: dict[str, Setting] | None = None) -> Table:
        """The settings that have an effect or were changed, so no default alters the picture."""
        table = {}
        for name, setting in (settings or settings_of(handle)).items():
            self._note_setting(handle, name)
            if setting.kind not in ("object", "collection"):
                value = self.value(setting, getattr(handle, name))
                if has_effect(handle, setting) or value != self.value(setting, setting.default):
                    table[name] = value
        return table

    def _note(self, curves: list[bpy.types.FCurve], what: str) -> None:
        if any(curve.driver is None for curve in curves):
            self.lost.append(f"The keyframes of {what}")
        if any(curve.driver for curve in curves):
            self.lost.append(f"The driver of {what}")

    def _note_setting(self, handle: Handle, name: str) -> None:
        """Note a setting's keys, drivers and links as lost, since a recipe holds only its value."""
        slot, what = slot_of(handle, name), f"{_described(handle)} ({name})"
        self._note(slot.curves(), what)
        if getattr(slot.owner, "is_linked", False):
            self.lost.append(f"The link to {what}")

    def note_keys(self, name: str, *blocks: ID | None, ours: tuple[str, ...] = ()) -> None:
        """Note as lost the keys and drivers on anything that is not a setting.

        Drivers on paths that start with an entry of `ours` are the upkeep's, and so are no loss.
        """
        for block in filter(None, blocks):
            for curve in all_curves(block):
                path = curve.data_path
                is_ours = path.startswith(ours) if curve.driver else _has_own_route(block, curve)
                if not (is_ours or _is_input_of_ours(block, path)):
                    self._note([curve], f"{name!r} ({path})")

    def hold(self, obj: Object, ours: tuple[str, ...] = ()) -> None:
        self.held.add(obj)
        self.note_keys(obj.name, obj, obj.data, getattr(obj.data, "shape_keys", None), ours=ours)
        if is_on_its_route(obj) and has_edited_keys(obj):
            self.lost.append(f"Your changes to the keyframes of {obj.name!r}")


def _described(handle: Handle) -> str:
    kind = type(handle).__name__.lower()
    name = getattr(handle, "name", None) or getattr(getattr(handle, "object", None), "name", None)
    return repr(name) if name else f"the {kind}"


def _has_own_route(block: Any, curve: bpy.types.FCurve) -> bool:
    return block.id_type == "OBJECT" and is_on_its_route(block) and curve in keyframe_curves(block)


def _is_input_of_ours(block: Any, path: str) -> bool:
    """Whether a path is a setting, which `Saving.table` reports, or an input of the upkeep's."""
    if path.startswith('["gs_'):
        return True
    if block.id_type not in ("OBJECT", "NODETREE"):
        return False
    inputs = "modifiers[{}].properties" if block.id_type == "OBJECT" else "nodes[{}].inputs"
    names = [name for name, group in groups_in(block).items() if role_of(group)]
    return path.startswith(tuple(inputs.format(f'"{escape_identifier(x)}"') for x in names))


@dataclass(frozen=True)
class Section:
    """One section of a recipe.

    `build`, `apply` and `check` take a table or a list of tables, and `save` returns the same.
    """

    key: str
    settings: Mapping[str, Setting]
    # A build that takes long returns a job.
    build: Callable[[Target, Any], object]
    save: Callable[[Saving], Table | list[Table] | None]
    # What `apply_preset` does with the section, on a ground that already exists.
    apply: Callable[[Target, Any], object] | None = None
    # Checks the keys that are not settings, after the settings. It gets the recipe's folder too.
    check: Callable[[Any, Path], Any] | None = None
    other_keys: tuple[str, ...] = ()
    # What one table is called in messages, if the section is a list of them.
    item: str = ""
    # The setting that a preset's seed shifts.
    seed: str = ""
    # The keys whose points a preset's seed moves, each with the index of X in a point. Y is next.
    places: Mapping[str, int] = field(default_factory=dict)
    # An optional section that a recipe leaves out is not built. Others get their defaults.
    is_optional: bool = False
    # A late section is built after the camera and the lights.
    is_late: bool = False


def checked_table(
    settings: Mapping[str, Setting],
    table: Table,
    what: str,
    folder: Path,
    others: Iterable[str] = (),
) -> Table:
    """Check a table, and resolve its files against the recipe's folder. Other keys pass as is."""
    for name in table:
        if name not in settings and name not in others:
            raise unknown(f"{what} setting", name, [*settings, *others])
    values = {name: value for name, value in table.items() if name in settings}
    # Checking loads the images, but the result keeps their names and paths, so that each handle
    # that is built loads its own image.
    pictures = {
        name: folder / value if isinstance(value, str) and Path(value).suffix else value
        for name, value in values.items()
        if settings[name].kind in ("image", "sprite")
    }
    return table | checked(settings, values | pictures, what) | pictures


def file_in(table: Table, key: str, folder: Path) -> Path:
    if not isinstance(table[key], str):
        raise GreenswardError(f"{key} cannot be {table[key]!r:.60}: give a file's path in quotes")
    return folder / table[key]


def entry_of(obj: Object) -> Table:
    return obj[RECIPE_KEY].to_dict() if RECIPE_KEY in obj else {}


def is_on_its_route(obj: Object) -> bool:
    """Whether an object's keyframes are those that a recipe gave it."""
    return bool(obj.animation_data and role_of(obj.animation_data.action) and entry_of(obj))


def tidy_number(value: Any) -> Any:
    """Round numbers back to what was typed, before single precision. Sequences become lists."""
    if np.ndim(value):
        return [tidy_number(part) for part in value]
    number = float(f"{round(value, 6):.7g}")
    return int(number) if number.is_integer() else number


def written_color(color: Sequence[float]) -> str | list[float]:
    """A color as hex text if that loses nothing, and otherwise as a list of numbers."""
    text = to_hex(color)
    is_exact = np.allclose(parse_hex(text), color[:3], rtol=1e-6, atol=0)
    return text if is_exact else [float(f"{channel:.8g}") for channel in color[:3]]


def written_value(setting: Setting, value: Any) -> Any:
    if setting.kind == "color":
        return written_color(value)
    return int(value) if setting.kind == "float" and value.is_integer() else value


def written_degrees(angle: float) -> float:
    return tidy_number(round(math.degrees(angle), 4))


def written_lift(ground: Object, place: Vector) -> float:
    return tidy_number(place.z - ground_height(ground, place.x, place.y))


def written_power(light: Light) -> float:
    return tidy_number(light.energy * 2**light.exposure)
