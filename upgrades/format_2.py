"""From format 1 to format 2."""

from .changes import KeepValue, RenameGroup, RenameSetting, Step

STEP = Step(
    changes=(
        RenameGroup("geometry.outlooks", "geometry.camera_views"),
        RenameSetting("geometry.camera_views", "Outlooks", "Views"),
        RenameSetting("geometry.tier_grids", "Outlooks", "Views"),
        RenameSetting("geometry.needed_plots", "Outlooks", "Views"),
        RenameSetting("geometry.grow_plots", "Outlook", "Camera View"),
        KeepValue("geometry.scatter", "Undersides", True, "grass"),
    ),
)
