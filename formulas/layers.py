"""The weight of a ground layer."""

import math
from types import SimpleNamespace
from typing import NamedTuple

from ..core.socket_types import Builder, Number, Socket
from ..core.trees import framed, setting_inputs
from ..settings.ground import BLENDING, CONDITIONS, RULE
from .basics import FLAT, TINY, above, mix, saturate, skewed, vector
from .noise import RAGGED, noise
from .switches import switch_floats

# These are the angles that an edge softness or an edge noise of 1 stands for.
_SLOPE_SPAN = math.radians(30)
_EXPOSURE_SPAN = math.radians(90)
# Ground with less slope than this has no exposure, since it faces no compass direction.
_LEVEL = math.radians(0.5)
# The first layer gets this tiny extra weight, so that it shows where every weight is 0.
_FALLBACK = 1e-20


class Site(NamedTuple):
    """The measures of a point that layer rules test, packed into three vectors."""

    form: Socket  # elevation, slope, bearing
    land: Socket  # flow, sediment
    edges: Socket  # softness, edge height, contrast


def build_site(tree: Builder, flow: Socket, sediment: Socket) -> None:
    position, normal = tree.inputs.vector("Position"), tree.inputs.vector("Normal")
    blending = setting_inputs(tree, BLENDING, "Blending")
    rags = noise(skewed(position), RAGGED, blending.edge_size)
    jitter = rags * blending.edge_noise * 4.0
    slope = (normal * FLAT).length().atan2(normal.z)
    form = vector(
        position.z + jitter * blending.edge_height,
        (slope + jitter * _SLOPE_SPAN).clamp(0.0, math.pi),
        normal.x.atan2(normal.y) + jitter * _EXPOSURE_SPAN,
    )
    form >> tree.outputs.vector("Form")
    land = vector(saturate(flow + jitter * 0.5), saturate(sediment + jitter * 0.5))
    land >> tree.outputs.vector("Land")
    edges = vector(blending.edge_softness, blending.edge_height, blending.layer_contrast)
    edges >> tree.outputs.vector("Edges")


def _within(
    value: Socket, low: Socket, high: Socket, soft: Socket, rule: SimpleNamespace, name: str
) -> Socket:
    def setting(suffix: str) -> Socket:
        return getattr(rule, f"{name}_{suffix}")

    soft = soft.max(TINY)
    past_start = saturate(1.0 - (low - value) / soft)
    before_end = saturate(1.0 - (value - high) / soft).max(setting("and_above"))
    to_go = saturate((high - value) / (high - low).max(TINY))
    return mix(setting("blend_max"), setting("blend_min"), to_go) * past_start * before_end


def _exposure(site: Site, rule: SimpleNamespace) -> Socket:
    """The bearing is measured from the middle of the range, so the range may wrap through north."""
    low, high = rule.exposure_min, rule.exposure_max
    half = (high - low + above(low, high) * math.tau) * 0.5
    bearing = (site.form.z - low - half + math.pi) % math.tau - math.pi
    faces_a_way = above(site.form.y, _LEVEL).max(above(half, math.pi - 1e-4))
    soft = site.edges.x * _EXPOSURE_SPAN
    return _within(bearing, -half, half, soft, rule, "exposure") * faces_a_way


def rule_inputs(tree: Builder) -> tuple[Socket, Socket]:
    """Add a layer's settings to a group. Returns the layer's weight and its share of grass."""
    site = Site(*(tree.inputs.vector(name, hide_value=True) for name in ("Form", "Land", "Edges")))
    number = tree.inputs.float("Number", 1.0, "The layer's place in the list, from 1")
    rule = setting_inputs(tree, RULE)
    softness = site.edges.x
    measures = {
        "elevation": (site.form.x, softness * site.edges.y),
        "slope": (site.form.y, softness * _SLOPE_SPAN),
        "flow": (site.land.x, softness),
        "sediment": (site.land.y, softness),
    }
    weight: Number = 1.0
    for name in CONDITIONS:
        with framed(name.title()):
            if name == "exposure":
                value = _exposure(site, rule)
            else:
                measure, soft = measures[name]
                low, high = getattr(rule, f"{name}_min"), getattr(rule, f"{name}_max")
                value = _within(measure, low, high, soft, rule, name)
            weight = switch_floats(getattr(rule, name), weight, value * weight)
    return weight**site.edges.z + above(1.5, number) * _FALLBACK, rule.grass
