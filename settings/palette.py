"""The palette of a scene: a color for each role."""

from ..art.color_roles import ROLES
from ..core.setting import other, place, table
from .colors import color

PALETTE = table(
    place(
        "scene",
        "Palette",
        *(color(x, usual, f"Color of {what}") for x, (usual, what) in ROLES.items()),
    )
)
PALETTE_FILE = other("string", "file", "", "A palette file, a painting or a film still")


def role_property(role: str) -> str:
    """The name of the scene property that holds a role's color."""
    return f"gs_palette_{role}"
