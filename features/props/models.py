"""The props that are plain meshes: the house, and the figure with its lantern."""

import math
from typing import Any

import bpy
import numpy as np
from bpy.types import Collection, Material, Mesh, Object
from mathutils import Vector

from ...art import props as models
from ...art.house import house
from ...blender.animation import keyframe_curves
from ...blender.evaluation import ground_height
from ...blender.objects import is_in_file, new_object
from ...blender.signatures import note_keys_as_ours
from ...core.color_spaces import to_working_space
from ...core.stamps import is_editable, role_of, stamp, with_role
from ...formats.colors import parse_hex
from ...shaders.solid import new_prop_material
from ..sections import Table

_COLOR_KEY = "gs_color"
# Custom property of a figure's body, which points at its limbs and its lantern.
_PARTS_KEY = "gs_parts"
STRIDE = 1.3
SWINGS = {"Leg.L": 0.55, "Leg.R": -0.55, "Arm.L": -0.4, "Arm.R": 0.4}
_HAND = (0.34, -0.3, 0.95)


def _material(name: str, color: tuple[float, ...], glowing: bool) -> Material:
    key = repr((np.round(color, 5).tolist(), glowing))
    for material in bpy.data.materials:
        if role_of(material) == "toon" and material.get(_COLOR_KEY) == key and not material.library:
            return material
    material = new_prop_material(name, color, glowing)
    material[_COLOR_KEY] = key
    return material


def _mesh(name: str, parts: list[models.Part], origin: float | np.ndarray = 0.0) -> Mesh:
    mesh = bpy.data.meshes.new(name)
    starts = np.cumsum([0, *(len(part.vertices) for part in parts)]).tolist()
    faces = [[s + v for v in face] for p, s in zip(parts, starts, strict=False) for face in p.faces]
    mesh.from_pydata((np.concatenate([p.vertices for p in parts]) - origin).tolist(), [], faces)
    owners = np.repeat(np.arange(len(parts), dtype=np.int32), [len(part.faces) for part in parts])
    for part in parts:
        color = parse_hex(part.color)
        mesh.materials.append(_material(part.name, color, glowing=part.name == "Glass"))
    mesh.polygons.foreach_set("material_index", owners)
    mesh.polygons.foreach_set("use_smooth", np.array([part.smooth for part in parts])[owners])
    return mesh


def _place(obj: Object, ground: Object, prop: dict[str, Any], x: float, y: float) -> None:
    obj.location = (x, y, ground_height(ground, x, y) + prop["lift"])
    obj.rotation_euler.z = math.radians(prop["rotation"])
    obj.scale = (prop["scale"],) * 3


def _add_lantern(body: Object, prop: dict[str, Any], collection: Collection) -> None:
    lantern = new_object("Lantern", "prop", collection, _mesh("Lantern", models.lantern()))
    lantern.parent, lantern.location = body, _HAND
    light = bpy.data.lights.new("Lantern Light", "POINT")
    light.color, light.energy = to_working_space(prop["lantern_color"]), prop["lantern_power"]
    lamp = new_object("Lantern Light", "prop", collection, light)
    lamp.parent, lamp.location = lantern, (0, 0, -0.15)


def _walk(
    body: Object, limbs: list[tuple[Object, float]], ground: Object, prop: dict[str, Any]
) -> None:
    """Key a figure along its route, on the ground, with its limbs swinging in step."""
    route = np.array(prop["route"])
    frames = np.arange(int(route[0, 0]), int(route[-1, 0]) + 1, 2)
    places = np.column_stack([np.interp(frames, route[:, 0], route[:, axis]) for axis in (1, 2)])
    for _ in range(60):
        places[1:-1] = (places[:-2] + places[1:-1] + places[2:]) / 3
    steps = np.gradient(places, axis=0)
    headings = np.unwrap(np.arctan2(steps[:, 1], steps[:, 0]))
    phases = np.cumsum(np.linalg.norm(steps, axis=1)) / (STRIDE * prop["scale"]) * math.tau
    heights = [ground_height(ground, x, y) + prop["lift"] for x, y in places.tolist()]
    for frame, place, z, heading, phase in zip(
        frames, places, heights, headings, phases, strict=True
    ):
        body.location = (*place, z + 0.025 * abs(math.cos(phase)))
        body.rotation_euler.z = heading
        body.keyframe_insert("location", frame=int(frame))
        body.keyframe_insert("rotation_euler", index=2, frame=int(frame))
        for limb, swing in limbs:
            limb.rotation_euler.y = swing * math.sin(phase)
            limb.keyframe_insert("rotation_euler", index=1, frame=int(frame))
    for obj in (body, *(limb for limb, _ in limbs)):
        stamp(obj.animation_data.action, "prop")
    for curve in keyframe_curves(body):
        for key in curve.keyframe_points:
            key.interpolation = "LINEAR"
    note_keys_as_ours(body)


def add_figure(ground: Object, prop: dict[str, Any], collection: Collection) -> Object:
    parts = models.figure()
    body = new_object(
        "Figure", "prop", None, _mesh("Figure", [p for p in parts if p.name not in SWINGS])
    )
    _place(body, ground, prop, *prop["location"])
    limbs = []
    for part in parts:
        if part.name in SWINGS:
            limb = new_object(
                part.name, "prop", collection, _mesh(part.name, [part], np.array(part.pivot))
            )
            limb.parent, limb.location = body, Vector(part.pivot)
            if prop["lantern"] and part.name == "Arm.R":
                limb.rotation_euler.y = -1.25
            else:
                limbs.append((limb, SWINGS[part.name]))
    if len(prop["route"]) > 1:
        _walk(body, limbs, ground, prop)
    if prop["lantern"]:
        _add_lantern(body, prop, collection)
    collection.objects.link(body)
    return body


def add_model(ground: Object, prop: Table, collection: Collection) -> Object:
    if prop["kind"] == "figure":
        return add_figure(ground, prop, collection)
    obj = new_object("House", "prop", None, _mesh("House", house()))
    _place(obj, ground, prop, *prop["location"])
    collection.objects.link(obj)
    return obj


def note_parts() -> None:
    """Point each figure at its parts, since appending an object does not bring its children."""
    props = [obj for obj in with_role(bpy.data.objects, "prop") if is_editable(obj)]
    for body in [obj for obj in props if role_of(obj.parent) != "prop"]:
        parts = list(filter(is_in_file, with_role(body.children_recursive, "prop")))
        if not (parts and is_in_file(body)):
            body.pop(_PARTS_KEY, None)
        elif set(body.get(_PARTS_KEY, {}).values()) != set(parts):
            body[_PARTS_KEY] = {str(number): part for number, part in enumerate(parts)}
