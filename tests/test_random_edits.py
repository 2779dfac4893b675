"""Random edits, refusals and reopenings, against a model of what the scene should hold."""

import contextlib
import tempfile
from collections import Counter
from pathlib import Path

import bpy
import numpy as np
import pytest
from fieldwork import add_curve, reopen
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from hypothesis.stateful import run_state_machine_as_test as run
from sidebar import select
from snapshots import assert_unchanged, snapshot
from studio import add_box, add_camera, add_object, add_plane, add_sun

import greensward as gs
from greensward.blender.actions import action
from greensward.blender.blocks import all_blocks
from greensward.blender.evaluation import world_positions
from greensward.blender.lists import real_objects
from greensward.core.attributes import ROOT
from greensward.core.stamps import role_of
from greensward.features.catalog import FEATURES
from greensward.features.fences.handle import Fence
from greensward.features.finding import handles_of
from greensward.features.pixel_art.output import pixel_art_settings
from greensward.features.scatter.handle import placed, plants_in
from greensward.features.skylines.handle import add_skyline_through

PICK, ANY_OBJECT = st.integers(0, 5), st.sampled_from(range(60))
REFUSALS = (
    lambda land, _: land.update(height=3, resolution=-1),
    lambda land, _: land.add_layer("Bad", slope_min="steep"),
    lambda land, _: gs.add_grass(land, density=2, uv_map="Nowhere"),
    lambda land, _: gs.add_path(land, land.object),
    lambda land, folder: gs.apply_preset(land, folder / "bad.toml"),
    lambda _, folder: gs.add_preset(folder / "bad.toml"),
    lambda land, folder: gs.load_layers(land, folder / "bad.toml"),
)


def seeded(examples, steps):
    return settings(
        max_examples=examples,
        stateful_step_count=steps,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def has_fields(machine):
    return machine.fields


class Editing(RuleBasedStateMachine):
    """The model is by name, since reopening ends every handle."""

    def __init__(self, fresh_scene, folder):
        super().__init__()
        fresh_scene()
        add_sun(30)
        gs.add_terrain(size=3, height=0.5, resolution=5)
        self.folder, self.fields, self.layers, self.paths, self.count = folder, {}, [], [], 0

    @property
    def land(self):
        return gs.find("Terrain")

    def field(self, pick):
        return gs.find(sorted(self.fields)[pick % len(self.fields)])

    def new_name(self):
        self.count += 1
        return f"Thing {self.count}"

    def all_roots(self):
        return {name: gs.find(name).roots().tobytes() for name in self.fields}

    @rule(density=st.integers(1, 6))
    def add_grass(self, density):
        name = gs.add_grass(self.land, density=density, lod=False).object.name = self.new_name()
        self.fields[name] = {"density": density, "masks": 0}

    @precondition(has_fields)
    @rule(pick=PICK, density=st.integers(1, 6), is_masked=st.booleans())
    def edit_grass(self, pick, density, is_masked):
        grass = self.field(pick)
        grass.density = self.fields[grass.object.name]["density"] = density
        if is_masked:
            grass.add_mask("noise")
            self.fields[grass.object.name]["masks"] += 1

    @precondition(has_fields)
    @rule(pick=PICK)
    def copy_grass(self, pick):
        source = self.field(pick).object
        copy = source.copy()
        copy.name = self.new_name()
        bpy.context.scene.collection.objects.link(copy)
        self.fields[copy.name] = dict(self.fields[source.name])

    @precondition(has_fields)
    @rule(pick=PICK, is_by_hand=st.booleans())
    def delete_grass(self, pick, is_by_hand):
        grass = self.field(pick)
        del self.fields[grass.object.name]
        bpy.data.objects.remove(grass.object) if is_by_hand else grass.remove()

    @rule(pick=PICK)
    def add_or_remove_layer(self, pick):
        if pick < len(self.layers):
            self.land.layers[pick].remove()
            del self.layers[pick]
        else:
            self.layers.append(self.land.add_layer(self.new_name()).name)

    @rule(pick=PICK)
    def add_or_delete_path(self, pick):
        if pick < len(self.paths):
            bpy.data.objects.remove(bpy.data.objects[self.paths.pop(pick)])
        else:
            curve = add_curve([(-2, pick / 4, 2), (2, 0, 2)])
            curve.name = self.new_name()
            self.paths.append(gs.add_path(self.land, curve, width=0.3).object.name)

    @rule(pick=PICK)
    def hide_or_show(self, pick):
        before, objects = self.all_roots(), ["Terrain", *self.fields, *self.paths]
        obj = bpy.data.objects[objects[pick % len(objects)]]
        obj.hide_viewport = not obj.hide_viewport
        assert self.all_roots() == before

    @rule(refusal=st.sampled_from(REFUSALS))
    def be_refused(self, refusal):
        before = snapshot()
        with pytest.raises(gs.GreenswardError):
            refusal(self.land, self.folder)
        assert_unchanged(before)

    @rule()
    def save_and_reopen(self):
        before = self.all_roots()
        reopen(self.folder)
        assert self.all_roots() == before

    @invariant()
    def the_scene_is_the_model(self):
        gs.refresh()
        found = {x.object.name: {"density": x.density, "masks": len(x.masks)} for x in gs.fields()}
        assert found == self.fields
        assert [layer.name for layer in self.land.layers] == self.layers
        assert (len(self.land.object.modifiers) == 3) == bool(self.paths)
        roles = [role_of(block) for block in all_blocks() if block.id_type != "MESH"]
        assert roles.count("field") == len(self.fields)
        assert np.isfinite(self.land.heights()).all()


def test_any_run_of_edits_keeps_the_scene_whole(fresh_scene):
    with tempfile.TemporaryDirectory() as folder:
        recipe = '[[grass]]\nmasks = [{source = "vertex_group", group = "Nowhere"}]'
        Path(folder, "bad.toml").write_text(recipe)
        run(lambda: Editing(fresh_scene, Path(folder)), settings=seeded(examples=4, steps=25))


def build_level():
    """Every feature, on a terrain and on a mesh, with transforms that are worth applying."""
    level = add_object("Level", location=(3, 1, 2))
    level.rotation_euler.z, level.scale = 0.4, (2, 2, 2)
    add_sun(30).location.z = 5
    add_camera(size=(32, 32))
    land = gs.add_terrain(size=4, height=1, scale=3, resolution=17, water=True, water_level=-0.2)
    land.object.scale, land.object.rotation_euler.z = (1.5, 1.5, 1.5), 0.2
    land.add_layer("Turf"), land.add_layer("Rock", slope_min=30)
    for name, x in (("Lawn", 10), ("Yard", 20)):
        lawn = add_plane(4, cuts=12)
        lawn.name, lawn.location.x, lawn.scale = name, x, (1.5, 1.5, 1.5)
    lawn = bpy.data.objects["Lawn"]
    for name, ground, add in (("Path", lawn, gs.add_path), ("Stream", land.object, gs.add_stream)):
        curve = add_curve([(-1.5, -0.5, 1), (1.5, -0.5, 1)])
        curve.name, curve.location, curve.scale = name, ground.location, (2, 2, 2)
        add(ground, curve, width=0.7)
    pool = add_curve([(-2, 0, 1), (0, 0, 1), (0, 2, 1), (-2, 2, 1)], kind="BEZIER", closed=True)
    pool.name, pool.location.y = "Pool", 0.2
    gs.add_pond(land, pool, depth=0.3, bank_width=0.1)
    for kind, y in (("hedge", -2), ("rail", 2.5)):
        line = add_curve([(-2, 0, 1), (0.3, 0.2, 1), (2, 0, 1)])
        line.name, line.location = f"Line of the {kind}", (10, y, 0)
        gs.add_fence(lawn, line, kind=kind, height=0.5)
    plot = add_curve([(8, -2, 1), (9.5, -2, 1), (9.5, 0, 1), (8, 0, 1)], closed=True)
    plot.name, plot.location.x = "Plot", -0.3
    gs.add_grass(
        gs.add_region(lawn, plot, color="#e0b850"), density=6, lod=False
    ).object.name = "Rye"
    mound = add_curve([(9, 1, 0), (11, 1, 0), (11, 3, 0), (9, 3, 0), (9, 1.1, 0)])
    mound.name, mound.location.y = "Mound", -0.5
    gs.add_landform(lawn, mound, height=0.3, subdivide=True)
    add_skyline_through(land.object, [(-2, 2, 0.8), (2, 2, 1)], (0, -5, 1), width=2)
    for name, ground in (("Meadow", land), ("Turf", lawn)):
        gs.add_grass(ground, density=6, lod=False).object.name = name
    ferns = gs.add_scatter(lawn, kind="fern", density=1, lod=False)
    ferns.object.name = "Ferns"
    gs.find("Turf").add_mask("scatter", scatter=ferns, distance=9)
    gs.find("Meadow").rows = 1.5
    avenue = gs.add_scatter(
        lawn, kind="bush", along=gs.find("Path"), spacing=2, offset=1, lod=False
    )
    avenue.object.name = "Avenue"
    avenue.pick((9, 0))
    gs.add_drift(lawn, count=9).object.name = "Leaves"
    gs.add_prop(land, "log", (1, 1)), gs.add_prop(lawn, "rock", (11, 1))
    for name, add in (("Walker", gs.add_character), ("Fan", gs.add_gust)):
        bpy.ops.mesh.primitive_cube_add(size=0.3, location=(9, len(name) / 4, 0.3))
        bpy.context.object.name = name
        add(bpy.context.object, radius=0.9)
    gs.place_on_ground(lawn, add_box("Shed", 0.4, 0, 0.5, location=(12, -2, 1)))
    gs.follow_path(add_box("Fox", 0.2, 0, 0.2), bpy.data.objects["Path"], character=False)
    gs.weather().update(day_cycle=True, time_of_day=9)
    gs.set_pixel_art(rows=16)
    gs.refresh()


def all_settings():
    """By feature: how many of its handles have each combination of values."""

    def shown(handle):
        values = handle.settings().items()
        return repr([(name, x) for name, x in values if not isinstance(x, bpy.types.ID)])

    gs.refresh()
    found = {
        feature.name: Counter(map(shown, feature.find(bpy.context.scene))) for feature in FEATURES
    }
    return found | {"pixel_art": Counter([repr(pixel_art_settings(bpy.context.scene))])}


def all_roots():
    """Of grass, scatters and props, by the name of each one's object."""
    with action():
        plants = {x.object.name: placed(x).get(ROOT, ()) for x in plants_in(bpy.context.scene)}
    return plants | {x.object.name: x.roots() for x in gs.fields()}


def fixed_places():
    """In the world: the grounds' vertices, the props' feet and the way to the sun."""
    places = {x.object.name: world_positions(x.object) for x in gs.grounds()}
    places |= {name: roots for name, roots in all_roots().items() if name.startswith("Log")}
    return places | {"sun": np.array(bpy.context.scene["gs_sun_direction"])}


def apply_transform(_):
    # Blender refuses data that objects share.
    with contextlib.suppress(RuntimeError):
        bpy.ops.object.transform_apply()


def parent(obj):
    select(bpy.data.objects["Level"], obj)
    bpy.ops.object.parent_set(keep_transform=True)


def move_to_a_collection(obj):
    root, holder = bpy.context.scene.collection, bpy.data.collections.new("Part")
    root.children.link(holder)
    bpy.ops.object.move_to_collection(collection_uid=holder.session_uid)
    assert obj in holder.objects.values()
    root.children.unlink(holder)
    gs.refresh()
    root.children.link(holder)


def make_single_user(_):
    bpy.ops.object.make_single_user(object=True, obdata=True, material=True, animation=True)


# None of these may move anything.
STILL = (apply_transform, parent, move_to_a_collection, make_single_user)


class Everyday(RuleBasedStateMachine):
    """Blender's own operators, on any object of a level that has every feature."""

    def __init__(self, path):
        super().__init__()
        bpy.ops.wm.open_mainfile(filepath=str(path), load_ui=False)
        self.model = all_settings()

    def pick(self, number, *kinds):
        objects = [x for x in real_objects(bpy.context.scene) if x.type in kinds]
        objects = [obj for obj in objects if not obj.hide_select]
        return sorted(objects, key=lambda obj: obj.name)[number % len(objects)]

    @rule(operator=st.sampled_from(STILL), number=ANY_OBJECT)
    def change_nothing(self, operator, number):
        obj = self.pick(number, "MESH", "CURVE", "LIGHT")
        places, roots, step = fixed_places(), all_roots(), (operator.__name__, obj.name)
        select(obj)
        operator(obj)
        assert all_settings() == self.model, step
        for name, now in fixed_places().items():
            assert now == pytest.approx(places[name], abs=0.02), (name, step)
        # A mesh whose vertices were rescaled gets as much grass, but in other places.
        for name, now in all_roots().items():
            assert len(now) == pytest.approx(len(roots[name]), rel=0.2, abs=3), (name, step)
            if len(now) > 30:
                middle = roots[name].mean(axis=0)
                assert now.mean(axis=0) == pytest.approx(middle, abs=0.6), (name, step)

    @rule(number=ANY_OBJECT, is_linked=st.booleans())
    def duplicate(self, number, is_linked):
        select(original := self.pick(number, "MESH", "CURVE"))
        bpy.ops.object.duplicate(linked=is_linked)
        copy, before, self.model = bpy.context.object, self.model, all_settings()
        # A fence only reads its curve, so a copy of the curve alone is a plain curve.
        own = [x for x in handles_of(original) if not isinstance(x, Fence) or x.object == original]
        assert [x.settings().keys() for x in handles_of(copy)] == [x.settings().keys() for x in own]
        for name, found in before.items():
            assert found <= self.model[name], (name, original.name)

    @rule(first=ANY_OBJECT, second=ANY_OBJECT)
    def join(self, first, second):
        objects = dict.fromkeys(self.pick(number, "MESH") for number in (first, second))
        if len(objects) < 2:
            return
        names, roots = [obj.name for obj in objects], all_roots()
        select(*objects)
        bpy.ops.object.join()
        before, self.model = self.model, all_settings()
        for name, found in before.items():
            # One object is one ground, one character and one gust.
            is_merged = name in ("ground", "layers", "characters", "gusts", "placing")
            assert bool(self.model[name]) == bool(found), (name, names)
            assert is_merged or self.model[name] == found, (name, names)
        for name, now in all_roots().items():
            assert len(now) >= 0.7 * len(roots[name]) - 3, (name, names)

    @invariant()
    def nothing_is_left_over(self):
        drawn = [role_of(obj) for obj in real_objects(bpy.context.scene)]
        roles = [role_of(obj) for obj in bpy.data.objects]
        assert roles.count("grass") == drawn.count("grass")
        # A scatter and a fence have one view each, and the water effects two.
        viewers = sum(map(drawn.count, ("scatter", "structure", "water effects", "water effects")))
        assert roles.count("view") == viewers


def test_blenders_everyday_operators_lose_nothing(scene, tmp_path):
    build_level()
    # A finish cannot be on together with pixel art, and the other three list no handles.
    absent = {name for name, found in all_settings().items() if not found}
    assert absent == {"finish", "props", "water", "palette"}
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "level.blend"), copy=True)
    run(lambda: Everyday(tmp_path / "level.blend"), settings=seeded(examples=2, steps=14))
