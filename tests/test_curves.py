"""A path, a stream or a mask follows whatever line Blender evaluates an object to."""

import bpy
import numpy as np
import pytest
from fieldwork import add_curve, full_field, survivors
from sidebar import ops, select  # noqa: F401
from studio import add_mesh, add_object, add_plane, census

import greensward as gs

# Of the vertices of `add_land`, in the layout of `heights()`.
X, Y = np.meshgrid(np.linspace(-10, 10, 81), np.linspace(10, -10, 81))
NORTHWARD = [(4, -12, 1), (4, 0, 1), (4, 12, 1)]


def add_land():
    return gs.add_terrain(shape="flat", size=20, resolution=81)


def square(x, y, half):
    return [(x + a * half, y + b * half, 0) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def assert_sunk(land, distance, half_width=1.0):
    heights = land.heights()
    assert heights[distance < half_width * 0.3] == pytest.approx(-0.2, abs=1e-4)
    assert not heights[distance > half_width * 1.4].any()


def hair():
    data = bpy.data.hair_curves.new("Hair")
    data.add_curves([3])
    data.attributes["position"].data.foreach_set("vector", np.ravel(NORTHWARD))
    data.attributes.new("radius", "FLOAT", "POINT").data.foreach_set("value", [0.005] * 3)
    return add_object("Hair", data)


def pencil():
    data = bpy.data.grease_pencils.new("Pencil")
    drawing = data.layers.new("Lines").frames.new(1).drawing
    drawing.add_strokes([3])
    for point, place in zip(drawing.strokes[0].points, NORTHWARD, strict=True):
        point.position, point.radius = place, 0.02
    return add_object("Pencil", data)


def edges():
    obj = add_mesh([], [], "Edges")
    obj.data.from_pydata(NORTHWARD, [(0, 1), (1, 2)], [])
    return obj


def from_nodes():
    """A cube, which nodes replace by an instance of a line."""
    bpy.ops.mesh.primitive_cube_add()
    tree = bpy.data.node_groups.new("Line", "GeometryNodeTree")
    tree.interface.new_socket("Geometry", in_out="OUTPUT", socket_type="NodeSocketGeometry")
    line, instance, output = map(
        tree.nodes.new,
        ("GeometryNodeCurvePrimitiveLine", "GeometryNodeGeometryToInstance", "NodeGroupOutput"),
    )
    line.inputs["Start"].default_value, _, line.inputs["End"].default_value = NORTHWARD
    tree.links.new(line.outputs[0], instance.inputs[0])
    tree.links.new(instance.outputs[0], output.inputs[0])
    bpy.context.object.modifiers.new("Line", "NODES").node_group = tree
    return bpy.context.object


def modified(kind):
    def make():
        curve = add_curve(NORTHWARD)
        modifier = curve.modifiers.new(kind, kind)
        if kind == "SHRINKWRAP":
            modifier.target = add_plane(100)
        if kind == "SMOOTH":
            modifier.use_y = False
        return curve

    return make


SOURCES = {"hair": hair, "pencil": pencil, "edges": edges, "nodes": from_nodes}
SOURCES |= {kind: modified(kind) for kind in ("SHRINKWRAP", "SMOOTH", "SUBSURF")}


@pytest.mark.parametrize("source", SOURCES)
def test_any_line_makes_a_path_a_stream_and_a_mask(scene, source, tmp_path):
    land, line = add_land(), SOURCES[source]()
    grass, everywhere = full_field(land, density=5)
    mask = grass.add_mask("curve", curve=line, distance=1, softness=0)
    assert np.array_equal(survivors(everywhere, grass.roots()), np.abs(everywhere[:, 0] - 4) < 1)
    mask.remove()
    before = line.modifiers.keys(), line.keys()
    path = gs.add_path(land, line, width=2, depth=0.2)
    assert_sunk(land, np.abs(X - 4))
    gs.save_recipe(tmp_path / "a.toml")
    path.remove()
    assert (line.modifiers.keys(), list(line.keys())) == (before[0], list(before[1]))
    stream = gs.add_stream(land, line, width=2, depth=0.5)
    assert stream.course()[:, 0] == pytest.approx(4, abs=0.01)
    # The water lies 0.3 of its depth below the land.
    assert land.heights()[X == 4] == pytest.approx(-0.65, abs=0.01)
    (again,) = gs.grounds(gs.add_preset(tmp_path / "a.toml"))
    assert_sunk(again, np.abs(X - 4))


@pytest.mark.parametrize("is_added_later", [False, True])
def test_mirror_and_array_copy_the_line_with_its_radii(scene, is_added_later):
    land, line = add_land(), add_curve(NORTHWARD, radii=(1, 2, 1))
    if is_added_later:
        gs.add_path(land, line, width=1, depth=0.2)
    line.modifiers.new("Mirror", "MIRROR")
    array = line.modifiers.new("Array", "ARRAY")
    array.relative_offset_displace = (0.5, 0, 0)
    gs.add_path(land, line, width=1, depth=0.2)
    middle = land.heights()[40]
    distance = np.abs(X[40, :, None] - (-4, 0, 4, 8)).min(axis=1)
    assert middle[distance <= 0.25] == pytest.approx(-0.2, abs=1e-3)
    assert middle[(distance > 0.7) & (distance < 1.1)].max() < -0.01
    assert not middle[distance > 1.4].any()
    for name in ("Mirror", "Array"):
        line.modifiers.remove(line.modifiers[name])
    gs.refresh()
    assert line.modifiers.keys() == ["Path"]


@pytest.mark.parametrize("is_applied_later", [False, True])
@pytest.mark.parametrize("scale", [(200, 200, 200), (0.1, 0.5, 1)])
def test_applying_a_scale_changes_no_width(scene, scale, is_applied_later):
    land, line = add_land(), add_curve(np.divide(NORTHWARD, scale).tolist(), radii=(1, 1, 1.5))
    line.scale = scale
    path = gs.add_path(land, line, width=2, depth=0.2)
    wanted = land.heights()
    assert np.sum(wanted[60] < -0.1) * 0.25 == pytest.approx(1.7, abs=0.3)
    if not is_applied_later:
        path.remove()
    select(line)
    bpy.ops.object.transform_apply()
    assert line.data.splines[0].points[0].radius != 1
    if not is_applied_later:
        gs.add_path(land, line, width=2, depth=0.2)
    assert land.heights() == pytest.approx(wanted, abs=1e-3)
    for point in line.data.splines[0].points:
        point.radius *= 2
    assert np.sum(land.heights()[60] < -0.1) * 0.25 == pytest.approx(3.4, abs=0.3)


def test_a_filled_curve_gives_its_outline(scene):
    land, line = add_land(), add_curve(square(0, 0, 5), closed=True)
    line.data.dimensions, line.data.fill_mode = "2D", "BOTH"
    gs.add_path(land, line, width=2, depth=0.2)
    heights, distance = land.heights(), np.abs(np.maximum(np.abs(X), np.abs(Y)) - 5)
    assert heights[distance < 0.1] == pytest.approx(-0.2) and not heights[distance > 1.4].any()


def test_the_button_takes_bare_edges_and_refuses_faces(ops):  # noqa: F811
    land, line = add_land(), edges()
    select(line)
    ops.add_path()
    assert land.heights()[X == 4].max() < -0.04
    plane = add_plane()
    before = census()
    with pytest.raises(gs.GreenswardError, match="a mesh with faces"):
        gs.add_path(land, plane)
    assert census() == before


def test_a_path_stays_while_its_collection_is_out_of_the_scene(scene):
    land, line, shelf = add_land(), add_curve(NORTHWARD), bpy.data.collections.new("Shelf")
    gs.add_path(land, line, width=2, depth=0.2)
    shelf.objects.link(line)
    scene.collection.objects.unlink(line)
    gs.refresh()
    scene.collection.children.link(shelf)
    assert_sunk(land, np.abs(X - 4))


def inside(roots, x, y, half):
    return np.abs(roots[:, :2] - (x, y)).max(axis=1) < half


def test_only_an_outline_wholly_inside_another_is_a_hole(scene):
    grass, roots = full_field(add_land(), density=5)
    west, east, hole, island = (-3, 0, 6), (4, 1, 4), (-5, 0, 3), (-5, 0, 1)
    # The last lies inside both large ones, and the first is there twice.
    squares = [west, island, hole, east, west, (1.5, 1, 1)]
    outlines = add_curve(*(square(*x) for x in squares), closed=True)
    grass.add_mask("curve", curve=outlines)
    wanted = (inside(roots, *west) | inside(roots, *east)) & ~inside(roots, *hole)
    wanted = (wanted | inside(roots, *island)) & ~inside(roots, 1.5, 1, 1)
    assert np.array_equal(survivors(roots, grass.roots()), wanted)


def test_an_open_line_is_a_band_and_lines_that_meet_or_nearly_close_are_an_outline(scene):
    grass, roots = full_field(add_land(), density=5)
    corners = square(0, 0, 5)
    mask = grass.add_mask("curve", curve=add_curve(corners[:3]), distance=1, softness=0)
    x, y = roots[:, :2].T
    distance = np.minimum(np.hypot(x - x.clip(-5, 5), y + 5), np.hypot(x - 5, y - y.clip(-5, 5)))
    assert np.array_equal(survivors(roots, grass.roots()), distance < 1)
    for lines in ([corners[:3], [*corners[2:], corners[0]]], [[*corners, (-5, -4, 0)]]):
        mask.curve = add_curve(*lines)
        assert np.array_equal(survivors(roots, grass.roots()), inside(roots, 0, 0, 5))
