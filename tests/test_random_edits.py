"""Random edits, refusals and reopenings, against a model of what the scene should hold."""

import tempfile
from pathlib import Path

import bpy
import numpy as np
import pytest
from fieldwork import add_curve, reopen
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from hypothesis.stateful import run_state_machine_as_test as run
from snapshots import assert_unchanged, snapshot
from studio import add_sun

import greensward as gs
from greensward.blender.blocks import all_blocks
from greensward.core.stamps import role_of

PICK = st.integers(0, 5)
REFUSALS = (
    lambda land, _: land.update(height=3, resolution=-1),
    lambda land, _: land.add_layer("Bad", slope_min="steep"),
    lambda land, _: gs.add_grass(land, density=2, uv_map="Nowhere"),
    lambda land, _: gs.add_path(land, land.object),
    lambda land, folder: gs.apply_preset(land, folder / "bad.toml"),
    lambda _, folder: gs.add_preset(folder / "bad.toml"),
    lambda land, folder: gs.load_layers(land, folder / "bad.toml"),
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
        options = settings(
            max_examples=4,
            stateful_step_count=25,
            derandomize=True,
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        run(lambda: Editing(fresh_scene, Path(folder)), settings=options)
