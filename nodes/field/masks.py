"""Stages that thin and shorten the grass: masks and ground layers."""

import math
from typing import Any

import bpy
from bpy.types import NodeTree

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.setting import title
from ...core.socket_types import Builder, Socket, Value
from ...core.stamps import stamp
from ...core.trees import building, framed, geometry_group, modifier_group, setting_inputs
from ...formulas import layers
from ...formulas.basics import FLAT, TINY, mix, saturate, scaled, skewed, smoothstep, vector
from ...formulas.patches import patch
from ...settings.grass import MASK
from ..basics import (
    call_group,
    hand_on,
    has,
    joined,
    position,
    read,
    read_or,
    store,
    switched,
    transformed,
    without,
)
from ..level import TO_LEVEL, normal_in_level, root_in_level, to_level_input
from ..lines import drawn_by
from ..surface import Ground
from .distances import NOTHING_NEAR, distance_to, path_distance, water_distance
from .footprints import all_feet, canopy, stands_of
from .ground_data import root_uv
from .outlines import near_curve
from .stage_closures import step_modifier

LAYER_TOTAL = "gs_layer_total"
# A nearness mask has this value when there is nothing to be near to.
_BLANK = -1e30
# A slope counts as facing its way in full from this angle on.
_FACING_SLOPE = math.radians(6)


def multiplied(roots: Socket, name: str, by: Socket) -> Socket:
    return store(roots, name, read_or(name, 1.0) * by)


def _in_range(value: Socket, low: Value, high: Socket, softness: Socket) -> Socket:
    outside = (low - value).max(value - high)
    return saturate(1.0 - outside / ((high - low) * softness).max(TINY))


def _layer_attribute(name: Socket) -> Socket:
    return g.JoinStrings([g.String(string=names.LAYER), name]).o.string


@geometry_group("Altitude")
def altitude(tree: Builder) -> None:
    """A root's height, from 0 at the lowest dry land of its ground to 1 at the highest."""
    field = tree.inputs.bundle("Field")
    ground = Ground.of(field)
    height = position().transform(field.get.matrix(TO_LEVEL) @ ground.matrix).z
    land = g.AttributeStatistic.point.float(ground.mesh, read(names.DEPTH) <= 0.0, height).o
    saturate((root_in_level(field).z - land.min) / land.range) >> tree.outputs.float("Altitude")


@geometry_group("Masked Roots")
def masked_roots(tree: Builder) -> None:
    """Multiplies the density or height of roots by one mask."""
    roots, field = tree.inputs.geometry("Roots"), tree.inputs.bundle("Field")
    settings, ground = setting_inputs(tree, MASK.values()), Ground.of(field)
    soft, layer = settings.softness, _layer_attribute(settings.layer)
    sources, place = {}, root_in_level(field)
    with framed("Vertex Group"):
        sources["Vertex Group"] = ground.attribute(settings.group)
    with framed("Image"):
        picture = g.ImageTexture(settings.image, root_uv(ground, field.get.string("uv_map"))).o
        color, alpha = picture.color, picture.alpha
        channels = {"Gray": g.Math.multiply(color, alpha).o.value}
        channels |= {"Red": color.r, "Green": color.g, "Blue": color.b, "Alpha": alpha}
        sources["Image"] = g.MenuSwitch.float(settings.channel, channels).o.output
    with framed("Noise"):
        size, cover = settings.noise_size, settings.noise_cover
        sources["Noise"] = patch(skewed(place), settings.seed, size, cover, soft)
    with framed("Slope"):
        normal = normal_in_level(field)
        slope = (normal * FLAT).length().atan2(normal.z)
        sources["Slope"] = _in_range(slope, settings.slope_min, settings.slope_max, soft)
    with framed("Exposure"):
        astray = (
            (normal.x.atan2(normal.y) - settings.bearing + math.pi) % math.tau - math.pi
        ).abs()
        facing = _in_range(astray, -settings.bearing_spread, settings.bearing_spread, soft)
        sources["Exposure"] = facing * smoothstep(0.0, _FACING_SLOPE, slope)
    with framed("Altitude"):
        share = altitude(field=field).o.altitude
        sources["Altitude"] = _in_range(share, settings.altitude_min, settings.altitude_max, soft)
    with framed("Elevation"):
        low, high = settings.elevation_min, settings.elevation_max
        # A range with an open end fades over as many meters as the default range does.
        span, ends = high - low, (MASK["elevation_min"], MASK["elevation_max"])
        is_open = (low.abs().max(high.abs()) >= ends[1].high).switch
        share = is_open.float(soft, soft * (ends[1].default - ends[0].default) / span)
        sources["Elevation"] = _in_range(place.z, low, high, share)
    with framed("Layer"):
        sources["Layer"] = read(layer) / read(LAYER_TOTAL)
    with framed("Nearness"):
        props = stands_of(tree.inputs.collection("Stands"))
        distances = {
            "Path": path_distance(paths=tree.inputs.collection("Paths")).o.distance,
            "Water": water_distance(field=field).o.distance,
            "Scatter": distance_to(all_feet(joined(drawn_by(settings.scatter), props))),
            "Shade": distance_to(canopy(stands=tree.inputs.collection("Trees")).o.crowns),
        }
        lacking = settings.required.switch.float(_BLANK, 0.0)
        for name, distance in distances.items():
            # The tenth of a millimeter keeps rounding inside a crown from counting as a distance.
            near = _in_range((distance - 1e-4).max(0.0), 0.0, settings.distance, soft)
            sources[name] = (distance < NOTHING_NEAR).switch.float(lacking, near)
        curve = near_curve(curve=settings.curve).o
        near = _in_range(curve.distance, 0.0, settings.distance, soft).max(curve.is_inside * 1.0)
        sources["Curve"] = curve.exists.switch.float(lacking, near)
    in_order = {title(name): sources[title(name)] for name in MASK["source"].choices}
    chosen = g.MenuSwitch.float(settings.source, in_order).o
    with framed("A mask with nothing to read yet leaves the grass alone"):
        is_blank = (
            (chosen["Vertex Group"] & ~has(ground.mesh, settings.group))
            | (chosen["Image"] & (g.ImageInfo(settings.image).o.width == 0))
            | (chosen["Layer"] & ~has(roots, layer))
        )
    with framed("Multiply"):
        value = saturate(chosen.output)
        value = mix(1.0, mix(value, 1.0 - value, settings.invert), settings.influence)
        value = (chosen.output > _BLANK).switch.float(1.0, value)
        thinned = multiplied(roots, names.DENSITY, value)
        targets = {
            "Density": thinned,
            "Height": multiplied(roots, names.HEIGHT, value),
            "Both": multiplied(thinned, names.HEIGHT, value),
        }
    masked = switched(is_blank, g.MenuSwitch.geometry(settings.target, targets), roots)
    masked >> tree.outputs.geometry("Roots")


@modifier_group("Mask")
def mask(tree: Builder) -> None:
    """Multiplies the density or the height of the grass by something on the ground."""

    def masked(roots: Socket, field: Socket) -> Socket:
        settings = setting_inputs(tree, MASK.values())
        paths = tree.inputs.collection("Paths")
        stands = tree.inputs.collection("Stands", description="The hidden fields of the props")
        trees = tree.inputs.collection("Trees", description="The hidden fields that give shade")
        lists = {"paths": paths, "stands": stands, "trees": trees}
        return call_group(masked_roots, settings, roots=roots, field=field, **lists).roots

    step_modifier(tree, masked)


@geometry_group("Root Site")
def layer_site(tree: Builder) -> None:
    """The measures of a point that layer rules test."""
    layers.build_site(tree, read(names.FLOW), read(names.SEDIMENT))
    # Passing the points through puts this node inside the closure. `Step` says why that matters.
    tree.inputs.geometry("Points") >> tree.outputs.geometry("Points")


@geometry_group("Layer Weight")
def layer(tree: Builder) -> None:
    """Stores one layer's weight, and adds it to the sums."""
    points, sums = tree.inputs.geometry("Points"), tree.inputs.vector("Sums")
    name = _layer_attribute(tree.inputs.string("Name"))
    weight, grass = layers.rule_inputs(tree)
    captured = g.CaptureAttribute.point(points)
    weight = captured.items.float(weight, "Weight").output
    store(captured.o.geometry, name, weight) >> tree.outputs.geometry("Points")
    (sums + scaled(vector(1.0, grass), weight)) >> tree.outputs.vector("Sums")


@geometry_group("Thin By Layers")
def mix_layers(tree: Builder) -> None:
    """Thins the grass by the weighted mean of what the layers allow."""
    points, sums = tree.inputs.geometry("Points"), tree.inputs.vector("Sums")
    grass = (sums.x > 0.0).switch.float(1.0, sums.y / sums.x)
    points = multiplied(store(points, LAYER_TOTAL, sums.x), names.DENSITY, grass)
    points >> tree.outputs.geometry("Points")


def new_rules() -> NodeTree:
    """One ground's own group. Its layers are added between Blending and Mix Layers."""
    rules: Any = stamp(bpy.data.node_groups.new("GS Ground Layers", "GeometryNodeTree"), "rules")
    rules.is_modifier = True

    def layered(roots: Socket, field: Socket) -> Socket:
        place, normal = root_in_level(field), normal_in_level(field)
        site = layer_site("Blending", points=roots, position=place, normal=normal).o
        thinned = mix_layers("Mix Layers", points=site.points).o.points
        return switched(
            field.get.boolean("follows_layers"), without(thinned, names.DENSITY), thinned
        )

    with building(rules) as tree:
        step_modifier(tree, layered)
    return rules


@modifier_group("Layer Probe")
def layer_probe(tree: Builder) -> None:
    """A ground's vertices as if they were roots."""
    tree.inputs.geometry("Geometry")
    source = g.ObjectInfo(tree.inputs.object("Ground")).o
    ground = Ground(g.SeparateComponents(source.geometry).o.mesh, source.transform, False)
    mesh = store(ground.mesh, names.NORMAL, ground.world_normal(g.Normal().o.normal), "vector")
    field = g.CombineBundle({TO_LEVEL: to_level_input(tree, ground.matrix)}).o.bundle
    hand_on(tree, transformed(mesh, ground.matrix), field)
