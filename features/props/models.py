"""The rocks, trees and figure that presets stand in the grass."""

import math
from ast import literal_eval
from typing import Any

import bpy
import numpy as np
from mathutils import Vector

from ...art import props as models
from ...blender.animation import keyframe_curves
from ...blender.evaluation import ground_height
from ...blender.objects import new_object
from ...blender.signatures import note_keys_as_ours
from ...core.color_spaces import to_working_space
from ...core.stamps import role_of, stamp
from ...formats.colors import parse_hex
from ...shaders.solid import new_prop_material

SEED_KEY = "gs_seed"
_COLOR_KEY, _MODEL_KEY = "gs_color", "gs_model"
_STRIDE = 1.3
_SWINGS = {"Leg.L": 0.55, "Leg.R": -0.55, "Arm.L": -0.4, "Arm.R": 0.4}
_HAND = (0.34, -0.3, 0.95)
_SCATTERED_SHAPES = 5
_STEEPEST = math.tan(math.radians(32))


def _material(name: str, color: tuple[float, ...], glowing: bool) -> Any:
    key = repr((np.round(color, 5).tolist(), glowing))
    for material in bpy.data.materials:
        if role_of(material) == "toon" and material.get(_COLOR_KEY) == key and not material.library:
            return material
    material = new_prop_material(name, color, glowing)
    material[_COLOR_KEY] = key
    return material


def _mesh(name: str, parts: list[models.Part], colors: dict[str, Any], origin: Any = 0.0) -> Any:
    mesh: Any = bpy.data.meshes.new(name)
    starts = np.cumsum([0, *(len(part.vertices) for part in parts)]).tolist()
    faces = [[s + v for v in face] for p, s in zip(parts, starts, strict=False) for face in p.faces]
    mesh.from_pydata((np.concatenate([p.vertices for p in parts]) - origin).tolist(), [], faces)
    owners = np.repeat(np.arange(len(parts), dtype=np.int32), [len(part.faces) for part in parts])
    for part in parts:
        color = colors.get(part.name) or parse_hex(part.color)
        mesh.materials.append(_material(part.name, color, glowing=part.name == "Glass"))
    mesh.polygons.foreach_set("material_index", owners)
    mesh.polygons.foreach_set("use_smooth", np.array([part.smooth for part in parts])[owners])
    return mesh


def model_kind(mesh: Any) -> str | None:
    """Of a rock, a tree or a pine."""
    return literal_eval(mesh[_MODEL_KEY])[0] if _MODEL_KEY in mesh else None


def _model(kind: str, seed: int, color: Any) -> Any:
    key = repr((kind, seed, color and np.round(color, 5).tolist()))
    for mesh in bpy.data.meshes:
        if mesh.get(_MODEL_KEY) == key and not mesh.library:
            return mesh
    parts = getattr(models, kind)(seed)
    recolored = [part for part in parts if color and part.name != "Trunk"]
    # The parts keep their brightness against the first.
    tones = [sum(parse_hex(p.color)) / sum(parse_hex(recolored[0].color)) for p in recolored]
    colors = {p.name: tuple(c * t for c in color) for p, t in zip(recolored, tones, strict=True)}
    mesh = _mesh(kind.title(), parts, colors)
    mesh[_MODEL_KEY], mesh[SEED_KEY] = key, seed
    return mesh


def _place(obj: Any, ground: Any, prop: dict[str, Any], x: float, y: float) -> None:
    obj.location = (x, y, ground_height(ground, x, y) + prop["lift"])
    obj.rotation_euler.z = math.radians(prop["rotation"])
    obj.scale = (prop["scale"],) * 3


def scattered_places(ground: Any, prop: dict[str, Any], shore: float) -> list[tuple[float, float]]:
    random = np.random.default_rng(prop["seed"])
    places = []
    for _ in range(prop["count"] * 8):
        radius, angle = prop["spread"] * math.sqrt(random.random()), random.random() * math.tau
        x, y = np.add(prop["location"], (radius * math.cos(angle), radius * math.sin(angle)))
        step = prop["scale"]
        z, east, north = (
            ground_height(ground, x + a, y + b) for a, b in ((0, 0), (step, 0), (0, step))
        )
        if z > shore and math.hypot(east - z, north - z) < _STEEPEST * step:
            places.append((float(x), float(y)))
        if len(places) == prop["count"]:
            break
    return places


def add_still_props(
    ground: Any, prop: dict[str, Any], color: Any, shore: float, collection: Any
) -> list[Any]:
    kind, seed = prop["kind"], prop["seed"]
    places = scattered_places(ground, prop, shore) if prop["spread"] else [prop["location"]]
    meshes = [_model(kind, seed + n, color) for n in range(min(len(places), _SCATTERED_SHAPES))]
    random = np.random.default_rng(seed)
    added = []
    for number, (x, y) in enumerate(places):
        obj = new_object(kind.title(), "prop", None, meshes[number % len(meshes)])
        varied = {
            "rotation": random.random() * 360,
            "scale": prop["scale"] * random.uniform(0.6, 1.3),
        }
        _place(obj, ground, prop | varied if prop["spread"] else prop, x, y)
        added.append(obj)
    # Linked last, since every new object in the scene has the ground's ray tree wait for it.
    for obj in added:
        collection.objects.link(obj)
    return added


def _add_lantern(body: Any, prop: dict[str, Any], collection: Any) -> None:
    lantern = new_object("Lantern", "prop", collection, _mesh("Lantern", models.lantern(), {}))
    lantern.parent, lantern.location = body, _HAND
    light: Any = bpy.data.lights.new("Lantern Light", "POINT")
    light.color, light.energy = to_working_space(prop["lantern_color"]), prop["lantern_power"]
    lamp = new_object("Lantern Light", "prop", collection, light)
    lamp.parent, lamp.location = lantern, (0, 0, -0.15)


def _walk(body: Any, limbs: list[Any], ground: Any, prop: dict[str, Any]) -> None:
    """Key a figure along its route, on the ground, with its limbs swinging in step."""
    route = np.array(prop["route"])
    frames = np.arange(int(route[0, 0]), int(route[-1, 0]) + 1, 2)
    places = np.column_stack([np.interp(frames, route[:, 0], route[:, axis]) for axis in (1, 2)])
    for _ in range(60):
        places[1:-1] = (places[:-2] + places[1:-1] + places[2:]) / 3
    steps = np.gradient(places, axis=0)
    headings = np.unwrap(np.arctan2(steps[:, 1], steps[:, 0]))
    phases = np.cumsum(np.linalg.norm(steps, axis=1)) / (_STRIDE * prop["scale"]) * math.tau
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


def add_figure(ground: Any, prop: dict[str, Any], collection: Any) -> Any:
    parts = models.figure()
    body = new_object(
        "Figure", "prop", None, _mesh("Figure", [p for p in parts if p.name not in _SWINGS], {})
    )
    _place(body, ground, prop, *prop["location"])
    limbs = []
    for part in parts:
        if part.name in _SWINGS:
            limb = new_object(
                part.name, "prop", collection, _mesh(part.name, [part], {}, np.array(part.pivot))
            )
            limb.parent, limb.location = body, Vector(part.pivot)
            if prop["lantern"] and part.name == "Arm.R":
                limb.rotation_euler.y = -1.25
            else:
                limbs.append((limb, _SWINGS[part.name]))
    if len(prop["route"]) > 1:
        _walk(body, limbs, ground, prop)
    if prop["lantern"]:
        _add_lantern(body, prop, collection)
    collection.objects.link(body)
    return body
