"""Making land, eroding it, and freeing it for sculpting."""

from collections.abc import Generator
from pathlib import Path

import bpy
from bpy.props import BoolProperty, CollectionProperty, EnumProperty, IntProperty, StringProperty
from bpy.types import Context, Event

from ..features.terrain.adding import add_terrain, importing
from ..features.terrain.erosion import eroding
from ..features.terrain.handle import Terrain
from ..features.terrain.heightmaps import Budget, heightmap_source
from ..features.terrain.land import terrain_input, terrain_modifier
from ..formats.heightmaps import SUFFIXES
from ..settings.terrain import ERODE, MAX_RESOLUTION
from . import viewport
from .base import Action, ReadsFile, as_properties, counted, file_filter, given
from .jobs import Job
from .selection import SELECT_TERRAIN, activate, active_terrain

# A million vertices stay quick to edit. Together with the image, at 20 bytes a sample, and with
# Blender's own needs, they take under 2 GB.
_LIGHT = Budget(resolution=1025, samples=2**25)


class GREENSWARD_OT_add_terrain(Action):
    """Add land around the origin. Its shape stays live"""

    bl_idname = "greensward.add_terrain"
    bl_label = "Add Terrain"
    modes = ("OBJECT",)

    def run(self, context: Context) -> None:
        terrain = add_terrain()
        activate(context, terrain.object)
        viewport.frame(context, terrain.object)


class GREENSWARD_OT_import_heightmap(ReadsFile, Job):
    """Add land from a heightmap or elevation data. Select several tiles, or none to take the \
whole folder"""

    bl_idname = "greensward.import_heightmap"
    bl_label = "Import Heightmap"
    modes = ("OBJECT",)

    filter_glob: file_filter(SUFFIXES)
    directory: StringProperty(subtype="DIR_PATH", options={"HIDDEN", "SKIP_SAVE"})
    files: CollectionProperty(
        type=bpy.types.OperatorFileListElement, options={"HIDDEN", "SKIP_SAVE"}
    )
    resolution: IntProperty(
        name="Resolution",
        description="Vertices along the longer side. 0 gives one for each sample, up to "
        f"{_LIGHT.resolution}",
        min=0,
        max=MAX_RESOLUTION,
        options={"SKIP_SAVE"},
    )
    full_detail: BoolProperty(
        name="Full Detail",
        description="Keep every sample of a heightmap of over 33 million for the shading, which "
        "takes up to 1 GB more. Off, its sides are halved",
        options={"SKIP_SAVE"},
    )
    normalize: BoolProperty(
        name="Normalize",
        description="Stretch a picture from its darkest to its lightest over the terrain's height. "
        "Off, from black to white, so that separate tiles meet",
        default=True,
        options={"SKIP_SAVE"},
    )
    encoding: EnumProperty(
        name="Encoding",
        description="How a color picture holds its heights",
        items=[
            ("AUTO", "Automatic", "Packed heights where they are unmistakable, and else gray"),
            ("GRAY", "Gray", "Brightness is height"),
            ("TERRAIN_RGB", "Terrain-RGB", "Web map tiles of Mapbox and MapTiler"),
            ("TERRARIUM", "Terrarium", "Web map tiles of Mapzen"),
        ],
        options={"SKIP_SAVE"},
    )
    raw_width: IntProperty(
        name="Raw Width",
        description="Samples in each row of a .raw, .r16 or .r32 file. 0 takes it to be square",
        min=0,
    )
    byte_order: EnumProperty(
        name="Byte Order",
        description="How a .raw, .r16 or .r32 file stores its numbers",
        items=[
            ("AUTO", "Automatic", "Take the order that gives smoother land"),
            ("LITTLE", "Little", "Windows, and most programs"),
            ("BIG", "Big", "Mac"),
        ],
    )

    def invoke(self, context: Context, event: Event) -> set[str]:
        self.is_interactive = True
        # Dropped files come with their folder.
        return self.execute(context) if self.directory else super().invoke(context, event)

    def steps(self, context: Context) -> Generator[float, None, str]:
        folder = Path(bpy.path.abspath(self.directory))
        chosen = [folder / file.name for file in self.files if file.name]
        terrain = yield from importing(
            chosen or (folder if self.directory and not self.filepath else self.path()),
            {"resolution": self.resolution} if self.resolution else {},
            Budget(_LIGHT.resolution) if self.full_detail else _LIGHT,
            normalize=self.normalize,
            raw_width=self.raw_width or None,
            byte_order=None if self.byte_order == "AUTO" else self.byte_order.lower(),
            encoding=None if self.encoding == "AUTO" else self.encoding.lower(),
        )
        activate(bpy.context, terrain.object)
        viewport.frame(bpy.context, terrain.object)
        samples = max(terrain_input(terrain.object, "Heightmap").size)
        coarser = f" for {samples} samples" if samples != terrain.resolution else ""
        return (
            f"Imported land {terrain.size:,.0f} m across and {terrain.height:,.0f} m high, at a "
            f"resolution of {terrain.resolution}{coarser}. "
            f"Filled {counted(terrain.filled_cells, 'no-data cell')}"
        )


class _OnLiveTerrain:
    modes = ("OBJECT",)

    @classmethod
    def needs(cls, context: Context) -> str | None:
        terrain = active_terrain(context)
        if terrain is None:
            return SELECT_TERRAIN
        return None if terrain_modifier(terrain.object) else "This terrain is a plain mesh now"

    def terrain(self, context: Context) -> Terrain:
        return active_terrain(context)


class GREENSWARD_OT_swap_heightmap(_OnLiveTerrain, ReadsFile, Action):
    """Take the land from another heightmap. All that is on the terrain stays"""

    bl_idname = "greensward.swap_heightmap"
    bl_label = "Swap Heightmap"

    filter_glob: file_filter(SUFFIXES)

    def run(self, context: Context) -> None:
        self.terrain(context).update(heightmap=self.path())


class GREENSWARD_OT_reload_heightmap(_OnLiveTerrain, Action):
    """Read the heightmap's file again. All that is on the terrain stays"""

    bl_idname = "greensward.reload_heightmap"
    bl_label = "Reload Heightmap"

    @classmethod
    def needs(cls, context: Context) -> str | None:
        terrain = active_terrain(context)
        source = terrain and heightmap_source(terrain_input(terrain.object, "Heightmap"))
        return super().needs(context) or (None if source else "This terrain has no heightmap")

    def run(self, context: Context) -> None:
        terrain = self.terrain(context)
        terrain.update(heightmap=heightmap_source(terrain_input(terrain.object, "Heightmap")))


class GREENSWARD_OT_erode(_OnLiveTerrain, Job):
    """Carve valleys and leave scree, in place of any earlier erosion"""

    bl_idname = "greensward.erode"
    bl_label = "Erode"
    __annotations__ = as_properties(ERODE)

    def steps(self, context: Context) -> Generator[float]:
        yield from eroding(self.terrain(context).object, given(self, ERODE))


class GREENSWARD_OT_remove_erosion(_OnLiveTerrain, Action):
    """Return the land to its shape before erosion"""

    bl_idname = "greensward.remove_erosion"
    bl_label = "Remove Erosion"

    @classmethod
    def needs(cls, context: Context) -> str | None:
        terrain = active_terrain(context)
        is_eroded = terrain and terrain_input(terrain.object, "Erosion Map")
        return super().needs(context) or (None if is_eroded else "This terrain is not eroded")

    def run(self, context: Context) -> None:
        self.terrain(context).remove_erosion()


class GREENSWARD_OT_convert_to_mesh(_OnLiveTerrain, Action):
    """Free the land for sculpting and painting. Its landforms, grass, paths and water stay, and \
its shape settings go"""

    bl_idname = "greensward.convert_to_mesh"
    bl_label = "Convert to Mesh"

    def run(self, context: Context) -> None:
        self.terrain(context).convert_to_mesh()
