"""Reads what a grass object draws, tuft by tuft."""

from types import SimpleNamespace

import bpy
import numpy as np
from studio import NO_ACCENTS, add_object, add_plane

import greensward as gs
from greensward.blender.animation import keyframe_curves

_WIDTHS = {"FLOAT_VECTOR": ("vector", 3), "FLOAT": ("value", 1), "INT": ("value", 1)}


def values(data, name, count, width=3):
    """An attribute as rows, or zeros where it is absent."""
    if name not in data.attributes:
        return np.zeros((count, width))
    attribute = data.attributes[name]
    key, width = _WIDTHS[attribute.data_type]
    found = np.empty(
        len(attribute.data) * width, np.int32 if attribute.data_type == "INT" else np.float32
    )
    attribute.data.foreach_get(key, found)
    return found.reshape(-1, width).astype(float)


def _tile(mesh, instance):
    count = len(mesh.vertices)
    corners, starts = np.empty(len(mesh.loops), np.int32), np.empty(len(mesh.polygons), np.int32)
    mesh.loops.foreach_get("vertex_index", corners)
    mesh.polygons.foreach_get("loop_start", starts)
    face_of = np.empty(count, int)
    face_of[corners] = np.searchsorted(starts, np.arange(len(corners)), "right") - 1

    def per_vertex(name, width=3):
        found = values(mesh, name, count, width)
        is_on_faces = name in mesh.attributes and mesh.attributes[name].domain == "FACE"
        return found[face_of] if is_on_faces else found

    numbers = per_vertex("gs_tuft")
    first = np.flatnonzero(np.r_[True, np.any(numbers[1:] != numbers[:-1], axis=1)])
    matrix = np.array(instance["matrix"])
    return SimpleNamespace(
        vertices=per_vertex("position") @ matrix[:3, :3].T + matrix[:3, 3],
        names={attribute.name for attribute in mesh.attributes},
        faces=len(starts),
        size=np.diff(np.r_[first, count]),
        rank=numbers[first, 1],
        random=numbers[first, 0],
        part=numbers[first, 2],
        shade=per_vertex("gs_shade", 1)[first, 0],
        clump=per_vertex("gs_clump", 1)[first, 0],
        **{name: per_vertex(f"gs_{name}")[first] for name in ("root", "normal", "push")},
        **{name: np.tile(instance[name], (len(first), 1)) for name in ("eye", "view")},
    )


def drawn(grass, depsgraph=None):
    """Arrays with a row for each tuft, and `tiles`, which has the same for each tile."""
    depsgraph = depsgraph or bpy.context.evaluated_depsgraph_get()
    geometry = grass.object.evaluated_get(depsgraph).evaluated_geometry()
    cloud, tiles = geometry.instances_pointcloud(), []
    references = geometry.instance_references() if cloud else []
    count = len(cloud.points) if cloud else 0
    if count:
        eyes, views = (values(cloud, name, count) for name in ("gs_eye", "gs_view"))
        numbers = values(cloud, ".reference_index", count).ravel().astype(int)
        matrices = cloud.attributes["instance_transform"].data
    for n in range(count):
        mesh = references[numbers[n]].mesh
        if mesh and "gs_root" in mesh.attributes:
            matrix = grass.object.matrix_world @ matrices[n].value
            tiles.append(_tile(mesh, {"eye": eyes[n], "view": views[n], "matrix": matrix}))
    keys = ("vertices", "size", "rank", "random", "part", "shade", "clump")
    keys += ("root", "normal", "push", "eye", "view")
    joined = {k: np.concatenate([getattr(t, k) for t in tiles] or [np.empty((0, 3))]) for k in keys}
    return SimpleNamespace(tiles=tiles, **joined)


def rendered(grass):
    """What `drawn` finds in the scene that a render engine is handed."""
    found = []

    class Reader(bpy.types.RenderEngine):
        bl_idname = bl_label = "GS_TEST_READER"

        def render(self, depsgraph):
            found.append(drawn(grass, depsgraph))

    scene = bpy.context.scene
    scene.camera = scene.camera or add_object("Camera", bpy.data.cameras.new("Camera"))
    engine = scene.render.engine
    bpy.utils.register_class(Reader)
    try:
        scene.render.engine = Reader.bl_idname
        bpy.ops.render.render()
    finally:
        scene.render.engine = engine
        bpy.utils.unregister_class(Reader)
    return found[0]


def plain_field(ground=10.0, **settings):
    """Grass with no accents and no thinning, on a ground or on a new plane of that size."""
    ground = add_plane(ground) if isinstance(ground, int | float) else ground
    return gs.add_grass(ground, **{"lod": False} | NO_ACCENTS | settings)


def identities(tufts):
    return set(zip(tufts.random.tolist(), tufts.rank.tolist(), strict=True))


def in_order(tufts, name="root"):
    """Rows sorted by the tufts' identities, so that two states of a field can be compared."""
    return getattr(tufts, name)[np.lexsort((tufts.random, tufts.rank))]


def walk(obj, *stops):
    """Key an even motion through (frame, place) stops."""
    for frame, place in stops:
        obj.location = place
        obj.keyframe_insert("location", frame=frame)
    for curve in keyframe_curves(obj.id_data):
        for key in curve.keyframe_points:
            key.interpolation = "LINEAR"
    return obj


def evaluated_by(action):
    """The roles of our objects whose geometry Blender evaluates for an action."""
    roles = set()

    def note(_scene, depsgraph):
        updates = [u for u in depsgraph.updates if u.is_updated_geometry]
        roles.update(u.id.get("gs_role") for u in updates if isinstance(u.id, bpy.types.Object))

    bpy.context.view_layer.update()
    events = (bpy.app.handlers.depsgraph_update_post, bpy.app.handlers.frame_change_post)
    for event in events:
        event.insert(0, note)
    try:
        action()
        bpy.context.view_layer.update()
    finally:
        for event in events:
            event.remove(note)
    return roles - {None}
