"""Every public action, in every state of the scene, works or is refused and changes nothing."""

import inspect
import json
from pathlib import Path
from types import SimpleNamespace

import bpy
import numpy as np
import pytest
from fieldwork import add_curve
from sidebar import select
from snapshots import assert_unchanged, snapshot
from studio import add_camera, add_plane, add_sun

import greensward as gs
from greensward.blender.actions import action
from greensward.core.stamps import FORMAT_VERSION

RECIPE = 'terrain = {size = 3, resolution = 5}\ngrass = [{density = 3}]\nlayers = [{name = "A"}]'
NAMES = (
    "Terrain",
    "Grass",
    "Lawn",
    "Lawn Grass",
    "Curve",
    "Spare Curve",
    "Brook",
    "Outline",
    "Walker",
    "Crate",
)


@pytest.fixture(scope="module")
def folder(fresh_scene, tmp_path_factory):
    """Holds a file with one of everything, and the inputs for the actions."""
    folder = tmp_path_factory.mktemp("states")
    scene = fresh_scene()
    scene.frame_end = 3
    terrain = gs.add_terrain(size=4, height=1, scale=3, resolution=9)
    for name in ("Turf", "Rock"):
        terrain.add_layer(name)
    terrain.erode()
    gs.add_grass(terrain, density=4, lod=False).add_mask("noise")
    lawn = add_plane(2, cuts=2)
    lawn.name, lawn.location.x = "Lawn", 5
    gs.add_grass(lawn, density=4, lod=False).object.name = "Lawn Grass"
    gs.add_path(terrain, add_curve([(-2, 0, 2), (2, 0, 2)]), width=0.5)
    add_curve([(0, -2, 2), (0, 2, 2)]).name = "Spare Curve"
    add_curve([(1, -2, 2), (1, 2, 2)]).name = "Brook"
    corners = [(-1.4, -1.4, 2), (1.4, -1.4, 2), (1.4, 1.4, 2), (-1.4, 1.4, 2)]
    add_curve(corners, closed=True).name = "Outline"
    for name in ("Walker", "Crate"):
        bpy.ops.mesh.primitive_cube_add(size=0.3, location=(1, len(name) - 5.5, 1))
        bpy.context.object.name = name
    gs.add_character(bpy.data.objects["Walker"], trail=1)
    add_sun(20)
    add_camera(width=6, pitch=40, size=(8, 8))
    things = bpy.data.collections.new("Things")
    scene.collection.children.link(things)
    for name in NAMES:
        scene.collection.objects.unlink(bpy.data.objects[name])
        things.objects.link(bpy.data.objects[name])
    gs.save_layers(terrain, folder / "layers.txt")
    (folder / "recipe.toml").write_text(RECIPE)
    (folder / "palette.hex").write_text("88aa44\n446622")
    bpy.ops.wm.save_as_mainfile(filepath=str(folder / "all.blend"), copy=True)
    return folder


def _each(change):
    return lambda _: [change(bpy.data.objects[name]) for name in NAMES]


def _in_mode(mode):
    def enter(_):
        select(bpy.data.objects["Terrain"], bpy.data.objects["Lawn"])
        bpy.ops.object.mode_set(mode=mode)

    return enter


def _things():
    return bpy.context.view_layer.layer_collection.children["Things"]


def _link(folder):
    bpy.ops.wm.read_homefile(use_empty=True)
    with bpy.data.libraries.load(str(folder / "all.blend"), link=True) as (_, wanted):
        wanted.collections = ["Things"]
    bpy.context.scene.collection.children.link(wanted.collections[0])
    bpy.context.scene.frame_end = 3
    add_camera(width=6, pitch=40, size=(8, 8))


STATES = {
    "plain": lambda _: None,
    "hidden": _each(lambda obj: obj.hide_set(True)),
    "disabled": _each(lambda obj: setattr(obj, "hide_viewport", True)),
    "collection disabled": lambda _: setattr(_things().collection, "hide_viewport", True),
    "excluded": lambda _: setattr(_things(), "exclude", True),
    "edit": _in_mode("EDIT"),
    "sculpt": _in_mode("SCULPT"),
    "weight paint": _in_mode("WEIGHT_PAINT"),
    "linked": _link,
    "other scene": lambda _: setattr(bpy.context.window, "scene", bpy.data.scenes.new("Other")),
    "no camera": lambda _: bpy.data.objects.remove(bpy.context.scene.camera),
}


def opened(folder, state, out):
    bpy.ops.wm.open_mainfile(filepath=str(folder / "all.blend"), load_ui=False)
    STATES[state](folder)
    objects = {name.lower().replace(" ", "_"): bpy.data.objects[name] for name in NAMES}
    scene = objects["terrain"].users_scene[0]
    gs.refresh(scene)
    x = SimpleNamespace(**objects, scene=scene, folder=folder, out=out)
    x.land, x.field, x.path = map(gs.find, (x.terrain, x.grass, x.curve))
    return x


def _sizes(folder):
    """Of a folder's meshes, which a missing or empty object would change."""
    return sorted(path.stat().st_size for path in folder.rglob("*.res"))


def _converted(x):
    x.land.convert_to_mesh()
    return len(x.terrain.data.vertices), x.land.heights()


def _vertices_in_gltf(x):
    gltf = json.loads(gs.export_gltf(x.out / "a.gltf", x.scene, texture_size=8).read_text())
    parts = [part for mesh in gltf["meshes"] for part in mesh["primitives"]]
    return [gltf["accessors"][part["attributes"]["POSITION"]]["count"] for part in parts]


def _then(*results):
    """What is read after an action."""
    return results[-1]


# Each gives numbers, which must be the same in every state in which it works.
ACTIONS = {
    "add_character": lambda x: gs.add_character(x.crate).drop,
    "add_cloud_shadows": lambda x: _then(
        gs.add_cloud_shadows(x.crate), len(x.crate.active_material.node_tree.nodes)
    ),
    "add_drift": lambda x: gs.add_drift(x.lawn, "rain").fall_speed,
    "add_gust": lambda x: gs.add_gust(x.crate, radius=2).radius,
    "Weather.apply_mood": lambda x: _then(
        gs.weather(x.scene).apply_mood("mist"), gs.weather(x.scene).fog
    ),
    "add_grass": lambda x: gs.add_grass(x.lawn, density=5, lod=False).roots(),
    "add_path": lambda x: _then(gs.add_path(x.terrain, x.spare_curve), x.field.roots()),
    "place_on_ground": lambda x: _then(
        gs.place_on_ground(x.terrain, x.crate), x.crate.constraints[1].to_min_z
    ),
    "follow_path": lambda x: gs.follow_path(x.crate, x.spare_curve).tilt,
    "add_preset": lambda x: len(gs.add_preset(x.folder / "recipe.toml").objects),
    "add_prop": lambda x: tuple(gs.add_prop(x.terrain, "log", (1, 1)).object.location),
    "add_scatter": lambda x: gs.add_scatter(x.lawn, kind="log", density=3).roots(),
    "Scatter.convert_to_props": lambda x: len(
        gs.add_scatter(x.lawn, kind="log", density=1).convert_to_props()
    ),
    "add_stream": lambda x: gs.add_stream(x.terrain, x.brook, width=1).course(),
    "Stream.course": lambda x: gs.add_stream(x.terrain, x.brook).course(),
    "add_pond": lambda x: gs.add_pond(x.terrain, x.outline, depth=0.3).depth,
    "add_fence": lambda x: gs.add_fence(x.terrain, x.outline, kind="hedge").height,
    "Fence.roots": lambda x: gs.add_fence(x.terrain, x.brook).roots(),
    "add_landform": lambda x: (gs.add_landform(x.terrain, x.outline).height, x.land.heights()),
    "add_skyline": lambda x: (
        gs.add_skyline(x.terrain, [(0.3, 0.6), (0.7, 0.7)], distance=9).width,
        x.land.heights(),
    ),
    "find_route": lambda x: [
        knot.co[:]
        for knot in gs.find_route(x.terrain, (-1.5, -1), (1.5, -1), grade=50, width=1)
        .data.splines[0]
        .bezier_points
    ],
    "add_region": lambda x: gs.add_grass(gs.add_region(x.terrain, x.outline), lod=False).roots(),
    "save_mix": lambda x: _then(
        gs.save_mix(x.terrain, x.out / "a.toml"), (x.out / "a.toml").read_text().count("[[")
    ),
    "Scatter.save_kind": lambda x: _then(
        gs.add_scatter(x.lawn, kind="log", density=1).save_kind(x.out / "a.toml"),
        (x.out / "a.toml").read_bytes(),
    ),
    "Pond.shore": lambda x: gs.add_pond(x.terrain, x.outline).shore(),
    "find_streams": lambda x: gs.find_streams(x.terrain, 1, width=1)[0].course(),
    "find_view": lambda x: gs.find_view(x.terrain).data.lens,
    "apply_mix": lambda x: gs.apply_mix(x.lawn, "wheat")[0].height,
    "add_terrain": lambda x: gs.add_terrain(resolution=4).heights(),
    "apply_preset": lambda x: gs.apply_preset(x.terrain, x.folder / "recipe.toml")[0].roots(),
    "apply_toon_material": lambda x: _then(
        gs.apply_toon_material(x.crate), x.crate.material_slots[0].material.users
    ),
    "bake_maps": lambda x: gs.bake_maps(x.terrain, x.out, size=9)["height.r16"].read_bytes(),
    "bake_mesh": lambda x: len(gs.bake_mesh(x.grass).data.vertices),
    "bake_trails": lambda x: gs.bake_trails(x.scene),
    "export_animation": lambda x: (
        gs.export_animation(x.grass, x.out / "a.usda", 1).read_text().count("(")
    ),
    "export_gltf": _vertices_in_gltf,
    "export_godot": lambda x: _sizes(gs.export_godot(x.out, x.scene).parent),
    "export_web": lambda x: gs.export_web(x.out / "a.html", scene=x.scene).stat().st_size // 10_000,
    "export_sprites": lambda x: len(
        gs.export_sprites(x.land, x.out / "a.png", size=8, frame_count=1, width=0.3)
    ),
    "ground": lambda x: gs.ground(x.crate).color,
    "layer_weights": lambda x: gs.layer_weights(x.terrain)["Rock"],
    "load_layers": lambda x: len(gs.load_layers(x.lawn, x.folder / "layers.txt")),
    "render": lambda x: len(gs.render(x.out / "a.png", engine="cycles", scene=x.scene)),
    "save_layers": lambda x: _then(
        gs.save_layers(x.terrain, x.out / "a"), (x.out / "a").read_bytes()
    ),
    "save_recipe": lambda x: _then(
        gs.save_recipe(x.out / "a.toml", x.scene), (x.out / "a.toml").read_text().count("[[")
    ),
    "set_pixel_art": lambda x: _then(
        gs.set_pixel_art(x.scene, rows=20), x.scene.render.resolution_y
    ),
    "set_finish": lambda x: gs.set_finish("ink", x.scene, brush_size=2).brush_size,
    "load_palette": lambda x: gs.load_palette(x.folder / "palette.hex", x.scene).leaves,
    "palette": lambda x: _then(
        gs.load_palette(x.folder / "palette.hex", x.scene), gs.palette(x.scene).sky
    ),
    "restore_render_settings": lambda x: _then(
        gs.set_pixel_art(x.scene), gs.restore_render_settings(x.scene), x.scene.render.resolution_y
    ),
    "weather": lambda x: _then(gs.weather(x.scene).update(fog=0.5), gs.weather(x.scene).fog),
    "Weather.apply_sky": lambda x: _then(gs.weather(x.scene).apply_sky(), x.scene.world.users),
    "Terrain.update": lambda x: _then(x.land.update(height=2, color="#884422"), x.land.heights()),
    "Terrain.erode": lambda x: _then(x.land.erode(strength=2), x.land.heights()),
    "Terrain.remove_erosion": lambda x: _then(x.land.remove_erosion(), x.land.heights()),
    "Terrain.convert_to_mesh": _converted,
    "Terrain.heights": lambda x: x.land.heights(),
    "Terrain.add_layer": lambda x: _then(x.land.add_layer("Snow"), x.field.roots()),
    "Terrain.load_palette": lambda x: _then(
        x.land.load_palette(x.folder / "palette.hex"), x.land.color
    ),
    "Terrain.remove": lambda x: _then(x.land.remove(), len(gs.fields(x.scene))),
    "Ground.apply_material": lambda x: _then(
        gs.find(x.lawn).apply_material(), len(x.lawn.material_slots)
    ),
    "Layer.move": lambda x: _then(x.land.layers[1].move(0), x.land.layers[0].slope_min),
    "Layer.remove": lambda x: _then(x.land.layers[1].remove(), x.field.roots()),
    "Grass.update": lambda x: _then(x.field.update(density=9, sheen=0.2), x.field.roots()),
    "Grass.keyframe": lambda x: _then(x.field.keyframe("sheen", 2), len(bpy.data.actions)),
    "Grass.roots": lambda x: x.field.roots(),
    "Grass.add_mask": lambda x: _then(x.field.add_mask("slope", slope_max=15), x.field.roots()),
    "Grass.remove": lambda x: _then(x.field.remove(), len(gs.fields(x.scene))),
    "Scatter.pick": lambda x: (
        gs.add_scatter(x.terrain, kind="fern", rows=1).pick((0, 0)).object.location[:]
    ),
    "Mask.remove": lambda x: _then(x.field.masks[0].remove(), x.field.roots()),
    "Path.update": lambda x: _then(x.path.update(width=2), x.field.roots()),
    "Path.remove": lambda x: _then(x.path.remove(), x.field.roots()),
    "Character.update": lambda x: _then(gs.find(x.walker).update(trail=2), gs.find(x.walker).trail),
    "Character.remove": lambda x: _then(gs.find(x.walker).remove(), len(gs.characters(x.scene))),
}
# These only find, or are tested on older files.
OTHERS = {
    "characters",
    "drifts",
    "fields",
    "gusts",
    "scatters",
    "find",
    "grounds",
    "mixes",
    "kinds",
    "presets",
    "refresh",
    "upgrade",
    "settings",
}
READERS = {name for name in ACTIONS if name.split("_")[0] in ("export", "save", "render")}
READERS |= {"bake_maps", "layer_weights", "Terrain.heights", "Grass.roots"}
# A recipe holds what renders, and a linked character has no trail here.
OTHER_RESULT = {("save_recipe", "excluded"), ("bake_trails", "linked"), ("save_recipe", "linked")}
REFUSED = {
    "excluded": {"export_gltf", "export_godot", "export_web"},
    "no camera": {"render", "bake_mesh", "export_animation", "add_skyline"},
    "linked": {
        *(name for name in ACTIONS if name[0].isupper() and name not in READERS),
        *("add_grass", "add_path", "apply_preset", "apply_toon_material", "bake_mesh"),
        *("ground", "add_fence", "add_region", "load_layers", "add_cloud_shadows", "add_scatter"),
        *("add_stream", "add_pond", "find_streams", "apply_mix", "add_landform", "add_skyline"),
        *("place_on_ground", "follow_path"),
    }
    - {"Weather.apply_sky", "Weather.apply_mood"},
}


def test_every_public_action_is_listed():
    api = json.loads(
        (Path(__file__).parent / f"files/format_{FORMAT_VERSION}/api.json").read_text()
    )
    functions = {name for name in dir(gs) if inspect.isfunction(getattr(gs, name))}
    methods = {name.split(".")[1] for name in api if name.count(".") == 1}
    assert (functions | methods) - OTHERS == {name.split(".")[-1] for name in ACTIONS}


def _numbers(result):
    if isinstance(result, bytes):
        return np.frombuffer(result, np.uint8).astype(float)
    parts = result if isinstance(result, tuple) else [result]
    return np.concatenate([np.ravel(part) for part in parts]).astype(float)


def _surroundings():
    """What a state is made of."""
    layer = bpy.context.view_layer
    objects = [bpy.data.objects[name] for name in ("Lawn", "Crate", "Spare Curve")]
    own = bpy.context.scene.collection.objects
    things = [child.exclude for child in layer.layer_collection.children if child.name == "Things"]
    return things, [(o.mode, o.hide_viewport, o.visible_get(), o.name in own) for o in objects]


# Opening a file takes longer than most actions, so those of a run follow each other in one.
RUNS = {
    "readers": sorted(READERS - {"export_web"}),
    "web page": ["export_web"],
    "land": [
        *("add_path", "Path.update", "Grass.update", "Grass.add_mask", "Mask.remove"),
        *("Layer.remove", "Terrain.add_layer", "Path.remove", "Layer.move", "Terrain.update"),
        *("Terrain.erode", "Terrain.remove_erosion", "find_streams", "add_stream"),
        *("Stream.course", "Terrain.convert_to_mesh"),
    ],
    "fences": ["add_fence", "Fence.roots"],
    "regions": ["add_region"],
    "placing": ["place_on_ground", "follow_path"],
    "ponds": ["add_pond", "Pond.shore"],
    "drawing": ["find_route", "add_landform", "add_skyline"],
    "planting": ["add_grass", "add_scatter", "bake_mesh", "apply_preset", "Terrain.remove"],
    "leaving": ["Scatter.convert_to_props", "Grass.remove", "apply_mix", "find_view", "add_preset"],
}
RUNS["others"] = [name for name in ACTIONS if not any(name in run for run in RUNS.values())]


def _check(name, state, x, wanted):
    is_refused = name in REFUSED.get(state, ())
    before = snapshot() if is_refused or name in READERS else None
    around = _surroundings()
    if is_refused:
        with pytest.raises(gs.GreenswardError):
            ACTIONS[name](x)
        assert not list(x.out.iterdir())
    else:
        found = _numbers(ACTIONS[name](x))
        assert len(found) and found.shape == wanted.setdefault(name, found).shape
        assert np.allclose(found, wanted[name], atol=1e-5) or (name, state) in OTHER_RESULT
    if before:
        assert_unchanged(before)
    assert name == "add_preset" or _surroundings() == around


@pytest.mark.parametrize("run", RUNS)
def test_an_action_works_or_changes_nothing(run, folder, tmp_path):
    wanted = {}
    for state in STATES:
        x = opened(folder, state, None)
        for name in RUNS[run]:
            x.out = tmp_path / state / name
            x.out.mkdir(parents=True)
            try:
                _check(name, state, x, wanted)
            except (Exception, pytest.fail.Exception) as error:
                error.add_note(f"{name} in the state {state!r}")
                raise


def test_an_action_that_fails_at_its_very_end_changes_nothing(folder, tmp_path):
    x = opened(folder, "plain", tmp_path)
    before = snapshot()
    for name in [name for name in ACTIONS if name != "restore_render_settings"]:
        with pytest.raises(MemoryError), action():
            ACTIONS[name](x)
            raise MemoryError
        assert snapshot() == before, name
