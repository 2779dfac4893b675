"""Runs inside the Blender application: every operator, its undo and its redo, in Japanese.

Then `by_hand` works with the mouse.

Arguments after `--`: the extension's zip, and a folder for inputs and for report.json.
"""

import json
import os
import sys
import time
import traceback
from importlib import import_module
from pathlib import Path

import bpy

sys.path.append(str(Path(__file__).parent))
import by_hand

ARCHIVE, FOLDER = map(Path, sys.argv[sys.argv.index("--") + 1 :])
ops = bpy.ops.greensward
report = {"steps": [], "error": None}


def motion(gs, character):
    samples = gs.features.markers.marker_of(character).data.attributes.get("gs_motion")
    return samples.data[:] if samples else []


def name_of(block):
    """The upkeep may make a list anew after an undo, which then gets another number."""
    return block.name.partition(".")[0] if block.id_type == "COLLECTION" else block.name


def state(gs):
    """What an undo must bring back."""
    scene = bpy.context.scene
    kinds = ("objects", "materials", "node_groups", "images", "scenes", "collections", "worlds")
    handles = [*gs.grounds(), *gs.fields(), *gs.characters()]
    handles += [mask for scatter in gs.scatters() for mask in scatter.masks]
    layers = [layer.name for land in gs.grounds() for layer in land.layers]
    levels = [getattr(m, "levels", m.name) for obj in scene.objects for m in obj.modifiers]
    levels += [held.name for obj in scene.objects for held in obj.constraints]
    facts = [
        {kind: sorted(name_of(b) for b in getattr(bpy.data, kind) if b.users) for kind in kinds},
        [[f"{value}".partition(" at 0x")[0] for value in h.settings().values()] for h in handles],
        [(len(grass.roots()), len(grass.masks)) for grass in gs.fields()],
        [sample.vector[:] for member in gs.characters() for sample in motion(gs, member)[:1]],
        sorted(image.size[:] for image in bpy.data.images if image.users),
        (scene.get("gs_wind_speed"), tuple(scene.camera.location)),
        (scene.name, scene.render.resolution_y, bpy.context.mode, layers, levels),
    ]
    return repr(facts)


def select(obj):
    for other in bpy.context.view_layer.objects:
        other.select_set(other == obj)
    bpy.context.view_layer.objects.active = obj


def session(gs):
    """Yields each operator's name and arguments, after whatever a user would do before it."""

    def file(name):
        return {"filepath": str(FOLDER / name)}

    yield "add_preset", {"preset": str(FOLDER / "lawn.toml")}
    yield "erode", {}
    yield "remove_erosion", {}
    yield "add_grass", {"style": "CROSS"}
    yield "add_mask", {"source": "NOISE"}
    yield "remove_mask", {}
    yield "choose_sprite", {"sheet": "LEAVES"}
    yield "load_image", file("picture.png")
    yield "remove", {}
    yield "add_scatter", {"kind": "BUSH"}
    yield "add_prop", {"kind": "LOG"}
    select(gs.scatters()[0].object)
    gs.scatters()[0].add_mask("scatter", distance=50)
    yield "pick_scatter", {"object_name": "Log"}
    yield "pick_plant", {}
    yield "remove", {}
    select(gs.scatters()[0].object)
    yield "convert_to_props", {}
    yield "remove", {}
    yield "load_palette", file("palette.hex")
    yield "remove_palette", {}
    yield "add_layer", {}
    yield "add_layer", {}
    yield "move_layer", {}
    yield "rename_layer", {"new_name": "草"}
    ops.save_layers(**file("layers.txt"))
    yield "remove_layer", {}
    yield "load_layers", file("layers.txt")
    yield "draw_road", {}
    yield "remove", {}
    yield "find_route", {"grade": 40}
    yield "remove", {}
    yield "draw_avenue", {}
    yield "remove", {}
    yield "draw_path", {}
    yield "add_avenue", {}
    yield "remove", {}
    select(bpy.data.objects["Path"])
    yield "add_walker", {}
    yield "remove_character", {}
    yield "draw_stream", {}
    gs.find("Stream").width = 0.1
    yield "refine_ground", {}
    yield "remove", {}
    yield "find_streams", {"count": 1}
    yield "remove", {}
    bpy.ops.curve.primitive_bezier_curve_add()
    yield "add_stream", {}
    yield "remove", {}
    yield "find_view", {}
    yield "new_variation", {}
    gs.operators.viewport.view_area(bpy.context).spaces.active.region_3d.view_perspective = "PERSP"
    yield "camera_from_view", {}
    yield "lighten_viewport", {}
    bpy.ops.curve.primitive_bezier_circle_add()
    yield "add_path", {}
    bpy.ops.mesh.primitive_cube_add(size=0.5)
    yield "add_cloud_shadows", {}
    yield "apply_toon_material", {}
    yield "add_character", {}
    yield "remove_character", {}
    yield "add_gust", {"kind": "SWIRL"}
    yield "remove_gust", {}
    yield "apply_mood", {"mood": "STORM"}
    select(gs.grounds()[0].object)
    yield "add_drift", {"kind": "RAIN"}
    yield "convert_to_mesh", {}
    yield "paint_density", {}
    yield "paint_height", {}
    bpy.ops.object.mode_set(mode="OBJECT")
    bpy.ops.mesh.primitive_plane_add()
    bpy.context.object.modifiers.new("Subdivision", "SUBSURF")
    yield "match_subdivision", {}
    yield "ground_material", {}
    lawn = bpy.context.object
    bpy.ops.mesh.primitive_plane_add(location=(3, 0, 0))
    gs.ground(bpy.context.object).color = "#aa2222"
    lawn.select_set(True)
    bpy.ops.object.join()
    gs.refresh()
    yield "settle_joined_look", {"use": True}
    yield "use_sky", {}
    yield "apply_look", {"preset": str(FOLDER / "lawn.toml")}
    yield "import_heightmap", file("picture.png")
    yield "add_terrain", {}
    yield "add_land", {}
    yield "remove", {}
    yield "add_sun_and_sky", {}
    bpy.ops.mesh.primitive_plane_add()
    yield "apply_mix", {}
    select(gs.fields()[0].object)
    yield "set_pixel_art", {"rows": 8}
    yield "set_finish", {"kind": "INK"}
    yield "restore_render_settings", {}
    yield "bake_mesh", {"lighting": "NONE"}
    yield from shape_the_land(gs)
    yield from furnish_the_land(gs)


def shape_the_land(gs):
    """The same for what is drawn on a terrain, which stands apart from all the rest."""

    def select_with_land(add, **options):
        add(location=(200, 0, 0), **options)
        bpy.data.objects["Land"].select_set(True)

    land = gs.add_terrain(size=30, resolution=48, height=1).object
    land.name, land.location.x = "Land", 200
    select(land)
    yield "draw_landform", {}
    yield "draw_pond", {}
    gs.find("Land").resolution = 6
    yield "refine_under_pond", {}
    gs.find("Land").resolution = 48
    yield "remove", {}
    select_with_land(bpy.ops.curve.primitive_bezier_circle_add, radius=4)
    yield "add_pond", {}
    yield "remove", {}
    select_with_land(bpy.ops.curve.primitive_bezier_circle_add, radius=6)
    yield "add_landform", {}
    yield "add_fence", {}
    yield "draw_fence", {}
    select_with_land(bpy.ops.mesh.primitive_cube_add, size=4)
    # The cube is a roof. Left to the next pause, its map could be made in the middle of the step.
    gs.refresh()
    yield "pad_under_selected", {}
    bpy.ops.object.camera_add(location=(200, -14, 3), rotation=(1.57, 0, 0))
    bpy.context.scene.camera = bpy.context.object
    select(bpy.data.objects["Land"])
    yield "draw_skyline", {}
    yield "load_storyboard", {"filepath": str(FOLDER / "picture.png")}
    select(bpy.data.objects["Land"])
    yield "swap_heightmap", {"filepath": str(FOLDER / "picture.png")}
    picture = bpy.data.images.load(str(FOLDER / "picture.png"))
    picture.scale(24, 24)
    picture.save()
    bpy.data.images.remove(picture)
    yield "reload_heightmap", {}
    props = [gs.add_prop(gs.find("Land"), "log", (190 + n, 0)) for n in range(17)]
    names = [prop.object.name for prop in props]
    select(props[0].object)
    yield "edit_prop", {}
    # An edited prop goes back into its pool at some later upkeep, which would look like a change.
    for name in names:
        gs.find(name).remove()


def furnish_the_land(gs):
    """The same for regions, the user's own files and the user's own objects."""
    presets = Path(gs.__file__).parent / "presets"
    select(gs.add_prop(gs.find("Land"), "stump", (195, 5)).object)
    yield "choose_kind", {"kind": "BOULDER"}
    yield "load_kind", {"filepath": str(presets / "kinds/log.toml")}
    select(bpy.data.objects["Land"])
    gs.refresh()
    yield "draw_region", {"mix": gs.operators.regions.BARE.upper()}
    bpy.ops.curve.primitive_bezier_circle_add(radius=2, location=(208, 8, 0))
    bpy.data.objects["Land"].select_set(True)
    yield "add_region", {}
    yield "load_mix", {"filepath": str(presets / "mixes/dry_steppe.toml")}
    bpy.ops.mesh.primitive_cube_add(size=0.5, location=(192, -8, 5))
    bpy.context.object.name = "Cart"
    yield "place_on_ground", {}
    yield "release_object", {}
    bpy.ops.curve.primitive_bezier_curve_add(radius=3, location=(200, -10, 3))
    select(gs.add_path(gs.find("Land"), bpy.context.object).object)
    bpy.data.objects["Cart"].select_set(True)
    yield "follow_path", {}


def rest_the_camera(gs):
    """Notes the places that an endless field is grown for: at a move of the camera, and later."""
    bpy.ops.mesh.primitive_plane_add(size=100)
    grass = gs.add_grass(bpy.context.object, endless=True, reach=5)
    bpy.context.scene.camera.location = (20, 0, 2)
    report["routes"] = []
    for seconds in (0.0, 3.0):
        bpy.context.view_layer.update()
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            yield
        field = gs.features.grass.handle.field_of(grass.object)
        report["routes"].append([tuple(vertex.co) for vertex in field.data.vertices])


def steps(area):
    view = bpy.context.preferences.view
    view.language, view.use_translate_interface = "ja_JP", True
    view.use_translate_new_dataname = True
    bpy.ops.extensions.package_install_files(
        filepath=str(ARCHIVE), repo="user_default", enable_on_install=True
    )
    gs = import_module("bl_ext.user_default.greensward")
    report["cube"] = bpy.app.translations.pgettext_data("Cube")
    area.spaces.active.show_region_ui = True
    yield
    next(r for r in area.regions if r.type == "UI").active_panel_category = "Greensward"
    for name, arguments in session(gs):
        bpy.ops.ed.undo_push()
        states = [state(gs)]
        # The second argument asks for the undo step that a button makes.
        getattr(ops, name)("EXEC_DEFAULT", True, **arguments)
        if name == "add_preset":
            report["view"] = [
                area.spaces[0].shading.type,
                area.spaces[0].region_3d.view_perspective,
            ]
        area.spaces.active.shading.type = "SOLID"
        for then in (bpy.ops.ed.undo, bpy.ops.ed.redo, None):
            yield
            states.append(state(gs))
            if then:
                then()
        report["steps"].append([name, *states])
    yield from rest_the_camera(gs)
    yield from by_hand.session(gs, by_hand.Hand(window, area), report)


def advance(window, area, remaining):
    try:
        with bpy.context.temp_override(window=window, area=area):
            next(remaining)
        return 0.01
    except StopIteration:
        pass
    except Exception:
        report["error"] = traceback.format_exc()
    (FOLDER / "report.json").write_text(json.dumps(report))
    sys.stderr.flush()
    os._exit(0)


window = bpy.context.window_manager.windows[0]
area = next(area for area in window.screen.areas if area.type == "VIEW_3D")
remaining = steps(area)
bpy.app.timers.register(lambda: advance(window, area, remaining), persistent=True)
