"""A field's tufts as a shader's inputs, from the rows that includes/tuft.gdshaderinc reads."""

from typing import Any

from bpy.types import NodeTree

from ...core import attributes as names
from ...core.attributes import SHADOW_BIAS, Part
from ...settings.grass import GRASS
from ...shaders.grass import tuft_group
from ..level.fields import Batch
from ..level.triangles import Channels
from ..translation.closures import ONE, Closure
from ..translation.reader import Sockets
from ..translation.values import Rate, Source, Value, constant, given, uniform
from .inputs import SHADE, ZERO, Inputs
from .terrain import land_attribute
from .uniforms import vector

# A tuft with no tint holds these attributes of the ground in its color instead.
_OF_GROUND = {names.FLOW: "COLOR.r", names.SEDIMENT: "COLOR.g"}
_UNIFORMS = ("height", "width", "density", "stiffness", "push_angle", "curve")
PLAYED = (*_UNIFORMS, "blade_width", "cast_shadows", "detail_distance", "reach")


def field_values(settings: dict[str, Any], grown: dict[str, Any]) -> dict[str, Any]:
    """The uniforms for some settings, where the tufts were grown with those of `grown`."""
    values = {f"grass_{name}": float(GRASS[name].stored(settings[name])) for name in _UNIFORMS}
    if settings["style"] == "blade":
        values["grass_width"] = grown["width"] * settings["blade_width"] / grown["blade_width"]
    return values | {"grown_with": vector([grown["width"], grown["density"], grown["height"]])}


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
            "Tuft tuft = read_tuft(MODEL_MATRIX, INSTANCE_CUSTOM.z);",
            f"float sown = {'sow_tuft(tuft, UV2)' if is_endless else '1.0'};",
            "push_tuft(tuft, INSTANCE_CUSTOM.xy);",
            "vec3 plant_normal = shape_plant(tuft, VERTEX, NORMAL);" if is_plant else shaping,
        )
        self.end = () if is_plant else ("UV = tuft.point.xy;",)
        self._given = self._attributes(is_plant)
        self.stand_ins[tuft_group.role] = self._traits

    def _attributes(self, is_plant: bool) -> dict[str, Value]:
        batch = self._batch
        grass, stored, parts, land = batch.grass, batch.stored, batch.parts, batch.land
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

    def _traits(self, tree: NodeTree, inputs: Sockets) -> Sockets:
        """Call the Tuft group with the push always on, since a game may add characters later."""
        return self.call(tree, inputs | {"has_push": ONE, "has_live_shadows": ZERO})

    def attribute(self, name: str) -> Value | None:
        return self._given.get(name)

    def lit_at(self, position: Value, normal: Value) -> Value:
        return self.graph.same("add", position, self.graph.same("multiply", normal, SHADOW_BIAS))

    def finished(self, closure: Closure) -> Closure:
        """Nothing is cut out of a blade, so its pixels skip the alpha test."""
        return closure._replace(alpha=ONE) if self._batch.parts == (Part.BLADE,) else closure

    def lay_out(self, results: list[Value]) -> Channels:
        return Channels(uv=names.POINT if self.is_displaced else self._batch.triangles.uv_map)
