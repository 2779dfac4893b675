"""A surface or a sky as the text of a Godot shader."""

from ..shading.inputs import ZERO
from ..shading.text import HEADER, ShaderText, varyings_for
from ..translation.closures import BLACK, Closure
from ..translation.stages import handed_on
from ..translation.values import Value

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
        if closure.sunlit:
            head.append('#include "sunlight.gdshaderinc"')
            varyings.append("varying vec3 sun_adds;")
            stages["fragment"] += "\n\tEMISSION = ENCODED(shaded);\n\tALBEDO = vec3(1.0);"
            stages["light"] = (
                "\tDIFFUSE_LIGHT += IS_SUN ? sun_adds * step(0.5, ATTENUATION) : vec3(0.0);"
            )
        return self._file(head, [*declarations, *varyings], stages)

    def _lighting(self, closure: Closure) -> tuple[str, dict[str, Value]]:
        """More render modes, and the statements that end fragment()."""
        turned = "NORMAL = normalize(pointed(LAND_TO_VIEW, {}));"
        if closure.sunlit:
            ends = {"vec3 shaded = {};": closure.emission}
            ends["sun_adds = sun_part({}, shaded);"] = closure.sunlit
            if closure.lit_at:
                ends["LIGHT_VERTEX = moved(LAND_TO_VIEW, {});"] = closure.lit_at
                ends[turned] = closure.normal or self._inputs.normal
            return f", {_OWN_LIGHT}", ends
        if closure.albedo.is_number(0):
            modes = ", unshaded" + ", blend_add" * closure.is_added
            has_fog = self._inputs.is_scene_shaded and not closure.is_added
            return modes + ", fog_disabled" * (not has_fog), {
                "ALBEDO = ENCODED({});": closure.emission
            }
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
