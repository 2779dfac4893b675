"""The grass material. One material draws every style: each face says which part it is."""

from types import SimpleNamespace

from bpy.types import Material, NodeTree

from ..core import attributes as names
from ..core.attributes import Part
from ..core.nodebpy import s
from ..core.setting import title
from ..core.socket_types import Builder, Socket, Value
from ..core.trees import building, framed, group_node, setting_input, setting_inputs, shader_group
from ..formulas import pose as posing
from ..formulas.basics import (
    FLAT,
    above,
    equals,
    mix,
    mix_vectors,
    saturate,
    scaled,
    skewed,
    times,
    vector,
)
from ..formulas.noise import BLOTCHY, noise
from ..formulas.switches import always_on, is_on, switch_floats, switch_vectors
from ..formulas.thinning import Thinning, most_widening_input, thinning
from ..formulas.wind import Wind, resisted
from ..settings.grass import GRASS
from .light import is_bounce, sun_shadow
from .seasons import tuft_season
from .solid import ENGINES, attribute, new_material
from .sprites import draw_sprites
from .surface import CLEAR, aovs, cut_out, surface, two_sided
from .weather import read_weather
from .wind import fake_perspective, wind_group

# A field's shader leaves out the traits that the field lacks. The upkeep sets them on the Traits
# node.
_TRAITS = {
    "has_stems": "Crosses or blades",
    "has_push": "Characters or paths",
    "has_lod": "Thinning with distance",
    "has_tint": "Colors from an image or an attribute",
    "has_clumps": "Clumping",
    "has_live_shadows": "Shadows that change from frame to frame, which its roots do not know",
    "casts_shadows": "The object's Shadow visibility",
}
_TUFT = dict.fromkeys(
    ("root", "normal", "tint", "point", "lean", "push"), "vector"
) | dict.fromkeys(("random", "part", "shade", *Thinning._fields, *_TRAITS), "float")
# With a `natural_light` of 1, this share of the light on a blade comes from behind.
_TRANSLUCENCY = 0.4
# The name of the node that applies the season's colors in a planted object's material.
TURNING = "Turning"


@shader_group("Tuft")
def tuft_group(tree: Builder) -> None:
    """What Geometry Nodes stored for this tuft.

    Use only one of these nodes in a material. Each Instancer attribute is a loop in the shader, and
    software OpenGL takes minutes to compile a dozen loops.
    """

    def stored(name: str) -> Socket:
        return attribute(name).vector

    traits = {name: tree.inputs.boolean(title(name), True, tip) for name, tip in _TRAITS.items()}
    root, numbers = stored(names.ROOT), stored(names.TUFT)
    eye, view = (attribute(name, "INSTANCER").vector for name in (names.EYE, names.VIEW))
    detail = thinning(root, numbers.y, eye, view)._asdict()
    detail["widening"] = detail["widening"].min(most_widening_input(tree))
    values = {
        "root": root,
        "normal": stored(names.NORMAL).normalize(),
        "random": numbers.x,
        "part": numbers.z,
        "tint": stored(names.TINT),
        "shade": attribute(names.SHADE).factor,
        "point": stored(names.POINT),
        "lean": switch_vectors(traits["has_stems"], None, stored(names.LEAN)),
        "push": switch_vectors(traits["has_push"], None, stored(names.PUSH)),
        **{name: switch_floats(traits["has_lod"], 1.0, value) for name, value in detail.items()},
        **{name: above(value, 0.0) for name, value in traits.items()},
    }
    s.CombineBundle({name: values[name] for name in _TUFT}) >> tree.outputs.bundle("Tuft")
    for name in ("root", "normal", "part"):
        values[name] >> getattr(tree.outputs, _TUFT[name])(title(name))


def _tuft_input(tree: Builder) -> SimpleNamespace:
    items = s.SeparateBundle(tree.inputs.bundle("Tuft", description="From the Traits node")).items
    return SimpleNamespace(**{n: getattr(items, kind)(n).output for n, kind in _TUFT.items()})


def _camera_axis(axis: tuple[int, int, int]) -> Socket:
    return s.VectorTransform(
        axis, vector_type="VECTOR", convert_from="CAMERA", convert_to="WORLD"
    ).o.vector


@shader_group("Pose")
def pose(tree: Builder) -> None:
    """Turns a tuft to the camera, the wind and the characters."""
    settings = setting_inputs(tree, GRASS.values(), "Pose")
    data = _tuft_input(tree)
    offset = s.Geometry().o.position - data.root
    tuft = posing.Tuft(offset, *(getattr(data, name) for name in posing.Tuft._fields[1:]))
    with tree.inputs.panel("Season", default_closed=True):
        size, lodging = tree.inputs.float("Size", 1.0), tree.inputs.float("Lodging")
        is_seasonal = tree.inputs.float("Is Seasonal")
    wind = resisted(Wind(*wind_group(root=data.root, phase=data.random).o), settings.stiffness)
    lying = posing.lodged(wind, read_weather().wind_direction, lodging)
    wind = wind._replace(bend=switch_vectors(is_seasonal, wind.bend, lying))
    view = posing.view_axes(_camera_axis((1, 0, 0)), _camera_axis((0, 1, 0)))
    posed = posing.pose(tuft, wind, view, data, settings.push_angle)
    moved = switch_vectors(is_seasonal, posed, scaled(posed, size)) - offset
    with framed("EEVEE turns a shadow's card to the light, where it would cut its own tuft"):
        # The card moves by more than its width, but along the light, so its shadow stays in place.
        reach = (offset.x.abs() + offset.z * 0.5) * data.widening.min(2.0)
        clearance = reach * s.LightPath().o.is_shadow_ray * posing.is_sprite(data.part)
        cleared = moved - scaled(view.back, clearance)
    switch_vectors(data.casts_shadows, moved, cleared) >> tree.outputs.vector("Displacement")
    with framed("Cycles also bumps the normal by a displacement, but only once a ray has hit"):
        # Leaving the mesh's normal unbumped lets light from behind a card reach its front.
        unseen = scaled(moved, above(1e-9, s.LightPath().o.ray_length))
        switch_vectors(read_weather().shading, moved, unseen) >> tree.outputs.vector("For Cycles")
    with framed("Where this pixel lies on its sprite"):
        # A widened tuft repeats its sprite, and so stands in for those that were thinned out.
        repeats = mix(data.widening, 1.0, above(data.part, Part.CAP - 0.5))
        across = ((data.point.x - 0.5) * repeats).mul_add(0.9999, 0.5).fraction()
        across = mix(across, 1.0 - across, (data.random * 64.0).fraction().round())
        u = fake_perspective(
            u=across,
            v=data.point.y,
            lean=posing.lean_away(tuft, wind, view),
            strength=settings.fake_perspective,
        ).o.u
        vector(u, data.point.y, (data.random * 16.0).fraction()) >> tree.outputs.vector("Sprite")
        # A sprite of the user's may be opaque at its edge, which the clamp would smear.
        u.fraction().sign() >> tree.outputs.float("Inside")
    wind.gust >> tree.outputs.float("Gust")
    wind.force.length() >> tree.outputs.float("Force")


@shader_group("Grass Season")
def grass_season(tree: Builder) -> None:
    """A tuft's own color, and what the time of year does to it."""
    ground, tuft = tree.inputs.color("Color"), _tuft_input(tree)
    tinted = mix_vectors(ground, tuft.tint, tuft.tint.length().sign())
    now = tuft_season(
        color=switch_vectors(tuft.has_tint, ground, tinted),
        rise=tuft.point.y,
        seasonal=setting_input(tree, GRASS["seasonal"]),
        **{name: getattr(tuft, name) for name in ("root", "normal", "random", "part")},
    ).o
    now.color >> tree.outputs.color("Color")
    for name in ("Size", "Lodging", "Is On"):
        now[name] >> tree.outputs.float(name)


@shader_group("Blade Shading")
def blade_shading(tree: Builder) -> None:
    """The gradient, color map and sheen that set a blade apart from its ground."""
    base, force = tree.inputs.color("Color"), tree.inputs.float("Force")
    look = setting_inputs(tree, GRASS.values(), "Shading")
    place = tree.inputs.vector("Place", description="The root's position in the ground's level")
    tuft, weather = _tuft_input(tree), read_weather()
    is_shaded = is_on(look.card_shading, always_on(tree))
    amount = mix(look.card_shading, 1.0, equals(tuft.part, Part.BLADE)) * tuft.presence
    rise = saturate(tuft.point.y)
    with framed("Color"):
        blotches = noise(skewed(place), BLOTCHY, look.color_map_size)
        drift = blotches * 4.0 + (tuft.random - 0.5) * 0.7
        # Brighter grass is also yellower.
        color_map = (scaled((0.9, 0.55, 0.1), drift * look.color_map) + 1.0).max(0.0)
        tip = scaled(look.tip_tint, look.tip_brightness)
        gradient = mix_vectors(scaled((1.0, 1.0, 1.0), look.root_brightness), tip, rise)
        varied = mix_vectors((1.0, 1.0, 1.0), times(gradient, color_map), amount)
        color = switch_vectors(is_shaded, base, times(base, varied))
        clumped = scaled(color, attribute(names.CLUMP).factor + 1.0)
        switch_vectors(tuft.has_clumps, color, clumped) >> tree.outputs.color("Color")
    with framed("Light"):
        relief = scaled((tuft.lean * FLAT).normalize(), look.relief * amount * -1.0)
        normal = switch_vectors(is_shaded, tuft.normal, (tuft.normal + relief).normalize())
        normal >> tree.outputs.vector("Normal")
        # Trodden grass shows its shiny side too, which is what makes a trail visible.
        pressed = saturate(force * 1.6).max(tuft.push.length().min(1.0) * 1.3)
        sheen = scaled(mix_vectors(base, (1.0, 1.0, 0.8), 0.4), pressed * pressed * look.sheen)
        sunward = saturate(s.Geometry().o.incoming.dot(weather.sun_direction) * -1.0)
        glow = scaled(times(base, (2.6, 1.8, 0.6)), sunward**3.0 * look.backlight)
        shine = switch_vectors(is_shaded, None, scaled(sheen + glow, rise * rise * amount))
        shine >> tree.outputs.vector("Shine")


def _blended(ground: Socket, face: Socket, share: Socket) -> Socket:
    """Blend the ground's normal toward a face's.

    The result stays above the ground's plane, or Cycles would refuse all light from above.
    """
    raised = face + scaled(ground, (0.15 - face.dot(ground)).max(0.0))
    return mix_vectors(ground, raised.normalize(), share).normalize()


@shader_group("Grass Surface")
def grass_surface(tree: Builder) -> None:
    """Lights a whole tuft as its root is lit, and cuts it out. Each engine has its own output."""
    color, alpha = tree.inputs.color("Color"), tree.inputs.float("Alpha", 1.0)
    normal, shine = tree.inputs.vector("Normal"), tree.inputs.vector("Shine")
    layer = tree.inputs.float("Layer", description="For the debug view")
    gust = tree.inputs.float("Gust", description="For the debug view")
    natural = setting_input(tree, GRASS["natural_light"])
    tuft, weather, geometry = _tuft_input(tree), read_weather(), s.Geometry().o
    is_natural = is_on(natural, always_on(tree)) * weather.shading
    with framed("Toward the blade's own normal"):
        front = switch_vectors(is_natural, normal, _blended(normal, geometry.true_normal, natural))
        back = _blended(normal, scaled(geometry.true_normal, -1.0), natural)
    is_middle, is_far = (above(tuft.widening, 1.0 / share) for share in names.TIER_SHARES[1:])
    with framed("Shadows"):
        live = sun_shadow(start=tuft.root + scaled(tuft.normal, names.SHADOW_BIAS), is_root=1.0).o
        shades = {
            engine: switch_floats(tuft.has_live_shadows, tuft.shade.round(), live[engine])
            for engine in ENGINES
        }
    site = {"color": color, "position": tuft.root, "gust": gust}
    shade = switch_floats(weather.path_traced, *shades.values())
    aovs(normal=normal, coverage=alpha, shade=shade, **site)
    site |= {
        "normal": front,
        "shine": shine,
        "is_thin": is_natural,
        "translucency": natural * _TRANSLUCENCY,
        "back_normal": back,
        "push": vector(*[tuft.push.length().min(1.0)] * 3),
        "layer": layer,
        "tier": vector(1.0 - is_middle, is_middle - is_far, is_far),
    }
    lit = {engine: surface(shade=shades[engine], **site).o.shader for engine in ENGINES}
    cut_out(lit["EEVEE"], alpha.max(CLEAR)) >> tree.outputs.shader("EEVEE")
    with framed("Grass that casts no shadows hides no sky either, but still bounces light"):
        is_skyward = is_bounce() * above(0.0, geometry.incoming.dot(tuft.normal))
        is_open = weather.shading * (1.0 - tuft.casts_shadows)
        solid = switch_floats(is_open, alpha, alpha * (1.0 - is_skyward))
    cut_out(two_sided(lit["Cycles"], normal), solid.max(CLEAR)) >> tree.outputs.shader("Cycles")


def new_grass_material(look: NodeTree) -> Material:
    material = new_material("Grass", "grass")
    with building(material.node_tree):
        tuft = tuft_group("Traits").o
        ground = group_node(look, "Ground", position=tuft.root, normal=tuft.normal).o
        now = grass_season("Season", tuft=tuft.tuft, color=ground.color).o
        posed = pose(
            "Pose", tuft=tuft.tuft, size=now.size, lodging=now.lodging, is_seasonal=now.is_on
        ).o
        shading = blade_shading(
            "Shading", tuft=tuft.tuft, color=now.color, force=posed.force, place=ground.place
        ).o
        color, alpha = draw_sprites(posed.sprite, tuft.part, shading.color)
        lit = grass_surface(
            "Surface",
            tuft=tuft.tuft,
            gust=posed.gust,
            color=color,
            alpha=alpha * posed.inside,
            normal=shading.normal,
            shine=shading.shine,
            layer=ground.layer,
        ).o
        s.MaterialOutput(surface=lit["EEVEE"], displacement=posed.displacement, target="EEVEE")
        s.MaterialOutput(surface=lit["Cycles"], displacement=posed.for_cycles, target="CYCLES")
    material.displacement_method = "DISPLACEMENT"
    material.use_transparent_shadow = True
    material.diffuse_color = (0.2, 0.46, 0.06, 1.0)
    return material


def grass_colored(look: NodeTree, alpha: Value = None) -> None:
    """Finish a planted object's material with the grass's color, from its instance's attributes."""
    root, normal, tint, shade = (
        attribute(name, "INSTANCER").vector
        for name in (names.ROOT, names.NORMAL, names.TINT, names.SHADE)
    )
    ground = group_node(look, "Ground", position=root, normal=normal).o
    color = mix_vectors(ground.color, tint, above(tint.length(), 0.0))
    color = tuft_season(TURNING, color=color, root=root, random=0.5).o.color
    # The plant keeps part of its own normal, or it would blend into the ground like a sprite.
    facing = (normal + scaled(s.Geometry().o.normal, 0.9)).normalize()
    site = {"color": color, "position": root, "normal": facing, "shade": shade.x}
    lit = surface(layer=ground.layer, **site).o.shader
    (lit if alpha is None else cut_out(lit, alpha)) >> s.MaterialOutput()
    aovs(gust=wind_group(root=root).o.gust, coverage=1.0 if alpha is None else alpha, **site)


def new_plant_material(look: NodeTree) -> Material:
    material = new_material("Plant", "plant")
    with building(material.node_tree):
        grass_colored(look)
    return material
