"""The warnings about what a level lacks."""

from ...core.errors import warn
from ..timeline import listed


def warn_of_losses(
    engine: str, nodes: dict[str, set[str]], keyframes: list[str], frame: int
) -> None:
    """`nodes` has the kinds of node that have no translation, by their material's name."""
    for name, kinds in nodes.items():
        warn(
            f"{engine} has no {listed(sorted(kinds))} for {name!r}, and reads gray: "
            "use an image there"
        )
    if keyframes:
        warn(
            f"{engine} cannot play the keyframes of {listed(keyframes)}: the level has the "
            f"geometry and the images of frame {frame}"
        )
