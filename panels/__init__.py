"""The Greensward tab of the 3D view's sidebar. Panels only draw."""

import bpy

from . import grass, ground, presets, scene, terrain

classes = (
    presets.GREENSWARD_PT_status,
    presets.GREENSWARD_PT_presets,
    grass.GREENSWARD_PT_grass,
    terrain.GREENSWARD_PT_terrain,
    ground.GREENSWARD_PT_ground,
    ground.GREENSWARD_PT_paths,
    scene.GREENSWARD_PT_characters,
    scene.GREENSWARD_PT_weather,
    scene.GREENSWARD_PT_output,
)

register, unregister = bpy.utils.register_classes_factory(classes)
