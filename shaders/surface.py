"""The Surface group, through which light reaches every surface of ours."""

from bpy.types import NodeTree

from ..core.nodebpy import s
from ..core.socket_types import Builder, Outputs, Socket, Value
from ..core.trees import building, framed, shader_group
from ..formulas.basics import equals, mix, scaled, times
from ..formulas.switches import switch_shaders, switch_vectors
from ..settings.weather import AOVS, WEATHER
from .dusk import painted_hues, rim_light
from .light import cloud_shadows, is_bounce, sky_input, sun_share, toon_light
from .sky import fog
from .weather import read_weather

# This is the lowest alpha, because EEVEE paints a fully clear pixel black where it shares its depth
# with an opaque one.
CLEAR = 1e-6
# This much translucency is too little to see.
_TRACE = (1e-4, 1e-4, 1e-4, 1.0)


def unlit(color: Value) -> Socket:
    """The shader that shows a finished color as it is."""
    return s.Emission(color).o.emission


def cut_out(shader: Socket, alpha: Value) -> Socket:
    return s.MixShader(alpha, s.TransparentBSDF(), shader).o.shader


def two_sided(shader: Socket, normal: Value) -> Socket:
    """Add a trace of translucency, without which Cycles looks for no light behind a face."""
    trace = s.TranslucentBSDF(_TRACE, normal=scaled(normal, -1.0))
    return switch_shaders(read_weather().shading, shader, s.AddShader(shader, trace).o.shader)


def _site_inputs(tree: Builder) -> tuple[Socket, Socket, Socket, Socket]:
    return (
        tree.inputs.color("Color", (0.8, 0.8, 0.8, 1.0)),
        tree.inputs.vector("Position", description="World position"),
        tree.inputs.vector("Normal", (0, 0, 1), "Of unit length"),
        tree.inputs.float("Shade", description="1 in the shadow of an object"),
    )


def _debug_view(weather: Outputs, picture: Socket, shown: dict[str, Socket]) -> Socket:
    for view, value in shown.items():
        chosen = equals(weather.debug_view, WEATHER["debug_view"].choices.index(view))
        picture = switch_vectors(chosen, picture, value)
    return picture


@shader_group("Surface")
def surface(tree: Builder) -> None:
    """A color in the weather's shading, clouds and fog, or the chosen debug view."""
    color, position, normal, shade = _site_inputs(tree)
    shine = tree.inputs.vector("Shine", description="Added to the color in full sunlight")
    sky = sky_input(tree)
    with tree.inputs.panel("Scene Shading", default_closed=True):
        is_thin = tree.inputs.float("Is Thin", description="1 lets light through")
        translucency = tree.inputs.float("Translucency", description="The share that passes")
        back = tree.inputs.vector("Back Normal", (0, 0, 1), "Toward the light that passes")
    with tree.inputs.panel("Debug", default_closed=True):
        shown = {
            "gust": tree.inputs.float("Gust"),
            "push": tree.inputs.vector("Push"),
            "layer": tree.inputs.float("Layer"),
            "tier": tree.inputs.vector("Tier"),
            "unlit": color,
        }
    weather = read_weather()
    clouds = cloud_shadows(position=position).o
    with framed("Stylized shading"):
        sunlight = clouds.light * (1.0 - shade)
        light = toon_light(position=position, normal=normal, sunlight=sunlight, sky=sky).o
        # Lamps show a color as it is, at any hour.
        painted = painted_hues(color=color, light=light.outdoor_light, sun=light.sun).o.color
        painted = painted + times(color, light.light - light.outdoor_light)
        rim = rim_light(color=color, normal=normal, sunlight=sunlight).o.light
        painted = switch_vectors(weather.has_daylight, painted, painted + rim)
        is_painted = weather.has_daylight.max(weather.has_seasons)
        lit = switch_vectors(is_painted, times(color, light.light), painted)
        lit = lit + scaled(times(shine, weather.sun_light), sunlight)
        haze = fog(color=lit, position=position).o
    with framed("Debug views"):
        result = _debug_view(weather, haze.color, shown | {"clouds": clouds.cover})
    with framed("Scene shading"):
        # A shader cannot dim the sun alone, so clouds darken the color by the sun's share.
        share = sun_share(weather)
        albedo = scaled(color, mix(1.0, clouds.light, share)) + scaled(shine, clouds.light * share)
        front = s.DiffuseBSDF(albedo.min(1.0), normal=normal).o.bsdf
        through = s.TranslucentBSDF(albedo.min(1.0), normal=scaled(back, -1.0))
        real = switch_shaders(is_thin, front, s.MixShader(translucency, front, through).o.shader)
        # Fog lies between the camera and the surface, so it lights nothing.
        real = s.MixShader(haze.thickness * (1.0 - is_bounce()), real, unlit(haze.fog_color))
    result >> tree.outputs.color("Color", description="Under stylized shading")
    is_real = weather.shading * equals(weather.debug_view, 0)
    switch_shaders(is_real, unlit(result), real.o.shader) >> tree.outputs.shader("Shader")


@shader_group("AOVs")
def aovs(tree: Builder) -> None:
    """Passes for the compositor. It is empty until a scene's weather asks for them."""
    _site_inputs(tree)
    tree.inputs.float("Gust")
    sky_input(tree)
    # Cycles adds up the passes of every cut-out that a ray goes through, so they are weighted by
    # alpha.
    tree.inputs.float("Coverage", 1.0, "The surface's alpha")


def fill_aovs(tree: NodeTree, is_wanted: bool) -> None:
    """Add or remove the AOV nodes.

    Even when muted, each AOV node is a loop in every shader, and adds a tenth to its compile time.
    """
    if any(node.type == "OUTPUT_AOV" for node in tree.nodes) == is_wanted:
        return
    tree.nodes.clear()
    if not is_wanted:
        return
    with building(tree):
        site = s.GroupInput().o
        clouds = cloud_shadows(position=site.position).o
        sunlight = clouds.light * (1.0 - site.shade)
        light = toon_light(
            position=site.position, normal=site.normal, sunlight=sunlight, sky=site.sky
        ).o.light
        values = (site.color, light, clouds.cover, site.gust)
        for (name, kind), value in zip(AOVS.items(), values, strict=True):
            if kind == "COLOR":
                output = s.AOVOutput(color=scaled(value, site.coverage))
            else:
                output = s.AOVOutput(value=value * site.coverage)
            output.node.aov_name = name
