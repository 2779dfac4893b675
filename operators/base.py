"""What operators share: saying why they are off, reporting bad input, and asking for a file."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import bpy
from bpy.props import BoolProperty, EnumProperty, FloatProperty, IntProperty, StringProperty
from bpy.types import Context, Event

from ..blender.actions import calling
from ..core.errors import GreenswardError, collected_warnings
from ..core.setting import Setting, title
from ..upgrades.upgrade import file_state, make_current


class Action(bpy.types.Operator):
    """One undo step. A subclass says what it `needs` and what to `run`."""

    bl_options = {"UNDO"}
    # Edit Mode and Sculpt Mode keep undo steps of their own, which would not hold our changes.
    modes = ("OBJECT", "PAINT_WEIGHT", "POSE")
    upgrades = True

    @classmethod
    def needs(cls, context: Context) -> str | None:
        """A message that says what the user must do before this operator can run, or None."""
        return None

    def run(self, context: Context) -> str | None:
        """Do the work, and return a message for the user, or None."""
        raise NotImplementedError

    @classmethod
    def poll(cls, context: Context) -> bool:
        if context.mode not in cls.modes:
            missing = "Switch to Object Mode"
        else:
            # Reading the settings of an older file would upgrade it, so that waits for `execute`.
            missing = cls.needs(context) if file_state() == "current" else None
        if missing:
            cls.poll_message_set(missing)
        return not missing

    def execute(self, context: Context) -> set[str]:
        warnings: list[str] = []
        try:
            self.prepare_file(context)
            with calling(), collected_warnings(warnings):
                return self.finish(context, self.run(context), warnings)
        except GreenswardError as error:
            return self.refuse(error)

    def prepare_file(self, context: Context) -> None:
        """Upgrade an older file before the operator runs.

        Only scripts need this, since the sidebar offers an older file no button but Upgrade.
        """
        if self.upgrades and file_state() != "current":
            make_current()
            if missing := self.needs(context):
                raise GreenswardError(missing)

    def finish(
        self, context: Context, message: str | None, warnings: Iterable[str] = ()
    ) -> set[str]:
        if message:
            self.report({"INFO"}, message)
        for warning in warnings:
            self.report({"WARNING"}, warning)
        for area in context.screen.areas if context.screen else ():
            area.tag_redraw()
        return {"FINISHED"}

    def refuse(self, error: GreenswardError) -> set[str]:
        self.report({"ERROR"}, str(error))
        return {"CANCELLED"}


class ReadsFile:
    filepath: StringProperty(subtype="FILE_PATH", options={"HIDDEN", "SKIP_SAVE"})

    def invoke(self: Any, context: Context, _event: Event) -> set[str]:
        # A dropped file comes with its path.
        if self.filepath:
            return self.execute(context)
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}

    def path(self) -> Path:
        if not self.filepath:
            raise GreenswardError("No file was chosen: pick one, or give filepath")
        return Path(bpy.path.abspath(self.filepath))


class WritesFile:
    filepath: StringProperty(subtype="FILE_PATH", options={"HIDDEN", "SKIP_SAVE"})
    check_existing: BoolProperty(default=True, options={"HIDDEN"})
    # The end of the suggested file name, which follows the scene's name.
    ending = ""

    def folder(self, context: Context) -> Path:
        """The folder of the .blend file, or the render output folder if the file is unsaved."""
        return Path(bpy.data.filepath or context.scene.render.frame_path()).parent

    def path(self, context: Context) -> Path:
        if self.filepath:
            return Path(bpy.path.abspath(self.filepath))
        return self.folder(context) / (
            bpy.path.clean_name(context.scene.name).lower() + self.ending
        )

    def invoke(self: Any, context: Context, _event: Event) -> set[str]:
        self.filepath = str(self.path(context))
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}


def file_filter(suffixes: Iterable[str]) -> Any:
    return StringProperty(default=";".join(f"*{s}" for s in suffixes), options={"HIDDEN"})


def list_index() -> Any:
    """A property for an index into one of the sidebar's lists. The default is the last item."""
    return IntProperty(default=-1, options={"HIDDEN", "SKIP_SAVE"})


def item_at[T](items: Sequence[T], index: int, what: str) -> T:
    if not -len(items) <= index < len(items):
        raise GreenswardError(f"There is no such {what}: add one first, or give another index")
    return items[index]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def as_property(setting: Setting, **extra: Any) -> Any:
    """An operator property for a number, a switch, a choice or the path of a file."""
    common: dict[str, Any] = {"name": setting.label, "description": setting.tip, **extra}
    if setting.kind == "choice":
        return EnumProperty(items=[(c.upper(), title(c), "") for c in setting.choices], **common)
    common["default"] = setting.stored(setting.default)
    if setting.kind == "string":
        return StringProperty(subtype="FILE_PATH", **common)
    if setting.kind == "boolean":
        return BoolProperty(**common)
    common |= {"min": setting.stored(setting.low), "max": setting.stored(setting.high)}
    if setting.kind == "integer":
        return IntProperty(subtype="PIXEL" if setting.unit == "px" else "NONE", **common)
    return FloatProperty(subtype="ANGLE" if setting.unit == "°" else "NONE", **common)


def as_properties(settings: dict[str, Setting]) -> dict[str, Any]:
    """An operator property for each setting, to be used as an operator's `__annotations__`."""
    return {name: as_property(setting) for name, setting in settings.items()}


def given(operator: bpy.types.Operator, settings: dict[str, Setting]) -> dict[str, Any]:
    """The values of properties that `as_property` made, as the API takes them."""
    values = {name: s.shown(getattr(operator, name)) for name, s in settings.items()}
    # Single precision can leave the end of a slider just outside its range.
    return {
        name: min(max(v, settings[name].low), settings[name].high) if isinstance(v, float) else v
        for name, v in values.items()
    }
