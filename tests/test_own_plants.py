"""A plant of the user's own is what Blender would render of it."""

import bpy
import numpy as np
import pytest
from fieldwork import reopen
from studio import NO_ACCENTS, add_box, add_camera, add_collection, add_object, add_plane, drawn

import greensward as gs

pytestmark = pytest.mark.usefixtures("scene")
as_both = pytest.mark.parametrize("as_grass", [False, True], ids=["scatter", "grass"])


def plant(source, height=None, as_grass=False, **settings):
    """A few plants of one size, in still air. Grass has no height of its own to start at."""
    gs.weather().wind_strength = 0
    ground, settings = add_plane(90), {"lod": False} | settings
    if not as_grass:
        return gs.add_scatter(
            ground,
            objects=source,
            density=0.001,
            spacing=18,
            size_variation=0,
            clustering=0,
            **settings,
        )
    settings["plants" if isinstance(source, bpy.types.Collection) else "plant"] = source
    settings |= {"density": 0.001, "height": height, "height_deviation": 0} | NO_ACCENTS
    return gs.add_grass(ground, style="object", **settings)


def plants_of(field):
    """Of each plant, its vertices as distances from the stem and heights, which no turn changes."""
    roots = field.roots()
    points = np.concatenate([points for _, points, _ in drawn(field)])
    owners = np.linalg.norm(points[:, None, :2] - roots[:, :2], axis=2).argmin(axis=1)
    assert len(roots) > 3
    return [outline(points[owners == number] - root) for number, root in enumerate(roots)]


def outline(points):
    return np.sort([np.linalg.norm(points[:, :2], axis=1), points[:, 2]]).T


def shapes_of(field):
    """The kinds of plant, each as its number of vertices, its radius and its height."""
    return {(len(x), *x.max(axis=0).astype(float).round(1).tolist()) for x in plants_of(field)}


def as_blender_shows(root):
    """The outline of all meshes in the scene, around an object's origin."""
    found = []
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        if instance.object.type == "MESH" and instance.show_self:
            found += [instance.matrix_world @ x.co for x in instance.object.data.vertices]
    return outline(np.array(found) - root.matrix_world.translation)


@as_both
def test_what_does_not_render_is_left_out(as_grass):
    trunk = add_box("Tree", 1, 0, 4, location=(0, 0, -50))
    add_box("Cutter", 3, 0, 9, parent=trunk, hide_render=True)
    for name in ("UCX_Tree_00", "Tree-colonly", "TreeX_Collider"):
        add_box(name, 3, 0, 9, parent=trunk)
    add_object("Camera", bpy.data.cameras.new("Camera"), (0, -5, 7)).parent = trunk
    add_object("Lamp", bpy.data.lights.new("Lamp", "POINT"), (0, 0, 20)).parent = trunk
    add_object("Socket", location=(0, 0, 30)).parent = trunk
    field = plant(trunk, 4, as_grass)
    assert shapes_of(field) == {(8, 0.7, 4)}
    bpy.data.objects["Cutter"].hide_render = False
    gs.refresh()
    assert {count for count, _, _ in shapes_of(field)} == {16}
    with bpy.context.temp_override(selected_objects=[bpy.data.objects["Cutter"]]):
        bpy.ops.object.delete()
    gs.refresh()
    assert shapes_of(field) == {(8, 0.7, 4)}
    field.remove()
    assert not [obj for obj in bpy.data.objects if obj.name.startswith("GS ")]


@as_both
@pytest.mark.parametrize("side_by_side", [False, True])
def test_lod_names_are_the_levels_of_detail(as_grass, side_by_side):
    source = add_collection("Trees") if side_by_side else add_object("Tree")
    for level, width in enumerate((1, 2, 3, 4)):
        placing = (
            {"location": (level * 9, 0, 0), "collection": source}
            if side_by_side
            else {"parent": source}
        )
        add_box(f"Tree_LOD{level}", width, 0, 4, hide_render=level > 0, **placing)
    field = plant(source, 4, as_grass, lod=True, detail_distance=2000)
    camera = add_camera(pitch=0)
    camera.data.type, camera.data.clip_end, found = "PERSP", 1e5, []
    for distance in (200, 4200 if as_grass else 3500, 20_000):
        camera.location.y = -distance
        field.density = 0.03 if as_grass else field.density
        sizes = np.array(
            [np.ptp(points @ np.linalg.inv(m[:3, :3]).T, axis=0) for m, points, _ in drawn(field)]
        )
        found.append(set(sizes[:, 0].round(1).tolist()))
        assert len(sizes) == len(field.roots())
    assert found == [{1}, {2}, {3}]


def test_materials_linked_to_the_object_are_kept():
    bark, leaves = bpy.data.materials.new("Bark"), bpy.data.materials.new("Leaves")
    tree = add_box("Tree", 1, 0, 4)
    tree.data.materials.append(bark)
    tree.data.materials.append(leaves)
    tree.data.polygons[1].material_index = 1
    for slot, material in zip(tree.material_slots, (leaves, bark), strict=True):
        slot.link = "OBJECT"
        slot.material = material
    mesh = gs.bake_mesh(plant(tree)).data
    found = {
        (face.normal.z > 0.9, mesh.materials[face.material_index].name) for face in mesh.polygons
    }
    assert found == {(True, "Bark"), (False, "Leaves")}


@pytest.mark.parametrize(
    ("on", "track"), [("FACES", "POS_Y"), ("VERTS", "POS_Y"), ("VERTS", "NEG_X")]
)
def test_instanced_leaves_are_where_blender_puts_them(on, track):
    trunk = add_box("Tree", 0.5, 0, 3, location=(4, 5, -20), rotation_euler=(0.1, 0, 1))
    bpy.ops.mesh.primitive_ico_sphere_add(
        subdivisions=1, location=(0, 0, 3), rotation=(0.3, 0.2, 0)
    )
    crown = bpy.context.object
    crown.data.transform(crown.matrix_basis.to_3x3().to_4x4())
    crown.parent, crown.instance_type, crown.scale = trunk, on, (1.5, 1.5, 1.5)
    crown.use_instance_faces_scale = crown.use_instance_vertices_rotation = True
    crown.show_instancer_for_render = crown.show_instancer_for_viewport = False
    leaf = add_box(
        "Leaf",
        0.1,
        0,
        0.4,
        parent=crown,
        location=(0.1, 0, 0),
        rotation_euler=(0.5, 0, 0),
        track_axis=track,
    )
    leaf.data.vertices[0].co.x = -0.3
    leaf.matrix_parent_inverse = crown.matrix_basis.to_3x3().inverted().to_4x4()
    wanted = as_blender_shows(trunk)
    found = plants_of(plant(trunk))[0]
    # The viewport also shows the leaf that is instanced, which a render leaves out.
    leaf_itself = outline(
        np.array([leaf.matrix_world @ x.co - trunk.location for x in leaf.data.vertices])
    )
    both = np.sort(np.concatenate([found, leaf_itself]), axis=0)
    assert len(found) == 8 + 8 * (20 if on == "FACES" else 12)
    assert both == pytest.approx(wanted, abs=2e-3)


@as_both
def test_nested_collection_instances_modifiers_curves_and_text(as_grass):
    twig, tree = bpy.data.collections.new("Twig"), bpy.data.collections.new("Tree")
    add_box("Twig", 0.2, 0, 1, twig, location=(7, 0, 0))
    twig.instance_offset, tree.instance_offset = (7, 0, 0), (0, 3, 0)
    trunk = add_box("Trunk", 1, 0, 4, tree, location=(0, 3, 0))
    trunk.modifiers.new("Array", "ARRAY").relative_offset_displace = (0, 0, 1)
    inner = add_object("Twigs", location=(0.5, 3, 6))
    inner.instance_type, inner.instance_collection, inner.rotation_euler.y = "COLLECTION", twig, 1
    inner.users_collection[0].objects.unlink(inner)
    tree.objects.link(inner)
    root = add_object("Tree", location=(9, 9, -30))
    root.instance_type, root.instance_collection, root.scale = "COLLECTION", tree, (1.5,) * 3
    bpy.ops.curve.primitive_bezier_circle_add(location=(0, 0, 2))
    bpy.context.object.parent, bpy.context.object.data.bevel_depth = root, 0.1
    bpy.ops.curve.primitive_bezier_circle_add(location=(0, 0, 40))
    bpy.context.object.parent = root
    bpy.ops.object.text_add(location=(0, 0, 1))
    bpy.context.object.parent = root
    wanted = as_blender_shows(root)
    field = plant(root, 12, as_grass)
    assert field.height == pytest.approx(12)
    assert plants_of(field)[0] == pytest.approx(wanted, abs=2e-3)


def test_leaves_from_a_particle_system_are_where_blender_puts_them():
    tree = add_collection("Tree")
    trunk = add_box("Tree", 1, 0, 3, tree, location=(4, 5, -20), rotation_euler=(0, 0, 1))
    leaf = add_box("Leaf", 0.1, 0, 0.4, tree, location=(9, 0, -20), rotation_euler=(0.5, 0, 0))
    leaves = trunk.modifiers.new("Leaves", "PARTICLE_SYSTEM").particle_system.settings
    leaves.type, leaves.count, leaves.hair_length = "HAIR", 30, 1
    leaves.render_type, leaves.instance_object, leaves.particle_size = "OBJECT", leaf, 1
    tree.objects.unlink(leaf)
    wanted = as_blender_shows(trunk)
    tree.objects.link(leaf)
    field = plant(tree)
    assert len(wanted) == 8 + 8 * 30
    assert plants_of(field)[0] == pytest.approx(wanted, abs=2e-3)
    leaves.count = 10
    gs.refresh()
    assert {len(x) for x in plants_of(field)} == {8 + 8 * 10}


def child_collections(top):
    for number, x in enumerate((10, 25)):
        own = add_collection(f"Tree {x}", top)
        add_box("Trunk", 1, 0, 3, own, location=(x, 0, 0))
        add_box("Crown", 2, -1, 1 + number, own, location=(x, 0, 4))
    return {(16, 1.4, 5), (16, 1.4, 6)}


def collections_at_one_origin(top):
    for name, height in (("Oak", 3), ("Birch", 5)):
        add_box(name, 1, 0, height, add_collection(name, top))
    return {(8, 0.7, 3), (8, 0.7, 5)}


def siblings(top):
    for x, height in ((0, 5), (20, 6)):
        add_box("Trunk", 0.4, 0, 3, top, location=(x, 0, 0))
        add_box("Leaves", 2, 3 if x else 0, height, top, location=(x, 0, 0))
    return {(16, 1.4, 5), (16, 1.4, 6)}


def numbered_variants(top):
    add_box("Rock_A", 1, 0, 1, top)
    add_box("Rock_B", 2, 0, 2, top)
    return {(8, 0.7, 1), (8, 1.4, 2)}


def applied_locations(top):
    for name, place, height in (("Oak", (0, 0, 0), 3), ("Birch", (25, 4, 2), 5)):
        for vertex in add_box(name, 1, 0, height, top).data.vertices:
            vertex.co = np.add(vertex.co, place)
    return {(8, 0.7, 3), (8, 0.7, 5)}


@pytest.mark.parametrize(
    "arrange",
    [child_collections, collections_at_one_origin, siblings, numbered_variants, applied_locations],
)
def test_a_collection_gives_whole_plants_on_their_feet(arrange):
    wanted = arrange(top := add_collection("Trees"))
    assert shapes_of(plant(top)) == wanted


def test_props_keep_the_plants_and_share_their_library(tmp_path):
    wanted = siblings(top := add_collection("Trees"))
    wood = plant(top)
    before = np.sort(np.concatenate([points for _, points, _ in drawn(wood)]), axis=0)
    assert shapes_of(wood) == wanted
    names = [prop.object.name for prop in wood.convert_to_props()]
    reopen(tmp_path)
    after = [points for name in names for _, points, _ in drawn(gs.find(name))]
    assert np.sort(np.concatenate(after), axis=0) == pytest.approx(before, abs=2e-3)
    assert len([obj for obj in bpy.data.objects if obj.name.startswith("GS Own Plants")]) == 1
