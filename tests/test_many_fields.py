"""A field is evaluated only for the scatters and the moving things that can reach it."""

import bpy
import numpy as np
import pytest
from studio import add_object, add_plane, add_sun
from test_pooled_props import evaluated_objects
from test_quick_edits import add_cube, counted_builds, update

import greensward as gs
from greensward.core.attributes import PUSH, SHADE


def add_lawn(x, size=4):
    ground = add_plane(size)
    ground.location.x = x
    return gs.add_grass(ground, density=6, lod=False)


def count(grass, name):
    """The number of faces on which an attribute of a field's tiles is not zero."""
    found = 0
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        is_own = instance.parent and instance.parent.original == grass.object
        if is_own and (layer := instance.object.data.attributes.get(name)):
            found += sum(bool(np.any(x.vector if name == PUSH else x.value)) for x in layer.data)
    return found


def test_a_scatter_builds_only_the_fields_that_it_can_reach(scene):
    add_sun(tilt=-75)
    own, shaded, far = add_lawn(0, 20), add_lawn(16), add_lawn(2000)
    ferns = gs.add_scatter(far.ground, kind="fern")
    oaks = gs.add_scatter(own.ground, kind="oak", density=0.02)
    with counted_builds() as builds:
        oaks.seed = 4
    assert builds == {x.object.name: 1 for x in (oaks, own, shaded)} and count(shaded, SHADE)
    with counted_builds() as builds:
        ferns.seed = 4
    assert builds == {x.object.name: 1 for x in (ferns, far)}
    far.ground.object.location.x = 14
    update()
    with counted_builds() as builds:
        oaks.seed = 5
    assert builds.keys() >= {far.object.name, ferns.object.name} and count(far, SHADE)


@pytest.mark.parametrize("way", ["keys", "parent", "driver"])
def test_among_many_fields_a_frame_evaluates_those_that_a_character_passes(scene, way):
    add_sun(tilt=30)
    lawns = [add_lawn(x * 100) for x in range(5)]
    walker = mover = add_cube(0, 0, 0.5, size=1)
    gs.add_character(walker, radius=1.5)
    if way == "parent":
        walker.parent = mover = add_object("Cart")
    if way == "driver":
        mover.driver_add("location", 0).driver.expression = "(frame - 1) * 10"
    for frame, x in ((1, 0), (11, 100)) if way != "driver" else ():
        mover.location.x = x
        mover.keyframe_insert("location", frame=frame)
    update()
    scene.frame_set(10)
    moved = evaluated_objects(lambda: scene.frame_set(11))
    assert sum(x.object in moved for x in lawns) == (5 if way == "driver" else 2)
    assert [bool(count(x, PUSH) and count(x, SHADE)) for x in lawns] == [0, 1, 0, 0, 0]
    mover.animation_data_clear()
    mover.location.x = 400
    update()
    assert [bool(count(x, PUSH)) for x in lawns] == [0, 0, 0, 0, 1]
