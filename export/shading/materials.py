"""Materials as shaders that are written from their own nodes, with the values of their uniforms."""

import math
import re
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from bpy.types import Material, Mesh, Node, World

from ...blender.evaluation import depsgraph_of
from ...blender.materials import output_of
from ...core.found import Found
from ...core.stamps import role_of
from ...shaders.solid import toon_material
from ..description import Description, Surface
from ..level.triangles import Channels
from ..timeline import Timeline
from ..translation.closures import BLACK, Closure
from ..translation.printer import Printer
from ..translation.reader import identifier
from ..translation.values import Rate, Source, Value, given, uniform
from .formulas import formulas_text
from .images import Images, digest
from .inputs import Inputs, absent_air
from .text import ShaderText
from .uniforms import Built, color, socket_track, vector

INCLUDES = Path(__file__).with_name("includes")
_UNIFORM = re.compile(r"^uniform \w+ (\w+)", re.MULTILINE)
_SAMPLER = re.compile(r"^uniform sampler\w+ (\w+)", re.MULTILINE)
_FUNCTION = re.compile(r"^\w+ (\w+)\(", re.MULTILINE)
_INCLUDE = re.compile(r'^#include "(\w+)', re.MULTILINE)
# The locals and varyings of the processor functions.
_RESERVED = (
    "tuft",
    "flake",
    "shaft",
    "shaded",
    "noise_about_zero",
    "sown",
    "plant_normal",
    *("plant_model", "plant_custom", "plant_fade", "plant_shows"),
    *("merged_first", "merged_0", "merged_1", "merged_2", "merged_3"),
    "remoteness",
)
_MAPPED_NORMAL = "pointed(VIEW_TO_LAND, mapped_normal(VERTEX, NORMAL, UV, FRONT_FACING))"
# The reflectance at which Godot's SPECULAR is 1.
_FULL_REFLECTANCE = 0.16


class Twin(NamedTuple):
    """A Blender material translated for an engine, and what it reads from a mesh."""

    shader: str
    values: dict[str, Any]
    channels: Channels
    # The tracks of the uniforms that have keyframes.
    keys: dict[str, Built]

    def keyed(self, tracks: dict[str, Built]) -> "Twin":
        return self._replace(keys=self.keys | tracks)


def _declared(name: str, pattern: re.Pattern[str]) -> set[str]:
    """The names that an include declares, also through the files that it includes."""
    path = INCLUDES / f"{name}.gdshaderinc"
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    return set(pattern.findall(text)).union(
        *(_declared(x, pattern) for x in _INCLUDE.findall(text))
    )


def is_painted(material: Found[Material]) -> bool:
    """Whether the export keeps only a material's color, image and color attribute."""
    role = role_of(material)
    return (
        not role or role == "baked" or (role == "toon" and "Season" not in material.node_tree.nodes)
    )


class Twins[T]:
    """Translates each material once. A subclass makes an engine's materials from the twins."""

    def __init__(
        self,
        description: Description,
        library: Images[T],
        text: type[ShaderText],
        reserved: Iterable[str],
    ) -> None:
        """`text` writes the engine's shaders, and `reserved` has the names that the engine uses."""
        self._text = text
        self.description, self._library = description, library
        self.timeline = Timeline(description)
        self.timeline.sample_shaders()
        self.is_scene_shaded = description.weather.settings["shading"] == "scene"
        self._absent = absent_air(description.weather)
        # By material, the kinds of node that have no translation.
        self.losses: dict[str, set[str]] = {}
        includes = [path.stem for path in INCLUDES.glob("*.gdshaderinc")]
        taken = {
            x for name in includes for kind in (_UNIFORM, _FUNCTION) for x in _declared(name, kind)
        }
        self._printer = Printer({*taken, *_RESERVED, *reserved})
        self.formulas = formulas_text(self._printer)
        # The text of each shader, by its name.
        self.shaders: dict[str, str] = {}
        self._twins: dict[Hashable, Found[Twin]] = {}

    def _adapt(self, inputs: Inputs) -> None:
        """Called before inputs are read, to tell them what the engine does its own way."""

    def _twin(
        self, name: str, label: str, inputs: Inputs, write: Callable[[ShaderText], str]
    ) -> Twin:
        declared = {x for include in inputs.includes for x in _declared(include, _UNIFORM)}
        samplers = {x for name in ("basics", *inputs.includes) for x in _declared(name, _SAMPLER)}
        printer = self._printer.fork()
        shader = self._text(inputs, printer, declared, len(samplers))
        text = write(shader)
        if printer.losses:
            self.losses[label] = printer.losses
        unique = f"{name}_{digest(text.encode())}" if name in self.shaders else name
        name = next((known for known, own in self.shaders.items() if own == text), unique)
        self.shaders[name] = text
        values = shader.settings | {"noise_image": self._library.noise}
        values |= {sampler.name: sampler.file(self._library) for sampler in shader.samplers}
        sockets = {x: socket for x, socket in inputs.uniforms.sockets.items() if x in values}
        tracks = {x: socket_track(socket, self.timeline) for x, socket in sockets.items()}
        keys = {x: track for x, track in tracks.items() if track}
        return Twin(name, values, Channels(), keys)

    def _evaluated_output(self, block: Material | World) -> Node:
        """The output node of a material or a world, as evaluated at the current frame."""
        return output_of(block.evaluated_get(depsgraph_of(self.description.scene)))

    def _translated(self, material: Material, inputs: Inputs) -> Twin | None:
        """A material translated from its nodes, or None if it does not end in our lighting."""
        if not (output := self._evaluated_output(material)):
            return None
        inputs.timeline, inputs.absent = self.timeline, self._absent
        self._adapt(inputs)
        inputs.prepare()
        closure, moved = inputs.tops([output.inputs["Surface"], output.inputs["Displacement"]])
        if not (isinstance(closure, Closure) and (closure.normal or closure.is_added)):
            return None
        if material.surface_render_method == "BLENDED" and not closure.is_added:
            closure = closure._replace(is_blended=True)
        return self._surface(
            identifier(role_of(material) or ""), material.name, inputs, closure, moved
        )

    def _surface(
        self, name: str, label: str, inputs: Inputs, closure: Closure, moved: Value
    ) -> Twin:
        closure, moved = inputs.finished(closure), inputs.displacement() or moved
        channels = inputs.lay_out([*(x for x in closure if isinstance(x, Value)), moved])
        twin = self._twin(name, label, inputs, lambda shader: shader.surface(closure, moved))
        return twin._replace(channels=channels)

    def _painted(self, inputs: Inputs, is_blended: bool) -> Twin:
        """The shader that painted materials share. A game can give its own props a copy."""
        graph, colors = (
            inputs.graph,
            "srgb_to_linear(COLOR.rgb)" if inputs.has_colors else "vec3(1.0)",
        )
        self._adapt(inputs)
        inputs.prepare()
        inputs.includes = (*inputs.includes, "paint")
        paint = given("paint", "vec4", Source(None, f"paint_at(UV, {colors})"), Rate.PIXEL)
        rgb, glows = graph.apply("rgb", "vec3", paint), uniform("float(glowing)")
        normal = given("mapped", "vec3", Source(None, _MAPPED_NORMAL), Rate.PIXEL)
        gloss = given("gloss", "vec3", Source(None, "gloss_at(UV)"), Rate.PIXEL)
        lit = inputs.group(toon_material.tree(), {"color": rgb, "normal": normal})["eevee"]

        def shown(light: Value) -> Value:
            added = graph.same("add", light, uniform("base_emission", "vec3"))
            return graph.switch(glows, added, rgb)

        closure = lit._replace(
            emission=shown(lit.emission),
            sunlit=lit.sunlit and shown(lit.sunlit),
            albedo=graph.switch(glows, lit.albedo, BLACK) if self.is_scene_shaded else BLACK,
            alpha=graph.apply("a", "float", paint),
            is_blended=is_blended,
            gloss=gloss if self.is_scene_shaded else None,
        )
        name = "clear_" * is_blended + ("prop" if inputs.is_plain else "model")
        return self._surface(name, "", inputs, closure, BLACK)

    def _paint(self, surface: Surface) -> dict[str, Any]:
        optics = surface.optics
        return {
            "base_color": color(surface.color),
            "base_texture": self._library.image(surface.image),
            "sharp_pixels": surface.has_sharp_pixels,
            "cut_out": surface.is_cut_out,
            "glowing": surface.is_glowing,
            "base_emission": vector(surface.emission),
            "base_opacity": optics.opacity,
            "base_transmission": optics.transmission * (1 - optics.metallic),
            "base_roughness": optics.roughness,
            "base_metallic": optics.metallic,
            "base_specular": math.sqrt(min(max(optics.reflectance / _FULL_REFLECTANCE, 0.0), 1.0)),
            "normal_strength": optics.normal_strength,
            "optics_texture": self._library.maps(optics.maps),
        }

    def twin(
        self, material: Found[Material], mesh: Mesh | None, new_inputs: Callable[[], Inputs]
    ) -> Twin:
        material, key = material and material.original, new_inputs().key
        if not is_painted(material):
            if (material, key) not in self._twins:
                self._twins[material, key] = self._translated(material, new_inputs())
            if twin := self._twins.get((material, key)):
                return twin
        inputs, surface = new_inputs(), self.description.surface(material, mesh)
        if (key := ("prop" if inputs.is_plain else key, surface.is_blended)) not in self._twins:
            self._twins[key] = self._painted(inputs, surface.is_blended)
        shader, values, channels, keys = self._twins[key]
        channels = channels._replace(uv=surface.uv_map, color=surface.attribute * inputs.has_colors)
        tints = surface.color_socket and socket_track(surface.color_socket, self.timeline)
        keys = keys | ({"base_color": tints} if tints else {})
        return Twin(shader, values | self._paint(surface), channels, keys)

    def sky_twin(self, world: World, inputs: Inputs) -> Twin | None:
        output, inputs.timeline = self._evaluated_output(world), self.timeline
        inputs.absent = self._absent
        closure = output and inputs.top(output.inputs["Surface"])
        if not isinstance(closure, Closure):
            return None
        return self._twin("sky", world.name, inputs, lambda shader: shader.sky(closure))
