"""Known grounds, curves and measurements for the tests of land, layers, masks and paths."""

import bpy
import numpy as np
from PIL import Image
from studio import NO_ACCENTS, add_mesh, add_object

import greensward as gs

PLAIN = {"lod": False, **NO_ACCENTS}


def add_surface(height, size=10.0, count=21):
    """A smooth grid of z = height(x, y)."""
    x, y = (a.ravel() for a in np.meshgrid(*[np.linspace(-size / 2, size / 2, count)] * 2))
    corners = [row * count + column for row in range(count - 1) for column in range(count - 1)]
    faces = [(n, n + 1, n + count + 1, n + count) for n in corners]
    obj = add_mesh(np.column_stack([x, y, height(x, y)]).tolist(), faces)
    obj.data.shade_smooth()
    return obj


def add_curve(*lines, kind="POLY", closed=False, radii=None):
    data = bpy.data.curves.new("Curve", "CURVE")
    data.dimensions = "3D"
    for line in lines:
        spline = data.splines.new(kind)
        points = spline.bezier_points if kind == "BEZIER" else spline.points
        points.add(len(line) - 1)
        for number, (point, place) in enumerate(zip(points, line, strict=True)):
            point.co = place if kind == "BEZIER" else (*place, 1)
            if radii:
                point.radius = radii[number]
            if kind == "BEZIER":
                point.handle_left_type = point.handle_right_type = "AUTO"
        spline.use_cyclic_u, spline.use_endpoint_u = closed, True
    return add_object("Curve", data)


def save_png(path, pixels, depth=np.uint8):
    Image.fromarray(np.array(pixels, depth)).save(path)
    return path


def vertices(obj):
    """World positions as evaluated."""
    result = obj.evaluated_get(bpy.context.evaluated_depsgraph_get())
    return np.array([result.matrix_world @ vertex.co for vertex in result.data.vertices])


def as_set(roots):
    return set(map(tuple, roots.tolist()))


def survivors(before, after):
    """Which of the earlier roots are still there. None may be new."""
    remaining = as_set(after)
    assert remaining <= as_set(before)
    return np.array([tuple(root) in remaining for root in before.tolist()])


def full_field(ground, **settings):
    """A field, and its roots before anything thins it."""
    grass = gs.add_grass(ground, **PLAIN | settings)
    return grass, grass.roots()


def tuft_vertices(grass, *names):
    """Vector attributes at each vertex of each tuft."""
    geometry = grass.object.evaluated_get(
        bpy.context.evaluated_depsgraph_get()
    ).evaluated_geometry()
    # The meshes live only as long as their tiles do.
    tiles = geometry.instance_references()
    meshes = [tile.mesh for tile in tiles if getattr(tile, "mesh", None)]

    def at_vertices(mesh, name):
        attribute = mesh.attributes[name]
        values = [item.vector[:] for item in attribute.data]
        if attribute.domain == "POINT":
            return values
        face_of = {vertex: face.index for face in mesh.polygons for vertex in face.vertices}
        return [values[face_of[vertex]] for vertex in range(len(mesh.vertices))]

    return [np.array([v for mesh in meshes for v in at_vertices(mesh, name)]) for name in names]


def tuft_heights(grass):
    """Each upright tuft's root, and its height at rest."""
    roots, places = tuft_vertices(grass, "gs_root", "position")
    roots, which = np.unique(roots, axis=0, return_inverse=True)
    tops = np.full(len(roots), -np.inf)
    np.maximum.at(tops, which, places[:, 2])
    return roots, tops - roots[:, 2]


def reopen(folder):
    path = str(folder / "scene.blend")
    bpy.ops.wm.save_as_mainfile(filepath=path)
    bpy.ops.wm.open_mainfile(filepath=path)
