"""The grass object's own stages, which draw a field's tiles without rebuilding them."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder
from ...core.trees import framed, geometry_group, live_modifier_group, modifier_group
from ...formulas.basics import UP, scaled, vector
from ...formulas.pose import world_bend
from ...formulas.thinning import thinning
from ...formulas.wind import resisted
from ...settings.grass import GRASS
from ..basics import (
    hand_on,
    in_world,
    joined,
    keep,
    moved,
    opened,
    point_count,
    position,
    read,
    store,
    switched,
)
from ..camera import MARGIN, active_pose, in_view, lens_view, panoramic_input
from ..field.own_models import model_number
from ..wind import wind_at, wind_inputs
from .tiles import SIZE, YAW, tier_at


@live_modifier_group("Grass")
def grass(tree: Builder) -> None:
    """Draws a field. The field is an object of its own, so a new frame need not rebuild it."""
    tree.inputs.geometry("Geometry")
    field = g.ObjectInfo(tree.inputs.object("Field")).o.geometry.bundle()
    hand_on(tree, joined(in_world(field.get.geometry("near")), field.get.geometry("plants")), field)


@geometry_group("Thin Plants")
def thin_plants(tree: Builder) -> None:
    """Thins the user's objects as the material thins tufts, but does not widen them."""
    points = tree.inputs.geometry("Plants")
    eye, view = tree.inputs.vector("Eye"), tree.inputs.vector("View")
    detail = thinning(position(), read(names.TUFT, "vector").y, eye, view)
    size = scaled(read(SIZE, "vector"), detail.growth)
    grown = keep(points, (detail.growth > 0.0) & tree.inputs.boolean("Is Seen"))
    grown = store(grown, names.TIER, tier_at(position().distance(eye), view))
    store(grown, SIZE, size, "vector") >> tree.outputs.geometry("Plants")


@live_modifier_group("Level Of Detail")
def level_of_detail(tree: Builder) -> None:
    """Picks each tile's tier for the camera, and leaves unseen tiles out of renders."""
    everything, field = opened(tree)
    pose, get = active_pose(), field.get
    camera = lens_view(**pose._asdict(), panoramic=panoramic_input(tree)).o
    is_endless, is_viewport = get.boolean("endless"), g.IsViewport().o.is_viewport
    eye = is_endless.switch.vector(pose.place, get.vector("eye"))
    view = scaled(camera.spread, 1.0 / get.float("detail_distance"))
    view = is_endless.switch.vector(view, get.vector("view"))
    margin = get.float("tuft_size") * MARGIN

    with framed("Tiles"):
        center, radius = read(names.CENTER, "vector"), read(names.RADIUS)
        is_seen = in_view(to_clip=camera.to_clip, center=center, radius=radius + margin).o.is_seen
        # The viewport shows the far tier out of view, for an artist who orbits away.
        tier = is_seen.switch.integer(2, tier_at((center.distance(eye) - radius).max(0.0), view))
        # An endless field has picked its tiles already.
        is_chosen = is_endless | (round(read(names.TIER)) == tier)
        tiles = keep(get.geometry("tiers"), is_chosen & (is_seen | is_viewport), "instance")
        remote = vector(names.TIER_SHARES[-1] ** -0.5, 0.0, view.z)
        tiles = store(tiles, names.VIEW, is_seen.switch.vector(remote, view), "vector", "instance")
        tiles = store(tiles, names.EYE, eye, "vector", "instance")
    with framed("Plants"):
        is_seen = in_view(to_clip=camera.to_clip, center=position(), radius=margin).o.is_seen
        thinned = thin_plants(
            plants=get.geometry("plants"), eye=eye, view=view, is_seen=is_seen | is_viewport
        )
        thinned = switched(point_count(get.geometry("plants")) > 0, None, thinned)
    hand_on(tree, switched(get.boolean("lod"), everything, joined(in_world(tiles), thinned)), field)


@modifier_group("Plants")
def plants(tree: Builder) -> None:
    """Sways the user's objects as whole instances, so that they may keep their materials."""
    geometry, field = opened(tree)
    weather = wind_inputs(tree)
    push_angle = tree.inputs.float(GRASS["push_angle"].key)
    parts = g.SeparateComponents(geometry).o
    root, random = read(names.ROOT, "vector"), read(names.TUFT, "vector").x
    blowing = resisted(wind_at(weather, root, random), tree.inputs.float("Stiffness"))
    cut = read(names.CUT, "vector").x * field.get.float("tuft_size")
    bend = world_bend(vector(), blowing, read(names.PUSH, "vector"), push_angle)
    with framed("Instances"):
        tilt = g.AxisAngleToRotation(g.VectorMath.cross_product(UP, bend), bend.length())
        models, count = field.get.geometry("models"), field.get.integer("model_count")
        number = model_number(
            models, count, round(read(names.TIER)), round(random * 10007.0) % count
        )
        instances = g.InstanceOnPoints(
            moved(parts.point_cloud, root),
            instance=models,
            pick_instance=True,
            instance_index=number,
            rotation=g.RotateRotation(vector(z=read(YAW)), tilt),
            scale=read(SIZE, "vector") * vector(1.0, 1.0, 1.0 / cut.max(1.0)),
        )
    hand_on(tree, joined(parts.instances, in_world(instances)), field)
