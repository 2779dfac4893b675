"""Small scenes and renders that many tests share."""

import math
import tempfile
from pathlib import Path

import bpy
import numpy as np
from PIL import Image

NO_PATCHES = {f"patch_{n}_cover": 0 for n in (1, 2, 3, 4)}
NO_ACCENTS = {f"accent_{n}_share": 0 for n in (1, 2, 3)}


def add_object(name, data=None, location=(0, 0, 0)):
    obj = bpy.data.objects.new(name, data)
    obj.location = location
    bpy.context.scene.collection.objects.link(obj)
    return obj


def add_mesh(vertices, faces, name="Mesh"):
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(vertices, [], faces)
    return add_object(name, mesh)


def add_collection(name, parent=None):
    collection = bpy.data.collections.new(name)
    (parent or bpy.context.scene.collection).children.link(collection)
    return collection


def add_box(name, width, low, high, collection=None, **properties):
    """Its faces are the bottom, the top, and the south, east, north and west sides."""
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * width / 2
    faces = [(3, 2, 1, 0), (4, 5, 6, 7), (0, 1, 5, 4), (1, 2, 6, 5), (2, 3, 7, 6), (3, 0, 4, 7)]
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata([(x, y, z) for z in (low, high) for x, y in square], [], faces)
    obj = bpy.data.objects.new(name, mesh)
    (collection or bpy.context.scene.collection).objects.link(obj)
    for key, value in properties.items():
        setattr(obj, key, value)
    return obj


def drawn(handle):
    """The world matrix, vertices and face count of each mesh that an object draws."""
    found = []
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        is_ours = instance.parent and instance.parent.original == handle.object
        if is_ours and instance.object.type == "MESH":
            mesh, matrix = instance.object.data, np.array(instance.matrix_world)
            points = np.empty((len(mesh.vertices), 3), np.float32)
            mesh.vertices.foreach_get("co", points.ravel())
            found.append((matrix, points @ matrix[:3, :3].T + matrix[:3, 3], len(mesh.polygons)))
    return found


def add_plane(size=10.0, cuts=1):
    bpy.ops.mesh.primitive_grid_add(size=size, x_subdivisions=cuts, y_subdivisions=cuts)
    return bpy.context.object


def add_sun(tilt=0.0, strength=math.pi):
    """Straight down, or tilted by degrees so that the sun stands toward +X."""
    light = bpy.data.lights.new("Sun", "SUN")
    light.energy, light.angle = strength, 0
    sun = add_object("Sun", light)
    sun.rotation_euler.y = math.radians(tilt)
    return sun


def add_camera(width=10.0, pitch=90.0, size=(96, 96), focus=(0, 0, 0), distance=20.0):
    """Orthographic, looking north and down by `pitch` degrees, with crisp true-color pixels."""
    scene, lens = bpy.context.scene, bpy.data.cameras.new("Camera")
    lens.type, lens.ortho_scale, lens.clip_end = "ORTHO", width, distance * 3
    back = np.array([0, -math.cos(math.radians(pitch)), math.sin(math.radians(pitch))])
    scene.camera = add_object("Camera", lens, np.add(focus, back * distance))
    scene.camera.rotation_euler.x = math.radians(90 - pitch)
    scene.render.resolution_x, scene.render.resolution_y = size
    scene.render.filter_size = scene.render.dither_intensity = 0
    scene.view_settings.view_transform = "Standard"
    scene.eevee.taa_render_samples = scene.cycles.samples = 1
    scene.cycles.filter_width, scene.cycles.use_denoising = 0.01, False
    return scene.camera


def render(engine=None, frame=None):
    """sRGB levels as (rows, columns, 3) integers, top row first. Small Cycles renders are quick."""
    scene = bpy.context.scene
    if engine:
        scene.render.engine = {"eevee": "BLENDER_EEVEE", "cycles": "CYCLES"}[engine]
    if frame is not None:
        scene.frame_set(frame)
    with tempfile.TemporaryDirectory() as folder:
        scene.render.filepath = str(Path(folder, "render.png"))
        bpy.ops.render.render(write_still=True)
        with Image.open(scene.render.filepath) as image:
            return np.array(image.convert("RGB")).astype(int)


def to_linear(levels):
    share = np.asarray(levels) / 255
    return np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)


def census():
    """The names of all data-blocks, to show that a refusal changed nothing."""
    kinds = [
        "objects",
        "meshes",
        "curves",
        "materials",
        "node_groups",
        "images",
        "collections",
        "scenes",
        "worlds",
    ]
    return {kind: sorted(block.name for block in getattr(bpy.data, kind)) for kind in kinds}
