"""The material of an impostor: one card that faces the eye, and shows a whole plant from an atlas.

art/impostors.py lays the atlas out, and art/impostor_layers.py says what its channels hold.
"""

import json
from typing import Literal, NamedTuple

import numpy as np
from bpy.types import Image, Material

from ..art.impostor_layers import OWN_LAYERS, PAINTED_LAYERS
from ..art.impostors import VIEWS
from ..core import attributes as names
from ..core.color_spaces import working_matrix
from ..core.nodebpy import g, s
from ..core.socket_types import Builder, BuiltNode, Socket, Value
from ..core.trees import building, framed, shader_group
from ..formulas.basics import (
    FLAT,
    UP,
    above,
    mix,
    mix_vectors,
    saturate,
    scaled,
    smoothstep,
    vector,
)
from ..formulas.sway import swayed
from ..formulas.switches import switch_floats
from .exported import shedding
from .light import sun_share
from .plants import (
    displace,
    finish_foliage,
    leaf_colors,
    motion_now,
    on_plant,
    to_world,
    unless_stood_in,
)
from .solid import attribute, new_material, toon_outputs
from .surface import CLEAR, cut_out
from .weather import read_weather

# The role of the material, and of the image and the card. It is also the name of the image's nodes.
IMPOSTOR = "impostor"
# Custom property of the material: its `Shading`, as JSON.
_SHADING = "gs_impostor_shading"
# The card stands this share of the way from the plant's middle to its near side.
_FORWARD = 0.6
# Under scene shading, a crown's leaves take this share of the sun from each other. A card cannot.
_SELF_SHADE = 0.4
# The atlas's coarse shadow maps miss what close leaves take from each other, which this makes up.
_OWN_SHADE = 1.4
_NEIGHBORS = ("First", "Second", "Third")
_AXES = ((1, 0, 0), (0, 1, 0), UP)


class Shading(NamedTuple):
    """How an impostor is lit."""

    # As a scatter's foliage, or in its own colors: as a toon material, or by a real shader.
    kind: Literal["painted", "toon", "real"]
    # These are for a real shader.
    roughness: float = 0.5
    specular: float = 0.5
    translucency: float = 0.0


@shader_group("Parallel Eye")
def parallel_eye(tree: Builder) -> None:
    """The direction to an orthographic camera, such as that of the sun's shadows, or else zero."""
    incoming = s.Geometry().o.incoming
    axis = s.VectorTransform(UP, vector_type="VECTOR", convert_from="CAMERA", convert_to="WORLD")
    is_parallel = above(axis.o.vector.normalize().dot(incoming).abs(), 0.999999)
    scaled(incoming, is_parallel) >> tree.outputs.vector("Direction")


def to_plant(way: Socket) -> Socket:
    """A direction in the plant's own space. Game engines get only the matrix the other way."""
    axes = [to_world(axis, "VECTOR") for axis in _AXES]
    return vector(*(way.dot(axis) / axis.dot(axis) for axis in axes))


def card_axes(toward_eye: Socket) -> tuple[Socket, Socket]:
    """The directions to the right and up, as an eye sees them. The direction has a length of 1."""
    right = g.VectorMath.cross_product(UP, toward_eye + (1e-5, 0.0, 0.0)).o.vector.normalize()
    return right, g.VectorMath.cross_product(toward_eye, right).o.vector


@shader_group("Impostor Card")
def impostor_card(tree: Builder) -> None:
    """Turns the card to the eye, and sways it as the plant's trunk would."""
    bend, random = tree.inputs.vector("Bend"), tree.inputs.float("Random")
    bounds, corner = attribute(names.BOUNDS).vector, attribute(names.POINT).vector
    middle, radii = vector(z=bounds.x), vector(bounds.y, bounds.y, bounds.z)
    with framed("The way to the eye, in the space where the plant fills a sphere"):
        eye = s.VectorTransform(
            (0, 0, 0), vector_type="POINT", convert_from="CAMERA", convert_to="WORLD"
        ).o.vector
        parallel = parallel_eye().o.direction
        is_parallel = above(parallel.length(), 0.5)
        way = mix_vectors(eye - to_world(middle, "POINT"), parallel, is_parallel)
        own = to_plant(way) / radii
        # No view looks from below.
        toward_eye = vector(own.x, own.y, own.z.max(own.length() * 1e-3)).normalize()
    with framed("The card"):
        right, up = card_axes(toward_eye)
        point = scaled(right, corner.x) + scaled(up, corner.y)
        place = middle + point * radii
        lean = swayed(motion_now(bend, random), place.z, vector(), vector().x)
    with framed("It stands near the plant's front, where the ground does not cut into it"):
        front = to_world(toward_eye * radii, "VECTOR")
        step = front.length() * _FORWARD * (1.0 - s.LightPath().o.is_shadow_ray)
        moved = to_world(place, "POINT") + scaled(lean, to_world(UP, "VECTOR").length())
        # Each corner moves along its own ray, so that the card looks no larger for it.
        nearer = scaled(eye - moved, (step / way.length()).min(0.5))
        moved = moved + mix_vectors(nearer, scaled(parallel, step), is_parallel)
    moved - s.Geometry().o.position >> tree.outputs.vector("Displacement")
    toward_eye >> tree.outputs.vector("Toward Eye", description="In the sphere")
    point >> tree.outputs.vector("Point", description="In the sphere")
    front >> tree.outputs.vector("Front", description="From the plant's middle to its near side")


@shader_group("Impostor View")
def impostor_view(tree: Builder) -> None:
    """Where a point of the card lies in one view, as a share of the view's block."""
    cell, point = tree.inputs.vector("Cell"), tree.inputs.vector("Point")
    spot = scaled(cell, 1.0 / (VIEWS - 1))
    x, y = spot.x + spot.y - 1.0, spot.x - spot.y
    right, up = card_axes(vector(x, y, 1.0 - x.abs() - y.abs()).normalize())
    within = vector(point.dot(right), point.dot(up)).max(-0.99).min(0.99)
    scaled(cell + scaled(within + FLAT, 0.5), 1.0 / VIEWS) >> tree.outputs.vector("Place")


@shader_group("Impostor Views")
def impostor_views(tree: Builder) -> None:
    """The three views around a direction, and their weights."""
    toward_eye, point = tree.inputs.vector("Toward Eye"), tree.inputs.vector("Point")
    with framed("The direction's place on the grid"):
        flat = scaled(toward_eye, 1.0 / abs(toward_eye).dot((1.0, 1.0, 1.0)))
        spot = scaled(vector(flat.x + flat.y, flat.x - flat.y) + FLAT, (VIEWS - 1) / 2)
        corner = spot.floor().min(VIEWS - 2.0).max(0.0)
        x, y = (spot - corner).x, (spot - corner).y
        cells = (corner, corner + vector(above(x, y), 1.0 - above(x, y)), corner + FLAT)
    with framed("The views agree at one depth only. Below the middle, that is the trunk's"):
        right, up = card_axes(toward_eye)
        # From high above, the crown hides the trunk.
        is_trunk = smoothstep(0.3, 0.12, point.dot(right).abs()) * smoothstep(
            0.9, 0.8, toward_eye.z
        )
        depth = (point.dot(up) / up.z.max(0.1)).clamp(-1.0, 0.0) * toward_eye.z
        point = point + scaled(toward_eye, depth * is_trunk)
    for name, cell in zip(_NEIGHBORS, cells, strict=True):
        impostor_view(cell=cell, point=point).o.place >> tree.outputs.vector(name)
    # Squaring favors the nearest view, which keeps the picture sharp.
    weights = vector(1.0 - x.max(y), (x - y).abs(), x.min(y))
    scaled(weights * weights, 1.0 / weights.dot(weights)) >> tree.outputs.vector("Weights")


class _Texel(NamedTuple):
    rgb: Socket
    alpha: Socket


def _read_layers(atlas: Image, views: BuiltNode, count: int, is_filtered: bool) -> list[_Texel]:
    grid, shape = attribute(names.GRID).vector, on_plant(names.VARIANT).factor.round()
    weights, layers = s.SeparateXYZ(views.o.weights).o, []
    for layer in range(count):
        with framed(f"Layer {layer}"):
            block = shape * count + layer
            row = ((block + 0.5) / grid.x).floor()
            corner, texels = vector(block - row * grid.x, row), []
            for number, name in enumerate(_NEIGHBORS):
                texture = s.ImageTexture(
                    (corner + views.o[name]) / grid,
                    extension="EXTEND",
                    interpolation="Linear" if is_filtered else "Closest",
                )
                texture.node.name, texture.node.image = IMPOSTOR, atlas
                weight = weights[number]
                texels.append(_Texel(scaled(texture.o.color, weight), texture.o.alpha * weight))
            layers.append(_Texel(*(a + b + c for a, b, c in zip(*texels, strict=True))))
    return layers


def _chance(steps: tuple[float, float]) -> Socket:
    """From 0 to 1 for each pixel of a view, and even over any few of them."""
    texel = scaled(attribute(names.POINT).vector, attribute(names.GRID).vector.z * 0.5).floor()
    return texel.dot((*steps, 0.0)).fraction()


@shader_group("Impostor Site")
def impostor_site(tree: Builder) -> None:
    """Where a pixel of the card lies on the plant, how it faces, and whether it shows."""
    facing, closeness = tree.inputs.vector("Facing"), tree.inputs.float("Closeness")
    coverage, front = tree.inputs.float("Coverage"), tree.inputs.vector("Front")
    sparseness = tree.inputs.float("Sparseness", description="1 on twigs, which filters wash out")
    is_filtered = tree.inputs.float("Is Filtered", description="0 if the views are read unblurred")
    with framed("Normal"):
        own = facing - (0.5, 0.5, 0.49)
        x, z = (to_world(axis, "VECTOR").normalize() for axis in (_AXES[0], UP))
        y = g.VectorMath.cross_product(z, x).o.vector
        normal = scaled(x, own.x) + scaled(y, own.y) + scaled(z, own.z)
    with framed("A threshold that varies keeps a plant's coverage, however small it gets"):
        chance = _chance((0.7548777, 0.5698403))
        # Unblurred views need none, and the one that disagrees would only leave specks.
        threshold = mix(0.47, chance * 0.25 + 0.3, is_filtered)
        threshold = mix(threshold, chance * 0.9 + 0.06, sparseness)
    normal.normalize() >> tree.outputs.vector("Normal")
    anchor = s.Geometry().o.position + scaled(front, closeness * 2.0 - (1.0 + _FORWARD))
    anchor >> tree.outputs.vector("Anchor")
    above(coverage, threshold) >> tree.outputs.float("Alpha")


def _finish_painted(layers: list[_Texel], front: Value, for_games: bool) -> None:
    (facing, coverage), (tone, closeness), (extra, buds) = layers
    leafage, now = attribute(names.LEAFAGE).vector, shedding(random=on_plant(names.BEND).alpha).o
    with framed("The time of year"):
        turns = leafage.y * read_weather().has_seasons
        bare, is_spring = now.share * turns, above(now.spring, 0.5) * turns
        shown = mix(coverage, extra.x, bare)
        share = 1.0 / shown.max(1e-3)
        wood = saturate(mix(tone.z, extra.y, bare) * share)
        twigs = saturate((extra.x - extra.y) * bare * share) * leafage.z
        flowers = saturate(mix(extra.z, buds, is_spring) * (1.0 - bare * leafage.z) * share)
    site = impostor_site(
        facing=facing,
        closeness=closeness,
        coverage=shown,
        front=front,
        sparseness=bare,
        is_filtered=for_games,
    ).o
    with framed("Wood is painted as a leaf of the bark's color, which does not glow"):
        tone, (leaf, highlight) = scaled(tone, 1.0 / coverage.max(0.05)), leaf_colors(flowers)
        body = on_plant(names.BODY_COLOR).color
        leaf = mix_vectors(leaf, body, wood)
        highlight = scaled(mix_vectors(highlight, body, wood), smoothstep(1.0, 0.8, wood))
    weather = read_weather()
    self_shade = switch_floats(weather.shading, None, sun_share(weather) * _SELF_SHADE)
    finish_foliage(
        leaf,
        highlight,
        is_twig=twigs,
        body=body,
        art=mix(leafage.x * (1.0 - self_shade), 1.0 - tone.y * 0.9, wood),
        alpha=site.alpha,
        tone=scaled(tone, smoothstep(0.8, 0.3, wood)),
        anchor=site.anchor,
        normal=site.normal,
    )


@shader_group("Own Shade")
def own_shade(tree: Builder) -> None:
    """Turns a share of a card's pixels from the sun, as if the plant's other leaves hid it."""
    normal, share = tree.inputs.vector("Normal"), tree.inputs.float("Share")
    sun, eye = read_weather().sun_direction, s.Geometry().o.incoming
    with framed("A small share would only speckle, and an eye before the sun sees no shadows"):
        share = share * smoothstep(0.15, 0.4, share, to=(0.0, _OWN_SHADE))
        is_hidden = above(share * smoothstep(1.0, 0.8, sun.dot(eye)), _chance((0.618034, 0.414214)))
    away = scaled(sun, (normal.dot(sun) + 0.3).max(0.0) * is_hidden)
    (normal - away).normalize() >> tree.outputs.vector("Normal")


def _finish_own(layers: list[_Texel], front: Value, shading: Shading, for_games: bool) -> None:
    (facing, coverage), (paint, shade) = layers
    site = impostor_site(facing=facing, coverage=coverage, front=front, is_filtered=for_games).o
    share = 1.0 / coverage.max(1e-3)
    encoded = scaled(paint, share).min(1.0)
    # This cubic is within 0.002 of the sRGB curve.
    color = encoded * (encoded * (encoded * 0.3053 + 0.6822) + 0.0125)
    # In a game, a plant takes one shadow as a whole.
    if for_games:
        toon_outputs(site.alpha, color=color, normal=site.normal)
        return
    if not np.array_equal(matrix := working_matrix(), np.identity(3)):
        color = vector(*(color.dot(tuple(column)) for column in matrix.T.tolist()))
    shaded = own_shade(normal=site.normal, share=shade * share).o
    if shading.kind == "toon":
        toon_outputs(site.alpha, color=color, normal=shaded.normal)
        return
    gloss = {"roughness": shading.roughness, "specular_ior_level": shading.specular}
    lit = s.PrincipledBSDF(base_color=color, normal=shaded.normal, **gloss).o.bsdf
    if shading.translucency:
        through = s.TranslucentBSDF(color, normal=site.normal)
        lit = s.MixShader(shading.translucency, lit, through).o.shader
    s.MaterialOutput(surface=cut_out(lit, site.alpha.max(CLEAR)), target="EEVEE")


def new_impostor_material(atlas: Image, shading: Shading, for_games: bool = False) -> Material:
    """It needs a card with `POINT`, `BOUNDS`, `GRID` and `LEAFAGE`, and `VARIANT` on each plant.

    Only games filter the atlas, since software OpenGL picks wrong mipmaps along a triangle's edges.
    """
    material, is_painted = new_material("Impostor", IMPOSTOR), shading.kind == "painted"
    material[_SHADING] = json.dumps(shading)
    with building(material.node_tree):
        bend = on_plant(names.BEND)
        card = impostor_card(bend=bend.vector, random=bend.alpha).o
        views = impostor_views(toward_eye=card.toward_eye, point=card.point)
        layers = _read_layers(atlas, views, PAINTED_LAYERS if is_painted else OWN_LAYERS, for_games)
        if is_painted:
            _finish_painted(layers, card.front, for_games)
        else:
            _finish_own(layers, card.front, shading, for_games)
        displace(material, unless_stood_in(card.displacement))
    return material


def rebuilt_impostor_material(old: Material) -> Material:
    shading = Shading(*json.loads(old[_SHADING]))
    return new_impostor_material(old.node_tree.nodes[IMPOSTOR].image, shading)
