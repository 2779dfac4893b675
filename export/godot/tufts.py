"""A field's tufts as a shader's inputs, and as the rows that runtime/tuft.gdshaderinc reads."""

from typing import Any, NamedTuple

import numpy as np

from ...blender.evaluation import attribute_array
from ...core import attributes as names
from ...core.attributes import SHADOW_BIAS, Part
from ...core.color_spaces import rec_709
from ...features.records import FieldRecord
from ...nodes.tiles import SIZE, YAW
from ...shaders.grass import tuft_group
from ..translation.closures import ONE, Closure
from ..translation.reader import Sockets
from ..translation.values import Rate, Source, Value, constant, given, uniform
from .inputs import SHADE, ZERO, Inputs
from .lands import Land, land_attribute
from .meshes import Channels
from .values import y_up

# Without a tint, its place holds these.
_OF_GROUND = {names.FLOW: "COLOR.r", names.SEDIMENT: "COLOR.g"}


def read(points: Any, name: str, width: int = 1) -> np.ndarray:
    if name in points.attributes:
        return attribute_array(points, name).reshape(-1, width)
    return np.zeros((len(points.points), width), np.float32)


def instance_rows(points: Any) -> np.ndarray:
    """A MultiMesh's buffer: three rows of a matrix, a color and custom data for each tuft.

    What needs all its digits is in the matrix, since the others may be half floats.
    """
    size, yaw, roots = read(points, SIZE, 3), read(points, YAW), read(points, names.ROOT, 3)
    facing = np.hstack([np.cos(yaw), np.sin(yaw), np.zeros_like(yaw)])
    lean = np.sum(read(points, names.LEAN, 3) * facing, axis=1, keepdims=True)
    numbers, up = read(points, names.TUFT, 3), read(points, names.NORMAL, 3) * size[:, 2:]
    columns = (facing * size[:, :1], up, np.hstack([numbers[:, :2], lean]), roots)
    matrices = np.stack([y_up(column) for column in columns], axis=2).reshape(-1, 12)
    if names.TINT in points.attributes:
        color = rec_709(read(points, names.TINT, 3))
    else:
        color = np.hstack([*(read(points, name) for name in _OF_GROUND), np.zeros_like(yaw)])
    lift = read(points, "position", 3)[:, 2:] - roots[:, 2:]
    custom = (read(points, names.PUSH, 3)[:, :2], np.rint(numbers[:, 2:]), lift)
    return np.hstack([matrices, color, read(points, names.CLUMP), *custom])


class Batch(NamedTuple):
    """Tufts that share a shape and a material."""

    grass: FieldRecord
    # Of the tufts' attributes.
    stored: frozenset[str]
    parts: tuple[int, ...]
    # The land that an endless field grows on.
    land: Land | None
    uv_map: str


class TuftInputs(Inputs):
    has_colors = False
    position_source = Source("tuft.root + tuft.offset", "LAND_POSITION")

    def __init__(self, is_scene_shaded: bool, batch: Batch) -> None:
        is_plant, is_endless = batch.parts == (Part.OBJECT,), batch.land is not None
        self.normal_source = Source("plant_normal" if is_plant else "tuft.normal", "LAND_NORMAL")
        super().__init__(is_scene_shaded)
        self._batch, self.key, self.is_displaced = (
            batch,
            (batch.grass.object, batch.parts),
            not is_plant,
        )
        self.includes = ("tuft", "land", "endless") if is_endless else ("tuft",)
        shaping = "shape_tuft(tuft, VERTEX, UV, INSTANCE_CUSTOM.z, INSTANCE_CUSTOM.w * sown);"
        self.start = (
            "Tuft tuft = read_tuft(MODEL_MATRIX);",
            f"float sown = {'sow_tuft(tuft, UV2)' if is_endless else '1.0'};",
            "push_tuft(tuft, INSTANCE_CUSTOM.xy);",
            "vec3 plant_normal = shape_plant(tuft, VERTEX, NORMAL);" if is_plant else shaping,
        )
        self.end = () if is_plant else ("UV = tuft.point.xy;",)
        self._given = self._attributes(is_plant)
        self.stand_ins[tuft_group.role] = self._traits

    def _attributes(self, is_plant: bool) -> dict[str, Value]:
        grass, stored, parts, land, _ = self._batch
        vectors = {x: f"tuft.{x[3:]}" for x in (names.ROOT, names.NORMAL, names.LEAN, names.PUSH)}
        numbers = {names.CLUMP: "COLOR.a"}
        if land:
            numbers |= {x: land_attribute(x, "tuft.root") for x in land.heights.attributes}
            if grass.settings["color_source"] != "ground":
                vectors[names.TINT] = "growth_tint(tuft.root)"
        elif names.TINT in stored:
            vectors[names.TINT] = "COLOR.rgb"
        else:
            numbers |= {name: text for name, text in _OF_GROUND.items() if name in stored}
        found = {name: given(name[3:], "vec3", Source(text)) for name, text in vectors.items()}
        found |= {name: given(name[3:], "float", Source(text)) for name, text in numbers.items()}
        random, rank = (given(x, "float", Source(f"tuft.{x}")) for x in ("random", "rank"))
        part = (
            constant(parts[0])
            if len(parts) == 1
            else given("part", "float", Source("INSTANCE_CUSTOM.z"))
        )
        uv = given("uv", "vec3", Source(None, "vec3(flipped(UV), 0.0)"), Rate.PIXEL)
        return found | {
            names.TUFT: self.graph.apply("vec3", "vec3", random, rank, part),
            names.POINT: given("point", "vec3", Source("tuft.point", "vec3(UV, 0.0)"), Rate.PIXEL),
            names.SHADE: SHADE if grass.settings["root_shadows"] else ZERO,
            names.EYE: uniform("field_eye", "vec3"),
            names.VIEW: uniform("field_view", "vec3"),
            "": uv if is_plant else ZERO,
        }

    def _traits(self, tree: Any, inputs: Sockets) -> Sockets:
        """A game may bring characters at any time."""
        return self.call(tree, inputs | {"has_push": ONE, "has_live_shadows": ZERO})

    def attribute(self, name: str) -> Value | None:
        return self._given.get(name)

    def lit_at(self, position: Value, normal: Value) -> Value:
        return self.graph.same("add", position, self.graph.same("multiply", normal, SHADOW_BIAS))

    def finished(self, closure: Closure) -> Closure:
        """Nothing is cut out of a blade, which spares its pixels the test."""
        return closure._replace(alpha=ONE) if self._batch.parts == (Part.BLADE,) else closure

    def lay_out(self, results: list[Value]) -> Channels:
        return Channels(uv=names.POINT if self.is_displaced else self._batch.uv_map)
