"""Thin operators: they read the context, call what lies below, and report."""

import bpy

from . import (
    characters,
    dropping,
    gallery,
    grass,
    ground,
    objects,
    output,
    painting,
    paths,
    pickers,
    presets,
    scatter,
    starts,
    streams,
    terrain,
    viewport,
    weather,
)

classes = (
    presets.GREENSWARD_OT_add_preset,
    presets.GREENSWARD_OT_apply_look,
    presets.GREENSWARD_OT_use_sky,
    presets.GREENSWARD_OT_save_recipe,
    starts.GREENSWARD_OT_add_land,
    starts.GREENSWARD_OT_apply_mix,
    starts.GREENSWARD_OT_add_sun_and_sky,
    starts.GREENSWARD_OT_find_view,
    starts.GREENSWARD_OT_new_variation,
    terrain.GREENSWARD_OT_add_terrain,
    terrain.GREENSWARD_OT_import_heightmap,
    terrain.GREENSWARD_OT_erode,
    terrain.GREENSWARD_OT_remove_erosion,
    terrain.GREENSWARD_OT_convert_to_mesh,
    grass.GREENSWARD_OT_add_grass,
    grass.GREENSWARD_OT_add_mask,
    grass.GREENSWARD_OT_remove_mask,
    grass.GREENSWARD_OT_choose_sprite,
    grass.GREENSWARD_OT_load_image,
    scatter.GREENSWARD_OT_add_scatter,
    scatter.GREENSWARD_OT_add_prop,
    scatter.GREENSWARD_OT_convert_to_props,
    scatter.GREENSWARD_OT_pick_scatter,
    painting.GREENSWARD_OT_paint_density,
    painting.GREENSWARD_OT_paint_height,
    ground.GREENSWARD_OT_ground_material,
    ground.GREENSWARD_OT_load_palette,
    ground.GREENSWARD_OT_match_subdivision,
    ground.GREENSWARD_OT_add_layer,
    ground.GREENSWARD_OT_remove_layer,
    ground.GREENSWARD_OT_move_layer,
    ground.GREENSWARD_OT_rename_layer,
    ground.GREENSWARD_OT_load_layers,
    ground.GREENSWARD_OT_save_layers,
    paths.GREENSWARD_OT_add_path,
    paths.GREENSWARD_OT_draw_path,
    streams.GREENSWARD_OT_add_stream,
    streams.GREENSWARD_OT_draw_stream,
    streams.GREENSWARD_OT_find_streams,
    streams.GREENSWARD_OT_refine_ground,
    characters.GREENSWARD_OT_add_character,
    characters.GREENSWARD_OT_add_walker,
    characters.GREENSWARD_OT_remove_character,
    characters.GREENSWARD_OT_bake_trails,
    weather.GREENSWARD_OT_apply_mood,
    weather.GREENSWARD_OT_add_gust,
    weather.GREENSWARD_OT_remove_gust,
    weather.GREENSWARD_OT_add_drift,
    objects.GREENSWARD_OT_select,
    objects.GREENSWARD_OT_remove,
    objects.GREENSWARD_OT_apply_toon_material,
    objects.GREENSWARD_OT_add_cloud_shadows,
    objects.GREENSWARD_OT_upgrade,
    output.GREENSWARD_OT_set_pixel_art,
    output.GREENSWARD_OT_restore_render_settings,
    output.GREENSWARD_OT_render,
    output.GREENSWARD_OT_bake_maps,
    output.GREENSWARD_OT_bake_mesh,
    output.GREENSWARD_OT_export_animation,
    output.GREENSWARD_OT_export_gltf,
    output.GREENSWARD_OT_export_godot,
    viewport.GREENSWARD_OT_show_look,
    viewport.GREENSWARD_OT_lighten_viewport,
)


def register() -> None:
    for cls in (*classes, *dropping.handlers):
        bpy.utils.register_class(cls)
    gallery.register()
    pickers.register()


def unregister() -> None:
    pickers.unregister()
    gallery.unregister()
    for cls in reversed((*classes, *dropping.handlers)):
        bpy.utils.unregister_class(cls)
