"""Thin operators: they read the context, call what lies below, and report."""

import bpy

from ..core.modules import import_all
from . import clicking, drawing, gallery, pickers


def _defined(prefix: str) -> tuple[type, ...]:
    found = (x for module in import_all(__name__) for x in vars(module).values())
    kinds = dict.fromkeys(x for x in found if isinstance(x, type))
    return tuple(kind for kind in kinds if kind.__name__.startswith(prefix))


# Blender's class name prefixes tell operators from mixins. File handlers are registered after the
# operators that they name.
classes, file_handlers = _defined("GREENSWARD_OT_"), _defined("GREENSWARD_FH_")


def register() -> None:
    drawing.declare_settings()
    for cls in (*classes, *file_handlers):
        bpy.utils.register_class(cls)
    gallery.register()
    pickers.register()
    clicking.register()


def unregister() -> None:
    clicking.unregister()
    pickers.unregister()
    gallery.unregister()
    for cls in reversed((*classes, *file_handlers)):
        bpy.utils.unregister_class(cls)
