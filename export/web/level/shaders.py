"""A surface or a sky as GLSL, for the names that runtime/src/level/glsl defines."""

import re
from collections.abc import Iterable

from ...shading.text import ShaderText, varyings_for
from ...translation.closures import ONE, Closure
from ...translation.stages import handed_on
from ...translation.values import Value
from .packing import Data

# The words of GLSL, of three.js and of the runtime that a node's label could also give. The
# runtime's other names have capitals, which no printed name has.
RESERVED = """
    acos active asin asm atan attribute bool cast centroid coherent common determinant double enum
    equal extern external faceforward filter fixed goto half highp inline input interface invariant
    inverse isinf isnan layout long lowp luminance main mediump modf namespace noinline normal
    opacity output partition patch position precision public readonly real_light refract resource
    restrict sample shade_at shared short sizeof smoothstep static subroutine superp template this
    transpose typedef uint union unsigned using uv volatile writeonly
    mirrored_scene
""".split()  # noqa: SIM905
# Shorter lists than Godot's leave room among the 224 uniforms that WebGL 2 guarantees.
_LONGEST_LISTS = {"character": 16, "gust": 8, "lamp": 8}
_UNIFORM = re.compile(r"^uniform (\w+) (\w+)(?:\[(\w+)\])?(?: : ([^=;]+))?(?: ?= (.+))?;", re.M)
_INCLUDE = re.compile(r'^#include "(\w+).*', re.M)
_UNSPOKEN = re.compile(r"//.*|^group_uniforms.*", re.M)
_NUMBER = re.compile(r"(?<![\w.])-?\d[\d.e-]*")


def glsl_of(text: str) -> Data:
    """Code in Godot's shading language as GLSL, with what the uniforms' hints and defaults say."""
    uniforms: dict[str, Data] = {}

    def declared(found: re.Match[str]) -> str:
        kind, name, length, hints, default = found.groups()
        count = _LONGEST_LISTS.get(name.partition("_")[0], int(length)) if length else None
        uniforms[name] = {
            "type": kind,
            "count": count,
            "hints": hints and hints.replace(",", " ").split(),
            "start": default and [float(number) for number in _NUMBER.findall(default)],
        }
        return f"uniform {kind} {name}{f'[{count}]' if count else ''};"

    code = _UNIFORM.sub(declared, _INCLUDE.sub("", _UNSPOKEN.sub("", text)))
    return {"includes": _INCLUDE.findall(text), "uniforms": uniforms, "code": code}


def _by_stage(vertex: str, pixel: str) -> str:
    return f"void main() {{\n#ifdef VERTEX_STAGE\n{vertex}\n#else\n{pixel}\n#endif\n}}"


def sky_stages(body: str) -> str:
    return _by_stage("\tcoverPicture();", f"\treadPixel();\n{body}")


class WebText(ShaderText):
    # Of WebGL 2's 16 units, two hold shadows and three hold what a drawing's vertices read.
    most_samplers = 11

    def _file(self, parts: Iterable[str], results: list[Value]) -> str:
        # The runtime gives each program its own code for the mirror.
        names = [name for name in ("surface", *self._inputs.includes) if name != "mirror"]
        includes = [f'#include "{name}"' for name in names]
        return "\n".join(
            [*includes, *self._declarations(results), *self._printer.functions, *parts]
        )

    def sky(self, closure: Closure) -> str:
        self._declarations([closure.emission])
        body = self._stage("pixel", {"showColor({}, 1.0);": closure.emission}, {})
        return self._file([sky_stages(body)], [closure.emission])

    def _pass(self, pixel_ends: dict[str, Value], place: Value) -> str:
        inputs = self._inputs
        places, varyings = varyings_for(handed_on(list(pixel_ends.values())))
        vertex_ends = {f"{name} = {{}};": value for value, name in places.items()} | {
            "VERTEX = moved(LAND_TO_VIEW, {});": place,
            "NORMAL = normalize(pointed(LAND_TO_VIEW, {}));": inputs.normal,
        }
        vertex = self._stage("vertex", vertex_ends, {}, ("READ_VERTEX", *inputs.start))
        vertex = "\n\t".join([vertex, *inputs.end, "writeVertex();"])
        pixel = self._stage("pixel", pixel_ends, places, ["readPixel();"])
        varyings = [line.replace("varying flat", "flat varying") for line in varyings]
        if "OBJECT_TO_LAND" in pixel:
            varyings.append("flat varying mat4 flatModel;")
            vertex += "\n\tflatModel = MODEL_MATRIX;"
            pixel = f"\tMODEL_MATRIX = flatModel;\n{pixel}"
        return "\n".join([*varyings, _by_stage(vertex, pixel)])

    def _color(self, closure: Closure) -> Value:
        """Under scene shading, a surface has an albedo that is still to be lit."""
        inputs, graph = self._inputs, self._inputs.graph
        if closure.albedo.is_number(0):
            return closure.emission
        normal = closure.normal or inputs.normal
        shade = inputs.shade_at(closure.lit_at or inputs.position, normal)
        light = graph.apply("real_light", "vec3", inputs.position, normal, closure.backlight, shade)
        return graph.same("add", closure.emission, graph.same("multiply", closure.albedo, light))

    def surface(self, closure: Closure, displacement: Value) -> str:
        place = self._inputs.graph.same("add", self._inputs.position, displacement)
        cut = {} if closure.alpha.is_number(1) else {"if ({} < 0.5) {{ discard; }}": closure.alpha}
        show = "addColor" if closure.is_added else "showColor"
        ends = {"float opacity = {};": closure.alpha if closure.is_blended else ONE}
        ends = (
            ({} if closure.is_blended else cut)
            | ends
            | {f"{show}({{}}, opacity);": self._color(closure)}
        )
        results = [*ends.values(), place, self._inputs.normal]
        # The uniforms take their names before any variable does.
        self._declarations(results)
        shadow = self._pass(cut | {"gl_FragColor = vec4({});": ONE}, place)
        blending = "ADDED" if closure.is_added else "BLENDED" if closure.is_blended else "SOLID"
        passes = ["#ifdef SHADOW_PASS", shadow, "#else", self._pass(ends, place), "#endif"]
        return self._file([f"#define IS_{blending}", *passes], results)
