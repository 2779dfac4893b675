"""A scatter's plants as colored instances, at a level of detail for the camera."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder
from ...core.trees import framed, live_modifier_group, setting_inputs
from ...formulas.basics import scaled, times, vector
from ...settings.scatter import DRESS, SCATTER
from ..basics import (
    hand_on,
    keep,
    point_count,
    position,
    read,
    sample,
    store,
    switched,
    with_alpha,
    without,
)
from ..camera import MARGIN, active_pose, in_view, lens_view, panoramic_input
from ..field.own_models import model_number
from .models import instanced

_TO_CLIP = "gs_to_clip"
# Each plant stores how far away it looks, in detail distances.
REMOTENESS = "gs_remoteness"
# Each plant stores the index of its model.
MODEL = "gs_model"
_FOR_LATER = (
    "push_angle",
    "stand_ins",
    "detail_distance",
    "seasonal",
    "evergreen",
    "blossom_color",
    "autumn_color",
    "late_autumn_color",
)


@live_modifier_group("Watch Camera")
def watch_camera(tree: Builder) -> None:
    """The camera as a point. It is a stage of its own, so that plants without LOD ignore it."""
    tree.inputs.geometry("Geometry")
    pose = active_pose()
    lens = lens_view(**pose._asdict(), panoramic=panoramic_input(tree)).o
    eye = store(g.Points(lens.exists, pose.place), names.VIEW, lens.spread, "vector")
    store(eye, _TO_CLIP, lens.to_clip, "matrix") >> tree.outputs.geometry("Geometry")


@live_modifier_group("Dress Plants")
def dress_plants(tree: Builder) -> None:
    """Gives each plant its model and its colors."""
    camera = tree.inputs.geometry("Geometry")
    field = g.ObjectInfo(tree.inputs.object("Field")).o.geometry.bundle()
    own, get = setting_inputs(tree, SCATTER.values(), DRESS), field.get
    least = tree.inputs.integer("Least Tier", description="For exports of many plants")
    plants, random = get.geometry("plants"), read(names.TUFT, "vector").x
    with framed("Level of detail"):
        eye, spread = (
            sample(camera, x, 0, "vector") for x in (position(), read(names.VIEW, "vector"))
        )
        # Each plant changes tier at a slightly different distance, so that no line crosses a wood.
        remoteness = (spread.x + spread.y * position().distance(eye)) * (random * 0.4 + 0.8)
        seen = store(plants, REMOTENESS, remoteness / own.detail_distance)
        to_clip = sample(camera, read(_TO_CLIP, "matrix"), 0, "matrix")
        is_seen = in_view(to_clip=to_clip, center=position(), radius=get.float("height") * MARGIN)
        seen = switched(g.IsViewport().o.is_viewport, keep(seen, is_seen.o.is_seen), seen)
        plants = switched(own.lod & (point_count(camera) > 0), plants, seen)
        tier = (read(REMOTENESS) > 3.0).switch.integer(read(REMOTENESS) > 1.0, 2)
        tier = g.IntegerMath.maximum(tier, least).o.value
    with framed("Colors"):
        warmth, value = ((random * n).fraction() - 0.5 for n in (7.0, 53.0))
        tint = scaled(scaled((1.0, 0.12, -0.5), warmth) + value * 0.7, own.color_variation) + 1.0
        flexibility = (1.0 - own.stiffness) ** 2.0
        colors = {
            names.LEAF_COLOR: with_alpha(times(own.leaf_color, tint), read(names.SHADE)),
            names.HIGHLIGHT_COLOR: times(own.highlight_color, (tint + 1.0) * 0.5),
            names.BODY_COLOR: scaled(own.body_color, value * own.color_variation * 0.6 + 1.0),
            names.FLOWER_COLOR: times(own.flower_color, (tint + 1.0) * 0.5),
            names.BEND: with_alpha(vector(z=flexibility), random),
        }
        for name, color in colors.items():
            plants = store(plants, name, color, "color")
    models = get.geometry("models")
    number = model_number(models, get.integer("count"), tier, read(names.VARIANT, "integer"))
    plants = without(store(plants, names.ROOT, position(), "vector"), names.NORMAL)
    plants = store(plants, MODEL, number, "integer")
    drawn = instanced(plants, models, number)
    handed = {name: getattr(own, name) for name in _FOR_LATER}
    hand_on(tree, without(drawn, names.TUFT), field, **handed)
