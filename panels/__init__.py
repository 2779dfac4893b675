"""The Greensward tab of the 3D view's sidebar. Panels only draw."""

import bpy

from ..core.modules import import_all
from . import (
    adding,
    gizmos,
    outline,
    output,
    pages,
    palette,
    presets,
    selected,
    shelves,
    tool,
    weather,
)

classes = (
    presets.GREENSWARD_PT_status,
    outline.GREENSWARD_PT_outline,
    selected.GREENSWARD_PT_selected,
    weather.GREENSWARD_PT_weather,
    palette.GREENSWARD_PT_palette,
    output.GREENSWARD_PT_output,
    presets.GREENSWARD_PT_presets,
)
_PARTS = (*adding.classes, outline.GREENSWARD_UL_items, *gizmos.classes)


def register() -> None:
    # Each module declares its own drawings and its lines of the Add menu.
    import_all(__name__)
    outline.register()
    pages.register()
    shelves.register()
    for cls in (*_PARTS, *classes):
        bpy.utils.register_class(cls)
    tool.register()


def unregister() -> None:
    tool.unregister()
    for cls in reversed((*_PARTS, *classes)):
        bpy.utils.unregister_class(cls)
    shelves.unregister()
    pages.unregister()
    outline.unregister()
