"""A surface or a sky as the text of a Godot shader."""

from ..shading.inputs import ZERO
from ..shading.text import HEADER, ShaderText, varyings_for
from ..translation.closures import BLACK, Closure
from ..translation.stages import handed_on
from ..translation.values import Value, constant
from .passes import Passes

_OWN_LIGHT = "ambient_light_disabled, fog_disabled"


def _assignment(varying: str, value: Value, is_first: bool) -> str:
    """The statement that sets a varying, with {} for its value.

    Godot refuses a call of one of the shader's functions in the first assignment to a varying.
    """
    if is_first:
        return f"{value.type} first_varying = {{}};\n\t{varying} = first_varying;"
    return f"{varying} = {{}};"


class GodotText(ShaderText):
    # The Compatibility renderer leaves this many of the 16 units of WebGL 2 and many phones.
    most_samplers = 7
    passes = Passes()

    def _file(self, head: list[str], declarations: list[str], stages: dict[str, str]) -> str:
        about = "Written from the scene's nodes. A function has the name of its group."
        includes = [f'#include "{name}.gdshaderinc"' for name in self._inputs.includes]
        top = [f"// {HEADER}", f"// {about}", *head, *includes]
        mains = [f"void {name}() {{\n{body}\n}}" for name, body in stages.items()]
        parts = ["\n".join(top), "\n".join(declarations), *self._printer.functions, *mains]
        return "\n\n".join(filter(None, parts)) + "\n"

    def sky(self, closure: Closure) -> str:
        ends = {"COLOR = ENCODED({});": closure.emission}
        declarations = self._declarations([closure.emission])
        head = ["shader_type sky;", '#include "formulas.gdshaderinc"']
        return self._file(head, declarations, {"sky": self._stage("pixel", ends, {})})

    def surface(self, closure: Closure, displacement: Value) -> str:
        inputs, graph = self._inputs, self._inputs.graph
        modes, pixel_ends = self._lighting(closure)
        if closure.is_blended:
            # The opaque parts write their depth first. A shadow map has no partial shadows.
            modes += ", depth_prepass_alpha"
            pixel_ends["ALPHA = IN_SHADOW_PASS ? step(0.5, {0}) : {0};"] = closure.alpha
        elif not closure.alpha.is_number(1):
            pixel_ends = {"if ({} < 0.5) {{ discard; }}": closure.alpha} | pixel_ends
        pixel_ends = self._with_passes(closure, pixel_ends)
        places, varyings = varyings_for(handed_on(list(pixel_ends.values())))
        vertex_ends = {
            _assignment(place, value, is_first=not number): value
            for number, (value, place) in enumerate(places.items())
        } | {
            "VERTEX = moved(LAND_TO_VIEW, {});": graph.same("add", inputs.position, displacement),
            "NORMAL = normalize(pointed(LAND_TO_VIEW, {}));": inputs.normal,
        }
        declarations = self._declarations([*pixel_ends.values(), *vertex_ends.values()])
        vertex = self._stage("vertex", vertex_ends, {}, inputs.start)
        stages = {
            "vertex": "\n\t".join([vertex, *inputs.end]),
            "fragment": self._stage("pixel", pixel_ends, places),
        }
        head = ["shader_type spatial;"]
        specular = "specular_schlick_ggx" if closure.gloss else "specular_disabled"
        head += [f"render_mode skip_vertex_transform, cull_disabled, {specular}{modes};"]
        head += ['#include "surface.gdshaderinc"']
        passes = self.passes
        if passes.mark or passes.is_mirrored or "mirror" in inputs.includes:
            head.append('#include "passes.gdshaderinc"')
        if closure.sunlit:
            head.append('#include "sunlight.gdshaderinc"')
            varyings.append("varying vec3 sun_adds;")
            stages["light"] = "\tADD_SUN;"
        if closure.sunlit and passes.lighting:
            varyings += [f"varying vec3 {x};" for x in ("own_color", "sun_light", "shade_light")]
            stages["light"] = "\tADD_SUN_AND_DECALS;"
        return self._file(head, [*declarations, *passes.declarations, *varyings], stages)

    def _with_passes(self, closure: Closure, ends: dict[str, Value]) -> dict[str, Value]:
        """The statements that end fragment(), with those for the mirror and the outlines."""
        passes = self.passes
        if passes.is_mirrored:
            height = self._inputs.graph.apply("z", "float", self._inputs.position)
            ends = {"if (IS_MIRRORING && {} < mirror_level) {{ discard; }}": height} | ends
        if passes.is_mirrored and closure.sunlit:
            # No sun shines into a mirror's picture, which spares it the shadow maps.
            ends["if (IS_MIRRORING) {{ EMISSION = ENCODED(sunny); sun_adds = {}; }}"] = BLACK
        if passes.mark and not (closure.is_added or closure.is_blended):
            if closure.sunlit:
                shown = "EMISSION = marked(mark); sun_adds = vec3(0.0);"
                shown += " sun_light = vec3(0.0); shade_light = vec3(0.0);" * bool(passes.lighting)
            elif closure.albedo.is_number(0):
                shown = "ALBEDO = marked(mark);"
            else:
                shown = "EMISSION = marked(mark); ALBEDO = vec3(0.0); SPECULAR = 0.0;"
            marking = "float mark = {};\n\tif (IS_MARKING && mark > 0.0) {{ " + shown + " }}"
            ends[marking] = passes.mark
        return ends

    def _lighting(self, closure: Closure) -> tuple[str, dict[str, Value]]:
        """More render modes, and the statements that end fragment()."""
        turned = "NORMAL = normalize(pointed(LAND_TO_VIEW, {}));"
        if closure.sunlit:
            ends = {
                "vec3 shaded = {};\n\tEMISSION = ENCODED(shaded);": closure.emission,
                "vec3 sunny = {};\n\tsun_adds = sun_part(sunny, shaded);": closure.sunlit,
            }
            if lighting := self.passes.lighting:
                ends["own_color = {};\n\tALBEDO = UNDER_DECALS;"] = lighting.color
                ends |= {"sun_light = {};": lighting.in_sun, "shade_light = {};": lighting.in_shade}
            else:
                ends["ALBEDO = {};"] = constant((1, 1, 1))
            if closure.lit_at:
                ends["LIGHT_VERTEX = moved(LAND_TO_VIEW, {});"] = closure.lit_at
                ends[turned] = closure.normal or self._inputs.normal
            return f", {_OWN_LIGHT}", ends
        if closure.albedo.is_number(0):
            modes = ", unshaded" + ", blend_add" * closure.is_added
            has_fog = self._inputs.is_scene_shaded and not closure.is_added
            is_faint = closure.is_added and {"rain", "shaft"} & set(self._inputs.includes)
            end = "ALBEDO = FAINT({});" if is_faint else "ALBEDO = ENCODED({});"
            return modes + ", fog_disabled" * (not has_fog), {end: closure.emission}
        ends = {
            "ALBEDO = ENCODED({});": closure.albedo,
            "EMISSION = ENCODED({});": closure.emission,
            "BACKLIGHT = {};": closure.backlight,
            turned: closure.normal or BLACK,
        }
        ends = {end: value for end, value in ends.items() if not value.is_number(0)}
        if not closure.gloss:
            # Without highlights, a surface would still mirror the sky.
            return "", ends | {"SPECULAR = {};": ZERO}
        for name, part in {"ROUGHNESS": "x", "METALLIC": "y", "SPECULAR": "z"}.items():
            ends[f"{name} = {{}};"] = self._inputs.graph.apply(part, "float", closure.gloss)
        return "", ends
