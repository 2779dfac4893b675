"""The materials of scatters. All share them, since the colors are on each plant's instance."""

from bpy.types import Material

from ..core import attributes as names
from ..core.attributes import Card
from ..core.nodebpy import s
from ..core.socket_types import Builder, Number, Outputs, Socket, Value
from ..core.trees import building, framed, shader_group
from ..formulas.basics import (
    above,
    equals,
    mix,
    mix_vectors,
    ramp,
    saturate,
    scaled,
    smoothstep,
    times,
)
from ..formulas.noise import BLOTCHY, RAGGED, noise, noises
from ..formulas.sway import Motion, plant_motion, swayed
from ..formulas.switches import switch_vectors
from ..formulas.wind import Wind
from .crowns import crown_aov
from .leaves import leaf_texture
from .seasons import snow_cap
from .solid import attribute, new_material, toon_outputs
from .surface import CLEAR, aovs, cut_out, surface, two_sided
from .weather import read_weather, scene_clock
from .wind import wind_group

# Deep inside a crown, colors are multiplied by this, which makes them darker and cooler.
_DEPTH = (0.36, 0.5, 0.6)
_TRANSLUCENCY = 0.3
# The name of the node that lights a material's leaves.
FOLIAGE = "Foliage"
# On the user's tinted leaves: the weight of a face's own normal, and the tone of what faces up.
TINTED_FACING, TINTED_TONE = 0.7, (0.7, -0.6, 0.0)


def to_world(value: Value, kind: str) -> Socket:
    node = s.VectorTransform(value, vector_type=kind, convert_from="OBJECT", convert_to="WORLD")
    return node.o.vector


def on_plant(name: str) -> Outputs:
    return attribute(name, "INSTANCER")


def _is_far_shadow() -> Socket:
    """1 for a far card in EEVEE's shadow map.

    There the card is opaque and smaller, which casts as dark a shadow with far fewer pixels.
    """
    is_mapped = s.LightPath().o.is_shadow_ray * (1.0 - read_weather().path_traced)
    return attribute(names.IS_FAR).factor * is_mapped


def motion_now(bend: Socket, random: Socket) -> Motion:
    weather = read_weather()
    blowing = Wind(*wind_group(root=to_world((0, 0, 0), "POINT"), phase=random).o)
    return plant_motion(weather, scene_clock(weather), blowing, bend, random)


@shader_group("Plant Sway")
def plant_sway(tree: Builder) -> None:
    """Sways plants in EEVEE. Cycles displaces a shared mesh only once, so it uses a modifier."""
    motion = motion_now(tree.inputs.vector("Bend"), tree.inputs.float("Random"))
    rise, card = s.TextureCoordinate().o.object.z, attribute(names.TONE).vector.z
    offset = swayed(motion, rise, attribute(names.SWAY).vector, card)
    with framed("Far shadows"):
        inward = to_world(attribute(names.ANCHOR).vector - s.TextureCoordinate().o.object, "VECTOR")
        shrink = scaled(inward, _is_far_shadow() * (1.0 - names.CARD_COVER))
    size = to_world((0, 0, 1), "VECTOR").length()
    scaled(offset, size) + shrink >> tree.outputs.vector("Displacement")


@shader_group("Foliage")
def foliage(tree: Builder) -> None:
    """Colors a card by its place in the crown, and lights all of it at its anchor."""
    leaf, highlight = tree.inputs.color("Leaf"), tree.inputs.color("Highlight")
    shade, art = tree.inputs.float("Shade"), tree.inputs.color("Art", (1, 1, 1, 1))
    alpha, tone = tree.inputs.float("Alpha", 1.0), tree.inputs.vector("Tone")
    anchor, normal = tree.inputs.vector("Anchor"), tree.inputs.vector("Normal")
    with tree.inputs.panel("Winter", default_closed=True):
        is_twig, body = tree.inputs.float("Is Twig"), tree.inputs.color("Body")
        takes_snow = tree.inputs.float("Takes Snow")
    weather, incoming = read_weather(), s.Geometry().o.incoming
    with framed("Color"):
        # Path tracing already darkens the inside of a crown, so it needs less painted depth.
        depth = smoothstep(0.0, 0.8, tone.y) * mix(1.0, 0.2, weather.shading * weather.path_traced)
        # Pale blossom passes more light on than dark leaves do.
        depth = depth * ramp(s.RGBToBW(leaf).o.val, -1.5, 1.25).max(0.3)
        color = mix_vectors(leaf, highlight, smoothstep(0.15, 0.9, tone.x))
        # A birch's twigs are dark, however white its trunk.
        twigs = mix_vectors(scaled(body, 1.0).min((0.36, 0.22, 0.17)), (0.3, 0.2, 0.2), 0.3)
        color = switch_vectors(weather.has_seasons, color, mix_vectors(color, twigs, is_twig))
        share = takes_snow * (1.0 - is_twig * 0.22)
        color = snow_cap(color=color, normal=normal, position=anchor, share=share).o.color
        color = times(mix_vectors(color, times(color, _DEPTH), depth), art)
    with framed("Thin edges glow against the sun"):
        sunward = saturate(incoming.dot(weather.sun_direction) * -1.0)
        edge = ramp(normal.dot(incoming), -2.2, 0.75) * (1.0 - depth)
        shine = scaled(times(highlight, (0.7, 0.6, 0.25)), sunward * sunward * edge)
        shine = switch_vectors(weather.has_seasons, shine, scaled(shine, 1.0 - is_twig))
    gust = wind_group(root=to_world((0, 0, 0), "POINT")).o.gust
    site: dict[str, Value] = {
        "color": color,
        "position": anchor,
        "normal": normal,
        "shade": shade,
        "gust": gust,
    }
    # Light passes through leaves, so their shaded side is not as dark as a rock's.
    site["sky"] = 0.95
    aovs(coverage=alpha, **site)
    crown_aov(coverage=alpha)
    through = {"is_thin": 1.0, "translucency": _TRANSLUCENCY, "back_normal": scaled(normal, -1.0)}
    lit = surface(shine=shine, **through, **site).o.shader
    cut_out(lit, alpha.max(CLEAR)) >> tree.outputs.shader("EEVEE")
    cut_out(two_sided(lit, normal), alpha.max(CLEAR)) >> tree.outputs.shader("Cycles")


@shader_group("Bark")
def bark(tree: Builder) -> None:
    """Wood or stone: streaks, furrows, marks or rings, and moss on top."""
    color, moss = tree.inputs.color("Color"), tree.inputs.color("Moss")
    uv, tone = attribute(names.LEAF).vector, attribute(names.TONE).vector
    normal, furrows = s.Geometry().o.normal, uv.z * -1.0
    with framed("Streaks, and ridges between furrows"):
        grain = noises(uv * (3.0, 0.7, 0.0))
        streak, ridge = (s.SeparateXYZ(grain).o[kind] for kind in (BLOTCHY, RAGGED))
        cracks = above(0.016, (streak + ridge * 0.3).abs()) * furrows
        light = above(ridge, 0.03) * furrows * 0.42 + furrows * 0.28 - above(streak, 0.04) * 0.14
    with framed("A birch's marks, or the rings of a palm"):
        marks = above(noise(uv * (1.3, 7.0, 0.0), RAGGED), 0.085) * saturate(tone.z)
        rings = above(0.08, (uv.y + streak * 0.12).fraction()) * saturate(tone.z * -1.0)
        dark = (marks * 0.9).max(rings * 0.8).max(cracks * 0.55)
        wood = scaled(color, (1.0 + light) * (1.0 - dark) * (1.0 - tone.y * 0.55))
        # Weathered streaks are cooler, so that a trunk in the shade is not one muddy brown.
        wood = times(wood, mix_vectors((1, 1, 1), (0.9, 1.04, 1.3), above(streak, 0.04) * furrows))
    with framed("Moss"):
        rags = noise(uv, RAGGED) * 2.6
        cover = above(normal.z * 0.6 + rags + tone.x * 0.6, 1.1) * tone.x.sign()
    mix_vectors(wood, moss, cover) >> tree.outputs.color("Color")
    # Light breaks along the ridges, as it does under a brush that follows the grain.
    (normal + scaled(grain, furrows * 2.2)).normalize() >> tree.outputs.vector("Normal")


def displace(material: Material, offset: Socket) -> None:
    """Move a material's vertices in EEVEE."""
    output = next(n for n in material.node_tree.nodes if getattr(n, "target", "") == "EEVEE")
    material.node_tree.links.new(offset.socket, output.inputs["Displacement"])
    material.displacement_method, material.max_vertex_displacement = "DISPLACEMENT", 1.0


def collapsed(offset: Socket, is_gone: Socket) -> Socket:
    """A displacement that shrinks the faces to nothing where they are not to be drawn."""
    return mix_vectors(offset, to_world((0, 0, 0), "POINT") - s.Geometry().o.position, is_gone)


def unless_stood_in(offset: Socket) -> Socket:
    """A displacement that keeps a plant out of the shadow maps if it has a stand-in."""
    with framed("A stand-in may cast the shadow"):
        has_stand_in = above(on_plant(names.BODY_COLOR).alpha, names.HAS_STAND_IN - 0.5)
        return collapsed(offset, has_stand_in * s.LightPath().o.is_shadow_ray)


def _add_sway(material: Material) -> None:
    bend = on_plant(names.BEND)
    offset = plant_sway(bend=bend.vector, random=bend.alpha).o.displacement
    displace(material, unless_stood_in(offset))


def leaf_colors(is_flower: Socket | None = None) -> tuple[Socket, Socket]:
    """The color and the highlight of the plant's leaves, or of its flowers."""
    leaf, highlight = (on_plant(name).color for name in (names.LEAF_COLOR, names.HIGHLIGHT_COLOR))
    if is_flower is None:
        return leaf, highlight
    with framed("Flowers"):
        flower = on_plant(names.FLOWER_COLOR).color
        pale = mix_vectors(flower, s.VectorMath.power(flower, (0.5, 0.5, 0.5)).o.vector, 0.35)
        return mix_vectors(leaf, flower, is_flower), mix_vectors(highlight, pale, is_flower)


def finish_foliage(
    leaf: Socket, highlight: Socket, holds_snow: Number = 1.0, **inputs: Value
) -> None:
    """Finish the material being built with a Foliage node."""
    inputs["shade"] = on_plant(names.LEAF_COLOR).alpha
    inputs["takes_snow"] = (1.0 - on_plant(names.HIGHLIGHT_COLOR).alpha) * holds_snow
    lit = foliage(FOLIAGE, leaf=leaf, highlight=highlight, **inputs).o
    s.MaterialOutput(surface=lit["EEVEE"], target="EEVEE")
    s.MaterialOutput(surface=lit["Cycles"], target="CYCLES")


def _threshold(card: Socket) -> Socket:
    """The alpha at which a card is cut out.

    Leaves that are seen edge-on would be smeared into streaks, so they dwindle away as their card
    turns. Fronds, the few cards of a far crown and all shadows stay whole.
    """
    geometry = s.Geometry().o
    edge_on = ramp(geometry.true_normal.dot(geometry.incoming).abs(), *names.EDGE_ON)
    is_cluster = above(card, Card.LEAF - 0.5) * (1.0 - s.LightPath().o.is_shadow_ray)
    return 0.5 + edge_on * is_cluster * (1.0 - attribute(names.IS_FAR).factor) * 0.51


def _holds_snow(card: Socket, alpha: Socket) -> Socket:
    """A blade or a flower holds snow only where it lies level, and not out to its edge."""
    with framed("Snow slides off blades"):
        share = s.Geometry().o.true_normal.z.abs() * 0.55 + alpha * 0.5 - 0.17
        return mix(1.0, share, equals(card, Card.BLADE).max(equals(card, Card.FLOWER)))


def new_foliage_material() -> Material:
    material = new_material("Foliage", "foliage")
    with building(material.node_tree):
        uv = attribute(names.LEAF).vector
        art, alpha = leaf_texture(uv)
        is_twig = equals(uv.z, Card.TWIG)
        finish_foliage(
            *leaf_colors(is_flower=above(uv.z, Card.FRUIT - 0.5)),
            holds_snow=_holds_snow(uv.z, alpha),
            is_twig=is_twig,
            body=on_plant(names.BODY_COLOR).color,
            art=art,
            alpha=above(alpha, _threshold(uv.z)).max(_is_far_shadow() * (1.0 - is_twig)),
            tone=attribute(names.TONE).vector,
            anchor=to_world(attribute(names.ANCHOR).vector, "POINT"),
            normal=to_world(attribute(names.NORMAL).vector, "NORMAL").normalize(),
        )
        _add_sway(material)
    material.use_transparent_shadow, material.diffuse_color = True, (0.1, 0.33, 0.06, 1.0)
    return material


def new_bark_material() -> Material:
    material = new_material("Bark", "bark")
    with building(material.node_tree):
        body, moss = (on_plant(name).color for name in (names.BODY_COLOR, names.LEAF_COLOR))
        geometry, painted = s.Geometry().o, bark(color=body, moss=moss).o
        share = 1.0 - on_plant(names.HIGHLIGHT_COLOR).alpha
        capped = snow_cap(
            color=painted.color, normal=geometry.normal, position=geometry.position, share=share
        )
        toon_outputs(color=capped.o.color, normal=painted.normal, sky=0.95)
        _add_sway(material)
    material.diffuse_color = (0.25, 0.18, 0.12, 1.0)
    return material


def tinted_leaves(alpha: Value) -> None:
    """Finish a material for the user's own model with its scatter's leaf colors."""
    geometry = s.Geometry().o
    # Normals point away from the plant's origin, so that flat leaves shade as one mass.
    outward = (geometry.position - to_world((0, 0, 0), "POINT")).normalize()
    normal = (outward + scaled(geometry.normal, TINTED_FACING)).normalize()
    tone = scaled(TINTED_TONE, normal.z)
    alpha = 1.0 if alpha is None else alpha
    finish_foliage(*leaf_colors(), alpha=alpha, tone=tone, anchor=geometry.position, normal=normal)


def new_tinted_material(is_leafy: bool) -> Material:
    """A material in the scatter's colors, for a part of the user's model that has no alpha."""
    material = new_material("Tinted", "tinted")
    with building(material.node_tree):
        if is_leafy:
            tinted_leaves(None)
        else:
            toon_outputs(color=on_plant(names.BODY_COLOR).color)
    return material
