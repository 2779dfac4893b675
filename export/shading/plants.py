"""A scatter's plants as a shader's inputs."""

from typing import Any

import bpy
from bpy.types import NodeTree

from ...core import attributes as names
from ...core.trees import Group
from ...nodes.plants.instances import dress_plants
from ...nodes.plants.seasons import shed_leaves, turn_plants
from ...settings.scatter import OWN, SCATTER
from ...shaders.exported import shedding
from ...shaders.impostors import parallel_eye
from ...shaders.plants import plant_sway
from ...shaders.weather import weather_group
from ..level.triangles import Channels
from ..translation.closures import Closure, Color
from ..translation.reader import Sockets
from ..translation.values import Rate, Source, Value, constant, given
from .attributes import MeshInputs
from .inputs import SHADE, ZERO, setting_uniform, uniform_name
from .uniforms import color

_COLORS = (names.LEAF_COLOR, names.HIGHLIGHT_COLOR, names.FLOWER_COLOR, names.BODY_COLOR)
_FADE = "tier_fade(plant_model[3].xyz, plant_custom)"
PLANT_UNIFORMS = [
    SCATTER[name]
    for name in (
        *("leaf_color", "highlight_color", "body_color", "color_variation"),
        *("flower_color", "blossom_color"),
        *("autumn_color", "late_autumn_color", "stiffness", "push_angle"),
    )
]


def plant_values(settings: dict[str, Any]) -> dict[str, Any]:
    return {
        uniform_name("plant", x): (color if x.kind == "color" else x.stored)(settings[x.name])
        for x in PLANT_UNIFORMS
    }


def _stored(tree: NodeTree, *wanted: str) -> Sockets:
    """The inputs through which a geometry group stores attributes."""
    stores = [x for x in tree.nodes if x.bl_idname == "GeometryNodeStoreNamedAttribute"]
    by_name = {node.inputs["Name"].default_value: node for node in stores}
    return {name[3:]: by_name[name].inputs["Value"] for name in wanted}


def _steps(group: Group) -> NodeTree:
    """The inner group that does the work of a modifier's node group."""
    return next(node.node_tree for node in group.tree().nodes if node.type == "GROUP")


class PlantInputs(MeshInputs):
    """A plant's shader inputs. Its colors and leaves come from the scatter's geometry groups."""

    includes = ("plant",)
    is_plain = False
    # The placement and the custom data have names, since an impostor finds them in another way.
    start = ("mat4 plant_model = to_land * MODEL_MATRIX;", "vec4 plant_custom = INSTANCE_CUSTOM;")
    position_source = Source("moved(plant_model, VERTEX)", "LAND_POSITION")
    normal_source = Source("faced(plant_model, NORMAL)", "LAND_NORMAL")

    def __init__(self, is_scene_shaded: bool, own: dict[str, Any], *mesh: Any) -> None:
        super().__init__(is_scene_shaded, *mesh)
        self._own = {name: own[name] for name in ("seasonal", "evergreen", "root_shadows", "lod")}
        self._own["is_own"] = own["kind"] == OWN
        self.key = (*self.key, *self._own.values())
        self.placement = given("placement", "mat4", Source("plant_model * Y_UP"))
        self._random = given("random", "float", Source("plant_random(plant_custom)"))
        self._dressed: dict[str, Any] = {}
        self._is_gone = ZERO
        if own["lod"]:
            self.start = (*self.start, f"float plant_fade = {_FADE};")
            # A plant outside its tier's band shrinks to a point.
            self.end = ("VERTEX *= float(abs(plant_fade) < 1.0);",)

    def _settings(self) -> Sockets:
        found = {x.name: setting_uniform(uniform_name("plant", x), x) for x in PLANT_UNIFORMS}
        for setting in PLANT_UNIFORMS:
            stored = color((0, 0, 0)) if setting.kind == "color" else 0.0
            self.uniforms.settings[found[setting.name].data] = (
                uniform_name("plant", setting),
                stored,
            )
        return found

    def prepare(self) -> None:
        graph, settings, own = self.graph, self._settings(), self._own
        weather = self.weather(weather_group.tree())
        tree, tuft = _steps(dress_plants), graph.apply("vec3", "vec3", self._random, 0, 0)
        named = {names.TUFT: tuft, names.SHADE: ZERO}
        found = self.inside(tree, settings, _stored(tree, *_COLORS, names.BEND), named)
        found = {
            f"gs_{name}": x if isinstance(x, Color) else Color(x, constant(1))
            for name, x in found.items()
        }
        if own["seasonal"]:
            tree, named = (
                _steps(turn_plants),
                found | settings | {"evergreen": constant(own["evergreen"])},
            )
            turned = self.inside(
                tree, {"season": weather["season"]}, _stored(tree, *_COLORS[:3]), named
            )
            for name, color_now in turned.items():
                before = found[f"gs_{name}"]
                rgb, alpha = (
                    color_now if isinstance(color_now, Color) else (color_now, before.alpha)
                )
                found[f"gs_{name}"] = Color(
                    graph.switch(weather["has_seasons"], before.rgb, rgb), alpha
                )
        shade = SHADE if own["root_shadows"] else ZERO
        found[names.LEAF_COLOR] = found[names.LEAF_COLOR]._replace(alpha=shade)
        root = graph.apply("moved", "vec3", self.placement, (0, 0, 0))
        bend = graph.apply("pushed_plant", "vec3", root, found[names.BEND].rgb, is_costly=True)
        bend = graph.same("multiply", bend, graph.apply("uprightness", "float", self.placement))
        self._dressed = found | {names.BEND: Color(bend, self._random)}
        if own["seasonal"] and not (own["evergreen"] or own["is_own"]):
            self._shed()

    def _shed(self) -> None:
        graph, tree = self.graph, shed_leaves.tree()
        named: Sockets = {name: self.attribute(name) for name in (names.LEAF, names.TONE)}
        if not all(named.values()):
            return
        now = self.call(shedding.tree(), {"random": self._random})
        time_of_year = {
            "share": graph.same("multiply", now["share"], 1.001),
            "spring": now["spring"],
        }
        keep = next(x for x in tree.nodes if x.bl_idname == "GeometryNodeSeparateGeometry")
        twigs = _stored(tree, names.LEAF)["leaf"]
        wanted = {"stays": keep.inputs["Selection"], "is_shed": twigs.node.inputs["Selection"]}
        found = self.inside(tree, time_of_year, wanted | {"twigs": twigs}, named)
        self._dressed[names.LEAF] = graph.mix(named[names.LEAF], found["twigs"], found["is_shed"])
        self._is_gone = graph.same("subtract", 1, found["stays"])

    def attribute(self, name: str) -> Value | Color | None:
        return self._dressed.get(name) or super().attribute(name)

    def _scene_outputs(self, node: bpy.types.Node, *inputs: Any) -> Any:
        found = super()._scene_outputs(node, *inputs)
        if node.bl_idname != "ShaderNodeNewGeometry":
            return found
        # A card's own normal is its crown's, so the way that it truly faces is worked out.
        flat = Source(self.normal_source.vertex, "FACE_NORMAL")
        return found | {"True Normal": given("true_normal", "vec3", flat, Rate.PIXEL)}

    def _transformed(self, kind: str, space: str, vector: Value) -> Value:
        if vector is self.attribute(names.NORMAL) and vector.rate == Rate.PIXEL:
            # A frond's normal changes along it, and only a vertex knows its plant's placement.
            return given("card_normal", "vec3", Source(self.normal_source.vertex), Rate.PIXEL)
        return super()._transformed(kind, space, vector)

    def own_position(self) -> Value:
        return given("own_position", "vec3", Source("VERTEX * mat3(Y_UP)"), self.position.rate)

    def lit_at(self, position: Value, normal: Value) -> Value:
        return self.graph.apply("crown_top", "vec3", self.placement)

    def finished(self, closure: Closure) -> Closure:
        graph, alpha = self.graph, closure.alpha
        chance = given("chance", "float", Source(None, "screen_chance(FRAGCOORD.xy)"), Rate.PIXEL)
        if not alpha.is_number(1):
            stays = graph.apply("stays_in_view", "float", self.position, chance)
            alpha = graph.same("multiply", alpha, graph.same("max", stays, self.is_shadow))
        if self._own["lod"]:
            fade = given("fade", "float", Source("plant_fade"))
            alpha = graph.same(
                "multiply", alpha, graph.apply("stays_in_tier", "float", fade, chance)
            )
        return closure._replace(alpha=alpha)

    def displacement(self) -> Value | None:
        graph, (bend, random) = self.graph, self._dressed[names.BEND]
        swayed = self.call(plant_sway.tree(), {"bend": bend, "random": random})["displacement"]
        # A leaf card that was shed shrinks into the plant's root.
        root = graph.apply("moved", "vec3", self.placement, (0, 0, 0))
        return graph.mix(swayed, graph.same("subtract", root, self.position), self._is_gone)


class MergedInputs(PlantInputs):
    """A plant whose vertices come from a table of merged shapes."""

    includes = ("plant", "merged")

    def lay_out(self, results: list[Value]) -> Channels:
        channels = super().lay_out(results)
        for value in self._attributes.values():
            value.data.vertex = value.data.vertex.replace("CUSTOM", "merged_")
        self.start = (
            "int merged_first = int(VERTEX.x + VERTEX.y * INSTANCE_CUSTOM.z + 0.5);",
            "VERTEX = shape_pixel(merged_first).xyz;",
            "NORMAL = shape_pixel(merged_first + 1).xyz;",
            *(
                f"vec4 merged_{n} = shape_pixel(merged_first + {n + 2});"
                for n in range(-(-len(channels.custom) // 4))
            ),
            *self.start,
        )
        return channels


class ImpostorInputs(PlantInputs):
    """A run of plants as impostors. A vertex's Z is the place of its plant in the run."""

    includes = ("plant", "runs")
    start = (
        "mat4 plant_model;",
        "vec4 plant_custom;",
        "bool plant_shows = read_plant(to_land * MODEL_MATRIX, INSTANCE_CUSTOM, VERTEX.z, "
        "IN_SHADOW_PASS, plant_model, plant_custom);",
        "VERTEX.z = 0.0;",
    )

    def prepare(self) -> None:
        super().prepare()
        self.end = (*self.end, "VERTEX *= float(plant_shows);")
        self._dressed[names.VARIANT] = given("shape", "float", Source("plant_custom.z"))
        way = given("parallel_eye", "vec3", Source("VIEW_TO_LAND[2].xyz * PROJECTION_MATRIX[3][3]"))
        self.stand_ins[parallel_eye.role] = lambda *_: {"direction": way}

    def displacement(self) -> Value | None:
        """The material's own turns the card to the eye."""
        return None
