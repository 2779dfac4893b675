"""The feature declaration for pixel art. Its options are not live, so it has no handle."""

from pathlib import Path

import bpy
from bpy.types import NodeTree, Scene

from ...core.stamps import role_of
from ...formats.palettes import read_palette
from ...settings.output import PIXEL_ART
from ..feature import Chapter, Feature, Replaced
from ..records import PixelArtRecord, Record
from ..sections import Saving, Section, Table, Target, file_in
from .output import (
    built_in_palettes,
    keep_up,
    new_compositor,
    pixel_art_settings,
    restore_render_settings,
    set_pixel_art,
    stored_colors,
    upscale_of,
)

_OUR_NODES = {"R_LAYERS", "GROUP", "CRYPTOMATTE_V2", "IMAGE", "GROUP_OUTPUT"}


def _rebuilt(old: NodeTree, _replaced: Replaced) -> NodeTree | None:
    """A new compositor tree, or None if the user has added nodes that a new tree would drop.

    Upgrade still renews the groups inside a tree that is kept.
    """
    scenes = [
        s for s in bpy.data.scenes if s.compositing_node_group == old and pixel_art_settings(s)
    ]
    groups = [node.node_tree for node in old.nodes if node.type == "GROUP"]
    is_ours = {node.type for node in old.nodes} <= _OUR_NODES and all(map(role_of, groups))
    return new_compositor(scenes[0]) if scenes and is_ours else None


def _names_a_file(options: Table) -> bool:
    return bool(options.get("palette")) and options["palette"] not in list(built_in_palettes())


def _check(table: Table, folder: Path) -> Table:
    if _names_a_file(table):
        table["palette"] = file_in(table, "palette", folder)
        read_palette(table["palette"])
    return table


def _build(target: Target, table: Table) -> None:
    set_pixel_art(target.scene, **table)


def _save(saving: Saving) -> Table | None:
    options = pixel_art_settings(saving.scene)
    if options and _names_a_file(options):
        palette = Path(bpy.path.abspath(options["palette"]))
        options["palette"] = saving.file_name(palette) if palette.is_file() else ""
        if not palette.is_file():
            saving.lost.append(f"The palette {palette.name}, since that file is gone")
    return options


def _describe(scene: Scene) -> list[Record]:
    if not (options := pixel_art_settings(scene)):
        return []
    return [PixelArtRecord(None, upscale_of(scene), options, stored_colors(scene))]


FEATURE = Feature(
    "pixel_art",
    api=(
        restore_render_settings,
        set_pixel_art,
    ),
    reference=(Chapter("Pixel Art", PIXEL_ART, "`set_pixel_art()`, `[pixel_art]`"),),
    wire=lambda upkeep: keep_up(upkeep.scene),
    rebuilds={("NODETREE", "pixel art"): _rebuilt},
    sections=(
        Section(
            "pixel_art", PIXEL_ART, _build, _save, check=_check, is_optional=True, is_late=True
        ),
    ),
    describe=_describe,
)
