"""The grass material. One material draws every style: each face says which part it is."""

from types import SimpleNamespace
from typing import Any

from ..core import attributes as names
from ..core.attributes import Part
from ..core.color_spaces import to_working_space
from ..core.nodebpy import s
from ..core.setting import title
from ..core.trees import (
    Builder,
    Socket,
    building,
    framed,
    group_node,
    setting_input,
    setting_inputs,
    shader_group,
)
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
from ..formulas.thinning import Thinning, thinning
from ..formulas.wind import Wind
from ..settings.grass import ACCENT_COUNT, GRASS
from .solid import attribute, new_material
from .surface import cut_out, surface
from .weather import read_weather
from .wind import fake_perspective, wind_group

# EEVEE paints a fully clear pixel black where it shares its depth with an opaque one.
_CLEAR = 1e-6

_TUFT = dict.fromkeys(
    ("root", "normal", "tint", "point", "lean", "push"), "vector"
) | dict.fromkeys(("random", "part", "shade", *Thinning._fields), "float")

# The part that each sprite draws, by the name of its nodes.
SPRITES = {
    "Tuft": Part.SPRITE,
    "Cap": Part.CAP,
    **{f"Accent {index + 1}": Part.ACCENT + index for index in range(ACCENT_COUNT)},
}


@shader_group("Tuft")
def tuft_group(tree: Builder) -> None:
    """What Geometry Nodes stored for this tuft.

    Use one in a material. Each Instancer attribute is a loop in the shader, and software OpenGL
    takes minutes to compile a dozen loops.
    """

    def stored(name: str) -> Socket:
        return attribute(name).vector

    root, numbers = stored(names.ROOT), stored(names.TUFT)
    eye, view = (attribute(name, "INSTANCER").vector for name in (names.EYE, names.VIEW))
    values = {
        "root": root,
        "normal": stored(names.NORMAL).normalize(),
        "random": numbers.x,
        "part": numbers.z,
        "tint": stored(names.TINT),
        "shade": attribute(names.SHADE).factor,
        "point": stored(names.POINT),
        "lean": stored(names.LEAN),
        "push": stored(names.PUSH),
        **thinning(root, numbers.y, eye, view)._asdict(),
    }
    s.CombineBundle({name: values[name] for name in _TUFT}) >> tree.outputs.bundle("Tuft")
    for name in ("root", "normal", "part"):
        values[name] >> getattr(tree.outputs, _TUFT[name])(title(name))


def _tuft_input(tree: Builder) -> Any:
    items = s.SeparateBundle(tree.inputs.bundle("Tuft", description="From the Tuft node")).items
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
    tuft = posing.Tuft(
        offset, data.point, data.random, data.part, data.lean, data.push, data.normal
    )
    wind = Wind(*wind_group(root=data.root, phase=data.random).o)
    view = posing.view_axes(_camera_axis((1, 0, 0)), _camera_axis((0, 1, 0)))
    moved = posing.pose(tuft, wind, view, data, settings.push_angle) - offset
    moved >> tree.outputs.vector("Displacement")
    with framed("Where this pixel lies on its sprite"):
        lean = wind.force.dot(view.away) + posing.view_push(data.push, view)[1]
        # A widened tuft repeats its sprite, and so stands in for those that were thinned out.
        repeats = mix(data.widening, 1.0, above(data.part, Part.CAP - 0.5))
        across = ((data.point.x - 0.5) * repeats * 0.9999 + 0.5).fraction()
        across = mix(across, 1.0 - across, above((data.random * 64.0).fraction(), 0.5))
        u = fake_perspective(
            u=across,
            v=data.point.y,
            lean=lean * posing.is_sprite(data.part),
            strength=settings.fake_perspective,
        ).o.u
        vector(u, data.point.y, (data.random * 16.0).fraction()) >> tree.outputs.vector("Sprite")
        # A sprite of the user's may be opaque at its edge, which the clamp would smear.
        above(0.5, (u - 0.5).abs()) >> tree.outputs.float("Inside")
    wind.gust >> tree.outputs.float("Gust")
    wind.force.length() >> tree.outputs.float("Force")


@shader_group("Atlas")
def atlas(tree: Builder) -> None:
    """Picks one cell of a sprite sheet."""
    sprite = tree.inputs.vector("Sprite", description="U, V, and a random number")
    grid = setting_inputs(tree, GRASS.values(), "Tuft Atlas")
    columns, rows = grid.columns * 1.0, grid.rows * 1.0
    cell = (sprite.z * columns * rows).floor()
    inside = sprite.max(0.0005).min(0.9995)
    # The half keeps a graphics card from making 3 / 3 a little less than 1.
    row = ((cell + 0.5) / columns).floor()
    uv = vector((cell - row * columns + inside.x) / columns, (row + inside.y) / rows)
    uv >> tree.outputs.vector("Vector")


@shader_group("Accent")
def accent(tree: Builder) -> None:
    """Draws a sprite in its color on the tufts that are this part, over what came before."""
    before, alpha_before = tree.inputs.color("Before"), tree.inputs.float("Alpha Before", 1.0)
    chosen = tree.inputs.float("Chosen", description="1 on the tufts that show this sprite")
    sprite, alpha = tree.inputs.color("Sprite"), tree.inputs.float("Alpha", 1.0)
    grass = tree.inputs.color("Grass", description="The color of stems and leaves")
    color = setting_input(tree, GRASS["accent_1_color"])
    coloring = setting_input(tree, GRASS["accent_1_coloring"])
    gain = tree.inputs.float("Gain", 1.0, "Brightens a dark image before it is tinted")
    pixel = scaled(sprite, 1.0)
    tinted = scaled(color, s.RGBToBW(sprite).o.val * gain)
    is_gray = above(0.02, pixel.distance(vector(pixel.y, pixel.y, pixel.y)))
    # A color, which Blender converts along with the sprite to another working space.
    swatch = s.Color().o.color
    swatch.socket.default_value = (*to_working_space((0, 1, 0)), 1)
    green = scaled(swatch, 1.0)
    greenness = pixel.y / green.y
    is_stem = above(0.01, abs(pixel - scaled(green, greenness)).dot((1.0, 1.0, 1.0)))
    petals = mix_vectors(mix_vectors(pixel, tinted, is_gray), scaled(grass, greenness), is_stem)
    drawn = s.MenuSwitch.vector(coloring, {"Petals": petals, "Tinted": tinted, "Own": pixel})
    mix_vectors(before, drawn.o.output, chosen) >> tree.outputs.color("Color")
    mix(alpha_before, above(alpha, 0.5), chosen) >> tree.outputs.float("Alpha")


@shader_group("Blade Shading")
def blade_shading(tree: Builder) -> None:
    """The gradient, color map and sheen that set a blade apart from its ground."""
    ground, force = tree.inputs.color("Color"), tree.inputs.float("Force")
    look = setting_inputs(tree, GRASS.values(), "Shading")
    tuft, weather = _tuft_input(tree), read_weather()
    base = mix_vectors(ground, tuft.tint, above(tuft.tint.length(), 0.0))
    amount = mix(look.card_shading, 1.0, equals(tuft.part, Part.BLADE)) * tuft.presence
    rise = saturate(tuft.point.y)
    with framed("Color"):
        blotches = noise(scaled(skewed(tuft.root), 1.0 / look.color_map_size), BLOTCHY)
        drift = blotches * 4.0 + (tuft.random - 0.5) * 0.7
        # Brighter grass is also yellower.
        color_map = (scaled((0.9, 0.55, 0.1), drift * look.color_map) + 1.0).max(0.0)
        tip = scaled(look.tip_tint, look.tip_brightness)
        gradient = mix_vectors(scaled((1.0, 1.0, 1.0), look.root_brightness), tip, rise)
        varied = mix_vectors((1.0, 1.0, 1.0), times(gradient, color_map), amount)
        color = scaled(times(base, varied), attribute(names.CLUMP).factor + 1.0)
        color >> tree.outputs.color("Color")
    with framed("Light"):
        relief = scaled((tuft.lean * FLAT).normalize(), look.relief * amount * -1.0)
        (tuft.normal + relief).normalize() >> tree.outputs.vector("Normal")
        # Trodden grass shows its shiny side too, which is what makes a trail read.
        pressed = saturate(force * 1.6).max(tuft.push.length().min(1.0) * 1.3)
        sheen = scaled(mix_vectors(base, (1.0, 1.0, 0.8), 0.4), pressed * pressed * look.sheen)
        sunward = saturate(s.Geometry().o.incoming.dot(weather.sun_direction) * -1.0)
        glow = scaled(times(base, (2.6, 1.8, 0.6)), sunward**3.0 * look.backlight)
        scaled(sheen + glow, rise * rise * amount) >> tree.outputs.vector("Shine")


@shader_group("Grass Surface")
def grass_surface(tree: Builder) -> None:
    """Lights a whole tuft as its root is lit, and cuts it out."""
    color, alpha = tree.inputs.color("Color"), tree.inputs.float("Alpha", 1.0)
    normal, shine = tree.inputs.vector("Normal"), tree.inputs.vector("Shine")
    layer = tree.inputs.float("Layer", description="For the debug view")
    gust = tree.inputs.float("Gust", description="For the debug view")
    tuft = _tuft_input(tree)
    is_middle, is_far = (above(tuft.widening, 1.0 / share) for share in names.TIER_SHARES[1:])
    lit = surface(
        color=color,
        position=tuft.root,
        normal=normal,
        shade=above(tuft.shade, 0.5),
        shine=shine,
        gust=gust,
        push=vector(*[tuft.push.length().min(1.0)] * 3),
        layer=layer,
        tier=vector(1.0 - is_middle, is_middle - is_far, is_far),
    )
    cut_out(lit.o.shader, alpha.max(_CLEAR)) >> tree.outputs.shader("Shader")


def new_grass_material(look: Any) -> Any:
    material = new_material("Grass", "grass")
    with building(material.node_tree):
        tuft = tuft_group().o
        posed = pose("Pose", tuft=tuft.tuft).o
        ground = group_node(look, "Ground", position=tuft.root, normal=tuft.normal).o
        shading = blade_shading("Shading", tuft=tuft.tuft, color=ground.color, force=posed.force).o
        color, alpha = shading.color, 1.0
        for name, part in SPRITES.items():
            is_tuft = part == Part.SPRITE
            cell = atlas(f"{name} Atlas", sprite=posed.sprite).o.vector
            image = s.ImageTexture(cell, interpolation="Closest", extension="EXTEND")
            image.node.name = image.node.label = f"{name} Image"
            drawn = accent(
                name,
                before=color,
                alpha_before=alpha,
                chosen=above(Part.CROSS + 0.5, tuft.part) if is_tuft else equals(tuft.part, part),
                sprite=image.o.color,
                alpha=image.o.alpha,
                grass=shading.color,
                **({"color": shading.color} if is_tuft else {}),
            ).o
            color, alpha = drawn.color, drawn.alpha
        lit = grass_surface(
            tuft=tuft.tuft,
            gust=posed.gust,
            color=color,
            alpha=alpha * posed.inside,
            normal=shading.normal,
            shine=shading.shine,
            layer=ground.layer,
        )
        s.MaterialOutput(surface=lit.o.shader, displacement=posed.displacement)
    material.displacement_method = "DISPLACEMENT"
    material.use_transparent_shadow = True
    material.diffuse_color = (0.2, 0.46, 0.06, 1.0)
    return material


def new_plant_material(look: Any) -> Any:
    """Colors a planted object like the grass, from what is stored on its instance."""
    material = new_material("Plant", "plant")
    with building(material.node_tree):
        root, normal, tint, shade = (
            attribute(name, "INSTANCER").vector
            for name in (names.ROOT, names.NORMAL, names.TINT, names.SHADE)
        )
        ground = group_node(look, "Ground", position=root, normal=normal).o
        color = mix_vectors(ground.color, tint, above(tint.length(), 0.0))
        # Part of its own normal, or it would vanish into the ground like a sprite.
        facing = (normal + scaled(s.Geometry().o.normal, 0.9)).normalize()
        lit = surface(color=color, position=root, normal=facing, shade=shade.x, layer=ground.layer)
        lit.o.shader >> s.MaterialOutput()
    return material
