"""The Greensward tab of the 3D view's sidebar. Panels only draw."""

import bpy

from . import grass, ground, outline, presets, scatter, scene, terrain, weather

classes = (
    presets.GREENSWARD_PT_status,
    presets.GREENSWARD_PT_presets,
    outline.GREENSWARD_PT_outline,
    grass.GREENSWARD_PT_grass,
    scatter.GREENSWARD_PT_scatter,
    terrain.GREENSWARD_PT_terrain,
    ground.GREENSWARD_PT_ground,
    ground.GREENSWARD_PT_paths,
    scene.GREENSWARD_PT_characters,
    weather.GREENSWARD_PT_weather,
    weather.GREENSWARD_PT_air,
    scene.GREENSWARD_PT_output,
)

register, unregister = bpy.utils.register_classes_factory(classes)
