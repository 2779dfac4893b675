"""Settings anywhere in their ranges give finite geometry."""

import math

import bpy
import numpy as np
import pytest
from studio import add_camera, add_object, add_sun

import greensward as gs
from greensward.features.paths.handle import add_path_through
from greensward.settings.actors import CHARACTER, PATH
from greensward.settings.grass import GRASS, MASK, STYLES
from greensward.settings.ground import GROUND, LAYER
from greensward.settings.terrain import TERRAIN
from greensward.settings.weather import WEATHER

ROUNDS = 16


def draw(random, setting):
    """An end of the range as often as not, since that is where divisions by zero hide."""
    if setting.kind == "boolean":
        return bool(random.integers(2))
    if setting.kind == "choice":
        return str(random.choice([name for name in setting.choices if name != "heightmap"]))
    if setting.kind == "color":
        return random.choice([0.0, 1.0, random.random()], 3).tolist()
    # Spread over the orders of magnitude, too.
    inside = setting.low + (setting.high - setting.low) * random.random() ** random.choice([1, 12])
    value = random.choice([setting.low, setting.high, inside, inside])
    return math.floor(value) if setting.kind == "integer" else float(value)


def drawn(random, settings, share=0.4, **fixed):
    kinds = ("boolean", "choice", "color", "float", "integer")
    chosen = [s for s in settings.values() if s.kind in kinds and s.name not in fixed]
    return {s.name: draw(random, s) for s in chosen if random.random() < share} | fixed


def scramble(handle, values):
    """One at a time, which also allows a minimum above its maximum, as the sidebar does."""
    for name, value in values.items():
        setattr(handle, name, value)


def numbers(data):
    for attribute in data.attributes:
        width = {"FLOAT": 1, "FLOAT_VECTOR": 3}.get(attribute.data_type)
        if width:
            values = np.empty(len(attribute.data) * width, np.float32)
            attribute.data.foreach_get("value" if width == 1 else "vector", values)
            yield attribute.name, values


def check_scene(values):
    """Returns how many numbers the grass had."""
    count = 0
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        assert np.isfinite(instance.matrix_world).all(), values
        if instance.object.type == "MESH":
            for name, array in numbers(instance.object.data):
                assert np.isfinite(array).all(), (instance.object.name, name, values)
                count += len(array) * instance.is_instance
    return count


def test_any_terrain_is_finite(scene):
    random = np.random.default_rng(1)
    terrain = gs.add_terrain()
    path = add_path_through(terrain, [(-9, -9, 1), (0, 2, 1), (9, 9, 1)])
    for _ in range(ROUNDS * 3):
        resolution = int(random.integers(2, 24))
        values = drawn(random, TERRAIN, 0.7, resolution=resolution), drawn(random, PATH)
        terrain.update(**values[0])
        path.update(**values[1])
        check_scene(values)
        assert terrain.heights().shape == (resolution, resolution)


@pytest.mark.parametrize("style", STYLES)
def test_any_grass_is_finite(scene, style):
    random = np.random.default_rng(STYLES.index(style))
    scene.frame_end = 5
    add_sun(40)
    add_camera(pitch=30)
    bpy.ops.mesh.primitive_cone_add(location=(1, 1, 1))
    cone, rocks = bpy.context.object, bpy.data.collections.new("Rocks")
    rocks.objects.link(cone)
    terrain = gs.add_terrain(size=8, resolution=9)
    layer = terrain.add_layer()
    grass = gs.add_grass(terrain, style=style, plant=cone, obstacles=rocks, tuft_limit=300)
    mask = grass.add_mask("noise")
    walker = gs.add_character(add_object("Walker"))
    handles = {grass: GRASS, mask: MASK, layer: LAYER, terrain: GROUND, walker: CHARACTER}
    handles[gs.weather()] = WEATHER
    starts = {handle: handle.settings() for handle in handles}
    grown = 0
    for _ in range(ROUNDS):
        limits = {"style": style, "tuft_limit": int(random.integers(1, 400))}
        values = {
            handle: drawn(random, settings, 0.4, **limits)
            if handle is grass
            else drawn(random, settings, 0.15)
            for handle, settings in handles.items()
        }
        for handle, chosen in values.items():
            scramble(handle, chosen)
        grown += check_scene(list(values.values())) > 0
        for handle, chosen in values.items():
            scramble(handle, {name: starts[handle][name] for name in chosen})
    assert grown, "every round was bare"
