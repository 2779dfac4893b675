"""Pixel art, finishes, renders, bakes and exports. The exporters are imported on first use."""

from collections.abc import Generator
from dataclasses import replace
from pathlib import Path
from typing import Any

import bpy
from bpy.props import EnumProperty
from bpy.types import Context, Event

from ..features.compositing import is_compositing
from ..features.field.pooled import is_pooled
from ..features.field.regions import is_region
from ..features.field.scatters import is_scatter
from ..features.finding import fields, grounds
from ..features.finish.handle import set_finish
from ..features.grass.handle import is_grass
from ..features.ground_groups import is_ground
from ..features.pixel_art.output import (
    built_in_palettes,
    pixel_art_settings,
    restore_render_settings,
    set_pixel_art,
)
from ..settings.output import FINISH_KIND, GLTF, GODOT, MAPS, MESH, PIXEL_ART, SLICE, SPRITES, WEB
from .base import Action, WritesFile, as_properties, as_property, counted, given
from .jobs import Job
from .selection import OnGrass, OnMesh, activate, active_mesh

type _Steps = Generator[float, None, str]


def _palette_names(_operator: object, _context: Context, _text: str) -> list[str]:
    return list(built_in_palettes())


class GREENSWARD_OT_set_pixel_art(Action):
    """Render at a low resolution, scaled up to big, crisp pixels"""

    bl_idname = "greensward.set_pixel_art"
    bl_label = "Set Up Pixel Art"
    __annotations__ = as_properties(PIXEL_ART) | {
        "palette": as_property(PIXEL_ART["palette"], search=_palette_names)
    }

    def invoke(self, context: Context, _event: Event) -> set[str]:
        for name, value in (pixel_art_settings(context.scene) or {}).items():
            setattr(self, name, value)
        return context.window_manager.invoke_props_dialog(self, confirm_text="Set Up")

    def draw(self: Any, context: Context) -> None:
        self.layout.use_property_split, self.layout.use_property_decorate = True, False
        for name, setting in PIXEL_ART.items():
            row = self.layout.row()
            row.active = all(getattr(self, switch) for switch in setting.when)
            row.prop(self, name)

    def run(self, context: Context) -> None:
        set_pixel_art(context.scene, **given(self, PIXEL_ART))


class GREENSWARD_OT_set_finish(Action):
    """Repaint the renders in the compositor, over your own compositor tree"""

    bl_idname = "greensward.set_finish"
    bl_label = "Set Finish"

    kind: as_property(FINISH_KIND)

    def run(self, context: Context) -> None:
        set_finish(self.kind, context.scene)


class GREENSWARD_OT_restore_render_settings(Action):
    """Put back the render settings that pixel art or a finish replaced"""

    bl_idname = "greensward.restore_render_settings"
    bl_label = "Restore Render Settings"

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if is_compositing(context.scene) else "Pixel art is off, and so is the finish"

    def run(self, context: Context) -> None:
        restore_render_settings(context.scene)


class _Export(WritesFile, Job):
    """A job that writes files. It leaves the scene as it was, so it makes no undo step."""

    bl_options = {"REGISTER"}
    modes = ("OBJECT",)

    def invoke(self, context: Context, event: Event) -> set[str]:
        self.is_interactive = True
        return super().invoke(context, event)


def _formats(**names: str) -> Any:
    items = [(suffix.upper(), name, "") for suffix, name in names.items()]
    return EnumProperty(name="Format", items=items)


class _HasFormats:
    """A mixin that makes the file's suffix follow the format picked in the file browser."""

    @property
    def ending(self: Any) -> str:
        return f".{self.file_format.lower()}"

    def check(self: Any, _context: Context) -> bool:
        path, before = Path(self.filepath or "."), self.filepath
        known = self.properties.bl_rna.properties["file_format"].enum_items.keys()
        stem = path.with_suffix("") if path.suffix[1:].upper() in known else path
        self.filepath = bpy.path.ensure_ext(str(stem), self.ending) if path.name else before
        return self.filepath != before


class _OfScene:
    @classmethod
    def needs(cls, context: Context) -> str | None:
        return (
            None if grounds(context.scene) or fields(context.scene) else "Add land or grass first"
        )


class GREENSWARD_OT_render(_HasFormats, _Export):
    """Render this frame as a picture, or the loop or frame range as a movie"""

    bl_idname = "greensward.render"
    bl_label = "Render"
    upgrades = False

    file_format: _formats(
        png="PNG Picture", gif="Looping GIF", mp4="MP4 Movie", exr="Multilayer EXR"
    )

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if context.scene.camera else "Add a camera first"

    def steps(self, context: Context) -> _Steps:
        from ..export.render import rendering

        written = yield from rendering(self.path(context), scene=context.scene)
        return f"Saved {written[0]}"


class GREENSWARD_OT_render_slices(_Export):
    """Render near, middle and far as separate pictures with alpha, for parallax"""

    bl_idname = "greensward.render_slices"
    bl_label = "Render Slices"
    ending = ".png"
    upgrades = False

    near: as_property(SLICE.labeled("Near Ends At"), unit="LENGTH")
    far: as_property(replace(SLICE, default=100.0).labeled("Far Starts At"), unit="LENGTH")

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return GREENSWARD_OT_render.needs(context)

    def steps(self, context: Context) -> _Steps:
        from ..export.render import rendering

        cuts = sorted({self.near, self.far})
        written = yield from rendering(self.path(context), slices=cuts, scene=context.scene)
        return f"Saved {counted(len(written), 'slice')} in {written[0].parent}"


class GREENSWARD_OT_export_sprites(_Export):
    """Write the active plant or grass as a looping sprite sheet, or the active ground as a tile"""

    bl_idname = "greensward.export_sprites"
    bl_label = "Export Sprites"
    ending = "_sprites.png"
    __annotations__ = as_properties(SPRITES)

    @classmethod
    def needs(cls, context: Context) -> str | None:
        obj = context.view_layer.objects.active
        is_subject = (
            is_grass(obj) or is_scatter(obj) or is_pooled(obj) or is_ground(obj) or is_region(obj)
        )
        return None if is_subject else "Select a plant, a scatter, grass or a ground"

    def steps(self, context: Context) -> _Steps:
        from ..export.sprite_export import exporting_sprites

        subject, path = context.view_layer.objects.active, self.path(context)
        return f"Saved {(yield from exporting_sprites(subject, path, **given(self, SPRITES)))[0]}"


class GREENSWARD_OT_bake_maps(OnMesh, _Export):
    """Write this ground's height, normal, color, layer, grass and path maps into a folder"""

    bl_idname = "greensward.bake_maps"
    bl_label = "Bake Maps"
    ending = "_maps"
    __annotations__ = as_properties(MAPS)

    def steps(self, context: Context) -> _Steps:
        from ..export.maps import baking_maps

        folder = self.path(context)
        written = yield from baking_maps(active_mesh(context), folder, **given(self, MAPS))
        return f"Saved {counted(len(written), 'file')} in {folder}"


class GREENSWARD_OT_bake_mesh(OnGrass, Job):
    """Make a plain, colored mesh of this grass as it stands now, and hide the live grass"""

    bl_idname = "greensward.bake_mesh"
    bl_label = "Bake to Mesh"
    modes = ("OBJECT",)
    __annotations__ = as_properties(MESH)

    def steps(self, context: Context) -> _Steps:
        from ..export.mesh import baking_mesh

        baked = yield from baking_mesh(self.grass(context), **given(self, MESH))
        activate(bpy.context, baked)
        return f"Baked {baked.name!r}. The live grass is hidden"


class GREENSWARD_OT_export_animation(OnGrass, _HasFormats, _Export):
    """Write this grass, moving over the frame range, as Alembic or USD"""

    bl_idname = "greensward.export_animation"
    bl_label = "Export Animation"
    __annotations__ = as_properties(MESH) | {"file_format": _formats(abc="Alembic", usdc="USD")}

    def steps(self, context: Context) -> _Steps:
        from ..export.animation import exporting_animation

        grass, path = self.grass(context), self.path(context)
        return f"Saved {(yield from exporting_animation(grass, path, **given(self, MESH)))}"


class GREENSWARD_OT_export_gltf(_OfScene, _HasFormats, _Export):
    """Write the scene's ground and grass as a few glTF meshes"""

    bl_idname = "greensward.export_gltf"
    bl_label = "Export glTF"
    __annotations__ = as_properties(GLTF) | {
        "file_format": _formats(glb="Binary (.glb)", gltf="Separate (.gltf)")
    }

    def steps(self, context: Context) -> _Steps:
        from ..export.gltf import exporting_gltf

        path = yield from exporting_gltf(self.path(context), context.scene, **given(self, GLTF))
        return f"Saved {path}"


class GREENSWARD_OT_export_godot(_OfScene, _Export):
    """Write a level that runs in Godot 4 as it is, or drops into a project"""

    bl_idname = "greensward.export_godot"
    bl_label = "Export to Godot"
    ending = "_godot"
    __annotations__ = as_properties(GODOT)

    def steps(self, context: Context) -> _Steps:
        from ..export.godot import godot_steps

        folder = self.path(context)
        yield from godot_steps(folder, context.scene, **given(self, GODOT))
        return f"Saved {folder}"


class GREENSWARD_OT_export_web(_OfScene, _HasFormats, _Export):
    """Write the living scene as one web page, or as a module for a three.js scene of your own"""

    bl_idname = "greensward.export_web"
    bl_label = "Export to Web"
    __annotations__ = {
        "file_format": _formats(html="Page (.html)", module="Folder with a Module")
    } | as_properties(WEB)

    @property
    def ending(self: Any) -> str:
        return ".html" if self.file_format == "HTML" else ""

    def draw(self, _context: Context) -> None:
        self.layout.use_property_split, self.layout.use_property_decorate = True, False
        self.layout.prop(self, "file_format")
        for name in WEB if self.ending else ():
            self.layout.prop(self, name)

    def steps(self, context: Context) -> _Steps:
        from ..export.web.page import web_steps

        options = given(self, WEB) if self.ending else {}
        return f"Saved {(yield from web_steps(self.path(context), context.scene, **options))}"
