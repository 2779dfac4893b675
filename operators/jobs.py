"""Long work that shows its progress and stops at Esc."""

import time
from collections.abc import Generator

from bpy.types import Context, Event

from ..core.errors import GreenswardError, collected_warnings
from .base import Action
from .viewport import NAVIGATION

# The progress of the running job from 0 to 1, by its label.
progress: dict[str, float] = {}
_SECONDS_BETWEEN_REDRAWS = 0.15


class Job(Action):
    """A long operator. From a button it runs between redraws, and from a script all at once."""

    is_interactive, has_dialog = False, True

    def steps(self, context: Context) -> Generator[float, None, str | None]:
        """Yield progress from 0 to 1, and return a message for the user, or None.

        The context is valid only until the first yield.
        """
        raise NotImplementedError

    def invoke(self, context: Context, _event: Event) -> set[str]:
        self.is_interactive = True
        if not self.has_dialog:
            return self.execute(context)
        return context.window_manager.invoke_props_dialog(self, confirm_text=self.bl_label)

    def execute(self, context: Context) -> set[str]:
        try:
            self.prepare_file(context)
        except GreenswardError as error:
            return self.refuse(error)
        self._steps, self._warnings = self.steps(context), []
        outcome = self._advance(context, 0 if self.is_interactive else float("inf"))
        if outcome == {"RUNNING_MODAL"}:
            self._timer = context.window_manager.event_timer_add(0.01, window=context.window)
            context.window_manager.modal_handler_add(self)
        return outcome

    def modal(self, context: Context, event: Event) -> set[str]:
        if event.type == "ESC":
            self.cancel(context)
            self.report({"INFO"}, f"{self.bl_label} was canceled")
            return {"CANCELLED"}
        if event.type != "TIMER":
            # Other events are swallowed, since an edit or an undo would change the job's scene.
            return {"PASS_THROUGH" if event.type in NAVIGATION else "RUNNING_MODAL"}
        outcome = {"CANCELLED"}
        try:
            outcome = self._advance(context, _SECONDS_BETWEEN_REDRAWS)
        finally:
            if outcome != {"RUNNING_MODAL"}:
                self.cancel(context)
        return outcome

    def cancel(self, context: Context) -> None:
        context.window_manager.event_timer_remove(self._timer)
        context.workspace.status_text_set(None)
        progress.clear()
        _redraw_sidebars(context)
        self._steps.close()

    def _advance(self, context: Context, seconds: float) -> set[str]:
        deadline = time.monotonic() + seconds
        try:
            with collected_warnings(self._warnings):
                share = next(self._steps)
                while time.monotonic() < deadline:
                    share = next(self._steps)
        except StopIteration as end:
            return self.finish(context, end.value, self._warnings)
        except GreenswardError as error:
            return self.refuse(error)
        progress[self.bl_label] = share
        context.workspace.status_text_set(f"{self.bl_label}: {share:.0%}. Esc cancels")
        _redraw_sidebars(context)
        return {"RUNNING_MODAL"}


def _redraw_sidebars(context: Context) -> None:
    """Redraw only the sidebars, since redrawing the 3D views may take longer than the job."""
    for area in context.screen.areas:
        for region in area.regions:
            if region.type == "UI":
                region.tag_redraw()
