"""Where a shader finds what our nodes read: the weather, settings, geometry and images."""

from dataclasses import dataclass, field
from typing import Any

import bpy
from bpy.types import Image, Node, NodeSocket, NodeTree

from ...core.color_spaces import from_working_space
from ...core.setting import Setting
from ...core.stamps import role_of
from ...features.records import WeatherRecord
from ...settings.grass import GRASS
from ...settings.ground import GROUND
from ...settings.region import REGION
from ...settings.terrain import WATER
from ...settings.weather import OF_THE_AIR
from ...shaders.ground import PACKED, TEXTURE, layer_cell
from ...shaders.light import lamps, sun_shadow
from ...shaders.mirror import mirror_image, mirrored_sky
from ...shaders.sky import distance_fog
from ...shaders.soil import REGION_LOOK
from ...shaders.surface import surface
from ...shaders.weather import weather_group
from ..level.triangles import Channels
from ..timeline import Timeline
from ..translation.closures import BLACK, ONE, Closure, Color
from ..translation.reader import Reader, Sockets, identifier
from ..translation.values import Rate, Source, Value, constant, given, uniform
from .uniforms import color, vector

ZERO = constant(0)
# The weather's outputs that are the same in any game.
FIXED_WEATHER = (
    *("debug_view", "debug_layer", "aovs", "motion_blur"),
    *("path_traced", "has_leaves", "grass_top", "always_on"),
)
OWNERS = {"ground": list(GROUND.values()), "water": WATER, "grass": list(GRASS.values())}
_HOMES = {
    (setting.home, setting.key): (owner, setting)
    for owner, settings in OWNERS.items()
    for setting in settings
    if setting.kind in ("float", "color")
}
# Whether a point lies in the sun's shadow. Only Godot's light() knows.
SHADE = given("shade", "float", Source(), Rate.PIXEL)
_KEYED_TYPES = ("VALUE", "INT", "BOOLEAN", "VECTOR", "RGBA")
_TRANSFORMS = {"POINT": "moved", "VECTOR": "pointed", "NORMAL": "faced"}


def absent_air(weather: WeatherRecord) -> tuple[str, ...]:
    """Those of mist and shafts that a scene never shows, so that its game does not pay for them."""
    state = weather.state()
    return tuple(x for x, key in OF_THE_AIR.items() if not (weather.settings[x] or state.get(key)))


def uniform_name(owner: str, setting: Setting) -> str:
    return f"{owner}_{setting.name.removeprefix(f'{owner}_')}"


def setting_uniform(name: str, setting: Setting) -> Value:
    return uniform(f"DECODED({name})", "vec3") if setting.kind == "color" else uniform(name)


def weather_outputs(tree: NodeTree) -> dict[str, str]:
    """The shader type of each output of the weather group, by name."""
    items = [x for x in tree.interface.items_tree if getattr(x, "in_out", "") == "OUTPUT"]
    return {identifier(x.name): "vec3" if "Vector" in x.socket_type else "float" for x in items}


@dataclass
class Texture:
    name: str
    image: Image
    interpolation: str
    repeats: bool
    # Whether it holds one number a pixel, which needs more than 8 bits.
    is_heights: bool

    @property
    def is_data(self) -> bool:
        return self.image.colorspace_settings.is_data


@dataclass
class Uniforms:
    """The uniforms that a shader declares besides those of its includes.

    Settings and textures are keyed by the shader text that reads them.
    """

    settings: dict[str, tuple[str, Any]] = field(default_factory=dict)
    # The sockets that hold some of those settings, by their uniforms' names.
    sockets: dict[str, bpy.types.NodeSocket] = field(default_factory=dict)
    textures: dict[str, Texture] = field(default_factory=dict)


class Inputs(Reader):
    """The shader inputs of a plain mesh.

    Each subclass is another way to place vertices and to find their attributes.
    """

    includes: tuple[str, ...] = ()
    # The first and the last lines of vertex().
    start: tuple[str, ...] = ()
    end: tuple[str, ...] = ()
    position_source = Source("moved(to_land * MODEL_MATRIX, VERTEX)", "LAND_POSITION")
    normal_source = Source("faced(to_land * MODEL_MATRIX, NORMAL)", "LAND_NORMAL")
    is_displaced = False
    # Whether the geometry is an ordinary mesh, and whether COLOR holds the mesh's own colors.
    is_plain, has_colors = False, True
    # This key is equal for all inputs that give a material the same shader.
    key: Any = None
    # With a timeline, any socket that has keyframes becomes a uniform.
    timeline: Timeline | None = None
    # The amounts of the weather whose effects the shader leaves out.
    absent: tuple[str, ...] = ()
    # Whether any stage can ask `shade_at` for the sun's shadow, which Godot's shaders cannot.
    reads_shadow_map = False

    def __init__(self, is_scene_shaded: bool) -> None:
        super().__init__()
        self.is_scene_shaded, self.uniforms = is_scene_shaded, Uniforms()
        self.position = given("position", "vec3", self.position_source, Rate.PIXEL)
        self.normal = given("normal", "vec3", self.normal_source, Rate.PIXEL)
        self.incoming = given("incoming", "vec3", Source(None, "TO_EYE"), Rate.PIXEL)
        self.camera = given("camera", "mat4", Source("VIEW_TO_LAND", "VIEW_TO_LAND"))
        self.placement = given("placement", "mat4", Source("OBJECT_TO_LAND", "OBJECT_TO_LAND"))
        self.is_shadow = given("is_shadow", "float", Source(*["float(IN_SHADOW_PASS)"] * 2))
        self._weather: Sockets = {}
        self.stand_ins = {
            weather_group.role: self.weather,
            lamps.role: self._lamps,
            sun_shadow.role: lambda *_: {"eevee": SHADE, "cycles": SHADE},
            surface.role: self._surface,
            mirror_image.role: lambda _, inputs: self.call(mirrored_sky.tree(), inputs),
            # Godot has texture arrays, so it reads a layer's own texture in place of the atlas.
            layer_cell.role: lambda _, inputs: {"vector": inputs["vector"]},
        }
        if is_scene_shaded:
            # Godot's own fog takes the place of this one. The mist stays in the shader.
            self.stand_ins[distance_fog.role] = lambda *_: {"glow": BLACK, "clarity": ONE}

    def prepare(self) -> None:
        """Called before a material is read."""

    def lay_out(self, results: list[Value]) -> Channels:
        """Called after a material is read, to assign channels to the attributes that it needs."""
        return Channels()

    def attribute(self, name: str) -> Value | Color | None:
        """An attribute of the geometry or its instance. An empty name is the active UV map."""
        return None

    def lit_at(self, position: Value, normal: Value) -> Value | None:
        """Where to read the shadow map, for a surface that takes its light from another point."""
        return None

    def displacement(self) -> Value | None:
        """A displacement that replaces the material's own, or None to keep that."""
        return None if self.is_displaced else BLACK

    def finished(self, closure: Closure) -> Closure:
        return closure

    def weather(self, tree: NodeTree, _inputs: Sockets | None = None) -> Sockets:
        if not self._weather:
            outputs = weather_outputs(tree).items()
            self._weather = {name: uniform(f"weather_{name}", kind) for name, kind in outputs}
            self._weather |= dict.fromkeys(FIXED_WEATHER, ZERO)
            self._weather |= {OF_THE_AIR[name].removeprefix("gs_"): ZERO for name in self.absent}
            self._weather["shading"] = constant(self.is_scene_shaded)
        return self._weather

    def _lamps(self, _tree: NodeTree, inputs: Sockets) -> Sockets:
        site = inputs["position"], inputs["normal"]
        added = self.graph.apply("lamp_light", "vec3", *site, is_costly=True)
        added.name = "lamps"
        return {"light": self.graph.same("add", inputs["light"], added)}

    def shade_at(self, position: Value, normal: Value) -> Value:
        return self.graph.apply("shade_at", "float", position, normal, is_costly=True)

    def _shadowed_surface(self, tree: NodeTree, inputs: Sockets) -> Sockets:
        """The Surface group, with the shade that the shadow map gives."""
        position, normal, shade = inputs["position"], inputs["normal"], inputs["shade"]
        lit_at = None if position is self.position else self.lit_at(position, normal)
        if shade.rate:
            shade = self.shade_at(lit_at or self.position, normal if lit_at else self.normal)
        lit = self.call(tree, inputs | {"shade": shade})
        closure = lit["shader"]
        return lit | {"shader": closure._replace(normal=closure.normal or normal, lit_at=lit_at)}

    def _surface(self, tree: NodeTree, inputs: Sockets) -> Sockets:
        """Stylized light is worked out for sun and for shade, and the shadow map picks one."""
        if self.reads_shadow_map:
            return self._shadowed_surface(tree, inputs)
        sunlit = self.call(tree, inputs | {"shade": ZERO})
        closure = sunlit["shader"]._replace(normal=sunlit["shader"].normal or inputs["normal"])
        if inputs["shade"].rate and not self.is_scene_shaded:
            shaded = self.call(tree, inputs | {"shade": ONE})["shader"].emission
            is_elsewhere = inputs["position"] is not self.position
            lit_at = self.lit_at(inputs["position"], inputs["normal"]) if is_elsewhere else None
            closure = closure._replace(emission=shaded, sunlit=closure.emission, lit_at=lit_at)
        return sunlit | {"shader": closure}

    def _uniform_name(self, socket: NodeSocket) -> str | None:
        if found := _HOMES.get((socket.node.name, socket.name)):
            # A game that recolors the ground leaves its regions as they are.
            is_regional = role_of(socket.id_data) == REGION_LOOK and found[1].name in REGION
            return uniform_name("region" if is_regional else found[0], found[1])
        if not self.timeline or socket.type not in _KEYED_TYPES:
            return None
        if self.timeline.socket_samples(socket) is None:
            return None
        known = (name for name, other in self.uniforms.sockets.items() if other == socket)
        return next(known, f"keyed_{identifier(socket.name)}_{len(self.uniforms.sockets) + 1}")

    def setting(self, socket: NodeSocket) -> Value | None:
        if not (name := self._uniform_name(socket)):
            return None
        stored = socket.default_value
        if socket.type == "RGBA":
            value, stored = uniform(f"DECODED({name})", "vec3"), color(from_working_space(stored))
        elif socket.type == "VECTOR":
            value, stored = uniform(name, "vec3"), vector(stored)
        else:
            value, stored = uniform(name), float(stored)
        self.uniforms.settings[value.data] = name, stored
        self.uniforms.sockets[name] = socket
        return value

    def source(self, node: Node, *inputs: Any) -> Any:
        found = self._scene_outputs(node, *inputs)
        if isinstance(found, dict):
            return [found.get(socket.name) for socket in node.outputs if socket.enabled]
        return super().source(node, *inputs) if found is None else found

    def _scene_outputs(self, node: Node, *inputs: Any) -> Any:
        graph = self.graph
        match node.bl_idname:
            case "ShaderNodeNewGeometry":
                normals = {"Normal": self.normal, "True Normal": self.normal}
                return normals | {"Position": self.position, "Incoming": self.incoming}
            case "ShaderNodeLightPath":
                rays = dict.fromkeys((socket.name for socket in node.outputs), ZERO)
                return rays | {"Is Camera Ray": ONE, "Is Shadow Ray": self.is_shadow}
            case "GeometryNodeInputSceneTime":
                return {"Frame": uniform("frame"), "Seconds": uniform("(frame / weather_fps)")}
            case "ShaderNodeCameraData":
                eye = self._transformed("POINT", "CAMERA", BLACK)
                return {"View Distance": graph.apply("distance", "float", eye, self.position)}
            case "ShaderNodeObjectInfo":
                place = self._transformed("POINT", "OBJECT", BLACK)
                chances = graph.same(
                    "white_noise_3d", graph.same("floor", graph.same("multiply", place, 8))
                )
                return {"Location": place, "Random": graph.apply("x", "float", chances)}
            case "ShaderNodeTexCoord":
                return {"Object": self.own_position(), "UV": self.attribute("") or BLACK}
            case "ShaderNodeUVMap":
                return self.attribute(node.uv_map) or BLACK
            case "ShaderNodeVectorTransform" if node.convert_to == "WORLD":
                return self._transformed(node.vector_type, node.convert_from, inputs[0])
            case "ShaderNodeAttribute":
                found = self.attribute(node.attribute_name) or ZERO
                return self._attribute_outputs(
                    *(found if isinstance(found, Color) else (found, ONE))
                )
            case "ShaderNodeTexImage":
                is_placed = node.inputs["Vector"].is_linked
                uv: Any = inputs[0] if is_placed else self.attribute("") or BLACK
                if node.name.endswith(PACKED) and role_of(node.id_data) == "look":
                    node = node.id_data.nodes[node.name.removesuffix(PACKED) + TEXTURE]
                return self._texture(node, uv)
        return None

    def own_position(self) -> Value:
        inverse = self.graph.same("inverse", self.placement)
        return self.graph.apply("moved", "vec3", inverse, self.position)

    def _transformed(self, kind: str, space: str, vector: Value) -> Value:
        matrix = self.camera if space == "CAMERA" else self.placement
        return self.graph.apply(_TRANSFORMS[kind], "vec3", matrix, vector)

    def _attribute_outputs(self, value: Value, alpha: Value) -> Sockets:
        is_number, graph = value.type == "float", self.graph
        vector = graph.apply("splat", "vec3", value) if is_number else value
        number = value if is_number else graph.apply("dot", "float", value, [1 / 3] * 3)
        return {"Color": vector, "Vector": vector, "Factor": number, "Alpha": alpha}

    def _texture(self, node: Node, uv: Value) -> list[Value]:
        graph, image = self.graph, node.image and node.image.original
        if not (image and all(image.size)):
            return [constant((1, 1, 1)), ONE]
        if role_of(image) == "noise":
            return [graph.apply("noise", "vec3", uv, is_costly=True), ONE]
        # A vertex has no neighbors to pick a mipmap by.
        has_mipmaps = node.interpolation == "Linear" and uv.rate == Rate.PIXEL
        kind = "Mipmap" if has_mipmaps else node.interpolation
        is_color = role_of(node.id_data) == "look" or not image.colorspace_settings.is_data
        repeats, is_heights = (
            node.extension in ("REPEAT", "MIRROR"),
            image.is_float and not is_color,
        )
        texture = Texture("", image, kind, repeats, is_heights)
        known = self.uniforms.textures
        same = (x for x in known.values() if vars(x) | {"name": ""} == vars(texture))
        if not (name := next((x.name for x in same), "")):
            name = texture.name = f"{identifier(node.name)}_{len(known) + 1}_texture"
            known[f"read_{name}"] = texture
        pixel = graph.apply(f"read_{name}", "vec4", uv, is_costly=True)
        pixel.name = "pixel"
        return [graph.apply("rgb", "vec3", pixel), graph.apply("a", "float", pixel)]
